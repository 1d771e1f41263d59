//! Exact decimals.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::base::error::Mistake;
use crate::base::problems;

/// No value in a puzzle, counted in its smallest decimal place, may pass this. The gap up to
/// `i64::MAX` lets the engines rearrange sums without checking each step.
pub(crate) const LARGEST: i64 = 100_000_000_000_000_000;
/// The most decimal places of any value.
pub(crate) const FINEST: u32 = 17;

/// An exact decimal, such as a weight or a cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Number {
    units: i128,
    scale: u32,
}

impl Number {
    /// `units` divided by ten to the power `scale`.
    pub(crate) fn new(mut units: i128, mut scale: u32) -> Self {
        while scale > 0 && units % 10 == 0 {
            units /= 10;
            scale -= 1;
        }
        Self { units, scale }
    }

    pub(crate) fn units(self) -> i128 {
        self.units
    }

    pub(crate) fn scale(self) -> u32 {
        self.scale
    }

    /// The value in steps of the decimal place `scale`, rounded down.
    pub(crate) fn floor_at(self, scale: u32) -> i128 {
        match scale.checked_sub(self.scale) {
            Some(finer) => self.units.saturating_mul(10_i128.pow(finer)),
            None => self.units.div_euclid(10_i128.pow(self.scale - scale)),
        }
    }

    /// The value, if it is a whole number.
    pub fn whole(self) -> Option<i128> {
        (self.scale == 0).then_some(self.units)
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::NAN)
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        // Whole parts first: bringing a large number to a fine scale could overflow.
        let scale = self.scale.max(other.scale);
        let fraction = |number: &Self| {
            number.units.rem_euclid(10_i128.pow(number.scale)) * 10_i128.pow(scale - number.scale)
        };
        let wholes = self.floor_at(0).cmp(&other.floor_at(0));
        wholes.then_with(|| fraction(self).cmp(&fraction(other)))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self::new(whole.into(), 0)
    }
}

impl FromStr for Number {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Self, Mistake> {
        let text = text.trim();
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let unsigned = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        let plain = unsigned
            .bytes()
            .chain(fraction.bytes())
            .all(|b| b.is_ascii_digit());
        let (true, Ok(exponent)) = (
            plain && unsigned.len() + fraction.len() > 0,
            exponent.parse::<i16>(),
        ) else {
            return Err(problems::not_a_number(text));
        };
        let fraction = fraction.trim_end_matches('0');
        let sign = if whole.starts_with('-') { "-" } else { "" };
        let scale = fraction.len() as i64 - i64::from(exponent);
        let units = format!("{sign}0{unsigned}{fraction}").parse::<i128>().ok();
        units
            .and_then(|units| units.checked_mul(10_i128.checked_pow((-scale).max(0) as u32)?))
            .filter(|_| scale < 100)
            .map(|units| Self::new(units, scale.max(0) as u32))
            .filter(|n| n.scale <= FINEST && n.units.unsigned_abs() <= LARGEST as u128)
            .ok_or_else(problems::overflow)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (size, unit) = (self.units.unsigned_abs(), 10_u128.pow(self.scale));
        write!(
            f,
            "{}{}",
            if self.units < 0 { "-" } else { "" },
            size / unit
        )?;
        match self.scale as usize {
            0 => Ok(()),
            places => write!(f, ".{:0places$}", size % unit),
        }
    }
}

impl serde::Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole().map(i64::try_from) {
            Some(Ok(whole)) => serializer.serialize_i64(whole),
            // Written digit for digit: a float would round a long decimal.
            _ => serde_json::value::RawValue::from_string(self.to_string())
                .map_err(serde::ser::Error::custom)?
                .serialize(serializer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Number;

    #[test]
    fn orders_by_value() {
        let ascending = [
            "-1e17", "-1.5", "-1.25", "0", "1e-17", "0.25", "0.3", "1", "1e17",
        ];
        assert!(
            ascending
                .map(|text| text.parse::<Number>().unwrap())
                .is_sorted_by(|a, b| a < b)
        );
    }

    #[test]
    fn reads_and_writes_decimals() {
        for (text, clean) in [
            ("2.0", "2"),
            ("-0.50", "-0.5"),
            ("1e3", "1000"),
            ("25e-3", "0.025"),
            (".5", "0.5"),
        ] {
            assert_eq!(text.parse::<Number>().unwrap().to_string(), clean);
        }
        for text in [
            "", "-", ".", "nan", "inf", "1,5", "1e99", "1e-99", "--1", "1e",
        ] {
            assert!(text.parse::<Number>().is_err(), "{text}");
        }
    }
}
