//! What is left of a vector when whole multiples of certain columns are taken from it, as a remainder
//! is what is left of a number. If only full boats of three are taken, it is the count modulo 3.
//!
//! The residue of a sum depends only on the residues of its parts. That is all that the bound needs,
//! and it holds whichever the columns are.
//!
//! The columns are brought to a triangle by Euclid's algorithm (Hermite's normal form). Taking
//! multiples of its rows from a vector, top to bottom, leaves each entry below the diagonal's.

use super::simplex::Entry;

/// A residue, by its number. That of the zero vector is 0.
pub(super) type Residue = u16;

/// The sums of whole multiples of some columns, and of `modulus` in any row.
pub(super) struct Lattice {
    modulus: i64,
    /// Row `i` has zeros before entry `i`, which is above 0. The rows from `i` on always generate
    /// `modulus` in each entry from `i` on, so later entries may be cut down by it.
    triangle: Vec<Vec<i64>>,
}

impl Lattice {
    pub fn new(rows: usize, modulus: i64) -> Self {
        let row = |row| (0..rows).map(move |at| modulus * i64::from(at == row));
        Self {
            modulus,
            triangle: (0..rows).map(|at| row(at).collect()).collect(),
        }
    }

    fn dense(&self, column: &[Entry]) -> Vec<i64> {
        let mut vector = vec![0; self.triangle.len()];
        for entry in column {
            let sum = vector[entry.row as usize] + i64::from(entry.amount);
            vector[entry.row as usize] = sum.rem_euclid(self.modulus);
        }
        vector
    }

    /// Takes from `vector` as many of row `at` as its entry there holds.
    fn reduce_by(&self, at: usize, vector: &mut [i64]) {
        let row = &self.triangle[at];
        let times = vector[at] / row[at];
        if times == 0 {
            return;
        }
        vector[at] %= row[at];
        for (entry, above) in vector.iter_mut().zip(row).skip(at + 1) {
            *entry = (*entry - times * above).rem_euclid(self.modulus);
        }
    }

    pub fn add(&mut self, column: &[Entry]) {
        let mut vector = self.dense(column);
        for at in 0..vector.len() {
            self.reduce_by(at, &mut vector);
            while vector[at] != 0 {
                std::mem::swap(&mut vector, &mut self.triangle[at]);
                self.reduce_by(at, &mut vector);
            }
        }
    }

    fn diagonal(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.triangle.iter().enumerate().map(|(at, row)| row[at])
    }

    /// How many residues there are.
    pub fn size(&self) -> usize {
        self.diagonal()
            .fold(1, |size, radix| size.saturating_mul(radix as usize))
    }

    /// The entries that are left are the digits of the residue's number, the first lowest.
    fn residue(&self, mut vector: Vec<i64>) -> Residue {
        for at in 0..vector.len() {
            self.reduce_by(at, &mut vector);
        }
        let digits = vector.iter().rev().zip(self.diagonal().rev());
        digits.fold(0, |number, (digit, radix)| number * radix + digit) as Residue
    }

    fn vector(&self, mut residue: usize) -> Vec<i64> {
        let digit = |radix: i64| {
            let digit = residue as i64 % radix;
            residue /= radix as usize;
            digit
        };
        self.diagonal().map(digit).collect()
    }
}

/// The arithmetic of a lattice's residues, as tables.
pub(super) struct Residues {
    pub size: usize,
    /// By two residues, that of the sum.
    sums: Vec<Residue>,
    /// For each row, the residue of each multiple of 1 in that row, until they repeat.
    multiples: Vec<Vec<Residue>>,
}

impl Residues {
    /// The lattice must have few enough residues to number.
    pub fn new(lattice: &Lattice) -> Self {
        let size = lattice.size();
        let rows = lattice.triangle.len();
        let one_more = |residue: usize, row: usize| {
            let mut vector = lattice.vector(residue);
            vector[row] += 1;
            lattice.residue(vector)
        };
        let mut sums: Vec<Residue> = (0..size as Residue).collect();
        // The residues with a highest digit in `row` are each one more there than an earlier one.
        for (row, radix) in lattice.diagonal().enumerate().filter(|row| row.1 > 1) {
            let step: Vec<Residue> = (0..size).map(|residue| one_more(residue, row)).collect();
            let unit = sums.len();
            for earlier in 0..unit * (radix as usize - 1) {
                sums.push(step[usize::from(sums[earlier])]);
            }
        }
        let mut residues = Self {
            size,
            sums,
            multiples: Vec::new(),
        };
        for row in 0..rows {
            let one = one_more(0, row);
            let next = |&sum: &Residue| Some(residues.sum(one, sum)).filter(|&next| next != 0);
            let multiples = std::iter::successors(Some(0), next).collect();
            residues.multiples.push(multiples);
        }
        residues
    }

    #[inline]
    pub fn sum(&self, a: Residue, b: Residue) -> Residue {
        self.sums[usize::from(a) * self.size + usize::from(b)]
    }

    /// The residue of `column` times `factor`.
    pub fn of(&self, column: &[Entry], factor: i64) -> Residue {
        column.iter().fold(0, |sum, entry| {
            let multiples = &self.multiples[entry.row as usize];
            let times = (factor * i64::from(entry.amount)).rem_euclid(multiples.len() as i64);
            self.sum(sum, multiples[times as usize])
        })
    }
}
