//! Why the generator made too few puzzles.

use super::{Lang, marks, nouns};
use crate::base::limits::Cause;
use crate::generate::{Shortfall, Want};

phrases! {
    mod shortfall;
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
    want_time();
    want_time_advice();
    out_of_time(count);
    out_of_memory(count);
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
            Want::Time => want_time_advice(lang),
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
            Want::Time => want_time(lang),
        };
        let ending = match self.limit.map(|limit| limit.cause) {
            None => made(lang, self.made),
            Some(Cause::Stopped) => out_of_time(lang, self.made),
            Some(Cause::Memory) => out_of_memory(lang, self.made),
        };
        nouns::sentences(lang, [ending, cause + &marks::colon(lang) + advice])
    }
}
