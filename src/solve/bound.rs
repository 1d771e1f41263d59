//! Lower bounds on what is left of a plan, proved from the puzzle.
//!
//! Sort the places by their distance from the last one. Each gap between two distances is a *cut*:
//! no route jumps over it, the boat passes it in alternate directions, and one crossing passes one
//! cut at most. So what each cut needs can be added up.

use crate::model::{Model, Var};
use crate::puzzle::{Member, Place};

/// An amount, such as heads or weight, that still has to pass a cut in one direction.
struct Need {
    /// Towards the last place.
    inward: bool,
    /// The most that a crossing in that direction takes, and the least that one brings back.
    most: i64,
    least: i64,
}

struct Cut {
    /// One bit for each place on the side of the last one.
    inside: u64,
    /// Its needs, among all the readings.
    needs: std::ops::Range<usize>,
}

pub(super) struct Bound<'m> {
    model: &'m Model<'m>,
    cuts: Vec<Cut>,
    needs: Vec<Need>,
    /// For each field, what one of its tuples adds to each need.
    pub shares: Vec<Vec<i64>>,
    least_cost: i128,
    /// Where a crossing costs `slowest`: the time and field of each role that is not at its goal, slowest first.
    walkers: Vec<(i64, usize)>,
    readings: Vec<i64>,
}

/// At least this much cost, and this many crossings.
pub(super) type Estimate = (i128, u64);

impl<'m> Bound<'m> {
    pub fn new(model: &'m Model<'m>) -> Self {
        let least_cost = model
            .flat_cost()
            .map_or(model.puzzle.boat.cost.bounds.low.max(0), i128::from);
        let shares = vec![Vec::new(); model.fields.len()];
        let (cuts, needs, walkers, readings) = Default::default();
        let mut bound = Self {
            model,
            cuts,
            needs,
            shares,
            least_cost,
            walkers,
            readings,
        };
        let mut inside = 1_u64 << (model.puzzle.places.len() - 1);
        loop {
            let within = model
                .puzzle
                .all_places()
                .filter(|place| inside >> place & 1 == 1);
            let wider = within
                .flat_map(|place| &model.puzzle.site(place).neighbours)
                .fold(inside, |set, place| set | 1 << place);
            if wider == inside {
                break;
            }
            bound.add_cut(inside);
            inside = wider;
        }
        if model.flat_cost().is_none() && model.rules.cost == Var::Slowest.into() {
            for at in 0..model.fields.len() {
                let traits =
                    roles(model, at).map(|(member, place)| (model.puzzle.traits(member), place));
                let away =
                    traits.filter(|(traits, place)| traits.goal.is_some_and(|goal| goal != *place));
                bound
                    .walkers
                    .extend(away.map(|(traits, _)| (traits.time, at)));
            }
            bound.walkers.sort_unstable_by(|a, b| b.cmp(a));
        }
        bound
    }

    fn add_cut(&mut self, inside: u64) {
        let (model, puzzle, first) = (self.model, self.model.puzzle, self.needs.len());
        let everyone = || {
            model
                .classes
                .iter()
                .flat_map(|class| (0..class.width).map(|role| class.sample(role)))
        };
        let capacity = i64::from(model.capacity);
        let weight = |member| puzzle.traits(member).weight;
        let lightest_rower = everyone()
            .filter(|&member| puzzle.rows(member))
            .map(weight)
            .min()
            .unwrap_or(0);
        for inward in [true, false] {
            let beyond = |place: Place| (inside >> place & 1 == 1) == inward;
            let due = |member| puzzle.traits(member).goal.is_some_and(beyond);
            if !everyone().any(due) {
                continue;
            }
            let mut add = |amount: &dyn Fn(Member) -> i64, most, least| {
                // If returning counts against the total, then those beyond who need not stay there count for it.
                let share = |(member, place)| match (due(member), beyond(place)) {
                    (true, false) => amount(member),
                    (false, true) if least > 0 => -amount(member),
                    _ => 0,
                };
                self.shares
                    .iter_mut()
                    .enumerate()
                    .for_each(|(at, shares)| shares.push(roles(model, at).map(share).sum()));
                self.needs.push(Need {
                    inward,
                    most,
                    least,
                });
            };
            add(&|_| 1, capacity, 1);
            if !everyone().all(due) {
                add(&|_| 1, capacity, 0);
            }
            if everyone().any(|member| !puzzle.rows(member)) {
                add(&|member| (!puzzle.rows(member)).into(), capacity - 1, 0);
            }
            if let Some(limit) = model.max_weight {
                add(&weight, limit, lightest_rower);
            }
        }
        self.cuts.push(Cut {
            inside,
            needs: first..self.needs.len(),
        });
    }

    /// From lower bounds on the needs; `None` if the goal cannot be reached.
    #[inline]
    pub fn rough(&self, readings: &[i64], boat: Place) -> Option<Estimate> {
        let mut total = 0_u64;
        for cut in &self.cuts {
            let boat_inside = cut.inside >> boat & 1 == 1;
            let mut crossings = 0;
            for (
                &Need {
                    inward,
                    most,
                    least,
                },
                &amount,
            ) in self.needs[cut.needs.clone()]
                .iter()
                .zip(&readings[cut.needs.clone()])
            {
                let ready = boat_inside != inward;
                let trips = match (amount - if ready { most } else { 0 }, most - least) {
                    _ if amount <= 0 => continue,
                    (..=0, _) => 0,
                    (_, ..=0) => return None,
                    (rest, gain) => (rest as u64).div_ceil(gain as u64),
                };
                crossings = crossings.max(2 * trips + u64::from(ready));
            }
            if let Some(goal) = self.model.puzzle.boat.goal {
                crossings += (crossings ^ u64::from(boat_inside) ^ cut.inside >> goal) & 1;
            }
            total += crossings;
        }
        Some((self.least_cost * i128::from(total), total))
    }

    /// The estimate for a state, and how many heads are still on the wrong side of a cut.
    pub fn of(&mut self, state: &[u64]) -> Option<(Estimate, i64)> {
        let model = self.model;
        self.readings.clear();
        self.readings.resize(self.needs.len(), 0);
        for (field, shares) in model.fields.iter().zip(&self.shares) {
            let count = field.bits.get(state);
            if count > 0 {
                self.readings
                    .iter_mut()
                    .zip(shares)
                    .for_each(|(reading, share)| *reading += count * share);
            }
        }
        let (mut cost, crossings) = self.rough(&self.readings, model.boat_in(state))?;
        // The slowest, the one a boatful after, and so on cannot all share crossings.
        let (mut seated, capacity) = (0, u64::from(model.capacity.max(1)));
        for &(time, field) in &self.walkers {
            let before = u64::div_ceil(seated, capacity);
            seated += model.fields[field].bits.get(state) as u64;
            cost += i128::from(seated.div_ceil(capacity) - before)
                * (i128::from(time) - self.least_cost);
        }
        let heads = self
            .cuts
            .iter()
            .filter(|cut| !cut.needs.is_empty())
            .map(|cut| self.readings[cut.needs.start])
            .sum();
        Some(((cost, crossings), heads))
    }
}

/// A member for each role of a field, with its place.
fn roles<'a>(model: &'a Model, field: usize) -> impl Iterator<Item = (Member, Place)> + 'a {
    let field = &model.fields[field];
    field
        .places()
        .iter()
        .enumerate()
        .map(|(role, &place)| (model.classes[field.class].sample(role), place))
}
