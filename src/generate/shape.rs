//! What tells one puzzle from another, and the two halves that it sorts them into.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::answer::StoredRow;
use crate::base::choice::choose;
use crate::base::error::{Error, Mistake};
use crate::base::limits::{Limits, Watch};
use crate::base::problems;
use crate::puzzle::Puzzle;
use crate::study::StateGraph;

/// A hash of a puzzle's state graph, written as 16 hexadecimal digits. Names, order, costs and goals
/// do not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(u64);

/// One of two halves of all shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Split {
    /// The shapes that end in an even digit.
    Train,
    /// Those that end in an odd one.
    Test,
}

impl Shape {
    pub(super) fn of(graph: &StateGraph) -> Self {
        Self(graph.shape())
    }

    /// The half that it is in.
    pub fn split(self) -> Split {
        if self.0.is_multiple_of(2) {
            Split::Train
        } else {
            Split::Test
        }
    }
}

impl Puzzle {
    /// The shape of its state graph. All puzzles whose start is not safe have the same.
    pub fn shape(&self, limits: &Limits) -> Result<Shape, Error> {
        let graph = StateGraph::of(self, &Watch::new(limits))?;
        Ok(graph.as_ref().map_or(Shape(0), Shape::of))
    }
}

impl StoredRow {
    /// The shape that it gives, or else that of its puzzle.
    pub fn shape(&self, limits: &Limits) -> Result<Shape, Error> {
        match &self.shape {
            Some(shape) => Ok(shape.parse()?),
            None => Puzzle::parse(&self.puzzle)?.shape(limits),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Shape {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Self, Mistake> {
        let digits = u64::from_str_radix(text, 16)
            .ok()
            .filter(|_| text.len() == 16);
        digits.map(Self).ok_or_else(|| problems::not_a_shape(text))
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Split {
    type Err = Mistake;

    fn from_str(name: &str) -> Result<Self, Mistake> {
        choose(name)
    }
}
