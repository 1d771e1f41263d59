//! The expression language: text is cut into tokens, parsed into a checked [`Expr`], and evaluated.

mod calls;
mod lex;
mod parse;
mod term_bounds;
mod typed;
mod variables;

use std::ops::Range;

pub(crate) use parse::{Context, Scope, parse};
pub(crate) use typed::Bounds;

use crate::base::number::Number;
use crate::puzzle::{Member, Place};

pub(crate) const MAX_DEPTH: usize = 100;
pub(crate) const MAX_VARIABLES: usize = 3;

/// Something that an expression asks of a company or a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Kind(usize),
    Group(usize),
    Member(Member),
    /// `wife[i]`: an index that is just a variable.
    Subscript {
        kind: usize,
        variable: usize,
    },
    Variable(usize),
    Everyone,
    Weight,
    Slowest,
    Boat,
    Counter(usize),
    From(Place),
    To(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

impl Comparison {
    /// The one that holds just where this does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
        }
    }

    /// The same with its two sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            Self::Equal | Self::Unequal => self,
        }
    }

    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}

/// An expression over whole numbers. Each node counts in a decimal place that is fixed when it is
/// parsed, which is also when overflow is ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expr {
    Number(Number),
    Term(Term),
    /// `wife[i + 1]`. The index counts in steps of `1 / unit`.
    Indexed {
        kind: usize,
        members: Range<Member>,
        index: Box<Expr>,
        unit: i64,
    },
    /// The same value counted in a finer decimal place.
    Scaled(i64, Box<Expr>),
    Negative(Box<Expr>),
    Sum(Vec<Expr>),
    Product(Vec<Expr>),
    Remainder(Box<Expr>, Box<Expr>),
    /// Rounded down to a whole number.
    Quotient(Box<Expr>, Box<Expr>),
    Min(Vec<Expr>),
    Max(Vec<Expr>),
    Abs(Box<Expr>),
    /// `then if condition else otherwise`.
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// Whether the value is one of the list.
    In(Box<Expr>, Vec<Expr>),
    /// `fare[cow + 1]`. The index is a whole number, from 1.
    Lookup {
        values: Vec<i64>,
        /// The decimal place that they count in.
        scale: u32,
        index: Box<Expr>,
    },
    /// `far.wife[i]`: a term or an indexed member, asked of a named place. An index is still worked
    /// out where the expression stands.
    At(Place, Box<Expr>),
    /// One more operand than comparisons.
    Compare(Vec<Expr>, Vec<Comparison>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Not(Box<Expr>),
}

/// The member that a computed index names, if any.
pub(crate) fn indexed(members: &Range<Member>, index: i64, unit: i64) -> Option<Member> {
    let number = index / unit;
    (index % unit == 0 && (1..=members.len() as i64).contains(&number))
        .then(|| members.start + number as Member - 1)
}

impl Expr {
    /// Of an expression that names no place.
    pub fn eval(&self, value: &impl Fn(Term) -> i64) -> i64 {
        self.eval_anywhere(&|term, _| value(term))
    }

    /// `value` gives a term at a named place, or with `None` where the expression stands.
    pub fn eval_anywhere(&self, value: &impl Fn(Term, Option<Place>) -> i64) -> i64 {
        self.eval_at(None, value)
    }

    fn eval_at(&self, place: Option<Place>, value: &impl Fn(Term, Option<Place>) -> i64) -> i64 {
        // Most operands are terms, which need no call.
        let of = |operand: &Self| match operand {
            Self::Term(term) => value(*term, None),
            _ => operand.eval_at(None, value),
        };
        match self {
            Self::Number(number) => number.units() as i64,
            Self::Term(term) => value(*term, place),
            Self::Indexed {
                members,
                index,
                unit,
                ..
            } => indexed(members, of(index), *unit)
                .map_or(0, |member| value(Term::Member(member), place)),
            Self::At(place, inner) => inner.eval_at(Some(*place), value),
            Self::Scaled(factor, inner) => factor * of(inner),
            Self::Negative(inner) => -of(inner),
            Self::Sum(terms) => terms.iter().map(of).sum(),
            Self::Product(factors) => factors.iter().map(of).product(),
            Self::Remainder(left, right) => of(left).rem_euclid(of(right)),
            Self::Quotient(left, right) => of(left).div_euclid(of(right)),
            Self::Min(parts) => parts.iter().map(of).min().unwrap_or(0),
            Self::Max(parts) => parts.iter().map(of).max().unwrap_or(0),
            Self::Abs(inner) => of(inner).abs(),
            Self::If {
                condition, then, ..
            } if of(condition) != 0 => of(then),
            Self::If { otherwise, .. } => of(otherwise),
            Self::In(sought, list) => {
                let sought = of(sought);
                list.iter().any(|item| of(item) == sought).into()
            }
            Self::Lookup { values, index, .. } => {
                let at = usize::try_from(of(index) - 1).ok();
                at.and_then(|at| values.get(at)).copied().unwrap_or(0)
            }
            Self::Compare(operands, comparisons) => {
                let mut left = of(&operands[0]);
                let mut links = comparisons.iter().zip(&operands[1..]);
                links
                    .all(|(comparison, right)| {
                        let right = of(right);
                        let holds = comparison.holds(left, right);
                        left = right;
                        holds
                    })
                    .into()
            }
            Self::And(parts) => parts.iter().all(|part| of(part) != 0).into(),
            Self::Or(parts) => parts.iter().any(|part| of(part) != 0).into(),
            Self::Not(inner) => (of(inner) == 0).into(),
        }
    }

    /// Shows `visit` each node, outermost first; it returns whether to go inside.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self) -> bool) {
        if !visit(self) {
            return;
        }
        match self {
            Self::Number(_) | Self::Term(_) => {}
            Self::Indexed { index: inner, .. }
            | Self::Scaled(_, inner)
            | Self::Lookup { index: inner, .. }
            | Self::At(_, inner)
            | Self::Abs(inner)
            | Self::Negative(inner)
            | Self::Not(inner) => inner.walk(visit),
            // The divisor is always a constant.
            Self::Remainder(left, _) | Self::Quotient(left, _) => left.walk(visit),
            Self::If {
                condition,
                then,
                otherwise,
            } => {
                for part in [then, condition, otherwise] {
                    part.walk(visit);
                }
            }
            Self::In(sought, list) => {
                sought.walk(visit);
                list.iter().for_each(|item| item.walk(visit));
            }
            Self::Sum(parts)
            | Self::Product(parts)
            | Self::Min(parts)
            | Self::Max(parts)
            | Self::Compare(parts, _)
            | Self::And(parts)
            | Self::Or(parts) => parts.iter().for_each(|part| part.walk(visit)),
        }
    }

    pub fn any(&self, test: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |node| {
            found |= test(node);
            !found
        });
        found
    }

    pub fn names_a_place(&self) -> bool {
        self.any(|node| matches!(node, Self::At(..)))
    }

    pub fn uses(&self, term: Term) -> bool {
        self.any(|node| *node == Self::Term(term))
    }

    /// The variables of `i == j` or `i != j != k`: the one use outside brackets that treats all
    /// index values the same.
    pub fn compared_variables(&self) -> Option<Vec<usize>> {
        let Self::Compare(operands, comparisons) = self else {
            return None;
        };
        let variable = |operand: &Self| match operand {
            Self::Term(Term::Variable(variable)) => Some(*variable),
            _ => None,
        };
        let only_equalities = comparisons
            .iter()
            .all(|c| matches!(c, Comparison::Equal | Comparison::Unequal));
        operands
            .iter()
            .map(variable)
            .collect::<Option<_>>()
            .filter(|_| only_equalities)
    }
}

/// An index variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    pub name: String,
    /// It runs from 1 to this.
    pub range: u32,
    /// The kinds that it indexes.
    pub kinds: Vec<usize>,
    /// It stands only as a bare subscript with no place named, or in `==` or `!=` with other variables.
    pub symmetric: bool,
}

/// A whole expression, as written and as checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expression {
    pub source: String,
    pub expr: Expr,
    pub bounds: Bounds,
    pub variables: Vec<Variable>,
}

impl Expression {
    /// The number that a result of `expr` stands for.
    pub fn number(&self, units: i128) -> Number {
        Number::new(units, self.bounds.scale)
    }

    /// How many of its units make 1.
    pub fn unit(&self) -> i64 {
        10_i64.pow(self.bounds.scale)
    }
}

impl Default for Expression {
    /// The number 1.
    fn default() -> Self {
        Self {
            source: "1".to_owned(),
            expr: Expr::Number(1.into()),
            bounds: Bounds::ONE,
            variables: Vec::new(),
        }
    }
}
