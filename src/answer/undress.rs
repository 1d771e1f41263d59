//! The first stage of reading: takes off a text's thinking, Markdown and LaTeX.
//!
//! A Markdown parser would not do, because it renumbers lists, and a step's number is evidence.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A kind of tag, as it opens and as it closes.
struct Tags {
    open: &'static str,
    close: &'static str,
}

const THINKING: &[Tags] = &[
    Tags {
        open: "<think>",
        close: "</think>",
    },
    Tags {
        open: "<thinking>",
        close: "</thinking>",
    },
    Tags {
        open: "<thought>",
        close: "</thought>",
    },
    Tags {
        open: "<reasoning>",
        close: "</reasoning>",
    },
    Tags {
        open: "<scratchpad>",
        close: "</scratchpad>",
    },
    Tags {
        open: "<seed:think>",
        close: "</seed:think>",
    },
    Tags {
        open: "<|begin_of_thought|>",
        close: "<|end_of_thought|>",
    },
    Tags {
        open: "<|channel|>analysis<|message|>",
        close: "<|channel|>final<|message|>",
    },
    Tags {
        open: "[think]",
        close: "[/think]",
    },
];
const ANSWER: &[Tags] = &[Tags {
    open: "<answer>",
    close: "</answer>",
}];

struct Tag {
    span: Range<usize>,
    opens: bool,
}

fn starts_with(text: &str, prefix: &str) -> bool {
    text.as_bytes()
        .get(..prefix.len())
        .is_some_and(|head| head.eq_ignore_ascii_case(prefix.as_bytes()))
}

fn tags<'t>(text: &'t str, kinds: &'static [Tags]) -> impl Iterator<Item = Tag> + 't {
    let may_be_tag = |at: &usize| {
        matches!(
            text.as_bytes()[*at..],
            [b'<', ..] | [b'[', b't' | b'T' | b'/', ..]
        )
    };
    memchr::memchr2_iter(b'<', b'[', text.as_bytes())
        .filter(may_be_tag)
        .filter_map(move |at| {
            let tag = |name: &str, opens| {
                starts_with(&text[at..], name).then(|| Tag {
                    span: at..at + name.len(),
                    opens,
                })
            };
            kinds
                .iter()
                .find_map(|kind| tag(kind.open, true).or_else(|| tag(kind.close, false)))
        })
}

/// The text without its thinking, and only its last `<answer>` if it has one.
pub(super) fn without_thinking(text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    // Where the text outside the thinking goes on; `None` inside it.
    let mut outside = Some(0);
    let mut any_closed = false;
    for tag in tags(text, THINKING) {
        match outside {
            // A chat template may have supplied the first opening tag.
            Some(_) if !tag.opens && !any_closed => kept.clear(),
            Some(from) => kept.push_str(text.get(from..tag.span.start).unwrap_or_default()),
            None => {}
        }
        outside = (!tag.opens).then_some(tag.span.end);
        any_closed |= !tag.opens;
    }
    let tail = outside.map_or("", |from| &text[from..]);
    if kept.trim().is_empty() {
        return last_answer(tail).into();
    }
    last_answer(&(kept + "\n" + tail)).to_owned().into()
}

fn last_answer(text: &str) -> &str {
    let mut opened = None;
    let mut held = text;
    for tag in tags(text, ANSWER) {
        if let Some(from) = opened.filter(|_| !tag.opens) {
            held = &text[from..tag.span.start];
        }
        opened = tag.opens.then_some(tag.span.end);
    }
    held
}

/// The LaTeX commands that stand for something; every other one is dropped.
const COMMANDS: &[(&str, &[&str])] = &[
    (
        "→",
        &[
            "to",
            "rightarrow",
            "Rightarrow",
            "longrightarrow",
            "Longrightarrow",
            "xrightarrow",
            "mapsto",
            "implies",
        ],
    ),
    (
        "←",
        &[
            "gets",
            "leftarrow",
            "Leftarrow",
            "longleftarrow",
            "Longleftarrow",
            "xleftarrow",
        ],
    ),
    ("×", &["times"]),
    ("…", &["dots", "ldots", "cdots"]),
    ("[", &["lbrack"]),
    ("]", &["rbrack"]),
    (" ", &["quad", "qquad"]),
    ("\n", &["n", "newline"]),
];

/// Signs that have several spellings, and HTML that only dresses.
const SPELLINGS: &[(&str, &[&str])] = &[
    ("→", &["-->", "->", "==>", "=>", "—>"]),
    ("←", &["<--", "<-", "<=="]),
    (" ", &["<br>", "<br/>", "<br />", "&nbsp;"]),
    ("\"", &["&quot;"]),
    (
        "",
        &[
            "<b>",
            "</b>",
            "<i>",
            "</i>",
            "<strong>",
            "</strong>",
            "<code>",
            "</code>",
            "<sub>",
            "</sub>",
            "<answer>",
        ],
    ),
];

/// The plain twin of a sign that a Chinese input method or a word processor types.
fn plain_sign(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '₀'..='₉' => char::from_u32(c as u32 - '₀' as u32 + '0' as u32).unwrap_or(c),
        '【' => '[',
        '】' => ']',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '⇒' | '⟶' | '⟹' | '➡' | '➔' | '➜' | '⇨' => '→',
        '⇐' | '⟵' | '⬅' | '⇦' => '←',
        '\u{A0}' | '\u{202F}' | '\u{3000}' => ' ',
        _ => c,
    }
}

struct Undresser<'t, F> {
    rest: &'t str,
    out: String,
    /// For each open brace, whether it is LaTeX's and so is dropped.
    braces: Vec<bool>,
    /// How many brackets are open in a list whose brackets Markdown has escaped.
    escaped_depth: usize,
    /// How long the quoted name is that a text begins with, if it must be left as it is.
    verbatim: F,
}

/// `text` without markup, and with one spelling for each sign.
pub(super) fn without_markup(text: &str, verbatim: impl Fn(&str) -> Option<usize>) -> String {
    let out = String::with_capacity(text.len());
    let mut undresser = Undresser {
        rest: text,
        out,
        braces: Vec::new(),
        escaped_depth: 0,
        verbatim,
    };
    undresser.begin_line();
    while !undresser.rest.is_empty() {
        undresser.advance();
    }
    let out = undresser.out;
    if out.is_ascii() || is_nfc(&out) {
        out
    } else {
        out.nfc().collect()
    }
}

impl<F: Fn(&str) -> Option<usize>> Undresser<'_, F> {
    fn copy(&mut self, length: usize) {
        let (copied, rest) = self.rest.split_at(length);
        self.out.push_str(copied);
        self.rest = rest;
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest.starts_with(prefix);
        if found {
            self.rest = &self.rest[prefix.len()..];
        }
        found
    }

    /// Drops the marks of a quotation, and a fence with the name of its language.
    fn begin_line(&mut self) {
        while let Some(quoted) = self.rest.trim_start_matches(' ').strip_prefix('>') {
            self.rest = quoted.strip_prefix(' ').unwrap_or(quoted);
        }
        let unindented = self.rest.trim_start_matches(' ');
        if let Some(fenced) = unindented
            .strip_prefix("```")
            .or_else(|| unindented.strip_prefix("~~~"))
        {
            let past_language = fenced.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            self.rest = if past_language.starts_with(['\r', '\n']) {
                past_language
            } else {
                fenced
            };
        } else if let Some(item) = unindented.strip_prefix("* ") {
            self.copy(self.rest.len() - unindented.len());
            self.out.push_str("- ");
            self.rest = item;
        }
    }

    fn advance(&mut self) {
        let is_ordinary = |byte: u8| {
            byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b',' | b'[' | b']' | b'.')
        };
        self.copy(
            self.rest
                .bytes()
                .take_while(|&byte| is_ordinary(byte))
                .count(),
        );
        let Some(c) = self.rest.chars().next() else {
            return;
        };
        if c == '"'
            && let Some(length) = (self.verbatim)(self.rest)
        {
            return self.copy(length);
        }
        if matches!(c, '-' | '=' | '<' | '&' | '—') {
            for (sign, spellings) in SPELLINGS {
                if spellings.iter().any(|spelling| self.eat(spelling)) {
                    return self.out.push_str(sign);
                }
            }
        }
        self.rest = &self.rest[c.len_utf8()..];
        self.sign(c);
    }

    fn after_word(&self) -> bool {
        self.out.ends_with(char::is_alphanumeric)
    }

    /// Deals with `c`, which has just been taken off.
    fn sign(&mut self, c: char) {
        match c {
            '\r' if self.rest.starts_with('\n') => {}
            '\r' | '\n' => {
                self.out.push('\n');
                self.begin_line();
            }
            '\\' => self.escape(),
            '*' if self.after_word() && self.rest.starts_with(|c: char| c.is_ascii_digit()) => {
                self.out.push('×')
            }
            '*' | '`' | '$' | '\u{FEFF}' | '\u{200B}' | '\u{FE0F}' => {}
            '_' if self.eat("{") => {
                self.out.push('_');
                self.braces.push(true);
            }
            '_' if !self.after_word() || !self.rest.starts_with(char::is_alphanumeric) => {}
            '~' if self.eat("~") => self.drop_struck_out(),
            '{' => {
                self.out.push('{');
                self.braces.push(false);
            }
            '}' if self.braces.pop() == Some(true) => {}
            '①'..='⑳' => self
                .out
                .push_str(&format!(" {}) ", c as u32 - '①' as u32 + 1)),
            _ => self.out.push(plain_sign(c)),
        }
    }

    fn drop_struck_out(&mut self) {
        let end = self.rest.find(['~', '\n']).unwrap_or(0);
        self.rest = self.rest[end..].strip_prefix("~~").unwrap_or(self.rest);
    }

    /// Deals with what follows a backslash, be it LaTeX's, Markdown's or JSON's.
    fn escape(&mut self) {
        let code = self
            .rest
            .strip_prefix('u')
            .and_then(|digits| u32::from_str_radix(digits.get(..4)?, 16).ok());
        if let Some(c) = code.and_then(char::from_u32) {
            self.rest = &self.rest[5..];
            return self.out.push(plain_sign(c));
        }
        let Some(c) = self.rest.chars().next() else {
            return;
        };
        if c.is_ascii_alphabetic() {
            return self.command();
        }
        self.rest = &self.rest[c.len_utf8()..];
        match c {
            '\\' => self.out.push('\n'),
            ',' | ';' | ':' | '!' => self.out.push(' '),
            '(' | ')' | '*' => {}
            // `\[` opens a formula too, but a formula never begins with another or inside a word.
            '[' if self.escaped_depth > 0
                || self.after_word()
                || self.rest.trim_start().starts_with("\\[") =>
            {
                self.escaped_depth += 1;
                self.out.push('[');
            }
            ']' if self.escaped_depth > 0 => {
                self.escaped_depth -= 1;
                self.out.push(']');
            }
            '[' | ']' => {}
            '{' | '}' => self.out.push(c),
            _ => self.sign(c),
        }
    }

    fn command(&mut self) {
        let after = self
            .rest
            .trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let name = &self.rest[..self.rest.len() - after.len()];
        match COMMANDS.iter().find(|(_, names)| names.contains(&name)) {
            Some((sign, _)) => self.out.push_str(sign),
            // A line break in a JSON string, straight before a word.
            None if name.starts_with('n') && !after.starts_with('{') => {
                self.rest = &self.rest[1..];
                return self.out.push('\n');
            }
            None => {}
        }
        self.rest = after;
        if matches!(name, "begin" | "end") {
            self.drop_arguments();
        } else if self.eat("{") {
            self.braces.push(true);
        }
    }

    /// Drops the `{array}{ll}` after `\begin`.
    fn drop_arguments(&mut self) {
        while let Some(argument) = self.rest.strip_prefix('{') {
            let after =
                argument.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "*| ".contains(c));
            self.rest = after.strip_prefix('}').unwrap_or(after);
        }
    }
}
