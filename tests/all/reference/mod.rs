//! A brute-force solver that shares no code with the library: its own reader, its own evaluator,
//! every member told apart and every load tried. It reads clean files whose decimals are exact in binary.

mod expr;
mod read;

use std::collections::{BTreeSet, HashMap, HashSet};

use expr::Expr;

#[derive(Clone, PartialEq, Debug)]
pub struct Member {
    pub name: String,
    kind: String,
    weight: f64,
    time: f64,
    start: usize,
    goal: Option<usize>,
}

#[derive(Clone)]
struct Rule {
    when: Expr,
    at: Vec<String>,
    choices: Vec<HashMap<String, f64>>,
}

#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
pub struct State {
    pub at: Vec<usize>,
    pub boat: usize,
    counters: Vec<i64>,
}

#[derive(Clone, Default)]
pub struct Reference {
    pub members: Vec<Member>,
    pub places: Vec<String>,
    pub seats: usize,
    pub budget: Option<f64>,
    /// The rules in force, from 0.
    pub enabled: Vec<usize>,
    params: HashMap<String, f64>,
    /// Kinds and groups, one bit a member.
    sets: HashMap<String, u32>,
    routes: HashSet<(usize, usize)>,
    max_weight: f64,
    rowers: u32,
    cost: Option<Expr>,
    boat: (usize, Option<usize>),
    counters: Vec<(String, i64, Expr, i64)>,
    rules: Vec<Rule>,
    /// For each member, the first that is alike to it.
    alike: Vec<usize>,
}

/// Costs are counted in 1024ths.
pub type Label = (i64, u64);

#[derive(Debug, Default)]
pub struct Answer {
    pub best: Option<(f64, u64)>,
    pub plans: u128,
    pub distinct: u128,
    pub labels: HashMap<State, Label>,
    pub idle: Vec<usize>,
}

impl Reference {
    fn of(&self, company: u32) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .enumerate()
            .filter(move |(at, _)| company >> at & 1 == 1)
            .map(|(_, member)| member)
    }

    fn eval(&self, expr: &Expr, company: u32, other: &dyn Fn(&str) -> f64) -> f64 {
        match expr {
            Expr::Number(number) => *number,
            Expr::Name(name) => match (name.as_str(), self.sets.get(name)) {
                (_, Some(set)) => (set & company).count_ones().into(),
                ("everyone", _) => company.count_ones().into(),
                ("weight", _) => self.of(company).map(|member| member.weight).sum(),
                ("slowest", _) => self
                    .of(company)
                    .map(|member| member.time)
                    .fold(0.0, f64::max),
                _ => self
                    .params
                    .get(name)
                    .copied()
                    .unwrap_or_else(|| other(name)),
            },
            Expr::Index(kind, index) => {
                let (set, index) = (self.sets[kind], self.eval(index, company, other));
                let named =
                    index.fract() == 0.0 && index >= 1.0 && index <= set.count_ones().into();
                (named && company >> (set.trailing_zeros() + index as u32 - 1) & 1 == 1).into()
            }
            Expr::Apply(op, parts) => {
                let (a, b) = (self.eval(&parts[0], company, other), || {
                    self.eval(&parts[1], company, other)
                });
                match op.as_str() {
                    "+" => a + b(),
                    "-" => a - b(),
                    "*" => a * b(),
                    "%" => a.rem_euclid(b()),
                    "and" => (a != 0.0 && b() != 0.0).into(),
                    "or" => (a != 0.0 || b() != 0.0).into(),
                    "!=" => (a != b()).into(),
                    _ => op
                        .contains(if a < b() {
                            '<'
                        } else if a > b() {
                            '>'
                        } else {
                            '='
                        })
                        .into(),
                }
            }
        }
    }

    /// The value of `expr` at `place` in `state`, or with no place aboard `load` on its way to `to`.
    fn value(
        &self,
        expr: &Expr,
        state: &State,
        place: Result<usize, (u32, usize)>,
        indexes: &HashMap<String, f64>,
    ) -> f64 {
        let company = place.map_or_else(|(load, _)| load, |place| self.company(state, place));
        self.eval(expr, company, &|name| match name.split_once('.') {
            Some(("from", name)) => (self.places[state.boat] == name).into(),
            Some((_, name)) => (self.places[place.unwrap_err().1] == name).into(),
            None if name == "boat" => place.map_or(true, |place| place == state.boat).into(),
            None => self
                .counters
                .iter()
                .position(|counter| counter.0 == name)
                .map_or_else(|| indexes[name], |at| state.counters[at] as f64),
        })
    }

    pub fn company(&self, state: &State, place: usize) -> u32 {
        state
            .at
            .iter()
            .rev()
            .fold(0, |set, &at| set << 1 | u32::from(at == place))
    }

    fn broken(
        &self,
        state: &State,
        place: Result<usize, (u32, usize)>,
    ) -> impl Iterator<Item = usize> {
        self.enabled.iter().copied().filter(move |&rule| {
            let Rule { when, at, choices } = &self.rules[rule];
            let covers = |at: &String| match place {
                Ok(place) => {
                    at == "land"
                        || *at == self.places[place]
                        || at == "behind" && place != state.boat
                }
                Err(_) => at == "boat",
            };
            at.iter().any(covers)
                && choices
                    .iter()
                    .any(|indexes| self.value(when, state, place, indexes) != 0.0)
        })
    }

    fn broken_on_land(&self, state: &State) -> Vec<usize> {
        (0..self.places.len())
            .flat_map(|place| self.broken(state, Ok(place)))
            .collect()
    }

    pub fn first_state(&self) -> State {
        State {
            at: self.members.iter().map(|member| member.start).collect(),
            boat: self.boat.0,
            counters: self.counters.iter().map(|counter| counter.1).collect(),
        }
    }

    /// `None` if the start breaks a rule.
    pub fn start(&self) -> Option<State> {
        Some(self.first_state()).filter(|start| self.broken_on_land(start).is_empty())
    }

    /// The bit of the only one listed as a rower, or 0.
    pub fn only_rower(&self) -> u32 {
        if self.rowers.count_ones() == 1 {
            self.rowers
        } else {
            0
        }
    }

    pub fn starting_at(&self, state: &State) -> Self {
        let mut moved = self.clone();
        moved
            .members
            .iter_mut()
            .zip(&state.at)
            .for_each(|(member, &at)| member.start = at);
        moved
            .counters
            .iter_mut()
            .zip(&state.counters)
            .for_each(|(counter, &value)| counter.1 = value);
        moved.boat.0 = state.boat;
        moved
    }

    pub fn is_goal(&self, state: &State) -> bool {
        let goals = self
            .members
            .iter()
            .map(|member| member.goal)
            .chain([self.boat.1]);
        goals
            .zip(state.at.iter().chain([&state.boat]))
            .all(|(goal, at)| goal.is_none_or(|goal| goal == *at))
    }

    /// The next state and the cost, or else the rules that the crossing breaks.
    pub fn cross(&self, state: &State, load: u32, to: usize) -> Result<(State, i64), Vec<usize>> {
        let fits = load.count_ones() as usize <= self.seats
            && self.of(load).map(|member| member.weight).sum::<f64>() <= self.max_weight;
        if !fits
            || load & self.rowers == 0
            || load & !self.company(state, state.boat) != 0
            || !self.routes.contains(&(state.boat, to))
        {
            return Err(Vec::new());
        }
        let over_load = |expr| self.value(expr, state, Err((load, to)), &HashMap::new());
        let next = State {
            at: state
                .at
                .iter()
                .enumerate()
                .map(|(member, &at)| if load >> member & 1 == 1 { to } else { at })
                .collect(),
            boat: to,
            counters: self
                .counters
                .iter()
                .map(|counter| over_load(&counter.2).floor() as i64)
                .collect(),
        };
        let in_range = next
            .counters
            .iter()
            .zip(&self.counters)
            .all(|(value, counter)| (0..=counter.3).contains(value));
        let broken: Vec<_> = self
            .broken(state, Err((load, to)))
            .chain(if in_range {
                self.broken_on_land(&next)
            } else {
                Vec::new()
            })
            .collect();
        if in_range && broken.is_empty() {
            Ok((
                next,
                (over_load(self.cost.as_ref().unwrap()) * 1024.0) as i64,
            ))
        } else {
            Err(broken)
        }
    }

    /// Every load at hand, with every place.
    pub fn tries(&self, state: &State) -> impl Iterator<Item = (u32, usize)> {
        let here = self.company(state, state.boat);
        let loads =
            std::iter::successors(Some(here), move |load| Some(load.wrapping_sub(1) & here))
                .take_while(|&load| load != 0);
        loads
            .filter(|load| load.count_ones() as usize <= self.seats)
            .flat_map(|load| (0..self.places.len()).map(move |to| (load, to)))
    }

    pub fn solve(&self) -> Answer {
        let (mut answer, mut fired, mut edges) = (Answer::default(), HashSet::new(), Vec::new());
        let mut queue: BTreeSet<(Label, State)> = self
            .start()
            .map(|start| ((0, 0), start))
            .into_iter()
            .collect();
        while let Some((label, state)) = queue.pop_first() {
            if answer.labels.contains_key(&state) {
                continue;
            }
            answer.labels.insert(state.clone(), label);
            let mut own = Vec::new();
            for (load, to) in self.tries(&state) {
                match self.cross(&state, load, to) {
                    Ok((next, cost)) if !answer.labels.contains_key(&next) => {
                        queue.insert(((label.0 + cost, label.1 + 1), next.clone()));
                        own.push((load, (label.0 + cost, label.1 + 1), next));
                    }
                    other => fired.extend(other.err().unwrap_or_default()),
                }
            }
            edges.push((state, own));
        }
        answer.idle = (1..=self.rules.len())
            .filter(|rule| !fired.contains(&(rule - 1)))
            .collect();
        let best = answer
            .labels
            .iter()
            .filter(|(state, _)| self.is_goal(state))
            .map(|(_, label)| *label)
            .min();
        let Some(best) = best.filter(|best| {
            self.budget
                .is_none_or(|budget| best.0 as f64 <= budget * 1024.0)
        }) else {
            return answer;
        };
        answer.best = Some((best.0 as f64 / 1024.0, best.1));
        let mut onward: HashMap<&State, (u128, u128)> = HashMap::new();
        for (state, own) in edges.iter().rev() {
            let ends = u128::from(self.is_goal(state) && answer.labels[state] == best);
            let (mut counts, mut shown) = ((ends, ends), HashSet::new());
            for (load, _, next) in own
                .iter()
                .filter(|(_, label, next)| answer.labels[next] == *label)
            {
                let mut look: Vec<usize> = (0..self.members.len())
                    .filter(|at| load >> at & 1 == 1)
                    .map(|at| self.alike[at])
                    .collect();
                look.sort_unstable();
                counts.0 += onward[next].0;
                counts.1 += if shown.insert((look, next.boat)) {
                    onward[next].1
                } else {
                    0
                };
            }
            onward.insert(state, counts);
        }
        (answer.plans, answer.distinct) = onward[&edges[0].0];
        answer
    }

    /// The cost of a plan and whether it reaches the goal, or the number of its first illegal crossing.
    pub fn replay(&self, plan: &[(u32, usize)]) -> Result<(f64, bool), usize> {
        let (mut state, mut total) = (self.start().ok_or(1_usize)?, 0.0);
        for (step, &(load, to)) in (1..).zip(plan) {
            let (next, cost) = self.cross(&state, load, to).map_err(|_| step)?;
            (state, total) = (next, total + cost as f64 / 1024.0);
            if self.budget.is_some_and(|budget| total > budget) {
                return Err(step);
            }
        }
        Ok((total, self.is_goal(&state)))
    }
}

pub fn loads(plan: &alcuin::Plan) -> Vec<(u32, usize)> {
    plan.crossings()
        .map(|crossing| {
            (
                crossing.aboard.iter().map(|member| 1 << member).sum(),
                crossing.to.into(),
            )
        })
        .collect()
}
