//! Breadth-first search over counts, for puzzles whose crossings all cost the same.
//!
//! Where crossings can be undone, a state's neighbours lie in its own layer or one beside it. Older
//! layers are then forgotten, and a search of millions of states stays in the processor's cache.

use super::Found;
use super::leap::{self, Leap};
use crate::base::limits::{Cause, Limit, Watch};
use crate::model::{LoadId, Model, Moves, Namer, Store};

const FORGET_AFTER: usize = 256;
const MOST_STATES: usize = i32::MAX as usize;
/// The layers before the first try at a leap. Each miss doubles the wait for the next.
const FIRST_WAIT: u64 = 8;

/// The states met so far, numbered in order.
struct Layers {
    /// Those from number `forgotten` on.
    store: Store,
    forgotten: usize,
    /// Where each layer in the store begins, then where the last one ends.
    edges: Vec<usize>,
    /// For each state, how many states earlier its parent was met, and the load between them. Without
    /// a plan to write, only those in the store are kept.
    parents: Vec<(u32, LoadId)>,
    with_plan: bool,
}

impl Layers {
    /// Where the last layer but `back` begins; 0 is where the last one ends.
    fn edge(&self, back: usize) -> usize {
        self.edges[self.edges.len() - 1 - back]
    }

    fn state(&self, id: usize) -> &[u64] {
        self.store.get(id - self.forgotten)
    }

    fn parent(&self, id: usize) -> (usize, LoadId) {
        let (back, load) = self.parents[self.parents.len() - (self.edge(0) - id)];
        (id - back as usize, load)
    }

    /// Keeps the last two layers.
    fn forget(&mut self) {
        self.edges.drain(..self.edges.len() - 3);
        self.store.forget(self.edges[0] - self.forgotten);
        self.forgotten = self.edges[0];
        if !self.with_plan {
            self.parents.drain(..self.parents.len() - self.store.len());
        }
    }

    fn leap(&mut self, leap: &Leap, watch: &Watch) -> Result<(), Limit> {
        let skipped = leap.periods.saturating_mul(leap.states);
        if skipped > MOST_STATES {
            return Err(watch.limit(Cause::Memory));
        } else if self.with_plan {
            watch
                .fits((self.parents.len() + skipped).saturating_mul(size_of::<(u32, LoadId)>()))?;
            (0..leap.periods).for_each(|_| {
                self.parents
                    .extend_from_within(self.parents.len() - leap.states..)
            });
        }
        self.forget();
        self.store.forget(self.store.len());
        leap.landing
            .iter()
            .for_each(|state| _ = self.store.add(state));
        self.edges
            .iter_mut()
            .chain([&mut self.forgotten])
            .for_each(|edge| *edge += skipped);
        Ok(())
    }

    /// Adds the next layer, or as much of it as shows that it has more than `widest` states.
    fn expand(&mut self, moves: &mut Moves, widest: usize, watch: &Watch) -> Result<(), Limit> {
        let (held, end, mut state) = (
            moves.bytes() + size_of_val(&self.edges[..]),
            self.edge(0),
            Vec::new(),
        );
        for id in self.edge(1)..end {
            self.state(id).clone_into(&mut state);
            moves.each(&state, watch, |offer| {
                let (next, true) = self.store.add(offer.next) else {
                    return Ok(());
                };
                let load = if self.with_plan {
                    offer.keep()
                } else {
                    LoadId::default()
                };
                self.parents
                    .push(((self.forgotten + next - id) as u32, load));
                self.store
                    .fits(held + size_of_val(&self.parents[..]), watch)
            })?;
            if self.forgotten + self.store.len() - end > widest {
                break;
            }
        }
        self.edges.push(self.forgotten + self.store.len());
        Ok(())
    }
}

/// `None` if costs differ, or once a layer has more than `widest` states.
pub(super) fn solve(
    model: &Model,
    widest: usize,
    with_plan: bool,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    let Some(cost) = model.flat_cost().map(i128::from) else {
        return Ok(None);
    };
    let (mut moves, store) = (
        Moves::new(model, Vec::new(), watch)?,
        Store::new(model.start.len()),
    );
    let mut layers = Layers {
        store,
        forgotten: 0,
        edges: vec![0, 1],
        parents: vec![Default::default()],
        with_plan,
    };
    layers.store.add(&model.start);
    let (reversible, budget) = (model.is_reversible(), model.puzzle.max_cost());
    let (mut crossings, mut wait) = (0, FIRST_WAIT);
    let mut next_leap = if reversible && model.has_crowd() {
        wait
    } else {
        u64::MAX
    };
    loop {
        let layer = layers.edge(1)..layers.edge(0);
        if layer.is_empty() || layer.len() > widest {
            return Ok(layer.is_empty().then_some(Found::Nothing));
        } else if cost * i128::from(crossings) > budget {
            return Ok(Some(Found::OverBudget));
        } else if layer.end > MOST_STATES {
            return Err(watch.limit(Cause::Memory));
        }
        if let Some(goal) = layer.clone().find(|&id| model.is_goal(layers.state(id))) {
            let plan = with_plan.then(|| {
                let path = std::iter::successors(Some(layers.parent(goal)), |step| {
                    Some(layers.parent(step.0))
                });
                let loads: Vec<LoadId> = path.take(crossings as usize).map(|step| step.1).collect();
                drop(layers);
                Namer::plan(
                    model,
                    loads.iter().rev().map(|&load| moves.takes(load)),
                    watch,
                )
            });
            return Ok(Some(Found::Plan {
                crossings,
                cost: cost * i128::from(crossings),
                plan: plan.transpose()?,
            }));
        }
        watch.note(layer.end, crossings + 1);
        if crossings >= next_leap {
            let met = |id| (layers.state(id), layers.parent(id).0);
            let found = leap::find(model, &mut moves, &layers.edges, met, watch)?;
            if let Some(leap) = &found {
                layers.leap(leap, watch)?;
                crossings += (leap.layers * leap.periods) as u64;
            }
            wait = if found.is_some() {
                FIRST_WAIT
            } else {
                2 * wait
            };
            next_leap = crossings + wait;
        }
        let needed_for_leap = next_leap - crossings <= leap::LONGEST as u64;
        if reversible
            && !needed_for_leap
            && crossings > 0
            && layers.edge(2) - layers.forgotten > FORGET_AFTER
        {
            layers.forget();
        }
        layers.expand(&mut moves, widest, watch)?;
        crossings += 1;
    }
}
