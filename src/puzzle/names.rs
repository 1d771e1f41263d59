//! Finds what a name means, forgiving its letter case where only one name fits.

use hashbrown::HashMap;
use strsim::normalized_damerau_levenshtein as likeness;
use unicode_normalization::UnicodeNormalization;

use crate::base::error::Mistake;
use crate::base::problems;
use crate::puzzle::rule::Term;

/// What a name in an expression stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Param(usize),
    Kind(usize),
    Term(Term),
    From,
    To,
}

/// A name without the spaces around it, with its accents composed.
pub(crate) fn tidy(name: &str) -> String {
    if name.is_ascii() {
        name.trim().to_owned()
    } else {
        name.trim().nfc().collect()
    }
}

/// The known word that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 100;
    let word = word.to_lowercase();
    let distance = |name: &str| (1000.0 * (1.0 - likeness(&word, &name.to_lowercase()))) as u32;
    known
        .filter(|name| word.len().max(name.len()) <= LONGEST)
        .min_by_key(|name| (distance(name), *name))
}

#[derive(Clone, Debug)]
pub(crate) struct Names<T> {
    exact: HashMap<String, T>,
    /// By lower case; `None` where two names share it.
    folded: HashMap<String, Option<T>>,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self {
            exact: HashMap::new(),
            folded: HashMap::new(),
        }
    }
}

impl<T: Copy + PartialEq> Names<T> {
    /// Adds a name; `false`, and no change, if it is there already.
    pub fn add(&mut self, name: &str, meaning: T) -> bool {
        if self.exact.contains_key(name) {
            return false;
        }
        self.exact.insert(name.to_owned(), meaning);
        let folded = self
            .folded
            .entry(name.to_lowercase())
            .or_insert(Some(meaning));
        *folded = folded.filter(|other| *other == meaning);
        true
    }

    pub fn exact(&self, name: &str) -> Option<T> {
        self.exact.get(name).copied()
    }

    pub fn in_any_case(&self, name: &str) -> Option<T> {
        *self.folded.get(&name.to_lowercase())?
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.exact(name).or_else(|| self.in_any_case(name))
    }

    pub fn find(&self, name: &str) -> Result<T, Mistake> {
        self.get(name).ok_or_else(|| {
            let known = self.exact.keys().map(String::as_str);
            let longer = known
                .clone()
                .filter(|known| known.split_whitespace().next() == Some(name))
                .min();
            match (longer, nearest(name, known)) {
                (Some(longer), _) => problems::needs_backticks(name, longer),
                (_, Some(near)) if self.folded.contains_key(&name.to_lowercase()) => {
                    problems::ambiguous_name(name, near)
                }
                _ if !name.is_ascii()
                    && ["and", "or", "not"].iter().any(|word| name.contains(word)) =>
                {
                    problems::needs_spaces(name)
                }
                (_, Some(near)) => problems::unknown_name(name, near),
                (_, None) => problems::undefined_name(name),
            }
        })
    }
}
