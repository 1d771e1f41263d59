//! The state graph as JSON, DOT and an adjacency matrix.

use std::io::{self, Write};

use serde::Serialize;

use super::json::Stream;
use super::{escape, plan::trip};
use crate::base::number::Number;
use crate::present::words::{Lang, search};
use crate::textbook::{Edge, Graph};

impl Graph<'_> {
    /// A state's name, and whether it is the start or a goal.
    pub(crate) fn caption(&self, state: usize, lang: Lang) -> String {
        let marks = [
            (state == 0, search::start(lang)),
            (self.nodes[state].goal, search::goal(lang)),
        ];
        marks
            .into_iter()
            .filter(|mark| mark.0)
            .fold(self.space.name(state), |name, mark| {
                format!("{name} · {}", mark.1)
            })
    }

    /// An edge's load, and its cost where costs differ.
    pub(crate) fn load(&self, edge: &Edge, lang: Lang) -> String {
        let (puzzle, load) = (self.space.puzzle, self.space.roster(&edge.aboard, lang));
        if puzzle.has_costs() {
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
        struct Way {
            from: usize,
            to: usize,
            aboard: Vec<String>,
            cost: Number,
            best: bool,
        }
        let node = move |state: usize| {
            let (node, mut json) = (&self.nodes[state], self.space.json(state));
            let marks = [
                ("start", state == 0),
                ("goal", node.goal),
                ("dead_end", node.dead_end),
                ("best", node.best),
            ];
            json.insert("distance".to_owned(), node.distance.into());
            json.extend(marks.map(|(key, value)| (key.to_owned(), value.into())));
            json
        };
        let way = move |&Edge {
                            from,
                            to,
                            ref aboard,
                            cost,
                            best,
                        }| Way {
            from,
            to,
            aboard: self.space.load_json(aboard),
            cost: self.space.puzzle.cost(cost.into()),
            best,
        };
        Lists {
            nodes: Stream(move || (0..self.nodes.len()).map(node)),
            edges: Stream(move || self.edges.iter().map(way)),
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
        for (state, node) in self.nodes.iter().enumerate() {
            let lines = [self.caption(state, lang)]
                .into_iter()
                .chain(self.space.banks(state, lang));
            let label: Vec<String> = lines.map(|line| escape::dot(&line)).collect();
            let looks = [
                (node.goal, ", peripheries=2"),
                (node.best, ", penwidth=2"),
                (node.dead_end, ", style=\"rounded,dashed\""),
            ];
            let looks: String = looks
                .into_iter()
                .filter(|look| look.0)
                .map(|look| look.1)
                .collect();
            writeln!(out, "  {state} [label=\"{}\"{looks}]", label.join("\\n"))?;
        }
        for edge in &self.edges {
            let route = (self.space.boat(edge.from), self.space.boat(edge.to));
            let label = escape::dot(&trip(
                self.space.puzzle,
                lang,
                route,
                &self.load(edge, lang),
            ));
            let look = if edge.best {
                ", color=black, penwidth=2"
            } else {
                ""
            };
            // Only the edges that lead away from the start set the ranks.
            let rank = if self.nodes[edge.to].distance > self.nodes[edge.from].distance {
                ""
            } else {
                ", constraint=false"
            };
            writeln!(
                out,
                "  {} -> {} [label=\"{label}\"{look}{rank}]",
                edge.from, edge.to
            )?;
        }
        writeln!(out, "}}")
    }

    pub(crate) fn write_matrix(&self, out: &mut dyn Write) -> io::Result<()> {
        let names: Vec<String> = (0..self.nodes.len())
            .map(|state| escape::csv(&self.space.name(state)))
            .collect();
        let (mut csv, mut edges) = (csv::Writer::from_writer(out), self.edges.iter().peekable());
        csv.write_record(
            ["state"]
                .into_iter()
                .chain(names.iter().map(String::as_str)),
        )?;
        for (state, name) in names.iter().enumerate() {
            let mut row = vec!["0"; names.len()];
            while let Some(edge) = edges.next_if(|edge| edge.from == state) {
                row[edge.to] = "1";
            }
            csv.write_record([name.as_str()].into_iter().chain(row))?;
        }
        csv.flush()
    }
}
