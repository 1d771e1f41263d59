//! Draws drafts until one is good. Each row has its own stream of random numbers and takes the first
//! good draft that no earlier row took, so the rows do not depend on how the work is shared out.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashSet;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::draft::{Draft, Theme};
use super::{Generated, Recipe, Shortfall, Want};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Progress, Watch};
use crate::base::problems;
use crate::base::threads;
use crate::plan::{Position, State};
use crate::puzzle::Puzzle;

const MOST_TRAVELLERS: u64 = 100;
/// Effort is counted, not timed: one for a draft, and one each time that its search asks whether to stop.
const EFFORT_FOR_A_ROW: u64 = 10_000;
const EFFORT_FOR_A_DRAFT: u64 = 200;
/// A theme gets this much before the next has its turn, so that rare themes are not crowded out.
const EFFORT_FOR_A_THEME: u64 = 60;
const ROWS_AT_ONCE: u64 = 64;

struct Row {
    number: u64,
    rng: ChaCha8Rng,
    effort: u64,
    found: Option<(u64, Generated)>,
    want: Want,
}

struct Maker<'a> {
    recipe: &'a Recipe,
    crossings: RangeInclusive<u64>,
    travellers: RangeInclusive<u32>,
    seen: HashSet<u64>,
}

pub(super) fn generate(
    recipe: &Recipe,
    limits: &Limits,
    visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<Option<Shortfall>, Error> {
    let (least, most) = recipe.travellers.clone().unwrap_or(4..=9).into_inner();
    if most < 2 || least > MOST_TRAVELLERS {
        return Err(problems::travellers_out_of_range(MOST_TRAVELLERS).into());
    }
    let travellers = least.max(2) as u32..=most.min(MOST_TRAVELLERS) as u32;
    let crossings = recipe.crossings.clone().unwrap_or(5..=u64::MAX);
    let (mut maker, count) = (
        Maker {
            recipe,
            crossings,
            travellers,
            seen: HashSet::new(),
        },
        recipe.count.unwrap_or(10),
    );
    let (mut rows, mut made, watch) = (Vec::<Row>::new(), 0, Watch::new(limits));
    while made < count {
        // Starting with few rows keeps a hopeless recipe from taking the effort of many.
        let ahead = (2 + made).min(ROWS_AT_ONCE).min(count - made);
        rows.extend((made + rows.len() as u64..made + ahead).map(|number| {
            let mut rng = ChaCha8Rng::seed_from_u64(recipe.seed);
            rng.set_stream(number);
            Row {
                number,
                rng,
                effort: 0,
                found: None,
                want: Want::Travellers,
            }
        }));
        watch.progress.set(Progress {
            states: made,
            ..Progress::default()
        });
        watch.ask()?;
        threads::map(&mut rows, count > 4, |row| maker.work_on(row, limits))
            .into_iter()
            .collect::<Result<(), _>>()?;
        while let Some(row) = rows.first_mut() {
            match row.found.take().filter(|found| maker.seen.insert(found.0)) {
                None if row.effort >= EFFORT_FOR_A_ROW => {
                    return Ok(Some(Shortfall {
                        made,
                        want: row.want,
                    }));
                }
                None => break,
                Some((_, exercise)) => {
                    if visit(exercise).is_break() {
                        return Ok(None);
                    }
                }
            }
            watch.keep(16)?;
            rows.remove(0);
            made += 1;
        }
    }
    Ok(None)
}

impl Maker<'_> {
    /// Tries drafts for a short while.
    fn work_on(&self, row: &mut Row, limits: &Limits) -> Result<(), Error> {
        let until = (row.effort + 4 * EFFORT_FOR_A_THEME).min(EFFORT_FOR_A_ROW);
        while row.found.is_none() && row.effort < until {
            let asked = AtomicU64::new(0);
            let stop = |_: &Progress| asked.fetch_add(1, Relaxed) >= EFFORT_FOR_A_DRAFT;
            match self.try_draft(
                row,
                &Limits {
                    stop: &stop,
                    ..*limits
                },
            ) {
                Err(Error::Limit(_)) if asked.load(Relaxed) > EFFORT_FOR_A_DRAFT => {}
                other => other?,
            }
            row.effort += 1 + asked.into_inner();
        }
        Ok(())
    }

    fn try_draft(&self, row: &mut Row, limits: &Limits) -> Result<(), Error> {
        let turn =
            (self.recipe.seed % 7 + row.number % 7 + row.effort / EFFORT_FOR_A_THEME) as usize;
        let (theme, travellers) = (
            Theme::ALL[turn % Theme::ALL.len()],
            row.rng.random_range(self.travellers.clone()),
        );
        let mut draft = Draft::new(&mut row.rng, theme, travellers);
        let mut text = draft.toml();
        let mut puzzle = Puzzle::parse(&text)?;
        let impossible =
            self.recipe.impossible_among(row.number + 1) > self.recipe.impossible_among(row.number);
        let best = puzzle.best(limits)?;
        let suits = match best {
            Some(best) => !impossible && self.crossings.contains(&best.crossings),
            None => impossible && looks_possible(&puzzle, limits)?,
        };
        if !suits {
            if !matches!(row.want, Want::Room) && best.is_some() {
                row.want = if impossible {
                    Want::Impossible
                } else {
                    Want::Crossings
                };
            }
            return Ok(());
        }
        let idle = puzzle.idle_rules(limits)?;
        if !idle.is_empty() {
            idle.iter()
                .rev()
                .for_each(|number| drop(draft.rules.remove(number - 1)));
            text = draft.toml();
            puzzle = Puzzle::parse(&text)?;
        }
        let has_a_catch =
            !puzzle.rules.is_empty() || puzzle.has_costs() || puzzle.boat.max_weight.is_some();
        let limit_binds =
            puzzle.boat.max_weight.is_none() || crate::model::weight_limit(&puzzle).is_some();
        let survey = puzzle.survey(limits)?;
        if self.seen.contains(&survey.fingerprint) {
            row.want = Want::Room;
        } else if has_a_catch && limit_binds && (!impossible || survey.depth >= 4) {
            let id = format!("{}-{}", self.recipe.seed, row.number + 1);
            row.found = Some((
                survey.fingerprint,
                self.recipe
                    .exercise((id, theme.name()), (text, &puzzle), &survey, limits)?,
            ));
        }
        Ok(())
    }
}

/// Whether the start and the goal are both safe, and the boat alone is no obstacle.
fn looks_possible(puzzle: &Puzzle, limits: &Limits) -> Result<bool, Limit> {
    let (watch, far) = (&Watch::new(limits), puzzle.all_places().end - 1);
    let goal = State {
        places: vec![far; puzzle.travellers() as usize],
        boat: far,
        counters: Vec::new(),
    };
    Ok(Position::start(puzzle, watch)?.safe().is_ok()
        && Position::begin_at(puzzle, goal, watch)?.safe().is_ok()
        && Puzzle {
            rules: Vec::new(),
            ..puzzle.clone()
        }
        .best(limits)?
        .is_some())
}
