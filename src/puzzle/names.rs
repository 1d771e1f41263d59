//! Finds what a name means, forgiving its letter case where only one name fits.

use hashbrown::HashMap;
use strsim::damerau_levenshtein;
use unicode_normalization::UnicodeNormalization;

use crate::base::error::Mistake;
use crate::base::problems;
use crate::puzzle::rule::Term;

/// What a name in an expression stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Param(usize),
    List(usize),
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

/// The known word that `word` is most likely a slip for, if any is near: one slip in three letters,
/// or a word cut short.
pub(crate) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 100;
    let word = word.to_lowercase();
    let letters = word.chars().count();
    let slips = |name: &str| damerau_levenshtein(&word, &name.to_lowercase());
    let is_near = |name: &&str| {
        // One Chinese character is a word.
        let is_cut_short = word.len() >= 3 && name.to_lowercase().contains(&word);
        is_cut_short || slips(name) <= letters.max(name.chars().count()) / 3
    };
    known
        .filter(|name| word.len().max(name.len()) <= LONGEST)
        .filter(is_near)
        .min_by_key(|name| (slips(name), *name))
}

/// The first few of `names`, in order.
fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 20;
    let mut names: Vec<&str> = names.collect();
    names.sort_unstable();
    if names.len() > MOST {
        names.splice(MOST.., ["…"]);
    }
    names.join(", ")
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
        self.find_among(name, |_| true)
    }

    /// [`Names::find`], where only a name whose meaning `fits` is suggested.
    pub fn find_among(&self, name: &str, fits: impl Fn(T) -> bool) -> Result<T, Mistake> {
        self.get(name).ok_or_else(|| {
            let fitting = self.exact.iter().filter(|(_, meaning)| fits(**meaning));
            let known = fitting.map(|(name, _)| name.as_str());
            let longer = known
                .clone()
                .filter(|known| known.split_whitespace().next() == Some(name))
                .min();
            match (longer, nearest(name, known.clone())) {
                (Some(longer), _) => problems::needs_backticks(name, longer),
                (_, Some(near)) if self.folded.contains_key(&name.to_lowercase()) => {
                    problems::ambiguous_name(name, near)
                }
                _ if !name.is_ascii()
                    && ["and", "or", "not", "且", "或", "非"]
                        .iter()
                        .any(|word| name.contains(word)) =>
                {
                    problems::needs_spaces(name)
                }
                (_, Some(near)) => problems::unknown_name(name, near),
                (_, None) if known.clone().next().is_none() => problems::undefined_name(name),
                (_, None) => problems::unlisted_name(name, listed(known)),
            }
        })
    }
}
