//! The common shapes of a cost and of a counter's next value, which have sentences of their own.

use super::formulas::{Reader, Subject};
use super::{Lang, nouns};
use crate::puzzle::Puzzle;
use crate::puzzle::rule::{Comparison, Expr, Term};

phrases! {
    mod quantities;
    plus_if(so_far, amount, who);
    plus_each(so_far, amount, label);
    streak(who);
    cycle(highest);
}

fn reader(lang: Lang, puzzle: &Puzzle) -> Reader<'_> {
    Reader {
        lang,
        puzzle,
        variables: &[],
        aboard: true,
    }
}

/// `4 + 3 * cow + farmer`, as a noun phrase.
pub(super) fn fare(lang: Lang, puzzle: &Puzzle) -> Option<String> {
    let Expr::Sum(terms) = &puzzle.boat.cost.expr else {
        return None;
    };
    let [Expr::Number(base), passengers @ ..] = &terms[..] else {
        return None;
    };
    let mut words = nouns::cost(lang, puzzle, *base);
    for term in passengers {
        let (each, who) = match term {
            Expr::Product(factors) => match &factors[..] {
                [Expr::Number(each), who] => (*each, who),
                _ => return None,
            },
            who => (1.into(), who),
        };
        let amount = nouns::cost(lang, puzzle, each);
        words = match reader(lang, puzzle).subject(who)? {
            Subject::One(who) => plus_if(lang, words, amount, who),
            Subject::Several(label) => plus_each(lang, words, amount, label),
        };
    }
    Some(words)
}

/// `tired + 1 if ann else 0` and `0 if tide == 3 else tide + 1`, as a clause.
pub(super) fn counting(lang: Lang, puzzle: &Puzzle, counter: usize) -> Option<String> {
    let Expr::If {
        condition,
        then,
        otherwise,
    } = &puzzle.counters[counter].next.expr
    else {
        return None;
    };
    let own = Expr::Term(Term::Counter(counter));
    let one_more = Expr::Sum(vec![own.clone(), Expr::Number(1.into())]);
    let nought = Expr::Number(0.into());
    if **then == one_more && **otherwise == nought {
        let Subject::One(who) = reader(lang, puzzle).subject(condition)? else {
            return None;
        };
        return Some(streak(lang, who));
    }
    let Expr::Compare(operands, comparisons) = &**condition else {
        return None;
    };
    let ([value, Expr::Number(highest)], [Comparison::Equal]) = (&operands[..], &comparisons[..])
    else {
        return None;
    };
    (*value == own && **then == nought && **otherwise == one_more).then(|| cycle(lang, highest))
}
