//! `count`, `solve --all` and `explain` against the brute-force search.

use std::collections::HashSet;
use std::ops::ControlFlow;

use alcuin::{Engine, Impossible, Lang, Limits, Puzzle, Shown, Solution, Status, Table, builtin};

use crate::middling;
use crate::random::{self, Rng};
use crate::reference::{Reference, loads};

fn counts_agree(text: &str, puzzle: &Puzzle, _: &mut Rng) {
    let reference = Reference::new(text);
    let answer = reference.solve();
    let limits = Limits::default();
    let forced = Engine::ALL.map(|engine| puzzle.count_by(engine, &limits).unwrap());
    for count in forced
        .into_iter()
        .flatten()
        .chain([puzzle.count(&limits).unwrap()])
    {
        assert_eq!(
            count.cost.map(|cost| cost.to_f64()).zip(count.crossings),
            answer.best
        );
        assert_eq!(
            [count.plans, count.distinct_plans, count.reachable],
            [
                answer.plans.into(),
                answer.distinct.into(),
                answer.reachable.len().into()
            ]
        );
    }
    const MOST: u128 = 200;
    let mut shown = HashSet::new();
    let listed = puzzle.all_plans(&Limits::default(), |solved| {
        let plan = loads(&solved.plan.unwrap());
        assert_eq!(
            reference
                .replay(&plan)
                .ok()
                .filter(|end| end.1)
                .map(|end| (end.0, plan.len() as u64)),
            answer.best
        );
        assert!(shown.insert(plan));
        if shown.len() as u128 == MOST {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    listed.unwrap();
    assert_eq!(shown.len() as u128, answer.distinct.min(MOST));
}

#[test]
fn counts_and_all_plans() {
    random::for_each(1200, random::anything, counts_agree);
    random::for_each(1500, random::anything_wider, counts_agree);
    random::for_each(150, random::spelled, counts_agree);
    random::for_each(200, random::mirrored, counts_agree);
    random::for_each(100, |rng| random::feuds(rng, 7), counts_agree);
}

/// Rows of many words, arrays of labels and numbers of many digits need more than brute force can take.
#[test]
fn the_ways_to_count_agree_on_larger_puzzles() {
    let mut compared = [0, 0];
    let mut compare = |_: &str, puzzle: &Puzzle, _: &mut Rng| {
        let count = |engine| {
            let count = puzzle.count_by(engine, &Limits::default()).unwrap();
            count.map(|count| serde_json::to_string(&count).unwrap())
        };
        let plain = count(Engine::BestFirst);
        for (engine, compared) in [Engine::Indexed, Engine::Symbolic]
            .into_iter()
            .zip(&mut compared)
        {
            if let Some(other) = count(engine) {
                assert_eq!(Some(other), plain, "{engine}");
                *compared += 1;
            }
        }
    };
    random::for_each(80, middling::crowds, &mut compare);
    random::for_each(25, middling::lone_members, &mut compare);
    assert!(compared[0] > 70 && compared[1] > 3, "{compared:?}");
}

fn explanation_agrees(text: &str, puzzle: &Puzzle, _: &mut Rng) {
    let (reference, explanation) = (
        Reference::new(text),
        puzzle.explain(&Limits::default()).unwrap(),
    );
    let answer = reference.solve();
    assert_eq!(explanation.idle_rules, answer.idle);
    let furthest = answer
        .reachable
        .keys()
        .map(|state| reference.arrived(state))
        .max();
    assert_eq!(
        explanation.furthest,
        furthest.filter(|_| answer.best.is_none())
    );
    if let Solution::Impossible(Impossible::Exhausted {
        furthest: Some(shown),
        ..
    }) = puzzle.solve(&Limits::default()).unwrap()
    {
        assert_eq!(Some(shown.arrived), furthest);
        assert_eq!(shown.positions, Some(answer.reachable.len() as u64));
    }
    let solvable = |change: &dyn Fn(&mut Reference)| {
        let mut changed = reference.clone();
        change(&mut changed);
        changed.solve().best.is_some()
    };
    let with_seats = |seats: u64| solvable(&|changed| changed.seats = seats as usize);
    match explanation.smallest_boat {
        Some(seats) => assert!(with_seats(seats) && (seats == 0 || !with_seats(seats - 1))),
        None => assert!(!with_seats(99)),
    }
    assert_eq!(explanation.blocking_rules.is_none(), solvable(&|_| {}));
    if let Some(blocking) = explanation.blocking_rules {
        let without = |skip| {
            solvable(&|changed| {
                changed.enabled = blocking
                    .iter()
                    .filter(|&&rule| rule != skip)
                    .map(|rule| rule - 1)
                    .collect()
            })
        };
        assert!(!without(0) && blocking.iter().all(|&rule| without(rule)));
    }
    assert!(
        puzzle.setting(Lang::Zh).len() >= 2
            && puzzle.rules_in_words(Lang::Zh).len() == puzzle.rules_in_words(Lang::En).len()
    );
}

#[test]
fn explanations() {
    random::for_each(400, random::anything, explanation_agrees);
    random::for_each(400, random::anything_wider, explanation_agrees);
    random::for_each(40, random::spelled, explanation_agrees);
}

#[test]
fn a_table_has_every_combination_in_order() {
    let choices = [("n", "3..6"), ("seats", "2,3")]
        .map(|(name, values)| (name.to_owned(), Table::values(values).unwrap()));
    let table = Table::new(builtin("couples").unwrap(), &choices, &Limits::default()).unwrap();
    let crossings: Vec<u64> = table
        .rows
        .iter()
        .map(|row| row.crossings.unwrap_or(0))
        .collect();
    assert_eq!(crossings, [11, 5, 0, 9, 0, 11, 0, 0]);
    assert_eq!(table.rows[2].status, Status::Impossible);
}

#[test]
fn a_table_can_show_the_smallest_boat_or_the_plans() {
    let choices = [("n".to_owned(), Table::values("2..6").unwrap())];
    let rows = |shown| {
        let mut streamed = 0;
        let count = |rows: &[_]| {
            streamed += rows.len();
            ControlFlow::Continue(())
        };
        let table = Table::showing(
            builtin("missionaries").unwrap(),
            &choices,
            shown,
            &Limits::default(),
            count,
        )
        .unwrap();
        assert_eq!(streamed, 5);
        table.rows
    };
    let boats: Vec<_> = rows(Shown::SmallestBoat)
        .iter()
        .flat_map(|row| row.smallest_boat)
        .collect();
    assert_eq!(boats, [2, 2, 3, 3, 4]);
    assert_eq!(rows(Shown::Plans)[1].plans.as_deref(), Some("8100"));
}

#[test]
fn the_smallest_boat_follows_the_seats_into_rules_and_lists() {
    let smallest = |text: &str| {
        Puzzle::parse(text)
            .unwrap()
            .explain(&Limits::default())
            .unwrap()
            .smallest_boat
    };
    let guests = "travellers = [{ name = 'guest', count = 7 }]";
    let full_boats = "forbid = { when = 'to.far and everyone < seats', at = 'boat' }";
    assert_eq!(
        smallest(&format!(
            "params.seats = 4\n{guests}\nboat.seats = 'seats'\n{full_boats}"
        )),
        Some(2)
    );
    // No fare is given for three, so a boat for three is not offered.
    assert_eq!(
        smallest(&format!(
            "params.fare = [9, 9]\n{guests}\nboat = {{ seats = 2, cost = 'fare[everyone]' }}\nbudget = 20"
        )),
        None
    );
}

#[test]
fn explain_keeps_what_it_knew_when_a_limit_came() {
    let puzzle = Puzzle::parse("travellers = [{ name = 'w', count = 40, time = 'i' }]\nboat.seats = 2\nforbid = { when = 'w > 50', at = 'far' }\nbudget = 9").unwrap();
    let explanation = puzzle.explain_within(&Limits {
        max_memory: 4 << 20,
        ..Limits::default()
    });
    assert_eq!(explanation.status, Status::Impossible);
    assert!(explanation.limit.is_some() && explanation.furthest.is_none());
}
