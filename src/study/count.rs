//! Counts best plans and reachable states without listing them.
//!
//! All the states of an orbit have as many plans onward, so each counted move stands for as many
//! real ones as there are ways to pick its tuples. Twins here also start the same, which makes the
//! whole of a reached orbit reachable.

use hashbrown::HashMap;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::reach::{BYTES_FOR_A_STATE, Reach, START};
use super::ways::{Binomials, PlanCounts};
use super::{Status, by_diagram, numbered};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::number::Number;
use crate::base::score::RawScore;
use crate::model::{Grain, Model, orbit_selections, saturating_ways};
use crate::plan::Position;
use crate::puzzle::Puzzle;
use crate::solve::Engine;

/// With no more than two to this power of states, diagrams are not tried. It changes no count.
const LOG_FEW_STATES: f64 = 15.5;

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

    /// [`Puzzle::count`] by the method that goes with an engine, for tests; `None` where that does not apply.
    #[doc(hidden)]
    pub fn count_by(&self, engine: Engine, limits: &Limits) -> Result<Option<Count>, Error> {
        let watch = &Watch::new(limits);
        if Position::start(self, watch)?.safe().is_err() {
            return Ok(None);
        }
        let model = Model::new(self, Grain::Counting, watch)?;
        let counted = match engine {
            Engine::Indexed => numbered::count(&model, watch)?,
            Engine::Symbolic => by_diagram::count(&model, watch)?,
            Engine::BestFirst => Some(count_by_reach(&model, watch)?),
            Engine::Schedule | Engine::Layers | Engine::Dense => None,
        };
        Ok(counted.map(|counted| counted.of(self)))
    }

    pub(crate) fn count_within(&self, limits: &Limits) -> Result<Count, Limit> {
        let watch = &Watch::new(limits);
        let counted = match Position::start(self, watch)?.safe() {
            Ok(_) => count_from_safe_start(self, watch)?,
            Err(_) => Counted::default(),
        };
        Ok(counted.of(self))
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

/// What a method of counting finds.
#[derive(Default)]
pub(super) struct Counted {
    /// `None` if no plan is within the budget.
    pub best: Option<RawScore>,
    pub plans: PlanCounts,
    pub reachable: BigUint,
}

impl Counted {
    fn of(self, puzzle: &Puzzle) -> Count {
        Count {
            status: Status::of(&self.best),
            crossings: self.best.map(|best| best.crossings),
            cost: self.best.map(|best| puzzle.cost(best.cost)),
            plans: self.plans.all,
            distinct_plans: self.plans.distinct,
            reachable: self.reachable,
        }
    }
}

fn count_from_safe_start(puzzle: &Puzzle, watch: &Watch) -> Result<Counted, Limit> {
    let model = Model::new(puzzle, Grain::Counting, watch)?;
    let by_diagram = |watch: &Watch| by_diagram::count(&model, watch);
    let numbered = |watch: &Watch| numbered::count(&model, watch);
    // Diagrams get a step for every two states, which is less than any other method would take.
    let log_states = model.log_states();
    if log_states > LOG_FEW_STATES
        && let Some(Some(counted)) =
            watch.attempt(libm::exp2(log_states - 1.0) as u64, by_diagram)?
    {
        return Ok(counted);
    }
    if let Some(Some(counted)) = watch.attempt(u64::MAX, numbered)? {
        return Ok(counted);
    }
    count_by_reach(&model, watch)
}

fn count_by_reach(model: &Model, watch: &Watch) -> Result<Counted, Limit> {
    let mut reach = Reach::new(model, watch)?;
    let mut binomials = Binomials::default();
    let mut reachable = BigUint::ZERO;
    while let Some(id) = reach.next(watch)? {
        reachable += binomials.orbit_size(model, reach.store.get(id), watch)?;
    }
    Ok(Counted {
        plans: best_plans(&mut reach, &mut binomials, watch)?,
        best: reach.best,
        reachable,
    })
}

/// Counts from the goal back, one number of crossings at a time. A tight move adds one crossing, so
/// each layer needs only the counts of the layer after it.
fn best_plans(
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
