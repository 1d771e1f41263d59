//! Cuts an expression into tokens.

use std::ops::Range;

use super::Comparison;
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;
use crate::puzzle::tidy;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(Number),
    Name(String),
    Compare(Comparison),
    And,
    Or,
    Not,
    /// One of `+ - * % ( ) [ ] . !`.
    Sign(char),
    End,
}

/// Chinese input methods type the full-width twin of each ASCII sign.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '×' => '*',
        _ => c,
    }
}

fn in_word(c: char) -> bool {
    match narrow(c) {
        c if c.is_ascii() => c.is_ascii_alphanumeric() || c == '_',
        c => !c.is_whitespace() && !"≤≥≠、。“”‘’÷".contains(c),
    }
}

/// The tokens of `text` with their spans; the last is always `End`.
pub(super) fn lex(text: &str) -> Result<Vec<(Token, Range<usize>)>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let (token, length) = first_token(rest);
        let span = start..start + length;
        tokens.push((token.map_err(|mistake| mistake.at(span.clone()))?, span));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

fn first_token(text: &str) -> (Result<Token, Mistake>, usize) {
    let mut chars = text.chars().map(narrow);
    let (first, second) = (chars.next().unwrap_or(' '), chars.next().unwrap_or(' '));
    let length_of = |count: usize| text.chars().take(count).map(char::len_utf8).sum();
    let run = |keep: fn(char) -> bool| &text[..text.find(|c| !keep(c)).unwrap_or(text.len())];
    let compare = |comparison, count| (Ok(Token::Compare(comparison)), length_of(count));
    match (first, second) {
        ('0'..='9', _) | ('.', '0'..='9') => {
            let digits = run(|c| matches!(narrow(c), '0'..='9' | '.'));
            (
                digits
                    .chars()
                    .map(narrow)
                    .collect::<String>()
                    .parse()
                    .map(Token::Number),
                digits.len(),
            )
        }
        ('`', _) => {
            let open = length_of(1);
            match text[open..].find('`') {
                Some(close) => (
                    Ok(Token::Name(tidy(&text[open..open + close]))),
                    open + close + 1,
                ),
                None => (Err(problems::unclosed('`', '`')), open),
            }
        }
        ('<', '=') => compare(Comparison::AtMost, 2),
        ('>', '=') => compare(Comparison::AtLeast, 2),
        ('=', '=') => compare(Comparison::Equal, 2),
        ('!', '=') => compare(Comparison::Unequal, 2),
        ('<', _) => compare(Comparison::Less, 1),
        ('>', _) => compare(Comparison::Greater, 1),
        ('≤', _) => compare(Comparison::AtMost, 1),
        ('≥', _) => compare(Comparison::AtLeast, 1),
        ('≠', _) => compare(Comparison::Unequal, 1),
        ('&', '&') => (Ok(Token::And), length_of(2)),
        ('|', '|') => (Ok(Token::Or), length_of(2)),
        ('+' | '-' | '*' | '%' | '(' | ')' | '[' | ']' | '.' | '!', _) => {
            (Ok(Token::Sign(first)), length_of(1))
        }
        ('=', _) => (Err(problems::wrong_sign('=', "==")), length_of(1)),
        ('&' | ',' | '、', _) => (Err(problems::wrong_sign(first, "and")), length_of(1)),
        ('|', _) => (Err(problems::wrong_sign('|', "or")), length_of(1)),
        ('/' | '÷', _) => (Err(problems::no_division()), length_of(1)),
        _ if in_word(first) => {
            let word = run(in_word);
            let keywords = [("and", Token::And), ("or", Token::Or), ("not", Token::Not)];
            let keyword = keywords
                .into_iter()
                .find(|(keyword, _)| word.eq_ignore_ascii_case(keyword));
            (
                Ok(keyword.map_or_else(|| Token::Name(tidy(word)), |(_, token)| token)),
                word.len(),
            )
        }
        _ => (Err(problems::stray_sign(first)), length_of(1)),
    }
}
