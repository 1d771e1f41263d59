//! Puzzle files as people type them: the same result as a clean file, or a message that names the cause.

use alcuin::{Lang, Limits, Puzzle, decode};

const FARMER: &str = r#"travellers = ["farmer", "wolf", "cabbage", "goat"]
boat = { seats = 2, rowers = ["farmer"] }
forbid = ["wolf and goat and not farmer", "goat and cabbage and not farmer"]
"#;

const PAIRS: &str = r#"params = { n = 3 }
travellers = [{ name = "husband", count = "n" }, { name = "wife", count = "n" }]
boat = { seats = 2 }
forbid = ["wife[i] and husband and not husband[i]"]
"#;

fn crossings(text: &str) -> Option<u64> {
    let puzzle = Puzzle::parse(text).unwrap_or_else(|mistake| panic!("{mistake}"));
    puzzle
        .solve(&Limits::default())
        .unwrap()
        .solved()
        .map(|solved| solved.crossings)
}

#[test]
fn other_spellings_are_the_same_puzzle() {
    for (from, to) in [
        ("\n", "\r\n"),
        ("travellers", "\u{FEFF}Travelers"),
        ("seats = 2", "SEATS = \"2\""),
        ("seats = 2", "seats = 2.0"),
        ("[\"farmer\"] }", "\" Farmer \" }"),
        (" and not ", " && !"),
        (" and ", " AND "),
        ("wolf and goat", "（wolf＋goat ≥ 2）"),
        ("wolf and goat", "wolf ＝＝ 1 and goat ≠ 0"),
        ("\"goat\"]", "\" Goat\"]"),
    ] {
        assert_eq!(crossings(&FARMER.replace(from, to)), Some(7), "{to}");
    }
    assert_eq!(
        crossings(
            &FARMER
                .replace("\"goat\"", "\"che\u{300}vre\"")
                .replace("goat", "chèvre")
        ),
        Some(7)
    );
    assert_eq!(
        crossings(
            &FARMER
                .replace("wolf and", "`big wolf` and")
                .replace("\"wolf", "\"big wolf")
        ),
        Some(7)
    );
    assert_eq!(
        crossings(&PAIRS.replace("n = 3", "n = \"m + 1\", m = 2")),
        Some(11)
    );
    assert_eq!(
        crossings(&PAIRS.replace("husband", "A").replace("wife", "a")),
        Some(11)
    );
}

#[test]
fn encodings() {
    let chinese = FARMER.replace("goat", "羊");
    let utf16: Vec<u8> = format!("\u{FEFF}{chinese}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(decode(&utf16).unwrap(), chinese);
    assert!(
        decode(b"travellers = [\"\xD1\xF2\"]")
            .unwrap_err()
            .to_string()
            .contains("UTF-8")
    );
}

#[test]
fn arithmetic_is_exact_and_precedence_is_pythons() {
    for truth in [
        "0.1 + 0.2 == 0.3",
        "-1 % 4 == 3",
        "2.5 % 1 == 0.5",
        "not 1 == 2",
        "!0 + 1 == 2",
        "1 < 2 < 3 != 4",
        "(2 or 0) == 1",
        "2 + 3 * 4 % 5 == 4",
    ] {
        let forbidding = |rule: &str| {
            crossings(&format!(
                "travellers = ['a']\nboat = {{ seats = 1 }}\nforbid = '{rule}'"
            ))
        };
        assert_eq!(
            (forbidding(truth), forbidding(&format!("not ({truth})"))),
            (None, Some(1)),
            "{truth}"
        );
    }
}

#[test]
fn mistakes_point_at_their_cause_and_say_what_to_write() {
    let deep = format!("{}wife{}", "(".repeat(101), ")".repeat(101));
    for (base, from, to, pointed_at, advice) in [
        (
            FARMER,
            "travellers",
            "```toml\ntravellers",
            "```",
            "Markdown",
        ),
        (FARMER, "\n", "\r", "", "line endings"),
        (FARMER, "forbid", "forbids", "forbids", "`forbid`"),
        (FARMER, "and cabbage", "and cabage", "cabage", "`cabbage`"),
        (FARMER, "\"cabbage\",", "\"wolf\",", "\"wolf\"", "count"),
        (
            FARMER,
            "\"cabbage\",",
            "\"weight\",",
            "\"weight\"",
            "reserved",
        ),
        (
            FARMER,
            "boat = { seats = 2, rowers = [\"farmer\"] }",
            "[boat]\nseats = 2",
            "forbid",
            "top of the file",
        ),
        (FARMER, "[\"farmer\"] }", "[] }", "[]", "anyone row"),
        (FARMER, "seats = 2", "seats = 2.5", "2.5", "whole"),
        (FARMER, "seats = 2", "seats = -1", "-1", "0 or more"),
        (
            FARMER,
            "seats = 2",
            "max_weight = 9",
            "max_weight",
            "every kind a weight",
        ),
        (
            FARMER,
            "seats = 2",
            "seats = 2, cost = \"1 - everyone\"",
            "\"1 - everyone\"",
            "negative",
        ),
        (FARMER, "\"wolf\",", "“wolf”,", "“", "straight quote"),
        (FARMER, "\"wolf\",", "\"wolf\"，", "，", "`,`"),
        (
            FARMER,
            "\"wolf\",",
            "{ name = \"wolf\", time = 3 },",
            "\"farmer\"",
            "every kind a time",
        ),
        (
            FARMER,
            "\"wolf\",",
            "{ name = \"wolf\", start = \"far\" },",
            "\"far\"",
            "goal = \"near\"",
        ),
        (FARMER, "wolf and goat", "wolf = goat", "=", "`==`"),
        (FARMER, "wolf and goat", "wolf goat", "goat", "operator"),
        (
            FARMER,
            "wolf and goat",
            "(wolf and goat",
            "(",
            "never closed",
        ),
        (FARMER, "wolf and goat", "to.far", "to.far", "at = \"boat\""),
        (
            FARMER,
            "boat =",
            "places = [\"a\", \"b\", \"c\"]\nboat =",
            "[\"a\", \"b\", \"c\"]",
            "routes = \"line\"",
        ),
        (PAIRS, "n = 3", "人数 = 3", "人数", "quotes"),
        (PAIRS, "n = 3", "n = \"n\"", "\"n\"", "made from itself"),
        (PAIRS, "n = 3", "n = 1000001", "\"n\"", "2000000"),
        (
            PAIRS,
            "\"n\" }",
            "\"n\", weight = 1 }",
            "weight",
            "max_weight",
        ),
        (
            PAIRS,
            "\"n\" }",
            "\"n\", time = [1, 2] }",
            "[1, 2]",
            "one value for each",
        ),
        (PAIRS, "wife[i]", "wife[4]", "wife[4]", "count from 1"),
        (PAIRS, "wife[i]", "wife[i % 3]", "wife[i % 3]", "i % 3 + 1"),
        (PAIRS, "wife[i]", "wife % 0", "0", "above 0"),
        (
            PAIRS,
            "wife[i]",
            "wife * 9999999999 * 9999999999",
            "wife * 9999999999 * 9999999999",
            "overflow",
        ),
        (PAIRS, "wife[i]", "wife[i + j + k + l]", "l", "at most 3"),
        (PAIRS, "wife[i]", &deep, "(", "100"),
    ] {
        let text = base.replace(from, to);
        let mistake = Puzzle::parse(&text).expect_err(to);
        assert_eq!(&text[mistake.span().unwrap()], pointed_at, "{mistake}");
        assert!(mistake.message(Lang::En).contains(advice), "{mistake}");
        assert!(
            !mistake.message(Lang::Zh).is_ascii() && mistake.to_string().contains('^'),
            "{mistake}"
        );
    }
}

#[test]
fn very_long_rules_overflow_no_stack() {
    for word in [" and ", " or ", " + ", " * ", " <= "] {
        assert_eq!(
            crossings(&FARMER.replace(
                "wolf and",
                &format!("({}) and wolf and", vec!["wolf"; 200_000].join(word))
            )),
            Some(7)
        );
    }
    for run in ["not ", "!", "-", "(", "wolf % 2 % "] {
        let mistake = Puzzle::parse(&FARMER.replace(
            "wolf and",
            &format!("{}wolf and", run.replace("wolf % 2", "9").repeat(200_000)),
        ));
        assert!(
            mistake.unwrap_err().to_string().contains("100 deep"),
            "{run}"
        );
    }
    assert_eq!(
        crossings(&FARMER.replace(
            "wolf and",
            &format!("{}wolf{} and", "(".repeat(100), ")".repeat(100))
        )),
        Some(7)
    );
}
