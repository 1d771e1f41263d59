//! A puzzle as bits: which member has which, which states are safe, and what one crossing reaches.

use std::cmp::Reverse;

use super::block::{self, Block, LANE_BITS, Lane};
use super::diagram::{Diagrams, Node};
use crate::base::limits::{Limit, Watch};
use crate::model::{Formula, Grain, Model, Var};
use crate::puzzle::{Member, Place, Puzzle};

/// Blocks have at most this many bits of a state's number, to stay in the second-level cache.
const MOST_LOW: usize = 20;
/// Boat rules are judged once for each pair of blocks, so all whom they name need a high bit.
const MOST_HIGH: usize = 15;

pub(super) struct Cube<'p> {
    pub puzzle: &'p Puzzle,
    /// The member of each bit.
    members: Vec<Member>,
    /// The only rower, who is always with the boat and so needs no bit.
    ferryman: Option<Member>,
    /// How many bits lie within a block.
    low: usize,
    /// How many members with a bit fit the boat.
    cargo: usize,
    rowers: u64,
    pub everyone: u64,
    pub start: u64,
    /// The bits that the goal fixes, and their values.
    pub goal: (u64, u64),
    pub may_end_at: [bool; 2],
    diagrams: Diagrams,
    /// For each side of the boat, the land rules as functions of a state.
    on_land: [Vec<Node>; 2],
    /// The boat rules as functions of a load.
    in_boat: Vec<Node>,
    /// For each side, the blocks whose high bits alone break no rule.
    pub alive: [Vec<bool>; 2],
}

fn given(formula: &Formula, known: &[(Option<Var>, i64)]) -> Formula {
    formula.substitute(&|var| {
        known
            .iter()
            .find(|fact| fact.0 == Some(var))
            .map(|fact| fact.1.into())
    })
}

impl<'p> Cube<'p> {
    /// `None` if the boat rules that can fire name too many members.
    pub fn new(counted: &Model<'p>, watch: &Watch) -> Result<Option<Self>, Limit> {
        let puzzle = counted.puzzle;
        let model = Model::new(puzzle, Grain::Members, watch)?;
        let mut members: Vec<(Member, u32)> = model
            .classes
            .iter()
            .map(|class| (class.sample(0), class.cell(1)))
            .collect();
        let rowers: Vec<_> = members
            .iter()
            .copied()
            .filter(|member| puzzle.rows(member.0))
            .collect();
        let ferryman = rowers
            .first()
            .copied()
            .filter(|only| rowers.len() == 1 && puzzle.traits(only.0).start == puzzle.boat.start);
        members.retain(|&member| Some(member) != ferryman);
        let ferry_cell = ferryman.map(|ferryman| Var::Cell(ferryman.1));

        let mut boat_rules = Vec::new();
        let mut uses = vec![(false, 0); puzzle.travellers() as usize];
        for rule in &model.rules.forbid {
            watch.tick(rule.formula.size())?;
            rule.formula
                .cells()
                .into_iter()
                .for_each(|cell| uses[cell as usize].1 += 1);
            let aboard = given(&rule.formula, &[(Some(Var::Boat), 1), (ferry_cell, 1)]);
            let may_fire = |rower: &(Member, u32)| {
                given(&aboard, &[(Some(Var::Cell(rower.1)), 1)]).constant() != Some(0)
            };
            if rule.at.boat && rowers.iter().any(may_fire) {
                aboard
                    .cells()
                    .into_iter()
                    .for_each(|cell| uses[cell as usize].0 = true);
                boat_rules.push(aboard);
            }
        }
        let named = uses.iter().filter(|used| used.0).count();
        let high = named
            .max(members.len().saturating_sub(MOST_LOW))
            .max(members.len() / 3);
        let tiny_blocks = named > members.len() / 3 && members.len() - high < LANE_BITS && high > 8;
        if high > MOST_HIGH
            || tiny_blocks
            || boat_rules
                .iter()
                .any(|rule| rule.uses(|var| var == Var::Slowest))
        {
            return Ok(None);
        }
        members.sort_by_key(|member| (uses[member.1 as usize], Reverse(member.0)));

        let mut diagrams =
            Diagrams::new(&members.iter().map(|member| member.1).collect::<Vec<_>>());
        let mut on_land = [Vec::new(), Vec::new()];
        for (boat, place) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let here = i64::from(boat == place);
            for rule in model
                .rules
                .forbid
                .iter()
                .filter(|rule| rule.at.covers(place, boat))
            {
                let formula = given(
                    &rule.formula,
                    &[(Some(Var::Boat), here), (ferry_cell, here)],
                );
                on_land[usize::from(boat)].push(diagrams.of(formula, place == 1, watch)?);
            }
        }
        on_land
            .iter_mut()
            .for_each(|roots| roots.retain(|&root| root != Node::FALSE));
        let in_boat = boat_rules
            .into_iter()
            .map(|formula| diagrams.of(formula, true, watch))
            .collect::<Result<_, _>>()?;
        let low = members.len() - high;
        watch.tick((on_land[0].len() << high) / 4)?;
        let alive = [0, 1].map(|boat| {
            let alive = |high: u64| {
                on_land[boat]
                    .iter()
                    .all(|&root| diagrams.follow(root, high << low, low) != Node::TRUE)
            };
            (0..1 << high).map(alive).collect()
        });

        let members: Vec<Member> = members.into_iter().map(|member| member.0).collect();
        let bits = |test: &dyn Fn(Member) -> bool| {
            members
                .iter()
                .rev()
                .fold(0, |bits, &member| bits << 1 | u64::from(test(member)))
        };
        let goal = |member| puzzle.traits(member).goal;
        let ferryman = ferryman.map(|ferryman| ferryman.0);
        Ok(Some(Self {
            puzzle,
            ferryman,
            low,
            cargo: counted.capacity as usize - usize::from(ferryman.is_some()),
            rowers: bits(&|member| puzzle.rows(member)),
            everyone: bits(&|_| true),
            start: bits(&|member| puzzle.traits(member).start == 1),
            goal: (
                bits(&|member| goal(member).is_some()),
                bits(&|member| goal(member) == Some(1)),
            ),
            may_end_at: [0, 1].map(|side| {
                [puzzle.boat.goal, ferryman.and_then(goal)]
                    .iter()
                    .flatten()
                    .all(|&goal| goal == side)
            }),
            members,
            diagrams,
            on_land,
            in_boat,
            alive,
        }))
    }

    pub fn blocks(&self) -> usize {
        1 << (self.members.len() - self.low)
    }

    pub fn lanes(&self) -> usize {
        1 << self.low.saturating_sub(LANE_BITS)
    }

    /// Whether threads are worth starting.
    pub fn is_large(&self) -> bool {
        self.members.len() >= 23
    }

    pub fn block_of(&self, state: u64) -> usize {
        (state >> self.low) as usize
    }

    pub fn within_block(&self, state: u64) -> usize {
        (state & ((1 << self.low) - 1)) as usize
    }

    /// How many bits of a state's number lie within one word of a block.
    pub fn word_bits(&self) -> usize {
        self.low.min(6)
    }

    pub fn aboard(&self, load: u64) -> impl Iterator<Item = Member> {
        self.members
            .iter()
            .enumerate()
            .filter(move |(bit, _)| load >> bit & 1 == 1)
            .map(|(_, member)| *member)
            .chain(self.ferryman)
    }

    fn is_rowed(&self, load: u64) -> bool {
        self.ferryman.is_some() || load & self.rowers != 0
    }

    /// Whether `load` has a seat each and breaks no boat rule.
    fn fits(&self, load: u64) -> bool {
        load.count_ones() as usize <= self.cargo
            && self
                .in_boat
                .iter()
                .all(|&rule| self.diagrams.follow(rule, load, 0) == Node::FALSE)
    }

    pub fn may_carry(&self, load: u64) -> bool {
        self.is_rowed(load) && self.fits(load)
    }

    pub fn safe(&self, boat: Place, high: usize) -> Block {
        let follow = |&root: &Node| {
            self.diagrams
                .follow(root, (high as u64) << self.low, self.low)
        };
        let mut rules: Vec<Node> = self.on_land[usize::from(boat)].iter().map(follow).collect();
        rules.sort_unstable();
        rules.dedup();
        let mut safe = vec![Lane::FULL; self.lanes()];
        rules
            .into_iter()
            .for_each(|rule| self.diagrams.clear(rule, &mut safe));
        safe
    }

    /// The states of block `high` that one crossing to `to` reaches from `sources`, safe or not.
    ///
    /// Seat by seat: add the sources whose high bits fill just that many seats, then let any one
    /// more member of the low bits board, or none.
    pub fn reached(&self, sources: &[(usize, &[Lane])], high: usize, to: Place) -> Option<Block> {
        let mut usable: Vec<(usize, bool, &[Lane])> = Vec::new();
        for &(source, lanes) in sources {
            let (load, against) = (
                ((source ^ high) as u64) << self.low,
                if to == 1 {
                    source & !high
                } else {
                    high & !source
                },
            );
            if against == 0 && self.fits(load) {
                // A load with no rower yet needs a seat for one from the low bits.
                usable.push((
                    load.count_ones() as usize + usize::from(!self.is_rowed(load)),
                    self.is_rowed(load),
                    lanes,
                ));
            }
        }
        let first = usable
            .iter()
            .map(|source| source.0)
            .min()
            .filter(|&first| first <= self.cargo)?;
        let (anyone, rowers) = (
            self.within_block(self.everyone),
            self.within_block(self.rowers),
        );
        let mut reached = block::empty(self.lanes());
        for seats in first..=self.cargo {
            if seats > first {
                block::step(&mut reached, anyone, to == 1, true);
            }
            let mut unrowed = None;
            for &(_, rowed, lanes) in usable
                .iter()
                .filter(|source| source.0 == seats && (source.1 || rowers != 0))
            {
                block::join(
                    if rowed {
                        &mut reached
                    } else {
                        unrowed.get_or_insert_with(|| block::empty(self.lanes()))
                    },
                    lanes,
                );
            }
            if let Some(mut unrowed) = unrowed {
                block::step(&mut unrowed, rowers, to == 1, false);
                block::join(&mut reached, &unrowed);
            }
        }
        Some(reached)
    }
}
