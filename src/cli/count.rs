//! `alcuin count`: how many best plans and reachable states there are.

use clap::Args;

use super::input::PuzzleArgs;
use super::{Context, Exit, Outcome};

#[derive(Args)]
#[command(after_help = "Example:\n  alcuin count missionaries --set n=100 --set seats=4")]
pub(super) struct Count {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Count {
    pub fn run(self, context: &mut Context) -> Outcome {
        context.text_or_json()?;
        let puzzle = self.puzzle.read(context)?;
        let count = puzzle.count(&context.limits)?;
        context.report(&count, |style, out| count.write(&puzzle, style, out))?;
        Ok(Exit::Done)
    }
}
