//! The puzzles that were set, by their ids.

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::stored::StoredRow;
use crate::base::error::Mistake;
use crate::base::problems;

/// An id or a heading, without what a hand or an input method changes: case, width, spaces and dashes.
pub(super) fn fold(text: &str) -> String {
    let dash = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        other => other,
    };
    let kept = text.nfkc().filter(|c| !c.is_whitespace());
    kept.map(dash).flat_map(char::to_lowercase).collect()
}

/// The rows that `generate` wrote, for finding each answer's puzzle.
#[derive(Default)]
pub struct Key {
    rows: HashMap<String, StoredRow>,
}

impl Key {
    /// Refuses a row with no id, and one whose id another puzzle has.
    pub fn add(&mut self, row: StoredRow) -> Result<(), Mistake> {
        let id = row.id.as_deref().ok_or_else(problems::row_without_id)?;
        if self
            .rows
            .get(&fold(id))
            .is_some_and(|other| other.puzzle != row.puzzle)
        {
            return Err(problems::id_twice(id));
        }
        self.rows.insert(fold(id), row);
        Ok(())
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.rows.contains_key(&fold(id))
    }

    /// The row with this id or, as in the file name `Ann_s1-3`, with the only id that is a word of it.
    pub(super) fn find(&self, id: &str) -> Result<&StoredRow, Mistake> {
        if let Some(row) = self.rows.get(&fold(id)) {
            return Ok(row);
        }
        let words = id.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        // A bare number may be anything: a student's own, or part of a date.
        let words = words.filter(|word| word.parse::<u64>().is_err());
        let mut found = words.filter_map(|word| self.rows.get(&fold(word.trim_matches('-'))));
        match (found.next(), found.next()) {
            (Some(row), None) => Ok(row),
            _ => Err(problems::unknown_id(id)),
        }
    }
}
