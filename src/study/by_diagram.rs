//! The counts of `count`, from [sets of states](crate::solve::symbolic).
//!
//! Going back from the goals leaves, of each round, the states that lie on a best plan. Going forward
//! through those, a diagram whose ends are numbers gives each state the ways to it.

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::count::Counted;
use super::ways::PlanCounts;
use crate::base::limits::{Limit, Watch};
use crate::model::Model;
use crate::solve::diagram::{Diagrams, Node};
use crate::solve::symbolic::Rounds;
use crate::solve::symbolic::crossing::Merge;

/// A number or a sum that is remembered, beside its digits.
const BYTES_AN_ENTRY: usize = 128;

/// `None` where this method does not apply.
pub(super) fn count(model: &Model, watch: &Watch) -> Result<Option<Counted>, Limit> {
    // Each member has a bit, so plans that only swap alike members cannot be counted as one.
    let has_alike = model
        .classes
        .iter()
        .any(|class| class.alike && class.size > 1);
    if has_alike {
        return Ok(None);
    }
    let Some(mut rounds) = Rounds::new(model, watch)? else {
        return Ok(None);
    };
    let mut numbers = Numbers::new();
    let mut counted = Counted::default();
    let bits = rounds.river.members.len() as u32;
    let goals = rounds.advance_to_goals(watch)?;
    if goals != Node::FALSE && rounds.score().cost <= model.puzzle.max_cost() {
        let ways = ways_to(goals, &mut rounds, &mut numbers, watch)?;
        let plans = numbers.total(&rounds.river.diagrams, ways, bits, watch)?;
        counted.best = Some(rounds.score());
        counted.plans = PlanCounts {
            distinct: plans.clone(),
            all: plans,
        };
    }
    while rounds.advance(watch)? {}
    for states in rounds.reached {
        counted.reachable += numbers.total(&rounds.river.diagrams, states, bits, watch)?;
    }
    Ok(Some(counted))
}

/// For each of `goals`, which are new in the last round, the best plans that end there.
fn ways_to(
    goals: Node,
    Rounds { river, rounds, .. }: &mut Rounds,
    numbers: &mut Numbers,
    watch: &Watch,
) -> Result<Node, Limit> {
    let mut on_best_plans = vec![goals; rounds.len()];
    for (at, round) in rounds.iter().enumerate().rev().skip(1) {
        on_best_plans[at] =
            river.backward(on_best_plans[at + 1], round.boat, round.states, watch)?;
    }
    let mut ways = river.start;
    for (round, &next) in rounds.iter().zip(&on_best_plans[1..]) {
        ways = river.onward(ways, round.boat, next, numbers, watch)?;
        numbers.sums = HashMap::new();
    }
    Ok(ways)
}

/// Gives the ends of diagrams their numbers. False is 0 and true is 1.
struct Numbers {
    of_end: HashMap<Node, BigUint>,
    ends: HashMap<BigUint, Node>,
    sums: HashMap<[Node; 2], Node>,
}

impl Numbers {
    fn new() -> Self {
        let ends = [(Node::FALSE, BigUint::ZERO), (Node::TRUE, 1_u32.into())];
        Self {
            of_end: ends.iter().cloned().collect(),
            ends: ends.into_iter().map(|(end, value)| (value, end)).collect(),
            sums: HashMap::new(),
        }
    }

    fn end(&mut self, all: &mut Diagrams, value: BigUint, watch: &Watch) -> Result<Node, Limit> {
        if let Some(&end) = self.ends.get(&value) {
            return Ok(end);
        }
        watch.keep(2 * (BYTES_AN_ENTRY + value.bits() as usize / 8))?;
        let end = all.new_end();
        self.of_end.insert(end, value.clone());
        self.ends.insert(value, end);
        Ok(end)
    }

    /// The sum of a diagram's values over all states of so many `bits`.
    fn total(
        &self,
        all: &Diagrams,
        root: Node,
        bits: u32,
        watch: &Watch,
    ) -> Result<BigUint, Limit> {
        let below = self.total_below(all, root, &mut HashMap::new(), watch)?;
        Ok(below << (bits - all.branch(root).level))
    }

    /// The same over the bits from the one that `node` asks about down. Each bit that is not asked
    /// about on a way doubles what that way gives.
    fn total_below(
        &self,
        all: &Diagrams,
        node: Node,
        known: &mut HashMap<Node, BigUint>,
        watch: &Watch,
    ) -> Result<BigUint, Limit> {
        if let Some(total) = self.of_end.get(&node).or(known.get(&node)) {
            return Ok(total.clone());
        }
        all.tick(known.len() * 2 * BYTES_AN_ENTRY, watch)?;
        let branch = all.branch(node);
        let mut total = BigUint::ZERO;
        for next in branch.next {
            let unasked = branch.level - 1 - all.branch(next).level;
            total += self.total_below(all, next, known, watch)? << unasked;
        }
        known.insert(node, total.clone());
        Ok(total)
    }
}

impl Merge for Numbers {
    /// Adds the ways up.
    fn merge(
        &mut self,
        all: &mut Diagrams,
        a: Node,
        b: Node,
        watch: &Watch,
    ) -> Result<Node, Limit> {
        let pair @ [first, second] = [a.min(b), a.max(b)];
        if first == Node::FALSE {
            return Ok(second);
        }
        if let Some(&sum) = self.sums.get(&pair) {
            return Ok(sum);
        }
        all.tick(self.sums.len() * BYTES_AN_ENTRY, watch)?;
        let level = all.branch(a).level.max(all.branch(b).level);
        let sum = if level == 0 {
            self.end(all, &self.of_end[&a] + &self.of_end[&b], watch)?
        } else {
            let [a, b] = pair.map(|node| all.halves(node, level));
            let next = [
                self.merge(all, a[0], b[0], watch)?,
                self.merge(all, a[1], b[1], watch)?,
            ];
            all.node(level, next)
        };
        self.sums.insert(pair, sum);
        Ok(sum)
    }
}
