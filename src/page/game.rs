//! A game in progress: the crossings so far, and the best way on from there.

use super::messages::{Best, Onward, Score, Trip};
use crate::base::limits::Watch;
use crate::base::problems;
use crate::plan::Position;
use crate::present::words::{game as words, nouns, report};
use crate::{
    Crossing, Engine, Error, Lang, Limits, Member, Mistake, Place, Plan, Puzzle, Solution,
    SolveOptions, Solved,
};

/// A longer plan is handed over a part at a time.
const MOST_ABOARD_IN_ALL: usize = 200_000;

pub(super) struct Game<'a> {
    pub puzzle: &'a Puzzle,
    pub moves: &'a [Trip],
    pub position: Position<'a>,
    pub watch: Watch<'a>,
}

/// A solution that the game can follow from where it stands.
struct Continuation {
    solution: Solution,
    /// How many of its crossings the game has made already.
    made: usize,
    /// What the game had spent before the first of them.
    spent_before: i128,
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
            game.check_known(&trip.aboard, Some(trip.to))?;
            let crossed = game.position.cross(trip.to, &trip.aboard, &game.watch)?;
            crossed.map_err(|_| problems::not_this_game())?;
        }
        Ok(game)
    }

    /// Refuses members and places that the puzzle does not have.
    pub fn check_known(&self, load: &[Member], to: Option<Place>) -> Result<(), Mistake> {
        let knows_members = load.iter().all(|&member| member < self.puzzle.travellers());
        let knows_place = to.is_none_or(|to| self.puzzle.all_places().contains(&to));
        if knows_members && knows_place {
            Ok(())
        } else {
            Err(problems::not_this_game())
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
        let is_same = |(trip, crossing): (&Trip, Crossing)| {
            trip.aboard.len() == crossing.aboard.len()
                && trip
                    .aboard
                    .iter()
                    .all(|member| crossing.aboard.binary_search(member).is_ok())
        };
        let has_kept_to_it =
            self.moves.len() <= plan.len() && self.moves.iter().zip(plan.crossings()).all(is_same);
        has_kept_to_it.then_some(solution)
    }

    fn continuation(&self, limits: &Limits) -> Result<Continuation, Error> {
        if let Some(solution) = self.schedule(limits) {
            return Ok(Continuation {
                solution,
                made: self.moves.len(),
                spent_before: 0,
            });
        }
        let spent = self.position.spent;
        let rest = self
            .puzzle
            .starting_at(&self.position.state, self.puzzle.cost(spent));
        Ok(Continuation {
            solution: rest.solve(limits)?,
            made: 0,
            spent_before: spent,
        })
    }

    /// The best plan from where the game stands, and a hint at its first crossing.
    pub fn onward(&self, lang: Lang, limits: &Limits) -> Result<Onward, Error> {
        let puzzle = self.puzzle;
        let way = self.continuation(limits)?;
        let Some(Solved {
            plan: Some(plan),
            cost,
            ..
        }) = way.solution.solved()
        else {
            let hint = if self.moves.is_empty() {
                report::impossible(lang)
            } else {
                words::no_way_on(lang)
            };
            return Ok(Onward { plan: None, hint });
        };
        let hint = plan.crossings().nth(way.made).map(|next| {
            let who = nouns::party(lang, puzzle, next.aboard);
            let to = nouns::place(lang, puzzle, next.to);
            if puzzle.has_costs() {
                let total =
                    puzzle.cost(way.spent_before + cost.floor_at(puzzle.boat.cost.bounds.scale));
                words::hint_with_cost(lang, who, to, total)
            } else {
                let left = nouns::crossings(lang, puzzle.scene, (plan.len() - way.made) as u64);
                words::hint(lang, who, to, left)
            }
        });
        Ok(Onward {
            plan: Some(next_trips(plan, way.made)),
            hint: hint.unwrap_or_else(|| words::all_there(lang)),
        })
    }
}

fn next_trips(plan: &Plan, made: usize) -> Vec<Trip> {
    let mut trips = Vec::new();
    let mut aboard = 0;
    for crossing in plan.crossings().skip(made) {
        if aboard >= MOST_ABOARD_IN_ALL {
            break;
        }
        aboard += crossing.aboard.len();
        trips.push(Trip {
            to: crossing.to,
            aboard: crossing.aboard.to_vec(),
        });
    }
    trips
}

pub(super) fn best(puzzle: &Puzzle, lang: Lang, limits: &Limits) -> Result<Best, Error> {
    let options = SolveOptions {
        no_plan: true,
        ..SolveOptions::default()
    };
    let solution = puzzle.solve_with(options, limits)?;
    let score = |solved: &Solved| Score {
        crossings: solved.crossings as usize,
        cost: solved.cost.to_string(),
    };
    Ok(Best {
        score: solution.solved().map(score),
        verdict: solution.summary(puzzle, lang),
    })
}
