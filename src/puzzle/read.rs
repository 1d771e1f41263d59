//! Reads the keys of a puzzle file, each after those that it may refer to.

use super::document::{TOP_KEYS, Table, Value};
use super::names::{Meaning, nearest, tidy};
use super::{
    At, Counter, Group, MAX_COUNTERS, MAX_PLACES, Members, Place, Puzzle, Rule, Site, syntax,
    travellers,
};
use crate::base::error::Mistake;
use crate::base::number::Number;
use crate::base::problems;
use crate::base::text::Text;
use crate::base::text::{self, Lang};
use crate::puzzle::rule::{self, Context, Expr, Expression, MAX_DEPTH, Scope, Term};

const BUILT_IN_NAMES: [(&str, Meaning); 6] = [
    ("everyone", Meaning::Term(Term::Everyone)),
    ("weight", Meaning::Term(Term::Weight)),
    ("slowest", Meaning::Term(Term::Slowest)),
    ("boat", Meaning::Term(Term::Boat)),
    ("from", Meaning::From),
    ("to", Meaning::To),
];
const RESERVED: [&str; 9] = [
    "and", "or", "not", "everyone", "weight", "slowest", "boat", "from", "to",
];
const RESERVED_FOR_PLACES: [&str; 4] = ["any", "land", "behind", "boat"];

type Done = Result<(), Mistake>;

pub(super) fn read(text: &str, set: &[(String, Number)]) -> Result<Puzzle, Mistake> {
    let document = syntax::parse(text)?;
    let top = Value::root(&document, text).table(TOP_KEYS, "")?;
    let mut puzzle = Puzzle {
        title: top.optional("title", Value::text)?,
        story: top.optional("story", Value::text)?,
        ..Puzzle::default()
    };
    for (name, meaning) in BUILT_IN_NAMES {
        puzzle.names.add(name, meaning);
    }
    params(&mut puzzle, top.get("params"), set)?;
    places(&mut puzzle, &top)?;
    let first_weight = travellers::read(
        &mut puzzle,
        top.require("travellers", "[\"farmer\", \"wolf\", \"goat\"]")?,
    )?;
    top.optional("groups", |value| groups(&mut puzzle, value))?;
    let boat_keys = ["seats", "max_weight", "rowers", "cost", "start", "goal"];
    let boat_value = top.require("boat", "{ seats = 2 }")?;
    let boat_table = boat_value.table(&boat_keys, "{ seats = 2 }")?;
    boat(&mut puzzle, &boat_table)?;
    top.optional("counters", |value| counters(&mut puzzle, value))?;
    cost(&mut puzzle, boat_table.get("cost"))?;
    for entry in top.get("forbid").map(Value::list).unwrap_or_default() {
        puzzle.rules.push(rule(&puzzle, &entry)?);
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

pub(super) fn define(puzzle: &mut Puzzle, name: &str, meaning: Meaning) -> Done {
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

fn params(puzzle: &mut Puzzle, table: Option<&Value>, set: &[(String, Number)]) -> Done {
    let entries = table
        .map(|table| table.entries("{ n = 3 }"))
        .transpose()?
        .unwrap_or_default();
    for (at, entry) in entries.iter().enumerate() {
        define(puzzle, &tidy(entry.key), Meaning::Param(at))
            .map_err(|mistake| entry.blame_key(mistake))?;
        puzzle.params.push((tidy(entry.key), Number::default()));
    }
    let mut given = vec![None; entries.len()];
    for (name, value) in set {
        let known = || puzzle.params.iter().map(|(name, _)| name.as_str());
        match (puzzle.names.get(&tidy(name)), nearest(name, known())) {
            (Some(Meaning::Param(at)), _) => given[at] = Some(*value),
            (_, Some(near)) => {
                return Err(problems::unknown_param(
                    name,
                    near,
                    known().collect::<Vec<_>>().join(", "),
                ));
            }
            (_, None) => return Err(problems::no_params(name)),
        }
    }
    // One param may be made from others, in any order: work them out in rounds, each with only the
    // finished ones in scope.
    let mut finished = Puzzle {
        params: puzzle.params.clone(),
        ..Puzzle::default()
    };
    let mut waiting: Vec<usize> = (0..entries.len()).collect();
    for _ in 0..MAX_DEPTH {
        let before = waiting.len();
        waiting.retain(|&at| {
            let Ok(value) = entries[at].number(&finished) else {
                return true;
            };
            finished.params[at].1 = given[at].unwrap_or(value);
            !finished.names.add(&puzzle.params[at].0, Meaning::Param(at))
        });
        if waiting.len() == before {
            break;
        }
    }
    puzzle.params = finished.params;
    for &at in &waiting {
        entries[at].number(puzzle)?;
    }
    waiting.first().map_or(Ok(()), |&at| {
        Err(entries[at].blame(problems::param_loop(entries[at].key)))
    })
}

fn places(puzzle: &mut Puzzle, top: &Table) -> Done {
    let mut add = |name: String, label: Option<Text>| {
        let fresh = puzzle.place_names.add(&name, puzzle.places.len() as Place);
        let label = label.unwrap_or_else(|| default_label(&name));
        puzzle.places.push(Site {
            name,
            label,
            neighbours: Vec::new(),
        });
        fresh
    };
    let Some(list) = top.get("places") else {
        add("near".to_owned(), None);
        add("far".to_owned(), None);
        return routes(puzzle, top.get("routes"));
    };
    let entries = list.list();
    if !(2..=MAX_PLACES).contains(&entries.len()) {
        return Err(list.blame(problems::place_count(entries.len(), MAX_PLACES)));
    }
    for entry in &entries {
        let table = entry.table_or_string(&["name", "label"], "[\"near\", \"island\", \"far\"]")?;
        let value = table.require("name", "\"island\"")?;
        let name = value.name()?;
        if RESERVED_FOR_PLACES
            .iter()
            .chain(&RESERVED)
            .any(|word| word.eq_ignore_ascii_case(&name))
        {
            return Err(value.blame(problems::reserved(
                name,
                [&RESERVED[..], &RESERVED_FOR_PLACES[..3]]
                    .concat()
                    .join(" "),
            )));
        }
        if !add(name.clone(), table.optional("label", Value::text)?) {
            return Err(value.blame(problems::name_twice(name)));
        }
    }
    if entries.len() > 2 && top.get("routes").is_none() {
        return Err(list.blame(problems::routes_needed()));
    }
    routes(puzzle, top.get("routes"))
}

/// The file format gives the usual places a label in each language.
fn default_label(name: &str) -> Text {
    Text::new(|lang| match (lang, name) {
        (Lang::Zh, "near") => "此岸".to_owned(),
        (Lang::Zh, "far") => "对岸".to_owned(),
        (Lang::Zh, "island") => "小岛".to_owned(),
        (Lang::En | Lang::Zh, _) => text::plain(name),
    })
}

fn routes(puzzle: &mut Puzzle, value: Option<&Value>) -> Done {
    let all = puzzle.all_places();
    let word = value.map_or(Some("line".to_owned()), |value| {
        Some(value.as_str()?.trim().to_lowercase())
    });
    let pairs: Vec<(Place, Place)> = match (word.as_deref(), value) {
        (Some("all"), _) => all.flat_map(|a| (0..a).map(move |b| (a, b))).collect(),
        (Some("line"), _) | (_, None) => all.skip(1).map(|place| (place - 1, place)).collect(),
        (_, Some(value)) => {
            let pair = |entry: &Value| match &entry.list()[..] {
                [a, b] if place(puzzle, a)? != place(puzzle, b)? => {
                    Ok((place(puzzle, a)?, place(puzzle, b)?))
                }
                _ => Err(entry.blame(problems::wrong_route(
                    puzzle.place_name(0),
                    puzzle.place_name(1),
                ))),
            };
            value.list().iter().map(pair).collect::<Result<_, _>>()?
        }
    };
    for (a, b) in pairs {
        puzzle.places[usize::from(a)].neighbours.push(b);
        puzzle.places[usize::from(b)].neighbours.push(a);
    }
    for site in &mut puzzle.places {
        site.neighbours.sort_unstable();
        site.neighbours.dedup();
    }
    Ok(())
}

pub(super) fn place(puzzle: &Puzzle, value: &Value) -> Result<Place, Mistake> {
    let (name, known) = (value.name()?, || {
        puzzle.places.iter().map(|site| site.name.as_str())
    });
    puzzle.place_names.get(&name).ok_or_else(|| {
        let near = nearest(&name, known()).unwrap_or(puzzle.place_name(0));
        value.blame(problems::unknown_place(
            &name,
            near,
            known().collect::<Vec<_>>().join(", "),
        ))
    })
}

pub(super) fn goal(puzzle: &Puzzle, value: &Value) -> Result<Option<Place>, Mistake> {
    if value.name()?.eq_ignore_ascii_case("any") {
        Ok(None)
    } else {
        place(puzzle, value).map(Some)
    }
}

/// A list of kinds, groups and members such as `"monkey[1]"`.
fn members(puzzle: &Puzzle, list: &Value) -> Result<Members, Mistake> {
    let (mut ranges, mut singled_out) = (Vec::new(), Vec::new());
    for entry in list.list() {
        let text = entry.name()?;
        // A name with spaces needs no backticks here.
        let (name, index) = match text.rfind(['[', '［']) {
            Some(at) if puzzle.names.get(&text).is_none() => text.split_at(at),
            _ => (text.as_str(), ""),
        };
        let name = name.trim().trim_matches('`');
        let parsed = rule::parse(
            &format!("`{name}`{index}"),
            Scope {
                puzzle,
                context: Context::Load,
            },
        );
        let term = match (puzzle.names.get(&text), parsed) {
            (Some(Meaning::Kind(kind)), _) => Expr::Term(Term::Kind(kind)),
            (_, parsed) => {
                parsed
                    .map_err(|mistake| entry.blame(mistake.without_span()))?
                    .expr
            }
        };
        match term {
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

fn groups(puzzle: &mut Puzzle, table: &Value) -> Done {
    for entry in table.entries("{ adult = [\"father\", \"mother\"] }")? {
        let (name, members) = (tidy(entry.key), members(puzzle, &entry)?);
        define(
            puzzle,
            &name,
            Meaning::Term(Term::Group(puzzle.groups.len())),
        )
        .map_err(|mistake| entry.blame_key(mistake))?;
        puzzle.groups.push(Group { name, members });
    }
    Ok(())
}

fn boat(puzzle: &mut Puzzle, table: &Table) -> Done {
    puzzle.boat.seats = table
        .optional("seats", |value| value.whole(puzzle))?
        .map(i64::unsigned_abs);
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

fn counters(puzzle: &mut Puzzle, list: &Value) -> Done {
    let example = "[{ name = \"turn\", next = \"1 - turn\", max = 1 }]";
    let mut nexts = Vec::new();
    for (at, entry) in list.list().iter().enumerate() {
        if at == MAX_COUNTERS {
            return Err(entry.blame(problems::too_many_counters(MAX_COUNTERS)));
        }
        let table = entry.table(&["name", "start", "next", "max"], example)?;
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
        });
    }
    for (at, next) in nexts.iter().enumerate() {
        puzzle.counters[at].next = next.expression(puzzle, Context::Load)?;
    }
    Ok(())
}

fn cost(puzzle: &mut Puzzle, value: Option<&Value>) -> Done {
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

fn rule(puzzle: &Puzzle, entry: &Value) -> Result<Rule, Mistake> {
    let table = entry.table_or_string(
        &["when", "at", "because"],
        "[\"wolf and goat and not farmer\"]",
    )?;
    let land = u64::MAX >> (64 - puzzle.places.len());
    let mut at = At {
        boat: true,
        behind: false,
        places: land,
    };
    if let Some(list) = table.get("at") {
        at = At::default();
        for item in list.list() {
            let name = item.name()?;
            match (name.to_lowercase().as_str(), puzzle.place_names.get(&name)) {
                ("land", _) => at.places = land,
                ("behind", _) => at.behind = true,
                ("boat", _) => at.boat = true,
                (_, Some(place)) => at.places |= 1 << place,
                (_, None) => {
                    let known = ["land", "behind", "boat"]
                        .into_iter()
                        .chain(puzzle.places.iter().map(|site| site.name.as_str()));
                    let near = nearest(&name, known.clone()).unwrap_or("land");
                    return Err(item.blame(problems::unknown_place(
                        &name,
                        near,
                        known.collect::<Vec<_>>().join(", "),
                    )));
                }
            }
        }
        if at == At::default() {
            return Err(list.blame(problems::wrong_form("at", "\"land\"")));
        }
    }
    let context = if at.on_land() {
        Context::LandRule
    } else {
        Context::BoatRule
    };
    let when = table
        .require("when", "\"wolf and goat\"")?
        .expression(puzzle, context)?;
    Ok(Rule {
        when,
        at,
        because: table.optional("because", Value::text)?,
    })
}
