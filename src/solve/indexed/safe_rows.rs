//! The safe states of a row of the [flood](super::flood), without judging each.
//!
//! A rule is judged for the whole row by interval arithmetic, and where that does not settle it, for
//! each half in turn. Its sums are linear in the digits, so the rows in which each sum begins at the
//! same value have the same states that break it. Those are worked out once.

use hashbrown::HashMap;

use super::Chart;
use super::land::berth_value;
use super::numbering::{Kept, Numbering, Unpacked, take_digit};
use crate::base::limits::{Limit, Watch};
use crate::model::{Formula, Span, Var};
use crate::puzzle::{At, Place};

/// No more rows are remembered once they hold this many words.
const MOST_REMEMBERED: usize = 1 << 20;

/// A rule at one place.
struct Check {
    formula: Formula,
    at: At,
    place: Place,
    /// By the least value of each of its sums, the states that break it.
    known: HashMap<Vec<i64>, Vec<u64>>,
}

/// The states that have each digit within a span.
struct Region<'c> {
    numbering: &'c Numbering<'c>,
    digits: Vec<Span>,
    /// Some state at their berth.
    berth: Unpacked,
    /// How often one has been judged in halving.
    halvings: u64,
}

pub(super) struct SafeRows<'c> {
    low_digits: usize,
    /// Every state of a row.
    whole: Vec<u64>,
    checks: Vec<Check>,
    region: Region<'c>,
    remembered: usize,
    key: Vec<i64>,
}

impl<'c> SafeRows<'c> {
    pub fn new(chart: &'c Chart<'c>, low_digits: usize, words: usize) -> Self {
        let numbering = &chart.numbering;
        let check = |formula: Formula, at, place| Check {
            formula,
            at,
            place,
            known: HashMap::new(),
        };
        let mut checks = Vec::new();
        // With two places, a crowd has one digit, which cannot be too large.
        for crowd in numbering.crowds.iter().filter(|_| numbering.places > 2) {
            let cell = chart.model.classes[crowd.class].cell(1);
            let below_zero = Formula::linear([(Var::Cell(cell), -1)]);
            let first_place = At {
                places: 1,
                ..At::default()
            };
            checks.push(check(
                Formula::max(vec![below_zero, 0.into()]),
                first_place,
                0,
            ));
        }
        for rule in &chart.land.rules {
            let places = chart.model.puzzle.all_places();
            checks.extend(places.map(|place| check(rule.formula.clone(), rule.at, place)));
        }
        let all_values = |radix: u32| Span {
            low: 0,
            high: i64::from(radix) - 1,
        };
        let region = Region {
            numbering,
            digits: numbering
                .digits
                .iter()
                .map(|digit| all_values(digit.radix))
                .collect(),
            berth: numbering.unpacked(numbering.start),
            halvings: 0,
        };
        let mut whole = vec![0; words];
        region.mark(low_digits, &mut whole);
        Self {
            low_digits,
            whole,
            checks,
            region,
            remembered: 0,
            key: Vec::new(),
        }
    }

    /// A measure of the work so far.
    pub fn halvings(&self) -> u64 {
        self.region.halvings
    }

    /// Puts in `safe` the safe states of the row that begins with the number `first`.
    pub fn fill(&mut self, first: u64, safe: &mut [u64], watch: &Watch) -> Result<(), Limit> {
        safe.copy_from_slice(&self.whole);
        if self.checks.is_empty() {
            return Ok(());
        }
        self.region.move_to(first, self.low_digits);
        watch.tick(2 * self.checks.len())?;
        for check in &mut self.checks {
            if !check.at.covers(check.place, self.region.berth.boat) {
                continue;
            }
            let broken = self.region.span(&check.formula, check.place);
            if broken.high == 0 {
                continue;
            }
            if broken.low > 0 {
                safe.fill(0);
                break;
            }
            self.key.clear();
            let value = |var| self.region.value(var, check.place);
            add_offsets(&check.formula, &value, &mut self.key);
            if let Some(broken) = check.known.get(&self.key) {
                strike(safe, broken);
                continue;
            }
            let mut broken = vec![0; safe.len()];
            self.region
                .mark_broken(check, self.low_digits, &mut broken, watch)?;
            strike(safe, &broken);
            let words = broken.len() + self.key.len() + 8;
            if self.remembered < MOST_REMEMBERED {
                self.remembered += words;
                watch.keep(words * size_of::<u64>())?;
                check.known.insert(self.key.clone(), broken);
            }
        }
        Ok(())
    }
}

/// Adds where each sum of `formula` begins. Of one that is divided for its remainder, only that matters.
fn add_offsets(formula: &Formula, value: &impl Fn(Var) -> Span, offsets: &mut Vec<i64>) {
    if let Some(sum) = formula.own_sum() {
        let least = sum.linear_span(value).low;
        offsets.push(match formula {
            Formula::Remainder(_, by) => least.rem_euclid(*by),
            _ => least,
        });
    }
    for part in formula.parts() {
        add_offsets(part, value, offsets);
    }
}

fn strike(safe: &mut [u64], broken: &[u64]) {
    for (safe, broken) in safe.iter_mut().zip(broken) {
        *safe &= !broken;
    }
}

impl Region<'_> {
    fn move_to(&mut self, first: u64, low_digits: usize) {
        let numbering = self.numbering;
        numbering.unpack(first - first % numbering.berth_unit, &mut self.berth);
        let mut above = numbering.digits.iter().skip(low_digits).peekable();
        let mut rest = above.peek().map_or(0, |digit| first / digit.unit);
        for (span, digit) in self.digits[low_digits..].iter_mut().zip(above) {
            *span = Span::exactly(take_digit(&mut rest, digit.radix.into()) as i64);
        }
    }

    #[inline]
    fn count(&self, cell: u32, place: Place) -> Span {
        let numbering = self.numbering;
        match numbering.cells[cell as usize] {
            Kept::Lone(member) => {
                let Span { low, high } = self.digits[numbering.lone_digit(member)];
                let may_be_there = (low..=high).contains(&place.into());
                Span {
                    low: (may_be_there && low == high).into(),
                    high: may_be_there.into(),
                }
            }
            Kept::Crowd(crowd) => match numbering.crowd_digit(crowd, place) {
                Some(digit) => self.digits[digit],
                None => {
                    let size = Span::exactly(numbering.crowds[crowd].size.into());
                    let places = 1..numbering.places as Place;
                    let elsewhere = places.filter_map(|place| numbering.crowd_digit(crowd, place));
                    elsewhere.fold(size, |left, digit| left.plus_times(self.digits[digit], -1))
                }
            },
        }
    }

    #[inline]
    fn value(&self, var: Var, place: Place) -> Span {
        match var {
            Var::Cell(cell) => self.count(cell, place),
            Var::CellAt(there, cell) => self.count(cell, there),
            _ => Span::exactly(berth_value(var, &self.berth, place)),
        }
    }

    fn span(&self, formula: &Formula, place: Place) -> Span {
        formula.span(&|var| self.value(var, place))
    }

    /// Sets the bits of the region's states. Of the `open` lowest digits, those below the highest
    /// must have all their values, and the digits above them one; so the bits lie together.
    fn mark(&self, open: usize, bits: &mut [u64]) {
        let width = bits.len() as u64 * 64;
        let end_of = |bound: fn(&Span) -> i64| {
            let digits = self.digits.iter().zip(&self.numbering.digits).take(open);
            digits
                .map(|(span, digit)| bound(span) as u64 * digit.unit)
                .sum::<u64>()
        };
        let mut next = end_of(|span| span.low);
        let end = width.min(end_of(|span| span.high) + 1);
        while next < end {
            let length = (end - next).min(64 - next % 64);
            bits[next as usize / 64] |= u64::MAX >> (64 - length) << (next % 64);
            next += length;
        }
    }

    /// Sets the bits of the region's states that break the check, halving the highest open digit.
    fn mark_broken(
        &mut self,
        check: &Check,
        low_digits: usize,
        bits: &mut [u64],
        watch: &Watch,
    ) -> Result<(), Limit> {
        watch.tick(2)?;
        self.halvings += 1;
        let broken = self.span(&check.formula, check.place);
        if broken.low > 0 {
            self.mark(low_digits, bits);
        }
        let is_open = |span: &Span| span.low < span.high;
        let highest_open = self.digits[..low_digits].iter().rposition(is_open);
        let Some(digit) = highest_open.filter(|_| broken.low == 0 && broken.high > 0) else {
            return Ok(());
        };
        let whole = self.digits[digit];
        let middle = (whole.low + whole.high) / 2;
        for (low, high) in [(whole.low, middle), (middle + 1, whole.high)] {
            self.digits[digit] = Span { low, high };
            self.mark_broken(check, low_digits, bits, watch)?;
        }
        self.digits[digit] = whole;
        Ok(())
    }
}
