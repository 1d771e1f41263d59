//! Chinese has no articles and no plurals.

use crate::answer::Vocabulary;
use crate::base::number::Number;
use crate::present::words::grammar::Quantifier;
use crate::puzzle::Scene;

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

/// The measure word, by the last character of a label.
fn measure_word(label: &str) -> char {
    const MEASURE_WORDS: [(char, &str); 9] = [
        ('头', "牛猪驴象狮鹿"),
        ('只', "羊狼鸡狗猫鹅鸭猴狸狐鼠兔虎鸟熊鹰蛙鹉蜴羔雀豹貘"),
        ('条', "龙蛇鱼"),
        ('名', "员士兵师民客警察从人"),
        ('匹', "马"),
        ('辆', "车"),
        ('棵', "菜树"),
        ('台', "机琴"),
        ('块', "片"),
    ];
    let label = label.strip_suffix('子').unwrap_or(label);
    let fitting = MEASURE_WORDS
        .iter()
        .find(|(_, endings)| label.ends_with(|last| endings.contains(last)));
    fitting.map_or('个', |(word, _)| *word)
}

pub(crate) fn counted(count: i128, label: &str) -> String {
    format!("{count}{}{label}", measure_word(label))
}

pub(crate) fn quantified(quantifier: Quantifier, label: &str) -> String {
    match quantifier {
        Quantifier::One | Quantifier::Some => label.to_owned(),
        Quantifier::Any => format!("任何{label}"),
    }
}

pub(crate) fn amount(number: Number, unit: &str) -> String {
    format!("{number} {unit}")
}

pub(crate) fn side(scene: Scene, label: &str) -> Option<String> {
    // A file with no labels names its places in English.
    let side = match label {
        "左" | "left" => "左",
        "右" | "right" => "右",
        "北" | "north" => "北",
        "南" | "south" => "南",
        "东" | "east" => "东",
        "西" | "west" => "西",
        _ => return None,
    };
    let noun = if scene == Scene::River { "岸" } else { "侧" };
    Some(format!("{side}{noun}"))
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

/// Sets digits and Latin letters off from the characters beside them.
pub(crate) fn typeset(sentence: String) -> String {
    let is_character = |c: char| ('\u{4E00}'..='\u{9FFF}').contains(&c);
    let mut spaced = String::with_capacity(sentence.len());
    let mut previous = ' ';
    for c in sentence.chars() {
        let meet = |a: char, b: char| is_character(a) && b.is_ascii_alphanumeric();
        if meet(previous, c) || meet(c, previous) {
            spaced.push(' ');
        }
        spaced.push(c);
        previous = c;
    }
    spaced
}
