//! The headings of `grade`'s summary, and what it calls verdicts, faults and themes.

use super::Lang;
use crate::answer::{FaultKind, Verdict};
use crate::generate::Theme;

phrases! {
    mod summary;
    verdict_heading();
    rows_heading();
    length_heading();
    right_heading();
    all_rows();
    no_plan_exists();
    length_unknown();
    fault_heading();
    theme_heading();
    one_rule(number);
    error();
    guards();
    feuds();
    majorities();
    pairs();
    weights();
    times();
    islands();
    fares();
    fatigue();
    tides();
    errands();
    lifts();

    solved();
    rightly_impossible();
    illegal();
    unfinished();
    wrongly_impossible();
    no_plan();
    unknown();
    unknown_name();
    ambiguous_name();
    repeated();
    not_there();
    empty();
    no_rower();
    seats();
    weight();
    no_route();
    rule();
    counter();
    budget();
}

pub(crate) fn verdict(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Solved => solved(lang),
        Verdict::RightlyImpossible => rightly_impossible(lang),
        Verdict::Illegal => illegal(lang),
        Verdict::Unfinished => unfinished(lang),
        Verdict::WronglyImpossible => wrongly_impossible(lang),
        Verdict::NoPlan => no_plan(lang),
        Verdict::Unknown => unknown(lang),
    }
}

pub(crate) fn fault(lang: Lang, fault: FaultKind) -> String {
    match fault {
        FaultKind::UnknownName => unknown_name(lang),
        FaultKind::AmbiguousName => ambiguous_name(lang),
        FaultKind::Repeated => repeated(lang),
        FaultKind::NotThere => not_there(lang),
        FaultKind::Empty => empty(lang),
        FaultKind::NoRower => no_rower(lang),
        FaultKind::Seats => seats(lang),
        FaultKind::Weight => weight(lang),
        FaultKind::NoRoute => no_route(lang),
        FaultKind::Rule => rule(lang),
        FaultKind::Counter => counter(lang),
        FaultKind::Budget => budget(lang),
    }
}

pub(crate) fn theme(lang: Lang, theme: Theme) -> String {
    match theme {
        Theme::Guards => guards(lang),
        Theme::Feuds => feuds(lang),
        Theme::Majorities => majorities(lang),
        Theme::Pairs => pairs(lang),
        Theme::Weights => weights(lang),
        Theme::Times => times(lang),
        Theme::Islands => islands(lang),
        Theme::Fares => fares(lang),
        Theme::Fatigue => fatigue(lang),
        Theme::Tides => tides(lang),
        Theme::Errands => errands(lang),
        Theme::Lifts => lifts(lang),
    }
}
