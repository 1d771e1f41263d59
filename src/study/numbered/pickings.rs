//! The ways to pick a load's members from the crowds at hand.

use crate::base::limits::{Limit, Watch};
use crate::model::choose;
use crate::solve::indexed::Chart;
use crate::solve::indexed::numbering::{Kept, Numbering, Party, Unpacked};

/// The entries that the tables of binomials may have.
const MOST_BINOMIALS: usize = 1 << 22;

pub(super) struct Pickings {
    /// Binomials, by how many there are and then how many are picked.
    binomials: Vec<u64>,
    /// One more than the most that are picked of a crowd.
    row: usize,
    /// All the loads into one state are picked in fewer ways than two to this power.
    pub bits: usize,
}

/// In how many ways one load is picked.
pub(super) struct Picked {
    pub all: u64,
    /// Counting as one those that only swap alike members.
    pub distinct: u64,
}

impl Pickings {
    /// `None` if some load is picked in more ways than a word holds.
    pub fn new(chart: &Chart, watch: &Watch) -> Result<Option<Self>, Limit> {
        let numbering = &chart.numbering;
        let mut row = 1;
        let mut total = 1_u128;
        for sailing in chart
            .timetable
            .berths
            .iter()
            .flat_map(|berth| &berth.sailings)
        {
            let mut ways = 1_u64;
            for (at, crowd) in numbering.crowds.iter().enumerate() {
                let heads = numbering.heads(sailing.needs, at);
                row = row.max(heads + 1);
                ways = ways.saturating_mul(choose(crowd.size.into(), heads as u64));
            }
            if ways == u64::MAX {
                return Ok(None);
            }
            total += u128::from(ways);
        }
        let largest = numbering
            .crowds
            .first()
            .map_or(0, |crowd| crowd.size as usize);
        if (largest + 1).saturating_mul(row) > MOST_BINOMIALS {
            return Ok(None);
        }
        watch.keep((largest + 1) * row * size_of::<u64>())?;
        // Pascal's triangle. An entry that saturates is one that no load asks for.
        let mut binomials = vec![0_u64; (largest + 1) * row];
        for at in 0..binomials.len() {
            binomials[at] = match at.checked_sub(row) {
                _ if at % row == 0 => 1,
                Some(above) => binomials[above].saturating_add(binomials[above - 1]),
                None => 0,
            };
        }
        Ok(Some(Self {
            binomials,
            row,
            bits: total.ilog2() as usize + 1,
        }))
    }

    /// Puts in `pools` the crowds at hand in `state`.
    #[inline]
    pub fn at<'p>(&'p self, chart: &Chart, state: &Unpacked, pools: &mut Vec<Pool<'p>>) {
        pools.clear();
        for (at, crowd) in chart.numbering.crowds.iter().enumerate() {
            let among = chart.numbering.count(state, Kept::Crowd(at), state.boat) as usize;
            pools.push(Pool {
                binomials: &self.binomials[among * self.row..][..self.row],
                alike: chart.model.classes[crowd.class].alike,
            });
        }
    }
}

/// Those of one crowd who are at hand.
pub(super) struct Pool<'p> {
    /// By how many are picked.
    binomials: &'p [u64],
    alike: bool,
}

impl Picked {
    #[inline(always)]
    pub fn from(pools: &[Pool], party: Party, numbering: &Numbering) -> Self {
        let mut picked = Self {
            all: 1,
            distinct: 1,
        };
        for (crowd, pool) in pools.iter().enumerate() {
            let ways = pool.binomials[numbering.heads(party, crowd)];
            picked.all *= ways;
            picked.distinct *= if pool.alike { 1 } else { ways };
        }
        picked
    }
}
