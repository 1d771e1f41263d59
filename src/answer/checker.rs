//! Runs the stages of reading, and holds what was read against a best plan.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use super::assessment::{Assessment, Outcome};
use super::cast::Cast;
use super::choice::{Candidate, Standing};
use super::find::{find, is_asked_form};
use super::reading::{Answer, Flaw, Obstacle, Unread};
use super::replay::{Ending, replay};
use super::vocabulary::Lexicon;
use super::{response, undress};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::problems;
use crate::puzzle::Puzzle;
use crate::solve::{Best, Effort};

/// The most bytes in an answer.
pub const MAX_ANSWER: usize = 64 << 20;

/// How to judge.
#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions {
    /// Only a best plan is right, so it is worth any effort to know whether a plan is one.
    pub shortest: bool,
    /// Only a `moves = …` that ends the text is an answer.
    pub strict: bool,
    /// Also give the plan as it was read, and the least cost from its last legal state.
    pub detail: bool,
}

/// Judges answers to one puzzle. It solves the puzzle once, when an answer first calls for that.
pub struct Checker {
    puzzle: Puzzle,
    cast: Cast,
    /// What a search with each [`Effort`] has found.
    brief: OnceLock<Best>,
    full: OnceLock<Best>,
}

impl fmt::Debug for Checker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Checker")
            .field("puzzle", &self.puzzle)
            .finish_non_exhaustive()
    }
}

impl Checker {
    pub(crate) fn with_lexicon(puzzle: Puzzle, lexicon: &'static Lexicon) -> Self {
        Self {
            cast: Cast::new(&puzzle, lexicon),
            puzzle,
            brief: OnceLock::new(),
            full: OnceLock::new(),
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Finds the answer in `text` and judges it.
    pub fn assess(
        &self,
        text: &str,
        options: CheckOptions,
        limits: &Limits,
    ) -> Result<Assessment, Error> {
        if text.len() > MAX_ANSWER {
            return Err(problems::answer_too_large(MAX_ANSWER >> 20).into());
        }
        let outcome = self.read(text, None, options, limits)?;
        let best = outcome
            .effort(options)
            .map(|effort| self.best(effort, limits));
        let to_go = self.to_go(&outcome, options, limits);
        Ok(Assessment {
            outcome,
            best,
            to_go,
            options,
        })
    }

    /// [`Checker::assess`] for a response as JSON: text, a list of loads, or a chat.
    pub fn assess_json(
        &self,
        json: &str,
        options: CheckOptions,
        limits: &Limits,
    ) -> Result<Assessment, Error> {
        let json = super::json::with_nulls(json);
        let text = serde_json::from_str(&json).ok().and_then(response::text);
        self.assess(
            &text.ok_or_else(problems::unknown_response)?,
            options,
            limits,
        )
    }

    fn best(&self, effort: Effort, limits: &Limits) -> Best {
        let remembered = match effort {
            Effort::Brief => &self.brief,
            Effort::Full => &self.full,
        };
        let settled_briefly = self.brief.get().filter(|brief| brief.is_known());
        if let Some(best) = settled_briefly.or(remembered.get()) {
            return *best;
        }
        match self.puzzle.seek_best(effort, limits) {
            // The next call may have more time.
            stopped @ Best::Stopped(_) => stopped,
            best => *remembered.get_or_init(|| best),
        }
    }

    /// The best way on from a plan's last legal state, if that is asked for.
    pub(super) fn to_go(
        &self,
        outcome: &Outcome,
        options: CheckOptions,
        limits: &Limits,
    ) -> Option<Best> {
        match outcome {
            Outcome::Plan(replay) if options.detail => Some(match replay.ending {
                Ending::Goal => Best::Plan(Default::default()),
                _ => self
                    .puzzle
                    .starting_at(&replay.state, replay.score.cost)
                    .seek_best(Effort::Full, limits),
            }),
            _ => None,
        }
    }

    /// All that can be said of an answer without solving the puzzle. A copy of `question` is no part of it.
    pub(super) fn read(
        &self,
        text: &str,
        question: Option<&str>,
        options: CheckOptions,
        limits: &Limits,
    ) -> Result<Outcome, Limit> {
        let watch = &Watch::new(limits);
        watch.keep(2 * text.len())?;
        let chat = response::chat_in(text);
        let said = undress::without_thinking(chat.as_deref().unwrap_or(text));
        let said = match question.map(str::trim) {
            Some(question) if !question.is_empty() && said.contains(question) => {
                Cow::Owned(said.replace(question, "\n"))
            }
            _ => said,
        };
        let Found { text, candidate } = self.find(&said, watch)?;
        let unread = |flaw: Flaw| {
            let line = text[flaw.line].trim().lines().next().unwrap_or_default();
            // One character more than a message quotes.
            Outcome::Unread(Unread {
                obstacle: flaw.obstacle,
                line: line.chars().take(201).collect(),
            })
        };
        let ends_as_asked = |candidate: &Candidate| {
            candidate.standing == Standing::Asked
                && !text[candidate.span.end..].contains(char::is_alphanumeric)
        };
        if options.strict && !candidate.as_ref().is_some_and(ends_as_asked) {
            return Ok(unread(Flaw {
                obstacle: Obstacle::NotStrict,
                line: 0..0,
            }));
        }
        Ok(match candidate.map(|candidate| candidate.answer) {
            None => unread(Flaw {
                obstacle: Obstacle::NoAnswer,
                line: 0..0,
            }),
            Some(Answer::Missing(flaw)) => unread(flaw),
            Some(Answer::Impossible) => Outcome::Impossible,
            Some(Answer::Plan(mut reading)) => {
                if let Some(first) = reading.steps.first().filter(|_| self.cast.has_clash()) {
                    reading.distrust(&first.line.clone());
                }
                replay(reading, &self.puzzle, watch)?.map_or_else(unread, Outcome::Plan)
            }
        })
    }

    /// Nothing before a `moves = …` can outrank it, so a long reply is first read from its last one on.
    fn find(&self, said: &str, watch: &Watch) -> Result<Found, Limit> {
        let find_in = |part: &str| {
            let text = undress::without_markup(part, |text| self.cast.verbatim(text));
            Ok(Found {
                candidate: find(&text, &self.puzzle, &self.cast, watch)?,
                text,
            })
        };
        if let Some(start) = last_asked_line(said).filter(|&start| start > 0) {
            let found = find_in(&said[start..])?;
            if found
                .candidate
                .as_ref()
                .is_some_and(|candidate| candidate.standing == Standing::Asked)
            {
                return Ok(found);
            }
        }
        find_in(said)
    }
}

/// An undressed text and its answer.
struct Found {
    text: String,
    candidate: Option<Candidate>,
}

/// Where the last line that begins with `moves =` starts, unless the line before may make it a mention.
fn last_asked_line(text: &str) -> Option<usize> {
    let start = memchr::memmem::rfind(text.as_bytes(), b"\nmoves =")? + 1;
    let is_introduced = text[..start].trim_end().ends_with([':', '：']);
    let is_list = text[start + "moves =".len()..]
        .trim_start()
        .starts_with('[');
    (is_asked_form(&text[start..][.."moves =".len()]) && (is_list || !is_introduced))
        .then_some(start)
}
