//! What an answer amounts to.

use std::fmt;

use serde::Serialize;

use super::checker::CheckOptions;
use super::reading::Unread;
use super::replay::{Ending, Fault, Replay};
use crate::base::limits::Limit;
use crate::solve::{Best, Effort};

/// What an answer amounts to, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every crossing is legal and the goal is reached.
    Solved,
    /// It says that there is no plan, and there is none.
    RightlyImpossible,
    /// A crossing is not legal.
    Illegal,
    /// Every crossing is legal, but the goal is not reached.
    Unfinished,
    /// It says that there is no plan, but there is one.
    WronglyImpossible,
    /// The text holds no answer that could be read whole.
    NoPlan,
    /// A limit kept it unknown whether the answer is right.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// What an answer does, whatever the best plan is.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It gives a plan.
    Plan(Replay),
    /// It says that there is none.
    Impossible,
    /// There is nothing to judge.
    Unread(Unread),
    /// A limit ended the reading.
    Stopped(Limit),
}

impl Outcome {
    /// How hard to look for a best plan, if the verdict needs one.
    pub(super) fn effort(&self, options: CheckOptions) -> Option<Effort> {
        match self {
            Self::Impossible => Some(Effort::Full),
            Self::Plan(Replay {
                ending: Ending::Goal,
                ..
            }) if options.shortest => Some(Effort::Full),
            Self::Plan(Replay {
                ending: Ending::Goal,
                ..
            }) => Some(Effort::Brief),
            _ => None,
        }
    }
}

/// An answer as it was read, beside the truth.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// What the answer does.
    pub outcome: Outcome,
    /// The puzzle's best plan, if it was looked for.
    pub best: Option<Best>,
    /// With [`CheckOptions::detail`], the best way on from the plan's last legal state.
    pub to_go: Option<Best>,
    /// How it was judged.
    pub options: CheckOptions,
}

impl Assessment {
    /// What the answer amounts to.
    pub fn verdict(&self) -> Verdict {
        match (&self.outcome, self.best) {
            (Outcome::Plan(replay), _) => match replay.ending {
                Ending::Goal => Verdict::Solved,
                Ending::Short => Verdict::Unfinished,
                Ending::Fault(_) => Verdict::Illegal,
            },
            (Outcome::Impossible, Some(Best::NoPlan)) => Verdict::RightlyImpossible,
            (Outcome::Impossible, Some(Best::Plan(_))) => Verdict::WronglyImpossible,
            (Outcome::Impossible | Outcome::Stopped(_), _) => Verdict::Unknown,
            (Outcome::Unread(_), _) => Verdict::NoPlan,
        }
    }

    /// The plan, if the answer gives one.
    pub fn replay(&self) -> Option<&Replay> {
        if let Outcome::Plan(replay) = &self.outcome {
            Some(replay)
        } else {
            None
        }
    }

    /// Why the plan's first illegal crossing is so.
    pub fn fault(&self) -> Option<&Fault> {
        if let Ending::Fault(fault) = &self.replay()?.ending {
            Some(fault)
        } else {
            None
        }
    }

    /// Whether the answer is a best plan; `None` if it is no solution, or that is not known.
    pub fn is_optimal(&self) -> Option<bool> {
        match (self.replay()?, self.best?) {
            (
                Replay {
                    ending: Ending::Goal,
                    score,
                    ..
                },
                Best::Plan(best),
            ) => Some(*score == best),
            _ => None,
        }
    }

    /// Whether the answer is right, or `None` if a limit kept that unknown.
    pub fn is_right(&self) -> Option<bool> {
        match self.verdict() {
            Verdict::Solved if self.options.shortest => self.is_optimal(),
            Verdict::Solved | Verdict::RightlyImpossible => Some(true),
            Verdict::Unknown => None,
            _ => Some(false),
        }
    }
}
