//! Keeps users' text as text in each format. It has no control characters by the time it comes here.

/// Replaces each character that `by` has an entity for, and puts a backslash before those in `backslashed`.
fn replaced(text: &str, by: impl Fn(char) -> Option<&'static str>, backslashed: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if let Some(entity) = by(c) {
            escaped.push_str(entity);
            continue;
        }
        if backslashed.contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn entity(c: char) -> Option<&'static str> {
    match c {
        '&' => Some("&amp;"),
        '<' => Some("&lt;"),
        '>' => Some("&gt;"),
        _ => None,
    }
}

/// For SVG and HTML, inside an element or a quoted attribute.
pub(crate) fn xml(text: &str) -> String {
    replaced(text, |c| entity(c).or((c == '"').then_some("&quot;")), "")
}

pub(crate) fn markdown(text: &str) -> String {
    replaced(text, entity, "\\`*_[]|~$#")
}

/// Inside a quoted string, where Graphviz also reads entities.
pub(crate) fn dot(text: &str) -> String {
    replaced(text, |c| entity(c).filter(|_| c == '&'), "\\\"")
}

/// For a cell that a spreadsheet must not take for a formula. It keeps its line breaks.
pub(crate) fn csv(text: &str) -> String {
    let text = crate::base::text::plain_lines(text);
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{text}")
    } else {
        text
    }
}
