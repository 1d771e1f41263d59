//! Plans, and the one definition of what is legal.

mod census;
mod position;

pub(crate) use position::Position;
pub use position::{Breach, Illegal, State};

use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::number::Number;
use crate::present::words::{Lang, faults};
use crate::puzzle::{Member, Place, Puzzle};

/// One trip of the boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing<'a> {
    /// Where the boat leaves.
    pub from: Place,
    /// Where it arrives.
    pub to: Place,
    /// The load, in the order of the puzzle file.
    pub aboard: &'a [Member],
}

/// A list of crossings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    start: Place,
    /// Each crossing's destination, and where its load ends in `members`.
    ends: Vec<(Place, usize)>,
    members: Vec<Member>,
}

impl Plan {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.boat.start,
            ..Self::default()
        }
    }

    pub(crate) fn push(&mut self, to: Place, aboard: impl IntoIterator<Item = Member>) {
        let first = self.members.len();
        self.members.extend(aboard);
        self.members[first..].sort_unstable();
        self.ends.push((to, self.members.len()));
    }

    /// The number of crossings.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether everyone starts at their goal.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The crossings in order.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = Crossing<'_>> {
        let mut previous = (self.start, 0);
        self.ends.iter().map(move |&(to, end)| {
            let (from, first) = std::mem::replace(&mut previous, (to, end));
            Crossing {
                from,
                to,
                aboard: &self.members[first..end],
            }
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.ends[..]) + size_of_val(&self.members[..])
    }

    /// Replays a plan that a search found, and returns its cost. No plan is handed out without this.
    pub(crate) fn verify(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Number, Error> {
        let mut position = Position::start(puzzle, watch)?;
        let fault = |illegal: Illegal| faults::replay_failed(illegal.reason(puzzle, Lang::En));
        position.safe().map_err(fault)?;
        for crossing in self.crossings() {
            position
                .cross(crossing.to, crossing.aboard, watch)?
                .map_err(fault)?;
        }
        if !position.is_goal() {
            return Err(faults::replay_failed("unfinished").into());
        }
        Ok(puzzle.cost(position.spent))
    }
}
