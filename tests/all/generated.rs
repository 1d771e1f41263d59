//! `generate`: every answer confirmed by brute force, varied puzzles, and the same rows for a seed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use alcuin::{Limits, Puzzle};
use serde_json::Value;

use crate::command::{command, run};
use crate::random;
use crate::reference::{Reference, State};

fn made(options: &str) -> String {
    let made = run(&format!("generate {options}"), "");
    assert_eq!(made.code, 0, "{}", made.err);
    made.out
}

fn rows(options: &str) -> Vec<Value> {
    let row = |line| serde_json::from_str(line).unwrap();
    made(options).lines().map(row).collect()
}

fn values(rows: &[Value], key: &str) -> HashSet<String> {
    let value = |row: &Value| row["metadata"][key].as_str().unwrap().to_owned();
    rows.iter().map(value).collect()
}

/// For each reachable state, where its legal crossings lead.
fn graph(reference: &Reference) -> HashMap<State, Vec<State>> {
    let onward = |state: State| {
        let tries = reference.tries(&state);
        let next = tries.filter_map(|(load, to)| Some(reference.cross(&state, load, to).ok()?.0));
        let next = next.collect();
        (state, next)
    };
    reference
        .solve()
        .reachable
        .into_keys()
        .map(onward)
        .collect()
}

/// Checks a row against brute force, and returns the crossings of its best plan.
fn confirmed(row: &Value) -> Option<u64> {
    let metadata = &row["metadata"];
    let text = metadata["puzzle"].as_str().unwrap();
    let reference = Reference::new(text);
    let answer = reference.solve();
    let best = metadata["cost"]
        .as_f64()
        .zip(metadata["crossings"].as_u64());
    assert_eq!(best, answer.best, "{text}");
    assert_eq!(metadata["plans"], answer.plans.to_string(), "{text}");
    assert_eq!(metadata["travellers"], reference.members.len(), "{text}");
    assert_eq!(
        row["answer"] == "moves = impossible",
        best.is_none(),
        "{text}"
    );
    let whole = graph(&reference);
    for at in 0..reference.enabled.len() {
        let mut looser = reference.clone();
        looser.enabled.remove(at);
        assert!(graph(&looser) != whole, "rule {} is spare: {text}", at + 1);
    }
    best.map(|(_, crossings)| crossings)
}

#[test]
fn rows_are_right_and_within_their_bounds_and_have_no_spare_rule() {
    let rows = rows("--count 72 --seed 5 --travellers 4..6 --crossings 7..15 --impossible 0.25");
    let lengths: Vec<u64> = rows.iter().filter_map(confirmed).collect();
    assert_eq!(lengths.len(), 54);
    assert!(lengths.iter().all(|length| (7..=15).contains(length)));
    assert_eq!(values(&rows, "shape").len(), 72);
    assert!(values(&rows, "theme").len() >= 10);
    let keys = |row: &Value| Vec::from_iter(row["metadata"].as_object().unwrap().keys().cloned());
    assert!(rows.iter().all(|row| keys(row) == keys(&rows[0])));
}

#[test]
fn every_key_is_right_as_its_question_asks_in_each_language() {
    for lang in ["en", "zh"] {
        let text = made(&format!(
            "--count 100 --seed 3 --impossible 0.1 --travellers 5..8 --lang {lang}"
        ));
        let graded = run("grade - --field answer --strict --shortest", &text);
        assert_eq!(graded.out.matches("\"score\":1").count(), 100);
        let copied = run("grade - --field question", &text);
        assert_eq!(copied.out.matches("\"no_plan\"").count(), 100);
        for line in text.lines() {
            let row: Value = serde_json::from_str(line).unwrap();
            let [question, answer] = ["question", "answer"].map(|key| row[key].as_str().unwrap());
            assert!(!question.contains('`'), "{question}");
            for name in answer.split('"').skip(1).step_by(2) {
                let label = name.split('_').next().unwrap();
                let is_asked_for = |form: String| question.contains(&form);
                assert!(
                    is_asked_for(format!("\"{name}\"")) || is_asked_for(format!("\"{label}_1\""))
                );
                assert_eq!(name.is_ascii(), lang == "en", "{answer}");
            }
        }
    }
}

#[test]
fn seeds_rarely_meet_and_splits_never_do() {
    let shapes = |options: &str| values(&rows(options), "shape");
    let first = shapes("--count 600 --seed 1");
    let shared = shapes("--count 100 --seed 2").intersection(&first).count();
    assert!(shared <= 2, "{shared}");
    let small = "--count 60 --travellers 4";
    assert!(
        !shapes(&format!("{small} --seed 1")).is_disjoint(&shapes(&format!("{small} --seed 2")))
    );
    let train = shapes(&format!("{small} --seed 1 --split train"));
    assert!(train.is_disjoint(&shapes(&format!(
        "{small} --seed 2 --split test --impossible 0.1"
    ))));
}

#[test]
fn excluded_shapes_stay_out_even_if_their_rows_do_not_name_them() {
    let options = "--count 20 --seed 4 --travellers 4..6";
    let earlier = rows(options);
    let without_shapes = made(options).replace("\"shape\"", "\"other\"");
    for file in [made(options), without_shapes] {
        let again = run(&format!("generate {options} --exclude -"), &file).out;
        let again: Vec<Value> = again
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        assert!(
            again.len() == 20 && values(&again, "shape").is_disjoint(&values(&earlier, "shape"))
        );
    }
    let refused = run("generate --exclude -", "\n{}");
    assert!(
        refused.code == 2 && refused.err.contains("-:2"),
        "{}",
        refused.err
    );
}

/// The same figures of the brute-force graph, where no twins are counted.
#[test]
fn a_shape_depends_on_the_real_state_graph_alone() {
    let mut shapes = HashMap::new();
    let mut compare = |text: &str, puzzle: &Puzzle, _: &mut random::Rng| {
        let reference = Reference::new(text);
        let graph = graph(&reference);
        let mut depths: HashMap<&State, usize> = HashMap::new();
        let start = reference.start();
        let mut layer: Vec<&State> = start.iter().collect();
        for depth in 0..graph.len() {
            layer.retain(|&state| {
                !depths.contains_key(state) && depths.insert(state, depth).is_none()
            });
            layer = layer.iter().flat_map(|&state| &graph[state]).collect();
        }
        let own = |state: &State| [depths[state], graph[state].len()];
        let mut figures = Vec::new();
        for (state, onward) in &graph {
            let mut around: Vec<_> = onward.iter().map(own).collect();
            around.sort_unstable();
            figures.push((own(state), around));
        }
        figures.sort_unstable();
        let shape = puzzle.shape(&Limits::default()).unwrap();
        assert_eq!(*shapes.entry(figures).or_insert(shape), shape, "{text}");
    };
    random::for_each(700, random::anything, &mut compare);
    random::for_each(100, random::spelled, &mut compare);
    assert_eq!(shapes.values().collect::<HashSet<_>>().len(), shapes.len());
}

#[test]
fn no_word_tells_whether_there_is_a_plan() {
    let rows = rows("--count 200 --impossible 0.5 --travellers 5..7");
    let mut leanings: BTreeMap<&str, i32> = BTreeMap::new();
    for row in &rows {
        let words = row["question"]
            .as_str()
            .unwrap()
            .split(|c: char| !c.is_alphanumeric());
        for word in words.collect::<BTreeSet<_>>() {
            *leanings.entry(word).or_default() += if row["metadata"]["status"] == "solved" {
                1
            } else {
                -1
            };
        }
    }
    // Guessing by one word is right in half the rows, and in as many more as it leans.
    let (word, leaning) = leanings
        .iter()
        .max_by_key(|(_, leaning)| leaning.abs())
        .unwrap();
    assert!(leaning.abs() <= 28, "{word} {leaning}");
}

#[test]
fn each_level_has_its_lengths_and_a_mix_of_themes() {
    for (level, lengths) in [(1, 5..=7), (5, 20..=25), (10, 61..=80)] {
        let rows = rows(&format!("--count 16 --level {level}"));
        assert!(values(&rows, "theme").len() >= 7, "{level}");
        for metadata in rows.iter().map(|row| &row["metadata"]) {
            assert!(
                metadata["level"] == level
                    && lengths.contains(&metadata["crossings"].as_u64().unwrap())
            );
        }
    }
    let chosen = values(&rows("--count 12 --theme tides,fares"), "theme");
    assert_eq!(
        chosen,
        HashSet::from(["tides".to_owned(), "fares".to_owned()])
    );
    for options in [
        "--level 11",
        "--level 0..3",
        "--level 2 --crossings 5",
        "--theme tide",
    ] {
        assert_eq!(run(&format!("generate {options}"), "").code, 2, "{options}");
    }
}

#[test]
fn a_family_gives_a_row_for_each_size() {
    let rows = rows("--from actors --set n=2..4");
    assert_eq!(
        rows.iter().map(confirmed).collect::<Vec<_>>(),
        [Some(5), Some(11), None]
    );
}

#[test]
fn bounds_that_leave_no_room_or_no_time_are_named() {
    for (options, bound) in [
        ("--crossings 900..999 --travellers 4", "--crossings"),
        ("--travellers 2 --count 500", "--travellers"),
        ("--count 1000000 --timeout 0.3", "--count"),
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
    let line = "generate --count 8 --seed 1 --impossible 0.25 --travellers 4..7 --crossings 5..15";
    for threads in ["1", "5"] {
        let mut generate = command(&line.split(' ').collect::<Vec<_>>());
        let made = generate.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert_eq!(
            String::from_utf8(made.stdout).unwrap(),
            include_str!("data/seed-1.jsonl")
        );
    }
}

#[test]
fn the_summary_is_by_theme_and_by_fault() {
    let text = made("--count 6 --theme feuds,times --seed 2");
    let spoiled = text.replace(
        "\"answer\":\"moves = [[",
        "\"answer\":\"moves = [[\\\"zork\\\", ",
    );
    let summary = run("grade - --field answer", &spoiled).err;
    let has_line = |start: &str, figures: &str| {
        let mut lines = summary.lines();
        lines.any(|line| line.starts_with(start) && line.ends_with(figures))
    };
    assert!(
        has_line("unknown_name", "6  100.0%") && has_line("feuds", "0  0.0%"),
        "{summary}"
    );
}
