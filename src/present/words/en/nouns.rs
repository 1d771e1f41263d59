//! The English of [`crate::present::words::nouns`].

say! {
    one_crossing() => "1 crossing";
    several_crossings(count) => "{count} crossings";
    one_traveller() => "1 traveller";
    several_travellers(count) => "{count} travellers";
    no_one() => "no one";
    in_boat() => "in the boat";
}
