//! The one definition of legal. Checking an answer, a textbook search, the game and the replay of
//! every plan that an engine finds all go through [`Position::cross`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::census::{Census, Pick};
use crate::base::limits::{Limit, Watch};
use crate::base::number::Number;
use crate::puzzle::rule::{Expr, MAX_VARIABLES, Term, indexed};
use crate::puzzle::{Member, PerMember, Place, Puzzle};

/// Where each member is, where the boat is, and the counters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// The place of each member.
    pub places: Vec<Place>,
    /// The place of the boat.
    pub boat: Place,
    /// The value of each counter.
    pub counters: Vec<i64>,
}

impl State {
    pub(crate) fn start(puzzle: &Puzzle) -> Self {
        let places = puzzle
            .kinds
            .iter()
            .flat_map(|kind| (0..kind.count()).map(|at| kind.start.get(at)))
            .collect();
        Self {
            places,
            boat: puzzle.boat.start,
            counters: puzzle
                .counters
                .iter()
                .map(|counter| counter.start)
                .collect(),
        }
    }

    pub(crate) fn at(&self, place: Place) -> impl Iterator<Item = Member> {
        (0..)
            .zip(&self.places)
            .filter(move |(_, at)| **at == place)
            .map(|(member, _)| member)
    }

    /// Moves a load and the boat, with no question of whether that is legal.
    pub(crate) fn carry(&mut self, load: &[Member], to: Place) {
        load.iter()
            .for_each(|&member| self.places[member as usize] = to);
        self.boat = to;
    }

    /// Those who are not yet at their goal.
    pub(crate) fn away(&self, puzzle: &Puzzle) -> impl Iterator<Item = Member> {
        let goals = puzzle
            .kinds
            .iter()
            .flat_map(|kind| (0..kind.count()).map(|at| kind.goal.get(at)));
        let members = (0..).zip(goals.zip(&self.places));
        members
            .filter(|(_, (goal, place))| goal.is_some_and(|goal| goal != **place))
            .map(|(member, _)| member)
    }

    pub(crate) fn is_goal(&self, puzzle: &Puzzle) -> bool {
        puzzle.boat.goal.is_none_or(|goal| goal == self.boat) && self.away(puzzle).next().is_none()
    }
}

impl Puzzle {
    /// The puzzle that starts at `state`, with what is left of the budget once `spent` is gone.
    pub(crate) fn starting_at(&self, state: &State, spent: Number) -> Self {
        let mut rest = self.clone();
        for kind in &mut rest.kinds {
            kind.start = PerMember::of(
                state.places[kind.members.start as usize..kind.members.end as usize].to_vec(),
            );
            kind.alike &= kind.start.is_same();
        }
        for (counter, &value) in rest.counters.iter_mut().zip(&state.counters) {
            counter.start = value;
        }
        rest.boat.start = state.boat;
        let spent = spent.floor_at(self.boat.cost.bounds.scale);
        rest.budget = rest.budget.map(|_| self.cost(self.max_cost() - spent));
        rest
    }
}

/// Why a crossing is not legal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Illegal {
    /// A rule is broken before anyone moves.
    UnsafeStart(Breach),
    /// No route joins the two places.
    NoRoute {
        /// Where the boat is.
        from: Place,
        /// Where it is sent.
        to: Place,
    },
    /// No one is aboard.
    Empty,
    /// This member is in the load twice.
    Repeated(Member),
    /// A member is not where the boat is.
    Elsewhere {
        /// Who.
        member: Member,
        /// Where the boat is.
        boat: Place,
    },
    /// No one aboard can row.
    NoRower,
    /// This many are aboard, which is more than the seats.
    TooMany(usize),
    /// The load weighs this much, which is more than the limit.
    TooHeavy(Number),
    /// A rule is broken.
    Rule(Breach),
    /// A counter would leave its range.
    Counter {
        /// Which, numbered from 0.
        counter: usize,
        /// What it would become.
        value: i64,
    },
    /// The plan would cost this much so far, which is more than the budget.
    OverBudget(Number),
}

impl Illegal {
    /// The rule that is broken, if that is the cause.
    pub fn breach(&self) -> Option<&Breach> {
        match self {
            Self::Rule(breach) | Self::UnsafeStart(breach) => Some(breach),
            _ => None,
        }
    }
}

/// A rule that is true of a company.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    /// Which rule, numbered from 0.
    pub rule: usize,
    /// Where; `None` is the boat.
    pub place: Option<Place>,
    /// What the rule asked of the company, and the answers.
    pub(crate) facts: Vec<(Term, i64)>,
    /// Who is there.
    pub company: Vec<Member>,
}

impl Breach {
    pub(crate) const MOST_FACTS: usize = 8;
}

/// A state with running totals for each company, so that a crossing costs time in proportion to
/// its load and not to the number of travellers.
#[derive(Clone)]
pub(crate) struct Position<'p> {
    puzzle: &'p Puzzle,
    pub state: State,
    /// The cost so far, in the units of `cost`.
    pub spent: i128,
    /// Whether a breach should say who is involved, which takes a look at everyone.
    pub thorough: bool,
    unsafe_start: Option<Breach>,
    /// A row for each place and one for the boat: heads by kind, by group and in all, then the weight.
    totals: Vec<i64>,
    /// For each company, how many have each time. Empty if nothing asks for `slowest`.
    times: Vec<BTreeMap<i64, u32>>,
    censuses: Vec<(usize, Census)>,
    /// The route of the crossing being judged.
    route: (Place, Place),
}

impl<'p> Position<'p> {
    pub fn start(puzzle: &'p Puzzle, watch: &Watch) -> Result<Self, Limit> {
        Self::begin_at(puzzle, State::start(puzzle), watch)
    }

    /// A position at `state`, which may be unsafe.
    pub fn begin_at(puzzle: &'p Puzzle, state: State, watch: &Watch) -> Result<Self, Limit> {
        let mut position = Self::at(puzzle, state, watch)?;
        position.unsafe_start = position.land_breach(puzzle.all_places(), watch)?;
        Ok(position)
    }

    /// A position at `state`, which legal crossings have reached.
    pub fn at(puzzle: &'p Puzzle, state: State, watch: &Watch) -> Result<Self, Limit> {
        let companies = puzzle.places.len() + 1;
        let cells = companies * (puzzle.kinds.len() + puzzle.groups.len() + 2);
        watch.fits(cells * size_of::<i64>())?;
        let mut censuses = Vec::new();
        for (at, rule) in puzzle
            .rules
            .iter()
            .enumerate()
            .filter(|(_, rule)| !rule.when.variables.is_empty())
        {
            watch.tick(state.places.len() * companies / 8)?;
            censuses
                .extend(Census::new(puzzle, &rule.when, &state.places).map(|census| (at, census)));
        }
        let timed = puzzle
            .kinds
            .iter()
            .any(|kind| !kind.time.is_same() || kind.time.get(0) > 0);
        let times = vec![
            BTreeMap::new();
            if timed && puzzle.uses(Term::Slowest) {
                companies
            } else {
                0
            }
        ];
        let totals = vec![0; cells];
        let mut position = Self {
            puzzle,
            state,
            spent: 0,
            thorough: true,
            unsafe_start: None,
            totals,
            times,
            censuses,
            route: (0, 0),
        };
        for (at, kind) in puzzle.kinds.iter().enumerate() {
            watch.tick(kind.members.len() * (1 + puzzle.groups.len()) / 8)?;
            for member in kind.members.clone() {
                position.tally(at, member, position.state.places[member as usize], 1);
            }
        }
        Ok(position)
    }

    /// The rule that the start breaks, if it breaks one.
    pub fn unsafe_start(&self) -> Option<&Breach> {
        self.unsafe_start.as_ref()
    }

    pub fn safe(&self) -> Result<(), Illegal> {
        self.unsafe_start
            .clone()
            .map_or(Ok(()), |breach| Err(Illegal::UnsafeStart(breach)))
    }

    pub fn is_goal(&self) -> bool {
        self.state.is_goal(self.puzzle)
    }

    /// How many of a kind, or in all, are at `place`.
    pub fn heads(&self, kind: Option<usize>, place: Place) -> u32 {
        self.value(kind.map_or(Term::Everyone, Term::Kind), place) as u32
    }

    /// Makes the crossing if it is legal, and changes nothing if it is not.
    pub fn cross(
        &mut self,
        to: Place,
        load: &[Member],
        watch: &Watch,
    ) -> Result<Result<(), Illegal>, Limit> {
        watch.tick(load.len() + self.puzzle.rules.len() + self.puzzle.groups.len())?;
        let from = self.state.boat;
        if let Err(illegal) = self.safe().and_then(|()| self.board(to, load)) {
            return Ok(Err(illegal));
        }
        let (counters, spent) = (self.state.counters.clone(), self.spent);
        let verdict = self.row(load, watch);
        if !matches!(verdict, Ok(Ok(()))) {
            self.take_back(from, load, counters, spent);
        }
        verdict
    }

    /// Undoes the last crossing, given what was before it.
    pub fn take_back(&mut self, from: Place, load: &[Member], counters: Vec<i64>, spent: i128) {
        load.iter().for_each(|&member| self.shift(member, from));
        (self.state.boat, self.state.counters, self.spent) = (from, counters, spent);
    }

    /// The boat counts as one more place.
    fn aboard(&self) -> Place {
        self.puzzle.places.len() as Place
    }

    fn board(&mut self, to: Place, load: &[Member]) -> Result<(), Illegal> {
        let from = self.state.boat;
        if !self.puzzle.site(from).neighbours.contains(&to) {
            return Err(Illegal::NoRoute { from, to });
        }
        self.route = (from, to);
        for (at, &member) in load.iter().enumerate() {
            let place = self.state.places[member as usize];
            if place != from {
                load[..at]
                    .iter()
                    .for_each(|&member| self.shift(member, from));
                let repeated = place == self.aboard();
                return Err(if repeated {
                    Illegal::Repeated(member)
                } else {
                    Illegal::Elsewhere { member, boat: from }
                });
            }
            self.shift(member, self.aboard());
        }
        Ok(())
    }

    fn row(&mut self, load: &[Member], watch: &Watch) -> Result<Result<(), Illegal>, Limit> {
        let (puzzle, aboard, (from, to)) = (self.puzzle, self.aboard(), self.route);
        let weight = self.value(Term::Weight, aboard);
        if load.is_empty() {
            return Ok(Err(Illegal::Empty));
        } else if puzzle
            .boat
            .seats
            .is_some_and(|seats| load.len() as u64 > seats)
        {
            return Ok(Err(Illegal::TooMany(load.len())));
        } else if puzzle.max_weight().is_some_and(|limit| weight > limit) {
            return Ok(Err(Illegal::TooHeavy(Number::new(
                weight.into(),
                puzzle.weight_scale,
            ))));
        } else if !load.iter().any(|&member| puzzle.rows(member)) {
            return Ok(Err(Illegal::NoRower));
        }
        for rule in (0..puzzle.rules.len()).filter(|&rule| puzzle.rules[rule].at.boat) {
            if let Some(breach) = self.breach(rule, aboard, watch)? {
                return Ok(Err(Illegal::Rule(breach)));
            }
        }
        let over_load = |expr: &Expr| expr.eval(&|term| self.value(term, aboard));
        let cost = over_load(&puzzle.boat.cost.expr).max(0);
        let next = puzzle
            .counters
            .iter()
            .map(|counter| over_load(&counter.next.expr).div_euclid(counter.next.unit()));
        self.state.counters = next.collect();
        self.spent += i128::from(cost);
        for (counter, &value) in self.state.counters.iter().enumerate() {
            if !(0..=puzzle.counters[counter].max).contains(&value) {
                return Ok(Err(Illegal::Counter { counter, value }));
            }
        }
        load.iter().for_each(|&member| self.shift(member, to));
        self.state.boat = to;
        // Only new values of counters can change the verdict on a place that the boat did not touch.
        let changed = puzzle
            .all_places()
            .filter(|&place| place == from || place == to || !puzzle.counters.is_empty());
        Ok(match self.land_breach(changed, watch)? {
            Some(breach) => Err(Illegal::Rule(breach)),
            None if self.spent > puzzle.max_cost() => {
                Err(Illegal::OverBudget(puzzle.cost(self.spent)))
            }
            None => Ok(()),
        })
    }

    fn land_breach(
        &self,
        places: impl Iterator<Item = Place> + Clone,
        watch: &Watch,
    ) -> Result<Option<Breach>, Limit> {
        for (at, rule) in self.puzzle.rules.iter().enumerate() {
            for place in places
                .clone()
                .filter(|&place| rule.at.covers(place, self.state.boat))
            {
                if let Some(breach) = self.breach(at, place, watch)? {
                    return Ok(Some(breach));
                }
            }
        }
        Ok(None)
    }

    fn breach(&self, rule: usize, company: Place, watch: &Watch) -> Result<Option<Breach>, Limit> {
        let Some(indexes) = self.breaking_indexes(rule, company, watch)? else {
            return Ok(None);
        };
        let place = Some(company).filter(|&company| company != self.aboard());
        let mut breach = Breach {
            rule,
            place,
            facts: Vec::new(),
            company: Vec::new(),
        };
        if self.thorough {
            breach.facts = self.facts(&self.puzzle.rules[rule].when.expr, company, &indexes);
            breach.company = self.state.at(company).collect();
        }
        Ok(Some(breach))
    }

    /// Values of the rule's variables that make it true, if there are any.
    fn breaking_indexes(
        &self,
        rule: usize,
        company: Place,
        watch: &Watch,
    ) -> Result<Option<[i64; MAX_VARIABLES]>, Limit> {
        let when = &self.puzzle.rules[rule].when;
        let steps = when.source.len() / 32;
        if let Ok(at) = self.censuses.binary_search_by_key(&rule, |census| census.0) {
            let census = &self.censuses[at].1;
            let (mut picks, mut ticked) = ([Pick::default(); MAX_VARIABLES], Ok(()));
            let broken = census.any(when, company, (&mut picks, 0), &mut |picks| {
                ticked = watch.tick(1 + steps);
                let value = |term| match term {
                    Term::Variable(variable) => picks[variable].identity(),
                    Term::Subscript { kind, variable } => census.has(picks[variable], kind).into(),
                    _ => self.value(term, company),
                };
                ticked.is_err() || when.expr.eval(&value) != 0
            });
            let index = |pick| {
                if self.thorough {
                    census.index(pick, company, &self.state.places)
                } else {
                    0
                }
            };
            return ticked.map(|()| broken.then(|| picks.map(index)));
        }
        let range = |variable: usize| {
            1..=when
                .variables
                .get(variable)
                .map_or(1, |variable| i64::from(variable.range))
        };
        for i in range(0) {
            for j in range(1) {
                watch.tick(1)?;
                for k in range(2) {
                    watch.tick(1 + steps)?;
                    if when
                        .expr
                        .eval(&|term| self.value_with(term, company, &[i, j, k]))
                        != 0
                    {
                        return Ok(Some([i, j, k]));
                    }
                }
            }
        }
        Ok(None)
    }

    fn facts(
        &self,
        expr: &Expr,
        company: Place,
        indexes: &[i64; MAX_VARIABLES],
    ) -> Vec<(Term, i64)> {
        let value = |term| self.value_with(term, company, indexes);
        let mut facts = Vec::new();
        expr.walk(&mut |node| {
            let term = match node {
                Expr::Indexed {
                    members,
                    index,
                    unit,
                    ..
                } => indexed(members, index.eval(&value), *unit).map(Term::Member),
                Expr::Term(Term::Subscript { kind, variable }) => {
                    indexed(&self.puzzle.kinds[*kind].members, indexes[*variable], 1)
                        .map(Term::Member)
                }
                Expr::Term(Term::Variable(_) | Term::Boat | Term::From(_) | Term::To(_)) => None,
                Expr::Term(term) => Some(*term),
                _ => None,
            };
            if let Some(fact) = term
                .map(|term| (term, value(term)))
                .filter(|fact| facts.len() < Breach::MOST_FACTS && !facts.contains(fact))
            {
                facts.push(fact);
            }
            true
        });
        facts
    }

    #[inline]
    fn value_with(&self, term: Term, company: Place, indexes: &[i64; MAX_VARIABLES]) -> i64 {
        match term {
            Term::Variable(variable) => indexes[variable],
            Term::Subscript { kind, variable } => {
                indexed(&self.puzzle.kinds[kind].members, indexes[variable], 1)
                    .map_or(0, |member| self.value(Term::Member(member), company))
            }
            _ => self.value(term, company),
        }
    }

    #[inline]
    fn value(&self, term: Term, company: Place) -> i64 {
        let (kinds, groups) = (self.puzzle.kinds.len(), self.puzzle.groups.len());
        let total = |at: usize| self.totals[usize::from(company) * (kinds + groups + 2) + at];
        match term {
            Term::Kind(kind) => total(kind),
            Term::Group(group) => total(kinds + group),
            Term::Everyone => total(kinds + groups),
            Term::Weight => total(kinds + groups + 1),
            Term::Member(member) => (self.state.places[member as usize] == company).into(),
            Term::Slowest => self
                .times
                .get(usize::from(company))
                .and_then(BTreeMap::last_key_value)
                .map_or(0, |(time, _)| *time),
            Term::Boat => (company == self.aboard() || company == self.state.boat).into(),
            Term::Counter(counter) => self.state.counters[counter],
            Term::From(place) => (self.route.0 == place).into(),
            Term::To(place) => (self.route.1 == place).into(),
            Term::Variable(_) | Term::Subscript { .. } => 0,
        }
    }

    /// Changes how many members like `member` are at `place`, without saying which they are.
    pub fn recount(&mut self, member: Member, place: Place, change: i64) {
        self.tally(self.puzzle.kind_of(member), member, place, change);
    }

    /// Moves a member, with no question of whether that is legal.
    pub fn shift(&mut self, member: Member, to: Place) {
        let (kind, from) = (
            self.puzzle.kind_of(member),
            self.state.places[member as usize],
        );
        for (_, census) in self.censuses.iter_mut().filter(|_| from != to) {
            census.shift(kind, member, [from, to], &self.state.places);
        }
        self.tally(kind, member, from, -1);
        self.tally(kind, member, to, 1);
        self.state.places[member as usize] = to;
    }

    #[inline]
    fn tally(&mut self, kind: usize, member: Member, company: Place, change: i64) {
        let Puzzle { kinds, groups, .. } = self.puzzle;
        let (width, at) = (
            kinds.len() + groups.len() + 2,
            member - kinds[kind].members.start,
        );
        let row = &mut self.totals[usize::from(company) * width..][..width];
        row[kind] += change;
        for (total, group) in row[kinds.len()..].iter_mut().zip(groups) {
            *total += change * i64::from(group.members.contains(member));
        }
        row[width - 2] += change;
        row[width - 1] += change * kinds[kind].weight.get(at);
        if let Some(times) = self.times.get_mut(usize::from(company)) {
            let time = kinds[kind].time.get(at);
            let count = times.entry(time).or_insert(0);
            *count = count.wrapping_add_signed(change as i32);
            if *count == 0 {
                times.remove(&time);
            }
        }
    }
}
