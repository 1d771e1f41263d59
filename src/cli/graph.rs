//! `alcuin graph`: the state graph.

use clap::Args;

use super::input::PuzzleArgs;
use super::output::Ending;
use super::{Context, Exit, Outcome, choice};
use crate::base::problems;
use crate::{Direction, GraphFormat, GraphOptions};

#[derive(Args)]
#[command(after_help = "\
Examples:
  alcuin graph farmer -o farmer.svg
  alcuin graph farmer --bits --unsafe --direction right -o slide.svg
  alcuin graph missionaries --by-kind --format matrix")]
pub(super) struct Graph {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The layout [default: svg, or what the output file's name suggests]
    #[arg(long, value_parser = choice::<GraphFormat>())]
    format: Option<GraphFormat>,
    /// Count alike members together, as textbooks do for missionaries
    #[arg(long)]
    by_kind: bool,
    /// Name states by their bits: 1001 in place of 9
    #[arg(long, conflicts_with = "by_kind")]
    bits: bool,
    /// Add the unsafe states, each with the rule that it breaks
    #[arg(long = "unsafe")]
    unsafe_states: bool,
    /// The way that the picture runs; right suits a slide [default: the more compact]
    #[arg(long, value_name = "WAY", value_parser = choice::<Direction>())]
    direction: Option<Direction>,
}

impl Graph {
    pub fn run(self, context: &mut Context) -> Outcome {
        let suggested =
            match context.ending(&[Ending::Svg, Ending::Dot, Ending::Json, Ending::Csv])? {
                _ if context.json => GraphFormat::Json,
                Some(Ending::Dot) => GraphFormat::Dot,
                Some(Ending::Json) => GraphFormat::Json,
                Some(Ending::Csv) => GraphFormat::Matrix,
                _ => GraphFormat::Svg,
            };
        let format = self.format.unwrap_or(suggested);
        if context.json && format != GraphFormat::Json {
            return Err(problems::options_clash("--json", "--format").into());
        }
        let puzzle = self.puzzle.read(context)?;
        let options = GraphOptions {
            by_kind: self.by_kind,
            bits: self.bits,
            unsafe_states: self.unsafe_states,
            direction: self.direction,
        };
        let graph = puzzle.graph_with(options, &context.limits)?;
        format.suits(&graph)?;
        graph.write(format, context.style.lang, &mut context.out)?;
        Ok(Exit::Done)
    }
}
