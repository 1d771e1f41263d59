//! States as numbers. From the lowest digit up: the boat's place and the counters, which together
//! are the *berth*; each lone member's place; and each crowd's count at every place but the first.

use crate::model::{Formula, Model, Span, Take, Var};
use crate::puzzle::{At, Place};

/// Half a gigabyte of labels.
const MOST_STATES: u64 = 1 << 27;
/// With more, few states would share a list of loads.
const MOST_BERTHS: u32 = 1 << 16;

/// Some travellers, in a form in which one test says whether another such set is among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Party {
    /// One bit for each lone member.
    pub lone: u32,
    /// A field for each crowd, with a spare bit on top.
    crowds: u32,
}

/// Those at the boat's place.
#[derive(Clone, Copy)]
pub(super) struct AtHand {
    pub lone: u32,
    /// Each crowd's count, up to a boatful, with its spare bit set.
    crowds: u32,
    spare_bits: u32,
}

impl AtHand {
    /// Taking more of a crowd than there are borrows its spare bit, and no other field's.
    #[inline]
    pub fn holds(self, party: Party) -> bool {
        let borrowed = !self.crowds.wrapping_sub(party.crowds) & self.spare_bits;
        party.lone & !self.lone | borrowed == 0
    }
}

/// A state with its digits apart.
pub(super) struct Unpacked {
    boat: Place,
    counters: Vec<i64>,
    /// For each place, one bit for each lone member.
    lone: Vec<u32>,
    /// For each crowd, its count at each place.
    crowds: Vec<u32>,
}

/// Where a class is kept, among the lone members or the crowds.
#[derive(Clone, Copy)]
enum Kept {
    Lone(usize),
    Crowd(usize),
}

struct Crowd {
    size: u32,
    goal: Option<Place>,
}

pub(super) struct Numbering<'m> {
    model: &'m Model<'m>,
    places: u32,
    pub states: u32,
    pub berths: u32,
    pub start: u32,
    /// By class.
    kept: Vec<Kept>,
    /// By cell.
    cells: Vec<Kept>,
    lone_members: u32,
    /// For each place, the lone members who must end there.
    lone_goals: Vec<u32>,
    crowds: Vec<Crowd>,
    /// The width of a crowd's field in a [`Party`].
    crowd_bits: u32,
    /// For each field, what one of its members adds to a state's number.
    units: Vec<u32>,
    on_land: Vec<LandRule<'m>>,
}

struct LandRule<'m> {
    formula: &'m Formula,
    at: At,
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
        let places = puzzle.places.len() as u32;
        let times = |count: u32, radix: u64| {
            let product = u64::from(count).checked_mul(radix)?;
            (product <= MOST_STATES).then_some(product as u32)
        };
        let berths = puzzle.counters.iter().try_fold(places, |berths, counter| {
            times(berths, counter.max as u64 + 1)
        })?;
        if berths > MOST_BERTHS
            || model.classes.iter().any(|class| class.width > 1)
            || !boat_is_blind(model)
        {
            return None;
        }
        let on_land = model.rules.forbid.iter().filter(|rule| rule.at.on_land());
        let mut this = Self {
            model,
            places,
            states: berths,
            berths,
            start: 0,
            kept: vec![Kept::Lone(0); model.classes.len()],
            cells: Vec::new(),
            lone_members: 0,
            lone_goals: vec![0; puzzle.places.len()],
            crowds: Vec::new(),
            crowd_bits: model.capacity.max(1).ilog2() + 2,
            units: vec![0; model.fields.len()],
            on_land: on_land
                .map(|rule| LandRule {
                    formula: &rule.formula,
                    at: rule.at,
                })
                .collect(),
        };
        let mut classes: Vec<usize> = (0..model.classes.len()).collect();
        classes.sort_by_key(|&class| model.classes[class].size > 1);
        for at in classes {
            let class = &model.classes[at];
            let goal = puzzle.traits(class.sample(0)).goal;
            let units = &mut this.units[model.fields_of[at].clone()];
            if class.size == 1 {
                let unit = this.states;
                this.states = times(unit, places.into())?;
                for (place, field) in (0..).zip(units) {
                    *field = place * unit;
                }
                if let Some(goal) = goal {
                    this.lone_goals[usize::from(goal)] |= 1 << this.lone_members;
                }
                this.kept[at] = Kept::Lone(this.lone_members as usize);
                this.lone_members += 1;
            } else {
                for field in &mut units[1..] {
                    *field = this.states;
                    this.states = times(this.states, u64::from(class.size) + 1)?;
                }
                this.kept[at] = Kept::Crowd(this.crowds.len());
                this.crowds.push(Crowd {
                    size: class.size,
                    goal,
                });
            }
            let cell = class.cell(1) as usize;
            this.cells
                .resize(this.cells.len().max(cell + 1), Kept::Lone(0));
            this.cells[cell] = this.kept[at];
        }
        this.start = this.number(&model.start);
        (this.crowds.len() as u32 * this.crowd_bits <= u32::BITS).then_some(this)
    }

    /// The number of a state as the model packs it.
    pub fn number(&self, state: &[u64]) -> u32 {
        let model = self.model;
        let mut number = u32::from(model.boat_in(state));
        let mut unit = self.places;
        for (bits, counter) in model.counters.iter().zip(&model.puzzle.counters) {
            number += unit * bits.get(state) as u32;
            unit *= counter.max as u32 + 1;
        }
        let fields = model.fields.iter().zip(&self.units);
        number
            + fields
                .map(|(field, unit)| unit * field.bits.get(state) as u32)
                .sum::<u32>()
    }

    #[inline]
    pub fn berth(&self, state: u32) -> u32 {
        state % self.berths
    }

    /// The state, as the model packs it, in which everyone is with the boat at `berth`.
    pub fn everyone_at(&self, berth: u32) -> Vec<u64> {
        let boat = (berth % self.places) as Place;
        let classes = self.model.classes.iter().enumerate();
        let everyone =
            classes.map(|(at, class)| class.size * self.units[self.model.field(at, |_| boat)]);
        self.packed(berth + everyone.sum::<u32>())
    }

    /// A state as the model packs it.
    pub fn packed(&self, state: u32) -> Vec<u64> {
        let model = self.model;
        let mut unpacked = self.blank();
        self.unpack(state, &mut unpacked);
        let mut packed = vec![0; model.start.len()];
        model.boat.add(&mut packed, unpacked.boat.into());
        for (bits, &value) in model.counters.iter().zip(&unpacked.counters) {
            bits.add(&mut packed, value);
        }
        for field in &model.fields {
            let count = self.count(&unpacked, self.kept[field.class], field.places[0]);
            field.bits.add(&mut packed, count.into());
        }
        packed
    }

    pub fn crowd_sizes(&self) -> Vec<u32> {
        self.crowds.iter().map(|crowd| crowd.size).collect()
    }

    pub fn blank(&self) -> Unpacked {
        Unpacked {
            boat: 0,
            counters: vec![0; self.model.counters.len()],
            lone: vec![0; self.places as usize],
            crowds: vec![0; self.crowds.len() * self.places as usize],
        }
    }

    #[inline]
    pub fn unpack(&self, state: u32, into: &mut Unpacked) {
        let mut rest = state;
        let mut digit = |radix: u32| {
            let digit = rest % radix;
            rest /= radix;
            digit
        };
        into.boat = digit(self.places) as Place;
        for (value, counter) in into.counters.iter_mut().zip(&self.model.puzzle.counters) {
            *value = digit(counter.max as u32 + 1).into();
        }
        if let [near, far] = &mut into.lone[..] {
            // With two places the digits are bits, and are taken all at once.
            *far = digit(1 << self.lone_members);
            *near = !*far & ((1 << self.lone_members) - 1);
        } else {
            into.lone.fill(0);
            for member in 0..self.lone_members {
                into.lone[digit(self.places) as usize] |= 1 << member;
            }
        }
        for (crowd, counts) in self
            .crowds
            .iter()
            .zip(into.crowds.chunks_exact_mut(self.places as usize))
        {
            let mut left = crowd.size;
            for count in &mut counts[1..] {
                *count = digit(crowd.size + 1);
                left -= *count;
            }
            counts[0] = left;
        }
    }

    #[inline]
    fn count(&self, state: &Unpacked, kept: Kept, place: Place) -> u32 {
        match kept {
            Kept::Lone(member) => state.lone[usize::from(place)] >> member & 1,
            Kept::Crowd(crowd) => state.crowds[crowd * self.places as usize + usize::from(place)],
        }
    }

    #[inline]
    pub fn is_goal(&self, state: &Unpacked) -> bool {
        let is_home = |(at, crowd): (usize, &Crowd)| {
            crowd
                .goal
                .is_none_or(|goal| self.count(state, Kept::Crowd(at), goal) == crowd.size)
        };
        self.lone_goals
            .iter()
            .zip(&state.lone)
            .all(|(due, there)| due & !there == 0)
            && self.crowds.iter().enumerate().all(is_home)
            && self
                .model
                .puzzle
                .boat
                .goal
                .is_none_or(|goal| goal == state.boat)
    }

    /// Whether no rule on land is broken. `room` is only room to work in.
    #[inline]
    pub fn is_safe(&self, state: u32, room: &mut Unpacked) -> bool {
        if self.on_land.is_empty() {
            return true;
        }
        self.unpack(state, room);
        let state = &*room;
        let breaks = |rule: &LandRule, place: Place| {
            let value = |var| {
                Span::exactly(match var {
                    Var::Cell(cell) => self.count(state, self.cells[cell as usize], place).into(),
                    Var::CellAt(there, cell) => {
                        self.count(state, self.cells[cell as usize], there).into()
                    }
                    Var::Boat => (place == state.boat).into(),
                    Var::Counter(counter) => state.counters[usize::from(counter)],
                    // A rule on land has none of these.
                    Var::Gauge(_) | Var::GaugeAt(..) | Var::Slowest | Var::From(_) | Var::To(_) => {
                        0
                    }
                })
            };
            rule.at.covers(place, state.boat) && rule.formula.span(&value).low != 0
        };
        let mut places = self.model.puzzle.all_places();
        !places.any(|place| self.on_land.iter().any(|rule| breaks(rule, place)))
    }

    #[inline]
    pub fn at_hand(&self, state: &Unpacked) -> AtHand {
        let mut at_hand = AtHand {
            lone: state.lone[usize::from(state.boat)],
            crowds: 0,
            spare_bits: 0,
        };
        for crowd in 0..self.crowds.len() {
            let shift = crowd as u32 * self.crowd_bits;
            let count = self.count(state, Kept::Crowd(crowd), state.boat);
            at_hand.crowds |= count.min(self.model.capacity) << shift;
            at_hand.spare_bits |= 1 << (shift + self.crowd_bits - 1);
        }
        at_hand.crowds |= at_hand.spare_bits;
        at_hand
    }

    /// Those whom `takes` put aboard.
    pub fn party(&self, takes: &[Take]) -> Party {
        let mut party = Party::default();
        for take in takes {
            match self.kept[self.model.fields[take.field as usize].class] {
                Kept::Lone(member) => party.lone |= 1 << member,
                Kept::Crowd(crowd) => {
                    party.crowds += take.count << (crowd as u32 * self.crowd_bits)
                }
            }
        }
        party
    }
}
