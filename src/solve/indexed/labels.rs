//! A word for each state that a search has met: in a hash table while they are few, and in an array
//! of all states once they are a fair share of it.

use hashbrown::HashMap;

use crate::base::limits::{Limit, Watch};

/// The word of a state that has not been met. An array starts as zeros, which cost nothing until
/// they are touched.
pub(crate) const UNSEEN: u64 = 0;
/// The array takes over when one state in so many has been met.
const STATES_AN_ENTRY: u64 = 128;
/// A table this small stays in the cache.
const FEW: usize = 1 << 12;
/// An array this small is used from the start.
const FEW_STATES: u64 = 1 << 14;
/// An entry, in a table that is being doubled.
const BYTES_AN_ENTRY: usize = 60;

pub(crate) struct Labels {
    states: u64,
    table: HashMap<u64, u64>,
    /// Empty while the table is in use.
    array: Vec<u64>,
}

impl Labels {
    pub fn new(states: u64) -> Self {
        Self {
            states,
            table: HashMap::new(),
            array: vec![
                UNSEEN;
                if states <= FEW_STATES {
                    states as usize
                } else {
                    0
                }
            ],
        }
    }

    /// Any number may be asked about, be it a state or not.
    #[inline]
    pub fn get(&self, state: u64) -> u64 {
        match self.array.get(state as usize) {
            Some(&label) if state < self.states => label,
            _ => self.table.get(&state).copied().unwrap_or(UNSEEN),
        }
    }

    #[inline(always)]
    pub fn of(&mut self, state: u64) -> &mut u64 {
        match self.array.get_mut(state as usize) {
            Some(label) => label,
            None => self.table.entry(state).or_insert(UNSEEN),
        }
    }

    /// Moves to the array if it is time, and checks that `beside` more bytes fit in memory.
    #[inline]
    pub fn make_room(&mut self, beside: usize, watch: &Watch) -> Result<(), Limit> {
        let entries = self.table.len();
        let held = beside + entries * BYTES_AN_ENTRY + size_of_val(&self.array[..]);
        if entries > FEW
            && entries as u64 > self.states / STATES_AN_ENTRY
            && let Ok(bytes) = usize::try_from(self.states * size_of::<u64>() as u64)
            && watch.fits(held.saturating_add(bytes)).is_ok()
        {
            self.array = vec![UNSEEN; self.states as usize];
            for (state, label) in std::mem::take(&mut self.table) {
                self.array[state as usize] = label;
            }
        }
        watch.fits(held)
    }
}
