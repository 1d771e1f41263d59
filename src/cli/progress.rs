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
    line: Mutex<Line>,
    /// Progress is counted in rows, not states.
    rows: AtomicBool,
}

struct Line {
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
            line: Mutex::new(Line {
                spinner: None,
                due: QUIET_FOR,
            }),
            rows: false.into(),
        }
    }

    pub fn count_rows(&self) {
        self.rows.store(true, Ordering::Relaxed);
    }

    pub fn is_up(&self, progress: &Progress) -> bool {
        self.show(progress.states);
        self.timeout
            .is_some_and(|timeout| self.began.elapsed() >= timeout)
    }

    pub fn show(&self, done: u64) {
        let (elapsed, Ok(mut line)) = (self.began.elapsed(), self.line.try_lock()) else {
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
        if let Some(spinner) = self
            .line
            .lock()
            .ok()
            .and_then(|mut line| line.spinner.take())
        {
            spinner.finish_and_clear();
        }
    }

    /// A writer that clears the progress line first, so that the two never mix.
    pub fn guard(&self, out: impl Write) -> impl Write {
        Guarded(self, out)
    }
}

struct Guarded<'a, W>(&'a Clock, W);

impl<W: Write> Write for Guarded<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if io::stdout().is_terminal() {
            self.0.hide();
            if let Ok(mut line) = self.0.line.lock() {
                line.due = self.0.began.elapsed() + QUIET_FOR;
            }
        }
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
