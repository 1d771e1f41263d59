//! What the browser page asks of the library. A request holds all that it needs, the puzzle's text
//! and the crossings so far, so any worker can answer it and none keeps state.

mod game;
mod scene;
mod steps;

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::present::words::faults;
use crate::puzzle::with_params;
use crate::{
    Error, Lang, Limits, Member, Mistake, Number, Place, Puzzle, Recipe, TraceOptions, builtin,
    builtins,
};
use game::{Game, Trip};

/// A longer list of rules is cut short.
const MOST_RULES: usize = 200;

#[derive(Deserialize)]
struct Request {
    lang: String,
    #[serde(default)]
    text: String,
    #[serde(default)]
    moves: Vec<Trip>,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Ask {
    Catalogue,
    /// The text, or that of a built-in puzzle, with some params written in.
    Set {
        builtin: Option<String>,
        params: Vec<(String, String)>,
    },
    Read,
    Generate {
        seed: u32,
    },
    /// The game with `load` aboard, and why it cannot board or row `to` a place, if it cannot.
    Scene {
        load: Vec<Member>,
        to: Option<Place>,
    },
    Best,
    Onward,
    Explain,
    Trace {
        strategy: String,
        heuristic: Option<String>,
        by_kind: bool,
    },
}

/// Answers a request with `{"value": …}`, or with `{"problem": {"message", "from", "to"}}`.
pub fn answer(request: &str, limits: &Limits) -> String {
    let reply = match serde_json::from_str::<Request>(request) {
        Err(error) => json!({ "problem": { "message": error.to_string() } }),
        Ok(request) => {
            let lang = Lang::of_locale(&request.lang);
            match request.answer(lang, limits) {
                Ok(value) => json!({ "value": value }),
                Err(Error::Limit(limit)) => json!({ "problem": { "message": limit.reason(lang) } }),
                Err(Error::Mistake(mistake)) => {
                    // The editor counts in UTF-16.
                    let offset = |at| {
                        request
                            .text
                            .get(..at)
                            .map(|before| before.encode_utf16().count())
                    };
                    let (from, to) = mistake
                        .span()
                        .map_or((None, None), |span| (offset(span.start), offset(span.end)));
                    let (cause, advice) = mistake.cause_and_advice(lang);
                    let for_the_command = advice.contains("--") || advice.contains("`alcuin ");
                    let message = if for_the_command {
                        cause
                    } else {
                        mistake.message(lang)
                    };
                    json!({ "problem": { "message": message, "from": from, "to": to } })
                }
            }
        }
    };
    reply.to_string()
}

impl Request {
    fn answer(&self, lang: Lang, limits: &Limits) -> Result<Value, Error> {
        let puzzle = || Puzzle::parse(&self.text);
        Ok(match &self.ask {
            Ask::Catalogue => builtins()
                .map(|(name, text)| card(name, text, lang))
                .collect::<Result<_, _>>()?,
            Ask::Set {
                builtin: name,
                params,
            } => set(
                name.as_deref()
                    .map(builtin)
                    .transpose()?
                    .unwrap_or(&self.text),
                params,
            )?
            .into(),
            Ask::Read => sheet(&puzzle()?, lang),
            Ask::Generate { seed } => generated(*seed, limits)?.into(),
            Ask::Scene { load, to } => {
                Game::new(&puzzle()?, &self.moves, limits)?.scene(load, *to, lang)?
            }
            Ask::Best => game::best(&puzzle()?, lang, limits)?,
            Ask::Onward => Game::new(&puzzle()?, &self.moves, limits)?.onward(lang, limits)?,
            Ask::Explain => puzzle()?.explain(lang, limits)?.findings(lang).into(),
            Ask::Trace {
                strategy,
                heuristic,
                by_kind,
            } => {
                let (strategy, heuristic, by_kind) =
                    (strategy.parse()?, heuristic.clone(), *by_kind);
                steps::steps(
                    &puzzle()?,
                    &TraceOptions {
                        strategy,
                        heuristic,
                        order: None,
                        by_kind,
                    },
                    lang,
                    limits,
                )?
            }
        })
    }
}

fn icons(puzzle: &Puzzle) -> Vec<&str> {
    puzzle
        .kinds
        .iter()
        .filter_map(|kind| kind.icon.as_deref())
        .take(4)
        .collect()
}

fn card(name: &str, text: &str, lang: Lang) -> Result<Value, Mistake> {
    let puzzle = Puzzle::parse(text)?;
    Ok(json!({ "name": name, "title": puzzle.title(lang), "icons": icons(&puzzle) }))
}

fn set(text: &str, params: &[(String, String)]) -> Result<String, Mistake> {
    let set: Vec<(String, Number)> = params
        .iter()
        .map(|(name, value)| Ok((name.clone(), value.parse()?)))
        .collect::<Result<_, Mistake>>()?;
    let puzzle = Puzzle::parse_with(text, &set)?;
    let was_set = |param: &&(String, Number)| {
        set.iter()
            .any(|set| set.0.eq_ignore_ascii_case(&param.0) && set.1 == param.1)
    };
    with_params(
        text,
        &puzzle
            .params
            .iter()
            .filter(was_set)
            .cloned()
            .collect::<Vec<_>>(),
    )
}

fn sheet(puzzle: &Puzzle, lang: Lang) -> Value {
    let mut rules = puzzle.rules_in_words(lang);
    if rules.len() > MOST_RULES {
        rules.splice(MOST_RULES.., ["…".to_owned()]);
    }
    let params: Vec<_> = puzzle
        .params
        .iter()
        .map(|(name, value)| (name, value.to_string()))
        .collect();
    json!({
        "title": puzzle.title(lang), "story": puzzle.story(lang), "icons": icons(puzzle), "params": params,
        "setting": puzzle.setting(lang), "rules": rules, "has_alike": puzzle.has_alike(),
    })
}

fn generated(seed: u32, limits: &Limits) -> Result<String, Error> {
    let (travellers, crossings) = (Some(4..=7), Some(5..=15));
    let (recipe, mut text) = (
        Recipe {
            count: Some(1),
            seed: seed.into(),
            travellers,
            crossings,
            ..Recipe::default()
        },
        None,
    );
    recipe.generate(limits, |exercise| {
        text = Some(exercise.metadata.puzzle);
        ControlFlow::Break(())
    })?;
    Ok(text.ok_or_else(faults::none_generated)?)
}
