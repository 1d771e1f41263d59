//! The totals of graded rows.

use std::collections::BTreeMap;

use super::assessment::{Assessment, Verdict};
use super::replay::{Fault, FaultKind};
use crate::base::text::quoted;
use crate::solve::Best;

/// Rows can name any theme, so no more than this many are kept apart.
const MOST_THEMES: usize = 100;

/// How long a puzzle's best plan is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    /// This many crossings.
    Crossings(u64),
    /// There is no plan.
    Impossible,
    /// It was not found out.
    Unknown,
}

/// Some rows, and how many of them are right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// How many there are.
    pub rows: u64,
    /// How many score 1.
    pub right: u64,
}

impl Tally {
    fn add(&mut self, assessment: &Assessment) {
        self.rows += 1;
        self.right += u64::from(assessment.is_right() == Some(true));
    }
}

/// The totals of some graded rows.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// How many got each verdict.
    pub verdicts: BTreeMap<Verdict, u64>,
    /// The rows by the length of their puzzle's best plan.
    pub lengths: BTreeMap<Length, Tally>,
    /// The rows by their `metadata.theme`, where they have one.
    pub themes: BTreeMap<String, Tally>,
    /// How many illegal answers have each fault.
    pub faults: BTreeMap<FaultKind, u64>,
    /// Where all rows are to one puzzle: how many break each of its rules, numbered from 1.
    pub rules: BTreeMap<usize, u64>,
    /// How many could not be graded.
    pub errors: u64,
}

impl Summary {
    pub(super) fn add(&mut self, assessment: &Assessment, theme: Option<&str>) {
        let length = match assessment.best {
            Some(Best::Plan(best)) => Length::Crossings(best.crossings),
            Some(Best::NoPlan) => Length::Impossible,
            _ => Length::Unknown,
        };
        *self.verdicts.entry(assessment.verdict()).or_default() += 1;
        self.lengths.entry(length).or_default().add(assessment);
        if let Some(theme) = theme.map(quoted)
            && (self.themes.len() < MOST_THEMES || self.themes.contains_key(&theme))
        {
            self.themes.entry(theme).or_default().add(assessment);
        }
        if let Some(fault) = assessment.fault() {
            *self.faults.entry(fault.kind()).or_default() += 1;
        }
    }

    pub(super) fn add_rule(&mut self, assessment: &Assessment) {
        if let Some(rule) = assessment.fault().and_then(Fault::rule) {
            *self.rules.entry(rule).or_default() += 1;
        }
    }

    /// All the rows, errors included.
    pub fn total(&self) -> Tally {
        Tally {
            rows: self.verdicts.values().sum::<u64>() + self.errors,
            right: self.lengths.values().map(|tally| tally.right).sum(),
        }
    }
}
