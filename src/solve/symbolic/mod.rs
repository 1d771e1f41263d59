//! Breadth-first search over sets of states, each held as a [decision diagram](super::diagram).
//!
//! **Needs** two places with a route between them, crossings that all cost the same, no counter, and
//! boat rules that ask neither for `slowest` nor about a bank. It is quick where each member shares
//! rules with few others, however many members and seats there are. **Promises** a best plan, or that
//! there is none: round `d` holds the states, on the boat's side, that `d` crossings or fewer reach,
//! so the first round with a goal gives the fewest crossings and so the least cost.
//!
//! A state that is new in a round was reached from one that was new in the round before, and from no
//! older one. So any way back through the rounds is a best plan.

pub(crate) mod crossing;
mod order;
pub(crate) mod river;

use crossing::Reached;
use river::River;

use super::Found;
use super::diagram::{Join, Node};
use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::model::{Grain, Ground, Model, Var};
use crate::plan::Plan;
use crate::puzzle::Place;

/// Each operation goes as many calls deep as there are members.
const MOST_TRAVELLERS: u32 = 400;

pub(crate) fn applies(model: &Model) -> bool {
    let puzzle = model.puzzle;
    let sees_more_than_who = |rule: &Ground| {
        let is_beyond_load = |var: Var| var == Var::Slowest || var.place().is_some();
        rule.at.boat && rule.formula.uses(is_beyond_load)
    };
    puzzle.places.len() == 2
        && !puzzle.site(0).neighbours.is_empty()
        && puzzle.travellers() <= MOST_TRAVELLERS
        && puzzle.counters.is_empty()
        && model.flat_cost().is_some()
        && !model.rules.forbid.iter().any(sees_more_than_who)
}

/// The states with the boat on one side that so many crossings, or fewer, reach.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub boat: Place,
    pub states: Node,
}

pub(crate) struct Rounds<'p> {
    pub river: River<'p>,
    /// By the number of crossings.
    pub rounds: Vec<Round>,
    /// For each side of the boat, all the states reached.
    pub reached: [Node; 2],
    cost: i128,
}

impl<'p> Rounds<'p> {
    /// `None` if this engine does not apply. The start must be safe.
    pub fn new(counted: &Model<'p>, watch: &Watch) -> Result<Option<Self>, Limit> {
        let Some(cost) = counted.flat_cost().filter(|_| applies(counted)) else {
            return Ok(None);
        };
        let river = River::new(&Model::new(counted.puzzle, Grain::Members, watch)?, watch)?;
        let start = Round {
            boat: counted.puzzle.boat.start,
            states: river.start,
        };
        let mut reached = [Node::FALSE; 2];
        reached[usize::from(start.boat)] = start.states;
        Ok(Some(Self {
            river,
            rounds: vec![start],
            reached,
            cost: cost.into(),
        }))
    }

    fn last(&self) -> Round {
        self.rounds[self.rounds.len() - 1]
    }

    /// The score of reaching the last round.
    pub fn score(&self) -> RawScore {
        let crossings = self.rounds.len() as u64 - 1;
        RawScore {
            cost: self.cost * i128::from(crossings),
            crossings,
        }
    }

    /// Adds a round; `false` if it would have no new state.
    pub fn advance(&mut self, watch: &Watch) -> Result<bool, Limit> {
        let last = self.last();
        watch.note(self.river.diagrams.branches.len(), self.rounds.len() as u64);
        let boat = self.river.puzzle.boat.after(1 - last.boat);
        let safe = self.river.safe[usize::from(boat)];
        let arrived = self
            .river
            .onward(last.states, last.boat, safe, &mut Reached, watch)?;
        let known = self.reached[usize::from(boat)];
        let diagrams = &mut self.river.diagrams;
        let states = diagrams.join(Join::Union, known, arrived, watch)?;
        if states != known {
            self.reached[usize::from(boat)] = states;
            self.rounds.push(Round { boat, states });
        }
        Ok(states != known)
    }

    /// Adds rounds until one has goals, and returns those; none if there is no plan.
    pub fn advance_to_goals(&mut self, watch: &Watch) -> Result<Node, Limit> {
        loop {
            let Round { boat, states } = self.last();
            if self.river.puzzle.boat.goal.is_none_or(|goal| goal == boat) {
                let astray = self.river.astray;
                let diagrams = &mut self.river.diagrams;
                let goals = diagrams.join(Join::Difference, states, astray, watch)?;
                if goals != Node::FALSE {
                    return Ok(goals);
                }
            }
            if !self.advance(watch)? {
                return Ok(Node::FALSE);
            }
        }
    }

    /// A plan that ends at one of `goals`, which are new in the last round.
    fn walk_back(&mut self, goals: Node, watch: &Watch) -> Result<Plan, Limit> {
        let river = &mut self.river;
        let mut path = vec![river.one_of(goals)];
        for round in self.rounds.iter().rev().skip(1) {
            let after = &path[path.len() - 1];
            let state = river.states(|bit, _| Some(after[bit]));
            let before = river.backward(state, round.boat, round.states, watch)?;
            path.push(river.one_of(before));
        }
        let mut plan = Plan::new(river.puzzle);
        for (round, ends) in self.rounds.iter().zip(path.windows(2).rev()) {
            let moved = (0..river.members.len()).filter(|&bit| ends[0][bit] != ends[1][bit]);
            plan.push(1 - round.boat, moved.map(|bit| river.members[bit]));
        }
        Ok(plan)
    }
}

/// `None` if this engine does not apply.
pub(super) fn solve(model: &Model, watch: &Watch) -> Result<Option<Found>, Limit> {
    let Some(mut rounds) = Rounds::new(model, watch)? else {
        return Ok(None);
    };
    Ok(Some(match rounds.advance_to_goals(watch)? {
        Node::FALSE => Found::Nothing,
        goals => Found::Plan {
            score: rounds.score(),
            plan: Some(rounds.walk_back(goals, watch)?),
        },
    }))
}
