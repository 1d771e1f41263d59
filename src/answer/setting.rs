//! Which puzzle each answer is to, and the checkers of those read lately.

use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;

use super::checker::Checker;
use super::key::Key;
use super::vocabulary::Lexicon;
use crate::base::error::Mistake;
use crate::puzzle::Puzzle;

/// The puzzles read lately are forgotten once they take about this much.
const MOST_CACHED_BYTES: usize = 32 << 20;

/// Stands for a puzzle's text, so that what is remembered of each puzzle is small.
pub(super) type Fingerprint = [u64; 2];

/// Where answers get their puzzles from.
#[derive(Default)]
pub enum Setting {
    /// Each row has its own, as `metadata.puzzle`.
    #[default]
    InRows,
    /// All are to this one.
    One(Arc<Checker>),
    /// Each gives the id of a row of this key.
    Key(Key),
}

/// An answer's puzzle.
#[derive(Clone)]
pub(super) struct Set {
    pub checker: Arc<Checker>,
    pub fingerprint: Fingerprint,
}

#[derive(Default)]
struct Cached {
    by_text: HashMap<Box<str>, Set>,
    bytes: usize,
}

pub(super) struct Checkers {
    lexicon: &'static Lexicon,
    cached: Mutex<Cached>,
    hasher: RandomState,
}

impl Checkers {
    pub fn new(lexicon: &'static Lexicon) -> Self {
        Self {
            lexicon,
            cached: Mutex::default(),
            hasher: RandomState::new(),
        }
    }

    /// The puzzle that is `written` so. Only if that is new is it turned into `toml` and read.
    pub fn get<'t>(
        &self,
        written: &str,
        toml: impl FnOnce() -> Result<Cow<'t, str>, Mistake>,
    ) -> Result<Set, Mistake> {
        let cached = || self.cached.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cached().by_text.get(written) {
            return Ok(known.clone());
        }
        let puzzle = Puzzle::parse(&toml()?)?;
        // Measured on generated puzzles and on large crowds.
        let bytes = 30 * written.len() + 16 * puzzle.travellers() as usize;
        let set = Set {
            checker: Arc::new(Checker::with_lexicon(puzzle, self.lexicon)),
            fingerprint: [0, 1].map(|half| self.hasher.hash_one((half, written))),
        };
        let mut cached = cached();
        if cached.bytes > MOST_CACHED_BYTES {
            *cached = Cached::default();
        }
        cached.bytes += bytes;
        cached.by_text.insert(written.into(), set.clone());
        Ok(set)
    }
}
