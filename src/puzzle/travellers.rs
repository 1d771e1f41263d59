//! Reads the kinds: their counts, and each member's weight, time, start and goal.

use super::document::{Table, Value};
use super::names::Meaning;
use super::places::{goal, place};
use super::read::define;
use super::{Kind, MAX_TRAVELLERS, PerMember, Place, Puzzle};
use crate::base::error::Mistake;
use crate::base::number::{LARGEST, Number};
use crate::base::problems;
use crate::base::text::{Text, plain};
use crate::puzzle::rule::{Context, Expr, Term};

const KEYS: [&str; 8] = [
    "name", "count", "weight", "time", "start", "goal", "label", "icon",
];

/// Adds the kinds to `puzzle`, and returns the first `weight` in the file.
pub(super) fn read<'a>(
    puzzle: &mut Puzzle,
    list: &Value<'a>,
) -> Result<Option<Value<'a>>, Mistake> {
    let entries = list.list();
    if entries.is_empty()
        || list
            .as_str()
            .is_some_and(|text| text.contains([',', '，', '、']))
    {
        return Err(list.blame(problems::wrong_form(
            "travellers",
            "[\"farmer\", \"wolf\", \"goat\"]",
        )));
    }
    let example = "[\"farmer\", { name = \"goat\", count = 2 }]";
    let tables = entries
        .iter()
        .map(|entry| entry.table_or_string(&KEYS, example))
        .collect::<Result<Vec<_>, _>>()?;
    for (entry, table) in entries.iter().zip(&tables) {
        let kind = kind(puzzle, entry, table)?;
        puzzle.kinds.push(kind);
    }
    puzzle.weight_scale = measure(puzzle, &tables, "weight", |kind| &mut kind.weight)?;
    puzzle.time_scale = measure(puzzle, &tables, "time", |kind| &mut kind.time)?;
    let weight = tables[0].get("weight").cloned();
    if let Some(weight) = &weight
        && total_weight(puzzle) > LARGEST.into()
    {
        return Err(weight.blame(problems::overflow()));
    }
    Ok(weight)
}

fn total_weight(puzzle: &Puzzle) -> i128 {
    puzzle
        .kinds
        .iter()
        .map(|kind| kind.weight.total(kind.count()))
        .sum()
}

fn kind(puzzle: &mut Puzzle, entry: &Value, table: &Table) -> Result<Kind, Mistake> {
    let name_value = table.require("name", "\"goat\"")?;
    let name = name_value.name()?;
    define(puzzle, &name, Meaning::Kind(puzzle.kinds.len()))
        .map_err(|mistake| name_value.blame(mistake))?;
    let first = puzzle.travellers();
    let written = table.optional("count", |value| value.whole(puzzle))?;
    let end = i64::from(first) + written.unwrap_or(1);
    if end > MAX_TRAVELLERS.into() {
        return Err(table
            .get("count")
            .unwrap_or(entry)
            .blame(problems::too_many_travellers(end, MAX_TRAVELLERS)));
    }
    let count = end as u32 - first;
    let last = puzzle.places.len() as Place - 1;
    let start = table.optional("start", |value| {
        each(value, count, |item| place(puzzle, item))
    })?;
    let start = start.map_or(PerMember::Same(0), PerMember::of);
    let goal = match (table.get("goal"), table.get("start")) {
        (Some(value), _) => PerMember::of(each(value, count, |item| goal(puzzle, item))?),
        // The default goal is the far bank, which is unlikely to be meant for those who start there.
        (None, Some(value)) if last == 1 && count > 0 && start.most() == 1 => {
            return Err(value.blame(problems::goal_needed(
                &name,
                puzzle.place_name(0),
                puzzle.place_name(1),
            )));
        }
        (None, _) => PerMember::Same(Some(last)),
    };
    Ok(Kind {
        label: table
            .optional("label", Value::text)?
            .unwrap_or_else(|| Text::same(plain(&name))),
        icon: table.optional("icon", |value| Ok(plain(value.string()?.trim())))?,
        name,
        members: first..first + count,
        numbered: written.is_some(),
        alike: true,
        weight: PerMember::Same(0),
        time: PerMember::Same(0),
        start,
        goal,
    })
}

/// One value for the whole kind, or a list with one for each member.
fn each<T>(
    value: &Value,
    count: u32,
    read: impl Fn(&Value) -> Result<T, Mistake>,
) -> Result<Vec<T>, Mistake> {
    let items = value.list();
    if value.is_list() && items.len() != count as usize {
        return Err(value.blame(problems::wrong_length(value.key, items.len(), count)));
    }
    items.iter().map(read).collect()
}

/// Reads every kind's `weight` or `time`, and returns the decimal place in which they are now counted.
fn measure(
    puzzle: &mut Puzzle,
    tables: &[Table],
    key: &str,
    field: fn(&mut Kind) -> &mut PerMember<i64>,
) -> Result<u32, Mistake> {
    if tables.iter().all(|table| table.get(key).is_none()) {
        return Ok(0);
    }
    let mut all = Vec::new();
    for (kind, table) in puzzle.kinds.iter().zip(tables) {
        let Some(value) = table.get(key) else {
            return Err(table
                .require("name", "")?
                .blame(problems::measure_missing(&kind.name, key)));
        };
        all.push((value, numbers(puzzle, value, kind.count())?));
    }
    let scale = all
        .iter()
        .flat_map(|(_, parts)| parts)
        .map(|part| part.scale)
        .max()
        .unwrap_or(0);
    for (kind, (value, parts)) in puzzle.kinds.iter_mut().zip(all) {
        let rescaled = |part: Decimal| {
            part.units
                .checked_mul(10_i64.pow(scale - part.scale))
                .filter(|units| *units <= LARGEST)
        };
        let units = parts.into_iter().map(rescaled).collect::<Option<_>>();
        *field(kind) = PerMember::of(units.ok_or_else(|| value.blame(problems::overflow()))?);
    }
    Ok(scale)
}

/// A number in steps of the decimal place `scale`.
struct Decimal {
    units: i64,
    scale: u32,
}

/// Each member's number, or one number that serves all.
fn numbers(puzzle: &Puzzle, value: &Value, count: u32) -> Result<Vec<Decimal>, Mistake> {
    let mut numbers = Vec::new();
    let expressions = each(value, count, |item| {
        item.expression(puzzle, Context::EachMember(count))
    })?;
    for ((at, expression), item) in (1..).zip(&expressions).zip(value.list()) {
        let varies = !value.is_list() && expression.expr.uses(Term::Variable(0));
        let last = if varies { count.into() } else { at };
        for index in at..=last {
            let units = expression.expr.eval(&|_| index);
            let scale = expression.bounds.scale;
            if units < 0 {
                return Err(item.blame(problems::negative(
                    value.key,
                    Number::new(units.into(), scale),
                )));
            }
            numbers.push(Decimal { units, scale });
        }
    }
    Ok(numbers)
}

/// Once the whole file is read: finds the kinds in which something tells members apart.
pub(super) fn mark_alike(puzzle: &mut Puzzle) {
    let lists = puzzle
        .groups
        .iter()
        .map(|group| &group.members)
        .chain(&puzzle.boat.rowers);
    let mut told_apart: Vec<usize> = lists
        .flat_map(|list| &list.singled_out)
        .map(|&member| puzzle.kind_of(member))
        .collect();
    for expression in puzzle.expressions() {
        expression.expr.walk(&mut |node| {
            match node {
                Expr::Term(Term::Member(member)) => told_apart.push(puzzle.kind_of(*member)),
                Expr::Term(Term::Subscript { kind, .. }) | Expr::Indexed { kind, .. } => {
                    told_apart.push(*kind)
                }
                _ => {}
            }
            true
        });
    }
    for kind in told_apart {
        puzzle.kinds[kind].alike = false;
    }
    for kind in &mut puzzle.kinds {
        kind.alike = kind.count() < 2 || (kind.alike && kind.is_uniform());
    }
}
