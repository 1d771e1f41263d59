//! What the targets share.

use std::io::sink;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use alcuin::{
    Engine, Error, GraphFormat, Lang, Limits, Mistake, PlanFormat, Puzzle, SolveOptions, Style,
};

/// Gives `work` a little time, counted and not measured, so that a finding can be repeated.
pub fn briefly<T>(work: impl FnOnce(&Limits) -> Result<T, Error>) -> Option<T> {
    let asked = AtomicU32::new(0);
    match work(&Limits {
        max_memory: 20 << 20,
        stop: &|_| asked.fetch_add(1, Relaxed) > 3,
    }) {
        Err(Error::Bug(bug)) => panic!("{bug:?}"),
        outcome => outcome.ok(),
    }
}

/// Whatever was read must be told, solved and drawn without a panic, and every method must agree on it.
pub fn exercise(read: Result<Puzzle, Mistake>) {
    let puzzle = match read {
        Ok(puzzle) if puzzle.travellers() <= 200 => puzzle,
        Ok(_) => return,
        Err(mistake) => return drop(mistake.render(Lang::Zh, None, true)),
    };
    Lang::ALL
        .into_iter()
        .for_each(|lang| drop(puzzle.question(lang)));
    let mut answers = Vec::from_iter(
        briefly(|limits| puzzle.count(limits)).map(|count| count.cost.zip(count.crossings)),
    );
    for engine in Engine::ALL.map(Some).into_iter().chain([None]) {
        let Some(solution) = briefly(|limits| {
            puzzle.solve_with(
                SolveOptions {
                    engine,
                    ..SolveOptions::default()
                },
                limits,
            )
        }) else {
            continue;
        };
        answers.push(
            solution
                .solved()
                .map(|solved| (solved.cost, solved.crossings)),
        );
        for format in PlanFormat::ALL
            .into_iter()
            .filter(|format| engine.is_none() && format.suits(&puzzle, Some(&solution)).is_ok())
        {
            solution
                .write(&puzzle, format, Style::default(), &mut sink())
                .unwrap();
        }
    }
    assert!(
        answers.windows(2).all(|pair| pair[0] == pair[1]),
        "{answers:?}"
    );
    briefly(|limits| puzzle.explain(limits));
    briefly(|limits| {
        puzzle
            .graph(true, limits)
            .map(|graph| graph.write(GraphFormat::Dot, Lang::En, &mut sink()))
    });
}
