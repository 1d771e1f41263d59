//! The state graph. States stand in ranks by their distance from the start, and each edge's label is
//! a box of its own in a rank between, so lines run only where there is no text.

use crate::present::words::marks;
use std::io::{self, Write};

use hashbrown::HashMap;

use super::layout::Ranks;
use super::{LINE, MARGIN, open, rect, text, width, wrap};
use crate::present::words::{Lang, search};
use crate::textbook::Graph;

const STYLE: &str = "\
.alcuin .state { fill: #fff; stroke: #7b8794 }
.alcuin .state.best { fill: #e3f0fb; stroke: #14406b; stroke-width: 2 }
.alcuin .state.dead { fill: #f1f1f1; stroke-dasharray: 4 3 }
.alcuin .ring { fill: none; stroke: #14406b; stroke-width: 1.5 }
.alcuin .way { fill: none; stroke: #9aa5b1 }
.alcuin .way.best { stroke: #14406b; stroke-width: 2.5 }
.alcuin .load { fill: #fff; stroke: #d5dae0 }
.alcuin .load.best { stroke: #14406b }
.alcuin .hull { fill: #14406b }
";
const MARKS: &str = r##"<defs><marker id="alcuin-head" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="10" markerHeight="10" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5L0 10z" class="hull"/></marker></defs>"##;
const WIDEST_LINE: f64 = 230.0;

/// A state, or the label of an edge.
struct Tile {
    /// Each line, and whether the boat is drawn beside it.
    lines: Vec<(String, bool)>,
    size: [f64; 2],
}

impl Tile {
    fn new(lines: Vec<(String, bool)>, padding: [f64; 2]) -> Self {
        let wide = lines.iter().map(|line| width(&line.0)).fold(0.0, f64::max);
        Self {
            size: [wide + padding[0], lines.len() as f64 * LINE + padding[1]],
            lines,
        }
    }
}

/// One crossing, or one and its way back.
struct Way {
    from: usize,
    /// `None` for a state so far back that the label names it in place of a line.
    to: Option<usize>,
    both_ways: bool,
    best: bool,
}

fn state_tile(graph: &Graph, state: usize, lang: Lang) -> Tile {
    let mut lines: Vec<_> = wrap(&graph.caption(state, lang), WIDEST_LINE)
        .into_iter()
        .map(|line| (line, false))
        .collect();
    for (place, bank) in (0..).zip(graph.space.banks(state, lang)) {
        let has_boat = |at: usize| at == 0 && place == graph.space.boat(state);
        lines.extend(
            wrap(&bank, WIDEST_LINE)
                .into_iter()
                .enumerate()
                .map(|(at, line)| (line, has_boat(at))),
        );
    }
    Tile::new(lines, [34.0, 10.0])
}

/// The boxes are the states, then a label for each way.
fn arrange(graph: &Graph, lang: Lang) -> (Ranks, Vec<Tile>, Vec<Way>) {
    let (mut ranks, mut ways) = (Ranks::default(), Vec::<Way>::new());
    let mut boxes: Vec<Tile> = (0..graph.nodes.len())
        .map(|state| state_tile(graph, state, lang))
        .collect();
    let rank = |state: usize| 2 * graph.nodes[state].distance as usize;
    (0..boxes.len()).for_each(|state| _ = ranks.add(rank(state)));
    let mut drawn = HashMap::new();
    for edge in &graph.edges {
        if let Some(&(at, _)) = drawn
            .get(&(edge.to, edge.from))
            .filter(|(_, cost)| *cost == edge.cost)
        {
            let way: &mut Way = &mut ways[at];
            (way.both_ways, way.best) = (true, way.best || edge.best);
            continue;
        }
        drawn.insert((edge.from, edge.to), (ways.len(), edge.cost));
        let to = Some(edge.to).filter(|&to| rank(to) + 2 >= rank(edge.from));
        let label = ranks.add(to.map_or(rank(edge.from), |to| rank(to).min(rank(edge.from))) + 1);
        [edge.from]
            .into_iter()
            .chain(to)
            .for_each(|state| ranks.join(state, label));
        let mut lines = wrap(&graph.load(edge, lang), WIDEST_LINE);
        lines.extend(
            to.is_none()
                .then(|| search::back_to(lang, graph.space.name(edge.to))),
        );
        boxes.push(Tile::new(
            lines.into_iter().map(|line| (line, false)).collect(),
            [10.0, 2.0],
        ));
        ways.push(Way {
            from: edge.from,
            to,
            both_ways: false,
            best: edge.best,
        });
    }
    ranks.untangle();
    (ranks, boxes, ways)
}

struct Placed {
    /// The axis along which the ranks follow each other: 0 is across the page, 1 down.
    flow: usize,
    middles: Vec<[f64; 2]>,
    /// How deep each rank is.
    depths: Vec<f64>,
    size: [f64; 2],
}

fn place(ranks: &Ranks, boxes: &[Tile], flow: usize) -> Placed {
    let room = |at: usize| {
        boxes[at].size[1 - flow]
            + if ranks.rank(at).is_multiple_of(2) {
                18.0
            } else {
                6.0
            }
    };
    let along = ranks.place(room);
    let (mut middles, mut depths, mut size) =
        (vec![[0.0; 2]; boxes.len()], Vec::new(), [0.0_f64; 2]);
    for (number, rank) in ranks.ranks.iter().enumerate() {
        let depth = rank
            .iter()
            .map(|&at| boxes[at].size[flow])
            .fold(0.0, f64::max);
        for &at in rank {
            (middles[at][flow], middles[at][1 - flow]) = (size[flow] + depth / 2.0, along[at]);
            size[1 - flow] = size[1 - flow].max(along[at] + room(at) / 2.0);
        }
        // More lines need more room to fan out.
        let lines = ranks.ranks.get(number | 1).map_or(0, Vec::len);
        size[flow] += depth + (10.0 + 5.0 * lines as f64).clamp(18.0, 160.0);
        depths.push(depth);
    }
    Placed {
        flow,
        middles,
        depths,
        size,
    }
}

pub(crate) fn graph(graph: &Graph, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let (ranks, boxes, ways) = arrange(graph, lang);
    let [across, down] = [0, 1].map(|flow| place(&ranks, &boxes, flow));
    let longer = |placed: &Placed| placed.size[0].max(placed.size[1]);
    let Placed {
        flow,
        middles,
        depths,
        size,
    } = if longer(&across) < longer(&down) {
        across
    } else {
        down
    };

    let title = graph
        .space
        .puzzle
        .title(lang)
        .map_or_else(|| search::graph_title(lang), str::to_owned);
    let counts = search::graph_size(lang, graph.nodes.len(), graph.edges.len());
    let wide = size[0].max(460.0);
    let notes = [
        &title,
        &[counts, graph.space.legend(lang)].join(&marks::space(lang)),
        &search::graph_key(lang),
    ];
    let notes = notes.map(|note| wrap(note, wide.min(900.0) - 20.0));
    let top = 2.0 * MARGIN + LINE * notes.iter().flatten().count() as f64;
    open(
        out,
        (wide + 2.0 * MARGIN, top + size[1]),
        &title,
        lang,
        STYLE,
    )?;
    for (at, line) in notes.iter().flatten().enumerate() {
        text(
            out,
            (MARGIN, MARGIN + LINE * at as f64),
            if at < notes[0].len() { "bold" } else { "" },
            line,
        )?;
    }
    writeln!(
        out,
        "\n{MARKS}<g transform=\"translate({} {top})\">",
        (MARGIN + (wide - size[0]) / 2.0) as i64
    )?;

    // A line leaves a box straight, until it is clear of the box's rank, and only then bends.
    let point = |at: usize, offset: f64| {
        let mut point = middles[at];
        point[flow] += offset;
        format!("{} {}", point[0] as i64, point[1] as i64)
    };
    let line = |from: usize, to: usize| {
        let way = if ranks.rank(to) > ranks.rank(from) {
            1.0
        } else {
            -1.0
        };
        let (edge, clear) = (
            |at: usize| way * boxes[at].size[flow] / 2.0,
            |at| way * depths[ranks.rank(at)] / 2.0,
        );
        let bend = (middles[to][flow] - clear(to) - middles[from][flow] - clear(from)) / 2.0;
        let (a, b) = (
            point(from, clear(from) + bend),
            point(to, -clear(to) - bend),
        );
        format!(
            "M{}L{}C{a} {b} {}L{}",
            point(from, edge(from)),
            point(from, clear(from)),
            point(to, -clear(to)),
            point(to, -edge(to))
        )
    };
    let corner = |at: usize, grown: f64| {
        (
            middles[at][0] - boxes[at].size[0] / 2.0 - grown,
            middles[at][1] - boxes[at].size[1] / 2.0 - grown,
        )
    };
    let extent = |at: usize, grown: f64| {
        (
            boxes[at].size[0] + 2.0 * grown,
            boxes[at].size[1] + 2.0 * grown,
        )
    };
    // The best plans go on top.
    for (label, way) in [false, true].into_iter().flat_map(|best| {
        (graph.nodes.len()..)
            .zip(&ways)
            .filter(move |way| way.1.best == best)
    }) {
        let best = if way.best { " best" } else { "" };
        let head = if way.both_ways || way.to.is_none() {
            ""
        } else {
            r#" marker-end="url(#alcuin-head)""#
        };
        let onward = way.to.map(|to| line(label, to)).unwrap_or_default();
        write!(
            out,
            r#"<path class="way{best}" d="{}{onward}"{head}/>"#,
            line(way.from, label)
        )?;
        rect(
            out,
            corner(label, 0.0),
            extent(label, 0.0),
            &format!("load{best}"),
        )?;
        for (at, (line, _)) in boxes[label].lines.iter().enumerate() {
            text(
                out,
                (
                    middles[label][0],
                    corner(label, 0.0).1 + 1.0 + LINE * at as f64,
                ),
                "middle",
                line,
            )?;
        }
        writeln!(out)?;
    }
    for (state, node) in graph.nodes.iter().enumerate() {
        let (x, y) = corner(state, 0.0);
        write!(out, r#"<g data-state="{}">"#, graph.space.name(state))?;
        let class = [(node.best, "state best"), (node.dead_end, "state dead")]
            .into_iter()
            .find(|class| class.0);
        rect(
            out,
            (x, y),
            extent(state, 0.0),
            class.map_or("state", |class| class.1),
        )?;
        if node.goal || state == 0 {
            rect(out, corner(state, 3.5), extent(state, 3.5), "ring")?;
        }
        for (at, (line, has_boat)) in boxes[state].lines.iter().enumerate() {
            let y = y + 5.0 + LINE * at as f64;
            text(out, (x + 22.0, y), if at == 0 { "bold" } else { "" }, line)?;
            if *has_boat {
                let (x, y) = ((x + 5.0) as i64, (y + 10.0) as i64);
                write!(
                    out,
                    r#"<path class="hull" d="M{x} {y}h14l-3 4h-8zm6 -1v-8l6 8z"/>"#
                )?;
            }
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</g></svg>")
}
