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
    "market-day"
];

/// The name and TOML text of each built-in puzzle.
pub fn builtins() -> impl Iterator<Item = (&'static str, &'static str)> {
    CATALOGUE.iter().copied()
}

/// The TOML text of a built-in puzzle.
pub fn builtin(name: &str) -> Result<&'static str, Mistake> {
    let found = builtins().find(|known| known.0.eq_ignore_ascii_case(name.trim()));
    let by_title = |known: &(_, &str)| {
        Puzzle::parse(known.1).is_ok_and(|puzzle| puzzle.title(Lang::Zh) == Some(name))
    };
    found.map(|known| known.1).ok_or_else(|| {
        let stem = name.trim_end_matches(".toml");
        let close = nearest(stem, builtins().map(|known| known.0))
            .filter(|near| strsim::jaro(stem, near) > 0.75);
        match close.or_else(|| builtins().find(by_title).map(|known| known.0)) {
            Some(near) => problems::unknown_puzzle(name, near),
            None => problems::no_such_puzzle(name),
        }
    })
}
