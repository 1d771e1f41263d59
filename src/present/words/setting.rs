//! Everything in a puzzle but its rules, told in words, with every default said aloud.

use super::nouns::{self, at, counted, place, plural, the};
use super::{Lang, rules};
use crate::base::number::Number;
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Kind, Members, Puzzle};

phrases! {
    party(list) => "the travellers are {list}", "过河的有{list}";
    numbered(many, count) => "the {many} are numbered from 1 to {count}", "{many}从 1 到 {count} 编号";
    group(name, list) => "\"{name}\" means any of: {list}", "“{name}”是指以下任何一位：{list}";
    places(list) => "the places are {list}", "地点有{list}";
    all_routes() => "the boat can go directly between any two of them", "任意两个地点之间都可以直接通航";
    routes(list) => "the boat can go, either way, only between {list}", "船只能走这些航线，来回均可：{list}";
    no_routes() => "no route joins any two places", "任何两个地点之间都没有航线";
    all_travel(at, goal) => "everyone starts {at} and must {goal}", "大家起初都{at}，最后{goal}";
    some_travel(who, at, goal) => "{who}: start {at}, and must {goal}", "{who}起初{at}，最后{goal}";
    free_travel(who, at) => "{who}: start {at}, and may end anywhere", "{who}起初{at}，最后在哪里都可以";
    end_at(at) => "end {at}", "必须{at}";
    boat_free(at) => "there is one boat, which starts {at} and may end anywhere", "只有一条船，起初{at}，最后停在哪里都可以";
    boat_bound(at, goal) => "there is one boat, which starts {at} and must end {goal}", "只有一条船，起初{at}，最后必须{goal}";
    seats(count) => "it holds at most {count} at a time, counting whoever rows", "船上一次最多载 {count} 位（划船的也算在内）";
    max_weight(limit) => "it carries a total weight of at most {limit}, counting whoever rows", "船的载重是 {limit}（划船的也算在内）";
    any_number() => "any number may board within that weight", "只要不超重，人数不限";
    weights(list) => "the weights are: {list}", "各自的重量是：{list}";
    times(list) => "their times for a crossing are: {list}", "各自的用时是：{list}";
    each(many, value) => "{many} = {value} each", "{many}各 {value}";
    anyone_rows() => "anyone can row, and the boat never crosses empty", "每一位都会划船，船不能空驶";
    rowers(list) => "only {list} can row, and the boat never crosses without a rower", "只有{list}会划船，每次渡河船上都必须有会划船的";
    slowest() => "a crossing takes as long as the largest time of those aboard", "每次渡河的用时，等于船上用时最长的那一位的用时";
    cost(value) => "a crossing costs, over those aboard, {value}", "每次渡河的代价按船上的情况计算，等于{value}";
    budget(most) => "the total cost must not go above {most}", "总代价不能超过 {most}";
    counter(name, start, next, max) =>
        "`{name}` starts at {start}; each crossing changes it to this, over those aboard and from the old values, rounded down: {next}; a crossing that would take it outside 0 to {max} is not allowed",
        "`{name}` 起初是 {start}；每渡一次河，就按船上的情况和原来的数值把它改为（向下取整）：{next}；会使它超出 0 到 {max} 的渡河不允许";
    counter_timing() => "rules see the old values in the boat, and the new ones on land", "规则在船上用的是原来的数值，在岸上用的是新的数值";
    ashore() =>
        "on arrival everyone steps ashore, and counts as being there, even if they row straight back",
        "每次靠岸，船上的所有乘客都要上岸，即使马上返回也算在场";
}

/// A whole kind as a sentence calls it.
fn whole(lang: Lang, kind: &Kind) -> String {
    let label = kind.label.get(lang);
    if kind.count() == 1 {
        the(lang, label)
    } else {
        lang.pick(format!("the {}", plural(label)), label.to_owned())
    }
}

impl Puzzle {
    /// The rules in plain words, a sentence each.
    pub fn rules_in_words(&self, lang: Lang) -> Vec<String> {
        self.rules
            .iter()
            .map(|rule| rules::say(lang, self, rule))
            .collect()
    }

    /// The travellers, places, boat and costs in plain words, a paragraph each.
    pub fn setting(&self, lang: Lang) -> Vec<String> {
        let paragraphs = [
            self.tell_travellers(lang),
            self.tell_journey(lang),
            self.tell_boat(lang),
            self.tell_costs(lang),
        ];
        paragraphs
            .into_iter()
            .filter(|clauses| !clauses.is_empty())
            .map(|clauses| nouns::sentences(lang, clauses))
            .collect()
    }

    fn present_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().filter(|kind| kind.count() > 0)
    }

    fn tell_members(&self, lang: Lang, members: &Members) -> Vec<String> {
        let of_kind = |kind: &Kind| {
            let listed = kind
                .members
                .clone()
                .filter(|&member| members.contains(member));
            match listed.clone().count() == kind.members.len() {
                true => vec![whole(lang, kind)],
                false => listed
                    .map(|member| nouns::member(lang, self, member))
                    .collect(),
            }
        };
        self.present_kinds().flat_map(of_kind).collect()
    }

    fn tell_measure(&self, lang: Lang, scale: u32, of: fn(&Kind) -> &[i64]) -> String {
        let number = |units: i64| Number::new(units.into(), scale);
        let of_kind = |kind: &Kind| match of(kind) {
            [value] if kind.count() > 1 => vec![each(lang, whole(lang, kind), number(*value))],
            values => {
                let one = |(member, &value)| {
                    format!(
                        "{}{}{}",
                        nouns::member(lang, self, member),
                        lang.pick(" = ", "为 "),
                        number(value)
                    )
                };
                kind.members.clone().zip(values).map(one).collect()
            }
        };
        self.present_kinds()
            .flat_map(of_kind)
            .collect::<Vec<_>>()
            .join(lang.pick(", ", "，"))
    }

    fn tell_travellers(&self, lang: Lang) -> Vec<String> {
        let called = |kind: &Kind| match kind.count() {
            1 => whole(lang, kind),
            count => counted(lang, count, kind.label.get(lang)),
        };
        let mut clauses = vec![party(
            lang,
            if self.travellers() == 0 {
                nouns::company(lang, self, &[])
            } else {
                nouns::and(lang, self.present_kinds().map(called))
            },
        )];
        let told_apart = self
            .present_kinds()
            .filter(|kind| !kind.alike)
            .map(|kind| (kind.label.get(lang), kind.count()));
        clauses.extend(
            told_apart.map(|(label, count)| numbered(lang, nouns::many(lang, label), count)),
        );
        let used = self
            .groups
            .iter()
            .enumerate()
            .filter(|(at, _)| self.uses(Term::Group(*at)));
        clauses.extend(used.map(|(_, used)| {
            group(
                lang,
                rules::plain(&used.name),
                self.tell_members(lang, &used.members)
                    .join(nouns::comma(lang)),
            )
        }));
        if self.boat.max_weight.is_some() || self.uses(Term::Weight) {
            clauses.push(weights(
                lang,
                self.tell_measure(lang, self.weight_scale, |kind| kind.weight.values()),
            ));
        }
        if self.uses(Term::Slowest) {
            clauses.push(times(
                lang,
                self.tell_measure(lang, self.time_scale, |kind| kind.time.values()),
            ));
        }
        clauses
    }

    fn tell_journey(&self, lang: Lang) -> Vec<String> {
        let (mut clauses, name) = (Vec::new(), |which| place(lang, self, which));
        let pairs = self.all_places().flat_map(|a| {
            self.site(a)
                .neighbours
                .iter()
                .filter(move |&&b| a < b)
                .map(move |&b| [a, b])
        });
        let pairs: Vec<String> = pairs.map(|pair| nouns::and(lang, pair.map(name))).collect();
        if self.places.len() > 2 || pairs.is_empty() {
            clauses.push(places(lang, nouns::and(lang, self.all_places().map(name))));
            clauses.push(match pairs.len() {
                0 => no_routes(lang),
                count if 2 * count == self.places.len() * (self.places.len() - 1) => {
                    all_routes(lang)
                }
                _ => routes(lang, pairs.join(lang.pick(", or between ", "；"))),
            });
        }
        let mut parties: Vec<(_, Vec<String>)> = Vec::new();
        for kind in self.present_kinds() {
            let together = kind.start.is_same() && kind.goal.is_same();
            for member in kind
                .members
                .clone()
                .take(if together { 1 } else { usize::MAX })
            {
                let (traits, who) = (
                    kind.traits(member),
                    if together {
                        whole(lang, kind)
                    } else {
                        nouns::member(lang, self, member)
                    },
                );
                match parties
                    .iter_mut()
                    .find(|party| party.0 == (traits.start, traits.goal))
                {
                    Some(party) => party.1.push(who),
                    None => parties.push(((traits.start, traits.goal), vec![who])),
                }
            }
        }
        let (only, on) = (parties.len() == 1, |place| at(lang, self, Some(place)));
        clauses.extend(parties.into_iter().map(|((start, goal), who)| match goal {
            Some(goal) if only => all_travel(lang, on(start), end_at(lang, on(goal))),
            Some(goal) => some_travel(
                lang,
                nouns::and(lang, who),
                on(start),
                end_at(lang, on(goal)),
            ),
            None => free_travel(lang, nouns::and(lang, who), on(start)),
        }));
        clauses
    }

    fn tell_boat(&self, lang: Lang) -> Vec<String> {
        let (boat, on) = (&self.boat, |place| at(lang, self, Some(place)));
        let clauses = [
            Some(boat.goal.map_or_else(
                || boat_free(lang, on(boat.start)),
                |goal| boat_bound(lang, on(boat.start), on(goal)),
            )),
            boat.seats.map(|count| seats(lang, count)),
            boat.max_weight.map(|limit| max_weight(lang, limit)),
            boat.seats.is_none().then(|| any_number(lang)),
            Some(boat.rowers.as_ref().map_or_else(
                || anyone_rows(lang),
                |list| rowers(lang, nouns::and(lang, self.tell_members(lang, list))),
            )),
            self.rules
                .iter()
                .any(|rule| rule.at.on_land())
                .then(|| ashore(lang)),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn tell_costs(&self, lang: Lang) -> Vec<String> {
        let mut clauses = Vec::new();
        match &self.boat.cost.expr {
            _ if !self.has_costs() => clauses.extend(self.budget.map(|_| cost(lang, 1))),
            Expr::Term(Term::Slowest) => clauses.push(slowest(lang)),
            other => clauses.push(cost(lang, rules::quantity(lang, self, other))),
        }
        clauses.extend(self.budget.map(|most| budget(lang, most)));
        for each in &self.counters {
            clauses.push(counter(
                lang,
                rules::plain(&each.name),
                each.start,
                rules::quantity(lang, self, &each.next.expr),
                each.max,
            ));
        }
        clauses.extend(
            (!self.counters.is_empty() && !self.rules.is_empty()).then(|| counter_timing(lang)),
        );
        clauses
    }
}
