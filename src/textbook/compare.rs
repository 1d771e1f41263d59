//! Every strategy on one puzzle, side by side.

use serde::Serialize;

use super::trace::MOST_TRIES;
use super::{Judged, LoadOutcome, Observer, Setup, Strategy, TextbookSearch};
use crate::base::error::Error;
use crate::base::limits::{Cause, Limits, Watch};
use crate::base::number::Number;
use crate::base::score::Score;
use crate::plan::Position;
use crate::puzzle::{Member, Place, Puzzle};
use crate::study::Status;

/// What each strategy did.
pub struct Comparison<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) rows: Vec<StrategyRun>,
    pub(crate) judged: Judged<'p>,
}

/// What one strategy did.
#[derive(Serialize)]
pub(crate) struct StrategyRun {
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
struct TryLimit<'a> {
    tries: usize,
    watch: &'a Watch<'a>,
}

impl TryLimit<'_> {
    fn is_passed(&self) -> bool {
        self.tries > MOST_TRIES
    }
}

impl Observer for TryLimit<'_> {
    fn tried(&mut self, _: usize, _: Place, _: &[Member], _: &LoadOutcome) -> Result<(), Error> {
        self.tries += 1;
        if self.is_passed() {
            Err(self.watch.limit(Cause::Stopped).into())
        } else {
            Ok(())
        }
    }
}

impl Puzzle {
    /// Runs every strategy, whichever one `setup` names.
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
        let best = self.best(limits)?;
        let start_is_safe = Position::start(self, watch)?.safe().is_ok();
        let mut rows = Vec::new();
        for strategy in Strategy::ALL {
            // Each strategy has the limits to itself.
            let watch = &Watch::new(limits);
            let search = setup.search(self, strategy, watch)?;
            rows.push(measure(search, start_is_safe, best, watch)?);
        }
        Ok(Comparison {
            puzzle: self,
            rows,
            judged,
        })
    }
}

fn measure(
    mut search: TextbookSearch,
    start_is_safe: bool,
    best: Option<Score>,
    watch: &Watch,
) -> Result<StrategyRun, Error> {
    let mut limit = TryLimit { tries: 0, watch };
    let ending = if start_is_safe {
        search.run(&mut limit, watch)
    } else {
        Ok(None)
    };
    let gave_up = ending.is_err() && limit.is_passed();
    let goal = if gave_up { None } else { ending? };
    let found = goal.map(|goal| search.score(goal));
    Ok(StrategyRun {
        strategy: search.strategy,
        status: if gave_up {
            Status::Limit
        } else {
            Status::of(&goal)
        },
        expanded: search.expanded,
        generated: search.generated,
        largest_frontier: search.largest_frontier,
        crossings: found.map(|score| score.crossings),
        cost: found.map(|score| score.cost),
        optimal: found.map(|_| found == best),
    })
}
