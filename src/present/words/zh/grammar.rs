//! Chinese has no articles and no plurals.

use crate::answer::Vocabulary;
use crate::present::words::grammar::Quantifier;

pub(crate) fn many(label: &str) -> String {
    label.to_owned()
}

pub(crate) fn the(label: &str) -> String {
    label.to_owned()
}

#[cfg(feature = "page")]
pub(crate) fn without_article(phrase: &str) -> String {
    phrase.to_owned()
}

pub(crate) fn counted(count: i128, label: &str) -> String {
    format!("{label}×{count}")
}

pub(crate) fn quantified(quantifier: Quantifier, label: &str) -> String {
    match quantifier {
        Quantifier::One => label.to_owned(),
        Quantifier::Any => format!("任何{label}"),
        Quantifier::Some => format!("至少一个{label}"),
    }
}

pub(crate) fn bank(label: &str) -> Option<String> {
    const SIDES: [&str; 6] = ["左", "右", "北", "南", "东", "西"];
    SIDES.contains(&label).then(|| format!("{label}岸"))
}

pub(crate) fn at(place: &str) -> String {
    format!("在{place}")
}

pub(crate) fn comma() -> &'static str {
    "、"
}

pub(crate) fn all_at_once(items: &[String]) -> String {
    format!("{}同时", items.join("以及"))
}

pub(crate) fn rule_numbers(numbers: &[String]) -> String {
    format!("第 {} 条规则", numbers.join("、"))
}

pub(crate) fn vocabulary() -> &'static Vocabulary {
    &super::reading::VOCABULARY
}
