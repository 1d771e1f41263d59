//! Pictures, as SVG. They tell things apart by weight, dashes and words, so they survive a grey printer.

mod graph;
mod layout;
mod paint;
mod strip;

use std::io::{self, Write};

pub(crate) use graph::graph;
use paint::Paint;
pub(crate) use strip::{MOST_DRAWN, start, strip};
use unicode_width::UnicodeWidthChar;

use crate::present::print::escape;
use crate::present::words::Lang;

/// The height of a line of text.
const LINE: f64 = 17.0;
const MARGIN: f64 = 16.0;
/// A narrow picture is widened to this, to leave room for its heading.
const LEAST_WIDTH: f64 = 460.0;

/// In pixels from the top left.
#[derive(Clone, Copy, Default)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn moved(self, right: f64, down: f64) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

#[derive(Clone, Copy)]
struct Size {
    width: f64,
    height: f64,
}

/// About how wide `text` is at the pictures' font size, erring on the wide side.
fn text_width(text: &str) -> f64 {
    let of = |c: char| match c {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | ' ' | ',' | '.' | ':' | ';' | '[' | ']' | '(' | ')'
        | '-' => 4.6,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 11.5,
        'A'..='Z' | '×' | '&' => 9.2,
        _ if c.is_ascii() => 7.4,
        '\u{1F000}'.. => 16.0,
        _ => [0.0, 9.0, 12.2][c.width().unwrap_or(0).min(2)],
    };
    text.chars().map(of).sum()
}

/// Breaks `text` into lines of at most `most` in width: after a space or a comma where it can, and else anywhere.
fn wrap(text: &str, most: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0.0;
    for word in text.split_inclusive([' ', '、', '，', '。', '；']) {
        let fits = text_width(word) <= most;
        for piece in word.split_inclusive(|_| !fits) {
            if used > 0.0 && used + text_width(piece.trim_end()) > most {
                lines.push(String::new());
                used = 0.0;
            }
            used += text_width(piece);
            if let Some(line) = lines.last_mut() {
                line.push_str(piece);
            }
        }
    }
    lines
        .into_iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// The opening of a picture.
fn open(out: &mut dyn Write, size: Size, title: &str, lang: Lang) -> io::Result<()> {
    let width = size.width.ceil();
    let height = size.height.ceil();
    let title = escape::xml(title);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="alcuin" role="img" lang="{lang}" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<rect{} width="{width}" height="{height}"/><g{}>"#,
        paint::PAPER,
        paint::LETTERS
    )
}

fn close(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</g></svg>")
}

/// The lines above a picture.
struct Heading {
    title: Vec<String>,
    notes: Vec<String>,
}

impl Heading {
    fn height(&self) -> f64 {
        LINE * (self.title.len() + self.notes.len()) as f64
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for (row, line) in self.title.iter().chain(&self.notes).enumerate() {
            let at = Point {
                x: MARGIN,
                y: MARGIN + LINE * row as f64,
            };
            let paint = if row < self.title.len() {
                paint::BOLD
            } else {
                paint::PLAIN
            };
            text(out, at, paint, line)?;
        }
        Ok(())
    }
}

/// One line of text whose top is level with `at`.
fn text(out: &mut dyn Write, at: Point, paint: Paint, line: &str) -> io::Result<()> {
    write!(
        out,
        r#"<text x="{}" y="{}"{paint}>{}</text>"#,
        at.x as i64,
        (at.y + 12.5) as i64,
        escape::xml(line)
    )
}

fn rect(out: &mut dyn Write, at: Point, size: Size, paint: Paint) -> io::Result<()> {
    let [x, y, width, height] = [at.x, at.y, size.width, size.height].map(|length| length as i64);
    write!(
        out,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6"{paint}/>"#
    )
}
