//! Finds answers in words: claims that there is no plan, and passages that tell one.

use std::ops::Range;

use crate::answer::cast::Cast;
use crate::answer::choice::{Candidate, Standing};
use crate::answer::cues::{Cues, conclusion, last_sentence, sentence_spans};
use crate::answer::lines::Line;
use crate::answer::passages::{Passage, Reader, entries};
use crate::answer::reading::{Answer, Form};
use crate::answer::tokens::tokenise;
use crate::answer::vocabulary::{Cue, Word};
use crate::base::limits::Limit;

use super::{CONTEXT, Finder, is_asked_form, tail};

impl<'a> Finder<'a> {
    /// Keeps a line for its passage, unless one of its sentences is a claim or a change of mind.
    pub(super) fn prose(&mut self, line: &Line<'a>) -> Result<(), Limit> {
        let mut kept_from = 0;
        for span in sentence_spans(line.text) {
            let sentence = line.part(span.clone());
            let cues = self.cues(sentence.text);
            self.choice.note(cues, &sentence.span);
            let is_change_of_mind = cues.takes_back_plan() || cues.takes_back_claim();
            if !is_change_of_mind && self.claim(cues, &sentence, line).is_none() {
                continue;
            }
            self.waiting.push(line.part(kept_from..span.start));
            self.read_waiting()?;
            kept_from = span.end;
            match self.claim(cues, &sentence, line) {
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
            return self
                .is_reasoned_claim(cues, sentence)
                .then_some(Standing::Declared);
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
        if self.answers_a_further_question(sentence) {
            return None;
        }
        // In the midst of running text, a bare "Impossible." may speak of one try.
        let is_last = !self.text[sentence.span.end..].contains(char::is_alphanumeric);
        let is_alone = sentence.text.trim().len() == line.text.trim().len();
        let opens_text = !self.text[..sentence.span.start].contains(char::is_alphanumeric);
        let is_about_puzzle = cues.has(Cue::Puzzle) || cues.has(Cue::Answer);
        (is_last || is_alone || opens_text || is_about_puzzle).then_some(Standing::Declared)
    }

    /// Whether a sentence says that the puzzle has no plan, and why. After a plan it may as well be
    /// about a variant, so there it only takes the plan back.
    fn is_reasoned_claim(&self, cues: Cues, sentence: &Line) -> bool {
        let is_asserted = cues.implies_no_plan() || cues.has(Cue::NoPlan) && !cues.supposes();
        if !is_asserted || self.choice.has_plan() {
            return false;
        }
        let conclusion = self.cues(conclusion(sentence.text, self.cast));
        conclusion.is_claim() && conclusion.has(Cue::Puzzle)
    }

    /// Whether a sentence follows a plan and a question, as in "Can it be done in five? Impossible."
    fn answers_a_further_question(&self, sentence: &Line) -> bool {
        let before = tail(&self.text[..sentence.span.start], CONTEXT);
        self.choice.has_plan() && before.trim_end().ends_with('?')
    }

    /// Reads the waiting lines as passages.
    pub(super) fn read_waiting(&mut self) -> Result<(), Limit> {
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
                let opening = tokenise(own[0].line.text, self.cast).tokens;
                if opening.first().is_some_and(|word| word.is(Word::Then)) {
                    self.choice.offer_sequel(candidate, self.puzzle, self.cast);
                } else {
                    self.choice.offer(candidate, self.puzzle, self.cast);
                }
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
