//! Every best plan, one at a time, holding only the plan at hand.

use std::ops::ControlFlow;

use super::reach::{Reach, START};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::model::{Grain, Load, Model, Namer, Take, load_selections, saturating_ways};
use crate::plan::Position;
use crate::puzzle::{Place, Puzzle};
use crate::solve::{Method, Solved};

/// A move that some best plan makes, and in how many ways it can pick members that are not alike.
struct Branch {
    to: Place,
    takes: Vec<Take>,
    next: usize,
    ways: u64,
}

/// One crossing of the plan at hand: the branches still to follow, the last being the current one.
struct Fork {
    branches: Vec<Branch>,
    /// Which of the current branch's ways is taken.
    way: u64,
}

impl Fork {
    fn current(&self) -> Option<&Branch> {
        self.branches.last()
    }
}

impl Puzzle {
    /// Shows `visit` every best plan until it breaks off. Plans that only swap alike members are shown once.
    pub fn all_plans(
        &self,
        limits: &Limits,
        mut visit: impl FnMut(Solved) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let watch = &Watch::new(limits);
        if Position::start(self, watch)?.safe().is_err() {
            return Ok(());
        }
        let model = Model::new(self, Grain::Counting, watch)?;
        let mut reach = Reach::new(&model, watch)?;
        while reach.best.is_none() && reach.next(watch)?.is_some() {}
        let Some(best) = reach.best else {
            return Ok(());
        };
        let useful = on_best_plans(&mut reach, watch)?;
        let mut forks: Vec<Fork> = Vec::new();
        loop {
            while forks.len() < best.crossings as usize {
                let at = forks
                    .last()
                    .and_then(Fork::current)
                    .map_or(START, |branch| branch.next);
                forks.push(Fork {
                    branches: branches(&mut reach, at, &useful, watch)?,
                    way: 0,
                });
            }
            let mut namer = Namer::new(&model);
            for fork in &forks {
                if let Some(branch) = fork.current() {
                    namer.cross(
                        Load {
                            to: branch.to,
                            takes: &branch.takes,
                        },
                        fork.way,
                    );
                }
            }
            let cost = namer.plan.verify(self, watch)?;
            let solved = Solved {
                crossings: best.crossings,
                cost,
                plan: Some(namer.plan),
                method: Method::All,
                best: true,
            };
            if visit(solved).is_break() || !advance(&mut forks) {
                return Ok(());
            }
        }
    }
}

/// For each state, whether some best plan passes through it.
fn on_best_plans(reach: &mut Reach, watch: &Watch) -> Result<Vec<bool>, Limit> {
    let mut useful = vec![false; reach.scores.len()];
    for id in reach.backwards().into_iter().map(|id| id as usize) {
        useful[id] = reach.is_best_goal(id) || !branches(reach, id, &useful, watch)?.is_empty();
    }
    Ok(useful)
}

/// The tight moves from state `id` to `useful` states, the first to follow being last.
fn branches(
    reach: &mut Reach,
    id: usize,
    useful: &[bool],
    watch: &Watch,
) -> Result<Vec<Branch>, Limit> {
    let model = reach.model;
    let mut branches = Vec::new();
    reach.tight_moves(id, watch, |state, Load { to, takes }, next| {
        if useful[next] {
            let told_apart =
                load_selections(model, state, takes).filter(|selection| !selection.alike);
            let ways = saturating_ways(told_apart);
            branches.push(Branch {
                to,
                takes: takes.to_vec(),
                next,
                ways,
            });
        }
        Ok(())
    })?;
    branches.reverse();
    Ok(branches)
}

/// Changes the last crossing that has another choice, drops those after it, and returns whether there was one.
fn advance(forks: &mut Vec<Fork>) -> bool {
    while let Some(fork) = forks.last_mut() {
        fork.way += 1;
        if fork.current().is_some_and(|branch| fork.way == branch.ways) {
            fork.branches.pop();
            fork.way = 0;
        }
        if !fork.branches.is_empty() {
            return true;
        }
        forks.pop();
    }
    false
}
