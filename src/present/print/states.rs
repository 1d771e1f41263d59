//! How traces and graphs show a state and a load.

use crate::base::text;
use crate::present::words::marks;
use num_bigint::BigUint;
use serde_json::{Map, Value, json};

use crate::present::words::{Lang, nouns, search};
use crate::puzzle::{Member, Place};
use crate::textbook::Space;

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
        let only = boat.rowers.as_ref().filter(|rowers| rowers.len() == 1);
        only.is_some_and(|only| self.puzzle.traits(only.ranges()[0].start).start == boat.start)
    }

    /// A short name, different for each state: `9`, `34R`, `(3,3,1)` or `1123@2`.
    pub(crate) fn name(&self, state: usize) -> String {
        let (puzzle, boat, units) = (self.puzzle, self.boat(state), 0..self.units.len());
        let counts = |place| {
            units
                .clone()
                .map(move |unit| self.count(state, unit, place).to_string())
        };
        let mut name = match (self.by_kind, puzzle.places.len()) {
            (true, 2) => format!(
                "({})",
                counts(0)
                    .chain([(1 - boat).to_string()])
                    .collect::<Vec<_>>()
                    .join(",")
            ),
            (true, _) => {
                let places = puzzle
                    .all_places()
                    .map(|place| counts(place).collect::<Vec<_>>().join(","));
                format!("({})", places.collect::<Vec<_>>().join("/"))
            }
            (false, 2) => self.number(state).unwrap_or_default().to_string(),
            (false, places) => {
                let place = |unit| {
                    puzzle
                        .all_places()
                        .position(|place| self.count(state, unit, place) > 0)
                };
                let digits: Vec<_> = units
                    .clone()
                    .filter_map(place)
                    .map(|place| (place + 1).to_string())
                    .collect();
                digits.join(if places > 9 { "." } else { "" })
            }
        };
        match puzzle.places.len() {
            _ if self.has_ferryman() => {}
            2 if self.by_kind => {}
            2 => name.push(['L', 'R'][usize::from(boat)]),
            _ => name += &format!("@{}", boat + 1),
        }
        self.counters(state)
            .fold(name, |name, value| format!("{name};{value}"))
    }

    /// How to read a state's name.
    pub(crate) fn legend(&self, lang: Lang) -> String {
        let (puzzle, place) = (self.puzzle, |place| nouns::place(lang, self.puzzle, place));
        let who = self.units.iter().take(20).map(|unit| match unit[..] {
            [member] => nouns::member(lang, puzzle, member),
            _ => nouns::many(lang, puzzle.kind(unit[0]).label.get(lang)),
        });
        let who: Vec<String> = who
            .chain((self.units.len() > 20).then(|| "…".to_owned()))
            .collect();
        let (who, two) = (who.join(nouns::comma(lang)), puzzle.places.len() == 2);
        let mut parts = vec![match (self.by_kind, two) {
            (true, true) => search::named_by_counts(lang, who, nouns::at(lang, puzzle, Some(0))),
            (true, false) => search::named_by_places(lang, who),
            (false, true) => search::named_by_bits(lang, who, nouns::at(lang, puzzle, Some(1))),
            (false, false) => search::named_by_digits(lang, who),
        }];
        match two {
            _ if self.has_ferryman() => {}
            true => parts
                .extend((!self.by_kind).then(|| search::boat_by_letter(lang, place(0), place(1)))),
            false => parts.push(search::boat_by_number(lang)),
        }
        let counters = puzzle
            .counters
            .iter()
            .map(|counter| text::plain(&counter.name));
        parts.extend(
            (!puzzle.counters.is_empty())
                .then(|| search::then_counters(lang, nouns::and(lang, counters))),
        );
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

    fn present(&self, state: usize, place: Place) -> impl Iterator<Item = (&[Member], usize)> {
        let counted = self
            .units
            .iter()
            .enumerate()
            .map(move |(at, unit)| (&unit[..], self.count(state, at, place)));
        counted.filter(|unit| unit.1 > 0)
    }

    /// "south: wolf, cabbage" for each place.
    pub(crate) fn banks(&self, state: usize, lang: Lang) -> Vec<String> {
        let bank = |place| {
            let label = |unit: &[Member]| self.puzzle.kind(unit[0]).label.get(lang);
            let (singles, crowds): (Vec<_>, Vec<_>) = self
                .present(state, place)
                .partition(|unit| unit.0.len() == 1);
            let singles = self.roster(
                &singles.iter().map(|unit| unit.0[0]).collect::<Vec<_>>(),
                lang,
            );
            let crowds = crowds
                .into_iter()
                .map(|(unit, count)| format!("{}×{count}", label(unit)));
            let who: Vec<String> = [singles]
                .into_iter()
                .filter(|text| !text.is_empty())
                .chain(crowds)
                .collect();
            let who = if who.is_empty() {
                "-".to_owned()
            } else {
                who.join(nouns::comma(lang))
            };
            format!(
                "{}{}{who}",
                self.puzzle.site(place).label.get(lang),
                marks::colon(lang)
            )
        };
        self.puzzle.all_places().map(bank).collect()
    }

    /// The names of those aboard; by kind, a kind's name stands for any of its members who are alike.
    pub(crate) fn load_json(&self, aboard: &[Member]) -> Vec<String> {
        let name = |&member: &Member| match self.puzzle.kind(member) {
            kind if self.by_kind && kind.alike => kind.name.clone(),
            _ => self.puzzle.member_name(member),
        };
        aboard.iter().map(name).collect()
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
                .filter(|_| self.units.len() <= 53);
            json.insert(
                "number".into(),
                small.map_or_else(|| json!(number.to_string()), Value::from),
            );
        }
        json
    }

    pub(crate) fn json(&self, state: usize) -> Map<String, Value> {
        let (puzzle, mut json) = (self.puzzle, self.brief_json(state));
        let at = |place| {
            let present = self
                .present(state, place)
                .map(|(unit, count)| (self.load_json(&unit[..1]).remove(0), count));
            match self.by_kind {
                true => Value::Object(present.map(|(name, count)| (name, json!(count))).collect()),
                false => present.map(|unit| unit.0).collect(),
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
