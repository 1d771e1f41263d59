//! Puts names back: turns loads of counted tuples into a plan of members.

use super::{Load, Model};
use crate::base::limits::{Limit, Watch};
use crate::plan::Plan;
use crate::puzzle::Member;

/// One tuple of a class.
#[derive(Clone, Copy)]
struct Tuple {
    run: u32,
    /// Its place in the run.
    offset: u32,
}

struct Arrival {
    field: u32,
    tuple: Tuple,
}

pub(crate) struct Namer<'m> {
    model: &'m Model<'m>,
    /// For each field, its tuples; the next to go is last.
    pools: Vec<Vec<Tuple>>,
    aboard: Vec<Member>,
    arrivals: Vec<Arrival>,
    pub plan: Plan,
}

impl<'m> Namer<'m> {
    pub fn new(model: &'m Model<'m>) -> Self {
        let mut pools = vec![Vec::new(); model.fields.len()];
        for (at, class) in model.classes.iter().enumerate() {
            for (number, run) in class.runs.iter().enumerate().rev() {
                let field = model.field(at, |role| model.puzzle.traits(run.first[role]).start);
                pools[field].extend((0..run.len).rev().map(|offset| Tuple {
                    run: number as u32,
                    offset,
                }));
            }
        }
        Self {
            model,
            pools,
            aboard: Vec::new(),
            arrivals: Vec::new(),
            plan: Plan::new(model.puzzle),
        }
    }

    /// The plan that makes these loads with the first tuples at hand.
    pub fn plan<'a>(
        model: &'m Model<'m>,
        loads: impl Iterator<Item = Load<'a>>,
        watch: &Watch,
    ) -> Result<Plan, Limit> {
        let mut namer = Self::new(model);
        for load in loads {
            watch.tick(1)?;
            watch.fits(namer.plan.bytes() + model.puzzle.travellers() as usize * 16)?;
            namer.cross(load, 0);
        }
        Ok(namer.plan)
    }

    /// Adds a crossing. Its ways to choose among tuples that are not alike are numbered from 0;
    /// this takes number `way`.
    pub fn cross(&mut self, load: Load, mut way: u64) {
        for take in load.takes {
            let field = &self.model.fields[take.field as usize];
            let target = &self.model.fields[take.target as usize];
            let class = &self.model.classes[field.class];
            let pool = &mut self.pools[take.field as usize];
            if way > 0 && !class.alike {
                let ways = choose(pool.len() as u64, take.count.into());
                bring_forward(pool, take.count.into(), way % ways);
                way /= ways;
            }
            for _ in 0..take.count {
                let Some(tuple) = pool.pop() else { break };
                self.arrivals.push(Arrival {
                    field: take.target,
                    tuple,
                });
                for role in
                    (0..class.width).filter(|&role| field.places[role] != target.places[role])
                {
                    self.aboard
                        .push(class.runs[tuple.run as usize].first[role] + tuple.offset);
                }
            }
        }
        // Only now, or a later take could pick a tuple that is already aboard.
        for arrival in self.arrivals.drain(..) {
            self.pools[arrival.field as usize].push(arrival.tuple);
        }
        self.plan.push(load.to, self.aboard.drain(..));
    }
}

/// The binomial coefficient, or `u64::MAX` if it is larger.
pub(crate) fn choose(n: u64, k: u64) -> u64 {
    let step = |ways: u64, at: u64| {
        u64::try_from(u128::from(ways) * u128::from(n - at) / u128::from(at + 1)).ok()
    };
    n.checked_sub(k).map_or(0, |rest| {
        (0..k.min(rest)).try_fold(1, step).unwrap_or(u64::MAX)
    })
}

/// Moves subset number `way`, in the combinatorial number system, to the end of `pool`.
fn bring_forward<T>(pool: &mut Vec<T>, count: u64, mut way: u64) {
    let mut chosen = Vec::new();
    for rank in (1..=count).rev() {
        let depth = (rank..)
            .find(|&depth| choose(depth, rank) > way)
            .unwrap_or(rank)
            - 1;
        way -= choose(depth, rank);
        chosen.push(pool.remove(pool.len() - 1 - depth as usize));
    }
    pool.extend(chosen);
}
