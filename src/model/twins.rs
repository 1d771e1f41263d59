//! Finds symmetry that a puzzle spells out name by name.
//!
//! Colour refinement only proposes sets of tuples. A set is taken if a swap and a rotation, which
//! together make every permutation of it, both leave the rules, the cost and the counters as they were.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use hashbrown::{HashMap, HashSet};

use super::capacity::weight_limit;
use super::classes::{Class, Run, countable};
use super::formula::{Formula, Var};
use super::lift::lift;
use super::{Grain, Ground, Rules};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::{At, Member, Place, Puzzle};

/// The search for twins ends after this much work, and keeps those found by then. Any value is
/// sound: a twin that is missed only costs time.
const EFFORT: u64 = 3_000_000_000;

/// Tuples of cells, each cell a member that stands alone.
pub(super) type Orbit = Vec<Vec<u32>>;

pub(super) fn merge(
    puzzle: &Puzzle,
    grain: Grain,
    classes: &mut Vec<Class>,
    rules: &mut Rules,
    watch: &Watch,
) -> Result<(), Limit> {
    let singles = || classes.iter().filter(|class| class.is_single());
    if singles().count() < 2 {
        return Ok(());
    }
    let members: HashMap<u32, _> = singles()
        .map(|class| (class.cell(1), class.sample(0)))
        .collect();
    let mut cells = classes.last().map_or(0, Class::end_cell);
    let traits = first_colours(puzzle, grain, rules, &members, cells);
    let mut orbits = Vec::new();
    watch.attempt(EFFORT, |watch| {
        Finder::new(rules, &traits, watch).find(puzzle, &mut orbits)
    })?;
    let mut merged = HashSet::new();
    for orbit in orbits {
        let runs = orbit
            .iter()
            .map(|tuple| Run::new(tuple.iter().map(|cell| members[cell]), 1))
            .collect();
        let class = Class {
            first_cell: cells,
            ..Class::new(orbit[0].len(), runs, false)
        };
        if lift(rules, &orbit, &class, watch)? {
            merged.extend(orbit.into_iter().flatten());
            cells = class.end_cell();
            classes.push(class);
        }
    }
    classes.retain(|class| !merged.contains(&class.first_cell));
    Ok(())
}

/// All that the puzzle knows of a cell apart from its formulas.
#[derive(PartialEq, Eq, Hash)]
enum Look {
    /// It belongs to a class that is counted already, and is like no other.
    Counted { cell: u32 },
    Member {
        rows: bool,
        goal: Option<Place>,
        start: Option<Place>,
        weight: Option<i64>,
        time: Option<i64>,
    },
}

/// For each cell, a number that is equal exactly where the look is.
fn first_colours(
    puzzle: &Puzzle,
    grain: Grain,
    rules: &Rules,
    members: &HashMap<u32, Member>,
    cells: u32,
) -> Vec<u64> {
    // Any other weight or time shows in the formulas, as a factor of the member's cell.
    let weighed = weight_limit(puzzle).is_some();
    let timed = rules
        .formulas()
        .any(|formula| formula.uses(|var| var == Var::Slowest));
    let look = |cell| {
        let Some(&member) = members.get(&cell) else {
            return Look::Counted { cell };
        };
        let traits = puzzle.traits(member);
        Look::Member {
            rows: puzzle.rows(member),
            goal: traits.goal,
            start: (grain != Grain::Solving).then_some(traits.start),
            weight: weighed.then_some(traits.weight),
            time: timed.then_some(traits.time),
        }
    };
    let mut colours = HashMap::new();
    let colour = |cell| {
        let unused = colours.len() as u64;
        *colours.entry(look(cell)).or_insert(unused)
    };
    (0..cells).map(colour).collect()
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// A quick hash of two numbers, the same on every platform. Here a collision only costs a missed or a refuted proposal.
pub(crate) fn mix(a: u64, b: u64) -> u64 {
    let wide =
        u128::from(a ^ 0x243F_6A88_85A3_08D3) * u128::from(b.wrapping_add(0x9E37_79B9_7F4A_7C15));
    (wide >> 64) as u64 ^ wide as u64
}

struct Finder<'a> {
    rules: &'a Rules,
    known: HashSet<(At, &'a Formula)>,
    /// For each cell, the rules that use it.
    uses: Vec<Vec<usize>>,
    /// For each cell, a number that is equal exactly where the members' traits are.
    traits: &'a [u64],
    watch: &'a Watch<'a>,
}

impl<'a> Finder<'a> {
    fn new(rules: &'a Rules, traits: &'a [u64], watch: &'a Watch<'a>) -> Self {
        let mut uses = vec![Vec::new(); traits.len()];
        for (at, rule) in rules.forbid.iter().enumerate() {
            rule.formula
                .cells()
                .into_iter()
                .for_each(|cell| uses[cell as usize].push(at));
        }
        Self {
            rules,
            known: rules
                .forbid
                .iter()
                .map(|rule| (rule.at, &rule.formula))
                .collect(),
            uses,
            traits,
            watch,
        }
    }

    fn find(&self, puzzle: &Puzzle, orbits: &mut Vec<Orbit>) -> Result<(), Limit> {
        let colours = self.refine(self.traits.to_vec())?;
        let mut cells: Vec<u32> = (0..colours.len() as u32).collect();
        cells.sort_by_key(|&cell| colours[cell as usize]);
        let mut shades: Vec<&[u32]> = cells
            .chunk_by(|&a, &b| colours[a as usize] == colours[b as usize])
            .collect();
        shades.sort_unstable();
        let mut free = vec![true; colours.len()];
        for shade in shades.iter().filter(|shade| shade.len() > 1) {
            self.gather(
                shade.iter().map(|&cell| vec![cell]).collect(),
                &mut free,
                orbits,
            )?;
        }
        for shade in shades.iter().filter(|shade| shade.len() > 2) {
            let mut tuples = Vec::new();
            for &cell in shade.iter().filter(|&&cell| free[cell as usize]) {
                let tuple = self.companions(cell, &colours)?;
                if tuple.len() < 2 || !countable(puzzle, tuple.len()) {
                    break;
                }
                tuples.push(tuple);
            }
            let mut seen = HashSet::new();
            tuples.retain(|tuple| {
                tuple
                    .iter()
                    .all(|&cell| free[cell as usize] && seen.insert(cell))
            });
            self.gather(tuples, &mut free, orbits)?;
        }
        Ok(())
    }

    /// Sorts `tuples` into orbits.
    fn gather(
        &self,
        mut tuples: Orbit,
        free: &mut [bool],
        orbits: &mut Vec<Orbit>,
    ) -> Result<(), Limit> {
        while tuples.len() > 1 {
            let mut orbit = std::mem::take(&mut tuples);
            if !(self.survives(&orbit[..2])? && self.survives(&orbit)?) {
                // Swaps with one tuple make every permutation too.
                for tuple in orbit.split_off(1) {
                    if self.survives(&[orbit[0].clone(), tuple.clone()])? {
                        orbit.push(tuple)
                    } else {
                        tuples.push(tuple)
                    }
                }
            }
            if orbit.len() > 1 {
                orbit
                    .iter()
                    .flatten()
                    .for_each(|&cell| free[cell as usize] = false);
                orbits.push(orbit);
            }
        }
        Ok(())
    }

    /// Whether the puzzle is the same after each tuple takes the place of the next.
    fn survives(&self, tuples: &[Vec<u32>]) -> Result<bool, Limit> {
        let pairs = || tuples.iter().zip(tuples.iter().cycle().skip(1));
        let image: HashMap<u32, u32> = pairs()
            .flat_map(|(a, b)| a.iter().copied().zip(b.iter().copied()))
            .collect();
        self.watch.tick(10 * image.len())?;
        if pairs().any(|(a, b)| a.len() != b.len())
            || image
                .iter()
                .any(|(&a, &b)| self.traits[a as usize] != self.traits[b as usize])
        {
            return Ok(false);
        }
        let moved = |formula: &Formula| {
            self.watch.tick(4 * formula.size())?;
            Ok(formula.substitute(&|var| {
                let &to = image.get(&var.cell()?)?;
                Some(Var::cell_at(var.place(), to).into())
            }))
        };
        let mut touched: Vec<usize> = tuples
            .iter()
            .flatten()
            .flat_map(|&cell| &self.uses[cell as usize])
            .copied()
            .collect();
        touched.sort_unstable();
        touched.dedup();
        for Ground { formula, at, .. } in touched.into_iter().map(|rule| &self.rules.forbid[rule]) {
            if !self.known.contains(&(*at, &moved(formula)?)) {
                return Ok(false);
            }
        }
        for formula in self.rules.over_load() {
            if moved(formula)? != *formula {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `cell`, and those that become one of a kind once it is, in an order that their colours fix.
    fn companions(&self, cell: u32, colours: &[u64]) -> Result<Vec<u32>, Limit> {
        let mut marked = colours.to_vec();
        marked[cell as usize] = mix(marked[cell as usize], 1);
        let marked = self.refine(marked)?;
        let before = tally(colours);
        let after = tally(&marked);
        let singled_out =
            |&other: &usize| after[&marked[other]] == 1 && before[&colours[other]] > 1;
        let mut tuple: Vec<u32> = (0..colours.len())
            .filter(singled_out)
            .map(|other| other as u32)
            .collect();
        tuple.sort_by_key(|&other| {
            (
                other != cell,
                colours[other as usize],
                marked[other as usize],
            )
        });
        Ok(tuple)
    }

    /// Splits colours by how cells are used, until no more split or a few rounds have passed.
    fn refine(&self, mut colours: Vec<u64>) -> Result<Vec<u64>, Limit> {
        const ROUNDS: usize = 8;
        let mut shades = tally(&colours).len();
        for _ in 0..ROUNDS {
            let mut next: Vec<u64> = colours.iter().map(|&colour| mix(colour, 2)).collect();
            let forbid = self
                .rules
                .forbid
                .iter()
                .map(|rule| (hash(rule.at), &rule.formula));
            for (context, formula) in forbid.chain((0..).zip(self.rules.over_load())) {
                self.watch.tick(formula.size() / 2)?;
                spread(formula, context, &colours, &mut next);
            }
            self.watch.tick(colours.len())?;
            colours = next;
            if std::mem::replace(&mut shades, tally(&colours).len()) == shades {
                break;
            }
        }
        Ok(colours)
    }
}

fn tally(colours: &[u64]) -> HashMap<u64, usize> {
    let mut counts = HashMap::new();
    colours
        .iter()
        .for_each(|&colour| *counts.entry(colour).or_insert(0) += 1);
    counts
}

/// A hash that sees the colours of cells but not their numbers or order.
fn shape(formula: &Formula, colours: &[u64]) -> u64 {
    let sum = formula.own_sum();
    let colour = |var: Var| {
        var.cell()
            .map_or_else(|| hash(var), |cell| colours[cell as usize])
    };
    let terms = sum
        .iter()
        .flat_map(|sum| &sum.vars)
        .map(|term| mix(colour(term.of), term.factor as u64));
    let parts = formula.parts().map(|part| shape(part, colours));
    let is_all = matches!(formula, Formula::All(_));
    let own = mix(is_all.into(), sum.map_or(0, |sum| sum.constant as u64));
    mix(terms.chain(parts).fold(0, u64::wrapping_add), own)
}

/// Adds to each cell's next colour the surroundings of each of its uses.
fn spread(formula: &Formula, context: u64, colours: &[u64], next: &mut [u64]) {
    let context = mix(context, shape(formula, colours));
    for term in formula.own_sum().iter().flat_map(|sum| &sum.vars) {
        if let Some(cell) = term.of.cell() {
            let colour = &mut next[cell as usize];
            *colour = colour.wrapping_add(mix(context, term.factor as u64));
        }
    }
    for part in formula.parts() {
        spread(part, context, colours, next);
    }
}
