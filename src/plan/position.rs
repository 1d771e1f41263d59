//! The one definition of legal. Checking an answer, a textbook search, the game and the replay of
//! every plan that an engine finds all go through [`Position::cross`].

use std::collections::BTreeMap;

use super::census::Census;
use super::tally::Tally;
use super::witness::{Heading, Indexes, Witness};
use super::{Breach, Illegal, State};
use crate::base::limits::{Limit, Watch};
use crate::base::number::Number;
use crate::puzzle::{Member, Place, Puzzle};

/// A state with running totals for each company, so that a crossing costs time in proportion to
/// its load and not to the number of travellers.
#[derive(Clone)]
pub(crate) struct Position<'p> {
    puzzle: &'p Puzzle,
    pub state: State,
    /// The cost so far, in the units of `cost`.
    pub spent: i128,
    /// Whether a breach should say who is involved, which takes a look at everyone.
    pub thorough: bool,
    unsafe_start: Option<Breach>,
    tally: Tally<'p>,
    /// By rule, for those that can have one.
    censuses: BTreeMap<usize, Census>,
    /// Of the crossing being judged.
    heading: Heading,
    /// What the counters would have been after the last crossing that a rule on land refused.
    pub refused_counters: Vec<i64>,
}

impl<'p> Position<'p> {
    pub fn start(puzzle: &'p Puzzle, watch: &Watch) -> Result<Self, Limit> {
        Self::begin_at(puzzle, State::start(puzzle), watch)
    }

    /// A position at `state`, which may be unsafe.
    pub fn begin_at(puzzle: &'p Puzzle, state: State, watch: &Watch) -> Result<Self, Limit> {
        let mut position = Self::at(puzzle, state, watch)?;
        position.unsafe_start = position.land_breach(|_| true, watch)?;
        Ok(position)
    }

    /// A position at `state`, which legal crossings have reached.
    pub fn at(puzzle: &'p Puzzle, state: State, watch: &Watch) -> Result<Self, Limit> {
        let tally = Tally::new(puzzle, &state.places, watch)?;
        let mut censuses = BTreeMap::new();
        for (at, rule) in puzzle.rules.iter().enumerate() {
            if !rule.when.variables.is_empty() {
                watch.tick(state.places.len() * (puzzle.places.len() + 1) / 8)?;
                let census = Census::new(puzzle, &rule.when, &state.places);
                censuses.extend(census.map(|census| (at, census)));
            }
        }
        Ok(Self {
            puzzle,
            state,
            spent: 0,
            thorough: true,
            unsafe_start: None,
            tally,
            censuses,
            heading: Heading::default(),
            refused_counters: Vec::new(),
        })
    }

    /// The rule that the start breaks, if it breaks one.
    pub fn unsafe_start(&self) -> Option<&Breach> {
        self.unsafe_start.as_ref()
    }

    pub fn safe(&self) -> Result<(), Illegal> {
        match &self.unsafe_start {
            Some(breach) => Err(Illegal::UnsafeStart(breach.clone())),
            None => Ok(()),
        }
    }

    pub fn is_goal(&self) -> bool {
        self.state.is_goal(self.puzzle)
    }

    /// How many of a kind, or in all, are at `place`.
    pub fn heads(&self, kind: Option<usize>, place: Place) -> u32 {
        match kind {
            Some(kind) => self.tally.of_kind(kind, place) as u32,
            None => self.tally.everyone(place) as u32,
        }
    }

    /// Makes the crossing if it is legal, and changes nothing if it is not.
    pub fn cross(
        &mut self,
        to: Place,
        load: &[Member],
        watch: &Watch,
    ) -> Result<Result<(), Illegal>, Limit> {
        watch.tick(load.len() + self.puzzle.rules.len() + self.puzzle.groups.len())?;
        let from = self.state.boat;
        if let Err(illegal) = self.safe().and_then(|()| self.board(to, load)) {
            return Ok(Err(illegal));
        }
        let counters = self.state.counters.clone();
        let spent = self.spent;
        let verdict = self.row(load, watch);
        if !matches!(verdict, Ok(Ok(()))) {
            self.refused_counters = std::mem::take(&mut self.state.counters);
            self.take_back(from, load, counters, spent);
        }
        verdict
    }

    /// Undoes the last crossing, given what was before it.
    pub fn take_back(&mut self, from: Place, load: &[Member], counters: Vec<i64>, spent: i128) {
        self.shift_all(load, from);
        self.state.boat = from;
        self.state.counters = counters;
        self.spent = spent;
    }

    /// The boat counts as one more place.
    fn aboard(&self) -> Place {
        self.puzzle.places.len() as Place
    }

    #[inline]
    fn seen_from(&self, company: Place) -> Witness<'_> {
        Witness {
            puzzle: self.puzzle,
            state: &self.state,
            tally: &self.tally,
            heading: self.heading,
            company,
        }
    }

    /// Puts the load aboard, or changes nothing.
    fn board(&mut self, to: Place, load: &[Member]) -> Result<(), Illegal> {
        let from = self.state.boat;
        if !self.puzzle.site(from).neighbours.contains(&to) {
            return Err(Illegal::NoRoute { from, to });
        }
        self.heading = Heading { from, to };
        for (at, &member) in load.iter().enumerate() {
            let place = self.state.places[member as usize];
            if place != from {
                self.shift_all(&load[..at], from);
                return Err(if place == self.aboard() {
                    Illegal::Repeated(member)
                } else {
                    Illegal::Elsewhere { member, boat: from }
                });
            }
            self.shift(member, self.aboard());
        }
        Ok(())
    }

    /// Takes a load that is aboard across, and stops at the first thing that is wrong.
    fn row(&mut self, load: &[Member], watch: &Watch) -> Result<Result<(), Illegal>, Limit> {
        let puzzle = self.puzzle;
        if let Err(illegal) = self.fits_the_boat(load) {
            return Ok(Err(illegal));
        }
        if let Some(breach) = self.boat_breach(watch)? {
            return Ok(Err(Illegal::Rule(breach)));
        }
        if let Err(illegal) = self.pay_and_count() {
            return Ok(Err(illegal));
        }
        let Heading { from, to } = self.heading;
        self.shift_all(load, to);
        self.state.boat = puzzle.boat.after(to);
        // Where the boat has not been, only a counter or a look at another place can change a verdict.
        let is_touched = |place| place == from || place == to || !puzzle.counters.is_empty();
        if let Some(breach) = self.land_breach(is_touched, watch)? {
            return Ok(Err(Illegal::Rule(breach)));
        }
        if self.spent > puzzle.max_cost() {
            return Ok(Err(Illegal::OverBudget(puzzle.cost(self.spent))));
        }
        Ok(Ok(()))
    }

    fn fits_the_boat(&self, load: &[Member]) -> Result<(), Illegal> {
        let puzzle = self.puzzle;
        let weight = self.tally.weight(self.aboard());
        if load.is_empty() {
            if puzzle.boat.empty {
                Ok(())
            } else {
                Err(Illegal::Empty)
            }
        } else if puzzle
            .boat
            .seats
            .is_some_and(|seats| load.len() as u64 > seats)
        {
            Err(Illegal::TooMany(load.len()))
        } else if puzzle.max_weight().is_some_and(|limit| weight > limit) {
            Err(Illegal::TooHeavy(Number::new(
                weight.into(),
                puzzle.weight_scale,
            )))
        } else if !load.iter().any(|&member| puzzle.rows(member)) {
            Err(Illegal::NoRower)
        } else {
            Ok(())
        }
    }

    /// Adds the cost, and moves all counters at once, from their old values.
    fn pay_and_count(&mut self) -> Result<(), Illegal> {
        let counters = &self.puzzle.counters;
        let load = self.seen_from(self.aboard());
        let cost = load.eval(&self.puzzle.boat.cost.expr).max(0);
        let next = counters.iter().map(|counter| {
            load.eval(&counter.next.expr)
                .div_euclid(counter.next.unit())
        });
        self.state.counters = next.collect();
        self.spent += i128::from(cost);
        for (counter, &value) in self.state.counters.iter().enumerate() {
            if !(0..=counters[counter].max).contains(&value) {
                return Err(Illegal::Counter { counter, value });
            }
        }
        Ok(())
    }

    fn boat_breach(&self, watch: &Watch) -> Result<Option<Breach>, Limit> {
        for (at, rule) in self.puzzle.rules.iter().enumerate() {
            if rule.at.boat
                && let Some(breach) = self.breach(at, self.aboard(), watch)?
            {
                return Ok(Some(breach));
            }
        }
        Ok(None)
    }

    fn land_breach(
        &self,
        is_touched: impl Fn(Place) -> bool,
        watch: &Watch,
    ) -> Result<Option<Breach>, Limit> {
        for (at, rule) in self.puzzle.rules.iter().enumerate() {
            for place in self.puzzle.all_places() {
                if (rule.sees_afar || is_touched(place))
                    && rule.at.covers(place, self.state.boat)
                    && let Some(breach) = self.breach(at, place, watch)?
                {
                    return Ok(Some(breach));
                }
            }
        }
        Ok(None)
    }

    fn breach(&self, rule: usize, company: Place, watch: &Watch) -> Result<Option<Breach>, Limit> {
        let Some(indexes) = self.breaking_indexes(rule, company, watch)? else {
            return Ok(None);
        };
        let mut breach = Breach {
            rule,
            place: (company != self.aboard()).then_some(company),
            facts: Vec::new(),
            company: Vec::new(),
        };
        if self.thorough {
            let when = &self.puzzle.rules[rule].when;
            breach.facts = self.seen_from(company).facts(&when.expr, &indexes);
            breach.company = self.state.at(company).collect();
        }
        Ok(Some(breach))
    }

    /// Values of the rule's variables that make it true, if there are any.
    fn breaking_indexes(
        &self,
        rule: usize,
        company: Place,
        watch: &Watch,
    ) -> Result<Option<Indexes>, Limit> {
        let when = &self.puzzle.rules[rule].when;
        let witness = self.seen_from(company);
        let Some(census) = self.censuses.get(&rule) else {
            return witness.breaking_indexes(when, watch);
        };
        let Some(picks) = witness.breaking_picks(when, census, watch)? else {
            return Ok(None);
        };
        Ok(Some(if self.thorough {
            picks.map(|pick| census.index(pick, company, &self.state.places))
        } else {
            Indexes::default()
        }))
    }

    /// Changes how many members like `member` are at `place`, without saying which they are.
    pub fn recount(&mut self, member: Member, place: Place, change: i64) {
        self.tally
            .add(self.puzzle.kind_of(member), member, place, change);
    }

    fn shift_all(&mut self, load: &[Member], to: Place) {
        for &member in load {
            self.shift(member, to);
        }
    }

    /// Moves a member, with no question of whether that is legal.
    pub fn shift(&mut self, member: Member, to: Place) {
        let kind = self.puzzle.kind_of(member);
        let from = self.state.places[member as usize];
        if from == to {
            return;
        }
        for census in self.censuses.values_mut() {
            census.shift(kind, member, [from, to], &self.state.places);
        }
        self.tally.add(kind, member, from, -1);
        self.tally.add(kind, member, to, 1);
        self.state.places[member as usize] = to;
    }
}
