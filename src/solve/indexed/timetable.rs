//! The loads that may sail from each berth if everyone is at hand.

use std::ops::Range;

use super::numbering::{Numbering, Party};
use crate::base::limits::{Limit, Watch};
use crate::model::{Flow, Load, Loads, Model, Move, Take, Wanted};
use crate::puzzle::Place;

/// With more loads than this in all, listing them is the wrong method.
const MOST_LOADS: usize = 1 << 18;
/// A sailing, its price and its column, in lists with room to double.
const BYTES_A_SAILING: usize = 400;

/// A load that leaves one berth.
pub(crate) struct Sailing {
    pub needs: Party,
    /// What it adds to a state's number, with wrapping.
    pub shift: u64,
    pub cost: u32,
    /// The berth that it leads to, by its place in the timetable.
    pub arrives: usize,
    to: Place,
    takes: Range<usize>,
}

pub(crate) struct Berth {
    pub boat: Place,
    pub counters: Vec<i64>,
    pub sailings: Vec<Sailing>,
    /// The berths that have a sailing to this one.
    pub reached_from: Vec<usize>,
}

pub(crate) struct Timetable {
    /// Those that the boat might reach, the start's first.
    pub berths: Vec<Berth>,
    /// By a berth's number, its place among those.
    by_number: Vec<u32>,
    takes: Vec<Take>,
}

impl Timetable {
    /// `None` if there are too many loads, or one costs more than a label holds.
    pub fn new(model: &Model, numbering: &Numbering, watch: &Watch) -> Result<Option<Self>, Limit> {
        const UNMET: u32 = u32::MAX;
        let afloat = model.without_land_rules();
        let mut loads = Loads::new(&afloat, Vec::new(), watch)?;
        let mut table = Self {
            berths: Vec::new(),
            by_number: vec![UNMET; numbering.berths as usize],
            takes: Vec::new(),
        };
        let mut met = vec![numbering.berth(numbering.start)];
        table.by_number[met[0] as usize] = 0;
        let mut listed = 0;
        while let Some(&berth) = met.get(table.berths.len()) {
            let berth = numbering.unpacked(u64::from(berth) * numbering.berth_unit);
            let everyone = numbering.everyone_at(&berth);
            let state = numbering.number(&everyone);
            let mut sailings = Vec::new();
            let mut add = |offered: &Move| {
                listed += 1;
                let (Ok(cost), ..=MOST_LOADS) = (i32::try_from(offered.cost), listed) else {
                    return Ok(Flow::Stop);
                };
                let Load { to, takes } = offered.load;
                watch.keep(BYTES_A_SAILING + 4 * size_of_val(takes))?;
                let next = numbering.number(offered.next);
                let arrives = &mut table.by_number[numbering.berth(next) as usize];
                if *arrives == UNMET {
                    *arrives = met.len() as u32;
                    met.push(numbering.berth(next));
                }
                sailings.push(Sailing {
                    needs: numbering.party(takes),
                    shift: next.wrapping_sub(state),
                    cost: cost as u32,
                    arrives: *arrives as usize,
                    to,
                    takes: table.takes.len()..table.takes.len() + takes.len(),
                });
                table.takes.extend_from_slice(takes);
                Ok(Flow::Go)
            };
            if loads.each(&everyone, Wanted::Legal, &mut add, watch)? == Flow::Stop {
                return Ok(None);
            }
            table.berths.push(Berth {
                boat: berth.boat,
                counters: berth.counters,
                sailings,
                reached_from: Vec::new(),
            });
        }
        table.link_back();
        Ok(Some(table))
    }

    fn link_back(&mut self) {
        for from in 0..self.berths.len() {
            for at in 0..self.berths[from].sailings.len() {
                let arrives = self.berths[from].sailings[at].arrives;
                let sources = &mut self.berths[arrives].reached_from;
                if sources.last() != Some(&from) {
                    sources.push(from);
                }
            }
        }
    }

    /// The place in the timetable of a berth that the boat can reach.
    #[inline]
    pub fn position(&self, berth: u32) -> usize {
        self.by_number[berth as usize] as usize
    }

    pub fn load(&self, sailing: &Sailing) -> Load<'_> {
        Load {
            to: sailing.to,
            takes: &self.takes[sailing.takes.clone()],
        }
    }
}
