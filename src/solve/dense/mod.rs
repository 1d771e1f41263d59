//! Breadth-first search with one bit a state, a whole layer at once. It never lists loads.
//!
//! A state's number has a bit for each member, set at the second place. Its high bits pick a
//! *block*, and belong to the members that the rules name most, so most blocks hold no safe state
//! and are never stored.

mod block;
mod cube;
mod diagram;

use block::{Block, Lane};
use cube::Cube;

use super::Found;
use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::model::Model;
use crate::plan::Plan;
use crate::puzzle::Place;

const MOST_TRAVELLERS: u32 = 35;

/// The quick part of the test of whether this engine applies.
pub(super) fn may_apply(model: &Model) -> bool {
    model.puzzle.places.len() == 2
        && !model.puzzle.site(0).neighbours.is_empty()
        && model.puzzle.travellers() <= MOST_TRAVELLERS
        && model.capacity > 0
        && model.flat_cost().is_some()
        && model.max_weight.is_none()
        && model.is_reversible()
}

/// The states of one block with the boat on one side.
struct Shelf {
    /// Safe and not yet seen.
    open: Block,
    seen: Block,
    /// Bit 1 of each seen state's distance. A state's neighbours are one nearer or one farther, and
    /// differ in this bit, which is enough to walk back.
    phase: Block,
    /// It gained states in the latest layer.
    fresh: bool,
    full: bool,
}

type Side = Vec<Option<Shelf>>;

pub(super) fn solve(model: &Model, watch: &Watch) -> Result<Option<Found>, Limit> {
    let Some(cube) = (if may_apply(model) {
        Cube::new(model, watch)?
    } else {
        None
    }) else {
        return Ok(None);
    };
    let cost = i128::from(model.flat_cost().unwrap_or(1));
    let mut sides: [Side; 2] = [(); 2].map(|()| (0..cube.blocks()).map(|_| None).collect());
    let mut boat = model.puzzle.boat.start;
    let mut first = block::empty(cube.lanes());
    block::set(&mut first, cube.within_block(cube.start));
    let high = cube.block_of(cube.start);
    let mut states = admit(
        &cube,
        &mut sides[usize::from(boat)][high],
        (boat, high),
        &first,
        0,
    );
    for crossings in 0_u64.. {
        if cost * i128::from(crossings) > model.puzzle.max_cost() {
            break;
        }
        if let Some(goal) = find_goal(&cube, &sides[usize::from(boat)], boat) {
            let plan = walk_back(&cube, &sides, (boat, goal), crossings, watch)?;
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
    let mut stored = sides.iter().flatten().flatten().count();
    let [first, second] = sides;
    let (behind, ahead) = if to == 1 {
        (&*first, second)
    } else {
        (&*second, first)
    };
    let fresh = behind
        .iter()
        .enumerate()
        .filter_map(|(high, shelf)| Some((high, shelf.as_ref()?)))
        .filter(|source| source.1.fresh);
    let sources: Vec<(usize, &[Lane])> =
        fresh.map(|(high, shelf)| (high, &shelf.seen[..])).collect();
    ahead
        .iter_mut()
        .flatten()
        .for_each(|shelf| shelf.fresh = false);
    let wanted = |(high, shelf): &(usize, &mut Option<Shelf>)| {
        shelf
            .as_ref()
            .map_or(cube.alive[usize::from(to)][*high], |shelf| !shelf.full)
    };
    let mut targets: Vec<_> = ahead.iter_mut().enumerate().filter(wanted).collect();
    let fill = |(high, shelf): &mut (usize, &mut Option<Shelf>)| {
        cube.reached(&sources, *high, to).map_or(0, |reached| {
            admit(cube, shelf, (to, *high), &reached, distance)
        })
    };
    let mut gained = 0;
    for batch in targets.chunks_mut(BATCH) {
        let unstored = |batch: &[(usize, &mut Option<Shelf>)]| {
            batch.iter().filter(|target| target.1.is_none()).count()
        };
        let before = unstored(batch);
        watch.fits((stored + before) * 3 * cube.lanes() * size_of::<Lane>())?;
        watch.ask()?;
        gained += crate::base::threads::map(batch, cube.is_large(), fill)
            .into_iter()
            .sum::<usize>();
        stored += before - unstored(batch);
    }
    Ok(gained)
}

/// Records the states of `reached` that are safe and new, and returns how many they are.
fn admit(
    cube: &Cube,
    shelf: &mut Option<Shelf>,
    (boat, high): (Place, usize),
    reached: &[Lane],
    distance: u64,
) -> usize {
    let mut kept = shelf.take();
    let open = kept.is_none().then(|| cube.safe(boat, high));
    if let Some(open) = open.filter(|open| block::meet(open, reached)) {
        kept = Some(Shelf {
            open,
            seen: block::empty(cube.lanes()),
            phase: block::empty(cube.lanes()),
            fresh: false,
            full: false,
        });
    }
    let Some(kept) = kept else { return 0 };
    let shelf = shelf.insert(kept);
    let (gained, any_left) = block::admit(
        reached,
        &mut shelf.open,
        &mut shelf.seen,
        &mut shelf.phase,
        distance & 2 != 0,
    );
    (shelf.fresh, shelf.full) = (gained > 0, !any_left);
    gained
}

/// A state, among those that `word` shows of `side`, that agrees with `value` on the bits `fixed` and passes `test`.
fn find(
    cube: &Cube,
    side: &Side,
    (fixed, value): (u64, u64),
    word: impl Fn(&Shelf, usize) -> u64,
    test: impl Fn(u64) -> bool,
) -> Option<u64> {
    let in_word = (1 << cube.word_bits()) - 1;
    let free = !fixed & cube.everyone & !in_word;
    let subsets = std::iter::successors(Some(0_u64), |subset| {
        Some(subset.wrapping_sub(free) & free).filter(|&next| next != 0)
    });
    subsets
        .map(|subset| subset | value & !in_word)
        .find_map(|first| {
            let bits = word(
                side[cube.block_of(first)].as_ref()?,
                cube.within_block(first) / 64,
            );
            let ones = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0);
            ones.map(|rest| first | u64::from(rest.trailing_zeros()))
                .find(|&state| state & fixed == value && test(state))
        })
}

fn find_goal(cube: &Cube, side: &Side, boat: Place) -> Option<u64> {
    let found = || {
        find(
            cube,
            side,
            cube.goal,
            |shelf, at| block::word(&shelf.seen, at),
            |_| true,
        )
    };
    cube.may_end_at[usize::from(boat)].then(found).flatten()
}

fn walk_back(
    cube: &Cube,
    sides: &[Side; 2],
    (mut boat, mut state): (Place, u64),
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
        let wrong_phase = if distance & 2 == 0 { 0 } else { u64::MAX };
        let nearer = |shelf: &Shelf, at| {
            block::word(&shelf.seen, at) & !(block::word(&shelf.phase, at) ^ wrong_phase)
        };
        let before = find(
            cube,
            &sides[usize::from(boat ^ 1)],
            (fixed, state & fixed),
            nearer,
            |before| cube.may_carry(before ^ state),
        );
        // There always is one. Were there not, the replay of the plan would say so.
        let before = before.unwrap_or(state);
        loads.push((boat, before ^ state));
        (boat, state) = (boat ^ 1, before);
    }
    let mut plan = Plan::new(cube.puzzle);
    loads
        .into_iter()
        .rev()
        .for_each(|(to, load)| plan.push(to, cube.aboard(load)));
    Ok(plan)
}
