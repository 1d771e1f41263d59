//! `alcuin table`: a puzzle solved for every combination of some params.

use clap::Args;

use super::input::{PuzzleArgs, admit, blame, settings};
use super::{Context, Exit, Outcome};
use crate::Status;
use crate::base::problems;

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
}

impl Table {
    pub fn run(self, context: &mut Context) -> Outcome {
        if context.json && self.csv {
            return Err(problems::options_clash("--json", "--csv").into());
        }
        let PuzzleArgs { puzzle: path, set } = &self.puzzle;
        context.clock.count_rows();
        let choices = settings(set, crate::Table::values)?;
        let text = admit(path, &mut context.limits)?;
        let table = crate::Table::new(&text, &choices, &context.limits).map_err(blame(path))?;
        context.report(&table, |style, out| {
            if self.csv {
                table.write_csv(out)
            } else {
                table.write(style, out)
            }
        })?;
        let met_a_limit = table.rows.iter().any(|row| row.status == Status::Limit);
        Ok(if met_a_limit { Exit::Limit } else { Exit::Done })
    }
}
