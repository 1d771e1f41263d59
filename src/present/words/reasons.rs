//! Why a crossing is illegal, why a puzzle is impossible, and why a search ended early.

use super::nouns::{self, at, company, counted, place, sentences};
use super::{Lang, rules};
use crate::base::limits::{Cause, Limit};
use crate::base::number::Number;
use crate::plan::{Breach, Illegal};
use crate::puzzle::Puzzle;
use crate::puzzle::rule::Term;
use crate::solve::{Impossible, Why};

phrases! {
    unsafe_start(breach) => "before anyone moves, {breach}", "还没有人动身，{breach}";
    no_route(from, to) => "no route leads from {from} to {to}", "从{from}到{to}没有航线";
    empty() => "the boat cannot cross empty", "船不能空着过河";
    repeated(who) => "{who} is named twice in one load", "同一船里{who}出现了两次";
    elsewhere(who, at) => "{who} is not {at}, where the boat is", "船{at}，可是{who}不在那里";
    no_rower() => "no one aboard can row", "船上没有会划船的";
    too_many(count, seats) => "{count} are aboard, but the boat holds {seats}", "上船的有 {count} 位，可是船只能坐 {seats} 位";
    too_heavy(weight, limit) => "the load weighs {weight}, but the boat carries {limit}", "这一船重 {weight}，超过了载重 {limit}";
    counter_out(name, value, max) => "`{name}` would become {value}, outside 0 to {max}", "`{name}` 会变成 {value}，超出了 0 到 {max}";
    over_budget(total, budget) => "the total cost would be {total}, past the budget of {budget}", "总代价会达到 {total}，超过了上限 {budget}";
    broken(number, at, facts, rule) => "rule {number} is broken {at}: {facts} ({rule})", "{at}违反了规则 {number}：{facts}（{rule}）";
    without(present, absent) => "{present} without {absent}", "有{present}，没有{absent}";
    only_without(absent) => "{absent} absent", "没有{absent}";
    present(company) => "it has {company}", "那里有{company}";
    valued(name, value) => "{name} {value}", "{name} {value}";

    no_plan_in_budget(budget) => "no plan costs {budget} or less, which is the budget", "没有总代价不超过 {budget} 的方案";
    too_heavy_alone(who, limit) => "{who} weighs more than the {limit} that the boat carries", "{who}的重量超过了船的载重 {limit}";
    cut_off(place) => "no route takes the boat to {place}", "没有航线能让船到达{place}";
    stuck() => "no first crossing is legal", "第一次渡河就走不了";
    no_load(at) =>
        "the boat cannot leave: it needs a route, and someone {at} who can row and fits in it",
        "船开不出去：要有航线，还要{at}有一位会划船、又坐得下的";
    exhausted() =>
        "the boat can leave, but no series of legal crossings brings everyone to their goal",
        "船能出发，但无论怎样合法地来回，都不能让大家全部到达目的地";
    if_first(load, to, reason) => "if the first load is {load}{to}, {reason}", "第一船若是{load}{to}，{reason}";
    bound_for(place) => ", bound for {place}", "，开往{place}";

    out_of_time() => "the search was stopped before it had an answer", "搜索在得出结论之前被停止了";
    out_of_memory() => "the search met its memory limit before it had an answer", "搜索在得出结论之前达到了内存上限";
    proved_crossings(states, count) => "after {states} states, it had proved that no plan has fewer than {count}", "已考察 {states} 个状态，证明了任何方案都至少要渡河 {count}";
    proved_cost(states, cost) => "after {states} states, it had proved that no plan costs less than {cost}", "已考察 {states} 个状态，证明了任何方案的代价都不低于 {cost}";
    proved_nothing() => "it had proved no bound yet", "还没有证明任何下界";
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
            let measure =
                |en, zh, scale| valued(lang, lang.pick(en, zh), Number::new(value.into(), scale));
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
                    &rules::plain(&puzzle.groups[group].name),
                )),
                (_, Term::Weight) => {
                    there.push(measure("a weight of", "总重", puzzle.weight_scale))
                }
                (_, Term::Slowest) => {
                    there.push(measure("a slowest time of", "最慢用时", puzzle.time_scale))
                }
                (_, Term::Counter(counter)) => there.push(format!(
                    "{} = {value}",
                    rules::plain(&puzzle.counters[counter].name)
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
    pub(crate) fn reason(&self, puzzle: &Puzzle, lang: Lang) -> String {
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
                rules::plain(&puzzle.counters[*counter].name),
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
        let (can_start, stopped) = match &self.0 {
            Why::UnsafeStart(illegal) => return vec![illegal.reason(puzzle, lang)],
            Why::OverBudget => {
                return vec![no_plan_in_budget(lang, puzzle.budget.unwrap_or_default())];
            }
            Why::TooHeavy(member) => {
                return vec![too_heavy_alone(
                    lang,
                    nouns::member(lang, puzzle, *member),
                    puzzle.boat.max_weight.unwrap_or_default(),
                )];
            }
            Why::CutOff(site) => return vec![cut_off(lang, place(lang, puzzle, *site))],
            Why::Exhausted { can_start, stopped } => (*can_start, stopped),
        };
        let verdict = match can_start {
            true => exhausted(lang),
            false if stopped.is_empty() => no_load(lang, at(lang, puzzle, Some(puzzle.boat.start))),
            false => stuck(lang),
        };
        let examples = stopped.iter().map(|(to, load, illegal)| {
            let to = if puzzle.has_choice_of_route() {
                bound_for(lang, place(lang, puzzle, *to))
            } else {
                String::new()
            };
            if_first(
                lang,
                company(lang, puzzle, load),
                to,
                illegal.reason(puzzle, lang),
            )
        });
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
