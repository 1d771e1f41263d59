//! Punctuation, and the words that join a list.

phrases! {
    mod marks;
    space();
    colon();
    semicolon();
    full_stop();
    and();
    or();
    bracketed(text);
}
