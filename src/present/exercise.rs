//! A generated puzzle as a row to set: its question, its answer and what the solver found.

use std::ops::ControlFlow;

use serde::Serialize;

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
    /// A best plan as `moves = […]`, or `moves = impossible`, in the question's own names.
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
        self.make(limits, &mut |generated| visit(self.tell(generated)))
    }

    /// Makes up row `index`, from 0, without those before it. It is the row that [`Recipe::generate`]
    /// gives there, unless an earlier row has the same shape.
    pub fn row(&self, index: u64, limits: &Limits) -> Result<Result<Exercise, Shortfall>, Error> {
        let made = self.make_one(index, limits)?;
        Ok(made.map(|generated| self.tell(generated)))
    }

    fn tell(&self, generated: Generated) -> Exercise {
        let puzzle = &generated.puzzle;
        Exercise {
            question: puzzle.worded_question(self.lang, generated.wording),
            answer: puzzle.key(generated.plan.as_ref(), self.lang),
            id: generated.id,
            metadata: generated.metadata,
        }
    }
}
