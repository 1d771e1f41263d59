//! New puzzles, each graded by the solver and told in words.

mod casts;
mod draft;
mod family;
mod fresh;

use std::ops::{ControlFlow, RangeInclusive};

use num_bigint::BigUint;
use serde::Serialize;

use crate::base::error::{Error, Mistake};
use crate::base::limits::Limits;
use crate::base::number::Number;
use crate::base::problems;
use crate::base::text::Lang;
use crate::plan::Plan;
use crate::puzzle::Puzzle;
use crate::study::{Status, Survey};

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// How many puzzles. The default is 10, or all that a family has.
    pub count: Option<u64>,
    /// The same seed gives the same puzzles, on every platform and any number of threads.
    pub seed: u64,
    /// Bounds on a best plan's crossings. Made-up puzzles have at least 5 by default.
    pub crossings: Option<RangeInclusive<u64>>,
    /// Bounds on the number of travellers. Made-up puzzles have 4 to 9 by default.
    pub travellers: Option<RangeInclusive<u64>>,
    /// The share with no plan. The default is none of the made-up puzzles, and all that a family has.
    pub impossible: Option<f64>,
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
}

/// What the solver found of a generated puzzle.
#[derive(Clone, Debug, Serialize)]
pub struct Metadata {
    /// The puzzle's TOML.
    pub puzzle: String,
    /// Whether there is a plan.
    pub status: Status,
    /// The crossings of a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<u64>,
    /// The cost of a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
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
}

/// Why there are fewer puzzles than were asked for; [`Shortfall::reason`] says which bound to loosen.
#[derive(Clone, Copy, Debug)]
pub struct Shortfall {
    /// How many were made.
    pub made: u64,
    /// What there was too little of.
    pub want: Want,
}

/// What kept a recipe from making more puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        if let Some(share) = self.impossible.filter(|share| !(0.0..=1.0).contains(share)) {
            return Err(problems::not_a_share(share).into());
        }
        match &self.family {
            Some(family) => family::generate(self, family, limits, visit),
            None => fresh::generate(self, limits, visit),
        }
    }

    /// How many of the first `rows` have no plan.
    fn impossible_among(&self, rows: u64) -> u64 {
        (rows as f64 * self.impossible.unwrap_or(0.0)).round() as u64
    }
}

/// A puzzle that suits the recipe, and so becomes a row.
struct Accepted<'a> {
    id: String,
    theme: &'a str,
    /// The TOML that `puzzle` is read from.
    text: String,
    puzzle: Puzzle,
    survey: Survey,
}

impl Accepted<'_> {
    fn solve(self, limits: &Limits) -> Result<Generated, Error> {
        let Self {
            id,
            theme,
            text,
            puzzle,
            survey,
        } = self;
        let solution = puzzle.solve(limits)?;
        let metadata = Metadata {
            puzzle: text,
            status: Status::of(&solution.solved()),
            crossings: solution.solved().map(|solved| solved.crossings),
            cost: solution.solved().map(|solved| solved.cost),
            plans: survey.plans,
            difficulty: survey.difficulty,
            travellers: puzzle.travellers(),
            theme: theme.to_owned(),
        };
        let plan = solution.solved().and_then(|solved| solved.plan.clone());
        Ok(Generated {
            id,
            puzzle,
            plan,
            metadata,
        })
    }
}
