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
use crate::puzzle::Place;

/// A rule may single out tuples with this many members in all; it becomes two to that power.
const MOST_SINGLED_OUT: usize = 8;

/// Replaces the cells of `orbit` with those of `class`; `false`, and no change, if that would take too many rules.
pub(super) fn lift(
    rules: &mut Rules,
    orbit: &Orbit,
    class: &Class,
    watch: &Watch,
) -> Result<bool, Limit> {
    let mut owners = HashMap::new();
    for (tuple, cells) in orbit.iter().enumerate() {
        for (role, &cell) in cells.iter().enumerate() {
            owners.insert(cell, Owner { tuple, role });
        }
    }
    let lifter = Lifter { class, owners };
    let mut splits = Vec::new();
    for formula in rules.formulas() {
        watch.tick(formula.size())?;
        splits.push(lifter.singled_out(formula));
    }
    let (of_rules, of_load) = splits.split_at(rules.forbid.len());
    // A pick says which roles of a tuple are in this company, and not where the others are.
    let too_many = |split: &Split| {
        split.singled_out.len() * class.width > if split.sees_afar { 0 } else { MOST_SINGLED_OUT }
    };
    if of_rules.iter().flatten().any(too_many)
        || of_load
            .iter()
            .flatten()
            .any(|split| !split.singled_out.is_empty())
    {
        return Ok(false);
    }
    for (formula, split) in [&mut rules.cost]
        .into_iter()
        .chain(&mut rules.next)
        .zip(of_load)
    {
        if let Some(split) = split {
            *formula = lifter.rewrite(formula, split, &[]);
        }
    }
    let mut forbid = Vec::new();
    for (rule, split) in std::mem::take(&mut rules.forbid).into_iter().zip(of_rules) {
        let Some(split) = split else {
            forbid.push(rule);
            continue;
        };
        let tuples = split.singled_out.len();
        for choice in 0..1_u32 << (tuples * class.width) {
            watch.tick(rule.formula.size())?;
            let picks: Vec<u32> = (0..tuples)
                .map(|at| choice >> (at * class.width) & ((1 << class.width) - 1))
                .collect();
            let formula = Formula::all([
                lifter.rewrite(&rule.formula, split, &picks),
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
    /// For each old cell, whose it is.
    owners: HashMap<u32, Owner>,
}

#[derive(Clone, Copy)]
struct Owner {
    tuple: usize,
    role: usize,
}

/// One appearance of a tuple in a formula.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Use {
    /// In which of its sums.
    sum: usize,
    place: Option<Place>,
    role: usize,
    factor: i64,
}

/// All appearances of one tuple, ascending.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Treatment {
    uses: Vec<Use>,
    tuple: usize,
}

/// How a formula divides the tuples: into those that it treats the same, and the rest.
struct Split {
    singled_out: Vec<usize>,
    /// One of the tuples that the formula treats the same, unless it does not use them at all.
    spokesman: Option<usize>,
    /// The formula asks after some tuple at a named place.
    sees_afar: bool,
}

impl Lifter<'_> {
    /// `None` if the formula uses no cell of the orbit.
    fn singled_out(&self, formula: &Formula) -> Option<Split> {
        let treatments = self.treatments(formula);
        let commonest = treatments
            .chunk_by(|a, b| a.uses == b.uses)
            .max_by_key(|same| same.len())?;
        let sees_afar = formula.uses(|var| var.place().is_some() && self.owner(var).is_some());
        let unused = self.class.size as usize - treatments.len();
        if unused >= commonest.len() {
            return Some(Split {
                singled_out: treatments.iter().map(|treatment| treatment.tuple).collect(),
                spokesman: None,
                sees_afar,
            });
        }
        let mut usual = vec![false; self.class.size as usize];
        for treatment in commonest {
            usual[treatment.tuple] = true;
        }
        Some(Split {
            singled_out: (0..usual.len()).filter(|&tuple| !usual[tuple]).collect(),
            spokesman: Some(commonest[0].tuple),
            sees_afar,
        })
    }

    /// Of each tuple that the formula uses, with the same ones side by side.
    fn treatments(&self, formula: &Formula) -> Vec<Treatment> {
        let mut uses: HashMap<usize, Vec<Use>> = HashMap::new();
        let mut sums = 0;
        formula.each_sum(&mut |sum| {
            sums += 1;
            for term in &sum.vars {
                if let Some(Owner { tuple, role }) = self.owner(term.of) {
                    uses.entry(tuple).or_default().push(Use {
                        sum: sums,
                        place: term.of.place(),
                        role,
                        factor: term.factor,
                    });
                }
            }
        });
        let mut treatments = Vec::new();
        for (tuple, mut uses) in uses {
            uses.sort_unstable();
            treatments.push(Treatment { uses, tuple });
        }
        treatments.sort_unstable();
        treatments
    }

    fn owner(&self, var: Var) -> Option<Owner> {
        self.owners.get(&var.cell()?).copied()
    }

    /// The formula where the tuples singled out have the roles `picks` present. The usual tuples have
    /// the same factors in every sum, so their spokesman can carry the count of them all.
    fn rewrite(&self, formula: &Formula, split: &Split, picks: &[u32]) -> Formula {
        formula.substitute(&|var| {
            let Owner { tuple, role } = self.owner(var)?;
            let present = |roles: &u32| i64::from(roles >> role & 1);
            Some(
                match split.singled_out.iter().position(|&other| other == tuple) {
                    Some(at) => present(&picks[at]).into(),
                    None if split.spokesman == Some(tuple) => {
                        let all = Formula::linear(
                            self.class
                                .cells_with(role)
                                .map(|cell| (Var::cell_at(var.place(), cell), 1)),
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
