//! All the states that can be reached, a bit each.
//!
//! Neither costs nor the number of crossings matter here, so states may be followed in any order,
//! and many at once. The lowest digits of a state's number pick a bit, and the rest a *row*. A load
//! adds a constant to each part. So it takes the states of one row in which its travellers are at
//! hand, shifted, to one other row. A row is followed again whenever it gains states, until none does.
//!
//! The lowest row that waits goes first. The first rows so fill up, and then fill each later one at
//! a stroke.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use hashbrown::HashMap;

use super::Chart;
use super::labels::{Labels, UNSEEN};
use super::numbering::{Digit, Kept, take_digit};
use super::safe_rows::SafeRows;
use crate::base::limits::{Limit, Watch};
use crate::model::Take;

/// A row takes digits for as long as it stays within this many bits.
const USUAL_ROW: u64 = 1 << 10;
/// It needs one digit, though. Beyond this, one state a row is likely, and not worth the row.
const WIDEST_ROW: u64 = 1 << 14;

/// Rows are given up for a search of single states once they have taken more work than this, and this
/// much more for each state reached. A word of a row is one unit.
const WORK_ALLOWED: u64 = 1 << 17;
const WORK_A_STATE: u64 = 8;

/// What a load does to one digit.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Change {
    digit: usize,
    /// The values from which it can.
    from: RangeInclusive<u32>,
    by: i32,
}

/// A load, split at the row.
struct Shift {
    above: Vec<Change>,
    /// What it adds to a row's number, with wrapping.
    rows: u64,
    /// What it adds to a bit's.
    bits: isize,
    /// The bits from which it can, among the masks.
    mask: usize,
}

#[derive(Clone, Copy)]
struct Row {
    number: u64,
    is_waiting: bool,
    /// It has no safe state left to reach.
    is_full: bool,
}

/// The three sets that are kept for a row, in this order.
#[derive(Clone, Copy)]
enum Set {
    /// Safe, and not reached yet.
    Open,
    Reached,
    /// Reached, and not followed yet.
    Fresh,
}

pub(crate) struct Flood {
    /// How many digits pick the bit.
    pub low_digits: usize,
    /// The bits in a row.
    pub width: u64,
    words: usize,
    /// By a row's number, one more than its place among the rows.
    places: Labels,
    rows: Vec<Row>,
    sets: Vec<u64>,
    waiting: BinaryHeap<Reverse<u64>>,
    /// How many states.
    reached: u64,
}

impl Flood {
    /// `None` where a crowd is too large, or the rows stay nearly empty.
    pub fn new(chart: &Chart, watch: &Watch) -> Result<Option<Self>, Limit> {
        let numbering = &chart.numbering;
        let digits = &numbering.digits;
        let end = |digit: &Digit| digit.unit * u64::from(digit.radix);
        let fitting = digits.iter().take_while(|digit| end(digit) <= USUAL_ROW);
        let low_digits = fitting.count().max(1).min(digits.len());
        let width = digits[..low_digits].last().map_or(1, end);
        if width > WIDEST_ROW {
            return Ok(None);
        }
        let mut flood = Self {
            low_digits,
            width,
            words: width.div_ceil(64) as usize,
            places: Labels::new(numbering.states / width),
            rows: Vec::new(),
            sets: Vec::new(),
            waiting: BinaryHeap::new(),
            reached: 0,
        };
        Ok(flood.fill(chart, watch)?.then_some(flood))
    }

    /// The number of each row in which states were reached, with those states.
    pub fn rows(&self) -> impl Iterator<Item = (u64, &[u64])> {
        let reached = |(at, row): (usize, &Row)| (row.number, self.set(at, Set::Reached));
        let rows = self.rows.iter().enumerate().map(reached);
        rows.filter(|(_, states)| states.iter().any(|&word| word != 0))
    }

    fn set(&self, row: usize, set: Set) -> &[u64] {
        &self.sets[(3 * row + set as usize) * self.words..][..self.words]
    }

    /// `false` if it gave up.
    fn fill(&mut self, chart: &Chart, watch: &Watch) -> Result<bool, Limit> {
        let numbering = &chart.numbering;
        let mut safe = SafeRows::new(chart, self.low_digits, self.words);
        let mut masks = Vec::new();
        let shifts = self.shifts(chart, &mut masks, watch)?;
        let mut moved = vec![0; self.words];
        let bit = numbering.start % self.width;
        moved[bit as usize / 64] = 1 << (bit % 64);
        let first = self.place(numbering.start / self.width, &mut safe, watch)?;
        self.admit(first, &moved);

        let mut fresh = vec![0; self.words];
        let mut values = vec![0; numbering.digits.len()];
        while let Some(Reverse(number)) = self.waiting.pop() {
            let work = (self.rows.len() * self.words) as u64 + safe.halvings();
            if work > WORK_ALLOWED + WORK_A_STATE * self.reached {
                return Ok(false);
            }
            let at = self.place(number, &mut safe, watch)?;
            self.rows[at].is_waiting = false;
            let kept = &mut self.sets[(3 * at + Set::Fresh as usize) * self.words..][..self.words];
            fresh.copy_from_slice(kept);
            kept.fill(0);
            let mut rest = number;
            for (value, digit) in values
                .iter_mut()
                .zip(&numbering.digits)
                .skip(self.low_digits)
            {
                *value = take_digit(&mut rest, digit.radix.into()) as u32;
            }
            let shifts = &shifts[chart.timetable.position(rest as u32)];
            watch.tick(1 + shifts.len() * self.words / 16)?;
            for shift in shifts {
                let can = |change: &Change| change.from.contains(&values[change.digit]);
                if !shift.above.iter().all(can) {
                    continue;
                }
                let next = number.wrapping_add(shift.rows);
                let known = self.places.get(next);
                if known != UNSEEN && self.rows[known as usize - 1].is_full {
                    continue;
                }
                if shift_masked(&fresh, &masks[shift.mask], shift.bits, &mut moved) {
                    let target = self.place(next, &mut safe, watch)?;
                    self.admit(target, &moved);
                }
            }
        }
        Ok(true)
    }

    /// Where the row with this number is kept. It is added if it is new.
    #[inline]
    fn place(&mut self, number: u64, safe: &mut SafeRows, watch: &Watch) -> Result<usize, Limit> {
        let known = self.places.of(number);
        if *known != UNSEEN {
            return Ok(*known as usize - 1);
        }
        let at = self.rows.len();
        *known = at as u64 + 1;
        self.sets.resize(3 * (at + 1) * self.words, 0);
        let open = &mut self.sets[(3 * at + Set::Open as usize) * self.words..][..self.words];
        safe.fill(number * self.width, open, watch)?;
        self.rows.push(Row {
            number,
            is_waiting: false,
            is_full: open.iter().all(|&word| word == 0),
        });
        let held = size_of_val(&self.sets[..]) + size_of_val(&self.rows[..]);
        self.places.make_room(2 * held, watch)?;
        watch.note(self.rows.len(), 0);
        Ok(at)
    }

    /// Reaches those of `states` that are open in the row.
    #[inline]
    fn admit(&mut self, at: usize, states: &[u64]) {
        let sets = &mut self.sets[3 * at * self.words..][..3 * self.words];
        let (open, rest) = sets.split_at_mut(self.words);
        let (reached, fresh) = rest.split_at_mut(self.words);
        let mut gained = 0;
        let mut left = 0;
        for (((open, reached), fresh), states) in
            open.iter_mut().zip(reached).zip(fresh).zip(states)
        {
            let new = *open & states;
            *open ^= new;
            *reached |= new;
            *fresh |= new;
            gained += u64::from(new.count_ones());
            left |= *open;
        }
        self.reached += gained;
        let row = &mut self.rows[at];
        row.is_full = left == 0;
        if gained != 0 && !row.is_waiting {
            row.is_waiting = true;
            self.waiting.push(Reverse(row.number));
        }
    }

    /// For each berth of the timetable, its loads.
    fn shifts(
        &self,
        chart: &Chart,
        masks: &mut Vec<Vec<u64>>,
        watch: &Watch,
    ) -> Result<Vec<Vec<Shift>>, Limit> {
        let digits = &chart.numbering.digits;
        let mut known: HashMap<Vec<Change>, usize> = HashMap::new();
        let mut berths = Vec::new();
        for berth in &chart.timetable.berths {
            let mut shifts = Vec::new();
            for sailing in &berth.sailings {
                let takes = chart.timetable.load(sailing).takes.iter();
                let (below, above): (Vec<_>, Vec<_>) = takes
                    .flat_map(|take| changes(chart, take))
                    .partition(|change| change.digit < self.low_digits);
                let step = |change: &Change| change.by as i64 * digits[change.digit].unit as i64;
                let bits: i64 = below.iter().map(step).sum();
                let mask = *known.entry(below).or_insert_with_key(|below| {
                    masks.push(self.mask(below, digits));
                    masks.len() - 1
                });
                watch.tick(4 + self.words)?;
                watch.fits(masks.len() * self.words * size_of::<u64>())?;
                // As a signed number, what is left of the shift is a whole number of rows.
                let rest = sailing.shift.wrapping_sub(bits as u64) as i64;
                shifts.push(Shift {
                    above,
                    rows: (rest / self.width as i64) as u64,
                    bits: bits as isize,
                    mask,
                });
            }
            berths.push(shifts);
        }
        Ok(berths)
    }

    /// The bits from which all these changes can be made.
    fn mask(&self, changes: &[Change], digits: &[Digit]) -> Vec<u64> {
        let mut mask = vec![0; self.words];
        for bit in 0..self.width {
            let can = |change: &Change| {
                let Digit { radix, unit } = digits[change.digit];
                change.from.contains(&((bit / unit) as u32 % radix))
            };
            mask[bit as usize / 64] |= u64::from(changes.iter().all(can)) << (bit % 64);
        }
        mask
    }
}

/// A crowd's count at the first place has no digit. To take too many from there gives counts that add
/// up to more than the crowd, and [`SafeRows`] leaves those out.
fn changes(chart: &Chart, take: &Take) -> Vec<Change> {
    let Chart {
        model, numbering, ..
    } = chart;
    let field = &model.fields[take.field as usize];
    let from = field.places[0];
    let to = model.fields[take.target as usize].places[0];
    match numbering.kept[field.class] {
        Kept::Lone(member) => vec![Change {
            digit: numbering.lone_digit(member),
            from: from.into()..=from.into(),
            by: i32::from(to) - i32::from(from),
        }],
        Kept::Crowd(crowd) => {
            let size = numbering.crowds[crowd].size;
            let leaving = numbering.crowd_digit(crowd, from).map(|digit| Change {
                digit,
                from: take.count..=size,
                by: -(take.count as i32),
            });
            let arriving = numbering.crowd_digit(crowd, to).map(|digit| Change {
                digit,
                from: 0..=size - take.count,
                by: take.count as i32,
            });
            leaving.into_iter().chain(arriving).collect()
        }
    }
}

/// Puts in `moved` the bits of `states` that are in `mask`, each `by` places higher. Returns whether
/// there are any.
#[inline]
fn shift_masked(states: &[u64], mask: &[u64], by: isize, moved: &mut [u64]) -> bool {
    let words = by.div_euclid(64);
    let bits = by.rem_euclid(64);
    let source = |at: isize| match states.get(at as usize) {
        Some(word) => word & mask[at as usize],
        None => 0,
    };
    let mut below = source(-words - 1);
    let mut any = 0;
    for (at, word) in (-words..).zip(moved) {
        let here = source(at);
        *word = ((u128::from(here) << 64 | u128::from(below)) << bits >> 64) as u64;
        any |= *word;
        below = here;
    }
    any != 0
}
