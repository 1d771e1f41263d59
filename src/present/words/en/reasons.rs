//! The English of [`crate::present::words::reasons`].

say! {
    unsafe_start(breach) => "before anyone moves, {breach}";
    broken(number, at, facts, rule) => "rule {number} is broken {at}: {facts} ({rule})";


    out_of_time() => "the search was stopped before it had an answer";
    out_of_memory() => "the search met its memory limit before it had an answer";
    proved_nothing() => "it had proved no bound yet";
    no_route(from, to) => "no route leads from {from} to {to}";
    repeated(who) => "{who} is named twice in one load";
    elsewhere(who, at, vehicle) => "{who} is not {at}, where {vehicle} is";
    too_heavy(weight, limit) => "the load weighs {weight}, but the limit is {limit}";
    counter_above(name, value, max) => "{name} would rise to {value}, but may be at most {max}";
    counter_below(name, value) => "{name} would fall to {value}, but may not go below 0";
    over_budget(total, budget) => "the total would be {total}, past the budget of {budget}";
    one_present(who) => "{who} is there";
    several_present(who) => "{who} are there";
    without(present, absent) => "{present}, but not {absent}";
    only_without(absent) => "{absent} should be there";
    weight_of(value) => "the weight is {value}";
    slowest_of(value) => "the slowest needs {value}";
    value_of(name, value) => "{name} is {value}";
    no_plan_in_budget(budget) => "no plan stays within the budget of {budget}";
    over_by(least, budget, excess) =>
        "the best plan needs {least}, which is {excess} over the budget of {budget}";
    too_heavy_alone(who, weight, limit) =>
        "{who} weighs {weight}, which alone is over the limit of {limit}";
    too_heavy_together(who, limit) =>
        "{who} cannot go alone, and with even the lightest escort is over the limit of {limit}";
    cut_off(place) => "no route leads to {place}";
    exhausted() => "every position that can be reached was tried, and none is the goal";
    few_positions(count) => "only {count} positions can be reached, and none is the goal";
    furthest(arrived, all, crossings, places) =>
        "the furthest has {arrived} of the {all} at their goal, after {crossings}: {places}";
    company_at(who, at) => "{who} {at}";
    only_back() => "from there, every load breaks a rule or a limit, or gets no further";
    if_first(load, to, reason) => "if the first load is {load}{to}, {reason}";
    if_next(load, to, reason) => "if the next load is {load}{to}, {reason}";
    bound_for(place) => ", bound for {place}";
    proved_crossings(states, count) =>
        "it had examined {states}, and proved that every plan has {count} or more crossings";
    proved_cost(states, cost) =>
        "it had examined {states}, and proved that no plan costs less than {cost}";
}

say_by_scene! {
    empty() =>
        "the boat cannot cross empty",
        "someone must carry the torch",
        "the lift cannot move empty";
    no_rower() =>
        "no one aboard can row",
        "none of them can carry the torch",
        "none of them can work the lift";
    too_many(count, seats) =>
        "{count} are aboard, but the boat holds {seats}",
        "{count} set out, but the bridge bears {seats}",
        "{count} get in, but the lift holds {seats}";
    nobody_rows(at) =>
        "no one {at} can row",
        "no one {at} can carry the torch",
        "no one {at} can work the lift";
    stuck() =>
        "no first crossing is legal",
        "no first crossing is legal",
        "no first trip is legal";
    no_load(at) =>
        "the boat cannot leave: it needs a route, and someone {at} who can row and fits in it",
        "no one can set out: that needs a route, and someone {at} who may carry the torch over",
        "the lift cannot leave: it needs a route, and someone {at} who can work it and fits in it";
}
