//! The slots of one route: each way to board, and how one use of it moves every reading.

use std::cmp::Reverse;
use std::ops::Range;

use super::formula::collect;
use super::gauges::{Effect, Gauges};
use super::{Model, Span};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::Place;

/// One way to take a tuple, or a part of one, along a route.
#[derive(Clone)]
pub(super) struct Slot {
    pub field: u32,
    /// The field that the tuple is in afterwards.
    pub target: u32,
    pub heads: i64,
    pub weight: i64,
    pub time: i64,
    pub rows: bool,
    /// It brings more of its members nearer their goal than it takes away.
    pub forward: bool,
    /// Some rule singles its members out.
    pub contentious: bool,
    /// How many gauges count its members.
    gauges: usize,
    /// Its part of [`Route::effects`].
    pub effects: Range<usize>,
}

pub(super) struct Route {
    pub from: Place,
    pub to: Place,
    /// Where the boat is afterwards.
    pub boat_after: Place,
    /// Rowers first, then the contentious, then the heavy: those settle the most.
    pub slots: Vec<Slot>,
    pub effects: Vec<Effect>,
    /// For each reading, the most that one seat can lower and raise it.
    pub rates: Vec<Span>,
    /// The largest time of any slot.
    pub slowest: i64,
}

impl Route {
    /// `shares` has, for each field, what one of its tuples adds to each of a guide's readings.
    pub fn new(
        model: &Model,
        gauges: &Gauges,
        shares: &[Vec<i64>],
        from: Place,
        to: Place,
        watch: &Watch,
    ) -> Result<Self, Limit> {
        let readings = gauges.guide_offset() + shares.first().map_or(0, Vec::len);
        let mut route = Self {
            from,
            to,
            boat_after: model.puzzle.boat.after(to),
            slots: Vec::new(),
            effects: Vec::new(),
            rates: vec![Span::exactly(0); readings],
            slowest: 0,
        };
        for (at, field) in model.fields.iter().enumerate() {
            let class = &model.classes[field.class];
            let here = field.roles_at(from);
            for roles in class.role_sets().filter(|roles| roles & !here == 0) {
                let mut slot = route.slot(model, at, roles);
                let mut effects = gauges.by_cell[class.cell(roles) as usize].clone();
                slot.gauges = effects.len();
                effects.extend(standing(gauges, shares, at, -1));
                effects.extend(standing(gauges, shares, slot.target as usize, 1));
                collect(&mut effects);
                watch.tick(4 + effects.len())?;
                watch.keep(2 * (size_of::<Slot>() + size_of_val(&effects[..])))?;
                route.add(slot, effects);
            }
        }
        let looks_ashore = gauges
            .forbid
            .iter()
            .any(|rule| rule.at.boat && rule.sees_afar);
        route.rank(looks_ashore);
        Ok(route)
    }

    /// The slot in which these `roles` of a tuple in field `at` board, without its effects.
    fn slot(&self, model: &Model, at: usize, roles: u32) -> Slot {
        let field = &model.fields[at];
        let class = &model.classes[field.class];
        let boards = |role: usize| roles >> role & 1 == 1;
        let members = (0..class.width)
            .filter(|&role| boards(role))
            .map(|role| class.sample(role));
        let traits = members.clone().map(|member| model.puzzle.traits(member));
        let gain =
            |goal: Place| i32::from(self.from.abs_diff(goal)) - i32::from(self.to.abs_diff(goal));
        let afterwards = |role| {
            if boards(role) {
                self.to
            } else {
                field.places[role]
            }
        };
        Slot {
            field: at as u32,
            target: model.field(field.class, afterwards) as u32,
            heads: roles.count_ones().into(),
            weight: traits.clone().map(|traits| traits.weight).sum(),
            time: traits.clone().map(|traits| traits.time).max().unwrap_or(0),
            rows: members.clone().any(|member| model.puzzle.rows(member)),
            forward: traits
                .filter_map(|traits| traits.goal)
                .map(gain)
                .sum::<i32>()
                > 0,
            contentious: false,
            gauges: 0,
            effects: 0..0,
        }
    }

    fn add(&mut self, mut slot: Slot, effects: Vec<Effect>) {
        for effect in &effects {
            // Each seat's part of the effect, rounded outwards.
            let rate = &mut self.rates[effect.of as usize];
            rate.low = rate.low.min(effect.factor.div_euclid(slot.heads));
            rate.high = rate.high.max(-(-effect.factor).div_euclid(slot.heads));
        }
        slot.effects = self.effects.len()..self.effects.len() + effects.len();
        self.effects.extend(effects);
        self.slowest = self.slowest.max(slot.time);
        self.slots.push(slot);
    }

    /// The listing relies on rowers coming first. The rest of the order only changes which load is
    /// found first, and how soon.
    fn rank(&mut self, looks_ashore: bool) {
        let fewest_gauges = self.slots.iter().map(|slot| slot.gauges).min().unwrap_or(0);
        for slot in &mut self.slots {
            slot.contentious = slot.gauges > fewest_gauges;
        }
        if looks_ashore {
            // Such a rule ties who boards to who stays, as in a queue. It drops a box only once both
            // are settled, and those whom it ties are mostly written next to each other.
            self.slots.sort_by_key(|slot| Reverse(slot.rows));
            return;
        }
        // On the way back the light go first, as the best loads are the small ones.
        self.slots.sort_by_key(|slot| {
            let heft = [slot.weight, slot.time, slot.heads];
            let forward_heft = slot.forward.then_some(heft);
            (
                Reverse(slot.rows),
                Reverse(slot.gauges),
                Reverse(forward_heft),
                heft,
            )
        });
    }
}

/// What `count` more tuples in `field` add to the readings on land and to a guide's.
fn standing(
    gauges: &Gauges,
    shares: &[Vec<i64>],
    field: usize,
    count: i64,
) -> impl Iterator<Item = Effect> {
    let on_land = gauges.by_field[field].iter().copied();
    let guided = (gauges.guide_offset() as u32..)
        .zip(shares.get(field).into_iter().flatten())
        .map(|(reading, &share)| Effect::new(reading, share));
    on_land
        .chain(guided)
        .map(move |effect| Effect::new(effect.of, count * effect.factor))
}
