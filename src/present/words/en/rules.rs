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

    is_there(who) => "{who} is there";
    is_not_there(who) => "{who} is not there";
    none_there(label) => "no {label} is there";
    non_zero(value) => "{value} is not 0";
    zero(value) => "{value} is 0";
    negated(clause) => "it is not so that ({clause})";
    leaves(place) => "the boat leaves {place}";
    reaches(place) => "the boat is bound for {place}";
    number_of(many) => "the number of {many}";
    one_if(clause) => "(1 if {clause}, else 0)";
    remainder(value, by) => "the remainder of {value} divided by {by}";

    less(left, right) => "{left} is less than {right}";
    at_most(left, right) => "{left} is at most {right}";
    greater(left, right) => "{left} is more than {right}";
    at_least(left, right) => "{left} is at least {right}";
    equal(left, right) => "{left} equals {right}";
    unequal(left, right) => "{left} differs from {right}";
    covered_place(at, place) => "{at}";
    one_scope(place) => "{place}";
    boat_scope(boat) => "only {boat}";
    scopes(places) => "{places}";
    ranging(variable, last) => "{variable} from 1 to {last}";
    both_banks() => "on both banks";
    every_place() => "at every place";
    behind() => "at any place where the boat is not";
    in_boat() => "in the boat";
    anyone_else() => "anyone else";
    clause_and() => " and ";
    clause_or() => " or ";
    boat_elsewhere() => "the boat is elsewhere";
    boat_there() => "the boat is there";
    everyone() => "the number of travellers there";
    weight() => "the total weight there";
    slowest() => "the time of the slowest there";
    negative() => "minus ";
    times() => " times ";
    minus() => " minus ";
    plus() => " plus ";
}
