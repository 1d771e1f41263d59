//! What a search asks of the listing of loads, and what it is handed.

use crate::base::limits::Limit;
use crate::puzzle::Place;

/// Part of a load: `count` tuples go from one field to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Take {
    pub field: u32,
    pub target: u32,
    pub count: u32,
}

/// Those aboard, as counts, and where they go.
#[derive(Clone, Copy)]
pub(crate) struct Load<'a> {
    pub to: Place,
    pub takes: &'a [Take],
}

pub(crate) struct Move<'a> {
    pub cost: i64,
    pub load: Load<'a>,
    pub next: &'a [u64],
    /// With [`Wanted::Breaking`], the ground rules that it breaks.
    pub broken: &'a [usize],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flow {
    Go,
    Stop,
}

#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    Legal,
    /// Every load that fits the boat, whatever the rules and counters say.
    Fitting,
    /// Loads that fit the boat and break one of the ground rules marked here.
    Breaking(&'a [bool]),
}

/// The best that any load in a box can do.
pub(crate) struct Outlook<'a> {
    /// Where the boat is afterwards.
    pub boat: Place,
    pub cost: i64,
    /// The least value of each of the guide's readings after the crossing.
    pub readings: &'a [i64],
}

/// Receives loads, and may turn down whole boxes of them.
pub(crate) trait Guide {
    const PRUNES: bool = false;

    fn worth(&mut self, _: &Outlook) -> bool {
        true
    }

    fn visit(&mut self, found: &Move) -> Result<Flow, Limit>;
}

impl<F: FnMut(&Move) -> Result<Flow, Limit>> Guide for F {
    fn visit(&mut self, found: &Move) -> Result<Flow, Limit> {
        self(found)
    }
}
