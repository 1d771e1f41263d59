//! What a puzzle's rules and boat do: the smallest boat, the rules that block, and the rules that never matter.

use super::Status;
use super::reach::{Reach, START};
use crate::base::error::Error;
use crate::base::limits::{Limit, Limits, Watch};
use crate::base::number::Number;
use crate::model::{Flow, Grain, Loads, Model, Move, Var, Wanted};
use crate::plan::Position;
use crate::puzzle::Puzzle;
use crate::puzzle::rule::Expression;
use crate::solve::furthest;

/// With more ground rules than this, they are not each tried apart from the states first.
const FEW_RULES: usize = 256;

/// A puzzle explained to its author. Rules are numbered from 1.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// Whether there is a plan.
    pub status: Status,
    /// The crossings of a best plan.
    pub crossings: Option<u64>,
    /// The cost of a best plan.
    pub cost: Option<Number>,
    /// The fewest seats with which it is solvable.
    pub smallest_boat: Option<u64>,
    /// If it is impossible: rules that alone keep it so, of which none can be dropped.
    pub blocking_rules: Option<Vec<usize>>,
    /// Rules that no load breaks in any reachable state.
    pub idle_rules: Vec<usize>,
    /// If it is impossible: the most travellers who are at their goal in any reachable state.
    pub furthest: Option<u32>,
    /// The limit that ended the work early, if one did.
    pub limit: Option<Limit>,
    /// What was found out before that.
    pub(crate) known: Vec<Finding>,
    pub(crate) safe_start: bool,
}

/// One thing that `explain` finds out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    Best,
    SmallestBoat,
    BlockingRules,
    Furthest,
    IdleRules,
}

impl Explanation {
    pub(crate) fn knows(&self, finding: Finding) -> bool {
        self.known.contains(&finding)
    }

    fn complete(&mut self, puzzle: &Puzzle, limits: &Limits) -> Result<(), Limit> {
        let watch = &Watch::new(limits);
        self.safe_start = Position::start(puzzle, watch)?.safe().is_ok();
        let best = puzzle.best(limits)?;
        self.status = Status::of(&best);
        self.crossings = best.map(|best| best.crossings);
        self.cost = best.map(|best| best.cost);
        self.known.push(Finding::Best);

        // What was proved of a changed puzzle is not true of this one.
        let of_variant = |limit: Limit| Limit {
            progress: Default::default(),
            ..limit
        };
        self.smallest_boat = puzzle
            .smallest_boat(best.is_some(), limits)
            .map_err(of_variant)?;
        self.known.push(Finding::SmallestBoat);
        if best.is_none() {
            self.blocking_rules = Some(puzzle.blocking_rules(limits).map_err(of_variant)?);
            self.known.push(Finding::BlockingRules);
        }
        self.idle_rules = puzzle.idle_rules(limits)?;
        self.known.push(Finding::IdleRules);
        if best.is_none() && self.safe_start {
            self.furthest = Some(furthest::summit(puzzle, watch)?.arrived);
            self.known.push(Finding::Furthest);
        }
        Ok(())
    }
}

impl Puzzle {
    /// Finds out what the rules and the boat do.
    pub fn explain(&self, limits: &Limits) -> Result<Explanation, Error> {
        let explanation = self.explain_within(limits);
        explanation
            .limit
            .map_or(Ok(explanation), |limit| Err(limit.into()))
    }

    /// [`Puzzle::explain`], but where a limit is met it keeps what it has found out by then.
    pub fn explain_within(&self, limits: &Limits) -> Explanation {
        let mut explanation = Explanation {
            status: Status::Limit,
            crossings: None,
            cost: None,
            smallest_boat: None,
            blocking_rules: None,
            idle_rules: Vec::new(),
            furthest: None,
            limit: None,
            known: Vec::new(),
            safe_start: false,
        };
        explanation.limit = explanation.complete(self, limits).err();
        explanation
    }

    /// A copy to change, for which only solvability matters.
    fn variant(&self) -> Self {
        let mut variant = self.clone();
        match self.budget {
            None => variant.boat.cost = Expression::default(),
            // The least cost was worked out for the seats in the file.
            Some(_) => variant.boat.cost.bounds.low = 0,
        }
        variant
    }

    /// The fewest seats with which there is a plan.
    pub(crate) fn smallest_boat(
        &self,
        solvable: bool,
        limits: &Limits,
    ) -> Result<Option<u64>, Limit> {
        if !self.seats_change_more() {
            return self.smallest_by_bisection(solvable, limits);
        }
        // Now a larger boat may take a plan away, so each size is tried in turn.
        let given = self.boat.seats.unwrap_or_default();
        for seats in 0..=u64::from(self.travellers()).max(given) {
            Watch::new(limits).ask()?;
            if let Some(variant) = self.with_seats_param(seats)
                && variant.variant().best(limits)?.is_some()
            {
                return Ok(Some(seats));
            }
        }
        Ok(None)
    }

    /// More seats never take a plan away, so this can gallop and then bisect.
    fn smallest_by_bisection(&self, solvable: bool, limits: &Limits) -> Result<Option<u64>, Limit> {
        let mut variant = self.variant();
        let everyone = variant.most_seats();
        let given = self.boat.seats.unwrap_or(everyone).min(everyone);
        let mut works = |seats| {
            variant.boat.seats = Some(seats);
            Ok((solvable && seats >= given) || variant.best(limits)?.is_some())
        };
        // No boat with fewer seats than `least` works.
        let mut least = if solvable { 0 } else { given + 1 };
        let ceiling = if solvable { given } else { everyone };
        let mut step = 0;
        let mut most = loop {
            if least > everyone {
                return Ok(None);
            }
            // The first few sizes are tried one by one, as the answer is usually among them.
            let seats = (least + step / 4).min(ceiling);
            if works(seats)? {
                break seats;
            }
            least = seats + 1;
            step = 2 * step + 1;
        };
        while least < most {
            let middle = least.midpoint(most);
            if works(middle)? {
                most = middle
            } else {
                least = middle + 1
            }
        }
        Ok(Some(most))
    }

    /// Drops ever smaller batches of rules for as long as the puzzle stays impossible.
    fn blocking_rules(&self, limits: &Limits) -> Result<Vec<usize>, Limit> {
        let mut variant = self.variant();
        let mut kept: Vec<usize> = (1..=self.rules.len()).collect();
        let halve = |&batch: &usize| (batch > 1).then(|| batch.div_ceil(2));
        for batch in std::iter::successors(Some(kept.len().max(1)), halve) {
            let mut end = kept.len();
            while end > 0 {
                let start = end.saturating_sub(batch);
                let fewer = [&kept[..start], &kept[end..]].concat();
                variant.rules = fewer
                    .iter()
                    .map(|number| self.rules[number - 1].clone())
                    .collect();
                Watch::new(limits).ask()?;
                if variant.best(limits)?.is_none() {
                    kept = fewer;
                }
                end = start;
            }
        }
        Ok(kept)
    }

    /// The numbers of the rules that no load breaks in any reachable state.
    fn idle_rules(&self, limits: &Limits) -> Result<Vec<usize>, Limit> {
        let watch = &Watch::new(limits);
        let mut idle = vec![true; self.rules.len()];
        if Position::start(self, watch)?.safe().is_ok() {
            let model = Model::new(self, Grain::Counting, watch)?;
            clear_broken_rules(&model, &mut idle, watch)?;
        }
        Ok((1..=idle.len()).filter(|number| idle[number - 1]).collect())
    }
}

/// Clears `idle` for each rule that some load breaks in some reachable state.
///
/// Only loads that break a rule still thought idle are looked for. After each find the same state is
/// searched again for the other rules, and the search ends early once no rule is left.
fn clear_broken_rules(model: &Model, idle: &mut [bool], watch: &Watch) -> Result<(), Limit> {
    let mut reach = Reach::new(model, watch)?;
    let mut loads = Loads::new(model, Vec::new(), watch)?;
    let grounds = &model.rules.forbid;
    let mut watched = Vec::new();
    for ground in 0..grounds.len() {
        watched.push(may_be_broken(model, ground, &mut loads, watch)?);
    }
    let mut id = START;
    while watched.contains(&true) {
        let mut note = |found: &Move| {
            for &rule in found.broken.iter().flat_map(|&at| &grounds[at].rules) {
                idle[rule] = false;
            }
            Ok(Flow::Stop)
        };
        let state = reach.store.get(id);
        match loads.each(state, Wanted::Breaking(&watched), &mut note, watch)? {
            Flow::Stop => {
                for (watched, ground) in watched.iter_mut().zip(grounds) {
                    *watched &= ground.rules.iter().any(|&rule| idle[rule]);
                }
            }
            Flow::Go => match reach.next(watch)? {
                Some(next) => id = next,
                None => break,
            },
        }
    }
    Ok(())
}

/// A rule that holds only in the boat, and sees nothing but the load and its route, is broken by a load
/// in any state only if that load breaks it with everyone at hand. So a rule that only says the seats
/// or the weight limit again needs no search of states.
fn may_be_broken(
    model: &Model,
    ground: usize,
    loads: &mut Loads,
    watch: &Watch,
) -> Result<bool, Limit> {
    let grounds = &model.rules.forbid;
    let rule = &grounds[ground];
    let sees_more = |var: Var| var.place().is_some() || matches!(var, Var::Counter(_));
    if rule.at.on_land() || rule.formula.uses(sees_more) || grounds.len() > FEW_RULES {
        return Ok(true);
    }
    let only_this: Vec<bool> = (0..grounds.len()).map(|at| at == ground).collect();
    for place in model.puzzle.all_places() {
        let mut stop = |_: &Move| Ok(Flow::Stop);
        let state = model.everyone_at(place);
        if loads.each(&state, Wanted::Breaking(&only_this), &mut stop, watch)? == Flow::Stop {
            return Ok(true);
        }
    }
    Ok(false)
}
