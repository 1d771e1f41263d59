//! Everything in a puzzle but its rules, told in words, with every default said aloud.

use super::marks;
use super::nouns::{self, at, counted, place, the};
use super::{Lang, quantities, rules};
use crate::base::number::Number;
use crate::base::text::{self, Text};
use crate::puzzle::rule::{Expr, Expression, Term};
use crate::puzzle::{Kind, Members, Place, Puzzle, Rule, Traits};

phrases! {
    mod setting;
    numbered(many, count);
    group(name, list);
    places(list);
    all_travel(at, goal);
    end_at(at);

    all_of(many);
    between_routes();
    only_travellers(list);
    all_routes(vehicle);
    routes(vehicle, list);
    no_routes();
    some_travel(who, at, goal);
    free_travel(who, at);
    boat_free(one, at);
    boat_bound(one, at, goal);
    any_number();
    escorts(list);
    formula(source);
    budget(most);
    counter_range(name, start, max);
    rounded_down();
    counter_timing();
    weighs(who, value);
    each_weighs(many, value);
    weigh_in_turn(many, values);
    needs(who, value);
    each_needs(many, value);
    need_in_turn(many, values);
}

scene_phrases! {
    mod setting;
    party(list);
    one_boat();
    boat_returns(at);
    seats(count);
    max_weight(limit);
    anyone_rows();
    rowers(list);
    may_go_empty();
    slowest();
    cost(value);
    counter_next(next);
    ashore();
    times(list);
}

/// Those who share a start and a goal.
struct Journey {
    start: Place,
    /// `None` is any place.
    goal: Option<Place>,
    who: Vec<String>,
}

/// Says what value someone has.
type Phrase = fn(Lang, String, String) -> String;

/// Weight or time.
struct Measure<'p> {
    of: for<'k> fn(&'k Kind) -> &'k [i64],
    scale: u32,
    unit: Option<&'p Text>,
    one: Phrase,
    each: Phrase,
    in_turn: Phrase,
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

    /// "the walkers need, in order, 1, 2 and 5 minutes", a kind at a time.
    fn tell_measure(&self, lang: Lang, measure: &Measure) -> String {
        let number = |&units: &i64| Number::new(units.into(), measure.scale);
        let amount = |units: &i64| nouns::amount(lang, number(units), measure.unit);
        let of_kind = |kind: &Kind| {
            let who = whole(lang, kind);
            match (measure.of)(kind) {
                [value] if kind.count() == 1 => (measure.one)(lang, who, amount(value)),
                [value] => (measure.each)(lang, who, amount(value)),
                values => {
                    let mut told: Vec<String> = values
                        .iter()
                        .map(|value| number(value).to_string())
                        .collect();
                    told.pop();
                    told.extend(values.last().map(amount));
                    (measure.in_turn)(lang, who, nouns::and(lang, told))
                }
            }
        };
        let kinds: Vec<String> = self.present_kinds().map(of_kind).collect();
        kinds.join(&marks::semicolon(lang))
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
        // Not "the travellers are 3 travellers".
        let is_one_crowd = self.present_kinds().count() == 1 && self.travellers() > 1;
        let mut clauses = vec![if is_one_crowd {
            only_travellers(lang, everyone)
        } else {
            party(lang, self.scene, everyone)
        }];
        for kind in self.present_kinds().filter(|kind| !kind.alike) {
            let many = nouns::many(lang, kind.label.get(lang));
            clauses.push(numbered(lang, many, kind.count()));
        }
        for (index, defined) in self.groups.iter().enumerate() {
            if self.uses(Term::Group(index)) {
                let members = self.tell_members(lang, &defined.members);
                let list = members.join(nouns::comma(lang));
                clauses.push(group(lang, defined.label.get(lang), list));
            }
        }
        if self.boat.max_weight.is_some() || self.uses(Term::Weight) {
            let weight = Measure {
                of: |kind| kind.weight.values(),
                scale: self.weight_scale,
                unit: self.units.weight.as_ref(),
                one: weighs,
                each: each_weighs,
                in_turn: weigh_in_turn,
            };
            clauses.push(self.tell_measure(lang, &weight));
        }
        if self.uses(Term::Slowest) {
            // A time is in the cost's units only where the cost is made of it.
            let unit = self
                .units
                .cost
                .as_ref()
                .filter(|_| self.boat.cost.expr.uses(Term::Slowest));
            let time = Measure {
                of: |kind| kind.time.values(),
                scale: self.time_scale,
                unit,
                one: needs,
                each: each_needs,
                in_turn: need_in_turn,
            };
            clauses.push(times(lang, self.scene, self.tell_measure(lang, &time)));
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
            count if count == possible_pairs => all_routes(lang, nouns::vehicle(lang, self.scene)),
            _ => routes(
                lang,
                nouns::vehicle(lang, self.scene),
                pairs.join(&between_routes(lang)),
            ),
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
        let whereabouts = match boat.goal {
            _ if boat.returns => boat_returns(lang, self.scene, on(boat.start)),
            Some(goal) => boat_bound(lang, one_boat(lang, self.scene), on(boat.start), on(goal)),
            None => boat_free(lang, one_boat(lang, self.scene), on(boat.start)),
        };
        let crew = boat
            .rowers
            .as_ref()
            .map(|list| self.tell_members(lang, list));
        let crew = match crew {
            Some(crew) if boat.is_rowed_back() => {
                Some(rowers(lang, self.scene, nouns::and(lang, crew)))
            }
            Some(crew) => Some(escorts(lang, nouns::or(lang, crew))),
            None => boat.is_rowed_back().then(|| anyone_rows(lang, self.scene)),
        };
        let weight_limit = boat
            .max_weight
            .map(|limit| nouns::weight(lang, self, limit));
        let clauses = [
            Some(whereabouts),
            boat.seats.map(|count| seats(lang, self.scene, count)),
            weight_limit.map(|limit| max_weight(lang, self.scene, limit)),
            boat.seats.is_none().then(|| any_number(lang)),
            crew,
            boat.empty.then(|| may_go_empty(lang, self.scene)),
            self.judges_arrivals().then(|| ashore(lang, self.scene)),
        ];
        clauses.into_iter().flatten().collect()
    }

    /// Whether some rule holds where the boat lands, and so counts those who have just come.
    pub(super) fn judges_arrivals(&self) -> bool {
        self.rules.iter().any(|rule| rule.at.places != 0)
    }

    fn tell_quantity(&self, lang: Lang, expression: &Expression) -> String {
        rules::quantity(lang, self, &expression.expr)
            .unwrap_or_else(|| formula(lang, text::plain(&expression.source)))
    }

    fn tell_costs(&self, lang: Lang) -> Vec<String> {
        let mut clauses = Vec::new();
        match &self.boat.cost.expr {
            _ if !self.has_costs() => {
                clauses.extend(self.budget.map(|_| cost(lang, self.scene, 1)))
            }
            Expr::Term(Term::Slowest) => clauses.push(slowest(lang, self.scene)),
            _ => clauses.push(cost(
                lang,
                self.scene,
                quantities::fare(lang, self)
                    .unwrap_or_else(|| self.tell_quantity(lang, &self.boat.cost)),
            )),
        }
        clauses.extend(
            self.budget
                .map(|most| budget(lang, nouns::cost(lang, self, most))),
        );
        for (at, counter) in self.counters.iter().enumerate() {
            clauses.push(counter_range(
                lang,
                nouns::counter(lang, counter),
                counter.start,
                counter.max,
            ));
            let read_out =
                || counter_next(lang, self.scene, self.tell_quantity(lang, &counter.next));
            clauses.push(quantities::counting(lang, self, at).unwrap_or_else(read_out));
            clauses.extend((counter.next.unit() > 1).then(|| rounded_down(lang)));
        }
        let sees_counter = |rule: &Rule| {
            rule.when
                .expr
                .any(|node| matches!(node, Expr::Term(Term::Counter(_))))
        };
        clauses.extend(
            self.rules
                .iter()
                .any(sees_counter)
                .then(|| counter_timing(lang)),
        );
        clauses
    }
}
