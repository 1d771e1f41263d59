//! Walks the TOML tree. Each value keeps its key and its span, so that a mistake can point at it.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use super::Puzzle;
use super::names::{nearest, tidy};
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;
use crate::base::text::{self, Text};
use crate::puzzle::rule::{self, Context, Expression, Scope};

pub(super) const TOP_KEYS: &[&str] = &[
    "travellers",
    "boat",
    "forbid",
    "params",
    "groups",
    "places",
    "routes",
    "budget",
    "counters",
    "title",
    "story",
    "scene",
    "units",
];

#[derive(Clone)]
pub(super) struct Value<'a> {
    pub key: &'a str,
    key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a str,
}

/// A text in the language with this two-letter code.
struct Translation {
    code: String,
    text: String,
}

/// A table whose keys are all known.
pub(super) struct Table<'a> {
    entries: Vec<Value<'a>>,
    whole: Value<'a>,
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub fn require(&self, key: &str, example: &str) -> Result<&Value<'a>, Mistake> {
        self.get(key)
            .ok_or_else(|| self.whole.blame(problems::missing_key(key, example)))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value<'a>) -> Result<T, Mistake>,
    ) -> Result<Option<T>, Mistake> {
        self.get(key).map(read).transpose()
    }
}

impl<'a> Value<'a> {
    pub fn root(value: &'a Spanned<DeValue<'a>>, source: &'a str) -> Self {
        Self {
            key: "",
            key_span: 0..0,
            value,
            source,
        }
    }

    pub fn blame(&self, mistake: Mistake) -> Mistake {
        mistake.at(self.value.span())
    }

    pub fn blame_key(&self, mistake: Mistake) -> Mistake {
        mistake.at(self.key_span.clone())
    }

    pub fn as_str(&self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn is_list(&self) -> bool {
        self.value.get_ref().is_array()
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    /// The items of a list; anything else is a list of one.
    pub fn list(&self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) => items
                .iter()
                .map(|value| Self {
                    value,
                    ..self.clone()
                })
                .collect(),
            None => vec![self.clone()],
        }
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(&self, example: &str) -> Result<Vec<Self>, Mistake> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.blame(problems::wrong_form(self.key, example)))?;
        let entries = table.iter().map(|(key, value)| Self {
            key: key.get_ref(),
            key_span: key.span(),
            value,
            ..*self
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|entry| entry.key_span.start);
        Ok(entries)
    }

    pub fn table(&self, known: &[&'static str], example: &str) -> Result<Table<'a>, Mistake> {
        let mut table = Table {
            entries: Vec::new(),
            whole: self.clone(),
        };
        for entry in self.entries(example)? {
            let typed = plain_key(entry.key);
            let Some(key) = known.iter().find(|key| **key == typed) else {
                return Err(entry.blame_key(self.unknown_key(entry.key, &typed, known)));
            };
            if table.get(key).is_some() {
                return Err(entry.blame_key(problems::key_twice(key)));
            }
            table.entries.push(Self { key, ..entry });
        }
        Ok(table)
    }

    /// The mistake of a key that this table does not have. `typed` is that key in its usual spelling.
    fn unknown_key(&self, key: &str, typed: &str, known: &[&'static str]) -> Mistake {
        if TOP_KEYS.contains(&typed) {
            return problems::key_below_header(key, self.key);
        }
        let means_seats = ["capacity", "size"].contains(&typed) && known.contains(&"seats");
        let meant = if means_seats { "seats" } else { typed };
        match nearest(meant, known.iter().copied()) {
            Some(near) => problems::unknown_key(key, near, known.join(", ")),
            None => problems::unlisted_key(key, known.join(", ")),
        }
    }

    /// A table, or a bare string that is short for the table with only its first key.
    pub fn table_or_string(
        &self,
        known: &[&'static str],
        example: &str,
    ) -> Result<Table<'a>, Mistake> {
        match self.as_str() {
            Some(_) => self.table_or_value(known, example),
            None => self.table(known, example),
        }
    }

    /// A table, or anything else as short for the table with only its first key.
    pub fn table_or_value(
        &self,
        known: &[&'static str],
        example: &str,
    ) -> Result<Table<'a>, Mistake> {
        if self.is_table() {
            return self.table(known, example);
        }
        Ok(Table {
            entries: vec![Self {
                key: known[0],
                ..self.clone()
            }],
            whole: self.clone(),
        })
    }

    pub fn boolean(&self) -> Result<bool, Mistake> {
        self.value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.blame(problems::wrong_form(self.key, "true")))
    }

    pub fn string(&self) -> Result<&'a str, Mistake> {
        self.as_str()
            .ok_or_else(|| self.blame(problems::not_text(self.key)))
    }

    pub fn name(&self) -> Result<String, Mistake> {
        Some(tidy(self.string()?))
            .filter(|name| !name.is_empty())
            .ok_or_else(|| self.blame(problems::empty_name()))
    }

    /// Text for people: a string, or a table by language. Only a story keeps its line breaks.
    pub fn text(&self) -> Result<Text, Mistake> {
        let make_plain = if self.key == "story" {
            text::plain_lines
        } else {
            text::plain
        };
        let plain = |value: &Self| Ok::<_, Mistake>(make_plain(&tidy(value.string()?)));
        if !self.is_table() {
            return plain(self).map(Text::same);
        }
        let example = "{ en = \"wolf\", zh = \"狼\" }";
        let mut versions = Vec::new();
        for entry in self.entries(example)? {
            let code = entry
                .key
                .split(['-', '_'])
                .next()
                .unwrap_or_default()
                .to_lowercase();
            if code.len() != 2 || code == "cn" {
                return Err(entry.blame_key(problems::unknown_language(entry.key)));
            }
            versions.push(Translation {
                code,
                text: plain(&entry)?,
            });
        }
        let in_language = |code: &str| versions.iter().find(|version| version.code == code);
        let fallback = in_language("en").or(versions.first());
        let fallback =
            fallback.ok_or_else(|| self.blame(problems::wrong_form(self.key, example)))?;
        Ok(Text::new(|lang| {
            in_language(lang.into()).unwrap_or(fallback).text.clone()
        }))
    }

    /// A number, or a string that holds an expression.
    pub fn expression(&self, puzzle: &Puzzle, context: Context) -> Result<Expression, Mistake> {
        let literal = match self.value.get_ref() {
            DeValue::String(text) => {
                return self.within(rule::parse(text, Scope { puzzle, context }));
            }
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
                .map_or_else(
                    |_| Err(problems::overflow()),
                    |whole| whole.to_string().parse(),
                ),
            DeValue::Float(decimal) => decimal.as_str().parse::<Number>(),
            _ => Err(problems::not_an_expression(self.key)),
        };
        let literal = literal.map_err(|mistake| self.blame(mistake))?;
        self.within(rule::parse(&literal.to_string(), Scope { puzzle, context }))
    }

    /// Moves a mistake found in this string to where it stands in the file.
    pub fn within<T>(&self, result: Result<T, Mistake>) -> Result<T, Mistake> {
        let whole = self.value.span();
        result.map_err(|mistake| {
            // With escapes in the string, offsets differ, and the whole string is blamed.
            let offset = self
                .as_str()
                .and_then(|text| self.source.get(whole.clone())?.find(text));
            mistake.relocate(|inner| match (offset, inner) {
                (Some(offset), Some(inner)) => {
                    whole.start + offset + inner.start..whole.start + offset + inner.end
                }
                _ => whole,
            })
        })
    }

    pub fn number(&self, puzzle: &Puzzle) -> Result<Number, Mistake> {
        let expression = self.expression(puzzle, Context::Number)?;
        Ok(expression.number(expression.bounds.low))
    }

    pub fn non_negative(&self, puzzle: &Puzzle) -> Result<Number, Mistake> {
        let number = self.number(puzzle)?;
        if number.units() < 0 {
            Err(self.blame(problems::negative(self.key, number)))
        } else {
            Ok(number)
        }
    }

    /// A whole number, 0 or more.
    pub fn whole(&self, puzzle: &Puzzle) -> Result<i64, Mistake> {
        let number = self.non_negative(puzzle)?;
        number
            .whole()
            .map(|whole| whole as i64)
            .ok_or_else(|| self.blame(problems::not_whole(self.key, number)))
    }
}

/// A key as the manual spells it, however it was typed.
pub(crate) fn plain_key(typed: &str) -> String {
    typed
        .trim()
        .to_lowercase()
        .replace("travelers", "travellers")
}
