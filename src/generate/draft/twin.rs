//! Small changes that may leave a draft with no plan. None changes its theme, its cast, how many
//! travel or the forms and reasons of its rules, so the question's words say nothing of which sort it is.

use rand::RngExt;

use super::rule::Rule;
use super::{Counter, Draft, Rng};

/// How often a rule is drawn again in search of one with the same sort of reason.
const DRAWS: usize = 4;

impl Draft {
    pub(in crate::generate) fn twin(&self, rng: &mut Rng) -> Self {
        let mut twin = self.clone();
        if let Some(budget) = &mut twin.budget
            && rng.random_bool(0.5)
        {
            *budget -= 1;
            return twin;
        }
        for _ in 0..rng.random_range(1..=2) {
            twin.change(rng);
        }
        twin
    }

    fn change(&mut self, rng: &mut Rng) {
        match (
            rng.random_range(0..6),
            &mut self.boat.max_weight,
            &mut self.counter,
        ) {
            (0, Some(limit), _) => *limit = limit.saturating_sub(5 * rng.random_range(1..=2)),
            (0, _, Some(Counter::Tiredness { most, .. })) if *most > 1 => *most -= 1,
            _ if self.rules.is_empty() => {}
            _ => {
                let at = rng.random_range(0..self.rules.len());
                let old = self.rules[at];
                let mut draws = (0..DRAWS).filter_map(|_| Rule::draw(rng, old.form, self));
                if let Some(rule) = draws.find(|rule| rule.harm(self) == old.harm(self)) {
                    self.rules[at] = rule;
                }
            }
        }
    }
}
