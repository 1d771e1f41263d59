//! Finds and changes values in TOML, however the file has laid them out.

use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

use crate::base::problems;
use crate::puzzle::plain_key;
use crate::{Lang, Mistake, Puzzle};

pub(super) fn parse(text: &str) -> Result<DocumentMut, Mistake> {
    // The puzzle's reader words a slip better.
    text.parse().map_err(|error: toml_edit::TomlError| {
        Puzzle::parse(text)
            .err()
            .unwrap_or_else(|| problems::not_toml(error.message()))
    })
}

/// `key` as the table spells it, if it has it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let is_key = |own: &&str| plain_key(own) == key;
    let own = table.iter().map(|(own, _)| own).find(is_key);
    own.unwrap_or(key).to_owned()
}

pub(super) fn get<'t>(table: &'t dyn TableLike, key: &str) -> Option<&'t Item> {
    table.get(&spelling(table, key))
}

/// The item at `key`, which is `usual` if there was none.
pub(super) fn get_or<'t>(
    table: &'t mut dyn TableLike,
    key: &str,
    usual: impl Into<Value>,
) -> &'t mut Item {
    let key = spelling(table, key);
    table.entry(&key).or_insert(Item::Value(usual.into()))
}

/// Keeps the comment after the old value.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Gives `key` a value, or takes it out.
pub(super) fn put(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    let key = spelling(table, key);
    match (table.get_mut(&key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(new)) => replace(old, new),
        (None, Some(new)) => {
            table.insert(&key, Item::Value(new));
            tidy(table);
        }
        (_, None) => {
            table.remove(&key);
            tidy(table);
        }
    }
}

/// The last value of an inline table owns the space before its brace, which must not stay before a comma.
fn tidy(table: &mut dyn TableLike) {
    for value in table.iter_mut().filter_map(|(_, item)| item.as_value_mut()) {
        if value.decor().suffix().and_then(|suffix| suffix.as_str()) == Some(" ") {
            value.decor_mut().clear();
        }
    }
}

/// A value as a field shows it; of a text in several languages, that in `lang`.
pub(super) fn shown(item: &Item, lang: Lang) -> Option<String> {
    if let Some(versions) = item.as_table_like() {
        let own = get(versions, &lang.to_string());
        let version = own.or_else(|| Some(versions.iter().next()?.1))?;
        return version.as_str().map(str::to_owned);
    }
    match item.as_value()? {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        _ => None,
    }
}

/// One of a list whose items are each a string or a table.
#[derive(Clone, Copy)]
pub(super) struct Entry<'t> {
    text: Option<&'t str>,
    pub table: Option<&'t dyn TableLike>,
}

impl<'t> Entry<'t> {
    /// The string, or that at `key` of the table.
    pub fn main(self, key: &str) -> &'t str {
        let in_table = || get(self.table?, key)?.as_str();
        self.text.or_else(in_table).unwrap_or_default().trim()
    }
}

/// The list at `key`. A single item may stand without brackets.
pub(super) fn entries<'t>(
    table: &'t dyn TableLike,
    key: &str,
) -> impl Iterator<Item = Entry<'t>> + use<'t> {
    let of_value = |value: &'t Value| Entry {
        text: value.as_str(),
        table: value.as_inline_table().map(|table| table as _),
    };
    let of_table = |table: &'t toml_edit::Table| Entry {
        text: None,
        table: Some(table),
    };
    let all: Vec<Entry> = match get(table, key) {
        Some(Item::Value(Value::Array(values))) => values.iter().map(of_value).collect(),
        Some(Item::ArrayOfTables(tables)) => tables.iter().map(of_table).collect(),
        Some(Item::Value(value)) => vec![of_value(value)],
        Some(Item::Table(table)) => vec![of_table(table)],
        Some(Item::None) | None => Vec::new(),
    };
    all.into_iter()
}

/// A list that can be changed.
pub(super) enum List<'t> {
    Values(&'t mut Array),
    Tables(&'t mut toml_edit::ArrayOfTables),
}

impl<'t> List<'t> {
    /// That at `key`, which holds `usual` if there was none.
    pub fn at(table: &'t mut dyn TableLike, key: &str, usual: &[&str]) -> Option<Self> {
        let item = get_or(table, key, Array::from_iter(usual.iter().copied()));
        if !item.is_array() && !item.is_array_of_tables() {
            let single = std::mem::take(item).into_value().ok()?;
            *item = toml_edit::value(Array::from_iter([single]));
        }
        match item {
            Item::ArrayOfTables(tables) => Some(Self::Tables(tables)),
            other => other.as_array_mut().map(Self::Values),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Values(values) => values.len(),
            Self::Tables(tables) => tables.len(),
        }
    }

    /// An item as a table. A string becomes one, with itself at `main`.
    pub fn table(self, at: usize, main: &str) -> Option<&'t mut dyn TableLike> {
        match self {
            Self::Tables(tables) => Some(tables.get_mut(at)?),
            Self::Values(values) => {
                let value = values.get_mut(at)?;
                if let Some(text) = value.as_str() {
                    let table = InlineTable::from_iter([(main, text)]);
                    replace(value, table.into());
                }
                Some(value.as_inline_table_mut()?)
            }
        }
    }

    /// `at` is at most the length. The item gets a line of its own, unless the others share one.
    pub fn insert(self, at: usize, table: InlineTable) {
        match self {
            Self::Values(values) => {
                let has_lines = values.is_empty() || values.to_string().trim().contains('\n');
                if values.is_empty() {
                    values.set_trailing("\n");
                    values.set_trailing_comma(true);
                }
                let before = if has_lines { "\n  " } else { " " };
                values.insert_formatted(at, Value::from(table).decorated(before, ""));
            }
            Self::Tables(tables) => {
                let mut all: Vec<_> = tables.iter().cloned().collect();
                let mut table = table.into_table();
                // Tables are written in the order of their positions.
                table.set_position(
                    all.get(at)
                        .or(all.last())
                        .and_then(toml_edit::Table::position),
                );
                all.insert(at, table);
                *tables = all.into_iter().collect();
            }
        }
    }

    pub fn remove(self, at: usize) -> Option<()> {
        (at < self.len()).then(|| match self {
            Self::Values(values) => drop(values.remove(at)),
            Self::Tables(tables) => drop(tables.remove(at)),
        })
    }
}
