//! A textbook search, watched step by step.

use std::collections::BTreeSet;
use std::ops::Range;

use super::graph::MAX_NODES;
use super::{Fate, Heuristic, Judged, Observer, Search, Space, Strategy};
use crate::answer::Who;
use crate::base::error::Error;
use crate::base::limits::{Limits, Watch};
use crate::base::problems;
use crate::plan::{Illegal, Position};
use crate::puzzle::{Member, Place, Puzzle};

pub(super) const MOST_TRIES: usize = 10_000_000;

/// How to run a textbook search.
#[derive(Clone, Debug, Default)]
pub struct TraceOptions {
    /// The search.
    pub strategy: Strategy,
    /// An expression over those not yet at their goal. The default never overestimates.
    pub heuristic: Option<String>,
    /// Loads to try first, such as `farmer goat; farmer wolf`.
    pub order: Option<String>,
    /// Count alike members together.
    pub by_kind: bool,
}

/// What became of a load, by the number of a node, a rule or a counter.
#[derive(Clone, Copy)]
pub(crate) enum Upshot {
    New(u32),
    Better { node: u32, was: u32 },
    Seen(u32),
    Rule(u32, Option<Place>),
    Counter(u8),
    OverBudget,
}

pub(crate) struct Tried {
    /// The node that it leaves: in a depth-first search, perhaps one that the search has backed up to.
    pub from: u32,
    pub to: Place,
    aboard: Range<u32>,
    pub fate: Upshot,
}

pub(crate) struct Step {
    pub node: usize,
    pub depth_limit: Option<u32>,
    tried: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Log {
    pub steps: Vec<Step>,
    tried: Vec<Tried>,
    members: Vec<Member>,
}

/// The record of one search.
pub struct Trace<'p> {
    pub(crate) search: Search<'p>,
    pub(crate) log: Log,
    pub(crate) goal: Option<usize>,
    /// Whether the plan that it found is a best one.
    pub(crate) optimal: Option<bool>,
    pub(crate) judged: Option<Judged<'p>>,
    pub(crate) unsafe_start: Option<Illegal>,
}

struct Recorder<'a>(Log, &'a Watch<'a>, &'a dyn Fn() -> Error, (usize, usize));

impl Observer for Recorder<'_> {
    fn taken(&mut self, node: usize, depth_limit: Option<u32>) -> Result<(), Error> {
        let Self(log, _, too_long, (most, _)) = self;
        log.steps.push(Step {
            node,
            depth_limit,
            tried: log.tried.len()..log.tried.len(),
        });
        if log.steps.len() > *most {
            Err(too_long())
        } else {
            Ok(())
        }
    }

    fn tried(
        &mut self,
        from: usize,
        to: Place,
        aboard: &[Member],
        fate: &Fate,
    ) -> Result<(), Error> {
        /// Of the loads, which are long where the boat is large.
        const MOST_BYTES: usize = 1 << 28;
        let Self(log, watch, too_long, (_, most)) = self;
        let fate = match fate {
            Fate::New(node) => Upshot::New(*node as u32),
            Fate::Better { node, was } => Upshot::Better {
                node: *node as u32,
                was: *was as u32,
            },
            Fate::Seen(node) => Upshot::Seen(*node as u32),
            Fate::Illegal(Illegal::Rule(breach)) => Upshot::Rule(breach.rule as u32, breach.place),
            Fate::Illegal(Illegal::Counter { counter, .. }) => Upshot::Counter(*counter as u8),
            Fate::Illegal(_) => Upshot::OverBudget,
        };
        let first = log.members.len() as u32;
        log.members.extend(aboard);
        log.tried.push(Tried {
            from: from as u32,
            to,
            aboard: first..log.members.len() as u32,
            fate,
        });
        log.steps
            .last_mut()
            .into_iter()
            .for_each(|step| step.tried.end += 1);
        if log.tried.len() > *most || size_of_val(&log.members[..]) > MOST_BYTES {
            return Err(too_long());
        }
        Ok(watch.keep(size_of::<Tried>() + size_of_val(aboard))?)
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

/// [`TraceOptions`], with their `order` read.
pub(crate) struct Setup<'o> {
    pub options: &'o TraceOptions,
    pub first_loads: Vec<Vec<Who>>,
}

impl Setup<'_> {
    pub(super) fn search<'p>(
        &self,
        puzzle: &'p Puzzle,
        strategy: Strategy,
        watch: &Watch,
    ) -> Result<Search<'p>, Error> {
        let heuristic = Heuristic::new(puzzle, self.options.heuristic.as_deref())?;
        let mut space = Space::new(puzzle, self.options.by_kind, watch)?;
        if space.units.iter().any(|unit| unit.len() > 1) && heuristic.tells_alike_apart(puzzle) {
            return Err(problems::heuristic_tells_apart().into());
        }
        let wish = |who: &Who| match *who {
            Who::Member(member) => Some((member..member + 1, 1)),
            Who::Several { kind, count } => Some((puzzle.kinds[kind].members.clone(), count)),
            Who::Unknown(_) | Who::Ambiguous(_) => None,
        };
        for mut load in self.first_loads.clone() {
            // Members come first, so that a count is made up from the others.
            load.sort_unstable();
            space.first.push(load.iter().filter_map(wish).collect());
        }
        Ok(Search::new(space, strategy, heuristic))
    }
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
        let mut recorder = Recorder(Log::default(), watch, &too_long, (most.steps, most.loads));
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
            log: recorder.0,
            goal,
            optimal,
            judged,
            unsafe_start,
        })
    }
}

impl Trace<'_> {
    pub(crate) fn tried(&self, step: &Step) -> &[Tried] {
        &self.log.tried[step.tried.clone()]
    }

    pub(crate) fn aboard(&self, tried: &Tried) -> &[Member] {
        &self.log.members[tried.aboard.start as usize..tried.aboard.end as usize]
    }

    /// Each step with the size of the frontier after it, and at most `most` of its nodes: the front
    /// of a queue, next out first, or the top of a stack, next out last.
    pub(crate) fn frontiers(
        &self,
        most: usize,
    ) -> impl Iterator<Item = (&Step, usize, Vec<usize>)> {
        let (search, mut queue) = (&self.search, BTreeSet::new());
        self.log.steps.iter().map(move |step| {
            let made = self
                .tried(step)
                .iter()
                .filter_map(|tried| match tried.fate {
                    Upshot::New(node) => Some((node as usize, None)),
                    Upshot::Better { node, was } => Some((node as usize, Some(was as usize))),
                    _ => None,
                });
            if search.strategy.is_depth_first() {
                let top = made
                    .map(|made| made.0)
                    .next_back()
                    .or(self.goal.filter(|&goal| goal == step.node));
                let mut path: Vec<_> =
                    std::iter::successors(top, |&node| search.nodes[node].parent)
                        .take(most)
                        .collect();
                path.reverse();
                return (
                    step,
                    top.map_or(0, |top| search.nodes[top].crossings as usize + 1),
                    path,
                );
            }
            queue.remove(&search.priority(step.node));
            for (node, was) in made {
                was.map(|was| queue.remove(&search.priority(was)));
                queue.insert(search.priority(node));
            }
            (
                step,
                queue.len(),
                queue.iter().take(most).map(|entry| entry.1).collect(),
            )
        })
    }
}
