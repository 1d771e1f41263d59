//! The six strategies.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Heuristic, Space, Strategy, Try};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::number::Number;
use crate::base::score::Score;
use crate::plan::{Illegal, Plan};
use crate::puzzle::{Member, Place};

/// A state, as reached by one path.
#[derive(Clone)]
pub(crate) struct Node {
    pub state: usize,
    pub parent: Option<usize>,
    pub to: Place,
    pub aboard: Vec<Member>,
    pub crossings: u32,
    /// In the units of `cost`.
    pub cost: i128,
    /// In the units of the heuristic.
    pub estimate: i128,
}

/// What became of a load.
#[derive(Clone)]
pub(crate) enum Fate {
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
        _fate: &Fate,
    ) -> Result<(), Error> {
        Ok(())
    }
}

impl Observer for () {}

pub(crate) struct Search<'a> {
    pub space: Space<'a>,
    pub strategy: Strategy,
    pub heuristic: Heuristic,
    /// In the order in which they were generated.
    pub nodes: Vec<Node>,
    /// For each state that has been seen, its latest node.
    latest: Vec<Option<usize>>,
    pub expanded: u64,
    pub generated: u64,
    pub largest_frontier: usize,
    /// Whether the budget ruled out some crossing.
    pub met_budget: bool,
}

/// The goal's node, if there is a plan.
type Ending = Result<Option<usize>, Error>;

impl<'a> Search<'a> {
    pub fn new(space: Space<'a>, strategy: Strategy, heuristic: Heuristic) -> Self {
        let (nodes, latest) = Default::default();
        Self {
            space,
            strategy,
            heuristic,
            nodes,
            latest,
            expanded: 0,
            generated: 0,
            largest_frontier: 1,
            met_budget: false,
        }
    }

    /// Searches from a start that is safe.
    pub fn run(&mut self, observer: &mut impl Observer, watch: &Watch) -> Ending {
        match self.strategy {
            Strategy::Dfs => self.depth_first(None, observer, watch),
            Strategy::Iddfs => {
                for limit in 0.. {
                    let first = self.nodes.len();
                    let goal = self.depth_first(Some(limit), observer, watch)?;
                    // Without a budget only a state's shortest way counts; with one, a longer way may be cheaper.
                    let counts = |at: usize| {
                        self.space.puzzle.budget.is_some()
                            || self.latest[self.nodes[at].state] == Some(at)
                    };
                    if goal.is_some()
                        || !(first..self.nodes.len())
                            .any(|at| self.nodes[at].crossings == limit && counts(at))
                    {
                        return Ok(goal);
                    }
                }
                Ok(None)
            }
            _ => self.by_priority(observer, watch),
        }
    }

    pub fn plan(&self, goal: usize) -> Plan {
        let mut plan = Plan::new(self.space.puzzle);
        self.path(goal).iter().skip(1).for_each(|&node| {
            plan.push(self.nodes[node].to, self.nodes[node].aboard.iter().copied())
        });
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
    pub fn scores(&self, node: usize) -> Vec<(&'static str, Number)> {
        let (g, h) = (
            ("g", self.score(node).cost),
            ("h", self.heuristic.number(self.nodes[node].estimate)),
        );
        match self.strategy {
            Strategy::Ucs => vec![g],
            Strategy::Greedy => vec![g, h],
            Strategy::Astar => vec![g, h, ("f", self.heuristic.number(self.priority(node).0))],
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

    /// Where a node stands in the queue: least first, and ties to the one generated first.
    pub fn priority(&self, node: usize) -> (i128, usize) {
        let (cost, estimate) = (
            self.heuristic.cost(self.nodes[node].cost),
            self.nodes[node].estimate,
        );
        match self.strategy {
            Strategy::Ucs => (cost, node),
            Strategy::Greedy => (estimate, node),
            Strategy::Astar => (cost.saturating_add(estimate), node),
            _ => (0, node),
        }
    }

    fn is_goal(&self, node: usize) -> bool {
        self.space.is_goal(self.nodes[node].state)
    }

    fn add(&mut self, mut node: Node) -> usize {
        if self.strategy.is_informed() {
            node.estimate = self.heuristic.of(&self.space, node.state);
        }
        self.latest.resize(self.space.store.len(), None);
        self.latest[node.state] = Some(self.nodes.len());
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn root(&mut self) -> usize {
        self.latest.clear();
        let to = self.space.puzzle.boat.start;
        self.add(Node {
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

    fn weigh(
        &mut self,
        from: usize,
        Try {
            to,
            aboard,
            outcome,
        }: Try,
        observer: &mut impl Observer,
        watch: &Watch,
    ) -> Result<Fate, Error> {
        let fate = match outcome {
            Err(illegal) => {
                self.met_budget |= matches!(illegal, Illegal::OverBudget(_));
                Fate::Illegal(illegal)
            }
            Ok((state, cost)) => {
                self.generated += 1;
                let crossings = self.nodes[from].crossings + 1;
                // Under a budget a cheaper way may get further, so every strategy has to follow it.
                let minds_cost = matches!(self.strategy, Strategy::Ucs | Strategy::Astar)
                    || self.space.puzzle.budget.is_some();
                let better = |old: &Node| {
                    minds_cost && cost < old.cost
                        || self.strategy == Strategy::Iddfs && crossings < old.crossings
                };
                match self.latest.get(state).copied().flatten() {
                    Some(old) if !better(&self.nodes[old]) => Fate::Seen(old),
                    old => {
                        watch.keep(size_of::<Node>() + 48 + size_of_val(&aboard[..]))?;
                        self.space.store.fits(0, watch)?;
                        let node = self.add(Node {
                            state,
                            parent: Some(from),
                            to,
                            aboard: aboard.clone(),
                            crossings,
                            cost,
                            estimate: 0,
                        });
                        old.map_or(Fate::New(node), |was| Fate::Better { node, was })
                    }
                }
            }
        };
        observer.tried(from, to, &aboard, &fate).map(|()| fate)
    }

    /// With every priority equal, this is `bfs`.
    fn by_priority(&mut self, observer: &mut impl Observer, watch: &Watch) -> Ending {
        let (root, early) = (self.root(), self.strategy == Strategy::Bfs);
        if early && self.is_goal(root) {
            return Ok(Some(root));
        }
        let mut queue = BinaryHeap::from([Reverse(self.priority(root))]);
        // For each node, whether it waits in the queue; and how many do.
        let (mut waits, mut waiting) = (vec![true], 1);
        while let Some(Reverse((_, node))) = queue.pop() {
            if !std::mem::take(&mut waits[node]) {
                continue;
            }
            waiting -= 1;
            self.take(node, None, observer, watch)?;
            if !early && self.is_goal(node) {
                return Ok(Some(node));
            }
            let mut cursor = self
                .space
                .open(self.nodes[node].state, self.nodes[node].cost);
            while let Some(load) = self.space.next(&mut cursor, watch)? {
                let new = match self.weigh(node, load, observer, watch)? {
                    Fate::New(node) => node,
                    Fate::Better { node, was } => {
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
    ) -> Ending {
        let (mut stack, mut node) = (Vec::new(), self.root());
        loop {
            self.largest_frontier = self.largest_frontier.max(stack.len() + 1);
            let arrived = self.is_goal(node);
            if limit.is_some() || !arrived {
                self.take(node, limit, observer, watch)?;
            }
            if arrived {
                return Ok(Some(node));
            } else if limit != Some(self.nodes[node].crossings) {
                self.space.store.fits(size_of_val(&stack[..]) * 2, watch)?;
                stack.push((
                    node,
                    self.space
                        .open(self.nodes[node].state, self.nodes[node].cost),
                ));
            }
            node = loop {
                let Some((top, cursor)) = stack.last_mut() else {
                    return Ok(None);
                };
                let Some(load) = self.space.next(cursor, watch)? else {
                    stack.pop();
                    continue;
                };
                if let Fate::New(node) | Fate::Better { node, .. } =
                    self.weigh(*top, load, observer, watch)?
                {
                    break node;
                }
            };
        }
    }
}
