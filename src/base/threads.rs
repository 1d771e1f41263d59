//! Work on all cores where the `threads` feature is on, and on one where it is not.

use crate::base::limits::{Cause, Limit, Limits};

/// Maps `items` in order. No thread is started unless `worth_it`.
#[cfg_attr(not(feature = "threads"), expect(unused_variables))]
pub(crate) fn map<T: Send, R: Send>(
    items: &mut [T],
    worth_it: bool,
    work: impl Fn(&mut T) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "threads")]
    if worth_it && has_pool() {
        use rayon::prelude::*;
        return items.par_iter_mut().with_max_len(1).map(work).collect();
    }
    items.iter_mut().map(work).collect()
}

/// A forked child, such as a Python worker, inherits the pool without its threads, and would wait for ever.
#[cfg(feature = "threads")]
fn has_pool() -> bool {
    static OWNER: std::sync::OnceLock<u32> = std::sync::OnceLock::new();
    *OWNER.get_or_init(std::process::id) == std::process::id()
}

/// Maps `items` on all cores, each core with its share of the memory. An item that needs more is
/// done again alone, so the results do not depend on the number of cores.
pub(crate) fn share<T: Send, R: Send>(
    items: &mut [T],
    limits: &Limits,
    work: impl Fn(&mut T, &Limits) -> Result<R, Limit> + Sync + Send,
) -> Vec<Result<R, Limit>> {
    const FEW: usize = 4;
    let cores = if cfg!(feature = "threads") && items.len() >= FEW {
        std::thread::available_parallelism().map_or(1, usize::from)
    } else {
        1
    };
    let shared = Limits {
        max_memory: limits.max_memory / cores as u64,
        ..*limits
    };
    let mut results = map(items, cores > 1, |item| work(item, &shared));
    for (item, result) in items.iter_mut().zip(&mut results) {
        if cores > 1
            && matches!(
                result,
                Err(Limit {
                    cause: Cause::Memory,
                    ..
                })
            )
        {
            *result = work(item, limits);
        }
    }
    results
}
