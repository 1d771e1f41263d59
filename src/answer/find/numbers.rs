//! Finds answers that are written as numbers: paths of states, and loads as counts.

use crate::answer::choice::Standing;
use crate::answer::lines::{Line, Lines};
use crate::answer::numbering::marker;
use crate::answer::reading::{Answer, Flaw, Form, Obstacle, Reading};
use crate::answer::states::{self, Written};
use crate::answer::tokens::{Token, tokenise};
use crate::base::limits::Limit;

use super::{CONTEXT, Finder, is_asked_form, tail};

impl<'a> Finder<'a> {
    /// The states on a line that has only a label or a step's number beside them.
    fn states_on(&self, line: &Line<'a>) -> Option<Vec<Written<'a>>> {
        let after_label = line.text.rfind([':', '=']).map(|at| at + 1);
        let is_tuple = line.text.trim_start().starts_with(['(', '[']);
        let number = marker(line.text, self.cast).filter(|marker| !marker.bare && !is_tuple);
        let number = number
            .filter(|marker| !line.text[marker.end..].starts_with(|c: char| c.is_ascii_digit()));
        let start = after_label.or(number.map(|marker| marker.end)).unwrap_or(0);
        let states = &line.text[start..];
        // `[3, 3, 1]` in a list of lists is one state, and the list's business.
        let is_nested = states.matches('[').count() > 1 || states.trim_end().ends_with("],");
        states::on_line(states, &line.span, self.puzzle)
            .filter(|states| !states.is_empty() && !is_nested)
    }

    /// Offers the lines of numbers that begin with `first`, and returns where they end.
    pub(super) fn numbers(&mut self, first: &Line<'a>) -> Result<Option<usize>, Limit> {
        let has_digit = || first.text.contains(|c: char| c.is_ascii_digit());
        if first.span.start < self.next_numbers || !has_digit() || self.states_on(first).is_none() {
            return Ok(None);
        }
        let lines = Lines::from(self.text, first.span.start).filter(|line| !line.is_blank());
        // A line with a label and several states begins a path of its own.
        let goes_on = |line: &Line, states: &[Written]| {
            line.span == first.span || states.len() < 3 || !line.text.contains(':')
        };
        let lines = lines.map_while(|line| {
            self.states_on(&line)
                .filter(|states| goes_on(&line, states))
        });
        let written: Vec<Written> = lines.flatten().collect();
        let span = first.span.start..written.last().map_or(first.span.end, |last| last.line.end);
        self.next_numbers = span.end;
        let label = first
            .text
            .rfind([':', '='])
            .map_or("", |at| &first.text[..=at]);
        let is_announced = self.cues(tail(label, CONTEXT)).announces();
        let has_arrow = self.text[span.clone()].contains('→');
        let is_sequence =
            written.len() >= 3 || written.len() == 2 && (has_arrow || written[0].fields.len() > 1);
        let is_whole_text = self.text[span.clone()].trim().len() == self.text.trim().len();
        if !(is_sequence || is_announced || is_whole_text) {
            return Ok(None);
        }
        let reading = match self.read_numbers(&written, label) {
            Some(reading) if !reading.steps.is_empty() || reading.flaw.is_some() => reading,
            None if is_sequence && (is_announced || is_whole_text) => {
                let flaw = Flaw {
                    obstacle: Obstacle::NotAPath,
                    line: first.span.clone(),
                };
                Reading {
                    flaw: Some(flaw),
                    ..Reading::new(Form::Numbers)
                }
            }
            _ => return Ok(None),
        };
        let standing = match () {
            () if is_asked_form(label) => Standing::Asked,
            () if is_announced => Standing::Declared,
            () => Standing::SetOut,
        };
        self.offer(Answer::Plan(reading), standing, span.clone())?;
        Ok(Some(span.end))
    }

    pub(super) fn read_numbers(&self, written: &[Written], label: &str) -> Option<Reading> {
        let as_path = states::path(written, self.puzzle, self.cast).filter(|_| written.len() > 1);
        let are_tuples = written.first()?.fields.len() > 1
            || self.text[written[0].line.clone()].contains(['(', '[']);
        let as_loads = || states::loads(written, self.puzzle, self.cast).filter(|_| are_tuples);
        let mut reading = as_path.or_else(as_loads)?;
        // A legend may give the travellers in another order than the puzzle's.
        let names_anyone = |text| {
            tokenise(tail(text, CONTEXT), self.cast)
                .tokens
                .iter()
                .any(Token::is_who)
        };
        if names_anyone(label) || names_anyone(self.previous_line) {
            reading.distrust(&written[0].line);
        }
        Some(reading)
    }
}
