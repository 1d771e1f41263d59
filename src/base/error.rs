//! The three ways in which a call fails: bad input, a limit, or a fault in this library.

use std::ops::Range;

use super::limits::Limit;
use super::problems::Problem;
use super::text::plain;

/// An excerpt has at most this many bytes on each side of the mistake.
const CONTEXT: usize = 200;

/// Why a call gave no answer.
#[derive(Clone, Debug)]
pub enum Error {
    /// The input is wrong.
    Mistake(Mistake),
    /// Time or memory ran out.
    Limit(Limit),
    /// A search found a plan that failed the library's own check. Nothing in the input is to blame.
    Bug(Bug),
}

/// How a plan that a search found failed its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bug {
    /// It has a crossing that is not legal.
    IllegalPlan {
        /// Which, from 1.
        crossing: u64,
    },
    /// It ends short of the goal.
    UnfinishedPlan,
    /// It costs something else than the search said.
    WrongCost,
}

/// Bad input: its [`Problem`] and, in a puzzle file, where that is.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// Boxed, so that a `Result` stays small.
    details: Box<Details>,
}

#[derive(Clone, Debug)]
struct Details {
    problem: Problem,
    span: Option<Range<usize>>,
    excerpt: Option<Excerpt>,
}

/// The line that holds a mistake, or part of a long one, made harmless.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    /// From 1.
    pub line: usize,
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl Excerpt {
    fn new(source: &str, span: Range<usize>) -> Self {
        let boundary = |at: usize| {
            (0..=at.min(source.len()))
                .rfind(|&at| source.is_char_boundary(at))
                .unwrap_or(0)
        };
        let start = boundary(span.start.min(source.trim_end().len()));
        let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = source[start..]
            .find(['\r', '\n'])
            .map_or(source.len(), |at| start + at);
        let from = line_start.max(boundary(start.saturating_sub(CONTEXT)));
        let to = line_end.min(boundary(start + CONTEXT));
        let end = boundary(span.end).clamp(start, to);
        let [before, marked, after] =
            [from..start, start..end, end..to].map(|part| plain(&source[part]));
        Self {
            line: source[..start].matches('\n').count() + 1,
            span: before.len()..before.len() + marked.len(),
            text: before + &marked + &after,
        }
    }
}

impl Mistake {
    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.details.problem
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.details.span.clone()
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.details.excerpt.as_ref()
    }

    /// Points at `span`, unless the mistake already points at something.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.details.span.get_or_insert(span);
        self
    }

    pub(crate) fn without_span(mut self) -> Self {
        self.details.span = None;
        self
    }

    /// Turns a span within a string into one within the file that holds the string.
    pub(crate) fn relocate(
        mut self,
        to: impl FnOnce(Option<Range<usize>>) -> Range<usize>,
    ) -> Self {
        self.details.span = Some(to(self.details.span.take()));
        self
    }

    /// Keeps the line of `source` that the span points at.
    pub(crate) fn quote(mut self, source: &str) -> Self {
        if let Some(span) = self.span() {
            self.details.excerpt = Some(Excerpt::new(source, span));
        }
        self
    }
}

impl From<Problem> for Mistake {
    fn from(problem: Problem) -> Self {
        Self {
            details: Box::new(Details {
                problem,
                span: None,
                excerpt: None,
            }),
        }
    }
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<Bug> for Error {
    fn from(bug: Bug) -> Self {
        Self::Bug(bug)
    }
}
