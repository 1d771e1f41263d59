//! Traces and comparisons for people: as text for a terminal, or as Markdown for a handout.

use crate::present::words::marks;
use std::io::{self, Write};

use super::{Grid, Ink, Style, escape, heading, plan::trip};
use crate::present::words::{Lang, nouns, report, search};
use crate::solve::Strategy;
use crate::study::Status;
use crate::textbook::{Comparison, Step, Trace, Tried, Upshot};

/// A longer list of states is cut short.
const MOST_LISTED: usize = 40;

/// One step, in words.
struct ToldStep {
    name: String,
    banks: Vec<String>,
    scores: String,
    tried: Vec<ToldLoad>,
    frontier: String,
    closed: String,
}

/// A load that was tried, in words.
pub(crate) struct ToldLoad {
    pub load: String,
    /// What became of it; `None` for a line that only says where the search backed up to.
    pub fate: Option<String>,
    pub look: Look,
}

/// What sort of end a load came to.
#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Look {
    New,
    Seen,
    Illegal,
}

impl Look {
    fn ink(self) -> Ink {
        match self {
            Self::New => Ink::Green,
            Self::Seen => Ink::Dim,
            Self::Illegal => Ink::Red,
        }
    }
}

impl Trace<'_> {
    pub(crate) fn name(&self, node: usize) -> String {
        self.search.space.name(self.search.nodes[node].state)
    }

    /// A node's name, with the number that orders the OPEN list.
    pub(crate) fn ranked(&self, node: usize) -> String {
        let rank = self
            .search
            .scores(node)
            .pop()
            .map(|(letter, value)| format!(" {letter}={value}"));
        self.name(node) + &rank.unwrap_or_default()
    }

    fn fate(&self, tried: &Tried, lang: Lang) -> (String, Look) {
        let puzzle = self.search.space.puzzle;
        match tried.fate {
            Upshot::New(node) => (search::new(lang, self.ranked(node as usize)), Look::New),
            Upshot::Better { node, .. } => {
                (search::better(lang, self.ranked(node as usize)), Look::New)
            }
            Upshot::Seen(node) => (search::seen(lang, self.name(node as usize)), Look::Seen),
            Upshot::Rule(rule, place) => (
                search::breaks(lang, rule + 1, nouns::at(lang, puzzle, place)),
                Look::Illegal,
            ),
            Upshot::Counter(counter) => {
                let name = crate::base::text::plain(&puzzle.counters[usize::from(counter)].name);
                (search::counter_out(lang, name), Look::Illegal)
            }
            Upshot::OverBudget => (search::over_budget(lang), Look::Illegal),
        }
    }

    pub(crate) fn tell_tried(&self, step: &Step, lang: Lang) -> Vec<ToldLoad> {
        let space = &self.search.space;
        let mut node = step.node;
        let mut lines = Vec::new();
        for tried in self.tried(step) {
            if tried.from as usize != node {
                node = tried.from as usize;
                lines.push(ToldLoad {
                    load: search::back_to(lang, self.name(node)),
                    fate: None,
                    look: Look::Seen,
                });
            }
            let from = space.boat(self.search.nodes[node].state);
            let load = trip(
                space.puzzle,
                lang,
                (from, tried.to),
                &space.roster(self.aboard(tried), lang),
            );
            let (fate, look) = self.fate(tried, lang);
            lines.push(ToldLoad {
                load,
                fate: Some(fate),
                look,
            });
        }
        lines
    }

    /// The numbers by which the strategy chose the step's node.
    pub(crate) fn scores(&self, step: &Step, lang: Lang) -> String {
        let scores = self
            .search
            .scores(step.node)
            .into_iter()
            .map(|(letter, value)| format!("{letter}={value}"));
        let limit = step
            .depth_limit
            .map(|limit| search::depth(lang, self.search.nodes[step.node].crossings, limit));
        scores.chain(limit).collect::<Vec<_>>().join(" ")
    }

    fn told(&self, lang: Lang) -> impl Iterator<Item = ToldStep> {
        let (space, stack) = (&self.search.space, self.search.strategy.is_depth_first());
        let list = move |mut names: Vec<String>, all: usize, cut_first: bool| {
            if all > names.len() {
                names.insert(
                    if cut_first { 0 } else { names.len() },
                    search::more(lang, all - names.len()),
                );
            }
            if names.is_empty() {
                search::empty(lang)
            } else {
                names.join(", ")
            }
        };
        self.frontiers(MOST_LISTED)
            .enumerate()
            .map(move |(at, (step, size, frontier))| {
                let closed = &self.log.steps[(at + 1).saturating_sub(MOST_LISTED)..=at];
                ToldStep {
                    name: self.name(step.node),
                    banks: space.banks(self.search.nodes[step.node].state, lang),
                    scores: self.scores(step, lang),
                    tried: self.tell_tried(step, lang),
                    frontier: list(
                        frontier.into_iter().map(|node| self.ranked(node)).collect(),
                        size,
                        stack,
                    ),
                    closed: list(
                        closed.iter().map(|step| self.name(step.node)).collect(),
                        at + 1,
                        true,
                    ),
                }
            })
    }

    fn opening(&self, lang: Lang) -> Vec<String> {
        let (puzzle, strategy) = (self.search.space.puzzle, self.search.strategy);
        let rules = (1..)
            .zip(puzzle.rules_in_words(lang))
            .map(|(number, rule)| search::rule(lang, number, rule));
        [
            search::method(lang, strategy),
            self.search.space.legend(lang),
        ]
        .into_iter()
        .chain(rules)
        .collect()
    }

    /// How the search ended, a sentence or two each.
    pub fn findings(&self, lang: Lang) -> Vec<String> {
        let (run, puzzle) = (&self.search, self.search.space.puzzle);
        let mut findings = match self.goal {
            None => vec![report::impossible(lang)],
            Some(goal) => {
                let (path, crate::base::score::Score { cost, crossings }) = (
                    run.path(goal).into_iter().map(|node| self.name(node)),
                    run.score(goal),
                );
                let found = [search::length(
                    lang,
                    nouns::crossings(lang, crossings),
                    crossings + 1,
                )]
                .into_iter();
                let verdict = if self.optimal == Some(true) {
                    search::is_best(lang)
                } else {
                    search::not_best(lang)
                };
                let found = found
                    .chain(puzzle.has_costs().then(|| search::costs(lang, cost)))
                    .chain([verdict]);
                vec![
                    search::path(lang, path.collect::<Vec<_>>().join(" → ")),
                    nouns::sentences(lang, found),
                ]
            }
        };
        findings.extend(
            self.unsafe_start
                .iter()
                .map(|illegal| nouns::sentence(lang, &illegal.reason(puzzle, lang))),
        );
        findings.push(search::effort(
            lang,
            run.expanded,
            run.generated,
            run.largest_frontier,
        ));
        findings.extend(self.judged.iter().map(|judged| judged.words(lang)));
        findings
    }

    /// Writes each step for a terminal.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (lang, strategy) = (style.lang, self.search.strategy);
        heading(self.search.space.puzzle, style, out)?;
        self.opening(lang)
            .iter()
            .try_for_each(|line| writeln!(out, "{line}"))?;
        for (number, told) in (1..).zip(self.told(lang)) {
            let state = format!("{}  {}", told.name, told.banks.join(" | "));
            let taken = format!("{}  {}", search::take(lang, number, state), told.scores);
            writeln!(out, "\n{}", style.paint(Ink::Bold, taken.trim_end()))?;
            let (rows, mut grid) = (
                told.tried.into_iter().map(|tried| {
                    (
                        [String::new(), tried.load, tried.fate.unwrap_or_default()],
                        tried.look.ink(),
                    )
                }),
                Grid::default(),
            );
            let rows: Vec<_> = rows.collect();
            rows.iter().for_each(|row| grid.fit(&row.0));
            rows.iter().try_for_each(|(row, ink)| {
                grid.write(row, style, |at| (at == 2).then_some(*ink), out)
            })?;
            writeln!(
                out,
                "  {}{}{}",
                search::frontier(lang, strategy),
                marks::colon(lang),
                told.frontier
            )?;
            if strategy != Strategy::Bfs && !strategy.is_depth_first() {
                writeln!(out, "  CLOSED{}{}", marks::colon(lang), told.closed)?;
            }
        }
        writeln!(out)?;
        self.findings(lang)
            .iter()
            .try_for_each(|line| writeln!(out, "{line}"))
    }

    /// Writes a table with a row for each step.
    pub fn write_markdown(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let strategy = self.search.strategy;
        paragraphs(&self.opening(lang), out)?;
        let closed = |text: String| (!strategy.is_depth_first()).then(|| vec![text]);
        let headings = [
            search::step_heading(lang),
            search::taken_heading(lang),
            search::tried_heading(lang),
        ];
        let headings = headings
            .into_iter()
            .chain([search::frontier(lang, strategy)])
            .map(|text| vec![text]);
        let rows = (1..).zip(self.told(lang)).map(|(number, told): (u64, _)| {
            let line = |tried: ToldLoad| match tried.fate {
                Some(fate) => tried.load + &marks::colon(lang) + &fate,
                None => tried.load,
            };
            let tried = told.tried.into_iter().map(line).collect();
            let state = [told.name]
                .into_iter()
                .chain(told.banks)
                .chain([told.scores])
                .collect();
            [vec![number.to_string()], state, tried, vec![told.frontier]]
                .into_iter()
                .chain(closed(told.closed))
                .collect()
        });
        markdown_table(
            [headings.chain(closed("CLOSED".to_owned())).collect()]
                .into_iter()
                .chain(rows),
            out,
        )?;
        paragraphs(&self.findings(lang), out)
    }
}

fn paragraphs(lines: &[String], out: &mut dyn Write) -> io::Result<()> {
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}\n", escape::markdown(line)))
}

/// Each cell is some lines, and the first row holds the headings.
fn markdown_table(
    rows: impl Iterator<Item = Vec<Vec<String>>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (at, row) in rows.enumerate() {
        for cell in &row {
            let lines = cell
                .iter()
                .filter(|line| !line.is_empty())
                .map(|line| escape::markdown(line));
            write!(out, "| {} ", lines.collect::<Vec<_>>().join("<br>"))?;
        }
        writeln!(out, "|")?;
        if at == 0 {
            writeln!(out, "{}|", "| --- ".repeat(row.len()))?;
        }
    }
    writeln!(out)
}

impl Comparison<'_> {
    fn cells(&self, lang: Lang) -> Vec<Vec<String>> {
        let mut rows = vec![search::comparison_headings(lang)];
        for row in &self.rows {
            let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
            let [crossings, states] =
                [0, 1].map(|more| or_dash(row.crossings.map(|count| (count + more).to_string())));
            let verdict = match row.optimal {
                Some(best) => {
                    if best {
                        search::yes(lang)
                    } else {
                        search::no(lang)
                    }
                }
                None if row.status == Status::Limit => search::gave_up(lang),
                None => search::no_plan(lang),
            };
            let counts = [row.expanded, row.generated, row.largest_frontier as u64]
                .map(|count| count.to_string());
            let rest = [
                crossings,
                states,
                or_dash(row.cost.map(|cost| cost.to_string())),
                verdict,
            ];
            rows.push(
                [row.strategy.to_string()]
                    .into_iter()
                    .chain(counts)
                    .chain(rest)
                    .collect(),
            );
        }
        if !self.puzzle.has_costs() {
            rows.iter_mut().for_each(|row| drop(row.remove(6)));
        }
        rows
    }

    /// Writes a row for each strategy, for a terminal.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        heading(self.puzzle, style, out)?;
        Grid::new((0..8).map(|column| column > 0)).write_all(
            &self.cells(style.lang),
            1,
            style,
            out,
        )?;
        writeln!(out, "\n{}", self.judged.words(style.lang))
    }

    /// Writes the same as a Markdown table.
    pub fn write_markdown(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        markdown_table(
            self.cells(lang)
                .into_iter()
                .map(|row| row.into_iter().map(|cell| vec![cell]).collect()),
            out,
        )?;
        paragraphs(&[self.judged.words(lang)], out)
    }
}
