//! Results put into words and layouts.

pub(crate) mod draw;
pub(crate) mod print;
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "the command's words stand with all the others")
)]
pub(crate) mod words;
