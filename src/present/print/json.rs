//! Solutions for programs. A plan is written as it is walked, never built up as a tree.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::base::limits::Limit;
use crate::plan::{Crossing, Plan};
use crate::present::words::Lang;
use crate::puzzle::{Member, Puzzle};
use crate::solve::Solution;

/// A member's name.
struct MemberName<'a> {
    puzzle: &'a Puzzle,
    member: Member,
}

impl Serialize for MemberName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.puzzle.member_name(self.member))
    }
}

/// A list that is made as it is written.
pub(crate) struct Stream<F>(pub F);

impl<I: IntoIterator<Item: Serialize>, F: Fn() -> I> Serialize for Stream<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(items) = self;
        serializer.collect_seq(items())
    }
}

pub(crate) fn names<'a>(puzzle: &'a Puzzle, members: &'a [Member]) -> impl Serialize {
    Stream(move || {
        members
            .iter()
            .map(move |&member| MemberName { puzzle, member })
    })
}

#[derive(serde::Serialize)]
struct CrossingJson<'a, T> {
    from: &'a str,
    to: &'a str,
    aboard: T,
}

impl Plan {
    /// The crossings as a list of `{"from", "to", "aboard"}`.
    pub fn json<'a>(&'a self, puzzle: &'a Puzzle) -> impl Serialize {
        let trip = move |Crossing { from, to, aboard }| CrossingJson {
            from: puzzle.place_name(from),
            to: puzzle.place_name(to),
            aboard: names(puzzle, aboard),
        };
        Stream(move || self.crossings().map(trip))
    }
}

struct SolutionJson<'a> {
    solution: &'a Solution,
    puzzle: &'a Puzzle,
    lang: Lang,
}

impl Serialize for SolutionJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            solution,
            puzzle,
            lang,
        } = *self;
        let mut map = serializer.serialize_map(None)?;
        match solution {
            Solution::Impossible(impossible) => {
                map.serialize_entry("status", "impossible")?;
                map.serialize_entry("reason", &impossible.reason(puzzle, lang))?;
            }
            Solution::Solved(solved) => {
                map.serialize_entry("status", "solved")?;
                map.serialize_entry("crossings", &solved.crossings)?;
                map.serialize_entry("cost", &solved.cost)?;
                map.serialize_entry("engine", &solved.method.to_string())?;
                if !solved.best {
                    map.serialize_entry("optimal", &None::<bool>)?;
                }
                if let Some(plan) = &solved.plan {
                    map.serialize_entry("plan", &plan.json(puzzle))?;
                }
            }
        }
        map.end()
    }
}

impl Solution {
    /// What `solve --json` prints.
    pub fn json<'a>(&'a self, puzzle: &'a Puzzle, lang: Lang) -> impl Serialize {
        SolutionJson {
            solution: self,
            puzzle,
            lang,
        }
    }
}

impl Limit {
    /// What a command prints with `--json` when it meets a limit.
    pub fn json(&self, lang: Lang) -> impl Serialize + use<> {
        serde_json::json!({ "status": "limit", "reason": self.reason(lang) })
    }
}

/// `moves = [["farmer", "goat"], ["farmer"]]`, each load ending with its place where there is a choice of route.
pub(crate) fn moves(puzzle: &Puzzle, plan: Option<&Plan>, out: &mut dyn Write) -> io::Result<()> {
    let Some(plan) = plan else {
        return writeln!(out, "moves = impossible");
    };
    write!(out, "moves = [")?;
    for (at, crossing) in plan.crossings().enumerate() {
        let place = puzzle
            .has_choice_of_route()
            .then(|| puzzle.place_name(crossing.to).to_owned());
        let aboard = crossing
            .aboard
            .iter()
            .map(|&member| puzzle.member_name(member));
        out.write_all(if at == 0 { b"[" } else { b", [" })?;
        for (item, name) in aboard.chain(place).enumerate() {
            if item > 0 {
                out.write_all(b", ")?;
            }
            serde_json::to_writer(&mut *out, &name)?;
        }
        out.write_all(b"]")?;
    }
    writeln!(out, "]")
}
