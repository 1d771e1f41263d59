#![doc = include_str!("../docs/library.md")]
#![warn(missing_docs)]
#![deny(unsafe_code)]

// From the bottom up: each uses only those before it, as `tests/all/layers.rs` checks.
mod base;

mod puzzle;

mod plan;

mod model;

mod solve;

mod study;

mod answer;

mod textbook;

mod generate;

mod present;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "page")]
pub mod page;

pub use answer::{
    Assessment, CheckOptions, Checker, Ending, Fault, FaultKind, Graded, Grader, Key, Length,
    MAX_ANSWER, Marked, Obstacle, Outcome, Paper, Replay, Setting, Sheet, SheetRow, StoredRow,
    Summary, Tally, Unread, Verdict, Who, WrittenCrossing,
};
pub use base::error::{Bug, Error, Mistake};
pub use base::limits::{Cause, Limit, Limits, Progress};
pub use base::number::Number;
pub use base::problems::Problem;
pub use base::score::Score;
pub use base::text::Lang;
pub use generate::{Family, Metadata, Recipe, Shape, Shortfall, Split, Theme, Want};
pub use plan::{Breach, Crossing, Illegal, Plan, State, Trial};
pub use present::exercise::Exercise;
pub use present::formats::{GraphFormat, PlanFormat};
pub use present::print::{Judgement, Mark, MarksCsv, Optimal, Style};
pub use present::words::mistakes::Wording;
pub use present::worksheet::Worksheet;
pub use puzzle::{MAX_FILE, Member, Place, Puzzle, builtin, builtins, decode};
pub use solve::{
    Best, Engine, Furthest, Impossible, Method, Solution, Solved, StoppedLoad, Strategy,
};
pub use study::{Count, Explanation, Shown, Status, Table, TableRow};
pub use textbook::{Comparison, Direction, Graph, GraphOptions, SolveOptions, Trace, TraceOptions};
