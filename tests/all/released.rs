//! What users stored with a released version still opens. The samples in `released/` never change.

use crate::command::run;

const ROWS: &str = include_str!("released/rows.jsonl");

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
