//! What takes more than filling in a phrase, and so is a function in each language.

use super::Lang;
use crate::answer::Vocabulary;
use crate::base::number::Number;
use crate::puzzle::Scene;

/// How a sentence speaks of one of several who share a label.
#[derive(Clone, Copy)]
pub(crate) enum Quantifier {
    /// "a wife".
    One,
    /// "any wife".
    Any,
    /// "some wife".
    Some,
}

by_language! {
    mod grammar;
    /// "wolves".
    fn many(label: &str) -> String;
    /// "the wolf", but "Ann" and "item7".
    fn the(label: &str) -> String;
    /// "far bank" for "the far bank".
    #[cfg(feature = "page")]
    fn without_article(phrase: &str) -> String;
    /// "1 cannibal", "0 missionaries".
    fn counted(count: i128, label: &str) -> String;
    fn quantified(quantifier: Quantifier, label: &str) -> String;
    /// "17 minutes", "1 minute".
    fn amount(number: Number, unit: &str) -> String;
    /// "the far bank", if `label` is a word for one side of what is crossed.
    fn side(scene: Scene, label: &str) -> Option<String>;
    /// "on the far bank", "at the window".
    fn at(place: &str) -> String;
    /// A sentence with the spaces that print puts in it.
    fn typeset(sentence: String) -> String;
    /// What separates the items of a list.
    fn comma() -> &'static str;
    /// "the wolf and the fox at the same time".
    fn all_at_once(items: &[String]) -> String;
    /// "rule 2", "rules 1 and 3".
    fn rule_numbers(numbers: &[String]) -> String;
    /// The words that answers are written in.
    fn vocabulary() -> &'static Vocabulary;
}
