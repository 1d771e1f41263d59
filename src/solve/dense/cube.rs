//! A puzzle as bits: which states are safe, and what one crossing reaches.

use super::block::{self, Block, LANE_BITS, Lane};
use super::layout::{Layout, MemberCell, given_boat};
use super::stencils::Stencils;
use crate::base::limits::{Limit, Watch};
use crate::model::{Grain, Model};
use crate::puzzle::{Member, Place, Puzzle};
use crate::solve::diagram::{Diagrams, Node};

/// The states that agree with `value` on the bits `fixed`.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub fixed: u64,
    pub value: u64,
}

/// The states of block `high` from which the boat may leave.
pub(super) struct Source<'a> {
    pub high: usize,
    pub states: &'a [Lane],
}

/// A source, with what its load needs so far: the high bits in which it differs from the target.
struct Departure<'a> {
    /// With one for a rower from the low bits, if the load has none yet.
    seats: usize,
    has_rower: bool,
    states: &'a [Lane],
}

/// The states are the corners of a cube, with a dimension for each member who has a bit.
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
    pub goal: Pattern,
    /// For each side, whether the goals of the boat and the ferryman let the boat end there.
    pub may_end_at: [bool; 2],
    stencils: Stencils,
    /// For each side of the boat, the land rules as functions of a state.
    on_land: [Vec<Node>; 2],
    /// The boat rules as functions of a load.
    in_boat: Vec<Node>,
    /// For each side, the blocks whose high bits alone break no rule.
    pub alive: [Vec<bool>; 2],
}

/// For each side of the boat, the land rules that some state breaks.
fn land_rules(
    model: &Model,
    ferryman: Option<MemberCell>,
    diagrams: &mut Diagrams,
    watch: &Watch,
) -> Result<[Vec<Node>; 2], Limit> {
    let mut on_land = [Vec::new(), Vec::new()];
    for (boat, roots) in (0..).zip(&mut on_land) {
        for place in [0, 1] {
            let rules = model.rules.forbid.iter();
            for rule in rules.filter(|rule| rule.at.covers(place, boat)) {
                let formula = given_boat(&rule.formula, ferryman, boat == place);
                roots.push(diagrams.of(formula, place, watch)?);
            }
        }
        roots.retain(|&root| root != Node::FALSE);
    }
    Ok(on_land)
}

/// For each block, whether its high bits alone break none of `rules`.
fn alive_blocks(diagrams: &Diagrams, rules: &[Node], high_bits: usize, low: usize) -> Vec<bool> {
    let is_alive = |high: u64| {
        rules
            .iter()
            .all(|&rule| diagrams.follow(rule, high << low, low) != Node::TRUE)
    };
    (0..1 << high_bits).map(is_alive).collect()
}

impl<'p> Cube<'p> {
    /// `None` if the boat rules allow no [`Layout`].
    pub fn new(counted: &Model<'p>, watch: &Watch) -> Result<Option<Self>, Limit> {
        let puzzle = counted.puzzle;
        let model = Model::new(puzzle, Grain::Members, watch)?;
        let Some(layout) = Layout::new(&model, watch)? else {
            return Ok(None);
        };
        let members: Vec<Member> = layout.bits.iter().map(|bit| bit.member).collect();
        let cells: Vec<u32> = layout.bits.iter().map(|bit| bit.cell).collect();
        let low = layout.low;
        let high = members.len() - low;

        let mut diagrams = Diagrams::new(&cells);
        let on_land = land_rules(&model, layout.ferryman, &mut diagrams, watch)?;
        let in_boat = layout
            .boat_rules
            .into_iter()
            .map(|formula| diagrams.of(formula, 1, watch))
            .collect::<Result<_, _>>()?;
        watch.tick((on_land[0].len() << high) / 4)?;
        let alive = [0, 1].map(|boat| alive_blocks(&diagrams, &on_land[boat], high, low));

        let bits = |test: &dyn Fn(Member) -> bool| {
            members
                .iter()
                .rev()
                .fold(0, |bits, &member| bits << 1 | u64::from(test(member)))
        };
        let goal = |member| puzzle.traits(member).goal;
        let ferryman = layout.ferryman.map(|ferryman| ferryman.member);
        let boat_goals = [puzzle.boat.goal, ferryman.and_then(goal)];
        Ok(Some(Self {
            puzzle,
            ferryman,
            low,
            cargo: counted.capacity as usize - usize::from(ferryman.is_some()),
            rowers: bits(&|member| puzzle.rows(member)),
            everyone: bits(&|_| true),
            start: bits(&|member| puzzle.traits(member).start == 1),
            goal: Pattern {
                fixed: bits(&|member| goal(member).is_some()),
                value: bits(&|member| goal(member) == Some(1)),
            },
            may_end_at: [0, 1].map(|side| boat_goals.iter().flatten().all(|&goal| goal == side)),
            members,
            stencils: Stencils::new(diagrams),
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
                .all(|&rule| self.stencils.diagrams.follow(rule, load, 0) == Node::FALSE)
    }

    pub fn may_carry(&self, load: u64) -> bool {
        self.is_rowed(load) && self.fits(load)
    }

    /// The states of block `high` that break no land rule.
    pub fn safe(&self, boat: Place, high: usize) -> Block {
        let follow = |&root: &Node| {
            self.stencils
                .diagrams
                .follow(root, (high as u64) << self.low, self.low)
        };
        let mut rules: Vec<Node> = self.on_land[usize::from(boat)].iter().map(follow).collect();
        rules.sort_unstable();
        rules.dedup();
        let mut safe = vec![Lane::FULL; self.lanes()];
        for rule in rules {
            self.stencils.clear(rule, &mut safe);
        }
        safe
    }

    /// `None` if no crossing to `to` leads from `source` to block `high`.
    #[inline]
    fn departure<'a>(&self, source: &Source<'a>, high: usize, to: Place) -> Option<Departure<'a>> {
        let load = ((source.high ^ high) as u64) << self.low;
        let going_the_other_way = if to == 1 {
            source.high & !high
        } else {
            high & !source.high
        };
        if going_the_other_way != 0 || !self.fits(load) {
            return None;
        }
        let has_rower = self.is_rowed(load);
        Some(Departure {
            seats: load.count_ones() as usize + usize::from(!has_rower),
            has_rower,
            states: source.states,
        })
    }

    /// The states of block `high` that one crossing to `to` reaches from `sources`, safe or not.
    ///
    /// Seat by seat: add the sources whose high bits fill just that many seats, then let any one
    /// more member of the low bits board, or none. A source so gets one such step for each seat
    /// that it leaves free, and no boat rule names those who take them.
    pub fn reached(&self, sources: &[Source], high: usize, to: Place) -> Option<Block> {
        let departures: Vec<Departure> = sources
            .iter()
            .filter_map(|source| self.departure(source, high, to))
            .collect();
        let fewest = departures.iter().map(|departure| departure.seats).min()?;
        if fewest > self.cargo {
            return None;
        }
        let anyone = self.within_block(self.everyone);
        let rowers = self.within_block(self.rowers);
        let mut reached = block::empty(self.lanes());
        for seats in fewest..=self.cargo {
            if seats > fewest {
                block::step(&mut reached, anyone, to == 1, true);
            }
            let mut unrowed = None;
            for departure in departures.iter().filter(|each| each.seats == seats) {
                if departure.has_rower {
                    block::join(&mut reached, departure.states);
                } else if rowers != 0 {
                    let unrowed = unrowed.get_or_insert_with(|| block::empty(self.lanes()));
                    block::join(unrowed, departure.states);
                }
            }
            if let Some(mut unrowed) = unrowed {
                // A rower must take the seat that was kept for one.
                block::step(&mut unrowed, rowers, to == 1, false);
                block::join(&mut reached, &unrowed);
            }
        }
        Some(reached)
    }
}
