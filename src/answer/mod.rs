//! Judging an answer that a person or a language model wrote.
//!
//! A false mark is worse than no mark, so an answer is read whole or not at all. The stages are:
//!
//! | stage | files | gives |
//! | --- | --- | --- |
//! | unwrap | `response`, `undress` | what was said, with no chat, thinking or markup |
//! | find | `find`, `cues`, `choice` | the last answer in it, whatever its form |
//! | read | `lists`, `states`, `printed`, `tables`, `passages` | that answer as steps |
//! | replay | `route`, `replay` | the crossings, and the first that is not legal |
//! | judge | `checker`, `assessment`, `grader` | the verdict |
//!
//! Steps in words are read from the bottom up: `phrases`, `tokens`, `clauses`, `narration`. None of
//! those knows a language; each language hands in a [`Vocabulary`].

mod assessment;
mod cast;
mod checker;
mod choice;
mod clauses;
mod cues;
mod find;
mod grader;
mod json;
mod key;
mod lines;
mod lists;
mod narration;
mod numbering;
pub(crate) mod order;
mod passages;
mod phrases;
mod printed;
mod reading;
mod replay;
mod response;
mod route;
mod setting;
mod sheet;
mod states;
pub(crate) mod stored;
mod summary;
mod tables;
mod tokens;
mod undress;
mod vocabulary;

pub use assessment::{Assessment, Outcome, Verdict};
pub use checker::{CheckOptions, Checker, MAX_ANSWER};
pub use grader::{Graded, Grader, Marked, Paper};
pub use key::Key;
pub use reading::{Obstacle, Unread, Who};
pub use replay::{Ending, Fault, FaultKind, Replay, WrittenCrossing};
pub use setting::Setting;
pub(crate) use sheet::{Headings, Sought};
pub use sheet::{Sheet, SheetRow};
pub use stored::StoredRow;
pub use summary::{Length, Summary, Tally};
pub(crate) use vocabulary::{Cue, Lexicon, Vocabulary, Word};
