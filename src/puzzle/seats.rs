//! The same puzzle with another size of boat.

use super::rule::{self, Context, Expr, Scope};
use super::{Puzzle, read};
use crate::base::number::Number;

impl Puzzle {
    /// Whether the seats are a param that something else in the file depends on too.
    pub(crate) fn seats_change_more(&self) -> bool {
        let Some(param) = self.boat.seats_param else {
            return false;
        };
        let (name, _) = &self.params[param];
        self.source
            .as_ref()
            .is_some_and(|source| read::uses_of(name, source) > 1)
    }

    /// The largest boat worth trying in place of the file's. A list's index was checked against the
    /// seats, so a larger boat may not be described at all.
    pub(crate) fn most_seats(&self) -> u64 {
        let is_described = |seats: &u64| {
            let mut larger = self.clone();
            larger.boat.seats = Some(*seats);
            let scope = Scope {
                puzzle: &larger,
                context: Context::BoatRule,
            };
            let mut with_lists = self.expressions().filter(|expression| {
                expression
                    .expr
                    .any(|node| matches!(node, Expr::Lookup { .. }))
            });
            with_lists.all(|expression| rule::parse(&expression.source, scope).is_ok())
        };
        let everyone = u64::from(self.travellers());
        if self.lists.is_empty() || is_described(&everyone) {
            return everyone;
        }
        let given = self.boat.seats.unwrap_or(everyone);
        (given..everyone)
            .take_while(is_described)
            .last()
            .unwrap_or(given)
            .min(everyone)
    }

    /// The puzzle with the param that gives its seats set to `seats`; `None` if there is no such
    /// param, or the file then has a mistake.
    pub(crate) fn with_seats_param(&self, seats: u64) -> Option<Self> {
        let (name, _) = &self.params[self.boat.seats_param?];
        let mut set = self.set.clone();
        set.push((name.clone(), Number::from(seats as i64)));
        Self::parse_with(self.source.as_ref()?, &set).ok()
    }
}
