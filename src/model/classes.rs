//! Sorts the members into classes of interchangeable tuples, from what the file declares.

use std::ops::Range;

use hashbrown::HashMap;

use crate::base::limits::{Limit, Watch};
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Member, Puzzle, Traits};

/// Which members a model may count together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grain {
    /// No one: each member has a class, and a cell, of its own.
    Members,
    /// Those that are alike.
    Alike,
    /// Twins that also start the same, so that one reachable state of an orbit makes all of it reachable.
    Counting,
    /// All twins, wherever they start.
    Solving,
}

/// The most members in a tuple.
pub(crate) const MAX_WIDTH: usize = 5;
/// The most fields for one class: four roles at five places.
const MAX_PATTERNS: usize = 625;

/// Whether tuples of this width stand in few enough patterns of places to be worth counting.
pub(super) fn countable(puzzle: &Puzzle, width: usize) -> bool {
    width <= MAX_WIDTH && puzzle.places.len().pow(width as u32) <= MAX_PATTERNS
}

/// Consecutive tuples that start in the same places: tuple `k` is `first[role] + k`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: [Member; MAX_WIDTH],
    pub len: u32,
}

impl Run {
    pub fn new(members: impl IntoIterator<Item = Member>, len: u32) -> Self {
        let mut first = [0; MAX_WIDTH];
        first
            .iter_mut()
            .zip(members)
            .for_each(|(slot, member)| *slot = member);
        Self { first, len }
    }
}

/// Tuples that may be swapped for one another without changing the puzzle, apart from who starts where.
#[derive(Clone, Debug)]
pub(crate) struct Class {
    /// The members in a tuple: 1 for missionaries, 2 for couples.
    pub width: usize,
    pub runs: Vec<Run>,
    pub size: u32,
    /// Its members are alike, so plans that only swap them count as one.
    pub alike: bool,
    /// It has a cell for each non-empty set of roles, numbered from here.
    pub first_cell: u32,
}

impl Class {
    pub fn new(width: usize, runs: Vec<Run>, alike: bool) -> Self {
        Self {
            width,
            size: runs.iter().map(|run| run.len).sum(),
            runs,
            alike,
            first_cell: 0,
        }
    }

    /// A member in this role; the puzzle treats all the others the same.
    pub fn sample(&self, role: usize) -> Member {
        self.runs[0].first[role]
    }

    pub fn is_single(&self) -> bool {
        self.size == 1 && self.width == 1
    }

    /// Every non-empty set of roles, one bit a role.
    pub fn role_sets(&self) -> Range<u32> {
        1..1 << self.width
    }

    pub fn cell(&self, roles: u32) -> u32 {
        self.first_cell + roles - 1
    }

    pub fn end_cell(&self) -> u32 {
        self.cell(1 << self.width)
    }

    pub fn cells_with(&self, role: usize) -> impl Iterator<Item = u32> {
        self.role_sets()
            .filter(move |roles| roles >> role & 1 == 1)
            .map(|roles| self.cell(roles))
    }
}

/// A value that an index variable can take.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// From 1.
    pub index: u32,
    /// The class that holds this index and others like it; `None` if its members stand alone.
    pub class: Option<usize>,
}

#[derive(Default)]
pub(super) struct Partition {
    pub classes: Vec<Class>,
    /// For each kind, the kind that stands for all those tied to it by index variables.
    pub family: Vec<usize>,
    /// By family.
    pub spots: HashMap<usize, Vec<Spot>>,
}

/// What the expressions do to a kind.
#[derive(Clone, Copy, Default)]
struct Usage {
    indexed: bool,
    /// An index treats its members differently, as `daughter[i + 1]` does.
    uneven: bool,
}

/// What the expressions do to the kinds.
struct Survey {
    /// For each kind, the kind that stands for all those tied to it by index variables.
    family: Vec<usize>,
    usage: Vec<Usage>,
    /// The members that the file names one by one, ascending.
    named: Vec<Member>,
}

pub(super) fn partition(puzzle: &Puzzle, grain: Grain, watch: &Watch) -> Result<Partition, Limit> {
    let Survey {
        family,
        usage,
        named,
    } = survey(puzzle);
    let mut kinds: Vec<usize> = (0..puzzle.kinds.len()).collect();
    kinds.sort_by_key(|&kind| family[kind]);
    let mut partition = Partition::default();
    for kinds in kinds.chunk_by(|&a, &b| family[a] == family[b]) {
        let indexed = usage[kinds[0]].indexed;
        let merge = match grain {
            Grain::Members => false,
            Grain::Alike => !indexed,
            _ => countable(puzzle, kinds.len()) && kinds.iter().all(|&kind| !usage[kind].uneven),
        };
        let spots = sort_indexes(puzzle, kinds, merge, grain, &named, watch)?
            .iter()
            .map(|indexes| partition.add(puzzle, kinds, indexes, !indexed))
            .collect();
        if indexed {
            partition.spots.insert(family[kinds[0]], spots);
        }
    }
    let mut cells = 0;
    for class in &mut partition.classes {
        class.first_cell = cells;
        cells = class.end_cell();
    }
    Ok(Partition {
        family,
        ..partition
    })
}

impl Partition {
    /// Adds one class for a set of interchangeable indexes. A set of one has nothing to count, so
    /// each of its members becomes a class.
    fn add(
        &mut self,
        puzzle: &Puzzle,
        kinds: &[usize],
        indexes: &[Range<u32>],
        alike: bool,
    ) -> Spot {
        let first = indexes[0].start;
        let members = |index| members_at(puzzle, kinds, index);
        let counted = indexes.len() > 1 || indexes[0].len() > 1;
        let spot = Spot {
            index: first + 1,
            class: counted.then_some(self.classes.len()),
        };
        if counted {
            let runs = indexes
                .iter()
                .map(|run| Run::new(members(run.start), run.end - run.start))
                .collect();
            self.classes
                .push(Class::new(members(first).count(), runs, alike));
        } else {
            let single = |member| Class::new(1, vec![Run::new([member], 1)], false);
            self.classes.extend(members(first).map(single));
        }
        spot
    }
}

fn members_at(puzzle: &Puzzle, kinds: &[usize], index: u32) -> impl Iterator<Item = Member> {
    kinds
        .iter()
        .filter_map(move |&kind| puzzle.kinds[kind].members.clone().nth(index as usize))
}

fn survey(puzzle: &Puzzle) -> Survey {
    let mut family: Vec<usize> = (0..puzzle.kinds.len()).collect();
    let mut usage = vec![Usage::default(); puzzle.kinds.len()];
    let mut named = Vec::new();
    fn root(family: &mut [usize], mut kind: usize) -> usize {
        while family[kind] != kind {
            family[kind] = family[family[kind]];
            kind = family[kind];
        }
        kind
    }
    let mut tie = |a, b| {
        let a = root(&mut family, a);
        let b = root(&mut family, b);
        family[a.max(b)] = a.min(b);
    };
    for expression in puzzle.expressions() {
        for variable in &expression.variables {
            for &kind in &variable.kinds {
                tie(kind, variable.kinds[0]);
                usage[kind].indexed = true;
                usage[kind].uneven |= !variable.symmetric;
            }
        }
        expression.expr.walk(&mut |node| {
            match node {
                Expr::Term(Term::Member(member)) => named.push(*member),
                Expr::Indexed { kind, .. } => {
                    usage[*kind] = Usage {
                        indexed: true,
                        uneven: true,
                    }
                }
                _ => {}
            }
            for pair in node.compared_variables().unwrap_or_default().windows(2) {
                tie(
                    expression.variables[pair[0]].kinds[0],
                    expression.variables[pair[1]].kinds[0],
                );
            }
            true
        });
    }
    let groups = puzzle.groups.iter().map(|group| &group.members);
    named.extend(
        groups
            .chain(&puzzle.boat.rowers)
            .flat_map(|set| &set.singled_out),
    );
    named.sort_unstable();
    let family = (0..family.len())
        .map(|kind| root(&mut family, kind))
        .collect();
    Survey {
        family,
        usage,
        named,
    }
}

/// Sorts a family's indexes, from 0, into sets whose tuples are interchangeable.
fn sort_indexes(
    puzzle: &Puzzle,
    kinds: &[usize],
    merge: bool,
    grain: Grain,
    named: &[Member],
    watch: &Watch,
) -> Result<Vec<Vec<Range<u32>>>, Limit> {
    /// About what one class comes to cost, over the whole model.
    const CLASS_BYTES: usize = 600;
    let of_family = || kinds.iter().map(|&kind| &puzzle.kinds[kind]);
    let longest = of_family().map(|kind| kind.count()).max().unwrap_or(0);
    // Between two edges, nothing tells one index from the next.
    let mut edges: Vec<u32> = vec![0];
    if merge && of_family().all(|kind| kind.is_uniform()) {
        for Range { start, end } in of_family().map(|kind| &kind.members) {
            let within = &named[named.partition_point(|member| member < start)
                ..named.partition_point(|member| member < end)];
            edges.extend(
                within
                    .iter()
                    .flat_map(|member| [member - start, member - start + 1])
                    .chain([end - start]),
            );
        }
        edges.sort_unstable();
        edges.dedup();
    } else {
        edges.extend(1..=longest);
    }
    let mut sets: Vec<Vec<Range<u32>>> = Vec::new();
    let mut known: HashMap<Vec<Traits>, usize> = HashMap::new();
    let traits = |index| members_at(puzzle, kinds, index).map(|member| puzzle.traits(member));
    for edge in edges.windows(2) {
        watch.tick(4)?;
        let alone = !merge
            || members_at(puzzle, kinds, edge[0])
                .any(|member| named.binary_search(&member).is_ok());
        // Groups and `rowers` hold whole kinds, apart from named members, so traits settle the rest.
        let key = || {
            traits(edge[0]).map(|traits| {
                if grain == Grain::Solving {
                    Traits { start: 0, ..traits }
                } else {
                    traits
                }
            })
        };
        let set = if alone {
            sets.len()
        } else {
            *known.entry(key().collect()).or_insert(sets.len())
        };
        if set == sets.len() {
            watch.keep(CLASS_BYTES * kinds.len())?;
            sets.push(Vec::new());
        }
        match sets[set].last_mut() {
            Some(run) if run.end == edge[0] && traits(run.start).eq(traits(edge[0])) => {
                run.end = edge[1]
            }
            _ => {
                watch.keep(2 * size_of::<Run>())?;
                sets[set].push(edge[0]..edge[1]);
            }
        }
    }
    Ok(sets)
}
