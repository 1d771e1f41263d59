//! Published answers, and the catalogue.

use alcuin::{Lang, Limits, Puzzle, builtins};
use serde_json::Value;

use crate::reference::Reference;

#[test]
fn published_answers() {
    for line in include_str!("data/published.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (puzzle, limits) = (
            Puzzle::parse(case["puzzle"].as_str().unwrap()).unwrap(),
            Limits::default(),
        );
        let solved =
            serde_json::to_value(puzzle.solve(&limits).unwrap().json(&puzzle, Lang::En)).unwrap();
        for (key, expected) in case["expect"].as_object().unwrap() {
            let found = if key.ends_with("plans") {
                &serde_json::to_value(puzzle.count(&limits).unwrap()).unwrap()
            } else {
                &solved
            };
            assert_eq!(&found[key], expected, "{line}");
        }
    }
}

#[test]
fn the_catalogue() {
    #[rustfmt::skip]
    let costs = [
        ("farmer", 7.0), ("family", 17.0), ("missionaries", 11.0), ("couples", 11.0), ("actors", 11.0), ("bridge", 17.0),
        ("heavy-family", 9.0), ("soldiers", 12.0), ("five-couples", 11.0), ("one-rower-each", 13.0), ("island", 26.0),
        ("floors", 11.0), ("merchants", 11.0), ("oxen", 13.0), ("tigers", 13.0), ("monkeys", 13.0), ("sisters", 7.0),
        ("flood", 9.0), ("toys", 60.0), ("ferry", 5.0), ("tide", 14.5), ("tired-rowers", 5.0), ("whirlpool", 8.0),
        ("market-day", 4.0), ("elopements", 17.0), ("skyscraper", 3.0),
    ];
    assert_eq!(builtins().count(), costs.len());
    for ((name, text), (expected_name, cost)) in builtins().zip(costs) {
        let puzzle = Puzzle::parse(text).unwrap();
        let solved = puzzle
            .solve(&Limits::default())
            .unwrap()
            .solved()
            .cloned()
            .expect(name);
        assert_eq!((name, solved.cost.to_f64()), (expected_name, cost));
        assert_eq!(
            Reference::new(text).solve().best,
            Some((cost, solved.crossings)),
            "{name}"
        );
        assert!(
            text.starts_with("# Source: ")
                && text.contains("story.zh")
                && puzzle.title(Lang::En) != puzzle.title(Lang::Zh)
        );
    }
}

#[test]
fn no_built_in_is_told_with_program_text_or_a_boat_that_it_lacks() {
    for (name, text) in builtins() {
        let puzzle = Puzzle::parse(text).unwrap();
        let told = |lang| {
            [puzzle.setting(lang), puzzle.rules_in_words(lang)]
                .concat()
                .concat()
        };
        assert!(!told(Lang::En).contains(['`', '_']), "{name}");
        // An index variable is a single letter.
        let chinese = told(Lang::Zh);
        let mut latin_words = chinese.split(|c: char| !c.is_ascii_alphabetic());
        assert!(latin_words.all(|word| word.len() <= 1), "{chinese}");
        if text.contains("scene = ") {
            let questions = Lang::ALL.map(|lang| puzzle.question(lang)).concat();
            assert!(
                !questions.contains("boat") && !questions.contains(['船', '河']),
                "{questions}"
            );
        }
    }
}
