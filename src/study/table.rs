//! A family of puzzles, solved for every combination of some params.

use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Serialize, Serializer};

use super::Status;
use crate::base::choice::choose;
use crate::base::error::Mistake;
use crate::base::limits::{Limit, Limits, Progress, Watch};
use crate::base::number::Number;
use crate::base::problems;
use crate::base::score::Score;
use crate::base::threads;
use crate::puzzle::Puzzle;

const MAX_ROWS: usize = 100_000;
/// Rows are solved in batches, of at least this many and an eighth of those done, so that the first
/// come soon and few threads wait at the end of a batch.
const SMALLEST_BATCH: usize = 4;

/// The answers for every combination of some params. The last param varies fastest.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Table {
    /// One for each combination.
    pub rows: Vec<TableRow>,
    /// What they were asked for.
    #[serde(skip)]
    pub shown: Shown,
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
    /// With [`Shown::Plans`], how many best plans there are, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plans: Option<String>,
    /// With [`Shown::SmallestBoat`], the fewest seats that work, if any number does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub smallest_boat: Option<u64>,
}

/// What a table finds out about each puzzle, beside its best plan's numbers.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shown {
    /// Nothing more.
    #[default]
    Best,
    /// The number of best plans.
    Plans,
    /// The smallest boat.
    SmallestBoat,
}

fn as_map<S: Serializer>(params: &[(String, Number)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(params.iter().map(|(name, value)| (name, value)))
}

impl FromStr for Shown {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}

impl TableRow {
    fn new(params: Vec<(String, Number)>, status: Status, best: Option<Score>) -> Self {
        Self {
            params,
            status,
            crossings: best.map(|best| best.crossings),
            cost: best.map(|best| best.cost),
            plans: None,
            smallest_boat: None,
        }
    }

    fn solved(
        params: &[(String, Number)],
        puzzle: &Puzzle,
        shown: Shown,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let best = puzzle.best(limits)?;
        let mut row = Self::new(params.to_vec(), Status::of(&best), best);
        match shown {
            Shown::Best => {}
            Shown::Plans => row.plans = Some(puzzle.count_within(limits)?.plans.to_string()),
            Shown::SmallestBoat => {
                row.smallest_boat = puzzle.smallest_boat(best.is_some(), limits)?
            }
        }
        Ok(row)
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
        Self::showing(text, choices, Shown::Best, limits, |_| {
            ControlFlow::Continue(())
        })
    }

    /// [`Table::new`] with more in each row. `on_rows` is shown the rows in order, a few at a time, as
    /// they are done, and may end the table there.
    pub fn showing(
        text: &str,
        choices: &[(String, Vec<Number>)],
        shown: Shown,
        limits: &Limits,
        mut on_rows: impl FnMut(&[TableRow]) -> ControlFlow<()>,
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
            let row = Puzzle::parse_with(text, params)
                .map(|puzzle| TableRow::solved(params, &puzzle, shown, limits));
            done.fetch_add(1, Ordering::Relaxed);
            match row {
                Ok(row) => row.map(Ok),
                Err(mistake) => Ok(Err::<_, Mistake>(mistake)),
            }
        };
        let limits = Limits {
            stop: &stop,
            ..*limits
        };
        let mut rows = Vec::with_capacity(combinations.len());
        while rows.len() < combinations.len() {
            let first = rows.len();
            let end = combinations
                .len()
                .min(first + SMALLEST_BATCH.max(first / 8));
            let batch = &mut combinations[first..end];
            let answers: Vec<Result<_, Limit>> = threads::share(batch, &limits, solve);
            for (params, answer) in batch.iter().zip(answers) {
                let unfinished = |_| Ok(TableRow::new(params.clone(), Status::Limit, None));
                rows.push(answer.unwrap_or_else(unfinished)?);
            }
            if on_rows(&rows[first..]).is_break() {
                break;
            }
        }
        Ok(Self { rows, shown })
    }
}
