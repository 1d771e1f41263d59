//! What the player sees: each company as tokens, and why a crossing is refused.

use std::collections::BTreeSet;

use super::game::Game;
use super::messages::{Bank, Boat, Gauge, Refusal, Scene, Score, Token};
use crate::plan::{Breach, Illegal};
use crate::present::words::{game as words, nouns};
use crate::puzzle::Kind;
use crate::puzzle::rule::Term;
use crate::{Error, Lang, Member, Number, Place, Puzzle};

/// With more travellers than this, a kind's members stand in a pile.
const MOST_SHOWN_APART: u32 = 16;
/// So many stay out of a pile whose members differ, to leave the player a choice.
const OUT_OF_PILE: usize = 3;
const MOST_TOKENS: usize = 48;

/// Turns companies into tokens.
struct Painter<'a> {
    puzzle: &'a Puzzle,
    lang: Lang,
    /// In ascending order.
    blamed: Vec<Member>,
    goals_differ: bool,
}

impl Painter<'_> {
    /// One member, or a pile. `members` is never empty.
    fn token(&self, members: &[Member]) -> Token {
        let Self { puzzle, lang, .. } = *self;
        let member = members[0];
        let kind = puzzle.kind(member);
        let traits = puzzle.traits(member);
        let number = (members.len() == 1 && !kind.alike).then(|| member - kind.members.start + 1);
        let of_one_kind = members.iter().all(|member| kind.members.contains(member));
        let all_same = members.len() == 1 || of_one_kind && kind.is_uniform();
        let shows_weight =
            all_same && (puzzle.uses(Term::Weight) || puzzle.boat.max_weight.is_some());
        let shows_time = all_same && puzzle.uses(Term::Slowest);
        let goal = (all_same && self.goals_differ).then(|| match traits.goal {
            Some(goal) => words::sign(lang, puzzle, goal),
            None => words::anywhere(lang),
        });
        Token {
            member,
            count: members.len(),
            name: match number {
                Some(number) => nouns::numbered(lang, kind, number),
                None if of_one_kind => kind.label.get(lang).to_owned(),
                None => words::others(lang),
            },
            icon: kind.icon.clone().filter(|_| of_one_kind),
            kind: puzzle.kind_of(member),
            number,
            weight: shows_weight
                .then(|| Number::new(traits.weight.into(), puzzle.weight_scale).to_string()),
            time: shows_time
                .then(|| Number::new(traits.time.into(), puzzle.time_scale).to_string()),
            goal,
            rows: puzzle.boat.rowers.is_some() && members.iter().all(|&member| puzzle.rows(member)),
            blamed: members
                .iter()
                .any(|member| self.blamed.binary_search(member).is_ok()),
        }
    }

    /// How those of one kind stand: the first few apart, a pile, and perhaps the last few apart.
    fn stands_of_kind<'m>(&self, kind: &Kind, members: &'m [Member]) -> Vec<&'m [Member]> {
        let is_small =
            self.puzzle.travellers() <= MOST_SHOWN_APART || members.len() <= OUT_OF_PILE + 1;
        let apart = if is_small {
            members.len()
        } else if kind.alike {
            0
        } else {
            OUT_OF_PILE
        };
        // Where weights or times differ, both ends of the list matter.
        let pile_end = if kind.is_uniform() {
            members.len()
        } else {
            (members.len() - apart).max(apart)
        };
        let pile = Some(&members[apart..pile_end]).filter(|pile| !pile.is_empty());
        let groups = members[..apart]
            .chunks(1)
            .chain(pile)
            .chain(members[pile_end..].chunks(1));
        groups.collect()
    }

    /// The tokens for `everyone`, with gaps for those who have `boarded`. Both are in ascending order.
    fn company(&self, everyone: &[Member], boarded: &[Member]) -> Vec<Token> {
        let mut rest = everyone;
        let mut stands = Vec::new();
        while let Some(&first) = rest.first() {
            if stands.len() >= MOST_TOKENS {
                stands.push(rest);
                break;
            }
            let kind = self.puzzle.kind(first);
            let (own, others) =
                rest.split_at(rest.partition_point(|member| kind.members.contains(member)));
            stands.extend(self.stands_of_kind(kind, own));
            rest = others;
        }
        let token = |stand: &[Member]| {
            let mut left = stand.to_vec();
            left.retain(|member| boarded.binary_search(member).is_err());
            Token {
                count: left.len(),
                ..self.token(if left.is_empty() { stand } else { &left })
            }
        };
        stands.into_iter().map(token).collect()
    }
}

/// Those in the company whom the rule counted.
fn blamed(puzzle: &Puzzle, breach: &Breach) -> Vec<Member> {
    let is_counted = |member: &Member| {
        let mut here = breach.facts.iter().filter(|fact| fact.place.is_none());
        here.any(|fact| match fact.term {
            Term::Member(named) => named == *member,
            Term::Kind(kind) => puzzle.kinds[kind].members.contains(member),
            Term::Group(group) => puzzle.groups[group].members.contains(*member),
            Term::Counter(_) => false,
            _ => true,
        })
    };
    breach.company.iter().copied().filter(is_counted).collect()
}

fn gauge(label: String, value: Number, most: Number) -> Gauge {
    Gauge {
        label,
        value: value.to_string(),
        most: most.to_string(),
    }
}

/// `None` if the boat has no limit on weight.
fn weight_gauge(
    puzzle: &Puzzle,
    aboard: impl Iterator<Item = Member>,
    lang: Lang,
) -> Option<Gauge> {
    let most = puzzle.boat.max_weight?;
    let weights = aboard.map(|member| i128::from(puzzle.traits(member).weight));
    let laden = Number::new(weights.sum(), puzzle.weight_scale);
    Some(gauge(words::weight(lang, puzzle.scene), laden, most))
}

impl Game<'_> {
    /// Why `load` cannot row `to` a place or, with no place, cannot even board.
    fn objection(&self, load: &[Member], to: Option<Place>) -> Result<Option<Illegal>, Error> {
        let mut trial = self.position.clone();
        let routes = &self.puzzle.site(trial.state.boat).neighbours;
        let Some(some_way) = to.or(routes.first().copied()) else {
            return Ok(None);
        };
        let illegal = trial.cross(some_way, load, &self.watch)?.err();
        let stops_boarding = |illegal: &Illegal| {
            matches!(
                illegal,
                Illegal::UnsafeStart(_) | Illegal::Elsewhere { .. } | Illegal::TooMany(_)
            )
        };
        Ok(illegal.filter(|illegal| to.is_some() || stops_boarding(illegal)))
    }

    fn refusal(&self, illegal: &Illegal, lang: Lang) -> Refusal {
        let breach = illegal.breach();
        let because = breach.and_then(|breach| self.puzzle.rules[breach.rule].because.as_ref());
        Refusal {
            reason: nouns::sentence(lang, &illegal.reason(self.puzzle, lang)),
            because: because.map(|because| nouns::sentence(lang, because.get(lang))),
            rule: breach.map(|breach| breach.rule),
            place: breach.and_then(|breach| breach.place),
        }
    }

    /// The budget and the counters.
    fn gauges(&self, lang: Lang) -> Vec<Gauge> {
        let spent = self.puzzle.cost(self.position.spent);
        let mut gauges = Vec::new();
        if let Some(most) = self.puzzle.budget {
            gauges.push(gauge(words::budget(lang), spent, most));
        }
        let values = &self.position.state.counters;
        for (counter, &value) in self.puzzle.counters.iter().zip(values) {
            let label = nouns::counter_heading(lang, counter).replace('_', " ");
            gauges.push(gauge(label, value.into(), counter.max.into()));
        }
        gauges
    }

    /// The game with `load` in the boat and, if `to` is given, about to row there.
    pub fn scene(&self, load: &[Member], to: Option<Place>, lang: Lang) -> Result<Scene, Error> {
        self.check_known(load, to)?;
        let puzzle = self.puzzle;
        let illegal = self.objection(load, to)?;
        let breach = illegal.as_ref().and_then(Illegal::breach);
        let peopled = puzzle.kinds.iter().filter(|kind| kind.count() > 0);
        let goals: BTreeSet<Option<Place>> = peopled
            .flat_map(|kind| kind.goal.values())
            .copied()
            .collect();
        let painter = Painter {
            goals_differ: goals.len() > 1,
            puzzle,
            lang,
            blamed: breach
                .map(|breach| blamed(puzzle, breach))
                .unwrap_or_default(),
        };
        let moored_at = self.position.state.boat;
        let won = self.position.safe().is_ok() && self.position.is_goal();
        let mut aboard = load.to_vec();
        aboard.sort_unstable();
        aboard.dedup();
        let company = |place| {
            let everyone: Vec<Member> = self.position.state.at(place).collect();
            painter.company(&everyone, &aboard)
        };
        let bank = |place| Bank {
            label: words::sign(lang, puzzle, place),
            row_to: words::row_to(lang, puzzle.scene, nouns::place(lang, puzzle, place)),
            is_goal: goals.contains(&Some(place)),
            tokens: company(place),
        };
        let weight = weight_gauge(puzzle, aboard.iter().copied(), lang);
        Ok(Scene {
            scenery: puzzle.scene.to_string(),
            crossings_label: words::trips_heading(lang, puzzle.scene),
            places: puzzle.all_places().map(bank).collect(),
            gauges: weight.iter().cloned().chain(self.gauges(lang)).collect(),
            boat: Boat {
                label: words::vessel(lang, puzzle.scene),
                goal: puzzle.boat.goal.map(|goal| words::sign(lang, puzzle, goal)),
                at: moored_at,
                tokens: painter.company(&aboard, &[]),
                seats: puzzle.boat.seats,
                weight,
                routes: puzzle.site(moored_at).neighbours.clone(),
            },
            score: Score {
                crossings: self.moves.len(),
                cost: puzzle.cost(self.position.spent).to_string(),
            },
            cost_label: puzzle.has_costs().then(|| words::cost_label(lang, puzzle)),
            said: self.said(load, won, lang),
            won,
            refusal: illegal.map(|illegal| self.refusal(&illegal, lang)),
        })
    }

    /// What has just happened.
    fn said(&self, load: &[Member], won: bool, lang: Lang) -> String {
        let puzzle = self.puzzle;
        let boat = self.position.state.boat;
        let who = |members| nouns::party(lang, puzzle, members);
        match self.moves.last() {
            _ if !load.is_empty() => words::aboard(lang, puzzle.scene, who(load)),
            _ if won => words::all_there(lang),
            Some(last) => words::crossed(
                lang,
                puzzle.scene,
                self.moves.len(),
                who(&last.aboard),
                nouns::place(lang, puzzle, last.to),
            ),
            None => words::begin(lang, puzzle.scene, nouns::at(lang, puzzle, Some(boat))),
        }
    }
}
