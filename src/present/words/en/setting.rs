//! The English of [`crate::present::words::setting`].

say! {
    party(list) => "the travellers are {list}";
    numbered(many, count) => "the {many} are numbered from 1 to {count}";
    group(name, list) => "\"{name}\" means any of: {list}";
    places(list) => "the places are {list}";
    all_routes() => "the boat can go directly between any two of them";
    routes(list) => "the boat can go, either way, only between {list}";
    no_routes() => "no route joins any two places";
    all_travel(at, goal) => "everyone starts {at} and must {goal}";
    some_travel(who, at, goal) => "{who}: start {at}, and must {goal}";
    free_travel(who, at) => "{who}: start {at}, and may end anywhere";
    end_at(at) => "end {at}";
    boat_free(at) => "there is one boat, which starts {at} and may end anywhere";
    boat_bound(at, goal) => "there is one boat, which starts {at} and must end {goal}";
    seats(count) => "it holds at most {count} at a time, counting whoever rows";
    max_weight(limit) => "it carries a total weight of at most {limit}, counting whoever rows";
    any_number() => "any number may board within that weight";
    weights(list) => "the weights are: {list}";
    times(list) => "their times for a crossing are: {list}";
    each(many, value) => "{many} = {value} each";
    anyone_rows() => "anyone can row, and the boat never crosses empty";
    rowers(list) => "only {list} can row, and the boat never crosses without a rower";
    slowest() => "a crossing takes as long as the largest time of those aboard";
    cost(value) => "a crossing costs, over those aboard, {value}";
    budget(most) => "the total cost must not go above {most}";
    counter(name, start, next, max) =>
        "`{name}` starts at {start}; each crossing changes it to this, over those aboard and from the old values, rounded down: {next}; a crossing that would take it outside 0 to {max} is not allowed";
    counter_timing() => "rules see the old values in the boat, and the new ones on land";
    ashore() =>
        "on arrival everyone steps ashore, and counts as being there, even if they row straight back";

    all_of(many) => "the {many}";
    measure_is() => " = ";
    between_routes() => ", or between ";
}
