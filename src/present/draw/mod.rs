//! Pictures, as SVG. They tell things apart by weight, dashes and words, so they survive a grey printer.

mod graph;
mod layout;
mod strip;

use std::io::{self, Write};

pub(crate) use graph::graph;
pub(crate) use strip::{MOST_DRAWN, strip};
use unicode_width::UnicodeWidthChar;

use crate::present::print::escape;
use crate::present::words::Lang;

const LINE: f64 = 17.0;
const MARGIN: f64 = 16.0;

/// About how wide `text` is at the pictures' font size, erring on the wide side.
fn width(text: &str) -> f64 {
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
    let (mut lines, mut used) = (vec![String::new()], 0.0);
    for word in text.split_inclusive([' ', '、', '，', '。', '；']) {
        let fits = width(word) <= most;
        for piece in word.split_inclusive(|_| !fits) {
            if used > 0.0 && used + width(piece.trim_end()) > most {
                lines.push(String::new());
                used = 0.0;
            }
            used += width(piece);
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push_str(piece));
        }
    }
    lines
        .into_iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// The opening of a picture. Its styles are scoped, for a page or a notebook that holds it inline.
fn open(
    out: &mut dyn Write,
    (wide, high): (f64, f64),
    title: &str,
    lang: Lang,
    style: &str,
) -> io::Result<()> {
    let (wide, high, title) = (wide.ceil(), high.ceil(), escape::xml(title));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="alcuin" role="img" lang="{lang}" width="{wide}" height="{high}" viewBox="0 0 {wide} {high}">
<title>{title}</title>
<style>
.alcuin text {{ fill: #1c2530; font-family: Helvetica, Arial, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; font-size: 12px }}
.alcuin .bold {{ font-weight: bold }}
.alcuin .middle {{ text-anchor: middle }}
.alcuin .paper {{ fill: #fff }}
{style}</style>
<rect class="paper" width="{wide}" height="{high}"/>"#
    )
}

/// One line of text whose top is at `y`.
fn text(out: &mut dyn Write, (x, y): (f64, f64), class: &str, line: &str) -> io::Result<()> {
    let class = if class.is_empty() {
        String::new()
    } else {
        format!(" class=\"{class}\"")
    };
    write!(
        out,
        r#"<text x="{}" y="{}"{class}>{}</text>"#,
        x as i64,
        (y + 12.5) as i64,
        escape::xml(line)
    )
}

fn rect(
    out: &mut dyn Write,
    (x, y): (f64, f64),
    (wide, high): (f64, f64),
    class: &str,
) -> io::Result<()> {
    let [x, y, wide, high] = [x, y, wide, high].map(|length| length as i64);
    write!(
        out,
        r#"<rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="6" class="{class}"/>"#
    )
}
