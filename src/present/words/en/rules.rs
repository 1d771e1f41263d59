//! The English of [`crate::present::words::rules`].

say! {
    guarded(first, others, guards) =>
        "{first} must not be with {others} unless {guards} is there too";
    apart(first, others) => "{first} must not be with {others}";
    escorted(first, guards) => "{first} must not be there without {guards}";
    alone(first) => "{first} must not be the only traveller there";
    banned(first) => "{first} must not be there";
    required(guards) => "{guards} must be there";
    outnumbered(few, many) =>
        "the {many} must not outnumber the {few}, unless no {few} are there";
    matched(few, many) => "the {few} must outnumber the {many}, unless no {few} are there";
    never(clause) => "it must never happen that {clause}";
    for_every(variables, demand) => "for every {variables}, {demand}";
    holds(demand, places) => "{demand}; this holds {places}";


    covered_place(at, place) => "{at}";
    one_scope(place) => "{place}";
    boat_scope(boat) => "only {boat}";
    scopes(places) => "{places}";
    ranging(variable, last) => "{variable} from 1 to {last}";
    every_place() => "at every place";
    anyone_else() => "anyone else";
    behind(vehicle) => "at any place where {vehicle} is not";
    always(clause) => "it must always be true that {clause}";
    by_formula(formula) => "`{formula}` must never be true";
    escorted_aboard(first, guards) => "{first} must not travel without {guards}";
    not_to(first, place) => "{first} must not travel to {place}";
    one_at_most(label) => "there must never be more than one {label} there";
    no_passage(from, to, vehicle) => "{vehicle} must not go from {from} to {to}";
}

say_by_scene! {
    in_boat() => "in the boat", "on the bridge", "in the lift";
    both_banks() => "on both banks", "on both sides", "on both floors";
}
