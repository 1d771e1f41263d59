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

/// The TOML text of a built-in puzzle, by its name or by its title in any language.
pub fn builtin(name: &str) -> Result<&'static str, Mistake> {
    let name = name.trim();
    let by_name = builtins().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let has_title = |text: &str| {
        let is_titled = |puzzle: Puzzle| {
            Lang::ALL
                .iter()
                .any(|&lang| puzzle.title(lang) == Some(name))
        };
        text.contains(name) && Puzzle::parse(text).is_ok_and(is_titled)
    };
    let found = by_name.or_else(|| builtins().find(|(_, text)| has_title(text)));
    found.map(|(_, text)| text).ok_or_else(|| {
        let stem = name.trim_end_matches(".toml");
        match nearest(stem, builtins().map(|(known, _)| known)) {
            Some(near) => problems::unknown_puzzle(name, near),
            None => problems::no_such_puzzle(name),
        }
    })
}
