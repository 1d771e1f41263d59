//! The counts of `count`, read off an array of all states.

use std::ops::Range;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::count::PlanCounts;
use super::ways::{Binomials, Selection};
use crate::base::limits::{Limit, Watch};
use crate::model::Model;
use crate::solve::Atlas;

/// Counts back from the goals, one crossing at a time, along the ways that are best.
pub(super) fn best_plans(
    atlas: &Atlas,
    model: &Model,
    binomials: &mut Binomials,
    watch: &Watch,
) -> Result<PlanCounts, Limit> {
    let one_plan = || PlanCounts {
        all: 1_u32.into(),
        distinct: 1_u32.into(),
    };
    let mut onward: HashMap<u32, PlanCounts> =
        atlas.goals.iter().map(|&goal| (goal, one_plan())).collect();
    for _ in 0..atlas.best().unwrap_or_default().crossings {
        let mut earlier: HashMap<u32, PlanCounts> = HashMap::new();
        for (&state, rest) in &onward {
            watch.tick(atlas.work_for_ways_in())?;
            for (before, load) in atlas.ways_in(state) {
                let plans = earlier.entry(before).or_default();
                plans.add_through(
                    model,
                    &atlas.packed(before),
                    load.takes,
                    rest,
                    binomials,
                    watch,
                )?;
            }
            watch.fits((onward.len() + earlier.len()) * (128 + rest.all.bits() as usize / 4))?;
        }
        onward = earlier;
    }
    Ok(onward.remove(&atlas.start()).unwrap_or_default())
}

/// How many states can be reached, with every member told apart.
pub(super) fn reachable(
    atlas: &Atlas,
    places: usize,
    binomials: &mut Binomials,
    watch: &Watch,
) -> Result<BigUint, Limit> {
    let crowds = atlas.crowd_sizes().into_iter().map(|size| Crowd {
        size,
        ways: HashMap::new(),
    });
    let mut census = Census {
        atlas,
        places,
        binomials,
        watch,
    };
    census.within(0..atlas.states(), &mut crowds.collect::<Vec<_>>())
}

struct Crowd {
    size: u32,
    /// By its digits, the ways to deal its members out; each is worked out when first needed.
    ways: HashMap<usize, BigUint>,
}

struct Census<'a> {
    atlas: &'a Atlas<'a>,
    places: usize,
    binomials: &'a mut Binomials,
    watch: &'a Watch<'a>,
}

impl Census<'_> {
    /// The real states that those in `range` stand for, where only the digits of `crowds` and those
    /// below them vary. The highest crowd's ways are a common factor of each part of the range.
    fn within(&mut self, range: Range<usize>, crowds: &mut [Crowd]) -> Result<BigUint, Limit> {
        let Some((highest, lower)) = crowds.split_last_mut() else {
            return Ok(self.atlas.reached(range).into());
        };
        let parts = (highest.size as usize + 1).pow(self.places as u32 - 1);
        let part_size = range.len() / parts;
        let mut total = BigUint::ZERO;
        for digits in 0..parts {
            let first = range.start + digits * part_size;
            let part = first..first + part_size;
            self.watch.tick(1 + part_size / 256)?;
            match self.atlas.reached(part.clone()) {
                0 => {}
                // The usual case, which needs no product.
                count @ 1..=2 if lower.is_empty() => {
                    let ways = self.ways(highest, digits)?;
                    (0..count).for_each(|_| total += ways);
                }
                _ => total += self.within(part, lower)? * self.ways(highest, digits)?,
            }
        }
        Ok(total)
    }

    fn ways<'c>(&mut self, crowd: &'c mut Crowd, digits: usize) -> Result<&'c BigUint, Limit> {
        let radix = crowd.size as usize + 1;
        let ways = crowd.ways.entry(digits).or_default();
        if *ways == BigUint::ZERO {
            *ways = 1_u32.into();
            let mut among = u64::from(crowd.size);
            for place in 0..self.places as u32 - 1 {
                let chosen = (digits / radix.pow(place) % radix) as u64;
                self.binomials.multiply(
                    ways,
                    Selection {
                        among,
                        chosen,
                        alike: true,
                    },
                    self.watch,
                )?;
                among -= chosen;
            }
            self.watch.keep(64 + ways.bits() as usize / 8)?;
        }
        Ok(ways)
    }
}
