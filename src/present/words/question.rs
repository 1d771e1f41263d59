//! A puzzle as a question that stands on its own, and why the generator made too few.

use super::marks;
use super::{Lang, nouns};
use crate::generate::{Shortfall, Want};
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Kind, Puzzle};

phrases! {
    mod question;
    rules_heading(aboard);
    no_rules();
    fewest();
    quickest();
    cheapest();
    form(example);
    with_place(places);
    names(list);
    from_to(first, last);
    repeat();
    or_impossible();
    a_name();
    a_place();

    made(count);
    want_room();
    want_room_advice();
    want_crossings();
    want_crossings_advice();
    want_travellers();
    want_travellers_advice();
    want_impossible();
    want_impossible_advice();
    want_family();
    want_family_advice();
}

scene_phrases! {
    mod question;
    opening();
    by_boat();
}

impl Puzzle {
    /// The whole puzzle in words, with every default said aloud, and how to write the answer.
    pub fn question(&self, lang: Lang) -> String {
        let mut setting = self.setting(lang);
        setting.insert(0, opening(lang, self.scene));
        setting.push(by_boat(lang, self.scene));
        let rules = (1..)
            .zip(self.rules_in_words(lang))
            .map(|(number, rule)| format!("\n{number}. {rule}"));
        let rules = if self.rules.is_empty() {
            no_rules(lang)
        } else {
            rules_heading(lang, nouns::in_boat(lang, self.scene)) + &rules.collect::<String>()
        };
        let task = match self.boat.cost.expr {
            _ if !self.has_costs() => fewest(lang),
            Expr::Term(Term::Slowest) => quickest(lang),
            _ => cheapest(lang),
        };
        [
            setting.join(&marks::space(lang)),
            rules,
            task,
            self.answer_form(lang),
        ]
        .join("\n\n")
    }

    fn answer_form(&self, lang: Lang) -> String {
        let kinds = || self.kinds.iter().filter(|kind| kind.count() > 0);
        let is_numbered = |kind: &Kind| kind.count() > 1 && !kind.alike;
        let name = |kind: &Kind, number: u32| match is_numbered(kind) {
            true => format!("\"{}_{number}\"", kind.label.get(lang)),
            false => format!("\"{}\"", kind.label.get(lang)),
        };
        let place = |place| format!("\"{}\"", self.site(place).label.get(lang));
        // The example has no real name, so that a copy of it is no answer.
        let load = |size: usize| {
            let items = std::iter::repeat_n(a_name(lang), size)
                .chain(self.has_choice_of_route().then(|| a_place(lang)));
            items.collect::<Vec<_>>().join(", ")
        };
        let listed = kinds().map(|kind| match is_numbered(kind) {
            true => from_to(lang, name(kind, 1), name(kind, kind.count())),
            false => name(kind, 1),
        });
        let notes = [
            Some(names(
                lang,
                listed.collect::<Vec<_>>().join(nouns::comma(lang)),
            )),
            kinds()
                .any(|kind| kind.count() > 1 && kind.alike)
                .then(|| repeat(lang)),
            self.has_choice_of_route()
                .then(|| with_place(lang, nouns::or(lang, self.all_places().map(place)))),
        ];
        let notes = notes
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(&marks::space(lang));
        [
            form(lang, format!("[[{}], [{}]]", load(2), load(1))),
            notes,
            or_impossible(lang),
        ]
        .join("\n")
    }
}

impl Shortfall {
    /// How many were made, and which bound to loosen.
    pub fn reason(&self, lang: Lang) -> String {
        let advice = match self.want {
            Want::Room => want_room_advice(lang),
            Want::Crossings => want_crossings_advice(lang),
            Want::Travellers => want_travellers_advice(lang),
            Want::Impossible => want_impossible_advice(lang),
            Want::Family => want_family_advice(lang),
        };
        self.reason_with(&advice, lang)
    }

    /// How many were made and why no more, then `advice`.
    pub(crate) fn reason_with(&self, advice: &str, lang: Lang) -> String {
        let cause = match self.want {
            Want::Room => want_room(lang),
            Want::Crossings => want_crossings(lang),
            Want::Travellers => want_travellers(lang),
            Want::Impossible => want_impossible(lang),
            Want::Family => want_family(lang),
        };
        nouns::sentences(
            lang,
            [made(lang, self.made), cause + &marks::colon(lang) + advice],
        )
    }
}
