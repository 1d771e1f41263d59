//! The last stage of reading: makes an answer's crossings one by one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

use super::reading::{Flaw, Form, Obstacle, Reading, Step, Way, Who};
use super::route::{Leg, legs};
use crate::base::limits::{Limit, Watch};
use crate::base::score::Score;
use crate::plan::{Illegal, Position, State};
use crate::puzzle::{Member, Place, Puzzle};

/// A crossing as an answer gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenCrossing {
    /// Where it leaves.
    pub from: Place,
    /// Where it arrives; `None` if there is a choice of route and the answer makes none.
    pub to: Option<Place>,
    /// Who is aboard. In a crossing that was made, each is a [`Who::Member`].
    pub aboard: Vec<Who>,
}

/// An answer's plan, and how far it gets.
#[derive(Clone, Debug)]
pub struct Replay {
    /// Every crossing that was read, legal or not.
    pub crossings: Vec<WrittenCrossing>,
    /// The cost and number of the crossings before any fault.
    pub score: Score,
    /// The state after those.
    pub state: State,
    /// How the plan ends.
    pub ending: Ending,
}

/// How a written plan ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// At the goal.
    Goal,
    /// Short of the goal, with every crossing legal.
    Short,
    /// With a crossing that cannot be made.
    Fault(Fault),
}

/// Why a written crossing cannot be made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// It breaks the puzzle's rules or the boat's limits.
    Illegal(Illegal),
    /// A list has a name that the puzzle does not.
    UnknownName(Box<str>),
    /// A name fits several kinds.
    AmbiguousName(Box<str>),
    /// It names a kind whose members differ, without saying which of them.
    WhichMember {
        /// The kind, numbered from 0 in the order of the file.
        kind: usize,
    },
    /// It takes more of a kind than are with the boat.
    TooFew {
        /// The kind, numbered from 0 in the order of the file.
        kind: usize,
    },
    /// There is a choice of route, or none at all, and it makes no choice.
    WhereTo,
    /// It leaves from a place where the boat is not.
    BoatElsewhere,
}

/// The sort of a [`Fault`], as `check` and `grade` report it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(
    missing_docs,
    reason = "each is described in the manual's table of faults"
)]
pub enum FaultKind {
    UnknownName,
    AmbiguousName,
    Repeated,
    NotThere,
    Empty,
    NoRower,
    Seats,
    Weight,
    NoRoute,
    Rule,
    Counter,
    Budget,
}

impl Fault {
    /// Which sort it is.
    pub fn kind(&self) -> FaultKind {
        match self {
            Self::UnknownName(_) => FaultKind::UnknownName,
            Self::AmbiguousName(_) | Self::WhichMember { .. } => FaultKind::AmbiguousName,
            Self::Illegal(Illegal::Repeated(_)) => FaultKind::Repeated,
            Self::Illegal(Illegal::Elsewhere { .. })
            | Self::TooFew { .. }
            | Self::BoatElsewhere => FaultKind::NotThere,
            Self::Illegal(Illegal::Empty) => FaultKind::Empty,
            Self::Illegal(Illegal::NoRower) => FaultKind::NoRower,
            Self::Illegal(Illegal::TooMany(_)) => FaultKind::Seats,
            Self::Illegal(Illegal::TooHeavy(_)) => FaultKind::Weight,
            Self::Illegal(Illegal::NoRoute { .. }) | Self::WhereTo => FaultKind::NoRoute,
            Self::Illegal(Illegal::Rule(_) | Illegal::UnsafeStart(_)) => FaultKind::Rule,
            Self::Illegal(Illegal::Counter { .. }) => FaultKind::Counter,
            Self::Illegal(Illegal::OverBudget(_)) => FaultKind::Budget,
        }
    }

    /// The rule that it breaks, numbered from 1.
    pub fn rule(&self) -> Option<usize> {
        match self {
            Self::Illegal(Illegal::Rule(breach) | Illegal::UnsafeStart(breach)) => {
                Some(breach.rule + 1)
            }
            _ => None,
        }
    }
}

/// The replay of a plan that was read whole, or the flaw that keeps it from being judged.
pub(super) fn replay(
    mut reading: Reading,
    puzzle: &Puzzle,
    watch: &Watch,
) -> Result<Result<Replay, Flaw>, Limit> {
    let legs = match reading
        .flaw
        .take()
        .map_or_else(|| legs(&reading, puzzle), Err)
    {
        Ok(legs) => legs,
        Err(flaw) => return Ok(Err(flaw)),
    };
    let mut boatman = Boatman {
        puzzle,
        position: Position::start(puzzle, watch)?,
        waiting: BTreeMap::new(),
    };
    let mut made = 0;
    let mut fault = boatman.position.safe().err().map(Fault::Illegal);
    while fault.is_none() && made < legs.len() {
        fault = boatman
            .cross(&mut reading.steps[made].aboard, legs[made], watch)?
            .err();
        made += usize::from(fault.is_none());
    }
    let ending = match fault {
        Some(fault) => Ending::Fault(fault),
        None if boatman.position.is_goal() => Ending::Goal,
        None => Ending::Short,
    };
    if let Some(line) = doubt(&reading, &ending, made, &boatman) {
        return Ok(Err(Flaw {
            obstacle: Obstacle::Unsure,
            line,
        }));
    }
    let written = |(step, leg): (Step, Leg)| WrittenCrossing {
        from: leg.from,
        to: leg.to,
        aboard: step.aboard,
    };
    Ok(Ok(Replay {
        crossings: reading.steps.into_iter().zip(legs).map(written).collect(),
        score: Score {
            cost: puzzle.cost(boatman.position.spent),
            crossings: made as u64,
        },
        state: boatman.position.state,
        ending,
    }))
}

/// A line that may have been misread, if the plan would be blamed and there is such a line.
fn doubt(
    reading: &Reading,
    ending: &Ending,
    made: usize,
    boatman: &Boatman,
) -> Option<Range<usize>> {
    let particular = match ending {
        Ending::Goal => return None,
        Ending::Short => reading.sequel.clone(),
        Ending::Fault(fault) if fault.kind() == FaultKind::Budget => reading.reservation.clone(),
        Ending::Fault(fault) => {
            let step = reading
                .steps
                .get(made)
                .filter(|step| boatman.may_have_misread(step, fault, reading.form));
            step.map(|step| step.line.clone())
        }
    };
    reading.doubt.clone().or(particular)
}

struct Boatman<'p> {
    puzzle: &'p Puzzle,
    position: Position<'p>,
    /// For a kind and a place, its members there, lowest first; some may have left since.
    waiting: BTreeMap<(usize, Place), BinaryHeap<Reverse<Member>>>,
}

impl Boatman<'_> {
    /// Whether `fault` could be the reader's and not the writer's.
    fn may_have_misread(&self, step: &Step, fault: &Fault, form: Form) -> bool {
        let in_words = matches!(form, Form::Lines | Form::Sentences);
        let is_undirected = form == Form::Sentences
            && step.to.is_none()
            && matches!(step.way, None | Some(Way::Across));
        let may_skip_a_return = is_undirected && self.position.state.boat != self.puzzle.boat.start;
        match fault {
            // The reader chose which members went where the writer only counted them.
            Fault::Illegal(Illegal::Elsewhere { member, .. }) if in_words => {
                may_skip_a_return
                    || self
                        .waiting
                        .keys()
                        .any(|(kind, _)| *kind == self.puzzle.kind_of(*member))
            }
            Fault::TooFew { .. } => may_skip_a_return,
            Fault::AmbiguousName(_) => in_words,
            // A sentence may take for granted who rows, whose wife it is, or where they go.
            Fault::WhichMember { .. } | Fault::WhereTo => form == Form::Sentences,
            _ => false,
        }
    }

    /// Makes the crossing, and puts members in place of the counts in `aboard`.
    fn cross(
        &mut self,
        aboard: &mut Vec<Who>,
        leg: Leg,
        watch: &Watch,
    ) -> Result<Result<(), Fault>, Limit> {
        watch.tick(2 * aboard.len())?;
        let (load, to) = match self.prepare(aboard, leg) {
            Ok(prepared) => prepared,
            Err(fault) => return Ok(Err(fault)),
        };
        if let Err(illegal) = self.position.cross(to, &load, watch)? {
            return Ok(Err(Fault::Illegal(illegal)));
        }
        for &member in &load {
            if let Some(waiting) = self.waiting.get_mut(&(self.puzzle.kind_of(member), to)) {
                waiting.push(Reverse(member));
            }
        }
        watch.keep(load.len().saturating_sub(aboard.len()) * size_of::<Who>())?;
        aboard.clear();
        aboard.extend(load.into_iter().map(Who::Member));
        Ok(Ok(()))
    }

    /// The members aboard, in order, and where they go.
    fn prepare(&mut self, aboard: &[Who], leg: Leg) -> Result<(Vec<Member>, Place), Fault> {
        let mut load = Vec::with_capacity(aboard.len());
        let mut unnamed = BTreeMap::<usize, u32>::new();
        for who in aboard {
            match who {
                Who::Member(member) => load.push(*member),
                Who::Several { kind, count } => {
                    let total = unnamed.entry(*kind).or_default();
                    *total = total.saturating_add(*count);
                }
                Who::Unknown(name) => return Err(Fault::UnknownName(name.clone())),
                Who::Ambiguous(name) => return Err(Fault::AmbiguousName(name.clone())),
            }
        }
        if leg.from != self.position.state.boat {
            return Err(Fault::BoatElsewhere);
        }
        load.sort_unstable();
        let named = load.len();
        for (kind, count) in unnamed {
            let picked = self.pick(kind, count, &load[..named])?;
            load.extend(picked);
        }
        load.sort_unstable();
        Ok((load, leg.to.ok_or(Fault::WhereTo)?))
    }

    /// The `count` lowest-numbered members of `kind` at hand who are not `named` already.
    fn pick(&mut self, kind: usize, count: u32, named: &[Member]) -> Result<Vec<Member>, Fault> {
        let state = &self.position.state;
        let of_kind = &self.puzzle.kinds[kind];
        if !of_kind.alike && (1..of_kind.count()).contains(&count) {
            return Err(Fault::WhichMember { kind });
        }
        let is_here = |member: &Member| state.places[*member as usize] == state.boat;
        let waiting = self.waiting.entry((kind, state.boat));
        let waiting = waiting.or_insert_with(|| {
            of_kind
                .members
                .clone()
                .filter(is_here)
                .map(Reverse)
                .collect()
        });
        let mut picked = Vec::new();
        while picked.len() < count as usize {
            let Reverse(member) = waiting.pop().ok_or(Fault::TooFew { kind })?;
            if is_here(&member)
                && picked.last() != Some(&member)
                && named.binary_search(&member).is_err()
            {
                picked.push(member);
            }
        }
        Ok(picked)
    }
}
