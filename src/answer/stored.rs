//! A row that `generate` wrote, as a file gives it back.

use super::json::{Object, string, with_nulls};
use crate::base::error::Mistake;
use crate::base::problems;

/// What is needed of a row to set its puzzle again. Rows of every release have all but the shape.
#[derive(Clone, Debug)]
pub struct StoredRow {
    /// Its `id`; a number is given as it is written.
    pub id: Option<String>,
    /// The puzzle's TOML.
    pub puzzle: String,
    /// Its `metadata.shape`.
    pub shape: Option<String>,
}

impl StoredRow {
    /// Reads one line of JSON Lines.
    pub fn read(line: &str) -> Result<Self, Mistake> {
        let line = with_nulls(line);
        let mut row = Object::default();
        row.read(&line).map_err(problems::not_a_row)?;
        let text = |path| Some(string(row.at(path)?)?.into_owned());
        Ok(Self {
            id: text("id").or_else(|| Some(row.get("id")?.get().to_owned())),
            puzzle: text("metadata.puzzle").ok_or_else(problems::row_without_puzzle)?,
            shape: text("metadata.shape"),
        })
    }
}
