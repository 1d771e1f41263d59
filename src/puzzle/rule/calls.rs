//! Parses what begins with a name that is not reserved: `max(a, b)`, `far.goat`, and lists.
//!
//! Each is known by the sign after the name, which could follow no traveller. So a traveller may
//! still be called `max`, or as a place is.

use super::lex::Token;
use super::parse::{Parsed, Parser};
use super::typed::Typed;
use super::{Context, Expr, Scope, Term, term_bounds};
use crate::base::error::Mistake;
use crate::base::problems;
use crate::puzzle::{List, Meaning, Place};

impl Parser<'_> {
    /// The rest of `min(…)`, `max(…)` or `abs(…)`, if that is what follows `name`.
    pub fn call(&mut self, name: &str) -> Option<Parsed> {
        if !self.eat(Token::Sign('(')) {
            return None;
        }
        Some(match name.to_lowercase().as_str() {
            "min" => self.arguments(name).and_then(Typed::min),
            "max" => self.arguments(name).and_then(Typed::max),
            "abs" => self.bracketed('(', ')').and_then(Typed::abs),
            _ => Err(problems::unknown_function(name)),
        })
    }

    fn arguments(&mut self, function: &str) -> Result<Vec<Typed>, Mistake> {
        let arguments = self.items('(', ')')?;
        if arguments.len() < 2 {
            return Err(problems::too_few_arguments(function));
        }
        Ok(arguments)
    }

    /// What stands, with commas between, from the bracket just read up to its `close`.
    fn items(&mut self, open: char, close: char) -> Result<Vec<Typed>, Mistake> {
        let opened = self.tokens[self.at - 1].span.clone();
        let mut items = Vec::new();
        while *self.peek() != Token::Sign(close) {
            items.push(self.nested(Self::conditional)?);
            if !self.eat(Token::Sign(',')) {
                break;
            }
        }
        self.close(open, close, opened)?;
        Ok(items)
    }

    /// What follows `in`: a list in brackets, or a list param.
    pub fn list(&mut self) -> Result<Vec<Typed>, Mistake> {
        if self.eat(Token::Sign('[')) {
            return self.items('[', ']');
        }
        let puzzle = self.scope.puzzle;
        if let Token::Name(name) = self.peek()
            && let Some(Meaning::List(list)) = puzzle.names.get(name)
        {
            self.at += 1;
            return Ok(puzzle.lists[list]
                .values
                .iter()
                .copied()
                .map(Typed::number)
                .collect());
        }
        Err(problems::in_without_list())
    }

    /// The rest of `fare[cow + 1]`, after the name.
    pub fn item(&mut self, list: &List) -> Parsed {
        if !self.eat(Token::Sign('[')) {
            return Err(problems::list_without_index(&list.name));
        }
        self.bracketed('[', ']')?.item_of(list)
    }

    /// The rest of `far.wife[i]`, if `name` is followed by a dot and is not `from` or `to`.
    pub fn at_place(&mut self, name: &str) -> Option<Parsed> {
        let puzzle = self.scope.puzzle;
        let is_route_end = matches!(puzzle.names.get(name), Some(Meaning::From | Meaning::To));
        if is_route_end || !self.eat(Token::Sign('.')) {
            return None;
        }
        Some(match self.scope.context {
            Context::LandRule | Context::BoatRule | Context::Load => puzzle
                .place_names
                .find(name)
                .and_then(|place| self.asked_of(place, name)),
            _ => Err(problems::place_outside_rule(name)),
        })
    }

    fn asked_of(&mut self, place: Place, place_name: &str) -> Parsed {
        let Token::Name(name) = self.peek().clone() else {
            return Err(problems::not_at_a_place(place_name));
        };
        let span = self.span();
        self.at += 1;
        let asked = self
            .nested_name(&name)
            .map_err(|mistake| mistake.at(span))?;
        let on_land = Scope {
            context: Context::LandRule,
            ..self.scope
        };
        let bounds = match asked.expr {
            Expr::Term(
                term @ (Term::Kind(_)
                | Term::Group(_)
                | Term::Everyone
                | Term::Weight
                | Term::Slowest),
            ) => term_bounds::of(term, on_land),
            Expr::Term(Term::Member(_) | Term::Subscript { .. }) | Expr::Indexed { .. } => {
                asked.bounds
            }
            _ => return Err(problems::not_at_a_place(place_name)),
        };
        Ok(Typed {
            expr: Expr::At(place, asked.expr.into()),
            bounds,
        })
    }
}
