//! Expressions as the engines see them: without names or index variables, over counts, and in a
//! normal form, so that two rules that differ only in the order of their parts are equal.

use crate::puzzle::Place;

/// A quantity that is never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Var {
    /// How many tuples of a class have exactly certain roles in the company.
    Cell(u32),
    /// The same at a named place.
    CellAt(Place, u32),
    /// A sum over cells that the listing of loads keeps up to date. This one may be negative, and
    /// so is brought in only after all simplifying is done.
    Gauge(u32),
    /// The same at a named place.
    GaugeAt(Place, u32),
    /// The largest time aboard.
    Slowest,
    Boat,
    Counter(u8),
    From(Place),
    To(Place),
}

impl Var {
    pub fn cell(self) -> Option<u32> {
        match self {
            Self::Cell(cell) | Self::CellAt(_, cell) => Some(cell),
            _ => None,
        }
    }

    /// The place that a cell is asked of, if it names one.
    pub fn place(self) -> Option<Place> {
        match self {
            Self::CellAt(place, _) => Some(place),
            _ => None,
        }
    }

    pub fn cell_at(place: Option<Place>, cell: u32) -> Self {
        place.map_or(Self::Cell(cell), |place| Self::CellAt(place, cell))
    }
}

/// What is asked of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Test {
    Positive,
    Zero,
    NonZero,
}

/// `factor` times `of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Multiple<T> {
    pub of: T,
    pub factor: i64,
}

impl<T> Multiple<T> {
    pub fn new(of: T, factor: i64) -> Self {
        Self { of, factor }
    }

    fn times(self, factor: i64) -> Self {
        Self::new(self.of, self.factor.saturating_mul(factor))
    }
}

/// A constant plus multiples of variables and of other formulas, each sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sum {
    pub vars: Vec<Multiple<Var>>,
    pub rest: Vec<Multiple<Formula>>,
    pub constant: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Formula {
    Test(Test, Sum),
    All(Vec<Formula>),
    Any(Vec<Formula>),
    Sum(Sum),
    Product(Vec<Formula>),
    Max(Vec<Formula>),
    Remainder(Sum, i64),
    Quotient(Sum, i64),
}

/// Sorts terms and adds up those of the same thing.
pub(super) fn collect<T: Ord>(terms: &mut Vec<Multiple<T>>) {
    terms.sort_unstable();
    terms.dedup_by(|next, kept| {
        let same = next.of == kept.of;
        kept.factor = kept
            .factor
            .saturating_add(if same { next.factor } else { 0 });
        same
    });
    terms.retain(|term| term.factor != 0);
}

impl Sum {
    pub fn of(terms: impl IntoIterator<Item = (Formula, i64)>) -> Self {
        let mut sum = Self::default();
        for (term, factor) in terms {
            let Formula::Sum(inner) = term else {
                sum.rest.push(Multiple::new(term, factor));
                continue;
            };
            sum.constant = sum
                .constant
                .saturating_add(inner.constant.saturating_mul(factor));
            sum.vars
                .extend(inner.vars.into_iter().map(|term| term.times(factor)));
            sum.rest
                .extend(inner.rest.into_iter().map(|term| term.times(factor)));
        }
        collect(&mut sum.vars);
        collect(&mut sum.rest);
        sum
    }

    /// Whether it is a constant plus variables whose factors all have this sign.
    fn leans(&self, sign: i64) -> bool {
        self.rest.is_empty() && self.vars.iter().all(|term| term.factor.signum() == sign)
    }

    fn times_plus(self, factor: i64, constant: i64) -> Self {
        Self::of([(Formula::Sum(self), factor), (constant.into(), 1)])
    }

    fn substitute(&self, value: &impl Fn(Var) -> Option<Formula>) -> Self {
        let mut kept = Self {
            constant: self.constant,
            ..Self::default()
        };
        let mut terms = Vec::new();
        for &term in &self.vars {
            match value(term.of) {
                Some(new) => terms.push((new, term.factor)),
                None => kept.vars.push(term),
            }
        }
        for term in &self.rest {
            terms.push((term.of.substitute(value), term.factor));
        }
        if terms.is_empty() {
            kept
        } else {
            Self::of(terms.into_iter().chain([(Formula::Sum(kept), 1)]))
        }
    }
}

impl From<i64> for Formula {
    fn from(constant: i64) -> Self {
        Self::Sum(Sum {
            constant,
            ..Sum::default()
        })
    }
}

impl From<Var> for Formula {
    fn from(var: Var) -> Self {
        Self::linear([(var, 1)])
    }
}

impl Formula {
    pub fn constant(&self) -> Option<i64> {
        match self {
            Self::Sum(sum) if sum.vars.is_empty() && sum.rest.is_empty() => Some(sum.constant),
            _ => None,
        }
    }

    pub fn linear(terms: impl IntoIterator<Item = (Var, i64)>) -> Self {
        let terms = terms.into_iter();
        let mut vars = terms
            .map(|(var, factor)| Multiple::new(var, factor))
            .collect();
        collect(&mut vars);
        Self::Sum(Sum {
            vars,
            ..Sum::default()
        })
    }

    pub fn sum(terms: impl IntoIterator<Item = (Self, i64)>) -> Self {
        Self::unwrap(Sum::of(terms))
    }

    fn unwrap(mut sum: Sum) -> Self {
        match sum.rest[..] {
            [Multiple { factor: 1, .. }] if sum.vars.is_empty() && sum.constant == 0 => {
                sum.rest.remove(0).of
            }
            _ => Self::Sum(sum),
        }
    }

    pub fn product(mut factors: Vec<Self>) -> Self {
        let constant = factors
            .iter()
            .filter_map(Self::constant)
            .fold(1, i64::saturating_mul);
        factors.retain(|factor| factor.constant().is_none());
        factors.sort_unstable();
        let varying = if factors.len() > 1 {
            Self::Product(factors)
        } else {
            factors.pop().unwrap_or(1.into())
        };
        Self::sum([(varying, constant)])
    }

    pub fn max(mut parts: Vec<Self>) -> Self {
        let constant = parts.iter().filter_map(Self::constant).max();
        parts.retain(|part| part.constant().is_none());
        parts.extend(constant.map(Self::from));
        parts.sort_unstable();
        if parts.len() > 1 {
            Self::Max(parts)
        } else {
            parts.pop().unwrap_or(0.into())
        }
    }

    pub fn remainder(sum: Sum, by: i64) -> Self {
        if sum.vars.is_empty() && sum.rest.is_empty() {
            sum.constant.rem_euclid(by).into()
        } else {
            Self::Remainder(sum, by)
        }
    }

    pub fn quotient(sum: Sum, by: i64) -> Self {
        if sum.vars.is_empty() && sum.rest.is_empty() {
            sum.constant.div_euclid(by).into()
        } else {
            Self::Quotient(sum, by)
        }
    }

    pub fn negative(self) -> Self {
        Self::sum([(self, -1)])
    }

    pub fn test(test: Test, mut sum: Sum) -> Self {
        // No variable is negative, so the signs of the factors can settle a test.
        let rises = sum.leans(1);
        let falls = sum.leans(-1);
        let never_below = rises && sum.constant >= 0;
        let never_above = falls && sum.constant <= 0;
        match test {
            Test::Positive if rises && sum.constant > 0 => 1.into(),
            Test::Positive if never_above => 0.into(),
            Test::Positive => {
                // "Some of these" and "none of these" do not depend on the factors.
                if rises && sum.constant == 0 || falls && sum.constant == 1 {
                    sum.vars
                        .iter_mut()
                        .for_each(|term| term.factor = term.factor.signum());
                }
                Self::Test(test, sum)
            }
            Test::NonZero if never_below => Self::test(Test::Positive, sum),
            Test::NonZero if never_above => Self::test(Test::Positive, sum.times_plus(-1, 0)),
            Test::Zero if never_below || never_above => Self::test(Test::NonZero, sum).not(),
            _ => Self::Test(test, sum),
        }
    }

    /// 1 where the value is not 0.
    pub fn truth(self) -> Self {
        match self {
            Self::Test(..) | Self::All(_) | Self::Any(_) => self,
            _ => Self::test(Test::NonZero, Sum::of([(self, 1)])),
        }
    }

    pub fn not(self) -> Self {
        match self.truth() {
            Self::Test(Test::Positive, sum) => Self::test(Test::Positive, sum.times_plus(-1, 1)),
            Self::Test(Test::Zero, sum) => Self::Test(Test::NonZero, sum),
            Self::Test(Test::NonZero, sum) => Self::Test(Test::Zero, sum),
            Self::All(parts) => Self::any(parts.into_iter().map(Self::not)),
            Self::Any(parts) => Self::all(parts.into_iter().map(Self::not)),
            constant => i64::from(constant.constant() == Some(0)).into(),
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, true)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, false)
    }

    /// Flattens, and merges `a or b` into "some of a, b" and `not a and not b` into "none of a, b".
    fn join(parts: impl IntoIterator<Item = Self>, all: bool) -> Self {
        let neutral = i64::from(all);
        let sign = if all { -1 } else { 1 };
        let mut flat = Vec::new();
        for part in parts {
            match part.truth() {
                Self::All(inner) if all => flat.extend(inner),
                Self::Any(inner) if !all => flat.extend(inner),
                part if part.constant() == Some(neutral) => {}
                part if part.constant().is_some() => return part,
                part => flat.push(part),
            }
        }
        let mut merged = Vec::new();
        flat.retain_mut(|part| match part {
            Self::Test(Test::Positive, sum) if sum.constant == neutral && sum.leans(sign) => {
                merged.append(&mut sum.vars);
                false
            }
            _ => true,
        });
        if !merged.is_empty() {
            collect(&mut merged);
            flat.push(Self::test(
                Test::Positive,
                Sum {
                    vars: merged,
                    rest: Vec::new(),
                    constant: neutral,
                },
            ));
        }
        flat.sort_unstable();
        flat.dedup();
        match flat.len() {
            0 | 1 => flat.pop().unwrap_or(neutral.into()),
            _ if all => Self::All(flat),
            _ => Self::Any(flat),
        }
    }

    /// Replaces the variables for which `value` gives something, and simplifies.
    pub fn substitute(&self, value: &impl Fn(Var) -> Option<Self>) -> Self {
        let each = |part: &Self| part.substitute(value);
        match self {
            Self::Sum(sum) => Self::unwrap(sum.substitute(value)),
            Self::Test(test, sum) => Self::test(*test, sum.substitute(value)),
            Self::Remainder(sum, by) => Self::remainder(sum.substitute(value), *by),
            Self::Quotient(sum, by) => Self::quotient(sum.substitute(value), *by),
            Self::Product(parts) => Self::product(parts.iter().map(each).collect()),
            Self::Max(parts) => Self::max(parts.iter().map(each).collect()),
            Self::All(parts) => Self::all(parts.iter().map(each)),
            Self::Any(parts) => Self::any(parts.iter().map(each)),
        }
    }

    /// Its own sum, if it has one.
    pub fn own_sum(&self) -> Option<&Sum> {
        match self {
            Self::Sum(sum)
            | Self::Test(_, sum)
            | Self::Remainder(sum, _)
            | Self::Quotient(sum, _) => Some(sum),
            _ => None,
        }
    }

    /// The formulas directly inside it.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let listed = match self {
            Self::Product(parts) | Self::Max(parts) | Self::All(parts) | Self::Any(parts) => {
                &parts[..]
            }
            _ => &[],
        };
        let in_sum = self.own_sum().into_iter().flat_map(|sum| &sum.rest);
        in_sum.map(|term| &term.of).chain(listed)
    }

    pub fn each_sum<'a>(&'a self, visit: &mut impl FnMut(&'a Sum)) {
        if let Some(sum) = self.own_sum() {
            visit(sum);
        }
        self.parts().for_each(|part| part.each_sum(visit));
    }

    pub fn each_var(&self, mut visit: impl FnMut(Var)) {
        self.each_sum(&mut |sum| sum.vars.iter().for_each(|term| visit(term.of)));
    }

    pub fn uses(&self, wanted: impl Fn(Var) -> bool) -> bool {
        let mut found = false;
        self.each_var(|var| found |= wanted(var));
        found
    }

    /// The cells that it uses, ascending.
    pub fn cells(&self) -> Vec<u32> {
        let mut cells = Vec::new();
        self.each_var(|var| cells.extend(var.cell()));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A measure of the work to go through it.
    pub fn size(&self) -> usize {
        let mut size = 0;
        self.each_sum(&mut |sum| size += 4 + sum.vars.len());
        size
    }

    pub fn bytes(&self) -> usize {
        self.size() * 48
    }
}
