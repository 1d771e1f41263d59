//! Reads `params`, which may be made from one another and set from outside the file.

use super::document::Value;
use super::names::{Meaning, nearest, tidy};
use super::read::{define, label};
use super::rule::MAX_DEPTH;
use super::{List, Puzzle};
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;

/// A param as the file gives it.
struct Written<'a> {
    name: String,
    meaning: Meaning,
    value: Value<'a>,
}

pub(super) fn read(
    puzzle: &mut Puzzle,
    table: Option<&Value>,
    set: &[(String, Number)],
) -> Result<(), Mistake> {
    let entries = match table {
        Some(table) => table.entries("{ n = 3 }")?,
        None => Vec::new(),
    };
    let written = entries
        .iter()
        .map(|entry| declare(puzzle, entry))
        .collect::<Result<Vec<_>, _>>()?;
    let overrides = overrides(puzzle, set)?;
    let unfinished = evaluate(puzzle, &written, &overrides);
    // With every name in scope, a param that still fails has a mistake of its own.
    for param in &unfinished {
        param.values(puzzle)?;
    }
    match unfinished.first() {
        Some(param) => Err(param.value.blame(problems::param_loop(&param.name))),
        None => Ok(()),
    }
}

/// Defines a param's name, and makes room for its value.
fn declare<'a>(puzzle: &mut Puzzle, entry: &Value<'a>) -> Result<Written<'a>, Mistake> {
    let name = tidy(entry.key);
    let table = entry.table_or_value(&["value", "label"], "3")?;
    let mut value = table.require("value", "3")?.clone();
    value.key = entry.key;
    let meaning = if value.is_list() {
        let values = vec![Number::default(); value.list().len()];
        puzzle.lists.push(List {
            name: name.clone(),
            values,
        });
        Meaning::List(puzzle.lists.len() - 1)
    } else {
        puzzle.params.push((name.clone(), Number::default()));
        puzzle.param_labels.push(label(&table, &name)?);
        Meaning::Param(puzzle.params.len() - 1)
    };
    define(puzzle, &name, meaning).map_err(|mistake| entry.blame_key(mistake))?;
    Ok(Written {
        name,
        meaning,
        value,
    })
}

impl Written<'_> {
    /// Its one value, or those of its list.
    fn values(&self, scope: &Puzzle) -> Result<Vec<Number>, Mistake> {
        self.value
            .list()
            .iter()
            .map(|item| item.number(scope))
            .collect()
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
        None if known.is_empty() => problems::no_params(name),
        None => problems::unlisted_param(name, known.join(", ")),
    }
}

/// Gives the params their values, and returns those that could not be worked out.
///
/// One may be made from others, in any order, so they are worked out in rounds, each with only the
/// finished ones in scope.
fn evaluate<'w>(
    puzzle: &mut Puzzle,
    written: &'w [Written<'w>],
    overrides: &[Option<Number>],
) -> Vec<&'w Written<'w>> {
    let mut finished = Puzzle {
        params: puzzle.params.clone(),
        lists: puzzle.lists.clone(),
        ..Puzzle::default()
    };
    let mut waiting: Vec<&Written> = written.iter().collect();
    for _ in 0..MAX_DEPTH {
        let before = waiting.len();
        waiting.retain(|param| {
            let Ok(values) = param.values(&finished) else {
                return true;
            };
            if let Meaning::List(at) = param.meaning {
                finished.lists[at].values = values;
            } else if let Meaning::Param(at) = param.meaning {
                let (_, value) = &mut finished.params[at];
                *value = overrides[at].unwrap_or(values[0]);
            }
            finished.names.add(&param.name, param.meaning);
            false
        });
        if waiting.len() == before {
            break;
        }
    }
    puzzle.params = finished.params;
    puzzle.lists = finished.lists;
    waiting
}
