//! Reads the keys of a puzzle file, each after those that it may refer to.

use super::document::{TOP_KEYS, Table, Value};
use super::names::{Meaning, tidy};
use super::places::{self, goal, place};
use super::{
    Counter, Group, MAX_COUNTERS, Members, Puzzle, Scene, Units, forbid, params, syntax, travellers,
};
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;
use crate::base::text::{self, Text};
use crate::puzzle::rule::{self, Context, Expr, Expression, Scope, Term};

const BUILT_IN_NAMES: [(&str, Meaning); 6] = [
    ("everyone", Meaning::Term(Term::Everyone)),
    ("weight", Meaning::Term(Term::Weight)),
    ("slowest", Meaning::Term(Term::Slowest)),
    ("boat", Meaning::Term(Term::Boat)),
    ("from", Meaning::From),
    ("to", Meaning::To),
];
pub(super) const RESERVED: [&str; 9] = [
    "and", "or", "not", "everyone", "weight", "slowest", "boat", "from", "to",
];

pub(super) fn read(text: &str, set: &[(String, Number)]) -> Result<Puzzle, Mistake> {
    let document = syntax::parse(text)?;
    let top = Value::root(&document, text).table(TOP_KEYS, "")?;
    let mut puzzle = Puzzle {
        title: top.optional("title", Value::text)?,
        story: top.optional("story", Value::text)?,
        scene: top.optional("scene", scene)?.unwrap_or_default(),
        units: top.optional("units", units)?.unwrap_or_default(),
        ..Puzzle::default()
    };
    for (name, meaning) in BUILT_IN_NAMES {
        puzzle.names.add(name, meaning);
    }
    params::read(&mut puzzle, top.get("params"), set)?;
    places::read(&mut puzzle, &top)?;
    let first_weight = travellers::read(
        &mut puzzle,
        top.require("travellers", "[\"farmer\", \"wolf\", \"goat\"]")?,
    )?;
    top.optional("groups", |value| groups(&mut puzzle, value))?;
    let boat_keys = [
        "seats",
        "max_weight",
        "rowers",
        "cost",
        "start",
        "goal",
        "empty",
        "returns",
    ];
    let boat_value = top.require("boat", "{ seats = 2 }")?;
    let boat_table = boat_value.table(&boat_keys, "{ seats = 2 }")?;
    boat(&mut puzzle, &boat_table)?;
    top.optional("counters", |value| counters(&mut puzzle, value))?;
    cost(&mut puzzle, boat_table.get("cost"))?;
    for entry in top.get("forbid").map(Value::list).unwrap_or_default() {
        puzzle.rules.push(forbid::read(&puzzle, &entry)?);
    }
    puzzle.budget = top.optional("budget", |value| value.non_negative(&puzzle))?;
    travellers::mark_alike(&mut puzzle);
    match (first_weight, boat_table.get("max_weight")) {
        (_, None) if puzzle.boat.seats.is_none() => {
            Err(boat_value.blame(problems::boat_without_limit()))
        }
        (Some(weight), None) if !puzzle.uses(Term::Weight) => {
            Err(weight.blame_key(problems::weights_unused()))
        }
        (None, Some(limit)) if !puzzle.kinds.is_empty() => {
            Err(limit.blame_key(problems::limit_without_weights()))
        }
        _ => Ok(puzzle),
    }
}

/// How many of the strings in a file mention `name`, outside the texts for people.
pub(super) fn uses_of(name: &str, text: &str) -> usize {
    fn count(value: &Value, name: &str) -> usize {
        if ["title", "story", "label", "because"]
            .contains(&value.key.trim().to_lowercase().as_str())
        {
            return 0;
        }
        let inner = if value.is_list() {
            value.list()
        } else {
            value.entries("").unwrap_or_default()
        };
        let mentions = value
            .as_str()
            .is_some_and(|text| has_word(&tidy(text).to_lowercase(), name));
        usize::from(mentions) + inner.iter().map(|value| count(value, name)).sum::<usize>()
    }
    syntax::parse(text).map_or(0, |document| {
        count(&Value::root(&document, text), &name.to_lowercase())
    })
}

/// Whether `word` stands in `text` with no Latin letter on either side.
fn has_word(text: &str, word: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    })
}

fn scene(value: &Value) -> Result<Scene, Mistake> {
    let name = value.name()?;
    let known = <Scene as strum::VariantNames>::VARIANTS.join(", ");
    name.parse()
        .map_err(|_| value.blame(problems::unknown_scene(&name, known)))
}

fn units(value: &Value) -> Result<Units, Mistake> {
    let table = value.table(&["cost", "weight"], "{ cost = \"minutes\" }")?;
    Ok(Units {
        cost: table.optional("cost", Value::text)?,
        weight: table.optional("weight", Value::text)?,
    })
}

/// The `label` in `table`, or else the name itself.
pub(super) fn label(table: &Table, name: &str) -> Result<Text, Mistake> {
    let label = table.optional("label", Value::text)?;
    Ok(label.unwrap_or_else(|| Text::same(text::plain(name))))
}

/// Gives `name` a meaning in expressions, unless it is reserved or taken.
pub(super) fn define(puzzle: &mut Puzzle, name: &str, meaning: Meaning) -> Result<(), Mistake> {
    if RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name)) {
        return Err(problems::reserved(name, RESERVED.join(" ")));
    }
    match (puzzle.names.exact(name), meaning) {
        _ if name.is_empty() => Err(problems::empty_name()),
        (Some(Meaning::Kind(_)), Meaning::Kind(_)) => Err(problems::kind_twice(name)),
        _ if puzzle.names.add(name, meaning) => Ok(()),
        _ => Err(problems::name_twice(name)),
    }
}

/// A list of kinds, groups and members such as `"monkey[1]"`.
fn members(puzzle: &Puzzle, list: &Value) -> Result<Members, Mistake> {
    let mut ranges = Vec::new();
    let mut singled_out = Vec::new();
    for entry in list.list() {
        let text = entry.name()?;
        match list_item(puzzle, &text).map_err(|mistake| entry.blame(mistake.without_span()))? {
            Expr::Term(Term::Kind(kind)) => ranges.push(puzzle.kinds[kind].members.clone()),
            Expr::Term(Term::Everyone) => ranges.push(0..puzzle.travellers()),
            Expr::Term(Term::Group(group)) => {
                ranges.extend_from_slice(puzzle.groups[group].members.ranges())
            }
            Expr::Term(Term::Member(member)) => {
                ranges.push(member..member + 1);
                singled_out.push(member);
            }
            _ => return Err(entry.blame(problems::not_a_traveller(&text))),
        }
    }
    Ok(Members::new(ranges, singled_out))
}

/// What one item of a list of members names.
fn list_item(puzzle: &Puzzle, text: &str) -> Result<Expr, Mistake> {
    let meaning = puzzle.names.get(text);
    if let Some(Meaning::Kind(kind)) = meaning {
        return Ok(Expr::Term(Term::Kind(kind)));
    }
    let (name, index) = match text.rfind(['[', '［']) {
        Some(at) if meaning.is_none() => text.split_at(at),
        _ => (text, ""),
    };
    // A name with spaces needs no backticks here, so they are put in for the parser.
    let name = name.trim().trim_matches('`');
    let scope = Scope {
        puzzle,
        context: Context::Load,
    };
    Ok(rule::parse(&format!("`{name}`{index}"), scope)?.expr)
}

fn groups(puzzle: &mut Puzzle, table: &Value) -> Result<(), Mistake> {
    for entry in table.entries("{ adult = [\"father\", \"mother\"] }")? {
        let name = tidy(entry.key);
        let example = "[\"father\", \"mother\"]";
        let table = entry.table_or_value(&["members", "label"], example)?;
        let members = members(puzzle, table.require("members", example)?)?;
        let label = label(&table, &name)?;
        define(
            puzzle,
            &name,
            Meaning::Term(Term::Group(puzzle.groups.len())),
        )
        .map_err(|mistake| entry.blame_key(mistake))?;
        puzzle.groups.push(Group { label, members });
    }
    Ok(())
}

fn boat(puzzle: &mut Puzzle, table: &Table) -> Result<(), Mistake> {
    puzzle.boat.seats = table
        .optional("seats", |value| value.whole(puzzle))?
        .map(i64::unsigned_abs);
    let seats = table.get("seats").and_then(Value::as_str);
    if let Some(Meaning::Param(param)) = seats.and_then(|seats| puzzle.names.get(&tidy(seats))) {
        puzzle.boat.seats_param = Some(param);
    }
    puzzle.boat.empty = table.optional("empty", Value::boolean)?.unwrap_or(false);
    puzzle.boat.returns = table.optional("returns", Value::boolean)?.unwrap_or(false);
    puzzle.boat.max_weight = table.optional("max_weight", |value| value.non_negative(puzzle))?;
    puzzle.boat.rowers = table.optional("rowers", |value| match value.list().is_empty() {
        true => Err(value.blame(problems::no_rowers())),
        false => members(puzzle, value),
    })?;
    puzzle.boat.start = table
        .optional("start", |value| place(puzzle, value))?
        .unwrap_or(0);
    puzzle.boat.goal = table
        .optional("goal", |value| goal(puzzle, value))?
        .flatten();
    Ok(())
}

fn counters(puzzle: &mut Puzzle, list: &Value) -> Result<(), Mistake> {
    let example = "[{ name = \"turn\", next = \"1 - turn\", max = 1 }]";
    let mut nexts = Vec::new();
    for (at, entry) in list.list().iter().enumerate() {
        if at == MAX_COUNTERS {
            return Err(entry.blame(problems::too_many_counters(MAX_COUNTERS)));
        }
        let table = entry.table(
            &["name", "start", "next", "max", "label", "because"],
            example,
        )?;
        let value = table.require("name", "\"turn\"")?;
        let name = value.name()?;
        define(puzzle, &name, Meaning::Term(Term::Counter(at)))
            .map_err(|mistake| value.blame(mistake))?;
        let max = table.require("max", "3")?.whole(puzzle)?;
        let start = table.optional("start", |value| match value.whole(puzzle)? {
            start if start > max => Err(value.blame(problems::counter_start(start, max))),
            start => Ok(start),
        })?;
        nexts.push(table.require("next", &format!("\"{name} + 1\""))?.clone());
        puzzle.counters.push(Counter {
            name,
            start: start.unwrap_or(0),
            max,
            next: Expression::default(),
            label: table.optional("label", Value::text)?,
            because: table.optional("because", Value::text)?,
        });
    }
    // A `next` may name any counter, so these are read once all are defined.
    for (at, next) in nexts.iter().enumerate() {
        puzzle.counters[at].next = next.expression(puzzle, Context::Load)?;
    }
    Ok(())
}

/// With no `cost`, a crossing costs the time of the slowest aboard if anyone has a time, or else 1.
fn cost(puzzle: &mut Puzzle, value: Option<&Value>) -> Result<(), Mistake> {
    if let Some(value) = value {
        puzzle.boat.cost = value.expression(puzzle, Context::Load)?;
        if puzzle.boat.cost.bounds.low < 0 {
            return Err(value.blame(problems::negative_cost(
                puzzle.cost(puzzle.boat.cost.bounds.low),
            )));
        }
    } else if puzzle
        .kinds
        .iter()
        .any(|kind| kind.count() > 0 && kind.time.most() > 0)
    {
        puzzle.boat.cost = rule::parse(
            "slowest",
            Scope {
                puzzle,
                context: Context::Load,
            },
        )?;
    }
    Ok(())
}
