//! Traces and comparisons for programs. Each step is made as it is written.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::json::Stream;
use crate::base::number::Number;
use crate::present::words::Lang;
use crate::solve::Strategy;
use crate::study::Status;
use crate::textbook::{
    Comparison, Flaw, Judged, LoggedOutcome, Snapshot, Space, StrategyRun, Trace, TriedLoad,
};

/// Whole frontiers grow with the square of the steps. Past this many entries in all, each is cut short.
const MOST_IN_ALL: usize = 1_000_000;
const MOST_IN_ONE: usize = 50;

#[derive(Serialize)]
struct TraceReport<'a, S, P> {
    strategy: Strategy,
    status: Status,
    steps: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    predecessors: Option<P>,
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
    heuristic: Option<HeuristicReport<'a>>,
}

#[derive(Serialize)]
struct HeuristicReport<'a> {
    expression: &'a str,
    admissible: bool,
    consistent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Value>,
}

impl Flaw {
    fn json(&self, space: &Space, reason: &str) -> Value {
        match self {
            Self::Overestimate {
                state,
                h,
                remaining,
            } => json!({
                "state": space.json(*state),
                "h": h,
                "remaining": remaining,
                "reason": reason,
            }),
            Self::Drop {
                from,
                to,
                aboard,
                h: [before, after],
                cost,
            } => json!({
                "state": space.json(*from),
                "h": before,
                "aboard": space.load_json(aboard),
                "cost": cost,
                "next": space.json(*to),
                "next_h": after,
                "reason": reason,
            }),
        }
    }
}

impl Judged<'_> {
    fn json(&self, lang: Lang) -> HeuristicReport<'_> {
        let counterexample = self
            .flaw
            .as_ref()
            .map(|(space, flaw)| flaw.json(space, &self.words(lang)));
        HeuristicReport {
            expression: &self.expression,
            admissible: self.is_admissible(),
            consistent: self.flaw.is_none(),
            counterexample,
        }
    }
}

impl Trace<'_> {
    fn scored(&self, mut json: Map<String, Value>, node: usize) -> Map<String, Value> {
        for score in self.search.evaluations(node) {
            json.insert(score.letter.to_owned(), json!(score.value));
        }
        json
    }

    fn node_json(&self, node: usize) -> Map<String, Value> {
        self.scored(
            self.search.space.brief_json(self.search.nodes[node].state),
            node,
        )
    }

    fn tried_json(&self, tried: &TriedLoad) -> Value {
        let space = &self.search.space;
        let puzzle = space.puzzle;
        let fate = match tried.outcome {
            LoggedOutcome::New(_) => "new",
            LoggedOutcome::Better { .. } => "better",
            LoggedOutcome::Seen(_) => "seen",
            LoggedOutcome::Rule { .. } | LoggedOutcome::Counter(_) | LoggedOutcome::OverBudget => {
                "illegal"
            }
        };
        let mut json = json!({
            "from": self.search.nodes[tried.from as usize].state,
            "to": puzzle.place_name(tried.to),
            "aboard": space.load_json(self.aboard(tried)),
            "fate": fate,
        });
        match tried.outcome {
            LoggedOutcome::New(node)
            | LoggedOutcome::Better { node, .. }
            | LoggedOutcome::Seen(node) => {
                json["state"] = self.node_json(node as usize).into();
            }
            LoggedOutcome::Rule { rule, place } => {
                json["rule"] = json!(rule + 1);
                json["at"] = place
                    .map_or("boat", |place| puzzle.place_name(place))
                    .into();
            }
            LoggedOutcome::Counter(counter) => {
                json["counter"] = json!(puzzle.counters[usize::from(counter)].name);
            }
            LoggedOutcome::OverBudget => json["budget"] = json!(puzzle.budget),
        }
        json
    }

    fn step_json(&self, snapshot: Snapshot) -> Map<String, Value> {
        let step = snapshot.step;
        let state = self.search.space.json(self.search.nodes[step.node].state);
        let mut json = self.scored(Map::from_iter([("state".into(), state.into())]), step.node);
        if let Some(limit) = step.depth_limit {
            json.insert("depth_limit".into(), limit.into());
        }
        let tried = self.tried(step).iter().map(|tried| self.tried_json(tried));
        json.insert("tried".into(), tried.collect());
        let frontier = snapshot.frontier.iter().map(|&node| self.node_json(node));
        json.insert("frontier".into(), frontier.collect());
        json.insert("frontier_size".into(), snapshot.frontier_size.into());
        json
    }

    /// What `trace --json` prints.
    pub fn json(&self, lang: Lang) -> impl Serialize {
        let search = &self.search;
        let entries: usize = self
            .snapshots(0)
            .map(|snapshot| snapshot.frontier_size)
            .sum();
        let most = if entries <= MOST_IN_ALL {
            usize::MAX
        } else {
            MOST_IN_ONE
        };
        let steps = move || {
            self.snapshots(most)
                .map(|snapshot| self.step_json(snapshot))
        };
        let score = self.goal.map(|goal| search.score(goal));
        TraceReport {
            strategy: search.strategy,
            status: Status::of(&self.goal),
            steps: Stream(steps),
            predecessors: self
                .has_predecessors()
                .then_some(Stream(move || self.predecessors_json())),
            expanded: search.expanded,
            generated: search.generated,
            largest_frontier: search.largest_frontier,
            crossings: score.map(|score| score.crossings),
            cost: score.map(|score| score.cost),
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
        struct StrategyReport<'a> {
            #[serde(flatten)]
            effort: &'a StrategyRun,
            #[serde(skip_serializing_if = "Option::is_none")]
            heuristic: Option<HeuristicReport<'a>>,
        }
        let row = |effort| StrategyReport {
            effort,
            heuristic: effort
                .strategy
                .is_informed()
                .then(|| self.judged.json(lang)),
        };
        self.rows.iter().map(row).collect::<Vec<_>>()
    }
}
