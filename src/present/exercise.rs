//! A generated puzzle as a row to set: its question, its answer and what the solver found.

use std::ops::ControlFlow;

use serde::Serialize;

use super::print;
use crate::base::error::Error;
use crate::base::limits::Limits;
use crate::generate::{Generated, Metadata, Recipe, Shortfall};

/// A puzzle to set, with its answer.
#[derive(Clone, Debug, Serialize)]
pub struct Exercise {
    /// Unique within one recipe.
    pub id: String,
    /// The whole puzzle in words, and how to write the answer.
    pub question: String,
    /// A best plan as `moves = […]`, or `impossible`.
    pub answer: String,
    /// What the solver found.
    pub metadata: Metadata,
}

impl Recipe {
    /// Shows `visit` each puzzle in turn, made on all cores.
    pub fn generate(
        &self,
        limits: &Limits,
        mut visit: impl FnMut(Exercise) -> ControlFlow<()>,
    ) -> Result<Option<Shortfall>, Error> {
        self.make(limits, &mut |Generated {
                                    id,
                                    puzzle,
                                    plan,
                                    metadata,
                                }| {
            let answer = plan.map_or_else(
                || "impossible".to_owned(),
                |plan| print::moves_text(&puzzle, &plan),
            );
            visit(Exercise {
                id,
                question: puzzle.question(self.lang),
                answer,
                metadata,
            })
        })
    }
}
