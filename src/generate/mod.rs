//! New puzzles, each graded by the solver and told in words.

mod casts;
mod draft;
mod family;
mod fresh;
mod level;
mod row;
mod shape;
mod theme;
mod vetting;

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use num_bigint::BigUint;
use serde::Serialize;
pub use shape::{Shape, Split};
pub use theme::Theme;

use crate::base::error::{Bug, Error, Mistake};
use crate::base::limits::{Limit, Limits};
use crate::base::number::Number;
use crate::base::problems;
use crate::base::score::RawScore;
use crate::base::text::Lang;
use crate::plan::Plan;
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Solved, Wants};
use crate::study::{StateGraph, Status};

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// How many puzzles. The default is 10, or all that a family has.
    pub count: Option<u64>,
    /// The same seed gives the same puzzles, on every platform and any number of threads.
    pub seed: u64,
    /// Bounds on a best plan's crossings. Made-up puzzles have at least 5 by default.
    pub crossings: Option<RangeInclusive<u64>>,
    /// Bounds on the number of travellers. Made-up puzzles have 4 to 9 by default, or up to as many as
    /// the fewest crossings.
    pub travellers: Option<RangeInclusive<u64>>,
    /// The share with no plan. The default is none of the made-up puzzles, and all that a family has.
    pub impossible: Option<f64>,
    /// In place of `crossings`, the levels to draw from, within 1 to 10.
    pub level: Option<RangeInclusive<u64>>,
    /// The themes to draw from; none is all.
    pub themes: Vec<Theme>,
    /// Only shapes of this half.
    pub split: Option<Split>,
    /// None of these shapes.
    pub exclude: HashSet<Shape>,
    /// Take the puzzles from this family instead of making them up.
    pub family: Option<Family>,
    /// The language of the questions.
    pub lang: Lang,
}

/// A puzzle with params, and the values to give them.
#[derive(Clone, Debug)]
pub struct Family {
    /// What the rows' ids begin with.
    pub name: String,
    /// The puzzle's TOML.
    pub text: String,
    /// Each param with its values.
    pub choices: Vec<(String, Vec<Number>)>,
}

/// A puzzle that was made, before it is put into words.
pub(crate) struct Generated {
    pub id: String,
    pub puzzle: Puzzle,
    /// A best plan, if there is a plan.
    pub plan: Option<Plan>,
    pub metadata: Metadata,
    /// Picks one of the ways to tell it.
    pub wording: u32,
}

/// What the solver found of a generated puzzle.
#[derive(Clone, Debug, Serialize)]
pub struct Metadata {
    /// The puzzle's TOML.
    pub puzzle: String,
    /// Whether there is a plan.
    pub status: Status,
    /// The crossings of a best plan.
    pub crossings: Option<u64>,
    /// The cost of a best plan.
    pub cost: Option<Number>,
    /// Best plans, with every member told apart.
    #[serde(serialize_with = "crate::study::decimal")]
    pub plans: BigUint,
    /// The bits of luck that random legal crossings need to make a best plan; with no plan, log2 of
    /// the number of legal crossings to rule out.
    pub difficulty: f64,
    /// How many travellers there are.
    pub travellers: u32,
    /// What the puzzle is mainly about, or its family's name.
    pub theme: String,
    /// The level of its best plan or, if it was made up and has none, of its twin's.
    pub level: Option<u64>,
    /// The shape of its state graph.
    pub shape: Shape,
}

/// Why there are fewer puzzles than were asked for; [`Shortfall::reason`] says which bound to loosen.
#[derive(Clone, Copy, Debug)]
pub struct Shortfall {
    /// How many were made.
    pub made: u64,
    /// What there was too little of.
    pub want: Want,
    /// The limit that ended the work, if one did.
    pub limit: Option<Limit>,
}

/// What kept a recipe from making more puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Want {
    /// Those within the bounds have been used.
    Room,
    /// None had as many crossings as were asked for.
    Crossings,
    /// Those with so many travellers were too large to solve.
    Travellers,
    /// None was impossible in a way that takes search to see.
    Impossible,
    /// The family has no more within the bounds.
    Family,
    /// Nothing but the limit.
    Time,
}

impl Recipe {
    /// The bounds that `9..15`, `9..`, `..15` or `9` stands for.
    pub fn bounds(text: &str) -> Result<RangeInclusive<u64>, Mistake> {
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let end = |end: &str, if_open: u64| {
            if end.is_empty() && !text.is_empty() {
                return Ok(if_open);
            }
            end.trim().parse().map_err(|_| problems::wrong_range(text))
        };
        let low = end(low, 0)?;
        let high = end(high.trim_start_matches('='), u64::MAX)?;
        if low > high {
            return Err(problems::wrong_range(text));
        }
        Ok(low..=high)
    }

    /// Shows `visit` each puzzle in turn, made on all cores.
    pub(crate) fn make(
        &self,
        limits: &Limits,
        visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
    ) -> Result<Option<Shortfall>, Error> {
        self.check()?;
        match &self.family {
            Some(family) => family::generate(self, family, limits, visit),
            None => fresh::generate(self, limits, visit),
        }
    }

    /// Makes up one row by itself; `number` counts from 0.
    pub(crate) fn make_one(
        &self,
        number: u64,
        limits: &Limits,
    ) -> Result<Result<Generated, Shortfall>, Error> {
        self.check()?;
        if self.family.is_some() {
            return Err(problems::options_clash("family", "index").into());
        }
        fresh::one(self, number, limits)
    }

    /// Refuses options that are out of range, or that clash.
    pub fn check(&self) -> Result<(), Mistake> {
        if let Some(share) = self.impossible.filter(|share| !(0.0..=1.0).contains(share)) {
            return Err(problems::not_a_share(share));
        }
        if let Some(levels) = &self.level {
            let is_level = |end: &u64| level::LEVELS.contains(end);
            if levels.is_empty() || !is_level(levels.start()) || !is_level(levels.end()) {
                return Err(problems::no_such_level(*level::LEVELS.end()));
            }
            if self.crossings.is_some() {
                return Err(problems::options_clash("level", "crossings"));
            }
        }
        if let Some(empty) = [&self.crossings, &self.travellers]
            .into_iter()
            .flatten()
            .find(|bounds| bounds.is_empty())
        {
            return Err(problems::wrong_range(format!(
                "{}..{}",
                empty.start(),
                empty.end()
            )));
        }
        match (&self.family, &self.travellers) {
            (Some(_), _) if !self.themes.is_empty() => {
                Err(problems::options_clash("theme", "family"))
            }
            (None, Some(bounds)) if *bounds.end() < 2 || *bounds.start() > row::MOST_TRAVELLERS => {
                Err(problems::travellers_out_of_range(row::MOST_TRAVELLERS))
            }
            _ => Ok(()),
        }
    }

    /// How many of the first `rows` have no plan.
    fn impossible_among(&self, rows: u64) -> u64 {
        (rows as f64 * self.impossible.unwrap_or(0.0)).round() as u64
    }

    /// Whether row `number`, from 0, is to have no plan.
    fn is_impossible(&self, number: u64) -> bool {
        self.impossible_among(number.saturating_add(1)) > self.impossible_among(number)
    }

    fn allows(&self, shape: Shape) -> bool {
        self.split.is_none_or(|split| split == shape.split()) && !self.exclude.contains(&shape)
    }
}

/// A puzzle that suits the recipe, and so becomes a row.
struct Accepted<'a> {
    id: String,
    theme: &'a str,
    level: Option<u64>,
    wording: u32,
    /// The TOML that `puzzle` is read from.
    text: String,
    puzzle: Puzzle,
    graph: &'a StateGraph,
    /// By the graph, the score of a best plan within the budget.
    best: Option<RawScore>,
    shape: Shape,
}

impl Accepted<'_> {
    fn solve(self, limits: &Limits) -> Result<Generated, Error> {
        let solved = self.second_opinion(limits)?;
        let survey = self.graph.survey(self.best);
        let puzzle = self.puzzle;
        let metadata = Metadata {
            puzzle: self.text,
            status: Status::of(&solved),
            crossings: solved.as_ref().map(|solved| solved.crossings),
            cost: solved.as_ref().map(|solved| solved.cost),
            plans: match survey.plans {
                Some(plans) => plans.into(),
                None => puzzle.count(limits)?.plans,
            },
            difficulty: survey.difficulty,
            travellers: puzzle.travellers(),
            theme: self.theme.to_owned(),
            level: self.level,
            shape: self.shape,
        };
        Ok(Generated {
            id: self.id,
            puzzle,
            plan: solved.and_then(|solved| solved.plan),
            metadata,
            wording: self.wording,
        })
    }

    /// What an engine finds of the puzzle as it is finally written, which must be what the graph says.
    fn second_opinion(&self, limits: &Limits) -> Result<Option<Solved>, Error> {
        let puzzle = &self.puzzle;
        let solved = match self.best {
            None if puzzle.best(limits)?.is_none() => None,
            // The graph was small enough to list, so the loads mostly are too.
            _ => match puzzle.solve_by_engine(Some(Engine::Indexed), Wants::Plan, limits) {
                Err(Error::Mistake(_)) => puzzle.solve(limits)?.solved().cloned(),
                solution => solution?.solved().cloned(),
            },
        };
        if solved.as_ref().map(Solved::score) != self.best.map(|best| puzzle.score(best)) {
            return Err(Bug::WrongCost.into());
        }
        Ok(solved)
    }
}
