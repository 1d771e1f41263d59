//! `grade`: rows in order, and one bad row loses no other.

use alcuin::builtin;
use serde_json::{Value, json};

use crate::command::{endless, run, run_with};

fn row(id: impl Into<Value>, puzzle: &str, response: impl Into<Value>) -> String {
    json!({ "id": id.into(), "metadata": { "puzzle": puzzle }, "response": response.into() })
        .to_string()
        + "\n"
}

fn graded(out: &str, key: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()[key].clone())
        .collect()
}

#[test]
fn many_rows_keep_their_order() {
    let text = |n: u64| {
        builtin("couples")
            .unwrap()
            .replace("value = 3", &format!("value = {}", n % 7 + 1))
    };
    let file: String = (0..3000)
        .map(|id| row(id, &text(id), "impossible"))
        .collect();
    let done = run("grade -", &file);
    assert_eq!(
        (done.code, graded(&done.out, "id")),
        (0, (0..3000).map(Value::from).collect())
    );
    assert_eq!(
        graded(&done.out, "score"),
        (0..3000)
            .map(|id| Value::from(u8::from(id % 7 >= 3)))
            .collect::<Vec<_>>()
    );
    assert!(
        done.err.contains("rightly_impossible  1713"),
        "{}",
        done.err
    );
}

#[test]
fn a_bad_row_loses_no_other() {
    let farmer = builtin("farmer").unwrap();
    let good = row("good", farmer, json!([["farmer", "goat"]]));
    let file = [
        "{\"id\": 1,\n",
        &row(2, "boat = 1", "[]"),
        &row(3, farmer, Value::Null),
        "[]\n\n",
        &good,
    ]
    .concat();
    let done = run_with(&["grade", "-"], &[b"\xFF\n", file.as_bytes()].concat());
    assert_eq!(
        graded(&done.out, "verdict"),
        ["error", "error", "error", "error", "error", "unfinished"]
    );
    assert_eq!(
        (done.code, &graded(&done.out, "id")[2..4]),
        (2, &[json!(2), json!(3)][..])
    );
}

#[test]
fn files_as_windows_saves_them() {
    let clean = row(1, builtin("farmer").unwrap(), "农夫，狼").repeat(2);
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16, clean.trim_end().as_bytes()] {
        assert_eq!(
            graded(&run_with(&["grade", "-"], bytes).out, "verdict"),
            ["illegal", "illegal"]
        );
    }
}

#[test]
fn a_limit_leaves_the_score_unknown() {
    let endless = &endless();
    let done = run("grade - --timeout 0.2", &row(1, endless, "impossible"));
    assert_eq!(
        (done.code, &done.json()["verdict"], done.json().get("score")),
        (0, &json!("unknown"), Some(&Value::Null))
    );
}

#[test]
fn a_row_keeps_its_id_whatever_is_wrong() {
    let good = row("a", builtin("farmer").unwrap(), "impossible");
    let with_nan = good.replace(
        "\"response\"",
        "\"p\": [NaN, -Infinity], \"note\": \"NaN\", \"response\"",
    );
    let done = run(
        "grade -",
        &format!("{}\n{with_nan}", &good[..good.len() - 9]),
    );
    assert_eq!(
        graded(&done.out, "verdict"),
        ["error", "wrongly_impossible"]
    );
    assert_eq!(graded(&done.out, "id"), ["a", "a"]);
}

#[test]
fn only_what_the_assistant_last_said_is_read() {
    let said = "moves = [[\"farmer\", \"wolf\"]]";
    let thought = "moves = impossible";
    let message = json!({ "role": "assistant", "content": said, "reasoning_content": thought });
    let responses = json!({ "output": [
        { "type": "message", "role": "assistant", "content": [{ "type": "output_text", "text": said }] },
        { "type": "reasoning", "content": [{ "type": "reasoning_text", "text": thought }] },
    ] });
    let parts =
        json!([{ "type": "text", "text": said }, { "type": "thinking", "thinking": thought }]);
    for (response, verdict) in [
        (
            json!([message, { "role": "user", "content": thought }]),
            "illegal",
        ),
        (json!({ "choices": [{ "message": message }] }), "illegal"),
        (responses, "illegal"),
        (
            json!({ "type": "message", "role": "assistant", "content": parts }),
            "illegal",
        ),
        (json!([{ "role": "user", "content": thought }]), "no_plan"),
        (json!({ "log": said }), "error"),
        (json!(7), "error"),
    ] {
        let line = row(1, builtin("farmer").unwrap(), response);
        assert_eq!(run("grade -", &line).json()["verdict"], verdict, "{line}");
    }
    let nested = row(
        1,
        builtin("farmer").unwrap(),
        json!({ "tries": [thought, said] }),
    );
    assert_eq!(
        run("grade - --field response.tries.1", &nested).json()["verdict"],
        "illegal"
    );
}
