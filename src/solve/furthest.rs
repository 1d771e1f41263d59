//! How far a puzzle with no plan can be taken: a breadth-first search of every reachable state.
//! The budget is ignored, as it is when states are counted.

use crate::base::limits::{Limit, Watch};
use crate::model::{Grain, LoadId, Model, Moves, Namer, Store, orbit_selections, saturating_ways};
use crate::plan::Plan;
use crate::puzzle::Puzzle;

/// The nearest of the states that have the most travellers at their goal.
pub(crate) struct Summit {
    /// How many are at their goal, of those who have one.
    pub arrived: u32,
    /// A shortest way there.
    pub way: Plan,
    /// How many states can be reached, with every member told apart; `None` past 64 bits.
    pub positions: Option<u64>,
}

/// How a state was first reached.
#[derive(Clone, Copy, Default)]
struct Link {
    parent: u32,
    load: LoadId,
}

/// The start must be safe.
pub(crate) fn summit(puzzle: &Puzzle, watch: &Watch) -> Result<Summit, Limit> {
    // In this grain one reachable state makes all that it stands for reachable. Twins share their
    // goals, so all those have as many arrived.
    let model = Model::new(puzzle, Grain::Counting, watch)?;
    let mut moves = Moves::new(&model, Vec::new(), watch)?;
    let mut store = Store::new(model.start.len());
    store.add(&model.start);
    let mut links = vec![Link::default()];
    let mut state = Vec::new();
    let mut positions = 0_u64;
    let mut best = 0;
    let mut most_arrived = 0;
    let mut id = 0;
    while id < store.len() {
        store.get(id).clone_into(&mut state);
        positions = positions.saturating_add(saturating_ways(orbit_selections(&model, &state)));
        let arrived = arrived(&model, &state);
        if arrived > most_arrived {
            most_arrived = arrived;
            best = id;
        }
        let held = moves.bytes();
        moves.each(&state, watch, |offer| {
            let (_, is_new) = store.add(offer.next);
            if is_new {
                links.push(Link {
                    parent: id as u32,
                    load: offer.keep(),
                });
            }
            store.fits(held + size_of_val(&links[..]), watch)
        })?;
        id += 1;
    }
    let mut loads = Vec::new();
    while best != 0 {
        loads.push(links[best].load);
        best = links[best].parent as usize;
    }
    let loads = loads.iter().rev().map(|&load| moves.load(load));
    Ok(Summit {
        arrived: most_arrived,
        way: Namer::plan(&model, loads, watch)?,
        positions: (positions < u64::MAX).then_some(positions),
    })
}

fn arrived(model: &Model, state: &[u64]) -> u32 {
    let in_field = |field: usize| {
        let is_home = |&(member, place): &_| model.puzzle.traits(member).goal == Some(place);
        match model.fields[field].bits.get(state) {
            0 => 0,
            tuples => tuples as u32 * model.roles(field).filter(is_home).count() as u32,
        }
    };
    (0..model.fields.len()).map(in_field).sum()
}
