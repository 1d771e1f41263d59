//! Runs a test on random puzzles, and shrinks the first that fails.
//!
//! proptest makes and shrinks a list of numbers, and a maker turns that list into a puzzle.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::panic;
use std::sync::Once;

use alcuin::Puzzle;
use proptest::collection::vec;
use proptest::num::u32::ANY;
use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};

/// More than a maker and its test draw.
const CHOICES: usize = 512;
const SHRINK_MILLISECONDS: u32 = 30_000;

/// Hands out a list of choices in order, and then zeros. A smaller one picks earlier in a range or a slice.
pub struct Rng(std::vec::IntoIter<u32>);

impl rand::TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next().unwrap_or(0))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let choice = u64::from(self.try_next_u32()?);
        Ok(choice << 32 | choice)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for byte in bytes {
            *byte = self.try_next_u32()?.to_be_bytes()[0];
        }
        Ok(())
    }
}

/// Calls `test` on `count` puzzles, times `ALCUIN_TEST_SCALE` if that is set. Every run has the same puzzles.
pub fn for_each(
    count: u64,
    make: fn(&mut Rng) -> String,
    test: impl FnMut(&str, &Puzzle, &mut Rng),
) {
    let scale = std::env::var("ALCUIN_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let config = Config {
        cases: (count * scale).try_into().unwrap(),
        failure_persistence: None,
        max_shrink_iters: 100_000,
        max_shrink_time: SHRINK_MILLISECONDS,
        ..Config::default()
    };
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(config, seeded);
    let test = RefCell::new(test);
    let outcome = quietly(|| {
        runner.run(&vec(ANY, CHOICES), |choices| {
            let mut rng = Rng(choices.into_iter());
            let text = make(&mut rng);
            let puzzle = Puzzle::parse(&text).unwrap_or_else(|mistake| panic!("{mistake}"));
            test.borrow_mut()(&text, &puzzle, &mut rng);
            Ok(())
        })
    });
    match outcome {
        Ok(()) => {}
        Err(TestError::Abort(reason)) => panic!("{reason}"),
        Err(TestError::Fail(reason, choices)) => {
            let text = make(&mut Rng(choices.into_iter()));
            let site = LAST_PANIC.take();
            panic!("{reason}\nat {site}, on this puzzle:\n{text}");
        }
    }
}

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
    /// The file and line of the latest panic that was not printed.
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Keeps this thread's panics from being printed, because shrinking causes thousands.
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location() {
            Some(site) if IS_QUIET.get() => LAST_PANIC.set(site.to_string()),
            _ => print(info),
        }));
    });
    IS_QUIET.set(true);
    let result = work();
    IS_QUIET.set(false);
    result
}
