//! Every reachable state and every legal crossing between them, whatever the goal and the budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Reached, Space};
use crate::base::choice::choose;
use crate::base::error::{Error, Mistake};
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::problems;
use crate::base::score::RawScore;
use crate::plan::{Breach, Illegal, Position};
use crate::puzzle::{Member, Puzzle};

pub(crate) const MAX_NODES: usize = 100_000;
/// So far below any budget that no crossing passes it.
const SPENT: i128 = i128::MIN / 2;
/// For a state or an edge, with its share of what the drawing takes.
const BYTES_EACH: usize = 256;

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
    /// For an unsafe state, the first rule that it breaks.
    pub breach: Option<Breach>,
}

/// The way in which a picture of the graph runs from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// From left to right, as suits a slide.
    Right,
    /// From top to bottom.
    Down,
}

impl FromStr for Direction {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}

/// What a state graph shows, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct GraphOptions {
    /// Count alike members together.
    pub by_kind: bool,
    /// Name states `1001` in place of `9`.
    pub bits: bool,
    /// Add the unsafe states that a load from a reachable state would land in.
    pub unsafe_states: bool,
    /// The default is the one that makes the smaller picture.
    pub direction: Option<Direction>,
}

/// A puzzle's state graph. States are numbered in the order in which a breadth-first search meets them.
pub struct Graph<'p> {
    pub(crate) space: Space<'p>,
    /// Empty if the start is unsafe.
    pub(crate) nodes: Vec<Vertex>,
    /// In the order of `from`.
    pub(crate) edges: Vec<Edge>,
    pub(crate) direction: Option<Direction>,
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

    /// [`Puzzle::graph`] with more options.
    pub fn graph_with(&self, options: GraphOptions, limits: &Limits) -> Result<Graph<'_>, Error> {
        let mut graph = self.graph(options.by_kind, limits)?;
        graph.direction = options.direction;
        if options.bits {
            graph.space.name_in_bits()?;
        }
        if options.unsafe_states {
            graph.add_unsafe_states(&Watch::new(limits))?;
        }
        Ok(graph)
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
                breach: None,
            }
        };
        Ok(Self {
            nodes: (0..count).map(vertex).collect(),
            space,
            edges,
            direction: None,
        })
    }

    /// They come after the reachable states, which so keep their numbers.
    fn add_unsafe_states(&mut self, watch: &Watch) -> Result<(), Error> {
        for from in 0..self.nodes.len() {
            let mut cursor = self.space.open(from, SPENT);
            while let Some(attempt) = self.space.next(&mut cursor, watch)? {
                let breach = attempt.outcome.as_ref().err().and_then(Illegal::breach);
                let Some(breach) = breach.filter(|breach| breach.place.is_some()) else {
                    continue;
                };
                let to = self.space.unsafe_state(&cursor, &attempt);
                if to == self.nodes.len() {
                    self.nodes.push(Vertex {
                        distance: self.nodes[from].distance + 1,
                        goal: false,
                        remaining: None,
                        best: false,
                        dead_end: false,
                        breach: Some(breach.clone()),
                    });
                }
                if self.nodes.len() > MAX_NODES {
                    return Err(problems::graph_too_large(MAX_NODES).into());
                }
                watch.keep(2 * BYTES_EACH + size_of_val(&attempt.aboard[..]))?;
                self.edges.push(Edge {
                    from,
                    to,
                    aboard: attempt.aboard.into(),
                    cost: 0,
                    best: false,
                });
            }
        }
        self.edges.sort_by_key(|edge| edge.from);
        Ok(())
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
