//! A draft as TOML.

use super::reasons::Words;
use super::{Counter, Draft, Ground, Journey, Kind};

/// How much is written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::generate) enum Dress {
    /// Only what the solver needs, which is read several times as fast.
    Bare,
    /// With the title, labels, icons and reasons.
    Full,
}

fn by_language(en: &str, zh: &str) -> String {
    format!("{{ en = \"{en}\", zh = \"{zh}\" }}")
}

fn table(fields: &[String]) -> String {
    format!("{{ {} }}", fields.join(", "))
}

fn list(key: &str, items: impl Iterator<Item = String>) -> String {
    let lines: String = items.map(|item| format!("  {item},\n")).collect();
    format!("{key} = [\n{lines}]")
}

impl Words {
    fn toml(&self) -> String {
        by_language(&self.en, &self.zh)
    }
}

impl Ground {
    pub(super) fn places(self) -> &'static [&'static str] {
        match self {
            Self::River | Self::Bridge => &["near", "far"],
            Self::IslandBetween | Self::IslandBeside => &["near", "island", "far"],
            Self::Floors => &["ground", "middle", "top"],
        }
    }

    fn toml(self) -> Vec<String> {
        let floor = |name: &str, zh| {
            let label = by_language(&format!("{name} floor"), zh);
            format!("{{ name = \"{name}\", label = {label} }}")
        };
        let places = format!("places = {:?}", self.places());
        match self {
            Self::River => Vec::new(),
            Self::Bridge => vec!["scene = \"bridge\"".to_owned()],
            Self::IslandBetween => vec![places, "routes = \"line\"".to_owned()],
            Self::IslandBeside => vec![places, "routes = \"all\"".to_owned()],
            Self::Floors => {
                let floors = self.places().iter().zip(["一楼", "二楼", "三楼"]);
                vec![
                    "scene = \"lift\"".to_owned(),
                    list("places", floors.map(|(name, zh)| floor(name, zh))),
                    "routes = \"line\"".to_owned(),
                ]
            }
        }
    }
}

impl Kind {
    fn toml(&self, ground: Ground, dress: Dress) -> String {
        let role = self.role;
        let mut fields = vec![format!("name = \"{}\"", role.name)];
        fields.extend((self.count > 1).then(|| format!("count = {}", self.count)));
        fields.extend(self.time.map(|time| format!("time = {time}")));
        fields.extend(self.weight.map(|weight| format!("weight = {weight}")));
        let places = ground.places();
        let goal = |place: &str| format!("goal = \"{place}\"");
        match self.journey {
            Journey::Across => {}
            Journey::Back => {
                fields.push(format!("start = \"{}\"", places[places.len() - 1]));
                fields.push(goal(places[0]));
            }
            Journey::HalfWay => fields.push(goal(places[1])),
            Journey::RoundTrip => fields.push(goal(places[0])),
            Journey::Free => fields.push(goal("any")),
        }
        if dress == Dress::Full {
            fields.push(format!("label = {}", by_language(role.name, role.zh)));
            fields.push(format!("icon = \"{}\"", role.icon));
        }
        table(&fields)
    }
}

impl Draft {
    pub(in crate::generate) fn toml(&self, dress: Dress) -> String {
        let mut lines = Vec::new();
        if dress == Dress::Full {
            let title = by_language(self.cast.title_en, self.cast.title_zh);
            lines.push(format!("title = {title}"));
            lines.extend(self.units());
        }
        lines.extend(self.ground.toml());
        let kinds = self.kinds.iter().map(|kind| kind.toml(self.ground, dress));
        lines.push(list("travellers", kinds));
        lines.push(format!("boat = {}", self.boat_toml()));
        lines.extend(self.budget.map(|budget| format!("budget = {budget}")));
        let counter = self
            .counter
            .map(|counter| self.counter_toml(counter, dress));
        lines.extend(counter.map(|counter| format!("counters = [{counter}]")));
        if !self.rules.is_empty() {
            let rules = self.rules.iter().map(|rule| {
                let written = rule.written(self);
                let mut fields = vec![format!("when = \"{}\"", written.when)];
                fields.extend(written.at.map(|at| format!("at = \"{at}\"")));
                if dress == Dress::Full {
                    fields.push(format!("because = {}", rule.because(self).toml()));
                }
                table(&fields)
            });
            lines.push(list("forbid", rules));
        }
        lines.join("\n") + "\n"
    }

    fn units(&self) -> Option<String> {
        let (key, en, zh) = match self.ground {
            Ground::Bridge => ("cost", "minutes", "分钟"),
            _ if self.boat.base_fare.is_some() => ("cost", "coins", "元"),
            _ if self.boat.max_weight.is_some() => ("weight", "kg", "公斤"),
            _ => return None,
        };
        Some(format!("units = {{ {key} = {} }}", by_language(en, zh)))
    }

    fn boat_toml(&self) -> String {
        let boat = &self.boat;
        let mut fields = Vec::new();
        fields.extend(boat.seats.map(|seats| format!("seats = {seats}")));
        fields.extend(boat.max_weight.map(|most| format!("max_weight = {most}")));
        let rowers = self.kinds.iter().filter(|kind| kind.rows);
        let rowers: Vec<&str> = rowers.map(|kind| kind.role.name).collect();
        if rowers.len() < self.kinds.len() {
            fields.push(format!("rowers = {rowers:?}"));
        }
        if let Some(base) = boat.base_fare {
            let paying = self.kinds.iter().filter(|kind| kind.fare > 0);
            let fares = paying.map(|kind| match kind.fare {
                1 => format!(" + {}", kind.role.name),
                fare => format!(" + {fare} * {}", kind.role.name),
            });
            fields.push(format!("cost = \"{base}{}\"", fares.collect::<String>()));
        }
        fields.extend(boat.may_go_empty.then(|| "empty = true".to_owned()));
        let start = self.ground.places()[0];
        fields.extend(
            boat.must_end_at_start
                .then(|| format!("goal = \"{start}\"")),
        );
        table(&fields)
    }

    fn counter_toml(&self, counter: Counter, dress: Dress) -> String {
        let (rule, words) = match counter {
            Counter::Tiredness { kind, most } => {
                let role = self.kinds[kind].role;
                let name = role.name;
                let label = by_language(
                    &format!("{name}'s tiredness"),
                    &format!("{}的疲劳值", role.zh),
                );
                let because = by_language(
                    &format!("the {name} must rest"),
                    &format!("{}需要休息", role.zh),
                );
                (
                    format!(
                        "name = \"tired\", next = \"tired + 1 if {name} else 0\", max = {most}"
                    ),
                    format!("label = {label}, because = {because}"),
                )
            }
            Counter::Tide { highest } => (
                format!(
                    "name = \"tide\", next = \"0 if tide == {highest} else tide + 1\", max = {highest}"
                ),
                format!("label = {}", by_language("tide", "潮位")),
            ),
        };
        match dress {
            Dress::Bare => table(&[rule]),
            Dress::Full => table(&[rule, words]),
        }
    }
}
