//! Judges drafts by their state graphs, and counts the effort that it takes.

use super::draft::{Counter, Draft, Dress};
use crate::base::error::Error;
use crate::base::limits::{Limits, Progress, Watch};
use crate::base::score::RawScore;
use crate::model::weight_limit;
use crate::plan::{Position, State};
use crate::puzzle::{Place, Puzzle};
use crate::study::StateGraph;

/// A draft whose graph takes more steps than this to list is only a bad draft.
const STEPS_FOR_A_GRAPH: u64 = 400_000;
/// Effort is counted, not timed: one for each graph, and one for so many of its edges.
const EDGES_AN_EFFORT: usize = 8_000;
const EFFORT_OF_GIVING_UP: u64 = 100;

/// A draft with a safe start, and its graph.
pub(super) struct Explored {
    pub draft: Draft,
    puzzle: Puzzle,
    pub graph: StateGraph,
}

impl Explored {
    /// The score of a best plan, if there is one within the budget.
    pub fn best(&self) -> Option<RawScore> {
        let budget = self.draft.budget.unwrap_or(i128::MAX);
        self.graph.best().filter(|best| best.cost <= budget)
    }
}

pub(super) struct Vetter<'a> {
    watch: Watch<'a>,
    pub effort: u64,
    /// Whether some draft was too large to explore.
    pub has_given_up: bool,
}

impl Vetter<'_> {
    /// Counted work alone ends a draft, so that a seed's rows do not depend on the limits.
    pub fn new() -> Self {
        Self {
            watch: Watch::new(&Limits {
                stop: &|_: &Progress| false,
                ..Limits::default()
            }),
            effort: 0,
            has_given_up: false,
        }
    }

    fn graph(&mut self, puzzle: &Puzzle) -> Result<Option<StateGraph>, Error> {
        let explore = |watch: &Watch| StateGraph::of(puzzle, watch);
        let Some(graph) = self.watch.attempt(STEPS_FOR_A_GRAPH, explore)? else {
            self.effort += EFFORT_OF_GIVING_UP;
            self.has_given_up = true;
            return Ok(None);
        };
        self.effort += 1 + (graph.as_ref().map_or(0, StateGraph::size) / EDGES_AN_EFFORT) as u64;
        Ok(graph)
    }

    /// `None` if its start is not safe, or it is too large.
    pub fn explore(&mut self, draft: Draft) -> Result<Option<Explored>, Error> {
        let puzzle = Puzzle::parse(&draft.toml(Dress::Bare))?;
        Ok(self.graph(&puzzle)?.map(|graph| Explored {
            draft,
            puzzle,
            graph,
        }))
    }

    /// Drops each rule without which the graph is the same; `false` if that was too much work.
    ///
    /// A rule that is kept stays needed when a later one is dropped, as the graph without both has
    /// all the crossings that it gained.
    pub fn drop_spare_rules(&mut self, explored: &mut Explored) -> Result<bool, Error> {
        for at in (0..explored.draft.rules.len()).rev() {
            let rule = explored.puzzle.rules.remove(at);
            let compare =
                |watch: &Watch| explored.graph.has_all_crossings_of(&explored.puzzle, watch);
            self.effort += 1;
            match self.watch.attempt(STEPS_FOR_A_GRAPH, compare)? {
                Some(true) => {
                    explored.draft.rules.remove(at);
                }
                Some(false) => explored.puzzle.rules.insert(at, rule),
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Whether its weight limit stops some load, and its rower's rest changes the best plan.
    pub fn has_no_padding(&mut self, explored: &Explored) -> Result<bool, Error> {
        let Explored { draft, puzzle, .. } = explored;
        if puzzle.boat.max_weight.is_some() && weight_limit(puzzle).is_none() {
            return Ok(false);
        }
        match draft.counter {
            None | Some(Counter::Tide { .. }) => Ok(true),
            Some(Counter::Tiredness { .. }) => {
                let rested = Puzzle {
                    counters: Vec::new(),
                    ..puzzle.clone()
                };
                let rested = self.graph(&rested)?;
                Ok(rested.is_some_and(|rested| rested.best() != explored.graph.best()))
            }
        }
    }

    /// Whether some goal is safe, and it takes more than a look at the boat to see that there is no plan.
    pub fn looks_possible(&self, explored: &Explored) -> Result<bool, Error> {
        let puzzle = &explored.puzzle;
        if puzzle.is_plainly_impossible() {
            return Ok(false);
        }
        for boat in puzzle.all_places() {
            // Whoever may end anywhere stays with the boat.
            let end = |member| -> Place { puzzle.traits(member).goal.unwrap_or(boat) };
            let goal = State {
                places: (0..puzzle.travellers()).map(end).collect(),
                boat,
                counters: vec![0; puzzle.counters.len()],
            };
            let may_end_here = match puzzle.boat.goal {
                Some(place) => place == boat,
                None => goal.places.contains(&boat),
            };
            if may_end_here
                && Position::begin_at(puzzle, goal, &self.watch)?
                    .safe()
                    .is_ok()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
