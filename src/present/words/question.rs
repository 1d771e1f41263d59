//! A puzzle as a question that stands on its own, and its answer in the form that it asks for.

use super::{Lang, marks, nouns, rules};
use crate::plan::Plan;
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Kind, Member, Place, Puzzle};

phrases! {
    mod question;
    titled(title);
    solve_this();
    rules_heading(aboard);
    other_rules_heading(aboard);
    no_rules();
    fewest();
    how_few();
    quickest();
    how_quick();
    cheapest();
    how_cheap();
    form(example);
    other_form(example);
    with_place(places);
    names(list);
    from_to(first, last);
    repeat();
    empty_load();
    or_impossible();
    other_impossible();
    a_name();
    a_place();
}

scene_phrases! {
    mod question;
    opening();
    by_boat();
}

/// Makes a row of choices from one number. For 0, each is the first.
struct Choices(u32);

impl Choices {
    fn among<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        let chosen = options[self.0 as usize % N];
        self.0 /= N as u32;
        chosen
    }
}

#[derive(Clone, Copy)]
enum Opening {
    Scene,
    Title,
    Request,
}

#[derive(Clone, Copy)]
enum Layout {
    OneParagraph,
    Paragraphs,
    Bullets,
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn is_numbered(kind: &Kind) -> bool {
    kind.count() > 1 && !kind.alike
}

/// How an answer is to write member `number`, from 1, of a kind.
fn asked_name(kind: &Kind, number: u32, lang: Lang) -> String {
    let label = kind.label.get(lang);
    match is_numbered(kind) {
        true => quoted(&format!("{label}_{number}")),
        false => quoted(label),
    }
}

impl Puzzle {
    /// The whole puzzle in words, with every default said aloud, and how to write the answer.
    pub fn question(&self, lang: Lang) -> String {
        self.worded_question(lang, 0)
    }

    /// The same, in the one of its wordings that `wording` picks. All say the same things.
    pub(crate) fn worded_question(&self, lang: Lang, wording: u32) -> String {
        let choices = &mut Choices(wording);
        let parts = [
            self.told_setting(lang, choices),
            self.told_rules(lang, choices),
            self.task(lang, choices),
            self.answer_form(lang, choices),
        ];
        parts.join("\n\n")
    }

    fn told_setting(&self, lang: Lang, choices: &mut Choices) -> String {
        let openings = [Opening::Scene, Opening::Title, Opening::Request];
        let opening = match (choices.among(openings), &self.title) {
            (Opening::Title, Some(title)) => titled(lang, title.get(lang)),
            (Opening::Request, _) => solve_this(lang),
            _ => opening(lang, self.scene),
        };
        let mut parts = vec![opening];
        parts.extend(self.setting(lang));
        parts.push(by_boat(lang, self.scene));
        match choices.among([Layout::OneParagraph, Layout::Paragraphs, Layout::Bullets]) {
            Layout::OneParagraph => parts.join(&marks::space(lang)),
            Layout::Paragraphs => parts.join("\n\n"),
            Layout::Bullets => parts.join("\n- "),
        }
    }

    fn told_rules(&self, lang: Lang, choices: &mut Choices) -> String {
        let heading = choices.among([rules_heading, other_rules_heading]);
        let mut lines = vec![match self.rules.is_empty() {
            true => no_rules(lang),
            false => heading(lang, nouns::in_boat(lang, self.scene)),
        }];
        for (number, rule) in (1..).zip(&self.rules) {
            lines.push(format!(
                "{number}. {}",
                rules::say_with_reason(lang, self, rule)
            ));
        }
        lines.join("\n")
    }

    fn task(&self, lang: Lang, choices: &mut Choices) -> String {
        let wordings: [fn(Lang) -> String; 2] = match self.boat.cost.expr {
            _ if !self.has_costs() => [fewest, how_few],
            Expr::Term(Term::Slowest) => [quickest, how_quick],
            _ => [cheapest, how_cheap],
        };
        choices.among(wordings)(lang)
    }

    fn asked_place(&self, place: Place, lang: Lang) -> String {
        quoted(self.site(place).label.get(lang))
    }

    fn answer_form(&self, lang: Lang, choices: &mut Choices) -> String {
        let kinds = || self.kinds.iter().filter(|kind| kind.count() > 0);
        // The example has no real name, and the same length for every puzzle, so it gives nothing away.
        let load = |size: usize| {
            let items = std::iter::repeat_n(a_name(lang), size)
                .chain(self.has_choice_of_route().then(|| a_place(lang)));
            items.collect::<Vec<_>>().join(", ")
        };
        let example = format!("[[{}], [{}]]", load(2), load(1));
        let listed = |kind: &Kind| match is_numbered(kind) {
            true => from_to(
                lang,
                asked_name(kind, 1, lang),
                asked_name(kind, kind.count(), lang),
            ),
            false => asked_name(kind, 1, lang),
        };
        let listed: Vec<String> = kinds().map(listed).collect();
        let mut notes = vec![names(lang, listed.join(nouns::comma(lang)))];
        if kinds().any(|kind| kind.count() > 1 && kind.alike) {
            notes.push(repeat(lang));
        }
        if self.has_choice_of_route() {
            let places = self.all_places().map(|place| self.asked_place(place, lang));
            notes.push(with_place(lang, nouns::or(lang, places)));
        }
        notes.extend(self.boat.empty.then(|| empty_load(lang)));
        let lines = [
            choices.among([form, other_form])(lang, example),
            notes.join(&marks::space(lang)),
            choices.among([or_impossible, other_impossible])(lang),
        ];
        lines.join("\n")
    }

    /// `plan`, or that there is none, written as the question asks.
    pub(crate) fn key(&self, plan: Option<&Plan>, lang: Lang) -> String {
        let Some(plan) = plan else {
            return "moves = impossible".to_owned();
        };
        let name = |&member: &Member| {
            let kind = self.kind(member);
            asked_name(kind, member - kind.members.start + 1, lang)
        };
        let loads = plan.crossings().map(|crossing| {
            let place = self
                .has_choice_of_route()
                .then(|| self.asked_place(crossing.to, lang));
            let items: Vec<String> = crossing.aboard.iter().map(name).chain(place).collect();
            format!("[{}]", items.join(", "))
        });
        format!("moves = [{}]", loads.collect::<Vec<_>>().join(", "))
    }
}
