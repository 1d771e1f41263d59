//! Parses tokens into a checked expression, with Python's precedence.

use std::ops::Range;

use super::lex::{Token, lex};
use super::typed::{Bounds, Typed};
use super::{Expr, Expression, MAX_DEPTH, MAX_VARIABLES, Term, Variable, indexed};
use crate::base::error::Mistake;
use crate::base::problems;
use crate::puzzle::{Meaning, Puzzle};

/// Where an expression stands, which settles what it may use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Context {
    /// A number in the file: params alone.
    Number,
    /// A weight or a time: params, and `i` up to this count.
    EachMember(u32),
    /// A rule that holds on land.
    LandRule,
    /// A rule that holds in the boat alone.
    BoatRule,
    /// `cost` and `next`.
    Load,
    Heuristic,
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    /// As much of the puzzle as has been read.
    pub puzzle: &'a Puzzle,
    pub context: Context,
}

pub(crate) fn parse(text: &str, scope: Scope) -> Result<Expression, Mistake> {
    let tokens = lex(text)?;
    let variables = variables(&tokens, scope)?;
    let mut parser = Parser {
        text,
        tokens,
        at: 0,
        depth: 0,
        scope,
        variables,
    };
    let Typed { expr, bounds } = parser.or()?;
    if *parser.peek() != Token::End {
        return Err(parser.stray());
    }
    let mut variables = parser.variables;
    expr.walk(&mut |node| {
        if let Expr::Term(Term::Variable(variable)) = node {
            variables[*variable].symmetric = false;
        }
        node.compared_variables().is_none()
    });
    Ok(Expression {
        source: text.trim().to_owned(),
        expr,
        bounds,
        variables,
    })
}

/// Finds the index variables first, as one may be used before the brackets that make it one.
fn variables(tokens: &[(Token, Range<usize>)], scope: Scope) -> Result<Vec<Variable>, Mistake> {
    let new = |name: &str, range| Variable {
        name: name.to_owned(),
        range,
        kinds: Vec::new(),
        symmetric: true,
    };
    match scope.context {
        Context::EachMember(count) => return Ok(vec![new("i", count)]),
        Context::LandRule | Context::BoatRule => {}
        _ => return Ok(Vec::new()),
    }
    let names = &scope.puzzle.names;
    let mut variables: Vec<Variable> = Vec::new();
    let mut open = Vec::new();
    for pair in tokens.windows(2) {
        match (&pair[0].0, &pair[1].0) {
            (Token::Name(name), Token::Sign('[')) => open.push(names.find(name).ok()),
            (_, Token::Sign(']')) => drop(open.pop()),
            (Token::Sign('.'), _) => {}
            (_, Token::Name(name)) if names.exact(name).is_none() => {
                let Some(Some(Meaning::Kind(kind))) = open.last().copied() else {
                    continue;
                };
                let at = variables
                    .iter()
                    .position(|variable| variable.name == *name)
                    .unwrap_or(variables.len());
                if at == MAX_VARIABLES {
                    return Err(problems::too_many_variables(MAX_VARIABLES).at(pair[1].1.clone()));
                } else if at == variables.len() {
                    variables.push(new(name, 0));
                }
                variables[at].range = variables[at].range.max(scope.puzzle.kinds[kind].count());
                variables[at].kinds.push(kind);
            }
            _ => {}
        }
    }
    for variable in &mut variables {
        variable.kinds.sort_unstable();
        variable.kinds.dedup();
    }
    Ok(variables)
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    depth: usize,
    scope: Scope<'a>,
    variables: Vec<Variable>,
}

type Parsed = Result<Typed, Mistake>;

impl Parser<'_> {
    fn peek(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn span(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }

    fn eat(&mut self, token: Token) -> bool {
        let found = *self.peek() == token;
        self.at += usize::from(found);
        found
    }

    /// Makes a mistake point at everything from token `first` up to here.
    fn since<T>(&self, first: usize, result: Result<T, Mistake>) -> Result<T, Mistake> {
        result.map_err(|mistake| {
            mistake.at(self.tokens[first].1.start..self.tokens[self.at.max(first + 1) - 1].1.end)
        })
    }

    fn stray(&self) -> Mistake {
        let found = &self.text[self.span()];
        match self.peek() {
            Token::Sign(')' | ']') => problems::unopened(found),
            _ => problems::missing_operator(found),
        }
        .at(self.span())
    }

    fn deepen(&mut self) -> Result<(), Mistake> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            Err(problems::too_deep(MAX_DEPTH).at(self.tokens[self.at - 1].1.clone()))
        } else {
            Ok(())
        }
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        self.deepen()?;
        let parsed = inner(self);
        self.depth -= 1;
        parsed
    }

    /// What stands between the bracket just read and its `close`.
    fn bracketed(&mut self, open: char, close: char) -> Parsed {
        let opened = self.tokens[self.at - 1].1.clone();
        let inner = self.nested(Self::or)?;
        match self.peek() {
            Token::Sign(sign) if *sign == close => self.at += 1,
            Token::End | Token::Sign(')' | ']') => {
                return Err(problems::unclosed(open, close).at(opened));
            }
            _ => return Err(self.stray()),
        }
        Ok(inner)
    }

    fn logic(
        &mut self,
        word: Token,
        part: fn(&mut Self) -> Parsed,
        make: fn(Vec<Expr>) -> Expr,
    ) -> Parsed {
        let mut parts = vec![part(self)?];
        while self.eat(word.clone()) {
            parts.push(part(self)?);
        }
        Typed::logic(parts, make)
    }

    fn or(&mut self) -> Parsed {
        self.logic(
            Token::Or,
            |parser| parser.logic(Token::And, Self::not, Expr::And),
            Expr::Or,
        )
    }

    fn not(&mut self) -> Parsed {
        if self.eat(Token::Not) {
            return self.nested(Self::not)?.not();
        }
        let first = self.at;
        let (mut operands, mut comparisons) = (vec![self.sum()?], Vec::new());
        while let Token::Compare(comparison) = *self.peek() {
            self.at += 1;
            comparisons.push(comparison);
            operands.push(self.sum()?);
        }
        self.since(first, Typed::compare(operands, comparisons))
    }

    fn sum(&mut self) -> Parsed {
        let first = self.at;
        let mut terms = vec![self.product()?];
        while let Token::Sign(sign @ ('+' | '-')) = *self.peek() {
            self.at += 1;
            let term = self.product()?;
            terms.push(if sign == '-' { term.negative()? } else { term });
        }
        self.since(first, Typed::sum(terms))
    }

    fn product(&mut self) -> Parsed {
        let (first, depth) = (self.at, self.depth);
        let mut factors = vec![self.unary()?];
        while let Token::Sign(sign @ ('*' | '%')) = *self.peek() {
            self.at += 1;
            let right_start = self.at;
            let right = self.unary()?;
            if sign == '%' {
                self.deepen()?;
                let left = self.since(first, Typed::product(factors))?;
                factors = vec![self.since(right_start, left.remainder(right))?];
            } else {
                factors.push(right);
            }
        }
        self.depth = depth;
        self.since(first, Typed::product(factors))
    }

    fn unary(&mut self) -> Parsed {
        let (first, token) = (self.at, self.peek().clone());
        if token == Token::End {
            return Err(problems::ends_early().at(self.tokens[first.saturating_sub(1)].1.clone()));
        }
        self.at += 1;
        let parsed = match token {
            Token::Sign('-') => self.nested(Self::unary)?.negative(),
            Token::Sign('+') => self.nested(Self::unary),
            Token::Sign('!') => self.nested(Self::unary)?.not(),
            Token::Sign('(') => self.bracketed('(', ')'),
            Token::Number(number) => Ok(Typed::number(number)),
            Token::Name(name) => self.name(&name),
            Token::Not => Err(problems::misplaced_not()),
            _ => Err(problems::missing_operand(
                &self.text[self.tokens[first].1.clone()],
            )),
        };
        self.since(first, parsed)
    }

    fn name(&mut self, name: &str) -> Parsed {
        let Scope { puzzle, context } = self.scope;
        if let Some(at) = self
            .variables
            .iter()
            .position(|variable| variable.name == name)
        {
            let bounds = Bounds {
                low: 1,
                ..Bounds::up_to(self.variables[at].range.max(1).into())
            };
            return Ok(Typed::term(Term::Variable(at), bounds));
        }
        let meaning = puzzle.names.find(name).map_err(|unknown| {
            match self.tokens.get(self.at.wrapping_sub(2)) {
                Some((Token::Sign('['), _))
                    if matches!(context, Context::Load | Context::Heuristic) =>
                {
                    problems::variable_outside_rule(name)
                }
                _ => unknown,
            }
        })?;
        let term = match meaning {
            Meaning::Param(param) => return Ok(Typed::number(puzzle.params[param].1)),
            _ if matches!(context, Context::Number | Context::EachMember(_)) => {
                return Err(problems::not_a_param(name));
            }
            Meaning::Kind(kind) if self.eat(Token::Sign('[')) => return self.member(kind),
            Meaning::Kind(kind) => Term::Kind(kind),
            Meaning::Term(term) => term,
            Meaning::From | Meaning::To => self.route_end(name, meaning)?,
        };
        if *self.peek() == Token::Sign('[') {
            return Err(problems::not_a_kind(name));
        }
        Ok(Typed::term(term, self.bounds(term)))
    }

    fn route_end(&mut self, word: &str, meaning: Meaning) -> Result<Term, Mistake> {
        let puzzle = self.scope.puzzle;
        let (true, Token::Name(name)) = (self.eat(Token::Sign('.')), self.peek().clone()) else {
            return Err(problems::route_needs_place(word, &puzzle.places[0].name));
        };
        let place = puzzle
            .place_names
            .find(&name)
            .map_err(|mistake| mistake.at(self.span()))?;
        self.at += 1;
        match self.scope.context {
            Context::BoatRule | Context::Load if meaning == Meaning::From => Ok(Term::From(place)),
            Context::BoatRule | Context::Load => Ok(Term::To(place)),
            _ => Err(problems::route_on_land(word)),
        }
    }

    fn member(&mut self, kind: usize) -> Parsed {
        let index = self.bracketed('[', ']')?;
        let of = &self.scope.puzzle.kinds[kind];
        if !of.numbered {
            return Err(problems::not_numbered(&of.name));
        }
        let Bounds {
            scale, low, high, ..
        } = index.bounds;
        let (members, unit) = (of.members.clone(), 10_i64.pow(scale));
        let expr = match index.expr {
            Expr::Number(number) => match indexed(&members, number.units() as i64, unit) {
                Some(member) => Expr::Term(Term::Member(member)),
                None => return Err(problems::no_such_member(&of.name, number, of.count())),
            },
            Expr::Term(Term::Variable(variable)) => Expr::Term(Term::Subscript { kind, variable }),
            index
                if (low..=high).contains(&0)
                    && index.any(|node| matches!(node, Expr::Remainder(..))) =>
            {
                return Err(problems::index_can_be_zero(&of.name, of.count()));
            }
            index => Expr::Indexed {
                kind,
                members,
                index: index.into(),
                unit,
            },
        };
        Ok(Typed {
            expr,
            bounds: Bounds::TRUTH,
        })
    }

    fn bounds(&self, term: Term) -> Bounds {
        let Scope { puzzle, context } = self.scope;
        let aboard = matches!(context, Context::BoatRule | Context::Load);
        let seats = puzzle
            .boat
            .seats
            .filter(|_| aboard)
            .map_or(i128::MAX, |seats| seats.max(1).into());
        let heads = |count: u32| Bounds {
            high: seats.min(count.into()),
            ..Bounds::up_to(count.into())
        };
        let kinds = || puzzle.kinds.iter().filter(|kind| kind.count() > 0);
        let least_aboard = |least: Option<i64>| least.filter(|_| aboard).unwrap_or(0).into();
        match term {
            Term::Kind(kind) => heads(puzzle.kinds[kind].count()),
            Term::Group(group) => heads(puzzle.groups[group].members.len()),
            Term::Everyone => Bounds {
                low: aboard.into(),
                ..heads(puzzle.travellers().max(1))
            },
            Term::Weight => {
                let low = least_aboard(kinds().map(|kind| kind.weight.least()).min());
                let heaviest = kinds().map(|kind| kind.weight.most()).max().unwrap_or(0);
                let size = kinds()
                    .map(|kind| kind.weight.total(kind.count()))
                    .sum::<i128>();
                let limit = puzzle
                    .max_weight()
                    .filter(|_| aboard)
                    .map_or(size, i128::from);
                let high = size
                    .min(limit)
                    .min(seats.saturating_mul(heaviest.into()))
                    .max(low);
                Bounds {
                    scale: puzzle.weight_scale,
                    low,
                    high,
                    size,
                }
            }
            Term::Slowest => Bounds {
                scale: puzzle.time_scale,
                low: least_aboard(kinds().map(|kind| kind.time.least()).min()),
                ..Bounds::up_to(
                    kinds()
                        .map(|kind| kind.time.most())
                        .max()
                        .unwrap_or(0)
                        .into(),
                )
            },
            Term::Counter(counter) => Bounds::up_to(puzzle.counters[counter].max.into()),
            Term::Boat => Bounds {
                low: aboard.into(),
                ..Bounds::TRUTH
            },
            _ => Bounds::TRUTH,
        }
    }
}
