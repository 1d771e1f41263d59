//! The clock behind `--timeout`, and the line that shows a long search's progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};

use crate::present::words::report;
use crate::{Lang, Progress};

const QUIET_FOR: Duration = Duration::from_secs(1);

pub(super) struct Clock {
    began: Instant,
    pub timeout: Option<Duration>,
    lang: Lang,
    line: Mutex<ProgressLine>,
    /// Progress is counted in rows, not states.
    rows: AtomicBool,
    has_printed: AtomicBool,
}

struct ProgressLine {
    spinner: Option<ProgressBar>,
    /// When it may next be drawn, counted from `began`.
    due: Duration,
}

impl Clock {
    pub fn new(timeout: Option<Duration>, lang: Lang) -> Self {
        Self {
            began: Instant::now(),
            timeout,
            lang,
            line: Mutex::new(ProgressLine {
                spinner: None,
                due: QUIET_FOR,
            }),
            rows: false.into(),
            has_printed: false.into(),
        }
    }

    pub fn count_rows(&self) {
        self.rows.store(true, Ordering::Relaxed);
    }

    pub fn has_printed(&self) -> bool {
        self.has_printed.load(Ordering::Relaxed)
    }

    /// Whether the time is up. A search asks this often, so it also shows the progress.
    pub fn is_up(&self, progress: &Progress) -> bool {
        self.show(progress.states);
        self.timeout
            .is_some_and(|timeout| self.began.elapsed() >= timeout)
    }

    pub fn show(&self, done: u64) {
        let elapsed = self.began.elapsed();
        // A search must not wait for another thread to finish drawing.
        let Ok(mut line) = self.line.try_lock() else {
            return;
        };
        if elapsed < line.due {
            return;
        }
        line.due = elapsed + QUIET_FOR / 10;
        if io::stderr().is_terminal() {
            let words = if self.rows.load(Ordering::Relaxed) {
                report::rows_done
            } else {
                report::searching
            };
            line.spinner
                .get_or_insert_with(ProgressBar::new_spinner)
                .set_message(words(self.lang, HumanCount(done), elapsed.as_secs()));
        }
    }

    pub fn hide(&self) {
        let spinner = self
            .line
            .lock()
            .ok()
            .and_then(|mut line| line.spinner.take());
        if let Some(spinner) = spinner {
            spinner.finish_and_clear();
        }
    }

    /// A writer that clears the progress line first, so that the two never mix.
    pub fn guard<W>(&self, out: W) -> Guarded<'_, W> {
        Guarded { clock: self, out }
    }
}

pub(super) struct Guarded<'a, W> {
    clock: &'a Clock,
    pub out: W,
}

impl<W: Write> Write for Guarded<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.clock.has_printed.store(true, Ordering::Relaxed);
        if io::stdout().is_terminal() {
            self.clock.hide();
            if let Ok(mut line) = self.clock.line.lock() {
                line.due = self.clock.began.elapsed() + QUIET_FOR;
            }
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
