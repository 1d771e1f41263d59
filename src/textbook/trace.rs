//! A textbook search, watched step by step.

use std::collections::BTreeSet;
use std::ops::Range;

use super::graph::MAX_NODES;
use super::search::Priority;
use super::{Judged, LoadOutcome, Observer, Setup, TextbookSearch};
use crate::base::error::Error;
use crate::base::limits::{Limits, Watch};
use crate::base::problems;
use crate::plan::{Illegal, Position};
use crate::puzzle::{Member, Place, Puzzle};

pub(super) const MOST_TRIES: usize = 10_000_000;

/// A [`LoadOutcome`] made small, since a log holds millions: by the number of a node, a rule or a counter.
#[derive(Clone, Copy)]
pub(crate) enum LoggedOutcome {
    New(u32),
    Better { node: u32, was: u32 },
    Seen(u32),
    Rule { rule: u32, place: Option<Place> },
    Counter(u8),
    OverBudget,
}

impl LoggedOutcome {
    fn node_made(self) -> Option<u32> {
        match self {
            Self::New(node) | Self::Better { node, .. } => Some(node),
            _ => None,
        }
    }

    fn of(outcome: &LoadOutcome) -> Self {
        match outcome {
            LoadOutcome::New(node) => Self::New(*node as u32),
            LoadOutcome::Better { node, was } => Self::Better {
                node: *node as u32,
                was: *was as u32,
            },
            LoadOutcome::Seen(node) => Self::Seen(*node as u32),
            LoadOutcome::Illegal(Illegal::Rule(breach)) => Self::Rule {
                rule: breach.rule as u32,
                place: breach.place,
            },
            LoadOutcome::Illegal(Illegal::Counter { counter, .. }) => Self::Counter(*counter as u8),
            LoadOutcome::Illegal(_) => Self::OverBudget,
        }
    }
}

pub(crate) struct TriedLoad {
    /// The node that it leaves: in a depth-first search, perhaps one that the search has backed up to.
    pub from: u32,
    pub to: Place,
    /// In the log's `members`.
    aboard: Range<u32>,
    pub outcome: LoggedOutcome,
}

/// A node that was taken, and the loads tried before the next one was.
pub(crate) struct TraceStep {
    pub node: usize,
    pub depth_limit: Option<u32>,
    tried: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Log {
    pub steps: Vec<TraceStep>,
    tried: Vec<TriedLoad>,
    members: Vec<Member>,
}

/// The record of one search.
pub struct Trace<'p> {
    pub(crate) search: TextbookSearch<'p>,
    pub(crate) log: Log,
    pub(crate) goal: Option<usize>,
    /// Whether the plan that it found is a best one.
    pub(crate) optimal: Option<bool>,
    pub(crate) judged: Option<Judged<'p>>,
    pub(crate) unsafe_start: Option<Illegal>,
}

/// A step, and the frontier after it.
pub(crate) struct Snapshot<'t> {
    pub step: &'t TraceStep,
    pub frontier_size: usize,
    /// Perhaps only some of it: the front of a queue, next out first, or the top of a stack, next out last.
    pub frontier: Vec<usize>,
}

struct Recorder<'a> {
    log: Log,
    most: TraceSize,
    /// Makes the error for a log that passes `most`.
    too_long: &'a dyn Fn() -> Error,
    watch: &'a Watch<'a>,
}

impl Observer for Recorder<'_> {
    fn taken(&mut self, node: usize, depth_limit: Option<u32>) -> Result<(), Error> {
        let log = &mut self.log;
        log.steps.push(TraceStep {
            node,
            depth_limit,
            tried: log.tried.len()..log.tried.len(),
        });
        if log.steps.len() > self.most.steps {
            Err((self.too_long)())
        } else {
            Ok(())
        }
    }

    fn tried(
        &mut self,
        from: usize,
        to: Place,
        aboard: &[Member],
        outcome: &LoadOutcome,
    ) -> Result<(), Error> {
        /// Of the loads, which are long where the boat is large.
        const MOST_BYTES: usize = 1 << 28;
        let log = &mut self.log;
        let first = log.members.len() as u32;
        log.members.extend(aboard);
        log.tried.push(TriedLoad {
            from: from as u32,
            to,
            aboard: first..log.members.len() as u32,
            outcome: LoggedOutcome::of(outcome),
        });
        if let Some(step) = log.steps.last_mut() {
            step.tried.end += 1;
        }
        if log.tried.len() > self.most.loads || size_of_val(&log.members[..]) > MOST_BYTES {
            return Err((self.too_long)());
        }
        Ok(self
            .watch
            .keep(size_of::<TriedLoad>() + size_of_val(aboard))?)
    }
}

/// The most that a trace may hold.
#[derive(Clone, Copy)]
pub(crate) struct TraceSize {
    pub steps: usize,
    pub loads: usize,
}

impl TraceSize {
    pub const LARGEST: Self = Self {
        steps: MAX_NODES,
        loads: MOST_TRIES,
    };
}

impl Puzzle {
    /// Runs a textbook search and records each step. Refuses one that is larger than `most`.
    pub(crate) fn trace_within(
        &self,
        most: TraceSize,
        setup: &Setup,
        limits: &Limits,
    ) -> Result<Trace<'_>, Error> {
        let options = setup.options;
        let watch = &Watch::new(limits);
        let mut search = setup.search(self, options.strategy, watch)?;
        let unsafe_start = Position::start(self, watch)?.safe().err();
        let too_long = || match !options.by_kind && self.has_alike() {
            true => problems::trace_wants_by_kind(most.steps, most.loads).into(),
            false => problems::trace_too_long(most.steps, most.loads).into(),
        };
        let mut recorder = Recorder {
            log: Log::default(),
            most,
            too_long: &too_long,
            watch,
        };
        let goal = if unsafe_start.is_none() {
            search.run(&mut recorder, watch)?
        } else {
            None
        };
        let optimal = match goal {
            Some(_) if options.heuristic.is_none() && options.strategy.is_best_for(self) => {
                Some(true)
            }
            Some(goal) => Some(self.best(limits)? == Some(search.score(goal))),
            None => None,
        };
        let wanted = options.heuristic.is_some() || options.strategy.is_informed();
        let judged = wanted
            .then(|| search.heuristic.judge(self, options.by_kind, watch))
            .transpose()?;
        Ok(Trace {
            search,
            log: recorder.log,
            goal,
            optimal,
            judged,
            unsafe_start,
        })
    }
}

impl Trace<'_> {
    pub(crate) fn tried(&self, step: &TraceStep) -> &[TriedLoad] {
        &self.log.tried[step.tried.clone()]
    }

    pub(crate) fn aboard(&self, tried: &TriedLoad) -> &[Member] {
        &self.log.members[tried.aboard.start as usize..tried.aboard.end as usize]
    }

    /// Each step, with at most `most` nodes of its frontier. The log keeps no frontiers, which would
    /// grow with the square of the steps, so they are rebuilt from the nodes that each step made.
    pub(crate) fn snapshots(&self, most: usize) -> impl Iterator<Item = Snapshot<'_>> {
        let mut queue = BTreeSet::new();
        self.log.steps.iter().map(move |step| {
            if self.search.strategy.is_depth_first() {
                return self.stack_after(step, most);
            }
            self.replay(step, &mut queue);
            Snapshot {
                step,
                frontier_size: queue.len(),
                frontier: queue.iter().take(most).map(|entry| entry.node).collect(),
            }
        })
    }

    /// Does to `queue` what `step` did to the search's own.
    fn replay(&self, step: &TraceStep, queue: &mut BTreeSet<Priority>) {
        let priority = |node: u32| self.search.priority(node as usize);
        queue.remove(&self.search.priority(step.node));
        for tried in self.tried(step) {
            if let LoggedOutcome::Better { was, .. } = tried.outcome {
                queue.remove(&priority(was));
            }
            if let Some(node) = tried.outcome.node_made() {
                queue.insert(priority(node));
            }
        }
    }

    /// The stack is the path to the last node made.
    fn stack_after<'t>(&self, step: &'t TraceStep, most: usize) -> Snapshot<'t> {
        let nodes = &self.search.nodes;
        let last_made = self
            .tried(step)
            .iter()
            .rev()
            .find_map(|tried| tried.outcome.node_made());
        let goal = self.goal.filter(|&goal| goal == step.node);
        let top = last_made.map(|node| node as usize).or(goal);
        let mut frontier: Vec<_> = std::iter::successors(top, |&node| nodes[node].parent)
            .take(most)
            .collect();
        frontier.reverse();
        Snapshot {
            step,
            frontier_size: top.map_or(0, |top| nodes[top].crossings as usize + 1),
            frontier,
        }
    }
}
