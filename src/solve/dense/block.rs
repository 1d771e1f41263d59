//! Sets of states, one bit each, and the loops over them. Each loop is compiled for several
//! instruction sets, and the best that the processor has is chosen at run time.

use std::array::from_fn;

use multiversion::multiversion;

/// A lane holds the states that differ only in this many lowest bits.
pub(super) const LANE_BITS: usize = 9;

/// For each of the six lowest bits of a state, the places in a word where it is set.
const SET: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// As many states as the widest vector register holds.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(super) struct Lane {
    words: [u64; 8],
}

pub(super) type Block = Vec<Lane>;

impl Lane {
    pub const EMPTY: Self = Self { words: [0; 8] };
    pub const FULL: Self = Self {
        words: [u64::MAX; 8],
    };

    #[inline(always)]
    fn with(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            words: from_fn(|at| op(self.words[at], other.words[at])),
        }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.with(other, |a, b| a | b)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.with(other, |a, b| a & b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }

    /// The states of a lane in which `bit` is set.
    fn having(bit: usize) -> Self {
        let words = from_fn(|at| match SET.get(bit) {
            Some(&within_word) => within_word,
            // The higher bits of a state pick its word.
            None if at >> (bit - 6) & 1 == 1 => u64::MAX,
            None => 0,
        });
        Self { words }
    }

    /// The states of `clear` in which `bit` is clear, and those of `set` in which it is set.
    pub fn select(bit: usize, clear: Self, set: Self) -> Self {
        clear
            .without(Self::having(bit))
            .or(set.and(Self::having(bit)))
    }

    /// Each state with `BIT` set if `UP`, or cleared if not. Where it was so already, the result is junk.
    #[inline(always)]
    fn flipped<const BIT: usize, const UP: bool>(self) -> Self {
        let words = from_fn(|at| match BIT {
            6.. => self.words[at ^ (1 << BIT >> 6)],
            _ if UP => self.words[at] << (1 << BIT),
            _ => self.words[at] >> (1 << BIT),
        });
        Self { words }
    }
}

pub(super) fn empty(lanes: usize) -> Block {
    vec![Lane::EMPTY; lanes]
}

pub(super) fn word(block: &[Lane], at: usize) -> u64 {
    block[at / 8].words[at % 8]
}

pub(super) fn set(block: &mut [Lane], state: usize) {
    block[state >> LANE_BITS].words[state / 64 % 8] |= 1 << (state % 64);
}

/// Takes `states` out of every lane.
#[inline]
pub(super) fn strike(block: &mut [Lane], states: Lane) {
    block
        .iter_mut()
        .for_each(|lane| *lane = lane.without(states));
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn join(block: &mut [Lane], other: &[Lane]) {
    block
        .iter_mut()
        .zip(other)
        .for_each(|(lane, other)| *lane = lane.or(*other));
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn intersects(block: &[Lane], other: &[Lane]) -> bool {
    block
        .iter()
        .zip(other)
        .fold(Lane::EMPTY, |common, (a, b)| common.or(a.and(*b)))
        != Lane::EMPTY
}

/// Moves one of `movers` over in every way, setting its bit if `up` and clearing it if not.
/// With `or_none` the states that were there stay too.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn step(block: &mut [Lane], movers: usize, up: bool, or_none: bool) {
    if up {
        step_to::<true>(block, movers, or_none)
    } else {
        step_to::<false>(block, movers, or_none)
    }
}

#[inline(always)]
fn step_to<const UP: bool>(block: &mut [Lane], movers: usize, or_none: bool) {
    let arrived = |bit| {
        if UP {
            Lane::having(bit)
        } else {
            Lane::FULL.without(Lane::having(bit))
        }
    };
    let masks: [Lane; LANE_BITS] = from_fn(|bit| {
        if movers >> bit & 1 == 1 {
            arrived(bit)
        } else {
            Lane::EMPTY
        }
    });
    let stay = if or_none { Lane::FULL } else { Lane::EMPTY };
    // A lane draws only on lanes that come at a later turn, so each is read before it is changed.
    for turn in 0..block.len() {
        let at = if UP { block.len() - 1 - turn } else { turn };
        let old = block[at];
        let mut new = old.and(stay);
        macro_rules! within_lane {
            ($($bit:literal)*) => { $(new = new.or(old.flipped::<$bit, UP>().and(masks[$bit]));)* };
        }
        within_lane!(0 1 2 3 4 5 6 7 8);
        // The movers whose bits pick the lane, and who have arrived in this one. Whichever the
        // direction, those are the bits that are clear in `turn`.
        let mut others = !turn & (movers >> LANE_BITS);
        while others != 0 {
            let lowest = others & others.wrapping_neg();
            new = new.or(block[at ^ lowest]);
            others &= others - 1;
        }
        block[at] = new;
    }
}

pub(super) struct Admitted {
    pub count: usize,
    /// Some state of the block is still open.
    pub any_open: bool,
}

/// Moves the states of `reached` that are `open` to `seen`, and to `phase` if `mark`.
#[multiversion(targets("x86_64+avx512f+avx512vpopcntdq", "x86_64+avx2+popcnt"))]
pub(super) fn admit(
    reached: &[Lane],
    open: &mut [Lane],
    seen: &mut [Lane],
    phase: &mut [Lane],
    mark: bool,
) -> Admitted {
    let mut counts = Lane::EMPTY;
    let mut left = Lane::EMPTY;
    for (((reached, open), seen), phase) in reached.iter().zip(open).zip(seen).zip(phase) {
        let new = reached.and(*open);
        *open = open.without(new);
        *seen = seen.or(new);
        if mark {
            *phase = phase.or(new);
        }
        counts = counts.with(new, |count, word| count + u64::from(word.count_ones()));
        left = left.or(*open);
    }
    Admitted {
        count: counts.words.iter().sum::<u64>() as usize,
        any_open: left != Lane::EMPTY,
    }
}
