//! A trace for the page to step through, with the state graph that it lights up.

use super::messages::{Step, Trace, Tried, Waiting};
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
    let steps = trace
        .snapshots(MOST_LISTED)
        .take(MOST_STEPS)
        .map(|snapshot| step(&trace, snapshot, lang));
    let mut notes = vec![search::method(lang, options.strategy)];
    if trace.log.steps.len() > MOST_STEPS {
        notes.push(game::first_steps(lang, MOST_STEPS, trace.log.steps.len()));
    }
    let picture = picture(puzzle, options.by_kind, lang, limits)?;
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

fn step(trace: &textbook::Trace, snapshot: Snapshot, lang: Lang) -> Step {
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
    let waiting = |node| Waiting {
        name: trace.name(node),
        label: trace.ranked(node),
    };
    let loads = trace.tell_tried(step, lang);
    let unlisted = frontier_size.saturating_sub(frontier.len());
    Step {
        name: trace.name(step.node),
        scores: trace.scores(step, lang),
        banks: trace.banks(step.node, lang),
        tried: loads.into_iter().take(MOST_LISTED).map(tried).collect(),
        more: (unlisted > 0).then(|| search::more(lang, unlisted)),
        frontier: frontier.into_iter().map(waiting).collect(),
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
    let Some(graph) = graph.filter(|graph| graph.edges.len() <= MOST_DRAWN_CROSSINGS) else {
        return Ok(None);
    };
    let mut svg = Vec::new();
    Ok(graph
        .write(GraphFormat::Svg, lang, &mut svg)
        .ok()
        .and_then(|()| String::from_utf8(svg).ok()))
}
