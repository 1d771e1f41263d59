//! The English of [`crate::present::words::game`].

say! {
    all_there() => "Everyone has arrived!";
    hint(who, to, crossings) => "Take {who} to {to}. At best, {crossings} to go.";
    hint_with_cost(who, to, total) => "Take {who} to {to}. At best, you can end on {total}.";
    no_way_on() => "There is no way on from here. Undo a crossing, or start again.";
    others() => "others";
    anywhere() => "anywhere";
    budget() => "budget";
    first_steps(shown, all) => "These are the first {shown} of {all} steps.";
    too_large_to_draw() => "The state graph is too large to draw here.";

    time_label() => "Time";
    cost_heading() => "Cost";
}

say_by_scene! {
    begin(at) =>
        "The boat is {at}. Choose who gets in.",
        "The torch is {at}. Choose who goes.",
        "The lift is {at}. Choose who gets in.";
    row_to(place) => "Row to {place}", "Walk to {place}", "Go to {place}";
    aboard(who) => "Aboard: {who}.", "Ready to cross: {who}.", "In the lift: {who}.";
    crossed(number, who, to) =>
        "Crossing {number} took {who} to {to}.",
        "Crossing {number} took {who} to {to}.",
        "Trip {number} took {who} to {to}.";
    vessel() => "Boat", "Torch", "Lift";
    trips_heading() => "Crossings", "Crossings", "Trips";
    weight() => "weight aboard", "weight on the bridge", "weight in the lift";
}
