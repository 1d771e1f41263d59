//! What a sentence says about the answer: that there is none, that the last one is wrong, or that one follows.

use std::ops::Range;

use super::cast::Cast;
use super::phrases::{Atom, atoms};
use super::vocabulary::{Cue, Word};
use crate::puzzle::Puzzle;

/// The cues in one sentence or label.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cues {
    /// One bit a [`Cue`].
    found: u32,
    first: Option<Cue>,
    /// It has a word that is no cue.
    has_other_word: bool,
    /// One bit for each [`Wording`] that some phrase of it does not fit.
    misfits: u8,
    /// It begins with "No" as a reply.
    says_no: bool,
    is_question: bool,
    /// It says that there is no plan, and nothing before that denies or narrows it.
    concludes_no_plan: bool,
    /// The clause being read has had a denial.
    in_denial: bool,
    /// The rest of the sentence is the reason for which there is no plan.
    has_reason: bool,
}

/// A closed set of words.
#[derive(Clone, Copy)]
pub(super) enum Wording {
    /// That of a plain claim that there is no plan.
    Claim,
    /// That of a name for the answer, such as `final_plan`.
    AnswerName,
    /// That of an example of the form.
    Placeholder,
}

impl Wording {
    const ALL: [Self; 3] = [Self::Claim, Self::AnswerName, Self::Placeholder];

    fn allows(self, cue: Cue) -> bool {
        use Cue::*;
        match self {
            Self::Claim => matches!(
                cue,
                NoPlan | Plain | Therefore | Puzzle | Answer | Reservation | Rethink | No
            ),
            Self::AnswerName => matches!(cue, Answer | Plain | Therefore),
            Self::Placeholder => cue == Placeholder,
        }
    }
}

impl Cues {
    pub fn of(text: &str, cast: &Cast, puzzle: &Puzzle) -> Self {
        let atoms: Vec<Atom> = atoms(text)
            .take_while(|atom| atom.text != "#" || atom.start < 8)
            .collect();
        let mut cues = Self {
            is_question: text.trim_end().ends_with('?'),
            ..Self::default()
        };
        let mut rest = &atoms[..];
        while let Some(atom) = rest.first() {
            let found = cast.lexicon.cues.longest(rest);
            rest = &rest[found.as_ref().map_or(1, |found| found.length)..];
            match found {
                Some(found) => cues.add(found.meanings, rest),
                None if atom.is_sign() => cues.in_denial &= atom.text != ",",
                // "in 17 minutes" narrows nothing where 17 is the budget.
                None if atom.is_digits() => {
                    let is_budget = puzzle
                        .budget
                        .is_some_and(|budget| budget.to_string() == atom.text);
                    cues.has_other_word |= !is_budget && atom.number() != Some(puzzle.travellers());
                }
                None => cues.has_other_word |= !is_headcount(atom, cast),
            }
        }
        cues
    }

    fn add(&mut self, meanings: &[Cue], rest: &[Atom]) {
        if self.found == 0 && !self.has_other_word {
            self.first = Some(meanings[0]);
            self.says_no = meanings[0] == Cue::No && rest.first().is_none_or(|next| next.is_sign());
        }
        if meanings.contains(&Cue::NoPlan) {
            self.concludes_no_plan |= !self.in_denial && !self.has(Cue::Narrower);
        } else if meanings.contains(&Cue::Because) {
            self.has_reason |= self.concludes_no_plan;
        } else if meanings.contains(&Cue::Narrower) {
            self.concludes_no_plan &= self.has_reason;
        }
        self.in_denial |= meanings.contains(&Cue::Denial);
        for &cue in meanings {
            self.found |= 1 << cue as u32;
        }
        for wording in Wording::ALL {
            self.misfits |=
                u8::from(!meanings.iter().any(|&cue| wording.allows(cue))) << wording as u8;
        }
    }

    pub fn has(self, cue: Cue) -> bool {
        self.found >> cue as u32 & 1 == 1
    }

    pub fn keeps_to(self, wording: Wording) -> bool {
        !self.has_other_word && self.misfits >> wording as u8 & 1 == 0
    }

    /// Whether it denies, supposes or asks, and so asserts nothing.
    pub fn is_hedged(self) -> bool {
        self.has(Cue::Denial) || self.has(Cue::No) && !self.says_no || self.supposes()
    }

    /// Whether it asks or imagines something.
    pub fn supposes(self) -> bool {
        self.has(Cue::Supposition) || self.is_question
    }

    /// Whether it says that there is no plan, and nothing else.
    pub fn is_claim(self) -> bool {
        self.has(Cue::NoPlan) && self.keeps_to(Wording::Claim) && !self.is_hedged()
    }

    /// Whether it says that there is no plan, among other things.
    pub fn implies_no_plan(self) -> bool {
        self.concludes_no_plan && (self.has_reason || !self.supposes()) && !self.is_question
    }

    pub fn takes_back_any_answer(self) -> bool {
        self.says_no || self.has(Cue::Wrong) && !self.is_hedged()
    }

    pub fn takes_back_plan(self) -> bool {
        self.takes_back_any_answer()
            || self.implies_no_plan()
            || self.has(Cue::Amends) && !self.supposes()
            || self.has(Cue::Fails) && !self.is_hedged()
    }

    pub fn takes_back_claim(self) -> bool {
        self.takes_back_any_answer()
            || self.rethinks()
            || self.has(Cue::Solvable) && !self.is_hedged()
    }

    pub fn rethinks(self) -> bool {
        self.first == Some(Cue::Rethink)
    }

    /// Whether it says that an answer follows.
    pub fn announces(self) -> bool {
        self.has(Cue::Answer) && !self.has(Cue::Commentary) && !self.has(Cue::Listing)
    }

    /// Whether it says that a list of something else follows.
    pub fn heads_listing(self) -> bool {
        self.has(Cue::Listing) && !self.has(Cue::Answer)
    }
}

/// Whether `atom` is the number of travellers, as in "all four".
fn is_headcount(atom: &Atom, cast: &Cast) -> bool {
    let word = cast.lexicon.words.longest(std::slice::from_ref(atom));
    word.is_some_and(|word| word.meanings[0] == Word::Number(cast.travellers()))
}

/// The sentences of a line, each with its closing mark.
pub(super) fn sentence_spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let ends_sentence = |&(at, c): &(usize, char)| match c {
        '.' => !line[at + 1..].starts_with(char::is_alphanumeric),
        _ => matches!(c, '!' | '?' | ';' | '。'),
    };
    let ends = line
        .char_indices()
        .filter(ends_sentence)
        .map(|(at, c)| at + c.len_utf8())
        .chain([line.len()]);
    let mut start = 0;
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
        .filter(|span| line[span.clone()].contains(char::is_alphanumeric))
}

/// The last sentence of `text`, which introduces whatever follows.
pub(super) fn last_sentence(text: &str) -> &str {
    sentence_spans(text)
        .last()
        .map_or("", |span| &text[span.start..])
}

/// A sentence cut down to what it concludes: "…, so [the puzzle is impossible], because …".
pub(super) fn conclusion<'t>(sentence: &'t str, cast: &Cast) -> &'t str {
    let atoms: Vec<Atom> = atoms(sentence).collect();
    let mut start = 0;
    for (at, atom) in atoms.iter().enumerate() {
        let Some(found) = cast.lexicon.cues.longest(&atoms[at..]) else {
            continue;
        };
        if found.meanings.contains(&Cue::Therefore) {
            start = atom.start;
        } else if found.meanings.contains(&Cue::Because) && at > 0 {
            return &sentence[start..atom.start];
        }
    }
    &sentence[start..]
}
