//! The number that a step begins with: `1.`, `(1)`, `Step 1:`, `第一步`.

use super::cast::Cast;
use super::phrases::{Atom, atoms};
use super::vocabulary::Word;

/// No marker has more atoms than this.
const MOST_ATOMS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Marker {
    pub number: u32,
    /// Where the step's own text begins, in bytes.
    pub end: usize,
    /// It is just a number, which could as well be a count: "2 cannibals".
    pub bare: bool,
}

struct Cursor<'a> {
    cast: &'a Cast,
    rest: &'a [Atom<'a>],
    end: usize,
}

impl Cursor<'_> {
    fn skip(&mut self, length: usize) {
        self.end = self.rest[length - 1].end();
        self.rest = &self.rest[length..];
    }

    fn eat_sign(&mut self, signs: &str) -> bool {
        let found = self
            .rest
            .first()
            .is_some_and(|atom| atom.is_sign() && signs.contains(atom.text));
        if found {
            self.skip(1);
        }
        found
    }

    fn eat_word<T>(&mut self, select: impl Fn(Word) -> Option<T>) -> Option<T> {
        let found = self.cast.lexicon.words.longest(self.rest)?;
        let selected = select(found.meanings[0])?;
        self.skip(found.length);
        Some(selected)
    }

    fn eat(&mut self, wanted: Word) -> bool {
        self.eat_word(|word| (word == wanted).then_some(()))
            .is_some()
    }

    fn eat_number(&mut self) -> Option<u32> {
        if let Some(number) = self.rest.first()?.number() {
            self.skip(1);
            return Some(number);
        }
        let numeral = |word| {
            if let Word::Number(number) = word {
                Some(number)
            } else {
                None
            }
        };
        let mut total = self.eat_word(numeral)?;
        while let Some(next) = self.eat_word(numeral) {
            total = if next == 10 { total * 10 } else { total + next };
        }
        Some(total)
    }
}

pub(super) fn marker(line: &str, cast: &Cast) -> Option<Marker> {
    let head: Vec<Atom> = atoms(line).take(MOST_ATOMS).collect();
    let mut cursor = Cursor {
        cast,
        rest: &head,
        end: 0,
    };
    while cursor.eat_sign("#-•") {}
    let bracketed = cursor.eat_sign("([");
    let mut worded = cursor.eat(Word::Step);
    // "Move 1:", but not "Move 1 cannibal".
    let after_verb = !worded && cursor.eat(Word::Carry);
    cursor.eat_sign("#");
    let numeral = *cursor.rest.first()?;
    let number = cursor.eat_number()?;
    let is_name = cast.traveller(numeral.text).is_some();
    worded |= !numeral.is_digits() && worded && cursor.eat(Word::Step)
        || numeral.is_digits() && cursor.eat(Word::Step);
    let closed = cursor.eat_sign(".:)]") || !is_name && cursor.eat_sign("、");
    if worded || closed {
        cursor.eat_sign(".:)-–—,、");
        return Some(Marker {
            number,
            end: cursor.end,
            bare: false,
        });
    }
    let is_plain_number = numeral.is_digits() && !bracketed && !after_verb && !is_name;
    let dashed = cursor.eat_sign("-–—");
    cursor.eat_sign(",");
    is_plain_number.then_some(Marker {
        number,
        end: cursor.end,
        bare: !dashed,
    })
}

/// Where the later steps begin in a line that holds several, the first of which has `number`.
pub(super) fn later_steps(line: &str, number: u32, cast: &Cast) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut previous: Option<Atom> = None;
    for atom in atoms(line) {
        let is_apart = previous.is_some_and(|previous| {
            let is_tied =
                previous.end() == atom.start && previous.text.is_ascii() && !previous.is_sign();
            !is_tied && !"_([".contains(previous.text)
        });
        let expected = number.saturating_add(starts.len() as u32 + 1);
        let is_next = |marker: Marker| !marker.bare && marker.number == expected;
        if is_apart
            && (!atom.is_sign() || atom.text == "(")
            && marker(&line[atom.start..], cast).is_some_and(is_next)
        {
            starts.push(atom.start);
        }
        previous = Some(atom);
    }
    // One alone is more likely the end of a sentence: "… takes wife 2. Then …".
    if starts.len() < 2 { Vec::new() } else { starts }
}
