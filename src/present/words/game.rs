//! What the page says during a game.

use super::{Lang, nouns};
use crate::puzzle::rule::Term;
use crate::puzzle::{Member, Place, Puzzle};

phrases! {
    mod game;
    begin(at);
    row_to(place);
    aboard(who);
    crossed(number, who, to);
    all_there();
    hint(who, to, crossings);
    hint_with_cost(who, to, total);
    no_way_on();
    others();
    weight();
    budget();
    first_steps(shown, all);
    too_large_to_draw();

    time_label();
    cost_heading();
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

/// "the farmer, 2 sons and wife 3".
pub(crate) fn party(lang: Lang, puzzle: &Puzzle, members: &[Member]) -> String {
    const MOST_NAMED: usize = 12;
    let mut members = members.to_vec();
    members.sort_unstable();
    if members.len() > MOST_NAMED {
        return nouns::company(lang, puzzle, &members);
    }
    let named = members
        .chunk_by(|a, b| puzzle.kind(*a).alike && puzzle.kind(*a).members.contains(b))
        .map(|same| match puzzle.kind(same[0]) {
            kind if kind.alike && kind.count() > 1 => {
                nouns::counted(lang, same.len() as u32, kind.label.get(lang))
            }
            _ => nouns::member(lang, puzzle, same[0]),
        });
    nouns::and(lang, named)
}
