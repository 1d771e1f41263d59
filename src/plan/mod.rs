//! Plans, and the one definition of what is legal.

mod census;
mod illegal;
mod position;
mod state;
mod tally;
mod witness;

pub(crate) use illegal::Fact;
pub use illegal::{Breach, Illegal};
pub(crate) use position::Position;
pub use state::State;

use crate::base::error::{Bug, Error};
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::number::Number;
use crate::base::problems;
use crate::base::score::Score;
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
    /// The boat is at `start` again after each crossing.
    returns: bool,
    trips: Vec<Trip>,
    /// Every load, end to end.
    members: Vec<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Trip {
    to: Place,
    /// Where its load ends in [`Plan::members`].
    end: usize,
}

/// What comes of making a plan's crossings.
#[derive(Clone, Debug, PartialEq)]
pub enum Trial {
    /// Every crossing is legal, and the goal is reached.
    Solves(Score),
    /// Every crossing is legal, but the goal is not reached.
    StopsShort(Score),
    /// A crossing is not legal.
    Fails {
        /// The first such, from 1.
        crossing: u64,
        /// Why.
        illegal: Illegal,
    },
}

impl Plan {
    /// A plan for `puzzle` that has no crossings yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.boat.start,
            returns: puzzle.boat.returns,
            ..Self::default()
        }
    }

    /// Adds a crossing, legal or not; see [`Puzzle::member`] and [`Puzzle::place`].
    pub fn push(&mut self, to: Place, aboard: impl IntoIterator<Item = Member>) {
        let first = self.members.len();
        self.members.extend(aboard);
        self.members[first..].sort_unstable();
        self.trips.push(Trip {
            to,
            end: self.members.len(),
        });
    }

    /// The number of crossings.
    pub fn len(&self) -> usize {
        self.trips.len()
    }

    /// Whether it has no crossings.
    pub fn is_empty(&self) -> bool {
        self.trips.is_empty()
    }

    /// The crossings in order.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = Crossing<'_>> {
        let mut previous = Trip {
            to: self.start,
            end: 0,
        };
        self.trips.iter().map(move |&trip| {
            let crossing = Crossing {
                from: if self.returns {
                    self.start
                } else {
                    previous.to
                },
                to: trip.to,
                aboard: &self.members[previous.end..trip.end],
            };
            previous = trip;
            crossing
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.trips[..]) + size_of_val(&self.members[..])
    }

    /// Makes the crossings one by one. A member or a place that `puzzle` does not have is a mistake.
    pub fn check(&self, puzzle: &Puzzle, limits: &Limits) -> Result<Trial, Error> {
        let knows_members = self
            .members
            .iter()
            .all(|&member| member < puzzle.travellers());
        let knows_places = self
            .trips
            .iter()
            .all(|trip| puzzle.all_places().contains(&trip.to));
        if !knows_members || !knows_places {
            return Err(problems::not_this_game().into());
        }
        Ok(self.replay(puzzle, &Watch::new(limits))?)
    }

    pub(crate) fn replay(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Trial, Limit> {
        let mut position = Position::start(puzzle, watch)?;
        if let Err(illegal) = position.safe() {
            return Ok(Trial::Fails {
                crossing: 1,
                illegal,
            });
        }
        for (number, crossing) in (1..).zip(self.crossings()) {
            if let Err(illegal) = position.cross(crossing.to, crossing.aboard, watch)? {
                return Ok(Trial::Fails {
                    crossing: number,
                    illegal,
                });
            }
        }
        let score = Score {
            cost: puzzle.cost(position.spent),
            crossings: self.len() as u64,
        };
        Ok(if position.is_goal() {
            Trial::Solves(score)
        } else {
            Trial::StopsShort(score)
        })
    }

    /// Replays a plan that a search found, and returns its cost. No plan is handed out without this.
    pub(crate) fn verify(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Number, Error> {
        match self.replay(puzzle, watch)? {
            Trial::Solves(score) => Ok(score.cost),
            Trial::StopsShort(_) => Err(Bug::UnfinishedPlan.into()),
            Trial::Fails { crossing, .. } => Err(Bug::IllegalPlan { crossing }.into()),
        }
    }
}
