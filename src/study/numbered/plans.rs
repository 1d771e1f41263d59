//! Counts the best plans, one crossing at a time.
//!
//! A layer holds the states that so many crossings reach, each with the least cost of that and the
//! number of ways. Two sorts of way are dropped, as neither begins a best plan: one whose estimate is
//! worse than the best score, and one to a state that has been reached for less, or for the same in
//! fewer crossings. Whatever reaches a goal with the best score is a best plan.
//!
//! A counted state stands for several real ones, which are reached in equally many ways, as twins start
//! together. The layer holds the total for all of them.

use num_bigint::BigUint;

use super::pickings::{Picked, Pickings};
use super::tallies::Tallies;
use crate::base::limits::{Cause, Limit, Watch};
use crate::base::score::RawScore;
use crate::model::orbit_selections;
use crate::solve::indexed::labels::{Labels, UNSEEN};
use crate::solve::indexed::numbering::Unpacked;
use crate::solve::indexed::prices::{Point, Price, Prices};
use crate::solve::indexed::{Chart, mirror};
use crate::study::ways::{Binomials, PlanCounts};

/// Below every other label, so that no way into an unsafe state is kept. Any other has a cost in its
/// upper half, and in its lower the number of the visit that found it.
const UNSAFE: u64 = 1;
const FIRST_VISIT: u64 = 2;

#[derive(Clone, Copy)]
struct Visit {
    point: Point,
    cost: u64,
}

#[derive(Default)]
struct Layer {
    /// The number of its first visit.
    first: u64,
    visits: Vec<Visit>,
    /// For each visit.
    all: Tallies,
    /// The same, but empty if no members are alike.
    distinct: Tallies,
}

impl Layer {
    fn bytes(&self) -> usize {
        self.visits.capacity() * size_of::<Visit>() + self.all.bytes() + self.distinct.bytes()
    }

    /// Which of its visits a label names, if any.
    #[inline]
    fn find(&self, label: u64) -> Option<usize> {
        let at = (label % (1 << 32)).checked_sub(self.first)? as usize;
        (at < self.visits.len()).then_some(at)
    }
}

pub(super) struct Walk<'a> {
    chart: &'a Chart<'a>,
    prices: &'a Prices<'a>,
    pickings: &'a Pickings,
    best: RawScore,
    /// That score as a price.
    most: Price,
    has_alike: bool,
    labels: Labels,
    // Room to work in.
    here: Unpacked,
    there: Unpacked,
}

impl<'a> Walk<'a> {
    pub fn new(
        chart: &'a Chart<'a>,
        prices: &'a Prices<'a>,
        pickings: &'a Pickings,
        best: RawScore,
    ) -> Self {
        let numbering = &chart.numbering;
        let mut crowds = numbering.crowds.iter();
        Self {
            chart,
            prices,
            pickings,
            best,
            most: prices.of_score(best),
            has_alike: crowds.any(|crowd| chart.model.classes[crowd.class].alike),
            labels: Labels::new(numbering.states),
            here: numbering.unpacked(numbering.start),
            there: numbering.unpacked(numbering.start),
        }
    }

    pub fn count(mut self, binomials: &mut Binomials, watch: &Watch) -> Result<PlanCounts, Limit> {
        let point = self.prices.start;
        *self.labels.of(point.state) = FIRST_VISIT;
        let mut last = Layer {
            first: FIRST_VISIT,
            visits: vec![Visit { point, cost: 0 }],
            all: Tallies::one(),
            distinct: Tallies::one(),
        };
        let mut before = Layer::default();
        let is_mirrored = mirror::applies(self.chart.model);
        let crossings = self.best.crossings;
        let layers = if is_mirrored {
            crossings.div_ceil(2)
        } else {
            crossings
        };
        for _ in 0..layers {
            std::mem::swap(&mut before, &mut last);
            self.advance(&before, &mut last, watch)?;
            watch.note((last.first as usize) + last.visits.len(), crossings);
        }
        if is_mirrored {
            return self.join_halves(&last, &before, binomials, watch);
        }
        let mut plans = PlanCounts::default();
        for (at, visit) in last.visits.iter().enumerate() {
            self.chart
                .numbering
                .unpack(visit.point.state, &mut self.here);
            if i128::from(visit.cost) == self.best.cost && self.chart.numbering.is_goal(&self.here)
            {
                plans += self.ways(&last, at);
            }
        }
        Ok(plans)
    }

    fn ways(&self, layer: &Layer, at: usize) -> PlanCounts {
        let distinct = if self.has_alike {
            &layer.distinct
        } else {
            &layer.all
        };
        PlanCounts {
            all: layer.all.number(at),
            distinct: distinct.number(at),
        }
    }

    /// Makes `next` the layer after `layer`.
    fn advance(&mut self, layer: &Layer, next: &mut Layer, watch: &Watch) -> Result<(), Limit> {
        let chart = self.chart;
        next.first = layer.first + layer.visits.len() as u64;
        next.visits.clear();
        next.all.clear_for(&layer.all, self.pickings.bits);
        next.distinct.clear_for(&layer.distinct, self.pickings.bits);
        let mut pools = Vec::new();
        for (from, &visit) in layer.visits.iter().enumerate() {
            chart.numbering.unpack(visit.point.state, &mut self.here);
            self.pickings.at(chart, &self.here, &mut pools);
            let all = layer.all.significant(from);
            let distinct = self.has_alike.then(|| layer.distinct.significant(from));
            let legs = &self.prices.berths[chart.timetable.position(self.here.berth)];
            let within = legs.within(self.most - visit.point.spent);
            for at in legs.possible(0..within, chart.numbering.at_hand(&self.here)) {
                let leg = &legs.legs[at];
                let cost = visit.cost + u64::from(leg.cost);
                let label = self.labels.get(visit.point.state.wrapping_add(leg.shift));
                // Most ways join another that is just as good, and so has the same estimate.
                let joined = next.find(label).filter(|_| label >> 32 == cost);
                let Some(to) = joined.or_else(|| {
                    let point = self.prices.after(visit.point, leg);
                    self.arrive(Visit { point, cost }, next)
                }) else {
                    continue;
                };
                let picked = Picked::from(&pools, legs.needs[at], &chart.numbering);
                next.all.add(to, all, picked.all);
                if let Some(distinct) = distinct {
                    next.distinct.add(to, distinct, picked.distinct);
                }
            }
            watch.tick(2 + within * (4 + next.all.width()) / 32)?;
            self.labels.make_room(layer.bytes() + next.bytes(), watch)?;
            if next.first + next.visits.len() as u64 > i32::MAX as u64 {
                return Err(watch.limit(Cause::Memory));
            }
        }
        Ok(())
    }

    /// The visit of `layer` that this way counts towards, if it may begin a best plan.
    #[inline(never)]
    fn arrive(&mut self, visit: Visit, layer: &mut Layer) -> Option<usize> {
        if self.prices.estimate(visit.point)? > self.most || i128::from(visit.cost) > self.best.cost
        {
            return None;
        }
        let label = self.labels.of(visit.point.state);
        let known_cost = *label >> 32;
        if let Some(at) = layer.find(*label) {
            if visit.cost < known_cost {
                *label = visit.cost << 32 | (layer.first + at as u64);
                layer.visits[at] = visit;
                layer.all.clear(at);
                if self.has_alike {
                    layer.distinct.clear(at);
                }
            }
            return (visit.cost <= known_cost).then_some(at);
        }
        if *label != UNSEEN && visit.cost >= known_cost {
            return None;
        }
        let Chart {
            numbering, land, ..
        } = self.chart;
        if *label == UNSEEN && land.has_rules() {
            numbering.unpack(visit.point.state, &mut self.there);
            if !land.is_safe(numbering, &self.there) {
                *label = UNSAFE;
                return None;
            }
        }
        let at = layer.visits.len();
        *label = visit.cost << 32 | (layer.first + at as u64);
        layer.visits.push(visit);
        layer.all.push_zero();
        if self.has_alike {
            layer.distinct.push_zero();
        }
        Some(at)
    }

    /// A best plan has an odd number of crossings here. It passes one state of the layer just past its
    /// `middle`, and goes on from there as some way to that state's mirror, in the layer `before`.
    fn join_halves(
        &self,
        middle: &Layer,
        before: &Layer,
        binomials: &mut Binomials,
        watch: &Watch,
    ) -> Result<PlanCounts, Limit> {
        let numbering = &self.chart.numbering;
        let mut plans = PlanCounts::default();
        for (at, visit) in middle.visits.iter().enumerate() {
            let mirror = mirror::of(visit.point.state, numbering.states);
            let Some(other) = before.find(self.labels.get(mirror)) else {
                continue;
            };
            if i128::from(visit.cost + before.visits[other].cost) != self.best.cost {
                continue;
            }
            watch.tick(8 + middle.all.width().pow(2) / 8)?;
            let first = self.ways(middle, at);
            let mut second = self.ways(before, other);
            // Each real state goes on by the ways to its own mirror, and not to all that are like that.
            if !numbering.crowds.is_empty() {
                let mut among_alike = BigUint::from(1_u32);
                let mut among_others = BigUint::from(1_u32);
                for selection in orbit_selections(self.chart.model, &numbering.packed(mirror)) {
                    let states = if selection.alike {
                        &mut among_alike
                    } else {
                        &mut among_others
                    };
                    binomials.multiply(states, selection, watch)?;
                }
                second.all /= among_alike * &among_others;
                second.distinct /= among_others;
            }
            plans.all += first.all * second.all;
            plans.distinct += first.distinct * second.distinct;
        }
        Ok(plans)
    }
}
