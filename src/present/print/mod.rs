//! Layouts: how results are set out for people and for programs.

mod courses;
mod csv;
pub(crate) mod escape;
mod graph;
mod grid;
mod json;
mod marks;
mod plan;
mod predecessors;
mod states;
mod study;
mod summary;
mod trace;
mod trace_json;
mod verdict;

use std::io::{self, Write};

pub(crate) use courses::{bits, pta};
pub(crate) use grid::Grid;
pub(crate) use json::moves;
pub use marks::{Mark, MarksCsv};
pub(crate) use plan::{solution, trip};
#[cfg(feature = "page")]
pub(crate) use trace::{Look, ToldLoad};
pub use verdict::{Judgement, Optimal};

use crate::base::text::Lang;
use crate::present::words::nouns;
use crate::puzzle::Puzzle;

/// How text for people is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// Its language.
    pub lang: Lang,
    /// Whether it may use a terminal's colours.
    pub colour: bool,
}

/// A terminal's code for a look.
#[derive(Clone, Copy)]
pub(crate) enum Ink {
    Bold = 1,
    Dim = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

impl Style {
    pub(crate) fn paint(self, ink: Ink, text: impl Into<String>) -> String {
        if self.colour {
            format!("\x1b[{}m{}\x1b[0m", ink as u8, text.into())
        } else {
            text.into()
        }
    }
}

/// The title, with the params' values after it.
pub(crate) fn heading(puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let Some(title) = puzzle.title(style.lang) else {
        return Ok(());
    };
    let params: Vec<String> = puzzle
        .params
        .iter()
        .zip(&puzzle.param_labels)
        .map(|((name, value), label)| {
            format!("{} = {value}", nouns::param(style.lang, name, label))
        })
        .collect();
    let params = if params.is_empty() {
        String::new()
    } else {
        format!(" ({})", params.join(", "))
    };
    writeln!(out, "{}{params}\n", style.paint(Ink::Bold, title))
}
