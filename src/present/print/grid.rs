//! Columns that line up in a terminal, where Chinese characters are two columns wide.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Ink, Style};

/// A longer cell pushes the rest of its own row along, and no other row.
const WIDEST: usize = 72;
/// The spaces between columns.
const GAP: usize = 2;

#[derive(Default)]
pub(crate) struct Grid {
    widths: Vec<usize>,
    /// For each column from the left, whether it is set against its right edge.
    right: Vec<bool>,
}

impl Grid {
    pub fn new(right: impl IntoIterator<Item = bool>) -> Self {
        Self {
            widths: Vec::new(),
            right: right.into_iter().collect(),
        }
    }

    /// Makes room for a row.
    pub fn fit(&mut self, row: &[String]) {
        self.widths.resize(self.widths.len().max(row.len()), 0);
        for (width, cell) in self.widths.iter_mut().zip(row) {
            *width = cell.width().min(WIDEST).max(*width);
        }
    }

    /// `ink` gives the look of a column's cell.
    pub fn write(
        &self,
        row: &[String],
        style: Style,
        ink: impl Fn(usize) -> Option<Ink>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut line = String::with_capacity(128);
        // Spaces wait until some text follows them, so that no line ends in any.
        let mut owed = 0;
        for (at, (cell, width)) in row.iter().zip(&self.widths).enumerate() {
            let spare = width.saturating_sub(cell.width());
            let before = if self.right.get(at) == Some(&true) {
                spare
            } else {
                0
            };
            owed += before;
            if !cell.is_empty() {
                line.extend(std::iter::repeat_n(' ', std::mem::take(&mut owed)));
                match ink(at).filter(|_| style.colour) {
                    Some(ink) => line.push_str(&style.paint(ink, cell)),
                    None => line.push_str(cell),
                }
            }
            owed += spare - before + GAP;
        }
        line.push('\n');
        out.write_all(line.as_bytes())
    }

    /// Writes whole rows, the first `headings` of them in bold.
    pub fn write_all(
        mut self,
        rows: &[Vec<String>],
        headings: usize,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for row in rows {
            self.fit(row);
        }
        for (at, row) in rows.iter().enumerate() {
            let ink = (at < headings).then_some(Ink::Bold);
            self.write(row, style, |_| ink, out)?;
        }
        Ok(())
    }
}
