//! Reads a plan given in numbers: a path of states, or how many of each kind are aboard.
//!
//! A state is written as `trace` names it (`9`, `34R`, `(3,3,1)`, `1123@2`), as bits (`1001`), or as
//! a tuple that counts either bank. The first state must be the start, which settles the notation.

use std::ops::Range;

use num_bigint::BigUint;

use super::cast::Cast;
use super::reading::{Form, Obstacle, Reading, Spot, Step, Who};
use crate::plan::State;
use crate::puzzle::{Member, Place, Puzzle};

/// One state or load, as written.
#[derive(Clone, Debug)]
pub(super) struct Written<'t> {
    /// One for a word such as `34R`, and more for a tuple.
    pub fields: Vec<&'t str>,
    /// What follows an `@`.
    pub boat: Option<&'t str>,
    pub line: Range<usize>,
}

/// The states on a line that has nothing else but arrows, commas and brackets.
pub(super) fn on_line<'t>(
    text: &'t str,
    line: &Range<usize>,
    puzzle: &Puzzle,
) -> Option<Vec<Written<'t>>> {
    let is_separator = |c: char| c.is_whitespace() || "→←,;、[]-—.。".contains(c);
    let mut states = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let (body, after) = match rest.strip_prefix('(') {
            Some(tuple) => tuple.split_once(')')?,
            None => rest.split_at(
                rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '.')
                    .unwrap_or(rest.len()),
            ),
        };
        let fields: Vec<&str> = body
            .trim_end_matches('.')
            .split([',', '/'])
            .map(str::trim)
            .collect();
        if !fields[0].starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let mut boat = None;
        rest = after;
        // The boat's place, then the counters, which the loads settle anyway.
        while rest.starts_with('@') || rest.starts_with(';') && !puzzle.counters.is_empty() {
            let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
            boat = boat.or(rest[..rest.len() - after.len()].strip_prefix('@'));
            rest = after;
        }
        states.push(Written {
            fields,
            boat,
            line: line.clone(),
        });
        rest = rest.trim_start_matches(is_separator);
    }
    Some(states)
}

/// How a path's states are written.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Notation {
    /// A digit a member: its place, counted from `first`.
    Digits { first: u8 },
    /// The same bits as one decimal number.
    Decimal,
    /// How many of each column stand at one of two places, and perhaps the boat.
    Bank(Place),
    /// How many of each column stand at each place in turn.
    Places,
}

/// A state, decoded.
#[derive(PartialEq)]
struct Census<'t> {
    /// For each place, how many of each column are there.
    counts: Vec<Vec<u32>>,
    /// However the text marks the boat's place.
    boat: Option<&'t str>,
}

struct Decoder<'p> {
    puzzle: &'p Puzzle,
    notation: Notation,
    /// The members that each number counts.
    columns: Vec<Range<Member>>,
}

impl<'p> Decoder<'p> {
    /// The decoder by which `first` is the start.
    fn for_start(first: &Written, puzzle: &'p Puzzle) -> Option<Self> {
        /// With more, a state as text is of no use, and trying each notation would be slow.
        const MOST_COLUMNS: u32 = 4096;
        let kinds = || puzzle.kinds.iter().filter(|kind| kind.count() > 0);
        let apart = |members: Range<Member>| {
            members
                .take(MOST_COLUMNS as usize)
                .map(|member| member..member + 1)
        };
        let by_member: Vec<_> = apart(0..puzzle.travellers()).collect();
        let by_kind: Vec<_> = kinds().map(|kind| kind.members.clone()).collect();
        let by_likeness = kinds().flat_map(|kind| match kind.alike {
            true => vec![kind.members.clone()],
            false => apart(kind.members.clone()).collect(),
        });
        let by_likeness: Vec<_> = by_likeness.collect();
        let as_word = [
            Notation::Digits { first: 0 },
            Notation::Digits { first: 1 },
            Notation::Decimal,
        ];
        let as_tuple = [Notation::Bank(0), Notation::Bank(1), Notation::Places];
        let tuples = [&by_likeness, &by_kind, &by_member]
            .map(|columns| as_tuple.map(|notation| (notation, columns)));
        let choices = as_word
            .map(|notation| (notation, &by_member))
            .into_iter()
            .chain(tuples.into_iter().flatten());
        let start = State::start(puzzle);
        let mut decoders = choices.map(|(notation, columns)| Self {
            puzzle,
            notation,
            columns: columns.clone(),
        });
        decoders.find(|decoder| {
            let is_whole = decoder
                .columns
                .iter()
                .map(|column| column.len())
                .sum::<usize>()
                == start.places.len();
            is_whole
                && decoder
                    .decode(first)
                    .is_some_and(|census| census.counts == decoder.count(&start.places))
        })
    }

    fn count(&self, places: &[Place]) -> Vec<Vec<u32>> {
        let at = |place: Place, column: &Range<Member>| {
            column
                .clone()
                .filter(|&member| places[member as usize] == place)
                .count() as u32
        };
        self.puzzle
            .all_places()
            .map(|place| {
                self.columns
                    .iter()
                    .map(|column| at(place, column))
                    .collect()
            })
            .collect()
    }

    fn decode<'t>(&self, written: &Written<'t>) -> Option<Census<'t>> {
        let width = self.columns.len();
        let places = self.puzzle.places.len();
        let numbers = |fields: &[&str]| {
            fields
                .iter()
                .map(|field| field.parse().ok())
                .collect::<Option<Vec<u32>>>()
        };
        let census = match (self.notation, &written.fields[..]) {
            (Notation::Digits { .. } | Notation::Decimal, [word]) => {
                let digits = word.trim_end_matches(['L', 'R']);
                let side = Some(&word[digits.len()..]).filter(|side| !side.is_empty());
                Census {
                    counts: self.count(&self.places_of(digits)?),
                    boat: side.or(written.boat),
                }
            }
            (Notation::Bank(counted), fields)
                if places == 2 && (width..=width + 1).contains(&fields.len()) =>
            {
                let here = numbers(&fields[..width])?;
                let others = self
                    .columns
                    .iter()
                    .zip(&here)
                    .map(|(all, &count)| (all.len() as u32).checked_sub(count));
                let there = others.collect::<Option<Vec<u32>>>()?;
                let counts = if counted == 0 {
                    vec![here, there]
                } else {
                    vec![there, here]
                };
                Census {
                    counts,
                    boat: fields.get(width).copied(),
                }
            }
            (Notation::Places, fields) if fields.len() == width * places && width > 0 => Census {
                counts: fields.chunks(width).map(numbers).collect::<Option<_>>()?,
                boat: written.boat,
            },
            _ => return None,
        };
        let total = |column: usize| {
            census
                .counts
                .iter()
                .map(|counts| u64::from(counts[column]))
                .sum::<u64>()
        };
        (0..width)
            .all(|column| total(column) == self.columns[column].len() as u64)
            .then_some(census)
    }

    /// Each member's place.
    fn places_of(&self, digits: &str) -> Option<Vec<Place>> {
        let width = self.columns.len();
        let places: Vec<Place> = match self.notation {
            Notation::Digits { first } if digits.contains('.') => digits
                .split('.')
                .map(|digit| digit.parse::<u8>().ok()?.checked_sub(first))
                .collect::<Option<_>>()?,
            Notation::Digits { first } => digits
                .bytes()
                .map(|digit| digit.checked_sub(b'0' + first))
                .collect::<Option<_>>()?,
            _ if self.puzzle.places.len() == 2 && digits.len() <= width + 8 => {
                let number = BigUint::parse_bytes(digits.as_bytes(), 10)
                    .filter(|n| n.bits() <= width as u64)?;
                (0..width as u64)
                    .rev()
                    .map(|bit| number.bit(bit).into())
                    .collect()
            }
            _ => return None,
        };
        Some(places).filter(|places| places.len() == width)
    }

    /// The crossing between two states, or `None` if travellers arrive at two places and leave neither.
    fn step(&self, before: &Census, after: &Census, boat: Place, cast: &Cast) -> Option<Step> {
        let mut step = Step::default();
        for place in self.puzzle.all_places() {
            let counts = before.counts[usize::from(place)]
                .iter()
                .zip(&after.counts[usize::from(place)]);
            for (column, (&old, &new)) in self.columns.iter().zip(counts) {
                if old > new {
                    let kind = cast.kind_of(column.start);
                    let is_one = column.len() == 1;
                    step.aboard.push(if is_one {
                        Who::Member(column.start)
                    } else {
                        cast.several(kind, old - new)
                    });
                    // Whoever leaves another place makes the crossing illegal.
                    step.from = step.from.or((place != boat).then_some(Spot::Place(place)));
                } else if old < new && place != boat {
                    let earlier = step.to.replace(Spot::Place(place));
                    if earlier.is_some() && earlier != step.to {
                        return None;
                    }
                }
            }
        }
        Some(step)
    }
}

/// The plan that a path tells, or `None` if it does not begin at the start.
pub(super) fn path(states: &[Written], puzzle: &Puzzle, cast: &Cast) -> Option<Reading> {
    // Where the boat can come back unmanned, a path of states need not show every crossing.
    if !puzzle.boat.is_rowed_back() {
        return None;
    }
    let decoder = Decoder::for_start(states.first()?, puzzle)?;
    let mut reading = Reading::new(Form::Numbers);
    let mut before = decoder.decode(&states[0])?;
    let mut boat = puzzle.boat.start;
    let mut marks = vec![None; puzzle.places.len()];
    marks[usize::from(boat)] = before.boat;
    for written in &states[1..] {
        let after = decoder.decode(written);
        let step = after
            .as_ref()
            .and_then(|after| decoder.step(&before, after, boat, cast));
        let (Some(after), Some(step)) = (after, step) else {
            reading.fail(Obstacle::NotAPath, &written.line);
            break;
        };
        boat = match (step.to, &puzzle.site(boat).neighbours[..]) {
            (Some(Spot::Place(to)), _) | (_, &[to]) => to,
            _ => boat,
        };
        // Each place has one mark for the boat, and no two have the same.
        let expected = marks
            .iter()
            .position(|mark| *mark == after.boat)
            .map(|place| place as Place);
        let is_new = expected.is_none() && marks[usize::from(boat)].is_none();
        if after.boat.is_some() && !is_new && expected != Some(boat) && step.from.is_none() {
            reading.fail(Obstacle::NotAPath, &written.line);
        }
        marks[usize::from(boat)] = after.boat;
        reading.steps.push(Step {
            line: written.line.clone(),
            ..step
        });
        before = after;
    }
    Some(reading)
}

/// The plan whose loads are each a count for every kind, or `None` if they are not.
pub(super) fn loads(loads: &[Written], puzzle: &Puzzle, cast: &Cast) -> Option<Reading> {
    let kinds = puzzle.kinds.len();
    let step = |load: &Written| {
        let (counts, route) = load.fields.split_at_checked(kinds)?;
        let to = match route {
            [] => None,
            [place] => Some(Spot::Place(cast.place(place)?)),
            _ => return None,
        };
        let mut aboard = Vec::new();
        for (kind, count) in counts.iter().enumerate() {
            let count = count
                .parse()
                .ok()
                .filter(|&count| count <= puzzle.kinds[kind].count())?;
            // With the bridge's one kind, `[[2], [1]]` more likely names the walkers.
            let is_clear =
                puzzle.kinds[kind].alike || count == 0 || count == puzzle.kinds[kind].count();
            aboard.extend(is_clear.then_some((count > 0).then(|| cast.several(kind, count)))?);
        }
        Some(Step {
            aboard,
            to,
            line: load.line.clone(),
            ..Step::default()
        })
    };
    let steps = loads.iter().map(step).collect::<Option<_>>()?;
    Some(Reading {
        steps,
        ..Reading::new(Form::Numbers)
    })
}
