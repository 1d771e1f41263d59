//! Lower bounds on what is left of a plan. Every "best" from `best-first` rests on their never
//! being too high.
//!
//! **Needs** nothing of the puzzle. **Promises** that no plan from a state has fewer crossings, or a
//! lower cost, than [`Bound::of`] says; and that where it says `None`, there is no plan at all.
//!
//! The proof ignores every rule and counter. Those only take plans away, so a bound on the plans of
//! the puzzle without them holds for the puzzle too. It relies on two things that are checked when a
//! file is read: every route runs both ways, and no cost is below 0.
//!
//! # Cuts
//!
//! Sort the places by their distance from the last one. A *cut* has those within some distance
//! *inside* it, and the others outside. A route joins places whose distances differ by at most one,
//! so a crossing passes at most one cut. The crossings over different cuts are therefore different
//! crossings, and a bound for each cut can be added up.
//!
//! # One cut
//!
//! The boat passes a cut in alternate directions. Fix one direction and call it *forward*. A [`Need`]
//! is an amount, such as heads or weight, of which a forward pass takes at most `most` and a backward
//! pass brings back at least `least`. Say that the amount beyond the cut must still grow by `a > 0`.
//!
//! After `k` forward passes, with the `k - 1` backward ones between them, it has grown by at most
//! `k × most - (k - 1) × least`, and one more backward pass cannot raise it. So if the boat is on the
//! near side, the least `k` that reaches `a` takes `2k - 1` passes. If it is beyond, it must first
//! come back, and `k` pairs of passes give at most `k × (most - least)`. If a round trip is
//! needed and `most <= least`, no number of them is enough, and there is no plan.
//!
//! Each need bounds the same passes, so the cut's bound is the largest of them. If the boat has a
//! goal, that settles whether it passes the cut an odd or an even number of times.
//!
//! | amount | `most` | `least` |
//! | --- | --- | --- |
//! | heads | a boatful | 1, as a load is never empty |
//! | heads of those whose goal is beyond | a boatful | 0, as others may row back |
//! | those of them who cannot row | a boatful but for the rower | 0 |
//! | weight | the limit | the lightest rower's |
//!
//! With `least = 0` the amount counts only those whose goal is beyond, and `a` is those of them who
//! are not there yet. With `least > 0` it counts everyone, since anyone may be the one who comes
//! back. At the goal it is at least all who belong beyond, so `a` is those who must still go, less
//! those who are there now and need not stay. Say that three goats must still go, and that a ferryman
//! who may end anywhere is beyond. Heads beyond must grow from 1 to at least 3, so `a = 2`.
//!
//! A boat that may cross empty can come back with nothing, so every `least` is 0. So it is for one
//! that returns by itself; and as that return is no crossing, only the `k` forward passes count.
//!
//! Three missionaries, three cannibals and two seats: `a = 6`, `most = 2`, `least = 1`. So `k = 5`,
//! and at least 9 crossings are needed. The rule makes it 11.
//!
//! # Cost
//!
//! Each of those crossings costs at least the least that any can. Where a crossing takes its slowest
//! walker's time there is more to add. Rank those who are not at their goal, slowest first; each is
//! aboard at least once. The slowest `j × boatful + 1` of them do not fit in `j` crossings, so the
//! `j + 1`-th dearest crossing costs at least the time of the last of them. That is added for
//! `j = 0, 1, …`, less the least cost, which is counted already or, if the plan has more crossings
//! than the bound, is paid besides.

use std::cmp::Reverse;
use std::ops::Range;

use crate::base::score::RawScore;
use crate::model::{Model, Var};
use crate::puzzle::{Boat, Member, Place};

/// An amount that still has to pass a cut in one direction.
#[derive(Clone, Copy)]
struct Need {
    /// Towards the last place.
    inward: bool,
    /// The most that a pass in that direction takes.
    most: i64,
    /// The least that a pass the other way brings back.
    least: i64,
    /// The way back is no crossing.
    free_return: bool,
}

impl Need {
    /// The fewest passes that move `amount`, or `None` if no number does.
    #[inline]
    fn passes(self, amount: i64, boat_inside: bool) -> Option<u64> {
        if amount <= 0 {
            return Some(0);
        }
        if self.free_return {
            return (self.most > 0).then(|| (amount as u64).div_ceil(self.most as u64));
        }
        let boat_is_ready = boat_inside != self.inward;
        let after_first_pass = if boat_is_ready {
            amount - self.most
        } else {
            amount
        };
        let gain_of_round_trip = self.most - self.least;
        let round_trips = match () {
            () if after_first_pass <= 0 => 0,
            () if gain_of_round_trip <= 0 => return None,
            () => (after_first_pass as u64).div_ceil(gain_of_round_trip as u64),
        };
        Some(2 * round_trips + u64::from(boat_is_ready))
    }
}

struct Cut {
    inside: Places,
    /// Its needs, among all of them. The first counts heads.
    needs: Range<usize>,
}

/// A set of places, one bit each.
#[derive(Clone, Copy, PartialEq)]
struct Places(u64);

impl Places {
    #[inline]
    fn has(self, place: Place) -> bool {
        self.0 >> place & 1 == 1
    }
}

/// The members in one role of a field, who are not at their goal.
struct Walkers {
    time: i64,
    field: usize,
}

/// What [`Bound::of`] finds.
pub(super) struct Estimate {
    pub to_go: RawScore,
    /// How many heads are still on the wrong side of a cut; only for breaking ties.
    pub heads_left: i64,
}

pub(super) struct Bound<'m> {
    model: &'m Model<'m>,
    cuts: Vec<Cut>,
    needs: Vec<Need>,
    /// For each field, what one of its tuples adds to each need's amount. So the amounts are linear in the state.
    pub shares: Vec<Vec<i64>>,
    least_cost: i128,
    /// Slowest first; empty unless a crossing costs `slowest`.
    walkers: Vec<Walkers>,
    /// Room to work in.
    amounts: Vec<i64>,
}

impl<'m> Bound<'m> {
    pub fn new(model: &'m Model<'m>) -> Self {
        let puzzle = model.puzzle;
        let mut bound = Self {
            model,
            cuts: Vec::new(),
            needs: Vec::new(),
            shares: vec![Vec::new(); model.fields.len()],
            least_cost: model
                .flat_cost()
                .map_or(puzzle.boat.cost.bounds.low.max(0), i128::from),
            walkers: walkers(model),
            amounts: Vec::new(),
        };
        let mut inside = Places(1 << (puzzle.places.len() - 1));
        loop {
            let within = puzzle.all_places().filter(|&place| inside.has(place));
            let next_to_those = within.flat_map(|place| &puzzle.site(place).neighbours);
            let wider = Places(next_to_those.fold(inside.0, |set, place| set | 1 << place));
            if wider == inside {
                return bound;
            }
            bound.add_cut(inside);
            inside = wider;
        }
    }

    fn add_cut(&mut self, inside: Places) {
        let first = self.needs.len();
        self.add_needs(inside, true);
        self.add_needs(inside, false);
        self.cuts.push(Cut {
            inside,
            needs: first..self.needs.len(),
        });
    }

    /// Adds the rows of the table in this file's header, for one direction.
    fn add_needs(&mut self, inside: Places, inward: bool) {
        let model = self.model;
        let puzzle = model.puzzle;
        let is_beyond = |place: Place| inside.has(place) == inward;
        let belongs_beyond = |member| puzzle.traits(member).goal.is_some_and(is_beyond);
        if !model.samples().any(belongs_beyond) {
            return;
        }
        let mut add = |amount: &dyn Fn(Member) -> i64, most, least| {
            let least = if puzzle.boat.is_rowed_back() {
                least
            } else {
                0
            };
            let share = |(member, place)| match (belongs_beyond(member), is_beyond(place)) {
                (true, false) => amount(member),
                (false, true) if least > 0 => -amount(member),
                _ => 0,
            };
            for (field, shares) in self.shares.iter_mut().enumerate() {
                shares.push(model.roles(field).map(share).sum());
            }
            self.needs.push(Need {
                inward,
                most,
                least,
                free_return: puzzle.boat.returns,
            });
        };
        let boatful = i64::from(model.capacity);
        add(&|_| 1, boatful, 1);
        if !model.samples().all(belongs_beyond) {
            add(&|_| 1, boatful, 0);
        }
        if model.samples().any(|member| !puzzle.rows(member)) {
            add(&|member| (!puzzle.rows(member)).into(), boatful - 1, 0);
        }
        if let Some(limit) = model.max_weight {
            let weight = |member| puzzle.traits(member).weight;
            let lightest_rower = model
                .samples()
                .filter(|&member| puzzle.rows(member))
                .map(weight)
                .min();
            add(&weight, limit, lightest_rower.unwrap_or(0));
        }
    }

    /// The bound from the cuts alone. It never falls as an amount grows, so `amounts` may be lower
    /// bounds themselves, as they are for a whole box of loads.
    #[inline]
    pub fn of_amounts(&self, amounts: &[i64], boat: Place) -> Option<RawScore> {
        let mut crossings = 0;
        for cut in &self.cuts {
            let boat_inside = cut.inside.has(boat);
            let mut passes = 0;
            for (need, &amount) in self.needs[cut.needs.clone()]
                .iter()
                .zip(&amounts[cut.needs.clone()])
            {
                passes = passes.max(need.passes(amount, boat_inside)?);
            }
            let Boat { goal, returns, .. } = self.model.puzzle.boat;
            if let Some(goal) = goal
                && !returns
            {
                let must_be_odd = boat_inside != cut.inside.has(goal);
                passes += u64::from(must_be_odd != (passes % 2 == 1));
            }
            crossings += passes;
        }
        Some(RawScore {
            cost: self.least_cost * i128::from(crossings),
            crossings,
        })
    }

    /// `None` if the goal cannot be reached from `state`.
    pub fn of(&mut self, state: &[u64]) -> Option<Estimate> {
        self.amounts.clear();
        self.amounts.resize(self.needs.len(), 0);
        for (field, shares) in self.model.fields.iter().zip(&self.shares) {
            let count = field.bits.get(state);
            if count > 0 {
                for (amount, share) in self.amounts.iter_mut().zip(shares) {
                    *amount += count * share;
                }
            }
        }
        let mut to_go = self.of_amounts(&self.amounts, self.model.boat_in(state))?;
        to_go.cost += self.cost_of_slow_walkers(state);
        let cuts_with_needs = self.cuts.iter().filter(|cut| !cut.needs.is_empty());
        Some(Estimate {
            to_go,
            heads_left: cuts_with_needs
                .map(|cut| self.amounts[cut.needs.start])
                .sum(),
        })
    }

    /// What the dearest crossings must cost above the least.
    fn cost_of_slow_walkers(&self, state: &[u64]) -> i128 {
        let boatful = u64::from(self.model.capacity.max(1));
        let mut ranked = 0_u64;
        let mut extra = 0;
        for walkers in &self.walkers {
            let crossings_before = ranked.div_ceil(boatful);
            ranked += self.model.fields[walkers.field].bits.get(state) as u64;
            let more_crossings = ranked.div_ceil(boatful) - crossings_before;
            extra += i128::from(more_crossings) * (i128::from(walkers.time) - self.least_cost);
        }
        extra
    }
}

fn walkers(model: &Model) -> Vec<Walkers> {
    if model.flat_cost().is_some() || model.rules.cost != Var::Slowest.into() {
        return Vec::new();
    }
    let mut walkers = Vec::new();
    for field in 0..model.fields.len() {
        for (member, place) in model.roles(field) {
            let traits = model.puzzle.traits(member);
            if traits.goal.is_some_and(|goal| goal != place) {
                walkers.push(Walkers {
                    time: traits.time,
                    field,
                });
            }
        }
    }
    walkers.sort_unstable_by_key(|walkers| Reverse(walkers.time));
    walkers
}
