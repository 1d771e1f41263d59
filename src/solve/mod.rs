//! Finding a best plan.
//!
//! Each engine has a file, whose header says what it needs, what it promises and why that holds.
//! `pick` is the one place that chooses among them. Whatever an engine finds is replayed by
//! [`Position`], which shares no code with it, before it is handed out.

mod best_first;
mod bound;
mod dense;
pub(crate) mod diagram;
pub(crate) mod furthest;
mod impossible;
pub(crate) mod indexed;
mod layers;
mod leap;
mod method;
mod pick;
mod schedule;
pub(crate) mod symbolic;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use impossible::{Furthest, Impossible, StoppedLoad};
pub use method::{Engine, Method, Strategy};

use crate::base::error::{Bug, Error};
use crate::base::limits::{Limit, Limits, Progress, Watch};
use crate::base::number::Number;
use crate::base::problems;
use crate::base::score::{RawScore, Score};
use crate::plan::{Plan, Position};
use crate::puzzle::Puzzle;

/// How often a brief search may ask whether to stop. On two bridges that no engine finishes (26
/// walkers at `slowest + 1`, 15 over two spans) a question came every 2.4 and 3 ms.
const BRIEF_QUESTIONS: u64 = 750;

/// The answer to a puzzle.
#[derive(Clone, Debug)]
pub enum Solution {
    /// There is a plan.
    Solved(Solved),
    /// There is none.
    Impossible(Impossible),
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

/// A plan and its numbers.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The number of crossings.
    pub crossings: u64,
    /// The total cost.
    pub cost: Number,
    /// The plan, unless only its numbers were asked for.
    pub plan: Option<Plan>,
    /// What found it.
    pub method: Method,
    /// Whether it is proved best. An engine's plan always is; a strategy's may not be.
    pub best: bool,
}

impl Solved {
    /// The cost and the crossings.
    pub fn score(&self) -> Score {
        Score {
            cost: self.cost,
            crossings: self.crossings,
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

/// What a caller wants of a search.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wants {
    Plan,
    /// The numbers alone, which is quicker where the plan is long.
    Score,
}

/// How a search ends.
pub(crate) enum Found {
    /// A plan, which may yet cost more than the budget.
    Plan {
        score: RawScore,
        plan: Option<Plan>,
    },
    /// Any plan would cost more than the budget.
    OverBudget,
    Nothing,
}

/// How a search ended, and which it was.
pub(crate) struct Searched {
    pub method: Method,
    pub found: Found,
}

impl Puzzle {
    /// Finds a best plan, or says why there is none.
    pub fn solve(&self, limits: &Limits) -> Result<Solution, Error> {
        self.solve_by_engine(None, Wants::Plan, limits)
    }

    /// Solves with `engine`, or with the one that suits the puzzle.
    pub(crate) fn solve_by_engine(
        &self,
        engine: Option<Engine>,
        wants: Wants,
        limits: &Limits,
    ) -> Result<Solution, Error> {
        self.solve_by(wants, limits, |watch| match engine {
            None => Ok(pick::pick(self, wants, watch)?),
            Some(engine) => {
                let found = pick::force(self, engine, wants, watch)?;
                let found = found.ok_or_else(|| problems::engine_does_not_apply(engine))?;
                Ok(Searched {
                    method: Method::Engine(engine),
                    found,
                })
            }
        })
    }

    /// Runs `search` if the start is safe, and checks what it finds.
    pub(crate) fn solve_by(
        &self,
        wants: Wants,
        limits: &Limits,
        search: impl FnOnce(&Watch) -> Result<Searched, Error>,
    ) -> Result<Solution, Error> {
        let watch = &Watch::new(limits);
        if let Some(breach) = Position::start(self, watch)?.unsafe_start() {
            return Ok(Solution::Impossible(Impossible::UnsafeStart(
                breach.clone(),
            )));
        }
        if let Some(plain) = impossible::stranded(self) {
            return Ok(Solution::Impossible(plain));
        }
        let Searched { method, found } = search(watch)?;
        Ok(match found {
            Found::Plan { score, plan } if score.cost <= self.max_cost() => {
                let Score { cost, crossings } = self.score(score);
                let plan = plan.filter(|_| wants == Wants::Plan);
                if let Some(plan) = &plan
                    && plan.verify(self, watch)? != cost
                {
                    return Err(Bug::WrongCost.into());
                }
                Solution::Solved(Solved {
                    crossings,
                    cost,
                    plan,
                    method,
                    best: method.is_best_for(self),
                })
            }
            Found::Nothing if self.budget.is_none() => {
                Solution::Impossible(impossible::explain(self, watch)?)
            }
            // A search may have left out whatever costs too much.
            _ => Solution::Impossible(impossible::over_budget(self, watch)?),
        })
    }

    /// Whether someone is too heavy, cut off or without a rower.
    pub(crate) fn is_plainly_impossible(&self) -> bool {
        impossible::stranded(self).is_some()
    }

    /// The score of a best plan, with no word of why there is none.
    pub(crate) fn best(&self, limits: &Limits) -> Result<Option<Score>, Limit> {
        let watch = &Watch::new(limits);
        if Position::start(self, watch)?.safe().is_err() || self.is_plainly_impossible() {
            return Ok(None);
        }
        Ok(match pick::pick(self, Wants::Score, watch)?.found {
            Found::Plan { score, .. } if score.cost <= self.max_cost() => Some(self.score(score)),
            _ => None,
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
            Ok(Some(score)) => Best::Plan(score),
            Ok(None) => Best::NoPlan,
            Err(_) if is_spent() => Best::TooHard,
            Err(limit) => Best::Stopped(limit),
        }
    }
}
