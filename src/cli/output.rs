//! Where `-o` writes: a file that is replaced whole or not at all, or a stream that is added to.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::Mistake;
use crate::base::problems;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// What a file's name says is in it.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Ending {
    Json,
    Jsonl,
    Csv,
    Svg,
    #[strum(to_string = "dot", serialize = "gv")]
    Dot,
    #[strum(to_string = "md", serialize = "markdown")]
    Markdown,
    #[strum(to_string = "html", serialize = "htm")]
    Html,
    Xlsx,
    /// What no command writes.
    #[strum(
        serialize = "png",
        serialize = "jpg",
        serialize = "jpeg",
        serialize = "gif",
        serialize = "webp",
        serialize = "pdf",
        serialize = "xls",
        serialize = "ods",
        serialize = "et",
        serialize = "doc",
        serialize = "docx",
        serialize = "ppt",
        serialize = "pptx",
        serialize = "wps",
        serialize = "zip"
    )]
    Foreign,
}

impl Ending {
    /// `None` for a name, such as `plan.txt`, that promises nothing.
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Refuses a name that promises other than one of `writable`.
    pub fn among(path: &Path, writable: &[Self]) -> Result<Option<Self>, Mistake> {
        match Self::of(path) {
            Some(ending) if !writable.contains(&ending) => {
                let endings = writable.iter().map(|ending| format!(".{ending}"));
                let endings: Vec<String> = endings.chain([".txt".to_owned()]).collect();
                Err(problems::wrong_ending(path.display(), endings.join(" ")))
            }
            ending => Ok(ending),
        }
    }
}

pub(super) enum Destination {
    /// Standard output, a device or a pipe.
    Stream(Box<dyn Write>),
    File(AtomicWriteFile),
}

impl Destination {
    pub fn open(path: &Path) -> io::Result<Self> {
        let stream = |file: File| Self::Stream(Box::new(file));
        Ok(match follow_links(path)? {
            Some(target) if !target.exists() || target.is_file() => {
                Self::File(AtomicWriteFile::open(target)?)
            }
            _ if is_standard_output(path) => Self::Stream(Box::new(io::stdout())),
            _ => stream(OpenOptions::new().append(true).open(path)?),
        })
    }

    /// Without this, a file stays as it was.
    pub fn keep(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::File(file) => file.commit(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File(file) => file,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

fn is_standard_output(path: &Path) -> bool {
    path == Path::new("/dev/stdout") || path == Path::new("/dev/fd/1")
}

/// The name at the end of the links from `path`, whether or not there is a file there. `None` if one
/// of them is an open descriptor, such as `/dev/stdout`: whoever opened that may be adding to a log.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().map_or(Ok(path.clone()), fs::canonicalize)?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(path)),
        }
    }
    // The system gives its own account of a loop.
    fs::metadata(&path).map(|_| Some(path))
}

/// The file that `-o` names, if it is one that could be lost.
pub(super) fn at_stake(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
