//! Rewrites the rules over the counts of a class of twins that was found.
//!
//! A rule treats most tuples of the class the same, and singles out a few. As every permutation of
//! the rule is a rule too, the set of them says: there are such tuples, whichever they are.

use hashbrown::HashMap;

use super::classes::Class;
use super::compile::tuples_exist;
use super::formula::{Formula, Var};
use super::twins::Orbit;
use super::{Ground, Rules};
use crate::base::limits::{Limit, Watch};

/// A rule may single out tuples with this many members in all; it becomes two to that power.
const MOST_SINGLED_OUT: usize = 8;

/// Replaces the cells of `orbit` with those of `class`; `false`, and no change, if that would take too many rules.
pub(super) fn lift(
    rules: &mut Rules,
    orbit: &Orbit,
    class: &Class,
    watch: &Watch,
) -> Result<bool, Limit> {
    let seats = orbit.iter().enumerate().flat_map(|(at, tuple)| {
        tuple
            .iter()
            .enumerate()
            .map(move |(role, &cell)| (cell, (at, role)))
    });
    let lifter = Lifter {
        class,
        seats: seats.collect(),
    };
    let mut plans = Vec::new();
    for formula in rules.formulas() {
        watch.tick(formula.size())?;
        plans.push(lifter.singled_out(formula));
    }
    let (of_rules, of_load) = plans.split_at(rules.forbid.len());
    let too_many = |plan: &Plan| plan.singled_out.len() * class.width > MOST_SINGLED_OUT;
    if of_rules.iter().flatten().any(too_many)
        || of_load
            .iter()
            .flatten()
            .any(|plan| !plan.singled_out.is_empty())
    {
        return Ok(false);
    }
    for (formula, plan) in [&mut rules.cost]
        .into_iter()
        .chain(&mut rules.next)
        .zip(of_load)
    {
        if let Some(plan) = plan {
            *formula = lifter.rewrite(formula, plan, &[]);
        }
    }
    let mut forbid = Vec::new();
    for (rule, plan) in std::mem::take(&mut rules.forbid).into_iter().zip(of_rules) {
        let Some(plan) = plan else {
            forbid.push(rule);
            continue;
        };
        let tuples = plan.singled_out.len();
        for choice in 0..1_u32 << (tuples * class.width) {
            watch.tick(rule.formula.size())?;
            let picks: Vec<u32> = (0..tuples)
                .map(|at| choice >> (at * class.width) & ((1 << class.width) - 1))
                .collect();
            let formula = Formula::all([
                lifter.rewrite(&rule.formula, plan, &picks),
                tuples_exist(class, &picks),
            ]);
            Ground {
                formula,
                at: rule.at,
                rules: rule.rules.clone(),
            }
            .add_to(&mut forbid, watch)?;
        }
    }
    rules.forbid = Ground::distinct(forbid);
    Ok(true)
}

struct Lifter<'a> {
    class: &'a Class,
    /// The tuple and role of each old cell.
    seats: HashMap<u32, (usize, usize)>,
}

struct Plan {
    singled_out: Vec<usize>,
    /// One of the tuples that the formula treats the same, unless it does not use them at all.
    spokesman: Option<usize>,
}

impl Lifter<'_> {
    /// `None` if the formula uses no cell of the orbit.
    fn singled_out(&self, formula: &Formula) -> Option<Plan> {
        let mut uses: HashMap<usize, Vec<(usize, usize, i64)>> = HashMap::new();
        let mut sums = 0;
        formula.each_sum(&mut |sum| {
            sums += 1;
            for &(var, factor) in &sum.vars {
                if let Some(&(tuple, role)) = self.seat(var) {
                    uses.entry(tuple).or_default().push((sums, role, factor));
                }
            }
        });
        let mut uses: Vec<_> = uses
            .into_iter()
            .map(|(tuple, uses)| (uses, tuple))
            .collect();
        uses.iter_mut().for_each(|tuple| tuple.0.sort_unstable());
        uses.sort_unstable();
        let commonest = uses
            .chunk_by(|a, b| a.0 == b.0)
            .max_by_key(|same| same.len())?;
        let unused = self.class.size as usize - uses.len();
        if unused >= commonest.len() {
            return Some(Plan {
                singled_out: uses.iter().map(|tuple| tuple.1).collect(),
                spokesman: None,
            });
        }
        let mut usual = vec![false; self.class.size as usize];
        commonest.iter().for_each(|tuple| usual[tuple.1] = true);
        Some(Plan {
            singled_out: (0..usual.len()).filter(|&tuple| !usual[tuple]).collect(),
            spokesman: Some(commonest[0].1),
        })
    }

    fn seat(&self, var: Var) -> Option<&(usize, usize)> {
        if let Var::Cell(cell) = var {
            self.seats.get(&cell)
        } else {
            None
        }
    }

    /// The formula where the tuples singled out have the roles `picks` present. The usual tuples have
    /// the same factors in every sum, so their spokesman can carry the count of them all.
    fn rewrite(&self, formula: &Formula, plan: &Plan, picks: &[u32]) -> Formula {
        formula.substitute(&|var| {
            let &(tuple, role) = self.seat(var)?;
            let present = |roles: &u32| i64::from(roles >> role & 1);
            Some(
                match plan.singled_out.iter().position(|&other| other == tuple) {
                    Some(at) => present(&picks[at]).into(),
                    None if plan.spokesman == Some(tuple) => {
                        let all = Formula::linear(
                            self.class.cells_with(role).map(|cell| (Var::Cell(cell), 1)),
                        );
                        Formula::sum([
                            (all, 1),
                            (1.into(), -picks.iter().map(present).sum::<i64>()),
                        ])
                    }
                    None => 0.into(),
                },
            )
        })
    }
}
