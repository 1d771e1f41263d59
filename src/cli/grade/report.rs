//! Writes the marks as they come: as JSON Lines, as CSV or as a workbook.

use std::io::{self, Write};

use serde::Serialize;

use super::workbook::Marks;
use crate::cli::{Context, Exit, advice};
use crate::{Graded, MarksCsv, Mistake};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    JsonLines,
    Csv,
    Workbook,
}

/// Where an answer came from.
pub(super) struct Source<'s> {
    /// Its line, row or file, from 1.
    pub line: u64,
    /// What was read with it, if that is a row of a table.
    pub cells: Option<&'s [String]>,
}

pub(super) struct Report {
    pub layout: Layout,
    /// Those of the columns that were read, once they are known.
    pub headings: Option<Vec<String>>,
    /// A workbook is written only once it is whole.
    workbook: Option<Marks>,
    rows: u64,
}

#[derive(Serialize)]
struct JsonRow<V> {
    #[serde(flatten)]
    verdict: V,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<serde_json::Map<String, serde_json::Value>>,
}

impl Report {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            headings: None,
            workbook: None,
            rows: 0,
        }
    }

    pub fn begin(&mut self, headings: Vec<String>, context: &mut Context) -> io::Result<()> {
        match self.layout {
            Layout::JsonLines => {}
            Layout::Csv => MarksCsv::new(&headings, &mut context.out)?.finish()?,
            Layout::Workbook => self.workbook = Some(Marks::new(&headings)?),
        }
        self.headings = Some(headings);
        Ok(())
    }

    pub fn add<'g, 's>(
        &mut self,
        rows: impl Iterator<Item = (&'g Graded, Source<'s>)>,
        context: &mut Context,
    ) -> io::Result<()> {
        let lang = context.style.lang;
        let word = |mistake: &Mistake| advice::wording(mistake, lang);
        let headings = self.headings.as_deref().unwrap_or_default();
        let rows: Vec<_> = rows.collect();
        if rows.iter().any(|(graded, _)| graded.result.is_err()) {
            context.exit = Exit::BadInput;
        }
        self.rows += rows.len() as u64;
        if let Some(workbook) = &mut self.workbook {
            for (graded, source) in rows {
                workbook.add(source.cells.unwrap_or_default(), graded.mark(lang, word))?;
            }
        } else if self.layout == Layout::Csv {
            let mut csv = MarksCsv::after_headings(headings.len(), &mut context.out);
            for (graded, source) in rows {
                csv.row(source.cells.unwrap_or_default(), graded.mark(lang, word))?;
            }
            csv.finish()?;
        } else {
            for (graded, source) in rows {
                let named = |cells: &[String]| {
                    let values = cells.iter().map(|cell| cell.as_str().into());
                    headings.iter().cloned().zip(values).collect()
                };
                context.print_json(&JsonRow {
                    verdict: graded.json(source.line, lang, word),
                    columns: source.cells.map(named),
                })?;
            }
        }
        context.clock.show(self.rows);
        context.out.flush()
    }

    pub fn finish(mut self, context: &mut Context) -> io::Result<()> {
        if self.headings.is_none() {
            self.begin(Vec::new(), context)?;
        }
        match self.workbook {
            Some(workbook) => context.out.write_all(&workbook.bytes()?),
            None => Ok(()),
        }
    }
}
