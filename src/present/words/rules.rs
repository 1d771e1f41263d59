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
    let (only, places) = (parts.len() == 1, nouns::and(lang, parts));
    match only {
        true if at.on_land() => one_scope(lang, places),
        true => boat_scope(lang, places),
        false => scopes(lang, places),
    }
}

/// What the rule demands, wherever it holds, as a clause.
pub(crate) fn demand(lang: Lang, puzzle: &Puzzle, rule: &Rule) -> String {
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
    let speaker = Speaker {
        lang,
        puzzle,
        variables: &variables,
    };
    let demand = speaker
        .shape(&rule.when.expr)
        .unwrap_or_else(|| never(lang, speaker.clause(&rule.when.expr)));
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
    Speaker {
        lang,
        puzzle,
        variables: &[],
    }
    .value(expr)
}

struct Speaker<'a> {
    lang: Lang,
    puzzle: &'a Puzzle,
    variables: &'a [String],
}

/// Someone whom a rule names.
enum Who {
    One(String),
    /// Several share this label.
    Some(String),
}

fn bare(expr: &Expr) -> &Expr {
    if let Expr::Scaled(_, inner) = expr {
        inner
    } else {
        expr
    }
}

impl Speaker<'_> {
    fn who(&self, expr: &Expr) -> Option<Who> {
        let (lang, kinds) = (self.lang, &self.puzzle.kinds);
        Some(match bare(expr) {
            Expr::Term(Term::Kind(kind)) if kinds[*kind].count() == 1 => {
                Who::One(the(lang, kinds[*kind].label.get(lang)))
            }
            Expr::Term(Term::Kind(kind)) => Who::Some(kinds[*kind].label.get(lang).to_owned()),
            Expr::Term(Term::Group(group)) => Who::Some(plain(&self.puzzle.groups[*group].name)),
            Expr::Term(Term::Member(member)) => Who::One(nouns::member(lang, self.puzzle, *member)),
            Expr::Term(Term::Subscript { kind, variable }) => Who::One(nouns::numbered(
                lang,
                &kinds[*kind],
                &self.variables[*variable],
            )),
            Expr::Indexed { kind, index, .. } => Who::One(nouns::numbered(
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
            if matches!(bare(part), Expr::Sum(_)) {
                format!("({})", self.index(part))
            } else {
                self.index(part)
            }
        };
        match bare(expr) {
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
        match (expr, self.who(expr)) {
            (Expr::Or(parts), _) => Some(nouns::or(
                self.lang,
                parts
                    .iter()
                    .map(|part| self.anyone(part, some))
                    .collect::<Option<Vec<_>>>()?,
            )),
            (_, Some(Who::Some(label))) => Some(grammar::quantified(self.lang, some, &label)),
            (_, Some(Who::One(name))) => Some(name),
            _ => None,
        }
    }

    fn shape(&self, expr: &Expr) -> Option<String> {
        let (lang, number) = (self.lang, |value: i64| Expr::Number(value.into()));
        if let Expr::Compare(operands, comparisons) = expr
            && let ([nought, few, many], [Comparison::Less, second]) =
                (&operands[..], &comparisons[..])
            && let (true, Some(Who::Some(few)), Some(Who::Some(many))) =
                (*nought == number(0), self.who(few), self.who(many))
        {
            let [few, many] = [few, many].map(|label| nouns::many(lang, &label));
            return match second {
                Comparison::Less => Some(outnumbered(lang, few, many)),
                Comparison::AtMost => Some(matched(lang, few, many)),
                _ => None,
            };
        }
        let parts = if let Expr::And(parts) = expr {
            &parts[..]
        } else {
            std::slice::from_ref(expr)
        };
        let crowd = |comparison| {
            Expr::Compare(
                vec![Expr::Term(Term::Everyone), number(1)],
                vec![comparison],
            )
        };
        let (mut present, mut guards, mut headcount) = (Vec::new(), Vec::new(), None);
        for part in parts {
            match part {
                Expr::Not(guard) => guards.push(self.anyone(guard, Quantifier::Some)?),
                _ if headcount.is_none()
                    && [Comparison::Greater, Comparison::Equal]
                        .map(crowd)
                        .contains(part) =>
                {
                    headcount = Some(part)
                }
                // `goat and goat` is true of one goat, which "with" would not say.
                _ if present
                    .iter()
                    .any(|(earlier, _)| self.overlap(earlier, part)) =>
                {
                    return None;
                }
                _ => present.push((part.clone(), self.anyone(part, Quantifier::Any)?)),
            }
        }
        // One traveller makes a better subject than a choice of several.
        present.sort_by_key(|(part, _)| {
            (
                matches!(part, Expr::Or(_)),
                !matches!(self.who(part), Some(Who::One(_))),
            )
        });
        let first = present
            .first()
            .and_then(|(part, _)| self.anyone(part, Quantifier::One));
        let mut others: Vec<String> = present.into_iter().skip(1).map(|(_, name)| name).collect();
        match headcount {
            Some(_) if first.is_none() || !others.is_empty() => return None,
            Some(part) if *part == crowd(Comparison::Greater) => others.push(anyone_else(lang)),
            Some(_) => {
                return first
                    .filter(|_| guards.is_empty())
                    .map(|first| alone(lang, first));
            }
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
    fn overlap(&self, a: &Expr, b: &Expr) -> bool {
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
        match (a, b) {
            (Expr::Or(parts), other) | (other, Expr::Or(parts)) => {
                parts.iter().any(|part| self.overlap(part, other))
            }
            (Expr::Indexed { .. }, Expr::Term(Term::Subscript { .. }))
            | (Expr::Term(Term::Subscript { .. }), Expr::Indexed { .. }) => false,
            _ => ranges(a)
                .iter()
                .any(|a| ranges(b).iter().any(|b| a.start < b.end && b.start < a.end)),
        }
    }

    fn clause(&self, expr: &Expr) -> String {
        let (lang, place) = (self.lang, |place| {
            nouns::place(self.lang, self.puzzle, place)
        });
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
        match bare(expr) {
            Expr::And(parts) => joined(parts, clause_and(lang)),
            Expr::Or(parts) => joined(parts, clause_or(lang)),
            Expr::Compare(operands, comparisons) => {
                let links = operands
                    .windows(2)
                    .zip(comparisons)
                    .map(|(pair, comparison)| {
                        let compare = match comparison {
                            Comparison::Less => less,
                            Comparison::AtMost => at_most,
                            Comparison::Greater => greater,
                            Comparison::AtLeast => at_least,
                            Comparison::Equal => equal,
                            Comparison::Unequal => unequal,
                        };
                        compare(lang, self.value(&pair[0]), self.value(&pair[1]))
                    });
                links.collect::<Vec<_>>().join(&clause_and(lang))
            }
            Expr::Not(inner) => match (self.who(inner), &**inner) {
                (Some(Who::One(name)), _) => is_not_there(lang, name),
                (Some(Who::Some(label)), _) => none_there(lang, label),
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

    fn value(&self, expr: &Expr) -> String {
        let lang = self.lang;
        let inner = |part: &Expr| match bare(part) {
            Expr::Sum(_) | Expr::Remainder(..) => marks::bracketed(lang, self.value(part)),
            _ => self.value(part),
        };
        match (bare(expr), self.who(expr)) {
            (_, Some(Who::Some(label))) => number_of(lang, nouns::many(lang, &label)),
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
                    .fold(inner(&terms[0]), |sum, term| match bare(term) {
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
