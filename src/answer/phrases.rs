//! Cuts text into atoms, and finds the longest known phrase at any of them.

use std::borrow::Cow;

use hashbrown::HashMap;

/// A longer phrase is not looked for, which keeps reading linear in the text's length.
const MOST_ATOMS: usize = 32;

/// A run of letters, a run of digits, one ideograph or one sign.
#[derive(Clone, Copy, Debug)]
pub(super) struct Atom<'t> {
    pub text: &'t str,
    /// Where it begins, in bytes.
    pub start: usize,
}

impl Atom<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_digits(self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn number(self) -> Option<u32> {
        self.is_digits()
            .then(|| self.text.parse().unwrap_or(u32::MAX))
    }

    pub fn is_sign(self) -> bool {
        !self.text.starts_with(char::is_alphanumeric)
    }
}

/// Scripts from here up are written without spaces between words.
pub(super) fn is_ideograph(c: char) -> bool {
    c >= '\u{2E80}' && c.is_alphabetic()
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_ideograph(c)
}

pub(super) fn atoms(text: &str) -> impl Iterator<Item = Atom<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = if first.is_ascii_digit() {
            rest.find(|c: char| !c.is_ascii_digit())
        } else if is_letter(first) {
            rest.find(|c| !is_letter(c))
        } else {
            Some(first.len_utf8())
        };
        let start = text.len() - rest.len();
        let (atom, after) = rest.split_at(length.unwrap_or(rest.len()));
        rest = after;
        Some(Atom { text: atom, start })
    })
}

fn lower_case(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_uppercase) {
        text.to_lowercase().into()
    } else {
        text.into()
    }
}

/// Phrases and their meanings, in a tree of atoms. Letter case and spacing do not matter.
#[derive(Debug)]
pub(super) struct Phrases<T> {
    /// The root is first.
    nodes: Vec<Node<T>>,
}

#[derive(Debug)]
struct Node<T> {
    next: HashMap<Box<str>, usize>,
    meanings: Vec<T>,
}

/// A phrase that was found.
pub(super) struct Found<'p, T> {
    /// How many atoms it has.
    pub length: usize,
    /// Never empty.
    pub meanings: &'p [T],
}

impl<T> Default for Node<T> {
    fn default() -> Self {
        Self {
            next: HashMap::new(),
            meanings: Vec::new(),
        }
    }
}

impl<T> Default for Phrases<T> {
    fn default() -> Self {
        Self {
            nodes: vec![Node::default()],
        }
    }
}

impl<T> Phrases<T> {
    pub fn add(&mut self, phrase: &str, meaning: T) {
        let mut node = 0;
        for atom in atoms(phrase) {
            let fresh = self.nodes.len();
            node = *self.nodes[node]
                .next
                .entry(lower_case(atom.text).into())
                .or_insert(fresh);
            if node == fresh {
                self.nodes.push(Node::default());
            }
        }
        self.nodes[node].meanings.push(meaning);
    }

    /// The longest phrase that `atoms` begin with.
    pub fn longest(&self, atoms: &[Atom]) -> Option<Found<'_, T>> {
        let mut node = &self.nodes[0];
        let mut found = None;
        for (length, atom) in (1..=MOST_ATOMS).zip(atoms) {
            let Some(&next) = node.next.get(&*lower_case(atom.text)) else {
                break;
            };
            node = &self.nodes[next];
            if !node.meanings.is_empty() {
                found = Some(Found {
                    length,
                    meanings: &node.meanings,
                });
            }
        }
        found
    }
}
