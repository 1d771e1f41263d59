//! The English of [`crate::present::words::shortfall`].

say! {
    made(count) => "gave up after {count} puzzles";
    want_room() => "the new ones within these bounds are running out";
    want_room_advice() => "widen the bounds on travellers or crossings";
    want_crossings() => "too few drafts had that many crossings";
    want_crossings_advice() => "widen the bounds on crossings, or change those on travellers";
    want_travellers() => "puzzles of this size were too large to grade";
    want_travellers_advice() => "ask for fewer travellers";
    want_impossible() => "too few drafts were impossible in a way that takes search to see";
    want_impossible_advice() => "lower the impossible share, or widen the bounds on travellers";
    want_family() => "the family has no more within the bounds";
    want_family_advice() => "give its params more values, or loosen the bounds";
    want_time() => "the bounds are not at fault";
    want_time_advice() => "ask for fewer puzzles, or raise the limit";
    out_of_time(count) => "ran out of time after {count} puzzles";
    out_of_memory(count) => "ran out of memory after {count} puzzles";
}
