//! Draws drafts until one is good. Each row has its own stream of random numbers and takes the first
//! good draft that no earlier row took, so the rows do not depend on how the work is shared out.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashSet;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::draft::{Draft, Theme};
use super::{Accepted, Generated, Recipe, Shortfall, Want};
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
/// What remembering a row's fingerprint takes.
const BYTES_FOR_A_ROW: usize = 16;
/// A puzzle with no plan must go on for this many crossings, or it is plain that it has none.
const LEAST_IMPOSSIBLE_DEPTH: u64 = 4;

/// A row that is still being looked for.
struct PendingRow {
    number: u64,
    rng: ChaCha8Rng,
    effort: u64,
    found: Option<GoodDraft>,
    /// What to blame if the effort runs out.
    want: Want,
}

impl PendingRow {
    fn new(seed: u64, number: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number);
        Self {
            number,
            rng,
            effort: 0,
            found: None,
            want: Want::Travellers,
        }
    }
}

/// It becomes its row unless an earlier row turns out to have the same fingerprint.
struct GoodDraft {
    fingerprint: u64,
    generated: Generated,
}

struct Maker<'a> {
    recipe: &'a Recipe,
    crossings: RangeInclusive<u64>,
    travellers: RangeInclusive<u32>,
    /// The fingerprints of the rows made so far.
    seen: HashSet<u64>,
}

pub(super) fn generate(
    recipe: &Recipe,
    limits: &Limits,
    visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<Option<Shortfall>, Error> {
    let mut maker = Maker::new(recipe)?;
    let count = recipe.count.unwrap_or(10);
    let mut rows: Vec<PendingRow> = Vec::new();
    let mut made = 0;
    let watch = Watch::new(limits);
    while made < count {
        // Starting with few rows keeps a hopeless recipe from taking the effort of many.
        let ahead = (2 + made).min(ROWS_AT_ONCE).min(count - made);
        for number in made + rows.len() as u64..made + ahead {
            rows.push(PendingRow::new(recipe.seed, number));
        }
        watch.progress.set(Progress {
            states: made,
            ..Progress::default()
        });
        watch.ask()?;
        threads::map(&mut rows, count > 4, |row| maker.work_on(row, limits))
            .into_iter()
            .collect::<Result<(), _>>()?;
        while let Some(row) = rows.first_mut() {
            let found = row.found.take();
            match found.filter(|found| maker.seen.insert(found.fingerprint)) {
                None if row.effort >= EFFORT_FOR_A_ROW => {
                    return Ok(Some(Shortfall {
                        made,
                        want: row.want,
                    }));
                }
                None => break,
                Some(found) => {
                    if visit(found.generated).is_break() {
                        return Ok(None);
                    }
                }
            }
            watch.keep(BYTES_FOR_A_ROW)?;
            rows.remove(0);
            made += 1;
        }
    }
    Ok(None)
}

impl<'a> Maker<'a> {
    fn new(recipe: &'a Recipe) -> Result<Self, Error> {
        let (least, most) = recipe.travellers.clone().unwrap_or(4..=9).into_inner();
        if most < 2 || least > MOST_TRAVELLERS {
            return Err(problems::travellers_out_of_range(MOST_TRAVELLERS).into());
        }
        let travellers = least.max(2) as u32..=most.min(MOST_TRAVELLERS) as u32;
        let crossings = recipe.crossings.clone().unwrap_or(5..=u64::MAX);
        Ok(Self {
            recipe,
            crossings,
            travellers,
            seen: HashSet::new(),
        })
    }

    /// Tries drafts for a short while.
    fn work_on(&self, row: &mut PendingRow, limits: &Limits) -> Result<(), Error> {
        let until = (row.effort + 4 * EFFORT_FOR_A_THEME).min(EFFORT_FOR_A_ROW);
        while row.found.is_none() && row.effort < until {
            let asked = AtomicU64::new(0);
            let stop = |_: &Progress| asked.fetch_add(1, Relaxed) >= EFFORT_FOR_A_DRAFT;
            let draft_limits = Limits {
                stop: &stop,
                ..*limits
            };
            match self.try_draft(row, &draft_limits) {
                // A draft that is too hard to solve is only a bad draft.
                Err(Error::Limit(_)) if asked.load(Relaxed) > EFFORT_FOR_A_DRAFT => {}
                other => other?,
            }
            row.effort += 1 + asked.into_inner();
        }
        Ok(())
    }

    /// Each row starts at another theme, and moves on as its effort grows.
    fn theme(&self, row: &PendingRow) -> Theme {
        let themes = Theme::ALL.len() as u64;
        let turn =
            self.recipe.seed % themes + row.number % themes + row.effort / EFFORT_FOR_A_THEME;
        Theme::ALL[(turn % themes) as usize]
    }

    /// Draws one draft, and notes in `row` that it is good or what it lacks.
    fn try_draft(&self, row: &mut PendingRow, limits: &Limits) -> Result<(), Error> {
        let theme = self.theme(row);
        let travellers = row.rng.random_range(self.travellers.clone());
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
            if row.want != Want::Room && best.is_some() {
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
            for number in idle.iter().rev() {
                draft.rules.remove(number - 1);
            }
            text = draft.toml();
            puzzle = Puzzle::parse(&text)?;
        }
        let survey = puzzle.survey(limits)?;
        if self.seen.contains(&survey.fingerprint) {
            row.want = Want::Room;
        } else if has_a_catch(&puzzle) && (!impossible || survey.depth >= LEAST_IMPOSSIBLE_DEPTH) {
            let id = format!("{}-{}", self.recipe.seed, row.number + 1);
            let fingerprint = survey.fingerprint;
            let accepted = Accepted {
                id,
                theme: theme.name(),
                text,
                puzzle,
                survey,
            };
            row.found = Some(GoodDraft {
                fingerprint,
                generated: accepted.solve(limits)?,
            });
        }
        Ok(())
    }
}

/// Whether there is more to the puzzle than its seats. A weight limit that stops no load spoils it.
fn has_a_catch(puzzle: &Puzzle) -> bool {
    match puzzle.boat.max_weight {
        Some(_) => crate::model::weight_limit(puzzle).is_some(),
        None => !puzzle.rules.is_empty() || puzzle.has_costs(),
    }
}

/// Whether the start and the goal are both safe, and the boat alone is no obstacle.
fn looks_possible(puzzle: &Puzzle, limits: &Limits) -> Result<bool, Limit> {
    let watch = &Watch::new(limits);
    let far = puzzle.all_places().end - 1;
    let goal = State {
        places: vec![far; puzzle.travellers() as usize],
        boat: far,
        counters: Vec::new(),
    };
    if Position::start(puzzle, watch)?.safe().is_err()
        || Position::begin_at(puzzle, goal, watch)?.safe().is_err()
    {
        return Ok(false);
    }
    let without_rules = Puzzle {
        rules: Vec::new(),
        ..puzzle.clone()
    };
    Ok(without_rules.best(limits)?.is_some())
}
