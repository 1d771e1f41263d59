//! Puzzles to choose from, and what is shown of one before it is played.

use std::ops::ControlFlow;

use toml::de::{DeTable, DeValue};

use super::form::spelt;
use super::messages::{Card, Name, Param, Sheet};
use crate::base::problems;
use crate::present::words::game as words;
use crate::puzzle::with_params;
use crate::{Error, Lang, Limits, Mistake, Number, Puzzle, Recipe, builtins};

/// A longer list of rules or of names is cut short.
const MOST_LISTED: usize = 200;
const MOST_ICONS: usize = 4;

fn icons(puzzle: &Puzzle) -> Vec<String> {
    let icons = puzzle.kinds.iter().filter_map(|kind| kind.icon.clone());
    icons.take(MOST_ICONS).collect()
}

/// The title of a text that has a mistake, if the mistake is not in the title.
fn title_despite_mistakes(text: &str, lang: Lang) -> Option<String> {
    let (top, _) = DeTable::parse_recoverable(text);
    let title = match top.get_ref().get("title")?.get_ref() {
        DeValue::Table(versions) => {
            let own = versions.get(lang.to_string().as_str());
            own.or_else(|| versions.values().next())?.get_ref()
        }
        title => title,
    };
    title.as_str().map(crate::base::text::plain)
}

pub(super) fn card(name: &str, text: &str, lang: Lang) -> Card {
    let puzzle = Puzzle::parse(text).ok();
    Card {
        name: name.to_owned(),
        title: match &puzzle {
            Some(puzzle) => puzzle.title(lang).map(str::to_owned),
            None => title_despite_mistakes(text, lang),
        },
        icons: puzzle.as_ref().map(icons).unwrap_or_default(),
    }
}

/// A rough measure: each crossing of a best plan is a choice, and a harder one among more states.
/// Costs, and each counter, are one more thing to keep in mind.
fn difficulty(text: &str, limits: &Limits) -> Result<u64, Error> {
    let puzzle = Puzzle::parse(text)?;
    let count = puzzle.count(limits)?;
    let concerns = 1 + u64::from(puzzle.has_costs()) + puzzle.counters.len() as u64;
    Ok(count.crossings.unwrap_or(0) * count.reachable.bits() * concerns)
}

/// The built-in puzzles, the easiest first.
pub(super) fn catalogue(lang: Lang, limits: &Limits) -> Result<Vec<Card>, Error> {
    let mut ranked = Vec::new();
    for (name, text) in builtins() {
        ranked.push((difficulty(text, limits)?, card(name, text, lang)));
    }
    ranked.sort_by_key(|(difficulty, _)| *difficulty);
    Ok(ranked.into_iter().map(|(_, card)| card).collect())
}

/// `text` with `params` written in.
pub(super) fn set(text: &str, params: &[(String, String)]) -> Result<String, Mistake> {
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

pub(super) fn sheet(puzzle: &Puzzle, lang: Lang) -> Sheet {
    let mut rules = puzzle.rules_in_words(lang);
    if rules.len() > MOST_LISTED {
        rules.splice(MOST_LISTED.., ["…".to_owned()]);
    }
    let params = puzzle.params().iter().zip(&puzzle.param_labels);
    let params = params.map(|((name, value), label)| Param {
        name: name.clone(),
        label: label.get(lang).to_owned(),
        value: value.to_string(),
    });
    let kinds = puzzle.kinds.iter().take(MOST_LISTED);
    let places = puzzle.all_places().map(|place| Name {
        name: puzzle.place_name(place).to_owned(),
        label: words::sign(lang, puzzle, place),
    });
    Sheet {
        title: puzzle.title(lang).map(str::to_owned),
        story: puzzle.story(lang).map(str::to_owned),
        params: params.collect(),
        terms: kinds.map(|kind| spelt(kind.label.get(lang))).collect(),
        places: places.collect(),
        setting: puzzle.setting(lang),
        rules,
        has_alike: puzzle.has_alike(),
    }
}

/// The text of a new puzzle. With no `level`, it is small enough for anyone to play.
pub(super) fn generated(seed: u32, level: Option<u32>, limits: &Limits) -> Result<String, Error> {
    let recipe = Recipe {
        count: Some(1),
        seed: seed.into(),
        level: level.map(|level| level.into()..=level.into()),
        travellers: level.is_none().then_some(4..=7),
        crossings: level.is_none().then_some(5..=15),
        ..Recipe::default()
    };
    let mut text = None;
    recipe.generate(limits, |exercise| {
        text = Some(exercise.metadata.puzzle);
        ControlFlow::Break(())
    })?;
    Ok(text.ok_or_else(problems::none_generated)?)
}
