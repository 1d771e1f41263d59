//! Dijkstra's search over an array of all states.
//!
//! **Needs** no tuples, few enough states to give each a label, crossings that cost more than 0,
//! and no look at another place from the boat. **Promises** a best plan, or that there is none; or
//! else, if a score outgrows its label, it leaves the puzzle to another engine.
//!
//! A state is a number ([`numbering`]). What a load costs, whether it may sail and what it adds to
//! that number depend only on the boat's place and the counters, so loads are listed once
//! ([`timetable`]). The rules on land depend only on the state, and are judged once for each.
//!
//! States wait in a bucket for each cost. Every crossing costs something, so all ways into a state
//! come from earlier buckets, and its label, crossings included, is final when its bucket is taken.
//! The first bucket with a goal so has the least cost, and its least label the fewest crossings.
//! Where the goal mirrors the start, half of that is enough ([`mirror`]).

mod atlas;
mod mirror;
mod numbering;
mod timetable;

pub(crate) use atlas::{Atlas, with_atlas};
use numbering::{Numbering, Unpacked};
use timetable::Timetable;

use super::{Found, Wants};
use crate::base::limits::{Limit, Progress, Watch};
use crate::base::score::RawScore;
use crate::model::{Load, Model, Namer};

/// A label is a score, with the cost above the crossings so that labels compare as scores do.
const CROSSING_BITS: u32 = 12;
/// No crossing may cost this much, so buckets this far apart can share their room.
const BUCKETS: u32 = 1 << 12;
/// The array starts as zeros, which cost nothing until they are touched.
const UNSEEN: u32 = 0;
/// Below every score, so that no way into an unsafe state is an improvement.
const UNSAFE: u32 = 1;
/// The label of the start.
const ORIGIN: u32 = 2;

fn score_of(label: u32) -> RawScore {
    let score = label - ORIGIN;
    RawScore {
        cost: (score >> CROSSING_BITS).into(),
        crossings: (score % (1 << CROSSING_BITS)).into(),
    }
}

/// Whether any further crossing can be added to `label` without overflow.
fn has_room(label: u32) -> bool {
    let crossings_fit = score_of(label).crossings + u64::from(ORIGIN) + 1 < 1 << CROSSING_BITS;
    crossings_fit && label.checked_add(BUCKETS << CROSSING_BITS).is_some()
}

/// How many states there are, if the engine may apply.
pub(crate) fn states(model: &Model) -> Option<u32> {
    Numbering::new(model).map(|numbering| numbering.states)
}

/// How many loads could leave the start if everyone were there; `None` if the engine does not apply.
pub(super) fn loads(model: &Model, watch: &Watch) -> Result<Option<usize>, Limit> {
    let Some(numbering) = Numbering::new(model) else {
        return Ok(None);
    };
    let afloat = model.without_land_rules();
    let mut timetable = Timetable::new(&afloat, &numbering, watch)?;
    let sailings = timetable.at(numbering.berth(numbering.start), watch)?;
    Ok(sailings.map(|sailings| sailings.all.len()))
}

/// `None` where it does not apply.
pub(super) fn solve(model: &Model, wants: Wants, watch: &Watch) -> Result<Option<Found>, Limit> {
    let Some(numbering) = Numbering::new(model) else {
        return Ok(None);
    };
    let afloat = model.without_land_rules();
    let mut search = Search::new(model, &afloat, &numbering, watch)?;
    search.is_mirrored = mirror::applies(model);
    search.run(wants, watch)
}

/// A plan that goes through `state`, and on by the way to its mirror.
#[derive(Clone, Copy)]
struct Meeting {
    score: RawScore,
    state: u32,
}

struct Search<'a> {
    model: &'a Model<'a>,
    numbering: &'a Numbering<'a>,
    timetable: Timetable<'a>,
    /// For each state.
    labels: Vec<u32>,
    /// A state stays in a bucket when a cheaper way puts it in another.
    buckets: Vec<Vec<u32>>,
    /// How many entries the buckets hold.
    waiting: usize,
    seen: u64,
    is_mirrored: bool,
    /// The best so far.
    meeting: Option<Meeting>,
    // Room to work in.
    here: Unpacked,
    there: Unpacked,
}

impl<'a> Search<'a> {
    fn new(
        model: &'a Model<'a>,
        afloat: &'a Model<'a>,
        numbering: &'a Numbering<'a>,
        watch: &Watch,
    ) -> Result<Self, Limit> {
        watch.keep(numbering.states as usize * size_of::<u32>())?;
        let mut search = Self {
            model,
            numbering,
            timetable: Timetable::new(afloat, numbering, watch)?,
            labels: vec![UNSEEN; numbering.states as usize],
            buckets: vec![Vec::new(); BUCKETS as usize],
            is_mirrored: false,
            meeting: None,
            waiting: 1,
            seen: 1,
            here: numbering.blank(),
            there: numbering.blank(),
        };
        search.labels[numbering.start as usize] = ORIGIN;
        search.buckets[0].push(numbering.start);
        Ok(search)
    }

    /// The states that cost just this much to reach.
    fn take_bucket(&mut self, cost: u32) -> Vec<u32> {
        let mut bucket = std::mem::take(&mut self.buckets[(cost % BUCKETS) as usize]);
        self.waiting -= bucket.len();
        bucket.retain(|&state| score_of(self.labels[state as usize]).cost == cost.into());
        bucket
    }

    fn run(&mut self, wants: Wants, watch: &Watch) -> Result<Option<Found>, Limit> {
        let puzzle = self.model.puzzle;
        let mut cost = 0;
        // With every state up to half its cost expanded, no better meeting is to come.
        let is_settled = |meeting: Meeting, cost: u32| 2 * i128::from(cost) > meeting.score.cost;
        while self.waiting > 0
            && !self
                .meeting
                .is_some_and(|meeting| is_settled(meeting, cost))
        {
            if i128::from(cost) > puzzle.max_cost() && self.meeting.is_none() {
                return Ok(Some(Found::OverBudget));
            }
            let bucket = self.take_bucket(cost);
            watch.progress.set(Progress {
                states: self.seen,
                crossings: 0,
                cost: Some(puzzle.cost(cost.into())),
            });
            let mut best_goal: Option<u32> = None;
            for state in bucket {
                let label = self.labels[state as usize];
                self.numbering.unpack(state, &mut self.here);
                if self.numbering.is_goal(&self.here) {
                    let is_better = best_goal.is_none_or(|best| label < self.labels[best as usize]);
                    best_goal = if is_better { Some(state) } else { best_goal };
                } else if best_goal.is_none() && !self.expand(state, watch)? {
                    return Ok(None);
                }
            }
            if let Some(goal) = best_goal {
                return self.found(goal, None, wants, watch).map(Some);
            }
            cost += 1;
        }
        let Some(Meeting { state, .. }) = self.meeting else {
            return Ok(Some(Found::Nothing));
        };
        let mirror = mirror::of(state, self.numbering.states);
        self.found(state, Some(mirror), wants, watch).map(Some)
    }

    /// Follows every load from `state`, which is unpacked in `here`; `false` if the engine must give up.
    fn expand(&mut self, state: u32, watch: &Watch) -> Result<bool, Limit> {
        let label = self.labels[state as usize];
        let Some(sailings) = self.timetable.at(self.numbering.berth(state), watch)? else {
            return Ok(false);
        };
        if !has_room(label) {
            return Ok(false);
        }
        watch.tick(1 + sailings.all.len() / 32)?;
        // A bucket may have twice the room that it uses.
        watch.fits(2 * self.waiting * size_of::<u32>())?;
        let at_hand = self.numbering.at_hand(&self.here);
        let labels = &mut self.labels[..];
        sailings.each_possible(at_hand, |sailing| {
            let next = state.wrapping_add(sailing.shift);
            let reached = label + sailing.step;
            let before = labels[next as usize];
            // Less one, `UNSEEN` wraps round to above every score.
            if reached > before.wrapping_sub(1) {
                return;
            }
            if before == UNSEEN {
                self.seen += 1;
                if !self.numbering.is_safe(next, &mut self.there) {
                    labels[next as usize] = UNSAFE;
                    return;
                }
            }
            labels[next as usize] = reached;
            if self.is_mirrored {
                let onward = labels[mirror::of(next, self.numbering.states) as usize];
                if onward >= ORIGIN {
                    let score = score_of(reached) + score_of(onward);
                    if self.meeting.is_none_or(|best| score < best.score) {
                        self.meeting = Some(Meeting { score, state: next });
                    }
                }
            }
            let cost = score_of(reached).cost;
            if before == UNSEEN || cost != score_of(before).cost {
                self.buckets[cost as usize % BUCKETS as usize].push(next);
                self.waiting += 1;
            }
        });
        Ok(true)
    }

    /// The plan that goes to `state` and then, if there is a `mirror`, back along the way to that.
    fn found(
        &self,
        state: u32,
        mirror: Option<u32>,
        wants: Wants,
        watch: &Watch,
    ) -> Result<Found, Limit> {
        let to_reach = |state: u32| score_of(self.labels[state as usize]);
        let score = to_reach(state) + mirror.map(to_reach).unwrap_or_default();
        if wants == Wants::Score {
            return Ok(Found::Plan { score, plan: None });
        }
        let mut loads = self.loads_back_from(state, watch)?;
        loads.reverse();
        if let Some(mirror) = mirror {
            loads.extend(self.loads_back_from(mirror, watch)?);
        }
        let plan = Namer::plan(self.model, loads.into_iter(), watch)?;
        Ok(Found::Plan {
            score,
            plan: Some(plan),
        })
    }

    /// The loads of a best way to `state`, last first.
    fn loads_back_from(&self, mut state: u32, watch: &Watch) -> Result<Vec<Load<'_>>, Limit> {
        let mut loads = Vec::new();
        while let Some((before, load)) = self.ways_in(state).next() {
            watch.tick(self.timetable.len() / 16)?;
            loads.push(load);
            state = before;
        }
        Ok(loads)
    }

    /// Each load that leads to `state` from one whose label is less by just that load's step, with
    /// that state. Every state but the start has one, as that is how it got its own label.
    fn ways_in(&self, state: u32) -> impl Iterator<Item = (u32, Load<'_>)> {
        let label = self.labels[state as usize];
        let mut unpacked = self.numbering.blank();
        self.timetable.listed().filter_map(move |listed| {
            let before = state.wrapping_sub(listed.sailing.shift);
            let earlier = *self.labels.get(before as usize)?;
            let is_tight =
                earlier >= ORIGIN && label.checked_sub(earlier) == Some(listed.sailing.step);
            if !is_tight || self.numbering.berth(before) != listed.berth {
                return None;
            }
            self.numbering.unpack(before, &mut unpacked);
            let is_possible = self
                .numbering
                .at_hand(&unpacked)
                .holds(listed.sailing.needs);
            is_possible.then_some((before, listed.load))
        })
    }
}
