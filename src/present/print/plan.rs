//! A plan as a table for people: each crossing, who is aboard, and who is where afterwards.

use crate::present::words::marks;
use std::io::{self, Write};

use super::{Grid, Ink, Style, escape, heading};
use crate::base::limits::{Limits, Watch};
use crate::plan::{Plan, Position, State};
use crate::present::words::{Lang, nouns, report};
use crate::puzzle::{Place, Puzzle};
use crate::solve::{Solution, Solved};

/// Above this many travellers a place shows counts, so that a row's length does not grow with them.
const MOST_NAMED: u32 = 14;
/// Above this many kinds it shows one count for them all.
const MOST_KINDS: usize = 5;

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
    match solution {
        Solution::Solved(solved) => writeln!(
            out,
            "{}",
            style.paint(Ink::Green, solved.summary(puzzle, style.lang))
        )?,
        Solution::Impossible(impossible) => {
            writeln!(
                out,
                "{}",
                style.paint(Ink::Red, report::impossible(style.lang))
            )?;
            for point in impossible.points(puzzle, style.lang) {
                writeln!(out, "{}", nouns::sentence(style.lang, &point))?;
            }
        }
    }
    writeln!(
        out,
        "{}",
        style.paint(Ink::Dim, report::assumed(style.lang, puzzle))
    )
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
        const MOST_CROSSINGS: usize = 100;
        let solved = match self {
            Self::Solved(solved) => solved,
            Self::Impossible(why) => {
                return writeln!(
                    out,
                    "<p>{} {}</p>",
                    report::impossible(lang),
                    escape::xml(&why.reason(puzzle, lang))
                );
            }
        };
        if let Some(plan) = &solved.plan {
            let rest = (plan.len() > MOST_CROSSINGS).then(|| vec!["…".to_owned()]);
            writeln!(out, "<table>")?;
            for (at, row) in plan
                .rows(puzzle, lang)
                .take(2 + MOST_CROSSINGS)
                .chain(rest)
                .enumerate()
            {
                let tag = if at == 0 { "th" } else { "td" };
                let cell = |text: &String| {
                    format!(
                        "<{tag} style=\"text-align: left\">{}</{tag}>",
                        escape::xml(text)
                    )
                };
                writeln!(out, "<tr>{}</tr>", row.iter().map(cell).collect::<String>())?;
            }
            writeln!(out, "</table>")?;
        }
        writeln!(out, "<p>{}</p>", solved.summary(puzzle, lang))
    }
}

impl Solved {
    /// The plan's numbers in a sentence, which claims a best plan only where that is proved.
    pub fn summary(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let crossings = nouns::crossings(lang, self.crossings);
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
                1 if at > 1 => Some(if row[1].starts_with('←') {
                    Ink::Yellow
                } else {
                    Ink::Cyan
                }),
                _ => None,
            };
            grid.write(&row, style, ink, out)?;
        }
        Ok(())
    }

    /// The cells of the plan's table: the headings, the start, and a row for each crossing.
    fn rows<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        lang: Lang,
    ) -> impl Iterator<Item = Vec<String>> + 'a {
        let costs = |cost, total| [cost, total].into_iter().filter(|_| puzzle.has_costs());
        let mut headings = vec!["#".to_owned(), report::crossing_heading(lang)];
        headings.extend(costs(
            report::cost_heading(lang),
            report::total_heading(lang),
        ));
        headings.extend(
            puzzle
                .places
                .iter()
                .map(|site| site.label.get(lang).to_owned()),
        );
        headings.extend(
            puzzle
                .counters
                .iter()
                .map(|counter| crate::base::text::plain(&counter.name)),
        );

        let watch = Watch::new(&Limits {
            max_memory: u64::MAX,
            ..Limits::default()
        });
        let mut position = Position::start(puzzle, &watch).ok();
        let steps = [None]
            .into_iter()
            .chain(self.crossings().map(Some))
            .enumerate();
        let rows = steps.filter_map(move |(number, crossing)| {
            let (position, mut row) = (
                position.as_mut()?,
                Vec::with_capacity(4 + puzzle.places.len()),
            );
            match crossing {
                None => row.extend(
                    [String::new(), report::start(lang)]
                        .into_iter()
                        .chain(costs(String::new(), String::new())),
                ),
                Some(crossing) => {
                    let before = position.spent;
                    position
                        .cross(crossing.to, crossing.aboard, &watch)
                        .ok()?
                        .ok()?;
                    let load = nouns::roster(lang, puzzle, crossing.aboard, usize::MAX);
                    row.extend([
                        number.to_string(),
                        trip(puzzle, lang, (crossing.from, crossing.to), &load),
                    ]);
                    row.extend(
                        [position.spent - before, position.spent]
                            .iter()
                            .filter(|_| puzzle.has_costs())
                            .map(|&units| puzzle.cost(units).to_string()),
                    );
                }
            }
            row.extend(
                puzzle
                    .all_places()
                    .map(|place| bank(puzzle, lang, position, place)),
            );
            row.extend(position.state.counters.iter().map(i64::to_string));
            Some(row)
        });
        [headings].into_iter().chain(rows)
    }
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

fn bank(puzzle: &Puzzle, lang: Lang, position: &Position, place: Place) -> String {
    let mut text = match position.heads(None, place) {
        0 => String::new(),
        _ if puzzle.travellers() <= MOST_NAMED => named(puzzle, lang, &position.state, place),
        heads if puzzle.kinds.len() > MOST_KINDS => nouns::travellers(lang, heads),
        _ => {
            let mut text = String::with_capacity(64);
            for (at, kind) in puzzle.kinds.iter().enumerate() {
                let (heads, mut digits) = (position.heads(Some(at), place), itoa::Buffer::new());
                let parts = [
                    if text.is_empty() {
                        ""
                    } else {
                        nouns::comma(lang)
                    },
                    kind.label.get(lang),
                    "×",
                    digits.format(heads),
                ];
                text.extend(parts.into_iter().take([0, 2, 4][heads.min(2) as usize]));
            }
            text
        }
    };
    if text.is_empty() {
        text.push('-');
    }
    text
}

fn named(puzzle: &Puzzle, lang: Lang, state: &State, place: Place) -> String {
    nouns::roster(
        lang,
        puzzle,
        &state.at(place).collect::<Vec<_>>(),
        usize::MAX,
    )
}
