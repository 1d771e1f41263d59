//! Where everyone is between two crossings.

use serde::{Deserialize, Serialize};

use crate::base::number::Number;
use crate::puzzle::{Member, PerMember, Place, Puzzle};

/// Where each member is, where the boat is, and the counters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// The place of each member.
    pub places: Vec<Place>,
    /// The place of the boat.
    pub boat: Place,
    /// The value of each counter.
    pub counters: Vec<i64>,
}

impl State {
    pub(crate) fn start(puzzle: &Puzzle) -> Self {
        let places = puzzle
            .kinds
            .iter()
            .flat_map(|kind| (0..kind.count()).map(|at| kind.start.get(at)))
            .collect();
        Self {
            places,
            boat: puzzle.boat.start,
            counters: puzzle
                .counters
                .iter()
                .map(|counter| counter.start)
                .collect(),
        }
    }

    pub(crate) fn at(&self, place: Place) -> impl Iterator<Item = Member> {
        (0..)
            .zip(&self.places)
            .filter(move |(_, at)| **at == place)
            .map(|(member, _)| member)
    }

    /// Moves a load and the boat, with no question of whether that is legal.
    pub(crate) fn carry(&mut self, load: &[Member], to: Place) {
        load.iter()
            .for_each(|&member| self.places[member as usize] = to);
        self.boat = to;
    }

    /// Those who are not yet at their goal.
    pub(crate) fn away(&self, puzzle: &Puzzle) -> impl Iterator<Item = Member> {
        let goals = puzzle
            .kinds
            .iter()
            .flat_map(|kind| (0..kind.count()).map(|at| kind.goal.get(at)));
        let members = (0..).zip(goals.zip(&self.places));
        members
            .filter(|(_, (goal, place))| goal.is_some_and(|goal| goal != **place))
            .map(|(member, _)| member)
    }

    pub(crate) fn is_goal(&self, puzzle: &Puzzle) -> bool {
        puzzle.boat.goal.is_none_or(|goal| goal == self.boat) && self.away(puzzle).next().is_none()
    }
}

impl Puzzle {
    /// The puzzle that starts at `state`, with what is left of the budget once `spent` is gone.
    pub(crate) fn starting_at(&self, state: &State, spent: Number) -> Self {
        let mut rest = self.clone();
        for kind in &mut rest.kinds {
            kind.start = PerMember::of(
                state.places[kind.members.start as usize..kind.members.end as usize].to_vec(),
            );
            kind.alike &= kind.start.is_same();
        }
        for (counter, &value) in rest.counters.iter_mut().zip(&state.counters) {
            counter.start = value;
        }
        rest.boat.start = state.boat;
        let spent = spent.floor_at(self.boat.cost.bounds.scale);
        rest.budget = rest.budget.map(|_| self.cost(self.max_cost() - spent));
        rest
    }
}
