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
    /// `//`.
    FloorDivide,
    /// One of `+ - * / % ( ) [ ] . , !`.
    Sign(char),
    End,
}

/// A token, and where it stands in the text.
pub(super) struct Lexeme {
    pub token: Token,
    pub span: Range<usize>,
}

/// The token at the start of a text, or the mistake there, and how many bytes it takes.
struct Scanned {
    token: Result<Token, Mistake>,
    length: usize,
}

/// Chinese input methods type the full-width twin of each ASCII sign.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '×' => '*',
        '÷' => '/',
        '、' => ',',
        _ => c,
    }
}

fn in_word(c: char) -> bool {
    match narrow(c) {
        c if c.is_ascii() => c.is_ascii_alphanumeric() || c == '_',
        c => !c.is_whitespace() && !"≤≥≠。“”‘’".contains(c),
    }
}

/// The tokens of `text` with their spans; the last is always `End`.
pub(super) fn lex(text: &str) -> Result<Vec<Lexeme>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let Scanned { token, length } = first_token(rest);
        let span = start..start + length;
        let token = token.map_err(|mistake| mistake.at(span.clone()))?;
        tokens.push(Lexeme { token, span });
        rest = rest[length..].trim_start();
    }
    tokens.push(Lexeme {
        token: Token::End,
        span: text.len()..text.len(),
    });
    Ok(tokens)
}

fn first_token(text: &str) -> Scanned {
    let mut chars = text.chars().map(narrow);
    let first = chars.next().unwrap_or(' ');
    let second = chars.next().unwrap_or(' ');
    let sign = |token, chars: usize| Scanned {
        token,
        length: text.chars().take(chars).map(char::len_utf8).sum(),
    };
    let compare = |comparison, chars| sign(Ok(Token::Compare(comparison)), chars);
    match (first, second) {
        ('0'..='9', _) | ('.', '0'..='9') => number(text),
        ('`', _) => quoted_name(text),
        ('<', '=') => compare(Comparison::AtMost, 2),
        ('>', '=') => compare(Comparison::AtLeast, 2),
        ('=', '=') => compare(Comparison::Equal, 2),
        ('!', '=') => compare(Comparison::Unequal, 2),
        ('<', _) => compare(Comparison::Less, 1),
        ('>', _) => compare(Comparison::Greater, 1),
        ('≤', _) => compare(Comparison::AtMost, 1),
        ('≥', _) => compare(Comparison::AtLeast, 1),
        ('≠', _) => compare(Comparison::Unequal, 1),
        ('&', '&') => sign(Ok(Token::And), 2),
        ('|', '|') => sign(Ok(Token::Or), 2),
        ('/', '/') => sign(Ok(Token::FloorDivide), 2),
        ('+' | '-' | '*' | '/' | ',' | '%' | '(' | ')' | '[' | ']' | '.' | '!', _) => {
            sign(Ok(Token::Sign(first)), 1)
        }
        ('=', _) => sign(Err(problems::wrong_sign('=', "==")), 1),
        ('&', _) => sign(Err(problems::wrong_sign(first, "and")), 1),
        ('|', _) => sign(Err(problems::wrong_sign('|', "or")), 1),

        _ if in_word(first) => word(text),
        _ => sign(Err(problems::stray_sign(first)), 1),
    }
}

/// The start of `text`, for as long as `keep` holds.
fn leading(text: &str, keep: fn(char) -> bool) -> &str {
    &text[..text.find(|c| !keep(c)).unwrap_or(text.len())]
}

fn number(text: &str) -> Scanned {
    let digits = leading(text, |c| matches!(narrow(c), '0'..='9' | '.'));
    let ascii: String = digits.chars().map(narrow).collect();
    Scanned {
        token: ascii.parse().map(Token::Number),
        length: digits.len(),
    }
}

/// A name in backticks, of which the first may be full-width.
fn quoted_name(text: &str) -> Scanned {
    let open = text.chars().next().map_or(0, char::len_utf8);
    match text[open..].split_once('`') {
        Some((name, _)) => Scanned {
            token: Ok(Token::Name(tidy(name))),
            length: open + name.len() + 1,
        },
        None => Scanned {
            token: Err(problems::unclosed('`', '`')),
            length: open,
        },
    }
}

/// A keyword or a name.
fn word(text: &str) -> Scanned {
    let word = leading(text, in_word);
    let keywords = [("and", Token::And), ("or", Token::Or), ("not", Token::Not)];
    let keyword = keywords
        .into_iter()
        .find(|(keyword, _)| word.eq_ignore_ascii_case(keyword));
    let token = keyword.map_or_else(|| Token::Name(tidy(word)), |(_, token)| token);
    Scanned {
        token: Ok(token),
        length: word.len(),
    }
}

/// Reads `且`, `或` and `非` as operators, unless the puzzle has given them a meaning of its own.
pub(super) fn read_chinese_operators(tokens: &mut [Lexeme], is_defined: impl Fn(&str) -> bool) {
    for Lexeme { token, .. } in tokens {
        let Token::Name(name) = token else { continue };
        *token = match name.as_str() {
            name if is_defined(name) => continue,
            "且" => Token::And,
            "或" => Token::Or,
            "非" => Token::Not,
            _ => continue,
        };
    }
}

impl Token {
    /// Whether it is this word, which is an operator only where no name could stand.
    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Name(name) if name.eq_ignore_ascii_case(word))
    }
}
