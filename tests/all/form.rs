//! The page's form: it changes what it is asked to, in any layout of the file, and nothing else.

use alcuin::{Limits, Puzzle, builtins, page};
use serde_json::{Value, json};

fn ask(text: &str, mut request: Value) -> Value {
    request["text"] = text.into();
    request["lang"] = "en".into();
    let reply = page::answer(&request.to_string(), &Limits::default());
    serde_json::from_str::<Value>(&reply).unwrap()["value"].take()
}

fn form(text: &str) -> Value {
    ask(text, json!({ "ask": "form" }))
}

fn after(text: &str, changes: impl IntoIterator<Item = Value>) -> String {
    changes.into_iter().fold(text.to_owned(), |text, change| {
        let changed = ask(&text, json!({ "ask": "change", "change": change }));
        changed.as_str().expect(&text).to_owned()
    })
}

fn add(label: &str, rows: bool) -> Value {
    json!({ "act": "add_traveller", "label": label, "icon": "", "rows": rows })
}

fn set(part: Value, field: &str, value: &str) -> Value {
    json!({ "act": "set", "part": part, "field": field, "value": value })
}

fn rule(sentence: &Value) -> Value {
    json!({ "act": "add_rule", "sentence": sentence })
}

fn counted(text: &str) -> Value {
    let count = Puzzle::parse(text).expect(text).count(&Limits::default());
    serde_json::to_value(count.unwrap()).unwrap()
}

#[test]
fn the_classics_can_be_made_from_nothing() {
    let apart = |one, other| {
        rule(&json!({ "form": "apart", "one": one, "other": other, "guard": "old farmer" }))
    };
    let cast = [
        add("old farmer", true),
        add("狼", false),
        add("goat", false),
        add("cabbage", false),
    ];
    let seats = || set(json!({ "of": "boat" }), "seats", "2");
    let rules = [apart("狼", "goat"), apart("goat", "cabbage"), seats()];
    let farmer = after("", cast.into_iter().chain(rules));
    assert_eq!(
        counted(&farmer),
        counted(alcuin::builtin("farmer").unwrap())
    );

    let three = |at: usize| set(json!({ "of": "traveller", "at": at }), "count", "3");
    let outnumber = rule(&json!({ "form": "outnumber", "one": "c", "other": "m" }));
    let missionaries = after(
        "",
        [
            add("m", true),
            add("c", true),
            three(0),
            three(1),
            outnumber,
            seats(),
        ],
    );
    assert_eq!(
        counted(&missionaries),
        counted(alcuin::builtin("missionaries").unwrap())
    );
}

#[test]
fn every_sentence_is_read_back_and_no_other_rule_is() {
    let cast = after(
        "boat.seats = 2",
        ["a", "a b", "非"].map(|name| add(name, true)),
    );
    for sentence in [
        json!({ "form": "apart", "one": "a", "other": "a b", "guard": "非" }),
        json!({ "form": "apart", "one": "a", "other": "a", "guard": null }),
        json!({ "form": "apart", "one": "非", "other": null, "guard": "a" }),
        json!({ "form": "outnumber", "one": "a b", "other": "a" }),
    ] {
        let text = after(&cast, [rule(&sentence)]);
        assert_eq!(form(&text)["rules"][0]["sentence"], sentence);
    }
    for other in [
        "'a or 非'",
        "'a and not `a b`'",
        "{ when = 'a and `a b`', at = 'boat' }",
    ] {
        let text = format!("forbid = [{other}]\n{cast}");
        assert!(form(&text)["rules"][0]["sentence"].is_null(), "{other}");
    }
}

#[test]
fn a_change_and_its_opposite_leave_the_same_puzzle_and_its_comments() {
    let typed = [
        "# mine\nTravelers = 'a'\nBoat.Seats = '2' # two\nForbid = 'a > 1'",
        "# mine\n[[travellers]]\nname = 'a'\n[boat]\nseats = 2 # two\n[[travellers]]\nname = 'b'\n[forbid]\nwhen = 'a > 1'",
    ];
    for text in builtins().map(|(_, text)| text).chain(typed) {
        let before = form(text);
        let length = |list: &str| before[list].as_array().unwrap().len();
        let sentence = json!({ "form": "apart", "one": "new", "other": null, "guard": null });
        let more = after(
            text,
            [
                add("new", true),
                rule(&sentence),
                json!({ "act": "add_place", "label": "reef" }),
            ],
        );
        assert_eq!(
            form(&more)["rules"][length("rules")]["sentence"],
            sentence,
            "{more}"
        );
        Puzzle::parse(&after(text, [add("new", true)])).expect(text);
        let back = after(
            &more,
            [
                json!({ "act": "remove_traveller", "at": length("travellers") }),
                json!({ "act": "remove_place", "at": length("places") - 1 }),
                set(
                    json!({ "of": "traveller", "at": 0 }),
                    "label",
                    "\"renamed\"",
                ),
            ],
        );
        assert_eq!(counted(&back), counted(text), "{back}");
        assert_eq!(
            form(&back)["travellers"][0]["fields"]["label"],
            "\"renamed\""
        );
        let comments = text
            .lines()
            .filter_map(|line| Some(&line[line.find('#')?..]));
        comments.for_each(|comment| assert!(back.contains(comment), "{back}"));
    }
}

#[test]
fn a_part_that_is_not_there_is_refused() {
    for text in [
        "",
        "travellers = 3\nboat = 4\nforbid = [1]",
        "travellers = [",
    ] {
        for change in [
            json!({ "act": "remove_traveller", "at": 5 }),
            json!({ "act": "remove_place", "at": 2 }),
            set(json!({ "of": "rule", "at": 0 }), "because", "x"),
        ] {
            assert!(
                ask(text, json!({ "ask": "change", "change": change })).is_null(),
                "{text}"
            );
        }
    }
}

#[test]
fn no_field_leads_to_a_mistake_that_only_the_editor_could_mend() {
    let first = json!({ "of": "traveller", "at": 0 });
    let apart = json!({ "form": "apart", "one": "other", "other": "other_2", "guard": null });
    let text = after(
        "boat.seats = 2",
        [
            add("boat", true),
            add("a`b", true),
            rule(&apart),
            set(first.clone(), "time", "3"),
            json!({ "act": "add_place", "label": "any" }),
            set(first, "goal", "other"),
            json!({ "act": "remove_place", "at": 1 }),
        ],
    );
    assert_eq!(counted(&text)["status"], "impossible");
    assert_eq!(form(&text)["travellers"][1]["fields"]["label"], "a`b");
}

#[test]
fn a_field_that_is_emptied_and_typed_again_keeps_its_other_language() {
    let title = |value| set(json!({ "of": "top" }), "title", value);
    let text = after(alcuin::builtin("farmer").unwrap(), ["", "Mine"].map(title));
    let puzzle = Puzzle::parse(&text).unwrap();
    let titles = alcuin::Lang::ALL.map(|lang| puzzle.title(lang).unwrap());
    assert_eq!(titles, ["Mine", "农夫过河"]);
}
