//! A plan as a table for people: each crossing, who is aboard, and who is where afterwards.

use std::io::{self, Write};

use super::{Grid, Ink, Style, escape, heading};
use crate::base::limits::{Limits, Watch};
use crate::plan::{Crossing, Plan, Position};
use crate::present::words::{Lang, marks, nouns, report};
use crate::puzzle::{Place, Puzzle};
use crate::solve::{Solution, Solved};

/// Above this many travellers a place shows counts, so that a row's length does not grow with them.
const MOST_NAMED: u32 = 14;
/// Above this many kinds it shows one count for them all.
const MOST_KINDS: usize = 5;
/// A plan in HTML is cut short after this many crossings.
const MOST_CROSSINGS: usize = 100;

/// The title, the plan's table and its numbers, or why there is no plan.
pub(crate) fn solution(
    puzzle: &Puzzle,
    solution: &Solution,
    style: Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    heading(puzzle, style, out)?;
    if let Some(plan) = solution.solved().and_then(|solved| solved.plan.as_ref()) {
        plan.write(puzzle, style, out)?;
        writeln!(out)?;
    }
    let lang = style.lang;
    match solution {
        Solution::Solved(solved) => {
            let summary = style.paint(Ink::Green, solved.summary(puzzle, lang));
            writeln!(out, "{summary}")?;
        }
        Solution::Impossible(impossible) => {
            writeln!(out, "{}", style.paint(Ink::Red, report::impossible(lang)))?;
            for point in impossible.points(puzzle, lang) {
                writeln!(out, "{}", nouns::sentence(lang, &point))?;
            }
        }
    }
    let assumed = style.paint(Ink::Dim, report::assumed(lang, puzzle));
    writeln!(out, "{assumed}")
}

impl Solution {
    /// The plan's numbers, or that there is no plan and why.
    pub(crate) fn summary(&self, puzzle: &Puzzle, lang: Lang) -> String {
        match self {
            Self::Solved(solved) => solved.summary(puzzle, lang),
            Self::Impossible(why) => {
                nouns::sentences(lang, [report::impossible(lang), why.reason(puzzle, lang)])
            }
        }
    }

    /// Writes this solution of `puzzle` as a table and a paragraph, for a notebook. A long plan is cut short.
    pub fn write_html(&self, puzzle: &Puzzle, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Solved(solved) => {
                if let Some(plan) = &solved.plan {
                    plan.write_html(puzzle, lang, out)?;
                }
                writeln!(out, "<p>{}</p>", solved.summary(puzzle, lang))
            }
            Self::Impossible(why) => {
                let reason = escape::xml(&why.reason(puzzle, lang));
                writeln!(out, "<p>{} {reason}</p>", report::impossible(lang))
            }
        }
    }
}

impl Solved {
    /// The plan's numbers in a sentence, which claims a best plan only where that is proved.
    pub fn summary(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let crossings = nouns::crossings(lang, puzzle.scene, self.crossings);
        match (self.best, puzzle.has_costs()) {
            (true, _) => report::best(lang, puzzle, self.score()),
            (false, false) => report::some_plan(lang, self.method, crossings),
            (false, true) => report::some_plan_with_cost(lang, self.method, self.cost, crossings),
        }
    }
}

impl Plan {
    /// Writes the plan as a table.
    pub fn write(&self, puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let mut grid = Grid::new([true, false, puzzle.has_costs(), puzzle.has_costs()]);
        // Twice over, so that no more than one row is held at a time.
        self.rows(puzzle, style.lang).for_each(|row| grid.fit(&row));
        for (at, row) in self.rows(puzzle, style.lang).enumerate() {
            let ink = |column| match column {
                _ if at == 0 => Some(Ink::Bold),
                0 => Some(Ink::Dim),
                1 if at > 1 && row[1].starts_with('←') => Some(Ink::Yellow),
                1 if at > 1 => Some(Ink::Cyan),
                _ => None,
            };
            grid.write(&row, style, ink, out)?;
        }
        Ok(())
    }

    fn write_html(&self, puzzle: &Puzzle, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        // The headings and the start come before the crossings.
        let shown = self.rows(puzzle, lang).take(2 + MOST_CROSSINGS);
        let ellipsis = (self.len() > MOST_CROSSINGS).then(|| vec!["…".to_owned()]);
        writeln!(out, "<table>")?;
        for (at, row) in shown.chain(ellipsis).enumerate() {
            let tag = if at == 0 { "th" } else { "td" };
            write!(out, "<tr>")?;
            for cell in &row {
                let cell = escape::xml(cell);
                write!(out, "<{tag} style=\"text-align: left\">{cell}</{tag}>")?;
            }
            writeln!(out, "</tr>")?;
        }
        writeln!(out, "</table>")
    }

    /// The cells of the plan's table: the headings, the start, and a row for each crossing.
    fn rows<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        lang: Lang,
    ) -> impl Iterator<Item = Vec<String>> + 'a {
        let watch = Watch::new(&Limits {
            max_memory: u64::MAX,
            ..Limits::default()
        });
        let mut position = Position::start(puzzle, &watch).ok();
        let start = position
            .as_ref()
            .map(|position| start_row(puzzle, lang, position));
        let crossings = self
            .crossings()
            .enumerate()
            .filter_map(move |(at, crossing)| {
                crossing_row(puzzle, lang, at + 1, crossing, position.as_mut()?, &watch)
            });
        [headings(puzzle, lang)]
            .into_iter()
            .chain(start)
            .chain(crossings)
    }
}

fn headings(puzzle: &Puzzle, lang: Lang) -> Vec<String> {
    let mut row = vec!["#".to_owned(), report::crossing_heading(lang, puzzle.scene)];
    if puzzle.has_costs() {
        row.extend([report::cost_heading(lang), report::total_heading(lang)]);
    }
    for site in &puzzle.places {
        row.push(site.label.get(lang).to_owned());
    }
    for counter in &puzzle.counters {
        row.push(nouns::counter_heading(lang, counter));
    }
    row
}

fn start_row(puzzle: &Puzzle, lang: Lang, position: &Position) -> Vec<String> {
    let mut row = vec![String::new(), report::start(lang)];
    if puzzle.has_costs() {
        row.extend([String::new(), String::new()]);
    }
    push_state(&mut row, puzzle, lang, position);
    row
}

/// Makes the crossing from `position`. An illegal one has no row.
fn crossing_row(
    puzzle: &Puzzle,
    lang: Lang,
    number: usize,
    crossing: Crossing,
    position: &mut Position,
    watch: &Watch,
) -> Option<Vec<String>> {
    let spent_before = position.spent;
    let Ok(Ok(_)) = position.cross(crossing.to, crossing.aboard, watch) else {
        return None;
    };
    let load = match crossing.aboard {
        [] => nouns::no_one(lang),
        aboard => nouns::roster(lang, puzzle, aboard, usize::MAX),
    };
    let mut row = Vec::with_capacity(4 + puzzle.places.len());
    row.push(number.to_string());
    row.push(trip(puzzle, lang, (crossing.from, crossing.to), &load));
    if puzzle.has_costs() {
        row.push(puzzle.cost(position.spent - spent_before).to_string());
        row.push(puzzle.cost(position.spent).to_string());
    }
    push_state(&mut row, puzzle, lang, position);
    Some(row)
}

/// Adds a cell for each place and each counter.
fn push_state(row: &mut Vec<String>, puzzle: &Puzzle, lang: Lang, position: &Position) {
    for place in puzzle.all_places() {
        row.push(bank(puzzle, lang, position, place));
    }
    row.extend(position.state.counters.iter().map(i64::to_string));
}

/// "→ farmer, goat", with the destination where there are more than two places.
pub(crate) fn trip(puzzle: &Puzzle, lang: Lang, (from, to): (Place, Place), load: &str) -> String {
    let arrow = if to > from { '→' } else { '←' };
    match puzzle.places.len() {
        2 => format!("{arrow} {load}"),
        _ => format!(
            "{arrow} {}{}{load}",
            puzzle.site(to).label.get(lang),
            marks::colon(lang)
        ),
    }
}

/// Who is at `place`, in as much detail as the puzzle's size allows.
fn bank(puzzle: &Puzzle, lang: Lang, position: &Position, place: Place) -> String {
    let text = match position.heads(None, place) {
        0 => String::new(),
        _ if puzzle.travellers() <= MOST_NAMED => {
            let members: Vec<_> = position.state.at(place).collect();
            nouns::roster(lang, puzzle, &members, usize::MAX)
        }
        heads if puzzle.kinds.len() > MOST_KINDS => nouns::travellers(lang, heads),
        _ => heads_by_kind(puzzle, lang, position, place),
    };
    if text.is_empty() {
        "-".to_owned()
    } else {
        text
    }
}

/// "missionary×20, cannibal". A long plan has millions of these cells, so it avoids `format!`.
fn heads_by_kind(puzzle: &Puzzle, lang: Lang, position: &Position, place: Place) -> String {
    let mut text = String::with_capacity(64);
    for (at, kind) in puzzle.kinds.iter().enumerate() {
        let heads = position.heads(Some(at), place);
        if heads == 0 {
            continue;
        }
        if !text.is_empty() {
            text.push_str(nouns::comma(lang));
        }
        text.push_str(kind.label.get(lang));
        if heads > 1 {
            text.push('×');
            text.push_str(itoa::Buffer::new().format(heads));
        }
    }
    text
}
