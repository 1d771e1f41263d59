//! Chooses which member has which bit of a state's number, and how many bits lie within a block.

use std::cmp::Reverse;

use super::block::LANE_BITS;
use crate::base::limits::{Limit, Watch};
use crate::model::{Formula, Model, Var};
use crate::puzzle::{Member, Puzzle};

/// Blocks have at most this many bits of a state's number, to stay in the second-level cache.
const MOST_LOW: usize = 20;
/// Boat rules are judged once for each pair of blocks, so all whom they name need a high bit.
const MOST_HIGH: usize = 15;

/// A member, with the cell by which formulas ask whether it is present.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct MemberCell {
    pub member: Member,
    pub cell: u32,
}

/// How much the rules name one member. The greater takes the higher bit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Mentions {
    by_boat_rule: bool,
    rules: u32,
}

pub(super) struct Layout {
    /// The member of each bit, lowest first.
    pub bits: Vec<MemberCell>,
    /// The only rower, who is always with the boat and so needs no bit.
    pub ferryman: Option<MemberCell>,
    /// How many bits lie within a block.
    pub low: usize,
    /// The rules that a load with a rower might break. They name only members with high bits.
    pub boat_rules: Vec<Formula>,
}

impl Layout {
    /// `model` must have a class for each member. `None` if the boat rules that can fire name too
    /// many members, or ask for `slowest`, which the high bits of a load do not settle.
    pub fn new(model: &Model, watch: &Watch) -> Result<Option<Self>, Limit> {
        let puzzle = model.puzzle;
        let mut bits: Vec<MemberCell> = model
            .classes
            .iter()
            .map(|class| MemberCell {
                member: class.sample(0),
                cell: class.cell(1),
            })
            .collect();
        let mut rowers = bits.clone();
        rowers.retain(|bit| puzzle.rows(bit.member));
        let ferryman = ferryman(puzzle, &rowers);
        bits.retain(|&bit| Some(bit) != ferryman);

        let mut boat_rules = Vec::new();
        let mut mentions = vec![Mentions::default(); puzzle.travellers() as usize];
        for rule in &model.rules.forbid {
            watch.tick(rule.formula.size())?;
            for cell in rule.formula.cells() {
                mentions[cell as usize].rules += 1;
            }
            let aboard = given_boat(&rule.formula, ferryman, true);
            if rule.at.boat
                && rowers
                    .iter()
                    .any(|rower| may_fire_with(&aboard, rower.cell))
            {
                for cell in aboard.cells() {
                    mentions[cell as usize].by_boat_rule = true;
                }
                boat_rules.push(aboard);
            }
        }
        let named = mentions.iter().filter(|of| of.by_boat_rule).count();
        let Some(high) = high_bits(bits.len(), named) else {
            return Ok(None);
        };
        if boat_rules
            .iter()
            .any(|rule| rule.uses(|var| var == Var::Slowest))
        {
            return Ok(None);
        }
        bits.sort_by_key(|bit| (mentions[bit.cell as usize], Reverse(bit.member)));
        Ok(Some(Self {
            low: bits.len() - high,
            bits,
            ferryman,
            boat_rules,
        }))
    }
}

/// The only rower, if there is just one and they start with the boat.
fn ferryman(puzzle: &Puzzle, rowers: &[MemberCell]) -> Option<MemberCell> {
    match *rowers {
        [only] if puzzle.traits(only.member).start == puzzle.boat.start => Some(only),
        _ => None,
    }
}

/// How many of `bits` pick a block, where boat rules name `named` members. `None` if the blocks
/// would be too many.
fn high_bits(bits: usize, named: usize) -> Option<usize> {
    let usual = bits / 3;
    let high = named.max(bits.saturating_sub(MOST_LOW)).max(usual);
    let many_tiny_blocks = named > usual && bits - high < LANE_BITS && high > 8;
    (high <= MOST_HIGH && !many_tiny_blocks).then_some(high)
}

/// `formula` for a company that has the boat, and so the ferryman, or that has neither.
pub(super) fn given_boat(
    formula: &Formula,
    ferryman: Option<MemberCell>,
    has_boat: bool,
) -> Formula {
    let ferryman = ferryman.map(|ferryman| Var::Cell(ferryman.cell));
    formula.substitute(&|var| {
        (var == Var::Boat || Some(var) == ferryman).then(|| i64::from(has_boat).into())
    })
}

/// Whether `rule` might be broken with the member of `cell` present.
fn may_fire_with(rule: &Formula, cell: u32) -> bool {
    let rest = rule.substitute(&|var| (var == Var::Cell(cell)).then(|| 1_i64.into()));
    rest.constant() != Some(0)
}
