//! A puzzle made up at random. Whether it is any good is for the solver to say.
//!
//! A seed's puzzles depend on the order of the random draws in this folder, and on their integer types.

mod makers;
mod reasons;
mod rule;
mod twin;
mod writing;

pub(super) use makers::Size;
use rule::{Form, Rule};
pub(super) use writing::Dress;

use super::casts::{Cast, Role};
use super::theme::Theme;

pub(super) type Rng = rand_chacha::ChaCha8Rng;

#[derive(Clone)]
pub(super) struct Draft {
    pub theme: Theme,
    cast: &'static Cast,
    kinds: Vec<Kind>,
    ground: Ground,
    boat: Boat,
    pub counter: Option<Counter>,
    /// Whether it is to get a budget, once its least cost is known.
    pub wants_budget: bool,
    pub budget: Option<i128>,
    pub rules: Vec<Rule>,
}

/// One entry of the puzzle's `travellers`.
#[derive(Clone)]
struct Kind {
    role: Role,
    count: u32,
    rows: bool,
    time: Option<u32>,
    weight: Option<u32>,
    /// What each one aboard adds to a crossing's cost.
    fare: u32,
    journey: Journey,
}

#[derive(Clone, Copy, PartialEq)]
enum Journey {
    /// From the first place to the last.
    Across,
    /// From the last place to the first.
    Back,
    /// From the first place to the one in the middle.
    HalfWay,
    /// From the first place, and there again at the end.
    RoundTrip,
    /// From the first place to any.
    Free,
}

/// The places and their routes.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    River,
    Bridge,
    /// An island that the boat must call at.
    IslandBetween,
    /// An island that it may call at.
    IslandBeside,
    Floors,
}

impl Ground {
    fn has_middle(self) -> bool {
        !matches!(self, Self::River | Self::Bridge)
    }
}

#[derive(Clone, Default)]
struct Boat {
    seats: Option<u32>,
    max_weight: Option<u32>,
    /// What a crossing costs before its passengers' fares, if it has any.
    base_fare: Option<u32>,
    may_go_empty: bool,
    must_end_at_start: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Counter {
    /// This kind may make no more than `most` crossings in a row.
    Tiredness { kind: usize, most: u32 },
    /// It rises by one with each crossing, and from `highest` falls to 0.
    Tide { highest: u32 },
}

impl Draft {
    /// Whether it still has what its theme is about, now that its spare rules are gone. A larger
    /// party needs two rules, or it would be much like many others.
    pub fn is_true_to_theme(&self) -> bool {
        let has = |form| self.rules.iter().any(|rule| rule.form == form);
        let travellers: u32 = self.kinds.iter().map(|kind| kind.count).sum();
        let least_rules = match self.theme {
            Theme::Weights => 1,
            _ if travellers < 6 => 1,
            _ => 2,
        };
        self.rules.len() >= least_rules
            && match self.theme {
                Theme::Majorities => has(Form::Outnumbered),
                Theme::Pairs => has(Form::OwnGuardian),
                Theme::Tides => has(Form::HighTide),
                _ => true,
            }
    }
}
