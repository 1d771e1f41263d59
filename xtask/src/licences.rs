//! The licence notices of the crates that the page bundles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";

/// Each distinct text once, under the crates that have it.
pub fn notices(shell: &Shell) -> Result<String> {
    let format = "{p}";
    let tree = cmd!(shell, "cargo tree --package alcuin-wasm --target {TARGET} --edges normal,no-proc-macro --prefix none --format {format}").read()?;
    let bundled: BTreeSet<Vec<&str>> = tree
        .lines()
        .map(|line| line.split(' ').take(2).collect())
        .collect();
    let metadata = cmd!(
        shell,
        "cargo metadata --format-version 1 --filter-platform {TARGET}"
    )
    .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut crates_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| package[key].as_str().unwrap_or_default());
        if !bundled.contains(&vec![name, &format!("v{version}")]) || name == "alcuin-wasm" {
            continue;
        }
        let files = licence_files(shell, Path::new(manifest).parent().context("no folder")?)?;
        ensure!(!files.is_empty(), "{name} has no licence file");
        for file in files {
            let crates = crates_by_text
                .entry(shell.read_file(file)?.trim().to_owned())
                .or_default();
            crates.push(format!("{name} {version} ({licence})"));
        }
    }
    let notice =
        |(text, crates): (String, Vec<String>)| format!("## {}\n\n{text}\n\n", crates.join(", "));
    let library = "## Rust's standard library (MIT OR Apache-2.0)\n\nCopyright (c) The Rust Project Contributors, under the MIT licence as given above.\n";
    Ok(crates_by_text.into_iter().map(notice).collect::<String>() + library)
}

/// Where a crate offers MIT beside Apache, the page takes MIT, whose text is shorter.
fn licence_files(shell: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let has = |file: &PathBuf, word: &str| {
        let name = file.file_name().unwrap_or_default();
        name.to_string_lossy().to_uppercase().contains(word)
    };
    let mut files = shell.read_dir(folder)?;
    files.retain(|file| {
        file.is_file()
            && ["LICENSE", "COPYING", "NOTICE"]
                .iter()
                .any(|word| has(file, word))
    });
    if files.iter().any(|file| has(file, "MIT")) {
        files.retain(|file| !has(file, "APACHE"));
    }
    Ok(files)
}
