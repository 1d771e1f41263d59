//! Every sum over cells in a rule is linear in the load. This gives each such sum a gauge, and
//! works out for each route how taking one more tuple moves every gauge.

use std::cmp::Reverse;
use std::ops::Range;

use hashbrown::HashMap;

use super::formula::{Formula, Sum, Var, collect};
use super::{Class, Model};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::{At, Place};

/// A sum over the cells of one company.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub constant: i64,
    /// Only its sign is ever asked.
    pub tested: bool,
    /// The most that one traveller moves it.
    pub rate: i64,
    pub on_land: bool,
}

/// The model's formulas, rewritten over gauges.
pub(super) struct Gauges {
    pub forbid: Vec<(Formula, At)>,
    pub cost: Formula,
    pub next: Vec<Formula>,
    pub gauges: Vec<Gauge>,
    /// For each cell, its factor in each gauge.
    pub by_cell: Vec<Vec<(u32, i64)>>,
    /// For each field, what one of its tuples adds to the gauges of each place.
    pub by_field: Vec<Vec<(Place, u32, i64)>>,
}

/// One way to take a tuple, or a part of one, along a route.
#[derive(Clone)]
pub(super) struct Slot {
    pub field: u32,
    pub target: u32,
    pub heads: i64,
    pub weight: i64,
    pub time: i64,
    pub rows: bool,
    /// It brings more of its members nearer their goal than it takes away.
    pub forward: bool,
    /// Some rule singles its members out.
    pub contentious: bool,
    pub effects: Range<usize>,
}

/// A route's readings are laid out as the gauges aboard, then those of each place, then the guide's.
pub(super) struct Route {
    /// Rowers first, then the contentious, then the heavy: those settle the most.
    pub slots: Vec<Slot>,
    pub effects: Vec<(u32, i64)>,
    /// For each reading, the most that one seat can lower and raise it.
    pub rates: Vec<(i64, i64)>,
    pub slowest: i64,
}

impl Gauges {
    pub fn new(model: &Model, watch: &Watch) -> Result<Self, Limit> {
        let cells = model.classes.iter().map(Class::end_cell).max().unwrap_or(0) as usize;
        let mut this = Self {
            forbid: Vec::new(),
            cost: model.rules.cost.clone(),
            next: model.rules.next.clone(),
            gauges: Vec::new(),
            by_cell: vec![Vec::new(); cells],
            by_field: Vec::new(),
        };
        let mut known = HashMap::new();
        for rule in &model.rules.forbid {
            watch.tick(rule.formula.size())?;
            watch.fits(rule.formula.bytes())?;
            let mut formula = rule.formula.clone();
            this.rewrite(&mut formula, rule.at.on_land(), &mut known);
            this.forbid.push((formula, rule.at));
        }
        let (mut cost, mut next) = (model.rules.cost.clone(), model.rules.next.clone());
        next.iter_mut()
            .chain([&mut cost])
            .for_each(|formula| this.rewrite(formula, false, &mut known));
        (this.cost, this.next) = (cost, next);
        for field in &model.fields {
            let mut adds = Vec::new();
            for (role, &place) in field.places().iter().enumerate() {
                if !field.places[..role].contains(&place) {
                    let factors = &this.by_cell
                        [model.classes[field.class].cell(field.roles_at(place)) as usize];
                    let on_land = factors
                        .iter()
                        .filter(|term| this.gauges[term.0 as usize].on_land);
                    adds.extend(on_land.map(|&(gauge, factor)| (place, gauge, factor)));
                }
            }
            watch.keep(size_of_val(&adds[..]))?;
            this.by_field.push(adds);
        }
        Ok(this)
    }

    fn rewrite(&mut self, formula: &mut Formula, on_land: bool, known: &mut HashMap<Sum, u32>) {
        let tested = matches!(formula, Formula::Test(..));
        let sum = match formula {
            Formula::Sum(sum) | Formula::Test(_, sum) | Formula::Remainder(sum, _) => sum,
            Formula::All(parts)
            | Formula::Any(parts)
            | Formula::Product(parts)
            | Formula::Max(parts) => {
                return parts
                    .iter_mut()
                    .for_each(|part| self.rewrite(part, on_land, known));
            }
        };
        sum.rest
            .iter_mut()
            .for_each(|term| self.rewrite(&mut term.0, on_land, known));
        let cells = sum
            .vars
            .partition_point(|term| matches!(term.0, Var::Cell(_)));
        if cells == 0 {
            return;
        }
        let linear = Sum {
            vars: sum.vars.drain(..cells).collect(),
            rest: Vec::new(),
            constant: std::mem::take(&mut sum.constant),
        };
        let id = *known.entry(linear).or_insert_with_key(|linear| {
            for &(var, factor) in &linear.vars {
                if let Var::Cell(cell) = var {
                    self.by_cell[cell as usize].push((self.gauges.len() as u32, factor));
                }
            }
            let (least, most) = linear.vars.iter().fold((0, 0), |(least, most), term| {
                (term.1.min(least), term.1.max(most))
            });
            self.gauges.push(Gauge {
                constant: linear.constant,
                tested: true,
                rate: most.saturating_sub(least),
                on_land: false,
            });
            self.gauges.len() as u32 - 1
        });
        let gauge = &mut self.gauges[id as usize];
        gauge.tested &= tested && sum.vars.is_empty() && sum.rest.is_empty();
        gauge.on_land |= on_land;
        sum.vars.push((Var::Gauge(id), 1));
    }

    /// Where the readings of a company begin; `None` is the boat.
    #[inline]
    pub fn offset(&self, place: Option<Place>) -> usize {
        place.map_or(0, |place| usize::from(place) + 1) * self.gauges.len()
    }

    /// `shares` has, for each field, what one of its tuples adds to each of a guide's readings.
    pub fn route(
        &self,
        model: &Model,
        (from, to): (Place, Place),
        shares: &[Vec<i64>],
        watch: &Watch,
    ) -> Result<Route, Limit> {
        let puzzle = model.puzzle;
        let guide = self.offset(Some(puzzle.places.len() as Place));
        let readings = guide + shares.first().map_or(0, Vec::len);
        let mut route = Route {
            slots: Vec::new(),
            effects: Vec::new(),
            rates: vec![(0, 0); readings],
            slowest: 0,
        };
        let mut ranked = Vec::new();
        for (at, field) in model.fields.iter().enumerate() {
            let (class, here) = (&model.classes[field.class], field.roles_at(from));
            for roles in class.role_sets().filter(|roles| roles & !here == 0) {
                let target = model.field(field.class, |role| {
                    if roles >> role & 1 == 1 {
                        to
                    } else {
                        field.places[role]
                    }
                });
                let aboard = &self.by_cell[class.cell(roles) as usize];
                let mut effects = aboard.clone();
                for (field, sign) in [(at, -1), (target, 1)] {
                    let on_land = self.by_field[field].iter().map(|&(place, gauge, factor)| {
                        (self.offset(Some(place)) as u32 + gauge, factor)
                    });
                    let guided =
                        (guide as u32..).zip(shares.get(field).into_iter().flatten().copied());
                    effects.extend(
                        on_land
                            .chain(guided)
                            .map(|(reading, factor)| (reading, sign * factor)),
                    );
                }
                collect(&mut effects);
                watch.tick(4 + effects.len())?;
                watch.keep(2 * (size_of::<Slot>() + size_of_val(&effects[..])))?;
                let members = (0..class.width)
                    .filter(|role| roles >> role & 1 == 1)
                    .map(|role| class.sample(role));
                let traits = members.clone().map(|member| puzzle.traits(member));
                let gain = |goal: Option<Place>| {
                    goal.map_or(0, |goal| {
                        i32::from(from.abs_diff(goal)) - i32::from(to.abs_diff(goal))
                    })
                };
                let slot = Slot {
                    field: at as u32,
                    target: target as u32,
                    heads: roles.count_ones().into(),
                    weight: traits.clone().map(|traits| traits.weight).sum(),
                    time: traits.clone().map(|traits| traits.time).max().unwrap_or(0),
                    rows: members.clone().any(|member| puzzle.rows(member)),
                    forward: traits.map(|traits| gain(traits.goal)).sum::<i32>() > 0,
                    contentious: false,
                    effects: route.effects.len()..route.effects.len() + effects.len(),
                };
                for &(reading, effect) in &effects {
                    let (down, up) = &mut route.rates[reading as usize];
                    (*down, *up) = (
                        effect.div_euclid(slot.heads).min(*down),
                        (-(-effect).div_euclid(slot.heads)).max(*up),
                    );
                }
                route.slowest = route.slowest.max(slot.time);
                route.effects.extend(effects);
                ranked.push((aboard.len(), slot));
            }
        }
        let calmest = ranked.iter().map(|slot| slot.0).min().unwrap_or(0);
        // On the way back the light go first, as the best loads are the small ones.
        let heft = |slot: &Slot| (slot.weight, slot.time, slot.heads);
        ranked.sort_by_key(|(uses, slot)| {
            (
                Reverse((slot.rows, *uses, slot.forward.then(|| heft(slot)))),
                heft(slot),
            )
        });
        route.slots = ranked
            .into_iter()
            .map(|(uses, slot)| Slot {
                contentious: uses > calmest,
                ..slot
            })
            .collect();
        Ok(route)
    }
}
