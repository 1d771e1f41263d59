//! Lists the loads of a state without trying them all.
//!
//! It starts from the box of all loads, and halves one range at a time, depth first. A box is
//! dropped as soon as interval arithmetic shows that a rule is true of all of it. That loses no
//! legal load, since a span holds every value that its formula takes in the box. A box of one load
//! has exact spans, so no illegal load is listed.

use std::rc::Rc;

use super::formula::{Formula, Var};
use super::gauges::Gauges;
use super::load_box::{LoadBox, Origin};
use super::route::Route;
use super::{Flow, Guide, Load, Model, Move, Outlook, Span, Wanted};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::Place;

/// A ground rule at one company; `None` is the boat.
#[derive(Clone, Copy)]
struct Check {
    rule: usize,
    place: Option<Place>,
}

/// A range for one choice of the box.
#[derive(Clone, Copy)]
struct Narrowing {
    choice: usize,
    range: Span,
}

/// How far a box is settled.
#[derive(Clone, Copy)]
struct Progress {
    /// The choices before this one are decided.
    first_open: usize,
    /// Only this many checks, at the front of the list, may still be true.
    live_checks: usize,
}

/// Work still to do in the depth-first search.
enum Step {
    Try {
        narrowing: Narrowing,
        live_checks: usize,
    },
    Restore {
        narrowing: Narrowing,
        slowest: i64,
    },
}

pub(crate) struct Loads<'m> {
    model: &'m Model<'m>,
    pub(super) gauges: Gauges,
    shares: Vec<Vec<i64>>,
    /// By the two places; each is made when first needed.
    routes: Vec<Option<Rc<Route>>>,
    /// Varies the order in which contentious members are tried.
    pub shuffle: u64,
    pub(super) origin: Origin,
    counters_before: Vec<Span>,
    counters_after: Vec<Span>,
    current: LoadBox,
    checks: Vec<Check>,
    steps: Vec<Step>,
    // Buffers for what a guide is handed.
    outlook: Vec<i64>,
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
            origin: Origin::default(),
            counters_before: Vec::new(),
            counters_after: Vec::new(),
            current: LoadBox::default(),
            checks: Vec::new(),
            steps: Vec::new(),
            outlook: Vec::new(),
            next: Vec::new(),
        })
    }

    /// Makes `state` the origin.
    pub(super) fn measure(&mut self, state: &[u64]) {
        let Origin { counts, readings } = &mut self.origin;
        counts.clear();
        counts.extend(self.model.fields.iter().map(|field| field.bits.get(state)));
        readings.clear();
        for _company in 0..=self.model.puzzle.places.len() {
            readings.extend(self.gauges.gauges.iter().map(|gauge| gauge.constant));
        }
        let guide = self.gauges.guide_offset();
        readings.resize(guide + self.shares.first().map_or(0, Vec::len), 0);
        for (field, &count) in counts.iter().enumerate() {
            if count == 0 {
                continue;
            }
            for effect in &self.gauges.by_field[field] {
                readings[effect.of as usize] += count * effect.factor;
            }
            let shares = self.shares.get(field).into_iter().flatten();
            for (reading, share) in readings[guide..].iter_mut().zip(shares) {
                *reading += count * share;
            }
        }
    }

    /// Hands `guide` each wanted load of `state`, until it says to stop.
    pub fn each(
        &mut self,
        state: &[u64],
        wanted: Wanted,
        guide: &mut impl Guide,
        watch: &Watch,
    ) -> Result<Flow, Limit> {
        let model = self.model;
        self.measure(state);
        let counters = model
            .counters
            .iter()
            .map(|bits| Span::exactly(bits.get(state)));
        self.counters_before.clear();
        self.counters_before.extend(counters);
        self.counters_after.clone_from(&self.counters_before);
        let from = model.boat_in(state);
        for &to in &model.puzzle.site(from).neighbours {
            let route = self.route(from, to, watch)?;
            let setup = self.origin.readings.len() + route.effects.len() + self.gauges.forbid.len();
            watch.tick(1 + setup / 8)?;
            self.current.open(model, &self.origin, &route);
            self.list_checks(&route, wanted);
            if self.search(state, &route, wanted, guide, watch)? == Flow::Stop {
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Go)
    }

    fn route(&mut self, from: Place, to: Place, watch: &Watch) -> Result<Rc<Route>, Limit> {
        let at = usize::from(from) * self.model.puzzle.places.len() + usize::from(to);
        if let Some(route) = &self.routes[at] {
            return Ok(route.clone());
        }
        let route = Route::new(self.model, &self.gauges, &self.shares, from, to, watch)?;
        Ok(self.routes[at].insert(Rc::new(route)).clone())
    }

    fn list_checks(&mut self, route: &Route, wanted: Wanted) {
        let puzzle = self.model.puzzle;
        // Other places were safe before, and only a counter or a look at another place can change that.
        let is_touched =
            |place| place == route.from || place == route.to || !puzzle.counters.is_empty();
        self.checks.clear();
        for (rule, gauged) in self.gauges.forbid.iter().enumerate() {
            let matters = match wanted {
                Wanted::Legal => true,
                Wanted::Fitting => false,
                Wanted::Breaking(marked) => marked[rule],
            };
            if !matters {
                continue;
            }
            for place in puzzle.all_places() {
                if (gauged.sees_afar || is_touched(place))
                    && gauged.at.covers(place, route.boat_after)
                {
                    self.checks.push(Check {
                        rule,
                        place: Some(place),
                    });
                }
            }
            if gauged.at.boat {
                self.checks.push(Check { rule, place: None });
            }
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
        let mut pending = Some(Progress {
            first_open: 0,
            live_checks: self.checks.len(),
        });
        while let Some(progress) = pending {
            watch.tick(1 + progress.live_checks / 2)?;
            let undecided = self.first_undecided(route, progress.first_open);
            let seats = undecided.map_or(0, |_| self.current.free_seats);
            // Rowers' slots come first, so past them no rower can join.
            let can_row = self.current.rowers > 0
                || self.model.puzzle.boat.empty && self.current.takes.is_empty()
                || undecided
                    .is_some_and(|open| route.slots[self.current.choices[open.choice].slot].rows);
            if can_row
                && let Some(live_checks) =
                    self.judge(route, seats, progress.live_checks, wanted, guide)
            {
                if let Some(undecided) = undecided {
                    self.halve(route, undecided, live_checks);
                } else if self.deliver(state, route, live_checks, guide)? == Flow::Stop {
                    return Ok(Flow::Stop);
                }
            }
            pending = self.next_box(route);
        }
        Ok(Flow::Go)
    }

    #[inline]
    fn first_undecided(&self, route: &Route, first_open: usize) -> Option<Narrowing> {
        if self.current.free_seats == 0 {
            return None;
        }
        (first_open..self.current.choices.len()).find_map(|choice| {
            let range = self.current.undecided(route, choice)?;
            Some(Narrowing { choice, range })
        })
    }

    /// Moves on to the next box that waits to be judged.
    #[inline]
    fn next_box(&mut self, route: &Route) -> Option<Progress> {
        loop {
            match self.steps.pop()? {
                Step::Restore { narrowing, slowest } => {
                    self.current.set(route, narrowing.choice, narrowing.range);
                    self.current.slowest = slowest;
                }
                Step::Try {
                    narrowing,
                    live_checks,
                } => {
                    let Narrowing { choice, range } = narrowing;
                    let before = self.current.choices[choice].range;
                    self.steps.push(Step::Restore {
                        narrowing: Narrowing {
                            choice,
                            range: before,
                        },
                        slowest: self.current.slowest,
                    });
                    self.current.set(route, choice, range);
                    let first_open = choice + usize::from(range.low == range.high);
                    return Some(Progress {
                        first_open,
                        live_checks,
                    });
                }
            }
        }
    }

    fn halve(&mut self, route: &Route, Narrowing { choice, range }: Narrowing, live_checks: usize) {
        let slot = &route.slots[self.current.choices[choice].slot];
        let middle = (range.low + range.high) / 2;
        let half = |range| Step::Try {
            narrowing: Narrowing { choice, range },
            live_checks,
        };
        let fewer = half(Span {
            high: middle,
            ..range
        });
        let more = half(Span {
            low: middle + 1,
            ..range
        });
        let contrary = slot.contentious && self.shuffle.rotate_right(choice as u32) & 1 == 1;
        let more_first = slot.forward != contrary || self.current.rowers == 0;
        // The last step pushed is the first taken.
        self.steps.extend(if more_first {
            [fewer, more]
        } else {
            [more, fewer]
        });
    }

    /// What `formula` can be at `place` after, or aboard during, a crossing with `seats` undecided.
    #[inline]
    fn span(&self, formula: &Formula, place: Option<Place>, route: &Route, seats: i64) -> Span {
        let offset = self.gauges.offset(place);
        formula.span(&|var| match var {
            Var::Gauge(gauge) => self.current.reading(route, offset + gauge as usize, seats),
            Var::GaugeAt(there, gauge) => {
                let at = self.gauges.offset(Some(there)) + gauge as usize;
                // During the crossing, the load has left but has not yet arrived.
                if place.is_none() && there == route.to {
                    Span::exactly(self.origin.readings[at])
                } else {
                    self.current.reading(route, at, seats)
                }
            }
            Var::Slowest if seats == 0 => Span::exactly(self.current.slowest),
            Var::Slowest => Span {
                low: self.current.slowest,
                high: route.slowest,
            },
            Var::Counter(counter) if place.is_some() => self.counters_after[usize::from(counter)],
            Var::Counter(counter) => self.counters_before[usize::from(counter)],
            Var::Boat => Span::exactly(place.is_none_or(|place| place == route.boat_after).into()),
            Var::From(place) => Span::exactly((place == route.from).into()),
            Var::To(place) => Span::exactly((place == route.to).into()),
            // Gauges have replaced them all.
            Var::Cell(_) | Var::CellAt(..) => Span::default(),
        })
    }

    /// `None` if no wanted load is in the box; else how many checks, now moved to the front, may still be true.
    fn judge<G: Guide>(
        &mut self,
        route: &Route,
        seats: i64,
        mut live: usize,
        wanted: Wanted,
        guide: &mut G,
    ) -> Option<usize> {
        let only_legal = matches!(wanted, Wanted::Legal);
        let in_range = self.advance_counters(route, seats);
        if only_legal && !in_range {
            return None;
        }
        let mut at = 0;
        while at < live {
            let Check { rule, place } = self.checks[at];
            let broken = self.span(&self.gauges.forbid[rule].formula, place, route, seats);
            // A crossing that a counter stops never lands, so it breaks no rule on land.
            if broken.high == 0 || !in_range && place.is_some() {
                live -= 1;
                self.checks.swap(at, live);
            } else if broken.low == 1 && only_legal {
                return None;
            } else {
                at += 1;
            }
        }
        if G::PRUNES && !self.is_worth(route, seats, guide) {
            return None;
        }
        (live > 0 || !matches!(wanted, Wanted::Breaking(_))).then_some(live)
    }

    /// Works out what the counters can become, and whether all may stay in range.
    #[inline]
    fn advance_counters(&mut self, route: &Route, seats: i64) -> bool {
        let mut in_range = true;
        for (at, counter) in self.model.puzzle.counters.iter().enumerate() {
            let next = self.span(&self.gauges.next[at], None, route, seats);
            let low = next.low.div_euclid(counter.next.unit());
            let high = next.high.div_euclid(counter.next.unit());
            in_range &= high >= 0 && low <= counter.max;
            self.counters_after[at] = Span {
                low: low.clamp(0, counter.max),
                high: high.clamp(0, counter.max),
            };
        }
        in_range
    }

    #[inline]
    fn is_worth(&mut self, route: &Route, seats: i64, guide: &mut impl Guide) -> bool {
        let own = self.gauges.guide_offset()..self.origin.readings.len();
        let least = own.map(|at| self.current.reading(route, at, seats).low);
        self.outlook.clear();
        self.outlook.extend(least);
        guide.worth(&Outlook {
            boat: route.boat_after,
            cost: self.least_cost(route, seats),
            readings: &self.outlook,
        })
    }

    #[inline]
    fn least_cost(&self, route: &Route, seats: i64) -> i64 {
        self.span(&self.gauges.cost, None, route, seats).low.max(0)
    }

    /// Hands over the one load that is left in the box.
    fn deliver(
        &mut self,
        state: &[u64],
        route: &Route,
        live_checks: usize,
        guide: &mut impl Guide,
    ) -> Result<Flow, Limit> {
        let model = self.model;
        let next = &mut self.next;
        next.clear();
        next.extend_from_slice(state);
        model
            .boat
            .add(next, i64::from(route.boat_after) - i64::from(route.from));
        for (at, bits) in model.counters.iter().enumerate() {
            bits.add(
                next,
                self.counters_after[at].low - self.counters_before[at].low,
            );
        }
        for take in &self.current.takes {
            let count = i64::from(take.count);
            model.fields[take.field as usize].bits.add(next, -count);
            model.fields[take.target as usize].bits.add(next, count);
        }
        let broken: Vec<usize> = self.checks[..live_checks]
            .iter()
            .map(|check| check.rule)
            .collect();
        guide.visit(&Move {
            cost: self.least_cost(route, 0),
            load: Load {
                to: route.to,
                takes: &self.current.takes,
            },
            next: &self.next,
            broken: &broken,
        })
    }
}
