//! The counted states that legal crossings reach, each with the best way to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::model::{Load, Model, Moves, Store};

/// The id of the start, which is stored first.
pub(super) const START: usize = 0;
/// A score, a queue entry, and what a caller keeps for each state.
pub(super) const BYTES_FOR_A_STATE: usize = 48;

/// Dijkstra's search, a state at a time, which may go on past the goal.
pub(super) struct Reach<'m> {
    pub model: &'m Model<'m>,
    moves: Moves<'m>,
    pub store: Store,
    /// By state id, the best way to it so far. It is final once the state is settled.
    pub scores: Vec<RawScore>,
    queue: BinaryHeap<Reverse<Queued>>,
    /// That of the best plans, if there are any within the budget and the search has come that far.
    pub best: Option<RawScore>,
    /// A copy of the state being settled, as the store grows meanwhile.
    state: Vec<u64>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    score: RawScore,
    id: u32,
}

impl<'m> Reach<'m> {
    /// The start must be safe.
    pub fn new(model: &'m Model<'m>, watch: &Watch) -> Result<Self, Limit> {
        let mut store = Store::new(model.start.len());
        store.add(&model.start);
        let moves = Moves::new(model, Vec::new(), watch)?;
        let score = RawScore::default();
        let queue = BinaryHeap::from([Reverse(Queued {
            score,
            id: START as u32,
        })]);
        Ok(Self {
            model,
            moves,
            store,
            scores: vec![score],
            queue,
            best: None,
            state: model.start.clone(),
        })
    }

    /// Settles the nearest state that is not settled yet, and returns it.
    pub fn next(&mut self, watch: &Watch) -> Result<Option<usize>, Limit> {
        let Some(id) = self.pop_nearest() else {
            return Ok(None);
        };
        let score = self.scores[id];
        self.state.copy_from_slice(self.store.get(id));
        if self.best.is_none()
            && self.model.is_goal(&self.state)
            && score.cost <= self.model.puzzle.max_cost()
        {
            self.best = Some(score);
        }
        // Only where all crossings cost the same are states settled in order of crossings.
        let proved = match self.model.flat_cost() {
            Some(_) => self.best.unwrap_or(score).crossings,
            None => 0,
        };
        watch.note(self.store.len(), proved);
        let held = self.moves.bytes();
        self.moves.each(&self.state, watch, |offer| {
            let reached = score.then(offer.cost);
            let (next, new) = self.store.add(offer.next);
            if new {
                self.scores.push(reached);
            } else if reached >= self.scores[next] {
                return Ok(());
            }
            self.scores[next] = reached;
            self.queue.push(Reverse(Queued {
                score: reached,
                id: next as u32,
            }));
            let entries = self.scores.len() + self.queue.len();
            self.store.fits(held + BYTES_FOR_A_STATE * entries, watch)
        })?;
        Ok(Some(id))
    }

    /// Skips the entries of states to which a better way was found after they were queued.
    fn pop_nearest(&mut self) -> Option<usize> {
        loop {
            let Reverse(Queued { score, id }) = self.queue.pop()?;
            if self.scores[id as usize] == score {
                return Some(id as usize);
            }
        }
    }

    /// Whether a best plan ends at state `id`.
    pub fn is_best_goal(&self, id: usize) -> bool {
        Some(self.scores[id]) == self.best && self.model.is_goal(self.store.get(id))
    }

    /// The states that may lie on a best plan, those with the most crossings first.
    pub fn backwards(&self) -> Vec<u32> {
        let within = |score: RawScore| {
            self.best
                .is_some_and(|best| score.cost <= best.cost && score.crossings <= best.crossings)
        };
        let mut ids: Vec<u32> = (0..self.scores.len() as u32)
            .filter(|&id| within(self.scores[id as usize]))
            .collect();
        ids.sort_by_key(|&id| Reverse(self.scores[id as usize].crossings));
        ids
    }

    /// Shows `visit` each move from state `id` that is a best way to where it leads.
    pub fn tight_moves(
        &mut self,
        id: usize,
        watch: &Watch,
        mut visit: impl FnMut(&[u64], Load, usize) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let score = self.scores[id];
        let state = self.store.get(id);
        self.moves
            .each(state, watch, |offer| match self.store.find(offer.next) {
                Some(next) if self.scores[next] == score.then(offer.cost) => {
                    visit(state, offer.load(), next)
                }
                _ => Ok(()),
            })
    }
}
