//! Finds answers in brackets: lists of loads, and JSON.

use std::ops::Range;

use crate::answer::choice::Standing;
use crate::answer::cues::{Wording, last_sentence};
use crate::answer::lines::Line;
use crate::answer::lists::{self, Ending, List};
use crate::answer::printed::{self, Json};
use crate::answer::reading::{Answer, Flaw, Form, Obstacle, Reading, Who};
use crate::answer::states::Written;
use crate::answer::tokens::{Token, tokenise};
use crate::answer::vocabulary::{Cue, Word};
use crate::base::limits::Limit;

use super::{CONTEXT, Finder, is_asked_form, tail};

impl<'a> Finder<'a> {
    /// Offers the first list or JSON answer that begins in `line`, and returns where the text goes on.
    pub(super) fn bracketed(&mut self, line: &Line<'a>) -> Result<Option<usize>, Limit> {
        let mut from = 0;
        while let Some(found) = line
            .text
            .as_bytes()
            .get(from..)
            .and_then(|rest| memchr::memchr2(b'[', b'{', rest))
        {
            let at = from + found;
            let start = line.span.start + at;
            from = at + 1;
            self.watch.tick(4)?;
            let inside = self.text[start + 1..].trim_start_matches([' ', '\n', '\t']);
            let is_list = line.text[at..].starts_with('[');
            if start >= self.next_json && inside.starts_with(if is_list { '{' } else { '"' }) {
                match printed::json(self.text, start, self.cast) {
                    Json::NotBefore(end) => self.next_json = end,
                    Json::Answer(block) => {
                        self.prose(&line.part(0..at))?;
                        self.offer(block.answer, Standing::Declared, start..block.end)?;
                        return Ok(Some(block.end));
                    }
                }
            }
            let label = if line.text[..at].trim().is_empty() {
                self.previous_line
            } else {
                &line.text[..at]
            };
            let label = tail(label, CONTEXT);
            let is_asked = is_asked_form(label);
            if !is_list || !is_asked && !inside.starts_with(['[', '(', '{', '#', '/', ']']) {
                continue;
            }
            let list = List::parse(&self.text[start..]);
            let span = start..start + list.length;
            self.watch.tick(list.length / 4)?;
            let standing = if is_asked {
                Some(Standing::Asked)
            } else {
                self.standing(&list, label, &span)
            };
            if let Some((standing, answer)) = standing.zip(self.list_answer(&list, &span, is_asked))
            {
                if !is_asked || at > "moves = ".len() {
                    self.prose(&line.part(0..at))?;
                }
                self.offer(answer, standing, span.clone())?;
                return Ok(Some(span.end));
            }
            if span.end > line.span.end {
                self.prose(&line.part(0..at))?;
                return Ok(Some(span.end));
            }
            from = at + list.length;
        }
        Ok(None)
    }

    /// How a list that does not follow `moves =` is offered, or `None` if it is no answer.
    fn standing(&self, list: &List, label: &str, span: &Range<usize>) -> Option<Standing> {
        let is_whole_text = self.text.trim().len() == span.len();
        if list.loads().len() == 0 {
            return (is_whole_text && list.ending == Ending::Whole).then_some(Standing::Declared);
        }
        let label = last_sentence(label).trim_end();
        let is_attached = !label.is_empty() && !label.ends_with(['.', '。', '!', '?']);
        let cues = self.cues(if is_attached { label } else { "" });
        if label.ends_with('=') {
            let name = label
                .trim_end_matches([' ', '='])
                .rsplit(' ')
                .next()
                .unwrap_or_default();
            let name = self.cues(name);
            return (name.announces() && name.keeps_to(Wording::AnswerName))
                .then_some(Standing::Declared);
        }
        let names_place =
            |token: &Token| token.is_place() || token.is(Word::Bank) || token.is(Word::State);
        let is_of_state = is_attached
            && !cues.has(Cue::Answer)
            && tokenise(label, self.cast).tokens.iter().any(names_place);
        let comment = self.text[span.end..]
            .chars()
            .take(CONTEXT)
            .take_while(|c| !"\n#.。".contains(*c));
        let comment: String = comment.collect();
        if is_of_state
            || cues.heads_listing()
            || cues.is_hedged() && !cues.announces()
            || self.cues(&comment).is_hedged()
        {
            return None;
        }
        // Everyone, once each, in a list for each place.
        let is_who_stands_where = list.loads().len() == self.puzzle.places.len()
            && list.items().count() == self.puzzle.travellers() as usize
            && list.items().collect::<hashbrown::HashSet<_>>().len() == list.items().count();
        let goes_on = list.ending == Ending::Whole && comment.contains(char::is_alphanumeric);
        match () {
            () if cues.announces() || is_whole_text => Some(Standing::Declared),
            () if goes_on || is_who_stands_where => Some(Standing::Loose),
            () if cues.has(Cue::Commentary) => Some(Standing::SetOut),
            () => Some(Standing::Declared),
        }
    }

    /// What a list says, or `None` if it only shows the form or is no list of loads.
    fn list_answer(&self, list: &List, span: &Range<usize>, is_asked: bool) -> Option<Answer> {
        let missing = |obstacle| {
            Some(Answer::Missing(Flaw {
                obstacle,
                line: span.clone(),
            }))
        };
        let first_item = list.items().next();
        let is_name = first_item.is_some_and(|item| self.cast.traveller(item).is_some());
        let is_placeholder = |item: &str| self.cues(item).keeps_to(Wording::Placeholder);
        let is_number = |item: &str| {
            item.starts_with(|c: char| c.is_ascii_digit()) && item.parse::<u64>().is_ok()
        };
        match list.ending {
            _ if self.text[span.start + 1..].starts_with(['.', '…']) => None,
            Ending::Whole if first_item.is_some_and(is_number) && !is_name => {
                let fields = list
                    .loads()
                    .map(|load| load.iter().map(|item| &**item).collect());
                let written: Vec<_> = fields
                    .map(|fields| Written {
                        fields,
                        boat: None,
                        line: span.clone(),
                    })
                    .collect();
                let reading = self.read_numbers(&written, "").map(Answer::Plan);
                reading.or_else(|| missing(Obstacle::NotLoads).filter(|_| is_asked))
            }
            _ if first_item.is_some() && !is_name && list.items().all(is_placeholder) => None,
            Ending::Whole => {
                let steps = list
                    .loads()
                    .map(|load| lists::step(load, self.cast, self.puzzle));
                let mut reading = Reading {
                    steps: steps.collect(),
                    ..Reading::new(Form::List)
                };
                reading
                    .steps
                    .iter_mut()
                    .for_each(|step| step.line = span.clone());
                let mut aboard = reading.steps.iter().flat_map(|step| &step.aboard);
                let is_about_others =
                    first_item.is_some() && aboard.all(|who| matches!(who, Who::Unknown(_)));
                (is_asked || !is_about_others).then_some(Answer::Plan(reading))
            }
            Ending::CutOff => missing(Obstacle::CutOff).filter(|_| is_asked || is_name),
            Ending::Broken => missing(Obstacle::NotLoads).filter(|_| is_asked || is_name),
        }
    }
}
