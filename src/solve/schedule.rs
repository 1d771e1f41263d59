//! The best schedule for walkers with times, with no search of states.
//!
//! **Needs** everyone to cross one river from where the boat starts, two seats or more, someone to make
//! each return, and a crossing to take its slowest walker's time. **Promises** a best plan, or else leaves the puzzle to another engine.
//!
//! Some best plan has a known form. One walker makes each return. Each trip out takes some of the
//! fastest as *shuttles*, who come back one at a time, and either no one else or the slowest who are
//! left, in every other seat. (For two seats: Günter Rote, "Crossing the Bridge at Night", 2002. For
//! more: Roland Backhouse and Hai Truong, "The Capacity-C Torch Problem".) Adding a trifle to
//! every time shows that the form holds for the fewest crossings among the cheapest plans, too.
//!
//! Rules, rowers, weights and counters only take plans away, so if the schedule is legal under them
//! it is still a best plan; and if even it is over the budget, so is every plan.

use std::ops::Range;

use super::Found;
use crate::base::limits::{Limit, Watch};
use crate::base::score::RawScore;
use crate::plan::{Plan, Trial};
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Member, Puzzle};

/// The walker, a trip, and the plan's two crossings, with room for each list to double.
const BYTES_A_WALKER: usize = 110;

/// Sorted, the fastest come first, and among equals those who can row. A walker's *rank* is its place in that order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    time: i64,
    cannot_row: bool,
    member: Member,
}

/// A trip out, other than the last.
struct Trip {
    /// How many of the fastest go, to come back.
    shuttles: usize,
    /// The ranks of those who stay over.
    stayers: Range<usize>,
}

fn applies(puzzle: &Puzzle) -> bool {
    let near = puzzle.boat.start;
    let mut kinds = puzzle.kinds.iter().filter(|kind| kind.count() > 0);
    puzzle.places.len() == 2
        && puzzle.boat.is_rowed_back()
        && puzzle.boat.seats >= Some(2)
        && puzzle.boat.cost.expr == Expr::Term(Term::Slowest)
        && kinds.all(|kind| kind.start.values() == [near] && kind.goal.values() == [Some(1 - near)])
}

pub(super) fn solve(puzzle: &Puzzle, watch: &Watch) -> Result<Option<Found>, Limit> {
    if !applies(puzzle) {
        return Ok(None);
    }
    watch.fits(puzzle.travellers() as usize * BYTES_A_WALKER)?;
    let walker = |member| Walker {
        time: puzzle.traits(member).time,
        cannot_row: !puzzle.rows(member),
        member,
    };
    let mut walkers: Vec<Walker> = (0..puzzle.travellers()).map(walker).collect();
    walkers.sort_unstable();
    let times: Vec<i64> = walkers.iter().map(|walker| walker.time).collect();
    let seats = puzzle
        .boat
        .seats
        .unwrap_or(2)
        .min(times.len().max(2) as u64) as usize;
    let trips = if seats == 2 {
        Some(two_seats(&times))
    } else {
        more_seats(&times, seats, watch)?
    };
    let Some(trips) = trips else { return Ok(None) };

    let mut writer = Writer {
        puzzle,
        walkers: &walkers,
        plan: Plan::new(puzzle),
        score: RawScore::default(),
    };
    writer.write(&trips);
    let Writer { plan, score, .. } = writer;
    if score.cost > puzzle.max_cost() {
        return Ok(Some(Found::OverBudget));
    }
    let is_legal = matches!(plan.replay(puzzle, watch)?, Trial::Solves(_));
    Ok(is_legal.then_some(Found::Plan {
        score,
        plan: Some(plan),
    }))
}

/// Puts trips in an order that can be walked, with the returns between them.
struct Writer<'a> {
    puzzle: &'a Puzzle,
    walkers: &'a [Walker],
    plan: Plan,
    score: RawScore,
}

impl Writer<'_> {
    /// A trip with no shuttle goes while another trip's shuttle waits on the far side. In this order a
    /// walker who both shuttles and stays over does the shuttling first.
    fn write(&mut self, trips: &[Trip]) {
        let mut unshuttled = trips.iter().filter(|trip| trip.shuttles == 0);
        for trip in trips.iter().rev().filter(|trip| trip.shuttles > 0) {
            self.cross((0..trip.shuttles).chain(trip.stayers.clone()));
            for (shuttle, other) in (1..trip.shuttles).rev().zip(&mut unshuttled) {
                self.cross(shuttle..=shuttle);
                self.cross(other.stayers.clone());
            }
            self.cross(0..1);
        }
        let left = self.walkers.len() - trips.iter().map(|trip| trip.stayers.len()).sum::<usize>();
        if left > 0 {
            self.cross(0..left);
        }
    }

    /// `ranks` are in ascending order.
    fn cross(&mut self, ranks: impl Iterator<Item = usize> + Clone) {
        let is_outward = self.plan.len().is_multiple_of(2);
        let near = self.puzzle.boat.start;
        let slowest = ranks
            .clone()
            .last()
            .map_or(0, |rank| self.walkers[rank].time);
        self.plan.push(
            if is_outward { 1 - near } else { near },
            ranks.map(|rank| self.walkers[rank].member),
        );
        self.score = self.score.then(slowest);
    }
}

/// The two slowest go together for as long as that beats the fastest taking each over.
fn two_seats(times: &[i64]) -> Vec<Trip> {
    let mut trips = Vec::new();
    let mut left = times.len();
    while left > 3 && 2 * times[1] < times[0] + times[left - 2] {
        trips.push(Trip {
            shuttles: 2,
            stayers: 0..0,
        });
        trips.push(Trip {
            shuttles: 0,
            stayers: left - 2..left,
        });
        left -= 2;
    }
    trips.extend((2..left).rev().map(|slowest| Trip {
        shuttles: 1,
        stayers: slowest..slowest + 1,
    }));
    trips
}

/// The best way to finish from some point; the least is best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rest {
    cost: i128,
    trips: u32,
    /// Those of the next trip.
    shuttles: u32,
}

/// The cheapest trips, by dynamic programming over how many walkers are left and how many returns
/// are *owed*: a trip with no shuttle owes one, and each shuttle past a trip's first pays one.
/// `None` if the table would be too large.
fn more_seats(times: &[i64], seats: usize, watch: &Watch) -> Result<Option<Vec<Trip>>, Limit> {
    let most_owed = |left: usize| (times.len() - left) / seats;
    let cells = times.len().saturating_mul(most_owed(0) / 2 + 2);
    if watch.fits(cells.saturating_mul(size_of::<Rest>())).is_err() {
        return Ok(None);
    }
    // What it costs for the fastest few to come back, one at a time.
    let mut returns = vec![0];
    for (rank, &time) in times.iter().enumerate() {
        returns.push(returns[rank] + i128::from(time));
    }
    // One trip, whose slowest is the last of the `fastest`, and then `rest`.
    let trip_then = |rest: Rest, fastest: usize, shuttles: usize| Rest {
        cost: rest.cost + i128::from(times[fastest - 1]) + returns[shuttles],
        trips: rest.trips + 1,
        shuttles: shuttles as u32,
    };
    // What is still owed at the end is paid by trips of shuttles alone.
    let mut paying = vec![Rest::default()];
    for owed in 1..=most_owed(0) {
        let by = |shuttles: usize| trip_then(paying[owed + 1 - shuttles], shuttles, shuttles);
        paying.extend((2..=seats.min(owed + 1)).map(by).min());
    }
    let mut table: Vec<Vec<Rest>> = vec![Vec::new()];
    for left in 1..=times.len() {
        watch.tick((most_owed(left) + 1) * seats.min(most_owed(left) + 2) / 8)?;
        let best = |owed: usize| {
            if left <= seats {
                return Some(trip_then(paying[owed], left, 0));
            }
            let by = |shuttles: usize| {
                trip_then(
                    table[left + shuttles - seats][owed + 1 - shuttles],
                    left,
                    shuttles,
                )
            };
            (0..seats.min(owed + 2)).map(by).min()
        };
        table.push((0..=most_owed(left)).filter_map(best).collect());
    }
    Ok(Some(read_trips(&table, &paying, seats)))
}

/// Follows the table's choices from the start.
fn read_trips(table: &[Vec<Rest>], paying: &[Rest], seats: usize) -> Vec<Trip> {
    let mut trips = Vec::new();
    let mut left = table.len() - 1;
    let mut owed = 0;
    while left > seats || owed > 0 {
        let rest = if left > seats {
            table[left][owed]
        } else {
            paying[owed]
        };
        let shuttles = rest.shuttles as usize;
        let stayers = if left > seats { seats - shuttles } else { 0 };
        trips.push(Trip {
            shuttles,
            stayers: left - stayers..left,
        });
        left -= stayers;
        owed = owed + 1 - shuttles;
    }
    trips
}
