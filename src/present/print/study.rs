//! Counts, explanations and tables, for people and as CSV.

use crate::base::text;
use crate::present::words::marks;
use std::io::{self, Write};

use super::{Grid, Ink, Style, escape, heading};
use crate::base::number::Number;
use crate::base::score::Score;
use crate::present::words::{Lang, nouns, report};
use crate::puzzle::Puzzle;
use crate::study::{Count, Explanation, Status, Table, TableRow};

fn verdict(puzzle: &Puzzle, best: Option<(Number, u64)>, style: Style) -> String {
    match best {
        Some((cost, crossings)) => style.paint(
            Ink::Green,
            report::best(style.lang, puzzle, Score { cost, crossings }),
        ),
        None => style.paint(Ink::Red, report::impossible(style.lang)),
    }
}

impl Count {
    /// Writes the counts for people.
    pub fn write(&self, puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
        heading(puzzle, style, out)?;
        writeln!(
            out,
            "{}",
            verdict(puzzle, self.cost.zip(self.crossings), style)
        )?;
        let labels = [
            report::best_plans,
            report::distinct_plans,
            report::reachable,
        ]
        .map(|label| label(style.lang));
        let rows = labels
            .into_iter()
            .zip([&self.plans, &self.distinct_plans, &self.reachable]);
        Grid::default().write_all(
            &rows
                .map(|(label, count)| vec![label, count.to_string()])
                .collect::<Vec<_>>(),
            0,
            style,
            out,
        )
    }
}

impl Explanation {
    /// What was found out, a sentence each.
    pub fn findings(&self, puzzle: &Puzzle, lang: Lang) -> Vec<String> {
        let boat = self.smallest_boat.map_or_else(
            || report::no_boat_works(lang),
            |seats| report::smallest_boat(lang, report::seats(lang, seats)),
        );
        let blocking = self
            .blocking_rules
            .as_ref()
            .map(|rules| match rules.is_empty() {
                true => report::boat_blocks(lang),
                false => report::blocking(lang, report::rule_numbers(lang, rules)),
            });
        // From an unsafe start nothing is reachable, so calling rules idle would mislead.
        let idle = (self.safe_start && !puzzle.rules.is_empty()).then(|| {
            match self.idle_rules.is_empty() {
                true => report::none_idle(lang),
                false => report::idle(lang, report::rule_numbers(lang, &self.idle_rules)),
            }
        });
        blocking.into_iter().chain([boat]).chain(idle).collect()
    }

    /// What `explain --json` prints.
    pub fn json(&self, puzzle: &Puzzle, lang: Lang) -> impl serde::Serialize {
        #[derive(serde::Serialize)]
        struct Report<'a> {
            status: Status,
            #[serde(skip_serializing_if = "Option::is_none")]
            crossings: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cost: Option<Number>,
            rules: Vec<String>,
            smallest_boat: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            blocking_rules: Option<&'a [usize]>,
            idle_rules: &'a [usize],
        }
        Report {
            status: self.status,
            crossings: self.crossings,
            cost: self.cost,
            rules: puzzle.rules_in_words(lang),
            smallest_boat: self.smallest_boat,
            blocking_rules: self.blocking_rules.as_deref(),
            idle_rules: &self.idle_rules,
        }
    }

    /// Writes the explanation for people.
    pub fn write(&self, puzzle: &Puzzle, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let lang = style.lang;
        heading(puzzle, style, out)?;
        puzzle
            .setting(lang)
            .iter()
            .try_for_each(|sentence| writeln!(out, "{sentence}"))?;
        match puzzle.rules.is_empty() {
            true => writeln!(out, "\n{}", report::no_rules(lang))?,
            false => writeln!(
                out,
                "\n{}",
                style.paint(Ink::Bold, report::rules_heading(lang))
            )?,
        }
        for (number, (words, rule)) in
            (1..).zip(puzzle.rules_in_words(lang).iter().zip(&puzzle.rules))
        {
            let because = rule
                .because
                .as_ref()
                .map(|because| marks::space(lang) + &nouns::sentence(lang, because.get(lang)));
            writeln!(
                out,
                "{number:>3}. {words}{}",
                style.paint(Ink::Dim, because.unwrap_or_default())
            )?;
        }
        writeln!(
            out,
            "\n{}",
            verdict(puzzle, self.cost.zip(self.crossings), style)
        )?;
        self.findings(puzzle, lang)
            .iter()
            .try_for_each(|finding| writeln!(out, "{finding}"))
    }
}

impl Table {
    /// Writes a grid: the last param that varies runs across, and the others down.
    pub fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let Some(first) = self.rows.first() else {
            return Ok(());
        };
        let has_costs = self.rows.iter().any(|row| {
            row.cost
                != row
                    .crossings
                    .map(|crossings| Number::from(crossings as i64))
        });
        writeln!(
            out,
            "{}",
            if has_costs {
                report::table_of_costs(style.lang)
            } else {
                report::table_of_crossings(style.lang)
            }
        )?;
        let cell = |row: &TableRow| match (row.status, row.cost) {
            (_, Some(cost)) => cost.to_string(),
            (Status::Limit, _) => "?".to_owned(),
            _ => "-".to_owned(),
        };
        let varying: Vec<usize> = (0..first.params.len())
            .filter(|&at| {
                self.rows
                    .iter()
                    .any(|row| row.params[at] != first.params[at])
            })
            .collect();
        let across = varying.last().copied().filter(|_| varying.len() > 1);
        let down = || (0..first.params.len()).filter(|&at| Some(at) != across);
        let lines: Vec<&[TableRow]> = self
            .rows
            .chunk_by(|a, b| down().all(|at| a.params[at] == b.params[at]))
            .collect();
        let column = |row: &TableRow| {
            across.map_or_else(String::new, |at| {
                format!("{}={}", text::plain(&row.params[at].0), row.params[at].1)
            })
        };
        let mut rows = vec![
            down()
                .map(|at| text::plain(&first.params[at].0))
                .chain(lines[0].iter().map(column))
                .collect::<Vec<_>>(),
        ];
        rows.extend(lines.iter().map(|line| {
            down()
                .map(|at| line[0].params[at].1.to_string())
                .chain(line.iter().map(cell))
                .collect()
        }));
        Grid::new(rows[0].iter().map(|_| true)).write_all(&rows, 1, style, out)
    }

    /// Writes a row for each combination, under headings.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        let names = self
            .rows
            .iter()
            .take(1)
            .flat_map(|row| &row.params)
            .map(|param| escape::csv(&param.0));
        csv.write_record(names.chain(["status", "crossings", "cost"].map(str::to_owned)))?;
        for row in &self.rows {
            let numbers = [
                row.crossings.map(|crossings| crossings.to_string()),
                row.cost.map(|cost| cost.to_string()),
            ];
            let values = row.params.iter().map(|param| param.1.to_string());
            csv.write_record(
                values
                    .chain([row.status.to_string()])
                    .chain(numbers.map(Option::unwrap_or_default)),
            )?;
        }
        csv.flush()
    }
}
