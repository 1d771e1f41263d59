//! Questions about a puzzle beyond one best plan.

mod all;
mod by_diagram;
mod count;
mod explain;
mod numbered;
mod reach;
mod state_graph;
mod table;
mod ways;

use std::fmt;

pub use count::Count;
pub(crate) use count::decimal;
pub use explain::Explanation;
pub(crate) use explain::Finding;
pub(crate) use state_graph::StateGraph;
pub use table::{Shown, Table, TableRow};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is a plan.
    Solved,
    /// There is none.
    Impossible,
    /// A limit kept it unknown.
    Limit,
}

impl Status {
    pub(crate) fn of<T>(best: &Option<T>) -> Self {
        if best.is_some() {
            Self::Solved
        } else {
            Self::Impossible
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "solved",
            Self::Impossible => "impossible",
            Self::Limit => "limit",
        })
    }
}
