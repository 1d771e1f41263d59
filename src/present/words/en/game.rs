//! The English of [`crate::present::words::game`].

say! {
    begin(at) => "The boat is {at}. Choose who gets in.";
    row_to(place) => "Row to {place}";
    aboard(who) => "Aboard: {who}.";
    crossed(number, who, to) => "Crossing {number} took {who} to {to}.";
    all_there() => "Everyone has arrived!";
    hint(who, to, crossings) => "Take {who} to {to}. At best, {crossings} to go.";
    hint_with_cost(who, to, total) => "Take {who} to {to}. At best, you can end on {total}.";
    no_way_on() => "There is no way on from here. Undo a crossing, or start again.";
    others() => "others";
    weight() => "weight aboard";
    budget() => "budget";
    first_steps(shown, all) => "These are the first {shown} of {all} steps.";
    too_large_to_draw() => "The state graph is too large to draw here.";

    time_label() => "Time";
    cost_heading() => "Cost";
}
