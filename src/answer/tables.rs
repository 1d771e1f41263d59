//! Reads a Markdown table that has a column of loads.

use super::cast::Cast;
use super::cues::Cues;
use super::lines::Line;
use super::narration::{Narration, Told};
use super::numbering::marker;
use super::reading::{Form, Obstacle, Reading};
use super::tokens::{Token, tokenise};
use super::vocabulary::{Cue, Word};
use crate::puzzle::Puzzle;

pub(super) fn is_row(line: &Line) -> bool {
    line.text.trim_start().starts_with('|') || line.text.matches('|').count() >= 2
}

fn cells<'t>(row: &Line<'t>) -> Vec<&'t str> {
    let inside = row.text.trim();
    inside
        .strip_prefix('|')
        .unwrap_or(inside)
        .split('|')
        .map(str::trim)
        .collect()
}

fn is_rule(row: &Line) -> bool {
    row.text.contains('-') && row.text.chars().all(|c| "|-:+ ".contains(c))
}

/// Which columns hold what.
#[derive(Default)]
struct Columns {
    number: Option<usize>,
    load: usize,
    /// Those that say where the boat goes, each with its heading if that is "from" or "to".
    routes: Vec<(usize, String)>,
}

fn columns(headings: &[&str], body: &[Vec<&str>], puzzle: &Puzzle, cast: &Cast) -> Option<Columns> {
    let cues = |column: usize| Cues::of(headings.get(column).unwrap_or(&""), cast, puzzle);
    let heading = |column: usize| tokenise(headings.get(column).unwrap_or(&""), cast).tokens;
    let cells_of = |column: usize| body.iter().filter_map(move |row| row.get(column).copied());
    let names_anyone =
        |column| cells_of(column).any(|cell| tokenise(cell, cast).tokens.iter().any(Token::is_who));
    let is_about_state = |column: usize| {
        let is_state_word =
            |token: &Token| token.is_place() || token.is(Word::Bank) || token.is(Word::State);
        heading(column).iter().any(is_state_word) || cues(column).heads_listing()
    };
    let width = body.first()?.len().min(32);
    let candidates: Vec<usize> = (0..width)
        .filter(|&column| !is_about_state(column) && names_anyone(column))
        .collect();
    let headed = candidates
        .iter()
        .find(|&&column| cues(column).has(Cue::LoadColumn));
    // Under another heading, such as "Person", names are no loads.
    let load = *headed.or(candidates.first().filter(|_| headings.is_empty()))?;
    let route = |column: usize| match heading(column)[..] {
        [Token::Word(Word::From | Word::To)] => Some((column, headings[column].to_owned())),
        _ => cues(column)
            .has(Cue::RouteColumn)
            .then(|| (column, String::new())),
    };
    Some(Columns {
        number: cells_of(0)
            .any(|cell| marker(cell, cast).is_some())
            .then_some(0)
            .filter(|_| load != 0),
        load,
        routes: (0..width)
            .filter(|&column| column != load)
            .filter_map(route)
            .collect(),
    })
}

/// The plan in a table's rows, or `None` if no column holds loads.
pub(super) fn read(rows: &[Line], puzzle: &Puzzle, cast: &Cast) -> Option<Reading> {
    let rows: Vec<&Line> = rows.iter().filter(|row| !is_rule(row)).collect();
    let mut body: Vec<Vec<&str>> = rows.iter().map(|row| cells(row)).collect();
    let first_names_anyone = tokenise(rows.first()?.text, cast)
        .tokens
        .iter()
        .any(Token::is_who);
    let headings = if first_names_anyone {
        Vec::new()
    } else {
        body.remove(0)
    };
    let columns = columns(&headings, &body, puzzle, cast)?;

    let mut reading = Reading::new(Form::Lines);
    let mut narration = Narration::new(cast, true);
    let mut last_number = None;
    for (row, cells) in rows[rows.len() - body.len()..].iter().zip(&body) {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let number = columns
            .number
            .and_then(|column| marker(cell(column), cast))
            .map(|marker| marker.number);
        if let Some(number) = number {
            reading.count_step(number, last_number.replace(number), &row.span);
        }
        let route: Vec<String> = columns
            .routes
            .iter()
            .map(|(column, word)| format!("{word} {}", cell(*column)))
            .collect();
        let mut told = Told::default();
        narration.read_line(
            &format!("{}: {}", route.join(" "), cell(columns.load)),
            &mut told,
        );
        // A row for the start or the end has no load; a numbered row must have one.
        if !told.has_crossing()
            && (number.is_some_and(|number| number > 0) || told.has_unknown_clause)
        {
            reading.fail(Obstacle::NotUnderstood, &row.span);
        }
        reading.add(told, &row.span, cast);
    }
    Some(reading)
}
