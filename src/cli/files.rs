//! Reads the files that a command names.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs::Encoding;
use same_file::Handle;

use crate::base::problems;
use crate::{Error, MAX_FILE, Mistake, StoredRow, builtin, decode};

/// Rows that are not Unicode are read whole, up to this many bytes.
const MOST_RECODED: usize = 1 << 30;

/// How files are read.
#[derive(Default)]
pub struct Files {
    /// That of the files that are not Unicode. A class's answers and their key seldom come from the
    /// same program, so those that are Unicode stay so.
    pub(super) encoding: Option<&'static Encoding>,
    /// The file that is to be replaced, and so must not be read.
    pub(super) output: Option<Handle>,
}

/// An error in a file of rows.
pub struct RowError {
    /// What it is.
    pub error: Error,
    /// The file, and the line if it has one.
    pub place: String,
}

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

impl Files {
    pub(super) fn open(&self, path: &Path) -> Result<Box<dyn Read>, Mistake> {
        let cannot_read = |error| problems::cannot_read(path.display(), error);
        let file = (!is_standard_input(path)).then(|| File::open(path));
        let file = file.transpose().map_err(cannot_read)?;
        if let Some(output) = &self.output {
            let own = match &file {
                Some(file) => file.try_clone().and_then(Handle::from_file),
                None => Handle::stdin(),
            };
            if own.is_ok_and(|own| own == *output) {
                return Err(problems::output_is_input(path.display()));
            }
        }
        Ok(match file {
            Some(file) => Box::new(file),
            None => Box::new(io::stdin()),
        })
    }

    /// A file's bytes, or `None` if there are more than `most`.
    pub(super) fn bytes(&self, path: &Path, most: usize) -> Result<Option<Vec<u8>>, Mistake> {
        all_of(self.open(path)?, path, most)
    }

    pub(super) fn text<'b>(&self, bytes: &'b [u8]) -> Result<Cow<'b, str>, Mistake> {
        match (decode(bytes), self.encoding) {
            (Err(_), Some(encoding)) => encoding
                .decode_without_bom_handling_and_without_replacement(bytes)
                .ok_or_else(|| problems::not_in_encoding(encoding.name())),
            (decoded, _) => decoded,
        }
    }

    /// `source` as a stream of UTF-8.
    pub(super) fn stream(
        &self,
        source: Box<dyn Read>,
        path: &Path,
    ) -> Result<Box<dyn Read>, Mistake> {
        if self.encoding.is_none() {
            let mut unicode = encoding_rs_io::DecodeReaderBytesBuilder::new();
            return Ok(Box::new(
                unicode.utf8_passthru(true).strip_bom(true).build(source),
            ));
        }
        let bytes = all_of(source, path, MOST_RECODED)?;
        let bytes = bytes.ok_or_else(|| problems::file_too_large(MOST_RECODED >> 20))?;
        Ok(Box::new(Cursor::new(self.text(&bytes)?.into_owned())))
    }

    /// The text of the puzzle that a command's argument names. A file comes before a built-in puzzle of
    /// the same name, but a folder does not.
    pub fn puzzle_text(&self, path: &Path) -> Result<String, Mistake> {
        let bare_name = path.components().count() == 1 && !is_standard_input(path);
        if bare_name && (path.is_dir() || !path.exists()) {
            return Ok(builtin(&path.to_string_lossy())?.to_owned());
        }
        let bytes = self.bytes(path, MAX_FILE)?;
        let bytes = bytes.ok_or_else(|| problems::file_too_large(MAX_FILE >> 20))?;
        Ok(self.text(&bytes)?.into_owned())
    }

    /// Shows `visit` each row of a file that `generate` wrote.
    pub fn each_row(
        &self,
        path: &Path,
        visit: impl FnMut(StoredRow) -> Result<(), Error>,
    ) -> Result<(), RowError> {
        let stream = self.open(path).and_then(|source| self.stream(source, path));
        let stream = stream.map_err(|mistake| RowError {
            error: mistake.into(),
            place: path.display().to_string(),
        })?;
        each_row_of(stream, path, visit)
    }
}

/// `text` is the UTF-8 of the file at `path`.
pub(super) fn each_row_of(
    text: impl Read,
    path: &Path,
    mut visit: impl FnMut(StoredRow) -> Result<(), Error>,
) -> Result<(), RowError> {
    for (number, line) in (1..).zip(BufReader::new(text).split(b'\n')) {
        let read = || {
            let line = line.map_err(|error| problems::cannot_read(path.display(), error))?;
            match str::from_utf8(&line)
                .map_err(|_| problems::not_unicode())?
                .trim()
            {
                "" => Ok(()),
                line => visit(StoredRow::read(line)?),
            }
        };
        read().map_err(|error| RowError {
            error,
            place: format!("{}:{number}", path.display()),
        })?;
    }
    Ok(())
}

/// `None` if there are more than `most` bytes.
pub(super) fn all_of(
    source: impl Read,
    path: &Path,
    most: usize,
) -> Result<Option<Vec<u8>>, Mistake> {
    let mut bytes = Vec::new();
    source
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| problems::cannot_read(path.display(), error))?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= most))
}
