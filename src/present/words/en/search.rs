//! The English of [`crate::present::words::search`].

say! {
    named_by_bits(who, at) =>
        "a state's number has one bit each for {who}, highest first, which is 1 {at}";
    named_by_digits(who) =>
        "a state's name has the number of the place, from 1, of each of {who}";
    named_by_counts(who, at, vehicle) => "a state is ({who}, {vehicle}): how many of each are {at}";
    named_by_places(who) => "a state's name counts, place by place, {who}";
    boat_by_letter(first, second, vehicle) => "{vehicle} is at {first} with L, and at {second} with R";
    boat_by_number(vehicle) => "the place of {vehicle} follows the @";
    then_counters(names) => "after semicolons come {names}";

    rule(number, words) => "Rule {number}: {words}";
    take(number, state) => "Step {number}: take {state}";
    depth(depth, limit) => "depth {depth} of {limit}";
    new(state) => "{state} is new";
    better(state) => "a better way to {state}";
    seen(state) => "{state} was seen";
    breaks(number, at) => "breaks rule {number} {at}";
    counter_out(name) => "takes {name} out of range";
    over_budget() => "passes the budget";
    back_to(state) => "back to {state}";
    more(count) => "({count} more)";
    empty() => "(empty)";
    path(states) => "Path: {states}";
    length(crossings, states) => "the plan has {crossings}, so {states} states";
    costs(cost) => "it costs {cost}";
    is_best() => "it is a best plan";
    not_best() => "it is not a best plan";
    effort(expanded, generated, largest) =>
        "States expanded: {expanded}; generated: {generated}; largest frontier: {largest}.";
    step_heading() => "step";
    taken_heading() => "state taken";
    tried_heading() => "loads tried";
    gave_up() => "gave up";
    no_plan() => "no plan";

    sound(h) => "The heuristic {h} is admissible and consistent.";
    overestimates(h, state, value, remaining) =>
        "The heuristic {h} is not admissible, and so not consistent: at {state} it is {value}, but the goal costs only {remaining} from there.";
    drops(h, state, value, load, cost, next) =>
        "The heuristic {h} is admissible but not consistent: at {state} it is {value}, and after a crossing by {load}, which costs {cost}, it is {next}.";

    start() => "start";
    goal() => "goal";
    graph_title() => "State graph";
    graph_size(states, crossings) => "States: {states}. Legal crossings: {crossings}.";
    unsafe_key() => "Dotted, with a cross: an unsafe state.";
    predecessors() => "The table of predecessors, in which - is a state that was not reached:";
    state_heading() => "state";
    predecessor_heading() => "from";
    graph_key(vehicle) =>
        "Thick: on a best plan. Dashed: a dead end. The sail marks where {vehicle} is. A line with no arrow runs both ways.";

    bfs() => "Breadth-first search: the state that has waited longest is taken first.";
    dfs() => "Depth-first search: the stack is the current path, with its top last.";
    iddfs() => "Iterative deepening: depth-first search, one crossing deeper each round.";
    ucs() => "Uniform-cost search: the least cost so far, g, is taken first.";
    greedy() => "Greedy search: the least estimate of the cost to come, h, is taken first.";
    astar() =>
        "A* search: the least f is taken first, which is the cost so far, g, plus the estimate, h.";
    described_state(name, banks, boat_at) => "{name} ({banks}; the boat {boat_at})";
    yes() => "yes";
    no() => "no";
    strategy_heading() => "strategy";
    expanded_heading() => "expanded";
    generated_heading() => "generated";
    frontier_heading() => "largest frontier";
    crossings_heading() => "crossings";
    states_heading() => "states on path";
    cost_heading() => "cost";
    best_heading() => "best plan?";
    queue() => "queue";
    stack() => "stack";
}
