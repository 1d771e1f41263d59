//! Makes up a puzzle at random. Whether it is any good is for the solver to say.

use std::fmt::Write;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::casts::{CASTS, Cast, LEADERS, Role};

/// What a puzzle is mainly about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Theme {
    Guards,
    Feuds,
    Majorities,
    Pairs,
    Weights,
    Times,
    Islands,
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::Guards,
        Self::Feuds,
        Self::Majorities,
        Self::Pairs,
        Self::Weights,
        Self::Times,
        Self::Islands,
    ];

    pub fn name(self) -> &'static str {
        [
            "guards",
            "feuds",
            "majorities",
            "pairs",
            "weights",
            "times",
            "islands",
        ][self as usize]
    }
}

struct Kind {
    role: Role,
    count: u32,
    rows: bool,
    /// Its `weight` or `time`, as TOML.
    measure: String,
}

pub(super) struct Draft<'r> {
    rng: &'r mut ChaCha8Rng,
    cast: &'static Cast,
    kinds: Vec<Kind>,
    seats: Option<u32>,
    max_weight: Option<u32>,
    routes: Option<&'static str>,
    /// Each rule, as TOML.
    pub rules: Vec<String>,
}

impl<'r> Draft<'r> {
    /// `travellers` is at least 2.
    pub fn new(rng: &'r mut ChaCha8Rng, theme: Theme, travellers: u32) -> Self {
        let cast = &CASTS[rng.random_range(0..CASTS.len())];
        let seats = Some(rng.random_range(2..=2 + (travellers / 4).min(3)));
        let mut draft = Self {
            rng,
            cast,
            kinds: Vec::new(),
            seats,
            max_weight: None,
            routes: None,
            rules: Vec::new(),
        };
        let basis = match theme {
            Theme::Islands => Theme::ALL[draft.rng.random_range(0..4)],
            other => other,
        };
        match basis {
            Theme::Feuds => draft.feuds(travellers),
            Theme::Majorities => draft.majorities(travellers),
            Theme::Pairs if travellers >= 4 => draft.pairs(travellers),
            Theme::Weights | Theme::Times => draft.measured(theme, travellers),
            _ => draft.guards(travellers),
        }
        if theme == Theme::Islands {
            draft.routes = Some(if draft.rng.random_bool(0.7) {
                "all"
            } else {
                "line"
            });
            draft.seats = draft.seats.map(|seats| (seats - 1).max(2));
        }
        draft
    }

    /// Shares `travellers` out among at most `kinds` new kinds, the first `leaders` of them leaders who row.
    fn enlist(&mut self, travellers: u32, kinds: u32, leaders: usize) {
        let mut roles = self.cast.roles.to_vec();
        roles[..LEADERS].shuffle(self.rng);
        roles[leaders..].shuffle(self.rng);
        roles.retain(|role| self.kinds.iter().all(|kind| kind.role != *role));
        let first = self.kinds.len();
        let kind = |(at, role)| Kind {
            role,
            count: 1,
            rows: at < leaders,
            measure: String::new(),
        };
        self.kinds.extend(
            roles
                .into_iter()
                .take(kinds.min(travellers) as usize)
                .enumerate()
                .map(kind),
        );
        let (added, crowded) = (
            self.kinds.len() - first,
            (first + leaders).min(self.kinds.len().max(1) - 1),
        );
        for _ in added as u32..travellers {
            let at = self.rng.random_range(crowded..self.kinds.len());
            self.kinds[at].count += 1;
        }
    }

    fn names(&mut self, wanted: impl Fn(&Kind) -> bool) -> Vec<&'static str> {
        let mut names: Vec<_> = self
            .kinds
            .iter()
            .filter(|kind| wanted(kind))
            .map(|kind| kind.role.0)
            .collect();
        names.shuffle(self.rng);
        names
    }

    fn forbid(&mut self, when: &str, at: Option<&str>) {
        let rule = at.map_or_else(
            || format!("\"{when}\""),
            |at| format!("{{ when = \"{when}\", at = \"{at}\" }}"),
        );
        if !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
    }

    /// One rule about any few kinds.
    fn quarrel(&mut self) {
        let mut names = self.names(|_| true);
        let guard = self
            .names(|kind| kind.rows)
            .pop()
            .filter(|_| names.len() > 2);
        names.retain(|&name| Some(name) != guard);
        let [a, b, ..] = names[..] else { return };
        let (a_b, third) = (format!("{} and {}", a.min(b), a.max(b)), names.get(2));
        match (self.rng.random_range(0..10), guard, third) {
            (0, ..) => self.forbid(&format!("{a} and everyone == 1"), None),
            (1, ..) => self.forbid(&a_b, Some("boat")),
            (2, ..) => self.forbid(&a_b, Some("behind")),
            (3, Some(guard), _) => {
                self.forbid(&format!("{a} and everyone > 1 and not {guard}"), None)
            }
            (4, Some(guard), Some(c)) => {
                self.forbid(&format!("{a} and ({b} or {c}) and not {guard}"), None)
            }
            (_, Some(guard), _) => self.forbid(&format!("{a_b} and not {guard}"), None),
            _ => self.forbid(&a_b, Some("boat")),
        }
    }

    fn quarrels(&mut self, least: u32, most: u32) {
        (0..self.rng.random_range(least..=most)).for_each(|_| self.quarrel());
    }

    fn guards(&mut self, travellers: u32) {
        let (kinds, leaders) = (
            travellers - self.rng.random_range(0..=travellers / 4),
            self.rng.random_range(2..=3),
        );
        self.enlist(travellers, kinds, leaders);
        self.quarrels(2, 4);
    }

    fn feuds(&mut self, travellers: u32) {
        self.enlist(travellers, travellers, 1);
        let (keeper, most) = (self.kinds[0].role.0, self.kinds.len());
        for _ in 0..self.rng.random_range(2..=most) {
            if let [a, b, ..] = self.names(|kind| !kind.rows)[..] {
                self.forbid(
                    &format!("{} and {} and not {keeper}", a.min(b), a.max(b)),
                    None,
                );
            }
        }
    }

    fn majorities(&mut self, travellers: u32) {
        let extras = self
            .rng
            .random_range(0..=travellers.saturating_sub(4).min(2));
        let kinds = if travellers - extras >= 6 && self.rng.random_bool(0.4) {
            3
        } else {
            2
        };
        self.enlist(kinds, kinds, 0);
        for at in 0..travellers - extras - kinds {
            let kind = if at < kinds {
                at
            } else {
                self.rng.random_range(0..kinds)
            };
            self.kinds[kind as usize].count += 1;
        }
        self.kinds.sort_by_key(|kind| std::cmp::Reverse(kind.count));
        let (names, at) = (
            self.kinds
                .iter()
                .map(|kind| kind.role.0)
                .collect::<Vec<_>>(),
            self.rng.random_bool(0.25),
        );
        names.windows(2).for_each(|pair| {
            self.forbid(
                &format!("0 < {} < {}", pair[0], pair[1]),
                at.then_some("land"),
            )
        });
        self.with_extras(extras);
    }

    fn pairs(&mut self, travellers: u32) {
        let count = self
            .rng
            .random_range((travellers / 2).saturating_sub(1).max(2)..=travellers / 2);
        let [guardian, ward] = [0, 1].map(|at| self.cast.roles[at]);
        self.kinds.extend([guardian, ward].map(|role| Kind {
            role,
            count,
            rows: false,
            measure: String::new(),
        }));
        let at = self.rng.random_bool(0.2).then_some("land");
        self.forbid(
            &format!("{1}[i] and {0} and not {0}[i]", guardian.0, ward.0),
            at,
        );
        self.with_extras(travellers - 2 * count);
    }

    /// Adds a few single travellers, and decides who rows.
    fn with_extras(&mut self, extras: u32) {
        self.enlist(extras, extras, 0);
        let everyone = self.rng.random_bool(0.4);
        for kind in &mut self.kinds {
            kind.rows = everyone || self.rng.random_bool(0.6);
        }
        self.quarrels(extras.min(1), extras + 1);
    }

    fn measured(&mut self, theme: Theme, travellers: u32) {
        let (kinds, leaders) = (
            travellers - self.rng.random_range(0..=travellers / 3),
            self.rng.random_range(2..=LEADERS),
        );
        self.enlist(travellers, kinds, leaders);
        let (everyone, mut values) = (self.rng.random_bool(0.4), Vec::new());
        for kind in &mut self.kinds {
            let (key, value) = match theme {
                Theme::Times => (
                    "time",
                    *[1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15]
                        .choose(self.rng)
                        .unwrap_or(&1),
                ),
                _ => ("weight", 5 * self.rng.random_range(4..=18)),
            };
            (kind.measure, kind.rows) = (format!(", {key} = {value}"), kind.rows || everyone);
            values.push(value);
        }
        if theme == Theme::Weights {
            let heaviest = values.into_iter().max().unwrap_or(0);
            (self.seats, self.max_weight) =
                (None, Some(heaviest + 10 * self.rng.random_range(0..=6)));
        }
        self.quarrels(0, 2);
    }

    pub fn toml(&self) -> String {
        let [en, zh] = self.cast.title;
        let mut text = format!("title = {{ en = \"{en}\", zh = \"{zh}\" }}\n");
        if let Some(routes) = self.routes {
            let _ = writeln!(
                text,
                "places = [\"near\", \"island\", \"far\"]\nroutes = \"{routes}\""
            );
        }
        text += "travellers = [\n";
        for Kind {
            role: (name, zh, icon),
            count,
            measure,
            ..
        } in &self.kinds
        {
            let count = if *count > 1 {
                format!(", count = {count}")
            } else {
                String::new()
            };
            let look = format!("label = {{ en = \"{name}\", zh = \"{zh}\" }}, icon = \"{icon}\"");
            let _ = writeln!(text, "  {{ name = \"{name}\"{count}{measure}, {look} }},");
        }
        let rowers: Vec<&str> = self
            .kinds
            .iter()
            .filter(|kind| kind.rows)
            .map(|kind| kind.role.0)
            .collect();
        let boat = [
            self.seats.map(|seats| format!("seats = {seats}")),
            self.max_weight.map(|limit| format!("max_weight = {limit}")),
            (1..self.kinds.len())
                .contains(&rowers.len())
                .then(|| format!("rowers = {rowers:?}")),
        ];
        let _ = writeln!(
            text,
            "]\nboat = {{ {} }}",
            boat.into_iter().flatten().collect::<Vec<_>>().join(", ")
        );
        if !self.rules.is_empty() {
            let _ = writeln!(text, "forbid = [\n  {},\n]", self.rules.join(",\n  "));
        }
        text
    }
}
