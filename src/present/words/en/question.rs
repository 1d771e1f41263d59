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

    titled(title) => "Here is a puzzle, called \"{title}\".";
    solve_this() => "Solve the following puzzle.";
    other_rules_heading(aboard) =>
        "The rules below are the only other limits. Check each one at every place that it covers, both at the start and after each crossing; if it holds {aboard}, check it for each group that travels, too. Two are \"with\" each other if they are at one place or travel together.";
    how_few() => "What is the shortest way to do it? Count each one-way trip as one crossing, and give a plan with as few as possible.";
    how_quick() => "What is the quickest way to do it? Of plans that take equally long, give one with the fewest crossings.";
    how_cheap() => "What is the cheapest way to do it? Of plans that cost the same, give one with the fewest crossings.";
    other_form(example) =>
        "The last line of your reply must list the crossings in order, and for each one everyone who travels, like this:\nmoves = {example}";
    empty_load() => "For a crossing with no one aboard, list no names.";
    other_impossible() => "Should there be no plan, make the last line moves = impossible in place of that.";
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
