//! What a teacher asks: an answer replayed, puzzles to hand out, a class's marks, and pictures.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::messages::{Checked, Exercises, MarkedRow, Marks, Subject, Trip};
use super::written::written;
use crate::base::problems;
use crate::{
    CheckOptions, Checker, Error, Grader, GraphFormat, Key, Lang, Limits, MarksCsv, Mistake,
    PlanFormat, Progress, Puzzle, Recipe, Setting, Sheet, StoredRow, Style, Who, Worksheet,
    WrittenCrossing,
};

/// More are marked and saved, but not listed on the page.
const MOST_MARKS_LISTED: usize = 500;

/// `None` if the crossing does not say who goes where.
fn trip(crossing: &WrittenCrossing) -> Option<Trip> {
    let member = |who: &Who| match who {
        Who::Member(member) => Some(*member),
        _ => None,
    };
    Some(Trip {
        to: crossing.to?,
        aboard: crossing.aboard.iter().map(member).collect::<Option<_>>()?,
    })
}

pub(super) fn check(
    puzzle: Puzzle,
    answer: &str,
    lang: Lang,
    limits: &Limits,
) -> Result<Checked, Error> {
    let checker = Checker::new(puzzle);
    let assessment = checker.assess(answer, CheckOptions::default(), limits)?;
    let puzzle = checker.puzzle();
    let replay = assessment.replay();
    let crossings = replay.map_or(&[][..], |replay| &replay.crossings);
    let made = replay.map_or(0, |replay| replay.score.crossings as usize);
    let reason = assessment.judgement(puzzle, lang).reason;
    Ok(Checked {
        legal: crossings[..made].iter().map_while(trip).collect(),
        refused: crossings.get(made).and_then(trip),
        is_right: assessment.is_right(),
        verdict: assessment.summary(puzzle, lang),
        reason,
    })
}

/// A set as `generate` writes it.
pub(super) fn exercises(recipe: &Recipe, limits: &Limits) -> Result<Exercises, Error> {
    let mut rows = String::new();
    let shortfall = recipe.generate(limits, |exercise| {
        rows.extend(serde_json::to_string(&exercise));
        rows.push('\n');
        ControlFlow::Continue(())
    })?;
    Ok(Exercises {
        rows,
        shortfall: shortfall.map(|shortfall| shortfall.reason(recipe.lang)),
    })
}

fn stored(rows: &str) -> Result<Vec<StoredRow>, Mistake> {
    let lines = rows.lines().map(str::trim).filter(|line| !line.is_empty());
    let rows: Vec<StoredRow> = lines.map(StoredRow::read).collect::<Result<_, _>>()?;
    match rows.is_empty() {
        true => Err(problems::no_rows()),
        false => Ok(rows),
    }
}

/// The pages for a set's `rows` or, with none, for the puzzle in `text`.
pub(super) fn worksheet(
    text: &str,
    rows: Option<&str>,
    limits: &Limits,
) -> Result<Worksheet, Error> {
    let mut worksheet = Worksheet::default();
    let Some(rows) = rows else {
        worksheet.add("1", Puzzle::parse(text)?, limits)?;
        return Ok(worksheet);
    };
    for (number, row) in (1..).zip(stored(rows)?) {
        let id = row.id.unwrap_or_else(|| u64::to_string(&number));
        worksheet.add(&id, Puzzle::parse(&row.puzzle)?, limits)?;
    }
    Ok(worksheet)
}

/// Marks answers to a set's `rows` or, with none, to the puzzle in `text`.
pub(super) fn grader(text: &str, rows: Option<&str>, shortest: bool) -> Result<Grader, Mistake> {
    let setting = match rows {
        None => Setting::One(Arc::new(Checker::new(Puzzle::parse(text)?))),
        Some(rows) => {
            let mut key = Key::default();
            stored(rows)?.into_iter().try_for_each(|row| key.add(row))?;
            Setting::Key(key)
        }
    };
    let options = CheckOptions {
        shortest,
        ..CheckOptions::default()
    };
    Ok(Grader::new("", options).with_setting(setting))
}

pub(super) fn marks(
    mut grader: Grader,
    sheet: &Sheet,
    lang: Lang,
    limits: &Limits,
) -> Result<Marks, Mistake> {
    let mut papers = grader.papers(sheet, None)?;
    // The user can cancel, so no row needs a clock.
    let graded = grader.grade_papers(&mut papers, limits, || |_: &Progress| false);
    let mark =
        |graded: &crate::Graded| graded.mark(lang, |mistake| mistake.problem().wording(lang));
    let rows = || sheet.rows.iter().zip(&graded);
    let csv = written(|out| {
        let mut csv = MarksCsv::new(&sheet.headings, out)?;
        rows().try_for_each(|(row, graded)| csv.row(&row.cells, mark(graded)))?;
        csv.finish()
    });
    let others = |cells: &[String]| {
        let columns = (0..sheet.headings.len()).filter(|&column| column != sheet.answers);
        columns
            .map(|column| cells.get(column).cloned().unwrap_or_default())
            .collect()
    };
    let listed = rows().take(MOST_MARKS_LISTED).map(|(row, graded)| {
        let mark = mark(graded);
        let marked = graded.result.as_ref().ok();
        MarkedRow {
            cells: others(&row.cells),
            is_right: mark.score.map(|score| score > 0),
            verdict: marked.map(|marked| marked.assessment.summary(marked.checker.puzzle(), lang)),
            reason: mark.reason,
        }
    });
    Ok(Marks {
        headings: others(&sheet.headings),
        rows: listed.collect(),
        unlisted: graded.len().saturating_sub(MOST_MARKS_LISTED),
        summary: written(|out| grader.summary().write(lang, out)),
        csv,
    })
}

/// The picture as SVG.
pub(super) fn picture(
    puzzle: &Puzzle,
    subject: Subject,
    lang: Lang,
    limits: &Limits,
) -> Result<String, Error> {
    Ok(match subject {
        Subject::Start => written(|out| crate::present::draw::start(puzzle, lang, out)),
        Subject::Plan => {
            let solution = puzzle.solve(limits)?;
            PlanFormat::Svg.suits(puzzle, Some(&solution))?;
            let style = Style {
                lang,
                colour: false,
            };
            written(|out| solution.write(puzzle, PlanFormat::Svg, style, out))
        }
        Subject::Graph => {
            let graph = puzzle.graph(false, limits)?;
            written(|out| graph.write(GraphFormat::Svg, lang, out))
        }
    })
}
