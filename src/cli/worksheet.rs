//! `alcuin worksheet`: puzzles to print, or their key.

use std::path::PathBuf;

use clap::Args;

use super::files::each_row_of;
use super::input::{PuzzleArgs, admit, blame};
use super::output::Ending;
use super::{Context, Exit, Outcome};
use crate::base::problems;
use crate::{Puzzle, StoredRow};

#[derive(Args)]
#[command(after_help = "\
Open the file in a browser, and print it from there.

Examples:
  alcuin worksheet puzzles.jsonl -o sheets.html
  alcuin worksheet puzzles.jsonl --answers -o key.html
  alcuin worksheet farmer -o farmer.html")]
pub(super) struct Worksheet {
    /// The rows of `alcuin generate`, a puzzle file, - for standard input, or the name of a built-in puzzle
    puzzles: PathBuf,
    /// Change a param, such as n=5
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Print the key
    #[arg(long)]
    answers: bool,
}

impl Worksheet {
    pub fn run(self, context: &mut Context) -> Outcome {
        context.ending(&[Ending::Html])?;
        if context.json {
            return Err(problems::options_clash("--json", "worksheet").into());
        }
        let args = PuzzleArgs {
            puzzle: self.puzzles,
            set: self.set,
        };
        let path = &args.puzzle;
        let text = admit(path, context)?;
        let limits = &context.limits;
        let mut worksheet = crate::Worksheet::default();
        // No TOML begins with a brace.
        if text.trim().is_empty() || text.trim_start().starts_with('{') {
            let set = args.settings()?;
            let mut numbers = 1_u64..;
            let add = |row: StoredRow| {
                let number = numbers.next().unwrap_or_default().to_string();
                let puzzle = Puzzle::parse_with(&row.puzzle, &set)?;
                worksheet.add(&row.id.unwrap_or(number), puzzle, limits)
            };
            each_row_of(text.as_bytes(), path, add)?;
        } else {
            let id = path.file_stem().unwrap_or_default().to_string_lossy();
            worksheet.add(&id, args.parse(&text)?, limits)?;
        }
        if worksheet.is_empty() {
            return Err(blame(path)(problems::no_rows()));
        }
        match self.answers {
            true => worksheet.write_key(context.style.lang, &mut context.out)?,
            false => worksheet.write(context.style.lang, &mut context.out)?,
        }
        Ok(Exit::Done)
    }
}
