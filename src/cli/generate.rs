//! `alcuin generate`: new puzzles as JSON Lines, each written as soon as it is made.

use std::collections::HashSet;
use std::io::Write;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use clap::Args;

use super::input::{admit, blame, settings};
use super::output::Ending;
use super::values::Refusal;
use super::{Context, Exit, Failure, Outcome, advice, choice};
use crate::{Error, Family, Recipe, Shape, Split, Table, Theme};

#[derive(Args)]
#[command(after_help = "\
Examples:
  alcuin generate --count 100 --seed 1 --crossings 9..15 --impossible 0.2 -o puzzles.jsonl
  alcuin generate --from actors --set n=2..20 --set seats=4")]
pub(super) struct Generate {
    /// How many puzzles [default: 10, or with --from all that there are]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Bounds on a best plan's crossings, such as 9..15 [default: 5..]
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds)]
    crossings: Option<RangeInclusive<u64>>,
    /// Bounds on the number of travellers [default: 4..9, or more for long plans]
    #[arg(long, alias = "travelers", value_name = "LOW..HIGH", value_parser = bounds)]
    travellers: Option<RangeInclusive<u64>>,
    /// The share with no plan, from 0 to 1 [default: 0, or with --from all that there are]
    #[arg(long, value_name = "SHARE")]
    impossible: Option<f64>,
    /// In place of --crossings: a level from 1 (5 to 7 crossings) to 10 (over 60), or a range of them
    #[arg(long, value_name = "LEVEL", value_parser = bounds, conflicts_with = "crossings")]
    level: Option<RangeInclusive<u64>>,
    /// Only these kinds of puzzle, with commas between them
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = choice::<Theme>(), conflicts_with = "from")]
    theme: Vec<Theme>,
    /// Only shapes of this half; no shape is in both, whatever the seeds
    #[arg(long, value_name = "HALF", value_parser = choice::<Split>())]
    split: Option<Split>,
    /// No shape of the rows in this file
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Take the puzzles from this file or built-in puzzle, one for each combination of --set
    #[arg(long, value_name = "PUZZLE")]
    from: Option<PathBuf>,
    /// With --from, the values of a param, such as n=2..20
    #[arg(long, value_name = "NAME=VALUES", requires = "from")]
    set: Vec<String>,
}

fn bounds(text: &str) -> Result<RangeInclusive<u64>, Refusal> {
    Recipe::bounds(text).map_err(Refusal)
}

impl Generate {
    /// The family that `--from` and `--set` give.
    fn family(&self, context: &mut Context) -> Result<Option<Family>, Failure> {
        let Some(path) = &self.from else {
            return Ok(None);
        };
        let stem = path.file_stem().unwrap_or_default();
        Ok(Some(Family {
            name: stem.to_string_lossy().into_owned(),
            text: admit(path, context)?,
            choices: settings(&self.set, Table::values)?,
        }))
    }

    fn excluded(&self, context: &Context) -> Result<HashSet<Shape>, Failure> {
        let mut shapes = HashSet::new();
        for path in &self.exclude {
            context.files.each_row(path, |row| {
                shapes.insert(row.shape(&context.limits)?);
                Ok(())
            })?;
        }
        Ok(shapes)
    }

    pub fn run(self, context: &mut Context) -> Outcome {
        context.ending(&[Ending::Jsonl, Ending::Json])?;
        let family = self.family(context)?;
        let recipe = Recipe {
            exclude: self.excluded(context)?,
            level: self.level,
            themes: self.theme,
            split: self.split,
            count: self.count,
            seed: self.seed,
            crossings: self.crossings,
            travellers: self.travellers,
            impossible: self.impossible,
            family,
            lang: context.style.lang,
        };
        context.clock.count_rows();
        let limits = context.limits;
        let mut written = Ok(());
        let ending = recipe.generate(&limits, |exercise| {
            written = context
                .print_json(&exercise)
                .and_then(|()| context.out.flush());
            if written.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        written?;
        // Standard output holds rows and nothing else.
        let reason = match ending {
            Ok(None) => return Ok(Exit::Done),
            Ok(Some(shortfall)) => {
                let advice = advice::on_shortfall(shortfall.want, recipe.lang);
                shortfall.reason_with(advice, recipe.lang)
            }
            Err(Error::Limit(limit)) => limit.reason(recipe.lang),
            Err(Error::Bug(bug)) => return Err(Error::Bug(bug).into()),
            Err(Error::Mistake(mistake)) => {
                return Err(match &self.from {
                    Some(path) => blame(path)(mistake),
                    None => mistake.into(),
                });
            }
        };
        context.tell(&reason);
        Ok(Exit::Limit)
    }
}
