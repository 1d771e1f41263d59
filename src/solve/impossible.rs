//! Why a puzzle has no plan. A puzzle that is impossible by mistake nearly always shows it in its
//! first moves, so those are what the reason tells.

use crate::base::limits::{Limit, Watch};
use crate::model::{Flow, Grain, Loads, Model, Move, Namer, Wanted};
use crate::plan::{Crossing, Illegal, Position};
use crate::puzzle::{At, Member, Place, Puzzle};

/// Why there is no plan; [`Impossible::reason`] puts it in words.
#[derive(Clone, Debug)]
pub struct Impossible(pub(crate) Why);

#[derive(Clone, Debug)]
pub(crate) enum Why {
    UnsafeStart(Illegal),
    OverBudget,
    /// Someone who has to cross weighs more than the boat carries.
    TooHeavy(Member),
    /// No routes lead from the boat to this place, where someone must be fetched or brought.
    CutOff(Place),
    /// Every state that can be reached was ruled out.
    Exhausted {
        /// Whether some first crossing is legal.
        can_start: bool,
        /// A first load for each of the first few things that stop one.
        stopped: Vec<(Place, Vec<Member>, Illegal)>,
    },
}

/// A cause that needs no search to see.
fn stranded(puzzle: &Puzzle) -> Option<Why> {
    let mut reached = vec![puzzle.boat.start];
    for at in 0..puzzle.places.len() {
        let onward = reached
            .get(at)
            .map_or(&[][..], |&place| &puzzle.site(place).neighbours);
        reached.extend(
            onward
                .iter()
                .filter(|place| !reached.contains(place))
                .collect::<Vec<_>>(),
        );
    }
    let limit = puzzle.max_weight().unwrap_or(i64::MAX);
    (0..puzzle.travellers()).find_map(|member| {
        let traits = puzzle.traits(member);
        let ends = [
            traits.start,
            traits.goal.filter(|&goal| goal != traits.start)?,
        ];
        let cut_off = ends
            .into_iter()
            .find(|end| !reached.contains(end))
            .map(Why::CutOff);
        cut_off.or((traits.weight > limit).then_some(Why::TooHeavy(member)))
    })
}

/// The first of each kind, crossing alone, and the land rule that stops them. A rule that forgets the
/// case of no one, as `cannibal > missionary` does, shows here.
fn lone_crossings(
    puzzle: &Puzzle,
    watch: &Watch,
) -> Result<Vec<(Place, Vec<Member>, Illegal)>, Limit> {
    const MOST_KINDS: usize = 8;
    let (mut on_land, mut stopped) = (puzzle.clone(), Vec::new());
    on_land
        .rules
        .iter_mut()
        .for_each(|rule| rule.at.boat = false);
    let Some(&to) = puzzle.site(puzzle.boat.start).neighbours.first() else {
        return Ok(stopped);
    };
    let start = Position::start(&on_land, watch)?;
    for kind in puzzle
        .kinds
        .iter()
        .filter(|kind| kind.count() > 0)
        .take(MOST_KINDS)
    {
        let load = vec![kind.members.start];
        if let Err(illegal @ Illegal::Rule(_)) = start.clone().cross(to, &load, watch)? {
            stopped.push((to, load, illegal));
        }
    }
    Ok(stopped)
}

pub(super) fn first_moves(puzzle: &Puzzle, watch: &Watch) -> Result<Impossible, Limit> {
    const MOST_SHOWN: usize = 3;
    /// The verdict is in; the examples get no more work than this.
    const EFFORT: u64 = 5_000_000;
    if let Some(why) = stranded(puzzle) {
        return Ok(Impossible(why));
    }
    let model = Model::new(puzzle, Grain::Solving, watch)?;
    let mut loads = Loads::new(&model, Vec::new(), watch)?;
    let can_start = loads.each(
        &model.start,
        Wanted::Legal,
        &mut |_: &Move| Ok(Flow::Stop),
        watch,
    )? == Flow::Stop;
    let mut stopped = Vec::new();
    // The first load that is `wanted`, judged with only the rules that its first broken ground rule comes from.
    let mut example = |wanted: Wanted, watch: &Watch| {
        let (mut namer, mut rules) = (Namer::new(&model), &[][..]);
        let mut first = |found: &Move| {
            namer.cross(found.takes, 0);
            rules = found
                .broken
                .iter()
                .map(|&ground| &model.rules.forbid[ground].rules[..])
                .min()
                .unwrap_or_default();
            Ok(Flow::Stop)
        };
        loads.each(&model.start, wanted, &mut first, watch)?;
        let Some(Crossing { to, aboard, .. }) = namer.plan.crossings().next() else {
            return Ok(None);
        };
        let mut narrowed = puzzle.clone();
        for (_, rule) in narrowed
            .rules
            .iter_mut()
            .enumerate()
            .filter(|(at, _)| rules.binary_search(at).is_err())
        {
            rule.at = At::default();
        }
        let verdict = Position::start(&narrowed, watch)?.cross(to, aboard, watch)?;
        Ok(verdict
            .err()
            .map(|illegal| (rules, (to, aboard.to_vec(), illegal))))
    };
    watch.attempt(EFFORT, |watch| {
        let mut unseen = vec![true; model.rules.forbid.len()];
        while stopped.len() < MOST_SHOWN
            && let Some((rules, found)) = example(Wanted::Breaking(&unseen), watch)?
        {
            for (unseen, ground) in unseen.iter_mut().zip(&model.rules.forbid) {
                *unseen &= ground
                    .rules
                    .iter()
                    .all(|rule| rules.binary_search(rule).is_err());
            }
            stopped.push(found);
        }
        let site = |illegal: &Illegal| {
            if let Illegal::Rule(breach) = illegal {
                Some((breach.rule, breach.place))
            } else {
                None
            }
        };
        let elsewhere = lone_crossings(puzzle, watch)?
            .into_iter()
            .find(|lone| stopped.iter().all(|shown| site(&shown.2) != site(&lone.2)));
        stopped.extend(elsewhere);
        // With no rule to blame for a boat that cannot leave, a counter may be the cause.
        if !can_start && stopped.is_empty() {
            stopped.extend(example(Wanted::Fitting, watch)?.map(|found| found.1));
        }
        Ok(())
    })?;
    stopped.sort_by_key(|(.., illegal)| {
        if let Illegal::Rule(breach) = illegal {
            breach.rule
        } else {
            0
        }
    });
    Ok(Impossible(Why::Exhausted { can_start, stopped }))
}
