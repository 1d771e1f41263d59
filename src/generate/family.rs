//! Rows from a known family, one for each combination of its params.

use std::ops::{ControlFlow, RangeInclusive};

use hashbrown::HashSet;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Accepted, Family, Generated, Recipe, Shape, Shortfall, Want, level};
use crate::base::error::Error;
use crate::base::limits::{Limits, Progress, Watch};
use crate::base::number::Number;
use crate::base::threads;
use crate::puzzle::{Puzzle, with_params};
use crate::study::{StateGraph, Status, Table};

/// How many combinations are shared out among the cores at a time.
const BATCH: usize = 8;

/// How many more rows are wanted with a plan, and without.
struct Quota {
    solved: u64,
    impossible: u64,
}

impl Quota {
    fn new(recipe: &Recipe, count: u64) -> Self {
        if recipe.impossible.is_none() {
            // With no share asked for, either sort may fill every row.
            return Self {
                solved: count,
                impossible: count,
            };
        }
        let impossible = recipe.impossible_among(count);
        Self {
            solved: count - impossible,
            impossible,
        }
    }

    /// Counts a row, and returns whether it was still wanted.
    fn take(&mut self, status: Status) -> bool {
        let left = match status {
            Status::Impossible => &mut self.impossible,
            _ => &mut self.solved,
        };
        let wanted = *left > 0;
        *left = left.saturating_sub(1);
        wanted
    }
}

pub(super) fn generate(
    recipe: &Recipe,
    family: &Family,
    limits: &Limits,
    visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<Option<Shortfall>, Error> {
    let mut combinations = Table::combinations(&family.choices)?;
    let mut seen = HashSet::new();
    combinations.retain(|params| seen.insert(params.clone()));
    let count = recipe.count.unwrap_or(combinations.len() as u64);
    if count < combinations.len() as u64 {
        combinations.shuffle(&mut ChaCha8Rng::seed_from_u64(recipe.seed));
    }
    let mut quota = Quota::new(recipe, count);
    let mut made = 0;
    let watch = Watch::new(limits);
    for batch in combinations.chunks_mut(BATCH) {
        watch.progress.set(Progress {
            states: made,
            ..Progress::default()
        });
        watch.ask()?;
        // A limit is the outer error, so that `share` can try again with more memory.
        let make = |params: &mut Vec<_>, limits: &Limits| match row(recipe, family, params, limits)
        {
            Err(Error::Limit(limit)) => Err(limit),
            other => Ok(other),
        };
        for result in threads::share(batch, limits, make) {
            let Some(generated) = result?? else { continue };
            if quota.take(generated.metadata.status) {
                made += 1;
                if visit(generated).is_break() || made == count {
                    return Ok(None);
                }
            }
        }
    }
    let enough = made == count || (made > 0 && recipe.count.is_none());
    Ok((!enough).then_some(Shortfall {
        made,
        want: Want::Family,
        limit: None,
    }))
}

/// `None` if it is out of bounds, or stuck at its start.
fn row(
    recipe: &Recipe,
    family: &Family,
    params: &[(String, Number)],
    limits: &Limits,
) -> Result<Option<Generated>, Error> {
    let puzzle = Puzzle::parse_with(&family.text, params)?;
    if !suits(recipe, &puzzle, limits)? {
        return Ok(None);
    }
    let graph = StateGraph::of(&puzzle, &Watch::new(limits))?;
    let Some(graph) = graph.filter(|graph| graph.depth() > 0) else {
        return Ok(None);
    };
    let shape = Shape::of(&graph);
    if !recipe.allows(shape) {
        return Ok(None);
    }
    let best = graph.best().filter(|best| best.cost <= puzzle.max_cost());
    let mut id = family.name.clone();
    for (name, value) in params {
        id += &format!("-{name}{value}");
    }
    let accepted = Accepted {
        id,
        theme: &family.name,
        text: with_params(&family.text, puzzle.params())?,
        puzzle,
        level: best.map(|best| level::of(best.crossings)),
        wording: 0,
        graph: &graph,
        best,
        shape,
    };
    accepted.solve(limits).map(Some)
}

/// Whether the puzzle is within the bounds. One with no plan meets any bound on crossings or level.
fn suits(recipe: &Recipe, puzzle: &Puzzle, limits: &Limits) -> Result<bool, Error> {
    let within = |bounds: &Option<RangeInclusive<u64>>, value| {
        bounds.as_ref().is_none_or(|bounds| bounds.contains(&value))
    };
    if !within(&recipe.travellers, puzzle.travellers().into()) {
        return Ok(false);
    }
    if recipe.crossings.is_none() && recipe.level.is_none() {
        return Ok(true);
    }
    Ok(puzzle.best(limits)?.is_none_or(|best| {
        within(&recipe.crossings, best.crossings)
            && within(&recipe.level, level::of(best.crossings))
    }))
}
