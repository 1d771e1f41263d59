//! `-o`, `--encoding`, and the help and errors of the command line in Chinese.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::classroom::run_in;
use crate::command::{output, run, run_with};

fn in_shell(folder: &std::path::Path, script: &str) -> crate::command::Run {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_alcuin")])
        .env("LANG", "en_US.UTF-8");
    output(shell.current_dir(folder), b"")
}

#[test]
fn every_command_writes_to_a_file_what_it_would_print() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "solve farmer",
        "solve couples --set n=4",
        "count farmer",
        "explain farmer",
        "table couples --set n=1..2",
        "generate --count 1",
        "worksheet farmer",
        "trace farmer",
        "graph farmer",
        "list",
        "show farmer",
        "completions zsh",
        "man",
    ] {
        let written = run_in(folder.path(), &format!("{line} -o out"));
        assert!(written.out.is_empty(), "{line}");
        assert_eq!(
            fs::read_to_string(folder.path().join("out")).unwrap(),
            run(line, "").out,
            "{line}"
        );
    }
}

#[test]
fn a_files_name_chooses_its_format_or_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (line, name, begins) in [
        ("graph farmer", "A.CSV", Some("state,")),
        ("solve farmer", "a.svg", Some("<svg")),
        ("count farmer", "a.json", Some("{")),
        ("table couples --set n=1..2", "a.csv", Some("n,status")),
        ("graph farmer", "a.xlsx", None),
        ("worksheet farmer", "a.PDF", None),
        ("count farmer", "b.svg", None),
    ] {
        let ran = run_in(folder.path(), &format!("{line} -o {name}"));
        let written = fs::read_to_string(folder.path().join(name)).ok();
        match begins {
            Some(begins) => assert!(written.unwrap().starts_with(begins), "{line}"),
            None => assert!(ran.code == 2 && written.is_none(), "{line}"),
        }
    }
}

#[test]
fn nothing_is_lost_to_an_output() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let puzzle = alcuin::builtin("farmer").unwrap();
    fs::write(file("mine.toml"), puzzle).unwrap();
    symlink("mine.toml", file("link")).unwrap();
    fs::hard_link(file("mine.toml"), file("twin")).unwrap();
    for script in [
        "$0 graph mine.toml -o mine.toml",
        "$0 solve mine.toml -o link",
        "$0 count link -o twin",
        "$0 solve - -o mine.toml < mine.toml",
        "$0 check farmer mine.toml -o ./mine.toml",
        "$0 generate --from mine.toml -o mine.toml",
        "$0 solve nothing -o mine.toml",
        "$0 generate --count 900 --travellers 2 -o mine.toml",
        "echo junk | $0 grade - -o mine.toml",
    ] {
        assert!(in_shell(folder.path(), script).code >= 2, "{script}");
        assert_eq!(
            fs::read_to_string(file("mine.toml")).unwrap(),
            puzzle,
            "{script}"
        );
    }
    in_shell(
        folder.path(),
        "echo old > log; $0 count farmer --json -o /dev/stdout >> log; $0 list -o /dev/fd/3 3>> log",
    );
    let log = fs::read_to_string(file("log")).unwrap();
    assert!(
        log.starts_with("old\n{") && log.contains("missionaries"),
        "{log}"
    );

    symlink("new", file("dangling")).unwrap();
    assert_eq!(run_in(folder.path(), "list -o dangling").code, 0);
    assert!(file("dangling").is_symlink());
    assert_eq!(
        fs::metadata(file("new")).unwrap().permissions().mode() & 0o111,
        0
    );
}

#[test]
fn a_closed_pipe_is_no_error_and_a_full_disk_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let piped = in_shell(
        folder.path(),
        "$0 graph couples --set n=5 --set seats=5 --format matrix | true",
    );
    assert_eq!(piped.err, "");
    if cfg!(target_os = "linux") {
        for script in ["$0 --help > /dev/full", "$0 list -o /dev/full"] {
            assert_eq!(in_shell(folder.path(), script).code, 2, "{script}");
        }
    }
}

#[test]
fn an_excerpt_holds_no_control_character() {
    let refused = run(
        "solve -",
        "travellers = ['a']\nboat = { seats = \u{9B}31m }",
    );
    assert!(refused.code == 2 && !refused.err.contains('\u{9B}') && refused.err.contains("31m"));
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    let text = "travellers = ['农夫']\nboat = { seats = 1 }";
    let gbk = encoding_rs::GBK.encode(text).0;
    assert!(run_with(&["solve", "-"], &gbk).err.contains("--encoding"));
    for bytes in [&gbk[..], text.as_bytes()] {
        assert!(
            run_with(&["solve", "-", "--encoding", "gbk"], bytes)
                .out
                .contains("农夫")
        );
    }
    assert_eq!(run("solve farmer --encoding morse", "").code, 2);
}

#[test]
fn no_help_or_error_in_the_arguments_stays_english() {
    let overview = run("--help", "").out;
    let listed = overview
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap();
    let names = listed
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    let helps = names
        .filter(|&name| name != "help")
        .map(|name| format!("{name} --help"));
    let errors = [
        "--help",
        "sovle",
        "solve",
        "solve farmer --frmat x",
        "solve farmer --format x",
        "solve farmer --all --no-plan",
        "generate --count x",
        "list --timeout x",
        "list --json --json",
        "list -o",
    ];
    for line in helps.chain(errors.map(str::to_owned)) {
        let ran = run(&format!("--lang zh {line}"), "");
        for told in ran
            .out
            .lines()
            .chain(ran.err.lines())
            .filter(|told| !told.contains("alcuin "))
        {
            let words: Vec<&str> = told.split(' ').collect();
            let is_word =
                |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
            assert!(
                !words.windows(3).any(|three| three.iter().all(is_word)),
                "{line}: {told}"
            );
            assert!(
                !told.is_ascii() || !told.contains(char::is_alphabetic),
                "{line}: {told}"
            );
        }
    }
}
