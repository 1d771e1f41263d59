//! What users stored with a released version still opens. The samples in `released/` never change.

use std::path::Path;

use serde_json::Value;

use crate::command::{run, run_with};

const ROWS: &str = include_str!("released/rows.jsonl");
/// What the released command said of each file in `released/puzzles/`.
const SOLVED: &str = include_str!("released/solved.jsonl");

#[test]
fn released_rows_grade_as_they_did() {
    let graded = run("grade - --field answer --shortest", ROWS);
    assert_eq!(graded.out.matches("\"score\":1").count(), 8);
}

#[test]
fn a_copy_of_a_released_question_does_not_score() {
    let graded = run("grade - --field question", ROWS);
    assert_eq!(graded.out.matches("\"no_plan\"").count(), 8);
}

#[test]
fn released_puzzle_files_solve_as_they_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/released");
    assert_eq!(SOLVED.lines().count(), 24);
    for line in SOLVED.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let file = folder.join(then["file"].as_str().unwrap());
        let now = run_with(&["solve", file.to_str().unwrap(), "--json"], b"").json();
        for key in ["status", "cost", "crossings"] {
            assert_eq!(now[key], then[key], "{line}");
        }
    }
}
