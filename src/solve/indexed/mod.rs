//! Search over numbered states, with the loads listed once and priced.
//!
//! **Needs** no tuples, states that a 64-bit number can tell apart, not too many loads, and no look
//! at another place from the boat. **Promises** a best plan, or that there is none; or else, if a
//! score outgrows its label, it leaves the puzzle to another engine.
//!
//! | file | job |
//! | --- | --- |
//! | [`numbering`] | A state is a number, and a load adds a constant to it. |
//! | [`timetable`] | Whether a load may sail, and its cost, depend only on the *berth*: the boat's place and the counters. |
//! | [`land`] | The rules on land depend only on the state. |
//! | [`prices`] | A lower bound, which also says how much each load wastes. |
//! | [`search`] | A* that tries the least wasteful loads first, and the others only if it must. |
//! | [`flood`] | All reachable states, a bit each, for `count`. |
//! | [`mirror`] | When half of a plan settles the other half. |

pub(crate) mod flood;
pub(crate) mod labels;
mod land;
pub(crate) mod mirror;
pub(crate) mod numbering;
pub(crate) mod prices;
mod safe_rows;
pub(crate) mod search;
mod timetable;

use land::Land;
use numbering::Numbering;
use prices::Prices;
use timetable::Timetable;

use super::{Found, Wants};
use crate::base::limits::{Limit, Watch};
use crate::model::Model;

/// A puzzle whose states are numbered and whose loads are listed.
pub(crate) struct Chart<'m> {
    pub model: &'m Model<'m>,
    pub numbering: Numbering<'m>,
    pub timetable: Timetable,
    pub land: Land<'m>,
}

impl<'m> Chart<'m> {
    /// `None` where the engine does not apply.
    pub fn new(model: &'m Model<'m>, watch: &Watch) -> Result<Option<Self>, Limit> {
        let Some(numbering) = Numbering::new(model) else {
            return Ok(None);
        };
        let Some(timetable) = Timetable::new(model, &numbering, watch)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            model,
            land: Land::new(model, &numbering, watch)?,
            numbering,
            timetable,
        }))
    }
}

/// `None` where it does not apply.
pub(super) fn solve(model: &Model, wants: Wants, watch: &Watch) -> Result<Option<Found>, Limit> {
    let Some(chart) = Chart::new(model, watch)? else {
        return Ok(None);
    };
    match Prices::new(&chart, watch)? {
        Some(prices) => search::best(&chart, &prices, wants, watch),
        None => Ok(Some(Found::Nothing)),
    }
}
