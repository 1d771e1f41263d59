//! The words of traces and graphs.

use super::{Lang, nouns};
use crate::base::text;
use crate::solve::Strategy;
use crate::textbook::{Flaw, Judged};

phrases! {
    mod search;
    named_by_bits(who, at);
    named_by_digits(who);
    named_by_counts(who, at, vehicle);
    named_by_places(who);
    boat_by_letter(first, second, vehicle);
    boat_by_number(vehicle);
    then_counters(names);

    rule(number, words);
    take(number, state);
    depth(depth, limit);
    new(state);
    better(state);
    seen(state);
    breaks(number, at);
    counter_out(name);
    over_budget();
    back_to(state);
    more(count);
    empty();
    path(states);
    length(crossings, states);
    costs(cost);
    is_best();
    not_best();
    effort(expanded, generated, largest);
    step_heading();
    taken_heading();
    tried_heading();
    gave_up();
    no_plan();

    sound(h);
    overestimates(h, state, value, remaining);
    drops(h, state, value, load, cost, next);

    start();
    goal();
    graph_title();
    graph_size(states, crossings);
    graph_key(vehicle);
    unsafe_key();
    predecessors();
    state_heading();
    predecessor_heading();

    bfs();
    dfs();
    iddfs();
    ucs();
    greedy();
    astar();
    described_state(name, banks, boat_at);
    yes();
    no();
    strategy_heading();
    expanded_heading();
    generated_heading();
    frontier_heading();
    crossings_heading();
    states_heading();
    cost_heading();
    best_heading();
    queue();
    stack();
}

pub(crate) fn method(lang: Lang, strategy: Strategy) -> String {
    match strategy {
        Strategy::Bfs => bfs(lang),
        Strategy::Dfs => dfs(lang),
        Strategy::Iddfs => iddfs(lang),
        Strategy::Ucs => ucs(lang),
        Strategy::Greedy => greedy(lang),
        Strategy::Astar => astar(lang),
    }
}

pub(crate) fn frontier(lang: Lang, strategy: Strategy) -> String {
    match strategy {
        Strategy::Bfs => queue(lang),
        Strategy::Dfs | Strategy::Iddfs => stack(lang),
        _ => "OPEN".to_owned(),
    }
}

impl Judged<'_> {
    pub(crate) fn words(&self, lang: Lang) -> String {
        let h = format!("h = {}", text::plain(&self.expression));
        let Some((space, flaw)) = &self.flaw else {
            return sound(lang, h);
        };
        let described = |state: usize| {
            let boat = nouns::at(lang, space.puzzle, Some(space.boat(state)));
            let banks = space.banks(state, lang).join(" | ");
            described_state(lang, space.name(state), banks, boat)
        };
        match flaw {
            Flaw::Overestimate {
                state,
                h: value,
                remaining,
            } => overestimates(lang, h, described(*state), value, remaining),
            Flaw::Drop {
                from,
                aboard,
                h: values,
                cost,
                ..
            } => drops(
                lang,
                h,
                described(*from),
                values[0],
                space.roster(aboard, lang),
                cost,
                values[1],
            ),
        }
    }
}

/// The headings of the table that compares the strategies.
pub(crate) fn comparison_headings(lang: Lang) -> Vec<String> {
    let headings = [
        strategy_heading,
        expanded_heading,
        generated_heading,
        frontier_heading,
        crossings_heading,
        states_heading,
        cost_heading,
        best_heading,
    ];
    headings.map(|heading| heading(lang)).into()
}
