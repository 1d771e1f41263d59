#![doc = include_str!("../docs/library.md")]
#![warn(missing_docs)]
#![deny(unsafe_code)]

mod answer;
mod base;
#[cfg(feature = "cli")]
pub mod cli;
mod generate;
mod model;
#[cfg(feature = "page")]
pub mod page;
mod plan;
mod present;
mod puzzle;
mod solve;
mod study;
mod textbook;

pub use answer::{
    Assessment, CheckOptions, Checker, Ending, Fault, FaultKind, Graded, Grader, Length,
    MAX_ANSWER, Marked, Obstacle, Outcome, Replay, Summary, Tally, Unread, Verdict, Who,
    WrittenCrossing,
};
pub use base::error::{Error, Mistake};
pub use base::limits::{Cause, Limit, Limits, Progress};
pub use base::number::{Number, Score};
pub use generate::{Exercise, Family, Metadata, Recipe, Shortfall};
pub use plan::{Breach, Crossing, Illegal, Plan, State};
pub use present::print::{GraphFormat, Judgement, Optimal, PlanFormat, Style};
pub use present::words::Lang;
pub use puzzle::{MAX_FILE, Member, Place, Puzzle, builtin, builtins, decode};
pub use solve::{Best, Engine, Impossible, Solution, SolveOptions, Solved};
pub use study::{Count, Explanation, Status, Table, TableRow};
pub use textbook::{Comparison, Graph, Strategy, Trace, TraceOptions};
