//! Users' text: the languages that it can be given in, and how it is made harmless.

use std::str::FromStr;

use strum::{Display, EnumCount, IntoStaticStr, VariantArray};

use super::choice::choose;
use super::error::Mistake;

/// A language for people to read.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumCount, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// Every language.
    pub const ALL: [Self; Self::COUNT] = [Self::En, Self::Zh];

    /// The language for a locale such as `zh_CN.UTF-8`; English where there is no better.
    pub fn of_locale(locale: &str) -> Self {
        locale
            .get(..2)
            .and_then(|code| choose(code).ok())
            .unwrap_or_default()
    }
}

impl FromStr for Lang {
    type Err = Mistake;

    fn from_str(code: &str) -> Result<Self, Mistake> {
        choose(code.split(['-', '_']).next().unwrap_or(code))
    }
}

/// A title, a label or the like, in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    versions: [String; Lang::COUNT],
}

impl Text {
    pub fn new(version: impl FnMut(Lang) -> String) -> Self {
        Self {
            versions: Lang::ALL.map(version),
        }
    }

    pub fn same(text: String) -> Self {
        Self::new(|_| text.clone())
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.versions[lang as usize]
    }

    pub fn versions(&self) -> impl Iterator<Item = &str> {
        self.versions.iter().map(String::as_str)
    }
}

/// Users' text on one line, without the control characters that could steer a terminal or spoil a picture.
pub(crate) fn plain(text: &str) -> String {
    let harmless = |c: char| match c {
        '\r' => None,
        '\n' | '\t' => Some(' '),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}' => {
            Some('\u{FFFD}')
        }
        _ if c.is_control() => Some('\u{FFFD}'),
        _ => Some(c),
    };
    text.chars().filter_map(harmless).collect()
}

/// The same, with its line breaks.
pub(crate) fn plain_lines(text: &str) -> String {
    text.split('\n').map(plain).collect::<Vec<_>>().join("\n")
}

/// Users' text as a message quotes it: plain, and cut short.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 200;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => plain(&text[..end]) + "…",
        None => plain(text),
    }
}
