//! Draws a draft of each theme.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::rule::{Form, Rule};
use super::{Boat, Counter, Draft, Ground, Journey, Kind, Rng};
use crate::generate::casts::{CASTS, Role, Sort};
use crate::generate::theme::Theme;

/// The minutes that a walker may take. The short ones are twice as likely.
const TIMES: [u32; 13] = [1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15];

/// What a draft aims at.
#[derive(Clone, Copy)]
pub(in crate::generate) struct Size {
    /// At least 2.
    pub travellers: u32,
    pub crossings: u32,
}

struct Maker<'r> {
    rng: &'r mut Rng,
    draft: Draft,
    size: Size,
    /// The roles not yet cast, in the order in which they will be.
    understudies: Vec<Role>,
}

impl Draft {
    pub(in crate::generate) fn new(rng: &mut Rng, theme: Theme, size: Size) -> Self {
        let cast = &CASTS[rng.random_range(0..CASTS.len())];
        let mut understudies = cast.roles.to_vec();
        understudies.shuffle(rng);
        let ground = match theme {
            Theme::Times => Ground::Bridge,
            Theme::Lifts => Ground::Floors,
            Theme::Islands if rng.random_bool(0.5) => Ground::IslandBetween,
            Theme::Islands => Ground::IslandBeside,
            _ => Ground::River,
        };
        let draft = Self {
            theme,
            cast,
            kinds: Vec::new(),
            ground,
            boat: Boat::default(),
            counter: None,
            wants_budget: false,
            budget: None,
            rules: Vec::new(),
        };
        let mut maker = Maker {
            rng,
            draft,
            size,
            understudies,
        };
        maker.make();
        maker.draft
    }
}

impl Maker<'_> {
    fn make(&mut self) {
        self.draft.boat.seats = Some(self.seats());
        match self.draft.theme {
            Theme::Feuds => self.feuds(),
            Theme::Majorities if self.size.travellers >= 4 => self.majorities(),
            Theme::Pairs if self.size.travellers >= 4 => self.pairs(),
            Theme::Weights => self.weights(),
            Theme::Times => self.times(),
            Theme::Fares => self.fares(),
            Theme::Fatigue => self.fatigue(),
            Theme::Tides => self.tides(),
            Theme::Errands => self.errands(),
            Theme::Lifts => self.lifts(),
            Theme::Guards | Theme::Islands | Theme::Majorities | Theme::Pairs => self.guards(),
        }
    }

    /// Each round trip takes all but one of a boatful over, so this many seats give about the
    /// crossings aimed at. A small party sometimes gets one more, which leaves room for more rules.
    fn seats(&mut self) -> u32 {
        let Size {
            travellers,
            crossings,
        } = self.size;
        let legs = if self.draft.ground.has_middle() { 3 } else { 2 };
        let fitting = 1 + (legs * travellers + crossings / 2) / crossings.max(1);
        let more = u32::from(self.rng.random_bool(0.3));
        (fitting + more).clamp(2, (1 + travellers / 2).clamp(2, 4))
    }

    fn travellers(&self) -> u32 {
        self.draft.kinds.iter().map(|kind| kind.count).sum()
    }

    /// Adds a kind of up to `count`, if anyone is still wanted and the cast has a role that fits.
    fn enlist(&mut self, count: u32, fits: impl Fn(&Role) -> bool) -> Option<usize> {
        let count = count.min(self.size.travellers - self.travellers());
        let at = self
            .understudies
            .iter()
            .position(fits)
            .filter(|_| count > 0)?;
        let role = self.understudies.remove(at);
        self.draft.kinds.push(Kind {
            role,
            count,
            rows: role.sort == Sort::Keeper,
            time: None,
            weight: None,
            fare: 0,
            journey: Journey::Across,
        });
        Some(self.draft.kinds.len() - 1)
    }

    fn enlist_keepers(&mut self, least: u32, most: u32) {
        let room = (self.size.travellers / 2).max(1);
        for _ in 0..self.rng.random_range(least..=most).min(room) {
            self.enlist(1, |role| role.sort == Sort::Keeper);
        }
    }

    /// Adds kinds until everyone is there. The states double with each kind, so a large party has
    /// fewer kinds, of which one or two are crowds.
    fn enlist_rest(&mut self, fits: impl Fn(&Role) -> bool) {
        let has_middle = self.draft.ground.has_middle();
        let has_many_states = has_middle || self.draft.counter.is_some();
        let most_kinds = match self.size.travellers {
            ..=8 if has_middle => 5,
            _ if has_middle => 4,
            ..=12 if has_many_states => 6,
            ..=12 => 7,
            13..=20 if !has_many_states => 6,
            _ => 5,
        };
        let kinds = most_kinds - usize::from(self.rng.random_bool(0.3));
        let first = self.draft.kinds.len();
        let is_passenger = |role: &Role| role.sort != Sort::Keeper && fits(role);
        while self.draft.kinds.len() < kinds.max(first + 1)
            && self.enlist(1, is_passenger).is_some()
        {}
        let last = self.draft.kinds.len() - 1;
        let is_one_crowd = self.size.travellers > 12 && has_middle || self.rng.random_bool(0.3);
        let first_crowd = first.max(last.saturating_sub(usize::from(!is_one_crowd)));
        // One crowd is the larger, which also keeps the states few.
        for _ in self.travellers()..self.size.travellers {
            let goes_to_first =
                self.rng.random_bool(0.3) && self.draft.kinds[first_crowd.min(last)].count < 5;
            let crowd = if goes_to_first {
                first_crowd.min(last)
            } else {
                last
            };
            self.draft.kinds[crowd].count += 1;
        }
    }

    fn let_people_row(&mut self, chance: f64) {
        for kind in &mut self.draft.kinds {
            kind.rows |= kind.role.sort.is_person() && self.rng.random_bool(chance);
        }
    }

    fn add_rule(&mut self, form: Form) {
        let rule = Rule::draw(self.rng, form, &self.draft);
        self.draft.rules.extend(rule);
    }

    /// Adds rules of any of the `forms`. One that does not suit the cast is drawn again a few times.
    fn add_rules(&mut self, forms: &[Form], least: usize, most: usize) {
        let more = self.rng.random_range(least..=most);
        let wanted = self.draft.rules.len() + more;
        for _ in 0..4 * more {
            if self.draft.rules.len() < wanted
                && let Some(&form) = forms.choose(self.rng)
            {
                self.add_rule(form);
            }
        }
    }

    fn guards(&mut self) {
        let most = if self.draft.ground.has_middle() { 2 } else { 3 };
        self.enlist_keepers(2, most);
        self.enlist_rest(|_| true);
        self.let_people_row(0.15);
        self.add_rules(Form::USUAL, 3, 5);
    }

    fn feuds(&mut self) {
        self.enlist_keepers(1, 1);
        self.enlist_rest(|_| true);
        self.add_rules(
            &[Form::Guarded, Form::Guarded, Form::GuardedFromEither],
            2,
            4,
        );
        self.add_rules(
            &[
                Form::ApartAboard,
                Form::NoReturn,
                Form::OneAtATime,
                Form::NeverAlone,
            ],
            1,
            2,
        );
    }

    fn majorities(&mut self) {
        let extras = self.rng.random_range(2..=3).min(self.size.travellers - 4);
        let both = self.size.travellers - extras;
        let rogues = self.rng.random_range((both / 3).max(2)..=both / 2);
        self.enlist(both - rogues, |role| role.sort == Sort::Keeper);
        self.enlist(rogues, |role| role.sort == Sort::Rogue);
        self.add_rule(Form::Outnumbered);
        self.add_extras(extras);
    }

    fn pairs(&mut self) {
        let most = self.size.travellers / 2;
        // Each further pair multiplies the states, so a large party is mostly others.
        let pairs = self
            .rng
            .random_range(2..=most.saturating_sub(1).clamp(2, 4));
        let [guardian, ..] = self.draft.cast.roles;
        self.enlist(pairs, |role| *role == guardian);
        self.enlist(pairs, |role| role.sort == Sort::Ward);
        self.add_rule(Form::OwnGuardian);
        self.add_extras(3);
    }

    /// Adds up to so many more kinds, of which the last takes whoever is still wanted.
    fn add_extras(&mut self, kinds: u32) {
        for left in (0..kinds).rev() {
            self.enlist(if left == 0 { u32::MAX } else { 1 }, |_| true);
        }
        self.let_people_row(0.5);
        self.add_rules(Form::USUAL, 2, 3);
    }

    fn weights(&mut self) {
        self.enlist_keepers(1, 2);
        self.enlist_rest(|_| true);
        self.let_people_row(0.6);
        let mut heaviest = 0;
        for kind in &mut self.draft.kinds {
            let steps = kind.role.kg / 5;
            let weight = 5 * self
                .rng
                .random_range((steps - steps / 4).max(1)..=steps + steps / 4);
            kind.weight = Some(weight);
            heaviest = heaviest.max(weight);
        }
        let rowers = self.draft.kinds.iter().filter(|kind| kind.rows);
        let lightest_rower = rowers.filter_map(|kind| kind.weight).min().unwrap_or(0);
        let spare = 5 * self.rng.random_range(0..=8);
        self.draft.boat.max_weight = Some(heaviest + lightest_rower + spare);
        self.draft.boat.seats = self.draft.boat.seats.map(|seats| seats + 1);
        self.add_rules(Form::USUAL, 1, 3);
    }

    fn times(&mut self) {
        self.enlist_keepers(2, 3);
        self.enlist_rest(|role| role.sort.is_person());
        self.let_people_row(0.6);
        for kind in &mut self.draft.kinds {
            kind.time = TIMES.choose(self.rng).copied();
        }
        self.draft.wants_budget = self.rng.random_bool(0.3);
        self.add_rules(Form::USUAL, 3, 4);
    }

    fn fares(&mut self) {
        self.guards();
        self.draft.boat.base_fare = Some(self.rng.random_range(1..=4));
        for _ in 0..3 {
            let at = self.rng.random_range(0..self.draft.kinds.len());
            self.draft.kinds[at].fare = self.rng.random_range(1..=5);
        }
        self.draft.wants_budget = self.rng.random_bool(0.6);
    }

    fn fatigue(&mut self) {
        let most = self.rng.random_range(1..=3);
        self.draft.counter = Some(Counter::Tiredness { kind: 0, most });
        self.enlist_keepers(2, 3);
        self.enlist_rest(|_| true);
        self.let_people_row(0.3);
        self.add_rules(Form::USUAL, 2, 4);
    }

    fn tides(&mut self) {
        let highest = [2, 2, 3, 4].choose(self.rng).copied().unwrap_or(2);
        self.draft.counter = Some(Counter::Tide { highest });
        self.enlist_keepers(1, 2);
        self.enlist_rest(|_| true);
        self.let_people_row(0.3);
        self.add_rules(&[Form::HighTide], 1, 2);
        self.add_rules(Form::USUAL, 1, 3);
    }

    fn errands(&mut self) {
        self.guards();
        let last = self.draft.kinds.len() - 1;
        let going_back = self.rng.random_range(1..=last.max(1)).min(last);
        self.draft.kinds[going_back].journey = Journey::Back;
        match self.rng.random_range(0..4) {
            0 => self.draft.kinds[0].journey = Journey::RoundTrip,
            1 => self.draft.kinds[0].journey = Journey::Free,
            2 => {
                self.draft.kinds[0].journey = Journey::Free;
                self.draft.boat.must_end_at_start = true;
            }
            _ => {}
        }
    }

    fn lifts(&mut self) {
        self.enlist_keepers(1, 2);
        self.enlist_rest(|_| true);
        self.let_people_row(0.5);
        self.draft.boat.may_go_empty = self.rng.random_bool(0.5);
        let journeys = [
            Journey::Across,
            Journey::Across,
            Journey::HalfWay,
            Journey::Back,
        ];
        for kind in &mut self.draft.kinds[1..] {
            kind.journey = journeys
                .choose(self.rng)
                .copied()
                .unwrap_or(Journey::Across);
        }
        self.add_rules(Form::USUAL, 2, 4);
    }
}
