//! `check`: which answer in a text counts, and what is said of it.

use alcuin::{Checker, Judgement, Lang, Limits, Puzzle, Verdict, builtin};
use serde_json::json;

use crate::command::run;

fn judge(checker: &Checker, answer: &str) -> Judgement {
    checker.check(answer, Lang::En, &Limits::default()).unwrap()
}

fn checker(name: &str) -> Checker {
    Checker::new(Puzzle::parse(builtin(name).unwrap()).unwrap())
}

#[test]
fn the_answer_is_found_but_never_guessed() {
    const PLAN: &str = "[[farmer, goat], [farmer], [farmer, wolf], [farmer, goat], [farmer, cabbage], [farmer], [farmer, goat]]";
    let farmer = checker("farmer");
    for (text, verdict) in [
        (
            format!("Try [[farmer, wolf]]? No.\n```python\nmoves = {PLAN}  # done\n```"),
            Verdict::Solved,
        ),
        (
            format!("<answer>{PLAN}</answer> and not [[farmer, wolf]]"),
            Verdict::Solved,
        ),
        (
            format!("<think>moves = {PLAN}</think>I give up."),
            Verdict::NoPlan,
        ),
        (
            format!("moves = {PLAN}\nOr rather:\nmoves = [[farmer, goat], [far"),
            Verdict::NoPlan,
        ),
        (
            format!("moves = {PLAN}\n无解。"),
            Verdict::WronglyImpossible,
        ),
        (
            "农夫、羊\n农夫\n农夫，狼\n农夫 羊\n农夫+白菜\n农夫\n农夫，羊".to_owned(),
            Verdict::Solved,
        ),
        (
            "First he should really take that goat over, then think again.".to_owned(),
            Verdict::NoPlan,
        ),
        ("[]".to_owned(), Verdict::Unfinished),
        ("[[farmer, farmer]]".to_owned(), Verdict::Illegal),
        ("[[farmer, sheep]]".to_owned(), Verdict::Illegal),
    ] {
        assert_eq!(judge(&farmer, &text).verdict, verdict, "{text}");
    }
}

#[test]
fn a_kinds_name_stands_only_for_members_who_are_alike() {
    assert_eq!(
        judge(&checker("missionaries"), "2 cannibal\ncannibal").verdict,
        Verdict::Unfinished
    );
    assert_eq!(judge(&checker("couples"), "[[wife, wife]]").step, Some(1));
    assert_eq!(
        judge(&checker("actors"), "[[a_1, A_1], [A1]]").verdict,
        Verdict::Unfinished
    );
    assert_eq!(
        judge(&checker("actors"), "[[a_1, A_1], [a1]]").step,
        Some(2)
    );
}

#[test]
fn the_reason_names_the_rule_the_place_and_who_is_there() {
    let wrong = run("check farmer - --json", "farmer wolf");
    let reason = "Rule 2 is broken on the south bank: the goat and the cabbage are there, but not the farmer (the goat would eat the cabbage).";
    assert_eq!(
        (wrong.code, &wrong.json()["step"], &wrong.json()["reason"]),
        (1, &1.into(), &reason.into())
    );
    let long = "farmer goat\nfarmer\nfarmer\n".to_owned()
        + "farmer\nfarmer wolf\nfarmer goat\nfarmer cabbage\nfarmer\nfarmer goat";
    assert_eq!(
        [
            run("check farmer -", &long).code,
            run("check farmer - --shortest", &long).code
        ],
        [0, 1]
    );
}

#[test]
fn brackets_in_any_arrangement_overflow_no_stack() {
    let farmer = checker("farmer");
    for piece in [
        "[",
        "]",
        "[[",
        "[[a],",
        "moves = [",
        "[\"",
        "{\"plan\":[",
        "<think>",
        "<answer>",
        "[[#",
    ] {
        assert_eq!(
            judge(&farmer, &piece.repeat(2_000_000 / piece.len())).verdict,
            Verdict::NoPlan,
            "{piece}"
        );
    }
}

#[test]
fn answers_as_students_number_them_and_as_programs_wrap_them() {
    let loads = [
        "农夫、羊",
        "农夫",
        "农夫、狼",
        "农夫、羊",
        "农夫、白菜",
        "农夫",
        "农夫、羊",
    ];
    let lines = |form: &str, numerals: &str| {
        let line = |(numeral, load): (char, &str)| {
            form.replace('N', &numeral.to_string()).replace('L', load) + "\n"
        };
        numerals.chars().zip(loads).map(line).collect::<String>()
    };
    let by_digits = [
        "N L",
        "N\tL",
        "NL",
        "| N | L |",
        "N,L",
        "#N L",
        "Trip N - L",
        "步骤N：L",
    ]
    .map(|form| lines(form, "1234567"));
    let moves = format!(
        "moves = {:?}",
        loads.map(|load| load.split('、').collect::<Vec<_>>())
    );
    let others = [
        lines("第N步：L", "一二三四五六七"),
        lines("N、L", "一二三四五六七"),
        lines("NL", "①②③④⑤⑥⑦"),
        lines("N．L", "１２３４５６７"),
        format!("Farmer Wolf Goat puzzle\n\n{}\nNorth: farmer, wolf, goat, cabbage", lines("N. L", "1234567")),
        moves.replace('=', "＝").replace('[', "【").replace(']', "】"),
        json!({ "answer": moves.replace("], ", "],\n") }).to_string(),
        json!([{ "role": "user", "content": "moves = []" }, { "role": "assistant", "content": lines("L", "1234567") }])
            .to_string(),
        json!({ "role": "assistant", "content": [{ "type": "text", "text": format!("{moves}<think>\n无解") }] })
            .to_string(),
        run("solve farmer --json", "").json()["plan"].to_string(),
    ];
    let farmer = checker("farmer");
    for text in by_digits.iter().chain(&others) {
        assert_eq!(judge(&farmer, text).verdict, Verdict::Solved, "{text}");
    }
    assert!(
        judge(&farmer, "农夫带羊\n农夫飞回来\n农夫带狼")
            .reason
            .unwrap()
            .contains("`农夫飞回来`")
    );
    let numerals =
        Checker::new(Puzzle::parse("travellers = ['一', '２']\nboat = { seats = 2 }").unwrap());
    assert_eq!(judge(&numerals, "一、２").verdict, Verdict::Solved);
}

const SENTENCES: &str = "1. Take the goat across.\n2. Return alone.\n3. Take the wolf across.\n4. Bring the goat back.\n\
    5. Take the cabbage across.\n6. Return alone.\n7. Take the goat across.";

#[test]
fn no_step_is_skipped_and_no_doubt_is_blamed() {
    let farmer = checker("farmer");
    for (from, to, verdict) in [
        ("", "", Verdict::Solved),
        ("Bring the goat back", "Return alone", Verdict::Illegal),
        ("7. Take the goat across.", "", Verdict::Unfinished),
        ("4. ", "9. ", Verdict::NoPlan),
        ("the wolf", "the wolf and the dragon", Verdict::NoPlan),
        ("Take the wolf", "Do not take the wolf", Verdict::NoPlan),
        (
            "Take the wolf",
            "Take the wolf or the cabbage",
            Verdict::NoPlan,
        ),
        ("wolf across", "wolf back", Verdict::NoPlan),
        (
            "7. Take the goat across.",
            "\nThen he somehow takes the goat.",
            Verdict::NoPlan,
        ),
        ("7. Take the goat across.", "7. Take the", Verdict::NoPlan),
    ] {
        let text = SENTENCES.replacen(from, to, 1);
        assert_eq!(judge(&farmer, &text).verdict, verdict, "{text}");
    }
}

#[test]
fn what_follows_a_plan_can_take_it_back_but_not_by_accident() {
    let farmer = checker("farmer");
    for (after, verdict) in [
        (
            "The trick is to bring the goat back. Nothing goes wrong.",
            Verdict::Solved,
        ),
        (
            "It is impossible to do it in fewer crossings.",
            Verdict::Solved,
        ),
        (
            "Key points:\n1. Take the goat across first.\n2. Bring the goat back later on.",
            Verdict::Solved,
        ),
        ("Answer: take the goat across first.", Verdict::Solved),
        ("Wait, that is wrong.", Verdict::NoPlan),
        ("Edit: change step 4 to \"Return alone\".", Verdict::NoPlan),
        ("订正：第4步改为“农夫独自返回”。", Verdict::NoPlan),
        ("Finally the farmer returns alone.", Verdict::NoPlan),
        ("Finally the farmer takes the goat across.", Verdict::Solved),
        (
            "Can it be done in 5 crossings?\nImpossible.",
            Verdict::NoPlan,
        ),
        (
            "Going back is not allowed, so the task cannot be completed.",
            Verdict::NoPlan,
        ),
        ("It is not impossible after all.", Verdict::Solved),
        ("这道题是无解的，因为羊不能带回来。", Verdict::NoPlan),
        (
            "So I doubt it, as this one has no solution after all.",
            Verdict::NoPlan,
        ),
        (
            "Therefore, the puzzle is impossible.",
            Verdict::WronglyImpossible,
        ),
        (
            "Actually:\n1. Take the wolf across.\n2. Return alone.",
            Verdict::Illegal,
        ),
    ] {
        assert_eq!(
            judge(&farmer, &format!("{SENTENCES}\n\n{after}")).verdict,
            verdict,
            "{after}"
        );
    }
}

#[test]
fn the_path_that_trace_prints_is_an_answer() {
    for (name, options) in [
        ("farmer", ""),
        ("family", ""),
        ("missionaries", "--by-kind"),
        ("floors", ""),
        ("tide", ""),
    ] {
        for lang in Lang::ALL {
            let trace = run(
                format!("trace {name} --lang {lang} {options}").trim_end(),
                "",
            )
            .out;
            assert_eq!(
                judge(&checker(name), &trace).verdict,
                Verdict::Solved,
                "{name} {lang}"
            );
        }
    }
}

#[test]
fn no_question_scores_as_its_own_answer() {
    for (name, _) in alcuin::builtins() {
        let checker = checker(name);
        for lang in Lang::ALL {
            assert_eq!(
                judge(&checker, &checker.puzzle().question(lang)).verdict,
                Verdict::NoPlan,
                "{name} {lang}"
            );
        }
    }
}

#[test]
fn each_fault_has_its_name() {
    for (name, answer, fault) in [
        ("farmer", "[[farmer, sheep]]", "unknown_name"),
        ("couples", "[[wife]]", "ambiguous_name"),
        ("farmer", "[[farmer, farmer]]", "repeated"),
        ("farmer", "[[farmer, goat], [farmer, wolf]]", "not_there"),
        ("farmer", "moves = [[]]", "empty"),
        ("farmer", "[[goat]]", "no_rower"),
        ("farmer", "[[farmer, goat, wolf]]", "seats"),
        ("ferry", "[[car_3, car_4]]", "weight"),
        ("floors", "[[chip_1, floor3]]", "no_route"),
        ("farmer", "[[farmer]]", "rule"),
        ("tired-rowers", "[[ann], [ann], [ann], [ann]]", "counter"),
    ] {
        assert_eq!(
            run(&format!("check {name} - --json"), answer).json()["fault"],
            fault,
            "{answer}"
        );
    }
}

#[test]
fn detail_gives_the_plan_and_the_way_on() {
    let found = run(
        "check farmer - --json --detail",
        "farmer goat\nfarmer\nfarmer",
    )
    .json();
    assert_eq!(found["to_go"], 6);
    assert_eq!(
        found["plan"][1],
        json!({ "from": "north", "to": "south", "aboard": ["farmer"] })
    );
    let dead_end = run("check couples - --set n=4 --json --detail", "[[wife_1]]").json();
    assert_eq!(dead_end.get("to_go"), Some(&json!(null)));
    assert!(
        run("check farmer -", "farmer goat\nfarmer wolf")
            .out
            .contains("2  ← farmer, wolf  ✗ not legal")
    );
}

#[test]
fn strict_takes_only_moves_at_the_end() {
    for (text, verdict) in [
        ("So:\n```\nmoves = impossible\n```\n", "wrongly_impossible"),
        ("moves = [[farmer, goat]]", "unfinished"),
        ("moves = [[farmer, goat]]\nDone.", "no_plan"),
        ("[[farmer, goat]]", "no_plan"),
    ] {
        assert_eq!(
            run("check farmer - --json --strict", text).json()["verdict"],
            verdict,
            "{text}"
        );
    }
}

#[test]
fn a_claim_may_come_with_its_reason() {
    let farmer = checker("farmer");
    for (text, verdict) in [
        (
            "The puzzle is impossible, because the goat cannot be left.",
            Verdict::WronglyImpossible,
        ),
        ("怎么带都会被吃，所以此题无解。", Verdict::WronglyImpossible),
        ("With one seat, the puzzle is impossible.", Verdict::NoPlan),
        (
            "If he cannot row, then so the puzzle is impossible.",
            Verdict::NoPlan,
        ),
        ("农夫无法把它们都安全带过河。", Verdict::NoPlan),
    ] {
        assert_eq!(judge(&farmer, text).verdict, verdict, "{text}");
    }
}

#[test]
fn an_empty_crossing_is_read_only_where_the_boat_is_said_to_make_it() {
    let text = "travellers = ['ann', 'bob']\nboat = { seats = 1, empty = true }";
    let checker = Checker::new(Puzzle::parse(text).unwrap());
    for (middle, verdict) in [
        ("The boat returns empty.", Verdict::Solved),
        ("船空着返回。", Verdict::Solved),
        ("Return empty.", Verdict::NoPlan),
        ("Row the boat back alone.", Verdict::NoPlan),
    ] {
        let answer = format!("1. Ann crosses.\n2. {middle}\n3. Bob crosses.");
        assert_eq!(judge(&checker, &answer).verdict, verdict, "{middle}");
    }
}
