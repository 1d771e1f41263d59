//! A table of answers, as a spreadsheet or a survey form saves it.

use super::key::{Key, fold};
use crate::base::error::Mistake;
use crate::base::problems;

/// The header is among so many rows that are not empty.
const ROWS_FOR_HEADER: usize = 20;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// What a language calls the columns that matter, in lower case.
pub(crate) struct Headings {
    pub answer: &'static [&'static str],
    /// The likeliest first.
    pub puzzle_id: &'static [&'static str],
}

/// How to find the column of answers.
#[derive(Clone, Copy)]
pub(crate) struct Sought<'a> {
    /// Its heading, if the user names it.
    pub field: Option<&'a str>,
    pub headings: &'a [&'static Headings],
}

/// How well a heading fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// As a survey's question does: "3. Write your answer here".
    HasTheWord,
    IsTheWord,
}

/// A row that may be the header. The greatest is the likeliest: a title above it fills fewer cells.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    has_several_cells: bool,
    fit: Fit,
    cells: usize,
}

/// One row of a table.
#[derive(Clone, Debug, Default)]
pub struct SheetRow {
    /// As a spreadsheet numbers it, from 1.
    pub number: u64,
    /// Its cells, as text.
    pub cells: Vec<String>,
}

/// A table with a row for each answer.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The heading of each column.
    pub headings: Vec<String>,
    /// Those below the headings that are not empty.
    pub rows: Vec<SheetRow>,
    /// Which column has the answers.
    pub answers: usize,
}

fn is_filled(cell: &&String) -> bool {
    !cell.trim().is_empty()
}

impl Sought<'_> {
    fn fit(self, heading: &str) -> Option<Fit> {
        let heading = fold(heading);
        let fit = |word: &str| match heading == word {
            true => Some(Fit::IsTheWord),
            false => heading.contains(word).then_some(Fit::HasTheWord),
        };
        match self.field {
            Some(field) => fit(&fold(field)),
            None => {
                let words = self.headings.iter().flat_map(|headings| headings.answer);
                words.filter_map(|word| fit(word)).max()
            }
        }
    }

    fn likeness(self, row: &SheetRow) -> Option<Likeness> {
        let cells = row.cells.iter().filter(is_filled).count();
        Some(Likeness {
            has_several_cells: cells > 1,
            fit: row.cells.iter().filter_map(|cell| self.fit(cell)).max()?,
            cells,
        })
    }

    /// The first of the likeliest rows, with where it is.
    fn header(self, rows: &[SheetRow]) -> Option<(usize, Likeness)> {
        let first_rows = rows.iter().take(ROWS_FOR_HEADER).enumerate();
        let liked = first_rows.filter_map(|(at, row)| Some((at, self.likeness(row)?)));
        // A heading that is just the word outranks an answer that has it, and commas, in it.
        liked
            .rev()
            .max_by_key(|(_, likeness)| (likeness.fit, likeness.has_several_cells))
    }
}

/// Stops after `most` rows that are not empty.
fn records(text: &str, delimiter: u8, most: usize) -> Vec<SheetRow> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter);
    // A flexible reader of valid text meets no error.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = (1..).zip(records).map(|(number, record)| SheetRow {
        number,
        cells: record.iter().map(str::to_owned).collect(),
    });
    rows.filter(SheetRow::has_text).take(most).collect()
}

impl SheetRow {
    fn has_text(&self) -> bool {
        self.cells.iter().any(|cell| is_filled(&cell))
    }
}

impl Sheet {
    /// The delimiter is the one that makes the likeliest header.
    pub(crate) fn read_csv(text: &str, sought: Sought) -> Result<Self, Mistake> {
        /// A quote that is never closed swallows all that follows it, and so this last row too.
        const LAST_ROW: &str = "\0";
        let likeness = |&delimiter: &u8| {
            let header = sought.header(&records(text, delimiter, ROWS_FOR_HEADER));
            header.map(|(_, likeness)| likeness)
        };
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(likeness);
        let text = format!("{text}\n{LAST_ROW}");
        let mut rows = records(&text, delimiter.unwrap_or(b','), usize::MAX);
        match rows.pop() {
            Some(last) if last.cells != [LAST_ROW] => Err(problems::unclosed_quote(last.number)),
            _ => Self::read_rows(rows, sought),
        }
    }

    pub(crate) fn read_rows(mut rows: Vec<SheetRow>, sought: Sought) -> Result<Self, Mistake> {
        rows.retain(SheetRow::has_text);
        let Some((at, likeness)) = sought.header(&rows) else {
            let first_rows = rows.iter().take(ROWS_FOR_HEADER).rev();
            let fullest = first_rows.max_by_key(|row| row.cells.iter().filter(is_filled).count());
            let headings = fullest.map(|row| row.cells.join(", "));
            return Err(problems::no_answer_column(headings.unwrap_or_default()));
        };
        let headings = std::mem::take(&mut rows[at].cells);
        rows.drain(..=at);
        let fitting: Vec<usize> = (0..headings.len())
            .filter(|&column| sought.fit(&headings[column]) == Some(likeness.fit))
            .collect();
        let [answers] = fitting[..] else {
            let names: Vec<&str> = fitting.iter().map(|&at| headings[at].as_str()).collect();
            return Err(problems::several_answer_columns(names.join(", ")));
        };
        Ok(Self {
            headings,
            rows,
            answers,
        })
    }

    /// The answer in `row`. One that spills past the last heading was cut up by its own commas.
    pub(super) fn answer<'r>(&self, row: &'r SheetRow) -> Result<&'r str, Mistake> {
        if row
            .cells
            .iter()
            .skip(self.headings.len())
            .any(|cell| is_filled(&cell))
        {
            return Err(problems::too_many_cells());
        }
        Ok(row.cells.get(self.answers).map_or("", String::as_str))
    }

    /// The column that says which puzzle of `key` each row answers: the one that is named `field`;
    /// or else one with a usual heading and some of the key's ids; or else the only one with any.
    pub(super) fn id_column(
        &self,
        key: &Key,
        field: Option<&str>,
        usual: &[&'static Headings],
    ) -> Result<usize, Mistake> {
        let named = |name: &str| {
            self.headings
                .iter()
                .position(|heading| fold(heading) == fold(name))
        };
        let has_ids = |&column: &usize| {
            let mut cells = self.rows.iter().filter_map(|row| row.cells.get(column));
            column != self.answers && cells.any(|cell| key.has(cell))
        };
        let mut usual = usual.iter().flat_map(|headings| headings.puzzle_id);
        let with_ids: Vec<usize> = (0..self.headings.len()).filter(has_ids).collect();
        let found = match (field, &with_ids[..]) {
            (Some(field), _) => named(field),
            (None, [only]) => Some(*only),
            (None, []) => usual.find_map(|name| named(name)),
            (None, _) => usual.find_map(|name| named(name).filter(has_ids)),
        };
        found.ok_or_else(|| problems::no_id_column(self.headings.join(", ")))
    }
}
