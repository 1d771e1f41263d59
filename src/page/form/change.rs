//! Writes one change of the form into the text.

use serde::Deserialize;
use toml_edit::{Array, InlineTable, Item, TableLike, Value};

use super::document::{self, List, entries, get, get_or, put};
use super::{Field, Sentence, USUAL_PLACES, names, read, rowers};
use crate::base::problems;
use crate::{Lang, Mistake};

/// A table of the file; `at` counts from 0.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "of", rename_all = "lowercase")]
pub(in crate::page) enum Part {
    Top,
    Boat,
    Traveller { at: usize },
    Place { at: usize },
    Rule { at: usize },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "act", rename_all = "snake_case")]
pub(in crate::page) enum Change {
    /// An empty value takes the key out.
    Set {
        part: Part,
        field: Field,
        value: String,
    },
    AddTraveller {
        label: String,
        icon: String,
        rows: bool,
    },
    /// With it go the sentences about it.
    RemoveTraveller {
        at: usize,
    },
    SetRows {
        name: String,
        rows: bool,
    },
    /// Before the last, which is the usual goal.
    AddPlace {
        label: String,
    },
    RemovePlace {
        at: usize,
    },
    AddRule {
        sentence: Sentence,
    },
    SetRule {
        at: usize,
        sentence: Sentence,
    },
    RemoveRule {
        at: usize,
    },
}

pub(in crate::page) fn changed(text: &str, change: &Change, lang: Lang) -> Result<String, Mistake> {
    let mut document = document::parse(text)?;
    let mut file = File {
        top: document.as_table_mut(),
        lang,
    };
    file.change(change).ok_or_else(problems::not_in_the_form)?;
    Ok(document.to_string())
}

/// Each change gives `None` if the text has no such part, or has something else in its place.
struct File<'t> {
    top: &'t mut dyn TableLike,
    lang: Lang,
}

impl File<'_> {
    fn change(&mut self, change: &Change) -> Option<()> {
        match change {
            Change::Set { part, field, value } => self.set(*part, *field, value.trim()),
            Change::AddTraveller { label, icon, rows } => {
                self.add_traveller(label.trim(), icon.trim(), *rows)
            }
            Change::RemoveTraveller { at } => self.remove_traveller(*at),
            Change::SetRows { name, rows } => self.set_rows(name, *rows),
            Change::AddPlace { label } => self.add_place(label.trim()),
            Change::RemovePlace { at } => self.places()?.remove(*at),
            Change::AddRule { sentence } => {
                let rules = self.rules()?;
                let end = rules.len();
                rules.insert(end, InlineTable::from_iter([("when", sentence.when())]));
                Some(())
            }
            Change::SetRule { at, sentence } => {
                put(
                    self.table(Part::Rule { at: *at })?,
                    "when",
                    Some(sentence.when().into()),
                );
                Some(())
            }
            Change::RemoveRule { at } => self.rules()?.remove(*at),
        }
    }

    fn travellers(&mut self) -> Option<List<'_>> {
        List::at(self.top, "travellers", &[])
    }

    fn places(&mut self) -> Option<List<'_>> {
        List::at(self.top, "places", &USUAL_PLACES)
    }

    fn rules(&mut self) -> Option<List<'_>> {
        List::at(self.top, "forbid", &[])
    }

    fn table(&mut self, part: Part) -> Option<&mut dyn TableLike> {
        match part {
            Part::Top => Some(self.top),
            Part::Boat => get_or(self.top, "boat", InlineTable::new()).as_table_like_mut(),
            Part::Traveller { at } => self.travellers()?.table(at, "name"),
            Part::Place { at } => self.places()?.table(at, "name"),
            Part::Rule { at } => self.rules()?.table(at, "when"),
        }
    }

    fn set(&mut self, part: Part, field: Field, typed: &str) -> Option<()> {
        let lang = self.lang.to_string();
        let table = self.table(part)?;
        let key = field.into();
        let value = value(field, typed);
        // The other languages stay, unless the text is taken out.
        if value.is_some() && get(table, key).is_some_and(Item::is_table_like) {
            put(get_or(table, key, "").as_table_like_mut()?, &lang, value);
        } else {
            put(table, key, value);
        }
        Some(())
    }

    /// A table with a name that none in the list at `key` has. Rules use the name, so it never
    /// changes; what a user renames is the label.
    fn named(&self, key: &str, label: &str) -> InlineTable {
        let taken = names(self.top, key);
        let mut name = label.to_owned();
        let mut number = 1;
        while taken.contains(&name) {
            number += 1;
            name = format!("{label}_{number}");
        }
        InlineTable::from_iter([("name", name)])
    }

    fn add_traveller(&mut self, label: &str, icon: &str, rows: bool) -> Option<()> {
        let mut kind = self.named("travellers", label);
        let name = kind.get("name")?.as_str()?.to_owned();
        put(&mut kind, "icon", value(Field::Icon, icon));
        // If one kind has a weight or a time, all must.
        for key in ["weight", "time"] {
            let mut tables = entries(self.top, "travellers").filter_map(|entry| entry.table);
            let is_wanted = tables.any(|table| get(table, key).is_some());
            put(&mut kind, key, is_wanted.then(|| 1.into()));
        }
        let travellers = self.travellers()?;
        let end = travellers.len();
        travellers.insert(end, kind);
        // Rowers that the form cannot show stay as they are.
        self.set_rows(&name, rows).or(Some(()))
    }

    fn remove_traveller(&mut self, at: usize) -> Option<()> {
        let form = read(self.top, self.lang);
        let name = &form.travellers.get(at)?.name;
        for (at, rule) in form.rules.iter().enumerate().rev() {
            if rule
                .sentence
                .as_ref()
                .is_some_and(|sentence| sentence.names(name))
            {
                self.rules()?.remove(at)?;
            }
        }
        self.travellers()?.remove(at)?;
        form.rowers
            .map_or(Some(()), |rowers| self.write_rowers(&rowers))
    }

    fn set_rows(&mut self, name: &str, rows: bool) -> Option<()> {
        let mut rowers = rowers(self.top)?;
        rowers.retain(|rower| rower != name);
        rowers.extend(rows.then(|| name.to_owned()));
        self.write_rowers(&rowers)
    }

    /// That everyone rows goes without saying.
    fn write_rowers(&mut self, rowers: &[String]) -> Option<()> {
        let kinds = names(self.top, "travellers");
        let listed: Array = kinds.iter().filter(|kind| rowers.contains(kind)).collect();
        let value = (listed.len() < kinds.len()).then(|| listed.into());
        put(self.table(Part::Boat)?, "rowers", value);
        Some(())
    }

    fn add_place(&mut self, label: &str) -> Option<()> {
        let before_last = self.places()?.len().saturating_sub(1);
        let place = self.named("places", label);
        self.places()?.insert(before_last, place);
        get_or(self.top, "routes", "line");
        Some(())
    }
}

/// What was typed, as TOML. A number that is none may be an expression, which goes in quotes.
fn value(field: Field, typed: &str) -> Option<Value> {
    use Field::*;
    // A kind with no count is one traveller, who needs no number.
    if typed.is_empty() || field == Count && typed == "1" {
        return None;
    }
    let is_a_number = |value: &Value| value.is_integer() || value.is_float();
    let number = typed.parse().ok().filter(is_a_number);
    let wants_number = matches!(field, Seats | MaxWeight | Count | Weight | Time);
    Some(
        number
            .filter(|_| wants_number)
            .unwrap_or_else(|| typed.into()),
    )
}
