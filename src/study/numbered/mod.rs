//! The counts of `count`, where states can be [numbered](crate::solve::indexed).

mod pickings;
mod plans;
mod reachable;
mod tallies;

use super::count::Counted;
use super::ways::{Binomials, PlanCounts};
use crate::base::limits::{Limit, Watch};
use crate::model::Model;
use crate::solve::indexed::flood::Flood;
use crate::solve::indexed::prices::Prices;
use crate::solve::indexed::{Chart, search};
use crate::solve::{Found, Wants};

/// `None` where this method does not apply.
pub(super) fn count(model: &Model, watch: &Watch) -> Result<Option<Counted>, Limit> {
    let Some(chart) = Chart::new(model, watch)? else {
        return Ok(None);
    };
    let Some(pickings) = pickings::Pickings::new(&chart, watch)? else {
        return Ok(None);
    };
    let Some(flood) = Flood::new(&chart, watch)? else {
        return Ok(None);
    };
    let mut binomials = Binomials::default();
    let mut counted = Counted {
        best: None,
        plans: PlanCounts::default(),
        reachable: reachable::count(&chart.numbering, &flood, &mut binomials, watch)?,
    };
    drop(flood);
    let Some(prices) = Prices::new(&chart, watch)? else {
        return Ok(Some(counted));
    };
    match search::best(&chart, &prices, Wants::Score, watch)? {
        None => return Ok(None),
        Some(Found::Plan { score, .. }) if score.cost <= model.puzzle.max_cost() => {
            counted.best = Some(score);
            let walk = plans::Walk::new(&chart, &prices, &pickings, score);
            counted.plans = walk.count(&mut binomials, watch)?;
        }
        Some(_) => {}
    }
    Ok(Some(counted))
}
