//! Sets of members and values for each member, kept small however large a kind is.

use std::ops::Range;

use super::Member;

/// One value for a whole kind, or one for each member.
#[derive(Clone, Debug)]
pub(crate) enum PerMember<T> {
    Same(T),
    Each(Vec<T>),
}

impl<T: Copy + Ord + Default> PerMember<T> {
    pub fn of(values: Vec<T>) -> Self {
        if values.windows(2).all(|pair| pair[0] == pair[1]) {
            return Self::Same(values.first().copied().unwrap_or_default());
        }
        Self::Each(values)
    }

    /// The value of the kind's member number `at`, from 0.
    pub fn get(&self, at: u32) -> T {
        match self {
            Self::Same(value) => *value,
            Self::Each(values) => values[at as usize],
        }
    }

    pub fn is_same(&self) -> bool {
        matches!(self, Self::Same(_))
    }

    pub fn values(&self) -> &[T] {
        match self {
            Self::Same(value) => std::slice::from_ref(value),
            Self::Each(values) => values,
        }
    }

    pub fn least(&self) -> T {
        self.values().iter().copied().min().unwrap_or_default()
    }

    pub fn most(&self) -> T {
        self.values().iter().copied().max().unwrap_or_default()
    }
}

impl PerMember<i64> {
    pub fn total(&self, count: u32) -> i128 {
        match self {
            Self::Same(value) => i128::from(*value) * i128::from(count),
            Self::Each(values) => values.iter().copied().map(i128::from).sum(),
        }
    }
}

/// A set of members, as a group or `rowers` lists it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Members {
    /// Sorted and apart.
    ranges: Vec<Range<Member>>,
    /// Those that were named by a written index, and so are alike to no one.
    pub singled_out: Vec<Member>,
}

impl Members {
    pub fn new(mut listed: Vec<Range<Member>>, mut singled_out: Vec<Member>) -> Self {
        listed.retain(|range| !range.is_empty());
        listed.sort_unstable_by_key(|range| range.start);
        listed.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        singled_out.sort_unstable();
        singled_out.dedup();
        Self {
            ranges: listed,
            singled_out,
        }
    }

    pub fn ranges(&self) -> &[Range<Member>] {
        &self.ranges
    }

    pub fn contains(&self, member: Member) -> bool {
        let at = self.ranges.partition_point(|range| range.end <= member);
        self.ranges
            .get(at)
            .is_some_and(|range| range.start <= member)
    }

    pub fn len(&self) -> u32 {
        self.ranges
            .iter()
            .map(|range| range.end - range.start)
            .sum()
    }
}
