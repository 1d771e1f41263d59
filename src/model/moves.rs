//! The legal moves of a state, remembered for all the states that look the same from the boat.
//!
//! One crossing moves a count by at most a boatful. So counts above that, and gauges too far from
//! zero for one crossing to change their sign, cannot affect which loads are legal. What is left is
//! the state's *view*. Half a million couples have a few dozen views.

use std::ops::Range;

use super::gauges::Gauges;
use super::{Flow, Load, Loads, Model, Move, Store, Take, Wanted};
use crate::base::limits::{Cause, Limit, Watch};
use crate::puzzle::Place;

/// Views stop being remembered once they hold this many moves.
const MOST_REMEMBERED: usize = 1 << 21;

/// A load that has been kept.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LoadId(u32);

/// A move on offer. Its load is copied only if it is kept.
pub(crate) struct Offer<'a> {
    pub next: &'a [u64],
    pub cost: i64,
    load: Offered<'a>,
}

enum Offered<'a> {
    Kept(LoadId, &'a [Take]),
    /// The load, and the list to keep it in.
    Fresh(Load<'a>, &'a mut Vec<Take>),
}

impl LoadId {
    fn load(self, kept: &[Take]) -> Load<'_> {
        let heading = kept[self.0 as usize];
        Load {
            to: heading.target as Place,
            takes: &kept[self.0 as usize + 1..][..heading.count as usize],
        }
    }
}

impl<'a> Offer<'a> {
    pub fn new(found: &'a Move, kept: &'a mut Vec<Take>) -> Self {
        Self {
            next: found.next,
            cost: found.cost,
            load: Offered::Fresh(found.load, kept),
        }
    }

    pub fn load(&self) -> Load<'_> {
        match &self.load {
            Offered::Kept(id, kept) => id.load(kept),
            Offered::Fresh(load, _) => *load,
        }
    }

    #[inline]
    pub fn keep(self) -> LoadId {
        match self.load {
            Offered::Kept(id, _) => id,
            Offered::Fresh(Load { to, takes }, kept) => {
                let id = LoadId(kept.len() as u32);
                kept.push(Take {
                    field: 0,
                    target: to.into(),
                    count: takes.len() as u32,
                });
                kept.extend_from_slice(takes);
                id
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Remembered {
    load: LoadId,
    cost: i64,
}

/// The size beyond which the value of a reading does not matter.
#[derive(Clone, Copy)]
struct Horizon {
    reading: usize,
    size: i64,
}

pub(crate) struct Moves<'m> {
    model: &'m Model<'m>,
    pub loads: Loads<'m>,
    /// The loads kept, each behind an entry that gives its destination and its length.
    pub kept: Vec<Take>,
    /// `None` without a crowd, where no two states share a view.
    views: Option<Store>,
    /// For each view, its moves.
    lists: Vec<Range<usize>>,
    remembered: Vec<Remembered>,
    /// For each remembered move, what it adds to the words of a state.
    changes: Vec<u64>,
    /// One for each reading on land.
    horizons: Vec<Horizon>,
    view: Vec<u64>,
    next: Vec<u64>,
}

impl<'m> Moves<'m> {
    pub fn new(model: &'m Model<'m>, shares: Vec<Vec<i64>>, watch: &Watch) -> Result<Self, Limit> {
        let loads = Loads::new(model, shares, watch)?;
        let horizons = if model.has_crowd() {
            horizons(model, &loads.gauges)
        } else {
            Vec::new()
        };
        let view = vec![0; model.start.len() + horizons.len()];
        Ok(Self {
            model,
            loads,
            kept: Vec::new(),
            views: model.has_crowd().then(|| Store::new(view.len())),
            lists: Vec::new(),
            remembered: Vec::new(),
            changes: Vec::new(),
            horizons,
            view,
            next: model.start.clone(),
        })
    }

    pub fn load(&self, id: LoadId) -> Load<'_> {
        id.load(&self.kept)
    }

    pub fn bytes(&self) -> usize {
        let views = self.views.as_ref().map_or(0, Store::bytes);
        views
            + size_of_val(&self.kept[..])
            + size_of_val(&self.changes[..])
            + size_of_val(&self.remembered[..])
    }

    /// All that a state's moves depend on, but for the boat and the counters: each count, then each reading
    /// on land. Each is linear in the counts, and comes with the size from which its value does not matter.
    /// The model must have a crowd.
    pub fn coordinates(&mut self, state: &[u64]) -> Vec<(i64, i64)> {
        self.loads.measure(state);
        let counts = self
            .loads
            .origin
            .counts
            .iter()
            .map(|&count| (count, self.model.capacity.into()));
        counts
            .chain(
                self.horizons
                    .iter()
                    .map(|horizon| (self.loads.origin.readings[horizon.reading], horizon.size)),
            )
            .collect()
    }

    /// Offers `visit` every legal move from `state`. A state's moves can be many, so `visit` must
    /// watch the memory that it adds; the loads that it keeps are watched here.
    #[inline]
    pub fn each(
        &mut self,
        state: &[u64],
        watch: &Watch,
        mut visit: impl FnMut(Offer) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let Some(list) = self.recall(state, watch)? else {
            let kept = &mut self.kept;
            let mut offer = |found: &Move| {
                check_size(kept, watch)?;
                visit(Offer::new(found, kept)).map(|()| Flow::Go)
            };
            return self
                .loads
                .each(state, Wanted::Legal, &mut offer, watch)
                .map(drop);
        };
        watch.tick(1 + list.len() / 2)?;
        for at in list {
            let change = &self.changes[at * state.len()..][..state.len()];
            self.next
                .iter_mut()
                .zip(state)
                .zip(change)
                .for_each(|((next, word), change)| *next = word.wrapping_add(*change));
            let Remembered { load, cost } = self.remembered[at];
            visit(Offer {
                next: &self.next,
                cost,
                load: Offered::Kept(load, &self.kept),
            })?;
        }
        Ok(())
    }

    /// The moves of the state's view, listed now if it is new.
    fn recall(&mut self, state: &[u64], watch: &Watch) -> Result<Option<Range<usize>>, Limit> {
        let Some(views) = &mut self.views else {
            return Ok(None);
        };
        self.loads.measure(state);
        let (capped, readings) = self.view.split_at_mut(state.len());
        capped
            .iter_mut()
            .zip(state)
            .for_each(|(capped, word)| *capped = *word);
        for (field, &count) in self.model.fields.iter().zip(&self.loads.origin.counts) {
            field
                .bits
                .add(capped, count.min(self.model.capacity.into()) - count);
        }
        for (reading, horizon) in readings.iter_mut().zip(&self.horizons) {
            *reading = self.loads.origin.readings[horizon.reading]
                .clamp(-horizon.size, horizon.size) as u64;
        }
        let (view, new) = views.add(&self.view);
        if new {
            let first = self.remembered.len();
            let kept = self.kept.len();
            let mut remember = |found: &Move| {
                let load = Offer::new(found, &mut self.kept).keep();
                self.remembered.push(Remembered {
                    load,
                    cost: found.cost,
                });
                self.changes.extend(
                    found
                        .next
                        .iter()
                        .zip(state)
                        .map(|(next, word)| next.wrapping_sub(*word)),
                );
                watch.fits(size_of_val(&self.changes[..]) + size_of_val(&self.kept[..]))?;
                Ok(if self.remembered.len() + view < MOST_REMEMBERED {
                    Flow::Go
                } else {
                    Flow::Stop
                })
            };
            if self
                .loads
                .each(state, Wanted::Legal, &mut remember, watch)?
                == Flow::Stop
            {
                self.kept.truncate(kept);
                self.views = None;
                self.remembered = Vec::new();
                self.changes = Vec::new();
                return Ok(None);
            }
            self.lists.push(first..self.remembered.len());
        }
        Ok(Some(self.lists[view].clone()))
    }
}

/// A full boat moves a gauge by at most `rate * capacity`. One that is further from 0 keeps its
/// sign, and if only its sign is ever asked, its value does not matter.
fn horizons(model: &Model, gauges: &Gauges) -> Vec<Horizon> {
    let mut horizons = Vec::new();
    for place in model.puzzle.all_places() {
        for (at, gauge) in gauges.gauges.iter().enumerate() {
            if gauge.on_land {
                let reach = gauge.rate.saturating_mul(model.capacity.into());
                horizons.push(Horizon {
                    reading: gauges.offset(Some(place)) + at,
                    size: if gauge.tested {
                        reach.saturating_add(1)
                    } else {
                        i64::MAX
                    },
                });
            }
        }
    }
    horizons
}

/// Checks that the kept loads fit in memory, and that one more can be numbered.
pub(crate) fn check_size(kept: &[Take], watch: &Watch) -> Result<(), Limit> {
    if kept.len() > i32::MAX as usize {
        Err(watch.limit(Cause::Memory))
    } else {
        watch.fits(size_of_val(kept))
    }
}
