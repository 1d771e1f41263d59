//! A trace for the page to step through, with the state graph that it lights up.

use serde_json::{Value, json};

use crate::present::print::Ink;
use crate::present::words::{game, search};
use crate::textbook::Step;
use crate::{Error, GraphFormat, Lang, Limits, Puzzle, TraceOptions};

/// Steps, and loads tried.
const MOST_SEARCHED: (usize, usize) = (20_000, 1_000_000);
const MOST_STEPS: usize = 2000;
/// Of the loads tried in one step, and of the frontier.
const MOST_LISTED: usize = 100;
const MOST_DRAWN_STATES: usize = 600;
const MOST_DRAWN_CROSSINGS: usize = 6000;

pub(super) fn steps(
    puzzle: &Puzzle,
    options: &TraceOptions,
    lang: Lang,
    limits: &Limits,
) -> Result<Value, Error> {
    let trace = puzzle.trace_within(MOST_SEARCHED, options, limits)?;
    let step = |(step, size, frontier): (&Step, usize, Vec<usize>)| {
        let line = |(load, fate, ink)| {
            let look = match ink {
                Ink::Green => "new",
                Ink::Red => "illegal",
                _ => "seen",
            };
            json!({ "load": load, "fate": fate, "look": look })
        };
        let waiting = |node| json!({ "name": trace.name(node), "label": trace.ranked(node) });
        json!({
            "name": trace.name(step.node),
            "scores": trace.scores(step, lang),
            "banks": trace.search.space.banks(trace.search.nodes[step.node].state, lang),
            "tried": trace.tell_tried(step, lang).into_iter().take(MOST_LISTED).map(line).collect::<Vec<_>>(),
            "more": (size > frontier.len()).then(|| search::more(lang, size - frontier.len())),
            "frontier": frontier.into_iter().map(waiting).collect::<Vec<_>>(),
        })
    };
    let mut notes = vec![search::method(lang, options.strategy)];
    notes.extend(
        (trace.log.steps.len() > MOST_STEPS)
            .then(|| game::first_steps(lang, MOST_STEPS, trace.log.steps.len())),
    );
    let picture = picture(puzzle, options.by_kind, lang, limits)?;
    if picture.is_none() {
        notes.extend([
            trace.search.space.legend(lang),
            game::too_large_to_draw(lang),
        ]);
    }
    Ok(json!({
        "notes": notes,
        "frontier_label": search::frontier(lang, options.strategy),
        "steps": trace.frontiers(MOST_LISTED).take(MOST_STEPS).map(step).collect::<Vec<_>>(),
        "findings": trace.findings(lang),
        "picture": picture,
    }))
}

fn picture(
    puzzle: &Puzzle,
    by_kind: bool,
    lang: Lang,
    limits: &Limits,
) -> Result<Option<String>, Error> {
    let Some(graph) = puzzle.graph_within(MOST_DRAWN_STATES, by_kind, limits)? else {
        return Ok(None);
    };
    let mut svg = Vec::new();
    let drawn = graph.edges.len() <= MOST_DRAWN_CROSSINGS
        && graph.write(GraphFormat::Svg, lang, &mut svg).is_ok();
    Ok(String::from_utf8(svg).ok().filter(|_| drawn))
}
