//! The library as the page's worker calls it.

use alcuin::{Limits, Progress};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker defines this.
    fn reportProgress(states: f64);
}

/// Answers one request, JSON to JSON. The page cancels a request by ending the worker.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    let stop = |progress: &Progress| {
        reportProgress(progress.states as f64);
        false
    };
    alcuin::page::answer(
        request,
        &Limits {
            max_memory: 1 << 30,
            stop: &stop,
        },
    )
}
