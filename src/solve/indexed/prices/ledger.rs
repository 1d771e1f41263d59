//! A puzzle as sums: what is left to do in a state, and what each load takes off that.
//!
//! There is a row for each class that has a goal, at each place but that goal: how many stand there.
//! And there is one for each *station*: 1 if the boat is there. A station is a berth or, if those are
//! many, all the berths of one place. Then each counter has a row too: how far it is below its `max`.
//!
//! A load's column is the rows before it less the rows after, which is the same in every state. An
//! *ending* is a column that takes the boat off a station where a plan may end. A *remainder*
//! takes 1 off a counter's row there. So the columns of a plan's loads, one ending and some remainders
//! add up to the rows of the state that it starts from.

use std::ops::Range;

use super::price::Price;
use super::simplex::{Columns, Entry};
use crate::puzzle::Place;
use crate::solve::indexed::Chart;
use crate::solve::indexed::numbering::Unpacked;

/// Each is a row, and the simplex method takes about the cube of the rows.
const MOST_STATIONS: usize = 48;

/// What a column stands for.
#[derive(Clone, Copy)]
pub(super) struct Deed {
    /// In whole units.
    pub score: Price,
    pub from: usize,
    /// The station that it leads to; `None` for an ending.
    pub to: Option<usize>,
}

pub(super) struct Ledger<'c> {
    chart: &'c Chart<'c>,
    /// The stations have the first rows.
    pub stations: usize,
    pub rows: usize,
    /// For each berth of the timetable.
    pub station_of: Vec<usize>,
    /// For each field, its row, unless it is at its goal or has none.
    row_of: Vec<Option<u32>>,
    /// One for each counter, or none.
    counter_rows: Range<u32>,
    /// Every sailing in the timetable's order, and then the endings and remainders.
    pub columns: Columns,
    /// One for each column.
    pub deeds: Vec<Deed>,
}

impl<'c> Ledger<'c> {
    pub fn new(chart: &'c Chart<'c>) -> Self {
        let model = chart.model;
        let berths = &chart.timetable.berths;
        let station_of: Vec<usize> = if berths.len() <= MOST_STATIONS {
            (0..berths.len()).collect()
        } else {
            berths.iter().map(|berth| berth.boat.into()).collect()
        };
        let stations = station_of.iter().max().map_or(0, |last| last + 1);
        let counters = if berths.len() <= MOST_STATIONS {
            0
        } else {
            model.counters.len()
        };
        let mut ledger = Self {
            chart,
            stations,
            rows: stations + counters,
            counter_rows: stations as u32..(stations + counters) as u32,
            station_of,
            row_of: Vec::new(),
            columns: Columns::default(),
            deeds: Vec::new(),
        };
        for field in &model.fields {
            let member = model.classes[field.class].sample(0);
            let goal = model.puzzle.traits(member).goal;
            let is_astray = goal.is_some_and(|goal| goal != field.places[0]);
            ledger.row_of.push(is_astray.then_some(ledger.rows as u32));
            ledger.rows += usize::from(is_astray);
        }
        ledger.add_sailings();
        ledger.add_endings();
        ledger
    }

    fn add_sailings(&mut self) {
        let timetable = &self.chart.timetable;
        for (berth, &from) in timetable.berths.iter().zip(&self.station_of) {
            for sailing in &berth.sailings {
                let to = self.station_of[sailing.arrives];
                let entry = |field: u32, amount: i32| {
                    self.row_of[field as usize].map(|row| Entry { row, amount })
                };
                let takes = timetable.load(sailing).takes.iter();
                let members = takes.flat_map(|take| {
                    let count = take.count as i32;
                    [entry(take.field, count), entry(take.target, -count)]
                });
                let boat = [at_station(from, 1), at_station(to, -1)];
                let counters = berth
                    .counters
                    .iter()
                    .zip(&timetable.berths[sailing.arrives].counters);
                let counted =
                    self.counter_rows
                        .clone()
                        .zip(counters)
                        .map(|(row, (before, after))| Entry {
                            row,
                            amount: (after - before) as i32,
                        });
                self.columns
                    .push(members.flatten().chain(boat).chain(counted));
                self.deeds.push(Deed {
                    score: Price {
                        cost: sailing.cost.into(),
                        crossings: 1,
                    },
                    from,
                    to: Some(to),
                });
            }
        }
    }

    fn add_endings(&mut self) {
        let mut may_end = vec![false; self.stations];
        for (berth, &station) in self.chart.timetable.berths.iter().zip(&self.station_of) {
            may_end[station] |= self.may_end_at(berth.boat);
        }
        for from in (0..self.stations).filter(|&station| may_end[station]) {
            self.columns.push([at_station(from, 1)]);
            self.deeds.push(Deed {
                score: Price::ZERO,
                from,
                to: None,
            });
            for row in self.counter_rows.clone() {
                self.columns.push([Entry { row, amount: 1 }]);
                self.deeds.push(Deed {
                    score: Price::ZERO,
                    from,
                    to: Some(from),
                });
            }
        }
    }

    /// A best plan stops at its first goal. So if the boat has no goal of its own, the last crossing
    /// brings someone to theirs; unless there is no crossing at all.
    fn may_end_at(&self, place: Place) -> bool {
        let model = self.chart.model;
        let boat = &model.puzzle.boat;
        let is_goal_of = |member| model.puzzle.traits(member).goal == Some(place);
        match boat.goal {
            Some(goal) => place == goal,
            None => boat.returns || model.is_goal(&model.start) || model.samples().any(is_goal_of),
        }
    }

    /// Puts the rows of `state` in `rows`.
    pub fn left_to_do(&self, state: &Unpacked, rows: &mut Vec<Entry>) {
        let Chart {
            model,
            numbering,
            timetable,
            ..
        } = self.chart;
        rows.clear();
        rows.push(at_station(
            self.station_of[timetable.position(state.berth)],
            1,
        ));
        let counters = model.puzzle.counters.iter().zip(&state.counters);
        for (row, (counter, value)) in self.counter_rows.clone().zip(counters) {
            let amount = (counter.max - value) as i32;
            rows.push(Entry { row, amount });
        }
        for (field, &row) in model.fields.iter().zip(&self.row_of) {
            let amount =
                numbering.count(state, numbering.kept[field.class], field.places[0]) as i32;
            rows.extend(row.map(|row| Entry { row, amount }));
        }
    }
}

fn at_station(station: usize, amount: i32) -> Entry {
    Entry {
        row: station as u32,
        amount,
    }
}
