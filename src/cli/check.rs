//! `check`, and the options that it shares with `grade`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::input::{PuzzleArgs, blame};
use super::{Context, Exit, Outcome};
use crate::base::problems;
use crate::{CheckOptions, Checker, MAX_ANSWER};

#[derive(Args)]
#[command(after_help = "\
The answer may be sentences, a load a line, a table, a list of lists, a path of states, the word `impossible`,
or what `solve` prints. If there are several, the last one counts.

Examples:
  alcuin check farmer answer.txt
  echo 'moves = [[farmer, wolf]]' | alcuin check farmer -")]
pub(super) struct Check {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// A file that holds the answer, or - for standard input
    plan: PathBuf,
    #[command(flatten)]
    marking: Marking,
}

#[derive(Args)]
pub(super) struct Marking {
    /// Count only a best plan as right
    #[arg(long)]
    shortest: bool,
    /// Take only a `moves = …` that ends the text as an answer
    #[arg(long)]
    strict: bool,
    /// Add the plan as it was read, and the least cost from its last legal state
    #[arg(long)]
    detail: bool,
}

impl Marking {
    pub fn options(&self) -> CheckOptions {
        CheckOptions {
            shortest: self.shortest,
            strict: self.strict,
            detail: self.detail,
        }
    }
}

impl Check {
    pub fn run(self, context: &mut Context) -> Outcome {
        context.text_or_json()?;
        if self.plan == Path::new("-") && self.puzzle.puzzle == self.plan {
            return Err(problems::one_standard_input().into());
        }
        let checker = Checker::new(self.puzzle.read(context)?);
        let bytes = context
            .files
            .bytes(&self.plan, MAX_ANSWER)?
            .ok_or_else(|| problems::answer_too_large(MAX_ANSWER >> 20))?;
        let text = context.files.text(&bytes).map_err(blame(&self.plan))?;
        let assessment = checker.assess(&text, self.marking.options(), &context.limits)?;
        context.exit = match assessment.is_right() {
            Some(true) => Exit::Done,
            Some(false) => Exit::No,
            None => Exit::Limit,
        };
        let judgement = assessment.judgement(checker.puzzle(), context.style.lang);
        context.report(&judgement, |style, out| {
            assessment.write(checker.puzzle(), style, out)
        })?;
        Ok(context.exit)
    }
}
