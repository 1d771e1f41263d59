//! `alcuin solve`: a best plan, every best plan, or why there is none.

use std::io::{self, Write};
use std::ops::ControlFlow;

use clap::Args;

use super::input::PuzzleArgs;
use super::output::Ending;
use super::{Context, Exit, Outcome, choice};
use crate::base::problems;
use crate::present::words::report;
use crate::{Engine, Plan, PlanFormat, Puzzle, Solution, SolveOptions, Strategy};

#[derive(Args)]
#[command(after_help = "\
Examples:
  alcuin solve farmer
  alcuin solve couples --set n=100000 --set seats=4 --no-plan
  alcuin solve family --strategy dfs --format bits --lang zh
  alcuin solve missionaries --all --format moves")]
pub(super) struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The layout [default: text, or what the output file's name suggests]
    #[arg(long, value_parser = choice::<PlanFormat>())]
    format: Option<PlanFormat>,
    /// Print the numbers alone
    #[arg(long, conflicts_with_all = ["format", "all"])]
    no_plan: bool,
    /// Print every best plan; with --json, one document a line
    #[arg(long, conflicts_with_all = ["engine", "strategy"])]
    all: bool,
    /// With --all, stop after this many
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Force an engine
    #[arg(long, value_name = "NAME", value_parser = choice::<Engine>(), conflicts_with = "strategy")]
    engine: Option<Engine>,
    /// Run a textbook search
    #[arg(long, value_name = "NAME", value_parser = choice::<Strategy>())]
    strategy: Option<Strategy>,
}

impl Solve {
    fn format(&self) -> PlanFormat {
        self.format.unwrap_or_default()
    }

    pub fn run(mut self, context: &mut Context) -> Outcome {
        match context.ending(&[Ending::Svg, Ending::Json, Ending::Jsonl])? {
            _ if self.format.is_some() => {}
            Some(Ending::Svg) if self.no_plan => {
                return Err(problems::options_clash("--no-plan", ".svg").into());
            }
            Some(Ending::Svg) => self.format = Some(PlanFormat::Svg),
            ending => context.json |= ending.is_some(),
        }
        if context.json && self.format() != PlanFormat::Text {
            return Err(problems::options_clash("--json", "--format").into());
        }
        if self.all && self.format() == PlanFormat::Svg {
            return Err(problems::options_clash("--all", "--format svg").into());
        }
        let puzzle = self.puzzle.read(context)?;
        self.format().suits(&puzzle, None)?;
        if self.all && self.print_all(&puzzle, context)? == Exit::Done {
            return Ok(Exit::Done);
        }
        let options = SolveOptions {
            engine: self.engine,
            strategy: self.strategy,
            no_plan: self.no_plan,
        };
        // With `--all` there is no plan by now, and only the reason is left to find.
        let options = if self.all {
            options
        } else {
            self.format().solve_options(options)
        };
        let solution = puzzle.solve_with(options, &context.limits)?;
        self.format().suits(&puzzle, Some(&solution))?;
        self.print(&puzzle, &solution, context)?;
        Ok(if solution.solved().is_some() {
            Exit::Done
        } else {
            Exit::No
        })
    }

    fn print(&self, puzzle: &Puzzle, solution: &Solution, context: &mut Context) -> io::Result<()> {
        context.report(&solution.json(puzzle, context.style.lang), |style, out| {
            solution.write(puzzle, self.format(), style, out)
        })
    }

    /// Prints nothing if there is no plan.
    fn print_all(&self, puzzle: &Puzzle, context: &mut Context) -> Outcome {
        let limits = context.limits;
        let lang = context.style.lang;
        let mut shown = 0;
        let mut written = Ok(());
        let mut summary = None;
        let as_tables = !context.json && self.format() == PlanFormat::Text;
        puzzle.all_plans(&limits, |solved| {
            shown += 1;
            written = match &solved.plan {
                Some(plan) if as_tables => {
                    summary.get_or_insert_with(|| solved.summary(puzzle, lang));
                    print_numbered(puzzle, plan, shown, context)
                }
                _ => self.print(puzzle, &Solution::Solved(solved), context),
            };
            if written.is_err() || Some(shown) == self.limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        written?;
        if let Some(summary) = summary {
            writeln!(context.out, "{summary}")?;
            writeln!(context.out, "{}", report::assumed(lang, puzzle))?;
        }
        Ok(if shown > 0 { Exit::Done } else { Exit::No })
    }
}

/// One of the tables that `--all` prints.
fn print_numbered(
    puzzle: &Puzzle,
    plan: &Plan,
    number: u64,
    context: &mut Context,
) -> io::Result<()> {
    let heading = report::plan_number(context.style.lang, number);
    writeln!(context.out, "{heading}")?;
    plan.write(puzzle, context.style, &mut context.out)?;
    writeln!(context.out)
}
