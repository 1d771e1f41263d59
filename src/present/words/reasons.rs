//! Why a crossing is illegal, why a puzzle is impossible, and why a search ended early.

use super::nouns::{self, at, company, counted, place, sentences};
use super::{Lang, rules};
use crate::base::limits::{Cause, Limit};
use crate::base::number::Number;
use crate::base::text;
use crate::plan::{Breach, Illegal};
use crate::puzzle::Puzzle;
use crate::puzzle::rule::Term;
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
        let (mut there, mut missing, mut unnamed) = (Vec::new(), Vec::new(), false);
        for &(term, value) in &self.facts {
            let measure = |scale| Number::new(value.into(), scale);
            let member = match term {
                Term::Member(member) => Some(member),
                Term::Kind(kind) if puzzle.kinds[kind].count() == 1 => {
                    Some(puzzle.kinds[kind].members.start)
                }
                _ => None,
            };
            match (member, term) {
                (Some(member), _) => if value > 0 { &mut there } else { &mut missing }
                    .push(nouns::member(lang, puzzle, member)),
                (_, Term::Kind(kind)) => {
                    there.push(counted(lang, value, puzzle.kinds[kind].label.get(lang)))
                }
                (_, Term::Group(group)) => there.push(counted(
                    lang,
                    value,
                    &text::plain(&puzzle.groups[group].name),
                )),
                (_, Term::Weight) => there.push(weight_of(lang, measure(puzzle.weight_scale))),
                (_, Term::Slowest) => there.push(slowest_of(lang, measure(puzzle.time_scale))),
                (_, Term::Counter(counter)) => there.push(format!(
                    "{} = {value}",
                    text::plain(&puzzle.counters[counter].name)
                )),
                _ => unnamed = true,
            }
        }
        unnamed |= self.facts.is_empty() || self.facts.len() == Self::MOST_FACTS;
        match (there.is_empty(), missing.is_empty()) {
            _ if unnamed && self.company.is_empty() => company(lang, puzzle, &[]),
            _ if unnamed => present(lang, company(lang, puzzle, &self.company)),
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
        let (can_start, stopped) = match self {
            Self::UnsafeStart(breach) => {
                return vec![unsafe_start(lang, breach.reason(puzzle, lang))];
            }
            Self::OverBudget => {
                return vec![no_plan_in_budget(lang, puzzle.budget.unwrap_or_default())];
            }
            Self::TooHeavy(member) => {
                let limit = puzzle.boat.max_weight.unwrap_or_default();
                return vec![too_heavy_alone(
                    lang,
                    nouns::member(lang, puzzle, *member),
                    limit,
                )];
            }
            Self::CutOff(site) => return vec![cut_off(lang, place(lang, puzzle, *site))],
            Self::Exhausted { can_start, stopped } => (*can_start, stopped),
        };
        let verdict = match can_start {
            true => exhausted(lang),
            false if stopped.is_empty() => no_load(lang, at(lang, puzzle, Some(puzzle.boat.start))),
            false => stuck(lang),
        };
        let examples = stopped.iter().map(
            |StoppedLoad {
                 to,
                 aboard,
                 illegal,
             }| {
                let to = if puzzle.has_choice_of_route() {
                    bound_for(lang, place(lang, puzzle, *to))
                } else {
                    String::new()
                };
                if_first(
                    lang,
                    company(lang, puzzle, aboard),
                    to,
                    illegal.reason(puzzle, lang),
                )
            },
        );
        [verdict].into_iter().chain(examples).collect()
    }
}

impl Limit {
    /// Which limit was met, and what was proved by then.
    pub fn reason(&self, lang: Lang) -> String {
        let (states, count) = (self.progress.states, self.progress.crossings);
        let proved = match self.progress.cost {
            Some(cost) => proved_cost(lang, states, cost),
            None if count > 0 => proved_crossings(lang, states, nouns::crossings(lang, count)),
            None => proved_nothing(lang),
        };
        sentences(
            lang,
            [
                if self.cause == Cause::Memory {
                    out_of_memory(lang)
                } else {
                    out_of_time(lang)
                },
                proved,
            ],
        )
    }
}
