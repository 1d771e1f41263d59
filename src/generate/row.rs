//! Draws drafts for one row until one is good. Each row has its own stream of random numbers.
//!
//! Where some rows are to be impossible, every row looks for a pair: a draft with a plan, and a near
//! twin of it with none. It then takes the one that is asked of it. So the two sorts of row are drawn
//! from the same themes, sizes and rules.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::draft::{Draft, Dress, Rng, Size};
use super::vetting::{Explored, Vetter};
use super::{Accepted, Generated, Recipe, Shape, Theme, Want, level};
use crate::base::error::Error;
use crate::base::limits::Limits;
use crate::base::score::RawScore;
use crate::puzzle::Puzzle;

pub(super) const MOST_TRAVELLERS: u64 = 100;
const USUAL_TRAVELLERS: RangeInclusive<u64> = 4..=9;
const USUAL_CROSSINGS: RangeInclusive<u64> = 5..=u64::MAX;
/// Where crossings have no upper bound, a row aims at up to this many more than the lower.
const SPREAD: u64 = 10;

const EFFORT_FOR_A_ROW: u64 = 20_000;
/// A theme gets this much before another is drawn.
const EFFORT_FOR_A_THEME: u64 = 1_500;
/// So many twins of a draft are tried.
const TWINS: usize = 12;
/// A puzzle with no plan must go on for this many crossings, or it is plain that it has none.
const LEAST_IMPOSSIBLE_DEPTH: u64 = 4;

/// A row that is being looked for.
pub(super) struct Row<'r> {
    recipe: &'r Recipe,
    number: u64,
    rng: Rng,
    crossings: RangeInclusive<u64>,
    travellers: RangeInclusive<u32>,
    theme: Theme,
    size: Size,
    effort: u64,
    /// The effort at which the theme is given up.
    theme_until: u64,
    /// How often each want has turned a draft down.
    pub misses: BTreeMap<Want, u64>,
    pub found: Option<Generated>,
}

impl<'r> Row<'r> {
    /// `number` counts from 0.
    pub fn new(recipe: &'r Recipe, number: u64) -> Self {
        let mut rng = Rng::seed_from_u64(recipe.seed);
        rng.set_stream(number);
        let crossings = match &recipe.level {
            Some(levels) => level::crossings(rng.random_range(levels.clone())),
            None => recipe.crossings.clone().unwrap_or(USUAL_CROSSINGS),
        };
        // A long plan takes many travellers, unless nearly every puzzle is to have an island.
        let usual = *USUAL_TRAVELLERS.start()..=*crossings.start().max(USUAL_TRAVELLERS.end());
        let (least, most) = recipe.travellers.clone().unwrap_or(usual).into_inner();
        Self {
            recipe,
            number,
            rng,
            crossings,
            travellers: least.max(2) as u32..=most.min(MOST_TRAVELLERS) as u32,
            theme: Theme::Guards,
            size: Size {
                travellers: 0,
                crossings: 0,
            },
            effort: 0,
            theme_until: 0,
            misses: BTreeMap::new(),
            found: None,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.effort >= EFFORT_FOR_A_ROW
    }

    /// Tries drafts for about so much `effort`, leaving out the shapes that `is_taken`.
    pub fn work(
        &mut self,
        effort: u64,
        is_taken: &dyn Fn(Shape) -> bool,
        limits: &Limits,
    ) -> Result<(), Error> {
        let until = self.effort + effort;
        while self.found.is_none() && self.effort < until && !self.is_spent() {
            if self.effort >= self.theme_until {
                self.draw_theme();
            }
            let mut vetter = Vetter::new();
            let outcome = self.try_draft(&mut vetter, is_taken)?;
            self.effort += vetter.effort.max(1);
            match outcome {
                Ok(good) => self.found = Some(self.accept(good, limits)?),
                Err(_) if vetter.has_given_up => self.miss(Want::Travellers),
                Err(Some(want)) => self.miss(want),
                Err(None) => {}
            }
        }
        Ok(())
    }

    pub fn miss(&mut self, want: Want) {
        *self.misses.entry(want).or_default() += 1;
    }

    fn draw_theme(&mut self) {
        let themes = match &self.recipe.themes[..] {
            [] => Theme::VARIANTS,
            chosen => chosen,
        };
        self.theme = themes.choose(&mut self.rng).copied().unwrap_or(self.theme);
        self.theme_until = self.effort + EFFORT_FOR_A_THEME;
        let (least, most) = self.crossings.clone().into_inner();
        let most = most.min(least.saturating_add(SPREAD.max(least / 3)));
        let crossings = self.rng.random_range(least..=most).min(10_000) as u32;
        self.size = Size {
            travellers: self.usual_party().max(crossings / 2),
            crossings,
        };
        self.resize(1.0);
    }

    /// Mostly near the top of the usual range, as small parties have few shapes between them.
    fn usual_party(&mut self) -> u32 {
        let (least, most) = self.travellers.clone().into_inner();
        let most = most.min(least.max(*USUAL_TRAVELLERS.end() as u32) + 3);
        let draws = [(); 4].map(|()| self.rng.random_range(least..=most));
        draws.into_iter().max().unwrap_or(least)
    }

    /// Changes the party by about `factor`, within its bounds.
    fn resize(&mut self, factor: f64) {
        let scaled = f64::from(self.size.travellers) * factor.clamp(0.7, 1.4);
        let rounded = if factor > 1.0 {
            scaled.ceil()
        } else {
            scaled.floor()
        };
        let (least, most) = self.travellers.clone().into_inner();
        self.size.travellers = (rounded as u32).clamp(least, most);
    }

    fn try_draft(
        &mut self,
        vetter: &mut Vetter,
        is_taken: &dyn Fn(Shape) -> bool,
    ) -> Result<Result<Good, Option<Want>>, Error> {
        let draft = Draft::new(&mut self.rng, self.theme, self.size);
        let Some(mut solvable) = vetter.explore(draft)? else {
            return Ok(Err(None));
        };
        let Some(best) = solvable.best() else {
            return Ok(Err(None));
        };
        if !self.crossings.contains(&best.crossings) {
            self.resize(f64::from(self.size.crossings) / best.crossings.max(1) as f64);
            return Ok(Err(Some(Want::Crossings)));
        }
        let needs_twin = self.recipe.impossible.is_some_and(|share| share > 0.0);
        let is_impossible = self.recipe.is_impossible(self.number);
        let is_wanted = |shape| self.recipe.allows(shape) && !is_taken(shape);
        let shape = Shape::of(&solvable.graph);
        if !is_impossible && !is_wanted(shape) {
            self.size.travellers = self.usual_party().max(self.size.travellers);
            return Ok(Err(Some(Want::Room)));
        }
        if !vetter.has_no_padding(&solvable)?
            || !vetter.drop_spare_rules(&mut solvable)?
            || !solvable.draft.is_true_to_theme()
        {
            return Ok(Err(None));
        }
        solvable.draft.budget = solvable.draft.wants_budget.then_some(best.cost);
        let mut good = Good {
            level: level::of(best.crossings),
            best: Some(best),
            shape,
            explored: solvable,
        };
        if needs_twin {
            let Some(twin) = self.find_twin(&good.explored.draft, best.crossings, vetter)? else {
                return Ok(Err(Some(Want::Impossible)));
            };
            if is_impossible {
                good.best = None;
                good.shape = Shape::of(&twin.graph);
                good.explored = twin;
            }
        }
        Ok(if is_wanted(good.shape) {
            Ok(good)
        } else {
            Err(Some(Want::Room))
        })
    }

    /// A twin with no plan that takes about as deep a search to rule out, and has no spare rule.
    fn find_twin(
        &mut self,
        draft: &Draft,
        crossings: u64,
        vetter: &mut Vetter,
    ) -> Result<Option<Explored>, Error> {
        let least_depth = (crossings - crossings / 4)
            .max(*self.crossings.start())
            .max(LEAST_IMPOSSIBLE_DEPTH);
        for _ in 0..TWINS {
            let Some(mut twin) = vetter.explore(draft.twin(&mut self.rng))? else {
                continue;
            };
            let is_good = twin.best().is_none()
                && twin.graph.depth() >= least_depth
                && vetter.looks_possible(&twin)?
                && vetter.drop_spare_rules(&mut twin)?
                && twin.draft.rules.len() == draft.rules.len();
            if is_good {
                return Ok(Some(twin));
            }
        }
        Ok(None)
    }

    fn accept(&mut self, good: Good, limits: &Limits) -> Result<Generated, Error> {
        let text = good.explored.draft.toml(Dress::Full);
        let accepted = Accepted {
            // Without the letter, a spreadsheet would take `1-3` for a date.
            id: format!("s{}-{}", self.recipe.seed, u128::from(self.number) + 1),
            theme: self.theme.into(),
            level: Some(good.level),
            wording: self.rng.random(),
            puzzle: Puzzle::parse(&text)?,
            text,
            graph: &good.explored.graph,
            best: good.best,
            shape: good.shape,
        };
        accepted.solve(limits)
    }
}

/// A draft that suits its row.
struct Good {
    explored: Explored,
    best: Option<RawScore>,
    shape: Shape,
    /// That of the draft, or of its twin with a plan.
    level: u64,
}
