//! How good a plan is.

use super::number::Number;

/// A cost and a number of crossings. Scores compare by cost first, so the least is a best plan's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score<Cost = Number> {
    /// The total cost.
    pub cost: Cost,
    /// The number of crossings.
    pub crossings: u64,
}

/// A score as a search keeps it: its cost is a whole number of the smallest step that the puzzle's costs take.
pub(crate) type RawScore = Score<i128>;

impl RawScore {
    /// The score after one more crossing.
    #[inline]
    pub(crate) fn then(self, cost: i64) -> Self {
        self + Self {
            cost: cost.into(),
            crossings: 1,
        }
    }
}

impl std::ops::Add for RawScore {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            cost: self.cost + other.cost,
            crossings: self.crossings + other.crossings,
        }
    }
}
