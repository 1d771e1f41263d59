//! How many real loads or states a counted one stands for, in two forms that never overflow.

use std::sync::LazyLock;

use crate::model::Selection;

/// Pascal's triangle is kept up to here.
const ROWS: usize = 104;

#[derive(Clone, Copy)]
pub(super) struct Multitude {
    /// Its lowest 64 bits.
    pub low_bits: u64,
    /// Its log2. `libm` gives the same digits on every platform.
    pub log: f64,
}

static TRIANGLE: LazyLock<Vec<Vec<Multitude>>> = LazyLock::new(|| {
    let mut row = vec![1_u128];
    let mut rows = Vec::new();
    for _ in 0..ROWS {
        let entry = |&ways: &u128| Multitude {
            low_bits: ways as u64,
            log: libm::log2(ways as f64),
        };
        rows.push(row.iter().map(entry).collect());
        let inner = row.windows(2).map(|pair| pair[0] + pair[1]);
        row = [1].into_iter().chain(inner).chain([1]).collect();
    }
    rows
});

impl Multitude {
    pub const ONE: Self = Self {
        low_bits: 1,
        log: 0.0,
    };

    #[inline]
    pub fn of(selections: impl Iterator<Item = Selection>) -> Self {
        selections.fold(Self::ONE, |product, selection| {
            let factor = Self::binomial(selection);
            Self {
                low_bits: product.low_bits.wrapping_mul(factor.low_bits),
                log: product.log + factor.log,
            }
        })
    }

    /// Past the triangle, one that 64 bits do not hold has them all set.
    #[inline]
    fn binomial(selection: Selection) -> Self {
        if let Some(row) = TRIANGLE.get(selection.among as usize) {
            return row[selection.chosen as usize];
        }
        let ln_factorial = |n: u64| libm::lgamma(n as f64 + 1.0);
        let ln = ln_factorial(selection.among)
            - ln_factorial(selection.chosen)
            - ln_factorial(selection.left());
        Self {
            low_bits: selection.ways(),
            log: ln / std::f64::consts::LN_2,
        }
    }

    /// The number itself, if it is safely within 64 bits.
    pub fn exact(self) -> Option<u64> {
        (self.log < 63.0).then_some(self.low_bits)
    }
}

/// log2 of the sum of some numbers, from the log2 of each.
pub(super) fn log_sum(logs: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = logs.clone().fold(f64::NEG_INFINITY, f64::max);
    let share = |log: f64| match log == largest {
        true => 1.0,
        false => libm::exp2(log - largest),
    };
    largest + libm::log2(logs.map(share).sum())
}
