//! The English of [`crate::present::words::reasons`].

say! {
    unsafe_start(breach) => "before anyone moves, {breach}";
    no_route(from, to) => "no route leads from {from} to {to}";
    empty() => "the boat cannot cross empty";
    repeated(who) => "{who} is named twice in one load";
    elsewhere(who, at) => "{who} is not {at}, where the boat is";
    no_rower() => "no one aboard can row";
    too_many(count, seats) => "{count} are aboard, but the boat holds {seats}";
    too_heavy(weight, limit) => "the load weighs {weight}, but the boat carries {limit}";
    counter_out(name, value, max) => "`{name}` would become {value}, outside 0 to {max}";
    over_budget(total, budget) => "the total cost would be {total}, past the budget of {budget}";
    broken(number, at, facts, rule) => "rule {number} is broken {at}: {facts} ({rule})";
    without(present, absent) => "{present} without {absent}";
    only_without(absent) => "{absent} absent";
    present(company) => "it has {company}";
    weight_of(value) => "a weight of {value}";
    slowest_of(value) => "a slowest time of {value}";

    no_plan_in_budget(budget) => "no plan costs {budget} or less, which is the budget";
    too_heavy_alone(who, limit) => "{who} weighs more than the {limit} that the boat carries";
    cut_off(place) => "no route takes the boat to {place}";
    stuck() => "no first crossing is legal";
    no_load(at) =>
        "the boat cannot leave: it needs a route, and someone {at} who can row and fits in it";
    exhausted() =>
        "the boat can leave, but no series of legal crossings brings everyone to their goal";
    if_first(load, to, reason) => "if the first load is {load}{to}, {reason}";
    bound_for(place) => ", bound for {place}";

    out_of_time() => "the search was stopped before it had an answer";
    out_of_memory() => "the search met its memory limit before it had an answer";
    proved_crossings(states, count) =>
        "after {states} states, it had proved that no plan has fewer than {count}";
    proved_cost(states, cost) =>
        "after {states} states, it had proved that no plan costs less than {cost}";
    proved_nothing() => "it had proved no bound yet";
}
