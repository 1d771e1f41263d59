//! The English of [`crate::present::words::marks`].

say! {
    space() => " ";
    colon() => ": ";
    semicolon() => "; ";
    full_stop() => ".";
    and() => " and ";
    or() => " or ";
    bracketed(text) => "({text})";
}
