//! A* over counts, for any puzzle.
//!
//! Where a state has very many loads they are listed lazily: only those that keep the estimate
//! where it is, and only a few of those at a time. The state then goes back in the queue, to give
//! more if the first few lead nowhere.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Found;
use super::bound::{Bound, Estimate};
use crate::base::limits::{Limit, Progress, Watch};
use crate::model::{
    Flow, Guide, LoadId, Model, Move, Moves, Namer, Offer, Outlook, Store, Take, Wanted,
    check_size, log_choose,
};

#[derive(Clone, Copy)]
struct Node {
    cost: i128,
    crossings: u32,
    parent: u32,
    load: LoadId,
    /// How often a better way here was found, which outdates entries in the queue.
    version: u32,
}

/// Least first: the estimate, then the deepest, then the one with most heads across.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    estimate: Estimate,
    depth: Reverse<u32>,
    heads_left: i64,
    node: u32,
    version: u32,
    /// How often this state has been cut short while giving loads.
    round: u32,
}

struct Search<'a> {
    bound: Bound<'a>,
    store: Store,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<Entry>>,
    /// The bytes held outside this struct.
    held: usize,
    watch: &'a Watch<'a>,
}

pub(super) fn solve(model: &Model, with_plan: bool, watch: &Watch) -> Result<Found, Limit> {
    let (bound, lazy) = (Bound::new(model), has_many_loads(model));
    let mut moves = Moves::new(
        model,
        if lazy {
            bound.shares.clone()
        } else {
            Vec::new()
        },
        watch,
    )?;
    let mut search = Search {
        bound,
        store: Store::new(model.start.len()),
        nodes: Vec::new(),
        queue: BinaryHeap::new(),
        held: 0,
        watch,
    };
    search.reach(
        &model.start,
        Node {
            cost: 0,
            crossings: 0,
            parent: 0,
            load: LoadId::default(),
            version: 0,
        },
        LoadId::default,
    )?;
    let (mut state, flat) = (model.start.clone(), model.flat_cost().is_some());
    while let Some(Reverse(entry)) = search.queue.pop() {
        let node = search.nodes[entry.node as usize];
        if node.version != entry.version {
            continue;
        } else if entry.estimate.0 > model.puzzle.max_cost() {
            return Ok(Found::OverBudget);
        }
        state.copy_from_slice(search.store.get(entry.node as usize));
        if model.is_goal(&state) {
            let path =
                std::iter::successors(Some(node), |node| Some(search.nodes[node.parent as usize]));
            let loads: Vec<LoadId> = path
                .take_while(|node| node.crossings > 0)
                .map(|node| node.load)
                .collect();
            drop(search);
            let plan = with_plan.then(|| {
                Namer::plan(
                    model,
                    loads.iter().rev().map(|&load| moves.takes(load)),
                    watch,
                )
            });
            return Ok(Found::Plan {
                crossings: node.crossings.into(),
                cost: node.cost,
                plan: plan.transpose()?,
            });
        }
        // With costs that differ, the entry with the least cost need not have the fewest crossings.
        let (crossings, cost) = if flat {
            (entry.estimate.1, None)
        } else {
            (0, Some(model.puzzle.cost(entry.estimate.0)))
        };
        watch.progress.set(Progress {
            states: search.store.len() as u64,
            crossings,
            cost,
        });
        search.held = moves.bytes();
        if lazy {
            moves.loads.shuffle = u64::from(entry.round).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let quota = 2_u64.saturating_pow(entry.round + 1);
            let mut batch = Batch {
                search: &mut search,
                kept: &mut moves.kept,
                entry,
                node,
                quota,
                least_refused: None,
            };
            let again = match moves.loads.each(&state, Wanted::Legal, &mut batch, watch)? {
                Flow::Stop => Some(Entry {
                    round: entry.round + 1,
                    ..entry
                }),
                Flow::Go => batch
                    .least_refused
                    .map(|estimate| Entry { estimate, ..entry }),
            };
            search.queue.extend(again.map(Reverse));
        } else {
            moves.each(&state, watch, |offer| {
                search.follow(entry.node, offer).map(drop)
            })?;
        }
    }
    Ok(Found::Nothing)
}

fn has_many_loads(model: &Model) -> bool {
    let slots: u32 = model
        .classes
        .iter()
        .map(|class| 3_u32.pow(class.width as u32) - (1 << class.width))
        .sum();
    let log_loads = log_choose(
        f64::from(slots) + f64::from(model.capacity),
        slots.min(model.capacity).min(64),
    );
    // Differing costs make many estimates, and a state would go back in the queue once for each.
    log_loads
        > if model.flat_cost().is_some() {
            9.0
        } else {
            16.0
        }
}

impl Search<'_> {
    /// Returns whether this is the best way yet to the state that the move leads to.
    #[inline]
    fn follow(&mut self, parent: u32, offer: Offer) -> Result<bool, Limit> {
        let before = self.nodes[parent as usize];
        let node = Node {
            cost: before.cost + i128::from(offer.cost),
            crossings: before.crossings + 1,
            parent,
            ..before
        };
        self.reach(offer.next, node, || offer.keep())
    }

    #[inline]
    fn reach(
        &mut self,
        state: &[u64],
        node: Node,
        load: impl FnOnce() -> LoadId,
    ) -> Result<bool, Limit> {
        let (id, new) = self.store.add(state);
        if new {
            self.nodes.push(node);
        } else if (node.cost, node.crossings) >= (self.nodes[id].cost, self.nodes[id].crossings) {
            return Ok(false);
        }
        let version = self.nodes[id].version.wrapping_add(1);
        self.nodes[id] = Node {
            load: load(),
            version,
            ..node
        };
        if let Some(((cost, crossings), heads_left)) = self.bound.of(state) {
            let estimate = (node.cost + cost, u64::from(node.crossings) + crossings);
            self.queue.push(Reverse(Entry {
                estimate,
                depth: Reverse(node.crossings),
                heads_left,
                node: id as u32,
                version,
                round: 0,
            }));
        }
        self.watch.tick(4 + 4 * state.len())?;
        let own = size_of_val(&self.nodes[..]) + self.queue.len() * size_of::<Entry>();
        self.store.fits(self.held + own, self.watch).map(|()| true)
    }
}

/// Takes a few of one state's loads, among those that keep its estimate.
struct Batch<'a, 'b> {
    search: &'a mut Search<'b>,
    kept: &'a mut Vec<Take>,
    entry: Entry,
    node: Node,
    quota: u64,
    least_refused: Option<Estimate>,
}

impl Guide for Batch<'_, '_> {
    const PRUNES: bool = true;

    fn worth(&mut self, outlook: &Outlook) -> bool {
        let Some((cost, crossings)) = self.search.bound.rough(outlook.readings, outlook.to) else {
            return false;
        };
        let estimate = (
            self.node.cost + i128::from(outlook.cost) + cost,
            u64::from(self.node.crossings) + 1 + crossings,
        );
        if estimate > self.entry.estimate {
            self.least_refused = Some(
                self.least_refused
                    .map_or(estimate, |least| least.min(estimate)),
            );
        }
        estimate <= self.entry.estimate
    }

    fn visit(&mut self, found: &Move) -> Result<Flow, Limit> {
        check_size(self.kept, self.search.watch)?;
        self.quota -= u64::from(
            self.search
                .follow(self.entry.node, Offer::new(found, self.kept))?,
        );
        Ok(if self.quota == 0 {
            Flow::Stop
        } else {
            Flow::Go
        })
    }
}
