//! A lower bound that also says how much each load wastes.
//!
//! **Needs** the loads listed. **Promises** that no plan through a [`Point`] scores less than its
//! [`Prices::estimate`], and that the estimate never falls along a way.
//!
//! # Worth and waste
//!
//! Write what is left to do as rows, of which each load takes a column off ([`ledger`]). Give each
//! row any *worth* for which no column is worth more than it scores, and call the difference its
//! *waste*. The columns of a plan add up to the start's rows, so
//!
//! ```text
//! a plan's score = the start's worth + the waste of its columns
//! ```
//!
//! No waste is below 0, so the start's worth plus the waste so far is a bound. The worths that make it
//! highest come from a linear program ([`mix`]). It ignores the rules on land and who is at hand,
//! which only take plans away; it knows the costs, seats, weights, rowers and rules in the boat.
//!
//! Ten adults, three seats: a full boat out and one back takes 2 crossings and moves 2 people. So a
//! person is worth 1 crossing, and a load with an empty seat, or with two coming back, wastes 1.
//!
//! # Waste that cannot be avoided
//!
//! Loads come whole. Those that waste nothing leave the number still to go as odd or even as it was,
//! so ten people need a wasteful load where nine do not. In general, forget all of a state but its
//! station and its [residue](residues) by the columns that waste nothing. Each load changes those two
//! in a fixed way, so every plan is also a path among them to an ending. The least waste of such a
//! path, found once for all states by Dijkstra's search, is added to the bound. (This is the group
//! relaxation of Ralph Gomory, "On the Relation Between Integer and Noninteger Solutions to Linear
//! Programs", 1965.)

mod ledger;
mod mix;
mod price;
mod residues;
mod simplex;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

use ledger::Ledger;
use mix::{Mix, Mixed};
use multiversion::multiversion;
pub(crate) use price::Price;
use residues::{Lattice, Residue, Residues};
use simplex::{Entry, dot};

use super::Chart;
use super::numbering::{AtHand, Party, Unpacked};
use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;

/// With more residues, or more steps between them, the bound does without. Neither changes an answer.
const MOST_RESIDUES: usize = 1 << 10;
const MOST_RESIDUE_STEPS: usize = 1 << 22;
/// Besides the basis, so many columns that waste nothing go into the lattice. More only shrink it.
const MOST_TIES: usize = 256;

/// A state, as some way has reached it.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub state: u64,
    /// The start's worth, plus the waste on the way.
    pub spent: Price,
    residue: Residue,
    station: u16,
}

/// A sailing, priced.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub shift: u64,
    pub waste: Price,
    pub cost: u32,
    /// Its place among its berth's sailings.
    pub sailing: u32,
    /// If the best mix uses it, its row of the basis.
    pub in_mix: Option<u16>,
    /// What it adds to the residue.
    residue: Residue,
    station: u16,
}

/// The legs from one berth, least wasteful first; and of those that waste nothing, the mix's first.
pub(crate) struct Legs {
    pub legs: Vec<Leg>,
    /// One for each leg; kept apart so that many are tested at once.
    pub needs: Vec<Party>,
}

impl Legs {
    /// How many waste at most `slack`.
    #[inline]
    pub fn within(&self, slack: Price) -> usize {
        self.legs.partition_point(|leg| leg.waste <= slack)
    }

    /// The legs in `range` whose travellers are at hand, in order.
    #[inline]
    pub fn possible(&self, range: Range<usize>, at_hand: AtHand) -> impl Iterator<Item = usize> {
        let mut untested = range;
        let mut first = 0;
        let mut held = 0_u64;
        std::iter::from_fn(move || {
            while held == 0 {
                if untested.is_empty() {
                    return None;
                }
                first = untested.start;
                untested.start = untested.end.min(first + u64::BITS as usize);
                held = which_are_held(&self.needs[first..untested.start], at_hand);
            }
            let next = first + held.trailing_zeros() as usize;
            held &= held - 1;
            Some(next)
        })
    }
}

/// A bit for each of up to 64 parties. Who is at hand cannot be predicted, so there is no branch.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn which_are_held(parties: &[Party], at_hand: AtHand) -> u64 {
    let mut held = 0;
    for (at, &party) in parties.iter().enumerate() {
        held |= u64::from(at_hand.holds(party)) << at;
    }
    held
}

pub(crate) struct Prices<'c> {
    ledger: Ledger<'c>,
    mix: Mix,
    residues: Residues,
    /// By station and residue, the least waste on to an ending; `None` if there is no way.
    unavoidable: Vec<Option<Price>>,
    /// For each berth of the timetable.
    pub berths: Vec<Legs>,
    pub start: Point,
}

impl<'c> Prices<'c> {
    /// `None` if they prove that there is no plan.
    pub fn new(chart: &'c Chart<'c>, watch: &Watch) -> Result<Option<Self>, Limit> {
        let ledger = Ledger::new(chart);
        let numbering = &chart.numbering;
        let mut start = Vec::new();
        ledger.left_to_do(&numbering.unpacked(numbering.start), &mut start);
        let mix = match mix::best(&ledger, &start, watch)? {
            Mixed::Best(mix) => mix,
            Mixed::NoMix => return Ok(None),
            Mixed::TooLarge => Mix::worthless(&ledger),
        };
        let residues = Residues::new(&lattice(&ledger, &mix, watch)?);
        let mut prices = Self {
            start: Point {
                state: numbering.start,
                spent: mix.worth,
                residue: residues.of(&start, 1),
                station: ledger.station_of[0] as u16,
            },
            unavoidable: unavoidable(&ledger, &mix, &residues, watch)?,
            berths: Vec::new(),
            ledger,
            mix,
            residues,
        };
        prices.add_legs(chart);
        Ok(prices.estimate(prices.start).map(|_| prices))
    }

    fn add_legs(&mut self, chart: &Chart) {
        let basis = &self.mix.basis;
        let mut in_mix = vec![None; self.ledger.columns.len()];
        for (row, (&column, &amount)) in (0..).zip(basis.columns.iter().zip(&basis.amounts)) {
            if let Some(column) = column.filter(|_| amount > 0) {
                in_mix[column] = Some(row);
            }
        }
        let mut columns = 0..;
        for berth in &chart.timetable.berths {
            let numbered = (0..).zip(&berth.sailings).zip(columns.by_ref());
            let mut legs: Vec<Leg> = numbered
                .filter_map(|((at, sailing), column)| {
                    Some(Leg {
                        shift: sailing.shift,
                        waste: self.mix.wastes[column]?,
                        cost: sailing.cost,
                        sailing: at,
                        in_mix: in_mix[column],
                        residue: self.residues.of(self.ledger.columns.get(column), -1),
                        station: self.ledger.station_of[sailing.arrives] as u16,
                    })
                })
                .collect();
            legs.sort_by_key(|leg| (leg.waste, leg.in_mix.is_none()));
            let needs = |leg: &Leg| berth.sailings[leg.sailing as usize].needs;
            self.berths.push(Legs {
                needs: legs.iter().map(needs).collect(),
                legs,
            });
        }
    }

    #[inline]
    pub fn after(&self, point: Point, leg: &Leg) -> Point {
        Point {
            state: point.state.wrapping_add(leg.shift),
            spent: point.spent + leg.waste,
            residue: self.residues.sum(leg.residue, point.residue),
            station: leg.station,
        }
    }

    /// No plan that comes this way scores less; `None` if no best plan does.
    #[inline]
    pub fn estimate(&self, point: Point) -> Option<Price> {
        let at = usize::from(point.station) * self.residues.size + usize::from(point.residue);
        Some(point.spent + self.unavoidable[at]?)
    }

    /// The cost must fit in 32 bits.
    pub fn of_score(&self, score: RawScore) -> Price {
        Price {
            cost: score.cost as i64 * self.mix.basis.determinant,
            crossings: score.crossings as i64 * self.mix.basis.determinant,
        }
    }

    /// The least whole cost that a plan with this estimate can have.
    pub fn least_cost(&self, estimate: Price) -> i128 {
        (estimate.cost.max(0) as u64)
            .div_ceil(self.mix.basis.determinant as u64)
            .into()
    }
}

/// Says which of the mix's loads a way has fallen furthest behind with. To take that one next keeps a
/// crowd's kinds in proportion, so that no one is left over at the end. It only orders the search.
#[derive(Default)]
pub(super) struct Steering {
    left_to_do: Vec<Entry>,
}

impl Steering {
    pub fn stand_at(&mut self, prices: &Prices, state: &Unpacked) {
        prices.ledger.left_to_do(state, &mut self.left_to_do);
    }

    /// The share of this row's load that is still to be made.
    pub fn share_left(&self, prices: &Prices, row: u16) -> f64 {
        let basis = &prices.mix.basis;
        let left = dot(&basis.inverse[usize::from(row)], &self.left_to_do);
        left as f64 / basis.amounts[usize::from(row)] as f64
    }
}

/// That of the columns that waste nothing; or, if it would have too many residues, that of all vectors.
fn lattice(ledger: &Ledger, mix: &Mix, watch: &Watch) -> Result<Lattice, Limit> {
    let mut lattice = Lattice::new(ledger.rows, mix.basis.determinant);
    let columns = ledger.columns.len();
    let ties: Vec<usize> = (0..columns)
        .filter(|&column| mix.wastes[column] == Some(Price::ZERO))
        .collect();
    let some_ties = ties.iter().step_by(1 + ties.len() / MOST_TIES);
    for &column in mix.basis.columns.iter().flatten().chain(some_ties) {
        if lattice.size() == 1 {
            break;
        }
        watch.tick(ledger.rows.pow(2) / 32)?;
        lattice.add(ledger.columns.get(column));
    }
    let size = lattice.size();
    let is_small = size <= MOST_RESIDUES
        && size * columns.min(size * ledger.stations.pow(2)) <= MOST_RESIDUE_STEPS;
    Ok(if is_small {
        lattice
    } else {
        Lattice::new(ledger.rows, 1)
    })
}

/// A column, as seen from the station that it leads to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WayIn {
    from: usize,
    residue: Residue,
}

/// Dijkstra's search back from the endings, over stations and residues.
fn unavoidable(
    ledger: &Ledger,
    mix: &Mix,
    residues: &Residues,
    watch: &Watch,
) -> Result<Vec<Option<Price>>, Limit> {
    let node = |station: usize, residue: Residue| station * residues.size + usize::from(residue);
    let mut least: Vec<Option<Price>> = vec![None; ledger.stations * residues.size];
    let mut queue = BinaryHeap::new();
    let mut offer = |queue: &mut BinaryHeap<_>, at: usize, waste: Price| {
        if least[at].is_none_or(|known| waste < known) {
            least[at] = Some(waste);
            queue.push(Reverse((waste, at)));
        }
    };
    let mut ways_in = vec![BTreeMap::new(); ledger.stations];
    for (column, (deed, &waste)) in ledger.deeds.iter().zip(&mix.wastes).enumerate() {
        let Some(waste) = waste else { continue };
        let from = deed.from;
        let residue = residues.of(ledger.columns.get(column), 1);
        match deed.to {
            Some(to) => {
                let known = ways_in[to].entry(WayIn { from, residue }).or_insert(waste);
                *known = waste.min(*known);
            }
            None => offer(&mut queue, node(from, residue), waste),
        }
    }
    let ways_in: Vec<Vec<_>> = ways_in.into_iter().map(Vec::from_iter).collect();
    let mut is_settled = vec![false; ledger.stations * residues.size];
    while let Some(Reverse((onward, at))) = queue.pop() {
        if std::mem::replace(&mut is_settled[at], true) {
            continue;
        }
        let ways = &ways_in[at / residues.size];
        let after = (at % residues.size) as Residue;
        watch.tick(1 + ways.len() / 8)?;
        for &(way, waste) in ways {
            let before = node(way.from, residues.sum(after, way.residue));
            offer(&mut queue, before, onward + waste);
        }
    }
    Ok(least)
}
