//! The shape of a puzzle's state graph, for telling new puzzles apart and saying how hard they are.

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::count::{Binomials, best_plans, orbit_picks};
use super::reach::Reach;
use crate::base::limits::{Limit, Limits, Watch};
use crate::model::{Grain, Model, Take, choose, mix};
use crate::puzzle::Puzzle;

pub(crate) struct Survey {
    /// The same for two puzzles that differ only in names and order: a sum, over every reachable
    /// state, of a hash of its distance and of how many legal crossings it has.
    pub fingerprint: u64,
    /// The crossings that it takes to reach the farthest state.
    pub depth: u32,
    /// With a plan: minus log2 of the chance that legal crossings, each picked at random, make a best
    /// plan. Without: log2 of the number of legal crossings, all of which have to be ruled out.
    pub difficulty: f64,
    /// Best plans, with every member told apart.
    pub plans: BigUint,
}

/// `libm` gives the same digits on every platform.
fn log_ways(picks: impl Iterator<Item = (u64, u64, bool)>) -> f64 {
    let log_factorial = |n: u64| libm::lgamma(n as f64 + 1.0);
    let log_choose = |(n, k, _)| match choose(n, k) {
        1 => 0.0,
        _ => (log_factorial(n) - log_factorial(k) - log_factorial(n - k)) / std::f64::consts::LN_2,
    };
    picks.map(log_choose).sum()
}

fn log_add(a: f64, b: f64) -> f64 {
    if a.min(b) == f64::NEG_INFINITY {
        a.max(b)
    } else {
        a.max(b) + libm::log2(1.0 + libm::exp2(-(a - b).abs()))
    }
}

fn ways(picks: impl Iterator<Item = (u64, u64, bool)>) -> u64 {
    picks
        .map(|(n, k, _)| choose(n, k))
        .fold(1, u64::wrapping_mul)
}

impl Puzzle {
    /// The start must be safe.
    pub(crate) fn survey(&self, limits: &Limits) -> Result<Survey, Limit> {
        let watch = &Watch::new(limits);
        let model = Model::new(self, Grain::Counting, watch)?;
        let mut reach = Reach::new(&model, watch)?;
        let (mut fingerprint, mut depth, mut all_crossings) = (0_u64, 0, f64::NEG_INFINITY);
        let mut log_choices = HashMap::new();
        loop {
            let (mut choices, mut log) = (0_u64, f64::NEG_INFINITY);
            let note = |state: &[u64], takes: &[Take]| {
                choices = choices.wrapping_add(ways(model.picks(state, takes)));
                log = log_add(log, log_ways(model.picks(state, takes)));
            };
            let Some(id) = reach.next_showing(watch, note)? else {
                break;
            };
            let (state, label) = (reach.store.get(id), reach.labels[id]);
            let look = mix(mix(label.0 as u64, label.1.into()), choices);
            fingerprint =
                fingerprint.wrapping_add(look.wrapping_mul(ways(orbit_picks(&model, state))));
            all_crossings = log_add(all_crossings, log + log_ways(orbit_picks(&model, state)));
            depth = depth.max(label.1);
            log_choices.insert(id, log);
        }
        let mut log_chance: HashMap<usize, f64> = HashMap::new();
        for id in reach.backwards().into_iter().map(|id| id as usize) {
            let mut log = if reach.is_best_goal(id) {
                0.0
            } else {
                f64::NEG_INFINITY
            };
            reach.tight_moves(id, watch, |state, takes: &[Take], next| {
                if let Some(onward) = log_chance.get(&next).filter(|onward| onward.is_finite()) {
                    log = log_add(
                        log,
                        onward + log_ways(model.picks(state, takes)) - log_choices[&id],
                    );
                }
                Ok(())
            })?;
            log_chance.insert(id, log);
        }
        let difficulty = log_chance.get(&0).map_or(all_crossings, |log| -log);
        let fingerprint = mix(
            fingerprint,
            u64::from(self.travellers()) << 8 | self.places.len() as u64,
        );
        let [plans, _] = best_plans(&mut reach, &mut Binomials::default(), watch)?;
        Ok(Survey {
            plans,
            fingerprint,
            depth,
            difficulty: if difficulty > 0.0 {
                (difficulty * 10.0).round() / 10.0
            } else {
                0.0
            },
        })
    }
}
