//! Puzzles to hand out, a page each, and their key: one HTML file to print.

use std::io::{self, Write};

use super::draw;
use super::print::escape::xml;
use super::words::{Lang, marks, rules, worksheet as words};
use crate::base::error::Error;
use crate::base::limits::Limits;
use crate::base::problems;
use crate::base::text::plain;
use crate::puzzle::Puzzle;
use crate::solve::Solution;

const STYLE: &str = include_str!("worksheet.css");
/// The most crossings that a page has lines for.
const MOST_CROSSINGS: u64 = 90;
/// Every page has the same lines, in multiples of this, so that they do not give the length away.
const LINES_A_STEP: u64 = 6;
const MOST_LINES_A_COLUMN: u64 = 12;
const MOST_COLUMNS: u64 = 3;

struct Page {
    id: String,
    puzzle: Puzzle,
    solution: Solution,
}

/// Some puzzles to print.
#[derive(Default)]
pub struct Worksheet {
    pages: Vec<Page>,
}

impl Worksheet {
    /// Adds a page, and solves its puzzle for the key.
    pub fn add(&mut self, id: &str, puzzle: Puzzle, limits: &Limits) -> Result<(), Error> {
        let best = puzzle.best(limits)?;
        if best.is_some_and(|best| best.crossings > MOST_CROSSINGS) {
            return Err(problems::too_long_for_paper(MOST_CROSSINGS).into());
        }
        self.pages.push(Page {
            id: plain(id),
            solution: puzzle.solve(limits)?,
            puzzle,
        });
        Ok(())
    }

    /// Whether it has no page.
    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Writes a page for each student.
    pub fn write(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let solved = self.pages.iter().filter_map(|page| page.solution.solved());
        let longest = solved.map(|solved| solved.crossings).max().unwrap_or(0);
        let lines = (longest + 2)
            .next_multiple_of(LINES_A_STEP)
            .max(2 * LINES_A_STEP);
        document(&words::title(lang), lang, out, |out| {
            self.pages
                .iter()
                .try_for_each(|page| page.write(lines, lang, out))
        })
    }

    /// Writes a best plan for each, or why there is none.
    pub fn write_key(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        document(&words::key_title(lang), lang, out, |out| {
            writeln!(out, "<h1>{}</h1>", words::key_title(lang))?;
            writeln!(out, "<p>{}</p>", words::other_plans(lang))?;
            for page in &self.pages {
                writeln!(out, "<section class=\"key\">")?;
                page.write_heading(lang, out)?;
                page.solution.write_html(&page.puzzle, lang, out)?;
                writeln!(out, "</section>")?;
            }
            Ok(())
        })
    }
}

fn document(
    title: &str,
    lang: Lang,
    out: &mut dyn Write,
    body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"{lang}\">\n<meta charset=\"utf-8\">"
    )?;
    writeln!(out, "<title>{title}</title>\n<style>\n{STYLE}</style>")?;
    body(out)?;
    writeln!(out, "</html>")
}

impl Page {
    fn write_heading(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let title = self
            .puzzle
            .title(lang)
            .map_or_else(|| words::title(lang), xml);
        let id = format!("<b>{}</b>", xml(&self.id));
        let id = words::puzzle_id(lang, id);
        writeln!(
            out,
            "<header><h2>{title}</h2><p class=\"id\">{id}</p></header>"
        )
    }

    fn write(&self, lines: u64, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let puzzle = &self.puzzle;
        writeln!(out, "<section class=\"page\">")?;
        self.write_heading(lang, out)?;
        write!(out, "<p class=\"blanks\">")?;
        for blank in [words::name(lang), words::class(lang), words::number(lang)] {
            write!(out, "<span>{blank}</span>")?;
        }
        writeln!(out, "</p>")?;
        if let Some(story) = puzzle.story(lang) {
            writeln!(out, "<p class=\"story\">{}</p>", xml(story))?;
        }
        let setting = puzzle.setting(lang).join(&marks::space(lang));
        writeln!(out, "<p>{}</p>\n<figure>", xml(&setting))?;
        draw::start(puzzle, lang, out)?;
        writeln!(out, "</figure>")?;
        if !puzzle.rules.is_empty() {
            writeln!(out, "<h3>{}</h3>\n<ol>", words::rules_heading(lang))?;
            for rule in &puzzle.rules {
                writeln!(
                    out,
                    "<li>{}</li>",
                    xml(&rules::say_with_reason(lang, puzzle, rule))
                )?;
            }
            writeln!(out, "</ol>")?;
        }
        writeln!(out, "<h3>{}</h3>", words::plan_heading(lang))?;
        writeln!(out, "<p>{}</p>", xml(&words::task(lang, puzzle)))?;
        let columns = lines.div_ceil(MOST_LINES_A_COLUMN).clamp(2, MOST_COLUMNS);
        let rows = lines.div_ceil(columns);
        writeln!(out, "<ol class=\"lines\" style=\"--rows: {rows}\">")?;
        for number in 1..=lines {
            write!(out, "<li>{number}</li>")?;
        }
        writeln!(out, "</ol>\n</section>")
    }
}
