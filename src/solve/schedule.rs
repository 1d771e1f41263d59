//! The best schedule where everyone crosses one river and a crossing takes its slowest walker's time.
//!
//! Some best plan has a known form. One walker makes each return. Each trip out takes some of the
//! fastest as *shuttles*, who come back one at a time, and either no one else or the slowest who are
//! left, in every other seat. (For two seats: Günter Rote, "Crossing the Bridge at Night", 2002. For
//! more: Roland Backhouse and Hai Truong, "The Capacity-C Torch Problem".) Adding a trifle to
//! every time shows that the form holds for the fewest crossings among the cheapest plans, too.
//!
//! Rules, rowers, weights and counters only take plans away, so if the schedule is legal under them
//! it is still a best plan.

use super::Found;
use crate::base::limits::{Limit, Watch};
use crate::plan::{Plan, Position};
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Member, Puzzle};

/// A trip out, other than the last: how many shuttles, and the ranks of those who stay over.
type Trip = (usize, std::ops::Range<usize>);

pub(super) fn solve(puzzle: &Puzzle, watch: &Watch) -> Result<Option<Found>, Limit> {
    let (near, far, seats) = (
        puzzle.boat.start,
        puzzle.boat.start ^ 1,
        puzzle.boat.seats.unwrap_or(0),
    );
    let mut kinds = puzzle.kinds.iter().filter(|kind| kind.count() > 0);
    let applies = puzzle.places.len() == 2
        && seats >= 2
        && puzzle.boat.cost.expr == Expr::Term(Term::Slowest)
        && kinds.all(|kind| kind.start.values() == [near] && kind.goal.values() == [Some(far)]);
    if !applies {
        return Ok(None);
    }
    watch.fits(puzzle.travellers() as usize * 110)?;
    let mut walkers: Vec<(i64, bool, Member)> = (0..puzzle.travellers())
        .map(|member| (puzzle.traits(member).time, !puzzle.rows(member), member))
        .collect();
    walkers.sort_unstable();
    let times: Vec<i64> = walkers.iter().map(|walker| walker.0).collect();
    let seats = seats.min(times.len().max(2) as u64) as usize;
    let trips = if seats == 2 {
        Some(two_seats(&times))
    } else {
        more_seats(&times, seats, watch)?
    };
    let Some(trips) = trips else { return Ok(None) };

    let (mut plan, mut cost) = (Plan::new(puzzle), 0);
    let mut cross = |ranks: &mut dyn Iterator<Item = usize>| {
        let mut slowest = 0;
        plan.push(
            far ^ (plan.len() % 2) as u8,
            ranks
                .inspect(|&at| slowest = times[at])
                .map(|at| walkers[at].2),
        );
        cost += i128::from(slowest);
    };
    // A trip with no shuttle goes while another trip's shuttle waits on the far side. In this order a
    // walker who both shuttles and stays over does the shuttling first.
    let mut unshuttled = trips.iter().filter(|trip| trip.0 == 0);
    for (shuttles, stayers) in trips.iter().rev().filter(|trip| trip.0 > 0) {
        cross(&mut (0..*shuttles).chain(stayers.clone()));
        for (shuttle, trip) in (1..*shuttles).rev().zip(&mut unshuttled) {
            cross(&mut (shuttle..=shuttle));
            cross(&mut trip.1.clone());
        }
        cross(&mut (0..1));
    }
    let left = times.len() - trips.iter().map(|trip| trip.1.len()).sum::<usize>();
    if left > 0 {
        cross(&mut (0..left));
    }
    if cost > puzzle.max_cost() {
        return Ok(Some(Found::OverBudget));
    }
    let mut position = Position::start(puzzle, watch)?;
    for crossing in plan.crossings() {
        if position
            .cross(crossing.to, crossing.aboard, watch)?
            .is_err()
        {
            return Ok(None);
        }
    }
    Ok(position.is_goal().then_some(Found::Plan {
        crossings: plan.len() as u64,
        cost,
        plan: Some(plan),
    }))
}

/// The two slowest go together for as long as that beats the fastest taking each over.
fn two_seats(times: &[i64]) -> Vec<Trip> {
    let (mut trips, mut left) = (Vec::new(), times.len());
    while left > 3 && 2 * times[1] < times[0] + times[left - 2] {
        trips.extend([(2, 0..0), (0, left - 2..left)]);
        left -= 2;
    }
    trips.extend((2..left).rev().map(|slowest| (1, slowest..slowest + 1)));
    trips
}

/// The cheapest trips, by dynamic programming over how many walkers are left and how many returns
/// are *owed*: a trip with no shuttle owes one, and each shuttle past a trip's first pays one.
/// `None` if the table would be too large.
fn more_seats(times: &[i64], seats: usize, watch: &Watch) -> Result<Option<Vec<Trip>>, Limit> {
    /// The cost and the trips still to come, then the next trip's shuttles.
    type Best = (i128, u32, u32);
    let most_owed = |left: usize| (times.len() - left) / seats;
    if watch
        .fits(
            times
                .len()
                .saturating_mul(most_owed(0) / 2 + 2)
                .saturating_mul(size_of::<Best>()),
        )
        .is_err()
    {
        return Ok(None);
    }
    let mut returns = vec![0];
    times
        .iter()
        .for_each(|&time| returns.push(returns[returns.len() - 1] + i128::from(time)));
    let then = |rest: Best, slowest: usize, shuttles: usize| {
        (
            rest.0 + i128::from(times[slowest - 1]) + returns[shuttles],
            rest.1 + 1,
            shuttles as u32,
        )
    };
    // What is still owed at the end is paid by trips of shuttles alone.
    let mut paid: Vec<Best> = vec![(0, 0, 0)];
    for owed in 1..=most_owed(0) {
        let choices = (2..=seats.min(owed + 1))
            .map(|shuttles| then(paid[owed + 1 - shuttles], shuttles, shuttles));
        paid.extend(choices.min());
    }
    let mut table: Vec<Vec<Best>> = vec![Vec::new()];
    for left in 1..=times.len() {
        watch.tick((most_owed(left) + 1) * seats.min(most_owed(left) + 2) / 8)?;
        let best = |owed: usize| match left <= seats {
            true => Some(then(paid[owed], left, 0)),
            false => (0..seats.min(owed + 2))
                .map(|shuttles| {
                    then(
                        table[left + shuttles - seats][owed + 1 - shuttles],
                        left,
                        shuttles,
                    )
                })
                .min(),
        };
        table.push((0..=most_owed(left)).filter_map(best).collect());
    }
    let (mut trips, mut left, mut owed) = (Vec::new(), times.len(), 0);
    while left > seats || owed > 0 {
        let shuttles = if left > seats {
            table[left][owed]
        } else {
            paid[owed]
        }
        .2 as usize;
        let stayers = if left > seats { seats - shuttles } else { 0 };
        trips.push((shuttles, left - stayers..left));
        (left, owed) = (left - stayers, owed + 1 - shuttles);
    }
    Ok(Some(trips))
}
