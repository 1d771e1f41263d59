//! Ends the command with exit code 3 where a search cannot do so itself: when the system has no more
//! memory to give, and when the time is up during work that asks no questions, such as reading a file.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::context::Exit;
use super::progress::Clock;
use crate::{Cause, Lang, Limit, Progress};

/// A search has this long after its time is up to say for itself what it had proved.
const GRACE: Duration = Duration::from_millis(400);

/// Made ahead, as there will be no memory to make it with.
static OUT_OF_MEMORY: OnceLock<String> = OnceLock::new();

/// How a limit is reported.
#[derive(Clone, Copy)]
pub(super) struct LastWords {
    pub json: bool,
    pub lang: Lang,
    /// The time that the whole command has.
    pub timeout: Option<Duration>,
}

impl LastWords {
    fn of(self, cause: Cause) -> String {
        let limit = Limit {
            cause,
            progress: Progress::default(),
        };
        if self.json {
            serde_json::to_string(&limit.json(self.lang)).unwrap_or_default()
        } else {
            limit.reason(self.lang)
        }
    }

    /// Runs `command`, and ends the process if that has printed nothing soon after the time is up.
    pub fn guard<T>(self, clock: &Clock, command: impl FnOnce() -> T) -> T {
        OUT_OF_MEMORY.get_or_init(|| self.of(Cause::Memory));
        return_freed_memory();
        let Some(timeout) = self.timeout else {
            return command();
        };
        std::thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            let watch = move || {
                let waited = ended.recv_timeout(timeout.saturating_add(GRACE));
                if waited == Err(RecvTimeoutError::Timeout) && !clock.has_printed() {
                    clock.hide();
                    end_with(&self.of(Cause::Stopped));
                }
            };
            // With no thread to be had, the search's own questions still keep the time.
            let _ = std::thread::Builder::new().spawn_scoped(scope, watch);
            command()
        })
    }
}

fn end_with(words: &str) -> ! {
    // If this fails, the exit code still says what happened.
    let _ = writeln!(io::stdout(), "{words}");
    std::process::exit(Exit::Limit as i32)
}

/// glibc keeps ever larger blocks that a thread has freed for that thread alone. Searches that follow
/// one another on several threads would then hold more between them than `--max-memory` allows.
#[allow(unsafe_code)]
fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointer, and may be called at any time.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}

/// The system's allocator, but one that exits as at a memory limit where that would abort.
pub struct Allocator;

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    match OUT_OF_MEMORY.get() {
        Some(words) if block.is_null() => end_with(words),
        _ => block,
    }
}

// SAFETY: each call is the system allocator's, with the same arguments and the same result.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
