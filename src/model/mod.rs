//! A puzzle compiled for search. Interchangeable tuples are counted, not told apart: a state says
//! how many tuples of each class stand in each pattern of places.

mod classes;
mod compile;
mod formula;
mod gauges;
mod lift;
mod loads;
mod moves;
mod naming;
mod span;
mod store;
mod twins;

use std::ops::Range;

pub(crate) use classes::{Class, MAX_WIDTH};
pub(crate) use formula::{Formula, Var};
pub(crate) use loads::{Flow, Guide, Loads, Move, Outlook, Take, Wanted};
pub(crate) use moves::{LoadId, Moves, Offer, check_size};
pub(crate) use naming::{Namer, choose};
pub(crate) use span::Span;
pub(crate) use store::Store;
pub(crate) use twins::mix;

use crate::base::limits::{Limit, Watch};
use crate::puzzle::{At, Member, Place, Puzzle};

/// Which members a model may count together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grain {
    /// No one: each member has a class, and a cell, of its own.
    Members,
    /// Those that are alike.
    Alike,
    /// Twins that also start the same, so that one reachable state of an orbit makes all of it reachable.
    Counting,
    /// All twins, wherever they start.
    Solving,
}

/// A rule without index variables.
#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub formula: Formula,
    pub at: At,
    /// The rules of the file that it comes from.
    pub rules: Vec<usize>,
}

impl Ground {
    /// Adds it, split at a top-level `or`, unless it can never be true.
    fn add_to(self, list: &mut Vec<Self>, watch: &Watch) -> Result<(), Limit> {
        let parts = match self.formula.truth() {
            Formula::Any(parts) => parts,
            never if never.constant() == Some(0) => return Ok(()),
            whole => vec![whole],
        };
        for formula in parts {
            watch.keep(formula.bytes())?;
            list.push(Self {
                formula,
                at: self.at,
                rules: self.rules.clone(),
            });
        }
        Ok(())
    }

    fn distinct(mut list: Vec<Self>) -> Vec<Self> {
        list.sort_by(|a, b| (a.at, &a.formula).cmp(&(b.at, &b.formula)));
        list.dedup_by(|next, kept| {
            let same = (next.at, &next.formula) == (kept.at, &kept.formula);
            if same {
                kept.rules.append(&mut next.rules);
            }
            same
        });
        for ground in &mut list {
            ground.rules.sort_unstable();
            ground.rules.dedup();
        }
        list
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub forbid: Vec<Ground>,
    pub cost: Formula,
    pub next: Vec<Formula>,
}

impl Rules {
    fn over_load(&self) -> impl Iterator<Item = &Formula> {
        [&self.cost].into_iter().chain(&self.next)
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.forbid
            .iter()
            .map(|rule| &rule.formula)
            .chain(self.over_load())
    }
}

/// Where a number is kept in a packed state. None straddles two words, so states can be added.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bits {
    word: u32,
    shift: u32,
    mask: u64,
}

impl Bits {
    #[inline]
    pub fn get(self, state: &[u64]) -> i64 {
        (state[self.word as usize] >> self.shift & self.mask) as i64
    }

    #[inline]
    pub fn add(self, state: &mut [u64], change: i64) {
        let word = &mut state[self.word as usize];
        *word = word.wrapping_add((change as u64) << self.shift);
    }

    /// How many words a state takes if these bits are its last.
    pub fn words(self) -> usize {
        self.word as usize + 1
    }

    /// The next free bits after these, for a number up to `most`.
    pub fn next(&mut self, most: u64) -> Self {
        let (width, shift) = (most.max(1).ilog2() + 1, self.shift + self.mask.count_ones());
        let (word, shift) = if shift + width > 64 {
            (self.word + 1, 0)
        } else {
            (self.word, shift)
        };
        *self = Self {
            word,
            shift,
            mask: u64::MAX >> (64 - width),
        };
        *self
    }
}

/// The count of one class's tuples that stand in one pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub class: usize,
    /// The place of each role.
    pub places: [Place; MAX_WIDTH],
    pub width: u8,
    pub bits: Bits,
}

impl Field {
    pub fn places(&self) -> &[Place] {
        &self.places[..self.width.into()]
    }

    /// The roles that stand at `place`, one bit each.
    pub fn roles_at(&self, place: Place) -> u32 {
        self.places()
            .iter()
            .rev()
            .fold(0, |roles, &at| roles << 1 | u32::from(at == place))
    }
}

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
        let (places, mut free) = (puzzle.places.len(), Bits::default());
        let boat = free.next(places as u64 - 1);
        let counters = puzzle
            .counters
            .iter()
            .map(|counter| free.next(counter.max as u64))
            .collect();
        let (mut fields, mut fields_of) = (Vec::new(), Vec::new());
        for (at, class) in classes.iter().enumerate() {
            let patterns = places.pow(class.width as u32);
            watch.keep(patterns * 3 * size_of::<Field>())?;
            fields_of.push(fields.len()..fields.len() + patterns);
            fields.extend((0..patterns).map(|pattern| Field {
                class: at,
                places: std::array::from_fn(|role| {
                    (pattern / places.pow(role as u32) % places) as Place
                }),
                width: class.width as u8,
                bits: free.next(class.size.into()),
            }));
        }
        let (start, astray) = (vec![0; free.words()], vec![0; free.words()]);
        let (capacity, max_weight) = (capacity(puzzle), weight_limit(puzzle));
        let mut model = Self {
            puzzle,
            classes,
            rules,
            fields,
            fields_of,
            boat,
            counters,
            start,
            astray,
            capacity,
            max_weight,
        };
        model.mark_start_and_goal();
        Ok(model)
    }

    fn mark_start_and_goal(&mut self) {
        let puzzle = self.puzzle;
        self.boat.add(&mut self.start, puzzle.boat.start.into());
        self.counters
            .iter()
            .zip(&puzzle.counters)
            .for_each(|(bits, counter)| bits.add(&mut self.start, counter.start));
        for (at, class) in self.classes.iter().enumerate() {
            for run in &class.runs {
                let field = self.field(at, |role| puzzle.traits(run.first[role]).start);
                self.fields[field].bits.add(&mut self.start, run.len.into());
            }
        }
        for field in &self.fields {
            let goal = |role| puzzle.traits(self.classes[field.class].sample(role)).goal;
            if field
                .places()
                .iter()
                .enumerate()
                .any(|(role, &place)| goal(role).is_some_and(|goal| goal != place))
            {
                field.bits.add(&mut self.astray, field.bits.mask as i64);
            }
        }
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

    /// A load picks tuples take by take: how many there are to pick from, how many it picks, and whether they are alike.
    pub fn picks<'a>(
        &'a self,
        state: &'a [u64],
        takes: &'a [Take],
    ) -> impl Iterator<Item = (u64, u64, bool)> {
        takes.iter().enumerate().map(move |(at, take)| {
            let field = &self.fields[take.field as usize];
            let earlier = takes[..at]
                .iter()
                .filter(|_| field.width > 1)
                .filter(|other| other.field == take.field);
            let left = field.bits.get(state) as u64
                - earlier.map(|other| u64::from(other.count)).sum::<u64>();
            (left, take.count.into(), self.classes[field.class].alike)
        })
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
        self.counters.is_empty() && !self.rules.forbid.iter().any(one_way)
    }

    /// Whether some class is much larger than a load, so that many states look the same from the boat.
    pub fn has_crowd(&self) -> bool {
        self.classes
            .iter()
            .any(|class| class.size / 8 > self.capacity)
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

/// Each weight with how many have it, lightest first.
fn weights(puzzle: &Puzzle) -> Vec<(i64, u64)> {
    let each = puzzle.kinds.iter().flat_map(|kind| {
        let share = if kind.weight.is_same() {
            kind.count()
        } else {
            1
        };
        kind.weight
            .values()
            .iter()
            .map(move |&weight| (weight, u64::from(share)))
    });
    let mut weights: Vec<_> = each.collect();
    weights.sort_unstable();
    weights
}

fn capacity(puzzle: &Puzzle) -> u32 {
    let by_weight = puzzle.max_weight().map(|mut room| {
        let fitting = |(weight, count): (i64, u64)| {
            let fit = if weight == 0 {
                count
            } else {
                count.min((room / weight) as u64)
            };
            room -= weight * fit as i64;
            fit
        };
        weights(puzzle).into_iter().map(fitting).sum()
    });
    puzzle
        .boat
        .seats
        .into_iter()
        .chain(by_weight)
        .fold(puzzle.travellers().into(), u64::min) as u32
}

pub(crate) fn weight_limit(puzzle: &Puzzle) -> Option<i64> {
    puzzle.max_weight().filter(|&limit| {
        let mut seats = puzzle.boat.seats.unwrap_or(u64::MAX);
        let seated = |(weight, count): (i64, u64)| {
            let fit = count.min(seats);
            seats -= fit;
            weight * fit as i64
        };
        weights(puzzle).into_iter().rev().map(seated).sum::<i64>() > limit
    })
}
