//! Reads `places` and `routes`, and the names of places under other keys.

use super::document::{Table, Value};
use super::names::nearest;
use super::read::RESERVED;
use super::{MAX_PLACES, Place, Puzzle, Scene, Site};
use crate::base::error::Mistake;
use crate::base::problems;
use crate::base::text::{self, Lang, Text};

/// What `goal` and `at` take in place of a name, besides `boat`, which is reserved everywhere.
const RESERVED_FOR_PLACES: [&str; 3] = ["any", "land", "behind"];

pub(super) fn read(puzzle: &mut Puzzle, top: &Table) -> Result<(), Mistake> {
    let Some(list) = top.get("places") else {
        add(puzzle, "near", None);
        add(puzzle, "far", None);
        return routes(puzzle, top.get("routes"));
    };
    let entries = list.list();
    if !(2..=MAX_PLACES).contains(&entries.len()) {
        return Err(list.blame(problems::place_count(entries.len(), MAX_PLACES)));
    }
    for entry in &entries {
        read_site(puzzle, entry)?;
    }
    if entries.len() > 2 && top.get("routes").is_none() {
        return Err(list.blame(problems::routes_needed()));
    }
    routes(puzzle, top.get("routes"))
}

fn read_site(puzzle: &mut Puzzle, entry: &Value) -> Result<(), Mistake> {
    let table = entry.table_or_string(&["name", "label"], "[\"near\", \"island\", \"far\"]")?;
    let value = table.require("name", "\"island\"")?;
    let name = value.name()?;
    let reserved = [&RESERVED[..], &RESERVED_FOR_PLACES[..]].concat();
    if reserved.iter().any(|word| word.eq_ignore_ascii_case(&name)) {
        return Err(value.blame(problems::reserved(name, reserved.join(" "))));
    }
    if !add(puzzle, &name, table.optional("label", Value::text)?) {
        return Err(value.blame(problems::name_twice(name)));
    }
    Ok(())
}

/// Adds a place, and returns whether its name is new.
fn add(puzzle: &mut Puzzle, name: &str, label: Option<Text>) -> bool {
    let is_new = puzzle.place_names.add(name, puzzle.places.len() as Place);
    puzzle.places.push(Site {
        name: name.to_owned(),
        label: label.unwrap_or_else(|| default_label(name, puzzle.scene)),
        neighbours: Vec::new(),
    });
    is_new
}

/// The file format gives the usual places a label in each language.
fn default_label(name: &str, scene: Scene) -> Text {
    Text::new(|lang| match (lang, name) {
        (Lang::Zh, "near") if scene != Scene::River => "起点".to_owned(),
        (Lang::Zh, "far") if scene != Scene::River => "终点".to_owned(),
        (Lang::Zh, "near") => "此岸".to_owned(),
        (Lang::Zh, "far") => "对岸".to_owned(),
        (Lang::Zh, "island") => "小岛".to_owned(),
        (Lang::En | Lang::Zh, _) => text::plain(name),
    })
}

fn routes(puzzle: &mut Puzzle, value: Option<&Value>) -> Result<(), Mistake> {
    let all = puzzle.all_places();
    let word = value.map_or(Some("line".to_owned()), |value| {
        Some(value.as_str()?.trim().to_lowercase())
    });
    let pairs: Vec<[Place; 2]> = match (word.as_deref(), value) {
        (Some("all"), _) => all.flat_map(|a| (0..a).map(move |b| [a, b])).collect(),
        (Some("line"), _) | (_, None) => all.skip(1).map(|place| [place - 1, place]).collect(),
        (_, Some(value)) => value
            .list()
            .iter()
            .map(|entry| route(puzzle, entry))
            .collect::<Result<_, _>>()?,
    };
    for [one, other] in pairs {
        puzzle.places[usize::from(one)].neighbours.push(other);
        puzzle.places[usize::from(other)].neighbours.push(one);
    }
    for site in &mut puzzle.places {
        site.neighbours.sort_unstable();
        site.neighbours.dedup();
    }
    Ok(())
}

/// The two ends of a route, which must differ.
fn route(puzzle: &Puzzle, entry: &Value) -> Result<[Place; 2], Mistake> {
    if let [one, other] = &entry.list()[..] {
        let one = place(puzzle, one)?;
        let other = place(puzzle, other)?;
        if one != other {
            return Ok([one, other]);
        }
    }
    Err(entry.blame(problems::wrong_route(
        puzzle.place_name(0),
        puzzle.place_name(1),
    )))
}

pub(super) fn place(puzzle: &Puzzle, value: &Value) -> Result<Place, Mistake> {
    let name = value.name()?;
    puzzle.place_names.get(&name).ok_or_else(|| {
        let known: Vec<&str> = puzzle
            .places
            .iter()
            .map(|site| site.name.as_str())
            .collect();
        value.blame(match nearest(&name, known.iter().copied()) {
            Some(near) => problems::unknown_place(&name, near, known.join(", ")),
            None => problems::unlisted_place(&name, known.join(", ")),
        })
    })
}

/// `None` is any place.
pub(super) fn goal(puzzle: &Puzzle, value: &Value) -> Result<Option<Place>, Mistake> {
    if value.name()?.eq_ignore_ascii_case("any") {
        Ok(None)
    } else {
        place(puzzle, value).map(Some)
    }
}
