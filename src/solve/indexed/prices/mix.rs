//! The best mix of loads, were their order no matter and were fractions of a load allowed; and the
//! worth of each row that it implies.
//!
//! Three things are made least in turn, each among the columns that waste nothing of those before:
//! the use of stand-ins, the cost, and the crossings.

use super::ledger::Ledger;
use super::price::Price;
use super::simplex::{Basis, Entry, Objective, dot};
use crate::base::limits::{Limit, Watch};

/// Wastes stay below this, so that those of a path through all stations and residues fit in an `i64`.
const LARGEST_WASTE: i64 = 1 << 45;

pub(super) struct Mix {
    pub basis: Basis,
    /// The worth of the start's rows.
    pub worth: Price,
    /// For each column, its score less its worth. `None` if no plan can use it.
    pub wastes: Vec<Option<Price>>,
}

pub(super) enum Mixed {
    Best(Mix),
    /// No mix of columns adds up to the start's rows, so there is no plan.
    NoMix,
    /// The numbers grew too large.
    TooLarge,
}

impl Mix {
    /// Every row is worth nothing, which is always sound. The search is then Dijkstra's.
    pub fn worthless(ledger: &Ledger) -> Self {
        Self {
            basis: Basis::new(&[]),
            worth: Price::ZERO,
            wastes: ledger.deeds.iter().map(|deed| Some(deed.score)).collect(),
        }
    }
}

pub(super) fn best(ledger: &Ledger, start: &[Entry], watch: &Watch) -> Result<Mixed, Limit> {
    let columns = &ledger.columns;
    let mut demand = vec![0; ledger.rows];
    for entry in start {
        demand[entry.row as usize] = entry.amount.into();
    }
    let mut basis = Basis::new(&demand);
    let stand_ins = Objective {
        of_column: &|_| 0,
        of_stand_in: 1,
    };
    let cost = Objective {
        of_column: &|column| ledger.deeds[column].score.cost,
        of_stand_in: 0,
    };
    let crossings = Objective {
        of_column: &|column| ledger.deeds[column].score.crossings,
        of_stand_in: 0,
    };
    let mut allowed: Vec<usize> = (0..columns.len()).collect();
    for objective in [&stand_ins, &cost, &crossings] {
        let Some(duals) = basis.minimize(columns, &allowed, objective, watch)? else {
            return Ok(Mixed::TooLarge);
        };
        let waste =
            |column| basis.waste((objective.of_column)(column), &duals, columns.get(column));
        allowed.retain(|&column| waste(column) == 0);
    }
    let [Some(barrier), Some(costs), Some(counts)] =
        [&stand_ins, &cost, &crossings].map(|objective| basis.duals(objective))
    else {
        return Ok(Mixed::TooLarge);
    };
    // By `barrier`, no column is worth more than 0, and a plan's columns are together worth just
    // what the start is. So the start must not be above 0; and if it is 0, so is each column used.
    let is_barred = |column| dot(&barrier, columns.get(column)) < 0;
    let is_a_barrier = (0..columns.len()).all(|column| dot(&barrier, columns.get(column)) <= 0);
    if is_a_barrier && dot(&barrier, start) > 0 {
        return Ok(Mixed::NoMix);
    }
    let waste = |column: usize| Price {
        cost: basis.waste((cost.of_column)(column), &costs, columns.get(column)),
        crossings: basis.waste((crossings.of_column)(column), &counts, columns.get(column)),
    };
    let wastes: Vec<Option<Price>> = (0..columns.len())
        .map(|column| (!is_barred(column)).then(|| waste(column)))
        .collect();
    let is_sound = is_a_barrier
        && dot(&barrier, start) == 0
        && wastes.iter().flatten().all(|&waste| waste >= Price::ZERO);
    debug_assert!(is_sound);
    let is_small = |waste: &Price| waste.cost.abs().max(waste.crossings.abs()) < LARGEST_WASTE;
    if !is_sound || !wastes.iter().flatten().all(is_small) {
        return Ok(Mixed::TooLarge);
    }
    let worth = Price {
        cost: dot(&costs, start),
        crossings: dot(&counts, start),
    };
    Ok(Mixed::Best(Mix {
        basis,
        worth,
        wastes,
    }))
}
