//! Sets boxes out in ranks, so that few lines cross and no two boxes overlap. Each pass takes time
//! in proportion to the boxes and lines, apart from sorting.

/// Boxes in ranks, joined only to boxes in the rank before or after.
#[derive(Default)]
pub(super) struct Ranks {
    /// Each rank's boxes, in order.
    pub ranks: Vec<Vec<usize>>,
    rank_of: Vec<usize>,
    /// For each box, those that it is joined to in the rank before, and in the rank after.
    joins: Vec<[Vec<usize>; 2]>,
}

const SWEEPS: usize = 4;

/// One of the two ranks beside a box's own.
#[derive(Clone, Copy)]
enum Side {
    Before,
    After,
}

impl Side {
    fn opposite(self) -> Self {
        match self {
            Self::Before => Self::After,
            Self::After => Self::Before,
        }
    }
}

/// One rank's turn in a sweep.
struct Pass {
    rank: usize,
    /// Where the sweep comes from.
    side: Side,
}

/// Boxes next to each other that would overlap, and so shift as one.
struct Pool {
    /// The sum of the shifts that its boxes would make, each on its own.
    total_shift: f64,
    boxes: usize,
}

impl Pool {
    fn shift(&self) -> f64 {
        self.total_shift / self.boxes as f64
    }
}

impl Ranks {
    /// Adds a box, and returns its number.
    pub fn add(&mut self, rank: usize) -> usize {
        self.ranks
            .resize(self.ranks.len().max(rank + 1), Vec::new());
        self.ranks[rank].push(self.joins.len());
        self.rank_of.push(rank);
        self.joins.push(Default::default());
        self.joins.len() - 1
    }

    pub fn rank(&self, at: usize) -> usize {
        self.rank_of[at]
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let side = if self.rank_of[other] > self.rank_of[one] {
            Side::After
        } else {
            Side::Before
        };
        self.joins[one][side as usize].push(other);
        self.joins[other][side.opposite() as usize].push(one);
    }

    /// The mean place of a box's neighbours on the given sides.
    fn pull(&self, at: usize, sides: &[Side], places: &[f64]) -> Option<f64> {
        let mut sum = 0.0;
        let mut count = 0.0;
        for &other in sides
            .iter()
            .flat_map(|&side| &self.joins[at][side as usize])
        {
            sum += places[other];
            count += 1.0;
        }
        (count > 0.0).then(|| sum / count)
    }

    /// The ranks from first to last and back again, [`SWEEPS`] times.
    fn sweeps(&self) -> impl Iterator<Item = Pass> + use<> {
        let count = self.ranks.len();
        (0..SWEEPS).flat_map(move |_| {
            let forth = (0..count).map(|rank| Pass {
                rank,
                side: Side::Before,
            });
            let back = (0..count).rev().map(|rank| Pass {
                rank,
                side: Side::After,
            });
            forth.chain(back)
        })
    }

    /// Sorts each rank by where its boxes' neighbours are.
    pub fn untangle(&mut self) {
        struct SortKey {
            pull: f64,
            tie_break: f64,
            at: usize,
        }
        let mut places = vec![0.0; self.joins.len()];
        for rank in &self.ranks {
            spread(rank, &mut places);
        }
        for Pass { rank, side } in self.sweeps() {
            let key = |at| SortKey {
                pull: self.pull(at, &[side], &places).unwrap_or(places[at]),
                tie_break: self.pull(at, &[side.opposite()], &places).unwrap_or(0.0),
                at,
            };
            let mut keys: Vec<_> = self.ranks[rank].iter().map(|&at| key(at)).collect();
            keys.sort_by(|a, b| {
                a.pull
                    .total_cmp(&b.pull)
                    .then(a.tie_break.total_cmp(&b.tie_break))
            });
            self.ranks[rank] = keys.into_iter().map(|key| key.at).collect();
            spread(&self.ranks[rank], &mut places);
        }
    }

    /// The middle of each box along its rank, from 0 up, given how much room each takes there.
    pub fn place(&self, room: impl Fn(usize) -> f64) -> Vec<f64> {
        let length = |rank: &Vec<usize>| rank.iter().map(|&at| room(at)).sum::<f64>();
        let longest = self.ranks.iter().map(length).fold(0.0, f64::max);
        let mut places = vec![0.0; self.joins.len()];
        // At first only the rank before has places to pull towards.
        for rank in &self.ranks {
            self.place_rank(rank, &[Side::Before], longest, &room, &mut places);
        }
        for pass in self.sweeps() {
            let sides = [Side::Before, Side::After];
            self.place_rank(&self.ranks[pass.rank], &sides, longest, &room, &mut places);
        }
        places
    }

    /// Moves a rank's boxes towards their neighbours, keeping them in order and within `longest`.
    ///
    /// A box's *shift* is how far it stands from where it would if the rank were packed tight. No two
    /// boxes overlap just when the shifts never fall along the rank, so wherever they would, the
    /// boxes are pooled and share their mean shift ("pool adjacent violators").
    fn place_rank(
        &self,
        rank: &[usize],
        sides: &[Side],
        longest: f64,
        room: impl Fn(usize) -> f64,
        places: &mut [f64],
    ) {
        let mut pools: Vec<Pool> = Vec::new();
        let mut used = 0.0;
        for &at in rank {
            let wanted = self.pull(at, sides, places).unwrap_or(longest / 2.0);
            let mut pool = Pool {
                total_shift: wanted - used - room(at) / 2.0,
                boxes: 1,
            };
            while let Some(before) = pools.pop_if(|before| before.shift() > pool.shift()) {
                pool.total_shift += before.total_shift;
                pool.boxes += before.boxes;
            }
            pools.push(pool);
            used += room(at);
        }
        let shifts = pools
            .iter()
            .flat_map(|pool| std::iter::repeat_n(pool.shift(), pool.boxes));
        let spare = (longest - used).max(0.0);
        let mut packed = 0.0;
        for (&at, shift) in rank.iter().zip(shifts) {
            places[at] = shift.clamp(0.0, spare) + packed + room(at) / 2.0;
            packed += room(at);
        }
    }
}

/// Spaces a rank's boxes evenly between 0 and 1, so that ranks of any length compare.
fn spread(rank: &[usize], places: &mut [f64]) {
    for (index, &at) in rank.iter().enumerate() {
        places[at] = (index as f64 + 0.5) / rank.len() as f64;
    }
}
