//! Lists the loads of a state without trying them all.
//!
//! Each slot has a range for how many it takes. The ranges are narrowed one slot at a time, and a
//! whole box of loads is dropped as soon as interval arithmetic shows that a rule is true of all of it.

use std::rc::Rc;

use super::formula::{Formula, Var};
use super::gauges::{Gauges, Route, Slot};
use super::{Model, Span};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::Place;

/// Part of a load: `count` tuples go from one field to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Take {
    pub field: u32,
    pub target: u32,
    pub count: u32,
}

pub(crate) struct Move<'a> {
    pub cost: i64,
    pub takes: &'a [Take],
    pub next: &'a [u64],
    /// With [`Wanted::Breaking`], the ground rules that it breaks.
    pub broken: &'a [usize],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flow {
    Go,
    Stop,
}

#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    Legal,
    /// Every load that fits the boat, whatever the rules and counters say.
    Fitting,
    /// Loads that fit the boat and break one of the ground rules marked here.
    Breaking(&'a [bool]),
}

/// The best that any load in a box can do.
pub(crate) struct Outlook<'a> {
    pub to: Place,
    pub cost: i64,
    /// The least value of each of the guide's readings after the crossing.
    pub readings: &'a [i64],
}

/// Receives loads, and may turn down whole boxes of them.
pub(crate) trait Guide {
    const PRUNES: bool = false;

    fn worth(&mut self, _: &Outlook) -> bool {
        true
    }

    fn visit(&mut self, found: &Move) -> Result<Flow, Limit>;
}

impl<F: FnMut(&Move) -> Result<Flow, Limit>> Guide for F {
    fn visit(&mut self, found: &Move) -> Result<Flow, Limit> {
        self(found)
    }
}

/// A gauge over a box of loads: its value at the low corner, and how far the open ranges can move it.
#[derive(Clone, Copy, Default)]
struct Reading {
    now: i64,
    down: i64,
    up: i64,
}

#[derive(Clone, Copy)]
struct Choice {
    slot: usize,
    low: i64,
    high: i64,
}

enum Step {
    /// Narrow choice `at` to this range, with the first `live` checks still undecided.
    Try {
        at: usize,
        low: i64,
        high: i64,
        live: usize,
    },
    Restore {
        at: usize,
        low: i64,
        high: i64,
        slowest: i64,
    },
}

/// A rule at one company.
#[derive(Clone, Copy)]
struct Check {
    rule: usize,
    place: Option<Place>,
}

pub(crate) struct Loads<'m> {
    model: &'m Model<'m>,
    pub(super) gauges: Gauges,
    shares: Vec<Vec<i64>>,
    routes: Vec<Option<Rc<Route>>>,
    /// Varies the order in which contentious members are tried.
    pub shuffle: u64,
    /// The state being expanded: each field's count, less what the box takes at least.
    pub(super) counts: Vec<i64>,
    /// Its gauges before any load.
    pub(super) base: Vec<i64>,
    old: Vec<Span>,
    new: Vec<Span>,
    readings: Vec<Reading>,
    choices: Vec<Choice>,
    checks: Vec<Check>,
    steps: Vec<Step>,
    route: (Place, Place),
    /// Seats and weight still free, rowers aboard, and the largest time aboard, at the box's low corner.
    room: i64,
    spare_weight: i64,
    rowers: i64,
    slowest: i64,
    outlook: Vec<i64>,
    takes: Vec<Take>,
    next: Vec<u64>,
}

impl<'m> Loads<'m> {
    /// `shares` is empty, or has for each field what one of its tuples adds to each of a guide's readings.
    pub fn new(model: &'m Model<'m>, shares: Vec<Vec<i64>>, watch: &Watch) -> Result<Self, Limit> {
        Ok(Self {
            model,
            gauges: Gauges::new(model, watch)?,
            shares,
            routes: vec![None; model.puzzle.places.len().pow(2)],
            shuffle: 0,
            counts: Vec::new(),
            base: Vec::new(),
            old: Vec::new(),
            new: Vec::new(),
            readings: Vec::new(),
            choices: Vec::new(),
            checks: Vec::new(),
            steps: Vec::new(),
            route: (0, 0),
            room: 0,
            spare_weight: 0,
            rowers: 0,
            slowest: 0,
            outlook: Vec::new(),
            takes: Vec::new(),
            next: Vec::new(),
        })
    }

    /// Reads the counts and gauges of `state`.
    pub(super) fn measure(&mut self, state: &[u64]) {
        let (model, gauges) = (self.model, &self.gauges);
        self.counts.clear();
        self.counts
            .extend(model.fields.iter().map(|field| field.bits.get(state)));
        self.base.clear();
        for _ in 0..=model.puzzle.places.len() {
            self.base
                .extend(gauges.gauges.iter().map(|gauge| gauge.constant));
        }
        let guide = self.base.len();
        self.base
            .resize(guide + self.shares.first().map_or(0, Vec::len), 0);
        for (field, &count) in self.counts.iter().enumerate().filter(|field| *field.1 > 0) {
            for &(place, gauge, factor) in &gauges.by_field[field] {
                self.base[gauges.offset(Some(place)) + gauge as usize] += count * factor;
            }
            for (reading, share) in self.base[guide..]
                .iter_mut()
                .zip(self.shares.get(field).into_iter().flatten())
            {
                *reading += count * share;
            }
        }
    }

    pub fn each(
        &mut self,
        state: &[u64],
        wanted: Wanted,
        guide: &mut impl Guide,
        watch: &Watch,
    ) -> Result<Flow, Limit> {
        let (model, from) = (self.model, self.model.boat_in(state));
        self.measure(state);
        self.old.clear();
        self.old.extend(
            model
                .counters
                .iter()
                .map(|bits| Span::exactly(bits.get(state))),
        );
        self.new.clone_from(&self.old);
        for &to in &model.puzzle.site(from).neighbours {
            let known =
                &mut self.routes[usize::from(from) * model.puzzle.places.len() + usize::from(to)];
            let route = match known {
                Some(route) => route.clone(),
                None => known
                    .insert(Rc::new(self.gauges.route(
                        model,
                        (from, to),
                        &self.shares,
                        watch,
                    )?))
                    .clone(),
            };
            self.route = (from, to);
            watch
                .tick(1 + (self.base.len() + route.effects.len() + self.gauges.forbid.len()) / 8)?;
            self.open(&route, wanted);
            if self.search(state, &route, wanted, guide, watch)? == Flow::Stop {
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Go)
    }

    /// Sets up the box that holds every load.
    fn open(&mut self, route: &Route, wanted: Wanted) {
        (self.room, self.spare_weight) = (
            self.model.capacity.into(),
            self.model.max_weight.unwrap_or(i64::MAX),
        );
        (self.rowers, self.slowest) = (0, 0);
        self.readings.clear();
        self.readings.extend(self.base.iter().map(|&now| Reading {
            now,
            down: 0,
            up: 0,
        }));
        self.choices.clear();
        for (at, slot) in route.slots.iter().enumerate() {
            let most = self.most(slot);
            if most > 0 {
                self.choices.push(Choice {
                    slot: at,
                    low: 0,
                    high: 0,
                });
                self.narrow(route, self.choices.len() - 1, 0, most);
            }
        }
        let (from, to) = self.route;
        // Other places were safe before, and only a counter can change that.
        let touched = |&place: &Place| place == from || place == to || !self.old.is_empty();
        self.checks.clear();
        for (rule, (_, at)) in self.gauges.forbid.iter().enumerate() {
            if matches!(wanted, Wanted::Legal)
                || matches!(wanted, Wanted::Breaking(marked) if marked[rule])
            {
                let land = self
                    .model
                    .puzzle
                    .all_places()
                    .filter(touched)
                    .filter(|&place| at.covers(place, to))
                    .map(Some);
                self.checks.extend(
                    land.chain(at.boat.then_some(None))
                        .map(|place| Check { rule, place }),
                );
            }
        }
    }

    /// How many more of `slot` fit.
    #[inline]
    fn most(&self, slot: &Slot) -> i64 {
        let fitting = |most: i64, each: i64, room: i64| {
            if most * each <= room {
                most
            } else {
                room / each
            }
        };
        match self.counts[slot.field as usize] {
            0 => 0,
            count => fitting(
                fitting(count, slot.heads, self.room),
                slot.weight,
                self.spare_weight,
            ),
        }
    }

    #[inline]
    fn narrow(&mut self, route: &Route, at: usize, low: i64, high: i64) {
        let choice = &mut self.choices[at];
        let slot = &route.slots[choice.slot];
        let (taken, open) = (low - choice.low, (high - low) - (choice.high - choice.low));
        (choice.low, choice.high) = (low, high);
        for &(reading, effect) in &route.effects[slot.effects.clone()] {
            let reading = &mut self.readings[reading as usize];
            reading.now += effect * taken;
            reading.down += effect.min(0) * open;
            reading.up += effect.max(0) * open;
        }
        self.counts[slot.field as usize] -= taken;
        self.room -= slot.heads * taken;
        self.spare_weight -= slot.weight * taken;
        self.rowers += i64::from(slot.rows) * taken;
        if low > 0 {
            self.slowest = self.slowest.max(slot.time);
        }
    }

    fn search(
        &mut self,
        state: &[u64],
        route: &Route,
        wanted: Wanted,
        guide: &mut impl Guide,
        watch: &Watch,
    ) -> Result<Flow, Limit> {
        self.steps.clear();
        self.takes.clear();
        let (mut first_open, mut live) = (0, self.checks.len());
        loop {
            watch.tick(1 + live / 2)?;
            let fits = |at: usize| {
                let Choice { slot, low, high } = self.choices[at];
                Some((at, low, high.min(low + self.most(&route.slots[slot]))))
                    .filter(|&(_, _, most)| most > low)
            };
            let split = if self.room == 0 {
                None
            } else {
                (first_open..self.choices.len()).find_map(fits)
            };
            let can_row = self.rowers > 0
                || split.is_some_and(|(at, ..)| route.slots[self.choices[at].slot].rows);
            let room = if split.is_some() { self.room } else { 0 };
            if let Some(live) = if can_row {
                self.judge(route, room, live, wanted, guide)
            } else {
                None
            } {
                match split {
                    Some((at, low, high)) => self.split(route, at, low, high, live),
                    None if self.deliver(state, route, live, guide)? == Flow::Stop => {
                        return Ok(Flow::Stop);
                    }
                    None => {}
                }
            }
            (first_open, live) = loop {
                match self.steps.pop() {
                    None => return Ok(Flow::Go),
                    Some(Step::Restore {
                        at,
                        low,
                        high,
                        slowest,
                    }) => {
                        self.set(route, at, low, high);
                        self.slowest = slowest;
                    }
                    Some(Step::Try {
                        at,
                        low,
                        high,
                        live,
                    }) => {
                        let was = self.choices[at];
                        self.steps.push(Step::Restore {
                            at,
                            low: was.low,
                            high: was.high,
                            slowest: self.slowest,
                        });
                        self.set(route, at, low, high);
                        break (at + usize::from(low == high), live);
                    }
                }
            };
        }
    }

    /// Narrows the last choice that has been touched, and keeps `takes` in step.
    #[inline]
    fn set(&mut self, route: &Route, at: usize, low: i64, high: i64) {
        if self.choices[at].low > 0 {
            self.takes.pop();
        }
        self.narrow(route, at, low, high);
        if low > 0 {
            let slot = &route.slots[self.choices[at].slot];
            self.takes.push(Take {
                field: slot.field,
                target: slot.target,
                count: low as u32,
            });
        }
    }

    fn split(&mut self, route: &Route, at: usize, low: i64, high: i64, live: usize) {
        let (slot, middle) = (&route.slots[self.choices[at].slot], (low + high) / 2);
        let contrary = slot.contentious && self.shuffle.rotate_right(at as u32) & 1 == 1;
        let (fewer, more) = (
            Step::Try {
                at,
                low,
                high: middle,
                live,
            },
            Step::Try {
                at,
                low: middle + 1,
                high,
                live,
            },
        );
        let take_first = slot.forward != contrary || self.rowers == 0;
        self.steps.extend(if take_first {
            [fewer, more]
        } else {
            [more, fewer]
        });
    }

    #[inline]
    fn reading(&self, route: &Route, at: usize, room: i64) -> Span {
        let (Reading { now, down, up }, rates) = (self.readings[at], route.rates[at]);
        Span {
            low: now + down.max(rates.0.saturating_mul(room)),
            high: now + up.min(rates.1.saturating_mul(room)),
        }
    }

    /// What `formula` can be at `place` after, or aboard during, a crossing that has `room` seats undecided.
    #[inline]
    fn span(&self, formula: &Formula, place: Option<Place>, route: &Route, room: i64) -> Span {
        let (offset, (from, to)) = (self.gauges.offset(place), self.route);
        formula.span(&|var| match var {
            Var::Gauge(gauge) => self.reading(route, offset + gauge as usize, room),
            Var::Slowest => Span {
                low: self.slowest,
                high: if room == 0 {
                    self.slowest
                } else {
                    route.slowest
                },
            },
            Var::Counter(counter) => {
                (if place.is_some() {
                    &self.new
                } else {
                    &self.old
                })[usize::from(counter)]
            }
            Var::Boat => Span::exactly(place.is_none_or(|place| place == to).into()),
            Var::From(place) => Span::exactly((place == from).into()),
            Var::To(place) => Span::exactly((place == to).into()),
            Var::Cell(_) => Span::default(),
        })
    }

    /// `None` if no wanted load is in the box; else how many checks, now moved to the front, may still be true.
    fn judge<G: Guide>(
        &mut self,
        route: &Route,
        room: i64,
        mut live: usize,
        wanted: Wanted,
        guide: &mut G,
    ) -> Option<usize> {
        let (legal, mut in_range) = (matches!(wanted, Wanted::Legal), true);
        for (at, counter) in self.model.puzzle.counters.iter().enumerate() {
            let Span { low, high } = self.span(&self.gauges.next[at], None, route, room);
            let [low, high] = [low, high].map(|value| value.div_euclid(counter.next.unit()));
            in_range &= high >= 0 && low <= counter.max;
            self.new[at] = Span {
                low: low.clamp(0, counter.max),
                high: high.clamp(0, counter.max),
            };
        }
        if legal && !in_range {
            return None;
        }
        let mut at = 0;
        while at < live {
            let Check { rule, place } = self.checks[at];
            let span = self.span(&self.gauges.forbid[rule].0, place, route, room);
            if span.high == 0 || !in_range && place.is_some() {
                live -= 1;
                self.checks.swap(at, live);
            } else if span.low == 1 && legal {
                return None;
            } else {
                at += 1;
            }
        }
        if G::PRUNES {
            let mut readings = std::mem::take(&mut self.outlook);
            readings.clear();
            let first = self
                .gauges
                .offset(Some(self.model.puzzle.places.len() as Place));
            readings
                .extend((first..self.readings.len()).map(|at| self.reading(route, at, room).low));
            let cost = self.span(&self.gauges.cost, None, route, room).low.max(0);
            self.outlook = readings;
            if !guide.worth(&Outlook {
                to: self.route.1,
                cost,
                readings: &self.outlook,
            }) {
                return None;
            }
        }
        (live > 0 || !matches!(wanted, Wanted::Breaking(_))).then_some(live)
    }

    fn deliver(
        &mut self,
        state: &[u64],
        route: &Route,
        live: usize,
        guide: &mut impl Guide,
    ) -> Result<Flow, Limit> {
        let model = self.model;
        self.next.clear();
        self.next.extend_from_slice(state);
        model.boat.add(
            &mut self.next,
            i64::from(self.route.1) - i64::from(self.route.0),
        );
        for ((bits, old), new) in model.counters.iter().zip(&self.old).zip(&self.new) {
            bits.add(&mut self.next, new.low - old.low);
        }
        for take in &self.takes {
            model.fields[take.field as usize]
                .bits
                .add(&mut self.next, -i64::from(take.count));
            model.fields[take.target as usize]
                .bits
                .add(&mut self.next, take.count.into());
        }
        let broken: Vec<usize> = self.checks[..live].iter().map(|check| check.rule).collect();
        let cost = self.span(&self.gauges.cost, None, route, 0).low.max(0);
        guide.visit(&Move {
            cost,
            takes: &self.takes,
            next: &self.next,
            broken: &broken,
        })
    }
}
