//! `alcuin table`: a puzzle solved for every combination of some params.

use std::ops::ControlFlow;

use clap::Args;

use super::input::{PuzzleArgs, admit, blame, settings};
use super::output::Ending;
use super::{Context, Exit, Outcome, choice};
use crate::base::problems;
use crate::{Shown, Status};

#[derive(Args)]
#[command(after_help = "\
Here --set also takes a range with both ends (n=1..8) or a list (n=2,4,8).

Example:
  alcuin table couples --set n=1..8 --set seats=2..4")]
pub(super) struct Table {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Print a row for each combination, as CSV
    #[arg(long)]
    csv: bool,
    /// What each cell gives
    #[arg(long, value_name = "WHAT", default_value = "best", value_parser = choice::<Shown>())]
    show: Shown,
}

impl Table {
    pub fn run(mut self, context: &mut Context) -> Outcome {
        if context.json && self.csv {
            return Err(problems::options_clash("--json", "--csv").into());
        }
        let ending = context.ending(&[Ending::Csv, Ending::Json])?;
        if !self.csv && !context.json {
            self.csv = ending == Some(Ending::Csv);
            context.json = ending == Some(Ending::Json);
        }
        let PuzzleArgs { puzzle: path, set } = &self.puzzle;
        context.clock.count_rows();
        let choices = settings(set, crate::Table::values)?;
        let text = admit(path, context)?;
        let mut written = Ok(());
        let mut is_first = true;
        let print_early = |rows: &[_]| {
            if self.csv {
                context.clock.hide();
                written = crate::Table::write_csv_rows(rows, self.show, is_first, &mut context.out);
                is_first = false;
            }
            if written.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let table = crate::Table::showing(&text, &choices, self.show, &context.limits, print_early)
            .map_err(blame(path))?;
        written?;
        // A grid's columns are as wide as their widest cell, so it waits for them all.
        if !self.csv {
            context.report(&table, |style, out| table.write(style, out))?;
        }
        let met_a_limit = table.rows.iter().any(|row| row.status == Status::Limit);
        Ok(if met_a_limit { Exit::Limit } else { Exit::Done })
    }
}
