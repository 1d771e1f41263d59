//! Which member has which bit. A diagram must remember each member whom it has asked about until it
//! has asked about all who share a rule with them, so its size goes with two to the power of those
//! *pending*. Any order gives the same answers.

use crate::base::limits::{Limit, Watch};
use crate::model::Model;

/// A rule that names more is a sum over many, which any order suits about as well.
const MOST_IN_A_RULE: usize = 6;
/// The order is begun from so many members, and the best kept.
const TRIES: usize = 24;

/// The cells, in the order in which they are asked about. Each member must have a cell of its own.
pub(super) fn of_cells(model: &Model, watch: &Watch) -> Result<Vec<u32>, Limit> {
    let members = model.classes.len();
    let mut linked = vec![Vec::new(); members];
    for rule in &model.rules.forbid {
        watch.tick(rule.formula.size())?;
        let cells = rule.formula.cells();
        for &cell in cells.iter().filter(|_| cells.len() <= MOST_IN_A_RULE) {
            let others = cells.iter().filter(|&&other| other != cell);
            linked[cell as usize].extend(others.map(|&other| other as usize));
        }
    }
    for others in &mut linked {
        others.sort_unstable();
        others.dedup();
    }
    // One who shares a rule with most others, as a farmer does, is pending throughout in any order.
    let (hubs, rest): (Vec<usize>, Vec<usize>) =
        (0..members).partition(|&member| 2 * linked[member].len() > members);
    for others in &mut linked {
        others.retain(|other| !hubs.contains(other));
    }
    let mut best: Option<Order> = None;
    for &first in rest.iter().step_by(1 + rest.len() / TRIES) {
        let order = greedy(&linked, &rest, first, watch)?;
        if best.as_ref().is_none_or(|best| order.size < best.size) {
            best = Some(order);
        }
    }
    let ordered = best.into_iter().flat_map(|best| best.members);
    Ok(hubs
        .into_iter()
        .chain(ordered)
        .map(|at| at as u32)
        .collect())
}

struct Order {
    members: Vec<usize>,
    /// The sum, over its steps, of two to the power of those pending.
    size: f64,
}

/// From `first` on, always takes the member who leaves fewest pending.
fn greedy(
    linked: &[Vec<usize>],
    all: &[usize],
    first: usize,
    watch: &Watch,
) -> Result<Order, Limit> {
    let mut unasked_links: Vec<usize> = linked.iter().map(Vec::len).collect();
    let mut is_asked = vec![false; linked.len()];
    let mut order = Order {
        members: Vec::new(),
        size: 0.0,
    };
    let mut next = Some(first);
    while let Some(member) = next {
        is_asked[member] = true;
        order.members.push(member);
        for &other in &linked[member] {
            unasked_links[other] -= 1;
        }
        let pending = order.members.iter().filter(|&&at| unasked_links[at] > 0);
        order.size += libm::exp2(pending.count() as f64);
        let rank = |&member: &usize| {
            let asked = || linked[member].iter().filter(|&&other| is_asked[other]);
            let settled = asked().filter(|&&other| unasked_links[other] == 1).count();
            let growth = i64::from(unasked_links[member] > 0) - settled as i64;
            // Of equals, one who is nearest to settling someone pending.
            let nearest = asked().map(|&other| unasked_links[other]).min();
            (growth, nearest.unwrap_or(usize::MAX), unasked_links[member])
        };
        watch.tick(all.len() / 4)?;
        next = all
            .iter()
            .copied()
            .filter(|&at| !is_asked[at])
            .min_by_key(rank);
    }
    Ok(order)
}
