//! Turns a line into names, known words, marks and unknown words.

use super::cast::{Cast, Named};
use super::phrases::{Atom, atoms};
use super::reading::Who;
use super::vocabulary::Word;
use crate::puzzle::Place;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Who(Who),
    Place(Place),
    Word(Word),
    /// A number with its unit: "3 minutes".
    Amount,
    Mark(Mark),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Comma,
    Colon,
    /// A full stop, or a dash.
    Stop,
    Semicolon,
    Question,
    Bar,
    Open,
    Close,
    RightArrow,
    LeftArrow,
}

impl Token {
    pub fn word(&self) -> Option<Word> {
        if let Self::Word(word) = self {
            Some(*word)
        } else {
            None
        }
    }

    pub fn is(&self, word: Word) -> bool {
        self.word() == Some(word)
    }

    pub fn moves(&self) -> bool {
        self.word().is_some_and(Word::moves)
    }

    pub fn is_verb(&self) -> bool {
        self.word().is_some_and(Word::is_verb)
    }

    pub fn is_who(&self) -> bool {
        matches!(self, Self::Who(_))
    }

    pub fn is_place(&self) -> bool {
        use Word::{Away, Home, Other, Side};
        matches!(
            self,
            Self::Place(_) | Self::Word(Home | Away | Other | Side(_))
        )
    }

    pub fn is_filler(&self) -> bool {
        matches!(
            self,
            Self::Word(Word::Filler | Word::Article | Word::Counter)
        )
    }
}

/// A line's tokens.
pub(super) struct Tokens {
    pub tokens: Vec<Token>,
    /// Some name was made out from its initial or its plural.
    pub guessed: bool,
}

/// What one phrase is, before numbers are joined to the names that they count or pick from.
#[derive(Clone, PartialEq)]
enum Piece {
    Kind {
        kind: usize,
        plural: bool,
    },
    Digits(u32),
    /// A sign that means something only beside a name or a number.
    Sign(char),
    Token(Token),
}

pub(super) fn tokenise(line: &str, cast: &Cast) -> Tokens {
    let atoms: Vec<Atom> = atoms(line).collect();
    let mut cutter = Cutter {
        cast,
        line,
        pieces: Vec::new(),
        guessed: false,
    };
    let mut at = 0;
    while at < atoms.len() {
        at += cutter.cut(&atoms[at..]);
    }
    let mut joiner = Joiner {
        cast,
        rest: &cutter.pieces,
        tokens: Vec::new(),
        guessed: cutter.guessed,
    };
    while let Some(piece) = joiner.rest.split_off_first() {
        joiner.join(piece);
    }
    Tokens {
        tokens: joiner.tokens,
        guessed: joiner.guessed,
    }
}

struct Cutter<'a> {
    cast: &'a Cast,
    line: &'a str,
    pieces: Vec<Piece>,
    guessed: bool,
}

impl Cutter<'_> {
    /// Takes the phrase that `atoms` begin with, and returns how many of them that is.
    fn cut(&mut self, atoms: &[Atom]) -> usize {
        let word = self.cast.lexicon.words.longest(atoms);
        let word_length = word.as_ref().map_or(0, |word| word.length);
        let wants_place = matches!(
            self.pieces.last(),
            Some(Piece::Token(
                Token::Word(Word::To | Word::From)
                    | Token::Mark(Mark::RightArrow | Mark::LeftArrow)
            ))
        );
        let name = self.cast.mention(atoms, wants_place).filter(|name| {
            // "a" stays an article where a traveller is called "A", but "Left" is the place called "left".
            let is_clearly_meant = name.exact || matches!(name.named, Some(Named::Place(_)));
            name.length > word_length || name.length == word_length && is_clearly_meant
        });
        if let Some(name) = name {
            self.pieces.push(match name.named {
                Some(Named::Kind { kind, plural }) => Piece::Kind { kind, plural },
                Some(Named::Place(place)) => Piece::Token(Token::Place(place)),
                None => {
                    let text = &self.line[atoms[0].start..atoms[name.length - 1].end()];
                    Piece::Token(Token::Who(Who::Ambiguous(text.into())))
                }
            });
            return name.length;
        }
        if let Some(word) = word {
            self.push_word(word.meanings[0]);
            return word.length;
        }
        match atoms[0].number() {
            Some(number) => self.pieces.push(Piece::Digits(number)),
            None if atoms[0].is_sign() => self.push_sign(atoms[0]),
            None => self.push_initials(atoms[0]),
        }
        1
    }

    /// Numerals add up as in "twenty one" and "二十一".
    fn push_word(&mut self, word: Word) {
        if let (Word::Number(next), Some(Piece::Token(Token::Word(Word::Number(so_far))))) =
            (word, self.pieces.last_mut())
        {
            if next == 10 && *so_far < 10 {
                return *so_far *= 10;
            } else if next < 10 && *so_far >= 10 && *so_far % 10 == 0 {
                return *so_far += next;
            }
        }
        self.pieces.push(Piece::Token(Token::Word(word)));
    }

    fn push_sign(&mut self, atom: Atom) {
        let before = &self.line[..atom.start];
        let after = &self.line[atom.end()..];
        let is_within = |part: fn(char) -> bool| before.ends_with(part) && after.starts_with(part);
        let sign = atom.text.chars().next().unwrap_or(' ');
        let mark = match sign {
            '.' if is_within(|c| c.is_ascii_digit()) => return self.pieces.push(Piece::Sign('.')),
            '-' if is_within(char::is_alphanumeric) => return self.pieces.push(Piece::Sign('_')),
            '_' | '#' | '×' | '[' | ']' => return self.pieces.push(Piece::Sign(sign)),
            '、' | '+' | '&' | '/' => {
                return self.pieces.push(Piece::Token(Token::Word(Word::And)));
            }
            '"' | '\'' | '•' | '·' | '✓' | '✔' | '✅' => return,
            ',' => Mark::Comma,
            ':' | '=' => Mark::Colon,
            '.' | '。' | '!' | '…' | '-' | '–' | '—' | '~' => Mark::Stop,
            ';' => Mark::Semicolon,
            '?' => Mark::Question,
            '|' => Mark::Bar,
            '(' | '{' => Mark::Open,
            ')' | '}' => Mark::Close,
            '→' | '>' => Mark::RightArrow,
            '←' | '<' => Mark::LeftArrow,
            // A picture may be the traveller's icon, or a cross that takes the step back.
            _ => return self.guessed = true,
        };
        self.pieces.push(Piece::Token(Token::Mark(mark)));
    }

    /// Reads an unknown word such as `CW` a letter at a time, if each letter stands for a kind.
    fn push_initials(&mut self, atom: Atom) {
        const LONGEST: usize = 16;
        let mut guessed = false;
        let kind_of = |(start, letter): (usize, char)| {
            let text = &atom.text[start..start + letter.len_utf8()];
            let name = self
                .cast
                .mention(&[Atom { text, start }], false)
                .filter(|name| name.exact);
            if let Some(Named::Kind { kind, .. }) = name.and_then(|name| name.named) {
                return Some(Piece::Kind {
                    kind,
                    plural: false,
                });
            }
            guessed = true;
            self.cast.shortened(letter).map(|kind| Piece::Kind {
                kind,
                plural: false,
            })
        };
        match atom
            .text
            .char_indices()
            .map(kind_of)
            .collect::<Option<Vec<_>>>()
        {
            Some(kinds) if kinds.len() <= LONGEST => {
                self.pieces.extend(kinds);
                self.guessed |= guessed;
            }
            _ => self.pieces.push(Piece::Token(Token::Unknown)),
        }
    }
}

struct Joiner<'a> {
    cast: &'a Cast,
    rest: &'a [Piece],
    tokens: Vec<Token>,
    guessed: bool,
}

fn word_of(piece: Option<&Piece>) -> Option<Word> {
    if let Some(Piece::Token(token)) = piece {
        token.word()
    } else {
        None
    }
}

/// The kind that `pieces` name after a few fillers, as in "of the remaining cannibals", and what follows it.
fn counted_kind(pieces: &[Piece]) -> Option<(usize, &[Piece])> {
    const MOST_FILLERS: usize = 3;
    let is_filler = |piece: &&Piece| match piece {
        Piece::Token(token) => token.is_filler(),
        other => **other == Piece::Sign('×'),
    };
    let fillers = pieces
        .iter()
        .take(MOST_FILLERS)
        .take_while(is_filler)
        .count();
    match &pieces[fillers..] {
        [Piece::Kind { kind, .. }, rest @ ..] => Some((*kind, rest)),
        _ => None,
    }
}

impl Joiner<'_> {
    fn join(&mut self, piece: &Piece) {
        match *piece {
            Piece::Kind { kind, plural } => self.name(kind, plural),
            Piece::Digits(number) | Piece::Token(Token::Word(Word::Number(number))) => {
                self.number(number)
            }
            // "both wives".
            Piece::Token(Token::Word(Word::They))
                if matches!(self.rest, [Piece::Kind { plural: true, .. }, ..]) =>
            {
                self.number(2)
            }
            Piece::Token(Token::Word(Word::Step)) => {
                if matches!(
                    self.rest,
                    [
                        Piece::Digits(_) | Piece::Token(Token::Word(Word::Number(_))),
                        ..
                    ]
                ) {
                    self.rest = &self.rest[1..];
                }
                self.tokens.push(Token::Word(Word::Step));
            }
            Piece::Sign('[') => self.tokens.push(Token::Mark(Mark::Open)),
            Piece::Sign(']') => self.tokens.push(Token::Mark(Mark::Close)),
            Piece::Sign(_) => {}
            Piece::Token(ref token) => self.tokens.push(token.clone()),
        }
    }

    fn push_member(&mut self, kind: usize, number: u32) {
        let member = self.cast.member(kind, number);
        self.tokens
            .push(member.map_or(Token::Unknown, |member| Token::Who(Who::Member(member))));
    }

    fn push_several(&mut self, kind: usize, count: u32) {
        // There are no "2 farmers": such a number means something else.
        let exists = count as usize <= self.cast.kinds[kind].members.len().max(1)
            || self.cast.kinds[kind].numbered;
        self.tokens.push(if exists {
            Token::Who(self.cast.several(kind, count))
        } else {
            Token::Unknown
        });
    }

    fn number(&mut self, number: u32) {
        if let [Piece::Sign('.'), Piece::Digits(_), rest @ ..] = self.rest {
            self.rest = rest;
        }
        match (word_of(self.rest.first()), self.rest.get(1)) {
            (Some(Word::Unit | Word::Step), _) => {
                self.rest = &self.rest[1..];
                self.tokens.push(Token::Amount);
            }
            // "a 3-minute crossing".
            (None, unit)
                if word_of(unit) == Some(Word::Unit) && self.rest[0] == Piece::Sign('_') =>
            {
                self.rest = &self.rest[2..];
                self.tokens.push(Token::Amount);
            }
            (Some(Word::Numbered), Some(&Piece::Kind { kind, .. })) => {
                self.rest = &self.rest[2..];
                self.push_member(kind, number);
            }
            _ => match counted_kind(self.rest) {
                Some((kind, rest)) => {
                    self.rest = rest;
                    self.push_several(kind, number);
                }
                None => self.tokens.push(Token::Word(Word::Number(number))),
            },
        }
    }

    fn name(&mut self, kind: usize, plural: bool) {
        let members = self.cast.kinds[kind].members.len() as u32;
        let is_numbered = self.cast.kinds[kind].numbered;
        match *self.rest {
            [Piece::Sign('×'), Piece::Digits(count), ..] => {
                self.rest = &self.rest[2..];
                self.push_several(kind, count);
            }
            [Piece::Sign('[' | '_' | '#'), Piece::Digits(_), ..] if is_numbered => {
                self.numbers(kind, true)
            }
            [Piece::Digits(number), ref after @ ..]
                if is_numbered && word_of(after.first()) != Some(Word::Unit) =>
            {
                self.name_and_number(kind, plural, number)
            }
            // Where a kind is called "a", this is "a boat".
            [
                Piece::Kind { .. }
                | Piece::Token(Token::Unknown | Token::Word(Word::Thing | Word::Filler)),
                ..,
            ] if !self.cast.kinds[kind].alike => self.tokens.push(Token::Unknown),
            _ if plural => {
                self.guessed = true;
                self.push_several(kind, members);
            }
            _ => self.push_several(kind, 1),
        }
    }

    /// A bare number after a name picks a member, unless it can only be a count.
    fn name_and_number(&mut self, kind: usize, plural: bool, number: u32) {
        let after = &self.rest[1..];
        let is_alike = self.cast.kinds[kind].alike;
        if is_alike
            && matches!(
                after,
                [Piece::Kind { .. }] | [Piece::Kind { .. }, Piece::Token(_), ..]
            )
        {
            // "missionary 2 cannibals".
            self.push_several(kind, 1);
        } else if word_of(after.first()) == Some(Word::Counter) || number == 0 {
            self.rest = after;
            self.push_several(kind, number);
        } else {
            // Among alike members, "cannibal 2" may also be meant as a count.
            self.guessed |= is_alike;
            self.numbers(kind, plural);
        }
    }

    /// The members in `wife_2`, `wife[1,3]` or "wives 1 and 3"; there may be more than one if `listed`.
    fn numbers(&mut self, kind: usize, listed: bool) {
        let bracketed = self.rest[0] == Piece::Sign('[');
        let listed = bracketed || listed && !matches!(self.rest[0], Piece::Sign(_));
        let joins = |piece: &Piece| {
            matches!(
                piece,
                Piece::Token(Token::Mark(Mark::Comma) | Token::Word(Word::And))
            )
        };
        if matches!(self.rest[0], Piece::Sign(_)) {
            self.rest = &self.rest[1..];
        }
        while let [Piece::Digits(number), after @ ..] = self.rest {
            self.push_member(kind, *number);
            self.rest = after;
            let next = &after[after
                .iter()
                .take(2)
                .take_while(|piece| joins(piece))
                .count()..];
            match next {
                [Piece::Digits(_), beyond @ ..] if listed && counted_kind(beyond).is_none() => {
                    self.rest = next
                }
                _ => break,
            }
        }
        let closes = bracketed && self.rest.first() == Some(&Piece::Sign(']'));
        if closes || word_of(self.rest.first()) == Some(Word::Numbered) {
            self.rest = &self.rest[1..];
        }
    }
}
