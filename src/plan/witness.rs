//! What an expression sees of a state, and the search for indexes that make a rule true.

use super::census::{Census, Pick};
use super::tally::Tally;
use super::{Breach, Fact, State};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::rule::{Expr, Expression, MAX_VARIABLES, Term, indexed};
use crate::puzzle::{Place, Puzzle};

/// A value, from 1, for each index variable.
pub(super) type Indexes = [i64; MAX_VARIABLES];

/// The two ends of a crossing.
#[derive(Clone, Copy, Default)]
pub(super) struct Heading {
    pub from: Place,
    pub to: Place,
}

/// A state as seen from one company.
#[derive(Clone, Copy)]
pub(super) struct Witness<'a> {
    pub puzzle: &'a Puzzle,
    pub state: &'a State,
    pub tally: &'a Tally<'a>,
    pub heading: Heading,
    pub company: Place,
}

impl Witness<'_> {
    /// Of an expression without index variables.
    pub fn eval(&self, expr: &Expr) -> i64 {
        self.eval_with(expr, &Indexes::default())
    }

    fn eval_with(&self, expr: &Expr, indexes: &Indexes) -> i64 {
        expr.eval_anywhere(&|term, place| self.value(term, place, indexes))
    }

    #[inline]
    fn value(&self, term: Term, place: Option<Place>, indexes: &Indexes) -> i64 {
        let company = place.unwrap_or(self.company);
        let is_here = |member| i64::from(self.state.places[member as usize] == company);
        match term {
            Term::Kind(kind) => self.tally.of_kind(kind, company),
            Term::Group(group) => self.tally.of_group(group, company),
            Term::Everyone => self.tally.everyone(company),
            Term::Weight => self.tally.weight(company),
            Term::Slowest => self.tally.slowest(company),
            Term::Member(member) => is_here(member),
            Term::Subscript { kind, variable } => {
                indexed(&self.puzzle.kinds[kind].members, indexes[variable], 1).map_or(0, is_here)
            }
            Term::Variable(variable) => indexes[variable],
            Term::Boat => {
                let aboard = usize::from(company) == self.puzzle.places.len();
                (aboard || company == self.state.boat).into()
            }
            Term::Counter(counter) => self.state.counters[counter],
            Term::From(place) => (self.heading.from == place).into(),
            Term::To(place) => (self.heading.to == place).into(),
        }
    }

    /// The first indexes that make `rule` true, trying them all.
    pub fn breaking_indexes(
        &self,
        rule: &Expression,
        watch: &Watch,
    ) -> Result<Option<Indexes>, Limit> {
        let range = |variable: usize| {
            let variable = rule.variables.get(variable);
            1..=variable.map_or(1, |variable| i64::from(variable.range))
        };
        for i in range(0) {
            for j in range(1) {
                watch.tick(1)?;
                for k in range(2) {
                    watch.tick(work(rule))?;
                    let indexes = [i, j, k];
                    if self.eval_with(&rule.expr, &indexes) != 0 {
                        return Ok(Some(indexes));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The first picks that make `rule` true, trying one index of each pattern.
    pub fn breaking_picks(
        &self,
        rule: &Expression,
        census: &Census,
        watch: &Watch,
    ) -> Result<Option<[Pick; MAX_VARIABLES]>, Limit> {
        let mut picks = [Pick::default(); MAX_VARIABLES];
        let mut ticked = Ok(());
        let broken = census.any(rule, self.company, &mut picks, 0, &mut |picks| {
            ticked = watch.tick(work(rule));
            let value = |term, place| match term {
                Term::Variable(variable) => picks[variable].identity(),
                Term::Subscript { kind, variable } => census.has(picks[variable], kind).into(),
                _ => self.value(term, place, &Indexes::default()),
            };
            ticked.is_err() || rule.expr.eval_anywhere(&value) != 0
        });
        ticked.map(|()| broken.then_some(picks))
    }

    /// What `expr` asks of the company, and the answers.
    pub fn facts(&self, expr: &Expr, indexes: &Indexes) -> Vec<Fact> {
        let mut facts = Vec::new();
        expr.walk(&mut |node| {
            let (place, asked) = match node {
                Expr::At(place, asked) => (Some(*place), &**asked),
                _ => (None, node),
            };
            let term = match asked {
                Expr::Indexed {
                    members,
                    index,
                    unit,
                    ..
                } => indexed(members, self.eval_with(index, indexes), *unit).map(Term::Member),
                Expr::Term(Term::Subscript { kind, variable }) => {
                    indexed(&self.puzzle.kinds[*kind].members, indexes[*variable], 1)
                        .map(Term::Member)
                }
                Expr::Term(Term::Variable(_) | Term::Boat | Term::From(_) | Term::To(_)) => None,
                Expr::Term(term) => Some(*term),
                _ => None,
            };
            if let Some(fact) = term.map(|term| Fact {
                term,
                place,
                value: self.value(term, place, indexes),
            }) && facts.len() < Breach::MOST_FACTS
                && !facts.contains(&fact)
            {
                facts.push(fact);
            }
            place.is_none()
        });
        facts
    }
}

/// A measure of the work to evaluate `rule` once.
fn work(rule: &Expression) -> usize {
    1 + rule.source.len() / 32
}
