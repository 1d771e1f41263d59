//! Reads one entry of `forbid`: its condition, and where it holds.

use super::document::Value;
use super::names::nearest;
use super::rule::Context;
use super::{At, Puzzle, Rule};
use crate::base::error::Mistake;
use crate::base::problems;

pub(super) fn read(puzzle: &Puzzle, entry: &Value) -> Result<Rule, Mistake> {
    let example = "[\"wolf and goat and not farmer\"]";
    let table = entry.table_or_string(&["when", "at", "because"], example)?;
    let at = match table.get("at") {
        Some(list) => read_at(puzzle, list)?,
        None => At {
            boat: true,
            behind: false,
            places: all_land(puzzle),
        },
    };
    let context = if at.on_land() {
        Context::LandRule
    } else {
        Context::BoatRule
    };
    let when = table.require("when", "\"wolf and goat\"")?;
    let when = when.expression(puzzle, context)?;
    Ok(Rule {
        sees_afar: when.expr.names_a_place(),
        when,
        at,
        because: table.optional("because", Value::text)?,
    })
}

/// A bit for each place.
fn all_land(puzzle: &Puzzle) -> u64 {
    u64::MAX >> (64 - puzzle.places.len())
}

fn read_at(puzzle: &Puzzle, list: &Value) -> Result<At, Mistake> {
    let mut at = At::default();
    for item in list.list() {
        let name = item.name()?;
        match (name.to_lowercase().as_str(), puzzle.place_names.get(&name)) {
            ("land", _) => at.places = all_land(puzzle),
            ("behind", _) => at.behind = true,
            ("boat", _) => at.boat = true,
            (_, Some(place)) => at.places |= 1 << place,
            (_, None) => return Err(item.blame(unknown_place(puzzle, &name))),
        }
    }
    if at == At::default() {
        return Err(list.blame(problems::wrong_form("at", "\"land\"")));
    }
    Ok(at)
}

fn unknown_place(puzzle: &Puzzle, name: &str) -> Mistake {
    let mut known = vec!["land", "behind", "boat"];
    known.extend(puzzle.places.iter().map(|site| site.name.as_str()));
    match nearest(name, known.iter().copied()) {
        Some(near) => problems::unknown_place(name, near, known.join(", ")),
        None => problems::unlisted_place(name, known.join(", ")),
    }
}
