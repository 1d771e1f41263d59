//! How travellers, places and lists are called in a sentence.

use std::fmt::Write;

pub(crate) use super::grammar::{comma, many, the};
use super::{Lang, grammar, marks};
use crate::base::number::Number;
use crate::base::text::{self, Text};
use crate::puzzle::{Counter, Kind, Member, Place, Puzzle, Scene};

phrases! {
    mod nouns;
    one_traveller();
    several_travellers(count);
    no_one();
    one_state();
    several_states(count);
}

scene_phrases! {
    mod nouns;
    one_crossing();
    several_crossings(count);
    in_boat();
    vehicle();
}

pub(crate) fn crossings(lang: Lang, scene: Scene, count: u64) -> String {
    if count == 1 {
        one_crossing(lang, scene)
    } else {
        several_crossings(lang, scene, count)
    }
}

/// "the goat", "wife 2".
pub(crate) fn member(lang: Lang, puzzle: &Puzzle, member: Member) -> String {
    let kind = puzzle.kind(member);
    if kind.count() > 1 {
        numbered(lang, kind, member - kind.members.start + 1)
    } else {
        the(lang, kind.label.get(lang))
    }
}

pub(crate) fn numbered(lang: Lang, kind: &Kind, number: impl std::fmt::Display) -> String {
    let label = kind.label.get(lang);
    // In any language, a word in Latin letters is set off from what follows.
    let gap = if label.ends_with(|c: char| c.is_ascii()) {
        " ".to_owned()
    } else {
        marks::space(lang)
    };
    format!("{label}{gap}{number}")
}

/// "1 cannibal", "0 missionaries".
pub(crate) fn counted(lang: Lang, count: impl Into<i128>, label: &str) -> String {
    grammar::counted(lang, count.into(), label)
}

/// "the far bank", "the island".
pub(crate) fn place(lang: Lang, puzzle: &Puzzle, place: Place) -> String {
    let label = puzzle.site(place).label.get(lang);
    grammar::side(lang, puzzle.scene, label).unwrap_or_else(|| the(lang, label))
}

/// "on the far bank", "at the window", or with no place "in the boat".
pub(crate) fn at(lang: Lang, puzzle: &Puzzle, whereabouts: Option<Place>) -> String {
    match whereabouts {
        Some(whereabouts) => grammar::at(lang, &place(lang, puzzle, whereabouts)),
        None => in_boat(lang, puzzle.scene),
    }
}

/// The items with commas between them, but `last` before the final one.
fn list(lang: Lang, items: impl IntoIterator<Item = String>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{}{last}{end}", items.join(comma(lang))),
        only => only.unwrap_or_default(),
    }
}

pub(crate) fn and(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    list(lang, items, &marks::and(lang))
}

pub(crate) fn or(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    list(lang, items, &marks::or(lang))
}

/// Starts with a capital and ends with a full stop. A name such as `a` or `item7` keeps its case.
pub(crate) fn sentence(lang: Lang, text: &str) -> String {
    let first_word = text.split([' ', ',']).next().unwrap_or_default();
    let is_noun =
        |word: &str| word.len() > 1 && word.starts_with(char::is_alphabetic) && word != "must";
    let is_article = first_word == "a" && text.split(' ').nth(1).is_some_and(is_noun);
    let is_word = first_word.len() > 1
        && first_word
            .chars()
            .all(|c| c.is_ascii_lowercase() || c == '\'');
    let (initial, rest) = text.split_at(usize::from(is_word || is_article));
    let is_closed = text.ends_with(['.', '。', '!', '！', '?', '？']);
    let stop = if is_closed {
        String::new()
    } else {
        marks::full_stop(lang)
    };
    grammar::typeset(lang, format!("{}{rest}{stop}", initial.to_uppercase()))
}

pub(crate) fn sentences(lang: Lang, parts: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<String> = parts
        .into_iter()
        .map(|part| sentence(lang, &part))
        .collect();
    sentences.join(&marks::space(lang))
}

/// Members, in ascending order, a kind at a time: "farmer", "missionary×2", or "wife[1,3]" where
/// `numbered` says so of the kind and how many of it are present.
pub(crate) fn entries<'a>(
    lang: Lang,
    puzzle: &'a Puzzle,
    mut members: &'a [Member],
    numbered: impl Fn(&Kind, usize) -> bool + 'a,
) -> impl Iterator<Item = String> + 'a {
    std::iter::from_fn(move || {
        let kind = puzzle.kind(*members.first()?);
        let of_kind = members.partition_point(|member| kind.members.contains(member));
        let own = members.split_off(..of_kind.max(1))?;
        let mut text = kind.label.get(lang).to_owned();
        if numbered(kind, own.len()) {
            for (at, member) in own.iter().enumerate() {
                text.push(if at == 0 { '[' } else { ',' });
                text.push_str(itoa::Buffer::new().format(member - kind.members.start + 1));
            }
            text.push(']');
        } else if own.len() > 1 {
            let _ = write!(text, "×{}", own.len());
        }
        Some(text)
    })
}

/// "farmer, missionary×2, wife[1,3]". Where a kind has more than `most` present, it is shown as a
/// count even if its members differ.
pub(crate) fn roster(lang: Lang, puzzle: &Puzzle, members: &[Member], most: usize) -> String {
    let entries = entries(lang, puzzle, members, move |kind, present| {
        !kind.alike && present <= most
    });
    entries
        .reduce(|text, entry| text + comma(lang) + &entry)
        .unwrap_or_default()
}

/// A roster short enough for a sentence.
pub(crate) fn company(lang: Lang, puzzle: &Puzzle, members: &[Member]) -> String {
    const MOST: usize = 12;
    let kinds = members
        .chunk_by(|a, b| puzzle.kind(*a).members.contains(b))
        .take(MOST + 1)
        .count();
    match kinds {
        0 => no_one(lang),
        1..=MOST => roster(lang, puzzle, members, MOST),
        _ => travellers(lang, members.len() as u32),
    }
}

pub(crate) fn travellers(lang: Lang, count: u32) -> String {
    if count == 1 {
        one_traveller(lang)
    } else {
        several_travellers(lang, count)
    }
}

/// "the farmer, 2 sons and wife 3".
pub(crate) fn party(lang: Lang, puzzle: &Puzzle, members: &[Member]) -> String {
    const MOST_NAMED: usize = 12;
    let mut members = members.to_vec();
    members.sort_unstable();
    if members.is_empty() || members.len() > MOST_NAMED {
        return company(lang, puzzle, &members);
    }
    let of_kind = |same: &[Member]| {
        let kind = puzzle.kind(same[0]);
        let is_whole_kind = same.len() > 2 && same.len() == kind.members.len();
        if kind.alike && kind.count() > 1 || is_whole_kind {
            vec![counted(lang, same.len() as u32, kind.label.get(lang))]
        } else {
            same.iter().map(|&one| member(lang, puzzle, one)).collect()
        }
    };
    let named = members
        .chunk_by(|a, b| puzzle.kind(*a).members.contains(b))
        .flat_map(of_kind);
    and(lang, named)
}

/// "17 minutes", or just "17".
pub(crate) fn amount(lang: Lang, number: Number, unit: Option<&Text>) -> String {
    match unit {
        Some(unit) => grammar::amount(lang, number, unit.get(lang)),
        None => number.to_string(),
    }
}

pub(crate) fn cost(lang: Lang, puzzle: &Puzzle, cost: Number) -> String {
    amount(lang, cost, puzzle.units.cost.as_ref())
}

pub(crate) fn weight(lang: Lang, puzzle: &Puzzle, weight: Number) -> String {
    amount(lang, weight, puzzle.units.weight.as_ref())
}

/// Its label, or else its name as code.
pub(crate) fn counter(lang: Lang, counter: &Counter) -> String {
    match &counter.label {
        Some(label) => the(lang, label.get(lang)),
        None => format!("`{}`", text::plain(&counter.name)),
    }
}

/// Its label or its name, as a heading.
pub(crate) fn counter_heading(lang: Lang, counter: &Counter) -> String {
    counter.label.as_ref().map_or_else(
        || text::plain(&counter.name),
        |label| label.get(lang).to_owned(),
    )
}

pub(crate) fn states(lang: Lang, count: u64) -> String {
    if count == 1 {
        one_state(lang)
    } else {
        several_states(lang, count)
    }
}

/// "couples n": its label, and then the name by which it is set.
pub(crate) fn param(lang: Lang, name: &str, label: &Text) -> String {
    let name = text::plain(name);
    match label.get(lang) {
        label if label == name => name,
        label => format!("{label} {name}"),
    }
}
