//! Expressions, parsed the plainest way.

#[derive(Clone, Debug)]
pub enum Expr {
    Number(f64),
    Name(String),
    Index(String, Box<Expr>),
    Apply(String, Vec<Expr>),
}

pub fn parse(text: &str) -> Expr {
    let spaced = text.chars().map(|c| {
        if "()[]+-*%,".contains(c) {
            format!(" {c} ")
        } else {
            c.into()
        }
    });
    let mut tokens: Vec<String> = spaced
        .collect::<String>()
        .split_whitespace()
        .rev()
        .map(String::from)
        .collect();
    let expr = conditional(&mut tokens);
    assert!(tokens.is_empty(), "{text}");
    expr
}

fn conditional(tokens: &mut Vec<String>) -> Expr {
    let then = level(tokens, 0);
    if tokens.pop_if(|token| token == "if").is_none() {
        return then;
    }
    let condition = level(tokens, 0);
    assert_eq!(tokens.pop().unwrap(), "else");
    Expr::Apply("if".into(), vec![condition, then, conditional(tokens)])
}

/// The items of a list whose opening bracket has been read.
fn items(tokens: &mut Vec<String>) -> Vec<Expr> {
    let mut items = vec![conditional(tokens)];
    while tokens.pop().unwrap() == "," {
        items.push(conditional(tokens));
    }
    items
}

/// Reads the operators of `LEVELS[depth]` and tighter ones. The next token is the last of `tokens`.
fn level(tokens: &mut Vec<String>, depth: usize) -> Expr {
    const LEVELS: [&[&str]; 6] = [
        &["or"],
        &["and"],
        &[],
        &["<", "<=", ">", ">=", "==", "!="],
        &["+", "-"],
        &["*", "%", "/", "//"],
    ];
    const NOT: usize = 2;
    const COMPARISON: usize = 3;
    if depth == NOT && tokens.pop_if(|token| token == "not").is_some() {
        return Expr::Apply("==".into(), vec![level(tokens, NOT), Expr::Number(0.0)]);
    }
    if depth == LEVELS.len() {
        let token = tokens.pop().unwrap();
        let closed = |tokens: &mut Vec<String>| {
            let inner = conditional(tokens);
            tokens.pop();
            inner
        };
        return match token.parse() {
            Ok(number) => Expr::Number(number),
            _ if token == "(" => closed(tokens),
            _ if token == "-" => Expr::Apply(token, vec![Expr::Number(0.0), level(tokens, depth)]),
            _ if tokens.pop_if(|next| next == "(").is_some() => Expr::Apply(token, items(tokens)),
            _ if tokens.pop_if(|next| next == "[").is_some() => {
                Expr::Index(token, closed(tokens).into())
            }
            _ => Expr::Name(token),
        };
    }
    let mut left = level(tokens, depth + 1);
    if depth == COMPARISON
        && let Some(word) = tokens.pop_if(|token| token == "in" || token == "not")
    {
        while tokens.pop().unwrap() != "[" {}
        let found = Expr::Apply("in".into(), [vec![left], items(tokens)].concat());
        return Expr::Apply(
            "==".into(),
            vec![found, Expr::Number(f64::from(word == "in"))],
        );
    }
    let mut previous = None;
    while let Some(op) = tokens.pop_if(|token| LEVELS[depth].contains(&token.as_str())) {
        let right = level(tokens, depth + 1);
        // `a < b < c` is `a < b and b < c`.
        left = match previous
            .replace(right.clone())
            .filter(|_| depth == COMPARISON)
        {
            Some(middle) => Expr::Apply(
                "and".into(),
                vec![left, Expr::Apply(op, vec![middle, right])],
            ),
            None => Expr::Apply(op, vec![left, right]),
        };
    }
    left
}

/// Shows `visit` each node, with the kind whose brackets it stands in.
pub fn walk(expr: &Expr, inside: Option<&str>, visit: &mut impl FnMut(&Expr, Option<&str>)) {
    visit(expr, inside);
    match expr {
        Expr::Index(kind, index) => walk(index, kind.rsplit('.').next(), visit),
        Expr::Apply(_, parts) => parts.iter().for_each(|part| walk(part, inside, visit)),
        _ => {}
    }
}
