//! A student's estimate of the cost still to come, and whether it is admissible and consistent.

use hashbrown::HashMap;

use super::{Graph, Space};
use crate::base::error::Mistake;
use crate::base::limits::{Limit, Watch};
use crate::base::number::Number;
use crate::base::score::RawScore;
use crate::puzzle::rule::{self, Context, Expr, Expression, Scope, Term};
use crate::puzzle::{Meaning, Member, Puzzle};

pub(crate) struct Heuristic {
    expression: Expression,
    /// It is not the default, which is consistent by its making.
    given: bool,
    /// The decimal place in which it and costs can be added.
    scale: u32,
    cost_scale: u32,
}

/// What was found of a heuristic. One that is not admissible is not consistent either.
pub(crate) struct Judged<'p> {
    pub expression: String,
    /// With the space that numbers its states.
    pub flaw: Option<(Space<'p>, Flaw)>,
}

pub(crate) enum Flaw {
    Overestimate {
        state: usize,
        h: Number,
        remaining: Number,
    },
    /// It falls by more than the crossing costs.
    Drop {
        from: usize,
        to: usize,
        aboard: Box<[Member]>,
        h: [Number; 2],
        cost: Number,
    },
}

impl Judged<'_> {
    pub fn is_admissible(&self) -> bool {
        !matches!(self.flaw, Some((_, Flaw::Overestimate { .. })))
    }
}

/// A student sees the labels, and not the file. One that two kinds share, or that is already a name,
/// stands for nothing new.
fn with_labels_as_names(puzzle: &Puzzle) -> Puzzle {
    let mut kinds_by_label: HashMap<&str, Option<usize>> = HashMap::new();
    for (at, kind) in puzzle.kinds.iter().enumerate() {
        for label in kind.label.versions() {
            let only = kinds_by_label.entry(label).or_insert(Some(at));
            *only = only.filter(|&other| other == at);
        }
    }
    let mut labelled = puzzle.clone();
    for (label, kind) in kinds_by_label {
        if let Some(kind) = kind.filter(|_| puzzle.names.get(label).is_none()) {
            labelled.names.add(label, Meaning::Kind(kind));
        }
    }
    labelled
}

impl Heuristic {
    /// The default is each traveller's share of the cheapest full boat, which never overestimates.
    pub fn new(puzzle: &Puzzle, text: Option<&str>) -> Result<Self, Mistake> {
        let labelled = text.map(|_| with_labels_as_names(puzzle));
        let parse = |text: &str| {
            let scope = Scope {
                puzzle: labelled.as_ref().unwrap_or(puzzle),
                context: Context::Heuristic,
            };
            rule::parse(text, scope).map_err(|mistake| mistake.quote(text))
        };
        let cost = puzzle.boat.cost.bounds;
        let seats = puzzle
            .boat
            .seats
            .unwrap_or(u64::MAX)
            .min(puzzle.travellers().into())
            .max(1);
        let expression = match text {
            Some(text) => parse(text)?,
            None => {
                // Rounded down, to two more decimal places than a cost has.
                let share = Number::new(cost.low * 100 / i128::from(seats), cost.scale + 2);
                parse(&format!("{share} * everyone")).or_else(|_| parse("0"))?
            }
        };
        Ok(Self {
            scale: expression.bounds.scale.max(cost.scale),
            cost_scale: cost.scale,
            expression,
            given: text.is_some(),
        })
    }

    /// Its value over those who are not yet at their goal.
    pub fn of(&self, space: &Space, state: usize) -> i128 {
        let puzzle = space.puzzle;
        let away: Vec<_> = space.away(state).collect();
        let total = |value: &dyn Fn(Member) -> i64| {
            away.iter()
                .map(|&(member, count)| value(member) * count as i64)
                .sum()
        };
        let value = self.expression.expr.eval(&|term| match term {
            Term::Kind(kind) => {
                total(&|member| puzzle.kinds[kind].members.contains(&member).into())
            }
            Term::Group(group) => {
                total(&|member| puzzle.groups[group].members.contains(member).into())
            }
            Term::Member(wanted) => total(&|member| (member == wanted).into()),
            Term::Everyone => total(&|_| 1),
            Term::Weight => total(&|member| puzzle.traits(member).weight),
            Term::Slowest => away
                .iter()
                .map(|&(member, _)| puzzle.traits(member).time)
                .max()
                .unwrap_or(0),
            Term::Boat => (space.boat(state) == puzzle.boat.start).into(),
            Term::Counter(counter) => space.counters(state).nth(counter).unwrap_or(0),
            Term::Subscript { .. } | Term::Variable(_) | Term::From(_) | Term::To(_) => 0,
        });
        self.expression.number(value.into()).floor_at(self.scale)
    }

    /// Whether it may name one of some members who are alike.
    pub fn tells_alike_apart(&self, puzzle: &Puzzle) -> bool {
        let names_one = |node: &Expr| match node {
            Expr::Term(Term::Member(member)) => puzzle.kind(*member).count() > 1,
            other => matches!(other, Expr::Indexed { .. }),
        };
        self.expression.expr.any(names_one)
    }

    /// Judges it over every reachable state. The counterexample is the one nearest to the goal.
    pub fn judge<'p>(
        &self,
        puzzle: &'p Puzzle,
        by_kind: bool,
        watch: &Watch,
    ) -> Result<Judged<'p>, Limit> {
        let expression = self.expression.source.clone();
        if !self.given {
            return Ok(Judged {
                expression,
                flaw: None,
            });
        }
        // Counting alike members together changes no verdict, and leaves far fewer states.
        let by_kind = by_kind || puzzle.has_alike() && !self.tells_alike_apart(puzzle);
        let graph = Graph::new(puzzle, by_kind, &watch.clone())?;
        let values: Vec<i128> = (0..graph.nodes.len())
            .map(|state| self.of(&graph.space, state))
            .collect();
        let flaw = self
            .overestimate(&graph, &values)
            .or_else(|| self.steep_drop(&graph, &values));
        Ok(Judged {
            expression,
            flaw: flaw.map(|flaw| (graph.space, flaw)),
        })
    }

    /// A counterexample to its being admissible, given its value at each state.
    fn overestimate(&self, graph: &Graph, values: &[i128]) -> Option<Flaw> {
        let too_high = |state: usize| {
            let remaining = graph.nodes[state].remaining?;
            (values[state] > self.cost(remaining.cost)).then_some((remaining, state))
        };
        let (remaining, state) = (0..values.len()).filter_map(too_high).min()?;
        Some(Flaw::Overestimate {
            state,
            h: self.number(values[state]),
            remaining: graph.space.puzzle.cost(remaining.cost),
        })
    }

    /// A counterexample to its being consistent, given its value at each state.
    fn steep_drop(&self, graph: &Graph, values: &[i128]) -> Option<Flaw> {
        const NO_WAY_ON: RawScore = RawScore {
            cost: i128::MAX,
            crossings: 0,
        };
        let steep = graph.edges.iter().filter(|edge| {
            values[edge.from] > values[edge.to].saturating_add(self.cost(edge.cost.into()))
        });
        let edge =
            steep.min_by_key(|edge| graph.nodes[edge.from].remaining.unwrap_or(NO_WAY_ON))?;
        Some(Flaw::Drop {
            from: edge.from,
            to: edge.to,
            aboard: edge.aboard.clone(),
            h: [edge.from, edge.to].map(|state| self.number(values[state])),
            cost: graph.space.puzzle.cost(edge.cost.into()),
        })
    }

    /// A cost in the same units as the heuristic.
    pub fn cost(&self, units: i128) -> i128 {
        units.saturating_mul(10_i128.pow(self.scale - self.cost_scale))
    }

    pub fn number(&self, units: i128) -> Number {
        Number::new(units, self.scale)
    }
}
