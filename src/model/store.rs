//! A set of packed states, numbered in the order in which they were added.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::base::limits::{Cause, Limit, Watch};

pub(crate) struct Store {
    words: usize,
    states: Vec<u64>,
    table: HashTable<u32>,
}

#[inline]
fn hash(state: &[u64]) -> u64 {
    state.iter().fold(0x243F_6A88_85A3_08D3, |hash, &word| {
        let wide = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
        (wide >> 64) as u64 ^ wide as u64
    })
}

impl Store {
    pub fn new(words: usize) -> Self {
        Self {
            words,
            states: Vec::new(),
            table: HashTable::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    #[inline]
    pub fn get(&self, id: usize) -> &[u64] {
        &self.states[id * self.words..][..self.words]
    }

    pub fn find(&self, state: &[u64]) -> Option<usize> {
        self.table
            .find(hash(state), |&id| self.get(id as usize) == state)
            .map(|&id| id as usize)
    }

    /// The state's number, and whether it is new.
    #[inline]
    pub fn add(&mut self, state: &[u64]) -> (usize, bool) {
        let (id, states) = (self.table.len(), &self.states);
        let get = |id: &u32| &states[*id as usize * state.len()..][..state.len()];
        // Word by word: for one or two words a call to `memcmp` costs more than the comparison.
        match self.table.entry(
            hash(state),
            |id| get(id).iter().zip(state).all(|(a, b)| a == b),
            |id| hash(get(id)),
        ) {
            Entry::Occupied(known) => (*known.get() as usize, false),
            Entry::Vacant(free) => {
                free.insert(id as u32);
                self.states.extend(state.iter().copied());
                (id, true)
            }
        }
    }

    /// Forgets the first `count` states; the others' numbers fall by as much.
    pub fn forget(&mut self, count: usize) {
        let kept = self.states.split_off(count * self.words);
        self.states.clear();
        self.table.clear();
        for state in kept.chunks(self.words) {
            self.add(state);
        }
    }

    pub fn bytes(&self) -> usize {
        // The table is held twice over while it grows.
        size_of_val(&self.states[..]) + 3 * self.table.allocation_size()
    }

    /// Checks that the store fits in memory with `more` bytes beside it.
    #[inline]
    pub fn fits(&self, more: usize, watch: &Watch) -> Result<(), Limit> {
        if self.len() > i32::MAX as usize {
            Err(watch.limit(Cause::Memory))
        } else {
            watch.fits(self.bytes() + more)
        }
    }
}
