//! Decision diagrams: functions of a row of bits, as graphs that ask about the highest bit first.
//! No node asks a question that makes no difference, and no two nodes are alike, so equal functions
//! are the same node. (Randal Bryant, "Graph-Based Algorithms for Boolean Function Manipulation", 1986.)
//!
//! These are written here, and not taken from a library, as a crossing is an operation of its own, and
//! as every operation must obey the [`Watch`] as it goes.

use hashbrown::HashMap;

use crate::base::limits::{Cause, Limit, Watch};
use crate::model::{Formula, Var};
use crate::puzzle::Place;

/// A branch, its entry in the table of branches, and room for both to double.
const BYTES_A_NODE: usize = 72;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(u32);

impl Node {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    /// Nodes are numbered from 0, each after those that it leads to.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Branch {
    /// One more than the bit that it asks about; 0 for an end.
    pub level: u32,
    /// What is left to ask if the bit is clear, and if it is set.
    pub next: [Node; 2],
}

const END: Branch = Branch {
    level: 0,
    next: [Node::FALSE; 2],
};

/// A formula, asked of the company of those whose bit is `place`.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    formula: Formula,
    place: Place,
}

/// The two ways to join sets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Join {
    /// The states of either.
    Union,
    /// Those of the first that are not in the second.
    Difference,
}

pub(crate) struct Diagrams {
    /// The cell of each bit.
    cells: Vec<u32>,
    pub branches: Vec<Branch>,
    by_branch: HashMap<Branch, Node>,
    by_question: HashMap<Question, Node>,
    joined: HashMap<(Join, Node, Node), Node>,
}

impl Diagrams {
    pub fn new(cells: &[u32]) -> Self {
        Self {
            cells: cells.to_vec(),
            branches: vec![END; 2],
            by_branch: HashMap::new(),
            by_question: HashMap::new(),
            joined: HashMap::new(),
        }
    }

    #[inline]
    pub fn branch(&self, node: Node) -> Branch {
        self.branches[node.index()]
    }

    /// What is left of `node` once the bit below `level` is known to be clear, or set.
    #[inline]
    pub fn halves(&self, node: Node, level: u32) -> [Node; 2] {
        let branch = self.branch(node);
        if branch.level == level {
            branch.next
        } else {
            [node; 2]
        }
    }

    /// An end other than true and false, to which the caller gives a meaning.
    pub fn new_end(&mut self) -> Node {
        self.branches.push(END);
        Node(self.branches.len() as u32 - 1)
    }

    #[inline]
    pub fn node(&mut self, level: u32, next: [Node; 2]) -> Node {
        if next[0] == next[1] {
            return next[0];
        }
        let branch = Branch { level, next };
        *self.by_branch.entry(branch).or_insert_with(|| {
            self.branches.push(branch);
            Node(self.branches.len() as u32 - 1)
        })
    }

    /// One step of an operation that holds `beside` bytes of its own.
    #[inline]
    pub fn tick(&self, beside: usize, watch: &Watch) -> Result<(), Limit> {
        if self.branches.len() > i32::MAX as usize {
            return Err(watch.limit(Cause::Memory));
        }
        watch.tick(2)?;
        watch.fits(beside + (self.branches.len() + self.joined.len()) * BYTES_A_NODE)
    }

    /// Frees what is remembered of earlier joins.
    pub fn forget_joins(&mut self) {
        self.joined = HashMap::new();
    }

    pub fn join(&mut self, how: Join, a: Node, b: Node, watch: &Watch) -> Result<Node, Limit> {
        match (how, a, b) {
            (_, _, Node::FALSE) | (Join::Union, Node::TRUE, _) => return Ok(a),
            (Join::Union, Node::FALSE, _) | (Join::Union, _, Node::TRUE) => return Ok(b),
            (Join::Union, ..) if a == b => return Ok(a),
            (Join::Difference, Node::FALSE, _) | (Join::Difference, _, Node::TRUE) => {
                return Ok(Node::FALSE);
            }
            _ => {}
        }
        if let Some(&node) = self.joined.get(&(how, a, b)) {
            return Ok(node);
        }
        self.tick(0, watch)?;
        let level = self.branch(a).level.max(self.branch(b).level);
        let [a_clear, a_set] = self.halves(a, level);
        let [b_clear, b_set] = self.halves(b, level);
        let next = [
            self.join(how, a_clear, b_clear, watch)?,
            self.join(how, a_set, b_set, watch)?,
        ];
        let node = self.node(level, next);
        self.joined.insert((how, a, b), node);
        Ok(node)
    }

    /// Where `formula` is not 0, for the company of those whose bit is `place`. Every variable of it
    /// must be the cell of a bit.
    pub fn of(&mut self, formula: Formula, place: Place, watch: &Watch) -> Result<Node, Limit> {
        let used = formula.cells();
        let is_used = |cell: &u32| used.binary_search(cell).is_ok();
        let Some(bit) = self.cells.iter().rposition(is_used) else {
            return Ok(if formula.constant() == Some(0) {
                Node::FALSE
            } else {
                Node::TRUE
            });
        };
        let key = Question { formula, place };
        if let Some(&node) = self.by_question.get(&key) {
            return Ok(node);
        }
        watch.tick(key.formula.size())?;
        watch.keep(key.formula.bytes() + 2 * BYTES_A_NODE)?;
        let cell = self.cells[bit];
        let given = |value: Place| {
            key.formula.substitute(&|var: Var| {
                let is_there = value == var.place().unwrap_or(place);
                (var.cell() == Some(cell)).then(|| i64::from(is_there).into())
            })
        };
        let next = [
            self.of(given(0), place, watch)?,
            self.of(given(1), place, watch)?,
        ];
        let node = self.node(bit as u32 + 1, next);
        self.by_question.insert(key, node);
        Ok(node)
    }

    /// What is left to ask once the bits of `state` from `low` up are known.
    #[inline]
    pub fn follow(&self, mut node: Node, state: u64, low: usize) -> Node {
        while self.branch(node).level as usize > low {
            let Branch { level, next } = self.branch(node);
            node = next[(state >> (level - 1) & 1) as usize];
        }
        node
    }
}
