//! How a state is packed into words: the boat's place, each counter, then each field.

use std::ops::Range;

use super::classes::{Class, MAX_WIDTH};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::{Place, Puzzle};

/// Where a number is kept in a packed state. None straddles two words, so states can be added.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bits {
    word: u32,
    shift: u32,
    mask: u64,
}

impl Bits {
    #[inline]
    pub fn get(self, state: &[u64]) -> i64 {
        (state[self.word as usize] >> self.shift & self.mask) as i64
    }

    #[inline]
    pub fn add(self, state: &mut [u64], change: i64) {
        let word = &mut state[self.word as usize];
        *word = word.wrapping_add((change as u64) << self.shift);
    }

    /// Sets all of these bits.
    pub fn fill(self, state: &mut [u64]) {
        state[self.word as usize] |= self.mask << self.shift;
    }

    /// How many words a state takes if these bits are its last.
    pub fn words(self) -> usize {
        self.word as usize + 1
    }

    /// Moves on to the next free bits, enough for a number up to `most`, and returns them.
    pub fn next(&mut self, most: u64) -> Self {
        let width = most.max(1).ilog2() + 1;
        self.shift += self.mask.count_ones();
        if self.shift + width > u64::BITS {
            self.word += 1;
            self.shift = 0;
        }
        self.mask = u64::MAX >> (u64::BITS - width);
        *self
    }
}

/// The count of one class's tuples that stand in one pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub class: usize,
    /// The place of each role.
    pub places: [Place; MAX_WIDTH],
    pub width: u8,
    pub bits: Bits,
}

impl Field {
    pub fn places(&self) -> &[Place] {
        &self.places[..self.width.into()]
    }

    /// The roles that stand at `place`, one bit each.
    pub fn roles_at(&self, place: Place) -> u32 {
        let last_first = self.places().iter().rev();
        last_first.fold(0, |roles, &at| roles << 1 | u32::from(at == place))
    }
}

pub(super) struct Layout {
    pub boat: Bits,
    pub counters: Vec<Bits>,
    pub fields: Vec<Field>,
    /// For each class, its fields.
    pub fields_of: Vec<Range<usize>>,
    pub words: usize,
}

impl Layout {
    pub fn new(puzzle: &Puzzle, classes: &[Class], watch: &Watch) -> Result<Self, Limit> {
        let places = puzzle.places.len();
        let mut last = Bits::default();
        let boat = last.next(places as u64 - 1);
        let counters = puzzle
            .counters
            .iter()
            .map(|counter| last.next(counter.max as u64))
            .collect();
        let mut fields = Vec::new();
        let mut fields_of = Vec::new();
        for (at, class) in classes.iter().enumerate() {
            let patterns = places.pow(class.width as u32);
            watch.keep(patterns * 3 * size_of::<Field>())?;
            fields_of.push(fields.len()..fields.len() + patterns);
            for pattern in 0..patterns {
                // A pattern is a number with one digit for each role.
                let digit = |role: usize| (pattern / places.pow(role as u32) % places) as Place;
                fields.push(Field {
                    class: at,
                    places: std::array::from_fn(digit),
                    width: class.width as u8,
                    bits: last.next(class.size.into()),
                });
            }
        }
        Ok(Self {
            boat,
            counters,
            fields,
            fields_of,
            words: last.words(),
        })
    }
}
