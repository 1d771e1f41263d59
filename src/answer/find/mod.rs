//! The second stage of reading: goes through an undressed text once, and offers each candidate
//! answer in it to a [`Choice`].

mod brackets;
mod numbers;
mod prose;

use std::ops::Range;

use super::cast::Cast;
use super::choice::{Candidate, Choice, Standing};
use super::cues::Cues;
use super::lines::{Line, Lines};
use super::printed::{self};
use super::reading::Answer;
use super::tables;
use crate::base::limits::{Limit, Watch};
use crate::puzzle::Puzzle;

/// The most bytes before or after a list that are read as its label or its comment.
const CONTEXT: usize = 300;

pub(super) fn find(
    text: &str,
    puzzle: &Puzzle,
    cast: &Cast,
    watch: &Watch,
) -> Result<Option<Candidate>, Limit> {
    let mut finder = Finder {
        text,
        puzzle,
        cast,
        watch,
        choice: Choice::default(),
        waiting: Vec::new(),
        previous_line: "",
        next_json: 0,
        next_numbers: 0,
    };
    let mut next = 0;
    while let Some(line) = Lines::from(text, next).next() {
        next = finder.line(&line)?;
    }
    finder.read_waiting()?;
    Ok(finder.choice.into_candidate())
}

/// Whether `label` ends with `moves =` or `"moves":`, and not with another variable such as `possible_moves`.
pub(super) fn is_asked_form(label: &str) -> bool {
    let Some(name) = label.trim_end().strip_suffix(['=', ':']) else {
        return false;
    };
    let name = name.trim_end_matches([' ', '\t', '"', '\'']);
    let Some((before, word)) = name
        .len()
        .checked_sub("moves".len())
        .and_then(|at| name.split_at_checked(at))
    else {
        return false;
    };
    let is_quoted_or_assigned = label.trim_end().ends_with('=') || before.ends_with(['"', '\'']);
    let is_own_word = !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    word.eq_ignore_ascii_case("moves") && is_own_word && is_quoted_or_assigned
}

fn tail(text: &str, most: usize) -> &str {
    let start = (text.len().saturating_sub(most)..text.len()).find(|&at| text.is_char_boundary(at));
    &text[start.unwrap_or(text.len())..]
}

struct Finder<'a> {
    text: &'a str,
    puzzle: &'a Puzzle,
    cast: &'a Cast,
    watch: &'a Watch<'a>,
    choice: Choice,
    /// The ordinary lines since the last candidate, which may make up passages.
    waiting: Vec<Line<'a>>,
    /// The last line that was not blank, which may introduce this one.
    previous_line: &'a str,
    /// Up to these bytes, JSON and numbers have been tried in vain.
    next_json: usize,
    next_numbers: usize,
}

impl<'a> Finder<'a> {
    fn cues(&self, text: &str) -> Cues {
        Cues::of(text, self.cast, self.puzzle)
    }

    fn offer(
        &mut self,
        answer: Answer,
        standing: Standing,
        span: Range<usize>,
    ) -> Result<(), Limit> {
        self.read_waiting()?;
        if let Answer::Plan(reading) = &answer {
            self.watch.fits(reading.bytes())?;
        }
        self.choice.offer(
            Candidate {
                answer,
                standing,
                span,
            },
            self.puzzle,
            self.cast,
        );
        self.previous_line = "";
        Ok(())
    }

    /// Deals with a line and any that belong with it, and returns where the next one begins.
    fn line(&mut self, line: &Line<'a>) -> Result<usize, Limit> {
        self.watch.tick(1 + line.text.len() / 4)?;
        if let Some(block) = printed::block(self.text, line, self.puzzle, self.cast) {
            self.offer(block.answer, Standing::Declared, line.span.start..block.end)?;
            return Ok(block.end.max(line.span.end) + 1);
        }
        if let Some(end) = self.numbers(line)? {
            return Ok(end + 1);
        }
        let mut rest = line.clone();
        while let Some(end) = self.bracketed(&rest)? {
            if end > line.span.end {
                return Ok(end);
            }
            rest = line.after(end - line.span.start);
        }
        if rest.span.start == line.span.start && tables::is_row(line) {
            return self.table(line);
        }
        self.prose(&rest)?;
        Ok(line.span.end + 1)
    }

    fn table(&mut self, first: &Line) -> Result<usize, Limit> {
        let rows: Vec<Line> = Lines::from(self.text, first.span.start)
            .take_while(tables::is_row)
            .collect();
        let span = first.span.start..rows.last().map_or(first.span.end, |last| last.span.end);
        self.watch.tick(span.len())?;
        if let Some(reading) =
            tables::read(&rows, self.puzzle, self.cast).filter(|plan| !plan.steps.is_empty())
        {
            let standing = if reading.steps.len() > 1 {
                Standing::SetOut
            } else {
                Standing::Loose
            };
            self.offer(Answer::Plan(reading), standing, span.clone())?;
        }
        Ok(span.end + 1)
    }
}
