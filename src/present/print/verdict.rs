//! Verdicts on answers: the fields that programs get, and the tables that people do.

use crate::present::words::marks;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Grid, Ink, Style, trip};
use crate::answer::{
    Assessment, CheckOptions, Checker, FaultKind, Graded, Replay, Verdict, Who, WrittenCrossing,
};
use crate::base::error::{Error, Mistake};
use crate::base::limits::Limits;
use crate::base::number::Number;
use crate::base::text;
use crate::present::words::mistakes::Wording;
use crate::present::words::{Lang, nouns, search, verdicts as words};
use crate::puzzle::{Member, Puzzle};
use crate::solve::Best;

/// A longer plan is shown only at its start and about its end or its fault.
const MOST_SHOWN: usize = 100;

/// A verdict with its grounds in words: what `check --json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    /// What the answer amounts to.
    pub verdict: Verdict,
    /// The crossings of an answer that is legal throughout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<u64>,
    /// The cost of an answer that is legal throughout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Number>,
    /// Of a solution: whether it is a best plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<Optimal>,
    /// The first crossing that is not legal, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u64>,
    /// What is wrong with that crossing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<FaultKind>,
    /// The rule that it breaks, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<usize>,
    /// What is wrong or unknown, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(flatten)]
    detail: Option<Detail>,
}

/// Whether a solution is a best plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Option<bool>")]
pub enum Optimal {
    /// It is.
    Yes,
    /// There is a better one.
    No,
    /// A limit, or the bound on the effort, kept it unknown.
    Unknown,
}

impl From<Optimal> for Option<bool> {
    fn from(optimal: Optimal) -> Self {
        (optimal != Optimal::Unknown).then_some(optimal == Optimal::Yes)
    }
}

#[derive(Clone, Debug, Serialize)]
struct Detail {
    plan: Vec<NamedCrossing>,
    /// Left out if a limit kept it unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    to_go: Option<WayOn>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum WayOn {
    Costs(Number),
    /// Written as null.
    None,
}

#[derive(Clone, Debug, Serialize)]
struct NamedCrossing {
    from: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<String>,
    aboard: Vec<String>,
}

fn named(crossing: &WrittenCrossing, puzzle: &Puzzle) -> NamedCrossing {
    let mut aboard = Vec::new();
    for who in &crossing.aboard {
        match who {
            Who::Member(member) => aboard.push(puzzle.member_name(*member)),
            Who::Several { kind, count: 1 } => aboard.push(puzzle.kinds[*kind].name.clone()),
            Who::Several { kind, count } => {
                aboard.push(format!("{count} {}", puzzle.kinds[*kind].name))
            }
            Who::Unknown(name) | Who::Ambiguous(name) => aboard.push(name.to_string()),
        }
    }
    let name = |place| puzzle.place_name(place).to_owned();
    NamedCrossing {
        from: name(crossing.from),
        to: crossing.to.map(name),
        aboard,
    }
}

impl Checker {
    /// Finds the answer in `text`, judges it with the default options, and words the result.
    pub fn check(&self, text: &str, lang: Lang, limits: &Limits) -> Result<Judgement, Error> {
        Ok(self
            .assess(text, CheckOptions::default(), limits)?
            .judgement(self.puzzle(), lang))
    }
}

impl Assessment {
    /// The verdict's fields, with its reason in words.
    pub fn judgement(&self, puzzle: &Puzzle, lang: Lang) -> Judgement {
        let verdict = self.verdict();
        let score = self.replay().map(|replay| replay.score);
        let legal_score = score.filter(|_| self.fault().is_none());
        let optimal = match self.is_optimal() {
            Some(true) => Optimal::Yes,
            Some(false) => Optimal::No,
            None => Optimal::Unknown,
        };
        let detail = |replay: &Replay| Detail {
            plan: replay
                .crossings
                .iter()
                .map(|crossing| named(crossing, puzzle))
                .collect(),
            to_go: match self.to_go {
                Some(Best::Plan(score)) => Some(WayOn::Costs(score.cost)),
                Some(Best::NoPlan) => Some(WayOn::None),
                _ => None,
            },
        };
        Judgement {
            verdict,
            crossings: legal_score.map(|score| score.crossings),
            cost: legal_score.map(|score| score.cost),
            optimal: (verdict == Verdict::Solved).then_some(optimal),
            step: self.fault().and(score).map(|score| score.crossings + 1),
            fault: self.fault().map(|fault| fault.kind()),
            rule: self.fault().and_then(|fault| fault.rule()),
            reason: self.reason(puzzle, lang),
            detail: self.replay().filter(|_| self.options.detail).map(detail),
        }
    }

    /// Writes the crossings as they were read, then the verdict and its reason.
    pub fn write(&self, puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
        if let Some(replay) = self.replay().filter(|replay| !replay.crossings.is_empty()) {
            writeln!(out, "{}", words::read_as(style.lang))?;
            self.write_crossings(replay, puzzle, style, out)?;
            writeln!(out)?;
        }
        let ink = match self.is_right() {
            Some(true) => Ink::Green,
            Some(false) => Ink::Red,
            None => Ink::Yellow,
        };
        writeln!(
            out,
            "{}",
            style.paint(ink, self.summary(puzzle, style.lang))
        )?;
        for line in self
            .reason(puzzle, style.lang)
            .into_iter()
            .chain(self.way_on(puzzle, style.lang))
        {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn write_crossings(
        &self,
        replay: &Replay,
        puzzle: &Puzzle,
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let lang = style.lang;
        let count = replay.crossings.len();
        let made = replay.score.crossings as usize;
        let is_shown =
            |index: usize| count <= MOST_SHOWN || index < 10 || index.abs_diff(made) <= 10;
        let mut rows = Vec::new();
        let mut next = 0;
        for index in (0..count).filter(|&index| is_shown(index)).chain([count]) {
            if index > next {
                rows.push(vec![String::new(), search::more(lang, index - next)]);
            }
            next = index + 1;
            let Some(crossing) = replay.crossings.get(index) else {
                break;
            };
            let load = load(&crossing.aboard, puzzle, lang);
            let way = crossing.to.map_or(format!("? {load}"), |to| {
                trip(puzzle, lang, (crossing.from, to), &load)
            });
            let fails = index == made && self.fault().is_some();
            let mark = if fails {
                format!("✗ {}", words::not_legal(lang))
            } else {
                String::new()
            };
            rows.push(vec![(index + 1).to_string(), way, mark]);
        }
        let mut grid = Grid::new([true]);
        rows.iter().for_each(|row| grid.fit(row));
        rows.iter().try_for_each(|row| {
            grid.write(row, style, |column| (column == 2).then_some(Ink::Red), out)
        })
    }
}

fn load(aboard: &[Who], puzzle: &Puzzle, lang: Lang) -> String {
    let mut members: Vec<Member> = Vec::new();
    let mut others = Vec::new();
    for who in aboard {
        match who {
            Who::Member(member) => members.push(*member),
            Who::Several { kind, count: 1 } => {
                others.push(puzzle.kinds[*kind].label.get(lang).to_owned())
            }
            Who::Several { kind, count } => {
                others.push(format!("{}×{count}", puzzle.kinds[*kind].label.get(lang)))
            }
            Who::Unknown(name) | Who::Ambiguous(name) => others.push(text::quoted(name)),
        }
    }
    members.sort_unstable();
    let named =
        (!members.is_empty() || others.is_empty()).then(|| nouns::company(lang, puzzle, &members));
    named
        .into_iter()
        .chain(others)
        .collect::<Vec<_>>()
        .join(nouns::comma(lang))
}

impl Graded {
    /// What `grade` prints for the row on line `line` of its file; `word` puts a mistake in the row into words.
    pub fn json(
        &self,
        line: u64,
        lang: Lang,
        word: impl Fn(&Mistake) -> Wording,
    ) -> impl Serialize {
        #[derive(Serialize)]
        struct Row<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            id: Option<&'a RawValue>,
            #[serde(flatten)]
            finding: Finding,
            score: Option<u8>,
        }
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Finding {
            Judged(Judgement),
            Error {
                verdict: &'static str,
                line: u64,
                reason: String,
            },
        }
        let id = self.id.as_deref();
        match &self.result {
            Ok(marked) => Row {
                id,
                finding: Finding::Judged(
                    marked.assessment.judgement(marked.checker.puzzle(), lang),
                ),
                score: marked.assessment.is_right().map(u8::from),
            },
            Err(mistake) => {
                let reason = word(mistake).join(&marks::semicolon(lang));
                Row {
                    id,
                    finding: Finding::Error {
                        verdict: "error",
                        line,
                        reason,
                    },
                    score: Some(0),
                }
            }
        }
    }
}
