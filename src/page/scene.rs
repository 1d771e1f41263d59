//! What the player sees: each company as tokens, and why a crossing is refused.

use serde::Serialize;
use serde_json::{Value, json};

use super::game::Game;
use crate::plan::{Breach, Illegal};
use crate::present::words::{game as words, nouns, rules};
use crate::puzzle::rule::Term;
use crate::{Error, Lang, Member, Number, Place, Puzzle};

/// With more travellers than this, a kind's members stand in a pile.
const MOST_SHOWN_APART: u32 = 16;
/// So many stay out of a pile whose members differ, to leave the player a choice.
const OUT_OF_PILE: usize = 3;
const MOST_TOKENS: usize = 48;

/// A traveller, or a pile of which a tap takes the first.
#[derive(Serialize)]
struct Token<'a> {
    member: Member,
    count: usize,
    name: String,
    icon: Option<&'a str>,
    /// Which kind it is, for its colour.
    kind: usize,
    /// Its number, where its kind's members differ.
    number: Option<u32>,
    weight: Option<String>,
    time: Option<String>,
    /// Its goal, where that is not the last place.
    goal: Option<&'a str>,
    /// It can row, and not everyone can.
    rows: bool,
    /// It has a part in breaking the rule.
    blamed: bool,
}

struct Painter<'a> {
    puzzle: &'a Puzzle,
    lang: Lang,
    /// In ascending order.
    blamed: Vec<Member>,
}

impl<'a> Painter<'a> {
    fn token(&self, members: &[Member]) -> Token<'a> {
        let (puzzle, lang, member) = (self.puzzle, self.lang, members[0]);
        let (kind, traits) = (puzzle.kind(member), puzzle.traits(member));
        let number = (members.len() == 1 && !kind.alike).then(|| member - kind.members.start + 1);
        let of_one_kind = members.iter().all(|member| kind.members.contains(member));
        let all_same = members.len() == 1 || of_one_kind && kind.is_uniform();
        let measure = |term, units: i64, scale| {
            let used =
                puzzle.uses(term) || term == Term::Weight && puzzle.boat.max_weight.is_some();
            (all_same && used).then(|| Number::new(units.into(), scale).to_string())
        };
        let goal = traits
            .goal
            .filter(|&goal| all_same && goal + 1 != puzzle.all_places().end);
        Token {
            member,
            count: members.len(),
            name: match number {
                Some(number) => nouns::numbered(lang, kind, number),
                None if of_one_kind => kind.label.get(lang).to_owned(),
                None => words::others(lang),
            },
            icon: kind.icon.as_deref().filter(|_| of_one_kind),
            kind: puzzle.kind_of(member),
            number,
            weight: measure(Term::Weight, traits.weight, puzzle.weight_scale),
            time: measure(Term::Slowest, traits.time, puzzle.time_scale),
            goal: goal.map(|goal| puzzle.site(goal).label.get(lang)),
            rows: puzzle.boat.rowers.is_some() && members.iter().all(|&member| puzzle.rows(member)),
            blamed: members
                .iter()
                .any(|member| self.blamed.binary_search(member).is_ok()),
        }
    }

    /// `members` are in ascending order.
    fn company(&self, mut members: &[Member]) -> Vec<Token<'a>> {
        let mut tokens = Vec::new();
        while let Some(&first) = members.first().filter(|_| tokens.len() < MOST_TOKENS) {
            let kind = self.puzzle.kind(first);
            let (own, rest) =
                members.split_at(members.partition_point(|member| kind.members.contains(member)));
            let apart = match kind.alike {
                _ if self.puzzle.travellers() <= MOST_SHOWN_APART
                    || own.len() <= OUT_OF_PILE + 1 =>
                {
                    own.len()
                }
                true => 0,
                false => OUT_OF_PILE,
            };
            // Where weights or times differ, both ends of the list matter.
            let last = if kind.is_uniform() {
                own.len()
            } else {
                (own.len() - apart).max(apart)
            };
            let piles = own[..apart]
                .chunks(1)
                .chain(own[apart..last].chunks(usize::MAX))
                .chain(own[last..].chunks(1));
            tokens.extend(piles.map(|pile| self.token(pile)));
            members = rest;
        }
        tokens.extend(members.chunks(usize::MAX).map(|pile| self.token(pile)));
        tokens
    }
}

/// Those in the company whom the rule counted.
fn blamed(puzzle: &Puzzle, breach: &Breach) -> Vec<Member> {
    let counted = |member: &Member| {
        breach.facts.iter().any(|fact| match fact.0 {
            Term::Member(named) => named == *member,
            Term::Kind(kind) => puzzle.kinds[kind].members.contains(member),
            Term::Group(group) => puzzle.groups[group].members.contains(*member),
            Term::Counter(_) => false,
            _ => true,
        })
    };
    breach.company.iter().copied().filter(counted).collect()
}

impl Game<'_> {
    /// Why `load` cannot row `to` a place or, with no place, cannot even board.
    fn refusal(&self, load: &[Member], to: Option<Place>) -> Result<Option<Illegal>, Error> {
        let mut trial = self.position.clone();
        let Some(some_way) = to.or(self
            .puzzle
            .site(trial.state.boat)
            .neighbours
            .first()
            .copied())
        else {
            return Ok(None);
        };
        let illegal = trial.cross(some_way, load, &self.watch)?.err();
        Ok(illegal.filter(|illegal| {
            to.is_some()
                || matches!(
                    illegal,
                    Illegal::UnsafeStart(_) | Illegal::Elsewhere { .. } | Illegal::TooMany(_)
                )
        }))
    }

    pub fn scene(&self, load: &[Member], to: Option<Place>, lang: Lang) -> Result<Value, Error> {
        self.knows(load, to)?;
        let (puzzle, mut state, illegal) = (
            self.puzzle,
            self.position.state.clone(),
            self.refusal(load, to)?,
        );
        let breach = match &illegal {
            Some(Illegal::Rule(breach) | Illegal::UnsafeStart(breach)) => Some(breach),
            _ => None,
        };
        let refusal = illegal.as_ref().map(|illegal| {
            let because = breach.and_then(|breach| puzzle.rules[breach.rule].because.as_ref());
            json!({
                "reason": nouns::sentence(lang, &illegal.reason(puzzle, lang)),
                "because": because.map(|because| nouns::sentence(lang, because.get(lang))),
                "rule": breach.map(|breach| breach.rule),
                "place": breach.and_then(|breach| breach.place),
            })
        });
        let painter = Painter {
            puzzle,
            lang,
            blamed: breach
                .map(|breach| blamed(puzzle, breach))
                .unwrap_or_default(),
        };
        let (boat, aboard) = (state.boat, puzzle.all_places().end);
        let won = self.position.safe().is_ok() && self.position.is_goal();
        state.carry(load, aboard);
        let company = |place| painter.company(&state.at(place).collect::<Vec<_>>());
        let place = |place| {
            let order = words::row_to(lang, nouns::place(lang, puzzle, place));
            json!({ "label": words::sign(lang, puzzle, place), "row_to": order, "tokens": company(place) })
        };
        let weight = state
            .at(aboard)
            .map(|member| i128::from(puzzle.traits(member).weight))
            .sum();
        let mut gauges = Vec::new();
        gauges.extend(puzzle.boat.max_weight.map(|most| {
            (
                words::weight(lang),
                Number::new(weight, puzzle.weight_scale),
                most,
            )
        }));
        gauges.extend(
            puzzle
                .budget
                .map(|most| (words::budget(lang), puzzle.cost(self.position.spent), most)),
        );
        let counters = puzzle.counters.iter().zip(&state.counters);
        gauges.extend(counters.map(|(counter, &value)| {
            (
                rules::plain(&counter.name).replace('_', " "),
                value.into(),
                counter.max.into(),
            )
        }));
        let gauge = |(label, value, most): &(String, Number, Number)| json!({ "label": label, "value": value.to_string(), "most": most.to_string() });
        Ok(json!({
            "places": puzzle.all_places().map(place).collect::<Vec<_>>(),
            "boat": {
                "weight": puzzle.boat.max_weight.and(gauges.first()).map(gauge),
                "at": boat, "tokens": company(aboard),
                "seats": puzzle.boat.seats, "routes": puzzle.site(boat).neighbours,
            },
            "gauges": gauges.iter().map(gauge).collect::<Vec<_>>(),
            "score": { "crossings": self.moves.len(), "cost": puzzle.cost(self.position.spent).to_string() },
            "cost_label": puzzle.has_costs().then(|| words::cost_label(lang, puzzle)),
            "said": self.said(load, won, lang),
            "won": won,
            "refusal": refusal,
        }))
    }

    /// What has just happened.
    fn said(&self, load: &[Member], won: bool, lang: Lang) -> String {
        let (puzzle, boat) = (self.puzzle, self.position.state.boat);
        let who = |members| words::party(lang, puzzle, members);
        match self.moves.last() {
            _ if !load.is_empty() => words::aboard(lang, who(load)),
            _ if won => words::all_there(lang),
            Some(last) => words::crossed(
                lang,
                self.moves.len(),
                who(&last.aboard),
                nouns::place(lang, puzzle, boat),
            ),
            None => words::begin(lang, nouns::at(lang, puzzle, Some(boat))),
        }
    }
}
