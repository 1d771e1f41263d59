//! Counts best plans and reachable states without listing them.
//!
//! All the states of an orbit have as many plans onward, so each counted move stands for as many
//! real ones as there are ways to pick its tuples. Twins here also start the same, which makes the
//! whole of a reached orbit reachable.

use hashbrown::HashMap;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::Status;
use super::reach::Reach;
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::number::Number;
use crate::model::{Grain, Model, choose};
use crate::plan::Position;
use crate::puzzle::Puzzle;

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
        let watch = &Watch::new(limits);
        let (plans, distinct_plans, reachable) = Default::default();
        let mut count = Count {
            status: Status::Impossible,
            crossings: None,
            cost: None,
            plans,
            distinct_plans,
            reachable,
        };
        if Position::start(self, watch)?.safe().is_err() {
            return Ok(count);
        }
        let model = Model::new(self, Grain::Counting, watch)?;
        let (mut reach, mut binomials) = (Reach::new(&model, watch)?, Binomials::default());
        while let Some(id) = reach.next(watch)? {
            count.reachable += binomials.orbit(&model, reach.store.get(id), watch)?;
        }
        if let Some((cost, crossings)) = reach.best {
            (count.status, count.cost, count.crossings) = (
                Status::Solved,
                Some(self.cost(cost)),
                Some(crossings.into()),
            );
            [count.plans, count.distinct_plans] = best_plans(&mut reach, &mut binomials, watch)?;
        }
        Ok(count)
    }

    /// Whether more than `most` states are reachable, with alike members counted together if `by_kind`.
    pub(crate) fn has_more_states(
        &self,
        most: usize,
        by_kind: bool,
        watch: &Watch,
    ) -> Result<bool, Limit> {
        let model = Model::new(self, Grain::Counting, watch)?;
        let (mut reach, mut states) = (Reach::new(&model, watch)?, 0_u64);
        while let Some(id) = reach.next(watch)? {
            let picks =
                orbit_picks(&model, reach.store.get(id)).filter(|pick| !(by_kind && pick.2));
            states = states.saturating_add(
                picks
                    .map(|(n, k, _)| choose(n, k))
                    .fold(1, u64::saturating_mul),
            );
            if states.max(reach.store.len() as u64) > most as u64 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Both counts of plans, worked out from the goal back, one number of crossings at a time.
pub(super) fn best_plans(
    reach: &mut Reach,
    binomials: &mut Binomials,
    watch: &Watch,
) -> Result<[BigUint; 2], Limit> {
    let (model, ids, labels) = (
        reach.model,
        reach.backwards(),
        reach.labels.iter().map(|label| label.1).collect::<Vec<_>>(),
    );
    let mut onward: HashMap<usize, [BigUint; 2]> = HashMap::new();
    for layer in ids.chunk_by(|&a, &b| labels[a as usize] == labels[b as usize]) {
        let (mut here, mut bytes) = (HashMap::new(), 0);
        for id in layer.iter().map(|&id| id as usize) {
            let mut plans = [(); 2].map(|()| BigUint::from(reach.is_best_goal(id)));
            if !onward.is_empty() {
                reach.tight_moves(id, watch, |state, takes, next| {
                    let Some([all, distinct]) = onward.get(&next) else {
                        return Ok(());
                    };
                    let [mut among_alike, mut among_others] = [1_u32; 2].map(BigUint::from);
                    for (n, k, alike) in model.picks(state, takes) {
                        binomials.multiply(
                            if alike {
                                &mut among_alike
                            } else {
                                &mut among_others
                            },
                            n,
                            k,
                            watch,
                        )?;
                    }
                    plans[1] += distinct * &among_others;
                    plans[0] += all * (among_alike * among_others);
                    watch.tick(all.bits() as usize / 256)
                })?;
            }
            if plans[0] != BigUint::ZERO {
                bytes += 128 + plans[0].bits() as usize / 4;
                reach.store.fits(2 * bytes + 48 * labels.len(), watch)?;
                here.insert(id, plans);
            }
        }
        onward = here;
    }
    Ok(onward.remove(&0).unwrap_or_default())
}

/// Deals each class's tuples out to its fields: how many are left, how many go, and whether they are alike.
pub(super) fn orbit_picks<'a>(
    model: &'a Model,
    state: &'a [u64],
) -> impl Iterator<Item = (u64, u64, bool)> + 'a {
    model
        .classes
        .iter()
        .zip(&model.fields_of)
        .filter(|(class, _)| class.size > 1)
        .flat_map(move |(class, fields)| {
            model.fields[fields.clone()]
                .iter()
                .scan(u64::from(class.size), move |left, field| {
                    let count = field.bits.get(state) as u64;
                    *left -= count;
                    Some((*left + count, count, class.alike))
                })
        })
}

#[derive(Default)]
pub(super) struct Binomials(HashMap<(u64, u64), BigUint>);

impl Binomials {
    fn orbit(&mut self, model: &Model, state: &[u64], watch: &Watch) -> Result<BigUint, Limit> {
        let mut size = BigUint::from(1_u32);
        orbit_picks(model, state)
            .try_for_each(|(n, k, _)| self.multiply(&mut size, n, k, watch))?;
        Ok(size)
    }

    fn multiply(
        &mut self,
        product: &mut BigUint,
        n: u64,
        k: u64,
        watch: &Watch,
    ) -> Result<(), Limit> {
        let (k, small) = (k.min(n - k), choose(n, k));
        if small < u64::MAX {
            *product *= small;
            return Ok(());
        }
        if !self.0.contains_key(&(n, k)) {
            // States come a boatful apart, so a near neighbour in the row is usually known.
            let known = (0..k)
                .rev()
                .take(64)
                .find_map(|below| Some((below, self.0.get(&(n, below))?.clone())));
            let (below, mut value) = known.unwrap_or((0, 1_u32.into()));
            for at in below..k {
                watch.tick(value.bits() as usize / 256)?;
                value = value * (n - at) / (at + 1);
            }
            watch.keep(64 + value.bits() as usize / 8)?;
            self.0.insert((n, k), value);
        }
        *product *= &self.0[&(n, k)];
        watch.tick(product.bits() as usize / 16)
    }
}
