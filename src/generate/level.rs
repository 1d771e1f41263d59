//! A ladder of lengths.

use std::ops::RangeInclusive;

/// The fewest crossings of each level, from the first; and then one past the most of the last.
const RUNGS: [u64; 11] = [5, 8, 12, 16, 20, 26, 32, 40, 50, 61, 81];

pub(super) const LEVELS: RangeInclusive<u64> = 1..=RUNGS.len() as u64 - 1;

/// `level` must be one of [`LEVELS`].
pub(super) fn crossings(level: u64) -> RangeInclusive<u64> {
    RUNGS[level as usize - 1]..=RUNGS[level as usize] - 1
}

/// A plan that is off either end of the ladder counts as at that end.
pub(super) fn of(crossings: u64) -> u64 {
    let reached = RUNGS.partition_point(|&least| least <= crossings) as u64;
    reached.clamp(*LEVELS.start(), *LEVELS.end())
}
