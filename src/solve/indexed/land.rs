//! Whether one state breaks a rule on land.

use super::numbering::{Kept, Numbering, Unpacked};
use crate::base::limits::{Limit, Watch};
use crate::model::{Formula, Model, Span, Var};
use crate::puzzle::{At, Place};

pub(crate) struct Land<'m> {
    pub(super) rules: Vec<LandRule<'m>>,
}

pub(super) struct LandRule<'m> {
    pub formula: &'m Formula,
    pub at: At,
    /// Lone members, one bit each, without whom it is not broken. This settles most rules at a glance.
    present: u64,
    /// And those with whom it is not.
    absent: u64,
}

impl<'m> Land<'m> {
    pub fn new(model: &'m Model, numbering: &Numbering, watch: &Watch) -> Result<Self, Limit> {
        let mut rules = Vec::new();
        for ground in model.rules.forbid.iter().filter(|rule| rule.at.on_land()) {
            let mut rule = LandRule {
                formula: &ground.formula,
                at: ground.at,
                present: 0,
                absent: 0,
            };
            for cell in ground.formula.cells() {
                let Kept::Lone(member) = numbering.cells[cell as usize] else {
                    continue;
                };
                watch.tick(ground.formula.size())?;
                let is_kept_with = |count: i64| {
                    let given = |var| (var == Var::Cell(cell)).then(|| count.into());
                    ground.formula.substitute(&given).constant() == Some(0)
                };
                rule.present |= u64::from(is_kept_with(0)) << member;
                rule.absent |= u64::from(is_kept_with(1)) << member;
            }
            rules.push(rule);
        }
        Ok(Self { rules })
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    #[inline]
    pub fn is_safe(&self, numbering: &Numbering, state: &Unpacked) -> bool {
        let is_broken_at = |rule: &LandRule, place: Place| {
            let here = state.lone[usize::from(place)];
            let count = |cell: u32, place| {
                i64::from(numbering.count(state, numbering.cells[cell as usize], place))
            };
            let value = |var| {
                Span::exactly(match var {
                    Var::Cell(cell) => count(cell, place),
                    Var::CellAt(there, cell) => count(cell, there),
                    _ => berth_value(var, state, place),
                })
            };
            rule.present & !here | rule.absent & here == 0
                && rule.at.covers(place, state.boat)
                && rule.formula.span(&value).low != 0
        };
        let places = 0..numbering.places as Place;
        !self
            .rules
            .iter()
            .any(|rule| places.clone().any(|place| is_broken_at(rule, place)))
    }
}

/// The value at `place` of a variable that counts no one.
#[inline]
pub(super) fn berth_value(var: Var, state: &Unpacked, place: Place) -> i64 {
    match var {
        Var::Boat => (place == state.boat).into(),
        Var::Counter(counter) => state.counters[usize::from(counter)],
        // A rule on land has no other.
        _ => 0,
    }
}
