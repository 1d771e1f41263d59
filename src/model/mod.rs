//! A puzzle compiled for search. Those who are interchangeable are counted, not told apart.
//!
//! # Glossary
//!
//! | word | meaning |
//! | --- | --- |
//! | tuple | Members who can only be swapped together: a couple, or one missionary. |
//! | twins | Tuples that can be swapped without changing the puzzle. |
//! | class | A set of twins. A member who is like no other is a class of one. |
//! | role | A position in a class's tuples: husband, wife. |
//! | grain | How readily a model counts members together; see [`Grain`]. |
//! | field | How many tuples of a class stand in one pattern of places. A state is its fields. |
//! | cell | How many tuples of a class have exactly certain roles in one company. Rules ask this. |
//! | ground rule | A rule with its index variables chosen: a formula over cells. |
//! | gauge | A sum over cells in a ground rule. A load moves it by a fixed step a tuple. |
//! | reading | The value of a gauge at one company. |
//! | slot | One way to board: these roles, of a tuple in this field. |
//! | take | How many use one slot. A load is a list of takes. |
//! | view | A state with all that one crossing cannot reach cut off; see [`moves`]. |
//!
//! # Three couples
//!
//! The rule is `wife[i] and husband[j] and not husband[i]`, and there are two banks.
//!
//! 1. Renumbering the couples changes nothing, so they are twins: one **class** of three tuples,
//!    with the **roles** husband and wife ([`classes`]).
//! 2. A couple stands in one of four patterns, so a state has four **fields**: both near, only he
//!    far, only she far, both far. The start is 3, 0, 0, 0. Twenty such states stand for all 64
//!    ways to place six people ([`layout`]).
//! 3. A company sees three **cells**: `H` couples with only him there, `W` with only her, and `B`
//!    with both. On the near bank `W` is the field "only he far".
//! 4. `i` must be a couple with only her there, and `j` one with him there. So the **ground
//!    rules** are `W > 0 and H > 0`, and `W > 0 and B > 0` ([`compile`]).
//! 5. The sums in them, `W`, `H` and `B`, are the **gauges** ([`gauges`]). The missionaries have
//!    the gauges `missionary` and `cannibal - missionary`.
//! 6. From the field "both near" there are three **slots**: he boards, she does, or both. Each use
//!    of "she boards" moves the **readings** so: `B` by -1 and `H` by 1 on the near bank, and `W`
//!    by 1 aboard and on the far bank ([`route`]).
//! 7. "Two wives cross" is one **take**: that slot, twice. It leaves `W = 0` near, and `H = B = 0`
//!    far, so it is legal ([`loads`]), and gives the state 1, 0, 2, 0.
//! 8. Only when a plan is found is it settled which two wives those were ([`naming`]).

mod capacity;
mod classes;
mod compile;
mod formula;
mod gauges;
mod ground;
mod guide;
mod layout;
mod lift;
mod load_box;
mod loads;
mod moves;
mod naming;
mod route;
mod selections;
mod span;
mod store;
mod twins;

use std::ops::Range;

pub(crate) use capacity::weight_limit;
pub(crate) use classes::{Class, Grain};
pub(crate) use formula::{Formula, Sum, Test, Var};
pub(crate) use ground::{Ground, Rules};
pub(crate) use guide::{Flow, Guide, Load, Move, Outlook, Take, Wanted};
pub(crate) use layout::{Bits, Field};
pub(crate) use loads::Loads;
pub(crate) use moves::{LoadId, Moves, Offer, check_size};
pub(crate) use naming::{Namer, choose};
pub(crate) use selections::{Selection, load_selections, orbit_selections, saturating_ways};
pub(crate) use span::Span;
pub(crate) use store::Store;
pub(crate) use twins::mix;

use crate::base::limits::{Limit, Watch};
use crate::puzzle::{At, Member, Place, Puzzle};

/// A class is a crowd from this many boatfuls on. Any value is sound: it only decides whether
/// views are worth remembering.
const BOATFULS_IN_A_CROWD: u32 = 8;

#[derive(Clone)]
pub(crate) struct Model<'p> {
    pub puzzle: &'p Puzzle,
    pub classes: Vec<Class>,
    pub rules: Rules,
    pub fields: Vec<Field>,
    /// For each class, its fields.
    pub fields_of: Vec<Range<usize>>,
    pub boat: Bits,
    pub counters: Vec<Bits>,
    pub start: Vec<u64>,
    /// The bits that are 0 in every goal state.
    astray: Vec<u64>,
    /// No load has more members than this.
    pub capacity: u32,
    /// The weight limit, if it rules out any load that the seats allow.
    pub max_weight: Option<i64>,
}

impl<'p> Model<'p> {
    pub fn new(puzzle: &'p Puzzle, grain: Grain, watch: &Watch) -> Result<Self, Limit> {
        let partition = classes::partition(puzzle, grain, watch)?;
        let mut rules = compile::compile(puzzle, &partition, watch)?;
        let mut classes = partition.classes;
        if matches!(grain, Grain::Counting | Grain::Solving) {
            twins::merge(puzzle, grain, &mut classes, &mut rules, watch)?;
        }
        let layout = layout::Layout::new(puzzle, &classes, watch)?;
        let mut model = Self {
            puzzle,
            classes,
            rules,
            fields: layout.fields,
            fields_of: layout.fields_of,
            boat: layout.boat,
            counters: layout.counters,
            start: vec![0; layout.words],
            astray: vec![0; layout.words],
            capacity: capacity::most_aboard(puzzle),
            max_weight: capacity::weight_limit(puzzle),
        };
        model.mark_start();
        model.mark_goal();
        Ok(model)
    }

    /// The same, with each rule kept only where it holds in the boat.
    pub fn without_land_rules(&self) -> Self {
        let mut afloat = self.clone();
        afloat.rules.forbid.retain(|rule| rule.at.boat);
        for rule in &mut afloat.rules.forbid {
            rule.at = At {
                boat: true,
                ..At::default()
            };
        }
        afloat
    }

    fn mark_start(&mut self) {
        let puzzle = self.puzzle;
        self.boat.add(&mut self.start, puzzle.boat.start.into());
        for (bits, counter) in self.counters.iter().zip(&puzzle.counters) {
            bits.add(&mut self.start, counter.start);
        }
        for (at, class) in self.classes.iter().enumerate() {
            for run in &class.runs {
                let field = self.field(at, |role| puzzle.traits(run.first[role]).start);
                self.fields[field].bits.add(&mut self.start, run.len.into());
            }
        }
    }

    fn mark_goal(&mut self) {
        for field in 0..self.fields.len() {
            let astray = self.roles(field).any(|(member, place)| {
                let goal = self.puzzle.traits(member).goal;
                goal.is_some_and(|goal| goal != place)
            });
            if astray {
                self.fields[field].bits.fill(&mut self.astray);
            }
        }
    }

    /// The state in which everyone is at `place` with the boat, and each counter is 0.
    pub fn everyone_at(&self, place: Place) -> Vec<u64> {
        let mut state = vec![0; self.start.len()];
        self.boat.add(&mut state, place.into());
        for (at, class) in self.classes.iter().enumerate() {
            let field = &self.fields[self.field(at, |_| place)];
            field.bits.add(&mut state, class.size.into());
        }
        state
    }

    /// The field of `class` in which each role is at `place(role)`.
    pub fn field(&self, class: usize, place: impl Fn(usize) -> Place) -> usize {
        let roles = (0..self.classes[class].width).rev();
        self.fields_of[class].start
            + roles.fold(0, |pattern, role| {
                pattern * self.puzzle.places.len() + usize::from(place(role))
            })
    }

    /// One member for each role of each class. Everyone else is like one of them.
    pub fn samples(&self) -> impl Iterator<Item = Member> {
        self.classes
            .iter()
            .flat_map(|class| (0..class.width).map(|role| class.sample(role)))
    }

    /// A member for each role of a field, with its place.
    pub fn roles(&self, field: usize) -> impl Iterator<Item = (Member, Place)> {
        let field = &self.fields[field];
        let class = &self.classes[field.class];
        field
            .places()
            .iter()
            .enumerate()
            .map(|(role, &place)| (class.sample(role), place))
    }

    #[inline]
    pub fn boat_in(&self, state: &[u64]) -> Place {
        self.boat.get(state) as Place
    }

    #[inline]
    pub fn is_goal(&self, state: &[u64]) -> bool {
        state
            .iter()
            .zip(&self.astray)
            .all(|(word, astray)| word & astray == 0)
            && self
                .puzzle
                .boat
                .goal
                .is_none_or(|goal| goal == self.boat_in(state))
    }

    /// The cost of a crossing, if all cost the same.
    pub fn flat_cost(&self) -> Option<i64> {
        let bounds = self.puzzle.boat.cost.bounds;
        let one_time = self.rules.cost == Var::Slowest.into() && bounds.low == bounds.high;
        self.rules
            .cost
            .constant()
            .or(one_time.then_some(bounds.low as i64))
    }

    /// Whether every crossing can be undone by the same load. Land rules do not matter: the state
    /// before was safe.
    pub fn is_reversible(&self) -> bool {
        let one_way = |rule: &Ground| {
            rule.formula
                .uses(|var| matches!(var, Var::From(_) | Var::To(_)))
        };
        !self.puzzle.boat.returns
            && self.counters.is_empty()
            && !self.rules.forbid.iter().any(one_way)
    }

    /// Whether some class is much larger than a load, so that many states look the same from the boat.
    pub fn has_crowd(&self) -> bool {
        self.classes
            .iter()
            .any(|class| class.size / BOATFULS_IN_A_CROWD > self.capacity)
    }

    /// About how many states there are, as a power of two.
    pub fn log_states(&self) -> f64 {
        let ways = |(class, fields): (&Class, &Range<usize>)| {
            log_choose(
                f64::from(class.size) + fields.len() as f64 - 1.0,
                fields.len() as u32 - 1,
            )
        };
        self.classes.iter().zip(&self.fields_of).map(ways).sum()
    }
}

/// The binomial coefficient, as a power of two.
pub(crate) fn log_choose(n: f64, k: u32) -> f64 {
    (0..k)
        .map(|at| libm::log2((n - f64::from(at)) / f64::from(at + 1)))
        .sum()
}
