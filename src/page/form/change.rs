//! Writes one change of the form into the text.

use serde::Deserialize;
use toml_edit::{Array, InlineTable, Item, TableLike, Value};

use super::document::{self, Entry, List, entries, get, get_or, put, shown};
use super::{Field, Sentence, USUAL_PLACES, names, read, rowers, spelt};
use crate::base::problems;
use crate::{Lang, Mistake, Puzzle};

const MEASURES: [Field; 2] = [Field::Weight, Field::Time];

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
            Change::RemovePlace { at } => self.remove_place(*at),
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
        let is_given = value.is_some();
        // The other languages stay, also while a field is emptied to be typed again.
        let versions = get(table, key).and_then(Item::as_table_like);
        let has_others = versions.is_some_and(|versions| versions.len() > 1);
        if versions.is_some() && is_given || has_others {
            put(get_or(table, key, "").as_table_like_mut()?, &lang, value);
        } else {
            put(table, key, value);
        }
        if is_given && MEASURES.contains(&field) {
            self.give_all_if_any(field)?;
        }
        Some(())
    }

    /// If one kind has a weight or a time, all must.
    fn give_all_if_any(&mut self, measure: Field) -> Option<()> {
        let key = measure.into();
        let has_it = |entry: Entry| entry.table.is_some_and(|table| get(table, key).is_some());
        if !entries(self.top, "travellers").any(has_it) {
            return Some(());
        }
        for at in 0..self.travellers()?.len() {
            get_or(self.table(Part::Traveller { at })?, key, 1);
        }
        Some(())
    }

    /// A table with a name that the language allows, and that none in the list at `key` has. Rules use
    /// the name, so it never changes; what a user renames is the label.
    fn named(&self, key: &str, label: &str) -> InlineTable {
        let taken = names(self.top, key);
        let stem = if is_allowed(label) { label } else { "other" };
        let mut name = stem.to_owned();
        let mut number = 1;
        while taken.contains(&name) {
            number += 1;
            name = format!("{stem}_{number}");
        }
        let label = (name != label).then(|| ("label", label.to_owned()));
        [("name", name)].into_iter().chain(label).collect()
    }

    fn add_traveller(&mut self, label: &str, icon: &str, rows: bool) -> Option<()> {
        let mut kind = self.named("travellers", label);
        let name = kind.get("name")?.as_str()?.to_owned();
        put(&mut kind, "icon", value(Field::Icon, icon));
        let travellers = self.travellers()?;
        let end = travellers.len();
        travellers.insert(end, kind);
        for measure in MEASURES {
            self.give_all_if_any(measure)?;
        }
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

    /// Whoever was to start or end there does so as usual.
    fn remove_place(&mut self, at: usize) -> Option<()> {
        let lang = self.lang;
        let name = read(self.top, lang).places.get(at)?.name.clone();
        let kinds = entries(self.top, "travellers").enumerate();
        let kinds = kinds.filter(|(_, entry)| entry.table.is_some());
        let parts: Vec<Part> = kinds.map(|(at, _)| Part::Traveller { at }).collect();
        for part in parts.into_iter().chain([Part::Boat]) {
            let table = self.table(part)?;
            for key in ["start", "goal"] {
                let place = get(table, key).and_then(|place| shown(place, lang));
                if place.as_ref() == Some(&name) {
                    put(table, key, None);
                }
            }
        }
        self.places()?.remove(at)
    }
}

/// Whether it can name a kind or a place, and stand in a rule. The reader is the judge of that.
fn is_allowed(name: &str) -> bool {
    let quoted = Value::from(name);
    let rule = Value::from(spelt(name));
    let as_kind = format!("travellers = [{quoted}]\nboat.seats = 1\nforbid = [{rule}]");
    let as_place = format!("travellers = ['a']\nboat.seats = 1\nplaces = [{quoted}, '…']");
    Puzzle::parse(&as_kind).is_ok() && Puzzle::parse(&as_place).is_ok()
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
