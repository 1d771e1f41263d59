//! The labels of all reachable states, for counting.

use super::numbering::Numbering;
use super::{ORIGIN, Search, score_of};
use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::model::{Load, Model};

/// A search that has been run to its end, past any goal and whatever the budget.
pub(crate) struct Atlas<'a> {
    search: Search<'a>,
    /// The goal states that best plans end at, within the budget or not.
    pub goals: Vec<u32>,
}

/// Hands `read` the atlas of `model`; `None` where the engine does not apply.
pub(crate) fn with_atlas<T>(
    model: &Model,
    watch: &Watch,
    read: impl FnOnce(&Atlas) -> Result<T, Limit>,
) -> Result<Option<T>, Limit> {
    let Some(numbering) = Numbering::new(model) else {
        return Ok(None);
    };
    let afloat = model.without_land_rules();
    let mut search = Search::new(model, &afloat, &numbering, watch)?;
    let mut goals = Vec::new();
    let mut cost = 0;
    while search.waiting > 0 {
        let is_past_best = !goals.is_empty();
        for state in search.take_bucket(cost) {
            search.numbering.unpack(state, &mut search.here);
            if !is_past_best && search.numbering.is_goal(&search.here) {
                goals.push(state);
            }
            if !search.expand(state, watch)? {
                return Ok(None);
            }
        }
        watch.note(search.seen as usize, 0);
        cost += 1;
    }
    let least = goals.iter().map(|&goal| search.labels[goal as usize]).min();
    goals.retain(|&goal| Some(search.labels[goal as usize]) == least);
    read(&Atlas { search, goals }).map(Some)
}

impl Atlas<'_> {
    pub fn start(&self) -> u32 {
        self.search.numbering.start
    }

    pub fn best(&self) -> Option<RawScore> {
        self.goals
            .first()
            .map(|&goal| score_of(self.search.labels[goal as usize]))
    }

    /// A state as the model packs it.
    pub fn packed(&self, state: u32) -> Vec<u64> {
        self.search.numbering.packed(state)
    }

    /// Each load that ends a best way to `state`, with the state that it leaves.
    pub fn ways_in(&self, state: u32) -> impl Iterator<Item = (u32, Load<'_>)> {
        self.search.ways_in(state)
    }

    /// About how many steps of work [`Atlas::ways_in`] is.
    pub fn work_for_ways_in(&self) -> usize {
        1 + self.search.timetable.len() / 16
    }

    /// The sizes of the crowds, from the lowest digits up. The digits of each are its counts at
    /// every place but the first, and those of the berth and the lone members lie below them all.
    pub fn crowd_sizes(&self) -> Vec<u32> {
        self.search.numbering.crowd_sizes()
    }

    pub fn states(&self) -> usize {
        self.search.labels.len()
    }

    /// How many of the states in `range` can be reached.
    pub fn reached(&self, range: std::ops::Range<usize>) -> usize {
        self.search.labels[range]
            .iter()
            .filter(|&&label| label >= ORIGIN)
            .count()
    }
}
