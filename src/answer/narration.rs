//! Reads the crossings that one step tells, be it a numbered item or a line.
//!
//! Each clause is a crossing, a remark, or not understood. A clause that is not understood spoils
//! the step if it could be a crossing, that is, if it has a verb of motion or names someone.

use super::cast::Cast;
use super::clauses::{Action, Clause, Sentence, clauses, sentences};
use super::reading::{Spot, Step, Way, Who};
use super::tokens::{Mark, Token, tokenise};
use super::vocabulary::Word;

/// What a step says.
#[derive(Default)]
pub(super) struct Told {
    crossings: Vec<Crossing>,
    /// Something that could be a crossing was not understood.
    pub spoilt: bool,
    /// Some clause has an unknown word, though it seems to move no one.
    pub has_unknown_word: bool,
    /// Some clause is of no known sort at all.
    pub has_unknown_clause: bool,
    /// The reading is likely, but not sure.
    pub guessed: bool,
    pub has_verb: bool,
    pub has_motion: bool,
    /// It names the only rower, says "alone" or gives a direction, as a list of other things would not.
    pub looks_rowed: bool,
    /// The sentences read so far.
    sentences: usize,
}

struct Crossing {
    step: Step,
    sentence: usize,
    /// It says that no one else comes along.
    alone: bool,
    /// It is a load with no verb.
    bare: bool,
    /// It stands in a heading, which the text after it may say again.
    in_heading: bool,
}

impl Told {
    pub fn has_crossing(&self) -> bool {
        !self.crossings.is_empty()
    }

    /// The crossings, each once.
    pub fn into_steps(mut self) -> impl Iterator<Item = Step> {
        let heading = self
            .crossings
            .iter()
            .take_while(|one| one.in_heading)
            .count();
        let (headings, body) = self.crossings.split_at_mut(heading);
        let mut body = body.iter_mut();
        let is_said_again = headings.iter().all(|heading| {
            let again = body.find(|later| heading.may_be(later));
            again.map(|later| later.complete(&heading.step)).is_some()
        });
        self.crossings
            .into_iter()
            .skip(if is_said_again { heading } else { 0 })
            .map(|one| one.step)
    }
}

/// Whether a step leads away from the start, if it says.
pub(super) fn is_outward(step: &Step) -> Option<bool> {
    match (step.to, step.way) {
        (Some(Spot::Home), _) => Some(false),
        (Some(Spot::Away), _) => Some(true),
        (_, way) => way.map(|way| matches!(way, Way::Out | Way::Across | Way::Rightward)),
    }
}

fn clash<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
    a.is_some() && b.is_some() && a != b
}

impl Crossing {
    /// Whether `fuller` may be this crossing again, told with as much detail or more.
    fn may_be(&self, fuller: &Self) -> bool {
        let is_named = |spot: &Spot| matches!(spot, Spot::Place(_) | Spot::Side(_));
        let same_way = !clash(is_outward(&self.step), is_outward(&fuller.step))
            && !clash(
                self.step.to.filter(is_named),
                fuller.step.to.filter(is_named),
            );
        let is_within = self
            .step
            .aboard
            .iter()
            .all(|who| fuller.step.aboard.binary_search(who).is_ok());
        same_way && is_within && (!self.alone || self.step.aboard.len() == fuller.step.aboard.len())
    }

    /// Takes over what another telling of the same crossing says of the direction.
    fn complete(&mut self, other: &Step) {
        self.step.way = self
            .step
            .way
            .filter(|&way| way != Way::Across)
            .or(other.way)
            .or(self.step.way);
        self.step.to = self.step.to.or(other.to);
        self.step.from = self.step.from.or(other.from);
    }
}

/// Reads the steps of one plan in order, and remembers whom the pronouns stand for.
pub(super) struct Narration<'c> {
    cast: &'c Cast,
    /// "He".
    subject: Vec<Who>,
    /// "It".
    object: Vec<Who>,
    /// "They".
    group: Vec<Who>,
    /// Those who have got into the boat, and not yet crossed.
    boarded: Vec<Who>,
    /// The subject of this sentence's last clause, which the next may leave unsaid.
    running_subject: Vec<Who>,
    /// A step has a number of its own, so two sentences in it may well tell one crossing.
    numbered: bool,
}

/// Where a sentence stands.
#[derive(Clone, Copy)]
struct Setting {
    /// It ends with a colon, or is all of its step's first line.
    is_heading: bool,
    /// Names with no verb are no load here: its line is running text, or lists who stands where.
    in_listing: bool,
    end: Option<Mark>,
}

impl<'c> Narration<'c> {
    pub fn new(cast: &'c Cast, numbered: bool) -> Self {
        Self {
            cast,
            subject: Vec::new(),
            object: Vec::new(),
            group: Vec::new(),
            boarded: Vec::new(),
            running_subject: Vec::new(),
            numbered,
        }
    }

    /// Whether someone has got in, so that the text seems to break off.
    pub fn is_about_to_cross(&self) -> bool {
        !self.boarded.is_empty()
    }

    /// Adds one of a step's lines to what it has `told`.
    pub fn read_line(&mut self, line: &str, told: &mut Told) {
        let tokens = tokenise(line, self.cast);
        let cut = sentences(&tokens.tokens);
        let had_crossing = told.has_crossing();
        let mut in_listing = false;
        for sentence in &cut.sentences {
            let is_first_line = cut.sentences.len() == 1 && !had_crossing;
            let is_heading = sentence.end == Some(Mark::Colon) || is_first_line;
            in_listing |= self.read_sentence(
                sentence,
                Setting {
                    is_heading,
                    in_listing,
                    end: sentence.end,
                },
                told,
            );
            told.sentences += 1;
        }
        told.guessed |=
            cut.skipped_motion || tokens.guessed && !had_crossing && told.has_crossing();
    }

    /// Returns whether the rest of the line is [`Setting::in_listing`].
    fn read_sentence(&mut self, sentence: &Sentence, setting: Setting, told: &mut Told) -> bool {
        let tokens = &sentence.tokens;
        told.has_motion |= tokens.iter().any(Token::moves);
        if sentence.end == Some(Mark::Question) || tokens.iter().any(|token| token.is(Word::If)) {
            told.guessed |= tokens.iter().any(Token::moves);
            told.has_unknown_word = true;
            return false;
        }
        self.running_subject.clear();
        let mut opens_listing = false;
        for clause in clauses(tokens) {
            match clause.action {
                Action::Aside => told.guessed |= clause.has_motion() && clause.names_anyone(),
                Action::Stays => self.remark(&clause, told),
                Action::Boards => self.board(&clause, told),
                Action::Moves => self.motion(&clause, setting, told),
                Action::Nothing => self.verbless(&clause, setting, told),
            }
            let is_about_state =
                clause.located || clause.has(Word::State) || clause.action == Action::Stays;
            let is_label =
                setting.end == Some(Mark::Colon) && (is_about_state || clause.has(Word::Bank));
            // In running text, names with no verb are part of a remark.
            let is_running_text = setting.end != Some(Mark::Colon)
                && (clause.obscure || clause.action == Action::Stays);
            opens_listing |= is_label && !clause.has_direction()
                || is_running_text
                || setting.end == Some(Mark::Bar);
        }
        opens_listing
    }

    fn remember(&mut self, clause: &Clause) {
        if !clause.subjects.is_empty() {
            self.running_subject.clone_from(&clause.subjects);
        }
        if !clause.objects.is_empty() {
            self.object.clone_from(&clause.objects);
        }
        if clause.subjects.len() > 1 {
            self.group.clone_from(&clause.subjects);
        }
    }

    fn remark(&mut self, clause: &Clause, told: &mut Told) {
        told.has_unknown_word |= clause.obscure;
        if clause.has(Word::Stay) && clause.objects.iter().any(|who| self.boarded.contains(who)) {
            self.boarded.clear();
        }
        self.remember(clause);
    }

    fn board(&mut self, clause: &Clause, told: &mut Told) {
        if clause.obscure || clause.has(Word::Unsure) {
            told.has_unknown_word = true;
            told.guessed = true;
            return;
        }
        self.remember(clause);
        let everyone = clause.has(Word::They) || clause.has(Word::Everyone);
        let subjects = if everyone && !clause.names_anyone() {
            self.they()
        } else {
            clause.subjects.clone()
        };
        self.boarded
            .extend(subjects.into_iter().chain(clause.objects.iter().cloned()));
        if self.boarded.len() > 1 && self.boarded.len() <= self.cast.travellers() as usize {
            self.group.clone_from(&self.boarded);
        }
    }

    fn verbless(&mut self, clause: &Clause, setting: Setting, told: &mut Told) {
        let is_label = setting.end == Some(Mark::Colon);
        let is_listing = clause.located
            || clause.has(Word::State)
            || setting.in_listing && !clause.has_direction();
        if is_listing || clause.obscure && is_label {
            told.has_unknown_word |= clause.obscure;
            return;
        }
        if clause.obscure || clause.has(Word::Unsure) {
            // After "Back:" this is where the load should be.
            let load_is_due = told
                .crossings
                .last()
                .is_some_and(|last| last.in_heading && !last.alone);
            told.spoilt |= (clause.names_anyone() || load_is_due) && !told.has_verb;
            told.guessed |= clause.names_anyone();
            told.has_unknown_word = true;
            told.has_unknown_clause = true;
            return;
        }
        let says_who = clause.names_anyone() || clause.has(Word::Alone) || clause.has(Word::He);
        // "wolf, cabbage | farmer, goat" shows both banks.
        let is_one_bank = setting.end == Some(Mark::Bar) && !clause.has_direction();
        // Names before an aside are the subject of the clause after it.
        self.remember(clause);
        // "B: 3 minutes" gives a time, unless it is a numbered step.
        let is_entry = is_label && !self.numbered && !clause.has_direction();
        if is_one_bank || is_entry || told.has_verb || !says_who && !clause.has_direction() {
            return;
        }
        self.cross(clause, setting, told);
    }

    fn motion(&mut self, clause: &Clause, setting: Setting, told: &mut Told) {
        let looks_back =
            clause.has(Word::Is) || clause.has(Word::Everyone) && !clause.names_anyone();
        let is_musing = clause.has(Word::Unsure) || clause.obscure && clause.has(Word::Modal);
        let is_title = clause.obscure && setting.end == Some(Mark::Colon) && !told.has_crossing();
        if is_musing || is_title || looks_back && told.has_crossing() {
            told.has_unknown_word = true;
            told.guessed |= clause.names_anyone();
        } else if clause.obscure {
            told.spoilt = true;
        } else {
            // "去：" and "Return trip:" only head a load.
            told.has_verb |= clause.names_anyone()
                || clause.has(Word::Alone)
                || setting.end != Some(Mark::Colon);
            self.cross(clause, setting, told);
        }
    }

    fn everyone(&self) -> Vec<Who> {
        let kinds = self.cast.kinds.iter().enumerate();
        kinds
            .map(|(index, kind)| self.cast.several(index, kind.members.len() as u32))
            .collect()
    }

    fn they(&self) -> Vec<Who> {
        if self.group.is_empty() {
            self.everyone()
        } else {
            self.group.clone()
        }
    }

    /// Whom a clause that names no subject is about, and so a guess unless that is the only rower.
    fn unsaid_subject(&self, clause: &Clause) -> Vec<Who> {
        let last_kinds = self.cast.census(&self.subject);
        if clause.has(Word::Everyone) && clause.objects.is_empty() {
            self.everyone()
        } else if clause.has(Word::They) {
            self.they()
        } else if let (Some(count), Some(&kind), 1) =
            (clause.count, last_kinds.keys().next(), last_kinds.len())
        {
            // "Two cannibals cross, and one returns."
            if clause.objects.is_empty() {
                vec![self.cast.several(kind, count)]
            } else {
                Vec::new()
            }
        } else if self.cast.only_rower.is_some() {
            Vec::new()
        } else if clause.has(Word::He) && self.subject.len() == 1 {
            self.subject.clone()
        } else if self.running_subject.len() == 1
            || clause.objects.is_empty() && !clause.has(Word::Alone)
        {
            self.running_subject.clone()
        } else {
            Vec::new()
        }
    }

    /// Everyone whom a crossing's clause puts aboard, in order.
    fn party(&mut self, clause: &Clause, told: &mut Told) -> Vec<Who> {
        let mut aboard = clause.subjects.clone();
        if aboard.is_empty() {
            aboard = self.unsaid_subject(clause);
            told.guessed |= !aboard.is_empty() && aboard != self.running_subject;
        }
        self.subject = if aboard.is_empty() {
            clause.objects.clone()
        } else {
            aboard.clone()
        };
        let boarded = std::mem::take(&mut self.boarded);
        let mut others = clause.objects.clone();
        if others.is_empty() && !clause.has(Word::Alone) {
            others = if clause.has_pronoun_object && boarded.is_empty() {
                self.object.clone()
            } else {
                boarded
            };
            others.sort_unstable();
            others.dedup();
            aboard.sort_unstable();
            others.retain(|who| aboard.binary_search(who).is_err());
            told.guessed |= !others.is_empty();
        }
        aboard.extend(others);
        if let Some(rower) = self.cast.only_rower {
            let is_rower = |who: &Who| match *who {
                Who::Member(member) => member == rower,
                Who::Several { kind, count } => count > 0 && kind == self.cast.kind_of(rower),
                _ => false,
            };
            let is_named = aboard.iter().any(is_rower);
            told.looks_rowed |= is_named;
            // "The goat crosses alone" may mean without the farmer, or with no one but him.
            told.spoilt |= !is_named && clause.has(Word::Alone) && !clause.subjects.is_empty();
            aboard.extend((!is_named).then_some(Who::Member(rower)));
        }
        aboard.sort_unstable();
        aboard
    }

    fn cross(&mut self, clause: &Clause, setting: Setting, told: &mut Told) {
        let is_unmanned =
            self.cast.may_cross_empty && clause.is_unmanned() && self.boarded.is_empty();
        let aboard = match is_unmanned {
            true => Vec::new(),
            false => self.party(clause, told),
        };
        let heads: u64 = self.cast.census(&aboard).values().sum();
        told.spoilt |= clause.count.is_some_and(|count| u64::from(count) != heads);
        told.guessed |= clause.guessed;
        told.looks_rowed |=
            clause.has_direction() || clause.has(Word::Alone) || clause.has(Word::He);
        self.remember(clause);
        if aboard.len() > 1 {
            self.group.clone_from(&aboard);
        }
        let may_only_board =
            clause.has(Word::Carry) && clause.has(Word::Thing) && !clause.has_direction();
        let is_foretold = clause.has(Word::Modal) || clause.has(Word::Purpose) || may_only_board;
        let bare = clause.action == Action::Nothing;
        let crossing = Crossing {
            step: Step {
                aboard,
                way: clause.way,
                from: clause.from,
                to: clause.to,
                is_foretold,
                is_unmanned,
                line: 0..0,
            },
            sentence: told.sentences,
            alone: clause.has(Word::Alone) || bare && clause.names_anyone(),
            bare,
            in_heading: setting.is_heading
                && told
                    .crossings
                    .iter()
                    .take(8)
                    .all(|one| one.sentence == told.sentences),
        };
        self.add(crossing, clause, told);
    }

    /// Adds a crossing, unless it only completes the one before or says it again.
    fn add(&self, mut new: Crossing, clause: &Clause, told: &mut Told) {
        let Some(last) = told.crossings.last_mut() else {
            return told.crossings.push(new);
        };
        let same_sentence = last.sentence == new.sentence;
        let last_says_way = is_outward(&last.step).is_some() || last.step.to.is_some();
        let turns_back = clause.follows_pause && is_outward(&new.step) == Some(false);
        let is_repeated = last_says_way && last.step.aboard == new.step.aboard;
        let may_be_one = match () {
            // "returns, bringing the goat" and "takes the goat and returns".
            () if same_sentence => {
                clause.has(Word::Carrying) || !last_says_way && !last.alone && !turns_back
            }
            // "farmer, goat (→)" cut in two.
            () if new.bare && !clause.names_anyone() => true,
            () if new.bare => last.in_heading && !last.alone,
            () if is_repeated => true,
            () => {
                self.numbered && (last_says_way || is_outward(&new.step) != Some(false))
                    || last.in_heading
            }
        };
        if may_be_one && last.may_be(&new) {
            told.guessed |= !last_says_way && !last.in_heading;
            new.complete(&last.step);
            new.in_heading = last.in_heading && new.in_heading;
            *last = new;
        } else if may_be_one && new.may_be(last) {
            last.complete(&new.step);
        } else {
            told.guessed |= !new.bare && !clause.has_direction() || new.step.is_foretold;
            told.guessed |= same_sentence && !last_says_way;
            told.crossings.push(new);
        }
    }
}
