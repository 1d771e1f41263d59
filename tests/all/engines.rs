//! Every engine and strategy, forced, against the brute-force search.

use std::collections::BTreeMap;

use alcuin::{
    Engine, Error, Lang, Limits, Number, Puzzle, Solution, SolveOptions, Strategy, TraceOptions,
};
use rand::RngExt;

use crate::middling;
use crate::random::{self, Rng};
use crate::reference::{Reference, loads};

/// Checks every method on `count` puzzles, and returns how often each engine applied and each verdict came up.
fn agree(
    count: u64,
    make: fn(&mut Rng) -> String,
    strategies: &[Strategy],
) -> BTreeMap<String, u64> {
    let mut tally = BTreeMap::new();
    random::for_each(count, make, |text, puzzle, _| {
        let reference = Reference::new(text);
        let best = reference.solve().best;
        *tally
            .entry(
                if best.is_some() {
                    "solved"
                } else {
                    "impossible"
                }
                .to_owned(),
            )
            .or_default() += 1;
        let engines = Engine::ALL
            .map(|engine| (Some(engine), None))
            .into_iter()
            .chain([(None, None)]);
        for (engine, strategy) in
            engines.chain(strategies.iter().map(|&strategy| (None, Some(strategy))))
        {
            let solution = match puzzle.solve_with(
                SolveOptions {
                    engine,
                    strategy,
                    no_plan: false,
                },
                &Limits::default(),
            ) {
                Err(Error::Mistake(mistake))
                    if engine.is_some() && mistake.to_string().contains("does not apply") =>
                {
                    continue;
                }
                solution => solution.unwrap(),
            };
            assert_eq!(
                solution.solved().is_some(),
                best.is_some(),
                "{engine:?} {strategy:?}"
            );
            match solution {
                Solution::Impossible(why) => {
                    assert_ne!(why.reason(puzzle, Lang::En), why.reason(puzzle, Lang::Zh))
                }
                Solution::Solved(solved) => {
                    let plan = loads(solved.plan.as_ref().unwrap());
                    assert_eq!(
                        reference.replay(&plan),
                        Ok((solved.cost.to_f64(), true)),
                        "{engine:?} {strategy:?}"
                    );
                    assert_eq!(plan.len() as u64, solved.crossings);
                    assert!(solved.best || strategy.is_some());
                    assert!(
                        !solved.best || best == Some((solved.cost.to_f64(), solved.crossings)),
                        "{engine:?} {strategy:?} {best:?}"
                    );
                    *tally.entry(solved.method.to_string()).or_default() +=
                        u64::from(engine.is_some());
                }
            }
        }
    });
    tally
}

#[test]
fn on_every_feature() {
    let tally = agree(3000, random::anything, &Strategy::ALL);
    assert!(
        [
            "solved",
            "impossible",
            "layers",
            "dense",
            "indexed",
            "symbolic",
            "best-first"
        ]
        .iter()
        .all(|key| tally[*key] > 200),
        "{tally:?}"
    );
}

#[test]
fn on_symmetry_that_is_spelled_out_or_nearly_there() {
    let tally = agree(400, random::spelled, &[]);
    assert!(
        tally["solved"] > 100 && tally["impossible"] > 10,
        "{tally:?}"
    );
}

#[test]
fn on_feuds() {
    assert!(agree(300, |rng| random::feuds(rng, 7), &[])["dense"] > 100);
    assert!(agree(15, |rng| random::feuds(rng, 11), &[])["dense"] > 3);
}

#[test]
fn on_goals_that_mirror_the_start() {
    let tally = agree(500, random::mirrored, &[]);
    assert!(tally["indexed"] > 400 && tally["solved"] > 200, "{tally:?}");
}

#[test]
fn on_bridges() {
    assert!(agree(500, random::bridge, &[])["schedule"] > 250);
}

fn numbers(puzzle: &Puzzle, engine: Engine) -> Option<Option<(Number, u64)>> {
    let solution = puzzle.solve_with(
        SolveOptions {
            engine: Some(engine),
            ..SolveOptions::default()
        },
        &Limits::default(),
    );
    solution
        .inspect_err(|error| assert!(error.to_string().contains("does not apply"), "{error}"))
        .ok()
        .map(|solution| {
            solution
                .solved()
                .map(|solved| (solved.cost, solved.crossings))
        })
}

/// Blocks of several lanes need more members than the brute-force search can take.
#[test]
fn dense_agrees_with_plain_layers_on_larger_feuds() {
    let mut compared = 0;
    random::for_each(
        12,
        |rng| random::feuds(rng, 16),
        |_, puzzle, _| {
            if let Some(dense) = numbers(puzzle, Engine::Dense) {
                assert_eq!(Some(dense), numbers(puzzle, Engine::Layers));
                assert!(numbers(puzzle, Engine::Symbolic).is_none_or(|best| best == dense));
                compared += 1;
            }
        },
    );
    assert!(compared > 4);
}

/// `dense` starts threads at 23 members besides an only rower. It gives each of them a bit, while
/// `layers` counts those who are alike, and so has few states to search.
#[test]
fn dense_on_threads_agrees_with_layers() {
    let missionaries = |seats: u32| {
        format!(
            "travellers = [{{ name = 'm', count = 12 }}, {{ name = 'c', count = 12 }}]
             boat = {{ seats = {seats} }}
             forbid = {{ when = '0 < m < c', at = 'land' }}"
        )
    };
    let farm = "travellers = ['farmer', { name = 'wolf', count = 11 }, { name = 'goat', count = 3 }, { name = 'cabbage', count = 9 }]
        boat = { seats = 5, rowers = 'farmer' }
        forbid = 'goat and (wolf or cabbage) and not farmer'";
    for (text, crossings) in [
        // With four seats, n of each take 2n - 3 crossings; with three, more than five cannot cross.
        (missionaries(4), Some(21)),
        (missionaries(3), None),
        // The goats stay aboard, but for the first and the last load of the others.
        (farm.to_owned(), Some(31)),
    ] {
        let puzzle = Puzzle::parse(&text).unwrap();
        let dense = numbers(&puzzle, Engine::Dense).expect("dense applies");
        assert_eq!(Some(dense), numbers(&puzzle, Engine::Layers), "{text}");
        assert_eq!(dense.map(|(_, found)| found), crossings, "{text}");
    }
}

/// Every kind of trip comes into play only with more walkers than the brute-force search can take.
#[test]
fn the_schedule_agrees_with_best_first_on_larger_bridges() {
    fn make(rng: &mut Rng) -> String {
        let (count, seats, power) = (
            rng.random_range(7..=13),
            rng.random_range(3..=5),
            rng.random_range(1..=5),
        );
        let times: Vec<u64> = (0..count)
            .map(|_| rng.random_range(0..9_u64).pow(power) + 1)
            .collect();
        format!(
            "travellers = {{ name = 'w', count = {count}, time = {times:?} }}\nboat = {{ seats = {seats} }}"
        )
    }
    random::for_each(200, make, |_, puzzle, _| {
        let [schedule, searched] =
            [Engine::Schedule, Engine::BestFirst].map(|engine| numbers(puzzle, engine));
        assert!(schedule.is_some() && schedule == searched);
    });
}

/// `layers` leaps over the middle of these, and `best-first` never does.
#[test]
fn leaps_agree_with_best_first_on_long_crowds() {
    let mut long = 0;
    random::for_each(250, random::long_crowd, |_, puzzle, _| {
        let best = numbers(puzzle, Engine::BestFirst).unwrap();
        assert_eq!(Some(best), numbers(puzzle, Engine::Layers));
        let options = SolveOptions {
            engine: Some(Engine::Layers),
            strategy: None,
            no_plan: true,
        };
        let solution = puzzle.solve_with(options, &Limits::default()).unwrap();
        assert_eq!(
            best,
            solution
                .solved()
                .map(|solved| (solved.cost, solved.crossings))
        );
        long += u32::from(best.is_some_and(|best| best.1 > 60));
    });
    assert!(long > 40, "{long}");
}

/// The textbook search by kind shares only the definition of legal with the engines.
#[test]
fn crowds_agree_with_the_textbook_search() {
    let mut compared = 0;
    random::for_each(60, random::crowd, |_, puzzle, _| {
        let [layers, best_first] =
            [Engine::Layers, Engine::BestFirst].map(|engine| numbers(puzzle, engine));
        assert!(layers.is_some() && layers == best_first);
        if puzzle.travellers() < 200
            && let Ok(trace) = puzzle.trace(
                &TraceOptions {
                    by_kind: true,
                    ..TraceOptions::default()
                },
                &Limits::default(),
            )
        {
            let crossings =
                serde_json::to_value(trace.json(Lang::En)).unwrap()["crossings"].as_u64();
            assert_eq!(crossings, layers.flatten().map(|best| best.1));
            compared += 1;
        }
    });
    assert!(compared > 20, "{compared}");
}

#[test]
fn unmanned_boats_other_places_and_functions() {
    let tally = agree(2500, random::anything_wider, &Strategy::ALL);
    assert!(
        tally["solved"] > 500 && tally["impossible"] > 500,
        "{tally:?}"
    );
}

/// `count` by the engine `best-first` is Dijkstra's search, with no bound at all.
#[test]
fn prices_agree_with_a_search_without_bounds() {
    let mut solved = 0;
    let mut compare = |_: &str, puzzle: &Puzzle, _: &mut Rng| {
        let plain = puzzle.count_by(Engine::BestFirst, &Limits::default());
        let best = plain
            .unwrap()
            .and_then(|count| count.cost.zip(count.crossings));
        assert_eq!(numbers(puzzle, Engine::Indexed), Some(best));
        solved += u32::from(best.is_some());
    };
    random::for_each(100, middling::crowds, &mut compare);
    random::for_each(25, middling::lone_members, &mut compare);
    assert!(solved > 50, "{solved}");
}

/// Each has far more states than could be gone through one by one.
#[test]
fn wide_and_crowded_puzzles_end_within_a_counted_effort() {
    let row = |animals: u32, seats: u32| {
        format!(
            "travellers = ['farmer', {{ name = 'animal', count = {animals} }}]
             boat = {{ seats = {seats}, rowers = 'farmer' }}
             forbid = 'animal[i] and animal[i + 1] and not farmer'"
        )
    };
    let speeds = "travellers = [{ name = 'a', count = 3000, time = 1 }, { name = 'b', count = 3000, time = 8 }]
        boat = { seats = 3, cost = 'slowest + 1' }";
    let trips = |most: u32| {
        format!(
            "travellers = [{{ name = 'a', count = 400 }}, {{ name = 'b', count = 300 }}]
             boat = {{ seats = 4, rowers = 'a' }}
             counters = {{ name = 'trips', next = 'trips + 1', max = {most} }}"
        )
    };
    for (text, best) in [
        // Every second animal goes first, and then the rest.
        (row(60, 31), Some((3, 3))),
        // 3,000 trips out and 2,999 back, of which 1,000 take the slow in threes.
        (speeds.to_owned(), Some((2 * 5999 + 7 * 1000, 5999))),
        // Each round trip moves three, and the last trip four.
        (trips(465), Some((465, 465))),
        (trips(464), None),
    ] {
        let questions = std::sync::atomic::AtomicU32::new(0);
        let limits = Limits {
            stop: &|_| questions.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 2000,
            ..Limits::default()
        };
        let solution = Puzzle::parse(&text).unwrap().solve(&limits).unwrap();
        let found = solution
            .solved()
            .map(|solved| (solved.cost, solved.crossings));
        assert_eq!(
            found,
            best.map(|(cost, crossings): (i64, u64)| (cost.into(), crossings)),
            "{text}"
        );
    }
}
