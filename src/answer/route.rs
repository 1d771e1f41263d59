//! Works out where each written crossing leaves from and goes to. That needs no rule of the puzzle,
//! so every step's direction is checked before any step is blamed.

use super::reading::{Flaw, Form, Obstacle, Reading, Spot, Step, Way};
use crate::puzzle::{Place, Puzzle};

/// The two ends of a written crossing.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    /// Where the answer says that it leaves from, or else where the boat is.
    pub from: Place,
    /// `None` if there is a choice of route and the answer makes none.
    pub to: Option<Place>,
}

struct Navigator<'p> {
    puzzle: &'p Puzzle,
    /// The place that each [`Spot::Side`] was first used of.
    sides: Vec<(u8, Place)>,
}

impl Navigator<'_> {
    /// The place that `spot` is; a side that has not come up before is taken to be `expected`.
    fn place(&mut self, spot: Spot, expected: Option<Place>) -> Option<Place> {
        let home = self.puzzle.boat.start;
        let last = self.puzzle.all_places().end - 1;
        match spot {
            Spot::Place(place) => Some(place),
            Spot::Home => Some(home),
            Spot::Away => Some(if home == last { 0 } else { last }),
            Spot::Side(_) if last > 1 => None,
            Spot::Side(side) => {
                if !self.sides.iter().any(|(known, _)| *known == side) {
                    self.sides.push((side, expected?));
                }
                self.sides
                    .iter()
                    .find(|(known, _)| *known == side)
                    .map(|(_, place)| *place)
            }
        }
    }

    fn leg(&mut self, step: &Step, boat: Place) -> Leg {
        let only_way = match self.puzzle.site(boat).neighbours[..] {
            [only] => Some(only),
            _ => None,
        };
        Leg {
            from: step
                .from
                .and_then(|spot| self.place(spot, Some(boat)))
                .unwrap_or(boat),
            to: step
                .to
                .and_then(|spot| self.place(spot, only_way))
                .or(only_way),
        }
    }

    /// Whether a step's words for its direction fit a boat at `boat`.
    fn agrees(&self, step: &Step, leg: Leg, boat: Place) -> bool {
        let two_places = self.puzzle.places.len() == 2;
        let is_home = boat == self.puzzle.boat.start;
        let way_fits = match step.way {
            Some(Way::Rightward) => leg.to > Some(boat) || !two_places,
            Some(Way::Leftward) => leg.to < Some(boat) || !two_places,
            // A place says more than "back" does: "goes back to the far bank".
            _ if !two_places || step.to.is_some_and(|spot| !matches!(spot, Spot::Side(_))) => true,
            Some(Way::Out) => is_home,
            Some(Way::Back) => !is_home,
            Some(Way::Across) | None => true,
        };
        way_fits && leg.from == boat && (leg.to != Some(boat) || !two_places)
    }
}

/// A leg for each step. Words that disagree with the boat's place are a flaw, as the writer has most
/// likely left a crossing unsaid; in a list or a path, which leave none out, they are a fault of the plan.
pub(super) fn legs(reading: &Reading, puzzle: &Puzzle) -> Result<Vec<Leg>, Flaw> {
    let mut navigator = Navigator {
        puzzle,
        sides: Vec::new(),
    };
    let mut boat = puzzle.boat.start;
    let mut legs = Vec::with_capacity(reading.steps.len());
    let mut boat_is_known = true;
    for step in &reading.steps {
        let leg = navigator.leg(step, boat);
        if matches!(reading.form, Form::Lines | Form::Sentences)
            && boat_is_known
            && !navigator.agrees(step, leg, boat)
        {
            return Err(Flaw {
                obstacle: Obstacle::WrongWay { boat },
                line: step.line.clone(),
            });
        }
        boat_is_known &= leg
            .to
            .is_some_and(|to| puzzle.site(boat).neighbours.contains(&to));
        boat = leg.to.map_or(boat, |to| puzzle.boat.after(to));
        legs.push(leg);
    }
    Ok(legs)
}
