//! A checked puzzle, and the reading of one from TOML.

mod catalogue;
mod document;
mod forbid;
mod members;
mod names;
mod params;
mod places;
mod read;
pub(crate) mod rule;
mod seats;
mod syntax;
mod travellers;

use std::ops::Range;
use std::sync::Arc;

pub use catalogue::{builtin, builtins};
#[cfg(feature = "page")]
pub(crate) use document::plain_key;
pub(crate) use members::{Members, PerMember};
pub(crate) use names::{Meaning, Names, tidy};
pub use syntax::decode;
pub(crate) use syntax::with_params;

use crate::base::error::Mistake;
use crate::base::number::{LARGEST, Number};
use crate::base::problems;
use crate::base::score::{RawScore, Score};
use crate::base::text::{Lang, Text};
use crate::puzzle::rule::{Expr, Expression, Term};

/// The most bytes in a puzzle file.
pub const MAX_FILE: usize = 16 << 20;
pub(crate) const MAX_TRAVELLERS: u32 = 2_000_000;
pub(crate) const MAX_PLACES: usize = 64;
pub(crate) const MAX_COUNTERS: usize = 64;

/// One traveller, numbered from 0 in the order of the file.
pub type Member = u32;
/// A bank, an island or a floor, numbered from 0 in the order of the file.
pub type Place = u8;

/// A puzzle that has been read and found free of mistakes.
#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub(crate) title: Option<Text>,
    pub(crate) story: Option<Text>,
    pub(crate) params: Vec<(String, Number)>,
    /// For each param, what people call it.
    pub(crate) param_labels: Vec<Text>,
    pub(crate) lists: Vec<List>,
    pub(crate) scene: Scene,
    pub(crate) units: Units,
    pub(crate) places: Vec<Site>,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) groups: Vec<Group>,
    pub(crate) counters: Vec<Counter>,
    pub(crate) boat: Boat,
    pub(crate) rules: Vec<Rule>,
    pub(crate) budget: Option<Number>,
    /// The decimal places in which members' weights and times are counted.
    pub(crate) weight_scale: u32,
    pub(crate) time_scale: u32,
    pub(crate) names: Names<Meaning>,
    pub(crate) place_names: Names<Place>,
    /// Its file, if that is needed to read it again with other seats.
    pub(crate) source: Option<Arc<str>>,
    /// The params that were set from outside the file.
    pub(crate) set: Vec<(String, Number)>,
}

/// A param that is a list.
#[derive(Clone, Debug)]
pub(crate) struct List {
    pub name: String,
    pub values: Vec<Number>,
}

/// What is crossed. It changes words and pictures only.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Scene {
    #[default]
    River,
    Bridge,
    Lift,
}

/// What costs and weights are counted in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Units {
    pub cost: Option<Text>,
    pub weight: Option<Text>,
}

/// What is known of a [`Place`].
#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub name: String,
    pub label: Text,
    /// Where a route leads from here, in the order of `places`.
    pub neighbours: Vec<Place>,
}

#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: String,
    pub label: Text,
    pub icon: Option<String>,
    pub members: Range<Member>,
    /// It has a `count`, so its members are `name[1]`, `name[2]` and so on.
    pub numbered: bool,
    /// All its members are alike.
    pub alike: bool,
    pub weight: PerMember<i64>,
    pub time: PerMember<i64>,
    pub start: PerMember<Place>,
    /// `None` is any place.
    pub goal: PerMember<Option<Place>>,
}

impl Kind {
    pub fn count(&self) -> u32 {
        self.members.end - self.members.start
    }

    pub fn traits(&self, member: Member) -> Traits {
        let at = member - self.members.start;
        Traits {
            weight: self.weight.get(at),
            time: self.time.get(at),
            start: self.start.get(at),
            goal: self.goal.get(at),
        }
    }

    pub fn is_uniform(&self) -> bool {
        self.weight.is_same() && self.time.is_same() && self.start.is_same() && self.goal.is_same()
    }
}

/// What the file says of one member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Traits {
    pub weight: i64,
    pub time: i64,
    pub start: Place,
    pub goal: Option<Place>,
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub label: Text,
    pub members: Members,
}

#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub name: String,
    pub start: i64,
    pub max: i64,
    pub next: Expression,
    pub label: Option<Text>,
    /// Why a crossing that takes it out of range is refused.
    pub because: Option<Text>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Boat {
    pub seats: Option<u64>,
    pub max_weight: Option<Number>,
    /// `None` lets anyone row.
    pub rowers: Option<Members>,
    pub cost: Expression,
    pub start: Place,
    pub goal: Option<Place>,
    /// It may cross with no one aboard.
    pub empty: bool,
    /// After each crossing it is at its start again.
    pub returns: bool,
    /// The param that `seats` is, if it is just one.
    pub seats_param: Option<usize>,
}

impl Boat {
    /// Where it is once it has crossed to `to`.
    #[inline]
    pub fn after(&self, to: Place) -> Place {
        if self.returns { self.start } else { to }
    }

    /// Whether someone must bring it back.
    pub fn is_rowed_back(&self) -> bool {
        !self.empty && !self.returns
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub when: Expression,
    pub at: At,
    pub because: Option<Text>,
    /// It sees another place, so a crossing can break it where the boat has not been.
    pub sees_afar: bool,
}

/// The companies that a rule covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct At {
    pub boat: bool,
    /// Every place where the boat is not.
    pub behind: bool,
    /// One bit a place.
    pub places: u64,
}

impl At {
    pub fn covers(self, place: Place, boat: Place) -> bool {
        self.places >> place & 1 == 1 || (self.behind && place != boat)
    }

    pub fn on_land(self) -> bool {
        self.behind || self.places != 0
    }
}

impl Puzzle {
    /// Reads a puzzle from TOML text.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        Self::parse_with(text, &[])
    }

    /// Reads a puzzle with some of its params changed.
    pub fn parse_with(text: &str, set: &[(String, Number)]) -> Result<Self, Mistake> {
        if text.len() > MAX_FILE {
            return Err(problems::file_too_large(MAX_FILE >> 20));
        }
        let mut puzzle = read::read(text, set).map_err(|mistake| mistake.quote(text))?;
        puzzle.set = set.to_vec();
        puzzle.source = puzzle.boat.seats_param.map(|_| text.into());
        Ok(puzzle)
    }

    /// The puzzle's title, if it has one.
    pub fn title(&self, lang: Lang) -> Option<&str> {
        self.title.as_ref().map(|title| title.get(lang))
    }

    /// The puzzle's story, if it has one.
    pub fn story(&self, lang: Lang) -> Option<&str> {
        self.story.as_ref().map(|story| story.get(lang))
    }

    /// Each param with its value.
    pub fn params(&self) -> &[(String, Number)] {
        &self.params
    }

    /// How many members there are.
    pub fn travellers(&self) -> u32 {
        self.kinds.last().map_or(0, |kind| kind.members.end)
    }

    /// A member's name, such as `goat` or `wife[2]`.
    ///
    /// # Panics
    /// If the puzzle has no such member.
    pub fn member_name(&self, member: Member) -> String {
        let kind = self.kind(member);
        if !kind.numbered {
            return kind.name.clone();
        }
        let number = member - kind.members.start + 1;
        [&kind.name, "[", itoa::Buffer::new().format(number), "]"].concat()
    }

    /// A place's name.
    ///
    /// # Panics
    /// If the puzzle has no such place.
    pub fn place_name(&self, place: Place) -> &str {
        &self.site(place).name
    }

    /// The member that [`Puzzle::member_name`] calls `name`.
    pub fn member(&self, name: &str) -> Option<Member> {
        let kind = |name: &str| match self.names.exact(name) {
            Some(Meaning::Kind(kind)) => Some(&self.kinds[kind]),
            _ => None,
        };
        if let Some(single) = kind(name).filter(|kind| !kind.numbered) {
            return Some(single.members.start);
        }
        let (name, number) = name.strip_suffix(']')?.rsplit_once('[')?;
        let mut members = kind(name).filter(|kind| kind.numbered)?.members.clone();
        members.nth(number.parse::<usize>().ok()?.checked_sub(1)?)
    }

    /// The place called `name`.
    pub fn place(&self, name: &str) -> Option<Place> {
        self.place_names.exact(name)
    }

    pub(crate) fn site(&self, place: Place) -> &Site {
        &self.places[usize::from(place)]
    }

    pub(crate) fn all_places(&self) -> Range<Place> {
        0..self.places.len() as Place
    }

    pub(crate) fn kind_of(&self, member: Member) -> usize {
        self.kinds
            .partition_point(|kind| kind.members.end <= member)
    }

    pub(crate) fn kind(&self, member: Member) -> &Kind {
        &self.kinds[self.kind_of(member)]
    }

    pub(crate) fn traits(&self, member: Member) -> Traits {
        self.kind(member).traits(member)
    }

    pub(crate) fn rows(&self, member: Member) -> bool {
        self.boat
            .rowers
            .as_ref()
            .is_none_or(|rowers| rowers.contains(member))
    }

    /// The weight limit, in the units of members' weights.
    pub(crate) fn max_weight(&self) -> Option<i64> {
        self.boat
            .max_weight
            .map(|limit| limit.floor_at(self.weight_scale).min(LARGEST.into()) as i64)
    }

    /// The budget, in the units of `cost`.
    pub(crate) fn max_cost(&self) -> i128 {
        self.budget.map_or(i128::MAX, |budget| {
            budget.floor_at(self.boat.cost.bounds.scale)
        })
    }

    pub(crate) fn cost(&self, units: i128) -> Number {
        self.boat.cost.number(units)
    }

    pub(crate) fn score(&self, raw: RawScore) -> Score {
        Score {
            cost: self.cost(raw.cost),
            crossings: raw.crossings,
        }
    }

    /// How many members must end at some place.
    pub(crate) fn with_a_goal(&self) -> usize {
        (0..self.travellers())
            .filter(|&member| self.traits(member).goal.is_some())
            .count()
    }

    /// Whether a plan's cost says more than its number of crossings.
    pub(crate) fn has_costs(&self) -> bool {
        self.boat.cost.expr != Expr::Number(1.into())
    }

    /// Whether a load must say where it goes, at least somewhere.
    pub(crate) fn has_choice_of_route(&self) -> bool {
        self.places.iter().any(|site| site.neighbours.len() > 1)
    }

    /// Whether counting by kind would merge any states.
    pub(crate) fn has_alike(&self) -> bool {
        self.kinds.iter().any(|kind| kind.alike && kind.count() > 1)
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let rules = self.rules.iter().map(|rule| &rule.when);
        rules
            .chain(self.counters.iter().map(|counter| &counter.next))
            .chain([&self.boat.cost])
    }

    /// Whether a rule, the cost or a counter sees another place.
    pub(crate) fn sees_afar(&self) -> bool {
        self.expressions()
            .any(|expression| expression.expr.names_a_place())
    }

    pub(crate) fn uses(&self, term: Term) -> bool {
        self.expressions()
            .any(|expression| expression.expr.uses(term))
    }
}
