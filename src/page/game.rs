//! A game in progress: the crossings so far, and the best way on from there.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::limits::Watch;
use crate::plan::Position;
use crate::present::words::{faults, game as words, nouns, report};
use crate::{
    Crossing, Engine, Error, Lang, Limits, Member, Mistake, Place, Puzzle, Solution, SolveOptions,
    Solved,
};

/// A longer plan is handed over a part at a time.
const MOST_ABOARD_IN_ALL: usize = 200_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Trip {
    pub to: Place,
    pub aboard: Vec<Member>,
}

pub(super) struct Game<'a> {
    pub puzzle: &'a Puzzle,
    pub moves: &'a [Trip],
    pub position: Position<'a>,
    pub watch: Watch<'a>,
}

impl<'a> Game<'a> {
    pub fn new(puzzle: &'a Puzzle, moves: &'a [Trip], limits: &Limits<'a>) -> Result<Self, Error> {
        let watch = Watch::new(limits);
        let mut game = Self {
            puzzle,
            moves,
            position: Position::start(puzzle, &watch)?,
            watch,
        };
        for trip in moves {
            game.knows(&trip.aboard, Some(trip.to))?;
            game.position
                .cross(trip.to, &trip.aboard, &game.watch)?
                .map_err(|_| faults::not_this_game())?;
        }
        Ok(game)
    }

    pub fn knows(&self, load: &[Member], to: Option<Place>) -> Result<(), Mistake> {
        let known = load.iter().all(|&member| member < self.puzzle.travellers())
            && to.is_none_or(|to| self.puzzle.all_places().contains(&to));
        if known {
            Ok(())
        } else {
            Err(faults::not_this_game())
        }
    }

    /// The known schedule, if the game has kept to it. It applies only at the start, and a search of
    /// the rest could take for ever.
    fn schedule(&self, limits: &Limits) -> Option<Solution> {
        let options = SolveOptions {
            engine: Some(Engine::Schedule),
            ..SolveOptions::default()
        };
        let solution = self.puzzle.solve_with(options, limits).ok()?;
        let plan = solution.solved()?.plan.as_ref()?;
        let same = |(trip, crossing): (&Trip, Crossing)| {
            trip.aboard.len() == crossing.aboard.len()
                && trip
                    .aboard
                    .iter()
                    .all(|member| crossing.aboard.binary_search(member).is_ok())
        };
        (self.moves.len() <= plan.len() && self.moves.iter().zip(plan.crossings()).all(same))
            .then_some(solution)
    }

    /// A best plan from here, which is null if there is none, and the words of a hint.
    pub fn onward(&self, lang: Lang, limits: &Limits) -> Result<Value, Error> {
        // With how many of its crossings are made already, and what was spent before its first.
        let (solution, done, before) = match self.schedule(limits) {
            Some(whole) => (whole, self.moves.len(), 0),
            None => (
                self.puzzle
                    .starting_at(&self.position.state, self.puzzle.cost(self.position.spent))
                    .solve(limits)?,
                0,
                self.position.spent,
            ),
        };
        let Some(Solved {
            plan: Some(plan),
            cost,
            ..
        }) = solution.solved()
        else {
            let hint = if self.moves.is_empty() {
                report::impossible(lang)
            } else {
                words::no_way_on(lang)
            };
            return Ok(json!({ "plan": null, "hint": hint }));
        };
        let hint = plan.crossings().nth(done).map_or_else(
            || words::all_there(lang),
            |first| {
                let (who, to) = (
                    words::party(lang, self.puzzle, first.aboard),
                    nouns::place(lang, self.puzzle, first.to),
                );
                let total = self
                    .puzzle
                    .cost(before + cost.floor_at(self.puzzle.boat.cost.bounds.scale));
                match self.puzzle.has_costs() {
                    true => words::hint_with_cost(lang, who, to, total),
                    false => words::hint(
                        lang,
                        who,
                        to,
                        nouns::crossings(lang, (plan.len() - done) as u64),
                    ),
                }
            },
        );
        let mut aboard = 0;
        let part = plan.crossings().skip(done).take_while(|crossing| {
            aboard += crossing.aboard.len();
            aboard - crossing.aboard.len() < MOST_ABOARD_IN_ALL
        });
        let trips: Vec<Trip> = part
            .map(|crossing| Trip {
                to: crossing.to,
                aboard: crossing.aboard.to_vec(),
            })
            .collect();
        Ok(json!({ "plan": trips, "hint": hint }))
    }
}

/// The best plan's numbers, or the reason that there is none.
pub(super) fn best(puzzle: &Puzzle, lang: Lang, limits: &Limits) -> Result<Value, Error> {
    let solution = puzzle.solve_with(
        SolveOptions {
            no_plan: true,
            ..SolveOptions::default()
        },
        limits,
    )?;
    let score = solution
        .solved()
        .map(|solved| json!({ "crossings": solved.crossings, "cost": solved.cost.to_string() }));
    Ok(json!({ "score": score, "verdict": solution.summary(puzzle, lang) }))
}
