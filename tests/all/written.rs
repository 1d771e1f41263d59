//! Random plans of random puzzles, right and wrong, written in each form and language.

use alcuin::{
    CheckOptions, Checker, Judgement, Lang, Limits, Optimal, PlanFormat, Puzzle, Style, Verdict,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random::{self, Rng};
use crate::reference::{Reference, State, loads};

/// A load as one bit a member, and where it goes.
type Trip = (u32, usize);

/// What a form has to tell of one crossing.
struct Told {
    number: usize,
    names: Vec<String>,
    /// Where it goes, if there is a choice.
    place: Option<String>,
    is_return: bool,
    after: State,
}

fn tell(reference: &Reference, plan: &[Trip]) -> Vec<Told> {
    let start = reference.first_state();
    let mut state = start.clone();
    let mut told = Vec::new();
    for (index, &(load, to)) in plan.iter().enumerate() {
        let aboard: Vec<usize> = (0..state.at.len())
            .filter(|member| load >> member & 1 == 1)
            .collect();
        let is_return = state.boat != start.boat;
        for &member in &aboard {
            state.at[member] = if state.at[member] == state.boat {
                to
            } else {
                state.boat
            };
        }
        state.boat = to;
        told.push(Told {
            number: index + 1,
            names: aboard
                .iter()
                .map(|&at| {
                    reference.members[at]
                        .name
                        .replace('[', "_")
                        .replace(']', "")
                })
                .collect(),
            place: (reference.places.len() > 2).then(|| reference.places[to].clone()),
            is_return,
            after: state.clone(),
        });
    }
    told
}

impl Told {
    fn list(&self) -> Vec<String> {
        self.names.iter().chain(&self.place).cloned().collect()
    }

    /// `way` is for a puzzle with two places, and `to` goes before the name of a place.
    fn way(&self, [out, back]: [&str; 2], to: &str) -> String {
        let plain = if self.is_return { back } else { out };
        self.place
            .as_ref()
            .map_or(plain.to_owned(), |place| format!("{to}{place}"))
    }

    fn english(&self) -> String {
        match &self.names[..] {
            [one] => format!(
                "{one} {} alone.",
                self.way(["crosses", "returns"], "rows to the ")
            ),
            [first, others @ ..] if self.number.is_multiple_of(3) => {
                format!(
                    "{first} takes {} {}.",
                    others.join(" and "),
                    self.way(["across", "back"], "to the ")
                )
            }
            all => format!(
                "{} {}.",
                all.join(" and "),
                self.way(["cross the river", "come back"], "go to the ")
            ),
        }
    }

    fn chinese(&self) -> String {
        let way = self.way(["过河", "返回"], "划船到");
        match &self.names[..] {
            [one] => format!("{one}独自{way}"),
            [first, others @ ..] => format!("{first}带着{}{way}", others.join("和")),
            [] => unreachable!(),
        }
    }
}

struct Form {
    heading: &'static str,
    /// A step, with `text` in place of its own words if that is given.
    line: fn(&Told, Option<&str>) -> String,
}

const FORMS: &[Form] = &[
    Form {
        heading: "",
        line: |told, text| format!("{}. {}", told.number, text.unwrap_or(&told.english())),
    },
    Form {
        heading: "",
        line: |told, text| {
            format!(
                "**Step {}:** {}\n   - Everyone is safe.",
                told.number,
                text.unwrap_or(&told.english())
            )
        },
    },
    Form {
        heading: "",
        line: |told, text| format!("第{}步：{}。", told.number, text.unwrap_or(&told.chinese())),
    },
    Form {
        heading: "",
        line: |told, text| text.map_or_else(|| told.chinese(), str::to_owned),
    },
    Form {
        heading: "",
        line: |told, text| {
            text.map_or_else(
                || format!("{} {}", told.names.join(" + "), told.way(["", ""], "-> ")),
                str::to_owned,
            )
        },
    },
    Form {
        heading: "",
        line: |told, text| {
            format!(
                "{}）{}：{}",
                told.number,
                told.way(["去", "回"], "到"),
                text.unwrap_or(&told.names.join("、"))
            )
        },
    },
    Form {
        heading: "| Step | Aboard | Direction |\n|---|---|---|\n",
        line: |told, text| {
            format!(
                "| {} | {} | {} |",
                told.number,
                text.unwrap_or(&told.names.join(", ")),
                told.way(["out", "back"], "to ")
            )
        },
    },
];

impl Form {
    fn write(&self, told: &[Told], spoilt: Option<usize>) -> String {
        let line = |told: &Told| {
            (self.line)(
                told,
                (spoilt == Some(told.number)).then_some("something clever happens"),
            )
        };
        self.heading.to_owned() + &told.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn lists(told: &[Told]) -> Vec<String> {
    let loads: Vec<Vec<String>> = told.iter().map(Told::list).collect();
    let latex = |load: &Vec<String>| {
        let names: Vec<_> = load
            .iter()
            .map(|name| format!("\\text{{{}}}", name.replace('_', "\\_")))
            .collect();
        format!("\\left[{}\\right]", names.join(",\\ "))
    };
    vec![
        format!("moves = {loads:?}"),
        format!("```python\nmoves = {loads:#?}\n```").replace('"', ""),
        format!("> {loads:#?}").replace('\n', "\n> "),
        format!("{loads:?}").replace('[', "\\[").replace(']', "\\]"),
        format!(
            "\\[ \\boxed{{[{}]}} \\]",
            loads.iter().map(latex).collect::<Vec<_>>().join(", ")
        ),
    ]
}

fn path(reference: &Reference, told: &[Told]) -> String {
    let bits = |state: &State| state.at.iter().map(usize::to_string).collect::<String>();
    let states = [bits(&reference.first_state())]
        .into_iter()
        .chain(told.iter().map(|told| bits(&told.after)));
    states.collect::<Vec<_>>().join(" → ")
}

/// `answer` after a draft that is taken back, and before a remark.
fn wrapped(answer: &str, draft: &str, rng: &mut Rng) -> String {
    let before = [
        String::new(),
        "<think>moves = impossible</think>\n".to_owned(),
        format!("A first try:\n\n{draft}\n\nWait, that is wrong.\n\nFinal answer:\n\n"),
        format!("草稿：\n{draft}\n不对，重来。\n答案：\n"),
        "moves = impossible\n\nActually, here is a plan:\n".to_owned(),
        "If there is no plan I end with moves = impossible. Here is my solution:\n\n".to_owned(),
    ];
    let after = [
        "",
        "\n",
        "\n\nThat is all.",
        "\n\nNo rule is broken.\n\nAt the end:\n- Far bank: p, q",
        "\n\n完毕。",
    ];
    format!(
        "{}{answer}{}",
        before.choose(rng).unwrap(),
        after.choose(rng).unwrap()
    )
}

fn change(plan: &mut Vec<Trip>, reference: &Reference, rng: &mut Rng) {
    let at = rng.random_range(0..plan.len());
    let member = 1 << rng.random_range(0..reference.members.len());
    match rng.random_range(0..5) {
        0 => {}
        1 if plan.len() > 1 && reference.places.len() > 2 => drop(plan.remove(at)),
        2 if reference.places.len() > 2 => plan[at].1 = rng.random_range(0..reference.places.len()),
        3 if plan.len() > 1 => drop(plan.pop()),
        _ => {
            plan[at].0 = Some(plan[at].0 ^ member)
                .filter(|&load| load != 0)
                .unwrap_or(member)
        }
    }
}

fn judge(checker: &Checker, answer: &str) -> Judgement {
    checker.check(answer, Lang::En, &Limits::default()).unwrap()
}

fn assert_verdict(
    checker: &Checker,
    reference: &Reference,
    plan: &[Trip],
    best: (f64, u64),
    text: &str,
) {
    let found = judge(checker, text);
    match reference.replay(plan) {
        Err(step) => {
            assert_eq!(
                (found.verdict, found.step),
                (Verdict::Illegal, Some(step as u64)),
                "{text}\n{found:?}"
            )
        }
        Ok((_, false)) => assert_eq!(found.verdict, Verdict::Unfinished, "{text}\n{found:?}"),
        Ok((cost, true)) => {
            let optimal = if (cost, plan.len() as u64) == best {
                Optimal::Yes
            } else {
                Optimal::No
            };
            assert_eq!(
                (found.verdict, found.optimal),
                (Verdict::Solved, Some(optimal)),
                "{text}\n{found:?}"
            );
        }
    }
}

fn every_form_agrees(text: &str, puzzle: &Puzzle, rng: &mut Rng) -> bool {
    let solution = puzzle.solve(&Limits::default()).unwrap();
    let Some(solved) = solution.solved().filter(|solved| solved.crossings > 1) else {
        return false;
    };
    let checker = Checker::new(puzzle.clone());
    let reference = Reference::new(text);
    let best = (solved.cost.to_f64(), solved.crossings);
    let mut plan = loads(solved.plan.as_ref().unwrap());
    let right = tell(&reference, &plan);
    let draft = FORMS.choose(rng).unwrap().write(&right, None);
    change(&mut plan, &reference, rng);
    let told = tell(&reference, &plan);
    let mut exact = lists(&told);
    exact.extend((reference.places.len() == 2 && plan.len() > 1).then(|| path(&reference, &told)));
    for answer in exact {
        assert_verdict(
            &checker,
            &reference,
            &plan,
            best,
            &wrapped(&answer, &draft, rng),
        );
    }
    // In words, the only rower is aboard whether named or not.
    let with_rower: Vec<Trip> = plan
        .iter()
        .map(|&(load, to)| (load | reference.only_rower(), to))
        .collect();
    let told = tell(&reference, &with_rower);
    for form in FORMS.iter().filter(|_| plan.len() > 1) {
        // A plan over the budget is not blamed in sentences once the text has spoken of there being none.
        let answer = form.write(&told, None);
        let answer = if reference.budget.is_some() {
            answer
        } else {
            wrapped(&answer, &draft, rng)
        };
        assert_verdict(&checker, &reference, &with_rower, best, &answer);
        let spoilt = form.write(&right, Some(rng.random_range(1..=right.len())));
        let found = judge(&checker, &spoilt);
        assert_eq!(found.verdict, Verdict::NoPlan, "{spoilt}\n{found:?}");
    }
    true
}

#[test]
fn a_plan_in_any_form_gets_the_references_verdict() {
    let mut compared = 0;
    random::for_each(2500, random::anything, |text, puzzle, rng| {
        compared += u32::from(every_form_agrees(text, puzzle, rng))
    });
    random::for_each(100, random::spelled, |text, puzzle, rng| {
        compared += u32::from(every_form_agrees(text, puzzle, rng))
    });
    assert!(compared > 300, "{compared}");
}

fn printed(puzzle: &Puzzle) -> Vec<String> {
    let solution = puzzle.solve(&Limits::default()).unwrap();
    let formats = [
        PlanFormat::Text,
        PlanFormat::Moves,
        PlanFormat::Pta,
        PlanFormat::Bits,
    ];
    let mut printed = vec![serde_json::to_string(&solution.json(puzzle, Lang::En)).unwrap()];
    for format in formats
        .into_iter()
        .filter(|format| format.suits(puzzle, None).is_ok())
    {
        for lang in Lang::ALL {
            let mut out = Vec::new();
            solution
                .write(
                    puzzle,
                    format,
                    Style {
                        lang,
                        colour: false,
                    },
                    &mut out,
                )
                .unwrap();
            printed.push(String::from_utf8(out).unwrap());
        }
    }
    printed
}

/// Whether `text` is read; if it is, it must be right.
fn is_read_back(checker: &Checker, text: &str) -> bool {
    let shortest = CheckOptions {
        shortest: true,
        ..CheckOptions::default()
    };
    let found = checker.assess(text, shortest, &Limits::default()).unwrap();
    assert!(
        found.is_right() == Some(true) || found.verdict() == Verdict::NoPlan,
        "{text}\n{found:?}"
    );
    found.verdict() != Verdict::NoPlan
}

#[test]
fn what_solve_prints_is_read_back() {
    random::for_each(1200, random::anything, |_, puzzle, _| {
        let checker = Checker::new(puzzle.clone());
        for text in printed(puzzle) {
            let is_empty_plan = puzzle
                .solve(&Limits::default())
                .unwrap()
                .solved()
                .is_some_and(|best| best.crossings == 0);
            assert!(is_read_back(&checker, &text) || is_empty_plan, "{text}");
        }
    });
}

#[test]
fn so_it_is_with_unmanned_boats_or_else_not_read() {
    random::for_each(800, random::anything_wider, |_, puzzle, _| {
        let checker = Checker::new(puzzle.clone());
        let printed = printed(puzzle);
        let read: Vec<bool> = printed
            .iter()
            .map(|text| is_read_back(&checker, text))
            .collect();
        for (text, is_read) in printed.iter().zip(read) {
            assert!(is_read || !text.starts_with("moves = [["), "{text}");
        }
    });
}

#[rustfmt::skip]
const ODD_NAMES: &[&str] = &[
    "a", "b", "A", "a b", "a, b", "a  b", "1", "2 a", "a×2", "a[1]", "a1", "back", "alone", "the", "near", "left", "→",
    "[[a]]", "impossible", "moves = impossible", "a*b", "_a_", "$x$", "a\\b", "say \"a\"", "x | y", "(a)", "# a", "无解",
    "羊", "山羊", "一", "回", "wrong", "<think>", "Step 1", "a.", "He", "🐐", "a and b", "as",
];

fn oddly_named(rng: &mut Rng) -> String {
    let names: Vec<_> = ODD_NAMES.sample(rng, 3).collect();
    let label = |rng: &mut Rng| format!("{:?}", ODD_NAMES.choose(rng).unwrap());
    let kinds = names.iter().map(|name| {
        let count = ["", "", ", count = 2", ", count = 2, goal = ['far', 'any']"]
            .choose(rng)
            .unwrap();
        format!("{{ name = {name:?}, label = {}{count} }}", label(rng))
    });
    let kinds = kinds.collect::<Vec<_>>().join(", ");
    let island = ["", "'isle', "].choose(rng).unwrap();
    format!(
        "title = {}\nplaces = [{{ name = 'near', label = {} }}, {island}'far']\nroutes = 'line'\ntravellers = [{kinds}]\n\
         boat = {{ seats = {} }}\nforbid = {{ when = 'everyone == 4 and boat', at = 'far', because = {} }}",
        label(rng),
        label(rng),
        rng.random_range(1..=3),
        label(rng),
    )
}

#[test]
fn with_any_labels_it_is_read_rightly_or_not_at_all() {
    let mut read = 0;
    random::for_each(1500, oddly_named, |_, puzzle, _| {
        let checker = Checker::new(puzzle.clone());
        read += printed(puzzle)
            .iter()
            .filter(|text| is_read_back(&checker, text))
            .count();
    });
    assert!(read > 6000, "{read}");
}
