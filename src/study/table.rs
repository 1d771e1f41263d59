//! A family of puzzles, solved for every combination of some params.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Serialize, Serializer};

use super::Status;
use crate::base::error::Mistake;
use crate::base::limits::{Limit, Limits, Progress};
use crate::base::number::Number;
use crate::base::problems;
use crate::base::score::Score;
use crate::base::threads;
use crate::puzzle::Puzzle;

const MAX_ROWS: usize = 100_000;

/// The answers for every combination of some params. The last param varies fastest.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Table {
    /// One for each combination.
    pub rows: Vec<TableRow>,
}

/// The answer for one combination.
#[derive(Clone, Debug, Serialize)]
pub struct TableRow {
    /// The params that were set.
    #[serde(serialize_with = "as_map")]
    pub params: Vec<(String, Number)>,
    /// Whether there is a plan.
    pub status: Status,
    /// The crossings of a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<u64>,
    /// The cost of a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Number>,
}

pub(crate) fn as_map<S: Serializer>(
    params: &[(String, Number)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(params.iter().map(|(name, value)| (name, value)))
}

impl Table {
    /// The values that `2..8`, `2,4,8` or `3` stands for.
    pub fn values(text: &str) -> Result<Vec<Number>, Mistake> {
        let mut values = Vec::new();
        for part in text.split(',') {
            let Some((low, high)) = part.split_once("..") else {
                values.push(part.parse()?);
                continue;
            };
            let ends = low
                .trim()
                .parse::<i32>()
                .ok()
                .zip(high.trim_start_matches('=').trim().parse::<i32>().ok());
            let (low, high) = ends
                .filter(|(low, high)| low <= high)
                .ok_or_else(|| problems::wrong_range(part))?;
            if values.len() + low.abs_diff(high) as usize >= MAX_ROWS {
                return Err(problems::too_many_rows(MAX_ROWS));
            }
            values.extend((low..=high).map(|value| Number::from(i64::from(value))));
        }
        Ok(values)
    }

    pub(crate) fn combinations(
        choices: &[(String, Vec<Number>)],
    ) -> Result<Vec<Vec<(String, Number)>>, Mistake> {
        if choices
            .iter()
            .map(|choice| choice.1.len())
            .fold(1, usize::saturating_mul)
            > MAX_ROWS
        {
            return Err(problems::too_many_rows(MAX_ROWS));
        }
        Ok(choices
            .iter()
            .fold(vec![Vec::new()], |rows, (name, values)| {
                rows.iter()
                    .flat_map(|row| {
                        values
                            .iter()
                            .map(|&value| [&row[..], &[(name.clone(), value)]].concat())
                    })
                    .collect()
            }))
    }

    /// Solves the puzzle in `text` for each combination of `choices`, on all cores. [`Progress::states`]
    /// counts the combinations done, and a row that meets a limit says so itself.
    pub fn new(
        text: &str,
        choices: &[(String, Vec<Number>)],
        limits: &Limits,
    ) -> Result<Self, Mistake> {
        let (mut combinations, done) = (Self::combinations(choices)?, AtomicU64::new(0));
        // A mistake that every row shares should not wait for the others to be solved.
        combinations
            .iter()
            .take(1)
            .try_for_each(|params| Puzzle::parse_with(text, params).map(drop))?;
        let stop = |_: &Progress| {
            (limits.stop)(&Progress {
                states: done.load(Ordering::Relaxed),
                ..Progress::default()
            })
        };
        let solve = |params: &mut Vec<(String, Number)>, limits: &Limits| {
            crate::base::limits::Watch::new(limits).ask()?;
            let best = Puzzle::parse_with(text, params).map(|puzzle| puzzle.best(limits));
            done.fetch_add(1, Ordering::Relaxed);
            match best {
                Ok(best) => best.map(Ok),
                Err(mistake) => Ok(Err::<_, Mistake>(mistake)),
            }
        };
        let answers: Vec<Result<_, Limit>> = threads::share(
            &mut combinations,
            &Limits {
                stop: &stop,
                ..*limits
            },
            solve,
        );
        let mut rows = Vec::with_capacity(combinations.len());
        for (params, answer) in combinations.into_iter().zip(answers) {
            let best: Option<Option<Score>> = answer.ok().transpose()?;
            let score = best.flatten();
            rows.push(TableRow {
                params,
                status: best.as_ref().map_or(Status::Limit, Status::of),
                crossings: score.map(|score| score.crossings),
                cost: score.map(|score| score.cost),
            });
        }
        Ok(Self { rows })
    }
}
