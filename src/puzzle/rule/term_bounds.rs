//! The range of each term's value. A load has a narrower one than a company on land: it fits
//! the boat, and is never empty unless the boat may cross so.

use super::{Bounds, Context, Scope, Term};
use crate::puzzle::{Kind, Puzzle};

pub(super) fn of(term: Term, scope: Scope) -> Bounds {
    let Scope { puzzle, context } = scope;
    let aboard = matches!(context, Context::BoatRule | Context::Load);
    let heads = |count: u32| Bounds {
        high: most_present(puzzle, aboard).min(count.into()),
        ..Bounds::up_to(count.into())
    };
    match term {
        Term::Kind(kind) => heads(puzzle.kinds[kind].count()),
        Term::Group(group) => heads(puzzle.groups[group].members.len()),
        Term::Everyone => Bounds {
            low: has_someone(puzzle, aboard).into(),
            ..heads(puzzle.travellers().max(1))
        },
        Term::Weight => weight(puzzle, aboard),
        Term::Slowest => slowest(puzzle, aboard),
        Term::Counter(counter) => Bounds::up_to(puzzle.counters[counter].max.into()),
        Term::Boat => Bounds {
            low: aboard.into(),
            ..Bounds::TRUTH
        },
        _ => Bounds::TRUTH,
    }
}

fn has_someone(puzzle: &Puzzle, aboard: bool) -> bool {
    aboard && !puzzle.boat.empty
}

fn most_present(puzzle: &Puzzle, aboard: bool) -> i128 {
    match puzzle.boat.seats {
        Some(seats) if aboard => seats.max(1).into(),
        _ => i128::MAX,
    }
}

fn kinds_with_members(puzzle: &Puzzle) -> impl Iterator<Item = &Kind> {
    puzzle.kinds.iter().filter(|kind| kind.count() > 0)
}

fn weight(puzzle: &Puzzle, aboard: bool) -> Bounds {
    let kinds = || kinds_with_members(puzzle);
    let lightest = kinds().map(|kind| kind.weight.least()).min().unwrap_or(0);
    let heaviest = kinds().map(|kind| kind.weight.most()).max().unwrap_or(0);
    let total: i128 = kinds().map(|kind| kind.weight.total(kind.count())).sum();
    let limit = puzzle
        .max_weight()
        .filter(|_| aboard)
        .map_or(total, i128::from);
    let all_seats_taken = most_present(puzzle, aboard).saturating_mul(heaviest.into());
    let low = if has_someone(puzzle, aboard) {
        lightest.into()
    } else {
        0
    };
    Bounds {
        scale: puzzle.weight_scale,
        low,
        high: total.min(limit).min(all_seats_taken).max(low),
        size: total,
    }
}

fn slowest(puzzle: &Puzzle, aboard: bool) -> Bounds {
    let kinds = || kinds_with_members(puzzle);
    let shortest = kinds().map(|kind| kind.time.least()).min().unwrap_or(0);
    let longest = kinds().map(|kind| kind.time.most()).max().unwrap_or(0);
    Bounds {
        scale: puzzle.time_scale,
        low: if has_someone(puzzle, aboard) {
            shortest.into()
        } else {
            0
        },
        ..Bounds::up_to(longest.into())
    }
}
