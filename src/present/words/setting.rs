//! Everything in a puzzle but its rules, told in words, with every default said aloud.

use super::marks;
use super::nouns::{self, at, counted, place, the};
use super::{Lang, rules};
use crate::base::number::Number;
use crate::base::text;
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Kind, Members, Place, Puzzle, Traits};

phrases! {
    mod setting;
    party(list);
    numbered(many, count);
    group(name, list);
    places(list);
    all_routes();
    routes(list);
    no_routes();
    all_travel(at, goal);
    some_travel(who, at, goal);
    free_travel(who, at);
    end_at(at);
    boat_free(at);
    boat_bound(at, goal);
    seats(count);
    max_weight(limit);
    any_number();
    weights(list);
    times(list);
    each(many, value);
    anyone_rows();
    rowers(list);
    slowest();
    cost(value);
    budget(most);
    counter(name, start, next, max);
    counter_timing();
    ashore();

    all_of(many);
    measure_is();
    between_routes();
}

/// Those who share a start and a goal.
struct Journey {
    start: Place,
    /// `None` is any place.
    goal: Option<Place>,
    who: Vec<String>,
}

/// A whole kind as a sentence calls it.
fn whole(lang: Lang, kind: &Kind) -> String {
    let label = kind.label.get(lang);
    if kind.count() == 1 {
        the(lang, label)
    } else {
        all_of(lang, nouns::many(lang, label))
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
                        measure_is(lang),
                        number(value)
                    )
                };
                kind.members.clone().zip(values).map(one).collect()
            }
        };
        self.present_kinds()
            .flat_map(of_kind)
            .collect::<Vec<_>>()
            .join(&marks::pause(lang))
    }

    fn tell_travellers(&self, lang: Lang) -> Vec<String> {
        let called = |kind: &Kind| match kind.count() {
            1 => whole(lang, kind),
            count => counted(lang, count, kind.label.get(lang)),
        };
        let everyone = if self.travellers() == 0 {
            nouns::company(lang, self, &[])
        } else {
            nouns::and(lang, self.present_kinds().map(called))
        };
        let mut clauses = vec![party(lang, everyone)];
        for kind in self.present_kinds().filter(|kind| !kind.alike) {
            let many = nouns::many(lang, kind.label.get(lang));
            clauses.push(numbered(lang, many, kind.count()));
        }
        for (index, defined) in self.groups.iter().enumerate() {
            if self.uses(Term::Group(index)) {
                let members = self.tell_members(lang, &defined.members);
                let list = members.join(nouns::comma(lang));
                clauses.push(group(lang, text::plain(&defined.name), list));
            }
        }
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

    /// Nothing for the usual two banks with a route between them.
    fn tell_places(&self, lang: Lang) -> Vec<String> {
        let name = |which| place(lang, self, which);
        let mut pairs = Vec::new();
        for from in self.all_places() {
            for &to in self.site(from).neighbours.iter().filter(|&&to| from < to) {
                pairs.push(nouns::and(lang, [name(from), name(to)]));
            }
        }
        if self.places.len() <= 2 && !pairs.is_empty() {
            return Vec::new();
        }
        let possible_pairs = self.places.len() * (self.places.len() - 1) / 2;
        let connections = match pairs.len() {
            0 => no_routes(lang),
            count if count == possible_pairs => all_routes(lang),
            _ => routes(lang, pairs.join(&between_routes(lang))),
        };
        let names = nouns::and(lang, self.all_places().map(name));
        vec![places(lang, names), connections]
    }

    fn journeys(&self, lang: Lang) -> Vec<Journey> {
        let mut journeys: Vec<Journey> = Vec::new();
        let mut add = |traits: Traits, who: String| {
            let Traits { start, goal, .. } = traits;
            let same = journeys
                .iter_mut()
                .find(|known| known.start == start && known.goal == goal);
            match same {
                Some(journey) => journey.who.push(who),
                None => journeys.push(Journey {
                    start,
                    goal,
                    who: vec![who],
                }),
            }
        };
        for kind in self.present_kinds() {
            if kind.start.is_same() && kind.goal.is_same() {
                add(kind.traits(kind.members.start), whole(lang, kind));
            } else {
                for member in kind.members.clone() {
                    add(kind.traits(member), nouns::member(lang, self, member));
                }
            }
        }
        journeys
    }

    fn tell_journey(&self, lang: Lang) -> Vec<String> {
        let mut clauses = self.tell_places(lang);
        let journeys = self.journeys(lang);
        let all_together = journeys.len() == 1;
        for journey in journeys {
            let who = nouns::and(lang, journey.who);
            let start = at(lang, self, Some(journey.start));
            let end = journey
                .goal
                .map(|goal| end_at(lang, at(lang, self, Some(goal))));
            clauses.push(match end {
                Some(end) if all_together => all_travel(lang, start, end),
                Some(end) => some_travel(lang, who, start, end),
                None => free_travel(lang, who, start),
            });
        }
        clauses
    }

    fn tell_boat(&self, lang: Lang) -> Vec<String> {
        let boat = &self.boat;
        let on = |place| at(lang, self, Some(place));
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
                text::plain(&each.name),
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
