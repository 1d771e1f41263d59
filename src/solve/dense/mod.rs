//! Breadth-first search with one bit a state, a whole layer at once. It never lists loads.
//!
//! **Needs** two places with a route between them, at most [`MOST_TRAVELLERS`] members, a seat,
//! no weight limit, and crossings that all cost the same and can be undone. Boat rules must name
//! few members and not ask for `slowest`. **Promises** a best plan, or that there is none within
//! the budget: round `d` adds just the safe states that `d` crossings reach and no fewer do, so the
//! first round with a goal gives the fewest crossings and so the least cost.
//!
//! A round sets out from all the seen states of each block that has just gained some. That adds
//! nothing too early, since all that the older ones reach has been seen already.
//!
//! No state keeps its parent. Crossings can be undone and each changes the boat's side, so the
//! neighbours of a state at distance `d` are at `d - 1` or `d + 1`. Those two numbers differ in
//! bit 1, so that bit of each distance is enough to walk back from the goal.
//!
//! A state's number has a bit for each member, set at the second place. Its high bits pick a
//! *block*, and belong to the members that the rules name most, so most blocks hold no safe state
//! and are never stored.

mod block;
mod cube;
mod layout;
mod stencils;

use std::iter::successors;

use block::{Block, Lane};
use cube::{Cube, Pattern, Source};

use super::Found;
use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::base::threads;
use crate::model::Model;
use crate::plan::Plan;
use crate::puzzle::Place;

const MOST_TRAVELLERS: u32 = 35;

/// The quick part of the test of whether this engine applies.
pub(super) fn may_apply(model: &Model) -> bool {
    model.puzzle.places.len() == 2
        && !model.puzzle.site(0).neighbours.is_empty()
        && model.puzzle.travellers() <= MOST_TRAVELLERS
        && model.puzzle.boat.is_rowed_back()
        && !model.puzzle.sees_afar()
        && model.capacity > 0
        && model.flat_cost().is_some()
        && model.max_weight.is_none()
        && model.is_reversible()
}

/// The states of one block with the boat on one side.
struct StoredBlock {
    /// Safe and not yet seen.
    open: Block,
    seen: Block,
    /// Bit 1 of each seen state's distance.
    phase: Block,
    /// It gained states in the latest layer.
    fresh: bool,
    /// No state is open.
    full: bool,
}

/// The blocks with the boat on one side, by their high bits. `None` until a safe state is reached.
type Side = Vec<Option<StoredBlock>>;

/// A block that the next layer may add to.
struct Target<'a> {
    high: usize,
    stored: &'a mut Option<StoredBlock>,
}

/// `None` if this engine does not apply.
pub(super) fn solve(model: &Model, watch: &Watch) -> Result<Option<Found>, Limit> {
    if !may_apply(model) {
        return Ok(None);
    }
    let Some(cube) = Cube::new(model, watch)? else {
        return Ok(None);
    };
    let cost = i128::from(model.flat_cost().unwrap_or(1));
    let mut sides: [Side; 2] = [(); 2].map(|()| (0..cube.blocks()).map(|_| None).collect());
    let mut boat = model.puzzle.boat.start;
    let mut first = block::empty(cube.lanes());
    block::set(&mut first, cube.within_block(cube.start));
    let high = cube.block_of(cube.start);
    let stored = &mut sides[usize::from(boat)][high];
    let mut states = admit(&cube, &mut Target { high, stored }, boat, &first, 0);
    for crossings in 0_u64.. {
        if cost * i128::from(crossings) > model.puzzle.max_cost() {
            break;
        }
        if let Some(goal) = find_goal(&cube, &sides[usize::from(boat)], boat) {
            let plan = walk_back(&cube, &sides, boat, goal, crossings, watch)?;
            return Ok(Some(Found::Plan {
                score: RawScore {
                    cost: cost * i128::from(crossings),
                    crossings,
                },
                plan: Some(plan),
            }));
        }
        watch.note(states, crossings + 1);
        boat ^= 1;
        match advance(&cube, &mut sides, boat, crossings + 1, watch)? {
            0 => return Ok(Some(Found::Nothing)),
            gained => states += gained,
        }
    }
    Ok(Some(Found::OverBudget))
}

/// Makes the next layer, on the side `to`, and returns how many states it has.
fn advance(
    cube: &Cube,
    sides: &mut [Side; 2],
    to: Place,
    distance: u64,
    watch: &Watch,
) -> Result<usize, Limit> {
    /// Blocks between two looks at the limits.
    const BATCH: usize = 64;
    let mut blocks_stored = sides.iter().flatten().flatten().count();
    let [first, second] = sides;
    let (behind, ahead) = if to == 1 {
        (&*first, second)
    } else {
        (&*second, first)
    };
    let sources = sources(behind);
    for stored in ahead.iter_mut().flatten() {
        stored.fresh = false;
    }
    let mut targets = targets(ahead, &cube.alive[usize::from(to)]);
    let fill = |target: &mut Target| {
        cube.reached(&sources, target.high, to)
            .map_or(0, |reached| admit(cube, target, to, &reached, distance))
    };
    let unstored = |batch: &[Target]| {
        batch
            .iter()
            .filter(|target| target.stored.is_none())
            .count()
    };
    // `open`, `seen` and `phase`.
    let bytes_a_block = 3 * cube.lanes() * size_of::<Lane>();
    let mut gained = 0;
    for batch in targets.chunks_mut(BATCH) {
        let before = unstored(batch);
        watch.fits((blocks_stored + before) * bytes_a_block)?;
        watch.ask()?;
        let gains = threads::map(batch, cube.is_large(), fill);
        gained += gains.into_iter().sum::<usize>();
        blocks_stored += before - unstored(batch);
    }
    Ok(gained)
}

/// The blocks of `side` that gained states in the latest layer.
fn sources(side: &Side) -> Vec<Source<'_>> {
    let blocks = side.iter().enumerate();
    blocks
        .filter_map(|(high, stored)| {
            let fresh = stored.as_ref().filter(|stored| stored.fresh)?;
            Some(Source {
                high,
                states: &fresh.seen,
            })
        })
        .collect()
}

/// The blocks of `side` that may still have a safe state that is not yet seen.
fn targets<'a>(side: &'a mut Side, alive: &[bool]) -> Vec<Target<'a>> {
    side.iter_mut()
        .enumerate()
        .map(|(high, stored)| Target { high, stored })
        .filter(|target| match &*target.stored {
            Some(stored) => !stored.full,
            None => alive[target.high],
        })
        .collect()
}

/// Records the states of `reached` that are safe and new, and returns how many they are.
fn admit(cube: &Cube, target: &mut Target, boat: Place, reached: &[Lane], distance: u64) -> usize {
    let stored = match &mut *target.stored {
        Some(stored) => stored,
        vacant @ None => {
            let open = cube.safe(boat, target.high);
            if !block::intersects(&open, reached) {
                return 0;
            }
            vacant.insert(StoredBlock {
                open,
                seen: block::empty(cube.lanes()),
                phase: block::empty(cube.lanes()),
                fresh: false,
                full: false,
            })
        }
    };
    let admitted = block::admit(
        reached,
        &mut stored.open,
        &mut stored.seen,
        &mut stored.phase,
        distance & 2 != 0,
    );
    stored.fresh = admitted.count > 0;
    stored.full = !admitted.any_open;
    admitted.count
}

/// Each subset of the bits of `mask`, least first. Subtracting `mask` adds 1 with the gaps filled,
/// so the carry passes over them.
fn subsets(mask: u64) -> impl Iterator<Item = u64> {
    successors(Some(0_u64), move |subset| {
        Some(subset.wrapping_sub(mask) & mask).filter(|&next| next != 0)
    })
}

/// The positions of the bits that are set in `word`, lowest first.
fn ones(word: u64) -> impl Iterator<Item = u64> {
    successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| u64::from(rest.trailing_zeros()))
}

/// The least state, among those that `word` shows of `side`, that fits `pattern` and passes `test`.
fn find(
    cube: &Cube,
    side: &Side,
    pattern: Pattern,
    word: impl Fn(&StoredBlock, usize) -> u64,
    test: impl Fn(u64) -> bool,
) -> Option<u64> {
    let Pattern { fixed, value } = pattern;
    let in_word = (1 << cube.word_bits()) - 1;
    let free = !fixed & cube.everyone & !in_word;
    subsets(free).find_map(|subset| {
        let first_of_word = subset | (value & !in_word);
        let stored = side[cube.block_of(first_of_word)].as_ref()?;
        ones(word(stored, cube.within_block(first_of_word) / 64))
            .map(|offset| first_of_word | offset)
            .find(|&state| state & fixed == value && test(state))
    })
}

fn find_goal(cube: &Cube, side: &Side, boat: Place) -> Option<u64> {
    if !cube.may_end_at[usize::from(boat)] {
        return None;
    }
    let seen = |stored: &StoredBlock, at| block::word(&stored.seen, at);
    find(cube, side, cube.goal, seen, |_| true)
}

/// A plan that ends in `state`, which is `crossings` from the start.
fn walk_back(
    cube: &Cube,
    sides: &[Side; 2],
    mut boat: Place,
    mut state: u64,
    crossings: u64,
    watch: &Watch,
) -> Result<Plan, Limit> {
    let mut loads = Vec::new();
    for distance in (0..crossings).rev() {
        watch.ask()?;
        // Whoever is not with the boat now was not aboard.
        let fixed = if boat == 1 {
            !state & cube.everyone
        } else {
            state
        };
        let wanted_phase = if distance & 2 == 0 { 0 } else { u64::MAX };
        let nearer = |stored: &StoredBlock, at| {
            block::word(&stored.seen, at) & !(block::word(&stored.phase, at) ^ wanted_phase)
        };
        let before = find(
            cube,
            &sides[usize::from(boat ^ 1)],
            Pattern {
                fixed,
                value: state & fixed,
            },
            nearer,
            |before| cube.may_carry(before ^ state),
        );
        // There always is one. Were there not, the replay of the plan would say so.
        let before = before.unwrap_or(state);
        loads.push((boat, before ^ state));
        boat ^= 1;
        state = before;
    }
    let mut plan = Plan::new(cube.puzzle);
    for (to, load) in loads.into_iter().rev() {
        plan.push(to, cube.aboard(load));
    }
    Ok(plan)
}
