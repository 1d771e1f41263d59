//! What the page says during a game.

use super::{Lang, nouns};
use crate::puzzle::rule::Term;
use crate::puzzle::{Member, Place, Puzzle};

phrases! {
    begin(at) => "The boat is {at}. Choose who gets in.", "船{at}。请选择谁上船。";
    row_to(place) => "Row to {place}", "划到{place}";
    aboard(who) => "Aboard: {who}.", "船上：{who}。";
    crossed(number, who, to) => "Crossing {number} took {who} to {to}.", "第 {number} 次渡河：{who}到了{to}。";
    all_there() => "Everyone has arrived!", "大家都到了！";
    hint(who, to, crossings) => "Take {who} to {to}. At best, {crossings} to go.", "让{who}去{to}。最优的走法还要渡河 {crossings}。";
    hint_with_cost(who, to, total) => "Take {who} to {to}. At best, you can end on {total}.", "让{who}去{to}。照最优的走法，最后合计是 {total}。";
    no_way_on() => "There is no way on from here. Undo a crossing, or start again.", "从这里已经无路可走了。请撤销一步，或者重新开始。";
    others() => "others", "其他";
    weight() => "weight aboard", "船上的重量";
    budget() => "budget", "代价上限";
    first_steps(shown, all) => "These are the first {shown} of {all} steps.", "一共 {all} 步，这里只列出前 {shown} 步。";
    too_large_to_draw() => "The state graph is too large to draw here.", "状态图太大，这里画不下。";
}

pub(crate) fn cost_label(lang: Lang, puzzle: &Puzzle) -> &'static str {
    if puzzle.boat.cost.expr.uses(Term::Slowest) {
        lang.pick("Time", "用时")
    } else {
        lang.pick("Cost", "代价")
    }
}

/// "near bank", "island".
pub(crate) fn sign(lang: Lang, puzzle: &Puzzle, place: Place) -> String {
    nouns::place(lang, puzzle, place)
        .trim_start_matches("the ")
        .to_owned()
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
