//! Gives each sum over cells a gauge, and rewrites the formulas over gauges.
//!
//! Such a sum is linear in the load: each tuple that boards moves it by a fixed step. So its value
//! can be kept up to date as a load is put together, and no rule has to count anyone.

use hashbrown::HashMap;

use super::formula::{Formula, Multiple, Sum, Var};
use super::{Class, Field, Model};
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

/// A multiple of the reading with this number. Readings are laid out as the gauges aboard, then
/// those of each place, then a guide's own.
pub(super) type Effect = Multiple<u32>;

pub(super) struct GaugedRule {
    pub formula: Formula,
    pub at: At,
    /// It sees another place.
    pub sees_afar: bool,
}

/// The model's formulas, rewritten over gauges.
pub(super) struct Gauges {
    pub forbid: Vec<GaugedRule>,
    pub cost: Formula,
    pub next: Vec<Formula>,
    pub gauges: Vec<Gauge>,
    /// For each cell, what one of its tuples adds to the readings aboard.
    pub by_cell: Vec<Vec<Effect>>,
    /// For each field, what one of its tuples adds to the readings on land.
    pub by_field: Vec<Vec<Effect>>,
    places: usize,
}

impl Gauges {
    pub fn new(model: &Model, watch: &Watch) -> Result<Self, Limit> {
        let cells = model.classes.iter().map(Class::end_cell).max().unwrap_or(0);
        let mut rewriter = Rewriter {
            gauges: Vec::new(),
            by_cell: vec![Vec::new(); cells as usize],
            known: HashMap::new(),
        };
        let mut forbid = Vec::new();
        for rule in &model.rules.forbid {
            watch.tick(rule.formula.size())?;
            watch.fits(rule.formula.bytes())?;
            let mut formula = rule.formula.clone();
            rewriter.rewrite(&mut formula, rule.at.on_land());
            forbid.push(GaugedRule {
                formula,
                at: rule.at,
                sees_afar: rule.formula.uses(|var| var.place().is_some()),
            });
        }
        let mut cost = model.rules.cost.clone();
        let mut next = model.rules.next.clone();
        for formula in next.iter_mut().chain([&mut cost]) {
            rewriter.rewrite(formula, false);
        }
        let mut gauges = Self {
            forbid,
            cost,
            next,
            gauges: rewriter.gauges,
            by_cell: rewriter.by_cell,
            by_field: Vec::new(),
            places: model.puzzle.places.len(),
        };
        for field in &model.fields {
            let effects = gauges.on_land(model, field);
            watch.keep(size_of_val(&effects[..]))?;
            gauges.by_field.push(effects);
        }
        Ok(gauges)
    }

    /// What one tuple of `field` adds to the readings of the places where it stands.
    fn on_land(&self, model: &Model, field: &Field) -> Vec<Effect> {
        let mut effects = Vec::new();
        for place in model.puzzle.all_places() {
            let roles = field.roles_at(place);
            if roles == 0 {
                continue;
            }
            let offset = self.offset(Some(place)) as u32;
            for effect in &self.by_cell[model.classes[field.class].cell(roles) as usize] {
                if self.gauges[effect.of as usize].on_land {
                    effects.push(Effect::new(offset + effect.of, effect.factor));
                }
            }
        }
        effects
    }

    /// Where the readings of a company begin; `None` is the boat.
    #[inline]
    pub fn offset(&self, place: Option<Place>) -> usize {
        place.map_or(0, |place| usize::from(place) + 1) * self.gauges.len()
    }

    /// Where a guide's own readings begin.
    #[inline]
    pub fn guide_offset(&self) -> usize {
        (self.places + 1) * self.gauges.len()
    }
}

struct Rewriter {
    gauges: Vec<Gauge>,
    by_cell: Vec<Vec<Effect>>,
    known: HashMap<Sum, u32>,
}

impl Rewriter {
    fn rewrite(&mut self, formula: &mut Formula, on_land: bool) {
        let tested = matches!(formula, Formula::Test(..));
        match formula {
            Formula::Sum(sum)
            | Formula::Test(_, sum)
            | Formula::Remainder(sum, _)
            | Formula::Quotient(sum, _) => {
                self.rewrite_sum(sum, tested, on_land);
            }
            Formula::All(parts)
            | Formula::Any(parts)
            | Formula::Product(parts)
            | Formula::Max(parts) => {
                for part in parts {
                    self.rewrite(part, on_land);
                }
            }
        }
    }

    fn rewrite_sum(&mut self, sum: &mut Sum, tested: bool, on_land: bool) {
        for term in &mut sum.rest {
            self.rewrite(&mut term.of, on_land);
        }
        // Cells sort before all other variables, and those of one company stand together.
        let cells = sum.vars.partition_point(|term| term.of.cell().is_some());
        let cells: Vec<Multiple<Var>> = sum.vars.drain(..cells).collect();
        let companies: Vec<_> = cells
            .chunk_by(|a, b| a.of.place() == b.of.place())
            .collect();
        let is_whole_sum = companies.len() == 1 && sum.vars.is_empty() && sum.rest.is_empty();
        for terms in companies {
            let place = terms[0].of.place();
            let anywhere =
                |term: &Multiple<Var>| Some(Multiple::new(Var::Cell(term.of.cell()?), term.factor));
            let id = self.gauge_for(Sum {
                vars: terms.iter().filter_map(anywhere).collect(),
                rest: Vec::new(),
                constant: std::mem::take(&mut sum.constant),
            });
            let gauge = &mut self.gauges[id as usize];
            gauge.tested &= tested && is_whole_sum;
            gauge.on_land |= on_land || place.is_some();
            let reading = place.map_or(Var::Gauge(id), |place| Var::GaugeAt(place, id));
            sum.vars.push(Multiple::new(reading, 1));
        }
    }

    fn gauge_for(&mut self, cells: Sum) -> u32 {
        *self.known.entry(cells).or_insert_with_key(|cells| {
            let id = self.gauges.len() as u32;
            let mut least = 0;
            let mut most = 0;
            for term in &cells.vars {
                least = term.factor.min(least);
                most = term.factor.max(most);
                if let Some(cell) = term.of.cell() {
                    self.by_cell[cell as usize].push(Effect::new(id, term.factor));
                }
            }
            self.gauges.push(Gauge {
                constant: cells.constant,
                tested: true,
                // A traveller who comes or goes moves one tuple from one cell to another.
                rate: most.saturating_sub(least),
                on_land: false,
            });
            id
        })
    }
}
