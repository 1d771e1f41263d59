//! Lets a rule with symmetric index variables be judged once for each pattern that occurs, not once
//! for each index: 100,000 couples stand in at most four patterns in any one company.

use crate::puzzle::rule::{Expression, MAX_VARIABLES};
use crate::puzzle::{Member, Place, Puzzle};

/// The table doubles with each kind. A rule over more is judged index by index.
const MAX_KINDS: usize = 8;

/// An index value as the rule sees it: which kinds have a member with it, and which of those are present.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pick {
    pattern: usize,
    /// Tells apart several indexes with the same pattern.
    copy: u32,
}

impl Pick {
    /// Equal for the same index and for no other, which is all that a symmetric rule can ask.
    pub fn identity(self) -> i64 {
        (self.pattern * MAX_VARIABLES) as i64 + i64::from(self.copy)
    }
}

#[derive(Clone, Copy)]
struct IndexedKind {
    kind: usize,
    first: Member,
    count: u32,
}

#[derive(Clone)]
pub(super) struct Census {
    /// The kinds that the rule indexes. Each has a bit of a pattern.
    kinds: Vec<IndexedKind>,
    /// Their different counts, ascending. The higher bits of a pattern say which is the first to reach its index.
    spans: Vec<u32>,
    /// For each company and pattern, how many indexes have it.
    counts: Vec<u32>,
}

impl Census {
    pub fn new(puzzle: &Puzzle, rule: &Expression, places: &[Place]) -> Option<Self> {
        let mut kinds: Vec<usize> = rule
            .variables
            .iter()
            .flat_map(|variable| variable.kinds.clone())
            .collect();
        kinds.sort_unstable();
        kinds.dedup();
        if !(1..=MAX_KINDS).contains(&kinds.len())
            || rule.variables.iter().any(|variable| !variable.symmetric)
        {
            return None;
        }
        let kinds: Vec<_> = kinds
            .into_iter()
            .map(|kind| IndexedKind {
                kind,
                first: puzzle.kinds[kind].members.start,
                count: puzzle.kinds[kind].count(),
            })
            .collect();
        let mut spans: Vec<u32> = kinds.iter().map(|kind| kind.count).collect();
        spans.sort_unstable();
        spans.dedup();
        let companies = puzzle.places.len() + 1;
        let indexes = spans[spans.len() - 1];
        let mut census = Self {
            counts: vec![0; companies * (spans.len() << kinds.len())],
            kinds,
            spans,
        };
        for company in 0..companies as Place {
            for index in 0..indexes {
                let at = census.row(company) + census.pattern(index, company, places);
                census.counts[at] += 1;
            }
        }
        Some(census)
    }

    fn row(&self, company: Place) -> usize {
        usize::from(company) * (self.spans.len() << self.kinds.len())
    }

    fn pattern(&self, index: u32, company: Place, places: &[Place]) -> usize {
        let span = self
            .spans
            .iter()
            .take_while(|&&count| count <= index)
            .count();
        let present = |&IndexedKind { first, count, .. }: &IndexedKind| {
            index < count && places[(first + index) as usize] == company
        };
        self.kinds.iter().rev().fold(span, |pattern, kind| {
            pattern << 1 | usize::from(present(kind))
        })
    }

    /// Records that `member` is about to go from one company to another.
    pub fn shift(&mut self, kind: usize, member: Member, companies: [Place; 2], places: &[Place]) {
        let Some(bit) = self.kinds.iter().position(|known| known.kind == kind) else {
            return;
        };
        for company in companies {
            let row = self.row(company);
            let pattern = self.pattern(member - self.kinds[bit].first, company, places);
            self.counts[row + pattern] -= 1;
            self.counts[row + (pattern ^ 1 << bit)] += 1;
        }
    }

    pub fn has(&self, pick: Pick, kind: usize) -> bool {
        self.kinds
            .iter()
            .position(|known| known.kind == kind)
            .is_some_and(|bit| pick.pattern >> bit & 1 == 1)
    }

    /// Tries every way to choose the variables from `next` on, until `broken` is true of one.
    pub fn any(
        &self,
        rule: &Expression,
        company: Place,
        picks: &mut [Pick; MAX_VARIABLES],
        next: usize,
        broken: &mut impl FnMut(&[Pick; MAX_VARIABLES]) -> bool,
    ) -> bool {
        let Some(variable) = rule.variables.get(next) else {
            return broken(picks);
        };
        let patterns = self
            .spans
            .iter()
            .take_while(|&&count| count <= variable.range)
            .count()
            << self.kinds.len();
        let counts = &self.counts[self.row(company)..][..patterns];
        counts.iter().enumerate().any(|(pattern, &count)| {
            (0..count.min(next as u32 + 1)).any(|copy| {
                picks[next] = Pick { pattern, copy };
                self.any(rule, company, picks, next + 1, broken)
            })
        })
    }

    /// An index, from 1, that `pick` stands for.
    pub fn index(&self, pick: Pick, company: Place, places: &[Place]) -> i64 {
        let mut fitting = (0..self.spans[self.spans.len() - 1])
            .filter(|&index| self.pattern(index, company, places) == pick.pattern);
        fitting
            .nth(pick.copy as usize)
            .map_or(0, |index| i64::from(index) + 1)
    }
}
