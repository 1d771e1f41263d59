//! A trace for the page to step through, with the state graph that it lights up.

use super::lights::Lights;
use super::messages::{Lit, Step, Trace, Tried};
use super::written::written;
use crate::present::print::ToldLoad;
use crate::present::words::{game, search};
use crate::textbook::{self, Snapshot, TraceSize};
use crate::{Error, GraphFormat, Lang, Limits, Puzzle, TraceOptions};

const MOST_SEARCHED: TraceSize = TraceSize {
    steps: 20_000,
    loads: 1_000_000,
};
const MOST_STEPS: usize = 2000;
/// Of the loads tried in one step, and of the frontier.
const MOST_LISTED: usize = 100;
const MOST_DRAWN_STATES: usize = 600;
const MOST_DRAWN_CROSSINGS: usize = 6000;

pub(super) fn trace(
    puzzle: &Puzzle,
    options: &TraceOptions,
    lang: Lang,
    limits: &Limits,
) -> Result<Trace, Error> {
    let trace = puzzle.trace_within(MOST_SEARCHED, &puzzle.setup(options)?, limits)?;
    let picture = picture(puzzle, options.by_kind, lang, limits)?;
    // The picture needs the whole frontier, which has each of its states at most once.
    let mut lights = picture.is_some().then(Lights::default);
    let most = lights.as_ref().map_or(MOST_LISTED, |_| MOST_DRAWN_STATES);
    let steps = trace.snapshots(most).take(MOST_STEPS).map(|snapshot| {
        let changes = lights
            .as_mut()
            .map(|lights| lights.after(&trace, &snapshot));
        step(&trace, snapshot, changes.unwrap_or_default(), lang)
    });
    let mut notes = vec![search::method(lang, options.strategy)];
    if trace.log.steps.len() > MOST_STEPS {
        notes.push(game::first_steps(lang, MOST_STEPS, trace.log.steps.len()));
    }
    if picture.is_none() {
        notes.extend([
            trace.search.space.legend(lang),
            game::too_large_to_draw(lang),
        ]);
    }
    Ok(Trace {
        notes,
        frontier_label: search::frontier(lang, options.strategy),
        steps: steps.collect(),
        findings: trace.findings(lang),
        picture,
    })
}

fn step(trace: &textbook::Trace, snapshot: Snapshot, lights: Vec<Lit>, lang: Lang) -> Step {
    let Snapshot {
        step,
        frontier_size,
        frontier,
    } = snapshot;
    let tried = |told: ToldLoad| Tried {
        load: told.load,
        fate: told.outcome.unwrap_or_default(),
        look: told.look,
    };
    let loads = trace.tell_tried(step, lang);
    let more = |all: usize| (all > MOST_LISTED).then(|| search::more(lang, all - MOST_LISTED));
    // What comes next is listed: the top of a stack, and the front of a queue.
    let is_stack = trace.search.strategy.is_depth_first();
    let skipped = match is_stack {
        true => frontier.len().saturating_sub(MOST_LISTED),
        false => 0,
    };
    let listed = frontier.into_iter().skip(skipped).take(MOST_LISTED);
    Step {
        name: trace.name(step.node),
        scores: trace.scores(step, lang),
        banks: trace.banks(step.node, lang),
        more_tried: more(loads.len()),
        tried: loads.into_iter().take(MOST_LISTED).map(tried).collect(),
        frontier: listed.map(|node| trace.ranked(node)).collect(),
        more_before: more(frontier_size).filter(|_| is_stack),
        more_after: more(frontier_size).filter(|_| !is_stack),
        lights,
    }
}

/// The state graph as SVG, unless it is too large to draw.
fn picture(
    puzzle: &Puzzle,
    by_kind: bool,
    lang: Lang,
    limits: &Limits,
) -> Result<Option<String>, Error> {
    let graph = puzzle.graph_within(MOST_DRAWN_STATES, by_kind, limits)?;
    let graph = graph.filter(|graph| graph.edges.len() <= MOST_DRAWN_CROSSINGS);
    Ok(graph.map(|graph| written(|out| graph.write(GraphFormat::Svg, lang, out))))
}
