//! A plan as a strip of frames: the start, the middle of each crossing, and the end.

use std::io::{self, Write};

use super::{LINE, MARGIN, open, rect, text, width, wrap};
use crate::plan::{Crossing, State};
use crate::present::print::trip;
use crate::present::words::{Lang, nouns, report, search};
use crate::puzzle::{Member, Place, Puzzle};
use crate::solve::Solution;

/// The most crossings in a picture.
pub(crate) const MOST_DRAWN: u64 = 1000;
/// A company with more kinds than this is shown as a count, and so is a kind with more members present.
const MOST_NAMED: usize = 12;
const GAP: f64 = 14.0;

const STYLE: &str = "\
.alcuin .water { fill: #d8ecfa }
.alcuin .land { fill: #f3efdc; stroke: #8c8560 }
.alcuin .cabin { fill: #fff; stroke: #5b3a1e }
.alcuin .boat { fill: #5b3a1e }
.alcuin .arrow { fill: none; stroke: #14406b; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
";

struct Frame {
    caption: String,
    /// The lines for each place, then those for the boat.
    companies: Vec<Vec<String>>,
    route: (Place, Place),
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
    let frame = |caption, state: &State, route| {
        let of = |place| company(puzzle, &state.at(place).collect::<Vec<_>>(), lang);
        Frame {
            caption,
            companies: (0..=puzzle.all_places().end).map(of).collect(),
            route,
        }
    };
    let mut state = State::start(puzzle);
    let mut frames = vec![frame(report::start(lang), &state, (state.boat, state.boat))];
    for (number, Crossing { from, to, aboard }) in (1..).zip(crossings) {
        state.carry(aboard, puzzle.all_places().end);
        let way = trip(puzzle, lang, (from, to), "");
        frames.push(frame(
            format!("{number} {}", way.trim_end_matches([':', '：', ' '])),
            &state,
            (from, to),
        ));
        state.carry(aboard, to);
    }
    frames.push(frame(search::goal(lang), &state, (state.boat, state.boat)));
    frames
}

pub(crate) fn strip(
    puzzle: &Puzzle,
    solution: &Solution,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let note = solution.summary(puzzle, lang);
    let frames = match solution.solved() {
        Some(solved) => frames(
            puzzle,
            solved.plan.iter().flat_map(|plan| plan.crossings()),
            lang,
        ),
        None => Vec::new(),
    };
    let places = puzzle.places.len();
    let names: Vec<&str> = puzzle
        .places
        .iter()
        .map(|site| site.label.get(lang))
        .collect();
    let widest =
        |lines: &mut dyn Iterator<Item = &str>| lines.map(width).fold(44.0, f64::max) + 20.0;
    let land = widest(
        &mut frames
            .iter()
            .flat_map(|frame| frame.companies[..places].iter().flatten())
            .map(String::as_str)
            .chain(names.clone()),
    );
    let boat = widest(
        &mut frames
            .iter()
            .flat_map(|frame| &frame.companies[places])
            .map(String::as_str),
    );
    let lines = frames
        .iter()
        .flat_map(|frame| &frame.companies)
        .map(Vec::len)
        .max()
        .unwrap_or(0)
        .max(2);
    let aboard = frames
        .iter()
        .map(|frame| frame.companies[places].len())
        .max()
        .unwrap_or(0);
    let (river, high) = (
        boat + 36.0,
        (LINE * (lines + 1) as f64 + 14.0).max(LINE * aboard as f64 + 54.0),
    );
    let cell = (
        land * places as f64 + river * (places - 1) as f64 + 2.0 * GAP,
        high + LINE + GAP,
    );
    // As near to a slide's shape as whole frames allow.
    let columns = (frames.len() as f64 * cell.1 * 1.7 / cell.0)
        .sqrt()
        .round()
        .max(1.0) as usize;

    let title = puzzle.title(lang).unwrap_or_default();
    let wide = (cell.0 * columns as f64 - 2.0 * GAP).max(460.0);
    let notes = [title, &note].map(|note| {
        if note.is_empty() {
            Vec::new()
        } else {
            wrap(note, wide - 20.0)
        }
    });
    let top = MARGIN + GAP + LINE * notes.iter().flatten().count() as f64;
    open(
        out,
        (
            wide + 2.0 * MARGIN,
            top + cell.1 * frames.len().div_ceil(columns) as f64,
        ),
        &note,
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
    for (
        at,
        Frame {
            caption,
            companies,
            route: (from, to),
        },
    ) in frames.iter().enumerate()
    {
        let (x, y) = (
            MARGIN + cell.0 * (at % columns) as f64,
            top + cell.1 * (at / columns) as f64 + LINE,
        );
        text(out, (x, y - LINE - 1.0), "bold", caption)?;
        rect(out, (x, y), (cell.0 - 2.0 * GAP, high), "water")?;
        let left = |place: usize| x + (land + river) * place as f64;
        for (place, name) in names.iter().enumerate() {
            rect(out, (left(place), y), (land, high), "land")?;
            text(out, (left(place) + 8.0, y + 4.0), "bold", name)?;
            for (row, line) in (1..).zip(&companies[place]) {
                text(
                    out,
                    (left(place) + 8.0, y + 7.0 + LINE * f64::from(row)),
                    "",
                    line,
                )?;
            }
        }
        // The boat is on the stretch of water that it sets out on.
        let stretch = (usize::from(*from) - usize::from(to < from)).min(places - 2);
        let moored = if from == to {
            [-14.0, 14.0][usize::from(usize::from(*from) > stretch)]
        } else {
            0.0
        };
        let (middle, deck) = (left(stretch) + land + river / 2.0 + moored, y + high - 34.0);
        let cabin = LINE * companies[places].len() as f64 + 6.0;
        if from != to {
            rect(
                out,
                (middle - boat / 2.0 + 4.0, deck - cabin),
                (boat - 8.0, cabin + 6.0),
                "cabin",
            )?;
            let way = if to > from { 1 } else { -1 };
            let (x, y) = (middle as i64 - 20 * way, deck as i64 + 24);
            write!(
                out,
                r#"<path class="arrow" d="M{x} {y}h{}m{back} -5l{on} 5l{back} 5"/>"#,
                40 * way,
                back = -7 * way,
                on = 7 * way
            )?;
        }
        let (bow, length) = ((middle - boat / 2.0 - 2.0) as i64, boat as i64 + 4);
        write!(
            out,
            r#"<path class="boat" d="M{bow} {}h{length}l-12 13h{}z"/>"#,
            deck as i64,
            24 - length
        )?;
        for (row, line) in (0..).zip(&companies[places]) {
            text(
                out,
                (middle, deck - cabin + 3.0 + LINE * f64::from(row)),
                "middle",
                line,
            )?;
        }
        writeln!(out)?;
    }
    writeln!(out, "</svg>")
}
