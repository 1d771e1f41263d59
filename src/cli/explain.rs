//! `alcuin explain`: the rules in words, and what they do.

use clap::Args;

use super::input::PuzzleArgs;
use super::{Context, Exit, Outcome};

#[derive(Args)]
#[command(after_help = "Example:\n  alcuin explain couples --set n=4")]
pub(super) struct Explain {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Explain {
    pub fn run(self, context: &mut Context) -> Outcome {
        context.text_or_json()?;
        let puzzle = self.puzzle.read(context)?;
        let explanation = puzzle.explain_within(&context.limits);
        let json = explanation.json(&puzzle, context.style.lang);
        context.report(&json, |style, out| explanation.write(&puzzle, style, out))?;
        Ok(explanation.limit.map_or(Exit::Done, |_| Exit::Limit))
    }
}
