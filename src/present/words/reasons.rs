//! Why a crossing is illegal, why a puzzle is impossible, and why a search ended early.

use super::formulas::Reader;
use super::grammar::{self, Quantifier};
use super::nouns::{self, at, counted, place, sentences};
use super::{Lang, marks, rules};
use crate::base::limits::{Cause, Limit};
use crate::base::number::Number;
use crate::plan::{Breach, Fact, Illegal};
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Member, Puzzle};
use crate::solve::{Furthest, Impossible, StoppedLoad};

phrases! {
    mod reasons;
    unsafe_start(breach);
    broken(number, at, facts, rule);


    out_of_time();
    out_of_memory();
    proved_nothing();
    no_route(from, to);
    repeated(who);
    elsewhere(who, at, vehicle);
    too_heavy(weight, limit);
    counter_above(name, value, max);
    counter_below(name, value);
    over_budget(total, budget);
    one_present(who);
    several_present(who);
    without(present, absent);
    only_without(absent);
    weight_of(value);
    slowest_of(value);
    value_of(name, value);
    no_plan_in_budget(budget);
    over_by(least, budget, excess);
    too_heavy_alone(who, weight, limit);
    too_heavy_together(who, limit);
    cut_off(place);
    exhausted();
    few_positions(count);
    furthest(arrived, all, crossings, places);
    company_at(who, at);
    only_back();
    if_first(load, to, reason);
    if_next(load, to, reason);
    bound_for(place);
    proved_crossings(states, count);
    proved_cost(states, cost);
}

scene_phrases! {
    mod reasons;
    empty();
    no_rower();
    too_many(count, seats);
    nobody_rows(at);
    stuck();
    no_load(at);
}

/// The member that `term` names, if it names just one.
fn sole_member(puzzle: &Puzzle, term: Term) -> Option<Member> {
    match term {
        Term::Member(member) => Some(member),
        Term::Kind(kind) if puzzle.kinds[kind].count() == 1 => {
            Some(puzzle.kinds[kind].members.start)
        }
        _ => None,
    }
}

impl Breach {
    fn reason(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let rule = &puzzle.rules[self.rule];
        let why = rule.because.as_ref().map_or_else(
            || rules::demand(lang, puzzle, rule),
            |because| because.get(lang).to_owned(),
        );
        broken(
            lang,
            self.rule + 1,
            at(lang, puzzle, self.place),
            self.facts(puzzle, lang),
            why.trim_end_matches(['.', '。']),
        )
    }

    /// "the wolf and the goat are there, but not the farmer".
    fn facts(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let mut told = Told::default();
        for fact in &self.facts {
            told.add(fact, puzzle, lang);
        }
        // Where the facts may not tell the whole story, the company is listed in their place.
        if told.is_incomplete || self.facts.is_empty() || self.facts.len() == Self::MOST_FACTS {
            told.present = vec![nouns::party(lang, puzzle, &self.company)];
            told.heads = self.company.len() as i64;
        }
        let absent = (!told.absent.is_empty()).then(|| nouns::or(lang, told.absent));
        let say = if told.heads > 1 {
            several_present
        } else {
            one_present
        };
        let present = (!told.present.is_empty()).then(|| say(lang, nouns::and(lang, told.present)));
        let who = match (present, absent) {
            (Some(present), Some(absent)) => Some(without(lang, present, absent)),
            (present, absent) => present.or(absent.map(|absent| only_without(lang, absent))),
        };
        let clauses: Vec<String> = who.into_iter().chain(told.measures).collect();
        clauses.join(&marks::semicolon(lang))
    }
}

/// A breach's facts, sorted for telling.
#[derive(Default)]
struct Told {
    present: Vec<String>,
    /// How many those are.
    heads: i64,
    absent: Vec<String>,
    /// Whole clauses.
    measures: Vec<String>,
    is_incomplete: bool,
}

impl Told {
    fn add(&mut self, &Fact { term, place, value }: &Fact, puzzle: &Puzzle, lang: Lang) {
        let measure = |scale| Number::new(value.into(), scale);
        let of_label = |label: &str| match value {
            0 => grammar::quantified(lang, Quantifier::Any, label),
            _ => counted(lang, value, label),
        };
        if let Some(place) = place {
            let asked = Expr::At(place, Expr::Term(term).into());
            let reader = Reader {
                lang,
                puzzle,
                variables: &[],
                aboard: false,
            };
            let amount = match term {
                Term::Weight => measure(puzzle.weight_scale),
                Term::Slowest => measure(puzzle.time_scale),
                _ => measure(0),
            };
            let how_much = reader
                .value(&asked)
                .map(|what| value_of(lang, what, amount));
            return self
                .measures
                .extend(how_much.or_else(|| reader.clause(&asked, value > 0)));
        }
        let who = match (sole_member(puzzle, term), term) {
            (Some(member), _) => nouns::member(lang, puzzle, member),
            (_, Term::Kind(kind)) => of_label(puzzle.kinds[kind].label.get(lang)),
            (_, Term::Group(group)) => of_label(puzzle.groups[group].label.get(lang)),
            (_, Term::Weight) => {
                return self.measures.push(weight_of(
                    lang,
                    nouns::weight(lang, puzzle, measure(puzzle.weight_scale)),
                ));
            }
            (_, Term::Slowest) => {
                return self
                    .measures
                    .push(slowest_of(lang, measure(puzzle.time_scale)));
            }
            (_, Term::Counter(counter)) => {
                return self.measures.push(value_of(
                    lang,
                    nouns::counter(lang, &puzzle.counters[counter]),
                    value,
                ));
            }
            _ => return self.is_incomplete = true,
        };
        self.heads += value;
        if value > 0 {
            self.present.push(who)
        } else {
            self.absent.push(who)
        }
    }
}

impl Illegal {
    /// A clause, with no capital and no full stop.
    pub fn reason(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let who = |member| nouns::member(lang, puzzle, member);
        match self {
            Self::UnsafeStart(breach) => unsafe_start(lang, breach.reason(puzzle, lang)),
            Self::NoRoute { from, to } => {
                no_route(lang, place(lang, puzzle, *from), place(lang, puzzle, *to))
            }
            Self::Empty => empty(lang, puzzle.scene),
            Self::Repeated(member) => repeated(lang, who(*member)),
            Self::Elsewhere { member, boat } => elsewhere(
                lang,
                who(*member),
                at(lang, puzzle, Some(*boat)),
                nouns::vehicle(lang, puzzle.scene),
            ),
            Self::NoRower => no_rower(lang, puzzle.scene),
            Self::TooMany(count) => too_many(
                lang,
                puzzle.scene,
                count,
                puzzle.boat.seats.unwrap_or_default(),
            ),
            Self::TooHeavy(weight) => too_heavy(
                lang,
                nouns::weight(lang, puzzle, *weight),
                weight_limit(lang, puzzle),
            ),
            Self::Rule(breach) => breach.reason(puzzle, lang),
            Self::Counter { counter, value } => {
                let counter = &puzzle.counters[*counter];
                let name = nouns::counter(lang, counter);
                match &counter.because {
                    Some(because) => because.get(lang).trim_end_matches(['.', '。']).to_owned(),
                    None if *value < 0 => counter_below(lang, name, value),
                    None => counter_above(lang, name, value, counter.max),
                }
            }
            Self::OverBudget(total) => over_budget(
                lang,
                nouns::cost(lang, puzzle, *total),
                budget(lang, puzzle),
            ),
        }
    }
}

fn weight_limit(lang: Lang, puzzle: &Puzzle) -> String {
    nouns::weight(lang, puzzle, puzzle.boat.max_weight.unwrap_or_default())
}

fn budget(lang: Lang, puzzle: &Puzzle) -> String {
    nouns::cost(lang, puzzle, puzzle.budget.unwrap_or_default())
}

impl Impossible {
    /// Why `puzzle` has no plan.
    pub fn reason(&self, puzzle: &Puzzle, lang: Lang) -> String {
        sentences(lang, self.points(puzzle, lang))
    }

    /// The reason, a clause at a time.
    pub(crate) fn points(&self, puzzle: &Puzzle, lang: Lang) -> Vec<String> {
        let at_start = || at(lang, puzzle, Some(puzzle.boat.start));
        match self {
            Self::UnsafeStart(breach) => vec![unsafe_start(lang, breach.reason(puzzle, lang))],
            Self::OverBudget { least: None } => vec![no_plan_in_budget(lang, budget(lang, puzzle))],
            Self::OverBudget { least: Some(least) } => {
                let most = puzzle.budget.unwrap_or_default();
                let scale = least.scale().max(most.scale());
                let excess = Number::new(least.floor_at(scale) - most.floor_at(scale), scale);
                vec![over_by(
                    lang,
                    nouns::cost(lang, puzzle, *least),
                    budget(lang, puzzle),
                    nouns::cost(lang, puzzle, excess),
                )]
            }
            Self::TooHeavy(member) => {
                let who = nouns::member(lang, puzzle, *member);
                let weight = Number::new(puzzle.traits(*member).weight.into(), puzzle.weight_scale);
                vec![too_heavy_alone(
                    lang,
                    who,
                    nouns::weight(lang, puzzle, weight),
                    weight_limit(lang, puzzle),
                )]
            }
            Self::TooHeavyWithRower(member) => vec![too_heavy_together(
                lang,
                nouns::member(lang, puzzle, *member),
                weight_limit(lang, puzzle),
            )],
            Self::CutOff(site) => vec![cut_off(lang, place(lang, puzzle, *site))],
            Self::NoRower => vec![nobody_rows(lang, puzzle.scene, at_start())],
            Self::Exhausted {
                can_start,
                stopped,
                furthest,
            } => {
                let verdict = match furthest.as_ref().and_then(|furthest| furthest.positions) {
                    _ if !*can_start && stopped.is_empty() => {
                        no_load(lang, puzzle.scene, at_start())
                    }
                    _ if !*can_start => stuck(lang, puzzle.scene),
                    Some(count @ 2..) => few_positions(lang, count),
                    _ => exhausted(lang),
                };
                let mut points = vec![verdict];
                let furthest = furthest.as_ref().filter(|furthest| furthest.crossings > 0);
                points.extend(
                    furthest
                        .into_iter()
                        .flat_map(|furthest| furthest.points(puzzle, lang)),
                );
                // Where nothing is stopped at the furthest point, the rules show in the first loads.
                if furthest.is_none_or(|furthest| furthest.stopped.is_empty()) {
                    points.extend(
                        stopped
                            .iter()
                            .map(|load| load.reason(if_first, puzzle, lang)),
                    );
                }
                points
            }
        }
    }
}

impl Furthest {
    /// Where everyone stands, and what stops them there.
    fn points(&self, puzzle: &Puzzle, lang: Lang) -> Vec<String> {
        let company = |place| {
            let members: Vec<Member> = self.state.at(place).collect();
            let who = nouns::party(lang, puzzle, &members);
            (!members.is_empty()).then(|| company_at(lang, who, at(lang, puzzle, Some(place))))
        };
        let places: Vec<String> = puzzle.all_places().filter_map(company).collect();
        let places = places.join(&marks::semicolon(lang));
        let crossings = nouns::crossings(lang, puzzle.scene, self.crossings);
        let mut points = vec![
            furthest(lang, self.arrived, puzzle.with_a_goal(), crossings, places),
            only_back(lang),
        ];
        points.extend(
            self.stopped
                .iter()
                .map(|load| load.reason(if_next, puzzle, lang)),
        );
        points
    }
}

impl StoppedLoad {
    /// What would go wrong if this load crossed.
    fn reason(
        &self,
        frame: fn(Lang, String, String, String) -> String,
        puzzle: &Puzzle,
        lang: Lang,
    ) -> String {
        let to = if puzzle.has_choice_of_route() {
            bound_for(lang, place(lang, puzzle, self.to))
        } else {
            String::new()
        };
        frame(
            lang,
            nouns::party(lang, puzzle, &self.aboard),
            to,
            self.illegal.reason(puzzle, lang),
        )
    }
}

impl Limit {
    /// Which limit was met, and what was proved by then.
    pub fn reason(&self, lang: Lang) -> String {
        let states = nouns::states(lang, self.progress.states);
        let count = self.progress.crossings;
        let proved = match self.progress.cost {
            Some(cost) => proved_cost(lang, states, cost),
            None if count > 0 => proved_crossings(lang, states, count),
            None => proved_nothing(lang),
        };
        let cause = if self.cause == Cause::Memory {
            out_of_memory(lang)
        } else {
            out_of_time(lang)
        };
        sentences(lang, [cause, proved])
    }
}
