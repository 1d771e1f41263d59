//! The two ways in which a call fails: bad input, or a limit.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::base::limits::Limit;
use crate::present::words::{self, Lang, Text};

/// Why a call gave no answer.
#[derive(Clone, Debug)]
pub enum Error {
    /// The input is wrong.
    Mistake(Mistake),
    /// Time or memory ran out.
    Limit(Limit),
}

/// Bad input: its cause, what to write instead and, in a puzzle file, the line.
#[derive(Clone, Debug)]
pub struct Mistake(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    /// The cause, then a line break and the advice.
    message: Text,
    span: Option<Range<usize>>,
    excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug)]
struct Excerpt {
    line: usize,
    text: String,
    span: Range<usize>,
}

impl Mistake {
    pub(crate) fn new(message: Text) -> Self {
        Self(Box::new(Details {
            message,
            span: None,
            excerpt: None,
        }))
    }

    /// Points at `span`, unless the mistake already points at something.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub(crate) fn without_span(mut self) -> Self {
        self.0.span = None;
        self
    }

    /// Turns a span within a string into one within the file that holds the string.
    pub(crate) fn relocate(
        mut self,
        to: impl FnOnce(Option<Range<usize>>) -> Range<usize>,
    ) -> Self {
        self.0.span = Some(to(self.0.span.take()));
        self
    }

    /// Keeps the line of `source` that the span points at.
    pub(crate) fn quote(mut self, source: &str) -> Self {
        const CONTEXT: usize = 200;
        let Some(span) = self.span() else { return self };
        let boundary = |at: usize| {
            (0..=at.min(source.len()))
                .rfind(|&i| source.is_char_boundary(i))
                .unwrap_or(0)
        };
        let start = boundary(span.start.min(source.trim_end().len()));
        let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = source[start..]
            .find(['\r', '\n'])
            .map_or(source.len(), |at| start + at);
        let from = line_start.max(boundary(start.saturating_sub(CONTEXT)));
        let to = line_end.min(boundary(start + CONTEXT));
        self.0.excerpt = Some(Excerpt {
            line: source[..start].matches('\n').count() + 1,
            text: source[from..to].to_owned(),
            span: start - from..boundary(span.end).clamp(start, to) - from,
        });
        self
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The cause and the advice, a line each.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.message.get(lang)
    }

    /// The advice is empty if there is none.
    pub(crate) fn cause_and_advice(&self, lang: Lang) -> (&str, &str) {
        let message = self.message(lang);
        message.split_once('\n').unwrap_or((message, ""))
    }

    /// The message with the line of the file called `path`, in terminal colours if asked.
    pub fn render(&self, lang: Lang, path: Option<&str>, colour: bool) -> String {
        let (cause, advice) = self.cause_and_advice(lang);
        let [error, help] = [words::report::error(lang), words::report::help(lang)];
        let mut group = annotate_snippets::Group::with_title(
            Level::ERROR.with_name(error).primary_title(cause),
        );
        if let Some(excerpt) = &self.0.excerpt {
            let mark = AnnotationKind::Primary.span(excerpt.span.clone());
            group = group.element(
                Snippet::source(&excerpt.text)
                    .line_start(excerpt.line)
                    .path(path)
                    .annotation(mark),
            );
        }
        if !advice.is_empty() {
            group = group.element(Level::HELP.with_name(help).message(advice));
        }
        if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        }
        .render(&[group])
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(Lang::En, None, false))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.fmt(f),
            Self::Limit(limit) => f.write_str(&limit.reason(Lang::En)),
        }
    }
}

impl std::error::Error for Mistake {}
impl std::error::Error for Error {}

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
