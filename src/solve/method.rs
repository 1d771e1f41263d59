//! The names of the ways to search.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::choice::choose;
use crate::base::error::Mistake;
use crate::puzzle::Puzzle;

/// A way to search. Each gives a provably best plan wherever it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Engine {
    /// The known schedule for walkers with times.
    Schedule,
    /// Breadth-first search over counts, where all crossings cost the same.
    Layers,
    /// Breadth-first search with one bit a state, for two places and about thirty members.
    Dense,
    /// A* over numbered states, with the loads listed once and priced by a linear program.
    Indexed,
    /// Breadth-first search over decision diagrams, for two places and many members under sparse rules.
    Symbolic,
    /// A* over counts, for any puzzle.
    BestFirst,
}

impl Engine {
    /// Every engine.
    pub const ALL: [Self; 6] = [
        Self::Schedule,
        Self::Layers,
        Self::Dense,
        Self::Indexed,
        Self::Symbolic,
        Self::BestFirst,
    ];
}

impl FromStr for Engine {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}

/// A textbook search.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
}

impl FromStr for Strategy {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}

/// What found a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// An engine.
    Engine(Engine),
    /// A textbook search.
    Strategy(Strategy),
    /// The listing of every best plan.
    All,
}

impl Method {
    pub(super) fn is_best_for(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Strategy(strategy) => strategy.is_best_for(puzzle),
            Self::Engine(_) | Self::All => true,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Engine(engine) => engine.fmt(f),
            Self::Strategy(strategy) => strategy.fmt(f),
            Self::All => f.write_str("all"),
        }
    }
}
