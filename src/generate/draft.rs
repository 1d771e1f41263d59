//! Makes up a puzzle at random. Whether it is any good is for the solver to say.
//!
//! A seed's puzzles depend on the order of the random draws here, and on their integer types.

use std::fmt::Write;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::casts::{CASTS, Cast, CastMember, LEADERS};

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

    /// The themes whose rules a puzzle with an island borrows.
    const UNDER_ISLANDS: [Self; 4] = [Self::Guards, Self::Feuds, Self::Majorities, Self::Pairs];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guards => "guards",
            Self::Feuds => "feuds",
            Self::Majorities => "majorities",
            Self::Pairs => "pairs",
            Self::Weights => "weights",
            Self::Times => "times",
            Self::Islands => "islands",
        }
    }
}

/// The times that a traveller may take to cross. The short ones are twice as likely.
const TIMES: [u32; 13] = [1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15];

/// One entry of the puzzle's `travellers`.
struct DraftKind {
    role: CastMember,
    count: u32,
    rows: bool,
    time: Option<u32>,
    weight: Option<u32>,
}

impl DraftKind {
    fn new(role: CastMember, count: u32, rows: bool) -> Self {
        Self {
            role,
            count,
            rows,
            time: None,
            weight: None,
        }
    }

    fn toml(&self) -> String {
        let CastMember { name, zh, icon } = self.role;
        let mut fields = vec![format!("name = \"{name}\"")];
        if self.count > 1 {
            fields.push(format!("count = {}", self.count));
        }
        fields.extend(self.time.map(|time| format!("time = {time}")));
        fields.extend(self.weight.map(|weight| format!("weight = {weight}")));
        fields.push(format!("label = {{ en = \"{name}\", zh = \"{zh}\" }}"));
        fields.push(format!("icon = \"{icon}\""));
        format!("{{ {} }}", fields.join(", "))
    }
}

/// The condition that two kinds are together. The names are sorted, so that a rule drawn twice
/// reads the same and is kept once.
fn together(first: &str, second: &str) -> String {
    format!("{} and {}", first.min(second), first.max(second))
}

pub(super) struct Draft<'r> {
    rng: &'r mut ChaCha8Rng,
    cast: &'static Cast,
    kinds: Vec<DraftKind>,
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
            Theme::Islands => {
                Theme::UNDER_ISLANDS[draft.rng.random_range(0..Theme::UNDER_ISLANDS.len())]
            }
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
            let all_routes = draft.rng.random_bool(0.7);
            draft.routes = Some(if all_routes { "all" } else { "line" });
            // With an island to wait on, the same boat would make the puzzle too easy.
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
        roles.truncate(kinds.min(travellers) as usize);
        let added = roles.len() as u32;
        for (at, role) in roles.into_iter().enumerate() {
            self.kinds.push(DraftKind::new(role, 1, at < leaders));
        }
        // Those left over join the new kinds that do not lead, or the last kind if all do.
        let first_follower = (first + leaders).min(self.kinds.len().saturating_sub(1));
        for _ in added..travellers {
            let at = self.rng.random_range(first_follower..self.kinds.len());
            self.kinds[at].count += 1;
        }
    }

    fn shuffled_names(&mut self, wanted: impl Fn(&DraftKind) -> bool) -> Vec<&'static str> {
        let mut names: Vec<_> = self
            .kinds
            .iter()
            .filter(|kind| wanted(kind))
            .map(|kind| kind.role.name)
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
        let mut names = self.shuffled_names(|_| true);
        let guard = self
            .shuffled_names(|kind| kind.rows)
            .pop()
            .filter(|_| names.len() > 2);
        names.retain(|&name| Some(name) != guard);
        let [first, second, ..] = names[..] else {
            return;
        };
        let both = together(first, second);
        let third = names.get(2);
        match (self.rng.random_range(0..10), guard, third) {
            (0, ..) => self.forbid(&format!("{first} and everyone == 1"), None),
            (1, ..) => self.forbid(&both, Some("boat")),
            (2, ..) => self.forbid(&both, Some("behind")),
            (3, Some(guard), _) => {
                self.forbid(&format!("{first} and everyone > 1 and not {guard}"), None)
            }
            (4, Some(guard), Some(third)) => {
                let when = format!("{first} and ({second} or {third}) and not {guard}");
                self.forbid(&when, None)
            }
            (_, Some(guard), _) => self.forbid(&format!("{both} and not {guard}"), None),
            _ => self.forbid(&both, Some("boat")),
        }
    }

    fn quarrels(&mut self, least: u32, most: u32) {
        for _ in 0..self.rng.random_range(least..=most) {
            self.quarrel();
        }
    }

    /// A few rowers keep order among the rest.
    fn guards(&mut self, travellers: u32) {
        let kinds = travellers - self.rng.random_range(0..=travellers / 4);
        let leaders = self.rng.random_range(2..=3);
        self.enlist(travellers, kinds, leaders);
        self.quarrels(2, 4);
    }

    /// One rower keeps pairs of enemies apart, as the farmer does the wolf and the goat.
    fn feuds(&mut self, travellers: u32) {
        self.enlist(travellers, travellers, 1);
        let keeper = self.kinds[0].role.name;
        for _ in 0..self.rng.random_range(2..=self.kinds.len()) {
            if let [first, second, ..] = self.shuffled_names(|kind| !kind.rows)[..] {
                let both = together(first, second);
                self.forbid(&format!("{both} and not {keeper}"), None);
            }
        }
    }

    /// No kind may be outnumbered by the next, as with missionaries and cannibals.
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
        // Each kind gets a second member before any gets a third.
        for at in 0..travellers - extras - kinds {
            let kind = if at < kinds {
                at
            } else {
                self.rng.random_range(0..kinds)
            };
            self.kinds[kind as usize].count += 1;
        }
        // The largest kind comes first, so that these rules hold at the start.
        self.kinds.sort_by_key(|kind| std::cmp::Reverse(kind.count));
        let names: Vec<_> = self.kinds.iter().map(|kind| kind.role.name).collect();
        let at = self.rng.random_bool(0.25).then_some("land");
        for pair in names.windows(2) {
            self.forbid(&format!("0 < {} < {}", pair[0], pair[1]), at);
        }
        self.with_extras(extras);
    }

    /// No ward may be with a guardian unless their own is there, as with the jealous couples.
    fn pairs(&mut self, travellers: u32) {
        let count = self
            .rng
            .random_range((travellers / 2).saturating_sub(1).max(2)..=travellers / 2);
        let [guardian, ward, ..] = self.cast.roles;
        self.kinds.push(DraftKind::new(guardian, count, false));
        self.kinds.push(DraftKind::new(ward, count, false));
        let at = self.rng.random_bool(0.2).then_some("land");
        let guardian = guardian.name;
        let ward = ward.name;
        self.forbid(
            &format!("{ward}[i] and {guardian} and not {guardian}[i]"),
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

    /// Everyone has a time, or else a weight that the boat limits.
    fn measured(&mut self, theme: Theme, travellers: u32) {
        let kinds = travellers - self.rng.random_range(0..=travellers / 3);
        let leaders = self.rng.random_range(2..=LEADERS);
        self.enlist(travellers, kinds, leaders);
        let everyone_rows = self.rng.random_bool(0.4);
        for kind in &mut self.kinds {
            kind.rows |= everyone_rows;
            match theme {
                Theme::Times => kind.time = TIMES.choose(self.rng).copied(),
                _ => kind.weight = Some(5 * self.rng.random_range(4..=18)),
            }
        }
        if let Some(heaviest) = self.kinds.iter().filter_map(|kind| kind.weight).max() {
            self.seats = None;
            self.max_weight = Some(heaviest + 10 * self.rng.random_range(0..=6));
        }
        self.quarrels(0, 2);
    }

    pub fn toml(&self) -> String {
        let en = self.cast.title_en;
        let zh = self.cast.title_zh;
        let mut text = format!("title = {{ en = \"{en}\", zh = \"{zh}\" }}\n");
        // Writing to a string cannot fail.
        if let Some(routes) = self.routes {
            text += "places = [\"near\", \"island\", \"far\"]\n";
            let _ = writeln!(text, "routes = \"{routes}\"");
        }
        text += "travellers = [\n";
        for kind in &self.kinds {
            let _ = writeln!(text, "  {},", kind.toml());
        }
        text += "]\n";
        let _ = writeln!(text, "boat = {}", self.boat_toml());
        if !self.rules.is_empty() {
            let _ = writeln!(text, "forbid = [\n  {},\n]", self.rules.join(",\n  "));
        }
        text
    }

    fn boat_toml(&self) -> String {
        let rowers: Vec<&str> = self
            .kinds
            .iter()
            .filter(|kind| kind.rows)
            .map(|kind| kind.role.name)
            .collect();
        let mut fields = Vec::new();
        fields.extend(self.seats.map(|seats| format!("seats = {seats}")));
        fields.extend(self.max_weight.map(|limit| format!("max_weight = {limit}")));
        // Without the key everyone rows, which also mends a draft that drew no rower.
        if !rowers.is_empty() && rowers.len() < self.kinds.len() {
            fields.push(format!("rowers = {rowers:?}"));
        }
        format!("{{ {} }}", fields.join(", "))
    }
}
