//! Expressions, as a rule, a cost, a counter's `next` and a heuristic.

#![no_main]

use alcuin::{Lang, Puzzle, Strategy, TraceOptions};

fn puzzle([rule, cost, next]: [&str; 3]) -> Result<Puzzle, alcuin::Mistake> {
    Puzzle::parse(&format!(
        "params = {{ n = 2 }}
        travellers = [{{ name = 'a', count = 3, time = 1 }}, {{ name = 'b', count = 2, time = [0.5, 2] }}]
        groups = {{ g = ['a', 'b[1]'] }}
        boat = {{ seats = 2, cost = '{cost}' }}
        counters = [{{ name = 'c', next = '{next}', max = 2 }}]
        forbid = ['{rule}', 'slowest > 9']"
    ))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for parts in [[text, "1", "0"], ["0", text, "0"], ["0", "1", text]] {
        alcuin_fuzz::exercise(puzzle(parts));
    }
    let options = TraceOptions {
        strategy: Strategy::Astar,
        heuristic: Some(text.into()),
        ..TraceOptions::default()
    };
    let plain = puzzle(["0", "slowest", "0"]).unwrap();
    alcuin_fuzz::briefly(|limits| {
        plain
            .trace(&options, limits)
            .map(|trace| trace.findings(Lang::En))
    });
});
