//! A family of puzzles, solved for every combination of some params.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Serialize, Serializer};

use super::Status;
use crate::base::error::Mistake;
use crate::base::limits::{Limit, Limits, Progress, Watch};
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

fn as_map<S: Serializer>(params: &[(String, Number)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(params.iter().map(|(name, value)| (name, value)))
}

impl TableRow {
    fn new(params: Vec<(String, Number)>, status: Status, best: Option<Score>) -> Self {
        Self {
            params,
            status,
            crossings: best.map(|best| best.crossings),
            cost: best.map(|best| best.cost),
        }
    }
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
            let end = |end: &str| {
                end.trim()
                    .parse::<i32>()
                    .map_err(|_| problems::wrong_range(part))
            };
            let low = end(low)?;
            let high = end(high.trim_start_matches('='))?;
            if low > high {
                return Err(problems::wrong_range(part));
            }
            if values.len() + low.abs_diff(high) as usize >= MAX_ROWS {
                return Err(problems::too_many_rows(MAX_ROWS));
            }
            values.extend((low..=high).map(|value| Number::from(i64::from(value))));
        }
        Ok(values)
    }

    /// Every way to give each param one of its values. The last param varies fastest.
    pub(crate) fn combinations(
        choices: &[(String, Vec<Number>)],
    ) -> Result<Vec<Vec<(String, Number)>>, Mistake> {
        let sizes = choices.iter().map(|(_, values)| values.len());
        if sizes.fold(1, usize::saturating_mul) > MAX_ROWS {
            return Err(problems::too_many_rows(MAX_ROWS));
        }
        let mut rows = vec![Vec::new()];
        for (name, values) in choices {
            let mut longer = Vec::new();
            for row in &rows {
                for &value in values {
                    longer.push([&row[..], &[(name.clone(), value)]].concat());
                }
            }
            rows = longer;
        }
        Ok(rows)
    }

    /// Solves the puzzle in `text` for each combination of `choices`, on all cores. [`Progress::states`]
    /// counts the combinations done, and a row that meets a limit says so itself.
    pub fn new(
        text: &str,
        choices: &[(String, Vec<Number>)],
        limits: &Limits,
    ) -> Result<Self, Mistake> {
        let mut combinations = Self::combinations(choices)?;
        // A mistake that every row shares should not wait for the others to be solved.
        if let Some(params) = combinations.first() {
            Puzzle::parse_with(text, params)?;
        }
        let done = AtomicU64::new(0);
        let stop = |_: &Progress| {
            (limits.stop)(&Progress {
                states: done.load(Ordering::Relaxed),
                ..Progress::default()
            })
        };
        // A limit is the outer error, so that `share` can try again with more memory.
        let solve = |params: &mut Vec<(String, Number)>, limits: &Limits| {
            Watch::new(limits).ask()?;
            let best = Puzzle::parse_with(text, params).map(|puzzle| puzzle.best(limits));
            done.fetch_add(1, Ordering::Relaxed);
            match best {
                Ok(best) => best.map(Ok),
                Err(mistake) => Ok(Err::<_, Mistake>(mistake)),
            }
        };
        let limits = Limits {
            stop: &stop,
            ..*limits
        };
        let answers: Vec<Result<_, Limit>> = threads::share(&mut combinations, &limits, solve);
        let mut rows = Vec::with_capacity(combinations.len());
        for (params, answer) in combinations.into_iter().zip(answers) {
            rows.push(match answer {
                Ok(Ok(best)) => TableRow::new(params, Status::of(&best), best),
                Ok(Err(mistake)) => return Err(mistake),
                Err(_) => TableRow::new(params, Status::Limit, None),
            });
        }
        Ok(Self { rows })
    }
}
