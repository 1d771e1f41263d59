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
    cost_heading() => "cost";
    total_heading() => "total";
    start() => "start";

    bits_alone(rower, from, to) => "{rower} crosses alone from {from} to {to}";
    bits_with(rower, others, from, to) => "{rower} takes {others} from {from} to {to}";
    bits_done() => "all across";
    bits_absent() => ".";
    bits_impossible() => "No solution.";

    not_written(path) => "{path} was not written, as not all went well.";
    best_plans() => "best plans";
    distinct_plans() => "best plans, not telling alike members apart";
    reachable() => "reachable states";

    rules_heading() => "Rules";
    blocking(rules) => "What makes it impossible: {rules}, even with no other rule.";
    idle(rules) => "Never broken by any load in any reachable state, so of no effect: {rules}.";

    table_of_crossings() => "Fewest crossings (- is impossible, ? met a limit)";
    table_of_plans() => "Number of best plans (? met a limit)";
    table_of_boats() => "Fewest seats that work (- is none, ? met a limit)";
    table_of_costs() => "Least cost (- is impossible, ? met a limit)";

    assumptions(list) => "Assumed: {list}.";
    internal(cause) => "alcuin found a plan that fails its own check: {cause}";
    please_report() => "this is a fault in alcuin; please report it with the puzzle file";
    ends_short() => "it ends short of the goal";
    costs_otherwise() => "it has another cost than was found";
    best_plan_with_total(total, crossings) =>
        "Solved with a total of {total}, in {crossings}; no plan needs less.";
    boat_blocks() =>
        "No rule is the cause: the limits, the routes and any budget allow no plan even without them.";
    none_idle() => "Every rule stops at least one load.";
    rules_hold_aboard(aboard) => "the rules hold {aboard} too";
    counts_empty() => "a trip with no one aboard counts too";
    free_return() => "the way back is not counted";
    at_most_arrive(count, all) => "At most {count} of the {all} can be at their goal together.";
    bits_empty(from, to) => "no one crosses from {from} to {to}";
}

say_by_scene! {
    crossing_heading() => "crossing", "crossing", "trip";
    no_rules() =>
        "There are no rules, beyond the boat's limits.",
        "There are no rules, beyond the bridge's limits.",
        "There are no rules, beyond the lift's limits.";
    smallest_boat(seats) =>
        "The smallest boat that works has {seats}.",
        "The bridge must have room for {seats} or more.",
        "The smallest lift that works has room for {seats}.";
    no_boat_works() =>
        "No number of seats makes it solvable.",
        "No room on the bridge makes it solvable.",
        "No size of lift makes it solvable.";
    one_seat() => "1 seat", "1", "1";
    several_seats(count) => "{count} seats", "{count}", "{count}";
    anyone_rows() => "anyone may row", "anyone may carry the torch", "anyone may work the lift";
    pace_of_slowest() =>
        "a crossing takes as long as the slowest aboard",
        "a crossing takes as long as its slowest walker",
        "a trip takes as long as its slowest passenger";
    never_empty() =>
        "the boat never crosses empty",
        "the torch is always carried",
        "the lift never moves empty";
    all_step_ashore() =>
        "everyone steps ashore on arrival",
        "everyone counts as there on arrival",
        "everyone counts as on the floor at each stop";
}
