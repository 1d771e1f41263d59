//! A text's lines, each with its place in the text.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Line<'t> {
    pub text: &'t str,
    pub span: Range<usize>,
}

impl<'t> Line<'t> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The bytes `part` of the line.
    pub fn part(&self, part: Range<usize>) -> Self {
        Self {
            text: &self.text[part.clone()],
            span: self.span.start + part.start..self.span.start + part.end,
        }
    }

    /// The line from byte `start` on.
    pub fn after(&self, start: usize) -> Self {
        self.part(start..self.text.len())
    }
}

#[derive(Clone)]
pub(super) struct Lines<'t> {
    text: &'t str,
    next: usize,
}

impl<'t> Lines<'t> {
    /// The lines from byte `start` on; the first may be the end of a longer one.
    pub fn from(text: &'t str, start: usize) -> Self {
        Self { text, next: start }
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    fn next(&mut self) -> Option<Line<'t>> {
        let start = self.next;
        let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.next = start + length + 1;
        Some(Line {
            text: &rest[..length],
            span: start..start + length,
        })
    }
}
