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

    pub fn join(&mut self, a: usize, b: usize) {
        let after = usize::from(self.rank_of[b] > self.rank_of[a]);
        self.joins[a][after].push(b);
        self.joins[b][1 - after].push(a);
    }

    /// The mean place of a box's neighbours on the given sides.
    fn pull(&self, at: usize, sides: &[usize], places: &[f64]) -> Option<f64> {
        let neighbours = sides.iter().flat_map(|&side| &self.joins[at][side]);
        let (sum, count) = neighbours.fold((0.0, 0.0), |(sum, count), &other| {
            (sum + places[other], count + 1.0)
        });
        (count > 0.0).then(|| sum / count)
    }

    /// The ranks from first to last and back again, each with the side that the sweep comes from.
    fn sweeps(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let ranks = 0..self.ranks.len();
        (0..SWEEPS).flat_map(move |_| {
            ranks
                .clone()
                .map(|rank| (rank, 0))
                .chain(ranks.clone().rev().map(|rank| (rank, 1)))
        })
    }

    /// Sorts each rank by where its boxes' neighbours are.
    pub fn untangle(&mut self) {
        let mut places = vec![0.0; self.joins.len()];
        let spread = |rank: &[usize], places: &mut [f64]| {
            rank.iter()
                .enumerate()
                .for_each(|(index, &at)| places[at] = (index as f64 + 0.5) / rank.len() as f64);
        };
        self.ranks.iter().for_each(|rank| spread(rank, &mut places));
        for (rank, side) in self.sweeps() {
            let key = |at| {
                (
                    self.pull(at, &[side], &places).unwrap_or(places[at]),
                    self.pull(at, &[1 - side], &places),
                    at,
                )
            };
            let mut keys: Vec<_> = self.ranks[rank].iter().map(|&at| key(at)).collect();
            keys.sort_by(|a, b| {
                a.0.total_cmp(&b.0)
                    .then(a.1.unwrap_or(0.0).total_cmp(&b.1.unwrap_or(0.0)))
            });
            self.ranks[rank] = keys.into_iter().map(|key| key.2).collect();
            spread(&self.ranks[rank], &mut places);
        }
    }

    /// The middle of each box along its rank, from 0 up, given how much room each takes there.
    pub fn place(&self, room: impl Fn(usize) -> f64) -> Vec<f64> {
        let length = |rank: &Vec<usize>| rank.iter().map(|&at| room(at)).sum::<f64>();
        let (mut places, longest) = (
            vec![0.0; self.joins.len()],
            self.ranks.iter().map(length).fold(0.0, f64::max),
        );
        for (pass, (rank, _)) in (0..self.ranks.len())
            .map(|rank| (rank, 0))
            .chain(self.sweeps())
            .enumerate()
        {
            let (rank, first) = (&self.ranks[rank], pass < self.ranks.len());
            // Boxes that would overlap are pooled: each pool has the sum of its wishes and its size.
            let (mut pools, mut used) = (Vec::<(f64, f64)>::new(), 0.0);
            for &at in rank {
                let pull = self.pull(at, if first { &[0] } else { &[0, 1] }, &places);
                let mut pool = (pull.unwrap_or(longest / 2.0) - used - room(at) / 2.0, 1.0);
                while let Some(before) =
                    pools.pop_if(|before| before.0 / before.1 > pool.0 / pool.1)
                {
                    pool = (before.0 + pool.0, before.1 + pool.1);
                }
                pools.push(pool);
                used += room(at);
            }
            let shifts = pools
                .iter()
                .flat_map(|pool| std::iter::repeat_n(pool.0 / pool.1, pool.1 as usize));
            let spare = (longest - used).max(0.0);
            used = 0.0;
            for (&at, shift) in rank.iter().zip(shifts) {
                places[at] = shift.clamp(0.0, spare) + used + room(at) / 2.0;
                used += room(at);
            }
        }
        places
    }
}
