//! Running totals for each company, so that a rule is judged without a look at every traveller.

use std::collections::BTreeMap;

use crate::base::limits::{Limit, Watch};
use crate::puzzle::rule::Term;
use crate::puzzle::{Member, Place, Puzzle};

/// A company is a place, or the boat, which is numbered after the last place.
#[derive(Clone)]
pub(super) struct Tally<'p> {
    puzzle: &'p Puzzle,
    /// A row for each company: heads by kind, by group and in all, then the weight.
    totals: Vec<i64>,
    row_length: usize,
    /// For each company, how many have each time. Empty if nothing asks for `slowest`.
    times: Vec<BTreeMap<i64, u32>>,
}

impl<'p> Tally<'p> {
    pub fn new(puzzle: &'p Puzzle, places: &[Place], watch: &Watch) -> Result<Self, Limit> {
        let companies = puzzle.places.len() + 1;
        let row_length = puzzle.kinds.len() + puzzle.groups.len() + 2;
        watch.fits(companies * row_length * size_of::<i64>())?;
        let mut tally = Self {
            puzzle,
            totals: vec![0; companies * row_length],
            row_length,
            times: Vec::new(),
        };
        let timed = puzzle
            .kinds
            .iter()
            .any(|kind| !kind.time.is_same() || kind.time.get(0) > 0);
        if timed && puzzle.uses(Term::Slowest) {
            tally.times.resize(companies, BTreeMap::new());
        }
        for (at, kind) in puzzle.kinds.iter().enumerate() {
            watch.tick(kind.members.len() * (1 + puzzle.groups.len()) / 8)?;
            for member in kind.members.clone() {
                tally.add(at, member, places[member as usize], 1);
            }
        }
        Ok(tally)
    }

    /// Adds `change` members like `member`, who is of `kind`.
    #[inline]
    pub fn add(&mut self, kind: usize, member: Member, company: Place, change: i64) {
        let Puzzle { kinds, groups, .. } = self.puzzle;
        let index = member - kinds[kind].members.start;
        let row = &mut self.totals[usize::from(company) * self.row_length..][..self.row_length];
        row[kind] += change;
        for (total, group) in row[kinds.len()..].iter_mut().zip(groups) {
            *total += change * i64::from(group.members.contains(member));
        }
        row[self.row_length - 2] += change;
        row[self.row_length - 1] += change * kinds[kind].weight.get(index);
        if let Some(times) = self.times.get_mut(usize::from(company)) {
            let time = kinds[kind].time.get(index);
            let count = times.entry(time).or_insert(0);
            *count = count.wrapping_add_signed(change as i32);
            if *count == 0 {
                times.remove(&time);
            }
        }
    }

    #[inline]
    fn total(&self, company: Place, column: usize) -> i64 {
        self.totals[usize::from(company) * self.row_length + column]
    }

    pub fn of_kind(&self, kind: usize, company: Place) -> i64 {
        self.total(company, kind)
    }

    pub fn of_group(&self, group: usize, company: Place) -> i64 {
        self.total(company, self.puzzle.kinds.len() + group)
    }

    pub fn everyone(&self, company: Place) -> i64 {
        self.total(company, self.row_length - 2)
    }

    pub fn weight(&self, company: Place) -> i64 {
        self.total(company, self.row_length - 1)
    }

    pub fn slowest(&self, company: Place) -> i64 {
        let times = self.times.get(usize::from(company));
        times
            .and_then(BTreeMap::last_key_value)
            .map_or(0, |(time, _)| *time)
    }
}
