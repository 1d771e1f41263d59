//! Layouts: how results are set out for people and for programs.

mod courses;
pub(crate) mod escape;
mod graph;
mod grid;
mod json;
mod plan;
mod states;
mod study;
mod trace;
mod trace_json;
mod verdict;

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

pub use graph::GraphFormat;
pub(crate) use grid::Grid;
pub(crate) use json::moves;
pub(crate) use plan::trip;
pub use verdict::{Judgement, Optimal};

use crate::base::error::Mistake;
use crate::present::draw::MOST_DRAWN;
use crate::present::words::{Lang, choose, faults};
use crate::puzzle::Puzzle;
use crate::solve::Solution;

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

/// A layout for a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlanFormat {
    /// A table of each crossing and each place, for people.
    #[default]
    Text,
    /// The states' numbers from last to first, as the farmer exercise prints them.
    Pta,
    /// Each state's bits and a sentence, as the eight-person exercise prints them.
    Bits,
    /// `moves = [["farmer", "goat"], …]`.
    Moves,
    /// A strip of pictures.
    Svg,
}

impl PlanFormat {
    /// Every format.
    pub const ALL: [Self; 5] = [Self::Text, Self::Pta, Self::Bits, Self::Moves, Self::Svg];

    /// Whether it is the layout of a course exercise, which shows a textbook search.
    pub fn is_exercise(self) -> bool {
        matches!(self, Self::Pta | Self::Bits)
    }

    /// Refuses a puzzle that the format cannot show, or its solution if that is known yet.
    pub fn suits(self, puzzle: &Puzzle, solution: Option<&Solution>) -> Result<(), Mistake> {
        let crossings = solution
            .and_then(Solution::solved)
            .map_or(0, |solved| solved.crossings);
        match self {
            Self::Pta | Self::Bits if puzzle.places.len() != 2 => {
                Err(faults::needs_two_places(self))
            }
            Self::Svg if crossings > MOST_DRAWN => Err(faults::too_long_to_draw(MOST_DRAWN)),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for PlanFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["text", "pta", "bits", "moves", "svg"][*self as usize])
    }
}

impl FromStr for PlanFormat {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name, &Self::ALL)
    }
}

impl Solution {
    /// Writes this solution of `puzzle`, in a format that [suits](PlanFormat::suits) it.
    pub fn write(
        &self,
        puzzle: &Puzzle,
        format: PlanFormat,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let plan = self.solved().and_then(|solved| solved.plan.as_ref());
        match format {
            _ if format == PlanFormat::Text || self.solved().is_some() && plan.is_none() => {
                plan::solution(puzzle, self, style, out)
            }
            PlanFormat::Pta => courses::pta(puzzle, plan, out),
            PlanFormat::Bits => courses::bits(puzzle, plan, style.lang, out),
            PlanFormat::Svg => crate::present::draw::strip(puzzle, self, style.lang, out),
            _ => json::moves(puzzle, plan, out),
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
        .map(|(name, value)| format!("{} = {value}", crate::present::words::rules::plain(name)))
        .collect();
    let params = if params.is_empty() {
        String::new()
    } else {
        format!(" ({})", params.join(", "))
    };
    writeln!(out, "{}{params}\n", style.paint(Ink::Bold, title))
}
