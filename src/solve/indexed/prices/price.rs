//! A score, or a part of one, times the common denominator of the prices.

use std::ops::{Add, Sub};

/// Like scores, prices compare by cost first. Either part may be below 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Price {
    pub cost: i64,
    pub crossings: i64,
}

impl Price {
    pub const ZERO: Self = Self {
        cost: 0,
        crossings: 0,
    };
}

impl Add for Price {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            cost: self.cost + other.cost,
            crossings: self.crossings + other.crossings,
        }
    }
}

impl Sub for Price {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self {
            cost: self.cost - other.cost,
            crossings: self.crossings - other.crossings,
        }
    }
}
