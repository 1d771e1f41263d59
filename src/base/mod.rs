//! What every other module stands on: exact numbers, scores, limits, errors and users' text.

pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod limits;
pub(crate) mod number;
pub(crate) mod problems;
pub(crate) mod score;
pub(crate) mod text;
pub(crate) mod threads;
