//! The built-in puzzles, which are ordinary puzzle files.

use super::Puzzle;
use super::names::nearest;
use crate::base::error::Mistake;
use crate::base::problems;
use crate::base::text::Lang;

macro_rules! catalogue {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../puzzles/", $name, ".toml")))),*] };
}

const CATALOGUE: &[(&str, &str)] = catalogue![
    "farmer",
    "family",
    "missionaries",
    "couples",
    "actors",
    "bridge",
    "heavy-family",
    "soldiers",
    "five-couples",
    "one-rower-each",
    "island",
    "floors",
    "merchants",
    "oxen",
    "tigers",
    "monkeys",
    "sisters",
    "flood",
    "toys",
    "ferry",
    "tide",
    "tired-rowers",
    "whirlpool",
    "market-day",
    "elopements",
    "skyscraper"
];

/// The name and TOML text of each built-in puzzle.
pub fn builtins() -> impl Iterator<Item = (&'static str, &'static str)> {
    CATALOGUE.iter().copied()
}

/// The TOML text of a built-in puzzle.
pub fn builtin(name: &str) -> Result<&'static str, Mistake> {
    builtins()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))
        .map(|(_, text)| text)
        .ok_or_else(|| match likely_meant(name) {
            Some(near) => problems::unknown_puzzle(name, near),
            None => problems::no_such_puzzle(name),
        })
}

/// The built-in puzzle whose name is close to `name`, or whose Chinese title it is.
fn likely_meant(name: &str) -> Option<&'static str> {
    let stem = name.trim_end_matches(".toml");
    let close = nearest(stem, builtins().map(|(known, _)| known));
    let has_title =
        |text: &str| Puzzle::parse(text).is_ok_and(|puzzle| puzzle.title(Lang::Zh) == Some(name));
    close.or_else(|| {
        builtins()
            .find(|(_, text)| has_title(text))
            .map(|(known, _)| known)
    })
}
