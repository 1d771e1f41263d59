//! From a clean puzzle file to a [`Reference`].

use std::collections::HashMap;

use toml::{Table, Value};

use super::expr::{Expr, parse, walk};
use super::{Counter, Member, Reference, Rule};

/// A lone value stands for a list of one.
fn list(value: Option<&Value>) -> Vec<Value> {
    value.map_or(Vec::new(), |value| {
        value.as_array().cloned().unwrap_or(vec![value.clone()])
    })
}

/// The text under `key`, or of the value itself if it has no such key.
fn text(value: &Value, key: &str) -> String {
    let value = value.get(key).unwrap_or(value);
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

impl Reference {
    pub fn new(toml: &str) -> Self {
        let file: Table = toml.parse().unwrap();
        let mut this = Self::default();
        for (name, value) in file
            .get("params")
            .and_then(Value::as_table)
            .into_iter()
            .flatten()
        {
            let numbers: Vec<f64> = list(value.get("value").or(Some(value)))
                .iter()
                .map(|item| text(item, "").parse().unwrap())
                .collect();
            this.params.insert(name.clone(), numbers);
        }
        this.places = list(file.get("places"))
            .iter()
            .map(|place| text(place, "name"))
            .collect();
        if this.places.is_empty() {
            this.places = vec!["near".into(), "far".into()];
        }
        let count = this.places.len();
        for (a, b) in (0..count)
            .flat_map(|a| (0..count).map(move |b| (a, b)))
            .filter(|(a, b)| a != b)
        {
            let joins = |pair: &Value| {
                [a, b].iter().all(|&end| {
                    list(Some(pair))
                        .iter()
                        .any(|name| this.place(name) == Some(end))
                })
            };
            let routes = file.get("routes").cloned().unwrap_or("line".into());
            if routes.as_str().map_or_else(
                || list(Some(&routes)).iter().any(joins),
                |word| word == "all" || a.abs_diff(b) == 1,
            ) {
                this.routes.insert((a, b));
            }
        }
        list(file.get("travellers"))
            .iter()
            .for_each(|kind| this.add_kind(kind));
        let mut singled_out = Vec::new();
        for (name, group) in file
            .get("groups")
            .and_then(Value::as_table)
            .into_iter()
            .flatten()
        {
            this.sets.insert(
                name.clone(),
                this.set(group.get("members").unwrap_or(group), &mut singled_out),
            );
        }
        let boat = &file["boat"];
        this.seats = boat
            .get("seats")
            .map_or(99, |seats| this.number(seats, 0) as usize);
        this.max_weight = boat
            .get("max_weight")
            .map_or(f64::MAX, |limit| this.number(limit, 0));
        this.rowers = boat
            .get("rowers")
            .map_or(u32::MAX, |rowers| this.set(rowers, &mut singled_out));
        let timed = this.members.iter().any(|member| member.time > 0.0);
        this.cost =
            Some(parse(&boat.get("cost").map_or(
                if timed { "slowest" } else { "1" }.into(),
                |cost| text(cost, ""),
            )));
        this.boat_start = boat
            .get("start")
            .and_then(|start| this.place(start))
            .unwrap_or(0);
        this.boat_goal = boat.get("goal").and_then(|goal| this.place(goal));
        let is_set = |key| boat.get(key).is_some_and(|value| value.as_bool().unwrap());
        this.empty = is_set("empty");
        this.returns = is_set("returns");
        this.budget = file.get("budget").map(|budget| this.number(budget, 0));
        for counter in list(file.get("counters")) {
            let whole = |key| {
                counter
                    .get(key)
                    .map_or(0, |value| this.number(value, 0) as i64)
            };
            this.counters.push(Counter {
                name: text(&counter, "name"),
                start: whole("start"),
                next: parse(&text(&counter, "next")),
                max: whole("max"),
            });
        }
        list(file.get("forbid"))
            .iter()
            .for_each(|rule| this.add_rule(rule));
        this.enabled = (0..this.rules.len()).collect();
        this.find_alike(singled_out);
        this
    }

    fn add_kind(&mut self, kind: &Value) {
        let name = text(kind, "name");
        let count = kind
            .get("count")
            .map(|count| self.number(count, 0) as usize);
        self.sets.insert(
            name.clone(),
            ((1 << count.unwrap_or(1)) - 1) << self.members.len(),
        );
        for at in 0..count.unwrap_or(1) {
            let own = |key| kind.get(key).map(|value| value.get(at).unwrap_or(value));
            let [weight, time] = ["weight", "time"]
                .map(|key| own(key).map_or(0.0, |value| self.number(value, at + 1)));
            self.members.push(Member {
                name: count.map_or(name.clone(), |_| format!("{name}[{}]", at + 1)),
                kind: name.clone(),
                weight,
                time,
                start: own("start")
                    .and_then(|start| self.place(start))
                    .unwrap_or(0),
                goal: own("goal").map_or(Some(self.places.len() - 1), |goal| self.place(goal)),
            });
        }
    }

    fn add_rule(&mut self, rule: &Value) {
        let when = parse(&text(rule, "when"));
        let mut ranges = HashMap::new();
        walk(&when, None, &mut |node, inside| match (node, inside) {
            (Expr::Name(name), Some(kind))
                if ["i", "j", "k"].contains(&name.as_str()) && self.sets.contains_key(kind) =>
            {
                let range = ranges.entry(name.clone()).or_insert(0);
                *range = self.sets[kind].count_ones().max(*range);
            }
            _ => {}
        });
        let mut choices = vec![HashMap::new()];
        for (name, range) in ranges {
            let with = |choice: &HashMap<String, f64>, value: u32| {
                choice
                    .clone()
                    .into_iter()
                    .chain([(name.clone(), value.into())])
                    .collect()
            };
            choices = choices
                .iter()
                .flat_map(|choice| (1..=range).map(|value| with(choice, value)))
                .collect();
        }
        let at = rule
            .get("at")
            .map_or(vec!["land".into(), "boat".into()], |at| {
                list(Some(at)).iter().map(|at| text(at, "")).collect()
            });
        self.rules.push(Rule { when, at, choices });
    }

    /// Members are alike if they differ only in name, and nothing in the file singles them out.
    fn find_alike(&mut self, mut singled_out: Vec<String>) {
        let exprs = self
            .rules
            .iter()
            .map(|rule| &rule.when)
            .chain(self.counters.iter().map(|counter| &counter.next))
            .chain(&self.cost);
        for expr in exprs {
            walk(expr, None, &mut |node, _| {
                if let Expr::Index(kind, index) = node {
                    let kind = kind.rsplit('.').next().unwrap().to_owned();
                    singled_out.push(if let Expr::Number(at) = **index {
                        format!("{kind}[{at}]")
                    } else {
                        kind.clone()
                    });
                }
            });
        }
        let plain = |member: &Member| {
            Some(Member {
                name: String::new(),
                ..member.clone()
            })
            .filter(|_| !singled_out.contains(&member.name) && !singled_out.contains(&member.kind))
        };
        let first_alike = |(at, member)| {
            self.members
                .iter()
                .position(|other| plain(other).is_some() && plain(other) == plain(member))
                .unwrap_or(at)
        };
        self.alike = self.members.iter().enumerate().map(first_alike).collect();
    }

    fn place(&self, name: &Value) -> Option<usize> {
        self.places
            .iter()
            .position(|place| Some(place.as_str()) == name.as_str())
    }

    fn number(&self, value: &Value, i: usize) -> f64 {
        self.eval(&parse(&text(value, "")), 0, &[], &|_| i as f64)
    }

    fn set(&self, names: &Value, singled_out: &mut Vec<String>) -> u32 {
        list(Some(names))
            .iter()
            .map(|name| text(name, ""))
            .fold(0, |set, name| {
                set | self.sets.get(&name).copied().unwrap_or_else(|| {
                    singled_out.push(name.clone());
                    1 << self
                        .members
                        .iter()
                        .position(|member| member.name == name)
                        .unwrap()
                })
            })
    }
}
