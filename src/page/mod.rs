//! What the browser page asks of the library. A request holds all that it needs, the puzzle's text
//! and the crossings so far, so any worker can answer it and none keeps state.

mod game;
mod messages;
mod scene;
mod steps;

use std::ops::ControlFlow;

use serde_json::json;

use crate::base::problems;
use crate::puzzle::with_params;
use crate::{
    Error, Lang, Limits, Mistake, Number, Puzzle, Recipe, TraceOptions, builtin, builtins,
};
use game::Game;
use messages::{Ask, Card, Problem, Request, Sheet, Value};

/// A longer list of rules is cut short.
const MOST_RULES: usize = 200;
const MOST_ICONS: usize = 4;

/// Answers a request with `{"value": …}`, or with `{"problem": {"message", "from", "to"}}`.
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
    Problem {
        message,
        from: span.as_ref().and_then(|span| offset(span.start)),
        to: span.as_ref().and_then(|span| offset(span.end)),
    }
}

impl Request {
    fn answer(&self, lang: Lang, limits: &Limits) -> Result<Value, Error> {
        let puzzle = || Puzzle::parse(&self.text);
        Ok(match &self.ask {
            Ask::Catalogue => Value::Catalogue(
                builtins()
                    .map(|(name, text)| card(name, text, lang))
                    .collect::<Result<_, _>>()?,
            ),
            Ask::Set {
                builtin: name,
                params,
            } => {
                let text = name.as_deref().map(builtin).transpose()?;
                Value::Set(set(text.unwrap_or(&self.text), params)?)
            }
            Ask::Read => Value::Read(sheet(&puzzle()?, lang)),
            Ask::Generate { seed } => Value::Generate(generated(*seed, limits)?),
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
        })
    }
}

fn icons(puzzle: &Puzzle) -> Vec<String> {
    puzzle
        .kinds
        .iter()
        .filter_map(|kind| kind.icon.clone())
        .take(MOST_ICONS)
        .collect()
}

fn card(name: &str, text: &str, lang: Lang) -> Result<Card, Mistake> {
    let puzzle = Puzzle::parse(text)?;
    Ok(Card {
        name: name.to_owned(),
        title: puzzle.title(lang).map(str::to_owned),
        icons: icons(&puzzle),
    })
}

/// `text` with `params` written in.
fn set(text: &str, params: &[(String, String)]) -> Result<String, Mistake> {
    let mut given: Vec<(String, Number)> = Vec::new();
    for (name, value) in params {
        given.push((name.clone(), value.parse()?));
    }
    // The puzzle spells the names as the file does.
    let mut changed = Puzzle::parse_with(text, &given)?.params().to_vec();
    changed.retain(|(name, value)| {
        given
            .iter()
            .any(|(typed, set)| typed.eq_ignore_ascii_case(name) && set == value)
    });
    with_params(text, &changed)
}

fn sheet(puzzle: &Puzzle, lang: Lang) -> Sheet {
    let mut rules = puzzle.rules_in_words(lang);
    if rules.len() > MOST_RULES {
        rules.splice(MOST_RULES.., ["…".to_owned()]);
    }
    Sheet {
        title: puzzle.title(lang).map(str::to_owned),
        story: puzzle.story(lang).map(str::to_owned),
        icons: icons(puzzle),
        params: puzzle
            .params()
            .iter()
            .map(|(name, value)| (name.clone(), value.to_string()))
            .collect(),
        setting: puzzle.setting(lang),
        rules,
        has_alike: puzzle.has_alike(),
    }
}

/// The text of a new puzzle that is small enough to play.
fn generated(seed: u32, limits: &Limits) -> Result<String, Error> {
    let recipe = Recipe {
        count: Some(1),
        seed: seed.into(),
        travellers: Some(4..=7),
        crossings: Some(5..=15),
        ..Recipe::default()
    };
    let mut text = None;
    recipe.generate(limits, |exercise| {
        text = Some(exercise.metadata.puzzle);
        ControlFlow::Break(())
    })?;
    Ok(text.ok_or_else(problems::none_generated)?)
}
