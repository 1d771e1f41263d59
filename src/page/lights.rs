//! How the state graph is lit as a search goes on. Each step sends only what it changes.

use std::collections::{BTreeMap, BTreeSet};

use super::messages::{Light, Lit};
use crate::textbook::{Snapshot, Trace};

#[derive(Clone, Copy)]
struct Lamp {
    /// A node of the state, by which it is named.
    node: usize,
    light: Light,
}

/// By state.
#[derive(Default)]
pub(super) struct Lights {
    lamps: BTreeMap<usize, Lamp>,
    taken: BTreeSet<usize>,
    depth_limit: Option<u32>,
}

impl Lights {
    /// The changes that a step makes. Its snapshot has the whole frontier.
    pub fn after(&mut self, trace: &Trace, snapshot: &Snapshot) -> Vec<Lit> {
        let state = |node: usize| trace.search.nodes[node].state;
        let step = snapshot.step;
        // Each round of iterative deepening knows nothing of the last.
        if std::mem::replace(&mut self.depth_limit, step.depth_limit) != step.depth_limit {
            self.taken.clear();
        }
        self.taken.insert(state(step.node));
        let mut lamps = self.lamps.clone();
        for (state, lamp) in &mut lamps {
            lamp.light = match self.taken.contains(state) {
                true => Light::Closed,
                false => Light::Unseen,
            };
        }
        let waiting = snapshot.frontier.iter().map(|&node| (node, Light::Waiting));
        for (node, light) in waiting.chain([(step.node, Light::Taken)]) {
            lamps.insert(state(node), Lamp { node, light });
        }
        let before = std::mem::replace(&mut self.lamps, lamps);
        let is_changed = |(state, lamp): &(&usize, &Lamp)| {
            before.get(state).is_none_or(|old| old.light != lamp.light)
        };
        let lit = |(_, lamp): (_, &Lamp)| Lit {
            name: trace.name(lamp.node),
            light: lamp.light,
        };
        self.lamps.iter().filter(is_changed).map(lit).collect()
    }
}
