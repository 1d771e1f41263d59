//! The English of [`crate::present::words::summary`].

say! {
    verdict_heading() => "verdict";
    rows_heading() => "rows";
    length_heading() => "best plan's crossings";
    right_heading() => "right";
    all_rows() => "all";
    no_plan_exists() => "impossible";
    length_unknown() => "unknown";
    fault_heading() => "fault";
    theme_heading() => "theme";

    one_rule(number) => "rule {number}";

    guards() => "guards";
    feuds() => "feuds";
    majorities() => "majorities";
    pairs() => "pairs";
    weights() => "weights";
    times() => "times";
    islands() => "islands";
    fares() => "fares";
    fatigue() => "fatigue";
    tides() => "tides";
    errands() => "errands";
    lifts() => "lifts";

    error() => "error";
    solved() => "solved";
    rightly_impossible() => "rightly_impossible";
    illegal() => "illegal";
    unfinished() => "unfinished";
    wrongly_impossible() => "wrongly_impossible";
    no_plan() => "no_plan";
    unknown() => "unknown";

    unknown_name() => "unknown_name: a name that is not in the puzzle";
    ambiguous_name() => "ambiguous_name: a name that fits several";
    repeated() => "repeated: someone aboard twice";
    not_there() => "not_there: someone who is somewhere else";
    empty() => "empty: no one aboard";
    no_rower() => "no_rower: no one to row";
    seats() => "seats: too many aboard";
    weight() => "weight: too heavy a load";
    no_route() => "no_route: no such route, or none named";
    rule() => "rule: a broken rule";
    counter() => "counter: a counter out of range";
    budget() => "budget: over the budget";
}
