//! Each stated limit just past its edge, the time and memory limits in every command, and bad endings.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::command::{Run, command, endless, output};

/// Under caps that only a runaway meets.
fn capped(line: &str, input: &str) -> Run {
    let mut shell = Command::new("sh");
    let script = format!("ulimit -t 100; ulimit -d 1000000; exec \"$0\" {line} --lang en");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_alcuin")])
        .env("RAYON_NUM_THREADS", "2");
    output(&mut shell, input.as_bytes())
}

#[test]
fn puzzles_are_read_up_to_each_edge_and_refused_past_it() {
    let plain = |more: String| {
        format!("travellers = {{ name = 'a', count = 2 }}\nboat = {{ seats = 2 }}\n{more}")
    };
    let list = |count: usize, item: &str| {
        (0..count)
            .map(|at| item.replace('@', &at.to_string()))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let edges: [(_, _, &dyn Fn(usize) -> String); 6] = [
        (16 << 20, "16 MB", &|size| {
            plain("#".repeat(size - plain(String::new()).len()))
        }),
        (2_000_000, "2000000", &|count| {
            plain(String::new()).replace("= 2 }", &format!("= {count} }}"))
        }),
        (64, "64", &|count| {
            plain(format!(
                "places = [{}]\nroutes = 'line'",
                list(count, "'p@'")
            ))
        }),
        (64, "64", &|count| {
            plain(format!(
                "counters = [{}]",
                list(count, "{ name = 'c@', next = 0, max = 1 }")
            ))
        }),
        (100, "100", &|depth| {
            plain(format!(
                "forbid = '{}0{}'",
                "(".repeat(depth),
                ")".repeat(depth)
            ))
        }),
        (3, "3", &|count| {
            plain(format!(
                "forbid = '{} > 9'",
                list(count, "a[i@]").replace(',', " +")
            ))
        }),
    ];
    for (edge, named, make) in edges {
        let [within, past] = [edge, edge + 1].map(|size| capped("solve - --no-plan", &make(size)));
        assert!(
            within.code == 0 && past.code == 2 && past.err.contains(named),
            "{edge}: {}{}",
            within.err,
            past.err
        );
    }
}

#[test]
fn answers_rows_tables_graphs_and_traces_have_edges_too() {
    let huge = "x".repeat((64 << 20) + 1);
    // A state for each value of the counter, and none is a goal.
    let chain = |states: u32| {
        format!(
            "travellers = 'a'\nboat = {{ seats = 1 }}\nplaces = ['x', 'y', 'z']\nroutes = [['x', 'y']]\ncounters = {{ name = 'c', next = 'c + 1', max = {} }}",
            states - 1
        )
    };
    for (line, input, named) in [
        ("check farmer -", &huge, "64 MB"),
        ("grade -", &huge, "64 MB"),
        ("table couples --set n=0..100000", &String::new(), "100000"),
        ("graph - --format dot", &chain(100_001), "100000"),
        ("trace -", &chain(100_001), "100000"),
    ] {
        let refused = capped(line, input);
        assert!(
            refused.code == 2 && (refused.err + &refused.out).contains(named),
            "{line}"
        );
    }
    for line in ["graph - --format dot", "trace -"] {
        assert_eq!(capped(line, &chain(100_000)).code, 0, "{line}");
    }
}

#[test]
fn time_and_memory_limits_bind_in_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let [answer, feuds] =
        ["answer.txt", "feuds.toml"].map(|name| folder.path().join(name).display().to_string());
    let names: Vec<String> = (0..32).map(|at| format!("i{at}")).collect();
    let rules: Vec<String> = (1..31)
        .map(|at| format!("i{at} and i{} and not i0", at + 1))
        .collect();
    std::fs::write(&answer, "impossible").unwrap();
    std::fs::write(
        &feuds,
        format!(
            "travellers = {names:?}\nboat = {{ seats = 17, rowers = 'i0' }}\nforbid = {rules:?}"
        ),
    )
    .unwrap();
    let (check, dense) = (
        format!("check - {answer}"),
        format!("solve {feuds} --engine dense"),
    );
    let solving = [
        "solve -",
        "solve - --all",
        "solve - --engine layers",
        "solve - --strategy dfs",
        &dense,
        &check,
    ];
    let others = [
        "count -",
        "explain -",
        "table -",
        "graph -",
        "trace -",
        "trace - --compare",
        "generate --from -",
    ];
    for line in solving.into_iter().chain(others) {
        for limit in ["--timeout 0", "--max-memory 1M"] {
            let ended = capped(&format!("{line} {limit} --json"), &endless());
            assert!(
                ended.code == 3 && !ended.out.contains("impossible"),
                "{line} {limit}: {}{}",
                ended.out,
                ended.err
            );
        }
    }
}

#[test]
fn reading_a_large_file_counts_against_the_memory() {
    let names: Vec<String> = (0..200_000).map(|at| format!("n{at}")).collect();
    let mistaken = format!("travellers = {names:?}");
    assert_eq!(
        ["100M", "1G"].map(|most| capped(&format!("solve - --max-memory {most}"), &mistaken).code),
        [3, 2]
    );
}

#[test]
fn a_timeout_binds_inside_one_rule_and_one_states_loads() {
    let rule = "travellers = { name = 'a', count = 100000 }\nboat = { seats = 2 }\nforbid = 'a[i] and a[j] and a[k] and i * j == k + 0.5'";
    let loads = "travellers = { name = 'a', count = 60, weight = 'i * i' }\nboat = { seats = 30 }\nforbid = [{ when = 'weight % 7.5 != 0.25', at = 'boat' }]";
    assert_eq!(capped("solve - --timeout 0.2", rule).code, 3);
    assert_eq!(capped("count - --timeout 0.2", loads).code, 3);
}

#[test]
fn a_closed_pipe_a_full_disk_and_ctrl_c_end_cleanly() {
    let streaming = || {
        let mut child = command(&[
            "solve", "couples", "--set", "n=50", "--set", "seats=4", "--all",
        ])
        .spawn()
        .unwrap();
        child
            .stdout
            .as_mut()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        child
    };
    let mut child = streaming();
    drop(child.stdout.take());
    let closed = child.wait_with_output().unwrap();
    assert!(closed.status.success() && closed.stderr.is_empty());

    let child = streaming();
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let interrupted = child.wait_with_output().unwrap();
    assert!(interrupted.status.signal() == Some(2) && interrupted.stderr.is_empty());

    for line in ["solve farmer", "generate", "man", "completions zsh"]
        .iter()
        .filter(|_| cfg!(target_os = "linux"))
    {
        let full = capped(&format!("{line} >/dev/full"), "");
        assert!(
            full.code == 2 && full.err.contains("cannot write"),
            "{}",
            full.err
        );
    }
}

#[test]
fn a_timeout_binds_while_input_is_awaited() {
    let mut child = command(&["solve", "-", "--timeout", "0", "--json"])
        .stdin(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let _open = child.stdin.take();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&ended.stdout).contains(r#""status":"limit""#));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_the_system_refuses_is_a_limit_too() {
    let mut shell = Command::new("sh");
    let script = "ulimit -d 30000; exec \"$0\" count - --json";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_alcuin")]);
    let ended = output(&mut shell, endless().as_bytes());
    assert!(
        ended.code == 3 && ended.out.contains("memory"),
        "{}",
        ended.err
    );
}
