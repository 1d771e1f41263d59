//! `alcuin grade`: marks a file of answers, or a folder of them.

mod folder;
mod lines;
mod report;
mod workbook;

use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use lines::{BATCH_ROWS, Batch};
use report::{Layout, Report, Source};

use super::check::Marking;
use super::files::{all_of, is_standard_input};
use super::input::{PuzzleArgs, blame};
use super::output::Ending;
use super::{Context, Exit, Failure, Outcome};
use crate::answer::stored::columns;
use crate::base::problems;
use crate::{Checker, Grader, Key, Paper, Progress, Setting, Sheet};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
/// The most bytes in a CSV file or a workbook, which are read whole.
const MOST_IN_TABLE: usize = 256 << 20;

#[derive(Args)]
#[command(after_help = "\
Here --timeout is for each row, and is 10 seconds unless given.

Examples:
  alcuin grade answered.jsonl --shortest -o verdicts.jsonl
  alcuin grade class.xlsx --key puzzles.jsonl -o marks.xlsx
  alcuin grade homework/ --puzzle farmer --csv")]
pub(super) struct Grade {
    /// JSON Lines, CSV or a workbook with a row an answer, a folder with a file an answer, or - for standard input
    file: PathBuf,
    /// The key or the column that holds the answer; a key may be a path such as output.choices.0.message
    #[arg(long, value_name = "NAME")]
    field: Option<String>,
    /// The one puzzle that all the answers are to
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,
    /// Change a param, such as n=5
    #[arg(long, value_name = "NAME=VALUE", requires = "puzzle")]
    set: Vec<String>,
    /// The rows of `alcuin generate`, among which each answer's puzzle is found by its id
    #[arg(long, value_name = "ROWS", conflicts_with = "puzzle")]
    key: Option<PathBuf>,
    /// The column that holds the puzzle's id
    #[arg(long, value_name = "NAME", requires = "key")]
    id_field: Option<String>,
    /// The sheet of a workbook to mark
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Print the columns that were read, and then the marks, as CSV
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    marking: Marking,
}

/// One run of the command.
struct Run<'c, 'a> {
    context: &'c mut Context<'a>,
    grader: Grader,
    report: Report,
}

impl Grade {
    pub fn run(self, context: &mut Context) -> Outcome {
        let layout =
            match context.ending(&[Ending::Csv, Ending::Xlsx, Ending::Jsonl, Ending::Json])? {
                _ if self.csv && context.json => {
                    return Err(problems::options_clash("--json", "--csv").into());
                }
                Some(Ending::Xlsx) => Layout::Workbook,
                Some(Ending::Csv) if !context.json => Layout::Csv,
                _ if self.csv => Layout::Csv,
                _ => Layout::JsonLines,
            };
        let field = self.field.as_deref().unwrap_or("response");
        let grader = Grader::new(field, self.marking.options());
        let mut run = Run {
            grader: grader.with_setting(self.setting(context)?),
            report: Report::new(layout),
            context,
        };
        run.context.clock.count_rows();
        self.mark(&mut run)?;
        run.finish()
    }

    fn setting(&self, context: &mut Context) -> Result<Setting, Failure> {
        let other = self.puzzle.as_ref().or(self.key.as_ref());
        if is_standard_input(&self.file) && other.is_some_and(|path| is_standard_input(path)) {
            return Err(problems::one_standard_input().into());
        }
        if let Some(puzzle) = self.puzzle.clone() {
            let set = self.set.clone();
            let puzzle = PuzzleArgs { puzzle, set }.read(context)?;
            return Ok(Setting::One(Arc::new(Checker::new(puzzle))));
        }
        let Some(path) = &self.key else {
            return Ok(Setting::InRows);
        };
        let mut key = Key::default();
        context.files.each_row(path, |row| Ok(key.add(row)?))?;
        Ok(Setting::Key(key))
    }

    fn mark(&self, run: &mut Run) -> Result<(), Failure> {
        let path = &self.file;
        let has_setting = self.puzzle.is_some() || self.key.is_some();
        if path.is_dir() {
            return match has_setting {
                true => folder::mark(path, run),
                false => Err(problems::which_puzzle().into()),
            };
        }
        let files = &run.context.files;
        let mut source = BufReader::new(files.open(path)?);
        let cannot_read = |error| problems::cannot_read(path.display(), error);
        let start = source.fill_buf().map_err(cannot_read)?;
        let is_workbook = workbook::begins(start);
        let is_table = match Ending::of(path) {
            Some(Ending::Json | Ending::Jsonl) => false,
            Some(Ending::Csv) => true,
            // In any form of Unicode, the first letter or sign of a row of JSON is a brace.
            _ => has_setting && start.iter().find(|byte| byte.is_ascii_graphic()) != Some(&b'{'),
        };
        if !is_workbook && !is_table {
            let text = files.stream(Box::new(source), path)?;
            return run.mark_lines(text).map_err(|failure| match failure {
                LineFailure::Read(error) => cannot_read(error).into(),
                LineFailure::Write(error) => error.into(),
            });
        }
        let bytes = all_of(source, path, MOST_IN_TABLE)?;
        let bytes = bytes.ok_or_else(|| problems::file_too_large(MOST_IN_TABLE >> 20))?;
        let field = self.field.as_deref();
        let sheet = match is_workbook {
            true => workbook::read(&bytes, self.sheet.as_deref(), field),
            false => files
                .text(&bytes)
                .and_then(|text| Sheet::from_csv(&text, field)),
        };
        let sheet = sheet.map_err(blame(path))?;
        let papers = run.grader.papers(&sheet, self.id_field.as_deref());
        let mut papers = papers.map_err(blame(path))?;
        run.report.begin(sheet.headings.clone(), run.context)?;
        for (papers, rows) in papers
            .chunks_mut(BATCH_ROWS)
            .zip(sheet.rows.chunks(BATCH_ROWS))
        {
            let sources = rows.iter().map(|row| Source {
                line: row.number,
                cells: Some(&row.cells),
            });
            run.mark_papers(papers, sources)?;
        }
        Ok(())
    }
}

enum LineFailure {
    Read(io::Error),
    Write(io::Error),
}

/// Each piece of work gets the whole `timeout`.
fn clocks(
    timeout: Option<Duration>,
) -> impl Fn() -> Box<dyn Fn(&Progress) -> bool + Sync> + Sync + Send {
    move || {
        let began = Instant::now();
        Box::new(move |_| began.elapsed() >= timeout.unwrap_or(DEFAULT_TIMEOUT))
    }
}

impl Run<'_, '_> {
    fn mark_papers<'s>(
        &mut self,
        papers: &mut [Paper],
        sources: impl Iterator<Item = Source<'s>>,
    ) -> io::Result<()> {
        let clocks = clocks(self.context.clock.timeout);
        let graded = self
            .grader
            .grade_papers(papers, &self.context.limits, clocks);
        self.report.add(graded.iter().zip(sources), self.context)
    }

    fn mark_lines(&mut self, text: impl Read) -> Result<(), LineFailure> {
        let mut batch = Batch::new(text);
        while batch.refill().map_err(LineFailure::Read)? {
            let mut texts = batch.texts();
            let clocks = clocks(self.context.clock.timeout);
            let graded = self.grader.grade(&mut texts, &self.context.limits, clocks);
            let cells = self.cells(&texts).map_err(LineFailure::Write)?;
            let sources = batch.lines.iter().enumerate().map(|(at, line)| Source {
                line: line.number,
                cells: cells.get(at).map(Vec::as_slice),
            });
            let added = self.report.add(graded.iter().zip(sources), self.context);
            added.map_err(LineFailure::Write)?;
        }
        Ok(())
    }

    /// If the marks are a table, each line as a row of it. The first line's keys are its headings.
    fn cells(&mut self, lines: &[&[u8]]) -> io::Result<Vec<Vec<String>>> {
        let mut rows = Vec::new();
        for line in lines
            .iter()
            .filter(|_| self.report.layout != Layout::JsonLines)
        {
            rows.push(columns(&String::from_utf8_lossy(line)));
        }
        if let Some(first) = rows.first().filter(|_| self.report.headings.is_none()) {
            let keys = first.iter().map(|(key, _)| key.clone());
            self.report.begin(keys.collect(), self.context)?;
        }
        let headings = self.report.headings.as_deref().unwrap_or_default();
        let cells = |row: Vec<(String, String)>| {
            let value =
                |heading: &String| Some(row.iter().find(|(key, _)| key == heading)?.1.clone());
            headings
                .iter()
                .map(|heading| value(heading).unwrap_or_default())
                .collect()
        };
        Ok(rows.into_iter().map(cells).collect())
    }

    fn finish(self) -> Outcome {
        let Self {
            context,
            grader,
            report,
        } = self;
        report.finish(context)?;
        context.clock.hide();
        let summary = grader.summary();
        summary.write(context.style.lang, &mut io::stderr())?;
        // One row that cannot be marked is no reason to lose the marks of the others.
        context.is_whole = summary.errors < summary.total().rows;
        Ok(if summary.errors > 0 {
            Exit::BadInput
        } else {
            Exit::Done
        })
    }
}
