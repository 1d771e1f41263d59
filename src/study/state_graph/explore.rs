//! Lists the reachable states of a puzzle, breadth first, with the crossings between them.

use super::multitude::Multitude;
use super::{Edge, StateGraph};
use crate::base::limits::{Limit, Watch};
use crate::model::{Grain, Model, Moves, Selection, Store, load_selections, orbit_selections};
use crate::puzzle::{Place, Puzzle};
use crate::solve::indexed::Chart;
use crate::solve::indexed::labels::{Labels, UNSEEN};
use crate::solve::indexed::numbering::{Kept, Numbering, Unpacked};

/// A label is this for an unsafe state, and else this many more than the state's node.
const UNSAFE: u64 = 1;
const FIRST_NODE: u64 = 2;

/// Is shown the crossings of each layer as it ends, and says whether to go on.
type OnLayer<'a> = &'a mut dyn FnMut(u64) -> bool;

/// The start must be safe.
pub(super) fn explore(puzzle: &Puzzle, go_on: OnLayer, watch: &Watch) -> Result<StateGraph, Limit> {
    let model = &Model::new(puzzle, Grain::Counting, watch)?;
    match Chart::new(model, &watch.clone())? {
        Some(chart) => by_numbers(&chart, go_on, watch),
        None => by_moves(model, go_on, watch),
    }
}

fn by_moves(model: &Model, go_on: OnLayer, watch: &Watch) -> Result<StateGraph, Limit> {
    let mut graph = StateGraph::new(model);
    let mut moves = Moves::new(model, Vec::new(), watch)?;
    let mut store = Store::new(model.start.len());
    store.add(&model.start);
    let mut state = Vec::new();
    while graph.nodes.len() < store.len() {
        store.get(graph.nodes.len()).clone_into(&mut state);
        let held = moves.bytes();
        moves.each(&state, watch, |offer| {
            graph.edges.push(Edge {
                to: store.add(offer.next).0 as u32,
                cost: offer.cost,
                loads: Multitude::of(load_selections(model, &state, offer.load().takes)),
            });
            store.fits(held + graph.bytes(), watch)
        })?;
        let states = Multitude::of(orbit_selections(model, &state));
        let layer = graph.add_node(states, model.is_goal(&state), store.len());
        if layer.is_some_and(|crossings| !go_on(crossings)) {
            break;
        }
    }
    Ok(graph)
}

fn by_numbers(chart: &Chart, go_on: OnLayer, watch: &Watch) -> Result<StateGraph, Limit> {
    let Chart {
        model,
        numbering,
        timetable,
        land,
    } = chart;
    let mut graph = StateGraph::new(model);
    let mut labels = Labels::new(numbering.states);
    *labels.of(numbering.start) = FIRST_NODE;
    let mut met = vec![numbering.start];
    let mut here = numbering.unpacked(numbering.start);
    let mut there = numbering.unpacked(numbering.start);
    while let Some(&state) = met.get(graph.nodes.len()) {
        numbering.unpack(state, &mut here);
        let at_hand = numbering.at_hand(&here);
        let sailings = &timetable.berths[timetable.position(here.berth)].sailings;
        for sailing in sailings
            .iter()
            .filter(|sailing| at_hand.holds(sailing.needs))
        {
            let next = state.wrapping_add(sailing.shift);
            let label = labels.of(next);
            if *label == UNSEEN {
                numbering.unpack(next, &mut there);
                *label = UNSAFE;
                if land.is_safe(numbering, &there) {
                    *label = FIRST_NODE + met.len() as u64;
                    met.push(next);
                }
            }
            let Some(to) = label.checked_sub(FIRST_NODE) else {
                continue;
            };
            let picked = (0..numbering.crowds.len()).map(|crowd| Selection {
                among: numbering.count(&here, Kept::Crowd(crowd), here.boat).into(),
                chosen: numbering.heads(sailing.needs, crowd) as u64,
                alike: true,
            });
            graph.edges.push(Edge {
                to: to as u32,
                cost: sailing.cost.into(),
                loads: Multitude::of(picked),
            });
        }
        let states = Multitude::of(dealt(numbering, &here));
        let layer = graph.add_node(states, numbering.is_goal(&here), met.len());
        if layer.is_some_and(|crossings| !go_on(crossings)) {
            break;
        }
        watch.tick(2 + sailings.len() / 8)?;
        labels.make_room(graph.bytes(), watch)?;
    }
    Ok(graph)
}

/// Deals each crowd out to its places, each place choosing among those who are left.
fn dealt(numbering: &Numbering, state: &Unpacked) -> impl Iterator<Item = Selection> {
    let crowds = numbering.crowds.iter().enumerate();
    crowds.flat_map(move |(at, crowd)| {
        let mut left = u64::from(crowd.size);
        (1..numbering.places as Place).map(move |place| {
            let selection = Selection {
                among: left,
                chosen: numbering.count(state, Kept::Crowd(at), place).into(),
                alike: true,
            };
            left = selection.left();
            selection
        })
    })
}
