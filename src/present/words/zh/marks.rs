//! The Chinese of [`crate::present::words::marks`].

say! {
    space() => "";
    colon() => "：";
    semicolon() => "；";
    full_stop() => "。";
    and() => "和";
    or() => "或";
    bracketed(text) => "（{text}）";
}
