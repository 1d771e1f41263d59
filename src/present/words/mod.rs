//! Every sentence that a person reads, in English and Chinese. The rest of the library deals in
//! data, and asks for words last.

/// Each entry becomes a function from a language and its arguments to a phrase.
macro_rules! phrases {
    ($($name:ident($($arg:ident),*) => $en:literal, $zh:literal;)*) => {$(
        #[allow(unused_variables, reason = "a language need not use every argument")]
        pub(crate) fn $name(lang: $crate::present::words::Lang, $($arg: impl std::fmt::Display),*) -> String {
            match lang {
                $crate::present::words::Lang::En => format!($en),
                $crate::present::words::Lang::Zh => format!($zh),
            }
        }
    )*};
}

pub(crate) mod faults;
#[cfg(feature = "page")]
pub(crate) mod game;
pub(crate) mod nouns;
mod question;
pub(crate) mod reading;
mod reasons;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod search;
mod setting;
pub(crate) mod verdicts;

use std::fmt;
use std::str::FromStr;

use crate::base::error::Mistake;

/// A language for people to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// The language for a locale such as `zh_CN.UTF-8`; English where there is no better.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_lowercase().starts_with("zh") {
            Self::Zh
        } else {
            Self::En
        }
    }

    pub(crate) fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.pick("en", "zh"))
    }
}

impl FromStr for Lang {
    type Err = Mistake;

    fn from_str(code: &str) -> Result<Self, Mistake> {
        choose(code.split(['-', '_']).next().unwrap_or(code), &Self::ALL)
    }
}

/// The one of `choices` that is written as `word`.
pub(crate) fn choose<T: Copy + fmt::Display>(word: &str, choices: &[T]) -> Result<T, Mistake> {
    let found = choices
        .iter()
        .find(|choice| choice.to_string().eq_ignore_ascii_case(word.trim()));
    found.copied().ok_or_else(|| {
        faults::unknown_choice(
            word,
            choices
                .iter()
                .map(T::to_string)
                .collect::<Vec<_>>()
                .join(", "),
        )
    })
}

/// The same text in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    en: String,
    zh: String,
}

impl Text {
    pub fn new(en: String, zh: String) -> Self {
        Self { en, zh }
    }

    pub fn same(text: String) -> Self {
        Self::new(text.clone(), text)
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.zh)
    }

    /// Users' text without the control characters that could steer a terminal or spoil a picture.
    pub fn plain(text: &str, keep_lines: bool) -> String {
        let harmless = |c: char| match c {
            '\r' => None,
            '\n' if keep_lines => Some(c),
            '\n' | '\t' => Some(' '),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}' => {
                Some('\u{FFFD}')
            }
            _ => Some(if c.is_control() { '\u{FFFD}' } else { c }),
        };
        text.chars().filter_map(harmless).collect()
    }

    /// Users' text as a message quotes it: plain, and cut short.
    pub fn quoted(text: &str) -> String {
        const LONGEST: usize = 200;
        match text.char_indices().nth(LONGEST) {
            Some((end, _)) => Self::plain(&text[..end], false) + "…",
            None => Self::plain(text, false),
        }
    }
}
