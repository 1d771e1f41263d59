//! How many real states the states of a flood stand for.
//!
//! A crowd's members are dealt out to its places from its highest digit down, each digit choosing among
//! those who are left. Rows that agree in their higher digits share those choices as a common factor.

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::base::limits::{Limit, Watch};
use crate::model::Selection;
use crate::solve::indexed::flood::Flood;
use crate::solve::indexed::numbering::Numbering;
use crate::study::ways::Binomials;

struct Row<'f> {
    /// The number of its first state, without the berth.
    first: u64,
    states: &'f [u64],
}

struct Census<'a> {
    numbering: &'a Numbering<'a>,
    flood: &'a Flood,
    /// The digits below this one are crowds' counts.
    crowd_digits: usize,
    /// By how many are left for its highest digit, and its states, what a row stands for.
    known: HashMap<(u64, &'a [u64]), BigUint>,
    binomials: &'a mut Binomials,
    watch: &'a Watch<'a>,
}

pub(super) fn count(
    numbering: &Numbering,
    flood: &Flood,
    binomials: &mut Binomials,
    watch: &Watch,
) -> Result<BigUint, Limit> {
    let crowd_digits = numbering.lone_digit(0);
    if crowd_digits == 0 {
        let words = flood.rows().flat_map(|(_, states)| states);
        let states: u64 = words.map(|word| u64::from(word.count_ones())).sum();
        return Ok(states.into());
    }
    // Lone members and the berth are chosen in one way only, so they are left out.
    let crowds_unit = numbering.digits.get(crowd_digits);
    let crowds_unit = crowds_unit.map_or(numbering.berth_unit, |digit| digit.unit);
    let row = |(number, states)| Row {
        first: number * flood.width % crowds_unit.max(flood.width),
        states,
    };
    let mut rows: Vec<Row> = flood.rows().map(row).collect();
    rows.sort_unstable_by_key(|row| row.first);
    let mut census = Census {
        numbering,
        flood,
        crowd_digits,
        known: HashMap::new(),
        binomials,
        watch,
    };
    census.of_rows(&rows, crowd_digits, 0)
}

impl<'a> Census<'a> {
    fn value(&self, state: u64, digit: usize) -> u64 {
        let digit = self.numbering.digits[digit];
        state / digit.unit % u64::from(digit.radix)
    }

    /// What `digit` chooses in `state`, where the digit above it leaves `left`.
    fn selection(&self, state: u64, digit: usize, left: u64) -> Selection {
        let digits_a_crowd = self.numbering.places - 1;
        let is_highest_of_crowd = (digit + 1).is_multiple_of(digits_a_crowd);
        let size = self.numbering.crowds[digit / digits_a_crowd].size;
        Selection {
            among: if is_highest_of_crowd {
                size.into()
            } else {
                left
            },
            chosen: self.value(state, digit),
            alike: true,
        }
    }

    /// The ways to choose the lowest `digits` in `rows`, which agree in all above.
    fn of_rows(&mut self, rows: &[Row<'a>], digits: usize, left: u64) -> Result<BigUint, Limit> {
        let mut total = BigUint::ZERO;
        if digits <= self.flood.low_digits {
            for row in rows {
                total += self.of_row(row.states, left)?;
            }
            return Ok(total);
        }
        let unit = self.numbering.digits[digits - 1].unit;
        for same in rows.chunk_by(|a, b| a.first / unit == b.first / unit) {
            let selection = self.selection(same[0].first, digits - 1, left);
            let mut ways = self.of_rows(same, digits - 1, selection.left())?;
            self.binomials.multiply(&mut ways, selection, self.watch)?;
            total += ways;
        }
        Ok(total)
    }

    fn of_row(&mut self, states: &'a [u64], left: u64) -> Result<&BigUint, Limit> {
        let digits = self.crowd_digits.min(self.flood.low_digits);
        let begins_a_crowd = digits.is_multiple_of(self.numbering.places - 1);
        let key = (if begins_a_crowd { 0 } else { left }, states);
        self.watch.tick(2)?;
        if !self.known.contains_key(&key) {
            let mut total = BigUint::ZERO;
            let mut ways = BigUint::ZERO;
            for (first, &word) in (0..).step_by(64).zip(states).filter(|word| *word.1 != 0) {
                for bit in (0..64).filter(|bit| word >> bit & 1 == 1) {
                    ways.assign_from_slice(&[1]);
                    let mut left = left;
                    for digit in (0..digits).rev() {
                        let selection = self.selection(first + bit, digit, left);
                        self.binomials.multiply(&mut ways, selection, self.watch)?;
                        left = selection.left();
                    }
                    total += &ways;
                }
            }
            self.watch.keep(128 + total.bits() as usize / 8)?;
            self.known.insert(key, total);
        }
        Ok(&self.known[&key])
    }
}
