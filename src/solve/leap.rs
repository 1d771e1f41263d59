//! Skips the long middle of a breadth-first search through a crowd, where the layers only repeat.
//!
//! Where crossings can be undone, two layers settle all that follow. Say that the last two are those
//! of a *period* ago, each state shifted by its own *drift*, and that each state between inherits its
//! parent's. Then the next period is this one shifted again, for as long as
//!
//! 1. each coordinate that drifts stays too large to matter, so that every state keeps its moves and
//!    becomes no goal; and
//! 2. states that drift differently stay more than a boatful apart, so that no move joins them.
//!    Those that drift the same keep their differences, and so the moves between them.
//!
//! All of this is linear in the number of periods, so how long it holds is a division.

use crate::base::limits::{Limit, Watch};
use crate::model::{Model, Moves};

/// The most layers in a period.
pub(super) const LONGEST: usize = 24;

/// A state that the search has met, and the number of the one before it.
pub(super) struct Met<'a> {
    pub state: &'a [u64],
    pub parent: usize,
}

pub(super) struct Leap {
    /// The layers and the states in one period.
    pub layers: usize,
    pub states: usize,
    pub periods: usize,
    /// The states of the last two layers, after those periods.
    pub landing: Vec<Vec<u64>>,
}

/// For how many steps of `drift` a value keeps its sign and a size of at least `least`.
fn lasts(value: i64, drift: i64, least: i64) -> u64 {
    match value.signum() * drift {
        _ if value.abs() < least => 0,
        0.. => u64::MAX,
        _ => ((value.abs() - least) / drift.abs()) as u64,
    }
}

/// Where the states of the latest layers are, and how each period shifts them.
struct Motion {
    /// Each state's [`Moves::coordinates`].
    points: Vec<Vec<(i64, i64)>>,
    /// Each state's ancestor in the first two layers.
    roots: Vec<usize>,
    /// For each of those ancestors, the change of each coordinate in one period.
    drifts: Vec<Vec<i64>>,
}

impl Motion {
    fn drift(&self, state: usize) -> &[i64] {
        &self.drifts[self.roots[state]]
    }

    /// For how many periods condition 1 holds of `state`.
    fn stays_large(&self, state: usize) -> u64 {
        self.points[state]
            .iter()
            .zip(self.drift(state))
            .filter(|(_, drift)| **drift != 0)
            .map(|(&(value, least), &drift)| lasts(value, drift, least))
            .fold(u64::MAX, u64::min)
    }

    /// For how many periods condition 2 holds of two states. One count that is far apart is enough.
    fn stay_apart(&self, model: &Model, state: usize, other: usize) -> u64 {
        let apart = |field: usize| {
            let (count, _) = self.points[state][field];
            let (other_count, _) = self.points[other][field];
            let closing = self.drift(state)[field] - self.drift(other)[field];
            lasts(count - other_count, closing, i64::from(model.capacity) + 1)
        };
        (0..model.fields.len()).map(apart).max().unwrap_or(0)
    }

    /// For how many periods, up to `most`, both conditions hold of all the states.
    fn periods(
        &self,
        model: &Model,
        edges: &[usize],
        most: u64,
        watch: &Watch,
    ) -> Result<u64, Limit> {
        let first = edges[0];
        let mut periods = most;
        for (layer, ends) in edges.windows(2).enumerate() {
            // Each state is compared with the rest of its own layer and with the next.
            let neighbours_end = edges.get(layer + 2).unwrap_or(&ends[1]) - first;
            for state in ends[0] - first..ends[1] - first {
                periods = periods.min(self.stays_large(state));
                watch.tick((neighbours_end - state) * (1 + self.points[state].len() / 16))?;
                let drift = self.drift(state);
                for other in (state..neighbours_end).filter(|&other| self.drift(other) != drift) {
                    periods = periods.min(self.stay_apart(model, state, other));
                }
                if periods == 0 {
                    return Ok(0);
                }
            }
        }
        Ok(periods)
    }
}

/// `edges` are the numbers at which the latest layers begin, then the end of the last. Every layer but
/// the last has been expanded, and none holds a goal.
pub(super) fn find<'a>(
    model: &Model,
    moves: &mut Moves,
    edges: &[usize],
    met: impl Fn(usize) -> Met<'a>,
    watch: &Watch,
) -> Result<Option<Leap>, Limit> {
    // A period and the two layers before it have three more edges than the period has layers.
    for period in (2..=LONGEST.min(edges.len().saturating_sub(3))).step_by(2) {
        let latest = &edges[edges.len() - period - 3..];
        if let Some(leap) = with_period(model, moves, latest, &met, watch)? {
            return Ok(Some(leap));
        }
    }
    Ok(None)
}

/// `edges` bound two layers and one period after them. States are counted from the first of these.
fn with_period<'a>(
    model: &Model,
    moves: &mut Moves,
    edges: &[usize],
    met: impl Fn(usize) -> Met<'a>,
    watch: &Watch,
) -> Result<Option<Leap>, Limit> {
    let first = edges[0];
    let layers = edges.len() - 3;
    // The two layers that settle the rest hold `window` states, and each recurs `states` later.
    let window = edges[2] - first;
    let states = edges[layers] - first;
    if (0..3).any(|at| edges[layers + at] - edges[at] != states) {
        return Ok(None);
    }
    let mut roots: Vec<usize> = (0..window).collect();
    for at in window..states + window {
        roots.push(roots[met(first + at).parent - first]);
    }
    let change = |at: usize| {
        met(first + states + at)
            .state
            .iter()
            .zip(met(first + at).state)
            .map(|(new, old)| new.wrapping_sub(*old))
    };
    let same_side = |at: usize| {
        model.boat_in(met(first + at).state) == model.boat_in(met(first + states + at).state)
    };
    watch.tick(roots.len())?;
    if !(0..window).all(|at| same_side(at) && change(at).eq(change(roots[states + at]))) {
        return Ok(None);
    }

    watch.fits(roots.len() * moves.coordinates(met(first).state).len() * 24)?;
    let points: Vec<_> = (0..roots.len())
        .map(|at| moves.coordinates(met(first + at).state))
        .collect();
    let drift = |at: usize| {
        let pairs = points[states + at].iter().zip(&points[at]);
        pairs.map(|((new, _), (old, _))| new - old).collect()
    };
    let drifts: Vec<Vec<i64>> = (0..window).map(drift).collect();
    // Equal changes of packed words can still be unequal changes of counts.
    let is_inherited = (0..window).all(|at| drifts[at] == drifts[roots[states + at]]);
    let most = if is_inherited { u64::MAX } else { 0 };
    let motion = Motion {
        points,
        roots,
        drifts,
    };
    let periods = motion.periods(model, edges, most, watch)?;
    if periods == 0 {
        return Ok(None);
    }
    // A class's counts have a fixed sum, so one of them falls and `periods` is small.
    let land = |at: usize| {
        let words = met(first + states + at).state.iter().zip(change(at));
        words
            .map(|(word, change)| word.wrapping_add(change.wrapping_mul(periods)))
            .collect()
    };
    Ok(Some(Leap {
        layers,
        states,
        periods: periods as usize,
        landing: (0..window).map(land).collect(),
    }))
}

#[cfg(test)]
mod tests {
    use crate::base::limits::{Limits, Watch};
    use crate::model::{Grain, Model};
    use crate::puzzle::Puzzle;
    use crate::solve::layers;

    /// Two corridors of states form a ring, so two fronts meet head on. A leap past that would rarely
    /// change the answer, but it would meet some states twice.
    #[test]
    fn fronts_that_meet_are_not_leapt_past() {
        for n in (200..400).step_by(17) {
            let puzzle = Puzzle::parse(&format!(
                "travellers = ['rock', {{ name = 'p', count = {n} }}, {{ name = 'q', count = {n} }}]
                boat = {{ seats = 4 }}
                forbid = [{{ when = 'rock or p > 2', at = 'boat' }}, {{ when = '0 < p != q < {n}', at = 'near' }}]"
            ))
            .unwrap();
            let watch = &Watch::new(&Limits::default());
            layers::solve(
                &Model::new(&puzzle, Grain::Solving, watch).unwrap(),
                usize::MAX,
                crate::solve::Wants::Score,
                watch,
            )
            .unwrap();
            let met = watch.progress.get().states as usize;
            assert_eq!(
                [met - 1, met].map(|most| puzzle.has_more_states(most, true, watch)),
                [Ok(true), Ok(false)]
            );
        }
    }
}
