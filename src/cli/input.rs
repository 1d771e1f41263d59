//! Finds and reads the puzzle that a command names.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use crate::base::problems;
use crate::{
    Cause, Error, Limit, Limits, MAX_FILE, Mistake, Number, Puzzle, StoredRow, builtin, decode,
};

#[derive(Args)]
pub(super) struct PuzzleArgs {
    /// A puzzle file, - for standard input, or the name of a built-in puzzle
    pub puzzle: PathBuf,
    /// Change a param, such as n=5
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
}

impl PuzzleArgs {
    pub fn read(&self, limits: &mut Limits) -> Result<Puzzle, Failure> {
        let set: Vec<(String, Number)> = settings(&self.set, str::parse)?;
        Puzzle::parse_with(&admit(&self.puzzle, limits)?, &set).map_err(blame(&self.puzzle))
    }
}

/// A puzzle's text, with the memory that reading it takes set aside from `limits`.
pub(super) fn admit(path: &Path, limits: &mut Limits) -> Result<String, Failure> {
    /// What reading may take without being counted, as the program itself is not.
    const FREE: u64 = 4 << 20;
    let text = puzzle_text(path).map_err(blame(path))?;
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

fn open(path: &Path) -> Result<Box<dyn Read>, Mistake> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| problems::cannot_read(path.display(), error))?;
    Ok(Box::new(file))
}

/// A stream of UTF-8, from UTF-8 or, with a byte-order mark, UTF-16.
pub(super) fn open_text(path: &Path) -> Result<impl Read, Mistake> {
    Ok(encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(open(path)?))
}

/// An error in a file of rows.
pub struct RowError {
    /// What it is.
    pub error: Error,
    /// The file, and the line if it has one.
    pub place: String,
}

impl From<RowError> for Failure {
    fn from(failed: RowError) -> Self {
        match failed.error {
            Error::Mistake(mistake) => Self::Mistake(mistake, Some(failed.place)),
            other => other.into(),
        }
    }
}

/// Shows `visit` each row of a file that `generate` wrote.
pub fn each_row(
    path: &Path,
    mut visit: impl FnMut(StoredRow) -> Result<(), Error>,
) -> Result<(), RowError> {
    let in_file = |mistake: Mistake| RowError {
        error: mistake.into(),
        place: path.display().to_string(),
    };
    let text = BufReader::new(open_text(path).map_err(in_file)?);
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.map_err(|error| in_file(problems::cannot_read(path.display(), error)))?;
        if line.trim().is_empty() {
            continue;
        }
        let row = StoredRow::read(&line).map_err(Error::from);
        row.and_then(&mut visit).map_err(|error| RowError {
            error,
            place: format!("{}:{number}", path.display()),
        })?;
    }
    Ok(())
}

/// A file's bytes, or `None` if there are more than `most`.
pub(super) fn bytes(path: &Path, most: usize) -> Result<Option<Vec<u8>>, Mistake> {
    let mut bytes = Vec::new();
    open(path)?
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| problems::cannot_read(path.display(), error))?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= most))
}

/// The text of the puzzle that a command's argument names. A file comes before a built-in puzzle of
/// the same name, but a folder does not.
pub fn puzzle_text(path: &Path) -> Result<String, Mistake> {
    let bare_name = path.components().count() == 1 && path != Path::new("-");
    if bare_name && (path.is_dir() || !path.exists()) {
        return Ok(builtin(&path.to_string_lossy())?.to_owned());
    }
    let bytes = bytes(path, MAX_FILE)?.ok_or_else(|| problems::file_too_large(MAX_FILE >> 20))?;
    Ok(decode(&bytes)?.into_owned())
}
