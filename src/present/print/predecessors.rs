//! The table that a queue search fills in: for each state, the one from which it was first reached.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Grid, Style};
use crate::present::words::{Lang, search};
use crate::solve::Strategy;
use crate::textbook::Trace;

/// A longer table is cut short for people.
const MOST_SHOWN: usize = 120;
/// Up to this many members, the table has every number, as the exercise's array does.
const FEW_MEMBERS: usize = 5;
/// About as much as a line of the table may take.
const LINE_WIDTH: usize = 88;

/// One state's column.
struct Entry {
    state: String,
    from: String,
}

impl Trace<'_> {
    pub(super) fn has_predecessors(&self) -> bool {
        self.search.strategy == Strategy::Bfs && !self.search.nodes.is_empty()
    }

    fn entries(&self, lang: Lang) -> Vec<Entry> {
        let space = &self.search.space;
        let nodes = &self.search.nodes;
        let entry = |node: usize| Entry {
            state: self.name(node),
            from: nodes[node]
                .parent
                .map_or_else(|| search::start(lang), |parent| self.name(parent)),
        };
        let reached = (0..nodes.len().min(MOST_SHOWN)).map(entry);
        let Some(every_name) = space.every_name(FEW_MEMBERS) else {
            return reached.collect();
        };
        let reached: Vec<Entry> = reached.collect();
        let in_array = |state: String| {
            let found = reached.iter().find(|entry| entry.state == state);
            let from = found.map_or("-", |entry| &entry.from).to_owned();
            Entry { state, from }
        };
        every_name.into_iter().map(in_array).collect()
    }

    /// Pairs of rows, each pair as wide as a line: states, and under them their predecessors.
    pub(super) fn predecessor_rows(&self, lang: Lang) -> Vec<[Vec<String>; 2]> {
        let entries = self.entries(lang);
        let widest = entries.iter().map(|entry| entry.state.len()).max();
        let columns = (LINE_WIDTH / (widest.unwrap_or(0) + 2)).clamp(1, 16);
        let pair = |entries: &[Entry]| {
            let mut states = vec![search::state_heading(lang)];
            let mut from = vec![search::predecessor_heading(lang)];
            states.extend(entries.iter().map(|entry| entry.state.clone()));
            from.extend(entries.iter().map(|entry| entry.from.clone()));
            [states, from]
        };
        entries.chunks(columns).map(pair).collect()
    }

    /// What the table is, and how much of it is left out.
    pub(super) fn predecessors_caption(&self, lang: Lang) -> String {
        let left_out = self.search.nodes.len().saturating_sub(MOST_SHOWN);
        let more = (left_out > 0).then(|| format!(" {}", search::more(lang, left_out)));
        search::predecessors(lang) + &more.unwrap_or_default()
    }

    pub(super) fn write_predecessors(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.predecessors_caption(style.lang))?;
        for pair in self.predecessor_rows(style.lang) {
            let align_right = (0..pair[0].len()).map(|column| column > 0);
            Grid::new(align_right).write_all(&pair, 1, style, out)?;
            writeln!(out)?;
        }
        Ok(())
    }

    /// Every state that was reached, in that order.
    pub(super) fn predecessors_json(&self) -> impl Iterator<Item = Value> {
        let entry = |node: usize| {
            let from = self.search.nodes[node]
                .parent
                .map(|parent| self.name(parent));
            json!({ "state": self.name(node), "from": from })
        };
        (0..self.search.nodes.len()).map(entry)
    }
}
