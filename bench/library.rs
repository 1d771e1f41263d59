//! Prints the seconds that one task takes through the library: `library TASK PUZZLE ANSWER COUNT`.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Instant;
use std::{env, fs, io};

use alcuin::{Checker, GraphFormat, Lang, Limits, Puzzle, Recipe, TraceOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, task, puzzle, answer, count, ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Ok(());
    };
    let (text, answer, limits) = (
        fs::read_to_string(puzzle)?,
        fs::read_to_string(answer)?,
        &Limits::default(),
    );
    let (recipe, by_kind) = (
        Recipe {
            count: Some(count.parse()?),
            ..Recipe::default()
        },
        true,
    );
    let mut times = Vec::new();
    while times.iter().sum::<f64>() < 1.0 {
        let (began, puzzle) = (Instant::now(), Puzzle::parse(&text)?);
        match task.as_str() {
            "solve" => _ = black_box(puzzle.solve(limits)?),
            "count" => _ = black_box(puzzle.count(limits)?),
            "explain" => _ = black_box(puzzle.explain(limits)?),
            "check" => _ = black_box(Checker::new(puzzle).check(&answer, Lang::En, limits)?),
            "trace" => {
                _ = black_box(puzzle.trace(
                    &TraceOptions {
                        by_kind,
                        ..TraceOptions::default()
                    },
                    limits,
                )?)
            }
            "graph" => puzzle.graph(by_kind, limits)?.write(
                GraphFormat::Svg,
                Lang::En,
                black_box(&mut io::sink()),
            )?,
            _ => _ = recipe.generate(limits, |_| ControlFlow::Continue(()))?,
        }
        times.push(began.elapsed().as_secs_f64());
    }
    println!("{}", times.into_iter().fold(f64::MAX, f64::min));
    Ok(())
}
