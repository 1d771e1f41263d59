//! Breadth-first search over counts.
//!
//! **Needs** every crossing to cost the same. **Promises** a best plan, or that there is none: layer
//! `d` holds just the states that `d` crossings reach and no fewer do, so the first layer with a goal
//! gives the fewest crossings and so the least cost.
//!
//! Where crossings can be undone, a state's neighbours lie in its own layer or one beside it: were one
//! two layers back, the state itself would be only one layer on from there. Older layers are then
//! forgotten, and a search of millions of states stays in the processor's cache.

use super::leap::{self, Leap, Met};
use super::{Found, Wants};
use crate::base::limits::{Cause, Limit, Watch};
use crate::base::score::RawScore;
use crate::model::{LoadId, Model, Moves, Namer, Store};

/// Forgetting builds the table anew, so it waits for this many old states: a few kilobytes, which
/// still fit the first-level cache.
const FORGET_AFTER: usize = 256;
const MOST_STATES: usize = i32::MAX as usize;
/// The layers before the first try at a leap. Each miss doubles the wait for the next, so the tries
/// cost little whatever this is; the shortest period needs five layers to show.
const FIRST_WAIT: u64 = 8;

/// How a state was first reached.
#[derive(Clone, Copy, Default)]
struct Link {
    /// How many states earlier its parent was met. A period of links can so be copied as it is.
    back: u32,
    load: LoadId,
}

/// The states met so far, numbered in order.
struct Layers {
    /// Those from number `forgotten` on.
    store: Store,
    forgotten: usize,
    /// Where each layer in the store begins, then where the last one ends.
    edges: Vec<usize>,
    /// For each state. Without a plan to write, only those in the store are kept.
    links: Vec<Link>,
    wants: Wants,
}

impl Layers {
    fn new(start: &[u64], wants: Wants) -> Self {
        let mut store = Store::new(start.len());
        store.add(start);
        Self {
            store,
            forgotten: 0,
            edges: vec![0, 1],
            links: vec![Link::default()],
            wants,
        }
    }

    /// Where the last layer but `back` begins; 0 is where the last one ends.
    fn edge(&self, back: usize) -> usize {
        self.edges[self.edges.len() - 1 - back]
    }

    fn state(&self, id: usize) -> &[u64] {
        self.store.get(id - self.forgotten)
    }

    fn link(&self, id: usize) -> Link {
        self.links[self.links.len() - (self.edge(0) - id)]
    }

    fn parent(&self, id: usize) -> usize {
        id - self.link(id).back as usize
    }

    /// The loads from the start to `goal`. The search's memory is freed, to make room for the plan.
    fn into_loads(self, goal: usize, crossings: u64) -> Vec<LoadId> {
        let path = std::iter::successors(Some(goal), |&id| Some(self.parent(id)));
        let mut loads: Vec<LoadId> = path
            .take(crossings as usize)
            .map(|id| self.link(id).load)
            .collect();
        loads.reverse();
        loads
    }

    /// Keeps the last two layers.
    fn forget(&mut self) {
        self.edges.drain(..self.edges.len() - 3);
        self.store.forget(self.edges[0] - self.forgotten);
        self.forgotten = self.edges[0];
        if self.wants == Wants::Score {
            self.links.drain(..self.links.len() - self.store.len());
        }
    }

    /// Leaps if the layers repeat, and returns how many crossings that skips.
    fn try_leap(
        &mut self,
        model: &Model,
        moves: &mut Moves,
        watch: &Watch,
    ) -> Result<Option<u64>, Limit> {
        let met = |id| Met {
            state: self.state(id),
            parent: self.parent(id),
        };
        let Some(leap) = leap::find(model, moves, &self.edges, met, watch)? else {
            return Ok(None);
        };
        self.land(&leap, watch)?;
        Ok(Some((leap.layers * leap.periods) as u64))
    }

    fn land(&mut self, leap: &Leap, watch: &Watch) -> Result<(), Limit> {
        let skipped = leap.periods.saturating_mul(leap.states);
        if skipped > MOST_STATES {
            return Err(watch.limit(Cause::Memory));
        }
        if self.wants == Wants::Plan {
            watch.fits((self.links.len() + skipped).saturating_mul(size_of::<Link>()))?;
            for _ in 0..leap.periods {
                self.links
                    .extend_from_within(self.links.len() - leap.states..);
            }
        }
        self.forget();
        self.store.forget(self.store.len());
        for state in &leap.landing {
            self.store.add(state);
        }
        for edge in &mut self.edges {
            *edge += skipped;
        }
        self.forgotten += skipped;
        Ok(())
    }

    /// Adds the next layer, or as much of it as shows that it has more than `widest` states.
    fn expand(&mut self, moves: &mut Moves, widest: usize, watch: &Watch) -> Result<(), Limit> {
        let held = moves.bytes() + size_of_val(&self.edges[..]);
        let end = self.edge(0);
        let mut state = Vec::new();
        for id in self.edge(1)..end {
            self.state(id).clone_into(&mut state);
            moves.each(&state, watch, |offer| {
                let (next, is_new) = self.store.add(offer.next);
                if !is_new {
                    return Ok(());
                }
                let load = if self.wants == Wants::Plan {
                    offer.keep()
                } else {
                    LoadId::default()
                };
                self.links.push(Link {
                    back: (self.forgotten + next - id) as u32,
                    load,
                });
                self.store.fits(held + size_of_val(&self.links[..]), watch)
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
    wants: Wants,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    let Some(cost) = model.flat_cost().map(i128::from) else {
        return Ok(None);
    };
    let is_reversible = model.is_reversible();
    let mut moves = Moves::new(model, Vec::new(), watch)?;
    let mut layers = Layers::new(&model.start, wants);
    let mut crossings = 0;
    let mut wait = FIRST_WAIT;
    let mut next_leap = if is_reversible && model.has_crowd() {
        wait
    } else {
        u64::MAX
    };
    loop {
        let layer = layers.edge(1)..layers.edge(0);
        let score = RawScore {
            cost: cost * i128::from(crossings),
            crossings,
        };
        if layer.is_empty() {
            return Ok(Some(Found::Nothing));
        } else if layer.len() > widest {
            return Ok(None);
        } else if score.cost > model.puzzle.max_cost() {
            return Ok(Some(Found::OverBudget));
        } else if layer.end > MOST_STATES {
            return Err(watch.limit(Cause::Memory));
        }
        if let Some(goal) = layer.clone().find(|&id| model.is_goal(layers.state(id))) {
            let name = || {
                let loads = layers.into_loads(goal, crossings);
                Namer::plan(model, loads.iter().map(|&load| moves.load(load)), watch)
            };
            return Ok(Some(Found::Plan {
                score,
                plan: (wants == Wants::Plan).then(name).transpose()?,
            }));
        }
        watch.note(layer.end, crossings + 1);
        if crossings >= next_leap {
            let skipped = layers.try_leap(model, &mut moves, watch)?;
            crossings += skipped.unwrap_or(0);
            wait = if skipped.is_some() {
                FIRST_WAIT
            } else {
                2 * wait
            };
            next_leap = crossings + wait;
        }
        let are_needed_for_leap = next_leap - crossings <= leap::LONGEST as u64;
        if is_reversible
            && !are_needed_for_leap
            && crossings > 0
            && layers.edge(2) - layers.forgotten > FORGET_AFTER
        {
            layers.forget();
        }
        layers.expand(&mut moves, widest, watch)?;
        crossings += 1;
    }
}
