//! Every reachable state and every legal crossing between them, whatever the goal and the budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Reached, Space};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::problems;
use crate::base::score::RawScore;
use crate::plan::Position;
use crate::puzzle::{Member, Puzzle};

pub(crate) const MAX_NODES: usize = 100_000;

pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub aboard: Box<[Member]>,
    pub cost: i64,
    /// It is part of a best plan.
    pub best: bool,
}

pub(crate) struct Vertex {
    /// The fewest crossings from the start.
    pub distance: u32,
    pub goal: bool,
    /// The best way on to a goal, if there is one.
    pub remaining: Option<RawScore>,
    /// It lies on a best plan.
    pub best: bool,
    /// The only way on is back or, though the puzzle has a plan, none leads on from here.
    pub dead_end: bool,
}

/// A puzzle's state graph. States are numbered in the order in which a breadth-first search meets them.
pub struct Graph<'p> {
    pub(crate) space: Space<'p>,
    /// Empty if the start is unsafe.
    pub(crate) nodes: Vec<Vertex>,
    /// In the order of `from`.
    pub(crate) edges: Vec<Edge>,
}

impl Puzzle {
    /// The state graph, with alike members counted together if `by_kind`.
    pub fn graph(&self, by_kind: bool, limits: &Limits) -> Result<Graph<'_>, Error> {
        self.graph_within(MAX_NODES, by_kind, limits)?
            .ok_or_else(|| match !by_kind && self.has_alike() {
                true => problems::graph_wants_by_kind(MAX_NODES).into(),
                false => problems::graph_too_large(MAX_NODES).into(),
            })
    }

    /// `None`, quickly, if there are more than `most` states.
    pub(crate) fn graph_within(
        &self,
        most: usize,
        by_kind: bool,
        limits: &Limits,
    ) -> Result<Option<Graph<'_>>, Limit> {
        let watch = &Watch::new(limits);
        if Position::start(self, watch)?.safe().is_ok()
            && self.has_more_states(most, by_kind, &watch.clone())?
        {
            return Ok(None);
        }
        Graph::new(self, by_kind, watch).map(Some)
    }
}

impl<'p> Graph<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle, by_kind: bool, watch: &Watch) -> Result<Self, Limit> {
        let mut space = Space::new(puzzle, by_kind, watch)?;
        let Explored {
            distances,
            mut edges,
        } = explore(&mut space, watch)?;
        let count = distances.len();
        let goals: Vec<bool> = (0..count).map(|state| space.is_goal(state)).collect();
        let goal_states = (0..count).filter(|&state| goals[state]);
        let onward = cheapest(count, goal_states, &edges, |edge| edge.to, |edge| edge.from);
        // An unsafe start leaves no state at all.
        let start = 0..count.min(1);
        let so_far = cheapest(count, start, &edges, |edge| edge.from, |edge| edge.to);
        let from_start = onward.first().copied().flatten();
        let best = from_start.filter(|best| best.cost <= puzzle.max_cost());

        // The best plan through a step is the best way to it, the step, and the best way on from it.
        let is_best = |from: usize, step: RawScore, to: usize| match (so_far[from], onward[to]) {
            (Some(before), Some(after)) => best == Some(before + step + after),
            _ => false,
        };
        for edge in &mut edges {
            edge.best = is_best(edge.from, RawScore::default().then(edge.cost), edge.to);
        }
        let leads_on = leads_on(&edges, &distances);
        let vertex = |state: usize| {
            let goal = goals[state];
            let remaining = onward[state];
            let best = is_best(state, RawScore::default(), state);
            let is_cut_off = from_start.is_some() && remaining.is_none();
            Vertex {
                distance: distances[state],
                goal,
                remaining,
                best,
                dead_end: !goal && !best && (!leads_on[state] || is_cut_off),
            }
        };
        Ok(Self {
            nodes: (0..count).map(vertex).collect(),
            space,
            edges,
        })
    }
}

struct Explored {
    /// For each state, the fewest crossings from the start.
    distances: Vec<u32>,
    /// None is marked as best yet.
    edges: Vec<Edge>,
}

/// Meets every state, breadth first. The store numbers them as they are met, so it is the queue.
fn explore(space: &mut Space, watch: &Watch) -> Result<Explored, Limit> {
    /// So far below any budget that no crossing passes it.
    const SPENT: i128 = i128::MIN / 2;
    /// For a state or an edge, with its share of what the drawing takes.
    const BYTES_EACH: usize = 256;
    let mut edges = Vec::new();
    let mut distances = Vec::new();
    if Position::start(space.puzzle, watch)?.safe().is_ok() {
        distances.push(0);
    }
    let mut from = 0;
    while from < distances.len() {
        let mut cursor = space.open(from, SPENT);
        while let Some(attempt) = space.next(&mut cursor, watch)? {
            let Ok(Reached { state, spent }) = attempt.outcome else {
                continue;
            };
            distances.resize(space.store.len(), distances[from] + 1);
            watch.keep(BYTES_EACH + size_of_val(&attempt.aboard[..]))?;
            space.store.fits(BYTES_EACH * distances.len(), watch)?;
            edges.push(Edge {
                from,
                to: state,
                aboard: attempt.aboard.into(),
                cost: (spent - SPENT) as i64,
                best: false,
            });
        }
        from += 1;
        watch.note(distances.len(), 0);
    }
    Ok(Explored { distances, edges })
}

/// For each state, whether it has a crossing other than back to one state nearer the start.
fn leads_on(edges: &[Edge], distances: &[u32]) -> Vec<bool> {
    let mut leads_on = vec![false; distances.len()];
    for leaving in edges.chunk_by(|a, b| a.from == b.from) {
        let first = &leaving[0];
        let goes_back = distances[first.to] < distances[first.from];
        leads_on[first.from] = !goes_back || leaving.iter().any(|edge| edge.to != first.to);
    }
    leads_on
}

/// Dijkstra's algorithm: the best way from any of `sources` to each state, following each edge
/// from its `tail` to its `head`.
fn cheapest(
    states: usize,
    sources: impl Iterator<Item = usize>,
    edges: &[Edge],
    tail: impl Fn(&Edge) -> usize,
    head: impl Fn(&Edge) -> usize,
) -> Vec<Option<RawScore>> {
    let mut leaving = vec![Vec::new(); states];
    for edge in edges {
        leaving[tail(edge)].push(edge);
    }
    let mut scores = vec![None; states];
    let mut queue: BinaryHeap<_> = sources
        .map(|state| Reverse((RawScore::default(), state)))
        .collect();
    while let Some(Reverse((score, state))) = queue.pop() {
        if scores[state].is_some() {
            continue;
        }
        scores[state] = Some(score);
        let open = leaving[state]
            .iter()
            .filter(|edge| scores[head(edge)].is_none());
        queue.extend(open.map(|edge| Reverse((score.then(edge.cost), head(edge)))));
    }
    scores
}
