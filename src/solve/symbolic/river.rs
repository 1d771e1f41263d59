//! A puzzle as diagrams: its start, its goal, its safe states and its legal loads.

use super::crossing::{Crossing, Merge};
use super::order;
use crate::base::limits::{Limit, Watch};
use crate::model::{Formula, Model, Sum, Test, Var};
use crate::puzzle::{Member, Place, Puzzle};
use crate::solve::diagram::{Diagrams, Join, Node};

pub(crate) struct River<'p> {
    pub puzzle: &'p Puzzle,
    pub diagrams: Diagrams,
    /// The member of each bit, which is set at the second place.
    pub members: Vec<Member>,
    pub start: Node,
    /// The states that are not goals, wherever the boat is.
    pub astray: Node,
    /// For each side of the boat.
    pub safe: [Node; 2],
    /// For each side that the boat leaves.
    loads: [Node; 2],
}

impl<'p> River<'p> {
    /// `model` must have a class for each member.
    pub fn new(model: &Model<'p>, watch: &Watch) -> Result<Self, Limit> {
        let puzzle = model.puzzle;
        let mut cells = order::of_cells(model, watch)?;
        cells.reverse();
        let sample = |&cell: &u32| model.classes[cell as usize].sample(0);
        let mut river = Self {
            puzzle,
            diagrams: Diagrams::new(&cells),
            members: cells.iter().map(sample).collect(),
            start: Node::FALSE,
            astray: Node::FALSE,
            safe: [Node::FALSE; 2],
            loads: [Node::FALSE; 2],
        };
        river.start = river.states(|_, member| Some(puzzle.traits(member).start));
        let goal = river.states(|_, member| puzzle.traits(member).goal);
        river.astray = river
            .diagrams
            .join(Join::Difference, Node::TRUE, goal, watch)?;
        for boat in [0, 1] {
            river.safe[usize::from(boat)] = river.safe_states(model, boat, watch)?;
            river.loads[usize::from(boat)] = river.legal_loads(model, boat, watch)?;
        }
        Ok(river)
    }

    /// The states in which each bit, with its member, has the place that it is given, if any.
    pub fn states(&mut self, place: impl Fn(usize, Member) -> Option<Place>) -> Node {
        let mut node = Node::TRUE;
        for (bit, &member) in self.members.iter().enumerate() {
            if let Some(place) = place(bit, member) {
                let mut next = [Node::FALSE; 2];
                next[usize::from(place)] = node;
                node = self.diagrams.node(bit as u32 + 1, next);
            }
        }
        node
    }

    /// Where none of `broken` is true.
    fn unbroken(&mut self, mut broken: Vec<Node>, watch: &Watch) -> Result<Node, Limit> {
        // From the lowest bits up, each rule only adds to the top of what is there.
        broken.sort_by_key(|&rule| self.diagrams.branch(rule).level);
        let mut left = Node::TRUE;
        for rule in broken {
            left = self.diagrams.join(Join::Difference, left, rule, watch)?;
        }
        Ok(left)
    }

    fn safe_states(&mut self, model: &Model, boat: Place, watch: &Watch) -> Result<Node, Limit> {
        let mut broken = Vec::new();
        for rule in &model.rules.forbid {
            for place in (0..2).filter(|&place| rule.at.covers(place, boat)) {
                let has_boat = |var| (var == Var::Boat).then(|| i64::from(place == boat).into());
                let formula = rule.formula.substitute(&has_boat);
                broken.push(self.diagrams.of(formula, place, watch)?);
            }
        }
        self.unbroken(broken, watch)
    }

    fn legal_loads(&mut self, model: &Model, from: Place, watch: &Watch) -> Result<Node, Limit> {
        let puzzle = self.puzzle;
        let more_than = |most: i64, amount: &dyn Fn(Member) -> i64| {
            let classes = model.classes.iter();
            let terms = classes.map(|class| (Var::Cell(class.cell(1)), amount(class.sample(0))));
            let excess = Sum::of([(Formula::linear(terms), 1), (most.into(), -1)]);
            Formula::test(Test::Positive, excess)
        };
        let anyone = more_than(0, &|_| 1);
        let no_rower = more_than(0, &|member| puzzle.rows(member).into()).not();
        let mut rules = vec![
            more_than(model.capacity.into(), &|_| 1),
            if puzzle.boat.empty {
                Formula::all([no_rower, anyone])
            } else {
                no_rower
            },
        ];
        let weight = |member| puzzle.traits(member).weight;
        rules.extend(model.max_weight.map(|limit| more_than(limit, &weight)));
        let on_this_route = |var| match var {
            Var::Boat => Some(1.into()),
            Var::From(place) => Some(i64::from(place == from).into()),
            Var::To(place) => Some(i64::from(place != from).into()),
            _ => None,
        };
        let afloat = model.rules.forbid.iter().filter(|rule| rule.at.boat);
        rules.extend(afloat.map(|rule| rule.formula.substitute(&on_this_route)));
        let broken = rules
            .into_iter()
            .map(|rule| self.diagrams.of(rule, 1, watch))
            .collect::<Result<_, _>>()?;
        self.unbroken(broken, watch)
    }

    /// The states of `allowed` that a crossing from the side `from` reaches from `states`.
    pub fn onward(
        &mut self,
        states: Node,
        from: Place,
        allowed: Node,
        merge: &mut impl Merge,
        watch: &Watch,
    ) -> Result<Node, Limit> {
        self.crossing(states, from, allowed)
            .make(1 - from, &mut self.diagrams, merge, watch)
    }

    /// The states of `allowed` from which a crossing from the side `from` reaches `states`.
    pub fn backward(
        &mut self,
        states: Node,
        from: Place,
        allowed: Node,
        watch: &Watch,
    ) -> Result<Node, Limit> {
        let merge = &mut super::crossing::Reached;
        self.crossing(states, from, allowed)
            .make(from, &mut self.diagrams, merge, watch)
    }

    fn crossing(&self, states: Node, from: Place, allowed: Node) -> Crossing {
        Crossing {
            level: self.members.len() as u32,
            states,
            loads: self.loads[usize::from(from)],
            allowed,
        }
    }

    /// The place of each bit in one state of `states`, which must have some.
    pub fn one_of(&self, mut states: Node) -> Vec<Place> {
        let mut places = vec![0; self.members.len()];
        for (bit, place) in places.iter_mut().enumerate().rev() {
            let halves = self.diagrams.halves(states, bit as u32 + 1);
            *place = (halves[0] == Node::FALSE).into();
            states = halves[usize::from(*place)];
        }
        places
    }
}
