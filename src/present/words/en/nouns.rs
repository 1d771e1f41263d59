//! The English of [`crate::present::words::nouns`].

say! {
    one_traveller() => "1 traveller";
    several_travellers(count) => "{count} travellers";
    no_one() => "no one";
    one_state() => "1 state";
    several_states(count) => "{count} states";
}

say_by_scene! {
    one_crossing() => "1 crossing", "1 crossing", "1 trip";
    several_crossings(count) => "{count} crossings", "{count} crossings", "{count} trips";
    in_boat() => "in the boat", "on the bridge", "in the lift";
    vehicle() => "the boat", "the torch", "the lift";
}
