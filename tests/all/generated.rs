//! `generate`: every answer confirmed by brute force, varied puzzles, and the same rows for a seed.

use std::collections::HashSet;

use serde_json::Value;

use crate::command::{command, run};
use crate::reference::Reference;

fn rows(options: &str) -> Vec<Value> {
    let made = run(&format!("generate {options}"), "");
    assert_eq!(made.code, 0, "{}", made.err);
    made.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The row's travellers, reachable states, crossings and plans.
fn confirmed(row: &Value) -> (usize, usize, Option<u64>, u128) {
    let (text, metadata) = (
        row["metadata"]["puzzle"].as_str().unwrap(),
        &row["metadata"],
    );
    let reference = Reference::new(text);
    let answer = reference.solve();
    assert_eq!(
        metadata["cost"]
            .as_f64()
            .zip(metadata["crossings"].as_u64()),
        answer.best,
        "{text}"
    );
    assert_eq!(metadata["plans"], answer.plans.to_string(), "{text}");
    assert_eq!(
        row["answer"] == "impossible",
        answer.best.is_none(),
        "{text}"
    );
    assert!(
        answer.idle.is_empty() && answer.reachable.len() > 1,
        "{text}"
    );
    (
        reference.members.len(),
        answer.reachable.len(),
        answer.best.map(|best| best.1),
        answer.plans,
    )
}

#[test]
fn puzzles_are_varied_and_within_their_bounds() {
    let shapes: Vec<_> = rows("--count 100 --seed 5 --travellers 4..7 --crossings 7..15")
        .iter()
        .map(confirmed)
        .collect();
    assert!(
        shapes.len() == 100
            && shapes
                .iter()
                .all(|shape| (4..=7).contains(&shape.0) && (7..=15).contains(&shape.2.unwrap()))
    );
    assert!(shapes.iter().collect::<HashSet<_>>().len() >= 70);
}

#[test]
fn the_asked_share_is_impossible_and_takes_some_search() {
    let shapes: Vec<_> = rows("--count 40 --impossible 0.25 --travellers 4..7 --lang zh")
        .iter()
        .map(confirmed)
        .collect();
    let impossible: Vec<_> = shapes.iter().filter(|shape| shape.2.is_none()).collect();
    assert!(
        impossible.len() == 10 && impossible.iter().all(|shape| shape.1 >= 8),
        "{impossible:?}"
    );
}

#[test]
fn a_family_gives_a_row_for_each_size() {
    let rows = rows("--from actors --set n=2..4");
    assert_eq!(
        rows.iter().map(|row| confirmed(row).2).collect::<Vec<_>>(),
        [Some(5), Some(11), None]
    );
}

#[test]
fn bounds_that_leave_no_room_are_named() {
    for (options, bound) in [
        ("--crossings 900..999", "--crossings"),
        ("--travellers 2 --count 500", "--travellers"),
    ] {
        let gave_up = run(&format!("generate {options}"), "");
        assert!(
            gave_up.code == 3 && gave_up.err.contains(bound),
            "{}",
            gave_up.err
        );
    }
}

#[test]
fn a_seed_gives_the_same_rows_on_any_number_of_threads() {
    for threads in ["1", "5"] {
        let mut generate = command(&[
            "generate",
            "--count",
            "8",
            "--seed",
            "1",
            "--impossible",
            "0.25",
            "--travellers",
            "4..7",
            "--crossings",
            "5..15",
        ]);
        let made = generate.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert_eq!(
            String::from_utf8(made.stdout).unwrap(),
            include_str!("data/seed-1.jsonl")
        );
    }
    let graded = run(
        "grade - --field answer --shortest",
        include_str!("data/seed-1.jsonl"),
    );
    assert_eq!(graded.out.matches("\"score\":1").count(), 8);
}
