//! Errors in words, with the line of the file at fault.

use std::fmt;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use super::{Lang, report};
use crate::base::error::{Bug, Error, Mistake};
use crate::base::problems::Problem;
use crate::base::text::plain;

/// A problem in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// What is wrong.
    pub cause: String,
    /// What to do about it, with no word of any command's flags.
    pub advice: Option<String>,
}

impl Wording {
    /// The cause and the advice, with `between` them.
    pub fn join(&self, between: &str) -> String {
        match &self.advice {
            Some(advice) => format!("{}{between}{advice}", self.cause),
            None => self.cause.clone(),
        }
    }

    /// As a compiler would show it, with `place` between the cause and the advice.
    pub(crate) fn render(&self, place: Option<Element>, lang: Lang, colour: bool) -> String {
        let title = Level::ERROR
            .with_name(report::error(lang))
            .primary_title(&self.cause);
        let help = self
            .advice
            .as_ref()
            .map(|advice| Level::HELP.with_name(report::help(lang)).message(advice));
        let group = Group::with_title(title).elements(place).elements(help);
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&[group])
    }
}

impl Problem {
    /// The problem in words.
    pub fn wording(&self, lang: Lang) -> Wording {
        in_language!(lang, mistakes::wording(self))
    }
}

impl Mistake {
    /// The cause and the advice, a line each.
    pub fn message(&self, lang: Lang) -> String {
        self.problem().wording(lang).join("\n")
    }

    /// The message with the line of the file called `path`, in terminal colours if asked.
    pub fn render(&self, lang: Lang, path: Option<&str>, colour: bool) -> String {
        self.render_as(&self.problem().wording(lang), lang, path, colour)
    }

    /// [`Mistake::render`] with other words, for a caller that has better advice.
    pub fn render_as(
        &self,
        wording: &Wording,
        lang: Lang,
        path: Option<&str>,
        colour: bool,
    ) -> String {
        let path = path.map(plain);
        let snippet = self.excerpt().map(|excerpt| {
            let mark = AnnotationKind::Primary.span(excerpt.span.clone());
            Snippet::source(&excerpt.text)
                .line_start(excerpt.line)
                .path(path.as_deref())
                .annotation(mark)
        });
        let unnamed = path.as_deref().filter(|path| !wording.cause.contains(path));
        let place = snippet
            .map(Element::from)
            .or(unnamed.map(|path| Origin::path(path).into()));
        wording.render(place, lang, colour)
    }
}

impl Bug {
    /// What went wrong, and a plea to report it.
    pub fn render(&self, lang: Lang) -> String {
        let cause = match self {
            Self::IllegalPlan { crossing } => super::verdicts::illegal(lang, crossing),
            Self::UnfinishedPlan => report::ends_short(lang),
            Self::WrongCost => report::costs_otherwise(lang),
        };
        let wording = Wording {
            cause: report::internal(lang, cause),
            advice: Some(report::please_report(lang)),
        };
        wording.render(None, lang, false)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(Lang::default(), None, false))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.fmt(f),
            Self::Limit(limit) => f.write_str(&limit.reason(Lang::default())),
            Self::Bug(bug) => f.write_str(&bug.render(Lang::default())),
        }
    }
}

impl std::error::Error for Mistake {}
impl std::error::Error for Error {}
