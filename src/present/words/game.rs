//! What the page says during a game.

use super::{Lang, nouns};
use crate::puzzle::rule::Term;
use crate::puzzle::{Place, Puzzle};

phrases! {
    mod game;
    all_there();
    hint(who, to, crossings);
    hint_with_cost(who, to, total);
    no_way_on();
    others();
    budget();
    anywhere();
    first_steps(shown, all);
    too_large_to_draw();

    time_label();
    cost_heading();
}

scene_phrases! {
    mod game;
    begin(at);
    row_to(place);
    aboard(who);
    crossed(number, who, to);
    weight();
    vessel();
    trips_heading();
}

pub(crate) fn cost_label(lang: Lang, puzzle: &Puzzle) -> String {
    if puzzle.boat.cost.expr.uses(Term::Slowest) {
        time_label(lang)
    } else {
        cost_heading(lang)
    }
}

/// "near bank", "island".
pub(crate) fn sign(lang: Lang, puzzle: &Puzzle, place: Place) -> String {
    super::grammar::without_article(lang, &nouns::place(lang, puzzle, place))
}
