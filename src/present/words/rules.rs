//! Rules said back in plain words. The common shapes have sentences of their own; any other rule
//! is read out part by part.

use super::nouns::{self, the};
use super::{Lang, Text};
use crate::puzzle::rule::{Comparison, Expr, Term};
use crate::puzzle::{At, Puzzle, Rule};

phrases! {
    guarded(first, others, guards) => "{first} must not be with {others} unless {guards} is there too", "除非{guards}也在场，否则{first}不能和{others}在一起";
    apart(first, others) => "{first} must not be with {others}", "{first}不能和{others}在一起";
    escorted(first, guards) => "{first} must not be there without {guards}", "只要有{first}，就必须有{guards}在场";
    alone(first) => "{first} must not be the only traveller there", "{first}不能落单，即不能是在场的唯一一位";
    banned(first) => "{first} must not be there", "不能有{first}";
    required(guards) => "{guards} must be there", "必须有{guards}";
    outnumbered(few, many) => "the {many} must not outnumber the {few}, unless no {few} are there", "只要有{few}在场，{many}就不能比{few}多";
    matched(few, many) => "the {few} must outnumber the {many}, unless no {few} are there", "只要有{few}在场，{few}就必须比{many}多";
    never(clause) => "it must never happen that {clause}", "不允许出现这种情况：{clause}";
    for_every(variables, demand) => "for every {variables}, {demand}", "对任意的 {variables}，{demand}";
    holds(demand, places) => "{demand}; this holds {places}", "{demand}（{places}）";

    is_there(who) => "{who} is there", "有{who}";
    is_not_there(who) => "{who} is not there", "没有{who}";
    none_there(label) => "no {label} is there", "没有{label}";
    non_zero(value) => "{value} is not 0", "{value}不为 0";
    zero(value) => "{value} is 0", "{value}为 0";
    negated(clause) => "it is not so that ({clause})", "并非（{clause}）";
    leaves(place) => "the boat leaves {place}", "船从{place}出发";
    reaches(place) => "the boat is bound for {place}", "船开往{place}";
    number_of(many) => "the number of {many}", "{many}的数量";
    one_if(clause) => "(1 if {clause}, else 0)", "（{clause}时为 1，否则为 0）";
    remainder(value, by) => "the remainder of {value} divided by {by}", "{value}除以 {by} 的余数";
}

pub(crate) fn plain(name: &str) -> String {
    Text::plain(name, false)
}

/// The whole rule, with where it holds, as a sentence.
pub(crate) fn say(lang: Lang, puzzle: &Puzzle, rule: &Rule) -> String {
    nouns::sentence(
        lang,
        &holds(
            lang,
            demand(lang, puzzle, rule),
            scope(lang, puzzle, rule.at),
        ),
    )
}

fn scope(lang: Lang, puzzle: &Puzzle, at: At) -> String {
    let mut parts = Vec::new();
    match (at.places.count_ones() as usize, puzzle.places.len()) {
        (2, 2) => parts.push(lang.pick("on both banks", "两岸").to_owned()),
        (covered, all) if covered == all => {
            parts.push(lang.pick("at every place", "每个地点").to_owned())
        }
        _ => {
            let named = puzzle
                .all_places()
                .filter(|place| at.places >> place & 1 == 1);
            parts.extend(named.map(|place| {
                lang.pick(
                    nouns::at(lang, puzzle, Some(place)),
                    nouns::place(lang, puzzle, place),
                )
            }));
            parts.extend(at.behind.then(|| {
                lang.pick("at any place where the boat is not", "船不在的地方")
                    .to_owned()
            }));
        }
    }
    parts.extend(at.boat.then(|| lang.pick("in the boat", "船上").to_owned()));
    let (only, places) = (parts.len() == 1, nouns::and(lang, parts));
    match lang {
        Lang::En => format!(
            "{}{places}",
            if only && !at.on_land() { "only " } else { "" }
        ),
        Lang::Zh if only => format!("适用于{places}"),
        Lang::Zh => format!("{places}都适用"),
    }
}

/// What the rule demands, wherever it holds, as a clause.
pub(crate) fn demand(lang: Lang, puzzle: &Puzzle, rule: &Rule) -> String {
    const LONGEST: usize = 2000;
    if rule.when.source.len() > LONGEST {
        return never(lang, format!("`{}`", Text::quoted(&rule.when.source)));
    }
    let variables: Vec<String> = rule
        .when
        .variables
        .iter()
        .map(|variable| plain(&variable.name))
        .collect();
    let speaker = Speaker {
        lang,
        puzzle,
        variables: &variables,
    };
    let demand = speaker
        .shape(&rule.when.expr)
        .unwrap_or_else(|| never(lang, speaker.clause(&rule.when.expr)));
    let ranges = rule
        .when
        .variables
        .iter()
        .zip(&variables)
        .map(|(variable, name)| match lang {
            Lang::En => format!("{name} from 1 to {}", variable.range),
            Lang::Zh => format!("{name}（1 到 {}）", variable.range),
        });
    if variables.is_empty() {
        demand
    } else {
        for_every(lang, nouns::and(lang, ranges), demand)
    }
}

/// An expression over the load, such as a cost, as a noun phrase.
pub(crate) fn quantity(lang: Lang, puzzle: &Puzzle, expr: &Expr) -> String {
    Speaker {
        lang,
        puzzle,
        variables: &[],
    }
    .value(expr)
}

struct Speaker<'a> {
    lang: Lang,
    puzzle: &'a Puzzle,
    variables: &'a [String],
}

/// Someone whom a rule names.
enum Who {
    One(String),
    /// Several share this label.
    Some(String),
}

fn bare(expr: &Expr) -> &Expr {
    if let Expr::Scaled(_, inner) = expr {
        inner
    } else {
        expr
    }
}

impl Speaker<'_> {
    fn who(&self, expr: &Expr) -> Option<Who> {
        let (lang, kinds) = (self.lang, &self.puzzle.kinds);
        Some(match bare(expr) {
            Expr::Term(Term::Kind(kind)) if kinds[*kind].count() == 1 => {
                Who::One(the(lang, kinds[*kind].label.get(lang)))
            }
            Expr::Term(Term::Kind(kind)) => Who::Some(kinds[*kind].label.get(lang).to_owned()),
            Expr::Term(Term::Group(group)) => Who::Some(plain(&self.puzzle.groups[*group].name)),
            Expr::Term(Term::Member(member)) => Who::One(nouns::member(lang, self.puzzle, *member)),
            Expr::Term(Term::Subscript { kind, variable }) => Who::One(nouns::numbered(
                lang,
                &kinds[*kind],
                &self.variables[*variable],
            )),
            Expr::Indexed { kind, index, .. } => Who::One(nouns::numbered(
                lang,
                &kinds[*kind],
                format!("({})", self.index(index)),
            )),
            _ => return None,
        })
    }

    /// An index reads best as arithmetic.
    fn index(&self, expr: &Expr) -> String {
        let inner = |part: &Expr| {
            if matches!(bare(part), Expr::Sum(_)) {
                format!("({})", self.index(part))
            } else {
                self.index(part)
            }
        };
        match bare(expr) {
            Expr::Sum(terms) => terms
                .iter()
                .map(inner)
                .collect::<Vec<_>>()
                .join(" + ")
                .replace("+ -", "- "),
            Expr::Product(factors) => factors.iter().map(inner).collect::<Vec<_>>().join(" × "),
            Expr::Remainder(value, by) => format!("{} mod {}", inner(value), inner(by)),
            Expr::Negative(value) => format!("-{}", inner(value)),
            other => self.value(other),
        }
    }

    /// One traveller, or an `or` of several, where `some` is the English word for one of many.
    fn anyone(&self, expr: &Expr, some: &str) -> Option<String> {
        match (expr, self.who(expr)) {
            (Expr::Or(parts), _) => Some(nouns::or(
                self.lang,
                parts
                    .iter()
                    .map(|part| self.anyone(part, some))
                    .collect::<Option<Vec<_>>>()?,
            )),
            (_, Some(Who::Some(label))) if self.lang == Lang::En => Some(match some {
                "a" if label.starts_with(['a', 'e', 'i', 'o']) && label.len() > 1 => {
                    format!("an {label}")
                }
                _ => format!("{some} {label}"),
            }),
            (_, Some(Who::Some(label))) if some != "a" => Some(format!(
                "{}{label}",
                if some == "any" {
                    "任何"
                } else {
                    "至少一个"
                }
            )),
            (_, Some(Who::One(name) | Who::Some(name))) => Some(name),
            _ => None,
        }
    }

    fn shape(&self, expr: &Expr) -> Option<String> {
        let (lang, number) = (self.lang, |value: i64| Expr::Number(value.into()));
        if let Expr::Compare(operands, comparisons) = expr
            && let ([nought, few, many], [Comparison::Less, second]) =
                (&operands[..], &comparisons[..])
            && let (true, Some(Who::Some(few)), Some(Who::Some(many))) =
                (*nought == number(0), self.who(few), self.who(many))
        {
            let [few, many] = [few, many].map(|label| nouns::many(lang, &label));
            return match second {
                Comparison::Less => Some(outnumbered(lang, few, many)),
                Comparison::AtMost => Some(matched(lang, few, many)),
                _ => None,
            };
        }
        let parts = if let Expr::And(parts) = expr {
            &parts[..]
        } else {
            std::slice::from_ref(expr)
        };
        let crowd = |comparison| {
            Expr::Compare(
                vec![Expr::Term(Term::Everyone), number(1)],
                vec![comparison],
            )
        };
        let (mut present, mut guards, mut headcount) = (Vec::new(), Vec::new(), None);
        for part in parts {
            match part {
                Expr::Not(guard) => guards.push(self.anyone(guard, "some")?),
                _ if headcount.is_none()
                    && [Comparison::Greater, Comparison::Equal]
                        .map(crowd)
                        .contains(part) =>
                {
                    headcount = Some(part)
                }
                // `goat and goat` is true of one goat, which "with" would not say.
                _ if present
                    .iter()
                    .any(|(earlier, _)| self.overlap(earlier, part)) =>
                {
                    return None;
                }
                _ => present.push((part.clone(), self.anyone(part, "any")?)),
            }
        }
        // One traveller makes a better subject than a choice of several.
        present.sort_by_key(|(part, _)| {
            (
                matches!(part, Expr::Or(_)),
                !matches!(self.who(part), Some(Who::One(_))),
            )
        });
        let first = present.first().and_then(|(part, _)| self.anyone(part, "a"));
        let mut others: Vec<String> = present.into_iter().skip(1).map(|(_, name)| name).collect();
        match headcount {
            Some(_) if first.is_none() || !others.is_empty() => return None,
            Some(part) if *part == crowd(Comparison::Greater) => {
                others.push(lang.pick("anyone else", "其他任何人").to_owned())
            }
            Some(_) => {
                return first
                    .filter(|_| guards.is_empty())
                    .map(|first| alone(lang, first));
            }
            None => {}
        }
        let others = (!others.is_empty()).then(|| match (lang, others.len()) {
            (_, 1) => others.remove(0),
            (Lang::En, _) => format!("{} at the same time", nouns::and(lang, others)),
            (Lang::Zh, _) => format!("{}同时", others.join("以及")),
        });
        let guards = (!guards.is_empty()).then(|| nouns::or(lang, guards));
        Some(match (first, others, guards) {
            (Some(first), Some(others), Some(guards)) => guarded(lang, first, others, guards),
            (Some(first), Some(others), None) => apart(lang, first, others),
            (Some(first), None, Some(guards)) => escorted(lang, first, guards),
            (Some(first), None, None) => banned(lang, first),
            (None, _, guards) => required(lang, guards?),
        })
    }

    /// Whether one member could answer to both.
    fn overlap(&self, a: &Expr, b: &Expr) -> bool {
        let kinds = &self.puzzle.kinds;
        let ranges = |expr: &Expr| match expr {
            Expr::Term(Term::Kind(kind) | Term::Subscript { kind, .. })
            | Expr::Indexed { kind, .. } => {
                vec![kinds[*kind].members.clone()]
            }
            Expr::Term(Term::Group(group)) => self.puzzle.groups[*group].members.ranges().to_vec(),
            Expr::Term(Term::Member(member)) => std::iter::once(*member..member + 1).collect(),
            _ => Vec::new(),
        };
        match (a, b) {
            (Expr::Or(parts), other) | (other, Expr::Or(parts)) => {
                parts.iter().any(|part| self.overlap(part, other))
            }
            (Expr::Indexed { .. }, Expr::Term(Term::Subscript { .. }))
            | (Expr::Term(Term::Subscript { .. }), Expr::Indexed { .. }) => false,
            _ => ranges(a)
                .iter()
                .any(|a| ranges(b).iter().any(|b| a.start < b.end && b.start < a.end)),
        }
    }

    fn clause(&self, expr: &Expr) -> String {
        let (lang, place) = (self.lang, |place| {
            nouns::place(self.lang, self.puzzle, place)
        });
        let joined = |parts: &[Expr], word| {
            let bracketed = |part: &Expr| match part {
                Expr::And(_) | Expr::Or(_) => {
                    format!(
                        "{}{}{}",
                        lang.pick("(", "（"),
                        self.clause(part),
                        lang.pick(")", "）")
                    )
                }
                Expr::Compare(_, chain) if chain.len() > 1 => {
                    format!(
                        "{}{}{}",
                        lang.pick("(", "（"),
                        self.clause(part),
                        lang.pick(")", "）")
                    )
                }
                _ => self.clause(part),
            };
            parts.iter().map(bracketed).collect::<Vec<_>>().join(word)
        };
        match bare(expr) {
            Expr::And(parts) => joined(parts, lang.pick(" and ", "，并且")),
            Expr::Or(parts) => joined(parts, lang.pick(" or ", "，或者")),
            Expr::Compare(operands, comparisons) => {
                let links = operands
                    .windows(2)
                    .zip(comparisons)
                    .map(|(pair, comparison)| {
                        let en = [
                            "is less than",
                            "is at most",
                            "is more than",
                            "is at least",
                            "equals",
                            "differs from",
                        ];
                        let word = lang
                            .pick(en, ["小于", "不超过", "大于", "不小于", "等于", "不等于"])
                            [*comparison as usize];
                        [&self.value(&pair[0]), word, &self.value(&pair[1])]
                            .join(lang.pick(" ", ""))
                    });
                links.collect::<Vec<_>>().join(lang.pick(" and ", "，并且"))
            }
            Expr::Not(inner) => match (self.who(inner), &**inner) {
                (Some(Who::One(name)), _) => is_not_there(lang, name),
                (Some(Who::Some(label)), _) => none_there(lang, label),
                (_, Expr::Term(Term::Boat)) => {
                    lang.pick("the boat is elsewhere", "船不在那里").to_owned()
                }
                (
                    _,
                    Expr::Term(Term::Counter(_) | Term::Everyone | Term::Weight | Term::Slowest),
                ) => zero(lang, self.value(inner)),
                _ => negated(lang, self.clause(inner)),
            },
            Expr::Term(Term::Boat) => lang.pick("the boat is there", "船在那里").to_owned(),
            Expr::Term(Term::From(from)) => leaves(lang, place(*from)),
            Expr::Term(Term::To(to)) => reaches(lang, place(*to)),
            other => self.anyone(other, "some").map_or_else(
                || non_zero(lang, self.value(other)),
                |who| is_there(lang, who),
            ),
        }
    }

    fn value(&self, expr: &Expr) -> String {
        let lang = self.lang;
        let inner = |part: &Expr| match bare(part) {
            Expr::Sum(_) | Expr::Remainder(..) => {
                format!(
                    "{}{}{}",
                    lang.pick("(", "（"),
                    self.value(part),
                    lang.pick(")", "）")
                )
            }
            _ => self.value(part),
        };
        match (bare(expr), self.who(expr)) {
            (_, Some(Who::Some(label))) => number_of(lang, nouns::many(lang, &label)),
            (Expr::Number(number), _) => number.to_string(),
            (Expr::Term(Term::Variable(variable)), _) => self.variables[*variable].clone(),
            (Expr::Term(Term::Counter(counter)), _) => {
                format!("`{}`", plain(&self.puzzle.counters[*counter].name))
            }
            (Expr::Term(Term::Everyone), _) => lang
                .pick("the number of travellers there", "在场的总数")
                .to_owned(),
            (Expr::Term(Term::Weight), _) => lang
                .pick("the total weight there", "在场者的总重量")
                .to_owned(),
            (Expr::Term(Term::Slowest), _) => lang
                .pick("the time of the slowest there", "在场最慢者的用时")
                .to_owned(),
            (Expr::Negative(value), _) => format!("{}{}", lang.pick("minus ", "负"), inner(value)),
            (Expr::Product(factors), _) => factors
                .iter()
                .map(inner)
                .collect::<Vec<_>>()
                .join(lang.pick(" times ", "乘以")),
            (Expr::Remainder(value, by), _) => remainder(lang, inner(value), inner(by)),
            (Expr::Sum(terms), _) => {
                terms[1..]
                    .iter()
                    .fold(inner(&terms[0]), |sum, term| match bare(term) {
                        Expr::Negative(value) => {
                            format!("{sum}{}{}", lang.pick(" minus ", "减去"), inner(value))
                        }
                        Expr::Number(number) if number.units() < 0 => {
                            format!(
                                "{sum}{}{}",
                                lang.pick(" minus ", "减去"),
                                &number.to_string()[1..]
                            )
                        }
                        _ => format!("{sum}{}{}", lang.pick(" plus ", "加上"), inner(term)),
                    })
            }
            (other, _) => one_if(lang, self.clause(other)),
        }
    }
}
