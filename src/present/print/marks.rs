//! Graded rows as a table: the columns that were read, and then the marks.

use std::io::{self, Write};

use super::csv::Csv;
use super::escape;
use crate::answer::Graded;
use crate::base::error::Mistake;
use crate::present::words::mistakes::Wording;
use crate::present::words::{Lang, marks};

/// The cells that marking adds to a row.
#[derive(Clone, Debug)]
pub struct Mark {
    /// The verdict's name, or `error`.
    pub verdict: String,
    /// 1 or 0; `None` if the row could not be marked, or a limit kept it unknown.
    pub score: Option<u8>,
    /// The first crossing that is not legal.
    pub step: Option<u64>,
    /// Why it is not right, in words.
    pub reason: String,
}

impl Mark {
    /// The headings of those cells.
    pub const HEADINGS: [&str; 4] = ["verdict", "score", "step", "reason"];

    /// The cells, as text.
    pub fn cells(self) -> [String; 4] {
        let or_empty = |number: Option<u64>| number.map(|n| n.to_string()).unwrap_or_default();
        [
            self.verdict,
            or_empty(self.score.map(u64::from)),
            or_empty(self.step),
            self.reason,
        ]
    }
}

impl Graded {
    /// Its mark; `word` puts a mistake in the row into words.
    pub fn mark(&self, lang: Lang, word: impl Fn(&Mistake) -> Wording) -> Mark {
        let marked = match &self.result {
            Ok(marked) => marked,
            Err(mistake) => {
                return Mark {
                    verdict: "error".to_owned(),
                    score: None,
                    step: None,
                    reason: word(mistake).join(&marks::semicolon(lang)),
                };
            }
        };
        let judgement = marked.assessment.judgement(marked.checker.puzzle(), lang);
        Mark {
            verdict: judgement.verdict.to_string(),
            score: marked.assessment.is_right().map(u8::from),
            step: judgement.step,
            reason: judgement.reason.unwrap_or_default(),
        }
    }
}

/// Writes marks as CSV that a spreadsheet opens rightly: with a byte-order mark, by which it knows
/// UTF-8, and with no cell that it would take for a formula.
pub struct MarksCsv<'o> {
    csv: Csv<'o>,
    columns: usize,
}

impl<'o> MarksCsv<'o> {
    /// Writes the headings.
    pub fn new(headings: &[String], out: &'o mut dyn Write) -> io::Result<Self> {
        out.write_all("\u{FEFF}".as_bytes())?;
        let mut marks = Self::after_headings(headings.len(), out);
        marks.write(headings, Mark::HEADINGS.map(str::to_owned))?;
        Ok(marks)
    }

    /// Goes on with a table that has so many columns of its own.
    pub fn after_headings(columns: usize, out: &'o mut dyn Write) -> Self {
        Self {
            csv: Csv::new(out),
            columns,
        }
    }

    /// Cells that have no heading go after the mark, so that the marks stay in their columns.
    pub fn row(&mut self, cells: &[String], mark: Mark) -> io::Result<()> {
        self.write(cells, mark.cells())
    }

    fn write(&mut self, cells: &[String], added: [String; 4]) -> io::Result<()> {
        let own = (0..self.columns).map(|at| cells.get(at).map_or("", String::as_str));
        let spilled = cells
            .iter()
            .skip(self.columns)
            .filter(|cell| !cell.is_empty());
        let all = own.chain(added.iter().chain(spilled).map(String::as_str));
        self.csv.row(all.map(escape::csv))
    }

    /// Writes what is still held.
    pub fn finish(self) -> io::Result<()> {
        self.csv.finish()
    }
}
