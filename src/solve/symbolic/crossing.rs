//! One crossing, made from a whole set of states at once.
//!
//! Three diagrams are followed together, a member at a time: the states, the legal loads, and the
//! states that may be arrived at. A member who ends on the side that the boat left was not aboard. One
//! who ends on the other side either was there already, or was aboard; the two results are merged.

use hashbrown::HashMap;

use crate::base::limits::{Limit, Watch};
use crate::puzzle::Place;
use crate::solve::diagram::{Diagrams, Join, Node};

/// An entry in a table that is being doubled.
const BYTES_AN_ENTRY: usize = 72;

/// What becomes of two ways to the same state.
pub(crate) trait Merge {
    fn merge(&mut self, all: &mut Diagrams, a: Node, b: Node, watch: &Watch)
    -> Result<Node, Limit>;
}

/// It is reached, and no more is asked.
pub(super) struct Reached;

impl Merge for Reached {
    fn merge(
        &mut self,
        all: &mut Diagrams,
        a: Node,
        b: Node,
        watch: &Watch,
    ) -> Result<Node, Limit> {
        all.join(Join::Union, a, b, watch)
    }
}

/// A crossing, for the members whose bits are below `level`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Crossing {
    pub level: u32,
    pub states: Node,
    /// A set bit is aboard.
    pub loads: Node,
    pub allowed: Node,
}

struct Crosser<'a, M> {
    diagrams: &'a mut Diagrams,
    to: usize,
    merge: &'a mut M,
    known: HashMap<Crossing, Node>,
    watch: &'a Watch<'a>,
}

impl Crossing {
    /// The allowed states that it reaches on its way `to` that side.
    pub fn make(
        self,
        to: Place,
        diagrams: &mut Diagrams,
        merge: &mut impl Merge,
        watch: &Watch,
    ) -> Result<Node, Limit> {
        let mut crosser = Crosser {
            diagrams,
            to: to.into(),
            merge,
            known: HashMap::new(),
            watch,
        };
        let reached = crosser.make(self);
        diagrams.forget_joins();
        reached
    }
}

impl<M: Merge> Crosser<'_, M> {
    fn make(&mut self, crossing: Crossing) -> Result<Node, Limit> {
        let Crossing {
            level,
            states,
            loads,
            allowed,
        } = crossing;
        if [states, loads, allowed].contains(&Node::FALSE) {
            return Ok(Node::FALSE);
        }
        if level == 0 {
            return Ok(states);
        }
        if let Some(&node) = self.known.get(&crossing) {
            return Ok(node);
        }
        self.diagrams
            .tick(self.known.len() * BYTES_AN_ENTRY, self.watch)?;
        let states = self.diagrams.halves(states, level);
        let [ashore, aboard] = self.diagrams.halves(loads, level);
        let allowed = self.diagrams.halves(allowed, level);
        let to = self.to;
        let from = 1 - to;
        let mut member = |before: usize, loads: Node, after: usize| {
            self.make(Crossing {
                level: level - 1,
                states: states[before],
                loads,
                allowed: allowed[after],
            })
        };
        let left_behind = member(from, ashore, from)?;
        let there_already = member(to, ashore, to)?;
        let carried = member(from, aboard, to)?;
        let mut next = [left_behind; 2];
        next[to] = self
            .merge
            .merge(self.diagrams, there_already, carried, self.watch)?;
        let node = self.diagrams.node(level, next);
        self.known.insert(crossing, node);
        Ok(node)
    }
}
