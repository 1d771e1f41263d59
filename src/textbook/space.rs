//! The states of a puzzle one by one, and each state's loads in textbook order.
//!
//! A *unit* is one digit of a load's number: a member or, by kind, some members who are alike. A
//! state says how many of each unit are at each place, so its size does not grow with a crowd.

use std::ops::Range;

use crate::base::error::Mistake;
use crate::base::limits::{Limit, Watch};
use crate::base::problems;
use crate::model::{Bits, Grain, Model, Store};
use crate::plan::{Illegal, Position};
use crate::puzzle::{Member, Place, Puzzle};

/// How many of one unit are aboard.
#[derive(Clone, Copy, PartialEq)]
struct Digit {
    unit: usize,
    count: usize,
}

/// A load as its digits that are not 0, in ascending order of their units.
type Digits = Vec<Digit>;

/// So many out of a range of members.
pub(crate) struct Quota {
    pub members: Range<Member>,
    pub count: u32,
}

/// A load as a person names it.
pub(crate) type NamedLoad = Vec<Quota>;

/// Where a legal crossing leads.
pub(crate) struct Reached {
    pub state: usize,
    /// The total cost by then.
    pub spent: i128,
}

/// A load that fits the boat, sent one way.
pub(crate) struct Attempt {
    pub to: Place,
    pub aboard: Vec<Member>,
    pub outcome: Result<Reached, Illegal>,
}

/// The states met so far, and the means to meet more.
pub(crate) struct Space<'p> {
    pub puzzle: &'p Puzzle,
    pub by_kind: bool,
    /// States are named `1001` in place of `9`.
    pub in_bits: bool,
    /// In the order of their first members.
    pub units: Vec<Vec<Member>>,
    /// Loads to try before the others.
    pub first: Vec<NamedLoad>,
    /// State 0 is the start.
    pub store: Store,
    /// Where a state keeps each unit's count at each place, the boat, and the counters.
    counts: Vec<Bits>,
    boat: Bits,
    counters: Vec<Bits>,
    /// It judges every load, and stands at the state `seated`.
    position: Position<'p>,
    seated: usize,
    /// Scratch room for the state being built.
    packed: Vec<u64>,
}

/// How far a state's loads have been gone through.
pub(crate) struct LoadCursor<'p> {
    state: usize,
    spent: i128,
    /// The load that counting up has come to; `None` after the last load.
    digits: Option<Digits>,
    /// The loads of `first` that are at hand, and how many have been tried.
    first: Vec<Digits>,
    tried_first: usize,
    /// The destinations still to try for the present load.
    routes: &'p [Place],
}

/// The members of each unit, in the order of their first members.
fn units(puzzle: &Puzzle, by_kind: bool, watch: &Watch) -> Result<Vec<Vec<Member>>, Limit> {
    let bytes_each = if by_kind {
        8
    } else {
        64 + 16 * puzzle.places.len()
    };
    watch.keep(puzzle.travellers() as usize * bytes_each)?;
    if !by_kind {
        return Ok((0..puzzle.travellers())
            .map(|member| vec![member])
            .collect());
    }
    let mut units: Vec<Vec<Member>> = Vec::new();
    for class in &Model::new(puzzle, Grain::Alike, watch)?.classes {
        let members = class
            .runs
            .iter()
            .flat_map(|run| run.first[0]..run.first[0] + run.len);
        units.push(members.collect());
    }
    units.sort_unstable();
    Ok(units)
}

impl<'p> Space<'p> {
    /// The start must be safe.
    pub fn new(puzzle: &'p Puzzle, by_kind: bool, watch: &Watch) -> Result<Self, Limit> {
        let units = units(puzzle, by_kind, watch)?;
        let places = puzzle.places.len();

        let mut free = Bits::default();
        let boat = free.next(places as u64 - 1);
        let counters: Vec<Bits> = puzzle
            .counters
            .iter()
            .map(|counter| free.next(counter.max as u64))
            .collect();
        let sizes = units
            .iter()
            .flat_map(|unit| std::iter::repeat_n(unit.len() as u64, places));
        let counts: Vec<Bits> = sizes.map(|size| free.next(size)).collect();

        let mut packed = vec![0; free.words()];
        boat.add(&mut packed, puzzle.boat.start.into());
        for (bits, counter) in counters.iter().zip(&puzzle.counters) {
            bits.add(&mut packed, counter.start);
        }
        for (unit, counts) in units.iter().zip(counts.chunks(places)) {
            counts[usize::from(puzzle.traits(unit[0]).start)].add(&mut packed, unit.len() as i64);
        }
        let mut store = Store::new(packed.len());
        store.add(&packed);

        let mut position = Position::start(puzzle, watch)?;
        position.thorough = false;
        Ok(Self {
            puzzle,
            by_kind,
            in_bits: false,
            units,
            first: Vec::new(),
            store,
            counts,
            boat,
            counters,
            position,
            seated: 0,
            packed,
        })
    }

    /// Names states by their bits from now on.
    pub fn name_in_bits(&mut self) -> Result<(), Mistake> {
        if self.puzzle.places.len() != 2 || self.by_kind {
            return Err(problems::no_bits());
        }
        self.in_bits = true;
        Ok(())
    }

    fn bits(&self, unit: usize, place: Place) -> Bits {
        self.counts[unit * self.puzzle.places.len() + usize::from(place)]
    }

    /// How many of `unit` are at `place`.
    pub fn count(&self, state: usize, unit: usize, place: Place) -> usize {
        self.bits(unit, place).get(self.store.get(state)) as usize
    }

    pub fn boat(&self, state: usize) -> Place {
        self.boat.get(self.store.get(state)) as Place
    }

    pub fn counters(&self, state: usize) -> impl Iterator<Item = i64> {
        self.counters
            .iter()
            .map(move |bits| bits.get(self.store.get(state)))
    }

    /// For each unit with members who are not yet at their goal: one of its members, and how many.
    pub fn away(&self, state: usize) -> impl Iterator<Item = (Member, usize)> {
        self.units.iter().enumerate().filter_map(move |(at, unit)| {
            let away = unit.len() - self.count(state, at, self.puzzle.traits(unit[0]).goal?);
            (away > 0).then_some((unit[0], away))
        })
    }

    pub fn is_goal(&self, state: usize) -> bool {
        self.puzzle
            .boat
            .goal
            .is_none_or(|goal| goal == self.boat(state))
            && self.away(state).next().is_none()
    }

    /// A cursor before the first load of `state`, reached at the cost `spent`.
    pub fn open(&self, state: usize, spent: i128) -> LoadCursor<'p> {
        let mut first = Vec::new();
        for load in self
            .first
            .iter()
            .filter_map(|named| self.at_hand(state, named))
        {
            if !first.contains(&load) {
                first.push(load);
            }
        }
        if self.puzzle.boat.empty {
            first.push(Digits::new());
        }
        LoadCursor {
            state,
            spent,
            digits: Some(Vec::new()),
            first,
            tried_first: 0,
            routes: &[],
        }
    }

    /// The lowest-numbered members at hand that make up `named`, if there are enough.
    fn at_hand(&self, state: usize, named: &NamedLoad) -> Option<Digits> {
        let mut taken = vec![0; self.units.len()];
        for Quota { members, count } in named {
            let mut wanted = *count as usize;
            for (at, unit) in self.units.iter().enumerate() {
                let below = unit.partition_point(|&member| member < members.start);
                if unit.get(below).is_some_and(|one| members.contains(one)) {
                    let more = wanted.min(self.count(state, at, self.boat(state)) - taken[at]);
                    taken[at] += more;
                    wanted -= more;
                }
            }
            if wanted > 0 {
                return None;
            }
        }
        let digits = taken
            .into_iter()
            .enumerate()
            .map(|(unit, count)| Digit { unit, count });
        Some(digits.filter(|digit| digit.count > 0).collect())
    }

    /// Brings `position` to `state`, moving only those who stand elsewhere.
    fn seat(&mut self, state: usize, watch: &Watch) -> Result<(), Limit> {
        watch.tick(self.counts.len() / 4)?;
        for unit in 0..self.units.len() {
            for place in self.puzzle.all_places() {
                let change = self.count(state, unit, place) as i64
                    - self.count(self.seated, unit, place) as i64;
                match self.units[unit][..] {
                    [member] if change > 0 => self.position.shift(member, place),
                    [member, _, ..] if change != 0 => self.position.recount(member, place, change),
                    _ => {}
                }
            }
        }
        self.position.state.boat = self.boat(state);
        self.position.state.counters = self.counters(state).collect();
        self.seated = state;
        Ok(())
    }

    /// The next load that fits the boat, and what becomes of it.
    pub fn next(
        &mut self,
        cursor: &mut LoadCursor<'p>,
        watch: &Watch,
    ) -> Result<Option<Attempt>, Limit> {
        if self.seated != cursor.state {
            self.seat(cursor.state, watch)?;
        }
        let from = self.position.state.boat;
        loop {
            if cursor.routes.is_empty() {
                if !self.advance(cursor, watch)? {
                    return Ok(None);
                }
                let rows = |digit: &Digit| self.puzzle.rows(self.units[digit.unit][0]);
                if cursor.load().is_empty() || cursor.load().iter().any(rows) {
                    cursor.routes = &self.puzzle.site(from).neighbours;
                }
            }
            let Some(&to) = cursor.routes.split_off_first() else {
                continue;
            };
            let load = cursor.load();
            let aboard: Vec<Member> = load
                .iter()
                .flat_map(|&Digit { unit, count }| &self.units[unit][..count])
                .copied()
                .collect();
            // Of those who are alike only the counts matter, so the first few stand for whoever is at hand.
            for &member in &aboard {
                self.position.state.places[member as usize] = from;
            }
            let counters = self.position.state.counters.clone();
            self.position.spent = cursor.spent;
            let outcome = match self.position.cross(to, &aboard, watch)? {
                Err(Illegal::TooMany(_) | Illegal::TooHeavy(_)) => continue,
                Err(illegal) => Err(illegal),
                Ok(()) => {
                    watch.tick(self.packed.len())?;
                    let reached = Reached {
                        state: self.state_after(load, to, self.position.state.counters.clone()),
                        spent: self.position.spent,
                    };
                    self.position
                        .take_back(from, &aboard, counters, cursor.spent);
                    Ok(reached)
                }
            };
            return Ok(Some(Attempt {
                to,
                aboard,
                outcome,
            }));
        }
    }

    /// The number of the state in which the attempt just made broke a rule on land.
    pub fn unsafe_state(&mut self, cursor: &LoadCursor, attempt: &Attempt) -> usize {
        let counters = std::mem::take(&mut self.position.refused_counters);
        self.state_after(cursor.load(), attempt.to, counters)
    }

    /// The number of the state that `load` leads to from where `position` is seated, which is stored if it is new.
    fn state_after(&mut self, load: &Digits, to: Place, counters: Vec<i64>) -> usize {
        let from = self.boat(self.seated);
        self.packed.copy_from_slice(self.store.get(self.seated));
        for &Digit { unit, count } in load {
            self.bits(unit, from).add(&mut self.packed, -(count as i64));
            self.bits(unit, to).add(&mut self.packed, count as i64);
        }
        self.boat.add(
            &mut self.packed,
            i64::from(self.puzzle.boat.after(to)) - i64::from(from),
        );
        for (bits, value) in self.counters.iter().zip(counters) {
            let change = value - bits.get(&self.packed);
            bits.add(&mut self.packed, change);
        }
        let (state, _) = self.store.add(&self.packed);
        state
    }

    /// Moves the cursor on to the next load, and returns whether there is one.
    fn advance(&self, cursor: &mut LoadCursor, watch: &Watch) -> Result<bool, Limit> {
        cursor.tried_first += 1;
        if cursor.tried_first <= cursor.first.len() {
            return Ok(true);
        }
        while let Some(digits) = &mut cursor.digits {
            if !self.count_up(cursor.state, digits, watch)? {
                cursor.digits = None;
            } else if !cursor.first.contains(digits) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Counts up like an odometer whose lowest digit is the last unit, carrying wherever the boat would be over full.
    fn count_up(&self, state: usize, digits: &mut Digits, watch: &Watch) -> Result<bool, Limit> {
        let puzzle = self.puzzle;
        let boat = self.boat(state);
        // The units from `end` on have been carried over, and are 0.
        let mut end = self.units.len();
        let weight = |unit: usize| puzzle.traits(self.units[unit][0]).weight;
        while let Some(unit) = end.checked_sub(1) {
            watch.tick(1 + digits.len() / 8)?;
            let seats_taken = || digits.iter().map(|digit| digit.count as u64).sum::<u64>();
            if puzzle
                .boat
                .seats
                .is_some_and(|seats| seats_taken() >= seats)
            {
                end = digits.pop().map_or(0, |lowest| lowest.unit);
                continue;
            }
            let count = digits
                .last()
                .filter(|digit| digit.unit == unit)
                .map_or(0, |digit| digit.count);
            let laden = || {
                digits
                    .iter()
                    .map(|digit| weight(digit.unit) * digit.count as i64)
                    .sum::<i64>()
            };
            let fits = count < self.count(state, unit, boat)
                && puzzle
                    .max_weight()
                    .is_none_or(|limit| laden() + weight(unit) <= limit);
            if count > 0 {
                digits.pop();
            }
            if fits {
                digits.push(Digit {
                    unit,
                    count: count + 1,
                });
                return Ok(true);
            }
            end = unit;
        }
        Ok(false)
    }
}

impl LoadCursor<'_> {
    fn load(&self) -> &Digits {
        static NONE: Digits = Vec::new();
        self.first
            .get(self.tried_first - 1)
            .or(self.digits.as_ref())
            .unwrap_or(&NONE)
    }
}
