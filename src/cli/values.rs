//! Reads the values of options for clap: names of choices, seconds and sizes.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use strum::VariantArray;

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
        let parse = |text: &str| text.parse().map_err(for_clap);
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

/// A mistake on one line, in English like the rest of what clap says.
pub(super) fn for_clap(mistake: Mistake) -> String {
    mistake.problem().wording(Lang::En).join("; ")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("write a number of seconds, such as 10 or 0.5")
}

pub(super) fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::Config::new()
        .with_binary()
        .parse_size(text)
        .map_err(|_| "write a size such as 500M or 4G")
}
