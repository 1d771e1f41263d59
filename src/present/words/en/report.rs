//! The English of [`crate::present::words::report`].

say! {
    error() => "error";
    help() => "help";
    searching(states, seconds) => "searching: {states} states, {seconds} s";
    rows_done(done, seconds) => "{done} done, {seconds} s";

    best_plan(crossings) => "Solved in {crossings}; no plan has fewer.";
    best_plan_with_cost(cost, crossings) =>
        "Solved at a cost of {cost}, in {crossings}; no plan costs less.";
    some_plan(strategy, crossings) =>
        "{strategy} found a plan of {crossings}, which may not be a best one.";
    some_plan_with_cost(strategy, cost, crossings) =>
        "{strategy} found a plan of {crossings} at a cost of {cost}, which may not be a best one.";
    impossible() => "Impossible: this puzzle has no plan.";
    plan_number(number) => "Plan {number}";
    crossing_heading() => "crossing";
    cost_heading() => "cost";
    total_heading() => "total";
    start() => "start";

    bits_alone(rower, from, to) => "{rower} crosses alone from {from} to {to}";
    bits_with(rower, others, from, to) => "{rower} takes {others} from {from} to {to}";
    bits_done() => "all across";
    bits_absent() => ".";
    bits_impossible() => "No solution.";

    best_plans() => "best plans";
    distinct_plans() => "best plans, not telling alike members apart";
    reachable() => "reachable states";

    rules_heading() => "Rules";
    no_rules() => "There are no rules, beyond the boat's limits.";
    smallest_boat(seats) => "The smallest boat that works has {seats}.";
    no_boat_works() => "No number of seats makes it solvable.";
    blocking(rules) => "What makes it impossible: {rules}, even with no other rule.";
    boat_blocks() =>
        "No rule is the cause: the boat, with its routes and any budget, allows no plan even without them.";
    idle(rules) => "Never broken by any load in any reachable state, so of no effect: {rules}.";
    none_idle() => "Every rule stops at least one crossing.";

    table_of_crossings() => "Fewest crossings (- is impossible, ? met a limit)";
    table_of_costs() => "Least cost (- is impossible, ? met a limit)";

    one_seat() => "1 seat";
    several_seats(count) => "{count} seats";
    anyone_rows() => "anyone may row";
    rules_hold_aboard() => "the rules hold in the boat too";
    pace_of_slowest() => "a crossing takes as long as the slowest aboard";
    never_empty() => "the boat never crosses empty";
    all_step_ashore() => "everyone steps ashore on arrival";
    assumptions(list) => "Assumed: {list}.";
    internal(cause) => "alcuin found a plan that fails its own check: {cause}";
    please_report() => "this is a fault in alcuin; please report it with the puzzle file";
    ends_short() => "it ends short of the goal";
    costs_otherwise() => "it has another cost than was found";
}
