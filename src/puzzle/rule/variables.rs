//! Finds the index variables of an expression, such as the `i` of `wife[i]`.

use super::lex::{Lexeme, Token};
use super::{Context, Expr, MAX_VARIABLES, Scope, Term, Variable};
use crate::base::error::Mistake;
use crate::base::problems;
use crate::puzzle::{Meaning, Puzzle};

/// Runs before the parser, as a variable may be used before the brackets that make it one.
pub(super) fn find(tokens: &[Lexeme], scope: Scope) -> Result<Vec<Variable>, Mistake> {
    match scope.context {
        Context::EachMember(count) => Ok(vec![variable("i", count)]),
        Context::LandRule | Context::BoatRule => in_brackets(tokens, scope.puzzle),
        Context::Number | Context::Load | Context::Heuristic => Ok(Vec::new()),
    }
}

fn variable(name: &str, range: u32) -> Variable {
    Variable {
        name: name.to_owned(),
        range,
        kinds: Vec::new(),
        symmetric: true,
    }
}

/// The names that mean nothing else and stand in the brackets of a kind.
fn in_brackets(tokens: &[Lexeme], puzzle: &Puzzle) -> Result<Vec<Variable>, Mistake> {
    let names = &puzzle.names;
    let mut variables: Vec<Variable> = Vec::new();
    // What the name before each open bracket means.
    let mut open = Vec::new();
    for window in tokens.windows(3) {
        let [before, lexeme, after] = window else {
            continue;
        };
        match (&before.token, &lexeme.token) {
            (Token::Name(name), Token::Sign('[')) => open.push(names.find(name).ok()),
            (_, Token::Sign(']')) => drop(open.pop()),
            // A name after a dot is a place, or is asked of one.
            (Token::Sign('.'), _) => {}
            (_, Token::Name(name))
                if names.exact(name).is_none() && is_operand(before, lexeme, after) =>
            {
                let Some(Meaning::Kind(kind)) = open.last().copied().flatten() else {
                    continue;
                };
                let known = variables.iter().position(|variable| variable.name == *name);
                let at = known.unwrap_or(variables.len());
                if at == MAX_VARIABLES {
                    let mistake = problems::too_many_variables(MAX_VARIABLES);
                    return Err(mistake.at(lexeme.span.clone()));
                }
                if known.is_none() {
                    variables.push(variable(name, 0));
                }
                variables[at].range = variables[at].range.max(puzzle.kinds[kind].count());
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

/// Whether a name stands for a value, and is no place, function or operator.
fn is_operand(before: &Lexeme, name: &Lexeme, after: &Lexeme) -> bool {
    let follows_operand = matches!(
        before.token,
        Token::Name(_) | Token::Number(_) | Token::Sign(')' | ']')
    );
    let is_operator = follows_operand
        && ["if", "else", "in"]
            .iter()
            .any(|word| name.token.is_word(word));
    !is_operator && !matches!(after.token, Token::Sign('.' | '(' | '['))
}

/// Clears [`Variable::symmetric`] for each variable whose value `expr` uses as a number, or which it
/// follows to another place: a count of who is in this company would not say where the others are.
pub(super) fn mark_asymmetric(variables: &mut [Variable], expr: &Expr) {
    expr.walk(&mut |node| {
        if let Expr::Term(Term::Variable(variable)) = node {
            variables[*variable].symmetric = false;
        }
        if let Expr::At(_, asked) = node
            && let Expr::Term(Term::Subscript { variable, .. }) = **asked
        {
            variables[variable].symmetric = false;
        }
        node.compared_variables().is_none()
    });
}
