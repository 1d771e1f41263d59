//! The page's requests and their answers.
//!
//! `web/src/library/messages.ts` is generated from these types. After a change here, run
//! `ALCUIN_UPDATE=1 cargo test --lib` to write it again.

use serde::{Deserialize, Serialize};

use super::form::{Change, Form};
use crate::present::print::Look;
use crate::{Member, Place};

/// Every request has its `lang`, and the puzzle's `text` and the `moves` so far where it needs them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Request {
    pub lang: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub text: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub moves: Vec<Trip>,
    #[serde(flatten)]
    pub ask: Ask,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "lowercase")]
pub(super) enum Ask {
    Catalogue,
    /// That of the text, even if it has a mistake.
    Card,
    /// The text, or that of a built-in puzzle, with some params written in.
    Set {
        #[cfg_attr(test, ts(optional))]
        builtin: Option<String>,
        params: Vec<(String, String)>,
    },
    Read,
    Generate {
        seed: u32,
        level: Option<u32>,
    },
    Form,
    Change {
        change: Change,
    },
    /// The game with `load` aboard, and why it cannot board or row `to` a place, if it cannot.
    Scene {
        load: Vec<Member>,
        #[cfg_attr(test, ts(optional))]
        to: Option<Place>,
    },
    Best,
    Onward,
    Explain,
    Trace {
        strategy: String,
        heuristic: Option<String>,
        by_kind: bool,
    },
    Check {
        answer: String,
    },
    /// `crossings` is as in `5..9`.
    Exercises {
        seed: u32,
        count: u32,
        crossings: String,
    },
    /// Here and below, `rows` are a set of exercises, which stands in place of the text.
    Worksheet {
        rows: Option<String>,
        is_key: bool,
    },
    Marks {
        rows: Option<String>,
        csv: String,
        /// The heading of the answers, if it is not a usual one.
        column: Option<String>,
        shortest: bool,
    },
    Picture {
        subject: Subject,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Subject {
    Start,
    Plan,
    Graph,
}

/// What each request is answered with. Only the value is sent; the names pair it with its request in TypeScript.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[cfg_attr(not(test), serde(untagged))]
pub(super) enum Value {
    Catalogue(Vec<Card>),
    Card(Card),
    Set(String),
    Read(Sheet),
    Generate(String),
    Form(Form),
    Change(String),
    Scene(Box<Scene>),
    Best(Best),
    Onward(Onward),
    Explain(Vec<String>),
    Trace(Trace),
    Check(Checked),
    Exercises(Exercises),
    Worksheet(String),
    Marks(Marks),
    Picture(String),
}

/// Why a request has no answer, and which UTF-16 units of the puzzle's text are at fault.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct Problem {
    pub message: String,
    pub line: Option<usize>,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trip {
    pub to: Place,
    pub aboard: Vec<Member>,
}

/// Its cost is text, which JavaScript cannot round.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Score {
    pub crossings: usize,
    pub cost: String,
}

/// A puzzle in the catalogue.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Card {
    pub name: String,
    pub title: Option<String>,
    pub icons: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Param {
    pub name: String,
    pub label: String,
    pub value: String,
}

/// What the file calls a place, and what people see.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Name {
    pub name: String,
    pub label: String,
}

/// A puzzle in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sheet {
    pub title: Option<String>,
    pub story: Option<String>,
    pub params: Vec<Param>,
    /// Each kind as a heuristic names it.
    pub terms: Vec<String>,
    pub places: Vec<Name>,
    pub setting: Vec<String>,
    pub rules: Vec<String>,
    pub has_alike: bool,
}

/// A traveller, or a pile of which a tap takes the first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Token {
    pub member: Member,
    /// 0 is the gap that is left by those who have boarded, so that no one else moves.
    pub count: usize,
    pub name: String,
    pub icon: Option<String>,
    /// Which kind it is, for its colour.
    pub kind: usize,
    /// Its number, where its kind's members differ.
    pub number: Option<u32>,
    pub weight: Option<String>,
    pub time: Option<String>,
    /// Its goal, unless everyone has the same.
    pub goal: Option<String>,
    /// It can row, and not everyone can.
    pub rows: bool,
    /// It has a part in breaking the rule.
    pub blamed: bool,
}

/// The weight aboard, the cost so far or a counter, beside its limit.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Gauge {
    pub label: String,
    pub value: String,
    pub most: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Bank {
    pub label: String,
    /// The words on the button that rows here.
    pub row_to: String,
    /// Someone must end here.
    pub is_goal: bool,
    pub tokens: Vec<Token>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Boat {
    pub label: String,
    /// Where it must end, if that matters.
    pub goal: Option<String>,
    pub at: Place,
    pub tokens: Vec<Token>,
    #[cfg_attr(test, ts(as = "Option<usize>"))]
    pub seats: Option<u64>,
    pub weight: Option<Gauge>,
    pub routes: Vec<Place>,
}

/// Why a load cannot board or row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refusal {
    pub reason: String,
    pub because: Option<String>,
    pub rule: Option<usize>,
    pub place: Option<Place>,
}

/// What the player sees.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Scene {
    /// The file's `scene`.
    pub scenery: String,
    pub places: Vec<Bank>,
    pub boat: Boat,
    pub gauges: Vec<Gauge>,
    pub score: Score,
    pub crossings_label: String,
    pub cost_label: Option<String>,
    /// What has just happened.
    pub said: String,
    pub won: bool,
    pub refusal: Option<Refusal>,
}

/// The best plan's numbers, if there is a plan, and the verdict in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Best {
    pub score: Option<Score>,
    pub verdict: String,
}

/// A best plan from where the game stands, if there is one, and the words of a hint.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Onward {
    pub plan: Option<Vec<Trip>>,
    pub hint: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Tried {
    pub load: String,
    pub fate: String,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Light {
    Unseen,
    Waiting,
    Taken,
    Closed,
}

/// A state in the picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Lit {
    pub name: String,
    pub light: Light,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Step {
    pub name: String,
    pub scores: String,
    pub banks: Vec<String>,
    pub tried: Vec<Tried>,
    /// How many more were tried than are listed, in words.
    pub more_tried: Option<String>,
    pub frontier: Vec<String>,
    /// The same of the frontier: those at the bottom of a stack, or at the back of a queue.
    pub more_before: Option<String>,
    pub more_after: Option<String>,
    /// What it changes in the picture.
    pub lights: Vec<Lit>,
}

/// A search to step through, with the state graph that it lights up.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trace {
    pub notes: Vec<String>,
    pub frontier_label: String,
    pub steps: Vec<Step>,
    pub findings: Vec<String>,
    pub picture: Option<String>,
}

/// An answer, to be replayed as far as it is legal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Checked {
    pub legal: Vec<Trip>,
    /// The first crossing that is not, if it says who goes where.
    pub refused: Option<Trip>,
    pub is_right: Option<bool>,
    pub verdict: String,
    pub reason: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Exercises {
    /// JSON Lines.
    pub rows: String,
    /// Why there are fewer than were asked for.
    pub shortfall: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MarkedRow {
    /// The teacher's own columns.
    pub cells: Vec<String>,
    pub is_right: Option<bool>,
    pub verdict: Option<String>,
    pub reason: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Marks {
    pub headings: Vec<String>,
    pub rows: Vec<MarkedRow>,
    /// How many more rows only the CSV has.
    pub unlisted: usize,
    pub summary: String,
    pub csv: String,
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;
    use crate::page::form::{Field, FormRow, FormRule, Part, Sentence};

    const PATH: &str = "web/src/library/messages.ts";

    #[test]
    fn the_pages_types_are_these() {
        let config = Config::default();
        let mut text = "// Generated from src/page/messages.rs; do not edit.\n".to_owned();
        macro_rules! declare {
            ($($type:ty),*) => { $(text += &format!("\nexport {}\n", <$type>::decl(&config));)* };
        }
        declare!(
            Request, Value, Problem, Trip, Score, Card, Sheet, Token, Gauge, Bank, Boat
        );
        declare!(
            Refusal, Scene, Best, Onward, Look, Tried, Light, Lit, Step, Trace
        );
        declare!(Param, Name, Subject, Checked, Exercises, MarkedRow, Marks);
        declare!(Form, FormRow, FormRule, Field, Sentence, Part, Change);
        if std::env::var_os("ALCUIN_UPDATE").is_some() {
            std::fs::write(PATH, &text).unwrap();
        }
        assert_eq!(std::fs::read_to_string(PATH).unwrap(), text);
    }
}
