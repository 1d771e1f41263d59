//! Finding a best plan: one file an engine, and here the one place that picks among them.

mod best_first;
mod bound;
mod dense;
mod impossible;
mod layers;
mod leap;
mod schedule;

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use impossible::Impossible;
pub(crate) use impossible::Why;

use crate::base::error::{Error, Mistake};
use crate::base::limits::{Limit, Limits, Progress, Watch};
use crate::base::number::{Number, Score};
use crate::model::{Grain, Model};
use crate::plan::{Plan, Position};
use crate::present::words::{choose, faults};
use crate::puzzle::Puzzle;
use crate::textbook::Strategy;

/// A way to search. Each gives a provably best plan wherever it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// The known schedule for walkers with times.
    Schedule,
    /// Breadth-first search over counts, where all crossings cost the same.
    Layers,
    /// Breadth-first search with one bit a state, for two places and about thirty members.
    Dense,
    /// A* over counts, for any puzzle.
    BestFirst,
}

impl Engine {
    /// Every engine.
    pub const ALL: [Self; 4] = [Self::Schedule, Self::Layers, Self::Dense, Self::BestFirst];
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["schedule", "layers", "dense", "best-first"][*self as usize])
    }
}

impl FromStr for Engine {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name, &Self::ALL)
    }
}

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

/// The answer to a puzzle.
#[derive(Clone, Debug)]
pub enum Solution {
    /// There is a plan.
    Solved(Solved),
    /// There is none.
    Impossible(Impossible),
}

/// A plan and its numbers.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The number of crossings.
    pub crossings: u64,
    /// The total cost.
    pub cost: Number,
    /// The plan, unless [`SolveOptions::no_plan`] was set.
    pub plan: Option<Plan>,
    /// The engine or strategy that found it.
    pub engine: String,
    /// Whether it is proved best. An engine's plan always is; a strategy's may not be.
    pub best: bool,
}

impl Solution {
    /// The plan and its numbers, if there is a plan.
    pub fn solved(&self) -> Option<&Solved> {
        match self {
            Self::Solved(solved) => Some(solved),
            Self::Impossible(_) => None,
        }
    }
}

/// What is known of a puzzle's best plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// It has this score.
    Plan(Score),
    /// There is no plan.
    NoPlan,
    /// A brief search was not enough, and no more was called for.
    TooHard,
    /// A limit ended the search.
    Stopped(Limit),
}

impl Best {
    pub(crate) fn is_known(self) -> bool {
        matches!(self, Self::Plan(_) | Self::NoPlan)
    }
}

/// How hard to look for a best plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effort {
    /// For about two seconds. The work is counted and not timed, so every machine gives up at the same point.
    Brief,
    /// Until the limits end it.
    Full,
}

/// How often a brief search may ask whether to stop; found by timing hard bridges, feuds and crowds.
const BRIEF_QUESTIONS: u64 = 3000;

/// How a search ends. Costs are in the units of `cost`.
pub(crate) enum Found {
    Plan {
        crossings: u64,
        cost: i128,
        plan: Option<Plan>,
    },
    /// Any plan would cost more than the budget.
    OverBudget,
    Nothing,
}

impl Puzzle {
    /// Finds a best plan, or says why there is none.
    pub fn solve(&self, limits: &Limits) -> Result<Solution, Error> {
        self.solve_with(SolveOptions::default(), limits)
    }

    /// [`Puzzle::solve`] with a choice of method.
    pub fn solve_with(&self, options: SolveOptions, limits: &Limits) -> Result<Solution, Error> {
        let watch = &Watch::new(limits);
        let (engine, best, found) = match (Position::start(self, watch)?.safe(), options.strategy) {
            (Err(illegal), _) => {
                return Ok(Solution::Impossible(Impossible(Why::UnsafeStart(illegal))));
            }
            (_, Some(strategy)) => (
                strategy.to_string(),
                strategy.is_best_for(self),
                strategy.solve(self, watch)?,
            ),
            (_, None) => {
                let (engine, found) = match options.engine {
                    None => pick(self, !options.no_plan, watch)?,
                    Some(engine) => {
                        let found = force(self, engine, !options.no_plan, watch)?;
                        (
                            engine,
                            found.ok_or_else(|| faults::engine_does_not_apply(engine))?,
                        )
                    }
                };
                (engine.to_string(), true, found)
            }
        };
        Ok(match found {
            Found::Plan {
                crossings,
                cost,
                plan,
            } if cost <= self.max_cost() => {
                let (cost, plan) = (self.cost(cost), plan.filter(|_| !options.no_plan));
                if plan
                    .as_ref()
                    .map(|plan| plan.verify(self, watch))
                    .transpose()?
                    .is_some_and(|replayed| replayed != cost)
                {
                    return Err(faults::replay_failed("another cost").into());
                }
                Solution::Solved(Solved {
                    crossings,
                    cost,
                    plan,
                    engine,
                    best,
                })
            }
            Found::Plan { .. } | Found::OverBudget => {
                Solution::Impossible(Impossible(Why::OverBudget))
            }
            Found::Nothing => Solution::Impossible(impossible::first_moves(self, watch)?),
        })
    }

    pub(crate) fn seek_best(&self, effort: Effort, limits: &Limits) -> Best {
        let asked = AtomicU64::new(0);
        let is_spent = || effort == Effort::Brief && asked.load(Relaxed) > BRIEF_QUESTIONS;
        let stop = |progress: &Progress| {
            asked.fetch_add(1, Relaxed);
            is_spent() || (limits.stop)(progress)
        };
        match self.best(&Limits {
            stop: &stop,
            ..*limits
        }) {
            Ok(Some((cost, crossings))) => Best::Plan(Score { cost, crossings }),
            Ok(None) => Best::NoPlan,
            Err(_) if is_spent() => Best::TooHard,
            Err(limit) => Best::Stopped(limit),
        }
    }

    /// The cost and crossings of a best plan, with no words for why there is none.
    pub(crate) fn best(&self, limits: &Limits) -> Result<Option<(Number, u64)>, Limit> {
        let watch = &Watch::new(limits);
        if Position::start(self, watch)?.safe().is_err() {
            return Ok(None);
        }
        Ok(match pick(self, false, watch)?.1 {
            Found::Plan {
                crossings, cost, ..
            } if cost <= self.max_cost() => Some((self.cost(cost), crossings)),
            _ => None,
        })
    }
}

/// Picks the engine from the puzzle's structure. The start is known to be safe.
fn pick(puzzle: &Puzzle, with_plan: bool, watch: &Watch) -> Result<(Engine, Found), Limit> {
    if let Some(found) = schedule::solve(puzzle, watch)? {
        return Ok((Engine::Schedule, found));
    }
    let model = Model::new(puzzle, Grain::Solving, watch)?;
    // A crowd under tight rules leaves a long, thin line of states, which needs no bound and no big table.
    const THIN: usize = 256;
    if model.has_crowd()
        && puzzle.places.len() == 2
        && let Some(found) = layers::solve(&model, THIN, with_plan, &watch.clone())?
    {
        return Ok((Engine::Layers, found));
    }
    let best_first = |watch: &Watch| best_first::solve(&model, with_plan, watch);
    if dense::may_apply(&model) {
        // A tight bound or much symmetry beats any sweep of all states, so they get the first try:
        // for a small share of the time that a sweep takes, and more the more symmetry there is.
        let bits = f64::from(puzzle.travellers());
        let patience = libm::exp2(bits - 12.0 + (bits - model.log_states()).min(7.0)) as u64;
        if let Some(found) = watch.attempt(patience.max(10_000), best_first)? {
            return Ok((Engine::BestFirst, found));
        }
        if let Some(found) = dense::solve(&model, &watch.clone())? {
            return Ok((Engine::Dense, found));
        }
    }
    Ok((Engine::BestFirst, best_first(watch)?))
}

/// `None` where the engine does not apply.
fn force(
    puzzle: &Puzzle,
    engine: Engine,
    with_plan: bool,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    let model = || Model::new(puzzle, Grain::Solving, watch);
    match engine {
        Engine::Schedule => schedule::solve(puzzle, watch),
        Engine::Layers => layers::solve(&model()?, usize::MAX, with_plan, watch),
        Engine::Dense => dense::solve(&model()?, watch),
        Engine::BestFirst => best_first::solve(&model()?, with_plan, watch).map(Some),
    }
}
