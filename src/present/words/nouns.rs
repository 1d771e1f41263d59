//! How travellers, places and lists are called in a sentence.

use std::fmt::Write;

use super::Lang;
use crate::puzzle::{Kind, Member, Place, Puzzle};

/// The English plural of a label, by the usual rules and the irregular words that puzzles use.
pub(crate) fn plural(noun: &str) -> String {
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
        return format!("{} of {rest}", plural(head));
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

/// "wolves"; Chinese has no plural.
pub(crate) fn many(lang: Lang, label: &str) -> String {
    lang.pick(plural(label), label.to_owned())
}

/// "the wolf", but "Ann" and "item7".
pub(crate) fn the(lang: Lang, label: &str) -> String {
    let common = label.len() > 1
        && label.starts_with(|c: char| c.is_lowercase())
        && label.ends_with(char::is_alphabetic);
    if lang == Lang::En && common && !label.starts_with("the ") {
        format!("the {label}")
    } else {
        label.to_owned()
    }
}

/// "1 cannibal", "0 missionaries".
pub(crate) fn counted(lang: Lang, count: impl Into<i128>, label: &str) -> String {
    match (lang, count.into()) {
        (Lang::En, 1) => format!("1 {label}"),
        (Lang::En, count) => format!("{count} {}", plural(label)),
        (Lang::Zh, count) => format!("{label}×{count}"),
    }
}

pub(crate) fn crossings(lang: Lang, count: u64) -> String {
    lang.pick(counted(lang, count, "crossing"), format!("{count} 次"))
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
    format!("{}{}{number}", kind.label.get(lang), lang.pick(" ", ""))
}

/// "the far bank", "the island".
pub(crate) fn place(lang: Lang, puzzle: &Puzzle, place: Place) -> String {
    const SIDES: [&str; 14] = [
        "near", "far", "left", "right", "north", "south", "east", "west", "左", "右", "北", "南",
        "东", "西",
    ];
    match puzzle.site(place).label.get(lang) {
        side if SIDES.contains(&side) && side.is_ascii() => format!("the {side} bank"),
        side if SIDES.contains(&side) => format!("{side}岸"),
        label => the(lang, label),
    }
}

/// "on the far bank", "at the window", or with no place "in the boat".
pub(crate) fn at(lang: Lang, puzzle: &Puzzle, whereabouts: Option<Place>) -> String {
    match (
        lang,
        whereabouts.map(|whereabouts| place(lang, puzzle, whereabouts)),
    ) {
        (_, None) => lang.pick("in the boat", "在船上").to_owned(),
        (Lang::Zh, Some(name)) => format!("在{name}"),
        (_, Some(name))
            if ["bank", "island", "floor", "side"]
                .iter()
                .any(|word| name.contains(word)) =>
        {
            format!("on {name}")
        }
        (_, Some(name)) => format!("at {name}"),
    }
}

fn list(lang: Lang, items: impl IntoIterator<Item = String>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{}{last}{end}", items.join(comma(lang))),
        only => only.unwrap_or_default(),
    }
}

pub(crate) fn comma(lang: Lang) -> &'static str {
    lang.pick(", ", "、")
}

pub(crate) fn and(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    list(lang, items, lang.pick(" and ", "和"))
}

pub(crate) fn or(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    list(lang, items, lang.pick(" or ", "或"))
}

/// Starts with a capital and ends with a full stop. A name such as `a` or `item7` keeps its case.
pub(crate) fn sentence(lang: Lang, text: &str) -> String {
    let first = text.split([' ', ',']).next().unwrap_or_default();
    let is_article = text.split(' ').nth(1).is_some_and(|noun| {
        noun.len() > 1 && noun.starts_with(char::is_alphabetic) && noun != "must"
    });
    let is_word = first.len() > 1 && first.chars().all(|c| c.is_ascii_lowercase() || c == '\'')
        || first == "a" && is_article;
    let (head, tail) = text.split_at(usize::from(is_word));
    let stop = if text.ends_with(['.', '。', '!', '！', '?', '？']) {
        ""
    } else {
        lang.pick(".", "。")
    };
    format!("{}{tail}{stop}", head.to_uppercase())
}

pub(crate) fn sentences(lang: Lang, parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .map(|part| sentence(lang, &part))
        .collect::<Vec<_>>()
        .join(lang.pick(" ", ""))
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
        let own = members.split_off(
            ..members
                .partition_point(|member| kind.members.contains(member))
                .max(1),
        )?;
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
        0 => lang.pick("no one", "没有人").to_owned(),
        1..=MOST => roster(lang, puzzle, members, MOST),
        _ => travellers(lang, members.len() as u32),
    }
}

pub(crate) fn travellers(lang: Lang, count: u32) -> String {
    lang.pick(counted(lang, count, "traveller"), format!("{count} 位"))
}
