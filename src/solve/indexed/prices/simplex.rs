//! The simplex method, in whole numbers: the cheapest mix of columns that adds up to a demand, where
//! a column may be used any amount from 0 up, fractions included.
//!
//! A floating-point solver would not do, as the search needs ties between loads to be exact. The
//! inverse of the basis is kept times its determinant, which makes every division exact (Edmonds,
//! "Systems of Distinct Representatives and Linear Algebra", 1967). Ties for the row to leave are
//! broken lexicographically, which rules out cycling.
//!
//! No answer rests on this file: [`super::Prices`] works out every load's waste for itself, and
//! checks that none is negative.

use std::cmp::Ordering;

use crate::base::limits::{Limit, Watch};

/// Entries of the inverse stay below this, so that a pivot's products fit in an `i64`.
const LARGEST_ENTRY: i64 = 1 << 28;
/// Dual values stay below this, so that their product with a load's counts fits.
const LARGEST_DUAL: i128 = 1 << 39;
/// The column to enter is the best among this many, and not among all.
const COLUMNS_A_LOOK: usize = 1024;

/// An entry of a sparse column.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub row: u32,
    pub amount: i32,
}

#[inline]
pub(super) fn dot(dense: &[i64], column: &[Entry]) -> i64 {
    let term = |entry: &Entry| dense[entry.row as usize] * i64::from(entry.amount);
    column.iter().map(term).sum()
}

/// Columns, numbered in order.
#[derive(Default)]
pub(super) struct Columns {
    entries: Vec<Entry>,
    ends: Vec<usize>,
}

impl Columns {
    pub fn push(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.entries.extend(entries);
        self.ends.push(self.entries.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, column: usize) -> &[Entry] {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.entries[start..self.ends[column]]
    }
}

/// What is to be least.
pub(super) struct Objective<'a> {
    pub of_column: &'a dyn Fn(usize) -> i64,
    /// A stand-in meets one row of the demand by itself. The first basis is all stand-ins.
    pub of_stand_in: i64,
}

/// As many columns as there are rows, which between them meet the demand.
pub(super) struct Basis {
    /// For each row, its column; `None` is a stand-in.
    pub columns: Vec<Option<usize>>,
    /// Above 0. Everything else here is multiplied by it.
    pub determinant: i64,
    pub inverse: Vec<Vec<i64>>,
    /// For each row, how much of its column is used.
    pub amounts: Vec<i128>,
}

impl Basis {
    /// No part of `demand` may be below 0.
    pub fn new(demand: &[i64]) -> Self {
        let rows = demand.len();
        let unit_row = |row| (0..rows).map(|at| i64::from(at == row)).collect();
        Self {
            columns: vec![None; rows],
            determinant: 1,
            inverse: (0..rows).map(unit_row).collect(),
            amounts: demand.iter().map(|&amount| amount.into()).collect(),
        }
    }

    /// For each row, the value of one unit of it, at which the columns of the basis cost just what
    /// they are worth. `None` if one is too large.
    pub fn duals(&self, objective: &Objective) -> Option<Vec<i64>> {
        let mut duals = vec![0_i128; self.columns.len()];
        for (column, row) in self.columns.iter().zip(&self.inverse) {
            let cost = i128::from(column.map_or(objective.of_stand_in, objective.of_column));
            for (dual, &entry) in duals.iter_mut().zip(row) {
                *dual += cost * i128::from(entry);
            }
        }
        let narrow = |dual: i128| (dual.abs() < LARGEST_DUAL).then_some(dual as i64);
        duals.into_iter().map(narrow).collect()
    }

    /// By how much a column costs more than it is worth.
    #[inline]
    pub fn waste(&self, cost: i64, duals: &[i64], column: &[Entry]) -> i64 {
        self.determinant * cost - dot(duals, column)
    }

    /// Brings in columns from among `allowed` until none is worth more than it costs, and returns
    /// the duals. `None` if the numbers grow too large.
    pub fn minimize(
        &mut self,
        columns: &Columns,
        allowed: &[usize],
        objective: &Objective,
        watch: &Watch,
    ) -> Result<Option<Vec<i64>>, Limit> {
        let mut looks = allowed.chunks(COLUMNS_A_LOOK).cycle();
        'pivots: while let Some(duals) = self.duals(objective) {
            watch.tick(1 + self.columns.len().pow(2) / 8)?;
            for look in looks.by_ref().take(allowed.len().div_ceil(COLUMNS_A_LOOK)) {
                watch.tick(look.len() / 4)?;
                let waste = |column: usize| {
                    self.waste((objective.of_column)(column), &duals, columns.get(column))
                };
                let best = look.iter().copied().min_by_key(|&column| waste(column));
                if let Some(best) = best.filter(|&best| waste(best) < 0) {
                    if self.pivot(best, columns.get(best)).is_none() {
                        return Ok(None);
                    }
                    continue 'pivots;
                }
            }
            return Ok(Some(duals));
        }
        Ok(None)
    }

    /// `None` if the numbers grow too large.
    fn pivot(&mut self, entering: usize, column: &[Entry]) -> Option<()> {
        let rates: Vec<i64> = self.inverse.iter().map(|row| dot(row, column)).collect();
        if rates.iter().any(|rate| rate.abs() >= LARGEST_ENTRY) {
            return None;
        }
        // No cost is below 0, so some column of the basis runs out as this one comes in.
        let leaving = (0..rates.len())
            .filter(|&row| rates[row] > 0)
            .min_by(|&a, &b| self.runs_out_first(a, b, &rates))?;
        let pivot = rates[leaving];
        let pivot_row = self.inverse[leaving].clone();
        let pivot_amount = self.amounts[leaving];
        for (row, &rate) in rates.iter().enumerate() {
            if row == leaving || rate == 0 && pivot == self.determinant {
                continue;
            }
            for (entry, &above) in self.inverse[row].iter_mut().zip(&pivot_row) {
                *entry = (*entry * pivot - above * rate) / self.determinant;
                if entry.abs() >= LARGEST_ENTRY {
                    return None;
                }
            }
            let amount = self.amounts[row] * i128::from(pivot) - pivot_amount * i128::from(rate);
            self.amounts[row] = amount / i128::from(self.determinant);
        }
        self.determinant = pivot;
        self.columns[leaving] = Some(entering);
        Some(())
    }

    /// Compares two rows, each divided by its rate: by amount, and then entry by entry.
    fn runs_out_first(&self, a: usize, b: usize, rates: &[i64]) -> Ordering {
        let scaled = |row: usize, by: i64| {
            let entries = self.inverse[row].iter().map(|&entry| i128::from(entry));
            let numbers = std::iter::once(self.amounts[row]).chain(entries);
            numbers.map(move |number| number * i128::from(by))
        };
        scaled(a, rates[b]).cmp(scaled(b, rates[a]))
    }
}
