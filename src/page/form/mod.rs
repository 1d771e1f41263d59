//! A puzzle's text as a form to fill in, for those who write no TOML.
//!
//! The form is read from the text and not from a [`Puzzle`](crate::Puzzle), because a puzzle that is
//! half made has mistakes. A change touches only the values that it names, so comments, and all that
//! the form cannot show, stay as they were.

mod change;
mod document;
mod sentence;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml_edit::{Item, TableLike};

#[cfg(test)]
pub(super) use change::Part;
pub(super) use change::{Change, changed};
use document::{Entry, entries, get, shown};
pub(super) use sentence::{Sentence, spelt};

use crate::{Lang, Mistake};

/// The places of a file that names none.
const USUAL_PLACES: [&str; 2] = ["near", "far"];
/// A longer list is cut short in the form, and stays whole in the text.
const MOST_ROWS: usize = 100;

/// A key that the form has a field for.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Field {
    Title,
    Story,
    Scene,
    Routes,
    Seats,
    MaxWeight,
    Label,
    Icon,
    Count,
    Weight,
    Time,
    Start,
    Goal,
    Because,
}

/// The fields that the text gives. `None` is one that no single field can hold, such as a list.
type Fields = BTreeMap<Field, Option<String>>;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Form {
    pub top: Fields,
    pub boat: Fields,
    pub travellers: Vec<FormRow>,
    pub places: Vec<FormRow>,
    pub rules: Vec<FormRule>,
    /// The kinds that can row; `None` if the text says it by groups or by members.
    pub rowers: Option<Vec<String>>,
    pub groups: Vec<String>,
}

/// A kind or a place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FormRow {
    pub name: String,
    pub fields: Fields,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FormRule {
    pub when: String,
    /// `None` if no sentence says just what the rule does.
    pub sentence: Option<Sentence>,
    pub fields: Fields,
}

pub(super) fn form(text: &str, lang: Lang) -> Result<Form, Mistake> {
    Ok(read(document::parse(text)?.as_table(), lang))
}

fn read(top: &dyn TableLike, lang: Lang) -> Form {
    use Field::*;
    let rows = |key: &str, wanted: &[Field]| -> Vec<FormRow> {
        let row = |entry: Entry| FormRow {
            name: entry.main("name").to_owned(),
            fields: fields(entry.table, wanted, lang),
        };
        entries(top, key).take(MOST_ROWS).map(row).collect()
    };
    let travellers = rows(
        "travellers",
        &[Label, Icon, Count, Weight, Time, Start, Goal],
    );
    let mut places = rows("places", &[Label]);
    if places.is_empty() {
        places.extend(USUAL_PLACES.map(|name| FormRow {
            name: name.to_owned(),
            fields: Fields::new(),
        }));
    }
    let kinds: Vec<&str> = travellers.iter().map(|row| row.name.as_str()).collect();
    let groups = get(top, "groups").and_then(Item::as_table_like);
    let groups = groups.into_iter().flat_map(TableLike::iter).take(MOST_ROWS);
    let groups: Vec<&str> = groups.map(|(name, _)| name).collect();
    let names = [&kinds[..], &groups].concat();
    let rule = |entry: Entry| {
        let when = entry.main("when");
        let holds_everywhere = entry.table.and_then(|table| get(table, "at")).is_none();
        FormRule {
            when: when.to_owned(),
            sentence: Sentence::read(when, &names).filter(|_| holds_everywhere),
            fields: fields(entry.table, &[Because], lang),
        }
    };
    let boat = get(top, "boat").and_then(Item::as_table_like);
    Form {
        top: fields(Some(top), &[Title, Story, Scene, Routes], lang),
        boat: fields(boat, &[Seats, MaxWeight], lang),
        rules: entries(top, "forbid").take(MOST_ROWS).map(rule).collect(),
        rowers: rowers(top),
        groups: groups.into_iter().map(str::to_owned).collect(),
        travellers,
        places,
    }
}

fn fields(table: Option<&dyn TableLike>, wanted: &[Field], lang: Lang) -> Fields {
    let given = |&field: &Field| Some((field, shown(get(table?, field.into())?, lang)));
    wanted.iter().filter_map(given).collect()
}

fn names(table: &dyn TableLike, key: &str) -> Vec<String> {
    let name = |entry: Entry| entry.main("name").to_owned();
    entries(table, key).map(name).collect()
}

fn rowers(top: &dyn TableLike) -> Option<Vec<String>> {
    let kinds = names(top, "travellers");
    let boat = get(top, "boat").and_then(Item::as_table_like);
    let Some(boat) = boat.filter(|boat| get(*boat, "rowers").is_some()) else {
        return Some(kinds);
    };
    let rowers = names(boat, "rowers");
    let fit_the_form = rowers.len() <= MOST_ROWS && rowers.iter().all(|name| kinds.contains(name));
    fit_the_form.then_some(rowers)
}
