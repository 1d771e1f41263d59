//! Imports point one way, and only the top layers know a language.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may use itself and those before it.
const LAYERS: &[&str] = &[
    "base",
    "puzzle",
    "plan",
    "model",
    "solve",
    "study",
    "answer",
    "textbook",
    "generate",
    "present::words",
    "present::print",
    "present::draw",
    "present",
];
/// These may use every layer, and the crate's public names, but not each other.
const SKINS: &[&str] = &["cli", "page"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn layer(path: &str) -> Option<usize> {
    let is_within = |layer: &&str| {
        path.strip_prefix(*layer)
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    };
    LAYERS.iter().position(is_within)
}

/// What a file refers to outside its own folder, as paths from the crate's root.
fn references(module: &str, text: &str) -> Vec<String> {
    let code: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let code = code.join("\n");
    let code = code.split("#[cfg(test)]\nmod tests").next().unwrap();
    assert!(
        !code.contains("super::super"),
        "{module} should import from `crate::`"
    );
    code.split("crate::")
        .skip(1)
        .map(|rest| rest.lines().next().unwrap().to_owned())
        .collect()
}

#[test]
fn imports_point_one_way() {
    let mut checked = 0;
    for file in sources(Path::new("src")) {
        let parts: Vec<_> = file
            .iter()
            .skip(1)
            .map(|part| part.to_str().unwrap())
            .collect();
        let module = parts.join("::");
        let own = layer(&module);
        let is_skin = SKINS.contains(&parts[0]);
        assert!(
            own.is_some() || is_skin || parts.len() == 1,
            "{module} is in no layer"
        );
        for reference in references(&module, &fs::read_to_string(&file).unwrap()) {
            let is_other_skin = SKINS
                .iter()
                .any(|skin| reference.starts_with(skin) && *skin != parts[0]);
            let is_allowed = match own {
                Some(own) => layer(&reference).is_some_and(|used| used <= own),
                None => !is_other_skin,
            };
            assert!(is_allowed, "{module} uses crate::{reference}");
            checked += 1;
        }
    }
    assert!(checked > 300, "{checked}");
}

/// An `impl` block can add a method to a type of a lower layer, which no import would show. Each
/// method that gives words takes a `Lang`, so the core may not have one to pass.
#[test]
fn the_core_chooses_no_language() {
    let core = ["plan", "model", "solve", "study", "textbook"];
    for file in core
        .iter()
        .flat_map(|layer| sources(&Path::new("src").join(layer)))
    {
        assert!(
            !fs::read_to_string(&file).unwrap().contains("Lang"),
            "{}",
            file.display()
        );
    }
}
