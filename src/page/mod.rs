//! What the browser page asks of the library. A request holds all that it needs, the puzzle's text
//! and the crossings so far, so any worker can answer it and none keeps state.

mod classroom;
mod form;
mod game;
mod lights;
mod messages;
mod scene;
mod shelf;
mod steps;
mod written;

use serde_json::json;

use crate::{Error, Lang, Limits, Puzzle, Recipe, Sheet, TraceOptions, builtin};
use game::Game;
use messages::{Ask, Problem, Request, Value};
use written::written;

/// Answers a request with `{"value": …}`, or with `{"problem": {"message", "line", "from", "to"}}`.
pub fn answer(request: &str, limits: &Limits) -> String {
    let unreadable = |error: serde_json::Error| Problem {
        message: error.to_string(),
        ..Problem::default()
    };
    let reply = serde_json::from_str(request)
        .map_err(unreadable)
        .and_then(|request: Request| {
            let lang = Lang::of_locale(&request.lang);
            request
                .answer(lang, limits)
                .map_err(|error| problem(&error, &request.text, lang))
        });
    match reply {
        Ok(value) => json!({ "value": value }).to_string(),
        Err(problem) => json!({ "problem": problem }).to_string(),
    }
}

fn problem(error: &Error, text: &str, lang: Lang) -> Problem {
    let (message, span) = match error {
        Error::Mistake(mistake) => (mistake.message(lang), mistake.span()),
        Error::Limit(limit) => (limit.reason(lang), None),
        Error::Bug(bug) => (bug.render(lang), None),
    };
    // The editor counts in UTF-16.
    let offset = |at| text.get(..at).map(|before| before.encode_utf16().count());
    let line = |at| Some(text.get(..at)?.matches('\n').count() + 1);
    Problem {
        message,
        line: span.as_ref().and_then(|span| line(span.start)),
        from: span.as_ref().and_then(|span| offset(span.start)),
        to: span.as_ref().and_then(|span| offset(span.end)),
    }
}

impl Request {
    fn answer(&self, lang: Lang, limits: &Limits) -> Result<Value, Error> {
        let puzzle = || Puzzle::parse(&self.text);
        Ok(match &self.ask {
            Ask::Catalogue => Value::Catalogue(shelf::catalogue(lang, limits)?),
            Ask::Card => Value::Card(shelf::card("", &self.text, lang)),
            Ask::Set {
                builtin: name,
                params,
            } => {
                let text = name.as_deref().map(builtin).transpose()?;
                Value::Set(shelf::set(text.unwrap_or(&self.text), params)?)
            }
            Ask::Read => Value::Read(shelf::sheet(&puzzle()?, lang)),
            Ask::Generate { seed, level } => {
                Value::Generate(shelf::generated(*seed, *level, limits)?)
            }
            Ask::Form => Value::Form(form::form(&self.text, lang)?),
            Ask::Change { change } => Value::Change(form::changed(&self.text, change, lang)?),
            Ask::Scene { load, to } => Value::Scene(
                Game::new(&puzzle()?, &self.moves, limits)?
                    .scene(load, *to, lang)?
                    .into(),
            ),
            Ask::Best => Value::Best(game::best(&puzzle()?, lang, limits)?),
            Ask::Onward => {
                Value::Onward(Game::new(&puzzle()?, &self.moves, limits)?.onward(lang, limits)?)
            }
            Ask::Explain => {
                let puzzle = puzzle()?;
                Value::Explain(puzzle.explain(limits)?.findings(&puzzle, lang))
            }
            Ask::Trace {
                strategy,
                heuristic,
                by_kind,
            } => {
                let options = TraceOptions {
                    strategy: strategy.parse()?,
                    heuristic: heuristic.clone(),
                    order: None,
                    by_kind: *by_kind,
                    bits: false,
                };
                Value::Trace(steps::trace(&puzzle()?, &options, lang, limits)?)
            }
            Ask::Check { answer } => {
                Value::Check(classroom::check(puzzle()?, answer, lang, limits)?)
            }
            Ask::Exercises {
                seed,
                count,
                crossings,
            } => {
                let recipe = Recipe {
                    seed: (*seed).into(),
                    count: Some((*count).into()),
                    crossings: Some(Recipe::bounds(crossings)?),
                    lang,
                    ..Recipe::default()
                };
                Value::Exercises(classroom::exercises(&recipe, limits)?)
            }
            Ask::Worksheet { rows, is_key } => {
                let worksheet = classroom::worksheet(&self.text, rows.as_deref(), limits)?;
                Value::Worksheet(written(|out| match is_key {
                    true => worksheet.write_key(lang, out),
                    false => worksheet.write(lang, out),
                }))
            }
            Ask::Marks {
                rows,
                csv,
                column,
                shortest,
            } => {
                let grader = classroom::grader(&self.text, rows.as_deref(), *shortest)?;
                let sheet = Sheet::from_csv(csv, column.as_deref())?;
                Value::Marks(classroom::marks(grader, &sheet, lang, limits)?)
            }
            Ask::Picture { subject } => {
                Value::Picture(classroom::picture(&puzzle()?, *subject, lang, limits)?)
            }
        })
    }
}
