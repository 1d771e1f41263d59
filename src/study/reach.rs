//! The counted states that legal crossings reach, each with the best way to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::limits::{Limit, Watch};
use crate::model::{Model, Moves, Store, Take};

/// A cost, then a number of crossings.
pub(super) type Label = (i128, u32);

pub(super) struct Reach<'m> {
    pub model: &'m Model<'m>,
    moves: Moves<'m>,
    pub store: Store,
    pub labels: Vec<Label>,
    queue: BinaryHeap<Reverse<(Label, u32)>>,
    /// That of the best plans, if there are any within the budget and the search has come that far.
    pub best: Option<Label>,
    state: Vec<u64>,
}

impl<'m> Reach<'m> {
    /// The start must be safe.
    pub fn new(model: &'m Model<'m>, watch: &Watch) -> Result<Self, Limit> {
        let mut store = Store::new(model.start.len());
        store.add(&model.start);
        let (moves, queue) = (
            Moves::new(model, Vec::new(), watch)?,
            BinaryHeap::from([Reverse(((0, 0), 0))]),
        );
        Ok(Self {
            model,
            moves,
            store,
            labels: vec![(0, 0)],
            queue,
            best: None,
            state: model.start.clone(),
        })
    }

    /// Settles the nearest state that is not settled yet, and returns it.
    pub fn next(&mut self, watch: &Watch) -> Result<Option<usize>, Limit> {
        self.next_showing(watch, |_, _| {})
    }

    /// [`Reach::next`], showing `visit` that state with each of its loads.
    pub fn next_showing(
        &mut self,
        watch: &Watch,
        mut visit: impl FnMut(&[u64], &[Take]),
    ) -> Result<Option<usize>, Limit> {
        let (label, id) = loop {
            match self.queue.pop() {
                None => return Ok(None),
                Some(Reverse((label, id))) if self.labels[id as usize] == label => {
                    break (label, id as usize);
                }
                Some(_) => {}
            }
        };
        self.state.copy_from_slice(self.store.get(id));
        if self.best.is_none()
            && self.model.is_goal(&self.state)
            && label.0 <= self.model.puzzle.max_cost()
        {
            self.best = Some(label);
        }
        let proved = self
            .model
            .flat_cost()
            .map_or(0, |_| self.best.unwrap_or(label).1);
        watch.note(self.store.len(), proved.into());
        let held = self.moves.bytes();
        self.moves.each(&self.state, watch, |offer| {
            visit(&self.state, offer.takes());
            let (reached, (next, new)) = (
                (label.0 + i128::from(offer.cost), label.1 + 1),
                self.store.add(offer.next),
            );
            if new {
                self.labels.push(reached);
            } else if reached >= self.labels[next] {
                return Ok(());
            }
            self.labels[next] = reached;
            self.queue.push(Reverse((reached, next as u32)));
            // A label, a queue entry, and what a caller keeps for each state.
            self.store
                .fits(held + 48 * (self.labels.len() + self.queue.len()), watch)
        })?;
        Ok(Some(id))
    }

    /// Whether a best plan ends at state `id`.
    pub fn is_best_goal(&self, id: usize) -> bool {
        Some(self.labels[id]) == self.best && self.model.is_goal(self.store.get(id))
    }

    /// The states that may lie on a best plan, those with the most crossings first.
    pub fn backwards(&self) -> Vec<u32> {
        let within = |label: Label| {
            self.best
                .is_some_and(|best| label.0 <= best.0 && label.1 <= best.1)
        };
        let mut ids: Vec<u32> = (0..self.labels.len() as u32)
            .filter(|&id| within(self.labels[id as usize]))
            .collect();
        ids.sort_by_key(|&id| Reverse(self.labels[id as usize].1));
        ids
    }

    /// Shows `visit` each move from state `id` that is a best way to where it leads.
    pub fn tight_moves(
        &mut self,
        id: usize,
        watch: &Watch,
        mut visit: impl FnMut(&[u64], &[Take], usize) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (label, state) = (self.labels[id], self.store.get(id));
        self.moves
            .each(state, watch, |offer| match self.store.find(offer.next) {
                Some(next)
                    if self.labels[next] == (label.0 + i128::from(offer.cost), label.1 + 1) =>
                {
                    visit(state, offer.takes(), next)
                }
                _ => Ok(()),
            })
    }
}
