//! `alcuin list` and `alcuin show`: the built-in puzzles.

use clap::Args;
use serde_json::json;

use super::{Context, Exit, Outcome};
use crate::present::print::Grid;
use crate::{Puzzle, builtin, builtins};

pub(super) fn list(context: &mut Context) -> Outcome {
    context.text_or_json()?;
    let mut rows = Vec::new();
    let mut json = Vec::new();
    for (name, text) in builtins() {
        let puzzle = Puzzle::parse(text)?;
        let title = puzzle.title(context.style.lang).unwrap_or(name);
        rows.push(vec![name.to_owned(), title.to_owned()]);
        json.push(json!({ "name": name, "title": title }));
    }
    context.report(&json, |style, out| {
        Grid::default().write_all(&rows, 0, style, out)
    })?;
    Ok(Exit::Done)
}

#[derive(Args)]
#[command(after_help = "Example:\n  alcuin show farmer -o mine.toml")]
pub(super) struct Show {
    /// A name that `alcuin list` gives
    name: String,
}

impl Show {
    pub fn run(self, context: &mut Context) -> Outcome {
        context.text_or_json()?;
        let text = builtin(&self.name)?;
        context.report(&json!({ "name": self.name, "puzzle": text }), |_, out| {
            out.write_all(text.as_bytes())
        })?;
        Ok(Exit::Done)
    }
}
