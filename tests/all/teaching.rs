//! `trace`, `graph` and the pictures.

use std::collections::HashSet;

use alcuin::{GraphFormat, Lang, Limits, Strategy, TraceOptions};
use serde_json::{Value, json};

use crate::command::{run, run_with};
use crate::random;
use crate::reference::Reference;

fn each(list: &Value, pointer: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.pointer(pointer).unwrap().clone())
        .collect()
}

fn size(graph: &Value) -> [usize; 2] {
    ["nodes", "edges"].map(|key| graph[key].as_array().unwrap().len())
}

#[test]
fn the_textbook_figures() {
    let trace = run("trace farmer --json", "").json();
    assert_eq!(
        each(&trace["steps"], "/state/number"),
        [0, 9, 1, 11, 13, 2, 4, 14, 6]
    );
    assert_eq!(each(&trace["steps"][2]["frontier"], "/number"), [11, 13]);
    let reordered = run_with(
        &["trace", "farmer", "--json", "--order", "farmer wolf"],
        b"",
    )
    .json();
    assert_eq!(
        each(&reordered["steps"][2]["frontier"], "/number"),
        [13, 11]
    );
    assert_eq!(size(&run("graph farmer --json", "").json()), [10, 20]);
    assert_eq!(
        size(&run("graph missionaries --by-kind --json", "").json()),
        [16, 34]
    );
    assert_eq!(
        run("graph farmer --format matrix", "")
            .out
            .lines()
            .skip(1)
            .map(|row| row.matches(",1").count())
            .sum::<usize>(),
        20
    );
}

#[test]
fn the_textbook_heuristic_holds_for_three_seats_and_not_for_four() {
    let judged = |seats| {
        let line = format!(
            "trace missionaries --set n=5 --set seats={seats} --by-kind --strategy astar --json"
        );
        run(&(line + " --heuristic missionary+cannibal-2*boat"), "").json()["heuristic"].clone()
    };
    assert_eq!(judged(3)["admissible"], true);
    let flawed = judged(4);
    assert!(
        flawed["admissible"] == false
            && flawed["counterexample"]["h"].as_u64()
                > flawed["counterexample"]["remaining"].as_u64()
    );
}

#[test]
fn graphs_have_the_references_states_and_crossings() {
    random::for_each(500, random::anything, |text, puzzle, _| {
        let (reference, mut out) = (Reference::new(text), Vec::new());
        let (answer, graph) = (
            reference.solve(),
            puzzle.graph(false, &Limits::default()).unwrap(),
        );
        let legal = |state| {
            reference
                .tries(state)
                .filter(|&(load, to)| reference.cross(state, load, to).is_ok())
                .count()
        };
        graph.write(GraphFormat::Json, Lang::En, &mut out).unwrap();
        let json: Value = serde_json::from_slice(&out).unwrap();
        assert_eq!(
            size(&json),
            [answer.labels.len(), answer.labels.keys().map(legal).sum()]
        );
        assert_eq!(
            each(&json["nodes"], "/name")
                .iter()
                .collect::<HashSet<_>>()
                .len(),
            answer.labels.len()
        );
        assert_eq!(json["nodes"][0]["best"] == true, answer.best.is_some());
        graph.write(GraphFormat::Svg, Lang::Zh, &mut out).unwrap();
    });
}

#[test]
fn traces_and_comparisons_tell_the_truth_about_best_plans() {
    let mut flawed = 0;
    random::for_each(300, random::anything, |text, puzzle, _| {
        let (best, limits) = (Reference::new(text).solve().best, Limits::default());
        for by_kind in [false, true] {
            let options = TraceOptions {
                by_kind,
                ..TraceOptions::default()
            };
            let rows = json!(puzzle.compare(&options, &limits).unwrap().json(Lang::En));
            for row in rows
                .as_array()
                .unwrap()
                .iter()
                .filter(|row| row["status"] != "limit")
            {
                let found = row["cost"].as_f64().zip(row["crossings"].as_u64());
                assert_eq!(
                    (found.is_some(), row["optimal"] == true),
                    (best.is_some(), best.is_some() && found == best)
                );
            }
            assert_eq!(rows[5]["heuristic"]["consistent"], true);
            let heuristic = Some("everyone".to_owned());
            let options = TraceOptions {
                strategy: Strategy::Astar,
                heuristic,
                ..options
            };
            let trace = json!(puzzle.trace(&options, &limits).unwrap().json(Lang::En));
            assert_eq!(trace["expanded"], trace["steps"].as_array().unwrap().len());
            let admissible = trace["heuristic"]["admissible"] == true;
            assert!(!admissible || trace["cost"].as_f64() == best.map(|best| best.0));
            flawed += u32::from(!admissible);
        }
    });
    assert!(flawed > 50);
}

#[test]
fn labels_stay_text() {
    let text = r#"title = "<script>"
travellers = [{ name = "a", label = "<script>&\"|*", icon = "<script>" }, { name = "b", label = "=1+1" }]
boat = { seats = 2 }
params = { "=1+1" = 1 }"#;
    for line in [
        "graph -",
        "solve - --format svg",
        "trace - --format markdown",
    ] {
        let out = run(line, text).out;
        assert!(
            out.contains("&lt;script&gt;&amp;") && !out.contains("<script"),
            "{out}"
        );
    }
    assert!(run("trace - --format markdown", text).out.contains(r"\|\*"));
    assert!(
        run("graph - --format dot", text)
            .out
            .contains(r#"<script>&amp;\"|*"#)
    );
    let matrix = run("graph - --format matrix", text).out;
    assert!(matrix.starts_with("state,") && !matrix.contains('='));
}

#[test]
fn a_refusal_gives_advice_and_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("graph.dot");
    std::fs::write(&path, "mine").unwrap();
    let draw = |n| {
        run_with(
            &[
                "graph",
                "missionaries",
                "--set",
                n,
                "--set",
                "seats=4",
                "-o",
                path.to_str().unwrap(),
            ],
            b"",
        )
    };
    let refused = draw("n=30");
    assert!(
        refused.code == 2 && refused.err.contains("--by-kind"),
        "{}",
        refused.err
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    assert_eq!(draw("n=2").code, 0);
    assert!(
        std::fs::read_to_string(&path)
            .unwrap()
            .starts_with("digraph")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
