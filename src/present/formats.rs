//! The layouts that a caller can ask for by name, and what each one implies.

use std::io::{self, Write};
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::draw;
use super::print::{self, Style};
use crate::base::choice::choose;
use crate::base::error::Mistake;
use crate::base::problems;
use crate::base::text::Lang;
use crate::puzzle::Puzzle;
use crate::solve::{Solution, Strategy};
use crate::textbook::{Graph, SolveOptions};

/// A matrix has a cell for each pair of states.
const MOST_IN_MATRIX: usize = 10_000;

/// A layout for a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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

    /// How to solve for this format. An exercise shows the queue search, unless `options` name another.
    pub fn solve_options(self, options: SolveOptions) -> SolveOptions {
        let takes_default = self.is_exercise() && options.engine.is_none();
        SolveOptions {
            strategy: options.strategy.or(takes_default.then_some(Strategy::Bfs)),
            ..options
        }
    }

    /// Refuses a puzzle that the format cannot show, or its solution if that is known yet.
    pub fn suits(self, puzzle: &Puzzle, solution: Option<&Solution>) -> Result<(), Mistake> {
        let crossings = solution
            .and_then(Solution::solved)
            .map_or(0, |solved| solved.crossings);
        match self {
            Self::Pta | Self::Bits if puzzle.places.len() != 2 => {
                Err(problems::needs_two_places(self))
            }
            Self::Svg if crossings > draw::MOST_DRAWN => {
                Err(problems::too_long_to_draw(draw::MOST_DRAWN))
            }
            _ => Ok(()),
        }
    }
}

impl FromStr for PlanFormat {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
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
        let has_only_numbers = self.solved().is_some() && plan.is_none();
        match if has_only_numbers {
            PlanFormat::Text
        } else {
            format
        } {
            PlanFormat::Text => print::solution(puzzle, self, style, out),
            PlanFormat::Pta => print::pta(puzzle, plan, out),
            PlanFormat::Bits => print::bits(puzzle, plan, style.lang, out),
            PlanFormat::Moves => print::moves(puzzle, plan, out),
            PlanFormat::Svg => draw::strip(puzzle, self, style.lang, out),
        }
    }
}

/// A layout for a state graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GraphFormat {
    /// A picture.
    #[default]
    Svg,
    /// For Graphviz.
    Dot,
    /// Lists of nodes and edges.
    Json,
    /// The adjacency matrix, as CSV.
    Matrix,
}

impl GraphFormat {
    /// Refuses a graph that the format cannot show.
    pub fn suits(self, graph: &Graph) -> Result<(), Mistake> {
        if self == Self::Matrix && graph.nodes.len() > MOST_IN_MATRIX {
            return Err(problems::matrix_too_large(MOST_IN_MATRIX));
        }
        Ok(())
    }
}

impl FromStr for GraphFormat {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}

impl Graph<'_> {
    /// Writes the graph in a format that [suits](GraphFormat::suits) it.
    pub fn write(&self, format: GraphFormat, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        match format {
            GraphFormat::Svg => draw::graph(self, lang, out),
            GraphFormat::Dot => self.write_dot(lang, out),
            GraphFormat::Json => {
                serde_json::to_writer(&mut *out, &self.json())?;
                writeln!(out)
            }
            GraphFormat::Matrix => self.write_matrix(out),
        }
    }
}
