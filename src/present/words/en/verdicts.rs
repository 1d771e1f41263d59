//! The English of [`crate::present::words::verdicts`].

say! {
    no_answer() =>
        "No answer was found. Write one crossing a line, or moves = [[\"name\", \"name\"], [\"name\"]], or `impossible`.";
    not_strict() => "The text does not end with `moves = …`.";
    cut_off(line) => "The list of moves is cut off before its last bracket: `{line}`.";
    not_loads(line) =>
        "Could not read `{line}`. Write each load as a list of names: moves = [[\"name\", \"name\"], [\"name\"]].";
    not_understood(line) =>
        "Could not read `{line}`. Write each crossing as the names of those aboard.";
    misnumbered(line, expected) => "Step {expected} should come where it says `{line}`.";
    not_a_path(line) =>
        "Could not read `{line}` as part of a path of states from the puzzle's start.";
    disagrees(line) => "The sentence and the states tell different crossings at `{line}`.";
    taken_back(line) => "The answer is taken back by `{line}`, and no other follows.";
    unsure(line) =>
        "The plan as read does not work, but `{line}` may have been misread. Write each crossing as the names of those aboard.";

    best_is(crossings) => "A best plan has {crossings}.";
    best_costs(cost, crossings) => "A best plan costs {cost}, in {crossings}.";
    best_not_found() => "A short search did not settle whether it is a best plan.";
    still_away(who) => "Not yet at their goal: {who}.";
    to_go(crossings) => "From the last legal state, the best way on has {crossings}.";
    to_go_with_cost(cost, crossings) =>
        "From the last legal state, the best way on costs {cost}, in {crossings}.";
    no_way_on() => "From the last legal state there is no way on.";

    unknown_name(name) => "`{name}` is not a name in this puzzle";
    ambiguous_name(name) => "`{name}` could be more than one traveller";
    name_one(many, example) => "the {many} are not all alike, so name one, such as {example}";
    where_to(from, choices) => "the crossing must say where it goes from {from}: {choices}";
    no_way(from) => "no route leaves {from}";

    read_as() => "Read as:";
    not_legal() => "not legal";
    solved(crossings) => "Right: solved in {crossings}.";
    solved_at(cost, crossings) => "Right: solved at a cost of {cost}, in {crossings}.";
    not_shortest(crossings) => "Legal, in {crossings}, but not a best plan.";
    is_best() => "It is a best plan.";
    illegal(step) => "Wrong: crossing {step} is not legal.";
    stops_short(crossings) => "Unfinished after {crossings}, all legal.";
    rightly() => "Right: this puzzle has no plan.";
    wrongly() => "Wrong: this puzzle has a plan.";
    not_known() => "Unknown: the answer says that there is no plan.";
    nothing_to_judge() => "Nothing to judge.";

    wrong_way(line, at, vehicle) =>
        "Could not follow `{line}`: {vehicle} is {at} by then. Is a crossing left out?";
    boat_away(at, vehicle) => "At the end {vehicle} must be {at}.";
    too_few(many, at, vehicle) => "the load takes more {many} than are {at}, where {vehicle} is";
    boat_is(at, vehicle) => "{vehicle} is {at}, so it must leave from there";
}
