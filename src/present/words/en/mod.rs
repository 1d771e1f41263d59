//! English.

pub(super) mod formulas;
#[cfg(feature = "page")]
pub(super) mod game;
pub(super) mod grammar;
pub(super) mod marks;
pub(super) mod mistakes;
pub(super) mod nouns;
pub(super) mod quantities;
pub(super) mod question;
pub(super) mod reading;
pub(super) mod reasons;
pub(super) mod report;
pub(super) mod rules;
pub(super) mod search;
pub(super) mod setting;
pub(super) mod shortfall;
pub(super) mod summary;
pub(super) mod verdicts;
pub(super) mod worksheet;
