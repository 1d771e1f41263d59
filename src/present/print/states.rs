//! How traces and graphs show a state and a load.

use num_bigint::BigUint;
use serde_json::{Map, Value, json};

use crate::present::words::{Lang, marks, nouns, search};
use crate::puzzle::{Member, Place};
use crate::textbook::Space;

/// A legend's list of units is cut short after so many.
const MOST_IN_LEGEND: usize = 20;
/// A JSON reader may keep numbers as doubles, so a state's number with more bits is written as a string.
const EXACT_BITS: usize = 53;

/// A unit with some of its members at a place.
struct UnitPresent<'a> {
    /// All of the unit's members, wherever they are.
    members: &'a [Member],
    /// How many are at the place.
    count: usize,
}

impl Space<'_> {
    /// With two places and every member told apart: one bit a member, the first highest, set at the second place.
    fn number(&self, state: usize) -> Option<BigUint> {
        let bits = || {
            (0..self.units.len())
                .map(|unit| self.count(state, unit, 1) as u8)
                .collect::<Vec<_>>()
        };
        let apart =
            self.puzzle.places.len() == 2 && self.units.len() == self.puzzle.travellers() as usize;
        apart.then(|| BigUint::from_radix_be(&bits(), 2).unwrap_or_default())
    }

    /// Whether the only rower is always with the boat, so that a name need not say where the boat is.
    fn has_ferryman(&self) -> bool {
        let boat = &self.puzzle.boat;
        let only = boat
            .rowers
            .as_ref()
            .filter(|rowers| rowers.len() == 1 && boat.is_rowed_back());
        only.is_some_and(|only| self.puzzle.traits(only.ranges()[0].start).start == boat.start)
    }

    fn written_number(&self, number: &BigUint) -> String {
        match self.in_bits {
            true => format!("{number:0width$b}", width = self.units.len()),
            false => number.to_string(),
        }
    }

    /// The name of every state, safe or not, if a name is just a number of at most `most` bits.
    pub(crate) fn every_name(&self, most: usize) -> Option<Vec<String>> {
        let is_number = self.puzzle.places.len() == 2 && !self.by_kind && self.has_ferryman();
        if !is_number || !self.puzzle.counters.is_empty() || self.units.len() > most {
            return None;
        }
        let numbers = 0_u32..1 << self.units.len();
        Some(
            numbers
                .map(|number| self.written_number(&number.into()))
                .collect(),
        )
    }

    /// A short name, different for each state: `9`, `34R`, `(3,3,1)` or `1123@2`.
    pub(crate) fn name(&self, state: usize) -> String {
        let places = self.puzzle.places.len();
        let boat = self.boat(state);
        let mut name = match (self.by_kind, places) {
            (true, 2) => format!("({},{})", self.counts_at(state, 0), 1 - boat),
            (true, _) => {
                let counts = self
                    .puzzle
                    .all_places()
                    .map(|place| self.counts_at(state, place));
                format!("({})", counts.collect::<Vec<_>>().join("/"))
            }
            (false, 2) => self.written_number(&self.number(state).unwrap_or_default()),
            (false, _) => self.place_digits(state),
        };
        match places {
            _ if self.has_ferryman() => {}
            // The last of the counts is the boat.
            2 if self.by_kind => {}
            2 => name.push(['L', 'R'][usize::from(boat)]),
            _ => name += &format!("@{}", boat + 1),
        }
        for value in self.counters(state) {
            name += &format!(";{value}");
        }
        name
    }

    /// How many of each unit are at `place`: `3,3`.
    fn counts_at(&self, state: usize, place: Place) -> String {
        let counts = (0..self.units.len()).map(|unit| self.count(state, unit, place).to_string());
        counts.collect::<Vec<_>>().join(",")
    }

    /// Each member's place, counted from 1: `1123`, with dots between if a place can take two digits.
    fn place_digits(&self, state: usize) -> String {
        let place_of = |unit| {
            self.puzzle
                .all_places()
                .position(|place| self.count(state, unit, place) > 0)
        };
        let digits: Vec<_> = (0..self.units.len())
            .filter_map(place_of)
            .map(|place| (place + 1).to_string())
            .collect();
        let separator = if self.puzzle.places.len() > 9 {
            "."
        } else {
            ""
        };
        digits.join(separator)
    }

    /// The units, in the order in which a state's name gives them.
    fn unit_list(&self, lang: Lang) -> String {
        let name = |unit: &Vec<Member>| match unit[..] {
            [member] => nouns::member(lang, self.puzzle, member),
            _ => nouns::many(lang, self.puzzle.kind(unit[0]).label.get(lang)),
        };
        let mut names: Vec<String> = self.units.iter().take(MOST_IN_LEGEND).map(name).collect();
        if self.units.len() > MOST_IN_LEGEND {
            names.push("…".to_owned());
        }
        names.join(nouns::comma(lang))
    }

    /// How to read a state's name.
    pub(crate) fn legend(&self, lang: Lang) -> String {
        let puzzle = self.puzzle;
        let places = puzzle.places.len();
        let who = self.unit_list(lang);
        let mut parts = vec![match (self.by_kind, places) {
            (true, 2) => search::named_by_counts(
                lang,
                who,
                nouns::at(lang, puzzle, Some(0)),
                nouns::vehicle(lang, puzzle.scene),
            ),
            (true, _) => search::named_by_places(lang, who),
            (false, 2) => search::named_by_bits(lang, who, nouns::at(lang, puzzle, Some(1))),
            (false, _) => search::named_by_digits(lang, who),
        }];
        let place = |place| nouns::place(lang, puzzle, place);
        match places {
            _ if self.has_ferryman() => {}
            2 if self.by_kind => {}
            2 => parts.push(search::boat_by_letter(
                lang,
                place(0),
                place(1),
                nouns::vehicle(lang, puzzle.scene),
            )),
            _ => parts.push(search::boat_by_number(
                lang,
                nouns::vehicle(lang, puzzle.scene),
            )),
        }
        if !puzzle.counters.is_empty() {
            let names = puzzle
                .counters
                .iter()
                .map(|counter| nouns::counter_heading(lang, counter));
            parts.push(search::then_counters(lang, nouns::and(lang, names)));
        }
        nouns::sentences(lang, parts)
    }

    /// Some members as a list for people; those who are told apart are numbered.
    pub(crate) fn roster(&self, members: &[Member], lang: Lang) -> String {
        let mut members = members.to_vec();
        members.sort_unstable();
        let entries = nouns::entries(lang, self.puzzle, &members, |kind, _| {
            !self.by_kind && kind.count() > 1 || !kind.alike
        });
        entries.collect::<Vec<_>>().join(nouns::comma(lang))
    }

    fn present(&self, state: usize, place: Place) -> impl Iterator<Item = UnitPresent<'_>> {
        let units = self.units.iter().enumerate();
        units
            .map(move |(at, members)| UnitPresent {
                members,
                count: self.count(state, at, place),
            })
            .filter(|unit| unit.count > 0)
    }

    /// "south: wolf, cabbage" for each place.
    pub(crate) fn banks(&self, state: usize, lang: Lang) -> Vec<String> {
        let bank = |place| {
            let label = self.puzzle.site(place).label.get(lang);
            let who = self.company(state, place, lang);
            format!("{label}{}{who}", marks::colon(lang))
        };
        self.puzzle.all_places().map(bank).collect()
    }

    /// Those at `place`: first the units of one member, then the others with their counts.
    fn company(&self, state: usize, place: Place, lang: Lang) -> String {
        let mut singles = Vec::new();
        let mut crowds = Vec::new();
        for UnitPresent { members, count } in self.present(state, place) {
            if let [member] = *members {
                singles.push(member);
            } else {
                let label = self.puzzle.kind(members[0]).label.get(lang);
                crowds.push(format!("{label}×{count}"));
            }
        }
        let singles = Some(self.roster(&singles, lang)).filter(|text| !text.is_empty());
        let parts: Vec<String> = singles.into_iter().chain(crowds).collect();
        if parts.is_empty() {
            "-".to_owned()
        } else {
            parts.join(nouns::comma(lang))
        }
    }

    /// The names of those aboard; by kind, a kind's name stands for any of its members who are alike.
    pub(crate) fn load_json(&self, aboard: &[Member]) -> Vec<String> {
        aboard
            .iter()
            .map(|&member| self.json_name(member))
            .collect()
    }

    fn json_name(&self, member: Member) -> String {
        let kind = self.puzzle.kind(member);
        if self.by_kind && kind.alike {
            kind.name.clone()
        } else {
            self.puzzle.member_name(member)
        }
    }

    /// Enough to tell which state it is.
    pub(crate) fn brief_json(&self, state: usize) -> Map<String, Value> {
        let mut json = Map::from_iter([
            ("id".into(), json!(state)),
            ("name".into(), json!(self.name(state))),
        ]);
        if let Some(number) = self.number(state) {
            let small = u64::try_from(&number)
                .ok()
                .filter(|_| self.units.len() <= EXACT_BITS);
            json.insert(
                "number".into(),
                small.map_or_else(|| json!(number.to_string()), Value::from),
            );
        }
        json
    }

    pub(crate) fn json(&self, state: usize) -> Map<String, Value> {
        let puzzle = self.puzzle;
        let mut json = self.brief_json(state);
        let name = |unit: &UnitPresent| self.json_name(unit.members[0]);
        let at = |place| {
            let present = self.present(state, place);
            match self.by_kind {
                true => Value::Object(
                    present
                        .map(|unit| (name(&unit), json!(unit.count)))
                        .collect(),
                ),
                false => present.map(|unit| name(&unit)).collect(),
            }
        };
        json.insert("boat".into(), json!(puzzle.place_name(self.boat(state))));
        json.insert(
            "at".into(),
            puzzle
                .all_places()
                .map(|place| (puzzle.place_name(place), at(place)))
                .collect(),
        );
        if !puzzle.counters.is_empty() {
            let names = puzzle.counters.iter().map(|counter| counter.name.as_str());
            json.insert("counters".into(), names.zip(self.counters(state)).collect());
        }
        json
    }
}
