//! `alcuin trace`: a textbook search step by step, or every strategy side by side.

use clap::{Args, ValueEnum};

use super::input::PuzzleArgs;
use super::output::Ending;
use super::{Context, Exit, Outcome, choice};
use crate::base::problems;
use crate::{Strategy, TraceOptions};

#[derive(Args)]
#[command(after_help = "\
Examples:
  alcuin trace farmer --order 'farmer goat; farmer wolf'
  alcuin trace missionaries --by-kind --strategy astar --heuristic 'missionary + cannibal - 2 * boat'
  alcuin trace family --compare --format markdown")]
pub(super) struct Trace {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The search
    #[arg(long, value_name = "NAME", default_value = "bfs", value_parser = choice::<Strategy>())]
    strategy: Strategy,
    /// An estimate of the cost to come, over those not yet at their goal; it is judged admissible and consistent
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    heuristic: Option<String>,
    /// Loads to try first, with semicolons between them
    #[arg(long, value_name = "LOADS")]
    order: Option<String>,
    /// Count alike members together, as textbooks do for missionaries
    #[arg(long)]
    by_kind: bool,
    /// Print one row for each strategy
    #[arg(long, conflicts_with = "strategy")]
    compare: bool,
    /// Name states by their bits: 1001 in place of 9
    #[arg(long, conflicts_with = "by_kind")]
    bits: bool,
    /// The layout [default: text, or what the output file's name suggests]
    #[arg(long)]
    format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
}

impl Trace {
    pub fn run(self, context: &mut Context) -> Outcome {
        let ending = context.ending(&[Ending::Markdown, Ending::Json])?;
        let suggested = ending.filter(|_| self.format.is_none());
        context.json |= suggested == Some(Ending::Json);
        let markdown = self.format == Some(Format::Markdown) || suggested == Some(Ending::Markdown);
        let lang = context.style.lang;
        if context.json && markdown {
            return Err(problems::options_clash("--json", "--format").into());
        }
        let puzzle = self.puzzle.read(context)?;
        let options = TraceOptions {
            strategy: self.strategy,
            heuristic: self.heuristic,
            order: self.order,
            by_kind: self.by_kind,
            bits: self.bits,
        };
        if self.compare {
            let comparison = puzzle.compare(&options, &context.limits)?;
            context.report(&comparison.json(lang), |style, out| {
                if markdown {
                    comparison.write_markdown(lang, out)
                } else {
                    comparison.write(style, out)
                }
            })?;
        } else {
            let trace = puzzle.trace(&options, &context.limits)?;
            context.report(&trace.json(lang), |style, out| {
                if markdown {
                    trace.write_markdown(lang, out)
                } else {
                    trace.write(style, out)
                }
            })?;
        }
        Ok(Exit::Done)
    }
}
