//! A user's options, and the search that they ask for.

use super::space::Quota;
use super::{Heuristic, Space, Strategy, TextbookSearch};
use crate::answer::Who;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::problems;
use crate::puzzle::Puzzle;

/// How to run a textbook search.
#[derive(Clone, Debug, Default)]
pub struct TraceOptions {
    /// The search.
    pub strategy: Strategy,
    /// An expression over those not yet at their goal. The default never overestimates.
    pub heuristic: Option<String>,
    /// Loads to try first, such as `farmer goat; farmer wolf`.
    pub order: Option<String>,
    /// Count alike members together.
    pub by_kind: bool,
    /// Name states `1001` in place of `9`.
    pub bits: bool,
}

/// [`TraceOptions`], with their `order` read.
pub(crate) struct Setup<'o> {
    pub options: &'o TraceOptions,
    pub first_loads: Vec<Vec<Who>>,
}

impl Setup<'_> {
    pub(super) fn search<'p>(
        &self,
        puzzle: &'p Puzzle,
        strategy: Strategy,
        watch: &Watch,
    ) -> Result<TextbookSearch<'p>, Error> {
        let heuristic = Heuristic::new(puzzle, self.options.heuristic.as_deref())?;
        let mut space = Space::new(puzzle, self.options.by_kind, watch)?;
        if self.options.bits {
            space.name_in_bits()?;
        }
        if space.units.iter().any(|unit| unit.len() > 1) && heuristic.tells_alike_apart(puzzle) {
            return Err(problems::heuristic_tells_apart().into());
        }
        let quota = |who: &Who| match *who {
            Who::Member(member) => Some(Quota {
                members: member..member + 1,
                count: 1,
            }),
            Who::Several { kind, count } => Some(Quota {
                members: puzzle.kinds[kind].members.clone(),
                count,
            }),
            Who::Unknown(_) | Who::Ambiguous(_) => None,
        };
        for mut load in self.first_loads.clone() {
            // Members come first, so that a count is made up from the others.
            load.sort_unstable();
            space.first.push(load.iter().filter_map(quota).collect());
        }
        Ok(TextbookSearch::new(space, strategy, heuristic))
    }
}
