//! The state graph as JSON, DOT and an adjacency matrix.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::csv::Csv;
use super::json::Stream;
use super::{escape, plan::trip};
use crate::base::number::Number;
use crate::present::words::{Lang, nouns, search};
use crate::textbook::{Direction, Edge, Graph};

impl Graph<'_> {
    /// A state's name, and whether it is the start or a goal.
    pub(crate) fn caption(&self, state: usize, lang: Lang) -> String {
        let mut parts = vec![self.space.name(state)];
        if state == 0 {
            parts.push(search::start(lang));
        }
        if self.nodes[state].goal {
            parts.push(search::goal(lang));
        }
        parts.join(" · ")
    }

    /// For an unsafe state, the rule that it breaks and where.
    pub(crate) fn breach(&self, state: usize, lang: Lang) -> Option<String> {
        let breach = self.nodes[state].breach.as_ref()?;
        let at = nouns::at(lang, self.space.puzzle, breach.place);
        Some(format!("× {}", search::breaks(lang, breach.rule + 1, at)))
    }

    fn is_legal(&self, edge: &Edge) -> bool {
        self.nodes[edge.to].breach.is_none()
    }

    /// An edge's load, and its cost where costs differ.
    pub(crate) fn load(&self, edge: &Edge, lang: Lang) -> String {
        let puzzle = self.space.puzzle;
        let load = self.space.roster(&edge.aboard, lang);
        if puzzle.has_costs() && self.is_legal(edge) {
            format!("{load} ({})", puzzle.cost(edge.cost.into()))
        } else {
            load
        }
    }

    pub(crate) fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Lists<N, E> {
            nodes: N,
            edges: E,
        }
        #[derive(Serialize)]
        struct EdgeJson {
            from: usize,
            to: usize,
            aboard: Vec<String>,
            cost: Option<Number>,
            best: bool,
        }
        let node = move |state: usize| {
            let node = &self.nodes[state];
            let mut json = self.space.json(state);
            let marks = [
                ("start", state == 0),
                ("goal", node.goal),
                ("dead_end", node.dead_end),
                ("best", node.best),
            ];
            json.insert("distance".to_owned(), node.distance.into());
            json.extend(marks.map(|(key, value)| (key.to_owned(), value.into())));
            if let Some(breach) = &node.breach {
                let place = breach
                    .place
                    .map(|place| self.space.puzzle.place_name(place));
                json.insert(
                    "unsafe".to_owned(),
                    json!({ "rule": breach.rule + 1, "at": place }),
                );
            }
            json
        };
        let edge = move |edge: &Edge| EdgeJson {
            from: edge.from,
            to: edge.to,
            aboard: self.space.load_json(&edge.aboard),
            cost: self
                .is_legal(edge)
                .then(|| self.space.puzzle.cost(edge.cost.into())),
            best: edge.best,
        };
        Lists {
            nodes: Stream(move || (0..self.nodes.len()).map(node)),
            edges: Stream(move || self.edges.iter().map(edge)),
        }
    }

    pub(crate) fn write_dot(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "digraph states {{\n  node [shape=box, style=rounded, fontname=\"sans-serif\", fontsize=11]"
        )?;
        writeln!(
            out,
            "  edge [color=gray50, fontname=\"sans-serif\", fontsize=10]"
        )?;
        if self.direction == Some(Direction::Right) {
            writeln!(out, "  rankdir=LR")?;
        }
        for state in 0..self.nodes.len() {
            self.write_dot_node(state, lang, out)?;
        }
        for edge in &self.edges {
            self.write_dot_edge(edge, lang, out)?;
        }
        writeln!(out, "}}")
    }

    fn write_dot_node(&self, state: usize, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let node = &self.nodes[state];
        let mut lines = vec![self.caption(state, lang)];
        lines.extend(self.space.banks(state, lang));
        lines.extend(self.breach(state, lang));
        let label: Vec<String> = lines.iter().map(|line| escape::dot(line)).collect();
        write!(out, "  {state} [label=\"{}\"", label.join("\\n"))?;
        if node.goal {
            write!(out, ", peripheries=2")?;
        }
        if node.best {
            write!(out, ", penwidth=2")?;
        }
        if node.breach.is_some() {
            write!(out, ", style=\"rounded,dotted\", color=firebrick")?;
        }
        if node.dead_end {
            write!(out, ", style=\"rounded,dashed\"")?;
        }
        writeln!(out, "]")
    }

    fn write_dot_edge(&self, edge: &Edge, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let Edge { from, to, .. } = *edge;
        let route = (self.space.boat(from), self.space.boat(to));
        let label = trip(self.space.puzzle, lang, route, &self.load(edge, lang));
        write!(out, "  {from} -> {to} [label=\"{}\"", escape::dot(&label))?;
        if edge.best {
            write!(out, ", color=black, penwidth=2")?;
        }
        if !self.is_legal(edge) {
            write!(out, ", style=dotted, color=firebrick")?;
        }
        // Only the edges that lead away from the start set the ranks.
        if self.nodes[to].distance <= self.nodes[from].distance {
            write!(out, ", constraint=false")?;
        }
        writeln!(out, "]")
    }

    pub(crate) fn write_matrix(&self, out: &mut dyn Write) -> io::Result<()> {
        let names: Vec<String> = (0..self.nodes.len())
            .map(|state| escape::csv(&self.space.name(state)))
            .collect();
        let mut csv = Csv::new(out);
        let mut edges = self.edges.iter().peekable();
        csv.row(
            ["state"]
                .into_iter()
                .chain(names.iter().map(String::as_str)),
        )?;
        for (state, name) in names.iter().enumerate() {
            let mut row = vec!["0"; names.len()];
            while let Some(edge) = edges.next_if(|edge| edge.from == state) {
                row[edge.to] = if self.is_legal(edge) { "1" } else { "0" };
            }
            csv.row([name.as_str()].into_iter().chain(row))?;
        }
        csv.finish()
    }
}
