//! Parses tokens into a checked expression, with Python's precedence.

use std::ops::Range;

use super::lex::{Lexeme, Token, lex, read_chinese_operators};
use super::typed::{Bounds, Typed};
use super::{Expr, Expression, MAX_DEPTH, Term, Variable, indexed, term_bounds, variables};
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
    /// An estimate of what is left, for a textbook search.
    Heuristic,
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    /// As much of the puzzle as has been read.
    pub puzzle: &'a Puzzle,
    pub context: Context,
}

pub(crate) fn parse(text: &str, scope: Scope) -> Result<Expression, Mistake> {
    let mut tokens = lex(text)?;
    read_chinese_operators(&mut tokens, |name| scope.puzzle.names.exact(name).is_some());
    let variables = variables::find(&tokens, scope)?;
    let mut parser = Parser {
        text,
        tokens,
        at: 0,
        depth: 0,
        scope,
        variables,
    };
    let Typed { expr, bounds } = parser.conditional()?;
    if *parser.peek() != Token::End {
        return Err(parser.stray());
    }
    let mut variables = parser.variables;
    variables::mark_asymmetric(&mut variables, &expr);
    Ok(Expression {
        source: text.trim().to_owned(),
        expr,
        bounds,
        variables,
    })
}

pub(super) struct Parser<'a> {
    text: &'a str,
    pub tokens: Vec<Lexeme>,
    pub at: usize,
    depth: usize,
    pub scope: Scope<'a>,
    variables: Vec<Variable>,
}

pub(super) type Parsed = Result<Typed, Mistake>;

impl Parser<'_> {
    pub fn peek(&self) -> &Token {
        &self.tokens[self.at].token
    }

    pub fn span(&self) -> Range<usize> {
        self.tokens[self.at].span.clone()
    }

    pub fn eat(&mut self, token: Token) -> bool {
        let found = *self.peek() == token;
        self.at += usize::from(found);
        found
    }

    /// Makes a mistake point at everything from token `first` up to here.
    fn since<T>(&self, first: usize, result: Result<T, Mistake>) -> Result<T, Mistake> {
        result.map_err(|mistake| {
            mistake
                .at(self.tokens[first].span.start..self.tokens[self.at.max(first + 1) - 1].span.end)
        })
    }

    /// The mistake of a token that follows a whole expression.
    fn stray(&self) -> Mistake {
        let found = &self.text[self.span()];
        match self.peek() {
            Token::Sign(')' | ']') => problems::unopened(found),
            Token::Sign(',') => problems::wrong_sign(found, "and"),
            _ => problems::missing_operator(found),
        }
        .at(self.span())
    }

    fn deepen(&mut self) -> Result<(), Mistake> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            Err(problems::too_deep(MAX_DEPTH).at(self.tokens[self.at - 1].span.clone()))
        } else {
            Ok(())
        }
    }

    pub fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        self.deepen()?;
        let parsed = inner(self);
        self.depth -= 1;
        parsed
    }

    /// What stands between the bracket just read and its `close`.
    pub fn bracketed(&mut self, open: char, close: char) -> Parsed {
        let opened = self.tokens[self.at - 1].span.clone();
        let inner = self.nested(Self::conditional)?;
        self.close(open, close, opened)?;
        Ok(inner)
    }

    /// Reads the bracket that closes the one at `opened`.
    pub fn close(&mut self, open: char, close: char, opened: Range<usize>) -> Result<(), Mistake> {
        match self.peek() {
            Token::Sign(sign) if *sign == close => self.at += 1,
            Token::End | Token::Sign(')' | ']') => {
                return Err(problems::unclosed(open, close).at(opened));
            }
            _ => return Err(self.stray()),
        }
        Ok(())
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

    /// `a if c else b`, or just `a`.
    pub fn conditional(&mut self) -> Parsed {
        let first = self.at;
        let then = self.or()?;
        if !self.peek().is_word("if") {
            return Ok(then);
        }
        let opened = self.span();
        self.at += 1;
        let condition = self.or()?;
        if !self.peek().is_word("else") {
            return Err(problems::if_without_else().at(opened));
        }
        self.at += 1;
        let otherwise = self.nested(Self::conditional)?;
        self.since(first, then.provided(condition, otherwise))
    }

    fn or(&mut self) -> Parsed {
        self.logic(Token::Or, Self::and, Expr::Or)
    }

    fn and(&mut self) -> Parsed {
        self.logic(Token::And, Self::not, Expr::And)
    }

    fn not(&mut self) -> Parsed {
        if self.eat(Token::Not) {
            return self.nested(Self::not)?.not();
        }
        self.comparison()
    }

    fn comparison(&mut self) -> Parsed {
        let first = self.at;
        let left = self.sum()?;
        let negated = *self.peek() == Token::Not;
        if self.tokens[self.at + usize::from(negated)]
            .token
            .is_word("in")
        {
            self.at += 1 + usize::from(negated);
            let found = self.list().and_then(|list| left.among(list));
            let found = self.since(first, found)?;
            return if negated { found.not() } else { Ok(found) };
        }
        let mut operands = vec![left];
        let mut comparisons = Vec::new();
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
        let first = self.at;
        let depth = self.depth;
        let mut factors = vec![self.unary()?];
        while let sign @ (Token::Sign('*' | '/' | '%') | Token::FloorDivide) = self.peek().clone() {
            self.at += 1;
            let right_start = self.at;
            let right = self.unary()?;
            let divide = match sign {
                Token::Sign('*') => {
                    factors.push(right);
                    continue;
                }
                Token::Sign('/') => {
                    factors.push(self.since(right_start, right.reciprocal())?);
                    continue;
                }
                Token::Sign('%') => Typed::remainder,
                _ => Typed::quotient,
            };
            // Each of these wraps all that came before it, so a chain of them deepens the tree.
            self.deepen()?;
            let left = self.since(first, Typed::product(factors))?;
            factors = vec![self.since(right_start, divide(left, right))?];
        }
        self.depth = depth;
        self.since(first, Typed::product(factors))
    }

    fn unary(&mut self) -> Parsed {
        let first = self.at;
        let token = self.peek().clone();
        if token == Token::End {
            return Err(
                problems::ends_early().at(self.tokens[first.saturating_sub(1)].span.clone())
            );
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
                &self.text[self.tokens[first].span.clone()],
            )),
        };
        self.since(first, parsed)
    }

    pub fn name(&mut self, name: &str) -> Parsed {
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
        if let Some(called) = self.call(name).or_else(|| self.at_place(name)) {
            return called;
        }
        let meaning = self.meaning(name)?;
        let term = match meaning {
            Meaning::Param(param) => {
                let (_, value) = puzzle.params[param];
                return Ok(Typed::number(value));
            }
            Meaning::List(list) => return self.item(&puzzle.lists[list]),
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
        Ok(Typed::term(term, term_bounds::of(term, self.scope)))
    }

    /// [`Parser::name`], one level deeper, so that `a.a.a…` has an end.
    pub fn nested_name(&mut self, name: &str) -> Parsed {
        self.deepen()?;
        let parsed = self.name(name);
        self.depth -= 1;
        parsed
    }

    /// What the name just read stands for.
    fn meaning(&self, name: &str) -> Result<Meaning, Mistake> {
        let Scope { puzzle, context } = self.scope;
        let fits = |meaning| match meaning {
            Meaning::Param(_) | Meaning::List(_) => true,
            Meaning::From | Meaning::To => matches!(context, Context::BoatRule | Context::Load),
            _ => !matches!(context, Context::Number | Context::EachMember(_)),
        };
        puzzle.names.find_among(name, fits).map_err(|unknown| {
            let before = self.tokens.get(self.at.wrapping_sub(2));
            let is_index = before.is_some_and(|before| before.token == Token::Sign('['));
            if is_index && matches!(context, Context::Load | Context::Heuristic) {
                problems::variable_outside_rule(name)
            } else {
                unknown
            }
        })
    }

    /// The rest of `from.near` or `to.far`.
    fn route_end(&mut self, word: &str, meaning: Meaning) -> Result<Term, Mistake> {
        let puzzle = self.scope.puzzle;
        let has_dot = self.eat(Token::Sign('.'));
        let name = match self.peek() {
            Token::Name(name) if has_dot => name.clone(),
            _ => return Err(problems::route_needs_place(word, &puzzle.places[0].name)),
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

    /// The rest of `wife[i + 1]`, after the opening bracket.
    fn member(&mut self, kind: usize) -> Parsed {
        let index = self.bracketed('[', ']')?;
        let named = &self.scope.puzzle.kinds[kind];
        if !named.numbered {
            return Err(problems::not_numbered(&named.name));
        }
        let Bounds {
            scale, low, high, ..
        } = index.bounds;
        let members = named.members.clone();
        let unit = 10_i64.pow(scale);
        let expr = match index.expr {
            Expr::Number(number) => match indexed(&members, number.units() as i64, unit) {
                Some(member) => Expr::Term(Term::Member(member)),
                None => return Err(problems::no_such_member(&named.name, number, named.count())),
            },
            Expr::Term(Term::Variable(variable)) => Expr::Term(Term::Subscript { kind, variable }),
            index
                if (low..=high).contains(&0)
                    && index.any(|node| matches!(node, Expr::Remainder(..))) =>
            {
                return Err(problems::index_can_be_zero(&named.name, named.count()));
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
}
