//! Rules said back in plain words. The common shapes have sentences of their own; any other rule
//! is read out part by part.

use super::grammar::{self, Quantifier};
use super::nouns::{self, the};
use super::{Lang, marks};
use crate::base::text::{self, plain};
use crate::puzzle::rule::{Comparison, Expr, Term};
use crate::puzzle::{At, Puzzle, Rule};

phrases! {
    mod rules;
    guarded(first, others, guards);
    apart(first, others);
    escorted(first, guards);
    alone(first);
    banned(first);
    required(guards);
    outnumbered(few, many);
    matched(few, many);
    never(clause);
    for_every(variables, demand);
    holds(demand, places);

    is_there(who);
    is_not_there(who);
    none_there(label);
    non_zero(value);
    zero(value);
    negated(clause);
    leaves(place);
    reaches(place);
    number_of(many);
    one_if(clause);
    remainder(value, by);

    less(left, right);
    at_most(left, right);
    greater(left, right);
    at_least(left, right);
    equal(left, right);
    unequal(left, right);
    covered_place(at, place);
    one_scope(place);
    boat_scope(boat);
    scopes(places);
    ranging(variable, last);
    both_banks();
    every_place();
    behind();
    in_boat();
    anyone_else();
    clause_and();
    clause_or();
    boat_elsewhere();
    boat_there();
    everyone();
    weight();
    slowest();
    negative();
    times();
    minus();
    plus();
}

/// The whole rule, with where it holds, as a sentence.
pub(crate) fn say(lang: Lang, puzzle: &Puzzle, rule: &Rule) -> String {
    nouns::sentence(
        lang,
        &holds(
            lang,
            demand(lang, puzzle, rule),
            scope(lang, puzzle, rule.at),
        ),
    )
}

fn scope(lang: Lang, puzzle: &Puzzle, at: At) -> String {
    let mut parts = Vec::new();
    match (at.places.count_ones() as usize, puzzle.places.len()) {
        (2, 2) => parts.push(both_banks(lang)),
        (covered, all) if covered == all => parts.push(every_place(lang)),
        _ => {
            let named = puzzle
                .all_places()
                .filter(|place| at.places >> place & 1 == 1);
            parts.extend(named.map(|place| {
                covered_place(
                    lang,
                    nouns::at(lang, puzzle, Some(place)),
                    nouns::place(lang, puzzle, place),
                )
            }));
            parts.extend(at.behind.then(|| behind(lang)));
        }
    }
    parts.extend(at.boat.then(|| in_boat(lang)));
    let only = parts.len() == 1;
    let places = nouns::and(lang, parts);
    match only {
        true if at.on_land() => one_scope(lang, places),
        true => boat_scope(lang, places),
        false => scopes(lang, places),
    }
}

/// What the rule demands, wherever it holds, as a clause.
pub(crate) fn demand(lang: Lang, puzzle: &Puzzle, rule: &Rule) -> String {
    /// A longer rule is quoted and not read out.
    const LONGEST: usize = 2000;
    if rule.when.source.len() > LONGEST {
        return never(lang, format!("`{}`", text::quoted(&rule.when.source)));
    }
    let variables: Vec<String> = rule
        .when
        .variables
        .iter()
        .map(|variable| plain(&variable.name))
        .collect();
    let reader = RuleReader {
        lang,
        puzzle,
        variables: &variables,
    };
    let demand = reader
        .shape(&rule.when.expr)
        .unwrap_or_else(|| never(lang, reader.clause(&rule.when.expr)));
    let ranges = rule
        .when
        .variables
        .iter()
        .zip(&variables)
        .map(|(variable, name)| ranging(lang, name, variable.range));
    if variables.is_empty() {
        demand
    } else {
        for_every(lang, nouns::and(lang, ranges), demand)
    }
}

/// An expression over the load, such as a cost, as a noun phrase.
pub(crate) fn quantity(lang: Lang, puzzle: &Puzzle, expr: &Expr) -> String {
    RuleReader {
        lang,
        puzzle,
        variables: &[],
    }
    .value(expr)
}

/// Reads out the parts of one expression.
struct RuleReader<'a> {
    lang: Lang,
    puzzle: &'a Puzzle,
    variables: &'a [String],
}

/// Someone whom a rule names.
enum Subject {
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

/// The parts of an `and`, sorted by what they say of a company.
#[derive(Default)]
struct Conjunction<'e> {
    present: Vec<Party<'e>>,
    /// The names of those who are absent.
    guards: Vec<String>,
    headcount: Option<Headcount>,
}

/// Someone who is present, or a choice of several.
struct Party<'e> {
    expr: &'e Expr,
    name: String,
}

#[derive(Clone, Copy)]
enum Headcount {
    /// `everyone == 1`.
    Alone,
    /// `everyone > 1`.
    Accompanied,
}

impl Headcount {
    fn of(expr: &Expr) -> Option<Self> {
        let Expr::Compare(operands, comparisons) = expr else {
            return None;
        };
        if operands[..] != [Expr::Term(Term::Everyone), Expr::Number(1.into())] {
            return None;
        }
        match comparisons[..] {
            [Comparison::Equal] => Some(Self::Alone),
            [Comparison::Greater] => Some(Self::Accompanied),
            _ => None,
        }
    }
}

impl RuleReader<'_> {
    fn subject(&self, expr: &Expr) -> Option<Subject> {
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
                Subject::Several(plain(&self.puzzle.groups[*group].name))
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
                format!("({})", self.index(index)),
            )),
            _ => return None,
        })
    }

    /// An index reads best as arithmetic.
    fn index(&self, expr: &Expr) -> String {
        let inner = |part: &Expr| {
            if matches!(unscaled(part), Expr::Sum(_)) {
                format!("({})", self.index(part))
            } else {
                self.index(part)
            }
        };
        match unscaled(expr) {
            Expr::Sum(terms) => terms
                .iter()
                .map(inner)
                .collect::<Vec<_>>()
                .join(" + ")
                .replace("+ -", "- "),
            Expr::Product(factors) => factors.iter().map(inner).collect::<Vec<_>>().join(" × "),
            Expr::Remainder(value, by) => format!("{} mod {}", inner(value), inner(by)),
            Expr::Negative(value) => format!("-{}", inner(value)),
            other => self.value(other),
        }
    }

    /// One traveller, or an `or` of several, where `some` says how to speak of one of many.
    fn anyone(&self, expr: &Expr, some: Quantifier) -> Option<String> {
        match (expr, self.subject(expr)) {
            (Expr::Or(parts), _) => Some(nouns::or(
                self.lang,
                parts
                    .iter()
                    .map(|part| self.anyone(part, some))
                    .collect::<Option<Vec<_>>>()?,
            )),
            (_, Some(Subject::Several(label))) => {
                Some(grammar::quantified(self.lang, some, &label))
            }
            (_, Some(Subject::One(name))) => Some(name),
            _ => None,
        }
    }

    /// The sentence of its own that `expr` has, if it is of a common shape.
    fn shape(&self, expr: &Expr) -> Option<String> {
        self.outnumbering(expr)
            .or_else(|| self.company_rule(self.conjunction(expr)?))
    }

    /// `0 < few < many` and `0 < few <= many`.
    fn outnumbering(&self, expr: &Expr) -> Option<String> {
        let Expr::Compare(operands, comparisons) = expr else {
            return None;
        };
        let [nought, few, many] = &operands[..] else {
            return None;
        };
        if *nought != Expr::Number(0.into()) {
            return None;
        }
        let plural = |expr| match self.subject(expr)? {
            Subject::Several(label) => Some(nouns::many(self.lang, &label)),
            Subject::One(_) => None,
        };
        let few = plural(few)?;
        let many = plural(many)?;
        match comparisons[..] {
            [Comparison::Less, Comparison::Less] => Some(outnumbered(self.lang, few, many)),
            [Comparison::Less, Comparison::AtMost] => Some(matched(self.lang, few, many)),
            _ => None,
        }
    }

    /// `None` unless `expr` only says who is present, who is absent, and whether anyone is alone.
    fn conjunction<'e>(&self, expr: &'e Expr) -> Option<Conjunction<'e>> {
        let parts = match expr {
            Expr::And(parts) => &parts[..],
            _ => std::slice::from_ref(expr),
        };
        let mut found = Conjunction::default();
        for part in parts {
            if let Expr::Not(guard) = part {
                found.guards.push(self.anyone(guard, Quantifier::Some)?);
            } else if found.headcount.is_none()
                && let Some(headcount) = Headcount::of(part)
            {
                found.headcount = Some(headcount);
            } else if found
                .present
                .iter()
                .any(|earlier| self.overlap(earlier.expr, part))
            {
                // `goat and goat` is true of one goat, which "with" would not say.
                return None;
            } else {
                let name = self.anyone(part, Quantifier::Any)?;
                found.present.push(Party { expr: part, name });
            }
        }
        Some(found)
    }

    /// Who may not be with whom, or without whom.
    fn company_rule(&self, conjunction: Conjunction) -> Option<String> {
        let lang = self.lang;
        let Conjunction {
            mut present,
            guards,
            headcount,
        } = conjunction;
        // One traveller makes a better subject than a choice of several.
        present.sort_by_key(|party| {
            let is_choice = matches!(party.expr, Expr::Or(_));
            let is_one = matches!(self.subject(party.expr), Some(Subject::One(_)));
            (is_choice, !is_one)
        });
        let first = present
            .first()
            .and_then(|party| self.anyone(party.expr, Quantifier::One));
        let mut others: Vec<String> = present
            .into_iter()
            .skip(1)
            .map(|party| party.name)
            .collect();
        match headcount {
            Some(_) if first.is_none() || !others.is_empty() => return None,
            Some(Headcount::Accompanied) => others.push(anyone_else(lang)),
            Some(Headcount::Alone) if guards.is_empty() => return Some(alone(lang, first?)),
            Some(Headcount::Alone) => return None,
            None => {}
        }
        let others = (!others.is_empty()).then(|| match others.len() {
            1 => others.remove(0),
            _ => grammar::all_at_once(lang, &others),
        });
        let guards = (!guards.is_empty()).then(|| nouns::or(lang, guards));
        Some(match (first, others, guards) {
            (Some(first), Some(others), Some(guards)) => guarded(lang, first, others, guards),
            (Some(first), Some(others), None) => apart(lang, first, others),
            (Some(first), None, Some(guards)) => escorted(lang, first, guards),
            (Some(first), None, None) => banned(lang, first),
            (None, _, guards) => required(lang, guards?),
        })
    }

    /// Whether one member could answer to both.
    fn overlap(&self, one: &Expr, other: &Expr) -> bool {
        let kinds = &self.puzzle.kinds;
        let ranges = |expr: &Expr| match expr {
            Expr::Term(Term::Kind(kind) | Term::Subscript { kind, .. })
            | Expr::Indexed { kind, .. } => {
                vec![kinds[*kind].members.clone()]
            }
            Expr::Term(Term::Group(group)) => self.puzzle.groups[*group].members.ranges().to_vec(),
            Expr::Term(Term::Member(member)) => std::iter::once(*member..member + 1).collect(),
            _ => Vec::new(),
        };
        match (one, other) {
            (Expr::Or(parts), other) | (other, Expr::Or(parts)) => {
                parts.iter().any(|part| self.overlap(part, other))
            }
            (Expr::Indexed { .. }, Expr::Term(Term::Subscript { .. }))
            | (Expr::Term(Term::Subscript { .. }), Expr::Indexed { .. }) => false,
            _ => ranges(one).iter().any(|a| {
                ranges(other)
                    .iter()
                    .any(|b| a.start < b.end && b.start < a.end)
            }),
        }
    }

    fn comparison(&self, operands: &[Expr], comparisons: &[Comparison]) -> String {
        let link = |(pair, comparison): (&[Expr], &Comparison)| {
            let compare = match comparison {
                Comparison::Less => less,
                Comparison::AtMost => at_most,
                Comparison::Greater => greater,
                Comparison::AtLeast => at_least,
                Comparison::Equal => equal,
                Comparison::Unequal => unequal,
            };
            compare(self.lang, self.value(&pair[0]), self.value(&pair[1]))
        };
        let links: Vec<String> = operands.windows(2).zip(comparisons).map(link).collect();
        links.join(&clause_and(self.lang))
    }

    /// `expr` as something that is true or false.
    fn clause(&self, expr: &Expr) -> String {
        let lang = self.lang;
        let place = |place| nouns::place(lang, self.puzzle, place);
        let joined = |parts: &[Expr], word: String| {
            let bracketed = |part: &Expr| match part {
                Expr::And(_) | Expr::Or(_) => marks::bracketed(lang, self.clause(part)),
                Expr::Compare(_, chain) if chain.len() > 1 => {
                    marks::bracketed(lang, self.clause(part))
                }
                _ => self.clause(part),
            };
            parts.iter().map(bracketed).collect::<Vec<_>>().join(&word)
        };
        match unscaled(expr) {
            Expr::And(parts) => joined(parts, clause_and(lang)),
            Expr::Or(parts) => joined(parts, clause_or(lang)),
            Expr::Compare(operands, comparisons) => self.comparison(operands, comparisons),
            Expr::Not(inner) => match (self.subject(inner), &**inner) {
                (Some(Subject::One(name)), _) => is_not_there(lang, name),
                (Some(Subject::Several(label)), _) => none_there(lang, label),
                (_, Expr::Term(Term::Boat)) => boat_elsewhere(lang),
                (
                    _,
                    Expr::Term(Term::Counter(_) | Term::Everyone | Term::Weight | Term::Slowest),
                ) => zero(lang, self.value(inner)),
                _ => negated(lang, self.clause(inner)),
            },
            Expr::Term(Term::Boat) => boat_there(lang),
            Expr::Term(Term::From(from)) => leaves(lang, place(*from)),
            Expr::Term(Term::To(to)) => reaches(lang, place(*to)),
            other => self.anyone(other, Quantifier::Some).map_or_else(
                || non_zero(lang, self.value(other)),
                |who| is_there(lang, who),
            ),
        }
    }

    /// `expr` as a noun phrase for a number.
    fn value(&self, expr: &Expr) -> String {
        let lang = self.lang;
        let inner = |part: &Expr| match unscaled(part) {
            Expr::Sum(_) | Expr::Remainder(..) => marks::bracketed(lang, self.value(part)),
            _ => self.value(part),
        };
        match (unscaled(expr), self.subject(expr)) {
            (_, Some(Subject::Several(label))) => number_of(lang, nouns::many(lang, &label)),
            (Expr::Number(number), _) => number.to_string(),
            (Expr::Term(Term::Variable(variable)), _) => self.variables[*variable].clone(),
            (Expr::Term(Term::Counter(counter)), _) => {
                format!("`{}`", plain(&self.puzzle.counters[*counter].name))
            }
            (Expr::Term(Term::Everyone), _) => everyone(lang),
            (Expr::Term(Term::Weight), _) => weight(lang),
            (Expr::Term(Term::Slowest), _) => slowest(lang),
            (Expr::Negative(value), _) => format!("{}{}", negative(lang), inner(value)),
            (Expr::Product(factors), _) => factors
                .iter()
                .map(inner)
                .collect::<Vec<_>>()
                .join(&times(lang)),
            (Expr::Remainder(value, by), _) => remainder(lang, inner(value), inner(by)),
            (Expr::Sum(terms), _) => {
                terms[1..]
                    .iter()
                    .fold(inner(&terms[0]), |sum, term| match unscaled(term) {
                        Expr::Negative(value) => {
                            format!("{sum}{}{}", minus(lang), inner(value))
                        }
                        Expr::Number(number) if number.units() < 0 => {
                            format!("{sum}{}{}", minus(lang), &number.to_string()[1..])
                        }
                        _ => format!("{sum}{}{}", plus(lang), inner(term)),
                    })
            }
            (other, _) => one_if(lang, self.clause(other)),
        }
    }
}
