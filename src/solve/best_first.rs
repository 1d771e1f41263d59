//! A* over counts.
//!
//! **Needs** nothing: it is the engine of last resort. **Promises** a best plan, or that there is none.
//!
//! States wait in a queue by their *estimate*: the score so far plus the [`Bound`] on what is left.
//! While a best plan is unfinished, some state on it waits with its true score so far, and so with an
//! estimate no worse than that plan's score. A goal's estimate is its own score. So the first goal to
//! leave the queue is no worse than a best plan. A state is queued again whenever a better way to it
//! is found, so this needs only that the bound is never too high, and not that it is consistent.
//!
//! Where a state has very many loads they are listed lazily: only those that keep the estimate where
//! it is, and only a few of those at a time. The state then goes back in the queue, with the least
//! estimate of the loads that it has not given, so it stands in for them in the argument above.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bound::Bound;
use super::{Found, Wants};
use crate::base::limits::{Limit, Progress, Watch};
use crate::base::score::RawScore;
use crate::model::{
    Flow, Guide, LoadId, Model, Move, Moves, Namer, Offer, Outlook, Store, Take, Wanted,
    check_size, log_choose,
};

/// With more loads a state than two to these powers, they are listed lazily. Differing costs make
/// many estimates, and a state goes back in the queue once for each, so there the line is higher.
/// Both are rough choices, to be judged by the benchmark's `variations`; neither changes an answer.
const LOG_MANY_LOADS: f64 = 9.0;
const LOG_MANY_LOADS_WITH_COSTS: f64 = 16.0;

/// The best way yet to a state. Its score is in two fields, which keeps it to 32 bytes.
#[derive(Clone, Copy, Default)]
struct Node {
    cost: i128,
    crossings: u32,
    parent: u32,
    load: LoadId,
    /// How often a better way here was found, which outdates entries in the queue.
    version: u32,
}

impl Node {
    #[inline]
    fn score(self) -> RawScore {
        RawScore {
            cost: self.cost,
            crossings: self.crossings.into(),
        }
    }
}

/// Least first: the estimate, then the deepest, then the one with most heads across.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    estimate: RawScore,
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
    /// For each state in the store.
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<Entry>>,
    /// The bytes held outside this struct.
    held: usize,
    watch: &'a Watch<'a>,
}

pub(super) fn solve(model: &Model, wants: Wants, watch: &Watch) -> Result<Found, Limit> {
    let bound = Bound::new(model);
    let is_lazy = has_many_loads(model);
    let is_flat = model.flat_cost().is_some();
    let shares = if is_lazy {
        bound.shares.clone()
    } else {
        Vec::new()
    };
    let mut moves = Moves::new(model, shares, watch)?;
    let store = Store::new(model.start.len());
    let mut search = Search {
        bound,
        store,
        nodes: Vec::new(),
        queue: BinaryHeap::new(),
        held: 0,
        watch,
    };
    search.reach(&model.start, Node::default(), LoadId::default)?;
    let mut state = model.start.clone();
    while let Some(entry) = search.pop() {
        if entry.estimate.cost > model.puzzle.max_cost() {
            return Ok(Found::OverBudget);
        }
        state.copy_from_slice(search.store.get(entry.node as usize));
        if model.is_goal(&state) {
            let score = search.nodes[entry.node as usize].score();
            let loads = search.into_loads(entry.node);
            let name = || Namer::plan(model, loads.iter().map(|&load| moves.load(load)), watch);
            return Ok(Found::Plan {
                score,
                plan: (wants == Wants::Plan).then(name).transpose()?,
            });
        }
        // With costs that differ, the entry with the least cost need not have the fewest crossings.
        watch.progress.set(Progress {
            states: search.store.len() as u64,
            crossings: if is_flat { entry.estimate.crossings } else { 0 },
            cost: (!is_flat).then(|| model.puzzle.cost(entry.estimate.cost)),
        });
        search.held = moves.bytes();
        if is_lazy {
            search.expand_lazily(entry, &state, &mut moves)?;
        } else {
            moves.each(&state, watch, |offer| {
                search.follow(entry.node, offer).map(drop)
            })?;
        }
    }
    Ok(Found::Nothing)
}

fn has_many_loads(model: &Model) -> bool {
    // Each role of a tuple is elsewhere, stays or boards; and some role boards.
    let slots: u32 = model
        .classes
        .iter()
        .map(|class| 3_u32.pow(class.width as u32) - (1 << class.width))
        .sum();
    // The ways to share the seats among the slots. More than 64 factors would not change the outcome.
    let factors = slots.min(model.capacity).min(64);
    let log_loads = log_choose(f64::from(slots) + f64::from(model.capacity), factors);
    log_loads
        > if model.flat_cost().is_some() {
            LOG_MANY_LOADS
        } else {
            LOG_MANY_LOADS_WITH_COSTS
        }
}

impl Search<'_> {
    /// The least entry that is not out of date.
    fn pop(&mut self) -> Option<Entry> {
        loop {
            let Reverse(entry) = self.queue.pop()?;
            if self.nodes[entry.node as usize].version == entry.version {
                return Some(entry);
            }
        }
    }

    /// The loads from the start to `last`. The search's memory is freed, to make room for the plan.
    fn into_loads(self, last: u32) -> Vec<LoadId> {
        let parent = |node: &Node| Some(self.nodes[node.parent as usize]);
        let path = std::iter::successors(Some(self.nodes[last as usize]), parent);
        let mut loads: Vec<LoadId> = path
            .take_while(|node| node.crossings > 0)
            .map(|node| node.load)
            .collect();
        loads.reverse();
        loads
    }

    fn expand_lazily(
        &mut self,
        entry: Entry,
        state: &[u64],
        moves: &mut Moves,
    ) -> Result<(), Limit> {
        /// The golden ratio, whose multiples have well-mixed bits.
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        let watch = self.watch;
        // Each round tries twice as many loads, in another order.
        moves.loads.shuffle = u64::from(entry.round).wrapping_mul(MIXER);
        let mut batch = Batch {
            so_far: self.nodes[entry.node as usize].score(),
            search: self,
            kept: &mut moves.kept,
            entry,
            quota: 2_u64.saturating_pow(entry.round + 1),
            least_refused: None,
        };
        let again = match moves.loads.each(state, Wanted::Legal, &mut batch, watch)? {
            Flow::Stop => Some(Entry {
                round: entry.round + 1,
                ..entry
            }),
            Flow::Go => batch
                .least_refused
                .map(|estimate| Entry { estimate, ..entry }),
        };
        self.queue.extend(again.map(Reverse));
        Ok(())
    }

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
        let (id, is_new) = self.store.add(state);
        if is_new {
            self.nodes.push(node);
        } else if node.score() >= self.nodes[id].score() {
            return Ok(false);
        }
        let version = self.nodes[id].version.wrapping_add(1);
        self.nodes[id] = Node {
            load: load(),
            version,
            ..node
        };
        if let Some(estimate) = self.bound.of(state) {
            self.queue.push(Reverse(Entry {
                estimate: node.score() + estimate.to_go,
                depth: Reverse(node.crossings),
                heads_left: estimate.heads_left,
                node: id as u32,
                version,
                round: 0,
            }));
        }
        self.watch.tick(4 + 4 * state.len())?;
        let own = size_of_val(&self.nodes[..]) + self.queue.len() * size_of::<Entry>();
        self.store.fits(self.held + own, self.watch)?;
        Ok(true)
    }
}

/// Takes a few of one state's loads, among those that keep its estimate.
struct Batch<'a, 'b> {
    search: &'a mut Search<'b>,
    kept: &'a mut Vec<Take>,
    entry: Entry,
    so_far: RawScore,
    /// How many more improvements end the batch.
    quota: u64,
    least_refused: Option<RawScore>,
}

impl Guide for Batch<'_, '_> {
    const PRUNES: bool = true;

    fn worth(&mut self, outlook: &Outlook) -> bool {
        let Some(to_go) = self.search.bound.of_amounts(outlook.readings, outlook.boat) else {
            return false;
        };
        let estimate = self.so_far.then(outlook.cost) + to_go;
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
        let is_better = self
            .search
            .follow(self.entry.node, Offer::new(found, self.kept))?;
        self.quota -= u64::from(is_better);
        Ok(if self.quota == 0 {
            Flow::Stop
        } else {
            Flow::Go
        })
    }
}
