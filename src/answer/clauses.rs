//! Cuts a line's tokens into sentences and clauses, and finds the parts of each clause.

use super::reading::{Spot, Way, Who};
use super::tokens::{Mark, Token};
use super::vocabulary::Word;

pub(super) struct Sentence {
    pub tokens: Vec<Token>,
    /// The mark that ends it, unless the line does.
    pub end: Option<Mark>,
}

pub(super) struct Sentences {
    pub sentences: Vec<Sentence>,
    /// A remark in brackets, which is passed over, has a verb of motion.
    pub skipped_motion: bool,
}

pub(super) fn sentences(tokens: &[Token]) -> Sentences {
    let mut skipped_motion = false;
    let tokens = without_brackets(tokens, &mut skipped_motion);
    let mut sentences = Vec::new();
    let mut current: Vec<Token> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let after = &tokens[at + 1..];
        match token {
            Token::Mark(Mark::RightArrow | Mark::LeftArrow) if leads_to_place(&current, after) => {
                push_route(&mut current, *token == Token::Mark(Mark::LeftArrow));
            }
            // At either end of a load an arrow is its direction; in the middle it means "and then".
            Token::Mark(Mark::RightArrow | Mark::LeftArrow) if is_direction(&current, after) => {
                current.push(token.clone())
            }
            Token::Mark(Mark::Comma) => current.push(token.clone()),
            Token::Mark(mark) => sentences.push(Sentence {
                tokens: std::mem::take(&mut current),
                end: Some(*mark),
            }),
            _ => current.push(token.clone()),
        }
    }
    sentences.push(Sentence {
        tokens: current,
        end: None,
    });
    sentences.retain(|sentence| !sentence.tokens.is_empty());
    Sentences {
        sentences,
        skipped_motion,
    }
}

/// How far a look to either side of a token goes, which keeps the time linear.
const NEARBY: usize = 4;

/// Whether an arrow points at a place, as in "farmer → island" but not "→ Left: wolf".
fn leads_to_place(before: &[Token], after: &[Token]) -> bool {
    let is_padding = |token: &&Token| token.is_filler() || token.is(Word::Bank);
    let mut next = after.iter().take(NEARBY).filter(|token| !is_padding(token));
    let is_place = next.next().is_some_and(Token::is_place);
    let is_label = next.next() == Some(&Token::Mark(Mark::Colon))
        && before.iter().rev().take(64).any(Token::is_who);
    is_place && !is_label
}

fn is_direction(before: &[Token], after: &[Token]) -> bool {
    let is_first =
        before.len() <= NEARBY && !before.iter().any(|token| token.is_who() || token.is_verb());
    is_first
        || after
            .first()
            .is_none_or(|next| matches!(next, Token::Mark(_) | Token::Amount))
}

/// Rewrites "left → " as "from left to", and "left ← " as "to left from".
fn push_route(tokens: &mut Vec<Token>, leftward: bool) {
    let last = tokens.iter().rposition(|token| !token.is(Word::Bank));
    match last.filter(|&at| tokens[at].is_place()) {
        Some(at) => {
            let [first, second] = if leftward {
                [Word::To, Word::From]
            } else {
                [Word::From, Word::To]
            };
            tokens.insert(at, Token::Word(first));
            tokens.push(Token::Word(second));
        }
        None => tokens.push(Token::Word(Word::To)),
    }
}

/// Drops each remark in brackets, and keeps what completes the crossing: "(alone)", "(with the goat)".
fn without_brackets(tokens: &[Token], skipped_motion: &mut bool) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut named = false;
    let mut rest = tokens;
    while let Some(token) = rest.split_off_first() {
        match token {
            Token::Mark(Mark::Open) => {
                let length = rest
                    .iter()
                    .position(|token| *token == Token::Mark(Mark::Close))
                    .unwrap_or(rest.len());
                let inside = &rest[..length];
                rest = &rest[length..];
                if completes_crossing(inside, named) {
                    kept.extend(
                        inside
                            .iter()
                            .filter(|token| **token != Token::Mark(Mark::Open))
                            .cloned(),
                    );
                    // "(farmer, goat), (farmer)" is two loads.
                    if let [_, Token::Mark(Mark::Comma), Token::Mark(Mark::Open), ..] = rest {
                        kept.push(Token::Mark(Mark::Semicolon));
                    }
                } else {
                    *skipped_motion |=
                        inside.iter().any(Token::moves) && inside.iter().any(Token::is_who);
                }
            }
            Token::Mark(Mark::Close) => {}
            _ => {
                named |= token.is_who();
                kept.push(token.clone());
            }
        }
    }
    kept
}

/// `named` says whether the line has named anyone outside brackets so far.
fn completes_crossing(inside: &[Token], named: bool) -> bool {
    let has = |word| inside.iter().any(|token| token.is(word));
    let has_route = has(Word::To) || inside.contains(&Token::Mark(Mark::RightArrow));
    inside.iter().all(|token| match token {
        Token::Who(_) => !named || has(Word::With),
        Token::Mark(Mark::Comma | Mark::Open | Mark::RightArrow | Mark::LeftArrow) => true,
        _ if token.is_place() => has_route,
        Token::Word(word) => {
            use Word::*;
            matches!(
                word,
                Alone | With | And | Out | Back | Return | Leave | To | From | Bank | Filler | Step
            )
        }
        _ => false,
    })
}

/// What a clause does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Action {
    /// It has no verb.
    #[default]
    Nothing,
    Stays,
    Boards,
    Moves,
    /// It explains another clause.
    Aside,
}

/// A clause's words, sorted by the part that they play.
#[derive(Debug, Default)]
pub(super) struct Clause {
    pub action: Action,
    pub subjects: Vec<Who>,
    pub objects: Vec<Who>,
    pub way: Option<Way>,
    pub from: Option<Spot>,
    pub to: Option<Spot>,
    /// A number that counts no name, as in "all four".
    pub count: Option<u32>,
    /// Its words other than names, each once.
    words: Vec<Word>,
    /// It has "it" or "them" as its object.
    pub has_pronoun_object: bool,
    /// It comes after a comma or a "then".
    pub follows_pause: bool,
    /// It says where someone is.
    pub located: bool,
    /// It has a word that is unknown, or out of place.
    pub obscure: bool,
    /// Its reading is likely, but not the only one.
    pub guessed: bool,
}

impl Clause {
    pub fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    pub fn has_motion(&self) -> bool {
        self.words.iter().any(|word| word.moves())
    }

    pub fn names_anyone(&self) -> bool {
        !self.subjects.is_empty() || !self.objects.is_empty()
    }

    /// "The lift goes empty". "Returns empty" is not that: it may be said of whoever rowed last.
    pub fn is_unmanned(&self) -> bool {
        let mut words = self.words.iter();
        let subject = words.find(|word| word.is_verb() || **word == Word::Thing);
        subject == Some(&Word::Thing) && self.has(Word::Alone) && !self.names_anyone()
    }

    pub fn has_direction(&self) -> bool {
        self.way.is_some() || self.to.is_some() || self.from.is_some()
    }
}

pub(super) fn clauses(tokens: &[Token]) -> Vec<Clause> {
    let tokens = settle_verbs(tokens);
    let mut clauses = Vec::new();
    let mut start = 0;
    // The latest verb or aside of the clause that begins at `start`.
    let mut head: Option<usize> = None;
    let mut cut_was_unsure = false;
    for (at, token) in tokens.iter().enumerate() {
        let cut = match head {
            _ if token.is(Word::Aside) => Some(Cut::sure(at)),
            _ if !token.is_verb() => continue,
            Some(previous) => {
                cut_between(&tokens[start..at], previous - start, token).map(|cut| cut.after(start))
            }
            None => None,
        };
        if let Some(cut) = cut.filter(|cut| cut.at > start) {
            clauses.push(parse(&tokens[start..cut.at], cut_was_unsure));
            start = cut.at;
            cut_was_unsure = cut.unsure;
        }
        head = Some(at);
    }
    clauses.push(parse(&tokens[start..], cut_was_unsure));
    // A denial may reach past the cut: "无法安全 | 带羊过河".
    let mut denied = false;
    for clause in &mut clauses {
        clause.guessed |= denied && !clause.follows_pause;
        denied = clause.has(Word::Unsure);
    }
    clauses
}

/// Settles the words whose part depends on what follows them.
fn settle_verbs(tokens: &[Token]) -> Vec<Token> {
    let mut settled: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut any_motion = false;
    for (at, token) in tokens.iter().enumerate() {
        let is_padding =
            |token: &&Token| token.is_filler() || token.is(Word::Everyone) || token.is(Word::Then);
        let next = tokens[at + 1..]
            .iter()
            .take(NEARBY)
            .find(|token| !is_padding(token));
        let previous = settled
            .iter()
            .rev()
            .take(NEARBY)
            .find(|token| !is_padding(token))
            .and_then(Token::word);
        let word = match (token.word(), next) {
            // "takes 3 minutes".
            (Some(Word::Carry | Word::Carrying), Some(Token::Amount)) => Word::Stay,
            // "has crossed".
            (Some(word), _) if word.moves() && previous == Some(Word::Has) => Word::Filler,
            (Some(Word::To), Some(next)) if next.is(Word::Board) && at > 0 => Word::And,
            // "gets in the boat to cross" and "the way is to cross" tell a crossing.
            (Some(Word::To), Some(next))
                if next.moves() && at > 0 && !any_motion && previous != Some(Word::Stay) =>
            {
                Word::Filler
            }
            (Some(Word::To), Some(next)) if next.moves() && any_motion => Word::Purpose,
            (Some(Word::To), Some(next)) if next.is_verb() || *next == Token::Unknown => {
                Word::Aside
            }
            (Some(word), _) => word,
            (None, _) => {
                settled.push(token.clone());
                continue;
            }
        };
        any_motion |= word.moves();
        settled.push(Token::Word(word));
    }
    settled
}

/// Where one clause ends and the next begins.
#[derive(Clone, Copy)]
struct Cut {
    at: usize,
    unsure: bool,
}

impl Cut {
    fn sure(at: usize) -> Self {
        Self { at, unsure: false }
    }

    fn after(self, offset: usize) -> Self {
        Self {
            at: self.at + offset,
            ..self
        }
    }
}

fn is_comma(token: &Token) -> bool {
    *token == Token::Mark(Mark::Comma)
}

fn is_connective(token: &Token) -> bool {
    is_comma(token) || matches!(token.word(), Some(Word::And | Word::Then | Word::Purpose))
}

/// Whether a token can stand between the start of a clause and its verb.
fn may_precede_verb(token: &Token) -> bool {
    use Word::*;
    let fits = |word| {
        matches!(
            word,
            He | They | Everyone | Number(_) | Modal | Unsure | Alone | Numbered
        )
    };
    token.is_who() || token.is_filler() || is_connective(token) || token.word().is_some_and(fits)
}

/// Whether `tokens` list those carried and then perhaps say where to, as in "带着[羊和狼从左往右]过河".
fn is_cargo_and_route(tokens: &[Token]) -> bool {
    let is_listed = |token: &&Token| token.is_who() || token.is_filler() || token.is(Word::And);
    let (cargo, route) = tokens.split_at(tokens.iter().take_while(is_listed).count());
    let is_of_route = |token: &Token| {
        token.is_place()
            || matches!(
                token.word(),
                Some(Word::From | Word::To | Word::Bank | Word::Thing | Word::Filler)
            )
    };
    cargo
        .iter()
        .rfind(|token| !token.is_filler())
        .is_some_and(Token::is_who)
        && route.iter().all(is_of_route)
}

/// Where to cut `clause`, whose last verb is at `head`, so that `verb` begins a new one; `None` if both
/// verbs tell one journey, as in "带羊返回".
fn cut_between(clause: &[Token], head: usize, verb: &Token) -> Option<Cut> {
    let between = head + 1..clause.len();
    let lead = clause[between.clone()]
        .iter()
        .rev()
        .take_while(|token| may_precede_verb(token))
        .count();
    let subject = clause.len() - lead..clause.len();
    // "when A, B and C | cross": the aside has had no verb yet.
    let is_asides_subject = clause[head].is(Word::Aside) && lead == between.len();
    if is_asides_subject
        || clause[head].is(Word::Carry)
            && verb.moves()
            && is_cargo_and_route(&clause[between.clone()])
    {
        return None;
    }
    let joints: Vec<usize> = subject
        .clone()
        .filter(|&at| is_connective(&clause[at]))
        .collect();
    // "takes the goat across and | A and B return": nothing before the first joint could be a name of the list.
    if let Some(&first) = joints.first()
        && !clause[subject.start..first].iter().any(Token::is_who)
    {
        return Some(Cut::sure(first));
    }
    // "takes the wolf and the goat, and | the farmer returns": the strongest joint wins.
    let strength = |&at: &usize| (clause[at].is(Word::Then), is_comma(&clause[at]));
    if let Some(at) = joints.iter().copied().max_by_key(strength) {
        let rivals = joints
            .iter()
            .filter(|joint| strength(joint) == strength(&at))
            .count();
        return Some(Cut {
            at,
            unsure: rivals > 1,
        });
    }
    if let Some(at) = between.rev().find(|&at| is_connective(&clause[at])) {
        return Some(Cut::sure(at));
    }
    let recent = &clause[clause.len().saturating_sub(64)..];
    let has_way = recent
        .iter()
        .any(|token| matches!(token.word(), Some(Word::Out | Word::Back | Word::Return)));
    match clause[head].word() {
        _ if clause[0].is(Word::Aside) => None,
        Some(Word::Is) if verb.moves() && !clause[subject.clone()].iter().any(Token::is_who) => {
            None
        }
        Some(Word::Is | Word::Has) => Some(Cut::sure(subject.start)),
        Some(word) if word.moves() && verb.moves() && !has_way => None,
        Some(word) if word.moves() => Some(Cut::sure(subject.start)),
        // "放下羊 | 独自返回": the names belong to the first verb.
        _ => Some(Cut::sure(
            clause.len()
                - clause
                    .iter()
                    .rev()
                    .take_while(|token| token.is(Word::Alone))
                    .count(),
        )),
    }
}

/// The state of a clause's reading, from one token to the next.
#[derive(Default)]
struct Parser {
    clause: Clause,
    /// Names from here on are objects.
    past_subject: bool,
    /// The preposition that waits for its place.
    preposition: Option<Word>,
    /// Names from here on say where the journey ends: "to the bank with the wolf".
    names_are_scenery: bool,
    arrived: bool,
}

fn parse(tokens: &[Token], guessed: bool) -> Clause {
    let mut parser = Parser::default();
    parser.clause.guessed = guessed;
    parser.clause.follows_pause = tokens
        .iter()
        .take(2)
        .any(|token| is_comma(token) || token.is(Word::Then));
    for token in tokens {
        parser.take(token);
    }
    let mut clause = parser.clause;
    // "back to the other side" is said of either way.
    if clause.has(Word::Other)
        && clause.to.is_none()
        && clause.way == Some(Way::Back)
        && !clause.has(Word::Return)
    {
        clause.way = Some(Way::Across);
    }
    // "The farmer takes the", and no more.
    let carries_something =
        !clause.objects.is_empty() || clause.has_pronoun_object || clause.has(Word::Thing);
    clause.obscure |= clause.has(Word::Carry) && !carries_something && !clause.has_direction();
    clause.action = match () {
        () if clause.has(Word::Aside) => Action::Aside,
        () if clause.has_motion() => Action::Moves,
        // "gets the goat across".
        () if clause.has(Word::Board) && clause.way.is_some() => Action::Moves,
        () if clause.has(Word::Board) && !clause.located => Action::Boards,
        () if clause.words.iter().any(|word| word.is_verb()) => Action::Stays,
        () => Action::Nothing,
    };
    clause
}

impl Parser {
    fn take(&mut self, token: &Token) {
        match token {
            Token::Who(who) => self.who(who),
            Token::Place(place) => self.place(Some(Spot::Place(*place))),
            Token::Word(word) => self.word(*word),
            Token::Mark(Mark::RightArrow) => self.way(Way::Rightward),
            Token::Mark(Mark::LeftArrow) => self.way(Way::Leftward),
            Token::Mark(_) | Token::Amount => self.preposition = None,
            Token::Unknown => self.clause.obscure = true,
        }
    }

    fn who(&mut self, who: &Who) {
        // "brings the wolf to the goat".
        self.clause.obscure |= self.preposition.take().is_some();
        if self.names_are_scenery {
            self.clause.guessed = true;
        } else if self.past_subject {
            self.clause.objects.push(who.clone());
        } else {
            self.clause.subjects.push(who.clone());
        }
    }

    fn way(&mut self, way: Way) {
        // "back across" is back, an arrow settles "crosses", and an arrow before "returns" is only a bullet.
        let rank = |way: Option<Way>| match way {
            None => 0,
            Some(Way::Across) => 1,
            Some(Way::Out) => 2,
            Some(Way::Leftward | Way::Rightward) => 3,
            Some(Way::Back) => 4,
        };
        if rank(Some(way)) > rank(self.clause.way) {
            self.clause.way = Some(way);
        }
    }

    /// `None` is "the other side", which says only that the boat crosses.
    fn place(&mut self, spot: Option<Spot>) {
        match self.preposition.take() {
            Some(Word::From) => self.clause.from = spot,
            Some(Word::At) => self.clause.located = true,
            // A second word for the same place: "the other (right) bank".
            None if self.arrived => self.clause.to = self.clause.to.or(spot),
            // A place that comes first and bare is a heading: "Left bank".
            None if !self.past_subject
                && !self.clause.names_anyone()
                && self.clause.way.is_none() =>
            {
                self.clause.located = true
            }
            _ => {
                self.clause.obscure |= self.clause.to.is_some() && self.clause.to != spot;
                self.clause.to = spot;
                self.arrived = true;
                if spot.is_none() {
                    self.way(Way::Across);
                }
            }
        }
    }

    fn word(&mut self, word: Word) {
        match word {
            Word::Cross => self.way(Way::Across),
            Word::Leave | Word::Out => self.way(Way::Out),
            Word::Return | Word::Back => self.way(Way::Back),
            Word::From | Word::To | Word::At => self.preposition = Some(word),
            Word::Home => self.place(Some(Spot::Home)),
            Word::Away => self.place(Some(Spot::Away)),
            Word::Side(side) => self.place(Some(Spot::Side(side))),
            Word::Other => self.place(None),
            Word::Bank => self.clause.located |= self.preposition.take() == Some(Word::At),
            Word::Thing | Word::Step => self.preposition = None,
            Word::With => {
                self.names_are_scenery = self.arrived && !self.clause.objects.is_empty();
                self.past_subject = true;
            }
            Word::It => {
                return self.clause.has_pronoun_object |=
                    self.past_subject && !self.names_are_scenery;
            }
            Word::Number(count) => self.clause.count = Some(count),
            _ => {}
        }
        self.past_subject |= word.is_verb();
        if !self.clause.has(word) && !matches!(word, Word::Number(_)) {
            self.clause.words.push(word);
        }
    }
}
