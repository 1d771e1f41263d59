//! A* over numbered states, by their [prices](super::prices).
//!
//! The estimate never falls along a way, so a state has its best label when it first leaves the
//! queue. Once the least estimate in the queue is no better than a plan that has been found, that
//! plan is a best one.
//!
//! A state gives only the loads that waste so little that they are about to be needed. It then goes
//! back in the queue, at what the next load would spend, and so stands in for all that it has not
//! given. Of equal estimates the latest is taken first, so where the bound is exact the search goes
//! straight to the goal, in a time that grows with the plan's length.

use std::collections::BTreeMap;

use super::Chart;
use super::labels::{Labels, UNSEEN};
use super::numbering::Unpacked;
use super::prices::{Leg, Point, Price, Prices, Steering};
use crate::base::limits::{Limit, Progress, Watch};
use crate::base::score::RawScore;
use crate::model::{Load, Namer};
use crate::solve::{Found, Wants};

/// Below every score, so that no way into an unsafe state is an improvement.
const UNSAFE: u64 = 1;
/// The label of the start. Any other adds its score, with the cost in the upper half, so that labels
/// compare as scores do.
const ORIGIN: u64 = 2;
/// Scores stay below this in both parts. So do estimates, and their prices then fit in an `i64`.
const MOST: u64 = 1 << 31;

fn score_of(label: u64) -> RawScore {
    RawScore {
        cost: ((label - ORIGIN) >> 32).into(),
        crossings: (label - ORIGIN) % (1 << 32),
    }
}

#[inline]
fn step_of(leg: &Leg) -> u64 {
    u64::from(leg.cost) << 32 | 1
}

#[derive(Clone, Copy)]
struct Entry {
    point: Point,
    /// The entry is out of date once its state has a better one.
    label: u64,
    /// How many of its berth's legs it has given.
    given: u32,
}

/// Entries by their estimates.
#[derive(Default)]
struct Queue {
    /// The least estimate.
    now: Price,
    /// Those that have it; the next is last.
    due: Vec<Entry>,
    later: BTreeMap<Price, Vec<Entry>>,
    len: usize,
}

impl Queue {
    #[inline]
    fn push(&mut self, estimate: Price, entry: Entry) {
        self.len += 1;
        if estimate <= self.now {
            self.due.push(entry);
        } else {
            self.later.entry(estimate).or_default().push(entry);
        }
    }

    /// Moves on to the next estimate, if there is one.
    fn advance(&mut self) -> Option<Price> {
        (self.now, self.due) = self.later.pop_first()?;
        Some(self.now)
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry> {
        let entry = self.due.pop()?;
        self.len -= 1;
        Some(entry)
    }

    /// A list may have twice the room that it uses, and has room for four at least.
    fn bytes(&self) -> usize {
        (2 * self.len + 4 * self.later.len()) * size_of::<Entry>()
    }
}

struct Search<'a> {
    chart: &'a Chart<'a>,
    prices: &'a Prices<'a>,
    labels: Labels,
    queue: Queue,
    /// Loads are given if they keep what is spent within this.
    horizon: Price,
    /// The best goal so far.
    goal: Option<Entry>,
    expanded: u64,
    // Room to work in.
    here: Unpacked,
    steering: Steering,
}

/// `None` if a score outgrows its label.
pub(crate) fn best(
    chart: &Chart,
    prices: &Prices,
    wants: Wants,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    let numbering = &chart.numbering;
    let mut search = Search {
        chart,
        prices,
        labels: Labels::new(numbering.states),
        queue: Queue::default(),
        horizon: Price::ZERO,
        goal: None,
        expanded: 0,
        here: numbering.unpacked(numbering.start),
        steering: Steering::default(),
    };
    search.run(wants, watch)
}

impl<'a> Search<'a> {
    fn run(&mut self, wants: Wants, watch: &Watch) -> Result<Option<Found>, Limit> {
        let puzzle = self.chart.model.puzzle;
        let start = Entry {
            point: self.prices.start,
            label: ORIGIN,
            given: 0,
        };
        *self.labels.of(start.point.state) = ORIGIN;
        let Some(first) = self.prices.estimate(start.point) else {
            return Ok(Some(Found::Nothing));
        };
        self.queue.len = 1;
        self.queue.later.insert(first, vec![start]);
        while let Some(now) = self.queue.advance() {
            if self.has_best_goal() {
                break;
            }
            let least_cost = self.prices.least_cost(now);
            if least_cost > puzzle.max_cost() {
                return Ok(Some(Found::OverBudget));
            }
            if least_cost >= MOST.into() {
                return Ok(None);
            }
            self.look_ahead(first);
            while let Some(entry) = self.queue.pop() {
                self.report(least_cost, watch);
                if !self.visit(entry, watch)? {
                    return Ok(None);
                }
                if self.has_best_goal() {
                    break;
                }
            }
            if self.has_best_goal() {
                break;
            }
        }
        let Some(goal) = self.goal else {
            return Ok(Some(Found::Nothing));
        };
        self.queue = Queue::default();
        let name = || {
            let loads = self.loads_to(goal.point.state, watch)?;
            Namer::plan(self.chart.model, loads.into_iter(), watch)
        };
        Ok(Some(Found::Plan {
            score: score_of(goal.label),
            plan: (wants == Wants::Plan).then(name).transpose()?,
        }))
    }

    #[inline]
    fn has_best_goal(&self) -> bool {
        self.goal
            .is_some_and(|goal| self.prices.of_score(score_of(goal.label)) <= self.queue.now)
    }

    /// The horizon lies as far beyond the estimate as that has risen from the `first`, so a state
    /// goes back in the queue only a few times.
    fn look_ahead(&mut self, first: Price) {
        let now = self.queue.now;
        self.horizon = match now.cost - first.cost {
            0 => now,
            risen => Price {
                cost: now.cost + risen,
                crossings: i64::MAX / 2,
            },
        };
    }

    #[inline]
    fn report(&self, least_cost: i128, watch: &Watch) {
        const STATES_A_REPORT: u64 = 64;
        if !self.expanded.is_multiple_of(STATES_A_REPORT) {
            return;
        }
        let model = self.chart.model;
        let flat_cost = model.flat_cost().map(i128::from);
        let crossings = flat_cost.and_then(|cost| least_cost.checked_div(cost));
        watch.progress.set(Progress {
            states: self.expanded,
            crossings: crossings.unwrap_or(0) as u64,
            cost: flat_cost.is_none().then(|| model.puzzle.cost(least_cost)),
        });
    }

    /// `false` if a score outgrows its label.
    fn visit(&mut self, entry: Entry, watch: &Watch) -> Result<bool, Limit> {
        let Chart {
            numbering, land, ..
        } = self.chart;
        let label = self.labels.of(entry.point.state);
        if *label != entry.label {
            return Ok(true);
        }
        let score = score_of(entry.label);
        if score.cost >= MOST.into() || score.crossings >= MOST {
            return Ok(false);
        }
        numbering.unpack(entry.point.state, &mut self.here);
        if entry.given == 0 {
            // Most states that are met are never taken, so the rules on land wait until now.
            watch.tick(land.rules.len())?;
            if !land.is_safe(numbering, &self.here) {
                *label = UNSAFE;
                return Ok(true);
            }
            self.expanded += 1;
            if numbering.is_goal(&self.here) {
                if self.goal.is_none_or(|best| entry.label < best.label) {
                    self.goal = Some(entry);
                }
                return Ok(true);
            }
        }
        let tried = self.give_loads(entry);
        watch.tick(3 + tried / 8)?;
        self.labels.make_room(self.queue.bytes(), watch)?;
        Ok(true)
    }

    /// Follows the legs of the state in `here` as far as the horizon, and returns how many they are.
    fn give_loads(&mut self, entry: Entry) -> usize {
        let numbering = &self.chart.numbering;
        let prices = self.prices;
        let legs = &prices.berths[self.chart.timetable.position(self.here.berth)];
        let range = entry.given as usize..legs.within(self.horizon - entry.point.spent);
        if let Some(next) = legs.legs.get(range.end) {
            let given = range.end as u32;
            self.queue
                .push(entry.point.spent + next.waste, Entry { given, ..entry });
        }
        let first_due = self.queue.due.len();
        // The mix's loads, among those that are due; it is they that are steered by.
        let mut in_mix = Vec::new();
        for at in legs.possible(range.clone(), numbering.at_hand(&self.here)) {
            let leg = &legs.legs[at];
            let label = entry.label + step_of(leg);
            let known = self.labels.of(entry.point.state.wrapping_add(leg.shift));
            // Less one, `UNSEEN` wraps round to above every score.
            if label > known.wrapping_sub(1) {
                continue;
            }
            let point = prices.after(entry.point, leg);
            let Some(estimate) = prices.estimate(point) else {
                continue;
            };
            *known = label;
            if let Some(row) = leg.in_mix
                && estimate <= self.queue.now
                && !numbering.crowds.is_empty()
            {
                in_mix.push(row);
            }
            let given = 0;
            self.queue.push(
                estimate,
                Entry {
                    point,
                    label,
                    given,
                },
            );
        }
        self.steer(first_due, &in_mix);
        self.queue.due[first_due..].reverse();
        range.len()
    }

    /// The entries that are due from `first` on begin with one for each of these rows of the mix.
    /// Puts the one with most left to make at their head.
    fn steer(&mut self, first: usize, rows: &[u16]) {
        if rows.len() < 2 {
            return;
        }
        self.steering.stand_at(self.prices, &self.here);
        let shares = rows
            .iter()
            .map(|&row| self.steering.share_left(self.prices, row));
        if let Some((most, _)) = shares.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
            self.queue.due.swap(first, first + most);
        }
    }

    /// The loads of a best way to `state`.
    fn loads_to(&self, mut state: u64, watch: &Watch) -> Result<Vec<Load<'a>>, Limit> {
        let mut loads = Vec::new();
        while let Some((before, load)) = self.way_in(state, watch)? {
            loads.push(load);
            state = before;
        }
        loads.reverse();
        Ok(loads)
    }

    /// A load that leads to `state` from a safe one whose label is less by just that load's step, with
    /// that one. Every state but the start has one, as that is how it got its own label; and a state
    /// that was met but never taken has been reached by a legal way too, if it is safe.
    fn way_in(&self, state: u64, watch: &Watch) -> Result<Option<(u64, Load<'a>)>, Limit> {
        let Chart {
            numbering,
            timetable,
            land,
            ..
        } = self.chart;
        let label = self.labels.get(state);
        let here = timetable.position(numbering.berth(state));
        for &from in &timetable.berths[here].reached_from {
            let legs = &self.prices.berths[from];
            for (leg, &needs) in legs.legs.iter().zip(&legs.needs) {
                watch.tick(1)?;
                let before = state.wrapping_sub(leg.shift);
                let earlier = self.labels.get(before);
                if [UNSEEN, UNSAFE].contains(&earlier)
                    || label.checked_sub(earlier) != Some(step_of(leg))
                {
                    continue;
                }
                let unpacked = numbering.unpacked(before);
                if timetable.position(unpacked.berth) == from
                    && numbering.at_hand(&unpacked).holds(needs)
                    && land.is_safe(numbering, &unpacked)
                {
                    let sailing = &timetable.berths[from].sailings[leg.sailing as usize];
                    return Ok(Some((before, timetable.load(sailing))));
                }
            }
        }
        Ok(None)
    }
}
