//! From bytes to a TOML table, with advice on the slips that editors and input methods cause.

use std::borrow::Cow;

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tidy;
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;

/// The text of a file in UTF-8 or, with a byte-order mark, UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Mistake> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text),
        (text, ..) => {
            let at = text.find(['\u{FFFD}', '\0']).unwrap_or(0);
            Err(problems::not_unicode().at(at..at).quote(&text))
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>, Mistake> {
    match DeTable::parse(text) {
        Ok(table) => Ok(Spanned::new(0..0, DeValue::Table(table.into_inner()))),
        Err(error) => {
            let span = error.span().unwrap_or(0..0);
            Err(slip(text, span.start).unwrap_or_else(|| reworded(text, error.message(), span)))
        }
    }
}

/// The parser's complaint, in this tool's words where it is a common one.
fn reworded(text: &str, message: &str, span: Range<usize>) -> Mistake {
    let found = text.get(span.clone()).unwrap_or_default();
    let is_value = text
        .get(..span.start)
        .is_some_and(|before| before.trim_end().ends_with(['=', '[', ',']));
    let is_key = text
        .get(span.end..)
        .is_some_and(|after| after.trim_start().starts_with('='));
    let mistake = if message.contains("duplicate key") {
        problems::key_twice(found)
    } else if is_value
        && !is_key
        && found.starts_with(char::is_alphabetic)
        && !["true", "false"].contains(&found.to_lowercase().as_str())
    {
        problems::bare_text(found)
    } else {
        problems::not_toml(message)
    };
    mistake.at(span)
}

/// `text` with the values of `set` written in. The names are those that [`super::Puzzle::params`] gives.
pub(crate) fn with_params(text: &str, set: &[(String, Number)]) -> Result<String, Mistake> {
    let document = parse(text)?;
    let mut top = document.get_ref().as_table().into_iter().flatten();
    let params = top.find(|(key, _)| key.get_ref().trim().eq_ignore_ascii_case("params"));
    let params = params.and_then(|(_, params)| params.get_ref().as_table());
    let mut edits = Vec::new();
    for (key, written) in params.into_iter().flatten() {
        let key = tidy(key.get_ref());
        if let Some((_, value)) = set.iter().find(|(name, _)| *name == key) {
            // A param with a label keeps it.
            let mut in_table = written.get_ref().as_table().into_iter().flatten();
            let in_table =
                in_table.find(|(key, _)| key.get_ref().trim().eq_ignore_ascii_case("value"));
            let number = in_table.map_or(written, |(_, number)| number);
            edits.push((number.span(), value.to_string()));
        }
    }
    // From the end, so that no edit moves the span of another.
    edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    let mut text = text.to_owned();
    for (span, value) in edits {
        text.replace_range(span, &value);
    }
    Ok(text)
}

/// The first sign outside strings and comments, up to the end of the faulty line, that TOML never allows there.
fn slip(text: &str, fault: usize) -> Option<Mistake> {
    let line = text
        .bytes()
        .take(fault)
        .rposition(|byte| byte == b'\n')
        .map_or(0, |at| at + 1);
    if text[line..].starts_with("```") {
        return Some(problems::code_fence().at(line..line + 3));
    } else if let Some(at) = text.find('\r').filter(|_| !text.contains('\n')) {
        return Some(problems::lone_carriage_return().at(at..at));
    }
    let end = text
        .bytes()
        .skip(fault)
        .position(|byte| byte == b'\n')
        .map_or(text.len(), |at| fault + at);
    let mut rest = &text[..end];
    let is_notable = |c: char| (!c.is_ascii() && c != '\u{FEFF}') || "\"'#".contains(c);
    loop {
        rest = &rest[rest.find(is_notable)?..];
        let at = end - rest.len();
        let skip = match rest.chars().next()? {
            '#' => rest.find('\n')? + 1,
            '"' | '\'' => {
                let string = Quoted::at_start_of(rest);
                if let Some(curly) = string.curly_close() {
                    let start = at + curly;
                    return Some(problems::curly_quote('”').at(start..start + '”'.len_utf8()));
                }
                string.length?
            }
            sign => return Some(misplaced(rest, sign, at)),
        };
        rest = &rest[skip..];
    }
}

/// A TOML string.
struct Quoted<'a> {
    quote: &'a str,
    body: &'a str,
    /// With both quotes. `None` if it is never closed.
    length: Option<usize>,
}

impl<'a> Quoted<'a> {
    /// `text` must start with a straight quote.
    fn at_start_of(text: &'a str) -> Self {
        let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
        let (quote, inside) = text.split_at(if is_triple { 3 } else { 1 });
        let has_escapes = quote.starts_with('"');
        let close = inside
            .match_indices(quote)
            .map(|(at, _)| at)
            .find(|&at| !has_escapes || !inside[..at].ends_with('\\'));
        Self {
            quote,
            body: &inside[..close.unwrap_or(inside.len())],
            length: close.map(|close| close + 2 * quote.len()),
        }
    }

    /// Where a curly quote seems meant to close it, counted from the opening quote. Such a string
    /// swallows the rest of the line.
    fn curly_close(&self) -> Option<usize> {
        let curly = self.body.find("”,").or_else(|| self.body.find("”]"))?;
        (self.quote.len() == 1).then_some(1 + curly)
    }
}

/// Advice on the sign `found`, which starts `rest` and stands at byte `at` of the file.
fn misplaced(rest: &str, found: char, at: usize) -> Mistake {
    let span = at..at + found.len_utf8();
    match found {
        '“' | '”' | '‘' | '’' | '＂' | '„' | '«' | '»' => {
            problems::curly_quote(found).at(span)
        }
        '、' => problems::full_width(found, ',').at(span),
        '【' => problems::full_width(found, '[').at(span),
        '】' => problems::full_width(found, ']').at(span),
        '！'..='～' => problems::full_width(
            found,
            char::from_u32(found as u32 - 0xFEE0).unwrap_or(found),
        )
        .at(span),
        _ if found.is_whitespace() => problems::odd_space().at(span),
        _ => {
            let word = rest
                .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
                .next()
                .unwrap_or(rest);
            problems::needs_quotes(word).at(at..at + word.len())
        }
    }
}
