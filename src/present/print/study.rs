//! Counts, explanations and tables, for people and as CSV.

use std::io::{self, Write};

use num_bigint::BigUint;

use super::csv::Csv;
use super::{Grid, Ink, Style, escape, heading};
use crate::base::number::Number;
use crate::base::score::Score;
use crate::base::text;
use crate::present::words::{Lang, marks, nouns, report};
use crate::puzzle::Puzzle;
use crate::study::{Count, Explanation, Finding, Shown, Status, Table, TableRow};

/// The best plan's numbers, or that there is no plan.
fn verdict(puzzle: &Puzzle, cost: Option<Number>, crossings: Option<u64>, style: Style) -> String {
    let (Some(cost), Some(crossings)) = (cost, crossings) else {
        return style.paint(Ink::Red, report::impossible(style.lang));
    };
    let best = report::best(style.lang, puzzle, Score { cost, crossings });
    style.paint(Ink::Green, best)
}

impl Count {
    /// Writes the counts for people.
    pub fn write(&self, puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
        heading(puzzle, style, out)?;
        let lang = style.lang;
        let verdict = verdict(puzzle, self.cost, self.crossings, style);
        writeln!(out, "{verdict}")?;
        let row = |label, count: &BigUint| vec![label, count.to_string()];
        let rows = [
            row(report::best_plans(lang), &self.plans),
            row(report::distinct_plans(lang), &self.distinct_plans),
            row(report::reachable(lang), &self.reachable),
        ];
        Grid::default().write_all(&rows, 0, style, out)
    }
}

impl Explanation {
    /// What was found out, a sentence each.
    pub fn findings(&self, puzzle: &Puzzle, lang: Lang) -> Vec<String> {
        let mut findings = Vec::new();
        match self.blocking_rules.as_deref() {
            None => {}
            Some([]) => findings.push(report::boat_blocks(lang)),
            Some(rules) => findings.push(report::blocking(lang, report::rule_numbers(lang, rules))),
        }
        if let Some(count) = self.furthest {
            findings.push(report::at_most_arrive(lang, count, puzzle.with_a_goal()));
        }
        findings.extend(
            self.knows(Finding::SmallestBoat)
                .then(|| match self.smallest_boat {
                    Some(seats) => report::smallest_boat(
                        lang,
                        puzzle.scene,
                        report::seats(lang, puzzle, seats),
                    ),
                    None => report::no_boat_works(lang, puzzle.scene),
                }),
        );
        // From an unsafe start nothing is reachable, so calling rules idle would mislead.
        if self.knows(Finding::IdleRules) && self.safe_start && !puzzle.rules.is_empty() {
            findings.push(match self.idle_rules.as_slice() {
                [] => report::none_idle(lang),
                rules => report::idle(lang, report::rule_numbers(lang, rules)),
            });
        }
        findings.extend(self.limit.map(|limit| limit.reason(lang)));
        findings
    }

    /// What `explain --json` prints.
    pub fn json(&self, puzzle: &Puzzle, lang: Lang) -> impl serde::Serialize {
        #[derive(serde::Serialize)]
        struct ExplanationJson<'a> {
            status: Status,
            #[serde(skip_serializing_if = "Option::is_none")]
            crossings: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cost: Option<Number>,
            rules: Vec<String>,
            /// Left out if a limit came first, and null if no boat works.
            #[serde(skip_serializing_if = "Option::is_none")]
            smallest_boat: Option<serde_json::Value>,
            #[serde(skip_serializing_if = "Option::is_none")]
            blocking_rules: Option<&'a [usize]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            idle_rules: Option<&'a [usize]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            furthest: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<String>,
        }
        ExplanationJson {
            status: self.limit.map_or(self.status, |_| Status::Limit),
            crossings: self.crossings,
            cost: self.cost,
            rules: puzzle.rules_in_words(lang),
            smallest_boat: self
                .knows(Finding::SmallestBoat)
                .then(|| self.smallest_boat.into()),
            blocking_rules: self.blocking_rules.as_deref(),
            idle_rules: self.knows(Finding::IdleRules).then_some(&self.idle_rules),
            furthest: self.furthest,
            reason: self.limit.map(|limit| limit.reason(lang)),
        }
    }

    /// Writes the explanation for people.
    pub fn write(&self, puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let lang = style.lang;
        heading(puzzle, style, out)?;
        for sentence in puzzle.setting(lang) {
            writeln!(out, "{sentence}")?;
        }
        write_rules(puzzle, style, out)?;
        writeln!(out)?;
        if self.knows(Finding::Best) {
            writeln!(out, "{}", verdict(puzzle, self.cost, self.crossings, style))?;
        }
        for finding in self.findings(puzzle, lang) {
            writeln!(out, "{finding}")?;
        }
        Ok(())
    }
}

/// The rules in words, numbered, each with its author's reason.
fn write_rules(puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let lang = style.lang;
    if puzzle.rules.is_empty() {
        return writeln!(out, "\n{}", report::no_rules(lang, puzzle.scene));
    }
    let heading = style.paint(Ink::Bold, report::rules_heading(lang));
    writeln!(out, "\n{heading}")?;
    let in_words = puzzle.rules_in_words(lang);
    for (at, (words, rule)) in in_words.iter().zip(&puzzle.rules).enumerate() {
        let because = match &rule.because {
            Some(because) => marks::space(lang) + &nouns::sentence(lang, because.get(lang)),
            None => String::new(),
        };
        let because = style.paint(Ink::Dim, because);
        writeln!(out, "{:>3}. {words}{because}", at + 1)?;
    }
    Ok(())
}

impl TableRow {
    fn has_costs(&self) -> bool {
        self.cost
            != self
                .crossings
                .map(|crossings| Number::from(crossings as i64))
    }

    fn cell(&self, shown: Shown) -> String {
        let missing = if self.status == Status::Limit {
            "?"
        } else {
            "-"
        };
        self.shown(shown).unwrap_or_else(|| missing.to_owned())
    }

    fn shown(&self, shown: Shown) -> Option<String> {
        match shown {
            Shown::Best => self.cost.map(|cost| cost.to_string()),
            Shown::Plans => self.plans.clone(),
            Shown::SmallestBoat => self.smallest_boat.map(|seats| seats.to_string()),
        }
    }

    fn param_name(&self, at: usize) -> String {
        let (name, _) = &self.params[at];
        text::plain(name)
    }

    fn param_value(&self, at: usize) -> String {
        let (_, value) = &self.params[at];
        value.to_string()
    }
}

impl Table {
    /// Writes a grid: the last param that varies runs across, and the others down.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let Some(first) = self.rows.first() else {
            return Ok(());
        };
        let caption = match self.shown {
            Shown::Best if self.rows.iter().any(TableRow::has_costs) => {
                report::table_of_costs(style.lang)
            }
            Shown::Best => report::table_of_crossings(style.lang),
            Shown::Plans => report::table_of_plans(style.lang),
            Shown::SmallestBoat => report::table_of_boats(style.lang),
        };
        writeln!(out, "{caption}")?;
        let across = self.param_across(first);
        let down = || (0..first.params.len()).filter(|&at| Some(at) != across);
        let same_line = |a: &TableRow, b: &TableRow| down().all(|at| a.params[at] == b.params[at]);
        let lines: Vec<&[TableRow]> = self.rows.chunk_by(same_line).collect();

        let mut headings: Vec<String> = down().map(|at| first.param_name(at)).collect();
        headings.extend(lines[0].iter().map(|row| match across {
            Some(at) => format!("{}={}", row.param_name(at), row.param_value(at)),
            None => String::new(),
        }));
        let grid = Grid::new(vec![true; headings.len()]);
        let mut rows = vec![headings];
        for line in lines {
            let values = down().map(|at| line[0].param_value(at));
            rows.push(
                values
                    .chain(line.iter().map(|row| row.cell(self.shown)))
                    .collect(),
            );
        }
        grid.write_all(&rows, 1, style, out)
    }

    /// The last param that varies, unless it is the only one: that reads better down the page.
    fn param_across(&self, first: &TableRow) -> Option<usize> {
        let varies = |&at: &usize| {
            self.rows
                .iter()
                .any(|row| row.params[at] != first.params[at])
        };
        let varying: Vec<usize> = (0..first.params.len()).filter(varies).collect();
        match varying[..] {
            [_, .., last] => Some(last),
            _ => None,
        }
    }

    /// Writes a row for each combination, under headings.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        Self::write_csv_rows(&self.rows, self.shown, true, out)
    }

    pub(crate) fn write_csv_rows(
        rows: &[TableRow],
        shown: Shown,
        with_headings: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut csv = Csv::new(out);
        let more = (shown != Shown::Best).then(|| shown.to_string().replace('-', "_"));
        if with_headings {
            let params = rows.first().into_iter().flat_map(|row| &row.params);
            let names = params.map(|(name, _)| escape::csv(name));
            csv.row(
                names
                    .chain(["status", "crossings", "cost"].map(str::to_owned))
                    .chain(more.clone()),
            )?;
        }
        for row in rows {
            let values = row.params.iter().map(|(_, value)| value.to_string());
            let crossings = row.crossings.map(|crossings| crossings.to_string());
            let cost = row.cost.map(|cost| cost.to_string());
            let answer = [
                row.status.to_string(),
                crossings.unwrap_or_default(),
                cost.unwrap_or_default(),
            ];
            let more = more.as_ref().map(|_| row.shown(shown).unwrap_or_default());
            csv.row(values.chain(answer).chain(more))?;
        }
        csv.finish()
    }
}
