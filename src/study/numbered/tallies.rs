//! Many large whole numbers of one width, side by side, so that adding to one allocates nothing.

use num_bigint::BigUint;

#[derive(Default)]
pub(super) struct Tallies {
    /// The words in each, the lowest first.
    width: usize,
    words: Vec<u64>,
}

impl Tallies {
    pub fn one() -> Self {
        Self {
            width: 1,
            words: vec![1],
        }
    }

    /// Starts again with no numbers, and with room in each for `more_bits` beyond the largest of `other`.
    pub fn clear_for(&mut self, other: &Self, more_bits: usize) {
        self.width = (other.bits() + more_bits).div_ceil(64).max(1);
        self.words.clear();
    }

    /// The bits of the largest.
    fn bits(&self) -> usize {
        let in_word = |at: usize| {
            let words = self.words.iter().skip(at).step_by(self.width);
            let any = words.fold(0, |any, word| any | word);
            Some(64 * at + any.checked_ilog2()? as usize + 1)
        };
        (0..self.width).rev().find_map(in_word).unwrap_or(0)
    }

    #[inline]
    pub fn push_zero(&mut self) {
        self.words.resize(self.words.len() + self.width, 0);
    }

    pub fn clear(&mut self, at: usize) {
        self.words[at * self.width..][..self.width].fill(0);
    }

    /// The words of one number, without the zeros on top.
    #[inline]
    pub fn significant(&self, at: usize) -> &[u64] {
        let words = &self.words[at * self.width..][..self.width];
        &words[..words
            .iter()
            .rposition(|&word| word != 0)
            .map_or(0, |top| top + 1)]
    }

    /// The sum must fit the width.
    #[inline(always)]
    pub fn add(&mut self, at: usize, number: &[u64], factor: u64) {
        let sum = &mut self.words[at * self.width..][..self.width];
        let (low, high) = sum.split_at_mut(number.len());
        let mut carry = 0;
        for (word, &added) in low.iter_mut().zip(number) {
            // The carry comes in last, so that each product need not wait for the one before.
            let product = u128::from(added) * u128::from(factor) + u128::from(*word);
            let (total, overflows) = (product as u64).overflowing_add(carry);
            *word = total;
            carry = (product >> 64) as u64 + u64::from(overflows);
        }
        for word in high {
            let overflows;
            (*word, overflows) = word.overflowing_add(carry);
            if !overflows {
                break;
            }
            carry = 1;
        }
    }

    pub fn number(&self, at: usize) -> BigUint {
        let halves = |&word: &u64| [word as u32, (word >> 32) as u32];
        BigUint::new(self.significant(at).iter().flat_map(halves).collect())
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<u64>()
    }
}
