//! The layouts of the two course exercises, for any puzzle with two places.

use std::io::{self, Write};

use num_bigint::BigUint;

use crate::plan::{Plan, State};
use crate::present::words::{Lang, nouns, report};
use crate::puzzle::Puzzle;

impl State {
    /// With two places: one bit a member, the first member highest, set at the second place.
    pub(crate) fn number(&self) -> BigUint {
        BigUint::from_radix_be(&self.places, 2).unwrap_or_default()
    }
}

pub(crate) fn pta(puzzle: &Puzzle, plan: Option<&Plan>, out: &mut dyn Write) -> io::Result<()> {
    let Some(plan) = plan else {
        return writeln!(out, "No solution.");
    };
    let (mut state, crossings) = (State::start(puzzle), plan.crossings().collect::<Vec<_>>());
    crossings
        .iter()
        .for_each(|crossing| state.carry(crossing.aboard, crossing.to));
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

pub(crate) fn bits(
    puzzle: &Puzzle,
    plan: Option<&Plan>,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(plan) = plan else {
        return writeln!(out, "{}", report::bits_impossible(lang));
    };
    let (mut state, absent) = (State::start(puzzle), report::bits_absent(lang));
    let label = |member| puzzle.kind(member).label.get(lang);
    for crossing in plan.crossings().map(Some).chain([None]) {
        let digits: String = state
            .places
            .iter()
            .map(|&place| char::from(b'0' + place))
            .collect();
        let initial = |(member, &place)| {
            if place == 1 { label(member) } else { &absent }
                .chars()
                .next()
        };
        let initials: String = (0..).zip(&state.places).filter_map(initial).collect();
        let sentence = crossing.map_or_else(
            || report::bits_done(lang),
            |crossing| {
                state.carry(crossing.aboard, crossing.to);
                let rower = crossing
                    .aboard
                    .iter()
                    .copied()
                    .find(|&member| puzzle.rows(member))
                    .unwrap_or_default();
                let others = crossing
                    .aboard
                    .iter()
                    .filter(|&&member| member != rower)
                    .map(|&member| label(member).to_owned());
                let [from, to] =
                    [crossing.from, crossing.to].map(|place| puzzle.site(place).label.get(lang));
                match crossing.aboard.len() {
                    1 => report::bits_alone(lang, label(rower), from, to),
                    _ => report::bits_with(lang, label(rower), nouns::and(lang, others), from, to),
                }
            },
        );
        writeln!(out, "{digits}---{initials}---->{sentence}")?;
    }
    Ok(())
}
