//! Grades rows that each hold a puzzle and a response to it.
//!
//! A batch is read on all cores, then its new puzzles are solved on all cores. No thread ever waits
//! for another's search.

use std::borrow::Cow;
use std::sync::Arc;

use hashbrown::HashMap;
use serde_json::value::{RawValue, to_raw_value};

use super::assessment::{Assessment, Outcome};
use super::checker::{CheckOptions, Checker, MAX_ANSWER};
use super::json::{Object, opening, plain_text, string, with_nulls};
use super::response;
use super::setting::{Checkers, Fingerprint, Set, Setting};
use super::sheet::{Headings, Sheet};
use super::summary::Summary;
use super::vocabulary::Lexicon;
use crate::base::error::Mistake;
use crate::base::limits::{Limits, Progress};
use crate::base::problems;
use crate::base::threads;
use crate::solve::{Best, Effort};

/// Fewer rows than this are read sooner than threads start.
const FEWEST_FOR_THREADS: usize = 16;

/// An answer that someone handed in, in a cell or a file.
#[derive(Clone, Debug)]
pub struct Paper<'a> {
    /// What says which puzzle it answers.
    pub id: Option<&'a str>,
    /// Its text, or why that could not be read.
    pub answer: Result<&'a str, Mistake>,
}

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

/// Grades answers: the rows of JSON Lines, as `generate` writes them with a response added, or papers.
pub struct Grader {
    field: String,
    options: CheckOptions,
    setting: Setting,
    checkers: Checkers,
    bests: HashMap<Search, Best>,
    summary: Summary,
}

/// An answer's puzzle, and its theme.
struct Posed {
    set: Set,
    theme: Option<String>,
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
            setting: Setting::InRows,
            checkers: Checkers::new(lexicon),
            bests: HashMap::new(),
            summary: Summary::default(),
        }
    }

    /// The same grader, but one that takes its puzzles from `setting`.
    pub fn with_setting(self, setting: Setting) -> Self {
        Self {
            setting,
            bests: HashMap::new(),
            ..self
        }
    }

    /// A paper for each row of `sheet`. `id_field` is the heading of the column of ids, if the user names it.
    pub(crate) fn papers_by_headings<'s>(
        &self,
        sheet: &'s Sheet,
        id_field: Option<&str>,
        usual: &[&'static Headings],
    ) -> Result<Vec<Paper<'s>>, Mistake> {
        let ids = match &self.setting {
            Setting::InRows => return Err(problems::which_puzzle()),
            Setting::One(_) => None,
            Setting::Key(key) => Some(sheet.id_column(key, id_field, usual)?),
        };
        let papers = sheet.rows.iter().map(|row| Paper {
            id: ids.and_then(|column| Some(row.cells.get(column)?.as_str())),
            answer: sheet.answer(row),
        });
        Ok(papers.collect())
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
        self.grade_each(lines, limits, start_clock, |grader, line, limits| {
            grader.read_line(line, limits)
        })
    }

    /// [`Grader::grade`], for papers.
    pub fn grade_papers<Stop: Fn(&Progress) -> bool + Sync>(
        &mut self,
        papers: &mut [Paper],
        limits: &Limits,
        start_clock: impl Fn() -> Stop + Sync + Send,
    ) -> Vec<Graded> {
        self.grade_each(papers, limits, start_clock, Self::read_paper)
    }

    fn grade_each<T: Send, Stop: Fn(&Progress) -> bool + Sync>(
        &mut self,
        items: &mut [T],
        limits: &Limits,
        start_clock: impl Fn() -> Stop + Sync + Send,
        read: impl Fn(&Self, &T, &Limits) -> Graded + Sync + Send,
    ) -> Vec<Graded> {
        let mut rows = threads::map(items, items.len() >= FEWEST_FOR_THREADS, |item| {
            let stop = &start_clock();
            read(self, item, &Limits { stop, ..*limits })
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
                    if let Setting::One(_) = self.setting {
                        self.summary.add_rule(&marked.assessment);
                    }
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
        let posed = match self.setting {
            Setting::InRows => self.posed_in(row)?,
            _ => self.posed_by(row.get("id").map(plain_text).as_deref())?,
        };
        let response = row
            .at(&self.field)
            .ok_or_else(|| problems::row_without_response(&self.field))?;
        let text = response::text(response).ok_or_else(problems::unknown_response)?;
        // Few replies copy the question, so it is decoded only for those that might.
        let question = row
            .get("question")
            .filter(|question| text.contains(opening(question)))
            .and_then(string);
        Ok(self.mark(posed, &text, question.as_deref(), limits))
    }

    fn read_paper(&self, paper: &Paper, limits: &Limits) -> Graded {
        let mark = |answer: &str| match answer.len() {
            ..=MAX_ANSWER => Ok(self.mark(self.posed_by(paper.id)?, answer, None, limits)),
            _ => Err(problems::answer_too_large(MAX_ANSWER >> 20)),
        };
        Graded {
            id: paper.id.and_then(|id| to_raw_value(id).ok()),
            result: paper.answer.clone().and_then(mark),
        }
    }

    fn posed_in(&self, row: &Object) -> Result<Posed, Mistake> {
        let metadata = row.get("metadata").and_then(Object::of).unwrap_or_default();
        let puzzle = metadata.get("puzzle").or(row.get("metadata.puzzle"));
        let puzzle = puzzle.ok_or_else(problems::row_without_puzzle)?;
        let toml = || string(puzzle).ok_or_else(problems::row_without_puzzle);
        let theme = metadata.get("theme").or(row.get("metadata.theme"));
        Ok(Posed {
            set: self.checkers.get(puzzle.get(), toml)?,
            theme: theme.and_then(string).map(Into::into),
        })
    }

    fn posed_by(&self, id: Option<&str>) -> Result<Posed, Mistake> {
        match &self.setting {
            Setting::InRows => Err(problems::which_puzzle()),
            Setting::One(checker) => Ok(Posed {
                set: Set {
                    checker: checker.clone(),
                    fingerprint: Fingerprint::default(),
                },
                theme: None,
            }),
            Setting::Key(key) => {
                let id = id.filter(|id| !id.trim().is_empty());
                let row = key.find(id.ok_or_else(problems::row_without_id)?)?;
                Ok(Posed {
                    set: self
                        .checkers
                        .get(&row.puzzle, || Ok(Cow::from(&row.puzzle)))?,
                    theme: row.theme.clone(),
                })
            }
        }
    }

    fn mark(&self, posed: Posed, text: &str, question: Option<&str>, limits: &Limits) -> Marked {
        let Set {
            checker,
            fingerprint,
        } = posed.set;
        let outcome = checker
            .read(text, question, self.options, limits)
            .unwrap_or_else(Outcome::Stopped);
        let assessment = Assessment {
            to_go: checker.to_go(&outcome, self.options, limits),
            outcome,
            best: None,
            options: self.options,
        };
        Marked {
            checker,
            assessment,
            fingerprint,
            theme: posed.theme,
        }
    }
}
