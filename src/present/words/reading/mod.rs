//! The words that answers are written in.

mod en;
mod zh;

use std::sync::LazyLock;

use crate::answer::{CheckOptions, Checker, Grader, Lexicon};
use crate::puzzle::Puzzle;

pub(crate) static LEXICON: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(&[&en::VOCABULARY, &zh::VOCABULARY]));

impl Checker {
    /// A checker for answers to `puzzle`, in any language.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_lexicon(puzzle, &LEXICON)
    }
}

impl Grader {
    /// A grader that finds each row's response at `field`, a key or a dotted path.
    pub fn new(field: &str, options: CheckOptions) -> Self {
        Self::with_lexicon(field, options, &LEXICON)
    }
}
