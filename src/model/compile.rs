//! Turns expressions into formulas over the cells of a partition. An index variable that runs over
//! a class becomes a choice among the sets of roles that one of its tuples can have present.

use hashbrown::HashMap;

use super::classes::{Class, Partition};
use super::formula::{Formula, Sum, Test, Var};
use super::{Ground, Rules};
use crate::base::limits::{Limit, Watch};
use crate::puzzle::rule::{Comparison, Expr, Expression, Term, indexed};
use crate::puzzle::{Member, Place, Puzzle};

pub(super) fn compile(
    puzzle: &Puzzle,
    partition: &Partition,
    watch: &Watch,
) -> Result<Rules, Limit> {
    let mut compiler = Compiler {
        puzzle,
        partition,
        watch,
        roles: vec![Vec::new(); puzzle.kinds.len()],
        singles: HashMap::new(),
    };
    for (at, class) in partition.classes.iter().enumerate() {
        for role in 0..class.width {
            let kind = puzzle.kind_of(class.sample(role));
            compiler.roles[kind].push(Role { class: at, role });
        }
        compiler
            .singles
            .extend(class.is_single().then(|| (class.sample(0), class.cell(1))));
    }
    let mut forbid = Vec::new();
    for (number, rule) in puzzle.rules.iter().enumerate() {
        compiler.instances(
            &rule.when,
            !rule.at.on_land(),
            &mut Vec::new(),
            &mut |formula| {
                Ground {
                    formula,
                    at: rule.at,
                    rules: vec![number],
                }
                .add_to(&mut forbid, watch)
            },
        )?;
    }
    let over_load = |expression: &Expression| compiler.formula(&expression.expr, &[], true);
    let next = puzzle
        .counters
        .iter()
        .map(|counter| over_load(&counter.next))
        .collect::<Result<_, _>>()?;
    Ok(Rules {
        forbid: Ground::distinct(forbid),
        cost: over_load(&puzzle.boat.cost)?,
        next,
    })
}

/// The value of an index variable.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Index(u32),
    /// Some tuple of a class, with these roles present. `by` is the first variable that chose it.
    Tuple {
        class: usize,
        roles: u32,
        by: usize,
    },
}

/// True if `class` has a different tuple for each of these sets of roles, with exactly those present.
pub(super) fn tuples_exist(class: &Class, picks: &[u32]) -> Formula {
    Formula::all(picks.iter().map(|&roles| {
        let available = match roles {
            0 => Formula::sum(
                class
                    .role_sets()
                    .map(|roles| (Var::Cell(class.cell(roles)).into(), -1))
                    .chain([(1.into(), class.size.into())]),
            ),
            _ => Var::Cell(class.cell(roles)).into(),
        };
        let needed = picks.iter().filter(|&&other| other == roles).count() as i64;
        Formula::test(
            Test::Positive,
            Sum::of([(available, 1), (1.into(), 1 - needed)]),
        )
    }))
}

/// One role of one class.
#[derive(Clone, Copy)]
struct Role {
    class: usize,
    role: usize,
}

struct Compiler<'a> {
    puzzle: &'a Puzzle,
    partition: &'a Partition,
    watch: &'a Watch<'a>,
    /// For each kind, the classes and roles that its members fill.
    roles: Vec<Vec<Role>>,
    /// The cell of each member that stands alone.
    singles: HashMap<Member, u32>,
}

impl Compiler<'_> {
    /// Emits the rule once for each way to choose the variables that are not yet in `chosen`.
    fn instances(
        &self,
        rule: &Expression,
        aboard: bool,
        chosen: &mut Vec<Choice>,
        emit: &mut impl FnMut(Formula) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let Some(variable) = rule.variables.get(chosen.len()) else {
            let formula = self.formula(&rule.expr, chosen, aboard)?;
            return emit(Formula::all([formula, self.choices_exist(chosen)]));
        };
        let spots = &self.partition.spots[&self.partition.family[variable.kinds[0]]];
        for spot in spots.iter().filter(|spot| spot.index <= variable.range) {
            let choices: Vec<Choice> = match spot.class {
                None => vec![Choice::Index(spot.index)],
                Some(class) => {
                    let again = chosen.iter().copied().filter(
                        |choice| matches!(choice, Choice::Tuple { class: of, .. } if *of == class),
                    );
                    let fresh =
                        (0..1 << self.partition.classes[class].width).map(|roles| Choice::Tuple {
                            class,
                            roles,
                            by: chosen.len(),
                        });
                    again.chain(fresh).collect()
                }
            };
            for choice in choices {
                chosen.push(choice);
                self.instances(rule, aboard, chosen, emit)?;
                chosen.pop();
            }
        }
        Ok(())
    }

    /// True if the company has tuples like those chosen, and enough of them.
    fn choices_exist(&self, chosen: &[Choice]) -> Formula {
        let mut picks: HashMap<usize, Vec<u32>> = HashMap::new();
        for (variable, choice) in chosen.iter().enumerate() {
            if let Choice::Tuple { class, roles, by } = *choice
                && by == variable
            {
                picks.entry(class).or_default().push(roles);
            }
        }
        let classes = &self.partition.classes;
        Formula::all(
            picks
                .iter()
                .map(|(&class, picks)| tuples_exist(&classes[class], picks)),
        )
    }

    fn formula(&self, expr: &Expr, chosen: &[Choice], aboard: bool) -> Result<Formula, Limit> {
        let inner = |expr: &Expr| self.formula(expr, chosen, aboard);
        let each = |parts: &[Expr]| {
            let mut bytes = 0;
            let measured = |part| {
                let formula = inner(part)?;
                bytes += formula.bytes();
                self.watch.fits(bytes).map(|()| formula)
            };
            parts.iter().map(measured).collect::<Result<Vec<_>, _>>()
        };
        let formula = match expr {
            Expr::Number(number) => (number.units() as i64).into(),
            Expr::Term(_) | Expr::Indexed { .. } => self.asked(expr, None, chosen, aboard)?,
            Expr::At(place, asked) => self.asked(asked, Some(*place), chosen, aboard)?,
            Expr::Scaled(factor, value) => Formula::sum([(inner(value)?, *factor)]),
            Expr::Negative(value) => inner(value)?.negative(),
            Expr::Quotient(value, by) => {
                Formula::quotient(Sum::of([(inner(value)?, 1)]), by.eval(&|_| 0))
            }
            Expr::Max(parts) => Formula::max(each(parts)?),
            Expr::Min(parts) => {
                Formula::max(each(parts)?.into_iter().map(Formula::negative).collect()).negative()
            }
            Expr::Abs(value) => {
                let value = self.for_copies(inner(value)?, 2)?;
                Formula::max(vec![value.clone().negative(), value])
            }
            Expr::If {
                condition,
                then,
                otherwise,
            } => {
                let condition = self.for_copies(inner(condition)?.truth(), 2)?;
                let if_so = Formula::product(vec![condition.clone(), inner(then)?]);
                let if_not = Formula::product(vec![condition.not(), inner(otherwise)?]);
                Formula::sum([(if_so, 1), (if_not, 1)])
            }
            Expr::In(sought, list) => {
                let sought = self.for_copies(inner(sought)?, list.len())?;
                Formula::any(
                    each(list)?
                        .iter()
                        .map(|item| compare(&sought, Comparison::Equal, item)),
                )
            }
            Expr::Lookup { values, index, .. } => {
                let index = self.for_copies(inner(index)?, values.len())?;
                let is_at = |number: i64| compare(&index, Comparison::Equal, &number.into());
                Formula::sum((1..).map(is_at).zip(values.iter().copied()))
            }
            Expr::Sum(terms) => Formula::sum(each(terms)?.into_iter().map(|term| (term, 1))),
            Expr::Product(factors) => Formula::product(each(factors)?),
            Expr::Remainder(value, by) => {
                Formula::remainder(Sum::of([(inner(value)?, 1)]), by.eval(&|_| 0))
            }
            Expr::Compare(operands, comparisons) => {
                let operands = each(operands)?;
                Formula::all(
                    operands
                        .windows(2)
                        .zip(comparisons)
                        .map(|(pair, comparison)| compare(&pair[0], *comparison, &pair[1])),
                )
            }
            Expr::And(parts) => Formula::all(each(parts)?),
            Expr::Or(parts) => Formula::any(each(parts)?),
            Expr::Not(value) => inner(value)?.not(),
        };
        self.watch.tick(formula.size())?;
        Ok(formula)
    }

    /// `formula`, if there is room for so many copies of it.
    fn for_copies(&self, formula: Formula, copies: usize) -> Result<Formula, Limit> {
        self.watch.fits(formula.bytes().saturating_mul(copies))?;
        Ok(formula)
    }

    /// A term or an indexed member, asked of `place` or else of the company.
    fn asked(
        &self,
        expr: &Expr,
        place: Option<Place>,
        chosen: &[Choice],
        aboard: bool,
    ) -> Result<Formula, Limit> {
        match expr {
            Expr::Term(term) => Ok(self.term(*term, place, chosen, aboard && place.is_none())),
            Expr::Indexed {
                members,
                index,
                unit,
                ..
            } => {
                let index = self.formula(index, chosen, aboard)?;
                if let Some(index) = index.constant() {
                    return Ok(self.member(indexed(members, index, *unit), place));
                }
                let index = self.for_copies(index, members.len())?;
                let is_meant_and_there = |(number, member): (i64, Member)| {
                    let is_meant = compare(
                        &index,
                        Comparison::Equal,
                        &number.saturating_mul(*unit).into(),
                    );
                    Formula::all([is_meant, self.member(Some(member), place)])
                };
                Ok(Formula::any(
                    (1..).zip(members.clone()).map(is_meant_and_there),
                ))
            }
            _ => self.formula(expr, chosen, aboard),
        }
    }

    fn member(&self, member: Option<Member>, place: Option<Place>) -> Formula {
        let cell = member.and_then(|member| self.singles.get(&member));
        cell.map_or(0.into(), |&cell| Var::cell_at(place, cell).into())
    }

    /// Adds up `value` over the members present who fill one of `roles`.
    fn total<'r>(
        &self,
        roles: impl Iterator<Item = &'r Role>,
        place: Option<Place>,
        value: impl Fn(Member) -> i64,
    ) -> Formula {
        Formula::linear(roles.flat_map(|&Role { class, role }| {
            let class = &self.partition.classes[class];
            let value = value(class.sample(role));
            class
                .cells_with(role)
                .map(move |cell| (Var::cell_at(place, cell), value))
        }))
    }

    fn term(&self, term: Term, place: Option<Place>, chosen: &[Choice], aboard: bool) -> Formula {
        let puzzle = self.puzzle;
        let everyone = self.roles.iter().flatten();
        match term {
            Term::Kind(kind) => self.total(self.roles[kind].iter(), place, |_| 1),
            Term::Group(group) => self.total(everyone, place, |member| {
                puzzle.groups[group].members.contains(member).into()
            }),
            Term::Everyone => self.total(everyone, place, |_| 1),
            Term::Weight => self.total(everyone, place, |member| puzzle.traits(member).weight),
            Term::Member(member) => self.member(Some(member), place),
            Term::Subscript { kind, variable } => match chosen[variable] {
                Choice::Index(index) => {
                    self.member(indexed(&puzzle.kinds[kind].members, index.into(), 1), place)
                }
                Choice::Tuple { class, roles, .. } => {
                    let class = &self.partition.classes[class];
                    let role =
                        (0..class.width).find(|&role| puzzle.kind_of(class.sample(role)) == kind);
                    role.map_or(0, |role| i64::from(roles >> role & 1)).into()
                }
            },
            Term::Variable(variable) => match chosen[variable] {
                Choice::Index(index) => i64::from(index).into(),
                // Such a variable is only ever compared with another, so any value of its own will do.
                Choice::Tuple { by, .. } => (-1 - by as i64).into(),
            },
            Term::Slowest if aboard => Var::Slowest.into(),
            Term::Slowest => {
                let time_if_present = |role: &Role| {
                    let time = puzzle
                        .traits(self.partition.classes[role.class].sample(role.role))
                        .time;
                    Formula::sum([(self.total([role].into_iter(), place, |_| 1).truth(), time)])
                };
                Formula::max(everyone.map(time_if_present).collect())
            }
            Term::Boat if aboard => 1.into(),
            Term::Boat => Var::Boat.into(),
            Term::Counter(counter) => Var::Counter(counter as u8).into(),
            Term::From(place) => Var::From(place).into(),
            Term::To(place) => Var::To(place).into(),
        }
    }
}

/// Values are whole numbers, so `a >= b` is `a + 1 > b`.
fn compare(left: &Formula, comparison: Comparison, right: &Formula) -> Formula {
    let difference = |high: &Formula, low: &Formula, slack: i64| {
        Sum::of([(high.clone(), 1), (low.clone(), -1), (slack.into(), 1)])
    };
    match comparison {
        Comparison::Greater => Formula::test(Test::Positive, difference(left, right, 0)),
        Comparison::AtLeast => Formula::test(Test::Positive, difference(left, right, 1)),
        Comparison::Less => Formula::test(Test::Positive, difference(right, left, 0)),
        Comparison::AtMost => Formula::test(Test::Positive, difference(right, left, 1)),
        Comparison::Equal => Formula::test(Test::Zero, difference(left, right, 0)),
        Comparison::Unequal => Formula::test(Test::NonZero, difference(left, right, 0)),
    }
}
