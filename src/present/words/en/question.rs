//! The English of [`crate::present::words::question`].

say! {
    rules_heading(aboard) =>
        "Each rule applies separately to each place that it covers, at the start and after every crossing, and, if it holds {aboard}, to those who travel together in every crossing. \"With\" means at the same place, or travelling together. There are no other restrictions.";
    no_rules() => "Anyone may be with anyone.";
    fewest() =>
        "Find a plan with the fewest crossings. Each one-way trip counts as one crossing.";
    quickest() => "Find a plan with the least total time and, among those, the fewest crossings.";
    cheapest() => "Find a plan with the least total cost and, among those, the fewest crossings.";
    form(example) =>
        "End your reply with the crossings in order, each as a list of everyone aboard, in this form:\nmoves = {example}";
    with_place(places) =>
        "The last item of each list is the place that they go to: {places}.";
    names(list) => "Use these names: {list}.";
    from_to(first, last) => "{first} to {last}";
    repeat() => "Write a name without a number once for each such traveller aboard.";
    or_impossible() => "If there is no plan, end with moves = impossible instead.";
    a_name() => "\"name\"";
    a_place() => "\"place\"";

    made(count) => "gave up after {count} puzzles";
    want_room() => "the new ones within these bounds have run out";
    want_room_advice() => "widen the bounds on travellers or crossings";
    want_crossings() => "none had that many crossings";
    want_crossings_advice() => "widen the bounds on crossings, or change those on travellers";
    want_travellers() => "puzzles of this size were too large to grade";
    want_travellers_advice() => "ask for fewer travellers";
    want_impossible() => "none was impossible in a way that takes search to see";
    want_impossible_advice() => "lower the impossible share, or widen the bounds on travellers";
    want_family() => "the family has no more within the bounds";
    want_family_advice() => "give its params more values, or loosen the bounds";
}

say_by_scene! {
    opening() =>
        "This is a river-crossing puzzle.",
        "This is a puzzle about crossing a bridge.",
        "This is a puzzle about a lift.";
    by_boat() =>
        "No one can cross except in the boat, and those who board must be where the boat is.",
        "Those who cross must be where the torch is.",
        "No one can change floors except in the lift, and those who get in must be where the lift is.";
}
