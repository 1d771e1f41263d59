//! Where the goal mirrors the start, the second half of a plan is a first half played backwards.
//!
//! The *mirror* of a state has everyone, and the boat, on the other bank. Say that nothing in the
//! puzzle tells the banks or the directions apart. Then a way from the start to a state's mirror,
//! with its loads taken in the opposite order, is a way from that state to the goal with the same
//! score: mirroring turns each crossing round, and so does playing it backwards. That pairs the two
//! sorts of way off, one to one.

use crate::model::{Model, Var};

/// Whether the goal mirrors the start, and nothing tells the banks or the directions apart.
pub(crate) fn applies(model: &Model) -> bool {
    const BOTH_BANKS: u64 = 0b11;
    let puzzle = model.puzzle;
    let crosses_over = |member| {
        let traits = puzzle.traits(member);
        traits.start == 0 && traits.goal == Some(1)
    };
    let names_a_bank = |var: Var| matches!(var, Var::From(_) | Var::To(_) | Var::CellAt(..));
    let rules = &model.rules.forbid;
    let is_one_river = puzzle.places.len() == 2 && puzzle.counters.is_empty();
    // The last load brings the boat to the far bank with it, so the goal is just one state.
    let boat_crosses_over =
        puzzle.boat.is_rowed_back() && puzzle.boat.start == 0 && puzzle.boat.goal != Some(0);
    is_one_river
        && boat_crosses_over
        && puzzle.travellers() > 0
        && puzzle
            .kinds
            .iter()
            .flat_map(|kind| kind.members.clone())
            .all(crosses_over)
        && rules
            .iter()
            .all(|rule| [0, BOTH_BANKS].contains(&rule.at.places))
        && !rules.iter().any(|rule| rule.formula.uses(names_a_bank))
        && !model.rules.cost.uses(names_a_bank)
}

/// Mirroring takes each digit from its largest value, and so the number from the largest number.
#[inline]
pub(crate) fn of(state: u64, states: u64) -> u64 {
    states - 1 - state
}
