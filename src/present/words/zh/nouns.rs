//! The Chinese of [`crate::present::words::nouns`].

say! {
    one_crossing() => "1 次";
    several_crossings(count) => "{count} 次";
    one_traveller() => "1 位";
    several_travellers(count) => "{count} 位";
    no_one() => "没有人";
    in_boat() => "在船上";
}
