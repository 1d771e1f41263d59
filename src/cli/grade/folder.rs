//! A folder with a file for each answer.

use std::fs;
use std::path::{Path, PathBuf};

use super::Run;
use super::report::Source;
use crate::base::problems;
use crate::cli::Failure;
use crate::cli::files::Files;
use crate::{MAX_ANSWER, Mistake, Paper, Problem};

/// So many files are held at once.
const FILES_AT_ONCE: usize = 64;

struct Handed {
    /// The file's name without its ending.
    stem: String,
    text: Result<String, Mistake>,
    /// Its name and its text.
    cells: [String; 2],
}

/// What a system or an office program leaves in a folder is no one's answer.
fn is_litter(name: &str) -> bool {
    let is_named = |litter: &&str| name.eq_ignore_ascii_case(litter);
    name.starts_with(['.', '~']) || ["Thumbs.db", "desktop.ini"].iter().any(is_named)
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn listed(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_file() && !is_litter(&name_of(&path)) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// A file that cannot be read costs only its own mark, unless it is the output.
fn read(path: &Path, files: &Files) -> Result<Handed, Mistake> {
    let text = files.bytes(path, MAX_ANSWER).and_then(|bytes| {
        let bytes = bytes.ok_or_else(|| problems::answer_too_large(MAX_ANSWER >> 20))?;
        Ok(files.text(&bytes)?.into_owned())
    });
    match text {
        Err(mistake) if matches!(mistake.problem(), Problem::OutputIsInput { .. }) => Err(mistake),
        text => Ok(Handed {
            stem: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            cells: [
                name_of(path),
                text.as_deref().unwrap_or_default().trim_end().to_owned(),
            ],
            text,
        }),
    }
}

pub(super) fn mark(folder: &Path, run: &mut Run) -> Result<(), Failure> {
    let paths = listed(folder).map_err(|error| problems::cannot_read(folder.display(), error))?;
    run.report
        .begin(["file", "response"].map(str::to_owned).into(), run.context)?;
    let mut numbers = 1..;
    for paths in paths.chunks(FILES_AT_ONCE) {
        let handed = paths.iter().map(|path| read(path, &run.context.files));
        let handed: Vec<Handed> = handed.collect::<Result<_, _>>()?;
        let papers = handed.iter().map(|file| Paper {
            id: Some(&file.stem),
            answer: file.text.as_deref().map_err(Mistake::clone),
        });
        let sources = handed.iter().zip(&mut numbers).map(|(file, line)| Source {
            line,
            cells: Some(&file.cells),
        });
        run.mark_papers(&mut papers.collect::<Vec<_>>(), sources)?;
    }
    Ok(())
}
