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
fn an_admissible_heuristic_that_drops_too_fast_is_not_consistent() {
    // It is exact at the start, and 0 everywhere else.
    let line = "trace farmer --strategy astar --json --heuristic 7*farmer*wolf*cabbage*goat";
    let judged = &run(line, "").json()["heuristic"];
    assert_eq!(judged["admissible"], true);
    assert_eq!(judged["consistent"], false);
    let drop = &judged["counterexample"];
    assert_eq!([&drop["h"], &drop["cost"], &drop["next_h"]], [7, 1, 0]);
}

#[test]
fn graphs_have_the_references_states_and_crossings() {
    random::for_each(500, random::anything_wider, |text, puzzle, _| {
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
            [
                answer.reachable.len(),
                answer.reachable.keys().map(legal).sum()
            ]
        );
        assert_eq!(
            each(&json["nodes"], "/name")
                .iter()
                .collect::<HashSet<_>>()
                .len(),
            answer.reachable.len()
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
            let astar = |heuristic: &str| {
                let options = TraceOptions {
                    strategy: Strategy::Astar,
                    heuristic: Some(heuristic.to_owned()),
                    by_kind,
                    ..TraceOptions::default()
                };
                json!(puzzle.trace(&options, &limits).unwrap().json(Lang::En))
            };
            // The default heuristic is taken on trust, and is judged only when it is written out.
            let default = rows[5]["heuristic"]["expression"].as_str().unwrap();
            assert_eq!(astar(default)["heuristic"]["consistent"], true);
            let trace = astar("everyone");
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
boat = { seats = 2 }"#;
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
}

#[test]
fn a_spreadsheet_gets_no_formula() {
    let text = r#"travellers = [{ name = "a", label = "=2+2" }]
boat = { seats = 1 }
params = { "+1+1" = 1 }"#;
    // `--set` ends a name at the first `=`, but `+` starts a formula too.
    let table = run("table - --csv --set +1+1=1,2", text);
    assert!(
        table.out.starts_with("'+1+1,"),
        "{}{}",
        table.out,
        table.err
    );
    // A matrix names its states by number, never by label.
    assert_eq!(
        run("graph - --format matrix", text).out,
        "state,0L,1R\n0L,0,1\n1R,1,0\n"
    );
}

#[test]
fn a_label_with_a_bar_stays_in_one_cell_of_the_markdown_trace() {
    let text = "travellers = ['a', { name = 'b', label = 'x | y' }]\nboat = { seats = 2 }";
    let out = run("trace - --format markdown", text).out;
    let rows: Vec<Vec<&str>> = out
        .lines()
        .filter(|line| line.starts_with('|'))
        .map(|line| line.split(" | ").collect())
        .collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{out}");
    assert!(rows[2][1].contains(r"near: a, x \| y<br>"), "{out}");
    assert!(rows[2][2].contains(r"→ x \| y:"), "{out}");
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
