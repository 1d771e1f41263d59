//! Why a draft's rules hold: the `because` of each, in each language.

use super::rule::{Form, Rule};
use super::{Draft, Kind};
use crate::generate::casts::Role;
use crate::generate::casts::Sort::{Food, Guest, Hunter, Keeper, Prey, Rogue, Treasure, Ward};

/// A text of the puzzle's file.
pub(super) struct Words {
    pub en: String,
    pub zh: String,
}

/// What one would do to another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Harm {
    Eat,
    Bite,
    Fight,
    Rob,
    Steal,
    Tease,
    Break,
    Quarrel,
}

impl Harm {
    pub fn between(culprit: Role, victim: Role) -> Option<Self> {
        Some(match (culprit.sort, victim.sort) {
            _ if culprit == victim => return None,
            (Hunter, Prey) | (Prey | Ward | Guest | Rogue, Food) => Self::Eat,
            (Hunter, Keeper | Ward | Guest | Rogue) => Self::Bite,
            (Hunter, Hunter) | (Prey, Prey) | (Rogue, Rogue) => Self::Fight,
            (Rogue, Keeper | Ward | Guest) => Self::Rob,
            (Rogue, Prey | Treasure) => Self::Steal,
            (Ward, Prey) => Self::Tease,
            (Ward | Hunter | Prey, Treasure) => Self::Break,
            (Guest, Keeper | Ward | Guest) | (Keeper, Keeper) => Self::Quarrel,
            _ => return None,
        })
    }

    fn done(self, culprit: &Words, victim: &Words) -> Words {
        let Words { en: a, zh: jia } = culprit;
        let Words { en: b, zh: yi } = victim;
        let (verb, zh) = match self {
            Self::Eat => ("eat", format!("{jia}会吃掉{yi}")),
            Self::Bite => ("bite", format!("{jia}会咬{yi}")),
            Self::Fight => ("fight", format!("{jia}会和{yi}打架")),
            Self::Rob => ("rob", format!("{jia}会抢{yi}的东西")),
            Self::Steal => ("steal", format!("{jia}会偷走{yi}")),
            Self::Tease => ("tease", format!("{jia}会捉弄{yi}")),
            Self::Break => ("break", format!("{jia}会弄坏{yi}")),
            Self::Quarrel => ("quarrel with", format!("{jia}会和{yi}吵架")),
        };
        Words {
            en: format!("{a} would {verb} {b}"),
            zh,
        }
    }
}

impl Kind {
    /// The one of this kind, or any one.
    pub(super) fn someone(&self) -> Words {
        let name = self.role.name;
        let article = match self.count {
            1 => "the",
            _ if name.starts_with(['a', 'e', 'i', 'o']) => "an",
            _ => "a",
        };
        Words {
            en: format!("{article} {name}"),
            zh: self.role.zh.to_owned(),
        }
    }
}

impl Rule {
    /// The harm that its reason names, if that is what its reason is.
    pub(super) fn harm(self, draft: &Draft) -> Option<Harm> {
        let names_harm = matches!(
            self.form,
            Form::Guarded
                | Form::GuardedByEither
                | Form::GuardedFromEither
                | Form::ApartAboard
                | Form::ApartBehind
                | Form::Outnumbered
        );
        let [culprit, victim] = [self.culprit, self.victim].map(|at| draft.kinds[at].role);
        Harm::between(culprit, victim).filter(|_| names_harm)
    }

    pub(super) fn because(self, draft: &Draft) -> Words {
        let [culprit, victim, guard, other] =
            [self.culprit, self.victim, self.guard, self.other].map(|at| &draft.kinds[at]);
        let harm = self.harm(draft).unwrap_or(Harm::Quarrel);
        let says = |kind: &Kind, en: &str, zh: &str| {
            let who = kind.someone();
            Words {
                en: format!("{} {en}", who.en),
                zh: format!("{}{zh}", who.zh),
            }
        };
        let sort = victim.role.sort;
        let is_thing = matches!(sort, Food | Treasure);
        match self.form {
            Form::Guarded
            | Form::GuardedByEither
            | Form::ApartAboard
            | Form::ApartBehind
            | Form::Outnumbered => harm.done(&culprit.someone(), &victim.someone()),
            Form::GuardedFromEither => {
                let [one, another] = [victim, other].map(Kind::someone);
                let either = Words {
                    en: format!("{} or {}", one.en, another.en),
                    zh: format!("{}或{}", one.zh, another.zh),
                };
                harm.done(&culprit.someone(), &either)
            }
            Form::Dangerous => says(culprit, "would go for anything", "见什么都要下手"),
            Form::NeverAlone if is_thing => says(victim, "would go missing", "会丢"),
            Form::NeverAlone if sort == Guest || sort == Ward => {
                says(victim, "is afraid of being alone", "害怕独处")
            }
            Form::NeverAlone => says(victim, "would run away", "会跑掉"),
            Form::Escorted if is_thing => says(guard, "lets no one else carry it", "不让别人拿它"),
            Form::Escorted => says(victim, "trusts no one else", "信不过别人"),
            Form::OneAtATime if is_thing => says(victim, "needs careful handling", "得小心搬运"),
            Form::OneAtATime => says(victim, "would squabble with another", "会和同类闹起来"),
            Form::NoReturn => says(victim, "refuses to go back", "不肯回去"),
            Form::OffTheIsland => says(victim, "is afraid of the island", "害怕那座岛"),
            Form::OwnGuardian => says(victim, "would be led astray", "会被别人带走"),
            Form::HighTide if is_thing => says(victim, "would get wet", "会被打湿"),
            Form::HighTide => says(victim, "is afraid of the waves", "怕浪"),
        }
    }
}
