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
    /// Every way to give values to `i`, `j` and `k`.
    choices: Vec<HashMap<String, f64>>,
}

#[derive(Clone)]
struct Counter {
    name: String,
    start: i64,
    next: Expr,
    max: i64,
}

/// Where an expression is judged.
#[derive(Clone, Copy)]
enum Site {
    Land { place: usize },
    Boat { load: u32, to: usize },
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
    /// A number is a list of one.
    params: HashMap<String, Vec<f64>>,
    /// Kinds and groups, one bit a member.
    sets: HashMap<String, u32>,
    routes: HashSet<(usize, usize)>,
    max_weight: f64,
    rowers: u32,
    cost: Option<Expr>,
    pub empty: bool,
    returns: bool,
    boat_start: usize,
    boat_goal: Option<usize>,
    counters: Vec<Counter>,
    rules: Vec<Rule>,
    /// For each member, the first that is alike to it.
    alike: Vec<usize>,
}

/// Costs are added as whole numbers, this many to 1.
const COST_UNITS: f64 = 1024.0;

/// How far a state is from the start. The cheaper is nearer, and then the one with fewer crossings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    cost: i64,
    crossings: u64,
}

#[derive(Debug, Default)]
pub struct Answer {
    /// The cost and the crossings of a best plan.
    pub best: Option<(f64, u64)>,
    /// How many best plans there are.
    pub plans: u128,
    /// The same, when members who are alike are not told apart.
    pub distinct: u128,
    pub reachable: HashMap<State, Distance>,
    /// The rules that never stop a crossing, from 1.
    pub idle: Vec<usize>,
}

/// A state, with its crossings to states that the search had not yet settled.
struct Visit {
    state: State,
    steps: Vec<Step>,
}

struct Step {
    load: u32,
    to: usize,
    next: State,
    /// Of `next`, when it is reached this way.
    distance: Distance,
}

#[derive(Clone, Copy)]
struct PlanCount {
    all: u128,
    distinct: u128,
}

impl Reference {
    fn members_in(&self, company: u32) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .enumerate()
            .filter(move |(at, _)| company >> at & 1 == 1)
            .map(|(_, member)| member)
    }

    /// `ashore` has the company at each place.
    fn eval(&self, expr: &Expr, here: u32, ashore: &[u32], other: &dyn Fn(&str) -> f64) -> f64 {
        let eval = |part: &Expr| self.eval(part, here, ashore, other);
        let written = match expr {
            Expr::Name(name) | Expr::Index(name, _) => name.as_str(),
            _ => "",
        };
        let (company, name) = match written.split_once('.') {
            Some((place, name)) if place != "from" && place != "to" => (
                ashore[self.places.iter().position(|known| known == place).unwrap()],
                name,
            ),
            _ => (here, written),
        };
        match expr {
            Expr::Number(number) => *number,
            Expr::Name(_) => match (name, self.sets.get(name)) {
                (_, Some(set)) => (set & company).count_ones().into(),
                ("everyone", _) => company.count_ones().into(),
                ("weight", _) => self.members_in(company).map(|member| member.weight).sum(),
                ("slowest", _) => self
                    .members_in(company)
                    .map(|member| member.time)
                    .fold(0.0, f64::max),
                _ => self
                    .params
                    .get(name)
                    .map_or_else(|| other(name), |values| values[0]),
            },
            Expr::Index(_, index) if self.params.contains_key(name) => {
                self.params[name][eval(index) as usize - 1]
            }
            Expr::Index(_, index) => {
                let set = self.sets[name];
                let index = eval(index);
                let named =
                    index.fract() == 0.0 && index >= 1.0 && index <= set.count_ones().into();
                (named && company >> (set.trailing_zeros() + index as u32 - 1) & 1 == 1).into()
            }
            Expr::Apply(op, parts) => {
                let a = eval(&parts[0]);
                let b = || eval(&parts[1]);
                match op.as_str() {
                    "+" => a + b(),
                    "-" => a - b(),
                    "*" => a * b(),
                    "%" => a.rem_euclid(b()),
                    "/" => a / b(),
                    "//" => (a / b()).floor(),
                    "abs" => a.abs(),
                    "min" => parts.iter().map(eval).fold(a, f64::min),
                    "max" => parts.iter().map(eval).fold(a, f64::max),
                    "if" => eval(&parts[if a != 0.0 { 1 } else { 2 }]),
                    "in" => parts[1..].iter().any(|item| eval(item) == a).into(),
                    "and" => (a != 0.0 && b() != 0.0).into(),
                    "or" => (a != 0.0 || b() != 0.0).into(),
                    "!=" => (a != b()).into(),
                    "==" => (a == b()).into(),
                    "<" => (a < b()).into(),
                    "<=" => (a <= b()).into(),
                    ">" => (a > b()).into(),
                    ">=" => (a >= b()).into(),
                    _ => panic!("unknown operator {op}"),
                }
            }
        }
    }

    fn value(&self, expr: &Expr, state: &State, site: Site, indexes: &HashMap<String, f64>) -> f64 {
        let company = match site {
            Site::Land { place } => self.company(state, place),
            Site::Boat { load, .. } => load,
        };
        let aboard = match site {
            Site::Land { .. } => 0,
            Site::Boat { load, .. } => load,
        };
        let ashore: Vec<u32> = (0..self.places.len())
            .map(|place| self.company(state, place) & !aboard)
            .collect();
        self.eval(
            expr,
            company,
            &ashore,
            &|name| match (name.split_once('.'), site) {
                (Some(("from", place)), _) => (self.places[state.boat] == place).into(),
                (Some(("to", place)), Site::Boat { to, .. }) => (self.places[to] == place).into(),
                (None, Site::Land { place }) if name == "boat" => (place == state.boat).into(),
                (None, Site::Boat { .. }) if name == "boat" => 1.0,
                _ => self
                    .counters
                    .iter()
                    .position(|counter| counter.name == name)
                    .map_or_else(|| indexes[name], |at| state.counters[at] as f64),
            },
        )
    }

    /// Those at `place`, one bit a member.
    pub fn company(&self, state: &State, place: usize) -> u32 {
        state
            .at
            .iter()
            .rev()
            .fold(0, |set, &at| set << 1 | u32::from(at == place))
    }

    fn broken(&self, state: &State, site: Site) -> impl Iterator<Item = usize> {
        self.enabled.iter().copied().filter(move |&rule| {
            let Rule { when, at, choices } = &self.rules[rule];
            let covers = |at: &String| match site {
                Site::Land { place } => {
                    at == "land"
                        || *at == self.places[place]
                        || at == "behind" && place != state.boat
                }
                Site::Boat { .. } => at == "boat",
            };
            at.iter().any(covers)
                && choices
                    .iter()
                    .any(|indexes| self.value(when, state, site, indexes) != 0.0)
        })
    }

    fn broken_on_land(&self, state: &State) -> Vec<usize> {
        (0..self.places.len())
            .flat_map(|place| self.broken(state, Site::Land { place }))
            .collect()
    }

    pub fn first_state(&self) -> State {
        State {
            at: self.members.iter().map(|member| member.start).collect(),
            boat: self.boat_start,
            counters: self.counters.iter().map(|counter| counter.start).collect(),
        }
    }

    /// `None` if the start breaks a rule.
    pub fn start(&self) -> Option<State> {
        Some(self.first_state()).filter(|start| self.broken_on_land(start).is_empty())
    }

    /// The bit of the only one listed as a rower, or 0.
    pub fn only_rower(&self) -> u32 {
        if self.rowers.count_ones() == 1 && !self.empty {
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
            .for_each(|(counter, &value)| counter.start = value);
        moved.boat_start = state.boat;
        moved
    }

    /// How many members are at their goal, of those who have one.
    pub fn arrived(&self, state: &State) -> u32 {
        self.members
            .iter()
            .zip(&state.at)
            .filter(|(member, at)| member.goal == Some(**at))
            .count() as u32
    }

    pub fn is_goal(&self, state: &State) -> bool {
        let goals = self
            .members
            .iter()
            .map(|member| member.goal)
            .chain([self.boat_goal]);
        goals
            .zip(state.at.iter().chain([&state.boat]))
            .all(|(goal, at)| goal.is_none_or(|goal| goal == *at))
    }

    /// The next state and the cost, or else the rules that the crossing breaks.
    pub fn cross(&self, state: &State, load: u32, to: usize) -> Result<(State, i64), Vec<usize>> {
        let fits = load.count_ones() as usize <= self.seats
            && self
                .members_in(load)
                .map(|member| member.weight)
                .sum::<f64>()
                <= self.max_weight;
        if !fits
            || load & self.rowers == 0 && !(self.empty && load == 0)
            || load & !self.company(state, state.boat) != 0
            || !self.routes.contains(&(state.boat, to))
        {
            return Err(Vec::new());
        }
        let over_load = |expr| self.value(expr, state, Site::Boat { load, to }, &HashMap::new());
        let next = State {
            at: state
                .at
                .iter()
                .enumerate()
                .map(|(member, &at)| if load >> member & 1 == 1 { to } else { at })
                .collect(),
            boat: if self.returns { self.boat_start } else { to },
            counters: self
                .counters
                .iter()
                .map(|counter| over_load(&counter.next).floor() as i64)
                .collect(),
        };
        let in_range = next
            .counters
            .iter()
            .zip(&self.counters)
            .all(|(value, counter)| (0..=counter.max).contains(value));
        let broken: Vec<_> = self
            .broken(state, Site::Boat { load, to })
            .chain(if in_range {
                self.broken_on_land(&next)
            } else {
                Vec::new()
            })
            .collect();
        if in_range && broken.is_empty() {
            Ok((
                next,
                (over_load(self.cost.as_ref().unwrap()) * COST_UNITS) as i64,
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
            .chain(self.empty.then_some(0))
            .filter(|load| load.count_ones() as usize <= self.seats)
            .flat_map(|load| (0..self.places.len()).map(move |to| (load, to)))
    }

    /// Dijkstra's search over every reachable state.
    pub fn solve(&self) -> Answer {
        let mut answer = Answer::default();
        let mut fired = HashSet::new();
        let mut visits = Vec::new();
        let mut queue = BTreeSet::new();
        queue.extend(self.start().map(|start| (Distance::default(), start)));
        while let Some((so_far, state)) = queue.pop_first() {
            if answer.reachable.contains_key(&state) {
                continue;
            }
            answer.reachable.insert(state.clone(), so_far);
            let mut steps = Vec::new();
            for (load, to) in self.tries(&state) {
                match self.cross(&state, load, to) {
                    Err(broken) => fired.extend(broken),
                    Ok((next, _)) if answer.reachable.contains_key(&next) => {}
                    Ok((next, cost)) => {
                        let distance = Distance {
                            cost: so_far.cost + cost,
                            crossings: so_far.crossings + 1,
                        };
                        queue.insert((distance, next.clone()));
                        steps.push(Step {
                            load,
                            to,
                            next,
                            distance,
                        });
                    }
                }
            }
            visits.push(Visit { state, steps });
        }
        answer.idle = (1..=self.rules.len())
            .filter(|rule| !fired.contains(&(rule - 1)))
            .collect();
        let best = answer
            .reachable
            .iter()
            .filter(|(state, _)| self.is_goal(state))
            .map(|(_, distance)| *distance)
            .min()
            .filter(|best| self.affords(best.cost as f64 / COST_UNITS));
        if let Some(best) = best {
            let count = self.count_plans(&visits, &answer.reachable, best);
            answer.best = Some((best.cost as f64 / COST_UNITS, best.crossings));
            answer.plans = count.all;
            answer.distinct = count.distinct;
        }
        answer
    }

    fn affords(&self, cost: f64) -> bool {
        self.budget.is_none_or(|budget| cost <= budget)
    }

    /// Counts the best ways on from each state, from the farthest back to the start.
    fn count_plans(
        &self,
        visits: &[Visit],
        distances: &HashMap<State, Distance>,
        best: Distance,
    ) -> PlanCount {
        let mut onward: HashMap<&State, PlanCount> = HashMap::new();
        for Visit { state, steps } in visits.iter().rev() {
            let ends = u128::from(self.is_goal(state) && distances[state] == best);
            let mut count = PlanCount {
                all: ends,
                distinct: ends,
            };
            let mut seen = HashSet::new();
            for step in steps
                .iter()
                .filter(|step| distances[&step.next] == step.distance)
            {
                count.all += onward[&step.next].all;
                if seen.insert((self.look(step.load), step.to)) {
                    count.distinct += onward[&step.next].distinct;
                }
            }
            onward.insert(state, count);
        }
        onward[&visits[0].state]
    }

    /// What a load looks like to someone who cannot tell alike members apart.
    fn look(&self, load: u32) -> Vec<usize> {
        let mut look: Vec<usize> = (0..self.members.len())
            .filter(|at| load >> at & 1 == 1)
            .map(|at| self.alike[at])
            .collect();
        look.sort_unstable();
        look
    }

    /// The cost of a plan and whether it reaches the goal, or the number of its first illegal crossing.
    pub fn replay(&self, plan: &[(u32, usize)]) -> Result<(f64, bool), usize> {
        let mut state = self.start().ok_or(1_usize)?;
        let mut total = 0.0;
        for (step, &(load, to)) in (1..).zip(plan) {
            let (next, cost) = self.cross(&state, load, to).map_err(|_| step)?;
            state = next;
            total += cost as f64 / COST_UNITS;
            if !self.affords(total) {
                return Err(step);
            }
        }
        Ok((total, self.is_goal(&state)))
    }
}

/// Each crossing as its load, one bit a member, and where it goes.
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
