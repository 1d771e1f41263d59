//! Interval arithmetic: what a formula can be when its variables are known only within ranges.
//! With every variable known exactly, it gives the exact value.

use super::formula::{Formula, Sum, Test, Var};

/// Both ends are included. They saturate, which only widens a span.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    pub const fn exactly(value: i64) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    #[inline]
    pub fn plus_times(self, other: Self, factor: i64) -> Self {
        let a = other.low.saturating_mul(factor);
        let b = other.high.saturating_mul(factor);
        Self {
            low: self.low.saturating_add(a.min(b)),
            high: self.high.saturating_add(a.max(b)),
        }
    }

    fn times(self, other: Self) -> Self {
        let [a, b] =
            [other.low, other.high].map(|factor| Self::exactly(0).plus_times(self, factor));
        Self {
            low: a.low.min(b.low),
            high: a.high.max(b.high),
        }
    }
}

impl Sum {
    #[inline]
    fn span(&self, of: &impl Fn(Var) -> Span) -> Span {
        // The usual sum is one gauge.
        if let [term] = self.vars[..]
            && term.factor == 1
            && self.rest.is_empty()
            && self.constant == 0
        {
            return of(term.of);
        }
        self.rest.iter().fold(self.linear_span(of), |sum, term| {
            sum.plus_times(term.of.span(of), term.factor)
        })
    }

    /// That of its constant and its variables alone.
    #[inline]
    pub fn linear_span(&self, of: &impl Fn(Var) -> Span) -> Span {
        let constant = Span::exactly(self.constant);
        self.vars.iter().fold(constant, |sum, term| {
            sum.plus_times(of(term.of), term.factor)
        })
    }
}

impl Test {
    #[inline]
    fn span(self, Span { low, high }: Span) -> Span {
        let (surely, possibly) = match self {
            Self::Positive => (low > 0, high > 0),
            Self::Zero => (low == 0 && high == 0, low <= 0 && high >= 0),
            Self::NonZero => (low > 0 || high < 0, low != 0 || high != 0),
        };
        Span {
            low: surely.into(),
            high: possibly.into(),
        }
    }
}

impl Formula {
    #[inline]
    pub fn span(&self, of: &impl Fn(Var) -> Span) -> Span {
        match self {
            Self::Test(test, sum) => test.span(sum.span(of)),
            _ => self.compound_span(of),
        }
    }

    fn compound_span(&self, of: &impl Fn(Var) -> Span) -> Span {
        match self {
            Self::Test(..) => self.span(of),
            Self::Sum(sum) => sum.span(of),
            Self::All(parts) => {
                let mut low = 1;
                for part in parts {
                    match part.span(of) {
                        Span { high: 0, .. } => return Span::exactly(0),
                        span => low &= span.low,
                    }
                }
                Span { low, high: 1 }
            }
            Self::Any(parts) => {
                let mut high = 0;
                for part in parts {
                    match part.span(of) {
                        Span { low: 1, .. } => return Span::exactly(1),
                        span => high |= span.high,
                    }
                }
                Span { low: 0, high }
            }
            Self::Product(parts) => parts.iter().fold(Span::exactly(1), |product, part| {
                product.times(part.span(of))
            }),
            Self::Max(parts) => {
                parts
                    .iter()
                    .map(|part| part.span(of))
                    .fold(Span::exactly(i64::MIN), |a, b| Span {
                        low: a.low.max(b.low),
                        high: a.high.max(b.high),
                    })
            }
            Self::Quotient(sum, by) => {
                let Span { low, high } = sum.span(of);
                Span {
                    low: low.div_euclid(*by),
                    high: high.div_euclid(*by),
                }
            }
            Self::Remainder(sum, by) => match sum.span(of) {
                Span { low, high } if low.div_euclid(*by) == high.div_euclid(*by) => Span {
                    low: low.rem_euclid(*by),
                    high: high.rem_euclid(*by),
                },
                _ => Span {
                    low: 0,
                    high: by - 1,
                },
            },
        }
    }
}
