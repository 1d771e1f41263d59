//! Chooses an engine from a puzzle's structure.
//!
//! Every engine is right wherever it applies, so a choice here can only cost time. A try at one
//! engine is bounded by counted work and never by the clock, so that the plan that is printed does
//! not depend on the machine. The start is known to be safe.

use super::{Engine, Found, Method, Searched, Wants, best_first, dense, indexed, layers, schedule};
use crate::base::limits::{Limit, Watch};
use crate::model::{Grain, Model};
use crate::puzzle::Puzzle;

// These are rough choices and not measured optima. To try another, compare the benchmark's
// `variations` before and after; no value can change an answer.

/// The widest layer for which `layers` is kept on. A crowd under tight rules has narrow layers,
/// whatever its size. Wide ones mean loose rules, where the bound of `best-first` is tight.
const WIDEST_THIN_LAYER: usize = 256;

/// `best-first` gets one step for every two to this power of the states that `dense` would sweep.
const LOG_STATES_A_STEP: f64 = 12.0;
/// Symmetry lengthens that try by as many times as it shrinks the states, up to two to this power.
const MOST_LOG_SYMMETRY: f64 = 7.0;
/// A small puzzle is done before the tables of `dense` would be set up.
const FEWEST_STEPS: u64 = 10_000;

/// A small puzzle is done before the loads would be listed for `indexed`.
const STEPS_BEFORE_LISTING: u64 = 20_000;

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
    if let Some(found) = watch.attempt(STEPS_BEFORE_LISTING, best_first)? {
        return by(Engine::BestFirst, found);
    }
    if let Some(Some(found)) =
        watch.attempt(u64::MAX, |watch| indexed::solve(&model, wants, watch))?
    {
        return by(Engine::Indexed, found);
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
        Engine::Indexed => indexed::solve(&model()?, wants, watch),
        Engine::BestFirst => best_first::solve(&model()?, wants, watch).map(Some),
    }
}
