//! How many real loads a counted load stands for, and how many real states a counted state.
//!
//! Each is a product of binomials, one for each [`Selection`].

use super::{Model, Take, choose};

/// A choice of some of a class's tuples.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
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

    /// How many are not chosen.
    pub fn left(self) -> u64 {
        self.among - self.chosen
    }
}

/// What a load chooses, take by take.
pub(crate) fn load_selections<'a>(
    model: &'a Model,
    state: &'a [u64],
    takes: &'a [Take],
) -> impl Iterator<Item = Selection> {
    takes.iter().enumerate().map(move |(at, take)| {
        let field = &model.fields[take.field as usize];
        let earlier = takes[..at]
            .iter()
            .filter(|_| field.width > 1)
            .filter(|other| other.field == take.field);
        let taken: u64 = earlier.map(|other| u64::from(other.count)).sum();
        Selection {
            among: field.bits.get(state) as u64 - taken,
            chosen: take.count.into(),
            alike: model.classes[field.class].alike,
        }
    })
}

/// Deals each class's tuples out to its fields, each field choosing among those that are left.
pub(crate) fn orbit_selections<'a>(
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
pub(crate) fn saturating_ways(selections: impl Iterator<Item = Selection>) -> u64 {
    selections.map(Selection::ways).fold(1, u64::saturating_mul)
}
