//! Rows from a known family, one for each combination of its params.

use std::ops::ControlFlow;

use hashbrown::HashSet;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Family, Generated, Recipe, Shortfall, Want};
use crate::base::error::Error;
use crate::base::limits::{Limits, Progress, Watch};
use crate::base::number::Number;
use crate::base::threads;
use crate::plan::Position;
use crate::puzzle::{Puzzle, with_params};
use crate::study::{Status, Table};

pub(super) fn generate(
    recipe: &Recipe,
    family: &Family,
    limits: &Limits,
    visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<Option<Shortfall>, Error> {
    let (mut combinations, mut seen) = (Table::combinations(&family.choices)?, HashSet::new());
    combinations.retain(|params| seen.insert(params.clone()));
    let count = recipe.count.unwrap_or(combinations.len() as u64);
    if count < combinations.len() as u64 {
        combinations.shuffle(&mut ChaCha8Rng::seed_from_u64(recipe.seed));
    }
    // How many more are wanted with a plan, and without.
    let mut wanted = match recipe.impossible {
        Some(_) => [
            count - recipe.impossible_among(count),
            recipe.impossible_among(count),
        ],
        None => [count; 2],
    };
    let (mut made, watch) = (0, Watch::new(limits));
    for batch in combinations.chunks_mut(8) {
        watch.progress.set(Progress {
            states: made,
            ..Progress::default()
        });
        watch.ask()?;
        let make =
            |params: &mut Vec<_>, limits: &Limits| match exercise(recipe, family, params, limits) {
                Err(Error::Limit(limit)) => Err(limit),
                other => Ok(other),
            };
        for exercise in threads::share(batch, limits, make) {
            let Some(exercise) = exercise?? else { continue };
            let wanted = &mut wanted[usize::from(exercise.metadata.status == Status::Impossible)];
            if *wanted > 0 {
                (*wanted, made) = (*wanted - 1, made + 1);
                if visit(exercise).is_break() || made == count {
                    return Ok(None);
                }
            }
        }
    }
    let enough = made == count || made > 0 && recipe.count.is_none();
    Ok((!enough).then_some(Shortfall {
        made,
        want: Want::Family,
    }))
}

/// `None` if it is out of bounds, or stuck at its start.
fn exercise(
    recipe: &Recipe,
    family: &Family,
    params: &[(String, Number)],
    limits: &Limits,
) -> Result<Option<Generated>, Error> {
    let puzzle = Puzzle::parse_with(&family.text, params)?;
    let within = |bounds: &Option<std::ops::RangeInclusive<u64>>, value| {
        bounds.as_ref().is_none_or(|bounds| bounds.contains(&value))
    };
    if !within(&recipe.travellers, puzzle.travellers().into())
        || Position::start(&puzzle, &Watch::new(limits))?
            .safe()
            .is_err()
        || recipe.crossings.is_some()
            && puzzle
                .best(limits)?
                .is_some_and(|best| !within(&recipe.crossings, best.crossings))
    {
        return Ok(None);
    }
    let survey = puzzle.survey(limits)?;
    if survey.depth == 0 {
        return Ok(None);
    }
    let id = params
        .iter()
        .fold(family.name.clone(), |id, (name, value)| {
            format!("{id}-{name}{value}")
        });
    recipe
        .exercise(
            (id, &family.name),
            (with_params(&family.text, puzzle.params())?, &puzzle),
            &survey,
            limits,
        )
        .map(Some)
}
