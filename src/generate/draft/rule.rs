//! The forms that a draft's rules take, and whom each may be about.

use rand::RngExt;

use super::reasons::Harm;
use super::{Counter, Draft, Ground, Journey, Kind, Rng};
use crate::generate::casts::Sort;

/// How often travellers are drawn for a form before it is given up.
const DRAWS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// The culprit may be with the victim only if the guard is there.
    Guarded,
    /// The same, but the other will do as a guard too.
    GuardedByEither,
    /// The same, but the other is a victim too.
    GuardedFromEither,
    /// The culprit may be with anyone only if the guard is there.
    Dangerous,
    ApartAboard,
    ApartBehind,
    NeverAlone,
    /// The victim travels only with the guard.
    Escorted,
    /// The culprits must not outnumber the victims.
    Outnumbered,
    OneAtATime,
    NoReturn,
    OffTheIsland,
    /// Each victim may be with a guard only if their own is there.
    OwnGuardian,
    /// The victim does not travel at the top of the tide.
    HighTide,
}

impl Form {
    /// What most themes draw from; some are there twice, to come up more often.
    pub const USUAL: &[Self] = &[
        Self::Guarded,
        Self::Guarded,
        Self::Guarded,
        Self::GuardedByEither,
        Self::GuardedFromEither,
        Self::Dangerous,
        Self::ApartAboard,
        Self::ApartAboard,
        Self::ApartBehind,
        Self::NeverAlone,
        Self::Escorted,
        Self::Outnumbered,
        Self::OneAtATime,
        Self::NoReturn,
        Self::OffTheIsland,
    ];
}

/// The parts are kinds of the draft. A form ignores those that it has no use for.
#[derive(Clone, Copy)]
pub(in crate::generate) struct Rule {
    pub(super) form: Form,
    pub(super) culprit: usize,
    pub(super) victim: usize,
    pub(super) guard: usize,
    pub(super) other: usize,
}

/// A rule as the puzzle's file has it.
pub(super) struct Written {
    pub when: String,
    pub at: Option<&'static str>,
}

impl Rule {
    /// `None` if the draft seems to have no one whom the form suits.
    pub(super) fn draw(rng: &mut Rng, form: Form, draft: &Draft) -> Option<Self> {
        let mut kind = || rng.random_range(0..draft.kinds.len());
        // These two are what their themes are about, and the themes enlist those kinds first.
        let is_first_of_theme = draft.rules.is_empty() && draft.kinds.len() >= 2;
        let of_theme = Self {
            form,
            culprit: 1,
            victim: usize::from(form == Form::OwnGuardian),
            guard: 0,
            other: 0,
        };
        let drawn = std::iter::repeat_with(|| Self {
            form,
            culprit: kind(),
            victim: kind(),
            guard: kind(),
            other: kind(),
        });
        let first = matches!(form, Form::Outnumbered | Form::OwnGuardian) && is_first_of_theme;
        let mut tries = first
            .then_some(of_theme)
            .into_iter()
            .chain(drawn.take(DRAWS));
        tries.find(|rule| rule.makes_sense(draft))
    }

    fn makes_sense(self, draft: &Draft) -> bool {
        let [culprit, victim, guard, other] =
            [self.culprit, self.victim, self.guard, self.other].map(|at| &draft.kinds[at]);
        let harm = |victim: &Kind| Harm::between(culprit.role, victim.role);
        let can_guard = |kind: &Kind| {
            kind.role.sort == Sort::Keeper && kind.role != culprit.role && kind.role != victim.role
        };
        let threatens = harm(victim).is_some();
        let is_guarded = threatens && can_guard(guard);
        let sort = victim.role.sort;
        let can_mind = sort.is_person() || sort.is_animal();
        match self.form {
            Form::Guarded => is_guarded,
            Form::GuardedByEither => is_guarded && can_guard(other) && self.guard < self.other,
            Form::GuardedFromEither => {
                let is_another = self.victim < self.other && self.other != self.guard;
                is_guarded && is_another && harm(other) == harm(victim)
            }
            Form::Dangerous => {
                let is_fierce = matches!(culprit.role.sort, Sort::Hunter | Sort::Rogue);
                is_fierce && culprit.count == 1 && can_guard(guard)
            }
            Form::ApartAboard | Form::ApartBehind => threatens,
            Form::NeverAlone => sort != Sort::Keeper,
            Form::Escorted => sort != Sort::Keeper && can_guard(guard),
            Form::Outnumbered => threatens && (2..=victim.count).contains(&culprit.count),
            Form::OneAtATime => victim.count > 1,
            Form::NoReturn => can_mind && victim.journey == Journey::Across,
            Form::OffTheIsland => draft.ground == Ground::IslandBeside && can_mind,
            Form::OwnGuardian => {
                let is_a_pair = sort == Sort::Ward && guard.role == draft.cast.roles[0];
                is_a_pair && victim.count == guard.count && victim.count > 1
            }
            Form::HighTide => sort != Sort::Keeper,
        }
    }

    pub(super) fn written(self, draft: &Draft) -> Written {
        let [culprit, victim, guard, other] =
            [self.culprit, self.victim, self.guard, self.other].map(|at| draft.kinds[at].role.name);
        let anywhere = |when| Written { when, at: None };
        let at = |at, when| Written { when, at: Some(at) };
        let both = || format!("{culprit} and {victim}");
        match self.form {
            Form::Guarded => anywhere(format!("{} and not {guard}", both())),
            Form::GuardedByEither => {
                anywhere(format!("{} and not {guard} and not {other}", both()))
            }
            Form::GuardedFromEither => anywhere(format!(
                "{culprit} and ({victim} or {other}) and not {guard}"
            )),
            Form::Dangerous => anywhere(format!("{culprit} and everyone > 1 and not {guard}")),
            Form::ApartAboard => at("boat", both()),
            Form::ApartBehind => at("behind", both()),
            Form::NeverAlone => anywhere(format!("{victim} and everyone == 1")),
            Form::Escorted => at("boat", format!("{victim} and not {guard}")),
            Form::Outnumbered => anywhere(format!("0 < {victim} < {culprit}")),
            Form::OneAtATime => at("boat", format!("{victim} > 1")),
            Form::NoReturn => at(
                "boat",
                format!("{victim} and to.{}", draft.ground.places()[0]),
            ),
            Form::OffTheIsland => at("island", victim.to_owned()),
            Form::OwnGuardian => anywhere(format!("{victim}[i] and {guard} and not {guard}[i]")),
            Form::HighTide => {
                let highest = match draft.counter {
                    Some(Counter::Tide { highest }) => highest,
                    _ => 0,
                };
                at("boat", format!("{victim} and tide == {highest}"))
            }
        }
    }
}
