//! The layouts of the two course exercises, for any puzzle with two places.

use std::io::{self, Write};

use num_bigint::BigUint;

use crate::plan::{Crossing, Plan, State};
use crate::present::words::{Lang, nouns, report};
use crate::puzzle::Puzzle;

impl State {
    /// With two places: one bit a member, the first member highest, set at the second place.
    pub(crate) fn number(&self) -> BigUint {
        BigUint::from_radix_be(&self.places, 2).unwrap_or_default()
    }
}

/// Each state's number, from the goal back to the start. The exercise fixes the words.
pub(crate) fn pta(puzzle: &Puzzle, plan: Option<&Plan>, out: &mut dyn Write) -> io::Result<()> {
    let Some(plan) = plan else {
        return writeln!(out, "No solution.");
    };
    let crossings: Vec<_> = plan.crossings().collect();
    let mut state = State::start(puzzle);
    for crossing in &crossings {
        state.carry(crossing.aboard, crossing.to);
    }
    writeln!(
        out,
        "the reverse path is:\nThe nowstatus is:{}",
        state.number()
    )?;
    crossings.iter().rev().try_for_each(|crossing| {
        state.carry(crossing.aboard, crossing.from);
        writeln!(out, "The nowstatus is:{}", state.number())
    })
}

/// A line for each state: its bits, the initials of those across, and what happens next.
pub(crate) fn bits(
    puzzle: &Puzzle,
    plan: Option<&Plan>,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(plan) = plan else {
        return writeln!(out, "{}", report::bits_impossible(lang));
    };
    let mut state = State::start(puzzle);
    for crossing in plan.crossings() {
        let sentence = tell_crossing(puzzle, &crossing, lang);
        write_bits_line(puzzle, &state, &sentence, lang, out)?;
        state.carry(crossing.aboard, crossing.to);
    }
    write_bits_line(puzzle, &state, &report::bits_done(lang), lang, out)
}

fn write_bits_line(
    puzzle: &Puzzle,
    state: &State,
    sentence: &str,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let absent = report::bits_absent(lang);
    let mut digits = String::new();
    let mut initials = String::new();
    for (member, &place) in (0..).zip(&state.places) {
        let label = if place == 1 {
            puzzle.kind(member).label.get(lang)
        } else {
            &absent
        };
        digits.push(char::from(b'0' + place));
        initials.extend(label.chars().next());
    }
    writeln!(out, "{digits}---{initials}---->{sentence}")
}

fn tell_crossing(puzzle: &Puzzle, crossing: &Crossing, lang: Lang) -> String {
    // Those who differ are told by number, or "wife takes wife" would not say which.
    let label = |member| match puzzle.kind(member) {
        kind if kind.alike => kind.label.get(lang).to_owned(),
        _ => nouns::member(lang, puzzle, member),
    };
    let aboard = || crossing.aboard.iter().copied();
    let rower = aboard()
        .find(|&member| puzzle.rows(member))
        .unwrap_or_default();
    let others = aboard().filter(|&member| member != rower).map(label);
    let from = puzzle.site(crossing.from).label.get(lang);
    let to = puzzle.site(crossing.to).label.get(lang);
    match crossing.aboard.len() {
        0 => report::bits_empty(lang, from, to),
        1 => report::bits_alone(lang, label(rower), from, to),
        _ => report::bits_with(lang, label(rower), nouns::and(lang, others), from, to),
    }
}
