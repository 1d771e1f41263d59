//! A box of loads: for each slot, a range for how many use it. The box's *low corner* is the load
//! that takes the least of every range. The box knows what each reading can be over all its loads.

use super::route::{Route, Slot};
use super::{Model, Span, Take};

/// The state that loads leave from.
#[derive(Default)]
pub(super) struct Origin {
    /// Of each field.
    pub counts: Vec<i64>,
    /// Before anyone boards.
    pub readings: Vec<i64>,
}

/// A reading at the low corner, and how far the open ranges can move it from there.
#[derive(Clone, Copy)]
struct Reading {
    now: i64,
    down: i64,
    up: i64,
}

/// A slot that someone could use.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub slot: usize,
    pub range: Span,
}

#[derive(Default)]
pub(super) struct LoadBox {
    pub choices: Vec<Choice>,
    readings: Vec<Reading>,
    // The rest describe the low corner.
    pub takes: Vec<Take>,
    /// For each field, how many are not taken.
    left: Vec<i64>,
    pub free_seats: i64,
    spare_weight: i64,
    pub rowers: i64,
    pub slowest: i64,
}

impl LoadBox {
    /// Becomes the box that holds every load.
    pub fn open(&mut self, model: &Model, origin: &Origin, route: &Route) {
        self.takes.clear();
        self.left.clone_from(&origin.counts);
        self.free_seats = model.capacity.into();
        self.spare_weight = model.max_weight.unwrap_or(i64::MAX);
        self.rowers = 0;
        self.slowest = 0;
        self.readings.clear();
        let unmoved = |&now| Reading {
            now,
            down: 0,
            up: 0,
        };
        self.readings.extend(origin.readings.iter().map(unmoved));
        self.choices.clear();
        for (at, slot) in route.slots.iter().enumerate() {
            let most = self.room_for(slot);
            if most > 0 {
                self.choices.push(Choice {
                    slot: at,
                    range: Span::exactly(0),
                });
                self.set(route, self.choices.len() - 1, Span { low: 0, high: most });
            }
        }
    }

    /// How many more of `slot` fit beside the low corner.
    #[inline]
    fn room_for(&self, slot: &Slot) -> i64 {
        let mut most = self.left[slot.field as usize];
        // Comparing first saves a division in the usual case.
        if most * slot.heads > self.free_seats {
            most = self.free_seats / slot.heads;
        }
        if most * slot.weight > self.spare_weight {
            most = self.spare_weight / slot.weight;
        }
        most
    }

    /// What is left of the range of choice `at`, if that is more than one number.
    #[inline]
    pub fn undecided(&self, route: &Route, at: usize) -> Option<Span> {
        let Choice { slot, range } = self.choices[at];
        let high = range
            .high
            .min(range.low + self.room_for(&route.slots[slot]));
        (high > range.low).then_some(Span { high, ..range })
    }

    /// Changes the range of choice `at`. No later choice may take anyone yet. `slowest` only rises,
    /// so whoever widens a range puts it back.
    #[inline]
    pub fn set(&mut self, route: &Route, at: usize, range: Span) {
        let choice = &mut self.choices[at];
        let slot = &route.slots[choice.slot];
        let before = std::mem::replace(&mut choice.range, range);
        let taken = range.low - before.low;
        let widened = (range.high - range.low) - (before.high - before.low);
        for effect in &route.effects[slot.effects.clone()] {
            let reading = &mut self.readings[effect.of as usize];
            reading.now += effect.factor * taken;
            reading.down += effect.factor.min(0) * widened;
            reading.up += effect.factor.max(0) * widened;
        }
        self.left[slot.field as usize] -= taken;
        self.free_seats -= slot.heads * taken;
        self.spare_weight -= slot.weight * taken;
        self.rowers += i64::from(slot.rows) * taken;
        if before.low > 0 {
            self.takes.pop();
        }
        if range.low > 0 {
            self.slowest = self.slowest.max(slot.time);
            self.takes.push(Take {
                field: slot.field,
                target: slot.target,
                count: range.low as u32,
            });
        }
    }

    /// What reading `at` can be if at most `seats` more are filled. The open ranges bound it, and so
    /// does the rate of a seat; both bounds hold, so the tighter one does.
    #[inline]
    pub fn reading(&self, route: &Route, at: usize, seats: i64) -> Span {
        let Reading { now, down, up } = self.readings[at];
        let rate = route.rates[at];
        Span {
            low: now + down.max(rate.low.saturating_mul(seats)),
            high: now + up.min(rate.high.saturating_mul(seats)),
        }
    }
}
