//! The shape of a puzzle's state graph, for telling new puzzles apart and saying how hard they are.

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::count::best_plans;
use super::reach::{Reach, START};
use super::ways::Binomials;
use crate::base::limits::{Limit, Limits, Watch};
use crate::model::{Grain, Model, Selection, Take, load_selections, mix, orbit_selections};
use crate::puzzle::Puzzle;

pub(crate) struct Survey {
    /// The same for two puzzles that differ only in names and order: a sum, over every reachable
    /// state, of a hash of its distance and of how many legal crossings it has.
    pub fingerprint: u64,
    /// The crossings that it takes to reach the farthest state.
    pub depth: u64,
    /// With a plan: minus log2 of the chance that legal crossings, each picked at random, make a best
    /// plan. Without: log2 of the number of legal crossings, all of which have to be ruled out.
    pub difficulty: f64,
    /// Best plans, with every member told apart.
    pub plans: BigUint,
}

impl Puzzle {
    /// The start must be safe.
    pub(crate) fn survey(&self, limits: &Limits) -> Result<Survey, Limit> {
        let watch = &Watch::new(limits);
        let model = Model::new(self, Grain::Counting, watch)?;
        let mut reach = Reach::new(&model, watch)?;
        let shape = GraphShape::explore(&mut reach, watch)?;
        let difficulty = match shape.log_chance_of_best(&mut reach, watch)? {
            Some(log_chance) => -log_chance,
            None => shape.log_crossings,
        };
        let size = u64::from(self.travellers()) << 8 | self.places.len() as u64;
        Ok(Survey {
            plans: best_plans(&mut reach, &mut Binomials::default(), watch)?.all,
            fingerprint: mix(shape.hash, size),
            depth: shape.depth,
            difficulty: if difficulty > 0.0 {
                (difficulty * 10.0).round() / 10.0
            } else {
                0.0
            },
        })
    }
}

/// What one pass over the reachable states finds. Counts can be vast, so they are kept as their log2.
struct GraphShape {
    hash: u64,
    depth: u64,
    /// The legal crossings from all states together.
    log_crossings: f64,
    /// By state id, the legal crossings from it.
    log_choices: HashMap<usize, f64>,
}

impl GraphShape {
    /// Settles every state of `reach`.
    fn explore(reach: &mut Reach, watch: &Watch) -> Result<Self, Limit> {
        let model = reach.model;
        let mut shape = Self {
            hash: 0,
            depth: 0,
            log_crossings: LOG_ZERO,
            log_choices: HashMap::new(),
        };
        loop {
            let mut choices = 0_u64;
            let mut log_choices = LOG_ZERO;
            let note = |state: &[u64], takes: &[Take]| {
                let load = || load_selections(model, state, takes);
                choices = choices.wrapping_add(wrapping_ways(load()));
                log_choices = log_add(log_choices, log_ways(load()));
            };
            let Some(id) = reach.next_showing(watch, note)? else {
                return Ok(shape);
            };
            let orbit = || orbit_selections(model, reach.store.get(id));
            let score = reach.scores[id];
            let state_hash = mix(mix(score.cost as u64, score.crossings), choices);
            let orbit_hash = state_hash.wrapping_mul(wrapping_ways(orbit()));
            shape.hash = shape.hash.wrapping_add(orbit_hash);
            shape.log_crossings = log_add(shape.log_crossings, log_choices + log_ways(orbit()));
            shape.depth = shape.depth.max(score.crossings);
            shape.log_choices.insert(id, log_choices);
        }
    }

    /// The chance that legal crossings picked at random make a best plan, if there is a plan.
    fn log_chance_of_best(&self, reach: &mut Reach, watch: &Watch) -> Result<Option<f64>, Limit> {
        let model = reach.model;
        let mut log_chances: HashMap<usize, f64> = HashMap::new();
        for id in reach.backwards().into_iter().map(|id| id as usize) {
            let mut log_chance = if reach.is_best_goal(id) {
                0.0
            } else {
                LOG_ZERO
            };
            reach.tight_moves(id, watch, |state, load, next| {
                if let Some(onward) = log_chances.get(&next).filter(|onward| onward.is_finite()) {
                    let log_loads = log_ways(load_selections(model, state, load.takes));
                    log_chance = log_add(log_chance, onward + log_loads - self.log_choices[&id]);
                }
                Ok(())
            })?;
            log_chances.insert(id, log_chance);
        }
        Ok(log_chances.get(&START).copied())
    }
}

const LOG_ZERO: f64 = f64::NEG_INFINITY;

/// log2 of the ways to make all the selections. `libm` gives the same digits on every platform.
fn log_ways(selections: impl Iterator<Item = Selection>) -> f64 {
    let ln_factorial = |n: u64| libm::lgamma(n as f64 + 1.0);
    let log_choose = |selection: Selection| {
        if selection.ways() == 1 {
            return 0.0;
        }
        let Selection { among, chosen, .. } = selection;
        let ln_ways = ln_factorial(among) - ln_factorial(chosen) - ln_factorial(among - chosen);
        ln_ways / std::f64::consts::LN_2
    };
    selections.map(log_choose).sum()
}

/// log2 of the sum of two numbers, from the log2 of each.
fn log_add(first: f64, second: f64) -> f64 {
    let larger = first.max(second);
    if first.min(second) == LOG_ZERO {
        return larger;
    }
    larger + libm::log2(1.0 + libm::exp2(-(first - second).abs()))
}

/// The ways to make all the selections, fit only for a hash.
fn wrapping_ways(selections: impl Iterator<Item = Selection>) -> u64 {
    selections.map(Selection::ways).fold(1, u64::wrapping_mul)
}
