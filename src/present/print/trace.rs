//! Traces and comparisons for people: as text for a terminal, or as Markdown for a handout.

use std::io::{self, Write};

use super::{Grid, Ink, Style, escape, heading, plan::trip};
use crate::present::words::{Lang, marks, nouns, report, search};
use crate::solve::Strategy;
use crate::study::Status;
use crate::textbook::{Comparison, LoggedOutcome, Snapshot, StrategyRun, Trace, TraceStep};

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
    pub outcome: Option<String>,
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
    fn of(outcome: LoggedOutcome) -> Self {
        match outcome {
            LoggedOutcome::New(_) | LoggedOutcome::Better { .. } => Self::New,
            LoggedOutcome::Seen(_) => Self::Seen,
            LoggedOutcome::Rule { .. } | LoggedOutcome::Counter(_) | LoggedOutcome::OverBudget => {
                Self::Illegal
            }
        }
    }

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
            .evaluations(node)
            .pop()
            .map(|rank| format!(" {}={}", rank.letter, rank.value));
        self.name(node) + &rank.unwrap_or_default()
    }

    fn tell_outcome(&self, outcome: LoggedOutcome, lang: Lang) -> String {
        let puzzle = self.search.space.puzzle;
        match outcome {
            LoggedOutcome::New(node) => search::new(lang, self.ranked(node as usize)),
            LoggedOutcome::Better { node, .. } => search::better(lang, self.ranked(node as usize)),
            LoggedOutcome::Seen(node) => search::seen(lang, self.name(node as usize)),
            LoggedOutcome::Rule { rule, place } => {
                search::breaks(lang, rule + 1, nouns::at(lang, puzzle, place))
            }
            LoggedOutcome::Counter(counter) => {
                let name = nouns::counter_heading(lang, &puzzle.counters[usize::from(counter)]);
                search::counter_out(lang, name)
            }
            LoggedOutcome::OverBudget => search::over_budget(lang),
        }
    }

    pub(crate) fn tell_tried(&self, step: &TraceStep, lang: Lang) -> Vec<ToldLoad> {
        let space = &self.search.space;
        let mut node = step.node;
        let mut lines = Vec::new();
        for tried in self.tried(step) {
            if tried.from as usize != node {
                node = tried.from as usize;
                lines.push(ToldLoad {
                    load: search::back_to(lang, self.name(node)),
                    outcome: None,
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
            lines.push(ToldLoad {
                load,
                outcome: Some(self.tell_outcome(tried.outcome, lang)),
                look: Look::of(tried.outcome),
            });
        }
        lines
    }

    /// The numbers by which the strategy chose the step's node.
    pub(crate) fn scores(&self, step: &TraceStep, lang: Lang) -> String {
        let scores = self
            .search
            .evaluations(step.node)
            .into_iter()
            .map(|score| format!("{}={}", score.letter, score.value));
        let limit = step
            .depth_limit
            .map(|limit| search::depth(lang, self.search.nodes[step.node].crossings, limit));
        scores.chain(limit).collect::<Vec<_>>().join(" ")
    }

    fn told(&self, lang: Lang) -> impl Iterator<Item = ToldStep> {
        let left_out = if self.search.strategy.is_depth_first() {
            LeftOut::First
        } else {
            LeftOut::Last
        };
        self.snapshots(MOST_LISTED)
            .enumerate()
            .map(move |(at, snapshot)| {
                let Snapshot {
                    step,
                    frontier_size,
                    frontier,
                } = snapshot;
                let frontier = frontier.into_iter().map(|node| self.ranked(node)).collect();
                let taken = at + 1;
                let latest = &self.log.steps[taken.saturating_sub(MOST_LISTED)..taken];
                let closed = latest.iter().map(|step| self.name(step.node)).collect();
                ToldStep {
                    name: self.name(step.node),
                    banks: self.banks(step.node, lang),
                    scores: self.scores(step, lang),
                    tried: self.tell_tried(step, lang),
                    frontier: list(frontier, frontier_size, left_out, lang),
                    closed: list(closed, taken, LeftOut::First, lang),
                }
            })
    }

    pub(crate) fn banks(&self, node: usize, lang: Lang) -> Vec<String> {
        self.search.space.banks(self.search.nodes[node].state, lang)
    }

    fn opening(&self, lang: Lang) -> Vec<String> {
        let space = &self.search.space;
        let mut lines = vec![
            search::method(lang, self.search.strategy),
            space.legend(lang),
        ];
        for (number, rule) in (1..).zip(space.puzzle.rules_in_words(lang)) {
            lines.push(search::rule(lang, number, rule));
        }
        lines
    }

    /// The path to `goal`, then how good it is.
    fn tell_plan(&self, goal: usize, lang: Lang) -> Vec<String> {
        let path: Vec<_> = self
            .search
            .path(goal)
            .into_iter()
            .map(|node| self.name(node))
            .collect();
        let score = self.search.score(goal);
        let crossings = nouns::crossings(lang, self.search.space.puzzle.scene, score.crossings);
        let mut sentences = vec![search::length(lang, crossings, score.crossings + 1)];
        if self.search.space.puzzle.has_costs() {
            sentences.push(search::costs(lang, score.cost));
        }
        sentences.push(match self.optimal {
            Some(true) => search::is_best(lang),
            _ => search::not_best(lang),
        });
        vec![
            search::path(lang, path.join(" → ")),
            nouns::sentences(lang, sentences),
        ]
    }

    /// How the search ended, a sentence or two each.
    pub fn findings(&self, lang: Lang) -> Vec<String> {
        let run = &self.search;
        let mut findings = match self.goal {
            None => vec![report::impossible(lang)],
            Some(goal) => self.tell_plan(goal, lang),
        };
        if let Some(illegal) = &self.unsafe_start {
            findings.push(nouns::sentence(
                lang,
                &illegal.reason(run.space.puzzle, lang),
            ));
        }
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
        let lang = style.lang;
        let strategy = self.search.strategy;
        let colon = marks::colon(lang);
        heading(self.search.space.puzzle, style, out)?;
        for line in self.opening(lang) {
            writeln!(out, "{line}")?;
        }
        for (number, told) in (1..).zip(self.told(lang)) {
            let state = format!("{}  {}", told.name, told.banks.join(" | "));
            let taken = format!("{}  {}", search::take(lang, number, state), told.scores);
            writeln!(out, "\n{}", style.paint(Ink::Bold, taken.trim_end()))?;
            write_loads(told.tried, style, out)?;
            let frontier_name = search::frontier(lang, strategy);
            writeln!(out, "  {frontier_name}{colon}{}", told.frontier)?;
            if strategy != Strategy::Bfs && !strategy.is_depth_first() {
                writeln!(out, "  CLOSED{colon}{}", told.closed)?;
            }
        }
        writeln!(out)?;
        if self.has_predecessors() {
            self.write_predecessors(style, out)?;
        }
        for line in self.findings(lang) {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    /// Writes a table with a row for each step.
    pub fn write_markdown(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let strategy = self.search.strategy;
        let shows_closed = !strategy.is_depth_first();
        paragraphs(&self.opening(lang), out)?;
        let mut headings = vec![
            search::step_heading(lang),
            search::taken_heading(lang),
            search::tried_heading(lang),
            search::frontier(lang, strategy),
        ];
        if shows_closed {
            headings.push("CLOSED".to_owned());
        }
        let line = |tried: ToldLoad| match tried.outcome {
            Some(outcome) => tried.load + &marks::colon(lang) + &outcome,
            None => tried.load,
        };
        let rows = (1_u64..).zip(self.told(lang)).map(|(number, told)| {
            let mut state = vec![told.name];
            state.extend(told.banks);
            state.push(told.scores);
            let tried = told.tried.into_iter().map(line).collect();
            let mut row = vec![vec![number.to_string()], state, tried, vec![told.frontier]];
            if shows_closed {
                row.push(vec![told.closed]);
            }
            row
        });
        markdown_table(std::iter::once(one_line_cells(headings)).chain(rows), out)?;
        if self.has_predecessors() {
            paragraphs(&[self.predecessors_caption(lang)], out)?;
            for pair in self.predecessor_rows(lang) {
                markdown_table(pair.into_iter().map(one_line_cells), out)?;
            }
        }
        paragraphs(&self.findings(lang), out)
    }
}

/// Which entries of a long list are not shown.
#[derive(Clone, Copy)]
enum LeftOut {
    First,
    Last,
}

/// `names`, which are some or all of a list of `total`.
fn list(mut names: Vec<String>, total: usize, left_out: LeftOut, lang: Lang) -> String {
    if total > names.len() {
        let more = search::more(lang, total - names.len());
        match left_out {
            LeftOut::First => names.insert(0, more),
            LeftOut::Last => names.push(more),
        }
    }
    if names.is_empty() {
        search::empty(lang)
    } else {
        names.join(", ")
    }
}

/// Each load, indented, beside its outcome.
fn write_loads(loads: Vec<ToldLoad>, style: Style, out: &mut dyn Write) -> io::Result<()> {
    const OUTCOME_COLUMN: usize = 2;
    let mut grid = Grid::default();
    let mut rows = Vec::new();
    for told in loads {
        let cells = [String::new(), told.load, told.outcome.unwrap_or_default()];
        grid.fit(&cells);
        rows.push((cells, told.look.ink()));
    }
    for (cells, ink) in rows {
        grid.write(
            &cells,
            style,
            |at| (at == OUTCOME_COLUMN).then_some(ink),
            out,
        )?;
    }
    Ok(())
}

fn one_line_cells(row: Vec<String>) -> Vec<Vec<String>> {
    row.into_iter().map(|line| vec![line]).collect()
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

impl StrategyRun {
    /// In the order of [`search::comparison_headings`].
    fn cells(&self, lang: Lang) -> Vec<String> {
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let states_on_path = self.crossings.map(|crossings| crossings + 1);
        let verdict = match self.optimal {
            Some(true) => search::yes(lang),
            Some(false) => search::no(lang),
            None if self.status == Status::Limit => search::gave_up(lang),
            None => search::no_plan(lang),
        };
        vec![
            self.strategy.to_string(),
            self.expanded.to_string(),
            self.generated.to_string(),
            self.largest_frontier.to_string(),
            or_dash(self.crossings.map(|count| count.to_string())),
            or_dash(states_on_path.map(|count| count.to_string())),
            or_dash(self.cost.map(|cost| cost.to_string())),
            verdict,
        ]
    }
}

impl Comparison<'_> {
    fn cells(&self, lang: Lang) -> Vec<Vec<String>> {
        const COST_COLUMN: usize = 6;
        let mut rows = vec![search::comparison_headings(lang)];
        rows.extend(self.rows.iter().map(|row| row.cells(lang)));
        if !self.puzzle.has_costs() {
            for row in &mut rows {
                row.remove(COST_COLUMN);
            }
        }
        rows
    }

    /// Writes a row for each strategy, for a terminal.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        heading(self.puzzle, style, out)?;
        let align_right = (0..8).map(|column| column > 0);
        Grid::new(align_right).write_all(&self.cells(style.lang), 1, style, out)?;
        writeln!(out, "\n{}", self.judged.words(style.lang))
    }

    /// Writes the same as a Markdown table.
    pub fn write_markdown(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        markdown_table(self.cells(lang).into_iter().map(one_line_cells), out)?;
        paragraphs(&[self.judged.words(lang)], out)
    }
}
