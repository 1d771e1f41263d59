//! Reads the values of options for clap: names of choices, seconds, sizes and encodings.

use std::ffi::OsStr;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use strum::VariantArray;

use crate::base::problems;
use crate::{Lang, Mistake};

/// Reads an enum's value as the library does, and tells the help and the shell's completion the names.
#[derive(Clone)]
pub(super) struct ChoiceParser<T>(PhantomData<T>);

pub(super) fn choice<T>() -> ChoiceParser<T> {
    ChoiceParser(PhantomData)
}

impl<T> TypedValueParser for ChoiceParser<T>
where
    T: FromStr<Err = Mistake> + VariantArray + Into<&'static str> + Copy + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |text: &str| text.parse().map_err(Refusal);
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(
            T::VARIANTS
                .iter()
                .map(|&value| PossibleValue::new(value.into())),
        ))
    }
}

/// Why a value is refused. It shows in English, like the rest of what clap says.
#[derive(Debug)]
pub(super) struct Refusal(pub Mistake);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.problem().wording(Lang::En).join("; "))
    }
}

impl std::error::Error for Refusal {}

pub(super) fn seconds(text: &str) -> Result<Duration, Refusal> {
    let seconds = text.trim_end_matches('s').parse().ok();
    let seconds = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| Refusal(problems::not_seconds()))
}

pub(super) fn size(text: &str) -> Result<u64, Refusal> {
    let size = parse_size::Config::new().with_binary().parse_size(text);
    size.map_err(|_| Refusal(problems::not_a_size()))
}

pub(super) fn encoding(name: &str) -> Result<&'static Encoding, Refusal> {
    let known = Encoding::for_label_no_replacement(name.as_bytes());
    known.ok_or_else(|| Refusal(problems::unknown_encoding(name)))
}
