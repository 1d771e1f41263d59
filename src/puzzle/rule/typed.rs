//! Builds expressions together with the ranges of their values, so that overflow, a negative cost
//! and an index of 0 are found when the file is read.

use super::{Comparison, Expr, Term};
use crate::base::error::Mistake;
use crate::base::number::{FINEST, LARGEST, Number};
use crate::base::problems;
use crate::puzzle::List;

/// What is known of a value before any search, in steps of the decimal place `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub scale: u32,
    pub low: i128,
    pub high: i128,
    /// No partial result is larger, in whatever order it is added up and with a boat of any size.
    pub size: i128,
}

impl Bounds {
    pub const TRUTH: Self = Self::up_to(1);
    pub const ONE: Self = Self {
        low: 1,
        ..Self::TRUTH
    };

    pub const fn up_to(high: i128) -> Self {
        Self {
            scale: 0,
            low: 0,
            high,
            size: high,
        }
    }

    /// Both must count in the decimal place of `other`, unless `self` is 0.
    fn plus(self, other: Self) -> Self {
        Self {
            scale: other.scale,
            low: self.low + other.low,
            high: self.high + other.high,
            size: self.size + other.size,
        }
    }

    fn times(self, other: Self) -> Self {
        let corners = [
            self.low * other.low,
            self.low * other.high,
            self.high * other.low,
            self.high * other.high,
        ];
        Self {
            scale: self.scale + other.scale,
            low: corners.into_iter().fold(i128::MAX, i128::min),
            high: corners.into_iter().fold(i128::MIN, i128::max),
            // A factor of 0 must not hide how large the product was before it.
            size: self.size * other.size.max(1),
        }
    }
}

/// An expression with the range of its value.
pub(super) struct Typed {
    pub expr: Expr,
    pub bounds: Bounds,
}

type Built = Result<Typed, Mistake>;

impl Typed {
    pub fn number(number: Number) -> Self {
        let scale = number.scale();
        let units = number.units();
        Self {
            expr: Expr::Number(number),
            bounds: Bounds {
                scale,
                low: units,
                high: units,
                size: units.abs(),
            },
        }
    }

    pub fn term(term: Term, bounds: Bounds) -> Self {
        Self {
            expr: Expr::Term(term),
            bounds,
        }
    }

    pub fn constant(&self) -> Option<Number> {
        match self.expr {
            Expr::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Joins `parts` with `make`, and works the result out now if they are all constants.
    fn join(parts: Vec<Self>, bounds: Bounds, make: impl FnOnce(Vec<Expr>) -> Expr) -> Built {
        checked(bounds)?;
        let all_constant = parts.iter().all(|part| match &part.expr {
            Expr::Scaled(_, inner) => matches!(**inner, Expr::Number(_)),
            expr => matches!(expr, Expr::Number(_)),
        });
        let expr = make(parts.into_iter().map(|part| part.expr).collect());
        Ok(if all_constant {
            Self::number(Number::new(expr.eval(&|_| 0).into(), bounds.scale))
        } else {
            Self { expr, bounds }
        })
    }

    pub fn negative(self) -> Built {
        let bounds = Bounds {
            low: -self.bounds.high,
            high: -self.bounds.low,
            ..self.bounds
        };
        Self::join(vec![self], bounds, |mut parts| {
            Expr::Negative(parts.remove(0).into())
        })
    }

    pub fn not(self) -> Built {
        Self::join(vec![self], Bounds::TRUTH, |mut parts| {
            Expr::Not(parts.remove(0).into())
        })
    }

    pub fn logic(mut parts: Vec<Self>, make: fn(Vec<Expr>) -> Expr) -> Built {
        if parts.len() == 1 {
            Ok(parts.remove(0))
        } else {
            Self::join(parts, Bounds::TRUTH, make)
        }
    }

    pub fn compare(mut operands: Vec<Self>, comparisons: Vec<Comparison>) -> Built {
        if comparisons.is_empty() {
            return Ok(operands.remove(0));
        }
        Self::join(aligned(operands)?, Bounds::TRUTH, |operands| {
            Expr::Compare(operands, comparisons)
        })
    }

    pub fn sum(mut terms: Vec<Self>) -> Built {
        if terms.len() == 1 {
            return Ok(terms.remove(0));
        }
        let terms = aligned(terms)?;
        let bounds = terms
            .iter()
            .map(|term| term.bounds)
            .fold(Bounds::up_to(0), Bounds::plus);
        Self::join(terms, bounds, Expr::Sum)
    }

    pub fn product(mut factors: Vec<Self>) -> Built {
        if factors.len() == 1 {
            return Ok(factors.remove(0));
        }
        let bounds = factors.iter().try_fold(Bounds::ONE, |product, factor| {
            checked(product.times(factor.bounds))
        })?;
        Self::join(factors, bounds, Expr::Product)
    }

    /// Its value, if it may stand after `sign`.
    fn divisor(&self, sign: &str) -> Result<Number, Mistake> {
        match self.constant() {
            None => Err(problems::divisor_varies(sign)),
            Some(number) if number.units() <= 0 => Err(problems::divisor_not_positive(sign)),
            Some(number) => Ok(number),
        }
    }

    /// One over it, exactly, so that `/` is a product.
    pub fn reciprocal(self) -> Built {
        let by = self.divisor("/")?;
        let one_at = |places: u32| 10_i128.pow(places + by.scale());
        let places = (0..=FINEST).find(|&places| one_at(places) % by.units() == 0);
        let places = places.ok_or_else(|| problems::inexact_division(by))?;
        Ok(Self::number(Number::new(
            one_at(places) / by.units(),
            places,
        )))
    }

    pub fn quotient(self, by: Self) -> Built {
        by.divisor("//")?;
        let parts = aligned(vec![self, by])?;
        let left = parts[0].bounds;
        let by = parts[1].bounds.high;
        let bounds = Bounds {
            scale: 0,
            low: left.low.div_euclid(by),
            high: left.high.div_euclid(by),
            size: left.size / by + 1,
        };
        Self::join(parts, bounds, |mut parts| {
            Expr::Quotient(parts.remove(0).into(), parts.remove(0).into())
        })
    }

    pub fn min(parts: Vec<Self>) -> Built {
        Self::extreme(parts, i128::min, Expr::Min)
    }

    pub fn max(parts: Vec<Self>) -> Built {
        Self::extreme(parts, i128::max, Expr::Max)
    }

    fn extreme(
        parts: Vec<Self>,
        pick: fn(i128, i128) -> i128,
        make: fn(Vec<Expr>) -> Expr,
    ) -> Built {
        let parts = aligned(parts)?;
        let bounds = parts.iter().map(|part| part.bounds).reduce(|a, b| Bounds {
            scale: a.scale,
            low: pick(a.low, b.low),
            high: pick(a.high, b.high),
            size: a.size.max(b.size),
        });
        Self::join(parts, bounds.unwrap_or(Bounds::TRUTH), make)
    }

    pub fn abs(self) -> Built {
        let Bounds { low, high, .. } = self.bounds;
        let bounds = Bounds {
            low: low.max(-high).max(0),
            high: high.max(-low),
            ..self.bounds
        };
        Self::join(vec![self], bounds, |mut parts| {
            Expr::Abs(parts.remove(0).into())
        })
    }

    /// `self if condition else otherwise`.
    pub fn provided(self, condition: Self, otherwise: Self) -> Built {
        if let Some(settled) = condition.constant() {
            return Ok(if settled.units() != 0 {
                self
            } else {
                otherwise
            });
        }
        let mut parts = aligned(vec![self, otherwise])?;
        let then = parts[0].bounds;
        let otherwise = parts[1].bounds;
        let bounds = Bounds {
            low: then.low.min(otherwise.low),
            high: then.high.max(otherwise.high),
            ..then.plus(otherwise)
        };
        parts.push(condition);
        Self::join(parts, bounds, |mut parts| Expr::If {
            then: parts.remove(0).into(),
            otherwise: parts.remove(0).into(),
            condition: parts.remove(0).into(),
        })
    }

    pub fn among(self, mut list: Vec<Self>) -> Built {
        list.insert(0, self);
        Self::join(aligned(list)?, Bounds::TRUTH, |mut parts| {
            Expr::In(parts.remove(0).into(), parts)
        })
    }

    /// The item of `list` at this index, which must be sure to name one.
    pub fn item_of(self, list: &List) -> Built {
        let Bounds {
            scale, low, high, ..
        } = self.bounds;
        if scale > 0 {
            return Err(problems::list_index_not_whole(&list.name));
        }
        if low < 1 || high > list.values.len() as i128 {
            let outside = if low < 1 { low } else { high };
            return Err(problems::past_the_list(
                &list.name,
                outside,
                list.values.len(),
            ));
        }
        let scale = list
            .values
            .iter()
            .map(|value| value.scale())
            .max()
            .unwrap_or(0);
        let units: Vec<i128> = list
            .values
            .iter()
            .map(|value| value.floor_at(scale))
            .collect();
        let reached = units[low as usize - 1..high as usize].iter().copied();
        let bounds = Bounds {
            scale,
            low: reached.clone().min().unwrap_or(0),
            high: reached.max().unwrap_or(0),
            // An engine adds up a term for each item.
            size: units.iter().map(|units| units.abs()).sum(),
        };
        let values = units.into_iter().map(|units| units as i64).collect();
        Self::join(vec![self], bounds, |mut parts| Expr::Lookup {
            values,
            scale,
            index: parts.remove(0).into(),
        })
    }

    pub fn remainder(self, by: Self) -> Built {
        by.divisor("%")?;
        let parts = aligned(vec![self, by])?;
        let left = parts[0].bounds;
        let by = parts[1].bounds.high;
        // Between two multiples of `by`, the remainder grows with the value.
        let (low, high) = match left.low.div_euclid(by) == left.high.div_euclid(by) {
            true => (left.low.rem_euclid(by), left.high.rem_euclid(by)),
            false => (0, by - 1),
        };
        let bounds = Bounds {
            scale: left.scale,
            low,
            high,
            size: by,
        };
        Self::join(parts, bounds, |mut parts| {
            Expr::Remainder(parts.remove(0).into(), parts.remove(0).into())
        })
    }
}

fn checked(bounds: Bounds) -> Result<Bounds, Mistake> {
    if bounds.size > LARGEST.into() || bounds.scale > FINEST {
        Err(problems::overflow())
    } else {
        Ok(bounds)
    }
}

/// The same values, all counted in the finest decimal place among them.
fn aligned(parts: Vec<Typed>) -> Result<Vec<Typed>, Mistake> {
    let scale = parts
        .iter()
        .map(|part| part.bounds.scale)
        .max()
        .unwrap_or(0);
    let align = |Typed { expr, bounds }| {
        let factor = 10_i128.pow(scale - bounds.scale);
        let [low, high, size] =
            [bounds.low, bounds.high, bounds.size.max(1)].map(|value| value * factor);
        let expr = if factor == 1 {
            expr
        } else {
            Expr::Scaled(factor as i64, expr.into())
        };
        Ok(Typed {
            expr,
            bounds: checked(Bounds {
                scale,
                low,
                high,
                size,
            })?,
        })
    };
    parts.into_iter().map(align).collect()
}
