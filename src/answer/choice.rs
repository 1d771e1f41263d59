//! Which of a text's candidate answers is its answer.
//!
//! The last one is, with two provisos. A later sentence can take it back. And a later passage that
//! only retells it or comments on it does not replace it, unless the writer has had second thoughts.

use std::ops::Range;

use super::cast::Cast;
use super::cues::Cues;
use super::reading::{Answer, Flaw, Form, Obstacle, Reading};
use super::route::legs;
use super::vocabulary::Cue;
use crate::puzzle::Puzzle;

/// How clearly a candidate is offered as an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    /// It follows `moves =`, as a question asks.
    Asked,
    /// Its form or its label leaves no doubt.
    Declared,
    /// It is set out a step at a time.
    SetOut,
    /// It is in running text.
    Loose,
}

pub(super) struct Candidate {
    pub answer: Answer,
    pub standing: Standing,
    pub span: Range<usize>,
}

/// What the text has said since its last candidate.
#[derive(Clone, Default)]
struct Since {
    second_thoughts: bool,
    announced: bool,
    commentary: bool,
}

#[derive(Default)]
pub(super) struct Choice {
    pub chosen: Option<Candidate>,
    since: Since,
    /// A sentence, not taken back, which says that there is no plan. A plan after it may be shown only to fail.
    denial: Option<Range<usize>>,
    reservation: Option<Range<usize>>,
}

impl Choice {
    /// Whether a plan has been given, and stands.
    pub fn has_plan(&self) -> bool {
        self.chosen
            .as_ref()
            .is_some_and(|chosen| matches!(chosen.answer, Answer::Plan(_)))
    }

    /// Takes note of a sentence that is no candidate.
    pub fn hear(&mut self, cues: Cues, span: &Range<usize>) {
        let takes_back = match self.chosen.as_ref().map(|chosen| &chosen.answer) {
            Some(Answer::Plan(_)) => cues.takes_back_plan(),
            Some(Answer::Impossible) => cues.takes_back_claim(),
            _ => false,
        };
        if let Some(chosen) = self.chosen.as_mut().filter(|_| takes_back) {
            chosen.answer = Answer::Missing(Flaw {
                obstacle: Obstacle::TakenBack,
                line: span.clone(),
            });
        }
        if cues.takes_back_claim() {
            self.denial = None;
        }
        if cues.implies_no_plan() {
            self.denial = Some(span.clone());
        }
        self.note(cues, span);
        if cues.has(Cue::Repeats) {
            self.note_sequel(span);
        }
        self.since.second_thoughts |= takes_back || cues.rethinks();
        if cues.has(Cue::Commentary) || cues.heads_listing() {
            self.since.commentary = true;
            self.since.announced = false;
        } else if cues.announces() {
            self.since.commentary = false;
            self.since.announced = true;
        }
    }

    /// Takes note of what matters wherever it stands, even inside a step.
    pub fn note(&mut self, cues: Cues, span: &Range<usize>) {
        if [Cue::Reservation, Cue::NoPlan, Cue::Fails]
            .into_iter()
            .any(|cue| cues.has(cue))
        {
            self.reservation = Some(span.clone());
        }
    }

    /// Takes note of a line that may tell one more crossing of the chosen plan.
    pub fn note_sequel(&mut self, span: &Range<usize>) {
        if let Some(Candidate {
            answer: Answer::Plan(reading),
            standing: Standing::SetOut | Standing::Loose,
            ..
        }) = &mut self.chosen
        {
            reading.sequel.get_or_insert(span.clone());
        }
    }

    /// Offers a passage that opens with "then" or "finally". If it tells one crossing, straight after
    /// a plan, it is most likely that plan's last.
    pub fn offer_sequel(&mut self, new: Candidate, puzzle: &Puzzle, cast: &Cast) {
        let is_straight_after =
            !(self.since.commentary || self.since.announced || self.since.second_thoughts);
        if let Some(Candidate {
            answer: Answer::Plan(plan),
            standing: Standing::SetOut,
            ..
        }) = &mut self.chosen
            && let Answer::Plan(sequel) = &new.answer
            && let [step] = &sequel.steps[..]
            && is_straight_after
            && sequel.flaw.is_none()
            && plan
                .steps
                .last()
                .is_some_and(|last| last.aboard != step.aboard)
        {
            plan.steps.push(step.clone());
            plan.distrust(&new.span);
        } else {
            self.offer(new, puzzle, cast);
        }
    }

    pub fn offer(&mut self, mut new: Candidate, puzzle: &Puzzle, cast: &Cast) {
        if let Answer::Plan(reading) = &mut new.answer
            && matches!(reading.form, Form::Lines | Form::Sentences)
            && let Err(flaw) = legs(reading, puzzle)
        {
            reading.flaw.get_or_insert(flaw);
        }
        if !self.is_replaced_by(&new, cast) {
            return self.note_sequel(&new.span);
        }
        match &mut new.answer {
            Answer::Plan(reading) => {
                if let Some(line) = self.cause_for_doubt(reading, new.standing) {
                    reading.distrust(&line);
                }
            }
            Answer::Impossible => self.denial = Some(new.span.clone()),
            Answer::Missing(_) => {}
        }
        self.chosen = Some(new);
        self.since = Since::default();
    }

    fn cause_for_doubt(&self, reading: &Reading, standing: Standing) -> Option<Range<usize>> {
        let is_cued = self.since.second_thoughts || self.since.announced;
        let is_told = |standing| matches!(standing, Standing::SetOut | Standing::Loose);
        // With nothing between them, the two may be halves of one plan.
        let first_half = self
            .chosen
            .as_ref()
            .filter(|old| matches!(old.answer, Answer::Plan(_)));
        let first_half =
            first_half.filter(|old| !is_cued && is_told(old.standing) && is_told(standing));
        let denial = self
            .denial
            .clone()
            .filter(|_| reading.form == Form::Sentences || is_told(standing) && !is_cued);
        first_half.map(|old| old.span.clone()).or(denial)
    }

    fn is_replaced_by(&self, new: &Candidate, cast: &Cast) -> bool {
        let (Some(old), Answer::Plan(reading), Standing::SetOut | Standing::Loose) =
            (&self.chosen, &new.answer, new.standing)
        else {
            return true;
        };
        let is_whole = reading.flaw.is_none();
        let is_substantial = new.standing == Standing::SetOut || reading.steps.len() >= 3;
        let earlier = match &old.answer {
            Answer::Plan(earlier) if earlier.flaw.is_none() => earlier,
            // An unread paragraph is often just an opening remark.
            Answer::Plan(_) if old.standing == Standing::Loose => {
                return is_whole || is_substantial;
            }
            Answer::Impossible if self.since.commentary => return false,
            _ => return is_substantial || self.since.announced && is_whole,
        };
        let is_retold = retells(reading, earlier, cast);
        if self.since.commentary {
            return is_whole && is_substantial && !is_retold && reading.form != Form::Numbers;
        }
        if self.since.second_thoughts
            || old.standing == Standing::Loose && earlier.steps.len() < 3 && is_substantial
        {
            return true;
        }
        let is_most_of_it = 2 * reading.steps.len() > earlier.steps.len();
        match new.standing {
            Standing::SetOut => !is_retold || is_most_of_it,
            _ if is_retold => is_whole && is_most_of_it && self.since.announced,
            _ => is_substantial || is_whole && self.since.announced,
        }
    }

    /// The answer, once the whole text has been heard.
    pub fn into_candidate(mut self) -> Option<Candidate> {
        if let Some(Candidate {
            answer: Answer::Plan(reading),
            ..
        }) = &mut self.chosen
            && matches!(reading.form, Form::Lines | Form::Sentences)
        {
            reading.reservation = self.reservation;
        }
        self.chosen
    }
}

/// Whether the loads of `later` all come, in order, in `earlier`.
fn retells(later: &Reading, earlier: &Reading, cast: &Cast) -> bool {
    let mut loads = earlier.steps.iter().map(|step| cast.census(&step.aboard));
    later
        .steps
        .iter()
        .map(|step| cast.census(&step.aboard))
        .all(|load| loads.any(|told| told == load))
}
