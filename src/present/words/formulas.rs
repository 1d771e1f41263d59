//! An expression read out part by part. Where the result would be harder to follow than the formula
//! itself, there is no reading.

use super::grammar::{self, Quantifier};
use super::nouns::{self, the};
use super::{Lang, marks};
use crate::base::number::Number;
use crate::puzzle::rule::{Comparison, Expr, Term};
use crate::puzzle::{Place, Puzzle};

phrases! {
    mod formulas;
    there();
    is_at(who, at);
    is_not_at(who, at);
    some_at(label, at);
    none_at(label, at);
    leaves(vehicle, place);
    does_not_leave(vehicle, place);
    reaches(vehicle, place);
    does_not_reach(vehicle, place);
    clause_and();
    clause_or();
    less(left, right);
    at_most(left, right);
    greater(left, right);
    at_least(left, right);
    equal(left, right);
    unequal(left, right);
    one_of(value, list);
    none_of(value, list);
    number_of(many, at);
    everyone(at);
    weight(at);
    slowest(at);
    negative(value);
    plus(left, right);
    minus(left, right);
    times(left, right);
    remainder(value, by);
    quotient(value, by);
    least_of(list);
    most_of(list);
    magnitude(value);
    provided(then, condition, otherwise);
    item_of(index, list);
}

/// Reads out the parts of one expression.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub lang: Lang,
    pub puzzle: &'a Puzzle,
    pub variables: &'a [String],
    /// The expression is about those aboard.
    pub aboard: bool,
}

/// Someone whom an expression names.
pub(super) enum Subject {
    One(String),
    /// Several share this label.
    Several(String),
}

/// A change of decimal place is not said.
fn unscaled(expr: &Expr) -> &Expr {
    if let Expr::Scaled(_, inner) = expr {
        inner
    } else {
        expr
    }
}

impl Reader<'_> {
    pub fn subject(&self, expr: &Expr) -> Option<Subject> {
        let lang = self.lang;
        let kinds = &self.puzzle.kinds;
        Some(match unscaled(expr) {
            Expr::Term(Term::Kind(kind)) if kinds[*kind].count() == 1 => {
                Subject::One(the(lang, kinds[*kind].label.get(lang)))
            }
            Expr::Term(Term::Kind(kind)) => {
                Subject::Several(kinds[*kind].label.get(lang).to_owned())
            }
            Expr::Term(Term::Group(group)) => {
                Subject::Several(self.puzzle.groups[*group].label.get(lang).to_owned())
            }
            Expr::Term(Term::Member(member)) => {
                Subject::One(nouns::member(lang, self.puzzle, *member))
            }
            Expr::Term(Term::Subscript { kind, variable }) => Subject::One(nouns::numbered(
                lang,
                &kinds[*kind],
                &self.variables[*variable],
            )),
            Expr::Indexed { kind, index, .. } => Subject::One(nouns::numbered(
                lang,
                &kinds[*kind],
                format!("({})", self.index(index)?),
            )),
            _ => return None,
        })
    }

    /// An index reads best as arithmetic.
    fn index(&self, expr: &Expr) -> Option<String> {
        let inner = |part: &Expr| match unscaled(part) {
            Expr::Sum(_) => Some(format!("({})", self.index(part)?)),
            _ => self.index(part),
        };
        let each = |parts: &[Expr]| parts.iter().map(inner).collect::<Option<Vec<_>>>();
        Some(match unscaled(expr) {
            Expr::Sum(terms) => each(terms)?.join(" + ").replace("+ -", "- "),
            Expr::Product(factors) => each(factors)?.join(" × "),
            Expr::Remainder(value, by) => format!("{} mod {}", inner(value)?, inner(by)?),
            Expr::Negative(value) => format!("-{}", inner(value)?),
            Expr::Number(number) => number.to_string(),
            Expr::Term(Term::Variable(variable)) => self.variables[*variable].clone(),
            _ => return None,
        })
    }

    /// One traveller, or an `or` of several, where `some` says how to speak of one of many.
    pub fn anyone(&self, expr: &Expr, some: Quantifier) -> Option<String> {
        if let Expr::Or(parts) = expr {
            let names: Option<Vec<_>> = parts.iter().map(|part| self.anyone(part, some)).collect();
            return Some(nouns::or(self.lang, names?));
        }
        Some(match self.subject(expr)? {
            Subject::Several(label) => grammar::quantified(self.lang, some, &label),
            Subject::One(name) => name,
        })
    }

    /// "there", "in the boat", "on the island".
    fn whereabouts(&self, place: Option<Place>) -> String {
        if place.is_some() || self.aboard {
            nouns::at(self.lang, self.puzzle, place)
        } else {
            there(self.lang)
        }
    }

    /// That `expr` is true, or that it is false. A denial is carried inwards to where it is easily said.
    pub fn clause(&self, expr: &Expr, is_true: bool) -> Option<String> {
        let lang = self.lang;
        let vehicle = || nouns::vehicle(lang, self.puzzle.scene);
        let place = |place| nouns::place(lang, self.puzzle, place);
        match unscaled(expr) {
            Expr::Not(inner) => self.clause(inner, !is_true),
            Expr::And(parts) => self.joined(parts, is_true, is_true),
            Expr::Or(parts) => self.joined(parts, is_true, !is_true),
            Expr::Compare(operands, comparisons) => {
                self.comparisons(operands, comparisons, is_true)
            }
            Expr::In(sought, list) => {
                let items: Option<Vec<_>> = list.iter().map(|item| self.value(item)).collect();
                let items = items.filter(|items| !items.is_empty())?;
                let say = if is_true { one_of } else { none_of };
                Some(say(lang, self.value(sought)?, nouns::or(lang, items)))
            }
            Expr::Term(Term::Boat) if is_true => Some(is_at(lang, vehicle(), there(lang))),
            Expr::Term(Term::Boat) => Some(is_not_at(lang, vehicle(), there(lang))),
            Expr::Term(Term::From(from)) if is_true => Some(leaves(lang, vehicle(), place(*from))),
            Expr::Term(Term::From(from)) => Some(does_not_leave(lang, vehicle(), place(*from))),
            Expr::Term(Term::To(to)) if is_true => Some(reaches(lang, vehicle(), place(*to))),
            Expr::Term(Term::To(to)) => Some(does_not_reach(lang, vehicle(), place(*to))),
            other => self.presence(other, is_true).or_else(|| {
                let say = if is_true { unequal } else { equal };
                Some(say(lang, self.value(other)?, "0".to_owned()))
            }),
        }
    }

    /// That someone is, or is not, somewhere.
    fn presence(&self, expr: &Expr, is_true: bool) -> Option<String> {
        let lang = self.lang;
        let (place, who) = match expr {
            Expr::At(place, who) => (Some(*place), &**who),
            _ => (None, expr),
        };
        let at = self.whereabouts(place);
        Some(match self.subject(who)? {
            Subject::One(name) if is_true => is_at(lang, name, at),
            Subject::One(name) => is_not_at(lang, name, at),
            Subject::Several(label) if is_true => some_at(lang, label, at),
            Subject::Several(label) => none_at(lang, label, at),
        })
    }

    /// The parts, each true or each false, of which all must hold or one must.
    fn joined(&self, parts: &[Expr], is_true: bool, all: bool) -> Option<String> {
        let part = |part: &Expr| {
            let clause = self.clause(part, is_true)?;
            Some(if joins_by(part, is_true) == Some(!all) {
                marks::bracketed(self.lang, clause)
            } else {
                clause
            })
        };
        let parts: Option<Vec<_>> = parts.iter().map(part).collect();
        Some(parts?.join(&self.joint(all)))
    }

    fn joint(&self, all: bool) -> String {
        if all {
            clause_and(self.lang)
        } else {
            clause_or(self.lang)
        }
    }

    fn comparisons(
        &self,
        operands: &[Expr],
        comparisons: &[Comparison],
        is_true: bool,
    ) -> Option<String> {
        let link = |(pair, &comparison): (&[Expr], &Comparison)| {
            let comparison = if is_true {
                comparison
            } else {
                comparison.negated()
            };
            // "0 is less than the goats" is said the other way round.
            match unscaled(&pair[0]) {
                Expr::Number(_) => self.comparison(&pair[1], comparison.mirrored(), &pair[0]),
                _ => self.comparison(&pair[0], comparison, &pair[1]),
            }
        };
        let links: Option<Vec<_>> = operands.windows(2).zip(comparisons).map(link).collect();
        Some(links?.join(&self.joint(is_true)))
    }

    fn comparison(&self, left: &Expr, comparison: Comparison, right: &Expr) -> Option<String> {
        let presence = match comparison {
            _ if *unscaled(right) != Expr::Number(0.into()) => None,
            Comparison::Greater | Comparison::Unequal => self.presence(unscaled(left), true),
            Comparison::AtMost | Comparison::Equal => self.presence(unscaled(left), false),
            Comparison::Less | Comparison::AtLeast => None,
        };
        let say = match comparison {
            Comparison::Less => less,
            Comparison::AtMost => at_most,
            Comparison::Greater => greater,
            Comparison::AtLeast => at_least,
            Comparison::Equal => equal,
            Comparison::Unequal => unequal,
        };
        presence.or_else(|| Some(say(self.lang, self.value(left)?, self.value(right)?)))
    }

    /// `expr` as a noun phrase for a number. A truth that is used as a number has none.
    pub fn value(&self, expr: &Expr) -> Option<String> {
        let lang = self.lang;
        let each = |parts: &[Expr]| {
            parts
                .iter()
                .map(|part| self.operand(part))
                .collect::<Option<Vec<_>>>()
        };
        Some(match unscaled(expr) {
            Expr::Number(number) => number.to_string(),
            Expr::Term(Term::Variable(variable)) => self.variables[*variable].clone(),
            Expr::Term(Term::Counter(counter)) => {
                nouns::counter(lang, &self.puzzle.counters[*counter])
            }
            Expr::Negative(value) => negative(lang, self.operand(value)?),
            Expr::Sum(terms) => self.sum(terms)?,
            Expr::Product(factors) => each(factors)?
                .into_iter()
                .reduce(|a, b| times(lang, a, b))?,
            Expr::Remainder(value, by) => remainder(lang, self.operand(value)?, self.operand(by)?),
            Expr::Quotient(value, by) => quotient(lang, self.operand(value)?, self.operand(by)?),
            Expr::Min(parts) => least_of(lang, nouns::and(lang, each(parts)?)),
            Expr::Max(parts) => most_of(lang, nouns::and(lang, each(parts)?)),
            Expr::Abs(value) => magnitude(lang, self.operand(value)?),
            Expr::If {
                condition,
                then,
                otherwise,
            } => provided(
                lang,
                self.operand(then)?,
                self.clause(condition, true)?,
                self.operand(otherwise)?,
            ),
            Expr::Lookup {
                values,
                index,
                scale,
            } => {
                let items = values
                    .iter()
                    .map(|&units| Number::new(units.into(), *scale).to_string());
                item_of(
                    lang,
                    self.operand(index)?,
                    items.collect::<Vec<_>>().join(", "),
                )
            }
            Expr::At(place, asked) => self.measure(asked, Some(*place))?,
            other => self.measure(other, None)?,
        })
    }

    /// A value inside another, in brackets if it is made of several.
    fn operand(&self, expr: &Expr) -> Option<String> {
        let value = self.value(expr)?;
        let is_plain = matches!(
            unscaled(expr),
            Expr::Number(_) | Expr::Term(_) | Expr::At(..) | Expr::Product(_)
        );
        Some(if is_plain {
            value
        } else {
            marks::bracketed(self.lang, value)
        })
    }

    fn sum(&self, terms: &[Expr]) -> Option<String> {
        let lang = self.lang;
        let mut sum = self.operand(terms.first()?)?;
        for term in &terms[1..] {
            sum = match unscaled(term) {
                Expr::Negative(value) => minus(lang, sum, self.operand(value)?),
                Expr::Number(number) if number.units() < 0 => {
                    minus(lang, sum, &number.to_string()[1..])
                }
                _ => plus(lang, sum, self.operand(term)?),
            };
        }
        Some(sum)
    }

    /// How many, how heavy or how slow a company is.
    fn measure(&self, expr: &Expr, place: Option<Place>) -> Option<String> {
        let lang = self.lang;
        let at = self.whereabouts(place);
        Some(match (expr, self.subject(expr)) {
            (_, Some(Subject::Several(label))) => number_of(lang, nouns::many(lang, &label), at),
            (Expr::Term(Term::Everyone), _) => everyone(lang, at),
            (Expr::Term(Term::Weight), _) => weight(lang, at),
            (Expr::Term(Term::Slowest), _) => slowest(lang, at),
            _ => return None,
        })
    }
}

/// Whether the clause for `expr` is several joined by "and", by "or", or just one.
fn joins_by(expr: &Expr, is_true: bool) -> Option<bool> {
    match unscaled(expr) {
        Expr::Not(inner) => joins_by(inner, !is_true),
        Expr::And(_) => Some(is_true),
        Expr::Or(_) => Some(!is_true),
        Expr::Compare(_, chain) if chain.len() > 1 => Some(is_true),
        _ => None,
    }
}
