//! The loads that may sail from each berth if everyone is at hand, listed when first needed.

use std::ops::Range;

use super::numbering::{AtHand, Numbering, Party};
use super::{BUCKETS, CROSSING_BITS};
use crate::base::limits::{Limit, Watch};
use crate::model::{Flow, Load, Loads, Model, Move, Take, Wanted};
use crate::puzzle::Place;

/// With more loads than this in all, going through them for each state is the wrong method.
const MOST_LOADS: usize = 1 << 18;

/// A load, as the search needs it.
#[derive(Clone, Copy)]
pub(super) struct Sailing {
    pub needs: Party,
    /// What it adds to a state's number, with wrapping.
    pub shift: u32,
    /// What it adds to a label.
    pub step: u32,
}

/// A load, as a plan needs it.
struct Manifest {
    to: Place,
    takes: Vec<Take>,
}

/// Sailings that all need the same lone member, or none.
struct Run {
    member: u32,
    sailings: Range<usize>,
}

/// Those of one berth.
pub(super) struct Sailings {
    berth: u32,
    pub all: Vec<Sailing>,
    /// One for each sailing.
    manifests: Vec<Manifest>,
    runs: Vec<Run>,
}

impl Sailings {
    #[inline]
    pub fn each_possible(&self, at_hand: AtHand, mut visit: impl FnMut(Sailing)) {
        for run in &self.runs {
            if run.member & !at_hand.lone != 0 {
                continue;
            }
            for chunk in self.all[run.sailings.clone()].chunks(u64::BITS as usize) {
                // Who is at hand cannot be predicted, so it is tested without a branch.
                let mut possible = 0_u64;
                for (at, sailing) in chunk.iter().enumerate() {
                    possible |= u64::from(at_hand.holds(sailing.needs)) << at;
                }
                while possible != 0 {
                    visit(chunk[possible.trailing_zeros() as usize]);
                    possible &= possible - 1;
                }
            }
        }
    }
}

/// One entry of the timetable.
pub(super) struct Listed<'a> {
    pub berth: u32,
    pub sailing: Sailing,
    pub load: Load<'a>,
}

pub(super) struct Timetable<'a> {
    numbering: &'a Numbering<'a>,
    loads: Loads<'a>,
    /// In the order in which they were listed.
    berths: Vec<Sailings>,
    /// For each berth, where it is among those.
    by_berth: Vec<Option<usize>>,
    len: usize,
}

impl<'a> Timetable<'a> {
    /// `afloat` is the model without its rules on land.
    pub fn new(
        afloat: &'a Model<'a>,
        numbering: &'a Numbering<'a>,
        watch: &Watch,
    ) -> Result<Self, Limit> {
        Ok(Self {
            numbering,
            loads: Loads::new(afloat, Vec::new(), watch)?,
            berths: Vec::new(),
            by_berth: vec![None; numbering.berths as usize],
            len: 0,
        })
    }

    /// How many loads have been listed.
    pub fn len(&self) -> usize {
        self.len
    }

    /// `None` if there are too many, or one has a cost that the search cannot take.
    #[inline]
    pub fn at(&mut self, berth: u32, watch: &Watch) -> Result<Option<&Sailings>, Limit> {
        if let Some(at) = self.by_berth[berth as usize] {
            return Ok(self.berths.get(at));
        }
        let Some(sailings) = self.list(berth, watch)? else {
            return Ok(None);
        };
        self.by_berth[berth as usize] = Some(self.berths.len());
        self.berths.push(sailings);
        Ok(self.berths.last())
    }

    fn list(&mut self, berth: u32, watch: &Watch) -> Result<Option<Sailings>, Limit> {
        let numbering = self.numbering;
        let state = numbering.everyone_at(berth);
        let number = numbering.number(&state);
        let mut found = Vec::new();
        watch.keep(4 * size_of::<Sailings>())?;
        let mut add = |offered: &Move| {
            self.len += 1;
            if self.len > MOST_LOADS || !(1..BUCKETS.into()).contains(&offered.cost) {
                return Ok(Flow::Stop);
            }
            let Load { to, takes } = offered.load;
            watch.keep(2 * (size_of::<Sailing>() + size_of::<Manifest>()) + size_of_val(takes))?;
            let sailing = Sailing {
                needs: numbering.party(takes),
                shift: numbering.number(offered.next).wrapping_sub(number),
                step: (offered.cost as u32) << CROSSING_BITS | 1,
            };
            found.push((
                sailing,
                Manifest {
                    to,
                    takes: takes.to_vec(),
                },
            ));
            Ok(Flow::Go)
        };
        if self.loads.each(&state, Wanted::Legal, &mut add, watch)? == Flow::Stop {
            return Ok(None);
        }
        // The highest bit: loads that share it lead to states that lie close together.
        let member =
            |sailing: &Sailing| sailing.needs.lone.checked_ilog2().map_or(0, |bit| 1 << bit);
        found.sort_by_key(|(sailing, _)| sailing.needs.lone);
        let (all, manifests): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        let mut runs: Vec<Run> = Vec::new();
        for same in all.chunk_by(|a, b| member(a) == member(b)) {
            let first = runs.last().map_or(0, |run| run.sailings.end);
            runs.push(Run {
                member: member(&same[0]),
                sailings: first..first + same.len(),
            });
        }
        Ok(Some(Sailings {
            berth,
            all,
            manifests,
            runs,
        }))
    }

    pub fn listed(&self) -> impl Iterator<Item = Listed<'_>> {
        self.berths.iter().flat_map(|sailings| {
            sailings
                .all
                .iter()
                .zip(&sailings.manifests)
                .map(|(&sailing, manifest)| Listed {
                    berth: sailings.berth,
                    sailing,
                    load: Load {
                        to: manifest.to,
                        takes: &manifest.takes,
                    },
                })
        })
    }
}
