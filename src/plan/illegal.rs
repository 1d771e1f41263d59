//! The reasons for which a crossing is refused.

use crate::base::number::Number;
use crate::puzzle::rule::Term;
use crate::puzzle::{Member, Place};

/// Why a crossing is not legal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Illegal {
    /// A rule is broken before anyone moves.
    UnsafeStart(Breach),
    /// No route joins the two places.
    NoRoute {
        /// Where the boat is.
        from: Place,
        /// Where it is sent.
        to: Place,
    },
    /// No one is aboard.
    Empty,
    /// This member is in the load twice.
    Repeated(Member),
    /// A member is not where the boat is.
    Elsewhere {
        /// Who.
        member: Member,
        /// Where the boat is.
        boat: Place,
    },
    /// No one aboard can row.
    NoRower,
    /// This many are aboard, which is more than the seats.
    TooMany(usize),
    /// The load weighs this much, which is more than the limit.
    TooHeavy(Number),
    /// A rule is broken.
    Rule(Breach),
    /// A counter would leave its range.
    Counter {
        /// Which, numbered from 0.
        counter: usize,
        /// What it would become.
        value: i64,
    },
    /// The plan would cost this much so far, which is more than the budget.
    OverBudget(Number),
}

impl Illegal {
    /// The rule that is broken, if that is the cause.
    pub fn breach(&self) -> Option<&Breach> {
        match self {
            Self::Rule(breach) | Self::UnsafeStart(breach) => Some(breach),
            _ => None,
        }
    }
}

/// A rule that is true of a company.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    /// Which rule, numbered from 0.
    pub rule: usize,
    /// Where; `None` is the boat.
    pub place: Option<Place>,
    /// What the rule asked of the company, and the answers.
    pub(crate) facts: Vec<Fact>,
    /// Who is there.
    pub company: Vec<Member>,
}

/// The value of a term.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fact {
    pub term: Term,
    /// Where it was asked, if the rule names a place.
    pub place: Option<Place>,
    pub value: i64,
}

impl Breach {
    pub(crate) const MOST_FACTS: usize = 8;
}
