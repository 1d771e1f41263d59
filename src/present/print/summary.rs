//! The tables that `grade` ends with.

use std::cmp::Reverse;
use std::io::{self, Write};

use super::{Grid, Style};
use crate::answer::{FaultKind, Length, Summary, Tally};
use crate::present::words::{Lang, summary as words};

type Table = Vec<Vec<String>>;

fn percent(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn tally_row(name: String, Tally { rows, right }: Tally) -> Vec<String> {
    vec![
        name,
        rows.to_string(),
        right.to_string(),
        percent(right, rows),
    ]
}

fn tally_heading(first: String, lang: Lang) -> Vec<String> {
    vec![first, words::rows_heading(lang), words::right_heading(lang)]
}

impl Summary {
    /// Writes the rows by verdict, by fault, by theme, and by the length of a best plan.
    pub fn write(&self, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
        let style = Style {
            lang,
            colour: false,
        };
        let tables = [
            Some(self.by_verdict(lang)),
            (!self.faults.is_empty()).then(|| self.by_fault(lang)),
            (self.themes.len() > 1).then(|| self.by_theme(lang)),
            Some(self.by_length(lang)),
        ];
        for (at, table) in tables.iter().flatten().enumerate() {
            if at > 0 {
                writeln!(out)?;
            }
            Grid::new([false, true, true, true]).write_all(table, 1, style, out)?;
        }
        Ok(())
    }

    fn share_row(&self, name: String, count: u64) -> Vec<String> {
        vec![name, count.to_string(), percent(count, self.total().rows)]
    }

    fn by_verdict(&self, lang: Lang) -> Table {
        let mut rows = vec![vec![
            words::verdict_heading(lang),
            words::rows_heading(lang),
        ]];
        for (&verdict, &count) in &self.verdicts {
            rows.push(self.share_row(words::verdict(lang, verdict), count));
        }
        rows.extend((self.errors > 0).then(|| self.share_row(words::error(lang), self.errors)));
        rows
    }

    /// The commonest first.
    fn by_fault(&self, lang: Lang) -> Table {
        let mut faults: Vec<_> = self.faults.iter().collect();
        faults.sort_by_key(|(_, count)| Reverse(**count));
        let mut rows = vec![vec![words::fault_heading(lang), words::rows_heading(lang)]];
        for (&fault, &count) in faults {
            rows.push(self.share_row(words::fault(lang, fault), count));
            for (rule, &count) in self.rules.iter().filter(|_| fault == FaultKind::Rule) {
                rows.push(self.share_row(format!("  {}", words::one_rule(lang, rule)), count));
            }
        }
        rows
    }

    fn by_theme(&self, lang: Lang) -> Table {
        let mut rows = vec![tally_heading(words::theme_heading(lang), lang)];
        for (theme, &tally) in &self.themes {
            let name = theme.parse().map(|theme| words::theme(lang, theme));
            rows.push(tally_row(name.unwrap_or_else(|_| theme.clone()), tally));
        }
        rows
    }

    fn by_length(&self, lang: Lang) -> Table {
        let mut rows = vec![tally_heading(words::length_heading(lang), lang)];
        for (length, &tally) in &self.lengths {
            let name = match length {
                Length::Crossings(count) => count.to_string(),
                Length::Impossible => words::no_plan_exists(lang),
                Length::Unknown => words::length_unknown(lang),
            };
            rows.push(tally_row(name, tally));
        }
        rows.push(tally_row(words::all_rows(lang), self.total()));
        rows
    }
}
