//! Rules as [diagrams](crate::solve::diagram) that strike their states from a block a lane at a time.

use super::block::{self, LANE_BITS, Lane};
use crate::solve::diagram::{Diagrams, Node};

pub(super) struct Stencils {
    pub diagrams: Diagrams,
    /// For each node, where it is true, if it asks only about bits within a lane.
    lanes: Vec<Lane>,
}

impl Stencils {
    pub fn new(diagrams: Diagrams) -> Self {
        let mut lanes = vec![Lane::EMPTY, Lane::FULL];
        for branch in &diagrams.branches[lanes.len()..] {
            let [clear, set] = branch.next.map(|node| lanes[node.index()]);
            lanes.push(Lane::select(branch.level as usize - 1, clear, set));
        }
        Self { diagrams, lanes }
    }

    /// Clears the states of `lanes` where `node` is true.
    pub fn clear(&self, node: Node, lanes: &mut [Lane]) {
        if node == Node::FALSE {
            return;
        }
        let branch = self.diagrams.branch(node);
        match (branch.level as usize).checked_sub(LANE_BITS + 1) {
            None => block::strike(lanes, self.lanes[node.index()]),
            Some(bit_of_lane) => lanes
                .chunks_mut(1 << bit_of_lane)
                .zip(branch.next.iter().cycle())
                .for_each(|(lanes, &next)| self.clear(next, lanes)),
        }
    }
}
