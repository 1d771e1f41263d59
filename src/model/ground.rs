//! The rules, the cost and the counters of a puzzle, as formulas over cells.

use super::formula::Formula;
use crate::base::limits::{Limit, Watch};
use crate::puzzle::At;

/// A rule without index variables.
#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub formula: Formula,
    pub at: At,
    /// The rules of the file that it comes from.
    pub rules: Vec<usize>,
}

impl Ground {
    /// Adds it, split at a top-level `or`, unless it can never be true.
    pub(super) fn add_to(self, list: &mut Vec<Self>, watch: &Watch) -> Result<(), Limit> {
        let parts = match self.formula.truth() {
            Formula::Any(parts) => parts,
            never if never.constant() == Some(0) => return Ok(()),
            whole => vec![whole],
        };
        for formula in parts {
            watch.keep(formula.bytes())?;
            list.push(Self {
                formula,
                at: self.at,
                rules: self.rules.clone(),
            });
        }
        Ok(())
    }

    /// Merges those that are the same, and remembers all that each comes from.
    pub(super) fn distinct(mut list: Vec<Self>) -> Vec<Self> {
        list.sort_by(|a, b| (a.at, &a.formula).cmp(&(b.at, &b.formula)));
        list.dedup_by(|next, kept| {
            let same = (next.at, &next.formula) == (kept.at, &kept.formula);
            if same {
                kept.rules.append(&mut next.rules);
            }
            same
        });
        for ground in &mut list {
            ground.rules.sort_unstable();
            ground.rules.dedup();
        }
        list
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub forbid: Vec<Ground>,
    pub cost: Formula,
    /// For each counter, its next value.
    pub next: Vec<Formula>,
}

impl Rules {
    /// The formulas that only look at the load.
    pub(super) fn over_load(&self) -> impl Iterator<Item = &Formula> {
        [&self.cost].into_iter().chain(&self.next)
    }

    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.forbid
            .iter()
            .map(|rule| &rule.formula)
            .chain(self.over_load())
    }
}
