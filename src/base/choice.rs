//! Reads the name of an enum's value.

use std::fmt::Display;

use strum::VariantArray;

use super::error::Mistake;
use super::problems;

/// The value that is written as `word`, in any letter case.
pub(crate) fn choose<T: Copy + Display + VariantArray>(word: &str) -> Result<T, Mistake> {
    let is_named = |choice: &&T| choice.to_string().eq_ignore_ascii_case(word.trim());
    T::VARIANTS.iter().find(is_named).copied().ok_or_else(|| {
        let known: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        problems::unknown_choice(word, known.join(", "))
    })
}
