//! The second stage of reading: goes through an undressed text once, and offers each candidate
//! answer in it to a [`Choice`].

use std::ops::Range;

use super::cast::Cast;
use super::choice::{Candidate, Choice, Standing};
use super::cues::{Cues, Wording, last_sentence, sentence_spans};
use super::lines::{Line, Lines};
use super::lists::{self, Ending, List};
use super::numbering::marker;
use super::passages::{Passage, Reader, entries};
use super::printed::{self, Json};
use super::reading::{Answer, Flaw, Form, Obstacle, Reading, Who};
use super::states::{self, Written};
use super::tables;
use super::tokens::{Token, tokenise};
use super::vocabulary::{Cue, Word};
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
    fn numbers(&mut self, first: &Line<'a>) -> Result<Option<usize>, Limit> {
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

    fn read_numbers(&self, written: &[Written], label: &str) -> Option<Reading> {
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

    /// Offers the first list or JSON answer that begins in `line`, and returns where the text goes on.
    fn bracketed(&mut self, line: &Line<'a>) -> Result<Option<usize>, Limit> {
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

    /// Keeps a line for its passage, unless one of its sentences is a claim or a change of mind.
    fn prose(&mut self, line: &Line<'a>) -> Result<(), Limit> {
        let mut kept_from = 0;
        for span in sentence_spans(line.text) {
            let sentence = line.part(span.clone());
            let cues = self.cues(sentence.text);
            self.choice.note(cues, &sentence.span);
            let standing = self.claim(cues, &sentence, line);
            if standing.is_none() && !(cues.takes_back_plan() || cues.takes_back_claim()) {
                continue;
            }
            self.waiting.push(line.part(kept_from..span.start));
            self.read_waiting()?;
            kept_from = span.end;
            match standing {
                Some(standing) => self.offer(Answer::Impossible, standing, sentence.span)?,
                None => {
                    self.choice.hear(cues, &sentence.span);
                    // "Wait, the answer is: take the goat …" goes on with a plan.
                    kept_from = sentence
                        .text
                        .find(':')
                        .map_or(span.end, |colon| span.start + colon + 1);
                }
            }
        }
        self.waiting.push(line.after(kept_from));
        self.watch
            .fits(self.waiting.len() * 4 * size_of::<Line>())?;
        if !line.is_blank() {
            self.previous_line = line.text;
        }
        Ok(())
    }

    /// How a sentence stands, if it is a claim that there is no plan.
    fn claim(&self, cues: Cues, sentence: &Line, line: &Line) -> Option<Standing> {
        if !cues.is_claim() {
            return None;
        }
        // "If there is no plan, end with:" makes the next line a mention.
        let is_first = sentence.span.start == line.span.start;
        let introducer = last_sentence(tail(self.previous_line, CONTEXT));
        if is_first && introducer.trim_end().ends_with(':') && self.cues(introducer).is_hedged() {
            return None;
        }
        let label = sentence
            .text
            .rfind(['=', ':'])
            .map_or("", |at| &sentence.text[..=at]);
        if is_asked_form(label) {
            return Some(Standing::Asked);
        }
        // In the midst of running text, a bare "Impossible." may speak of one try.
        let is_last = !self.text[sentence.span.end..].contains(char::is_alphanumeric);
        let is_alone = sentence.text.trim().len() == line.text.trim().len();
        let opens_text = !self.text[..sentence.span.start].contains(char::is_alphanumeric);
        let is_about_puzzle = cues.has(Cue::Puzzle) || cues.has(Cue::Answer);
        (is_last || is_alone || opens_text || is_about_puzzle).then_some(Standing::Declared)
    }

    /// Reads the waiting lines as passages.
    fn read_waiting(&mut self) -> Result<(), Limit> {
        let lines = std::mem::take(&mut self.waiting);
        let entries = entries(&lines, self.cast);
        let reader = Reader {
            entries: &entries,
            puzzle: self.puzzle,
            cast: self.cast,
            watch: self.watch,
        };
        let span_of = |passage: &Passage| {
            entries[passage.entries.start].line.span.start
                ..entries[passage.entries.end - 1].line.span.end
        };
        let mut introducer = Cues::default();
        let mut next = None;
        let mut first = 0;
        while first < entries.len() {
            let mut passage = next.take().map_or_else(|| reader.passage(first), Ok)?;
            // Paragraphs that each read whole are steps of one plan.
            while passage.entries.end < entries.len() && is_whole_paragraph(&passage) {
                let following = reader.passage(passage.entries.end)?;
                if !is_whole_paragraph(&following)
                    || reader.label(&entries[following.entries.start]).announces()
                {
                    next = Some(following);
                    break;
                }
                extend(&mut passage, following, self.cast);
            }
            let span = span_of(&passage);
            let label = reader.label(&entries[first]);
            let own = &entries[passage.entries.clone()];
            first = passage.entries.end;
            let has_motion = passage.has_motion;
            if !passage.numbered {
                self.choice.hear(label, &span);
            }
            let introduced = if label.announces() || label.heads_listing() {
                label
            } else {
                introducer
            };
            if let Some(candidate) = self.candidate(passage, introduced, span.clone()) {
                self.watch.tick(span.len())?;
                self.choice.offer(candidate, self.puzzle, self.cast);
                introducer = Cues::default();
                continue;
            }
            if has_motion {
                self.choice.note_sequel(&span);
            }
            for entry in own {
                introducer = self.cues(last_sentence(entry.line.text));
                self.choice.hear(introducer, &entry.line.span);
            }
        }
        Ok(())
    }

    /// The passage as a candidate, unless it tells no crossing or lists something else.
    fn candidate(
        &self,
        passage: Passage,
        introducer: Cues,
        span: Range<usize>,
    ) -> Option<Candidate> {
        let mut reading = passage.reading;
        let is_whole_text = self.text[span.clone()].trim().len() == self.text.trim().len();
        let is_offered = is_whole_text || introducer.announces();
        let is_failed_list =
            passage.numbered && reading.flaw.is_some() && (passage.has_motion || is_offered);
        if reading.steps.is_empty() && !is_failed_list && !(is_offered && reading.flaw.is_some()) {
            return None;
        }
        if reading.form == Form::Lines && !reading.steps.is_empty() {
            let is_unrowed = self.cast.only_rower.is_some() && !passage.looks_rowed;
            if is_unrowed || introducer.heads_listing() || reading.steps.len() == 1 && !is_offered {
                return None;
            }
        }
        let is_set_out = passage.telling > 1 && reading.steps.len() > 1
            || passage.numbered && passage.entries.len() > 1;
        if !is_set_out && !is_offered && reading.steps.len() < 3 {
            reading.distrust(&span);
        }
        let standing = if is_set_out {
            Standing::SetOut
        } else {
            Standing::Loose
        };
        Some(Candidate {
            answer: Answer::Plan(reading),
            standing,
            span,
        })
    }
}

fn is_whole_paragraph(passage: &Passage) -> bool {
    !passage.numbered && passage.telling > 0 && passage.reading.flaw.is_none()
}

fn extend(passage: &mut Passage, following: Passage, cast: &Cast) {
    let reading = &mut passage.reading;
    if following.reading.form == Form::Sentences {
        reading.form = Form::Sentences;
    }
    reading.doubt = reading
        .doubt
        .take()
        .or(following.reading.doubt)
        .or(reading.sequel.take());
    reading.sequel = following.reading.sequel;
    for step in following.reading.steps {
        reading.push(step, cast);
    }
    passage.entries.end = following.entries.end;
    passage.telling += following.telling;
    passage.looks_rowed |= following.looks_rowed;
}
