//! A row that `generate` wrote, as a file gives it back.

use super::json::{Object, plain_text, string, with_nulls};
use crate::base::error::Mistake;
use crate::base::problems;

/// What is needed of a row to set its puzzle again. Rows of every release have all but the shape.
#[derive(Clone, Debug)]
pub struct StoredRow {
    /// Its `id`; a number is given as it is written.
    pub id: Option<String>,
    /// The puzzle's TOML.
    pub puzzle: String,
    /// Its `metadata.theme`.
    pub theme: Option<String>,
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
            id: row.get("id").map(|id| plain_text(id).into_owned()),
            theme: text("metadata.theme"),
            puzzle: text("metadata.puzzle").ok_or_else(problems::row_without_puzzle)?,
            shape: text("metadata.shape"),
        })
    }
}

/// The keys of a line of JSON Lines but for `metadata`, each with its value as text. Of a line that
/// is not JSON, they are those before the fault.
#[cfg(feature = "cli")]
pub(crate) fn columns(line: &str) -> Vec<(String, String)> {
    let line = with_nulls(line);
    let mut row = Object::default();
    let _ = row.read(&line);
    let column = |key: &str| {
        let value = row.get(key).map(plain_text).unwrap_or_default();
        (key.to_owned(), value.into_owned())
    };
    row.keys()
        .filter(|&key| key != "metadata")
        .map(column)
        .collect()
}
