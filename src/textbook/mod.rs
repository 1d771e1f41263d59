//! The searches of a data-structures course, over individuals and with no shortcut. `solve --strategy`
//! runs them, and `trace` watches the same code.

mod compare;
mod graph;
mod heuristic;
mod search;
mod setup;
mod space;
mod trace;

pub use compare::Comparison;
pub(crate) use compare::StrategyRun;
pub(crate) use graph::Edge;
pub use graph::{Direction, Graph, GraphOptions};
pub(crate) use heuristic::{Flaw, Heuristic, Judged};
pub(crate) use search::{LoadOutcome, Observer, TextbookSearch};
pub(crate) use setup::Setup;
pub use setup::TraceOptions;
pub(crate) use space::{Attempt, Reached, Space};
pub use trace::Trace;
pub(crate) use trace::{LoggedOutcome, Snapshot, TraceSize, TraceStep, TriedLoad};

use crate::base::error::Error;
use crate::base::limits::{Limits, Watch};
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Found, Method, Searched, Solution, Strategy, Wants};

/// How to solve.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolveOptions {
    /// Forces this engine.
    pub engine: Option<Engine>,
    /// Runs this textbook search in place of an engine.
    pub strategy: Option<Strategy>,
    /// Finds the numbers alone, which is quicker where the plan is long.
    pub no_plan: bool,
}

impl Puzzle {
    /// [`Puzzle::solve`] with a choice of method.
    pub fn solve_with(&self, options: SolveOptions, limits: &Limits) -> Result<Solution, Error> {
        let wants = if options.no_plan {
            Wants::Score
        } else {
            Wants::Plan
        };
        match options.strategy {
            Some(strategy) => self.solve_by(wants, limits, |watch| solve(self, strategy, watch)),
            None => self.solve_by_engine(options.engine, wants, limits),
        }
    }
}

fn solve(puzzle: &Puzzle, strategy: Strategy, watch: &Watch) -> Result<Searched, Error> {
    let setup = Setup {
        options: &TraceOptions::default(),
        first_loads: Vec::new(),
    };
    let mut search = setup.search(puzzle, strategy, watch)?;
    let found = match search.run(&mut (), watch)? {
        Some(goal) => Found::Plan {
            score: search.nodes[goal].score(),
            plan: Some(search.plan(goal)),
        },
        None if search.met_budget => Found::OverBudget,
        None => Found::Nothing,
    };
    Ok(Searched {
        method: Method::Strategy(strategy),
        found,
    })
}
