//! Every reachable state and every legal crossing between them, whatever the goal and the budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Space, Try};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::problems;
use crate::plan::Position;
use crate::puzzle::{Member, Puzzle};

pub(crate) const MAX_NODES: usize = 100_000;

/// A cost, then a number of crossings.
type Label = (i128, u32);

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
    pub remaining: Option<Label>,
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
        /// So far below any budget that no crossing passes it.
        const SPENT: i128 = i128::MIN / 2;
        let (mut space, mut edges) = (Space::new(puzzle, by_kind, watch)?, Vec::new());
        let mut distances = vec![0; Position::start(puzzle, watch)?.safe().is_ok().into()];
        let mut from = 0;
        while from < distances.len() {
            let mut cursor = space.open(from, SPENT);
            while let Some(Try {
                aboard, outcome, ..
            }) = space.next(&mut cursor, watch)?
            {
                let Ok((to, spent)) = outcome else { continue };
                distances.resize(space.store.len(), distances[from] + 1);
                // An edge, with its share of what the drawing takes.
                watch.keep(256 + size_of_val(&aboard[..]))?;
                space.store.fits(256 * distances.len(), watch)?;
                edges.push(Edge {
                    from,
                    to,
                    aboard: aboard.into(),
                    cost: (spent - SPENT) as i64,
                    best: false,
                });
            }
            from += 1;
            watch.note(distances.len(), 0);
        }
        let count = distances.len();
        let goals: Vec<bool> = (0..count).map(|state| space.is_goal(state)).collect();
        let onward = cheapest(
            count,
            (0..count).filter(|&state| goals[state]),
            &edges,
            |edge| (edge.to, edge.from),
        );
        let so_far = cheapest(count, 0..count.min(1), &edges, |edge| (edge.from, edge.to));
        let best = onward
            .first()
            .copied()
            .flatten()
            .filter(|best| best.0 <= puzzle.max_cost());
        let is_best = |from: usize, step: Label, to: usize| {
            let whole = so_far[from]
                .zip(onward[to])
                .map(|(a, b)| (a.0 + step.0 + b.0, a.1 + step.1 + b.1));
            whole.is_some() && whole == best
        };
        let mut leads_on = vec![false; count];
        for ways in edges.chunk_by_mut(|a, b| a.from == b.from) {
            let (from, first) = (ways[0].from, ways[0].to);
            leads_on[from] = ways
                .iter()
                .any(|edge| edge.to != first || distances[edge.to] >= distances[from]);
            ways.iter_mut()
                .for_each(|edge| edge.best = is_best(from, (edge.cost.into(), 1), edge.to));
        }
        let vertex = |state: usize| {
            let (goal, remaining, on_best) =
                (goals[state], onward[state], is_best(state, (0, 0), state));
            let dead_end = !goal
                && !on_best
                && (!leads_on[state] || onward[0].is_some() && remaining.is_none());
            Vertex {
                distance: distances[state],
                goal,
                remaining,
                best: on_best,
                dead_end,
            }
        };
        Ok(Self {
            nodes: (0..count).map(vertex).collect(),
            space,
            edges,
        })
    }
}

/// The best way from any of `sources` to each state, along edges whose two ends `ends` gives.
fn cheapest(
    states: usize,
    sources: impl Iterator<Item = usize>,
    edges: &[Edge],
    ends: impl Fn(&Edge) -> (usize, usize),
) -> Vec<Option<Label>> {
    let mut ways = vec![Vec::new(); states];
    edges.iter().for_each(|edge| ways[ends(edge).0].push(edge));
    let mut labels = vec![None; states];
    let mut queue: BinaryHeap<Reverse<(Label, usize)>> =
        sources.map(|state| Reverse(((0, 0), state))).collect();
    while let Some(Reverse((label, state))) = queue.pop() {
        if labels[state].is_none() {
            labels[state] = Some(label);
            let open = ways[state]
                .iter()
                .filter(|edge| labels[ends(edge).1].is_none());
            queue.extend(open.map(|edge| {
                Reverse(((label.0 + i128::from(edge.cost), label.1 + 1), ends(edge).1))
            }));
        }
    }
    labels
}
