//! The answer reader, on puzzles with plain names, alike members and a choice of route.

#![no_main]

use std::sync::LazyLock;

use alcuin::{Checker, Lang, Limits, Puzzle, builtin};

static CHECKERS: LazyLock<[Checker; 4]> = LazyLock::new(|| {
    ["farmer", "missionaries", "actors", "whirlpool"]
        .map(|name| Checker::new(Puzzle::parse(builtin(name).unwrap()).unwrap()))
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for checker in CHECKERS.iter() {
        checker.check(text, Lang::En, &Limits::default()).unwrap();
    }
});
