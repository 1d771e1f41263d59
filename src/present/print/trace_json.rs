//! Traces and comparisons for programs. Each step is made as it is written.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::json::Stream;
use crate::base::number::Number;
use crate::present::words::Lang;
use crate::solve::Strategy;
use crate::study::Status;
use crate::textbook::{Comparison, Effort, Flaw, Judged, Trace, Tried, Upshot};

/// Whole frontiers grow with the square of the steps. Past this many entries in all, each is cut short.
const MOST_IN_ALL: usize = 1_000_000;
const MOST_IN_ONE: usize = 50;

#[derive(Serialize)]
struct Report<'a, S> {
    strategy: Strategy,
    status: Status,
    steps: S,
    expanded: u64,
    generated: u64,
    largest_frontier: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    crossings: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<Map<String, Value>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<Verdict<'a>>,
}

#[derive(Serialize)]
struct Verdict<'a> {
    expression: &'a str,
    admissible: bool,
    consistent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Value>,
}

impl Judged<'_> {
    fn json(&self, lang: Lang) -> Verdict<'_> {
        let counterexample = self.flaw.as_ref().map(|(space, flaw)| match flaw {
            Flaw::Overestimate { state, h, remaining } => {
                json!({ "state": space.json(*state), "h": h, "remaining": remaining, "reason": self.words(lang) })
            }
            Flaw::Drop { from, to, aboard, h, cost } => json!({
                "state": space.json(*from), "h": h[0], "aboard": space.load_json(aboard), "cost": cost,
                "next": space.json(*to), "next_h": h[1], "reason": self.words(lang),
            }),
        });
        Verdict {
            expression: &self.expression,
            admissible: self.is_admissible(),
            consistent: self.flaw.is_none(),
            counterexample,
        }
    }
}

impl Trace<'_> {
    fn scored(&self, mut json: Map<String, Value>, node: usize) -> Map<String, Value> {
        json.extend(
            self.search
                .scores(node)
                .into_iter()
                .map(|(letter, value)| (letter.to_owned(), json!(value))),
        );
        json
    }

    fn node_json(&self, node: usize) -> Map<String, Value> {
        self.scored(
            self.search.space.brief_json(self.search.nodes[node].state),
            node,
        )
    }

    fn tried_json(&self, tried: &Tried) -> Value {
        let (space, puzzle) = (&self.search.space, self.search.space.puzzle);
        let (fate, key, value) = match tried.fate {
            Upshot::New(node) => ("new", "state", self.node_json(node as usize).into()),
            Upshot::Better { node, .. } => {
                ("better", "state", self.node_json(node as usize).into())
            }
            Upshot::Seen(node) => ("seen", "state", self.node_json(node as usize).into()),
            Upshot::Rule(rule, _) => ("illegal", "rule", json!(rule + 1)),
            Upshot::Counter(counter) => (
                "illegal",
                "counter",
                json!(puzzle.counters[usize::from(counter)].name),
            ),
            Upshot::OverBudget => ("illegal", "budget", json!(puzzle.budget)),
        };
        let (from, aboard) = (
            self.search.nodes[tried.from as usize].state,
            space.load_json(self.aboard(tried)),
        );
        let mut json = json!({ "from": from, "to": puzzle.place_name(tried.to), "aboard": aboard, "fate": fate, key: value });
        if let Upshot::Rule(_, place) = tried.fate {
            json["at"] = place
                .map_or("boat", |place| puzzle.place_name(place))
                .into();
        }
        json
    }

    /// What `trace --json` prints.
    pub fn json(&self, lang: Lang) -> impl Serialize {
        let search = &self.search;
        let whole = self.frontiers(0).map(|(_, size, _)| size).sum::<usize>() <= MOST_IN_ALL;
        let steps = move || {
            self.frontiers(if whole { usize::MAX } else { MOST_IN_ONE })
                .map(|(step, size, frontier)| {
                    let state = search.space.json(search.nodes[step.node].state);
                    let mut json = self.scored(
                        Map::from_iter([("state".to_owned(), state.into())]),
                        step.node,
                    );
                    json.extend(
                        step.depth_limit
                            .map(|limit| ("depth_limit".to_owned(), limit.into())),
                    );
                    json.insert(
                        "tried".into(),
                        self.tried(step)
                            .iter()
                            .map(|tried| self.tried_json(tried))
                            .collect(),
                    );
                    json.insert(
                        "frontier".into(),
                        frontier
                            .into_iter()
                            .map(|node| self.node_json(node))
                            .collect(),
                    );
                    json.insert("frontier_size".into(), size.into());
                    json
                })
        };
        let (cost, crossings) = self
            .goal
            .map(|goal| search.score(goal))
            .map(|score| (score.cost, score.crossings))
            .unzip();
        Report {
            strategy: search.strategy,
            status: Status::of(&self.goal),
            steps: Stream(steps),
            expanded: search.expanded,
            generated: search.generated,
            largest_frontier: search.largest_frontier,
            crossings,
            cost,
            optimal: self.optimal,
            path: self.goal.map(|goal| {
                search
                    .path(goal)
                    .into_iter()
                    .map(|node| self.node_json(node))
                    .collect()
            }),
            heuristic: self.judged.as_ref().map(|judged| judged.json(lang)),
        }
    }
}

impl Comparison<'_> {
    /// What `trace --compare --json` prints.
    pub fn json(&self, lang: Lang) -> impl Serialize {
        #[derive(Serialize)]
        struct Row<'a> {
            #[serde(flatten)]
            effort: &'a Effort,
            #[serde(skip_serializing_if = "Option::is_none")]
            heuristic: Option<Verdict<'a>>,
        }
        let row = |effort| Row {
            effort,
            heuristic: effort
                .strategy
                .is_informed()
                .then(|| self.judged.json(lang)),
        };
        self.rows.iter().map(row).collect::<Vec<_>>()
    }
}
