//! Why a crossing is illegal, why a puzzle is impossible, and why a search ended early.

use super::nouns::{self, at, company, counted, place, sentences};
use super::{Lang, rules};
use crate::base::limits::{Cause, Limit};
use crate::base::number::Number;
use crate::base::text;
use crate::plan::{Breach, Illegal};
use crate::puzzle::rule::Term;
use crate::puzzle::{Member, Puzzle};
use crate::solve::{Impossible, StoppedLoad};

phrases! {
    mod reasons;
    unsafe_start(breach);
    no_route(from, to);
    empty();
    repeated(who);
    elsewhere(who, at);
    no_rower();
    too_many(count, seats);
    too_heavy(weight, limit);
    counter_out(name, value, max);
    over_budget(total, budget);
    broken(number, at, facts, rule);
    without(present, absent);
    only_without(absent);
    present(company);
    weight_of(value);
    slowest_of(value);

    no_plan_in_budget(budget);
    too_heavy_alone(who, limit);
    cut_off(place);
    stuck();
    no_load(at);
    exhausted();
    if_first(load, to, reason);
    bound_for(place);

    out_of_time();
    out_of_memory();
    proved_crossings(states, count);
    proved_cost(states, cost);
    proved_nothing();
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

    /// "the wolf and the goat without the farmer", "1 missionary and 2 cannibals".
    fn facts(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let mut there = Vec::new();
        let mut missing = Vec::new();
        let mut incomplete = false;
        for &(term, value) in &self.facts {
            let measure = |scale| Number::new(value.into(), scale);
            if let Some(member) = sole_member(puzzle, term) {
                let list = if value > 0 { &mut there } else { &mut missing };
                list.push(nouns::member(lang, puzzle, member));
                continue;
            }
            match term {
                Term::Kind(kind) => {
                    let label = puzzle.kinds[kind].label.get(lang);
                    there.push(counted(lang, value, label));
                }
                Term::Group(group) => {
                    let name = text::plain(&puzzle.groups[group].name);
                    there.push(counted(lang, value, &name));
                }
                Term::Weight => there.push(weight_of(lang, measure(puzzle.weight_scale))),
                Term::Slowest => there.push(slowest_of(lang, measure(puzzle.time_scale))),
                Term::Counter(counter) => {
                    let name = text::plain(&puzzle.counters[counter].name);
                    there.push(format!("{name} = {value}"));
                }
                _ => incomplete = true,
            }
        }
        // Where the facts may not tell the whole story, the company is listed in their place.
        incomplete |= self.facts.is_empty() || self.facts.len() == Self::MOST_FACTS;
        match (there.is_empty(), missing.is_empty()) {
            _ if incomplete && self.company.is_empty() => company(lang, puzzle, &[]),
            _ if incomplete => present(lang, company(lang, puzzle, &self.company)),
            (_, true) => nouns::and(lang, there),
            (true, _) => only_without(lang, nouns::and(lang, missing)),
            _ => without(lang, nouns::and(lang, there), nouns::or(lang, missing)),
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
            Self::Empty => empty(lang),
            Self::Repeated(member) => repeated(lang, who(*member)),
            Self::Elsewhere { member, boat } => {
                elsewhere(lang, who(*member), at(lang, puzzle, Some(*boat)))
            }
            Self::NoRower => no_rower(lang),
            Self::TooMany(count) => too_many(lang, count, puzzle.boat.seats.unwrap_or_default()),
            Self::TooHeavy(weight) => {
                too_heavy(lang, weight, puzzle.boat.max_weight.unwrap_or_default())
            }
            Self::Rule(breach) => breach.reason(puzzle, lang),
            Self::Counter { counter, value } => counter_out(
                lang,
                text::plain(&puzzle.counters[*counter].name),
                value,
                puzzle.counters[*counter].max,
            ),
            Self::OverBudget(total) => over_budget(lang, total, puzzle.budget.unwrap_or_default()),
        }
    }
}

impl Impossible {
    /// Why `puzzle` has no plan.
    pub fn reason(&self, puzzle: &Puzzle, lang: Lang) -> String {
        sentences(lang, self.points(puzzle, lang))
    }

    /// The reason, a clause at a time.
    pub(crate) fn points(&self, puzzle: &Puzzle, lang: Lang) -> Vec<String> {
        match self {
            Self::UnsafeStart(breach) => vec![unsafe_start(lang, breach.reason(puzzle, lang))],
            Self::OverBudget => vec![no_plan_in_budget(lang, puzzle.budget.unwrap_or_default())],
            Self::TooHeavy(member) => {
                let who = nouns::member(lang, puzzle, *member);
                let limit = puzzle.boat.max_weight.unwrap_or_default();
                vec![too_heavy_alone(lang, who, limit)]
            }
            Self::CutOff(site) => vec![cut_off(lang, place(lang, puzzle, *site))],
            Self::Exhausted { can_start, stopped } => {
                let verdict = if *can_start {
                    exhausted(lang)
                } else if stopped.is_empty() {
                    no_load(lang, at(lang, puzzle, Some(puzzle.boat.start)))
                } else {
                    stuck(lang)
                };
                let examples = stopped.iter().map(|load| why_stopped(lang, puzzle, load));
                [verdict].into_iter().chain(examples).collect()
            }
        }
    }
}

/// What would go wrong if `load` crossed first.
fn why_stopped(lang: Lang, puzzle: &Puzzle, load: &StoppedLoad) -> String {
    let to = if puzzle.has_choice_of_route() {
        bound_for(lang, place(lang, puzzle, load.to))
    } else {
        String::new()
    };
    let aboard = company(lang, puzzle, &load.aboard);
    if_first(lang, aboard, to, load.illegal.reason(puzzle, lang))
}

impl Limit {
    /// Which limit was met, and what was proved by then.
    pub fn reason(&self, lang: Lang) -> String {
        let states = self.progress.states;
        let count = self.progress.crossings;
        let proved = match self.progress.cost {
            Some(cost) => proved_cost(lang, states, cost),
            None if count > 0 => proved_crossings(lang, states, nouns::crossings(lang, count)),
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
