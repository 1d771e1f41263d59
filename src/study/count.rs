//! Counts best plans and reachable states without listing them.
//!
//! All the states of an orbit have as many plans onward, so each counted move stands for as many
//! real ones as there are ways to pick its tuples. Twins here also start the same, which makes the
//! whole of a reached orbit reachable.

use hashbrown::HashMap;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::reach::{BYTES_FOR_A_STATE, Reach, START};
use super::ways::{Binomials, load_selections, orbit_selections, saturating_ways};
use super::{Status, by_array};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::number::Number;
use crate::base::score::RawScore;
use crate::model::{Grain, Model, Take};
use crate::plan::Position;
use crate::puzzle::Puzzle;
use crate::solve::{indexed_states, with_atlas};

/// The search of reachable states gets one step for so many states of the array. It is a rough
/// choice, and changes no count.
const STATES_A_STEP: u32 = 16;

/// How many best plans and reachable states a puzzle has.
#[derive(Clone, Debug, Serialize)]
pub struct Count {
    /// Whether there is a plan.
    pub status: Status,
    /// The crossings of a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<u64>,
    /// The cost of a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Number>,
    /// Best plans, with every member told apart.
    #[serde(serialize_with = "decimal")]
    pub plans: BigUint,
    /// Best plans, counting as one those that only swap alike members.
    #[serde(serialize_with = "decimal")]
    pub distinct_plans: BigUint,
    /// States that legal crossings reach, whatever the goal and the budget.
    #[serde(serialize_with = "decimal")]
    pub reachable: BigUint,
}

pub(crate) fn decimal<S: Serializer>(count: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(count)
}

impl Puzzle {
    /// Counts the best plans and the reachable states.
    pub fn count(&self, limits: &Limits) -> Result<Count, Error> {
        Ok(self.count_within(limits)?)
    }

    pub(crate) fn count_within(&self, limits: &Limits) -> Result<Count, Limit> {
        let watch = &Watch::new(limits);
        if Position::start(self, watch)?.safe().is_err() {
            return Ok(self.counted(None, PlanCounts::default(), BigUint::ZERO));
        }
        let model = Model::new(self, Grain::Counting, watch)?;
        if let Some(states) = indexed_states(&model)
            && !reaches_few(&model, states, watch)?
            && let Some(Some(count)) =
                watch.attempt(u64::MAX, |watch| self.count_by_atlas(&model, watch))?
        {
            return Ok(count);
        }
        self.count_by_reach(&model, watch)
    }

    fn counted(&self, best: Option<RawScore>, plans: PlanCounts, reachable: BigUint) -> Count {
        Count {
            status: Status::of(&best),
            crossings: best.map(|best| best.crossings),
            cost: best.map(|best| self.cost(best.cost)),
            plans: plans.all,
            distinct_plans: plans.distinct,
            reachable,
        }
    }

    fn count_by_reach(&self, model: &Model, watch: &Watch) -> Result<Count, Limit> {
        let mut reach = Reach::new(model, watch)?;
        let mut binomials = Binomials::default();
        let mut reachable = BigUint::ZERO;
        while let Some(id) = reach.next(watch)? {
            reachable += binomials.orbit_size(model, reach.store.get(id), watch)?;
        }
        let plans = best_plans(&mut reach, &mut binomials, watch)?;
        Ok(self.counted(reach.best, plans, reachable))
    }

    fn count_by_atlas(&self, model: &Model, watch: &Watch) -> Result<Option<Count>, Limit> {
        with_atlas(model, watch, |atlas| {
            let mut binomials = Binomials::default();
            let best = atlas.best().filter(|best| best.cost <= self.max_cost());
            let plans = match best {
                Some(_) => by_array::best_plans(atlas, model, &mut binomials, watch)?,
                None => PlanCounts::default(),
            };
            let reachable = by_array::reachable(atlas, self.places.len(), &mut binomials, watch)?;
            Ok(self.counted(best, plans, reachable))
        })
    }

    /// Whether more than `most` states are reachable, with alike members counted together if `by_kind`.
    pub(crate) fn has_more_states(
        &self,
        most: usize,
        by_kind: bool,
        watch: &Watch,
    ) -> Result<bool, Limit> {
        let model = Model::new(self, Grain::Counting, watch)?;
        let mut reach = Reach::new(&model, watch)?;
        let mut states = 0_u64;
        while let Some(id) = reach.next(watch)? {
            let told_apart = orbit_selections(&model, reach.store.get(id))
                .filter(|selection| !(by_kind && selection.alike));
            states = states.saturating_add(saturating_ways(told_apart));
            if states.max(reach.store.len() as u64) > most as u64 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Under tight rules few of the `states` can be reached, and an array of them all is not worth a look.
fn reaches_few(model: &Model, states: u32, watch: &Watch) -> Result<bool, Limit> {
    let explore = |watch: &Watch| {
        let mut reach = Reach::new(model, watch)?;
        while reach.next(watch)?.is_some() {}
        Ok(())
    };
    Ok(watch
        .attempt((states / STATES_A_STEP).into(), explore)?
        .is_some())
}

/// The best plans from some state on.
#[derive(Default)]
pub(super) struct PlanCounts {
    /// With every member told apart.
    pub all: BigUint,
    /// Counting as one those that only swap alike members.
    pub distinct: BigUint,
}

impl PlanCounts {
    /// Adds the plans that leave `state` with `takes`, and go on in the ways of `rest`.
    pub fn add_through(
        &mut self,
        model: &Model,
        state: &[u64],
        takes: &[Take],
        rest: &Self,
        binomials: &mut Binomials,
        watch: &Watch,
    ) -> Result<(), Limit> {
        watch.tick(1 + rest.all.bits() as usize / 256)?;
        let selections = || load_selections(model, state, takes);
        if selections().all(|selection| selection.chosen == selection.among) {
            self.distinct += &rest.distinct;
            self.all += &rest.all;
            return Ok(());
        }
        let mut among_alike = BigUint::from(1_u32);
        let mut among_others = BigUint::from(1_u32);
        for selection in selections() {
            let ways = if selection.alike {
                &mut among_alike
            } else {
                &mut among_others
            };
            binomials.multiply(ways, selection, watch)?;
        }
        self.distinct += &rest.distinct * &among_others;
        self.all += &rest.all * (among_alike * among_others);
        Ok(())
    }
}

/// Counts from the goal back, one number of crossings at a time. A tight move adds one crossing, so
/// each layer needs only the counts of the layer after it.
pub(super) fn best_plans(
    reach: &mut Reach,
    binomials: &mut Binomials,
    watch: &Watch,
) -> Result<PlanCounts, Limit> {
    let ids = reach.backwards();
    // There are fewer crossings on a best way than states, whose ids fit in a `u32`.
    let depths: Vec<u32> = reach
        .scores
        .iter()
        .map(|score| score.crossings as u32)
        .collect();
    let mut onward = HashMap::new();
    for layer in ids.chunk_by(|&a, &b| depths[a as usize] == depths[b as usize]) {
        let mut here = HashMap::new();
        let mut bytes = 0;
        for id in layer.iter().map(|&id| id as usize) {
            let plans = plans_from(reach, id, &onward, binomials, watch)?;
            if plans.all != BigUint::ZERO {
                bytes += 128 + plans.all.bits() as usize / 4;
                // Two layers are held at once.
                let held = 2 * bytes + BYTES_FOR_A_STATE * depths.len();
                reach.store.fits(held, watch)?;
                here.insert(id, plans);
            }
        }
        onward = here;
    }
    Ok(onward.remove(&START).unwrap_or_default())
}

/// The counts for state `id`, given those of the states one crossing further on.
fn plans_from(
    reach: &mut Reach,
    id: usize,
    onward: &HashMap<usize, PlanCounts>,
    binomials: &mut Binomials,
    watch: &Watch,
) -> Result<PlanCounts, Limit> {
    let model = reach.model;
    let ends_here = reach.is_best_goal(id);
    let mut plans = PlanCounts {
        all: ends_here.into(),
        distinct: ends_here.into(),
    };
    if onward.is_empty() {
        return Ok(plans);
    }
    reach.tight_moves(id, watch, |state, load, next| {
        let Some(rest) = onward.get(&next) else {
            return Ok(());
        };
        plans.add_through(model, state, load.takes, rest, binomials, watch)
    })?;
    Ok(plans)
}
