//! The searches of a data-structures course, over individuals and with no shortcut. `solve --strategy`
//! runs them, and `trace` watches the same code.

mod compare;
mod graph;
mod heuristic;
mod search;
mod space;
mod trace;

use std::fmt;
use std::str::FromStr;

pub use compare::Comparison;
pub(crate) use compare::Effort;
pub(crate) use graph::Edge;
pub use graph::Graph;
pub(crate) use heuristic::{Flaw, Heuristic, Judged};
pub(crate) use search::{Fate, Node, Observer, Search};
pub(crate) use space::{Space, Try};
pub(crate) use trace::{Step, Tried, Upshot};
pub use trace::{Trace, TraceOptions};

use crate::base::error::{Error, Mistake};
use crate::base::limits::Watch;
use crate::present::words::choose;
use crate::puzzle::Puzzle;
use crate::solve::Found;

/// A textbook search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// Breadth-first, with a queue.
    #[default]
    Bfs,
    /// Depth-first, with a stack that is the current path.
    Dfs,
    /// Depth-first to a limit that grows by one each round.
    Iddfs,
    /// Uniform-cost: the least cost so far first.
    Ucs,
    /// The least heuristic first.
    Greedy,
    /// The least sum of cost so far and heuristic first.
    Astar,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 6] = [
        Self::Bfs,
        Self::Dfs,
        Self::Iddfs,
        Self::Ucs,
        Self::Greedy,
        Self::Astar,
    ];

    pub(crate) fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs)
    }

    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::Astar)
    }

    /// Whether, with the default heuristic, it is sure to find a best plan. Where costs differ none
    /// is: even the cheapest plan that it finds may have more crossings than another as cheap.
    pub(crate) fn is_best_for(self, puzzle: &Puzzle) -> bool {
        let cost = puzzle.boat.cost.bounds;
        match self {
            Self::Bfs | Self::Iddfs => cost.low == cost.high,
            Self::Ucs | Self::Astar => cost.low == cost.high && cost.low > 0,
            Self::Dfs | Self::Greedy => false,
        }
    }

    pub(crate) fn solve(self, puzzle: &Puzzle, watch: &Watch) -> Result<Found, Error> {
        let mut search = TraceOptions::default().search(puzzle, self, watch)?;
        Ok(match search.run(&mut (), watch)? {
            Some(goal) => {
                let Node {
                    crossings, cost, ..
                } = search.nodes[goal];
                Found::Plan {
                    crossings: crossings.into(),
                    cost,
                    plan: Some(search.plan(goal)),
                }
            }
            None if search.met_budget => Found::OverBudget,
            None => Found::Nothing,
        })
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["bfs", "dfs", "iddfs", "ucs", "greedy", "astar"][*self as usize])
    }
}

impl FromStr for Strategy {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name, &Self::ALL)
    }
}
