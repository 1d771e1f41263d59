//! What a printed page says to a student, and its key to a teacher.

use super::{Lang, nouns};
use crate::answer::Headings;
use crate::puzzle::Puzzle;
use crate::puzzle::rule::{Expr, Term};

phrases! {
    mod worksheet;
    title();
    key_title();
    other_plans();
    puzzle_id(id);
    name();
    class();
    number();
    rules_heading();
    plan_heading();
    fewest();
    quickest();
    cheapest();
    who_goes();
    who_goes_where();
    with_numbers();
    spare_lines();
    or_impossible();
}

scene_phrases! {
    mod worksheet;
    with_no_one();
}

by_language! {
    mod worksheet;
    /// What the columns of the answers that come back may be called.
    fn headings() -> &'static Headings;
}

/// What to find, and how to write it so that it can be marked.
pub(crate) fn task(lang: Lang, puzzle: &Puzzle) -> String {
    let aim = match puzzle.boat.cost.expr {
        _ if !puzzle.has_costs() => fewest(lang),
        Expr::Term(Term::Slowest) => quickest(lang),
        _ => cheapest(lang),
    };
    let form = match puzzle.has_choice_of_route() {
        true => who_goes_where(lang),
        false => who_goes(lang),
    };
    let is_numbered = puzzle.kinds.iter().any(|kind| !kind.alike);
    let mut parts = vec![aim, form];
    parts.extend(puzzle.boat.empty.then(|| with_no_one(lang, puzzle.scene)));
    parts.extend(is_numbered.then(|| with_numbers(lang)));
    parts.extend([spare_lines(lang), or_impossible(lang)]);
    nouns::sentences(lang, parts)
}
