//! The English of [`crate::present::words::marks`].

say! {
    space() => " ";
    colon() => ": ";
    semicolon() => "; ";
    pause() => ", ";
    full_stop() => ".";
    and() => " and ";
    or() => " or ";
    bracketed(text) => "({text})";
}
