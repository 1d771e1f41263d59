//! The rules that can be put together from a sentence.

use serde::{Deserialize, Serialize};

/// No sentence has more names than this.
const MOST_NAMES: usize = 3;

/// Each name is that of a kind or a group.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "form", rename_all = "lowercase")]
pub(in crate::page) enum Sentence {
    /// "`one` may not be with `other` unless `guard` is there". With no `other`, it is anyone else.
    Apart {
        one: String,
        other: Option<String>,
        guard: Option<String>,
    },
    /// "`one` may not outnumber `other`", where there is any of those.
    Outnumber { one: String, other: String },
}

/// A name as an expression has it.
pub(in crate::page) fn spelt(name: &str) -> String {
    let is_a_word = name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !name.starts_with(char::is_numeric)
        && !["且", "或", "非"].contains(&name);
    match is_a_word {
        true => name.to_owned(),
        false => format!("`{name}`"),
    }
}

impl Sentence {
    /// The expression that is true where the sentence is broken.
    pub fn when(&self) -> String {
        match self {
            Self::Outnumber { one, other } => format!("0 < {} < {}", spelt(other), spelt(one)),
            Self::Apart { one, other, guard } => {
                let one = spelt(one);
                let together = match other.as_deref().map(spelt) {
                    None => format!("{one} and everyone > {one}"),
                    Some(other) if other == one => format!("{one} > 1"),
                    Some(other) => format!("{one} and {other}"),
                };
                match guard {
                    Some(guard) => format!("{together} and not {}", spelt(guard)),
                    None => together,
                }
            }
        }
    }

    /// The sentence that is written just so. Trying each keeps [`Sentence::when`] the only definition.
    pub fn read(when: &str, known: &[&str]) -> Option<Self> {
        let padded = |text: &str| {
            format!(
                " {} ",
                text.split_whitespace().collect::<Vec<_>>().join(" ")
            )
        };
        let when = padded(when);
        let is_used = |name: &&&str| when.contains(&padded(&spelt(name)));
        let used = known.iter().filter(is_used).take(MOST_NAMES);
        let used: Vec<String> = used.map(|&name| name.to_owned()).collect();
        let or_none = || used.iter().cloned().map(Some).chain([None]);
        let mut sentences = Vec::new();
        for one in &used {
            for other in or_none() {
                sentences.extend(or_none().map(|guard| Self::Apart {
                    one: one.clone(),
                    other: other.clone(),
                    guard,
                }));
                sentences.extend(other.map(|other| Self::Outnumber {
                    one: one.clone(),
                    other,
                }));
            }
        }
        sentences
            .into_iter()
            .find(|sentence| padded(&sentence.when()) == when)
    }

    pub fn names(&self, name: &str) -> bool {
        match self {
            Self::Outnumber { one, other } => one == name || other == name,
            Self::Apart { one, other, guard } => {
                one == name || [other, guard].into_iter().flatten().any(|own| own == name)
            }
        }
    }
}
