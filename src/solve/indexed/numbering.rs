//! States as numbers. From the lowest digit up: each crowd's count at every place but the first,
//! the largest crowd lowest; each lone member's place; and the *berth*, which is the boat's place
//! and the counters.

use std::cmp::Reverse;

use crate::model::{Model, Take};
use crate::puzzle::Place;

/// With more, few states would share a list of loads.
const MOST_BERTHS: u64 = 1 << 16;

/// Some travellers: a bit for each lone member, and above those a field for each crowd's count,
/// with a spare bit on top.
#[derive(Clone, Copy, Default)]
pub(crate) struct Party(u64);

/// Those at the boat's place, in a form in which one test says whether a [`Party`] is among them.
#[derive(Clone, Copy)]
pub(crate) struct AtHand {
    /// As a party, with each count cut to a boatful and each spare bit set.
    present: u64,
    /// The bits of the lone members who are elsewhere.
    absent: u64,
    spare_bits: u64,
}

impl AtHand {
    /// Taking more of a crowd than there are borrows its spare bit, and no other field's. An absent
    /// lone member may borrow from a crowd, but then the answer is no in any case.
    #[inline(always)]
    pub fn holds(self, Party(party): Party) -> bool {
        let borrowed = !self.present.wrapping_sub(party) & self.spare_bits;
        party & self.absent | borrowed == 0
    }
}

/// A state with its digits apart.
pub(crate) struct Unpacked {
    pub berth: u32,
    pub boat: Place,
    pub counters: Vec<i64>,
    /// For each place, one bit for each lone member.
    pub lone: Vec<u64>,
    /// For each crowd, its count at each place.
    crowds: Vec<u32>,
}

/// Where a class is kept, among the lone members or the crowds.
#[derive(Clone, Copy)]
pub(crate) enum Kept {
    Lone(usize),
    Crowd(usize),
}

/// A class of more than one.
pub(crate) struct Crowd {
    pub class: usize,
    pub size: u32,
    goal: Option<Place>,
}

/// One of the digits below the berth.
#[derive(Clone, Copy)]
pub(crate) struct Digit {
    pub radix: u32,
    /// What 1 in this digit adds to the number.
    pub unit: u64,
}

pub(crate) struct Numbering<'m> {
    model: &'m Model<'m>,
    pub places: usize,
    pub states: u64,
    pub berths: u32,
    /// What 1 in the berth adds to the number.
    pub berth_unit: u64,
    pub start: u64,
    /// Lowest first.
    pub digits: Vec<Digit>,
    /// By class.
    pub kept: Vec<Kept>,
    /// By cell.
    pub cells: Vec<Kept>,
    pub crowds: Vec<Crowd>,
    lone_members: u32,
    /// For each place, the lone members who must end there.
    lone_goals: Vec<u64>,
    /// The width of a crowd's field in a [`Party`].
    crowd_bits: u32,
    /// For each field, what one of its members adds to a state's number.
    units: Vec<u64>,
}

/// Whether a load can be judged with no look at the land.
fn boat_is_blind(model: &Model) -> bool {
    let rules = &model.rules;
    let afloat = rules
        .forbid
        .iter()
        .filter(|rule| rule.at.boat)
        .map(|rule| &rule.formula);
    let mut formulas = afloat.chain([&rules.cost]).chain(&rules.next);
    !formulas.any(|formula| formula.uses(|var| var.place().is_some()))
}

impl<'m> Numbering<'m> {
    /// `None` if the engine does not apply.
    pub fn new(model: &'m Model<'m>) -> Option<Self> {
        let puzzle = model.puzzle;
        let places = puzzle.places.len();
        let berths = puzzle
            .counters
            .iter()
            .try_fold(places as u64, |berths, counter| {
                berths.checked_mul(counter.max as u64 + 1)
            })?;
        let has_tuples = model.classes.iter().any(|class| class.width > 1);
        if berths > MOST_BERTHS || has_tuples || !boat_is_blind(model) {
            return None;
        }
        let mut this = Self {
            model,
            places,
            states: 0,
            berths: berths as u32,
            berth_unit: 1,
            start: 0,
            digits: Vec::new(),
            kept: vec![Kept::Lone(0); model.classes.len()],
            cells: Vec::new(),
            crowds: Vec::new(),
            lone_members: 0,
            lone_goals: vec![0; places],
            crowd_bits: model.capacity.max(1).ilog2() + 2,
            units: vec![0; model.fields.len()],
        };
        let mut classes: Vec<usize> = (0..model.classes.len()).collect();
        classes.sort_by_key(|&class| Reverse(model.classes[class].size));
        for class in classes {
            this.add_class(class)?;
        }
        // The difference of two numbers must fit in an `i64`.
        this.states = this.berth_unit.checked_mul(2 * berths)? / 2;
        this.start = this.number(&model.start);
        (this.field_shift(this.crowds.len()) <= u64::BITS).then_some(this)
    }

    /// Returns the new digit's unit.
    fn add_digit(&mut self, radix: u32) -> Option<u64> {
        let unit = self.berth_unit;
        self.berth_unit = unit.checked_mul(radix.into())?;
        self.digits.push(Digit { radix, unit });
        Some(unit)
    }

    fn add_class(&mut self, at: usize) -> Option<()> {
        let class = &self.model.classes[at];
        let goal = self.model.puzzle.traits(class.sample(0)).goal;
        let first_field = self.model.fields_of[at].start;
        if class.size == 1 {
            let unit = self.add_digit(self.places as u32)?;
            for place in 0..self.places {
                self.units[first_field + place] = place as u64 * unit;
            }
            if let Some(goal) = goal {
                self.lone_goals[usize::from(goal)] |= 1 << self.lone_members;
            }
            self.kept[at] = Kept::Lone(self.lone_members as usize);
            self.lone_members += 1;
        } else {
            for place in 1..self.places {
                self.units[first_field + place] = self.add_digit(class.size + 1)?;
            }
            self.kept[at] = Kept::Crowd(self.crowds.len());
            self.crowds.push(Crowd {
                class: at,
                size: class.size,
                goal,
            });
        }
        let cell = class.cell(1) as usize;
        let cells = self.cells.len().max(cell + 1);
        self.cells.resize(cells, Kept::Lone(0));
        self.cells[cell] = self.kept[at];
        Some(())
    }

    /// Which digit has the count of `crowd` at `place`. The first place has none.
    pub fn crowd_digit(&self, crowd: usize, place: Place) -> Option<usize> {
        Some(crowd * (self.places - 1) + usize::from(place.checked_sub(1)?))
    }

    /// Which digit has the place of a lone `member`.
    pub fn lone_digit(&self, member: usize) -> usize {
        self.crowds.len() * (self.places - 1) + member
    }

    /// Where a crowd's field begins in a [`Party`].
    #[inline]
    fn field_shift(&self, crowd: usize) -> u32 {
        self.lone_members + crowd as u32 * self.crowd_bits
    }

    /// The number of a state as the model packs it.
    pub fn number(&self, state: &[u64]) -> u64 {
        let model = self.model;
        let mut berth = u64::from(model.boat_in(state));
        let mut unit = self.places as u64;
        for (bits, counter) in model.counters.iter().zip(&model.puzzle.counters) {
            berth += unit * bits.get(state) as u64;
            unit *= counter.max as u64 + 1;
        }
        let fields = model.fields.iter().zip(&self.units);
        let members = fields.map(|(field, unit)| unit * field.bits.get(state) as u64);
        berth * self.berth_unit + members.sum::<u64>()
    }

    pub fn berth(&self, state: u64) -> u32 {
        (state / self.berth_unit) as u32
    }

    /// The state, as the model packs it, in which everyone is with the boat at `berth`.
    pub fn everyone_at(&self, berth: &Unpacked) -> Vec<u64> {
        let mut state = self.model.everyone_at(berth.boat);
        for (bits, &value) in self.model.counters.iter().zip(&berth.counters) {
            bits.add(&mut state, value);
        }
        state
    }

    /// A state as the model packs it.
    pub fn packed(&self, state: u64) -> Vec<u64> {
        let unpacked = self.unpacked(state);
        let mut packed = self.everyone_at(&unpacked);
        for field in &self.model.fields {
            let count = self.count(&unpacked, self.kept[field.class], field.places[0]);
            let change = i64::from(count) - field.bits.get(&packed);
            field.bits.add(&mut packed, change);
        }
        packed
    }

    pub fn unpacked(&self, state: u64) -> Unpacked {
        let mut unpacked = Unpacked {
            berth: 0,
            boat: 0,
            counters: vec![0; self.model.counters.len()],
            lone: vec![0; self.places],
            crowds: vec![0; self.crowds.len() * self.places],
        };
        self.unpack(state, &mut unpacked);
        unpacked
    }

    /// `state` must be one: no crowd's counts may add up to more than its size.
    #[inline]
    pub fn unpack(&self, state: u64, into: &mut Unpacked) {
        let mut rest = state;
        for (crowd, counts) in self
            .crowds
            .iter()
            .zip(into.crowds.chunks_exact_mut(self.places))
        {
            let mut left = crowd.size;
            for count in &mut counts[1..] {
                *count = take_digit(&mut rest, u64::from(crowd.size) + 1) as u32;
                left = left.wrapping_sub(*count);
            }
            counts[0] = left;
        }
        if let [near, far] = &mut into.lone[..] {
            // With two places the digits are bits, and are taken all at once.
            let everyone = (1 << self.lone_members) - 1;
            *far = rest & everyone;
            *near = !rest & everyone;
            rest >>= self.lone_members;
        } else {
            into.lone.fill(0);
            for member in 0..self.lone_members {
                into.lone[take_digit(&mut rest, self.places as u64) as usize] |= 1 << member;
            }
        }
        into.berth = rest as u32;
        into.boat = take_digit(&mut rest, self.places as u64) as Place;
        for (value, counter) in into.counters.iter_mut().zip(&self.model.puzzle.counters) {
            *value = take_digit(&mut rest, counter.max as u64 + 1) as i64;
        }
    }

    #[inline]
    pub fn count(&self, state: &Unpacked, kept: Kept, place: Place) -> u32 {
        match kept {
            Kept::Lone(member) => (state.lone[usize::from(place)] >> member & 1) as u32,
            Kept::Crowd(crowd) => state.crowds[crowd * self.places + usize::from(place)],
        }
    }

    #[inline]
    pub fn is_goal(&self, state: &Unpacked) -> bool {
        let is_home = |(at, crowd): (usize, &Crowd)| {
            crowd
                .goal
                .is_none_or(|goal| self.count(state, Kept::Crowd(at), goal) == crowd.size)
        };
        let boat_goal = self.model.puzzle.boat.goal;
        self.lone_goals
            .iter()
            .zip(&state.lone)
            .all(|(due, there)| due & !there == 0)
            && self.crowds.iter().enumerate().all(is_home)
            && boat_goal.is_none_or(|goal| goal == state.boat)
    }

    #[inline]
    pub fn at_hand(&self, state: &Unpacked) -> AtHand {
        let lone = state.lone[usize::from(state.boat)];
        let mut at_hand = AtHand {
            present: lone,
            absent: !lone & ((1 << self.lone_members) - 1),
            spare_bits: 0,
        };
        for crowd in 0..self.crowds.len() {
            let shift = self.field_shift(crowd);
            let count = self.count(state, Kept::Crowd(crowd), state.boat);
            at_hand.present |= u64::from(count.min(self.model.capacity)) << shift;
            at_hand.spare_bits |= 1 << (shift + self.crowd_bits - 1);
        }
        at_hand.present |= at_hand.spare_bits;
        at_hand
    }

    /// Those whom `takes` put aboard.
    pub fn party(&self, takes: &[Take]) -> Party {
        let bits = |take: &Take| match self.kept[self.model.fields[take.field as usize].class] {
            Kept::Lone(member) => 1 << member,
            Kept::Crowd(crowd) => u64::from(take.count) << self.field_shift(crowd),
        };
        Party(takes.iter().map(bits).sum())
    }

    /// How many of `crowd` are in `party`.
    #[inline]
    pub fn heads(&self, party: Party, crowd: usize) -> usize {
        (party.0 >> self.field_shift(crowd) & ((1 << self.crowd_bits) - 1)) as usize
    }
}

#[inline]
pub(super) fn take_digit(rest: &mut u64, radix: u64) -> u64 {
    let digit = *rest % radix;
    *rest /= radix;
    digit
}
