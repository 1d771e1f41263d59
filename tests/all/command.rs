//! The command, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_alcuin"));
    command
        .args(args)
        .env_clear()
        .env("LANG", "en_US.UTF-8")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run_with(args: &[&str], input: &[u8]) -> Run {
    output(&mut command(args), input)
}

pub fn output(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its input may stop reading it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        code: output.status.code().unwrap(),
        out,
        err,
    }
}

pub fn run(line: &str, input: &str) -> Run {
    run_with(&line.split(' ').collect::<Vec<_>>(), input.as_bytes())
}

/// Impossible, but with a counter that makes the search go on for ever.
pub fn endless() -> String {
    let couples = alcuin::builtin("couples")
        .unwrap()
        .replace("value = 3", "value = 4");
    format!("counters = {{ name = 'c', next = 'c + 1', max = 1e15 }}\n{couples}")
}

#[test]
fn the_two_course_exercises() {
    assert_eq!(
        run("solve farmer --format pta", "").out,
        include_str!("data/farmer.pta.txt")
    );
    for strategy in ["bfs", "dfs"] {
        let printed = run(
            &format!("solve family --format bits --lang zh --strategy {strategy}"),
            "",
        );
        assert_eq!(printed.out, include_str!("data/family.bits.zh.txt"));
    }
    assert_eq!(
        run("solve couples --set n=4 --format pta", "").out,
        "No solution.\n"
    );
    assert_eq!(run("solve island --format bits", "").code, 2);
}

#[test]
fn json_and_exit_codes() {
    let solved = run(
        "solve - --json",
        "travellers = ['a', { name = 'b', count = 1 }]\nboat = { seats = 2, cost = 0.1 }",
    );
    let plan = json!([{ "from": "near", "to": "far", "aboard": ["a", "b[1]"] }]);
    assert_eq!(
        (solved.code, solved.json()),
        (
            0,
            json!({ "status": "solved", "crossings": 1, "cost": 0.1, "engine": "best-first", "plan": plan })
        )
    );
    let impossible = run("solve couples --set n=4 --json", "");
    assert_eq!(
        (impossible.code, &impossible.json()["status"]),
        (1, &json!("impossible"))
    );
    for wrong in [
        "solve couples --set size=4",
        "solve nothing",
        "solve farmer --engine schedule",
        "solve farmer --lang fr",
        "table couples --set n=0..100000",
    ] {
        let refused = run(wrong, "");
        assert!(
            refused.code == 2 && refused.out.is_empty() && !refused.err.is_empty(),
            "{wrong}"
        );
    }
    assert_eq!(
        run("solve missionaries --all --json", "")
            .out
            .lines()
            .count(),
        4
    );
    assert_eq!(
        run("solve couples --all --limit 5 --format moves", "")
            .out
            .lines()
            .count(),
        5
    );
    assert_eq!(
        run("table couples --set n=3..4 --csv", "").out,
        "n,status,crossings,cost\n3,solved,11,11\n4,impossible,,\n"
    );
}

#[test]
fn a_mistaken_rule_is_named_with_its_place_and_company() {
    let text = "travellers = [{ name = 'missionary', count = 3 }, { name = 'cannibal', count = 3 }]\nboat = { seats = 2 }\nforbid = ['missionary < cannibal', 'missionary and not cannibal']";
    let reason = run("solve - --json", text).json()["reason"].to_string();
    assert!(
        reason.contains("rule 1 is broken")
            && reason.contains("near bank: 2 missionaries and 3 cannibals are there"),
        "{reason}"
    );
}

#[test]
fn columns_line_up_in_chinese_and_rows_do_not_grow_with_the_crowd() {
    let out = run("solve farmer --lang zh", "").out;
    let last_columns: Vec<usize> = out
        .lines()
        .skip(2)
        .take(9)
        .map(|line| line[..line.rfind("  ").unwrap()].width())
        .collect();
    assert!(
        last_columns.iter().all(|width| *width == last_columns[0]),
        "{out}"
    );
    assert!(
        run("solve couples --set n=2000 --set seats=4", "")
            .out
            .lines()
            .all(|line| line.len() < 140 && !line.contains('\x1b'))
    );
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let text = "title = \"\\u001b[2J\"\ntravellers = [\"a\\u001b[31m\"]\nboat = { seats = 1 }";
    for line in [
        "solve -",
        "explain -",
        "solve - --format bits",
        "solve - --format moves",
    ] {
        assert!(!run(line, text).out.contains('\x1b'), "{line}");
    }
}

#[test]
fn completions_and_the_man_page_know_the_subcommands() {
    assert!(run("completions bash", "").out.contains("--by-kind"));
    assert!(run("man", "").out.contains("ALCUIN GRADE"));
}

#[test]
fn the_newcomers_mistakes_are_named() {
    let crowd = "travellers = [{ name = 'missionaries', count = 3 }, { name = 'cannibal', count = 3 }]\nboat = { seats = 2 }";
    for (line, text, said) in [
        (
            "solve -",
            &format!("{crowd}\nforbid = 'cannibal > missionaries'")[..],
            "far bank: 1 cannibal is there, but not any missionaries",
        ),
        (
            "solve -",
            &format!("{crowd}\nplaces = ['a', 'b', 'mill']\nroutes = [['a', 'b']]"),
            "leads to the mill",
        ),
        (
            "solve -",
            "travellers = { name = 'ox', weight = 9 }\nboat = { max_weight = 8 }",
            "The ox weighs 9, which alone is over",
        ),
        (
            "solve -",
            &crowd.replace("seats", "capacity"),
            "mean `seats`",
        ),
        (
            "solve -",
            "travellers = ['狼', '白菜']\nboat = { seats = 1 }\nforbid = '狼 and 菜'",
            "mean `白菜`",
        ),
        (
            "solve -",
            "travellers = ['狼', '羊']\nboat = { seats = 1 }\nforbid = '狼and羊'",
            "put spaces",
        ),
        (
            "solve -",
            "travellers = [fox, hen]\nboat = { seats = 1 }",
            "`fox` needs quotes",
        ),
        (
            "solve -",
            "travellers = ['car']\nboat = { seats = 1, cost = 'fastest' }",
            "the names that can stand here are: boat, car",
        ),
        (
            "solve -",
            "params.n = 2\ntravellers = ['m']\nboat.seats = 'everyon'",
            "the names that can stand here are: n",
        ),
        (
            "solve -",
            "travellers = ['a']\nboat = { seats = 1, cost = 'a / 3' }",
            "`// 3`",
        ),
        (
            "solve -",
            "params.fare = [1]\ntravellers = ['a']\nboat = { seats = 1, cost = 'fare[a]' }",
            "can be 0",
        ),
        ("solve 过河.toml", "", ".txt"),
        ("graph farmer -o farmer.png", "", ".svg"),
    ] {
        let Run { code, out, err } = run(line, text);
        assert!(
            code != 0 && (out.contains(said) || err.contains(said)),
            "{out}{err}"
        );
    }
}
