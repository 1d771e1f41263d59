//! What a model said, in the shapes that chat programs store it.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::json::{Object, items, string};

/// Chat shapes nest no deeper than this.
const MOST_LEVELS: usize = 8;

/// The text of a response, or `None` if it has no known shape. Reasoning and prompts are left out.
pub(super) fn text(response: &RawValue) -> Option<Cow<'_, str>> {
    if let Some(text) = string(response) {
        return Some(text);
    }
    chat(response, MOST_LEVELS)
        .map(Cow::Owned)
        .or_else(|| is_answer(response).then(|| response.get().into()))
}

/// What the assistant said, if `text` is a chat written as JSON.
pub(super) fn chat_in(text: &str) -> Option<String> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let has_object = text
        .strip_prefix('[')
        .unwrap_or(text)
        .trim_start()
        .starts_with('{');
    chat(
        serde_json::from_str(Some(text).filter(|_| has_object)?).ok()?,
        MOST_LEVELS,
    )
}

/// Whether it is a list of loads, or what `solve --json` prints.
fn is_answer(value: &RawValue) -> bool {
    let has = |value, key| Object::of(value).is_some_and(|object| object.get(key).is_some());
    match items(value) {
        Some(loads) => loads
            .iter()
            .all(|load| load.get().starts_with('[') || has(load, "aboard")),
        None => has(value, "status"),
    }
}

fn chat(value: &RawValue, levels: usize) -> Option<String> {
    let levels = levels.checked_sub(1)?;
    if let Some(list) = items(value) {
        return conversation(
            &list
                .into_iter()
                .map(Object::of)
                .collect::<Option<Vec<_>>>()?,
        );
    }
    let object = Object::of(value)?;
    if let Some(choices) = object.get("choices").and_then(items) {
        return choices.first().map_or(Some(String::new()), |first| {
            let choice = Object::of(first)?;
            let completion = || choice.get("text").and_then(string).map(Cow::into_owned);
            choice
                .get("message")
                .map_or_else(completion, |message| chat(message, levels))
        });
    }
    match ["output", "messages", "message"]
        .into_iter()
        .find_map(|key| object.get(key))
    {
        Some(inner) if inner.get() == "[]" => Some(String::new()),
        Some(inner) if object.get("role").is_none() => chat(inner, levels),
        _ => is_message(&object).then(|| conversation(&[object]))?,
    }
}

fn is_message(object: &Object) -> bool {
    object.has("role") || object.has("content")
}

fn field(object: &Object, key: &str) -> Option<String> {
    object.get(key).and_then(string).map(Cow::into_owned)
}

/// The assistant's last message among messages and the Responses API's other items, or the text of a list of parts.
fn conversation(entries: &[Object]) -> Option<String> {
    if entries.is_empty()
        || !entries
            .iter()
            .all(|entry| is_message(entry) || entry.has("type"))
    {
        return None;
    }
    let is_assistants = |entry: &&Object| match field(entry, "role") {
        Some(role) => ["assistant", "model"].contains(&role.as_str()),
        None => {
            entry.has("content")
                && field(entry, "type").is_none_or(|kind| kind == "message" || kind == "ai")
        }
    };
    match entries
        .iter()
        .rfind(is_assistants)
        .map(|message| message.get("content"))
    {
        Some(Some(content)) => content_text(content),
        Some(None) => Some(String::new()),
        None => Some(entries.iter().filter_map(part_text).collect()),
    }
}

fn content_text(content: &RawValue) -> Option<String> {
    if let Some(text) = string(content) {
        return Some(text.into_owned());
    }
    let text = |part| {
        string(part)
            .map(Cow::into_owned)
            .or_else(|| part_text(&Object::of(part)?))
    };
    Some(items(content)?.into_iter().filter_map(text).collect())
}

/// A part's text, unless it is reasoning, a tool's call or the like.
fn part_text(part: &Object) -> Option<String> {
    let is_text = field(part, "type").is_none_or(|kind| kind == "text" || kind == "output_text");
    field(part, "text").filter(|_| is_text && !part.has("role"))
}
