//! `alcuin graph`: the state graph, to standard output or to a file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::Args;

use super::input::PuzzleArgs;
use super::{Context, Exit, Outcome, choice};
use crate::GraphFormat;
use crate::base::problems;

#[derive(Args)]
#[command(after_help = "\
Examples:
  alcuin graph farmer -o farmer.svg
  alcuin graph missionaries --by-kind --format matrix")]
pub(super) struct Graph {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The layout [default: svg, or what the output file's name suggests]
    #[arg(long, value_parser = choice::<GraphFormat>())]
    format: Option<GraphFormat>,
    /// Count alike members together, as textbooks do for missionaries
    #[arg(long)]
    by_kind: bool,
    /// Write to this file, which is replaced only once all went well
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Graph {
    pub fn run(self, context: &mut Context) -> Outcome {
        let output = self.output.filter(|path| path != Path::new("-"));
        let suggested = output.as_deref().and_then(suggested_format);
        if let Some(path) = &output
            && is_other_picture(path)
        {
            return Err(problems::not_svg(path.display()).into());
        }
        let format = self
            .format
            .or(context.json.then_some(GraphFormat::Json))
            .or(suggested)
            .unwrap_or_default();
        if context.json && format != GraphFormat::Json {
            return Err(problems::options_clash("--json", "--format").into());
        }
        let puzzle = self.puzzle.read(&mut context.limits)?;
        let lang = context.style.lang;
        let graph = puzzle.graph(self.by_kind, &context.limits)?;
        format.suits(&graph)?;
        match output {
            Some(path) => replace(&path, |out| graph.write(format, lang, out))
                .map_err(|error| problems::cannot_write(path.display(), error))?,
            None => graph.write(format, lang, &mut context.out)?,
        }
        Ok(Exit::Done)
    }
}

fn suggested_format(path: &Path) -> Option<GraphFormat> {
    match path.extension()?.to_str()? {
        "csv" => Some(GraphFormat::Matrix),
        "gv" => Some(GraphFormat::Dot),
        other => other.parse().ok(),
    }
}

/// Whether the name promises a kind of picture other than SVG.
fn is_other_picture(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    ["png", "jpg", "jpeg", "gif", "pdf"]
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}

/// Writes a file whole or not at all.
fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let buffered = |file: &mut dyn Write| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    // A device or a pipe is written to, and a link is followed: neither is replaced.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return buffered(&mut File::create(path)?);
    }
    let mut file =
        AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
    buffered(&mut file).and_then(|()| file.commit())
}
