//! English articles, plurals and prepositions.

use crate::answer::Vocabulary;
use crate::base::number::Number;
use crate::present::words::grammar::Quantifier;
use crate::present::words::{Lang, nouns};
use crate::puzzle::Scene;

/// The plural of a label, by the usual rules and the irregular words that puzzles use.
pub(crate) fn many(noun: &str) -> String {
    const SAME: [&str; 11] = [
        "men", "women", "children", "oxen", "mice", "geese", "sheep", "fish", "deer", "cattle",
        "people",
    ];
    const ENDINGS: [(&str, &str); 9] = [
        ("person", "people"),
        ("child", "children"),
        ("human", "humans"),
        ("man", "men"),
        ("mouse", "mice"),
        ("goose", "geese"),
        ("ife", "ives"),
        ("lf", "lves"),
        ("thief", "thieves"),
    ];
    if let Some((head, rest)) = noun.split_once(" of ") {
        return format!("{} of {rest}", many(head));
    }
    if let Some((stem, ending)) = ENDINGS
        .iter()
        .find_map(|(old, new)| Some((noun.strip_suffix(old)?, new)))
    {
        return format!("{stem}{ending}");
    }
    match noun
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']))
    {
        _ if noun.len() < 2
            || SAME.contains(&noun)
            || !noun.ends_with(|c: char| c.is_ascii_lowercase()) =>
        {
            noun.to_owned()
        }
        // A kind is often named in the plural.
        _ if noun
            .strip_suffix('s')
            .is_some_and(|stem| !stem.ends_with(['s', 'u', 'i'])) =>
        {
            noun.to_owned()
        }
        _ if noun == "ox" => "oxen".to_owned(),
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "ch", "sh"]
            .iter()
            .any(|ending| noun.ends_with(ending)) =>
        {
            format!("{noun}es")
        }
        None => format!("{noun}s"),
    }
}

pub(crate) fn the(label: &str) -> String {
    /// Given names that puzzles use, and that are no common nouns.
    const NAMES: [&str; 24] = [
        "adam", "alice", "amy", "ann", "anna", "ben", "bob", "carol", "charlie", "dan", "dave",
        "david", "emma", "eve", "james", "jane", "jim", "john", "mary", "paul", "peter", "sam",
        "sue", "tom",
    ];
    let is_common_noun = !NAMES.contains(&label)
        && label.len() > 1
        && label.starts_with(char::is_lowercase)
        && label.ends_with(char::is_alphabetic);
    if is_common_noun && !label.starts_with("the ") {
        format!("the {label}")
    } else {
        label.to_owned()
    }
}

#[cfg(feature = "page")]
pub(crate) fn without_article(phrase: &str) -> String {
    phrase.trim_start_matches("the ").to_owned()
}

pub(crate) fn counted(count: i128, label: &str) -> String {
    if count == 1 {
        format!("1 {label}")
    } else {
        format!("{count} {}", many(label))
    }
}

pub(crate) fn quantified(quantifier: Quantifier, label: &str) -> String {
    let word = match quantifier {
        Quantifier::One if label.starts_with(['a', 'e', 'i', 'o']) && label.len() > 1 => "an",
        Quantifier::One => "a",
        Quantifier::Any => "any",
        Quantifier::Some => "some",
    };
    format!("{word} {label}")
}

pub(crate) fn amount(number: Number, unit: &str) -> String {
    let singular = unit
        .strip_suffix('s')
        .filter(|stem| stem.len() > 2 && number == 1.into());
    format!("{number} {}", singular.unwrap_or(unit))
}

pub(crate) fn side(scene: Scene, label: &str) -> Option<String> {
    const SIDES: [&str; 8] = [
        "near", "far", "left", "right", "north", "south", "east", "west",
    ];
    let noun = match scene {
        Scene::River => "bank",
        Scene::Bridge => "side",
        Scene::Lift => "floor",
    };
    SIDES
        .contains(&label)
        .then(|| format!("the {label} {noun}"))
}

pub(crate) fn at(place: &str) -> String {
    let is_surface = ["bank", "island", "floor", "side", "shore", "lawn"]
        .iter()
        .any(|word| place.contains(word));
    format!("{} {place}", if is_surface { "on" } else { "at" })
}

pub(crate) fn comma() -> &'static str {
    ", "
}

pub(crate) fn all_at_once(items: &[String]) -> String {
    format!("{} at the same time", nouns::and(Lang::En, items.to_vec()))
}

pub(crate) fn rule_numbers(numbers: &[String]) -> String {
    let noun = if numbers.len() == 1 { "rule" } else { "rules" };
    format!("{noun} {}", nouns::and(Lang::En, numbers.to_vec()))
}

pub(crate) fn vocabulary() -> &'static Vocabulary {
    &super::reading::VOCABULARY
}

pub(crate) fn typeset(sentence: String) -> String {
    sentence
}
