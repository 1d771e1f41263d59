//! Chooses an engine from a puzzle's structure.
//!
//! Every engine is right wherever it applies, so a choice here can only cost time. A try at one
//! engine is bounded by counted work and never by the clock, so that the plan that is printed does
//! not depend on the machine. The start is known to be safe.

use super::{
    Engine, Found, Method, Searched, Wants, best_first, dense, indexed, layers, schedule, symbolic,
};
use crate::base::limits::{Limit, Watch};
use crate::model::{Grain, Model};
use crate::puzzle::Puzzle;

// These are rough choices and not measured optima. To try another, compare the benchmark's
// `everyday` and `variations` before and after; no value can change an answer.

/// `layers` is kept on while a layer has no more states than this, and this many for each seat. A
/// crowd under tight rules has narrow layers, whatever its size. Wide ones mean loose rules, where
/// the bounds are tight.
const WIDEST_THIN_LAYER: usize = 256;
const THIN_LAYER_A_SEAT: usize = 8;

/// About a millisecond. A small puzzle is done before another engine's tables would be set up.
const A_MOMENT: u64 = 20_000;
/// Some seconds: for an engine that is either quick or hopeless, while another is still to be tried.
const A_WHILE: u64 = 1 << 26;
const NO_END: u64 = u64::MAX;

/// A try before `dense` gets one step for every two to this power of the states that it would sweep.
const LOG_STATES_A_STEP: f64 = 12.0;
/// Symmetry lengthens that try by as many times as it shrinks the states, up to two to this power.
const MOST_LOG_SYMMETRY: f64 = 7.0;
/// With no more than two to this power of states, `indexed` can go through them all.
const LOG_FEW_STATES: f64 = 28.0;

/// One engine's turn.
struct Try {
    engine: Engine,
    steps: u64,
}

pub(super) fn pick(puzzle: &Puzzle, wants: Wants, watch: &Watch) -> Result<Searched, Limit> {
    let by = |engine, found| {
        Ok(Searched {
            method: Method::Engine(engine),
            found,
        })
    };
    // With more than two seats its table grows as the square of the walkers, so it may have to wait.
    let schedule = |watch: &Watch| schedule::solve(puzzle, watch);
    let steps = A_MOMENT + 16 * u64::from(puzzle.travellers());
    let scheduled = match watch.attempt(steps, schedule)? {
        Some(Some(found)) => return by(Engine::Schedule, found),
        scheduled => scheduled,
    };
    let model = Model::new(puzzle, Grain::Solving, watch)?;
    let widest = WIDEST_THIN_LAYER.max(THIN_LAYER_A_SEAT * model.capacity as usize);
    for Try { engine, steps } in tries(&model, scheduled.is_none()) {
        let run = |watch: &Watch| run(&model, engine, widest, wants, watch);
        if let Some(Some(found)) = watch.attempt(steps, run)? {
            return by(engine, found);
        }
    }
    by(Engine::BestFirst, best_first::solve(&model, wants, watch)?)
}

/// What to try, in order, before `best-first` is left to run to the end.
fn tries(model: &Model, may_be_scheduled: bool) -> Vec<Try> {
    let mut tries = Vec::new();
    let mut add = |engine, steps| tries.push(Try { engine, steps });
    let has_tight_rules = model.rules.forbid.iter().any(|rule| rule.at.on_land());
    if model.has_crowd() && model.puzzle.places.len() == 2 && model.is_reversible() {
        add(
            Engine::Layers,
            if has_tight_rules {
                NO_END
            } else {
                4 * A_MOMENT
            },
        );
    }
    if dense::may_apply(model) {
        // A tight bound, much symmetry or sparse rules beat any sweep of all states.
        let steps = steps_before_dense(model);
        add(Engine::BestFirst, steps.max(A_MOMENT / 2));
        if steps > 8 * A_MOMENT {
            add(Engine::Symbolic, steps);
        }
        add(Engine::Dense, NO_END);
    } else {
        add(Engine::BestFirst, A_MOMENT);
    }
    if model.log_states() <= LOG_FEW_STATES {
        add(Engine::Indexed, NO_END);
    } else {
        add(Engine::BestFirst, 16 * A_MOMENT);
        add(Engine::Indexed, A_WHILE / 16);
    }
    if may_be_scheduled {
        add(Engine::Schedule, NO_END);
    }
    if model.log_states() > LOG_FEW_STATES {
        add(Engine::Symbolic, A_WHILE);
        add(Engine::Indexed, NO_END);
    }
    tries
}

fn steps_before_dense(model: &Model) -> u64 {
    let log_states = f64::from(model.puzzle.travellers());
    let log_symmetry = (log_states - model.log_states()).min(MOST_LOG_SYMMETRY);
    libm::exp2(log_states - LOG_STATES_A_STEP + log_symmetry) as u64
}

/// Runs `engine`; `None` where it does not apply.
pub(super) fn force(
    puzzle: &Puzzle,
    engine: Engine,
    wants: Wants,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    let model = Model::new(puzzle, Grain::Solving, watch)?;
    run(&model, engine, usize::MAX, wants, watch)
}

fn run(
    model: &Model,
    engine: Engine,
    widest_layer: usize,
    wants: Wants,
    watch: &Watch,
) -> Result<Option<Found>, Limit> {
    match engine {
        Engine::Schedule => schedule::solve(model.puzzle, watch),
        Engine::Layers => layers::solve(model, widest_layer, wants, watch),
        Engine::Dense => dense::solve(model, watch),
        Engine::Indexed => indexed::solve(model, wants, watch),
        Engine::Symbolic => symbolic::solve(model, watch),
        Engine::BestFirst => best_first::solve(model, wants, watch).map(Some),
    }
}
