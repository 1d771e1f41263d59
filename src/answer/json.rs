//! JSON as data files hold it. Values stay text until they are wanted, so a long field costs little.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// A JSON object whose values are still text.
#[derive(Default)]
pub(super) struct Object<'r> {
    entries: Vec<(Cow<'r, str>, &'r RawValue)>,
}

impl<'r> Object<'r> {
    pub fn of(value: &'r RawValue) -> Option<Self> {
        let mut object = Self::default();
        object
            .read(Some(value.get()).filter(|text| text.starts_with('{'))?)
            .ok()?;
        Some(object)
    }

    /// Adds the entries of `text`. Those before an error are kept.
    pub fn read(&mut self, text: &'r str) -> serde_json::Result<()> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        self.deserialize(&mut deserializer)?;
        deserializer.end()
    }

    #[cfg(feature = "cli")]
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(key, _)| &**key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|(own, _)| own == key)
    }

    /// The value of `key`, unless it is null.
    pub fn get(&self, key: &str) -> Option<&'r RawValue> {
        let (_, value) = self.entries.iter().rfind(|(own, _)| own == key)?;
        Some(*value).filter(|value| value.get() != "null")
    }

    /// The value at a path such as `output.choices.0`. A data frame flattens paths into keys, so a whole key comes first.
    pub fn at(&self, path: &str) -> Option<&'r RawValue> {
        self.get(path).or_else(|| {
            let mut keys = path.split('.');
            let first = self.get(keys.next()?)?;
            keys.try_fold(first, |value, key| match items(value) {
                Some(list) => list.get(key.parse::<usize>().ok()?).copied(),
                None => Self::of(value)?.get(key),
            })
        })
    }
}

pub(super) fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(Some(value.get()).filter(|text| text.starts_with('['))?).ok()
}

pub(super) fn string(value: &RawValue) -> Option<Cow<'_, str>> {
    let text = Some(value.get()).filter(|text| text.starts_with('"'))?;
    serde_json::from_str(text).ok().map(|Lossy(text)| text)
}

/// A string's text, or any other value as it is written.
pub(super) fn plain_text(value: &RawValue) -> Cow<'_, str> {
    string(value).unwrap_or(value.get().into())
}

/// The first few characters of a string, as far as they need no decoding, without spaces around them.
pub(super) fn opening(value: &RawValue) -> &str {
    const MOST_CHARS: usize = 24;
    let text = value.get().trim_start_matches('"');
    let plain = text
        .chars()
        .take(MOST_CHARS)
        .take_while(|c| !matches!(c, '\\' | '"'));
    text[..plain.map(char::len_utf8).sum()].trim()
}

/// `text` with null for each `NaN` and `Infinity`, which Python writes though JSON has neither.
pub(super) fn with_nulls(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['"', 'N', 'I', '-']) {
        out.push_str(&rest[..at]);
        rest = &rest[at..];
        let non_number = ["NaN", "Infinity", "-Infinity"]
            .into_iter()
            .find(|word| rest.starts_with(word));
        let length = non_number.map_or_else(|| token_length(rest), str::len);
        out.push_str(if non_number.is_some() {
            "null"
        } else {
            &rest[..length]
        });
        rest = &rest[length..];
    }
    out + rest
}

/// The length of the string that `text` begins with, or else of its first byte.
fn token_length(text: &str) -> usize {
    if !text.starts_with('"') {
        return 1;
    }
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<Lossy>();
    if let Some(Ok(_)) = strings.next() {
        strings.byte_offset()
    } else {
        text.len()
    }
}

/// A string that may hold half a surrogate pair, as a model's output does when it is cut short.
struct Lossy<'r>(Cow<'r, str>);

impl<'r> Deserialize<'r> for Lossy<'r> {
    fn deserialize<D: Deserializer<'r>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(LossyVisitor)
    }
}

struct LossyVisitor;

impl<'r> Visitor<'r> for LossyVisitor {
    type Value = Lossy<'r>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_borrowed_bytes<E>(self, bytes: &'r [u8]) -> Result<Lossy<'r>, E> {
        Ok(Lossy(
            encoding_rs::UTF_8.decode_without_bom_handling(bytes).0,
        ))
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Lossy<'r>, E> {
        Ok(Lossy(
            encoding_rs::UTF_8
                .decode_without_bom_handling(bytes)
                .0
                .into_owned()
                .into(),
        ))
    }
}

impl<'r> DeserializeSeed<'r> for &mut Object<'r> {
    type Value = ();

    fn deserialize<D: Deserializer<'r>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'r> Visitor<'r> for &mut Object<'r> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'r>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((Lossy(key), value)) = map.next_entry()? {
            self.entries.push((key, value));
        }
        Ok(())
    }
}
