//! The crate as another program uses it: results are data to match on, not only words.

use alcuin::{
    Error, Illegal, Impossible, Limits, Number, Plan, Problem, Puzzle, Score, Solution, Trial,
    builtin,
};

use crate::command::run;

fn farmer() -> Puzzle {
    Puzzle::parse(builtin("farmer").unwrap()).unwrap()
}

#[test]
fn a_mistake_has_a_problem_and_a_span() {
    let text = "travellers = ['goat']\nboat = { seats = 1 }\nforbid = 'gaot'";
    let mistake = Puzzle::parse(text).err().unwrap();
    let Problem::UnknownName { name, near } = mistake.problem() else {
        panic!("{mistake:?}");
    };
    assert_eq!([name, near], ["gaot", "goat"]);
    assert_eq!(&text[mistake.span().unwrap()], "gaot");
}

fn why_impossible(text: &str) -> Impossible {
    let puzzle = Puzzle::parse(text).unwrap();
    match puzzle.solve(&Limits::default()).unwrap() {
        Solution::Impossible(why) => why,
        Solution::Solved(_) => panic!("solved: {text}"),
    }
}

#[test]
fn an_impossible_puzzle_has_a_reason() {
    let heavy = "travellers = [{ name = 'a', weight = 1 }, { name = 'b', weight = 5 }]\nboat = { max_weight = 4 }";
    assert!(matches!(why_impossible(heavy), Impossible::TooHeavy(1)));
    let why = |rest: &str| why_impossible(&format!("travellers = ['a', 'b']\n{rest}"));
    assert!(matches!(
        why("boat = { seats = 2 }\nbudget = 0"),
        Impossible::OverBudget { least: Some(least) } if least == 1.into()
    ));
    assert!(matches!(
        why("boat = { seats = 2 }\nforbid = 'a and b'"),
        Impossible::UnsafeStart(breach) if breach.rule == 0 && breach.company == [0, 1]
    ));
    assert!(matches!(
        why("boat = { seats = 1 }"),
        Impossible::Exhausted {
            can_start: true,
            ..
        }
    ));
}

#[test]
fn numbers_are_ordered_by_value() {
    let number = |text: &str| text.parse::<Number>().unwrap();
    let rising = ["-2", "-1.5", "0", "0.25", "0.3", "2", "9.99", "10"].map(number);
    for pair in rising.windows(2) {
        assert!(pair[0] < pair[1], "{pair:?}");
        assert!(pair[1] > pair[0], "{pair:?}");
    }
    assert!(number("2.0").cmp(&Number::from(2)).is_eq());
}

/// Checks a plan in which the farmer rows to and fro with each of `cargoes`; "" is nothing.
fn ferry(cargoes: &[&str]) -> Trial {
    let puzzle = farmer();
    let mut plan = Plan::new(&puzzle);
    for (cargo, bank) in cargoes.iter().zip(["north", "south"].iter().cycle()) {
        let names = ["farmer", cargo]
            .into_iter()
            .filter(|name| !name.is_empty());
        let aboard = names.map(|name| puzzle.member(name).unwrap());
        plan.push(puzzle.place(bank).unwrap(), aboard);
    }
    plan.check(&puzzle, &Limits::default()).unwrap()
}

#[test]
fn a_legal_plan_gets_its_score() {
    let score = |crossings: u32| Score {
        cost: Number::from(i64::from(crossings)),
        crossings: crossings.into(),
    };
    let whole = ["goat", "", "wolf", "goat", "cabbage", "", "goat"];
    assert_eq!(ferry(&whole), Trial::Solves(score(7)));
    assert_eq!(ferry(&whole[..3]), Trial::StopsShort(score(3)));
}

#[test]
fn an_illegal_plan_gets_its_first_fault() {
    let trial = ferry(&["goat", "", "cabbage", "", "wolf"]);
    let Trial::Fails {
        crossing: 4,
        illegal: Illegal::Rule(breach),
    } = trial
    else {
        panic!("{trial:?}");
    };
    assert_eq!(breach.rule, 1);
    assert_eq!(breach.place, farmer().place("north"));
}

#[test]
fn a_plan_with_a_stranger_aboard_is_a_mistake() {
    let puzzle = farmer();
    let mut plan = Plan::new(&puzzle);
    plan.push(1, [puzzle.travellers()]);
    let checked = plan.check(&puzzle, &Limits::default());
    assert!(matches!(checked, Err(Error::Mistake(_))), "{checked:?}");
}

#[test]
fn completion_offers_the_values_of_format_and_strategy() {
    let script = run("completions bash", "").out;
    let lines: Vec<&str> = script.lines().map(str::trim).collect();
    // Each subcommand has a case for the option, and on the next line the words to offer.
    let offers = |option: &str| {
        let cases = lines
            .windows(2)
            .filter(|pair| pair[0] == format!("{option})"));
        let mut lists: Vec<&str> = cases
            .map(|pair| pair[1].split('"').nth(1).unwrap())
            .collect();
        lists.sort_unstable();
        lists
    };
    assert_eq!(
        offers("--format"),
        [
            "svg dot json matrix",
            "text markdown",
            "text pta bits moves svg"
        ]
    );
    assert_eq!(offers("--strategy"), ["bfs dfs iddfs ucs greedy astar"; 2]);
}
