//! Rules as binary decision diagrams over the bits of a state, highest bit first. Any rule can be
//! put this way, and can then strike its states from a block a lane at a time.

use hashbrown::HashMap;

use super::block::{LANE_BITS, Lane};
use crate::base::limits::{Limit, Watch};
use crate::model::{Formula, Var};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node {
    index: u32,
}

impl Node {
    pub const FALSE: Self = Self { index: 0 };
    pub const TRUE: Self = Self { index: 1 };
}

struct Branch {
    /// One more than the bit that it asks about; 0 for the two ends.
    level: usize,
    /// What is left to ask if the bit is clear, and if it is set.
    next: [Node; 2],
    /// Where it is true, if it asks only about bits within a lane.
    lane: Lane,
}

/// A formula, asked of the company of those whose bit is `present`.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    formula: Formula,
    present: bool,
}

pub(super) struct Diagrams {
    /// The cell of each bit.
    cells: Vec<u32>,
    branches: Vec<Branch>,
    made: HashMap<Question, Node>,
}

impl Diagrams {
    pub fn new(cells: &[u32]) -> Self {
        let ends = [Lane::EMPTY, Lane::FULL].map(|lane| Branch {
            level: 0,
            next: [Node::FALSE; 2],
            lane,
        });
        Self {
            cells: cells.to_vec(),
            branches: ends.into(),
            made: HashMap::new(),
        }
    }

    /// The diagram of `formula` for the company of those whose bit is `present`.
    pub fn of(&mut self, formula: Formula, present: bool, watch: &Watch) -> Result<Node, Limit> {
        let used = formula.cells();
        let Some(bit) = self
            .cells
            .iter()
            .rposition(|cell| used.binary_search(cell).is_ok())
        else {
            return Ok(if formula.constant() == Some(0) {
                Node::FALSE
            } else {
                Node::TRUE
            });
        };
        let key = Question { formula, present };
        if let Some(&node) = self.made.get(&key) {
            return Ok(node);
        }
        watch.tick(4 * key.formula.size())?;
        watch.keep(key.formula.bytes() + 2 * size_of::<Branch>())?;
        let cell = Var::Cell(self.cells[bit]);
        let given = |set: bool| {
            key.formula
                .substitute(&|var| (var == cell).then(|| i64::from(set == present).into()))
        };
        let next = [
            self.of(given(false), present, watch)?,
            self.of(given(true), present, watch)?,
        ];
        let mut node = next[0];
        if next[0] != next[1] {
            let [clear, set] = next.map(|node| self.branch(node).lane);
            node = Node {
                index: self.branches.len() as u32,
            };
            self.branches.push(Branch {
                level: bit + 1,
                next,
                lane: Lane::select(bit, clear, set),
            });
        }
        self.made.insert(key, node);
        Ok(node)
    }

    fn branch(&self, node: Node) -> &Branch {
        &self.branches[node.index as usize]
    }

    /// What is left to ask once the bits of `state` from `low` up are known.
    #[inline]
    pub fn follow(&self, mut node: Node, state: u64, low: usize) -> Node {
        while self.branch(node).level > low {
            let Branch { level, next, .. } = self.branch(node);
            node = next[(state >> (level - 1) & 1) as usize];
        }
        node
    }

    /// Clears the states of `lanes` where `node` is true.
    pub fn clear(&self, node: Node, lanes: &mut [Lane]) {
        let branch = self.branch(node);
        if node == Node::FALSE {
            return;
        }
        if branch.level <= LANE_BITS {
            super::block::strike(lanes, branch.lane);
        } else {
            let half = 1 << (branch.level - 1 - LANE_BITS);
            lanes
                .chunks_mut(half)
                .zip(branch.next.iter().cycle())
                .for_each(|(lanes, &next)| self.clear(next, lanes));
        }
    }
}
