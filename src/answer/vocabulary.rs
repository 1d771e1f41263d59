//! What a language has to tell the reader: which of its words play which part.
//!
//! The vocabulary is closed on purpose. A word that is in no table is not guessed at, so a sentence
//! that needs it is not read.

use super::phrases::Phrases;

/// One language's words. In each entry the phrases are separated by `|`.
pub(crate) struct Vocabulary {
    /// The words of which a crossing is told.
    pub words: &'static [(Word, &'static str)],
    /// The words that say what a passage is for.
    pub cues: &'static [(Cue, &'static str)],
    /// Several of what a label names.
    pub plural: fn(&str) -> String,
    /// The heading of the loads in the table that `solve` prints, for each scene.
    pub printed_heading: &'static str,
    /// The first word of its last line.
    pub printed_footer: &'static str,
    /// The line with which `solve` says that there is no plan.
    pub printed_impossible: &'static str,
}

/// The part that a word plays in telling a crossing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Word {
    /// Travels, in no stated direction: "rows".
    Go,
    /// Travels away from the start, though loosely used of either way: "crosses".
    Cross,
    /// Travels away from the start: "去".
    Leave,
    /// Travels towards the start: "returns".
    Return,
    /// Travels with someone: "takes".
    Carry,
    /// The same, said of the journey in the clause before: "taking".
    Carrying,
    /// Gets someone into the boat for the next crossing: "picks up".
    Board,
    /// Moves no one: "waits", "drops off", "eats".
    Stay,
    /// Moves no one, but "is taken" does.
    Is,
    /// Moves no one, and "has crossed" only looks back.
    Has,

    /// "across".
    Out,
    /// "back".
    Back,
    /// Before a place.
    From,
    /// Before a place, or a purpose.
    To,
    /// Before a place where nothing moves.
    At,
    /// The place where the boat starts: "original".
    Home,
    /// The place at the other end: "far".
    Away,
    /// Wherever the boat is not: "other".
    Other,
    /// A side that the puzzle may not name, such as "left". Its first use says which place it is.
    Side(u8),
    /// "bank".
    Bank,

    /// Before those who come along.
    With,
    /// No one comes along.
    Alone,
    /// Whoever last did something.
    He,
    /// Whoever last had something done to them.
    It,
    /// The last few who were named together.
    They,
    /// All the travellers.
    Everyone,
    /// A numeral.
    Number(u32),
    /// "a": one, if a name follows.
    Article,
    /// Makes the number before it a count: "个".
    Counter,
    /// Makes the number before it a member's: "号".
    Numbered,
    /// Makes the number before it an amount: "minutes".
    Unit,
    /// Before or after a step's number: "step", "第".
    Step,

    /// Joins names, or clauses.
    And,
    /// Joins clauses.
    Then,
    /// Begins a clause that says what a crossing is for: "returns *to* take the wolf".
    Purpose,
    /// Begins a clause that explains: "because".
    Aside,
    /// Makes its whole sentence a supposition.
    If,
    /// Makes its clause a thought and not a deed: "not", "someone", "or".
    Unsure,
    /// "must": harmless in a crossing, but a sign of musing in a clause that is not understood.
    Modal,
    /// Makes a line a list of who stands where: "state".
    State,
    /// Something that travels but is no traveller, or is travelled over: "boat", "river".
    Thing,
    /// Means nothing here.
    Filler,
}

impl Word {
    /// Whether it is a verb that tells of a crossing.
    pub fn moves(self) -> bool {
        use Word::*;
        matches!(self, Go | Cross | Leave | Return | Carry | Carrying)
    }

    pub fn is_verb(self) -> bool {
        self.moves() || matches!(self, Self::Board | Self::Stay | Self::Is | Self::Has)
    }
}

/// What a phrase says of the sentence that it is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// There is no plan: "impossible".
    NoPlan,
    /// May stand beside [`Cue::NoPlan`] and leave it a plain claim: "therefore", "to get everyone across".
    Plain,
    /// The same, and shows that the claim is about the whole puzzle: "this puzzle".
    Puzzle,
    /// Narrows a claim to something less than the puzzle: "in fewer".
    Narrower,
    /// Denies what is beside it: "never".
    Denial,
    /// Makes its whole sentence a supposition: "if", "for example".
    Supposition,
    /// Begins a conclusion: "therefore".
    Therefore,
    /// Begins a reason: "because".
    Because,
    /// Changes a step that was given before: "change step".
    Amends,
    /// Stands for crossings that are not spelt out: "do the same".
    Repeats,
    /// A denial, which on its own takes back what came before: "no".
    No,
    /// Takes back any answer: "that is wrong".
    Wrong,
    /// Takes back a plan: "breaks a rule".
    Fails,
    /// Takes back a claim that there is none: "is solvable".
    Solvable,
    /// At the start of a sentence, opens second thoughts: "wait".
    Rethink,
    /// Hints that a plan is shown as the best try at a budget, and not as an answer: "however".
    Reservation,
    /// An answer follows: "solution".
    Answer,
    /// What follows is about the answer: "explanation".
    Commentary,
    /// What follows is a list of something else: "rules".
    Listing,
    /// Stands in an example where a name would: "name".
    Placeholder,
    /// Heads the column of a table that tells the crossings: "aboard".
    LoadColumn,
    /// Heads the column that tells where they go: "direction".
    RouteColumn,
}

/// Every language's vocabulary, ready for look-up. An answer may mix languages.
pub(crate) struct Lexicon {
    pub languages: Vec<&'static Vocabulary>,
    pub(super) words: Phrases<Word>,
    pub(super) cues: Phrases<Cue>,
}

impl Lexicon {
    pub fn new(languages: &[&'static Vocabulary]) -> Self {
        Self {
            languages: languages.to_vec(),
            words: phrases(languages.iter().flat_map(|language| language.words)),
            cues: phrases(languages.iter().flat_map(|language| language.cues)),
        }
    }
}

fn phrases<T: Copy + 'static>(
    table: impl Iterator<Item = &'static (T, &'static str)>,
) -> Phrases<T> {
    let mut phrases = Phrases::default();
    for &(meaning, entry) in table {
        for phrase in entry.split('|') {
            phrases.add(phrase, meaning);
        }
    }
    phrases
}
