//! A puzzle's whole state graph, for telling new puzzles apart and saying how hard they are.
//!
//! Twins are counted, so a node may stand for several real states and an edge for several real loads.
//! Every figure here is one of the real graph, and so is the same however many twins were noticed.

mod explore;
mod multitude;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use multitude::{Multitude, log_sum};

use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::model::{Model, mix};
use crate::plan::Position;
use crate::puzzle::Puzzle;

struct Node {
    states: Multitude,
    is_goal: bool,
    /// Where its edges end, and the next node's begin.
    end: usize,
}

struct Edge {
    to: u32,
    cost: i64,
    /// From each one of the real states.
    loads: Multitude,
}

/// The states that take equally many crossings to reach.
struct Layer {
    /// Where its nodes end.
    end: usize,
    /// The lowest bits of the number of legal crossings from all of them together.
    crossings: u64,
}

pub(crate) struct StateGraph {
    /// In the order of a breadth-first search from the start.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: Vec<Layer>,
    is_flat: bool,
}

/// What the best plans of a graph come to.
pub(crate) struct Survey {
    /// With a plan: minus log2 of the chance that legal crossings, each picked at random, make a best
    /// plan. Without: log2 of the number of legal crossings, all of which have to be ruled out.
    pub difficulty: f64,
    /// Best plans, with every member told apart; `None` if they are too many to count here.
    pub plans: Option<u128>,
}

/// The best plans from one state on.
#[derive(Clone, Copy)]
struct Onward {
    plans: Option<u128>,
    log_chance: f64,
}

impl StateGraph {
    /// `None` if the start is not safe.
    pub fn of(puzzle: &Puzzle, watch: &Watch) -> Result<Option<Self>, Limit> {
        if Position::start(puzzle, watch)?.safe().is_err() {
            return Ok(None);
        }
        explore::explore(puzzle, &mut |_| true, &watch.clone()).map(Some)
    }

    /// Whether `looser`, which must allow every crossing that this graph has, has no others. If it has,
    /// its first layer to differ has more, and the search ends there.
    pub fn has_all_crossings_of(&self, looser: &Puzzle, watch: &Watch) -> Result<bool, Limit> {
        let mut own = self.layers.iter();
        let mut is_same = true;
        let mut compare = |crossings| {
            is_same = own.next().is_some_and(|layer| layer.crossings == crossings);
            is_same
        };
        explore::explore(looser, &mut compare, &watch.clone())?;
        Ok(is_same)
    }

    /// Adds the node whose edges were added last, by which time `met` states are known. If that ends
    /// a layer, returns the layer's crossings.
    fn add_node(&mut self, states: Multitude, is_goal: bool, met: usize) -> Option<u64> {
        self.nodes.push(Node {
            states,
            is_goal,
            end: self.edges.len(),
        });
        let from_here = states
            .low_bits
            .wrapping_mul(self.choices(self.nodes.len() - 1));
        let layer = self.layers.last_mut()?;
        layer.crossings = layer.crossings.wrapping_add(from_here);
        let ended = (layer.end == self.nodes.len()).then_some(layer.crossings)?;
        if met > layer.end {
            self.layers.push(Layer {
                end: met,
                crossings: 0,
            });
        }
        Some(ended)
    }

    fn new(model: &Model) -> Self {
        Self {
            nodes: Vec::new(),
            edges: Vec::with_capacity(1024),
            layers: vec![Layer {
                end: 1,
                crossings: 0,
            }],
            is_flat: model.flat_cost().is_some(),
        }
    }

    /// With room for the lists to double, and for what the questions below keep of each node.
    fn bytes(&self) -> usize {
        2 * size_of_val(&self.edges[..]) + 6 * size_of_val(&self.nodes[..])
    }

    /// A measure of the work that it was.
    pub fn size(&self) -> usize {
        self.edges.len()
    }

    fn edges_from(&self, node: usize) -> &[Edge] {
        let first = node.checked_sub(1).map_or(0, |last| self.nodes[last].end);
        &self.edges[first..self.nodes[node].end]
    }

    /// The lowest bits of the number of legal crossings from one real state of `node`.
    fn choices(&self, node: usize) -> u64 {
        let loads = self.edges_from(node).iter().map(|edge| edge.loads.low_bits);
        loads.fold(0, u64::wrapping_add)
    }

    /// For each node, the fewest crossings that reach it.
    fn depths(&self) -> Vec<u64> {
        let mut depths = Vec::new();
        for (depth, layer) in (0..).zip(&self.layers) {
            depths.resize(layer.end, depth);
        }
        depths
    }

    /// The crossings that it takes to reach the farthest state.
    pub fn depth(&self) -> u64 {
        self.layers.len() as u64 - 1
    }

    /// A hash that two graphs of one shape share, whatever their names, costs and goals. Each state
    /// is known by its depth and its number of crossings, and then by those of its neighbours too.
    pub fn shape(&self) -> u64 {
        let depths = self.depths().into_iter().enumerate();
        let own: Vec<u64> = depths
            .map(|(node, depth)| mix(depth, self.choices(node)))
            .collect();
        let with_neighbours = |(at, node): (usize, &Node)| {
            let around = self.edges_from(at).iter();
            let around = around.map(|edge| edge.loads.low_bits.wrapping_mul(own[edge.to as usize]));
            let hash = mix(own[at], around.fold(0, u64::wrapping_add));
            node.states.low_bits.wrapping_mul(hash)
        };
        let states = self.nodes.iter().enumerate().map(with_neighbours);
        mix(states.fold(0, u64::wrapping_add), 0)
    }

    /// For each node, the score of a best way to it.
    fn scores(&self) -> Vec<RawScore> {
        if self.is_flat {
            let cost = self.edges.first().map_or(0, |edge| i128::from(edge.cost));
            let score = |crossings: u64| RawScore {
                cost: cost * i128::from(crossings),
                crossings,
            };
            return self.depths().into_iter().map(score).collect();
        }
        let unreached = RawScore {
            cost: i128::MAX,
            crossings: 0,
        };
        let mut scores = vec![unreached; self.nodes.len()];
        scores[0] = RawScore::default();
        let mut queue = BinaryHeap::from([Reverse((scores[0], 0))]);
        while let Some(Reverse((score, node))) = queue.pop() {
            if score != scores[node] {
                continue;
            }
            for edge in self.edges_from(node) {
                let reached = score.then(edge.cost);
                if reached < scores[edge.to as usize] {
                    scores[edge.to as usize] = reached;
                    queue.push(Reverse((reached, edge.to as usize)));
                }
            }
        }
        scores
    }

    /// The score of a best plan, whatever the budget.
    pub fn best(&self) -> Option<RawScore> {
        if !self.nodes.iter().any(|node| node.is_goal) {
            return None;
        }
        let scored = self.nodes.iter().zip(self.scores());
        scored
            .filter(|(node, _)| node.is_goal)
            .map(|(_, score)| score)
            .min()
    }

    /// `best` is the score of a best plan within the budget, if there is one.
    pub fn survey(&self, best: Option<RawScore>) -> Survey {
        let (log, plans) = match best.and_then(|best| self.onward_from_start(best)) {
            Some(onward) => (-onward.log_chance, onward.plans),
            None => {
                let nodes = self.nodes.iter().enumerate();
                let logs: Vec<f64> = nodes
                    .map(|(at, node)| node.states.log + self.log_choices(at))
                    .collect();
                (log_sum(logs.iter().copied()), Some(0))
            }
        };
        Survey {
            difficulty: if log > 0.0 {
                (log * 10.0).round() / 10.0
            } else {
                0.0
            },
            plans,
        }
    }

    fn log_choices(&self, node: usize) -> f64 {
        log_sum(self.edges_from(node).iter().map(|edge| edge.loads.log))
    }

    /// Works back from the goals, along the crossings that are a best way to where they lead.
    fn onward_from_start(&self, best: RawScore) -> Option<Onward> {
        let scores = self.scores();
        let mut order: Vec<usize> = (0..self.nodes.len()).collect();
        order.sort_by_key(|&node| Reverse(scores[node].crossings));
        let mut onward: Vec<Option<Onward>> = vec![None; self.nodes.len()];
        let mut logs = Vec::new();
        for node in order {
            if self.nodes[node].is_goal && scores[node] == best {
                onward[node] = Some(Onward {
                    plans: Some(1),
                    log_chance: 0.0,
                });
                continue;
            }
            let mut plans = Some(0_u128);
            logs.clear();
            for edge in self.edges_from(node) {
                if let Some(rest) = onward[edge.to as usize]
                    && scores[node].then(edge.cost) == scores[edge.to as usize]
                {
                    let through = || rest.plans?.checked_mul(edge.loads.exact()?.into());
                    plans = plans.and_then(|plans| plans.checked_add(through()?));
                    logs.push(rest.log_chance + edge.loads.log);
                }
            }
            onward[node] = (!logs.is_empty()).then(|| Onward {
                plans,
                log_chance: log_sum(logs.iter().copied()) - self.log_choices(node),
            });
        }
        onward[0]
    }
}
