//! An answer as it was read, before anything is asked about whether it is legal.

use std::ops::Range;

use crate::puzzle::{Member, Place};

/// Someone whom an answer puts aboard.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    /// This member.
    Member(Member),
    /// Some of a kind, without saying which.
    Several {
        /// The kind, numbered from 0 in the order of the file.
        kind: usize,
        /// How many.
        count: u32,
    },
    /// A name that the puzzle does not have.
    Unknown(Box<str>),
    /// A name that fits more than one kind.
    Ambiguous(Box<str>),
}

/// A direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    /// Away from where the boat starts.
    Out,
    /// Probably out: people also say "crosses" of the way back.
    Across,
    Back,
    /// An arrow, with the places drawn from left to right.
    Rightward,
    Leftward,
}

/// A place, as a text refers to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    Place(Place),
    /// Where the boat starts.
    Home,
    /// The other end.
    Away,
    /// See [`super::Word::Side`].
    Side(u8),
}

/// One crossing, as written.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub aboard: Vec<Who>,
    pub way: Option<Way>,
    pub from: Option<Spot>,
    pub to: Option<Spot>,
    /// It is told as something to be done, so the next step may be the doing of it.
    pub is_foretold: bool,
    /// It says outright that no one is aboard, in a puzzle that allows that.
    pub is_unmanned: bool,
    /// The text that tells it.
    pub line: Range<usize>,
}

/// How a plan is written, which settles how far its words can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// A list of lists, or JSON: every item is meant as a name.
    List,
    /// States, or counts of each kind.
    Numbers,
    /// A load a line, with no verb.
    Lines,
    Sentences,
}

/// A plan, or as much of one as was understood.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub form: Form,
    pub steps: Vec<Step>,
    /// Why it was not read whole, if it was not.
    pub flaw: Option<Flaw>,
    /// A line whose reading is likely but not sure. A misread plan is almost never legal and
    /// complete, so such a plan can still be credited; but it is not blamed.
    pub doubt: Option<Range<usize>>,
    /// A later line that may carry the plan on, so that it is not blamed for stopping short.
    pub sequel: Option<Range<usize>>,
    /// A line which hints that the writer knows the plan to be over the budget.
    pub reservation: Option<Range<usize>>,
}

impl Reading {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            steps: Vec::new(),
            flaw: None,
            doubt: None,
            sequel: None,
            reservation: None,
        }
    }

    /// Keeps the first flaw.
    pub fn fail(&mut self, obstacle: Obstacle, line: &Range<usize>) {
        self.flaw.get_or_insert(Flaw {
            obstacle,
            line: line.clone(),
        });
    }

    /// Keeps the first doubt.
    pub fn distrust(&mut self, line: &Range<usize>) {
        self.doubt.get_or_insert(line.clone());
    }

    pub fn bytes(&self) -> usize {
        self.steps
            .iter()
            .map(|step| size_of::<Step>() + size_of::<Who>() * step.aboard.capacity())
            .sum()
    }
}

/// What stopped the reading, and where.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub obstacle: Obstacle,
    pub line: Range<usize>,
}

/// Why a text gives nothing to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// It holds no answer.
    NoAnswer,
    /// It does not end with `moves = …`, and the check is strict.
    NotStrict,
    /// The list ends before its last bracket.
    CutOff,
    /// The list is not a list of loads.
    NotLoads,
    /// A step was not understood.
    NotUnderstood,
    /// A step has the wrong number.
    Misnumbered {
        /// The number that was due.
        expected: u32,
    },
    /// A step's direction does not agree with where the boat is.
    WrongWay {
        /// Where the boat is.
        boat: Place,
    },
    /// The states are not a path from the puzzle's start.
    NotAPath,
    /// A sentence and the states beside it tell different crossings.
    Disagrees,
    /// The text takes its answer back.
    TakenBack,
    /// The plan as read is wrong, but the reading is not sure enough to say so.
    Unsure,
}

/// Why a text gives nothing to judge, with the line at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// Why.
    pub obstacle: Obstacle,
    /// The line, without its markup; empty if no one line is at fault.
    pub line: String,
}

/// What a text's answer says.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    Plan(Reading),
    Impossible,
    Missing(Flaw),
}
