//! The English of [`crate::present::words::setting`].

say! {
    numbered(many, count) => "the {many} are numbered from 1 to {count}";
    group(name, list) => "\"{name}\" means any of: {list}";
    places(list) => "the places are {list}";
    all_travel(at, goal) => "everyone starts {at} and must {goal}";
    end_at(at) => "end {at}";

    all_of(many) => "the {many}";
    between_routes() => ", or between ";
    only_travellers(list) => "there are {list}";
    all_routes(vehicle) => "{vehicle} can go directly between any two of them";
    routes(vehicle, list) => "{vehicle} can go, either way, only between {list}";
    no_routes() => "no route joins any two places";
    some_travel(who, at, goal) => "{who} will start {at} and must {goal}";
    free_travel(who, at) => "{who} will start {at} and may end anywhere";
    boat_free(one, at) => "{one}, which starts {at} and may end anywhere";
    boat_bound(one, at, goal) => "{one}, which starts {at} and must end {goal}";
    any_number() => "any number may go together within that weight";
    escorts(list) => "no one else may go without {list}";
    formula(source) => "`{source}`";
    budget(most) => "the total must not go above {most}";
    counter_range(name, start, max) =>
        "{name} starts at {start}, and must stay between 0 and {max}";
    rounded_down() => "that is rounded down";
    counter_timing() => "a rule sees the old values on the way, and the new ones on arrival";
    weighs(who, value) => "{who} weighs {value}";
    each_weighs(many, value) => "{many} weigh {value} each";
    weigh_in_turn(many, values) => "{many} weigh, in order, {values}";
    needs(who, value) => "{who} needs {value}";
    each_needs(many, value) => "{many} need {value} each";
    need_in_turn(many, values) => "{many} need, in order, {values}";
}

say_by_scene! {
    party(list) =>
        "the travellers are {list}",
        "the travellers are {list}",
        "the passengers are {list}";
    one_boat() => "there is one boat", "there is one torch", "there is one lift";
    boat_returns(at) =>
        "the boat is {at}, and after each crossing it comes back by itself, which is no crossing",
        "every group starts {at}, and no one has to come back",
        "the lift is {at}, and after each trip it comes back by itself, which does not count as a trip";
    seats(count) =>
        "it holds at most {count} at a time, counting whoever rows",
        "the bridge bears at most {count} at a time",
        "it holds at most {count} at a time";
    max_weight(limit) =>
        "it carries a total weight of at most {limit}, counting whoever rows",
        "the bridge bears a total weight of at most {limit}",
        "it carries a total weight of at most {limit}";
    anyone_rows() =>
        "anyone can row, and the boat never crosses empty",
        "anyone can carry the torch, and no one may cross without it",
        "the lift never moves empty";
    rowers(list) =>
        "only {list} can row, and the boat never crosses without a rower",
        "only {list} can carry the torch, and no one may cross without it",
        "only {list} can work the lift";
    may_go_empty() =>
        "the boat may also cross with no one aboard",
        "the torch may also be sent over with no one",
        "the lift may also move empty";
    slowest() =>
        "a crossing takes as long as the slowest aboard needs",
        "those who cross together go at the pace of the slowest",
        "a trip takes as long as the slowest passenger needs";
    cost(value) => "a crossing costs {value}", "a crossing costs {value}", "a trip costs {value}";
    counter_next(next) =>
        "each crossing changes it to {next}",
        "each crossing changes it to {next}",
        "each trip changes it to {next}";
    ashore() =>
        "on arrival everyone steps ashore, and counts as being there, even if they row straight back",
        "on arrival everyone counts as being there, even if they walk straight back",
        "at each stop everyone counts as being on that floor, even if they ride straight on";
    times(list) => "for one crossing, {list}", "for one crossing, {list}", "for one trip, {list}";
}
