//! Finds and reads the puzzle that a command names.

use std::path::{Path, PathBuf};

use clap::Args;

use super::files::RowError;
use super::{Context, Failure};
use crate::base::problems;
use crate::{Cause, Error, Limit, Mistake, Number, Puzzle};

#[derive(Args)]
pub(super) struct PuzzleArgs {
    /// A puzzle file, - for standard input, or the name of a built-in puzzle
    pub puzzle: PathBuf,
    /// Change a param, such as n=5
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
}

impl PuzzleArgs {
    pub fn read(&self, context: &mut Context) -> Result<Puzzle, Failure> {
        self.parse(&admit(&self.puzzle, context)?)
    }

    pub fn settings(&self) -> Result<Vec<(String, Number)>, Mistake> {
        settings(&self.set, str::parse)
    }

    pub fn parse(&self, text: &str) -> Result<Puzzle, Failure> {
        Puzzle::parse_with(text, &self.settings()?).map_err(blame(&self.puzzle))
    }
}

/// A puzzle's text, with the memory that reading it takes set aside from the limits.
pub(super) fn admit(path: &Path, context: &mut Context) -> Result<String, Failure> {
    /// What reading may take without being counted, as the program itself is not.
    const FREE: u64 = 4 << 20;
    let text = context.files.puzzle_text(path).map_err(blame(path))?;
    let limits = &mut context.limits;
    // Measured on long lists of names, rules and numbers: a string takes about 800 bytes, and any other token 100.
    let share = |byte: u8| match byte {
        b'"' | b'\'' => 400,
        b'#' | b'_' => 2,
        _ if byte.is_ascii_punctuation() || byte == b' ' => 100,
        _ => 2,
    };
    let needed = text.bytes().map(share).sum::<u64>().saturating_sub(FREE);
    if needed > limits.max_memory {
        return Err(Failure::Limit(Limit {
            cause: Cause::Memory,
            progress: Default::default(),
        }));
    }
    limits.max_memory -= needed;
    Ok(text)
}

/// Says which file a mistake is in.
pub(super) fn blame(path: &Path) -> impl Fn(Mistake) -> Failure {
    move |mistake| Failure::Mistake(mistake, Some(path.display().to_string()))
}

/// Each `NAME=VALUE`; of two with one name, the later wins.
pub(super) fn settings<T>(
    texts: &[String],
    value: impl Fn(&str) -> Result<T, Mistake>,
) -> Result<Vec<(String, T)>, Mistake> {
    let mut settings: Vec<(String, T)> = Vec::new();
    for text in texts {
        let (name, rest) = text
            .split_once('=')
            .ok_or_else(|| problems::wrong_setting(text))?;
        settings.retain(|(earlier, _)| earlier != name.trim());
        settings.push((name.trim().to_owned(), value(rest)?));
    }
    Ok(settings)
}

impl From<RowError> for Failure {
    fn from(failed: RowError) -> Self {
        match failed.error {
            Error::Mistake(mistake) => Self::Mistake(mistake, Some(failed.place)),
            other => other.into(),
        }
    }
}
