//! A plan as a strip of frames: the start, the middle of each crossing, and the end.

use std::io::{self, Write};

use super::{
    Heading, LEAST_WIDTH, LINE, MARGIN, Point, Size, close, open, paint, rect, text, text_width,
    wrap,
};
use crate::plan::{Crossing, State};
use crate::present::print::trip;
use crate::present::words::{Lang, nouns, report, search};
use crate::puzzle::{Member, Place, Puzzle, Scene};
use crate::solve::Solution;

/// The most crossings in a picture.
pub(crate) const MOST_DRAWN: u64 = 1000;
/// A company with more kinds than this is shown as a count, and so is a kind with more members present.
const MOST_NAMED: usize = 12;
const GAP: f64 = 14.0;

struct Frame {
    caption: String,
    /// The lines for each place.
    banks: Vec<Vec<String>>,
    /// The lines for the boat.
    aboard: Vec<String>,
    from: Place,
    /// The same as `from` where the boat is moored.
    to: Place,
}

fn company(puzzle: &Puzzle, members: &[Member], lang: Lang) -> Vec<String> {
    let kinds = members
        .chunk_by(|a, b| puzzle.kind(*a).members.contains(b))
        .map(|own| puzzle.kind(own[0]));
    if kinds.clone().nth(MOST_NAMED).is_some() {
        return vec![nouns::travellers(lang, members.len() as u32)];
    }
    let entries = nouns::entries(lang, puzzle, members, |kind, present| {
        !kind.alike && present <= MOST_NAMED
    });
    let entries = kinds.zip(entries).map(|(kind, entry)| {
        kind.icon
            .as_ref()
            .map_or(entry.clone(), |icon| format!("{icon} {entry}"))
    });
    entries.flat_map(|entry| wrap(&entry, 170.0)).collect()
}

fn frames<'a>(
    puzzle: &Puzzle,
    crossings: impl Iterator<Item = Crossing<'a>>,
    lang: Lang,
) -> Vec<Frame> {
    // The boat is drawn as one more place.
    let boat = puzzle.all_places().end;
    let frame = |caption, state: &State, from, to| {
        let company_at = |place| company(puzzle, &state.at(place).collect::<Vec<_>>(), lang);
        Frame {
            caption,
            banks: puzzle.all_places().map(company_at).collect(),
            aboard: company_at(boat),
            from,
            to,
        }
    };
    let mut state = State::start(puzzle);
    let mut frames = vec![frame(report::start(lang), &state, state.boat, state.boat)];
    for (number, Crossing { from, to, aboard }) in (1..).zip(crossings) {
        state.carry(aboard, boat);
        let way = trip(puzzle, lang, (from, to), "");
        let caption = format!("{number} {}", way.trim_end_matches([':', '：', ' ']));
        frames.push(frame(caption, &state, from, to));
        state.carry(aboard, to);
        state.boat = puzzle.boat.after(to);
    }
    frames.push(frame(search::goal(lang), &state, state.boat, state.boat));
    frames
}

/// What all frames share: the places in a row, with water between, each large enough for any frame.
struct Scenery<'a> {
    scene: Scene,
    names: Vec<&'a str>,
    land_width: f64,
    river_width: f64,
    boat_width: f64,
    height: f64,
}

fn width_to_hold<'a>(lines: impl Iterator<Item = &'a str>) -> f64 {
    lines.map(text_width).fold(44.0, f64::max) + 20.0
}

impl<'a> Scenery<'a> {
    fn new(puzzle: &'a Puzzle, frames: &[Frame], lang: Lang) -> Self {
        let names: Vec<&str> = puzzle
            .places
            .iter()
            .map(|site| site.label.get(lang))
            .collect();
        let banks = || frames.iter().flat_map(|frame| &frame.banks);
        let boats = || frames.iter().map(|frame| &frame.aboard);
        let on_land = banks().flatten().map(String::as_str);
        let land_width = width_to_hold(on_land.chain(names.iter().copied()));
        let boat_width = width_to_hold(boats().flatten().map(String::as_str));
        let most_lines = banks().chain(boats()).map(Vec::len).fold(2, usize::max);
        let most_aboard = boats().map(Vec::len).max().unwrap_or(0);
        let land_height = LINE * (most_lines + 1) as f64 + 14.0;
        let boat_height = LINE * most_aboard as f64 + 54.0;
        Self {
            scene: puzzle.scene,
            names,
            land_width,
            river_width: boat_width + 36.0,
            boat_width,
            height: land_height.max(boat_height),
        }
    }

    /// The room for a frame, with its caption and the gaps to the next frames.
    fn cell(&self) -> Size {
        let places = self.names.len();
        let width = self.land_width * places as f64 + self.river_width * (places - 1) as f64;
        Size {
            width: width + 2.0 * GAP,
            height: self.height + LINE + GAP,
        }
    }

    /// The top left of a place, in the frame whose own is `corner`.
    fn land(&self, corner: Point, place: usize) -> Point {
        corner.moved((self.land_width + self.river_width) * place as f64, 0.0)
    }

    fn write_frame(&self, frame: &Frame, corner: Point, out: &mut dyn Write) -> io::Result<()> {
        text(
            out,
            corner.moved(0.0, -LINE - 1.0),
            paint::BOLD,
            &frame.caption,
        )?;
        let water = Size {
            width: self.cell().width - 2.0 * GAP,
            height: self.height,
        };
        let between = if self.scene == Scene::Lift {
            paint::SHAFT
        } else {
            paint::WATER
        };
        rect(out, corner, water, between)?;
        let land_size = Size {
            width: self.land_width,
            height: self.height,
        };
        for (place, name) in self.names.iter().enumerate() {
            let land = self.land(corner, place);
            rect(out, land, land_size, paint::LAND)?;
            text(out, land.moved(8.0, 4.0), paint::BOLD, name)?;
            for (row, line) in (1..).zip(&frame.banks[place]) {
                text(
                    out,
                    land.moved(8.0, 7.0 + LINE * f64::from(row)),
                    paint::PLAIN,
                    line,
                )?;
            }
        }
        self.write_boat(frame, self.deck(frame, corner), out)?;
        writeln!(out)
    }

    /// The stretch of water that the boat sets out on, or is moored in.
    fn stretch(&self, frame: &Frame) -> usize {
        let last_stretch = self.names.len() - 2;
        (usize::from(frame.from) - usize::from(frame.to < frame.from)).min(last_stretch)
    }

    /// How far right of the middle of that stretch the boat is: if it is moored, nearer to its bank.
    fn towards_bank(&self, frame: &Frame) -> f64 {
        if frame.from != frame.to {
            0.0
        } else if usize::from(frame.from) > self.stretch(frame) {
            14.0
        } else {
            -14.0
        }
    }

    /// The middle of the boat's deck.
    fn deck(&self, frame: &Frame, corner: Point) -> Point {
        let shore = self.land(corner, self.stretch(frame)).x + self.land_width;
        Point {
            x: shore + self.river_width / 2.0 + self.towards_bank(frame),
            y: corner.y + self.height - 34.0,
        }
    }

    /// A hull; or a bridge, with the torch on it; or the floor of a lift, with its car if that is empty.
    fn write_vehicle(&self, frame: &Frame, deck: Point, out: &mut dyn Write) -> io::Result<()> {
        let [x, y, length] = [deck.x, deck.y, self.boat_width + 4.0].map(|length| length as i64);
        let left = x - length / 2;
        let is_moored = frame.from == frame.to;
        let outline = match self.scene {
            Scene::River => format!("M{left} {y}h{length}l-12 13h{}z", 24 - length),
            Scene::Bridge => {
                let middle = x - self.towards_bank(frame) as i64;
                let span = self.river_width as i64;
                format!(
                    "M{} {y}h{span}v12q{} -14 {} 0z",
                    middle - span / 2,
                    -span / 2,
                    -span
                )
            }
            Scene::Lift => format!("M{left} {y}h{length}v5h{}z", -length),
        };
        write!(out, r#"<path{} d="{outline}"/>"#, paint::BOAT)?;
        match self.scene {
            Scene::Bridge if is_moored => {
                let torch = x + 2 * self.towards_bank(frame) as i64;
                write!(
                    out,
                    r#"<path{} d="M{torch} {y}v-10c-8 -2 -3 -9 0 -13c3 4 8 11 0 13z"/>"#,
                    paint::FLAME
                )
            }
            Scene::Lift if is_moored => {
                let car = Size {
                    width: self.boat_width - 8.0,
                    height: 28.0,
                };
                rect(
                    out,
                    deck.moved(-car.width / 2.0, -car.height),
                    car,
                    paint::CABIN,
                )
            }
            _ => Ok(()),
        }
    }

    fn write_boat(&self, frame: &Frame, deck: Point, out: &mut dyn Write) -> io::Result<()> {
        let cabin_height = LINE * frame.aboard.len() as f64 + 6.0;
        let left = deck.moved(-self.boat_width / 2.0, 0.0);
        if frame.from != frame.to {
            let cabin = Size {
                width: self.boat_width - 8.0,
                height: cabin_height + 6.0,
            };
            rect(out, left.moved(4.0, -cabin_height), cabin, paint::CABIN)?;
            write_arrow(frame, deck, out)?;
        }
        self.write_vehicle(frame, deck, out)?;
        let first_line = deck.moved(0.0, 3.0 - cabin_height);
        for (row, line) in (0..).zip(&frame.aboard) {
            text(
                out,
                first_line.moved(0.0, LINE * f64::from(row)),
                paint::CENTRED,
                line,
            )?;
        }
        Ok(())
    }
}

/// Under the boat, pointing the way that it goes.
fn write_arrow(frame: &Frame, deck: Point, out: &mut dyn Write) -> io::Result<()> {
    let sign = if frame.to > frame.from { 1 } else { -1 };
    let x = deck.x as i64 - 20 * sign;
    let y = deck.y as i64 + 24;
    let shaft = 40 * sign;
    let on = 7 * sign;
    let back = -on;
    write!(
        out,
        r#"<path{} d="M{x} {y}h{shaft}m{back} -5l{on} 5l{back} 5"/>"#,
        paint::ARROW
    )
}

/// As near to a slide's shape as whole frames allow.
fn columns(frames: usize, cell: Size) -> usize {
    const SLIDE_ASPECT: f64 = 1.7;
    let exact = (frames as f64 * cell.height * SLIDE_ASPECT / cell.width).sqrt();
    exact.round().max(1.0) as usize
}

pub(crate) fn strip(
    puzzle: &Puzzle,
    solution: &Solution,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let summary = solution.summary(puzzle, lang);
    let frames = match solution.solved() {
        Some(solved) => frames(
            puzzle,
            solved.plan.iter().flat_map(|plan| plan.crossings()),
            lang,
        ),
        None => Vec::new(),
    };
    let scenery = Scenery::new(puzzle, &frames, lang);
    let cell = scenery.cell();
    let columns = columns(frames.len(), cell);
    let rows = frames.len().div_ceil(columns);
    let width = (cell.width * columns as f64 - 2.0 * GAP).max(LEAST_WIDTH);
    let lines = |note: &str| match note {
        "" => Vec::new(),
        _ => wrap(note, width - 20.0),
    };
    let heading = Heading {
        title: lines(puzzle.title(lang).unwrap_or_default()),
        notes: lines(&summary),
    };
    let top = MARGIN + GAP + heading.height();
    let paper = Size {
        width: width + 2.0 * MARGIN,
        height: top + cell.height * rows as f64,
    };

    open(out, paper, &summary, lang)?;
    heading.write(out)?;
    for (at, frame) in frames.iter().enumerate() {
        let corner = Point {
            x: MARGIN + cell.width * (at % columns) as f64,
            y: top + cell.height * (at / columns) as f64 + LINE,
        };
        scenery.write_frame(frame, corner, out)?;
    }
    close(out)
}

/// The first frame alone, with no caption.
pub(crate) fn start(puzzle: &Puzzle, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let mut frames = frames(puzzle, std::iter::empty(), lang);
    frames.truncate(1);
    frames[0].caption.clear();
    let scenery = Scenery::new(puzzle, &frames, lang);
    let paper = Size {
        width: scenery.cell().width - 2.0 * GAP + 2.0,
        height: scenery.height + 2.0,
    };
    open(out, paper, &report::start(lang), lang)?;
    scenery.write_frame(&frames[0], Point { x: 1.0, y: 1.0 }, out)?;
    close(out)
}
