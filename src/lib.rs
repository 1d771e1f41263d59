#![doc = include_str!("../docs/library.md")]
#![warn(missing_docs)]
#![deny(unsafe_code)]

mod answer;
#[cfg(feature = "cli")]
pub mod cli;
mod draw;
mod error;
mod generate;
mod limits;
mod model;
mod number;
#[cfg(feature = "page")]
pub mod page;
mod plan;
mod print;
mod puzzle;
mod rule;
mod solve;
mod study;
mod textbook;
mod threads;
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "the command's words stand with all the others")
)]
mod words;

pub use answer::{
    Assessment, CheckOptions, Checker, Ending, Fault, FaultKind, Graded, Grader, Length,
    MAX_ANSWER, Marked, Obstacle, Outcome, Replay, Summary, Tally, Unread, Verdict, Who,
    WrittenCrossing,
};
pub use error::{Error, Mistake};
pub use generate::{Exercise, Family, Metadata, Recipe, Shortfall};
pub use limits::{Cause, Limit, Limits, Progress};
pub use number::{Number, Score};
pub use plan::{Breach, Crossing, Illegal, Plan, State};
pub use print::{GraphFormat, Judgement, Optimal, PlanFormat, Style};
pub use puzzle::{MAX_FILE, Member, Place, Puzzle, builtin, builtins, decode};
pub use solve::{Best, Engine, Impossible, Solution, SolveOptions, Solved};
pub use study::{Count, Explanation, Status, Table, TableRow};
pub use textbook::{Comparison, Graph, Strategy, Trace, TraceOptions};
pub use words::Lang;
