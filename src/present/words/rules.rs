//! Rules said back in plain words. The common shapes have sentences of their own; any other rule
//! is read out part by part.

use super::formulas::{Reader, Subject};
use super::grammar::{self, Quantifier};
use super::{Lang, marks, nouns};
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


    covered_place(at, place);
    one_scope(place);
    boat_scope(boat);
    scopes(places);
    ranging(variable, last);
    every_place();
    anyone_else();
    behind(vehicle);
    always(clause);
    by_formula(formula);
    escorted_aboard(first, guards);
    not_to(first, place);
    one_at_most(label);
    no_passage(from, to, vehicle);
}

scene_phrases! {
    mod rules;
    in_boat();
    both_banks();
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

/// The same, and then why, if the puzzle says.
pub(crate) fn say_with_reason(lang: Lang, puzzle: &Puzzle, rule: &Rule) -> String {
    let mut words = say(lang, puzzle, rule);
    if let Some(because) = &rule.because {
        words += &marks::space(lang);
        words += &marks::bracketed(lang, nouns::sentence(lang, because.get(lang)));
    }
    words
}

fn scope(lang: Lang, puzzle: &Puzzle, at: At) -> String {
    let mut parts = Vec::new();
    match (at.places.count_ones() as usize, puzzle.places.len()) {
        (2, 2) => parts.push(both_banks(lang, puzzle.scene)),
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
            parts.extend(
                at.behind
                    .then(|| behind(lang, nouns::vehicle(lang, puzzle.scene))),
            );
        }
    }
    parts.extend(at.boat.then(|| in_boat(lang, puzzle.scene)));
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
        return by_formula(lang, text::quoted(&rule.when.source));
    }
    let variables: Vec<String> = rule
        .when
        .variables
        .iter()
        .map(|variable| plain(&variable.name))
        .collect();
    let reader = Reader {
        lang,
        puzzle,
        variables: &variables,
        aboard: !rule.at.on_land(),
    };
    let expr = &rule.when.expr;
    let read_out = || match expr {
        Expr::Not(required) => Some(always(lang, reader.clause(required, true)?)),
        _ => Some(never(lang, reader.clause(expr, true)?)),
    };
    let formula = || by_formula(lang, plain(&rule.when.source));
    let demand = reader.shape(expr).or_else(read_out).unwrap_or_else(formula);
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

/// An expression over the load, such as a cost, as a noun phrase; `None` if it has no plain reading.
pub(crate) fn quantity(lang: Lang, puzzle: &Puzzle, expr: &Expr) -> Option<String> {
    Reader {
        lang,
        puzzle,
        variables: &[],
        aboard: true,
    }
    .value(expr)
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

impl Reader<'_> {
    /// The sentence of its own that `expr` has, if it is of a common shape.
    fn shape(&self, expr: &Expr) -> Option<String> {
        self.outnumbering(expr)
            .or_else(|| self.closed_route(expr))
            .or_else(|| self.closed_to_someone(expr))
            .or_else(|| self.only_one(expr))
            .or_else(|| self.company_rule(self.conjunction(expr)?))
    }

    /// `from.far and to.island`.
    fn closed_route(&self, expr: &Expr) -> Option<String> {
        let Expr::And(parts) = expr else { return None };
        let [Expr::Term(Term::From(from)), Expr::Term(Term::To(to))] = parts[..] else {
            return None;
        };
        let place = |place| nouns::place(self.lang, self.puzzle, place);
        Some(no_passage(
            self.lang,
            place(from),
            place(to),
            nouns::vehicle(self.lang, self.puzzle.scene),
        ))
    }

    /// `goat and to.near`.
    fn closed_to_someone(&self, expr: &Expr) -> Option<String> {
        let Expr::And(parts) = expr else { return None };
        let [who, Expr::Term(Term::To(to))] = &parts[..] else {
            return None;
        };
        let who = self.anyone(who, Quantifier::One)?;
        Some(not_to(
            self.lang,
            who,
            nouns::place(self.lang, self.puzzle, *to),
        ))
    }

    /// `goat > 1`.
    fn only_one(&self, expr: &Expr) -> Option<String> {
        let Expr::Compare(operands, comparisons) = expr else {
            return None;
        };
        let ([who, most], [Comparison::Greater]) = (&operands[..], &comparisons[..]) else {
            return None;
        };
        match self.subject(who)? {
            Subject::Several(label) if *most == Expr::Number(1.into()) => {
                Some(one_at_most(self.lang, label))
            }
            _ => None,
        }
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
            (Some(first), None, Some(guards)) if self.aboard => {
                escorted_aboard(lang, first, guards)
            }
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
}
