//! Reads a list of lists, with either kind of quote or none, comments and trailing commas.

use std::borrow::Cow;

use super::cast::{Cast, Named};
use super::phrases::atoms;
use super::reading::{Spot, Step, Who};
use super::tokens::{Mark, Token, tokenise};
use super::vocabulary::Word;
use crate::puzzle::Puzzle;

/// A list, or as much as there is of one.
pub(super) struct List<'t> {
    items: Vec<Cow<'t, str>>,
    /// Where each load ends in `items`.
    ends: Vec<usize>,
    pub ending: Ending,
    /// How many bytes were read.
    pub length: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Whole,
    CutOff,
    /// Something in it is no load.
    Broken,
}

impl<'t> List<'t> {
    /// Reads the list that `text` begins with, from its opening bracket.
    pub fn parse(text: &'t str) -> Self {
        let mut parser = Parser {
            rest: &text[1..],
            items: Vec::new(),
            ends: Vec::new(),
        };
        let ending = parser.loads();
        Self {
            length: text.len() - parser.rest.len(),
            items: parser.items,
            ends: parser.ends,
            ending,
        }
    }

    pub fn loads(&self) -> impl ExactSizeIterator<Item = &[Cow<'t, str>]> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&end| &self.items[std::mem::replace(&mut start, end)..end])
    }

    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.items.iter().map(|item| &**item)
    }
}

struct Parser<'t> {
    rest: &'t str,
    items: Vec<Cow<'t, str>>,
    ends: Vec<usize>,
}

fn is_comma(c: char) -> bool {
    matches!(c, ',' | '、' | ';')
}

impl<'t> Parser<'t> {
    /// The next sign that is no space, comma or comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.rest = self
                .rest
                .trim_start_matches(|c: char| c.is_whitespace() || is_comma(c) || c == '&');
            let comment_end = match self.rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => '\n',
                // The stars of `/* … */` went with the markup.
                [b'/', ..] => '/',
                _ => return self.rest.chars().next(),
            };
            self.rest = self.rest[1..]
                .split_once(comment_end)
                .map_or("", |(_, rest)| rest);
        }
    }

    fn loads(&mut self) -> Ending {
        loop {
            let close = match self.peek() {
                None => return Ending::CutOff,
                Some('[') => ']',
                Some('(') => ')',
                Some('{') => '}',
                Some(']') => {
                    self.rest = &self.rest[1..];
                    return Ending::Whole;
                }
                Some(_) => return Ending::Broken,
            };
            if let Err(ending) = self.load(close) {
                return ending;
            }
        }
    }

    fn load(&mut self, close: char) -> Result<(), Ending> {
        let opened = self.rest;
        let first_item = self.items.len();
        self.rest = &self.rest[1..];
        loop {
            match self.peek().ok_or(Ending::CutOff)? {
                c if c == close => break,
                // Three deep: this load's own bracket may yet open a list of lists.
                '[' if self.items.len() == first_item => {
                    self.rest = opened;
                    return Err(Ending::Broken);
                }
                '[' | ']' | ':' => return Err(Ending::Broken),
                quote @ ('"' | '\'') => self.quoted(quote)?,
                _ => self.bare(close)?,
            }
        }
        self.rest = &self.rest[1..];
        self.ends.push(self.items.len());
        Ok(())
    }

    fn quoted(&mut self, quote: char) -> Result<(), Ending> {
        let mut escaped = false;
        let ends = |c: char| {
            let was_escaped = escaped;
            escaped = c == '\\' && !was_escaped;
            c == '\n' || c == quote && !was_escaped
        };
        let Some(length) = self.rest[1..].find(ends) else {
            self.rest = "";
            return Err(Ending::CutOff);
        };
        let name = &self.rest[1..=length];
        self.rest = self.rest[length + 1..]
            .strip_prefix(quote)
            .ok_or(Ending::Broken)?;
        let unescaped = name
            .contains('\\')
            .then(|| serde_json::from_str::<String>(&format!("\"{name}\"")).ok());
        self.items
            .push(unescaped.flatten().map_or(name.into(), Cow::Owned));
        Ok(())
    }

    /// A name without quotes, which may hold an index such as `[2]`.
    fn bare(&mut self, close: char) -> Result<(), Ending> {
        let start = self.rest;
        loop {
            let ends = |c: char| {
                c == close || is_comma(c) || matches!(c, '[' | ']' | '\n' | '#' | '/' | ':')
            };
            self.rest = &self.rest[self.rest.find(ends).unwrap_or(self.rest.len())..];
            let index = self
                .rest
                .strip_prefix('[')
                .filter(|index| index.starts_with(|c: char| c.is_ascii_digit()));
            match index.and_then(|index| {
                index
                    .trim_start_matches(|c: char| c.is_ascii_digit())
                    .strip_prefix(']')
            }) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        self.items
            .push(start[..start.len() - self.rest.len()].trim_end().into());
        // Words on the next line are no more of this list.
        let is_abandoned = self.rest.starts_with('\n')
            && self.rest.trim_start().starts_with(char::is_alphanumeric);
        if is_abandoned {
            Err(Ending::Broken)
        } else {
            Ok(())
        }
    }
}

/// The crossing that one inner list stands for.
pub(super) fn step(load: &[Cow<str>], cast: &Cast, puzzle: &Puzzle) -> Step {
    let mut step = Step {
        aboard: Vec::with_capacity(load.len()),
        ..Step::default()
    };
    for (index, item) in load.iter().enumerate() {
        let place = || cast.place(item).filter(|_| index + 1 == load.len());
        // Where a traveller and a place share a name, a choice of route makes the last item the place.
        if let Some(place) = puzzle.has_choice_of_route().then(place).flatten() {
            step.to = Some(Spot::Place(place));
        } else if let Some(who) = cast.traveller(item) {
            step.aboard.push(who);
        } else if let Some(place) = place() {
            step.to = Some(Spot::Place(place));
        } else {
            add_words(&mut step, item, cast);
        }
    }
    step
}

/// Reads an item such as "the farmer", "2 cannibals" or "→ far bank".
fn add_words(step: &mut Step, item: &str, cast: &Cast) {
    let read = tokenise(item, cast);
    let is_understood = |token: &Token| match token {
        Token::Who(_)
        | Token::Place(_)
        | Token::Mark(Mark::Comma | Mark::RightArrow | Mark::LeftArrow) => true,
        Token::Word(word) => {
            matches!(word, Word::And | Word::To | Word::Bank | Word::Alone) || token.is_filler()
        }
        _ => false,
    };
    let names_something = read
        .tokens
        .iter()
        .any(|token| token.is_who() || token.is_place() || token.is(Word::Alone));
    if !names_something || !read.tokens.iter().all(is_understood) {
        let whole: Vec<_> = atoms(item).collect();
        let name = cast
            .mention(&whole, false)
            .filter(|name| name.length == whole.len());
        return step.aboard.push(match name.map(|name| name.named) {
            Some(Some(Named::Kind { kind, .. })) => cast.several(kind, 1),
            Some(None) => Who::Ambiguous(item.into()),
            _ => Who::Unknown(item.into()),
        });
    }
    for token in read.tokens {
        match token {
            Token::Who(who) => step.aboard.push(who),
            Token::Place(place) => step.to = Some(Spot::Place(place)),
            _ => {}
        }
    }
}
