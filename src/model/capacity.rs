//! What the seats and the weight limit allow between them.

use crate::puzzle::Puzzle;

/// Those who weigh the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weighing {
    weight: i64,
    count: u64,
}

fn lightest_first(puzzle: &Puzzle) -> Vec<Weighing> {
    let mut weighings = Vec::new();
    for kind in &puzzle.kinds {
        let count = if kind.weight.is_same() {
            kind.count().into()
        } else {
            1
        };
        let weights = kind.weight.values().iter();
        weighings.extend(weights.map(|&weight| Weighing { weight, count }));
    }
    weighings.sort_unstable();
    weighings
}

/// No load has more members than this: none is larger than a boatful of the lightest.
pub(super) fn most_aboard(puzzle: &Puzzle) -> u32 {
    let mut most = u64::from(puzzle.travellers());
    if let Some(mut room) = puzzle.max_weight() {
        most = 0;
        for Weighing { weight, count } in lightest_first(puzzle) {
            let fitting = room
                .checked_div(weight)
                .map_or(count, |fit| count.min(fit as u64));
            room -= weight * fitting as i64;
            most += fitting;
        }
    }
    most.min(puzzle.boat.seats.unwrap_or(u64::MAX)) as u32
}

/// The weight limit, unless it allows even a boatful of the heaviest.
pub(crate) fn weight_limit(puzzle: &Puzzle) -> Option<i64> {
    let limit = puzzle.max_weight()?;
    let mut seats = puzzle.boat.seats.unwrap_or(u64::MAX);
    let mut heaviest_load = 0;
    for Weighing { weight, count } in lightest_first(puzzle).into_iter().rev() {
        let seated = count.min(seats);
        seats -= seated;
        heaviest_load += weight * seated as i64;
    }
    (heaviest_load > limit).then_some(limit)
}
