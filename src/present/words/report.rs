//! The words of the commands' reports.

use super::{Lang, marks};
use crate::base::score::Score;
use crate::puzzle::{Puzzle, Rule};

phrases! {
    mod report;
    error();
    help();
    searching(states, seconds);
    rows_done(done, seconds);

    best_plan(crossings);
    best_plan_with_cost(cost, crossings);
    some_plan(strategy, crossings);
    some_plan_with_cost(strategy, cost, crossings);
    impossible();
    plan_number(number);
    cost_heading();
    total_heading();
    start();

    bits_alone(rower, from, to);
    bits_with(rower, others, from, to);
    bits_done();
    bits_absent();
    bits_impossible();

    best_plans();
    not_written(path);
    distinct_plans();
    reachable();

    rules_heading();
    blocking(rules);
    idle(rules);

    table_of_crossings();
    table_of_costs();
    table_of_plans();
    table_of_boats();

    assumptions(list);
    internal(cause);
    please_report();
    ends_short();
    costs_otherwise();
    best_plan_with_total(total, crossings);
    boat_blocks();
    none_idle();
    rules_hold_aboard(aboard);
    counts_empty();
    free_return();
    at_most_arrive(count, all);
    bits_empty(from, to);
}

scene_phrases! {
    mod report;
    crossing_heading();
    no_rules();
    smallest_boat(seats);
    no_boat_works();
    one_seat();
    several_seats(count);
    anyone_rows();
    pace_of_slowest();
    never_empty();
    all_step_ashore();
}

/// That a plan with this score is a best one.
pub(crate) fn best(lang: Lang, puzzle: &Puzzle, score: Score) -> String {
    let crossings = super::nouns::crossings(lang, puzzle.scene, score.crossings);
    if puzzle.has_costs() && puzzle.units.cost.is_some() {
        best_plan_with_total(
            lang,
            super::nouns::cost(lang, puzzle, score.cost),
            crossings,
        )
    } else if puzzle.has_costs() {
        best_plan_with_cost(lang, score.cost, crossings)
    } else {
        best_plan(lang, crossings)
    }
}

pub(crate) fn seats(lang: Lang, puzzle: &Puzzle, count: u64) -> String {
    if count == 1 {
        one_seat(lang, puzzle.scene)
    } else {
        several_seats(lang, puzzle.scene, count)
    }
}

/// "rule 2", "rules 1 and 3".
pub(crate) fn rule_numbers(lang: Lang, numbers: &[usize]) -> String {
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    super::grammar::rule_numbers(lang, &numbers)
}

/// The defaults that a newcomer may not know of.
pub(crate) fn assumed(lang: Lang, puzzle: &Puzzle) -> String {
    let holds_everywhere = |rule: &Rule| rule.at.boat && rule.at.on_land();
    let defaults = [
        (puzzle.boat.rowers.is_none() && puzzle.boat.is_rowed_back())
            .then(|| anyone_rows(lang, puzzle.scene)),
        puzzle
            .rules
            .iter()
            .any(holds_everywhere)
            .then(|| rules_hold_aboard(lang, super::nouns::in_boat(lang, puzzle.scene))),
        (puzzle.boat.cost.source == "slowest").then(|| pace_of_slowest(lang, puzzle.scene)),
        puzzle
            .boat
            .is_rowed_back()
            .then(|| never_empty(lang, puzzle.scene)),
        puzzle.boat.empty.then(|| counts_empty(lang)),
        puzzle.boat.returns.then(|| free_return(lang)),
        puzzle
            .judges_arrivals()
            .then(|| all_step_ashore(lang, puzzle.scene)),
    ];
    let used: Vec<String> = defaults.into_iter().flatten().collect();
    assumptions(lang, used.join(&marks::semicolon(lang)))
}
