//! `grade`: reads JSON Lines a batch at a time, and prints each batch's verdicts.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;

use super::check::Marking;
use super::{Context, Exit, Outcome, input};
use crate::base::problems;
use crate::{Grader, MAX_ANSWER, Progress};

/// A batch is large enough to keep all cores busy, and small enough to stay in their caches.
const BATCH_BYTES: usize = 1 << 20;
const BATCH_ROWS: usize = 1024;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Args)]
#[command(after_help = "\
Here --timeout is for each row, and is 10 seconds unless given.

Example:
  alcuin grade answered.jsonl --shortest > verdicts.jsonl")]
pub(super) struct Grade {
    /// The rows of `alcuin generate`, each with a response added, or - for standard input
    file: PathBuf,
    /// The key that holds the response, or a path to it such as output.choices.0.message
    #[arg(long, value_name = "KEY", default_value = "response")]
    field: String,
    #[command(flatten)]
    marking: Marking,
}

impl Grade {
    pub fn run(self, context: &mut Context) -> Outcome {
        let lang = context.style.lang;
        let timeout = context.clock.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let start_clock = || {
            let began = Instant::now();
            move |_: &Progress| began.elapsed() >= timeout
        };
        let mut grader = Grader::new(&self.field, self.marking.options());
        let mut batch = Batch::new(input::open_text(&self.file)?);
        context.clock.count_rows();
        while batch
            .refill()
            .map_err(|error| problems::cannot_read(self.file.display(), error))?
        {
            let mut lines: Vec<&[u8]> = batch
                .lines
                .iter()
                .map(|line| &batch.bytes[line.span.clone()])
                .collect();
            for (row, line) in grader
                .grade(&mut lines, &context.limits, start_clock)
                .iter()
                .zip(&batch.lines)
            {
                if row.result.is_err() {
                    context.exit = Exit::BadInput;
                }
                context.print_json(&row.json(line.number, lang, |mistake| {
                    super::advice::wording(mistake, lang)
                }))?;
            }
            context.out.flush()?;
            context.clock.show(grader.summary().total().rows);
        }
        context.clock.hide();
        grader.summary().write(lang, &mut io::stderr())?;
        Ok(context.exit)
    }
}

struct Line {
    /// From 1.
    number: u64,
    span: Range<usize>,
}

/// The next few lines of a file that are not blank.
struct Batch<R> {
    source: BufReader<R>,
    bytes: Vec<u8>,
    lines: Vec<Line>,
    lines_read: u64,
}

impl<R: Read> Batch<R> {
    fn new(source: R) -> Self {
        let source = BufReader::with_capacity(BATCH_BYTES, source);
        Self {
            source,
            bytes: Vec::new(),
            lines: Vec::new(),
            lines_read: 0,
        }
    }

    /// Returns whether there were any more. A line that is too long is cut off just past the limit.
    fn refill(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        self.lines.clear();
        while self.bytes.len() < BATCH_BYTES && self.lines.len() < BATCH_ROWS {
            let start = self.bytes.len();
            let length = (&mut self.source)
                .take(MAX_ANSWER as u64 + 1)
                .read_until(b'\n', &mut self.bytes)?;
            self.lines_read += 1;
            if length > MAX_ANSWER && !self.bytes.ends_with(b"\n") {
                self.source.skip_until(b'\n')?;
            }
            if !self.bytes[start..].trim_ascii().is_empty() {
                self.lines.push(Line {
                    number: self.lines_read,
                    span: start..start + length,
                });
            }
            // A program that writes one row and waits must get its verdict.
            if length == 0 || self.source.buffer().is_empty() && !self.lines.is_empty() {
                break;
            }
        }
        Ok(!self.lines.is_empty())
    }
}
