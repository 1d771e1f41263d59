//! Every strategy on one puzzle, side by side.

use serde::Serialize;

use super::trace::MOST_TRIES;
use super::{Fate, Judged, Observer, Setup, Strategy};
use crate::base::error::Error;
use crate::base::limits::{Cause, Limits, Watch};
use crate::base::number::Number;
use crate::plan::Position;
use crate::puzzle::{Member, Place, Puzzle};
use crate::study::Status;

/// What each strategy did.
pub struct Comparison<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) rows: Vec<Effort>,
    pub(crate) judged: Judged<'p>,
}

#[derive(Serialize)]
pub(crate) struct Effort {
    pub strategy: Strategy,
    pub status: Status,
    pub expanded: u64,
    pub generated: u64,
    pub largest_frontier: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
}

/// Gives up on one strategy, so that a hopeless one does not cost the others their rows.
struct Patience<'a>(usize, &'a Watch<'a>);

impl Observer for Patience<'_> {
    fn tried(&mut self, _: usize, _: Place, _: &[Member], _: &Fate) -> Result<(), Error> {
        self.0 += 1;
        if self.0 > MOST_TRIES {
            Err(self.1.limit(Cause::Stopped).into())
        } else {
            Ok(())
        }
    }
}

impl Puzzle {
    /// Runs every strategy, whichever one `options` names.
    pub(crate) fn compare_strategies(
        &self,
        setup: &Setup,
        limits: &Limits,
    ) -> Result<Comparison<'_>, Error> {
        let watch = &Watch::new(limits);
        let judged = setup
            .search(self, setup.options.strategy, watch)?
            .heuristic
            .judge(self, setup.options.by_kind, watch)?;
        let (best, safe) = (
            self.best(limits)?,
            Position::start(self, watch)?.safe().is_ok(),
        );
        let run = |strategy| {
            let watch = &Watch::new(limits);
            let (mut search, mut patience) =
                (setup.search(self, strategy, watch)?, Patience(0, watch));
            let (status, goal) = match if safe {
                search.run(&mut patience, watch)
            } else {
                Ok(None)
            } {
                Err(_) if patience.0 > MOST_TRIES => (Status::Limit, None),
                ending => ending.map(|goal| (Status::of(&goal), goal))?,
            };
            let found = goal.map(|goal| search.score(goal));
            let ((cost, crossings), optimal) = (
                found.map(|found| (found.cost, found.crossings)).unzip(),
                found.map(|_| found == best),
            );
            let (expanded, generated, largest_frontier) =
                (search.expanded, search.generated, search.largest_frontier);
            Ok(Effort {
                strategy,
                status,
                expanded,
                generated,
                largest_frontier,
                crossings,
                cost,
                optimal,
            })
        };
        let rows = Strategy::ALL
            .into_iter()
            .map(run)
            .collect::<Result<_, Error>>()?;
        Ok(Comparison {
            puzzle: self,
            rows,
            judged,
        })
    }
}
