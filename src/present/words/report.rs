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
    crossing_heading();
    cost_heading();
    total_heading();
    start();

    bits_alone(rower, from, to);
    bits_with(rower, others, from, to);
    bits_done();
    bits_absent();
    bits_impossible();

    best_plans();
    distinct_plans();
    reachable();

    rules_heading();
    no_rules();
    smallest_boat(seats);
    no_boat_works();
    blocking(rules);
    boat_blocks();
    idle(rules);
    none_idle();

    table_of_crossings();
    table_of_costs();

    one_seat();
    several_seats(count);
    anyone_rows();
    rules_hold_aboard();
    pace_of_slowest();
    never_empty();
    all_step_ashore();
    assumptions(list);
    internal(cause);
    please_report();
    ends_short();
    costs_otherwise();
}

/// That a plan with this score is a best one.
pub(crate) fn best(lang: Lang, puzzle: &Puzzle, score: Score) -> String {
    let crossings = super::nouns::crossings(lang, score.crossings);
    if puzzle.has_costs() {
        best_plan_with_cost(lang, score.cost, crossings)
    } else {
        best_plan(lang, crossings)
    }
}

pub(crate) fn seats(lang: Lang, count: u64) -> String {
    if count == 1 {
        one_seat(lang)
    } else {
        several_seats(lang, count)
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
        puzzle.boat.rowers.is_none().then(|| anyone_rows(lang)),
        puzzle
            .rules
            .iter()
            .any(holds_everywhere)
            .then(|| rules_hold_aboard(lang)),
        (puzzle.boat.cost.source == "slowest").then(|| pace_of_slowest(lang)),
        Some(never_empty(lang)),
        (!puzzle.rules.is_empty()).then(|| all_step_ashore(lang)),
    ];
    let used: Vec<String> = defaults.into_iter().flatten().collect();
    assumptions(lang, used.join(&marks::semicolon(lang)))
}
