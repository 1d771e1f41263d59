//! Reads JSON Lines a batch at a time.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use crate::MAX_ANSWER;

/// A batch is large enough to keep all cores busy, and small enough to stay in their caches.
const BATCH_BYTES: usize = 1 << 20;
pub(super) const BATCH_ROWS: usize = 1024;

pub(super) struct Line {
    /// From 1.
    pub number: u64,
    span: Range<usize>,
}

/// The next few lines of a file that are not blank.
pub(super) struct Batch<R> {
    source: BufReader<R>,
    bytes: Vec<u8>,
    pub lines: Vec<Line>,
    lines_read: u64,
}

impl<R: Read> Batch<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::with_capacity(BATCH_BYTES, source);
        Self {
            source,
            bytes: Vec::new(),
            lines: Vec::new(),
            lines_read: 0,
        }
    }

    pub fn texts(&self) -> Vec<&[u8]> {
        self.lines
            .iter()
            .map(|line| &self.bytes[line.span.clone()])
            .collect()
    }

    /// Returns whether there were any more. A line that is too long is cut off just past the limit.
    pub fn refill(&mut self) -> io::Result<bool> {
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
