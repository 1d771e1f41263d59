//! Reads `params`, which may be made from one another and set from outside the file.

use super::Puzzle;
use super::document::Value;
use super::names::{Meaning, nearest, tidy};
use super::read::define;
use super::rule::MAX_DEPTH;
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;

pub(super) fn read(
    puzzle: &mut Puzzle,
    table: Option<&Value>,
    set: &[(String, Number)],
) -> Result<(), Mistake> {
    let entries = match table {
        Some(table) => table.entries("{ n = 3 }")?,
        None => Vec::new(),
    };
    for (at, entry) in entries.iter().enumerate() {
        let name = tidy(entry.key);
        define(puzzle, &name, Meaning::Param(at)).map_err(|mistake| entry.blame_key(mistake))?;
        puzzle.params.push((name, Number::default()));
    }
    let overrides = overrides(puzzle, set)?;
    let unfinished = evaluate(puzzle, &entries, &overrides);
    // With every name in scope, a param that still fails has a mistake of its own.
    for &at in &unfinished {
        entries[at].number(puzzle)?;
    }
    match unfinished.first() {
        Some(&at) => Err(entries[at].blame(problems::param_loop(entries[at].key))),
        None => Ok(()),
    }
}

/// For each param, the value that `set` gives it.
fn overrides(puzzle: &Puzzle, set: &[(String, Number)]) -> Result<Vec<Option<Number>>, Mistake> {
    let mut overrides = vec![None; puzzle.params.len()];
    for (name, value) in set {
        let Some(Meaning::Param(at)) = puzzle.names.get(&tidy(name)) else {
            return Err(unknown(puzzle, name));
        };
        overrides[at] = Some(*value);
    }
    Ok(overrides)
}

fn unknown(puzzle: &Puzzle, name: &str) -> Mistake {
    let known: Vec<&str> = puzzle
        .params
        .iter()
        .map(|(name, _)| name.as_str())
        .collect();
    match nearest(name, known.iter().copied()) {
        Some(near) => problems::unknown_param(name, near, known.join(", ")),
        None => problems::no_params(name),
    }
}

/// Gives the params their values, and returns those that could not be worked out.
///
/// One may be made from others, in any order, so they are worked out in rounds, each with only the
/// finished ones in scope.
fn evaluate(puzzle: &mut Puzzle, entries: &[Value], overrides: &[Option<Number>]) -> Vec<usize> {
    let mut finished = Puzzle {
        params: puzzle.params.clone(),
        ..Puzzle::default()
    };
    let mut waiting: Vec<usize> = (0..entries.len()).collect();
    for _ in 0..MAX_DEPTH {
        let before = waiting.len();
        waiting.retain(|&at| {
            let Ok(written) = entries[at].number(&finished) else {
                return true;
            };
            let (name, value) = &mut finished.params[at];
            *value = overrides[at].unwrap_or(written);
            let is_added = finished.names.add(name, Meaning::Param(at));
            !is_added
        });
        if waiting.len() == before {
            break;
        }
    }
    puzzle.params = finished.params;
    waiting
}
