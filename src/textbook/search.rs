//! The six strategies, as two loops: one over a priority queue (`bfs`, `ucs`, `greedy`, `astar`) and
//! one over a stack (`dfs`, `iddfs`). An [`Observer`] is told of each node taken and each load tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::LoadCursor;
use super::{Attempt, Heuristic, Reached, Space, Strategy};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::number::Number;
use crate::base::score::{RawScore, Score};
use crate::plan::{Illegal, Plan};
use crate::puzzle::{Member, Place};

/// A state, as reached by one path.
#[derive(Clone)]
pub(crate) struct SearchNode {
    pub state: usize,
    pub parent: Option<usize>,
    pub to: Place,
    pub aboard: Vec<Member>,
    /// Kept apart from `cost`, since a [`RawScore`] would pad every node by 16 bytes.
    pub crossings: u32,
    /// In the units of `cost`.
    pub cost: i128,
    /// In the units of the heuristic.
    pub estimate: i128,
}

impl SearchNode {
    pub fn score(&self) -> RawScore {
        RawScore {
            cost: self.cost,
            crossings: self.crossings.into(),
        }
    }
}

/// Where a node stands in the queue: least first, and ties to the one generated first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priority {
    value: i128,
    pub node: usize,
}

/// One of the textbook's g, h and f.
pub(crate) struct Evaluation {
    pub letter: &'static str,
    pub value: Number,
}

/// A node on the stack of a depth-first search, with the loads that are left to try from it.
struct StackEntry<'a> {
    node: usize,
    cursor: LoadCursor<'a>,
}

/// What became of a load.
#[derive(Clone)]
pub(crate) enum LoadOutcome {
    /// It made this node, of a state not seen before.
    New(usize),
    /// It made this node, a better way to the state of the node `was`.
    Better {
        node: usize,
        was: usize,
    },
    /// The state of this node was seen already.
    Seen(usize),
    Illegal(Illegal),
}

/// Watches a search. An error ends it.
pub(crate) trait Observer {
    /// `depth_limit` is that of the round, in `iddfs`.
    fn taken(&mut self, _node: usize, _depth_limit: Option<u32>) -> Result<(), Error> {
        Ok(())
    }

    fn tried(
        &mut self,
        _from: usize,
        _to: Place,
        _aboard: &[Member],
        _outcome: &LoadOutcome,
    ) -> Result<(), Error> {
        Ok(())
    }
}

impl Observer for () {}

pub(crate) struct TextbookSearch<'a> {
    pub space: Space<'a>,
    pub strategy: Strategy,
    pub heuristic: Heuristic,
    /// In the order in which they were generated.
    pub nodes: Vec<SearchNode>,
    /// For each state that has been seen, its latest node.
    latest: Vec<Option<usize>>,
    pub expanded: u64,
    pub generated: u64,
    pub largest_frontier: usize,
    /// Whether the budget ruled out some crossing.
    pub met_budget: bool,
}

/// The goal's node, if there is a plan.
type GoalNode = Result<Option<usize>, Error>;

impl<'a> TextbookSearch<'a> {
    pub fn new(space: Space<'a>, strategy: Strategy, heuristic: Heuristic) -> Self {
        Self {
            space,
            strategy,
            heuristic,
            nodes: Vec::new(),
            latest: Vec::new(),
            expanded: 0,
            generated: 0,
            largest_frontier: 1,
            met_budget: false,
        }
    }

    /// Searches from a start that is safe.
    pub fn run(&mut self, observer: &mut impl Observer, watch: &Watch) -> GoalNode {
        match self.strategy {
            Strategy::Dfs => self.depth_first(None, observer, watch),
            Strategy::Iddfs => self.deepen(observer, watch),
            _ => self.by_priority(observer, watch),
        }
    }

    /// Searches to a greater depth each round, until the limit cuts nothing off.
    fn deepen(&mut self, observer: &mut impl Observer, watch: &Watch) -> GoalNode {
        for limit in 0.. {
            let first = self.nodes.len();
            if let Some(goal) = self.depth_first(Some(limit), observer, watch)? {
                return Ok(Some(goal));
            }
            // Without a budget only a state's shortest way counts; with one, a longer way may be cheaper.
            let counts = |at: usize| {
                self.space.puzzle.budget.is_some() || self.latest[self.nodes[at].state] == Some(at)
            };
            let is_cut_off = |at: usize| self.nodes[at].crossings == limit && counts(at);
            if !(first..self.nodes.len()).any(is_cut_off) {
                break;
            }
        }
        Ok(None)
    }

    pub fn plan(&self, goal: usize) -> Plan {
        let mut plan = Plan::new(self.space.puzzle);
        for &at in self.path(goal).iter().skip(1) {
            let node = &self.nodes[at];
            plan.push(node.to, node.aboard.iter().copied());
        }
        plan
    }

    /// The cost and the crossings of the way to `node`.
    pub fn score(&self, node: usize) -> Score {
        let node = &self.nodes[node];
        Score {
            cost: self.space.puzzle.cost(node.cost),
            crossings: node.crossings.into(),
        }
    }

    /// Those of g, h and f that the strategy uses, the one that orders its queue last.
    pub fn evaluations(&self, node: usize) -> Vec<Evaluation> {
        let cost = Evaluation {
            letter: "g",
            value: self.score(node).cost,
        };
        let estimate = Evaluation {
            letter: "h",
            value: self.heuristic.number(self.nodes[node].estimate),
        };
        match self.strategy {
            Strategy::Ucs => vec![cost],
            Strategy::Greedy => vec![cost, estimate],
            Strategy::Astar => {
                let sum = Evaluation {
                    letter: "f",
                    value: self.heuristic.number(self.priority(node).value),
                };
                vec![cost, estimate, sum]
            }
            _ => Vec::new(),
        }
    }

    /// The nodes from the start to `last`.
    pub fn path(&self, last: usize) -> Vec<usize> {
        let mut path: Vec<usize> =
            std::iter::successors(Some(last), |&node| self.nodes[node].parent).collect();
        path.reverse();
        path
    }

    pub(super) fn priority(&self, node: usize) -> Priority {
        let cost = self.heuristic.cost(self.nodes[node].cost);
        let estimate = self.nodes[node].estimate;
        let value = match self.strategy {
            Strategy::Ucs => cost,
            Strategy::Greedy => estimate,
            Strategy::Astar => cost.saturating_add(estimate),
            _ => 0,
        };
        Priority { value, node }
    }

    fn open(&self, node: usize) -> LoadCursor<'a> {
        let node = &self.nodes[node];
        self.space.open(node.state, node.cost)
    }

    fn is_goal(&self, node: usize) -> bool {
        self.space.is_goal(self.nodes[node].state)
    }

    fn add(&mut self, mut node: SearchNode) -> usize {
        if self.strategy.is_informed() {
            node.estimate = self.heuristic.of(&self.space, node.state);
        }
        self.latest.resize(self.space.store.len(), None);
        self.latest[node.state] = Some(self.nodes.len());
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Forgets which states have been seen, and adds a node for the start.
    fn root(&mut self) -> usize {
        self.latest.clear();
        let to = self.space.puzzle.boat.start;
        self.add(SearchNode {
            state: 0,
            parent: None,
            to,
            aboard: Vec::new(),
            crossings: 0,
            cost: 0,
            estimate: 0,
        })
    }

    fn take(
        &mut self,
        node: usize,
        limit: Option<u32>,
        observer: &mut impl Observer,
        watch: &Watch,
    ) -> Result<(), Error> {
        self.expanded += 1;
        watch.note(self.space.store.len(), 0);
        observer.taken(node, limit)
    }

    /// Makes a node of a load, unless it is illegal or its state has as good a way already.
    fn generate(
        &mut self,
        from: usize,
        attempt: Attempt,
        observer: &mut impl Observer,
        watch: &Watch,
    ) -> Result<LoadOutcome, Error> {
        let Attempt {
            to,
            aboard,
            outcome,
        } = attempt;
        let outcome = match outcome {
            Err(illegal) => {
                self.met_budget |= matches!(illegal, Illegal::OverBudget(_));
                LoadOutcome::Illegal(illegal)
            }
            Ok(Reached { state, spent }) => {
                self.generated += 1;
                let crossings = self.nodes[from].crossings + 1;
                let score = RawScore {
                    cost: spent,
                    crossings: crossings.into(),
                };
                match self.latest.get(state).copied().flatten() {
                    Some(old) if !self.is_better(score, self.nodes[old].score()) => {
                        LoadOutcome::Seen(old)
                    }
                    old => {
                        watch.keep(size_of::<SearchNode>() + 48 + size_of_val(&aboard[..]))?;
                        self.space.store.fits(0, watch)?;
                        let node = self.add(SearchNode {
                            state,
                            parent: Some(from),
                            to,
                            aboard: aboard.clone(),
                            crossings,
                            cost: spent,
                            estimate: 0,
                        });
                        old.map_or(LoadOutcome::New(node), |was| LoadOutcome::Better {
                            node,
                            was,
                        })
                    }
                }
            }
        };
        observer.tried(from, to, &aboard, &outcome)?;
        Ok(outcome)
    }

    /// Whether this strategy follows a `new` way to a state that it reached by an `old` one.
    fn is_better(&self, new: RawScore, old: RawScore) -> bool {
        // Under a budget a cheaper way may get further, so every strategy has to follow it.
        let minds_cost = matches!(self.strategy, Strategy::Ucs | Strategy::Astar)
            || self.space.puzzle.budget.is_some();
        let minds_depth = self.strategy == Strategy::Iddfs;
        (minds_cost && new.cost < old.cost) || (minds_depth && new.crossings < old.crossings)
    }

    /// With every priority equal, this is `bfs`.
    fn by_priority(&mut self, observer: &mut impl Observer, watch: &Watch) -> GoalNode {
        let root = self.root();
        // `bfs` tests for the goal when it generates a state, the others when they take it.
        let early = self.strategy == Strategy::Bfs;
        if early && self.is_goal(root) {
            return Ok(Some(root));
        }
        let mut queue = BinaryHeap::from([Reverse(self.priority(root))]);
        // A heap cannot drop a node that has been bettered, so each node says whether it still waits.
        let mut waits = vec![true];
        let mut waiting = 1;
        while let Some(Reverse(Priority { node, .. })) = queue.pop() {
            if !std::mem::take(&mut waits[node]) {
                continue;
            }
            waiting -= 1;
            self.take(node, None, observer, watch)?;
            if !early && self.is_goal(node) {
                return Ok(Some(node));
            }
            let mut cursor = self.open(node);
            while let Some(load) = self.space.next(&mut cursor, watch)? {
                let new = match self.generate(node, load, observer, watch)? {
                    LoadOutcome::New(node) => node,
                    LoadOutcome::Better { node, was } => {
                        waiting -= usize::from(std::mem::take(&mut waits[was]));
                        node
                    }
                    _ => continue,
                };
                queue.push(Reverse(self.priority(new)));
                waits.push(true);
                waiting += 1;
                self.largest_frontier = self.largest_frontier.max(waiting);
                if early && self.is_goal(new) {
                    return Ok(Some(new));
                }
            }
        }
        Ok(None)
    }

    /// Without a limit this is `dfs`, which tests for the goal as soon as it generates a state.
    fn depth_first(
        &mut self,
        limit: Option<u32>,
        observer: &mut impl Observer,
        watch: &Watch,
    ) -> GoalNode {
        let mut stack = Vec::new();
        let mut node = self.root();
        loop {
            self.largest_frontier = self.largest_frontier.max(stack.len() + 1);
            let arrived = self.is_goal(node);
            if limit.is_some() || !arrived {
                self.take(node, limit, observer, watch)?;
            }
            if arrived {
                return Ok(Some(node));
            }
            if limit != Some(self.nodes[node].crossings) {
                self.space.store.fits(size_of_val(&stack[..]) * 2, watch)?;
                stack.push(StackEntry {
                    node,
                    cursor: self.open(node),
                });
            }
            node = loop {
                let Some(top) = stack.last_mut() else {
                    return Ok(None);
                };
                let Some(load) = self.space.next(&mut top.cursor, watch)? else {
                    stack.pop();
                    continue;
                };
                if let LoadOutcome::New(node) | LoadOutcome::Better { node, .. } =
                    self.generate(top.node, load, observer, watch)?
                {
                    break node;
                }
            };
        }
    }
}
