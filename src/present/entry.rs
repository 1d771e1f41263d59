//! The calls that need every language's vocabulary, which the core is handed and never imports.

use std::sync::LazyLock;

use super::words::{Lang, grammar, worksheet};
use crate::answer::{CheckOptions, Checker, Grader, Lexicon, Paper, Sheet, SheetRow, Sought};
use crate::base::error::{Error, Mistake};
use crate::base::limits::Limits;
use crate::puzzle::Puzzle;
use crate::textbook::{Comparison, Setup, Trace, TraceOptions, TraceSize};

static LEXICON: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(&Lang::ALL.map(grammar::vocabulary)));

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

    /// A paper for each row of `sheet`. With a key, `id_field` may name the column of ids.
    pub fn papers<'s>(
        &self,
        sheet: &'s Sheet,
        id_field: Option<&str>,
    ) -> Result<Vec<Paper<'s>>, Mistake> {
        self.papers_by_headings(sheet, id_field, &Lang::ALL.map(worksheet::headings))
    }
}

impl Sheet {
    /// Reads CSV with commas, semicolons or tabs. `field` is the heading of the answers, if it is not a usual one.
    pub fn from_csv(text: &str, field: Option<&str>) -> Result<Self, Mistake> {
        let headings = &Lang::ALL.map(worksheet::headings);
        Self::read_csv(text, Sought { field, headings })
    }

    /// The same for all the rows of a workbook's sheet.
    pub fn from_rows(rows: Vec<SheetRow>, field: Option<&str>) -> Result<Self, Mistake> {
        let headings = &Lang::ALL.map(worksheet::headings);
        Self::read_rows(rows, Sought { field, headings })
    }
}

impl Puzzle {
    /// Runs a textbook search and records each step.
    pub fn trace(&self, options: &TraceOptions, limits: &Limits) -> Result<Trace<'_>, Error> {
        self.trace_within(TraceSize::LARGEST, &self.setup(options)?, limits)
    }

    /// Runs every strategy, whichever one `options` names.
    pub fn compare(
        &self,
        options: &TraceOptions,
        limits: &Limits,
    ) -> Result<Comparison<'_>, Error> {
        self.compare_strategies(&self.setup(options)?, limits)
    }

    pub(crate) fn setup<'o>(&self, options: &'o TraceOptions) -> Result<Setup<'o>, Error> {
        let first_loads = match &options.order {
            Some(order) => crate::answer::order::loads(order, self, &LEXICON)?,
            None => Vec::new(),
        };
        Ok(Setup {
            options,
            first_loads,
        })
    }
}
