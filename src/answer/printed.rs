//! Reads back what `solve` prints: JSON, its table, and the layouts of the two course exercises.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;

use super::cast::Cast;
use super::lines::{Line, Lines};
use super::narration::{Narration, Told};
use super::reading::{Answer, Flaw, Form, Obstacle, Reading, Spot, Step, Who};
use super::states::{self, Written};
use crate::puzzle::Puzzle;

const PTA_STATE: &str = "nowstatus is:";

/// An answer, and where its text ends.
pub(super) struct Block {
    pub answer: Answer,
    pub end: usize,
}

/// The printed answer that begins with `first`, if one does.
pub(super) fn block(text: &str, first: &Line, puzzle: &Puzzle, cast: &Cast) -> Option<Block> {
    let mut block = layout(text, first, puzzle, cast)?;
    // A program wrote this, so a fault is more likely a label that was misread.
    if let Answer::Plan(reading) = &mut block.answer
        && !cast.is_plain()
    {
        reading.distrust(&first.span);
    }
    Some(block)
}

fn layout(text: &str, first: &Line, puzzle: &Puzzle, cast: &Cast) -> Option<Block> {
    let lines = || Lines::from(text, first.span.start);
    let languages = &cast.lexicon.languages;
    let heading = first
        .text
        .trim_start()
        .strip_prefix("#  ")
        .and_then(|rest| rest.split("  ").next());
    if languages.iter().any(|language| {
        language
            .printed_heading
            .split('|')
            .any(|known| heading == Some(known))
    }) {
        Some(table(lines(), cast))
    } else if languages
        .iter()
        .any(|language| is_same_words(first.text, language.printed_impossible))
    {
        // The reasons that follow quote labels, which could look like anything.
        let last = lines().take_while(|line| !line.is_blank()).last()?;
        Some(Block {
            answer: Answer::Impossible,
            end: last.span.end,
        })
    } else if first.text.contains(PTA_STATE) {
        Some(pta(lines(), puzzle, cast))
    } else {
        bits_line(first.text).map(|_| bits(lines(), puzzle, cast))
    }
}

fn is_same_words(a: &str, b: &str) -> bool {
    a.chars()
        .filter(|c| c.is_alphanumeric())
        .eq(b.chars().filter(|c| c.is_alphanumeric()))
}

fn read_line(line: &str, cast: &Cast) -> Option<Step> {
    let mut told = Told::default();
    Narration::new(cast, true).read_line(line, &mut told);
    let is_clear = !told.spoilt && !told.has_unknown_word;
    let mut steps = told.into_steps();
    steps.next().filter(|_| is_clear && steps.next().is_none())
}

fn table(mut lines: Lines, cast: &Cast) -> Block {
    let mut reading = Reading::new(Form::Lines);
    let mut end = 0;
    for (index, row) in lines
        .by_ref()
        .take_while(|line| !line.is_blank())
        .enumerate()
    {
        end = row.span.end;
        // The headings and the start come first.
        let Some(expected) = (index as u32).checked_sub(1).filter(|&number| number > 0) else {
            continue;
        };
        let mut cells = row.text.trim_start().split("  ");
        if cells.next().and_then(|number| number.parse().ok()) != Some(expected) {
            reading.fail(Obstacle::Misnumbered { expected }, &row.span);
        }
        match cells.next().and_then(|load| read_line(load, cast)) {
            Some(step) => reading.steps.push(Step {
                line: row.span.clone(),
                ..step
            }),
            None => reading.fail(Obstacle::NotUnderstood, &row.span),
        }
    }
    // The summary and the assumptions follow the table.
    let is_footer = |line: &Line| {
        cast.lexicon
            .languages
            .iter()
            .any(|language| line.text.starts_with(language.printed_footer))
    };
    let end = lines
        .take(2)
        .find(is_footer)
        .map_or(end, |footer| footer.span.end);
    Block {
        answer: Answer::Plan(reading),
        end,
    }
}

fn as_path(states: &[Written], puzzle: &Puzzle, cast: &Cast) -> Reading {
    states::path(states, puzzle, cast).unwrap_or_else(|| {
        let mut reading = Reading::new(Form::Numbers);
        reading.fail(
            Obstacle::NotAPath,
            &states.first().map_or(0..0, |first| first.line.clone()),
        );
        reading
    })
}

fn state<'t>(word: &'t str, line: &Range<usize>) -> Written<'t> {
    Written {
        fields: vec![word.trim()],
        boat: None,
        line: line.clone(),
    }
}

/// The states' numbers, from last to first.
fn pta(lines: Lines, puzzle: &Puzzle, cast: &Cast) -> Block {
    let lines = lines.filter(|line| !line.is_blank());
    let mut states: Vec<_> = lines
        .map_while(|line| Some(state(line.text.split_once(PTA_STATE)?.1, &line.span)))
        .collect();
    states.reverse();
    let end = states.first().map_or(0, |last| last.line.end);
    Block {
        answer: Answer::Plan(as_path(&states, puzzle, cast)),
        end,
    }
}

struct BitsLine<'t> {
    bits: &'t str,
    sentence: &'t str,
}

/// `0110---initials--→sentence`; the long arrow has been undressed.
fn bits_line(line: &str) -> Option<BitsLine<'_>> {
    let line = line.trim_start();
    let rest = line.trim_start_matches(['0', '1']);
    let (_, sentence) = rest.strip_prefix("--")?.rsplit_once("-→")?;
    Some(BitsLine {
        bits: &line[..line.len() - rest.len()],
        sentence,
    })
    .filter(|line| !line.bits.is_empty())
}

/// Each state with a sentence about the crossing after it. The states are the plan.
fn bits(lines: Lines, puzzle: &Puzzle, cast: &Cast) -> Block {
    let mut states = Vec::new();
    let mut sentences = Vec::new();
    for line in lines.filter(|line| !line.is_blank()) {
        let Some(parts) = bits_line(line.text) else {
            break;
        };
        states.push(state(parts.bits, &line.span));
        sentences.push(parts.sentence);
    }
    let mut reading = as_path(&states, puzzle, cast);
    let disagrees = |(step, sentence): (&Step, &&str)| {
        read_line(sentence, cast)
            .is_some_and(|said| cast.census(&said.aboard) != cast.census(&step.aboard))
    };
    if let Some(index) = reading.steps.iter().zip(&sentences).position(disagrees) {
        reading.fail(Obstacle::Disagrees, &states[index].line);
    }
    Block {
        answer: Answer::Plan(reading),
        end: states.last().map_or(0, |last| last.line.end),
    }
}

#[derive(Deserialize)]
struct Name<'t>(#[serde(borrow)] Cow<'t, str>);

#[derive(Deserialize)]
struct Trip<'t> {
    #[serde(borrow)]
    from: Option<Name<'t>>,
    to: Option<Name<'t>>,
    aboard: Vec<Name<'t>>,
}

#[derive(Deserialize)]
struct Document<'t> {
    status: Name<'t>,
    #[serde(borrow)]
    plan: Option<Vec<Trip<'t>>>,
}

/// What came of a try at JSON.
pub(super) enum Json {
    Answer(Block),
    /// No JSON answer begins before this byte, so no text is tried twice.
    NotBefore(usize),
}

/// Reads what `solve --json` prints, or its `plan` alone, from the bracket at `start`.
pub(super) fn json(text: &str, start: usize, cast: &Cast) -> Json {
    let rest = &text[start..];
    let parsed = match rest.starts_with('[') {
        true => first_value::<Vec<Trip>>(rest).map(|(plan, length)| (Some(plan), length)),
        false => first_value::<Document>(rest).and_then(|(document, length)| match document.plan {
            _ if document.status.0 == "impossible" => Ok((None, length)),
            Some(plan) => Ok((Some(plan), length)),
            None => Err(length),
        }),
    };
    match parsed {
        Err(length) if length >= rest.trim_end().len() && rest.contains("\"aboard\"") => {
            let flaw = Flaw {
                obstacle: Obstacle::CutOff,
                line: start..text.len(),
            };
            Json::Answer(Block {
                answer: Answer::Missing(flaw),
                end: text.len(),
            })
        }
        // What `solve` prints, spoilt. Its reason quotes labels, which could look like anything.
        Err(_) if rest.starts_with("{\"status\":") => {
            let end = start + rest.find('\n').unwrap_or(rest.len());
            let flaw = Flaw {
                obstacle: Obstacle::NotUnderstood,
                line: start..end,
            };
            Json::Answer(Block {
                answer: Answer::Missing(flaw),
                end,
            })
        }
        Err(length) => Json::NotBefore(start + length),
        Ok((None, length)) => Json::Answer(Block {
            answer: Answer::Impossible,
            end: start + length,
        }),
        Ok((Some(plan), length)) => {
            let steps = plan
                .iter()
                .map(|trip| trip_step(trip, start..start + length, cast))
                .collect();
            let reading = Reading {
                steps,
                ..Reading::new(Form::List)
            };
            Json::Answer(Block {
                answer: Answer::Plan(reading),
                end: start + length,
            })
        }
    }
}

/// The value that `text` begins with and its length, or about how much was read in vain.
fn first_value<'t, T: Deserialize<'t>>(text: &'t str) -> Result<(T, usize), usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<T>();
    match values.next().ok_or(text.len())? {
        Ok(value) => Ok((value, values.byte_offset())),
        Err(error) => {
            let lines_before = text
                .split_inclusive('\n')
                .take(error.line().saturating_sub(1));
            Err(lines_before.map(str::len).sum::<usize>() + error.column())
        }
    }
}

fn trip_step(trip: &Trip, line: Range<usize>, cast: &Cast) -> Step {
    let unknown = |name: &Name| Who::Unknown(name.0.as_ref().into());
    let aboard = trip
        .aboard
        .iter()
        .map(|name| cast.traveller(&name.0).unwrap_or_else(|| unknown(name)));
    let strange_places = trip
        .from
        .iter()
        .chain(&trip.to)
        .filter(|name| cast.place(&name.0).is_none());
    let spot = |name: &Option<Name>| cast.place(&name.as_ref()?.0).map(Spot::Place);
    Step {
        aboard: aboard.chain(strange_places.map(unknown)).collect(),
        from: spot(&trip.from),
        to: spot(&trip.to),
        line,
        ..Step::default()
    }
}
