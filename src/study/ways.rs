//! How many real loads a counted load stands for, and how many real states a counted state.
//!
//! Each is a product of binomials, one for each [`Selection`].

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::base::limits::{Limit, Watch};
use crate::model::{Model, Take, choose};

/// A choice of some of a class's tuples.
#[derive(Clone, Copy)]
pub(super) struct Selection {
    /// How many there are to choose from.
    pub among: u64,
    pub chosen: u64,
    /// Whether the tuples are alike members.
    pub alike: bool,
}

impl Selection {
    /// The ways to choose, or `u64::MAX` if there are more.
    pub fn ways(self) -> u64 {
        choose(self.among, self.chosen)
    }
}

/// What a load chooses, take by take.
pub(super) fn load_selections<'a>(
    model: &'a Model,
    state: &'a [u64],
    takes: &'a [Take],
) -> impl Iterator<Item = Selection> {
    model
        .picks(state, takes)
        .map(|(among, chosen, alike)| Selection {
            among,
            chosen,
            alike,
        })
}

/// Deals each class's tuples out to its fields, each field choosing among those that are left.
pub(super) fn orbit_selections<'a>(
    model: &'a Model,
    state: &'a [u64],
) -> impl Iterator<Item = Selection> {
    let classes = model.classes.iter().zip(&model.fields_of);
    classes
        .filter(|(class, _)| class.size > 1)
        .flat_map(move |(class, fields)| {
            let mut left = u64::from(class.size);
            model.fields[fields.clone()].iter().map(move |field| {
                let among = left;
                let chosen = field.bits.get(state) as u64;
                left -= chosen;
                Selection {
                    among,
                    chosen,
                    alike: class.alike,
                }
            })
        })
}

/// The ways to make all the selections, or `u64::MAX` if there are more.
pub(super) fn saturating_ways(selections: impl Iterator<Item = Selection>) -> u64 {
    selections.map(Selection::ways).fold(1, u64::saturating_mul)
}

/// Exact binomials, of which those too large for a `u64` are remembered.
#[derive(Default)]
pub(super) struct Binomials {
    /// By `(n, k)`, with `k <= n / 2`.
    known: HashMap<(u64, u64), BigUint>,
}

impl Binomials {
    /// How many real states `state` stands for.
    pub fn orbit_size(
        &mut self,
        model: &Model,
        state: &[u64],
        watch: &Watch,
    ) -> Result<BigUint, Limit> {
        let mut size = BigUint::from(1_u32);
        for selection in orbit_selections(model, state) {
            self.multiply(&mut size, selection, watch)?;
        }
        Ok(size)
    }

    /// Multiplies `product` by the ways to make `selection`.
    pub fn multiply(
        &mut self,
        product: &mut BigUint,
        selection: Selection,
        watch: &Watch,
    ) -> Result<(), Limit> {
        let small = selection.ways();
        if small < u64::MAX {
            *product *= small;
            return Ok(());
        }
        let among = selection.among;
        let chosen = selection.chosen.min(among - selection.chosen);
        if !self.known.contains_key(&(among, chosen)) {
            let value = self.work_out(among, chosen, watch)?;
            watch.keep(64 + value.bits() as usize / 8)?;
            self.known.insert((among, chosen), value);
        }
        *product *= &self.known[&(among, chosen)];
        watch.tick(product.bits() as usize / 16)
    }

    /// Walks along a row of Pascal's triangle, by `C(n, k + 1) = C(n, k) × (n - k) / (k + 1)`.
    fn work_out(&self, among: u64, chosen: u64, watch: &Watch) -> Result<BigUint, Limit> {
        // States come a boatful apart, so a near neighbour in the row is usually known.
        let neighbour = (0..chosen)
            .rev()
            .take(64)
            .find_map(|below| Some((below, self.known.get(&(among, below))?.clone())));
        let (below, mut value) = neighbour.unwrap_or((0, 1_u32.into()));
        for at in below..chosen {
            watch.tick(value.bits() as usize / 256)?;
            value = value * (among - at) / (at + 1);
        }
        Ok(value)
    }
}
