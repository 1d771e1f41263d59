//! Results put into words and layouts.

pub(crate) mod draw;
mod entry;
pub(crate) mod exercise;
pub(crate) mod formats;
pub(crate) mod print;
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "the command's words stand with all the others")
)]
pub(crate) mod words;
pub(crate) mod worksheet;
