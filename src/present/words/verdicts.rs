//! What `check` and `grade` say of an answer.

use super::Lang;
use super::nouns::{self, at, place};
use crate::answer::{Assessment, Ending, Fault, Obstacle, Outcome, Replay, Unread, Verdict};
use crate::base::score::Score;
use crate::base::text;
use crate::plan::State;
use crate::puzzle::Puzzle;
use crate::solve::Best;

phrases! {
    mod verdicts;
    no_answer();
    not_strict();
    cut_off(line);
    not_loads(line);
    not_understood(line);
    misnumbered(line, expected);
    not_a_path(line);
    disagrees(line);
    taken_back(line);
    unsure(line);

    best_is(crossings);
    best_costs(cost, crossings);
    best_not_found();
    still_away(who);
    to_go(crossings);
    to_go_with_cost(cost, crossings);
    no_way_on();

    unknown_name(name);
    ambiguous_name(name);
    name_one(many, example);
    where_to(from, choices);
    no_way(from);

    read_as();
    not_legal();
    solved(crossings);
    solved_at(cost, crossings);
    not_shortest(crossings);
    is_best();
    illegal(step);
    stops_short(crossings);
    rightly();
    wrongly();
    not_known();
    nothing_to_judge();

    wrong_way(line, at, vehicle);
    boat_away(at, vehicle);
    too_few(many, at, vehicle);
    boat_is(at, vehicle);
}

fn has_cost(score: Score) -> bool {
    score.cost.whole() != Some(score.crossings.into())
}

fn a_best_plan(lang: Lang, puzzle: &Puzzle, best: Score) -> String {
    let crossings = nouns::crossings(lang, puzzle.scene, best.crossings);
    if has_cost(best) {
        best_costs(lang, nouns::cost(lang, puzzle, best.cost), crossings)
    } else {
        best_is(lang, crossings)
    }
}

fn unfinished(lang: Lang, puzzle: &Puzzle, state: &State) -> String {
    match state.away(puzzle).collect::<Vec<_>>() {
        away if away.is_empty() => boat_away(
            lang,
            at(lang, puzzle, puzzle.boat.goal),
            nouns::vehicle(lang, puzzle.scene),
        ),
        away => still_away(lang, nouns::company(lang, puzzle, &away)),
    }
}

fn fault_reason(fault: &Fault, state: &State, puzzle: &Puzzle, lang: Lang) -> String {
    let label = |kind: usize| puzzle.kinds[kind].label.get(lang);
    let here = at(lang, puzzle, Some(state.boat));
    let clause = match fault {
        Fault::Illegal(illegal) => illegal.reason(puzzle, lang),
        Fault::UnknownName(name) => unknown_name(lang, text::quoted(name)),
        Fault::AmbiguousName(name) => ambiguous_name(lang, text::quoted(name)),
        Fault::WhichMember { kind } => name_one(
            lang,
            nouns::many(lang, label(*kind)),
            format!("{}[1]", label(*kind)),
        ),
        Fault::TooFew { kind } => too_few(
            lang,
            nouns::many(lang, label(*kind)),
            here,
            nouns::vehicle(lang, puzzle.scene),
        ),
        Fault::WhereTo => {
            let from = place(lang, puzzle, state.boat);
            let routes = &puzzle.site(state.boat).neighbours;
            let choices = routes
                .iter()
                .map(|&to| puzzle.site(to).label.get(lang).to_owned());
            if routes.is_empty() {
                no_way(lang, from)
            } else {
                where_to(lang, from, nouns::or(lang, choices))
            }
        }
        Fault::BoatElsewhere => boat_is(lang, here, nouns::vehicle(lang, puzzle.scene)),
    };
    nouns::sentence(lang, &clause)
}

fn unread_reason(unread: &Unread, puzzle: &Puzzle, lang: Lang) -> String {
    let line = text::quoted(&unread.line);
    match unread.obstacle {
        Obstacle::NoAnswer => no_answer(lang),
        Obstacle::NotStrict => not_strict(lang),
        Obstacle::CutOff => cut_off(lang, line),
        Obstacle::NotLoads => not_loads(lang, line),
        Obstacle::NotUnderstood => not_understood(lang, line),
        Obstacle::Misnumbered { expected } => misnumbered(lang, line, expected),
        Obstacle::WrongWay { boat } => wrong_way(
            lang,
            line,
            at(lang, puzzle, Some(boat)),
            nouns::vehicle(lang, puzzle.scene),
        ),
        Obstacle::NotAPath => not_a_path(lang, line),
        Obstacle::Disagrees => disagrees(lang, line),
        Obstacle::TakenBack => taken_back(lang, line),
        Obstacle::Unsure => unsure(lang, line),
    }
}

impl Assessment {
    /// What is wrong or unknown, if anything is.
    pub fn reason(&self, puzzle: &Puzzle, lang: Lang) -> Option<String> {
        match &self.outcome {
            Outcome::Unread(unread) => Some(unread_reason(unread, puzzle, lang)),
            Outcome::Stopped(limit) => Some(limit.reason(lang)),
            Outcome::Plan(Replay {
                ending: Ending::Fault(fault),
                state,
                ..
            }) => Some(fault_reason(fault, state, puzzle, lang)),
            Outcome::Plan(Replay {
                ending: Ending::Short,
                state,
                ..
            }) => Some(unfinished(lang, puzzle, state)),
            _ if self.is_optimal() == Some(true) => None,
            Outcome::Plan(_) | Outcome::Impossible => match self.best? {
                Best::Plan(best) => Some(a_best_plan(lang, puzzle, best)),
                Best::NoPlan => None,
                Best::TooHard => Some(best_not_found(lang)),
                Best::Stopped(limit) => Some(limit.reason(lang)),
            },
        }
    }

    /// The verdict in a sentence or two, without its reason.
    pub fn summary(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let score = self.replay().map(|replay| replay.score).unwrap_or_default();
        let crossings = nouns::crossings(lang, puzzle.scene, score.crossings);
        match self.verdict() {
            Verdict::Solved if self.is_right() == Some(false) => not_shortest(lang, crossings),
            Verdict::Solved => {
                let right = if has_cost(score) {
                    solved_at(lang, nouns::cost(lang, puzzle, score.cost), crossings)
                } else {
                    solved(lang, crossings)
                };
                let best = (self.is_optimal() == Some(true)).then(|| is_best(lang));
                nouns::sentences(lang, [right].into_iter().chain(best))
            }
            Verdict::Illegal => illegal(lang, score.crossings + 1),
            Verdict::Unfinished => stops_short(lang, crossings),
            Verdict::RightlyImpossible => rightly(lang),
            Verdict::WronglyImpossible => wrongly(lang),
            Verdict::Unknown => not_known(lang),
            Verdict::NoPlan => nothing_to_judge(lang),
        }
    }

    /// How far the goal is from a plan that does not reach it, if that was asked.
    pub(crate) fn way_on(&self, puzzle: &Puzzle, lang: Lang) -> Option<String> {
        let crossings = |score: Score| nouns::crossings(lang, puzzle.scene, score.crossings);
        match self.to_go.filter(|_| self.verdict() != Verdict::Solved)? {
            Best::Plan(score) if has_cost(score) => Some(to_go_with_cost(
                lang,
                nouns::cost(lang, puzzle, score.cost),
                crossings(score),
            )),
            Best::Plan(score) => Some(to_go(lang, crossings(score))),
            Best::NoPlan => Some(no_way_on(lang)),
            Best::TooHard | Best::Stopped(_) => None,
        }
    }
}
