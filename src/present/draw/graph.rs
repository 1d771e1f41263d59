//! The state graph. States stand in ranks by their distance from the start, and each edge's label is
//! a box of its own in a rank between, so lines run only where there is no text.

use std::io::{self, Write};

use hashbrown::HashMap;

use super::layout::Ranks;
use super::{
    Heading, LEAST_WIDTH, LINE, MARGIN, Point, Size, close, open, paint, rect, text, text_width,
    wrap,
};
use crate::present::words::{Lang, marks, nouns, search};
use crate::textbook::{Direction, Graph};

const ARROWHEAD: &str = r##"<defs><marker id="alcuin-head" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="10" markerHeight="10" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5L0 10z" class="hull" fill="#14406b"/></marker></defs>"##;
/// So many rules are said above a graph with unsafe states.
const MOST_RULES: usize = 12;
const WIDEST_LINE: f64 = 230.0;
const STATE_PADDING: Size = Size {
    width: 34.0,
    height: 10.0,
};
const LABEL_PADDING: Size = Size {
    width: 10.0,
    height: 2.0,
};
/// Between the box of the start or a goal and the ring around it.
const RING_GAP: f64 = 3.5;

/// The box of a state, or of an edge's label.
struct Tile {
    lines: Vec<String>,
    /// The line beside which the boat is drawn.
    boat_line: Option<usize>,
    size: Size,
}

impl Tile {
    fn new(lines: Vec<String>, padding: Size) -> Self {
        let widest = lines
            .iter()
            .map(|line| text_width(line))
            .fold(0.0, f64::max);
        let size = Size {
            width: widest + padding.width,
            height: lines.len() as f64 * LINE + padding.height,
        };
        Self {
            lines,
            boat_line: None,
            size,
        }
    }

    fn of_state(graph: &Graph, state: usize, lang: Lang) -> Self {
        let mut lines = wrap(&graph.caption(state, lang), WIDEST_LINE);
        let mut boat_line = None;
        for (place, bank) in (0..).zip(graph.space.banks(state, lang)) {
            if place == graph.space.boat(state) {
                boat_line = Some(lines.len());
            }
            lines.extend(wrap(&bank, WIDEST_LINE));
        }
        lines.extend(
            graph
                .breach(state, lang)
                .iter()
                .flat_map(|breach| wrap(breach, WIDEST_LINE)),
        );
        Self {
            boat_line,
            ..Self::new(lines, STATE_PADDING)
        }
    }
}

/// One crossing, or one and its way back.
struct Arrow {
    from: usize,
    /// The tile that it passes through.
    label: usize,
    /// `None` for a state so far back that the label names it in place of a line.
    to: Option<usize>,
    cost: i64,
    both_ways: bool,
    best: bool,
    is_unsafe: bool,
}

/// What there is to draw, in order within its ranks but with no coordinates.
struct Diagram {
    ranks: Ranks,
    /// The states, then the labels. `ranks` numbers them alike.
    tiles: Vec<Tile>,
    arrows: Vec<Arrow>,
}

impl Diagram {
    fn new(graph: &Graph, lang: Lang) -> Self {
        // States take the even ranks, which leaves the odd ones to the labels.
        let rank = |state: usize| 2 * graph.nodes[state].distance as usize;
        let mut ranks = Ranks::default();
        let mut tiles = Vec::new();
        for state in 0..graph.nodes.len() {
            ranks.add(rank(state));
            tiles.push(Tile::of_state(graph, state, lang));
        }
        let mut arrows: Vec<Arrow> = Vec::new();
        let mut arrow_between: HashMap<[usize; 2], usize> = HashMap::new();
        for edge in &graph.edges {
            if let Some(&back) = arrow_between.get(&[edge.to, edge.from])
                && arrows[back].cost == edge.cost
            {
                arrows[back].both_ways = true;
                arrows[back].best |= edge.best;
                continue;
            }
            arrow_between.insert([edge.from, edge.to], arrows.len());
            let to = Some(edge.to).filter(|&to| rank(to) + 2 >= rank(edge.from));
            let earlier_rank = rank(edge.from).min(rank(to.unwrap_or(edge.from)));
            let label = ranks.add(earlier_rank + 1);
            ranks.join(edge.from, label);
            let mut lines = wrap(&graph.load(edge, lang), WIDEST_LINE);
            match to {
                Some(to) => ranks.join(to, label),
                None => lines.push(search::back_to(lang, graph.space.name(edge.to))),
            }
            tiles.push(Tile::new(lines, LABEL_PADDING));
            arrows.push(Arrow {
                from: edge.from,
                label,
                to,
                cost: edge.cost,
                both_ways: false,
                best: edge.best,
                is_unsafe: graph.nodes[edge.to].breach.is_some(),
            });
        }
        ranks.untangle();
        Self {
            ranks,
            tiles,
            arrows,
        }
    }
}

/// *Depth* runs the way in which the ranks follow each other, and *breadth* along a rank.
impl Direction {
    fn depth(self, size: Size) -> f64 {
        match self {
            Self::Right => size.width,
            Self::Down => size.height,
        }
    }

    fn breadth(self, size: Size) -> f64 {
        match self {
            Self::Right => size.height,
            Self::Down => size.width,
        }
    }

    fn point(self, depth: f64, breadth: f64) -> Point {
        match self {
            Self::Right => Point {
                x: depth,
                y: breadth,
            },
            Self::Down => Point {
                x: breadth,
                y: depth,
            },
        }
    }
}

/// Where a rank lies in depth.
struct Band {
    middle: f64,
    depth: f64,
}

/// A diagram with coordinates.
struct Layout<'a> {
    diagram: &'a Diagram,
    direction: Direction,
    /// For each rank.
    bands: Vec<Band>,
    /// The middle of each tile along its rank.
    along: Vec<f64>,
    size: Size,
}

impl<'a> Layout<'a> {
    /// In the direction that makes the picture's longer side shorter.
    fn most_compact(diagram: &'a Diagram) -> Self {
        let across = Self::new(diagram, Direction::Right);
        let down = Self::new(diagram, Direction::Down);
        let longer_side = |layout: &Self| layout.size.width.max(layout.size.height);
        if longer_side(&across) < longer_side(&down) {
            across
        } else {
            down
        }
    }

    fn new(diagram: &'a Diagram, direction: Direction) -> Self {
        let Diagram { ranks, tiles, .. } = diagram;
        let room = |tile: usize| {
            let is_state = ranks.rank(tile).is_multiple_of(2);
            let gap = if is_state { 18.0 } else { 6.0 };
            direction.breadth(tiles[tile].size) + gap
        };
        let along = ranks.place(room);
        let breadth = (0..tiles.len())
            .map(|tile| along[tile] + room(tile) / 2.0)
            .fold(0.0, f64::max);
        let mut bands = Vec::new();
        let mut used = 0.0;
        for (number, rank) in ranks.ranks.iter().enumerate() {
            let depth = rank
                .iter()
                .map(|&tile| direction.depth(tiles[tile].size))
                .fold(0.0, f64::max);
            bands.push(Band {
                middle: used + depth / 2.0,
                depth,
            });
            // More lines need more room to fan out. There is one for each label in the odd rank,
            // which is this one or the next.
            let lines = ranks.ranks.get(number | 1).map_or(0, Vec::len);
            used += depth + (10.0 + 5.0 * lines as f64).clamp(18.0, 160.0);
        }
        let far_corner = direction.point(used, breadth);
        let size = Size {
            width: far_corner.x,
            height: far_corner.y,
        };
        Self {
            diagram,
            direction,
            bands,
            along,
            size,
        }
    }

    fn band(&self, tile: usize) -> &Band {
        &self.bands[self.diagram.ranks.rank(tile)]
    }

    /// The point that is `offset` deeper than a tile's middle.
    fn point(&self, tile: usize, offset: f64) -> Point {
        self.direction
            .point(self.band(tile).middle + offset, self.along[tile])
    }

    fn corner(&self, tile: usize) -> Point {
        let size = self.diagram.tiles[tile].size;
        self.point(tile, 0.0)
            .moved(-size.width / 2.0, -size.height / 2.0)
    }

    /// The SVG path between two tiles. It leaves a tile straight, until it is clear of the tile's
    /// rank, and only then bends.
    fn path(&self, from: usize, to: usize) -> String {
        let Diagram { ranks, tiles, .. } = self.diagram;
        let sign = if ranks.rank(to) > ranks.rank(from) {
            1.0
        } else {
            -1.0
        };
        let border = |tile: usize| sign * self.direction.depth(tiles[tile].size) / 2.0;
        let clear = |tile| sign * self.band(tile).depth / 2.0;
        let bend = (self.band(to).middle - clear(to) - self.band(from).middle - clear(from)) / 2.0;
        let point = |tile, offset| {
            let Point { x, y } = self.point(tile, offset);
            format!("{} {}", x as i64, y as i64)
        };
        format!(
            "M{}L{}C{} {} {}L{}",
            point(from, border(from)),
            point(from, clear(from)),
            point(from, clear(from) + bend),
            point(to, -clear(to) - bend),
            point(to, -clear(to)),
            point(to, -border(to))
        )
    }

    fn write_arrow(&self, arrow: &Arrow, out: &mut dyn Write) -> io::Result<()> {
        let way = match arrow {
            Arrow { best: true, .. } => paint::BEST_WAY,
            Arrow {
                is_unsafe: true, ..
            } => paint::UNSAFE_WAY,
            _ => paint::WAY,
        };
        let head = if arrow.both_ways || arrow.to.is_none() {
            ""
        } else {
            r#" marker-end="url(#alcuin-head)""#
        };
        let mut path = self.path(arrow.from, arrow.label);
        if let Some(to) = arrow.to {
            path += &self.path(arrow.label, to);
        }
        write!(out, r#"<path{way} d="{path}"{head}/>"#)?;

        let tile = &self.diagram.tiles[arrow.label];
        let corner = self.corner(arrow.label);
        rect(
            out,
            corner,
            tile.size,
            if arrow.best {
                paint::BEST_LOAD
            } else {
                paint::LOAD
            },
        )?;
        let first_line = Point {
            x: self.point(arrow.label, 0.0).x,
            y: corner.y + 1.0,
        };
        for (row, line) in tile.lines.iter().enumerate() {
            text(
                out,
                first_line.moved(0.0, LINE * row as f64),
                paint::CENTRED,
                line,
            )?;
        }
        writeln!(out)
    }

    fn write_state(&self, graph: &Graph, state: usize, out: &mut dyn Write) -> io::Result<()> {
        let node = &graph.nodes[state];
        let tile = &self.diagram.tiles[state];
        let corner = self.corner(state);
        write!(out, r#"<g data-state="{}">"#, graph.space.name(state))?;
        let paint = if node.best {
            paint::BEST_STATE
        } else if node.dead_end {
            paint::DEAD_END
        } else if node.breach.is_some() {
            paint::UNSAFE_STATE
        } else {
            paint::STATE
        };
        rect(out, corner, tile.size, paint)?;
        if node.goal || state == 0 {
            let ring = Size {
                width: tile.size.width + 2.0 * RING_GAP,
                height: tile.size.height + 2.0 * RING_GAP,
            };
            rect(out, corner.moved(-RING_GAP, -RING_GAP), ring, paint::RING)?;
        }
        let first_line = corner.moved(0.0, 5.0);
        for (row, line) in tile.lines.iter().enumerate() {
            let left = first_line.moved(0.0, LINE * row as f64);
            let paint = if row == 0 { paint::BOLD } else { paint::PLAIN };
            text(out, left.moved(22.0, 0.0), paint, line)?;
            if tile.boat_line == Some(row) {
                write_boat(left.moved(5.0, 10.0), out)?;
            }
        }
        writeln!(out, "</g>")
    }
}

fn write_boat(at: Point, out: &mut dyn Write) -> io::Result<()> {
    let x = at.x as i64;
    let y = at.y as i64;
    write!(
        out,
        r#"<path{} d="M{x} {y}h14l-3 4h-8zm6 -1v-8l6 8z"/>"#,
        paint::HULL
    )
}

fn heading(graph: &Graph, title: &str, width: f64, lang: Lang) -> Heading {
    let widest = width.min(900.0) - 20.0;
    let is_safe = |state: usize| graph.nodes[state].breach.is_none();
    let states = (0..graph.nodes.len())
        .filter(|&state| is_safe(state))
        .count();
    let crossings = graph.edges.iter().filter(|edge| is_safe(edge.to)).count();
    let counts = search::graph_size(lang, states, crossings);
    let legend = [counts, graph.space.legend(lang)].join(&marks::space(lang));
    let mut notes = wrap(&legend, widest);
    let vehicle = nouns::vehicle(lang, graph.space.puzzle.scene);
    notes.extend(wrap(&search::graph_key(lang, vehicle), widest));
    if states < graph.nodes.len() {
        notes.extend(wrap(&search::unsafe_key(lang), widest));
        for (number, rule) in (1..)
            .zip(graph.space.puzzle.rules_in_words(lang))
            .take(MOST_RULES)
        {
            notes.extend(wrap(&search::rule(lang, number, rule), widest));
        }
    }
    Heading {
        title: wrap(title, widest),
        notes,
    }
}

pub(crate) fn graph(graph: &Graph, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let diagram = Diagram::new(graph, lang);
    let layout = match graph.direction {
        Some(direction) => Layout::new(&diagram, direction),
        None => Layout::most_compact(&diagram),
    };
    let title = graph
        .space
        .puzzle
        .title(lang)
        .map_or_else(|| search::graph_title(lang), str::to_owned);
    let width = layout.size.width.max(LEAST_WIDTH);
    let heading = heading(graph, &title, width, lang);
    let top = 2.0 * MARGIN + heading.height();
    let left = (MARGIN + (width - layout.size.width) / 2.0) as i64;
    let paper = Size {
        width: width + 2.0 * MARGIN,
        height: top + layout.size.height,
    };

    open(out, paper, &title, lang)?;
    heading.write(out)?;
    writeln!(
        out,
        "\n{ARROWHEAD}<g transform=\"translate({left} {top})\">"
    )?;
    // The best plans go on top.
    for best in [false, true] {
        for arrow in diagram.arrows.iter().filter(|arrow| arrow.best == best) {
            layout.write_arrow(arrow, out)?;
        }
    }
    for state in 0..graph.nodes.len() {
        layout.write_state(graph, state, out)?;
    }
    write!(out, "</g>")?;
    close(out)
}
