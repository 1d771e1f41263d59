//! From bytes to a TOML table, with advice on the slips that editors and input methods cause.

use std::borrow::Cow;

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
            Err(slip(text, span.start)
                .unwrap_or_else(|| problems::not_toml(error.message()).at(span)))
        }
    }
}

/// `text` with the values of `set` written in. The names are those that [`super::Puzzle::params`] gives.
pub(crate) fn with_params(text: &str, set: &[(String, Number)]) -> Result<String, Mistake> {
    let document = parse(text)?;
    let mut top = document.get_ref().as_table().into_iter().flatten();
    let params = top.find(|(key, _)| key.get_ref().trim().eq_ignore_ascii_case("params"));
    let mut edits = Vec::new();
    for (name, value) in params
        .and_then(|(_, params)| params.get_ref().as_table())
        .into_iter()
        .flatten()
    {
        let set = set.iter().find(|param| param.0 == tidy(name.get_ref()));
        edits.extend(set.map(|param| (value.span(), param.1.to_string())));
    }
    edits.sort_by_key(|edit| std::cmp::Reverse(edit.0.start));
    let mut text = text.to_owned();
    edits
        .into_iter()
        .for_each(|(span, value)| text.replace_range(span, &value));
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
    let after = |text: &'_ str, close: &str| text.find(close).map(|at| at + close.len());
    loop {
        rest =
            &rest[rest.find(|c: char| !c.is_ascii() && c != '\u{FEFF}' || "\"'#".contains(c))?..];
        let (at, c) = (end - rest.len(), rest.chars().next()?);
        let skip = match c {
            '#' => after(rest, "\n")?,
            '"' | '\'' => {
                let quote = if rest.starts_with("\"\"\"") || rest.starts_with("'''") {
                    &rest[..3]
                } else {
                    &rest[..1]
                };
                let inside = &rest[quote.len()..];
                let close = inside
                    .match_indices(quote)
                    .find(|(at, _)| c == '\'' || !inside[..*at].ends_with('\\'));
                let body = &inside[..close.map_or(inside.len(), |(at, _)| at)];
                // A string opened with a straight quote and closed with a curly one swallows the rest of the line.
                if let Some(curly) = body
                    .find("”,")
                    .or_else(|| body.find("”]"))
                    .filter(|_| quote.len() == 1)
                {
                    return Some(
                        problems::curly_quote('”')
                            .at(at + 1 + curly..at + 1 + curly + '”'.len_utf8()),
                    );
                }
                close?.0 + 2 * quote.len()
            }
            _ => return Some(misplaced(rest, c, at)),
        };
        rest = &rest[skip..];
    }
}

fn misplaced(rest: &str, c: char, at: usize) -> Mistake {
    let sign = at..at + c.len_utf8();
    match c {
        '“' | '”' | '‘' | '’' | '＂' | '„' | '«' | '»' => {
            problems::curly_quote(c).at(sign)
        }
        '、' => problems::full_width(c, ',').at(sign),
        '【' => problems::full_width(c, '[').at(sign),
        '】' => problems::full_width(c, ']').at(sign),
        '！'..='～' => {
            problems::full_width(c, char::from_u32(c as u32 - 0xFEE0).unwrap_or(c)).at(sign)
        }
        _ if c.is_whitespace() => problems::odd_space().at(sign),
        _ => {
            let word = rest
                .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
                .next()
                .unwrap_or(rest);
            problems::needs_quotes(word).at(at..at + word.len())
        }
    }
}
