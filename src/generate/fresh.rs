//! Makes rows on all cores. Each takes the first good draft of its own that no earlier row took, so
//! the rows do not depend on how the work is shared out.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;

use hashbrown::HashSet;

use super::row::Row;
use super::{Generated, Recipe, Shortfall, Want};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Progress, Watch};
use crate::base::threads;

const ROWS_AT_ONCE: u64 = 128;
/// A row works for about this long before the finished ones are handed on and the limits looked at.
const EFFORT_A_TURN: u64 = 150;
/// What remembering a row's shape takes.
const BYTES_FOR_A_ROW: usize = 16;
/// With fewer misses than this for each row made, nothing but the count is to blame for the time.
const FEW_MISSES: u64 = 3;

struct Run<'r> {
    recipe: &'r Recipe,
    rows: VecDeque<Row<'r>>,
    made: u64,
    /// Those of the rows that are done.
    misses: BTreeMap<Want, u64>,
}

pub(super) fn generate(
    recipe: &Recipe,
    limits: &Limits,
    visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<Option<Shortfall>, Error> {
    let mut run = Run {
        recipe,
        rows: VecDeque::new(),
        made: 0,
        misses: BTreeMap::new(),
    };
    match run.make(limits, visit) {
        Err(Error::Limit(limit)) => Ok(Some(run.stopped_by(limit))),
        ending => ending,
    }
}

/// Row `number`, from 0, whatever the other rows are.
pub(super) fn one(
    recipe: &Recipe,
    number: u64,
    limits: &Limits,
) -> Result<Result<Generated, Shortfall>, Error> {
    let mut row = Row::new(recipe, number);
    while !row.is_spent() {
        Watch::new(limits).ask()?;
        row.work(EFFORT_A_TURN, &|_| false, limits)?;
        if let Some(found) = row.found {
            return Ok(Ok(found));
        }
    }
    Ok(Err(spent(&row, 0)))
}

fn commonest(misses: &BTreeMap<Want, u64>) -> Option<Want> {
    let most = misses.iter().max_by_key(|(_, count)| **count);
    most.map(|(want, _)| *want)
}

/// A draft that was taken already had passed every other test, so it says more than many that did not.
fn spent(row: &Row, made: u64) -> Shortfall {
    let furthest = [Want::Room, Want::Impossible].into_iter();
    let mut wants = furthest.filter(|want| row.misses.contains_key(want));
    Shortfall {
        made,
        want: wants
            .next()
            .or(commonest(&row.misses))
            .unwrap_or(Want::Room),
        limit: None,
    }
}

impl Run<'_> {
    fn make(
        &mut self,
        limits: &Limits,
        visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
    ) -> Result<Option<Shortfall>, Error> {
        let count = self.recipe.count.unwrap_or(10);
        let mut shapes = HashSet::new();
        let watch = Watch::new(limits);
        while self.made < count {
            // Starting with few rows keeps a hopeless recipe from taking the effort of many.
            let ahead = (2 + self.made).min(ROWS_AT_ONCE).min(count - self.made);
            for number in self.made + self.rows.len() as u64..self.made + ahead {
                self.rows.push_back(Row::new(self.recipe, number));
            }
            watch.progress.set(Progress {
                states: self.made,
                ..Progress::default()
            });
            watch.ask()?;
            let work = |row: &mut Row| {
                Watch::new(limits).ask()?;
                row.work(EFFORT_A_TURN, &|shape| shapes.contains(&shape), limits)
            };
            let worked = threads::map(self.rows.make_contiguous(), count > 4, work);
            while let Some(row) = self.rows.front_mut() {
                match row.found.take() {
                    Some(found) if shapes.insert(found.metadata.shape) => {
                        if visit(found).is_break() {
                            return Ok(None);
                        }
                        watch.keep(BYTES_FOR_A_ROW)?;
                        self.retire_first();
                        self.made += 1;
                    }
                    Some(_) => row.miss(Want::Room),
                    None if row.is_spent() => return Ok(Some(spent(row, self.made))),
                    None => break,
                }
            }
            worked.into_iter().collect::<Result<(), _>>()?;
        }
        Ok(None)
    }

    fn retire_first(&mut self) {
        for (want, count) in self.rows.pop_front().into_iter().flat_map(|row| row.misses) {
            *self.misses.entry(want).or_default() += count;
        }
    }

    fn stopped_by(mut self, limit: Limit) -> Shortfall {
        while !self.rows.is_empty() {
            self.retire_first();
        }
        let is_to_blame = |want: &Want| self.misses[want] > FEW_MISSES * self.made;
        Shortfall {
            made: self.made,
            want: commonest(&self.misses)
                .filter(is_to_blame)
                .unwrap_or(Want::Time),
            limit: Some(limit),
        }
    }
}
