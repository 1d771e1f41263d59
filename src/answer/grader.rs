//! Grades rows that each hold a puzzle and a response to it.
//!
//! A batch is read on all cores, then its new puzzles are solved on all cores. No thread ever waits
//! for another's search.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;
use serde_json::value::RawValue;

use super::assessment::{Assessment, Outcome};
use super::checker::{CheckOptions, Checker, MAX_ANSWER};
use super::json::{Object, opening, string, with_nulls};
use super::response;
use super::summary::Summary;
use super::vocabulary::Lexicon;
use crate::base::error::Mistake;
use crate::base::limits::{Limits, Progress};
use crate::base::problems;
use crate::base::threads;
use crate::puzzle::Puzzle;
use crate::solve::{Best, Effort};

/// Fewer rows than this are read sooner than threads start.
const FEWEST_FOR_THREADS: usize = 16;
/// The puzzles read lately are forgotten once they take about this much.
const MOST_CACHED_BYTES: usize = 32 << 20;

/// Stands for a puzzle's text, so that what is remembered of each puzzle is small.
type Fingerprint = [u64; 2];

/// What became of one row.
#[derive(Debug)]
pub struct Graded {
    /// The row's `id`, as JSON, if it has one.
    pub id: Option<Box<RawValue>>,
    /// The assessment, or what is wrong with the row.
    pub result: Result<Marked, Mistake>,
}

/// An assessment, with the checker of the puzzle that it is about.
#[derive(Debug)]
pub struct Marked {
    /// The row's puzzle.
    pub checker: Arc<Checker>,
    /// What the response amounts to.
    pub assessment: Assessment,
    fingerprint: Fingerprint,
    theme: Option<String>,
}

impl Marked {
    /// Every row's puzzle is solved at least briefly, for the summary.
    fn search(&self) -> Search {
        let effort = self.assessment.outcome.effort(self.assessment.options);
        Search {
            fingerprint: self.fingerprint,
            effort: effort.unwrap_or(Effort::Brief),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Search {
    fingerprint: Fingerprint,
    effort: Effort,
}

#[derive(Default)]
struct Cache {
    checkers: HashMap<Box<str>, (Fingerprint, Arc<Checker>)>,
    bytes: usize,
}

/// Grades the rows of JSON Lines, as `generate` writes them with a response added.
pub struct Grader {
    field: String,
    options: CheckOptions,
    lexicon: &'static Lexicon,
    cache: Mutex<Cache>,
    hasher: RandomState,
    bests: HashMap<Search, Best>,
    summary: Summary,
}

impl Grader {
    pub(crate) fn with_lexicon(
        field: &str,
        options: CheckOptions,
        lexicon: &'static Lexicon,
    ) -> Self {
        Self {
            field: field.to_owned(),
            options,
            lexicon,
            cache: Mutex::default(),
            hasher: RandomState::new(),
            bests: HashMap::new(),
            summary: Summary::default(),
        }
    }

    /// The totals of all the rows so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Grades some lines, in order. Each piece of work calls `start_clock` as it begins, and is
    /// stopped by what that returns in place of [`Limits::stop`], so that each row has its own time.
    pub fn grade<Stop: Fn(&Progress) -> bool + Sync>(
        &mut self,
        lines: &mut [&[u8]],
        limits: &Limits,
        start_clock: impl Fn() -> Stop + Sync + Send,
    ) -> Vec<Graded> {
        let mut rows = threads::map(lines, lines.len() >= FEWEST_FOR_THREADS, |line| {
            self.read_line(
                line,
                &Limits {
                    stop: &start_clock(),
                    ..*limits
                },
            )
        });
        let marked = rows.iter().filter_map(|row| row.result.as_ref().ok());
        let wanted = marked.map(|marked| (marked.search(), &marked.checker));
        let wanted: HashMap<_, _> = wanted
            .filter(|(search, _)| self.known(*search).is_none())
            .collect();
        let mut wanted: Vec<_> = wanted.into_iter().collect();
        let found = threads::share(
            &mut wanted,
            limits,
            |(search, checker), limits| match checker.puzzle().seek_best(
                search.effort,
                &Limits {
                    stop: &start_clock(),
                    ..*limits
                },
            ) {
                Best::Stopped(limit) => Err(limit),
                best => Ok(best),
            },
        );
        let found = found
            .into_iter()
            .map(|found| found.unwrap_or_else(Best::Stopped));
        self.bests
            .extend(wanted.iter().map(|(search, _)| *search).zip(found));
        for row in &mut rows {
            match &mut row.result {
                Ok(marked) => {
                    marked.assessment.best = self.known(marked.search());
                    self.summary
                        .add(&marked.assessment, marked.theme.as_deref());
                }
                Err(_) => self.summary.errors += 1,
            }
        }
        rows
    }

    /// What a brief search settles, a full one would too; but not the other way round, or a row's
    /// verdict would depend on the rows before it.
    fn known(&self, search: Search) -> Option<Best> {
        let brief = self.bests.get(&Search {
            effort: Effort::Brief,
            ..search
        });
        brief
            .filter(|brief| brief.is_known())
            .or(self.bests.get(&search))
            .copied()
    }

    fn read_line(&self, line: &[u8], limits: &Limits) -> Graded {
        let (text, has_bad_bytes) = encoding_rs::UTF_8.decode_with_bom_removal(line);
        let mut row = Object::default();
        let mut parsed = row.read(&text);
        let repaired = if parsed.is_err() {
            with_nulls(&text)
        } else {
            String::new()
        };
        if parsed.is_err() {
            row = Object::default();
            parsed = row.read(&repaired);
        }
        let result = match parsed {
            _ if line.len() > MAX_ANSWER => Err(problems::row_too_large(MAX_ANSWER >> 20)),
            _ if has_bad_bytes => Err(problems::not_unicode()),
            Err(error) => Err(problems::not_a_row(error)),
            Ok(()) => self.read_row(&row, limits),
        };
        Graded {
            id: row.get("id").map(RawValue::to_owned),
            result,
        }
    }

    fn read_row(&self, row: &Object, limits: &Limits) -> Result<Marked, Mistake> {
        let metadata = row.get("metadata").and_then(Object::of).unwrap_or_default();
        let puzzle = metadata.get("puzzle").or(row.get("metadata.puzzle"));
        let puzzle = puzzle.ok_or_else(problems::row_without_puzzle)?;
        let theme = metadata.get("theme").or(row.get("metadata.theme"));
        let response = row
            .at(&self.field)
            .ok_or_else(|| problems::row_without_response(&self.field))?;
        let (fingerprint, checker) = self.checker(puzzle)?;
        let text = response::text(response).ok_or_else(problems::unknown_response)?;
        // Few replies copy the question, so it is decoded only for those that might.
        let question = row
            .get("question")
            .filter(|question| text.contains(opening(question)))
            .and_then(string);
        let outcome = checker
            .read(&text, question.as_deref(), self.options, limits)
            .unwrap_or_else(Outcome::Stopped);
        let to_go = checker.to_go(&outcome, self.options, limits);
        let assessment = Assessment {
            outcome,
            best: None,
            to_go,
            options: self.options,
        };
        Ok(Marked {
            checker,
            assessment,
            fingerprint,
            theme: theme.and_then(string).map(Into::into),
        })
    }

    fn checker(&self, json: &RawValue) -> Result<(Fingerprint, Arc<Checker>), Mistake> {
        let cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cache().checkers.get(json.get()) {
            return Ok(known.clone());
        }
        let puzzle = Puzzle::parse(&string(json).ok_or_else(problems::row_without_puzzle)?)?;
        // Measured on generated puzzles and on large crowds.
        let bytes = 30 * json.get().len() + 16 * puzzle.travellers() as usize;
        let fingerprint = [0, 1].map(|half| self.hasher.hash_one((half, json.get())));
        let known = (
            fingerprint,
            Arc::new(Checker::with_lexicon(puzzle, self.lexicon)),
        );
        let mut cache = cache();
        if cache.bytes > MOST_CACHED_BYTES {
            *cache = Cache::default();
        }
        cache.bytes += bytes;
        cache.checkers.insert(json.get().into(), known.clone());
        Ok(known)
    }
}
