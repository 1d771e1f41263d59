//! What a new puzzle is mainly about.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::choice::choose;
use crate::base::error::Mistake;

/// What a new puzzle is mainly about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// A few rowers keep order among the rest.
    Guards,
    /// One rower keeps enemies apart, as the farmer does the wolf and the goat.
    Feuds,
    /// One kind must not outnumber another.
    Majorities,
    /// No ward may be with a guardian unless their own is there.
    Pairs,
    /// The boat has a weight limit.
    Weights,
    /// Walkers cross a bridge at the slowest one's pace.
    Times,
    /// There is a third place.
    Islands,
    /// Each crossing has a fare, and there may be a budget.
    Fares,
    /// A rower must rest.
    Fatigue,
    /// The tide rises and falls with the crossings.
    Tides,
    /// Not everyone goes the same way.
    Errands,
    /// A lift serves three floors.
    Lifts,
}

impl FromStr for Theme {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}
