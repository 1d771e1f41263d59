//! The manual is true: each TOML block is a puzzle, and each command prints what the page shows.

use std::fs;
use std::path::Path;
use std::process::Command;

use alcuin::Puzzle;

/// A line that is just `…` stands for any lines, or none.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"…", rest)) => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        Some((line, rest)) => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

fn run_session(session: &str, folder: &Path) {
    let path = format!(
        "{}:/usr/bin:/bin",
        Path::new(env!("CARGO_BIN_EXE_alcuin"))
            .parent()
            .unwrap()
            .display()
    );
    for step in format!("\n{session}").split("\n$ ").skip(1) {
        let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {line}")])
            .env_clear()
            .env("PATH", &path)
            .current_dir(folder);
        let output = shell.output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() || shown.trim() != "…",
            "{line}\n{printed}"
        );
        assert!(
            fits(
                &shown.lines().collect::<Vec<_>>(),
                &printed.lines().collect::<Vec<_>>()
            ),
            "{line}\n{printed}"
        );
    }
}

#[test]
fn every_example_runs() {
    let pages = fs::read_dir("docs")
        .unwrap()
        .chain(fs::read_dir(".").unwrap())
        .map(|entry| entry.unwrap().path());
    let (folder, mut sessions) = (tempfile::tempdir().unwrap(), 0);
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        for (kind, body) in text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
        {
            if kind.starts_with("toml") {
                assert_eq!(Puzzle::parse(body).is_ok(), kind == "toml", "{body}");
                let name = body
                    .lines()
                    .next()
                    .and_then(|first| first.strip_prefix("# "));
                fs::write(folder.path().join(name.unwrap_or("unnamed")), body).unwrap();
            } else if kind == "console" {
                run_session(body, folder.path());
                sessions += 1;
            }
        }
        for target in text
            .split("](")
            .skip(1)
            .filter_map(|link| link.split([')', '#']).next())
        {
            assert!(page.parent().unwrap().join(target).exists(), "{target}");
        }
    }
    assert!(sessions > 20);
    for picture in ["farmer-graph.svg", "farmer-slide.svg", "family-plan.svg"] {
        let [made, shown] =
            [folder.path(), Path::new("docs/img")].map(|at| fs::read(at.join(picture)).unwrap());
        assert!(made == shown, "docs/img/{picture} is out of date");
    }
}
