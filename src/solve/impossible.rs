//! Why a puzzle has no plan: a plain cause if there is one, or else how far it can be taken and
//! what stops it there.

use super::{Found, Wants, furthest, pick};
use crate::base::limits::{Limit, Watch};
use crate::base::number::Number;
use crate::model::{Flow, Grain, Loads, Model, Move, Namer, Wanted};
use crate::plan::{Breach, Illegal, Position, State};
use crate::puzzle::{At, Kind, Member, Place, Puzzle};

/// The most rules for which a stopped load is shown.
const MOST_SHOWN: usize = 3;
/// The most kinds that are tried crossing alone.
const MOST_KINDS_ALONE: usize = 8;
/// The verdict is in, so the examples get only about a tenth of a second of work.
const STEPS_FOR_EXAMPLES: u64 = 5_000_000;
/// Some thousands of states: a puzzle with more is not explained by showing one.
const STEPS_FOR_FURTHEST: u64 = 300_000;

/// Why there is no plan; [`Impossible::reason`] puts it in words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Impossible {
    /// A rule is broken before anyone moves.
    UnsafeStart(Breach),
    /// No plan is within the budget.
    OverBudget {
        /// What a best plan would cost, if there is one and a short search finds it.
        least: Option<Number>,
    },
    /// No one where the boat starts can row.
    NoRower,
    /// Someone who has to cross weighs more than the boat carries.
    TooHeavy(Member),
    /// Someone who has to cross cannot row, and is too heavy to go with even the lightest who can.
    TooHeavyWithRower(Member),
    /// No routes lead from the boat to this place, where someone must be fetched or brought.
    CutOff(Place),
    /// Every state that can be reached was ruled out.
    Exhausted {
        /// Whether some first crossing is legal.
        can_start: bool,
        /// A first load for each of the first few things that stop one.
        stopped: Vec<StoppedLoad>,
        /// How far it can be taken, unless that is too much work to find.
        furthest: Option<Furthest>,
    },
}

/// The nearest position that has the most travellers at their goal.
#[derive(Clone, Debug)]
pub struct Furthest {
    /// The position.
    pub state: State,
    /// How many are at their goal, of those who have one.
    pub arrived: u32,
    /// The fewest crossings that reach it.
    pub crossings: u64,
    /// A load from there for each of the first few things that stop one.
    pub stopped: Vec<StoppedLoad>,
    /// How many positions can be reached in all; `None` past 64 bits.
    pub positions: Option<u64>,
}

/// A crossing that is not legal, as an example.
#[derive(Clone, Debug)]
pub struct StoppedLoad {
    /// Where it would go.
    pub to: Place,
    /// Who would be aboard.
    pub aboard: Vec<Member>,
    /// What stops it.
    pub illegal: Illegal,
}

impl StoppedLoad {
    fn is_stopped_like(&self, other: &Self) -> bool {
        let site = |load: &Self| {
            load.illegal
                .breach()
                .map(|breach| (breach.rule, breach.place))
        };
        site(self) == site(other)
    }
}

/// The reason, once a search has found no plan from a safe start.
pub(super) fn explain(puzzle: &Puzzle, watch: &Watch) -> Result<Impossible, Limit> {
    let Exits { can_start, stopped } = exits(puzzle, watch)?;
    let furthest = if can_start {
        find_furthest(puzzle, watch)?
    } else {
        None
    };
    Ok(Impossible::Exhausted {
        can_start,
        stopped,
        furthest,
    })
}

/// The reason, once a search has found no plan within the budget.
pub(super) fn over_budget(puzzle: &Puzzle, watch: &Watch) -> Result<Impossible, Limit> {
    let unlimited = without_budget(puzzle);
    let searched = watch.attempt(STEPS_FOR_EXAMPLES, |watch| {
        pick::pick(&unlimited, Wants::Score, watch)
    })?;
    match searched.map(|searched| searched.found) {
        Some(Found::Plan { score, .. }) => Ok(Impossible::OverBudget {
            least: Some(puzzle.cost(score.cost)),
        }),
        Some(Found::Nothing) => explain(&unlimited, watch),
        _ => Ok(Impossible::OverBudget { least: None }),
    }
}

fn without_budget(puzzle: &Puzzle) -> Puzzle {
    Puzzle {
        budget: None,
        ..puzzle.clone()
    }
}

fn find_furthest(puzzle: &Puzzle, watch: &Watch) -> Result<Option<Furthest>, Limit> {
    let Some(summit) =
        watch.attempt(STEPS_FOR_FURTHEST, |watch| furthest::summit(puzzle, watch))?
    else {
        return Ok(None);
    };
    let unlimited = without_budget(puzzle);
    let mut position = Position::start(&unlimited, watch)?;
    for crossing in summit.way.crossings() {
        if position
            .cross(crossing.to, crossing.aboard, watch)?
            .is_err()
        {
            return Ok(None);
        }
    }
    let onward = unlimited.starting_at(&position.state, Number::default());
    Ok(Some(Furthest {
        arrived: summit.arrived,
        crossings: summit.way.len() as u64,
        stopped: exits(&onward, watch)?.stopped,
        positions: summit.positions,
        state: position.state,
    }))
}

/// What becomes of the loads that could leave a puzzle's start.
struct Exits {
    can_start: bool,
    stopped: Vec<StoppedLoad>,
}

fn exits(puzzle: &Puzzle, watch: &Watch) -> Result<Exits, Limit> {
    let model = Model::new(puzzle, Grain::Solving, watch)?;
    let mut examples = Examples {
        model: &model,
        loads: Loads::new(&model, Vec::new(), watch)?,
        found: Vec::new(),
    };
    let mut stop_at_first = |_: &Move| Ok(Flow::Stop);
    let can_start = examples
        .loads
        .each(&model.start, Wanted::Legal, &mut stop_at_first, watch)?
        == Flow::Stop;
    watch.attempt(STEPS_FOR_EXAMPLES, |watch| {
        examples.collect(can_start, watch)
    })?;
    let mut stopped = examples.found;
    stopped.sort_by_key(|load| load.illegal.breach().map_or(0, |breach| breach.rule));
    Ok(Exits { can_start, stopped })
}

/// A cause that needs no search to see. Whoever is not at their goal has to be aboard at least once,
/// with a rower, between places that the boat can reach.
pub(super) fn stranded(puzzle: &Puzzle) -> Option<Impossible> {
    let mut reached = vec![puzzle.boat.start];
    let mut next = 0;
    while let Some(&place) = reached.get(next) {
        for &neighbour in &puzzle.site(place).neighbours {
            if !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    let rowers = || samples(puzzle).filter(|&member| puzzle.rows(member));
    let has_rower = puzzle.boat.empty
        || puzzle.boat.rowers.is_none()
        || rowers().any(|rower| puzzle.traits(rower).start == puzzle.boat.start);
    let lightest_rower = rowers()
        .map(|rower| puzzle.traits(rower).weight)
        .min()
        .unwrap_or(0);
    let limit = puzzle.max_weight().unwrap_or(i64::MAX);
    samples(puzzle).find_map(|member| {
        let traits = puzzle.traits(member);
        let goal = traits.goal.filter(|&goal| goal != traits.start)?;
        if let Some(end) = [traits.start, goal]
            .into_iter()
            .find(|end| !reached.contains(end))
        {
            Some(Impossible::CutOff(end))
        } else if traits.weight > limit {
            Some(Impossible::TooHeavy(member))
        } else if !has_rower {
            Some(Impossible::NoRower)
        } else {
            let is_too_heavy = !puzzle.rows(member) && traits.weight + lightest_rower > limit;
            is_too_heavy.then_some(Impossible::TooHeavyWithRower(member))
        }
    })
}

/// Everyone, but only the first of a kind whose members agree in their traits and in whether they row.
fn samples(puzzle: &Puzzle) -> impl Iterator<Item = Member> {
    let rowers = puzzle.boat.rowers.as_ref();
    let whole_kinds_row =
        rowers.is_none_or(|rowers| rowers.singled_out.is_empty() && puzzle.groups.is_empty());
    let of_kind = move |kind: &Kind| {
        let all_agree = kind.alike || whole_kinds_row && kind.is_uniform();
        kind.members
            .clone()
            .take(if all_agree { 1 } else { usize::MAX })
    };
    puzzle.kinds.iter().flat_map(of_kind)
}

/// Looks for first loads that are stopped, each for another reason.
struct Examples<'m> {
    model: &'m Model<'m>,
    loads: Loads<'m>,
    found: Vec<StoppedLoad>,
}

impl<'m> Examples<'m> {
    fn collect(&mut self, can_start: bool, watch: &Watch) -> Result<(), Limit> {
        let grounds = &self.model.rules.forbid;
        let mut unseen = vec![true; grounds.len()];
        while self.found.len() < MOST_SHOWN
            && let Some(rules) = self.add_first(Wanted::Breaking(&unseen), watch)?
        {
            for (unseen, ground) in unseen.iter_mut().zip(grounds) {
                *unseen &= ground
                    .rules
                    .iter()
                    .all(|rule| rules.binary_search(rule).is_err());
            }
        }
        let is_new =
            |lone: &StoppedLoad| !self.found.iter().any(|shown| shown.is_stopped_like(lone));
        let lone = lone_crossings(self.model.puzzle, watch)?
            .into_iter()
            .find(is_new);
        self.found.extend(lone);
        // With no rule to blame for a boat that cannot leave, a counter may be the cause.
        if !can_start && self.found.is_empty() {
            self.add_first(Wanted::Fitting, watch)?;
        }
        Ok(())
    }

    /// Adds the first load that is `wanted`, and returns the rules of the file that it was judged by:
    /// those that its first broken ground rule comes from.
    fn add_first(&mut self, wanted: Wanted, watch: &Watch) -> Result<Option<&'m [usize]>, Limit> {
        let model = self.model;
        let mut namer = Namer::new(model);
        let mut rules: &[usize] = &[];
        let mut take_first = |found: &Move| {
            namer.cross(found.load, 0);
            let sources = found
                .broken
                .iter()
                .map(|&ground| &model.rules.forbid[ground].rules[..]);
            rules = sources.min().unwrap_or_default();
            Ok(Flow::Stop)
        };
        self.loads
            .each(&model.start, wanted, &mut take_first, watch)?;
        let Some(crossing) = namer.plan.crossings().next() else {
            return Ok(None);
        };
        let mut narrowed = model.puzzle.clone();
        for (index, rule) in narrowed.rules.iter_mut().enumerate() {
            if rules.binary_search(&index).is_err() {
                rule.at = At::default();
            }
        }
        let Err(illegal) =
            Position::start(&narrowed, watch)?.cross(crossing.to, crossing.aboard, watch)?
        else {
            return Ok(None);
        };
        self.found.push(StoppedLoad {
            to: crossing.to,
            aboard: crossing.aboard.to_vec(),
            illegal,
        });
        Ok(Some(rules))
    }
}

/// The first of each kind, crossing alone, and the land rule that stops them. A rule that forgets the
/// case of no one, as `cannibal > missionary` does, shows here.
fn lone_crossings(puzzle: &Puzzle, watch: &Watch) -> Result<Vec<StoppedLoad>, Limit> {
    let Some(&to) = puzzle.site(puzzle.boat.start).neighbours.first() else {
        return Ok(Vec::new());
    };
    let mut on_land = puzzle.clone();
    for rule in &mut on_land.rules {
        rule.at.boat = false;
    }
    let start = Position::start(&on_land, watch)?;
    let mut stopped = Vec::new();
    for kind in puzzle
        .kinds
        .iter()
        .filter(|kind| kind.count() > 0)
        .take(MOST_KINDS_ALONE)
    {
        let aboard = vec![kind.members.start];
        if let Err(illegal @ Illegal::Rule(_)) = start.clone().cross(to, &aboard, watch)? {
            stopped.push(StoppedLoad {
                to,
                aboard,
                illegal,
            });
        }
    }
    Ok(stopped)
}
