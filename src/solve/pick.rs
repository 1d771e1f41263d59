//! Chooses an engine from a puzzle's structure.
//!
//! Every engine is right wherever it applies, so a choice here can only cost time. A try at one
//! engine is bounded by counted work and never by the clock, so that the plan that is printed does
//! not depend on the machine. The start is known to be safe.

use super::{Engine, Found, Method, Searched, Wants, best_first, dense, layers, schedule};
use crate::base::limits::{Limit, Watch};
use crate::model::{Grain, Model};
use crate::puzzle::Puzzle;

/// The widest layer for which `layers` is kept on. A crowd under tight rules has layers of a few
/// dozen states, whatever its size. Wider ones mean loose rules, where the bound of `best-first` is
/// tight. The benchmark's `variations` has both sorts, far from this line on either side.
const WIDEST_THIN_LAYER: usize = 256;

/// `dense` sweeps `2^members` states in about the time of `2^(members - 8)` steps of counted work
/// (`feuds 28 9`: 0.07 s). So `2^(members - 12)` steps waste at most about a sixteenth of a sweep.
const LOG_STATES_A_STEP: f64 = 12.0;
/// Symmetry lengthens that try by as many times as it shrinks the states, up to `2^7`, which is a
/// few sweeps: enough for the benchmark's spelled-out couples to finish within it.
const MOST_LOG_SYMMETRY: f64 = 7.0;
/// Enough for the built-in puzzles, which so never set up the tables of `dense`.
const FEWEST_STEPS: u64 = 10_000;

pub(super) fn pick(puzzle: &Puzzle, wants: Wants, watch: &Watch) -> Result<Searched, Limit> {
    let by = |engine, found| {
        Ok(Searched {
            method: Method::Engine(engine),
            found,
        })
    };
    if let Some(found) = schedule::solve(puzzle, watch)? {
        return by(Engine::Schedule, found);
    }
    let model = Model::new(puzzle, Grain::Solving, watch)?;
    // Each try gets a copy of the watch, so that memory which it held is free again if it gives up.
    if model.has_crowd()
        && puzzle.places.len() == 2
        && let Some(found) = layers::solve(&model, WIDEST_THIN_LAYER, wants, &watch.clone())?
    {
        return by(Engine::Layers, found);
    }
    let best_first = |watch: &Watch| best_first::solve(&model, wants, watch);
    if dense::may_apply(&model) {
        if let Some(found) = watch.attempt(steps_before_dense(&model), best_first)? {
            return by(Engine::BestFirst, found);
        }
        if let Some(found) = dense::solve(&model, &watch.clone())? {
            return by(Engine::Dense, found);
        }
    }
    by(Engine::BestFirst, best_first(watch)?)
}

/// A tight bound or much symmetry beats any sweep of all states, so `best-first` gets the first try.
fn steps_before_dense(model: &Model) -> u64 {
    let log_states = f64::from(model.puzzle.travellers());
    let log_symmetry = (log_states - model.log_states()).min(MOST_LOG_SYMMETRY);
    let steps = libm::exp2(log_states - LOG_STATES_A_STEP + log_symmetry) as u64;
    steps.max(FEWEST_STEPS)
}

/// Runs `engine`; `None` where it does not apply.
pub(super) fn force(
    puzzle: &Puzzle,
    engine: Engine,
    wants: Wants,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    let model = || Model::new(puzzle, Grain::Solving, watch);
    match engine {
        Engine::Schedule => schedule::solve(puzzle, watch),
        Engine::Layers => layers::solve(&model()?, usize::MAX, wants, watch),
        Engine::Dense => dense::solve(&model()?, watch),
        Engine::BestFirst => best_first::solve(&model()?, wants, watch).map(Some),
    }
}
