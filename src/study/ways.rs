//! Exact products of binomials, and counts of plans.

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::base::limits::{Limit, Watch};
use crate::model::{Model, Selection, Take, load_selections, orbit_selections};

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

/// A number of plans, or of parts of plans.
#[derive(Default)]
pub(super) struct PlanCounts {
    /// With every member told apart.
    pub all: BigUint,
    /// Counting as one those that only swap alike members.
    pub distinct: BigUint,
}

impl PlanCounts {
    /// Adds the plans that leave `state` with `takes`, and go on in the ways of `rest`.
    pub fn add_through(
        &mut self,
        model: &Model,
        state: &[u64],
        takes: &[Take],
        rest: &Self,
        binomials: &mut Binomials,
        watch: &Watch,
    ) -> Result<(), Limit> {
        watch.tick(1 + rest.all.bits() as usize / 256)?;
        let selections = || load_selections(model, state, takes);
        if selections().all(|selection| selection.chosen == selection.among) {
            self.distinct += &rest.distinct;
            self.all += &rest.all;
            return Ok(());
        }
        let mut among_alike = BigUint::from(1_u32);
        let mut among_others = BigUint::from(1_u32);
        for selection in selections() {
            let ways = if selection.alike {
                &mut among_alike
            } else {
                &mut among_others
            };
            binomials.multiply(ways, selection, watch)?;
        }
        self.distinct += &rest.distinct * &among_others;
        self.all += &rest.all * (among_alike * among_others);
        Ok(())
    }
}

impl std::ops::AddAssign for PlanCounts {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.distinct += other.distinct;
    }
}
