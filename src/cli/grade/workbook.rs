//! Answers from a workbook, and marks as one.

use std::io::{self, Cursor};

use calamine::{Data, Range, Reader, SheetType, SheetVisible};
use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

use crate::base::problems;
use crate::{Mark, Mistake, Problem, Sheet, SheetRow};

/// The most characters that a cell of a workbook holds.
const MOST_IN_CELL: usize = 32_767;
/// In pixels.
const WIDEST_COLUMN: u32 = 420;

/// Whether a file begins as a zip archive or as one of the older office files does.
pub(super) fn begins(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0")
}

fn text(cell: &Data) -> String {
    let Data::DateTime(time) = cell else {
        return cell.to_string();
    };
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    match [hour, minute, second] {
        [0, 0, 0] => format!("{year}-{month:02}-{day:02}"),
        _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"),
    }
}

fn rows(cells: &Range<Data>) -> Vec<SheetRow> {
    let first = cells.start().map_or(0, |(row, _)| u64::from(row)) + 1;
    let row = |(number, cells): (u64, &[Data])| SheetRow {
        number,
        cells: cells.iter().map(text).collect(),
    };
    (first..).zip(cells.rows()).map(row).collect()
}

/// The sheet called `wanted`, or else the only one in view that has answers.
pub(super) fn read(
    bytes: &[u8],
    wanted: Option<&str>,
    field: Option<&str>,
) -> Result<Sheet, Mistake> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(problems::not_a_workbook)?;
    let all = workbook.sheets_metadata().to_vec();
    let is_meant = |sheet: &&calamine::Sheet| match wanted {
        Some(wanted) => sheet.name == wanted,
        None => sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible,
    };
    let mut with_answers = Vec::new();
    let mut first_without = None;
    for sheet in all.iter().filter(is_meant) {
        let cells = workbook
            .worksheet_range(&sheet.name)
            .map_err(problems::not_a_workbook)?;
        match Sheet::from_rows(rows(&cells), field) {
            Err(mistake) if matches!(mistake.problem(), Problem::NoAnswerColumn { .. }) => {
                first_without.get_or_insert(mistake);
            }
            read => with_answers.push(read),
        }
    }
    let names: Vec<&str> = all.iter().map(|sheet| sheet.name.as_str()).collect();
    let which = || problems::which_sheet(names.join(", "));
    match (with_answers.pop(), with_answers.is_empty()) {
        (Some(only), true) => only,
        (Some(_), false) => Err(which()),
        (None, _) => Err(first_without.unwrap_or_else(which)),
    }
}

/// The columns that were read are all text, so that a number keeps its zeros and nothing is a formula.
pub(super) struct Marks {
    sheet: Worksheet,
    columns: usize,
    row: u32,
    format: Format,
}

impl Marks {
    pub fn new(headings: &[String]) -> io::Result<Self> {
        let mut marks = Self {
            sheet: Worksheet::new(),
            columns: headings.len(),
            row: 0,
            format: Format::new().set_text_wrap().set_align(FormatAlign::Top),
        };
        let all = headings.iter().map(String::as_str).chain(Mark::HEADINGS);
        let bold = Format::new().set_bold();
        let written = marks.sheet.write_row_with_format(0, 0, all, &bold);
        written
            .and_then(|sheet| sheet.set_freeze_panes(1, 0))
            .map_err(io::Error::other)?;
        Ok(marks)
    }

    pub fn add(&mut self, cells: &[String], mark: Mark) -> io::Result<()> {
        self.row += 1;
        self.write(cells, mark).map_err(io::Error::other)
    }

    /// Cells that have no heading go after the mark, so that the marks stay in their columns.
    fn write(&mut self, cells: &[String], mark: Mark) -> Result<(), XlsxError> {
        let column = |at: usize| u16::try_from(at).map_err(|_| XlsxError::RowColumnLimitError);
        let [verdict, score, step, reason] = [0, 1, 2, 3].map(|added| self.columns + added);
        let own = cells
            .iter()
            .enumerate()
            .map(|(at, cell)| match at < self.columns {
                true => (at, cell),
                false => (at + Mark::HEADINGS.len(), cell),
            });
        for (at, text) in own.chain([(verdict, &mark.verdict), (reason, &mark.reason)]) {
            let text: String = text.chars().take(MOST_IN_CELL).collect();
            self.sheet
                .write_string_with_format(self.row, column(at)?, text, &self.format)?;
        }
        for (at, number) in [(score, mark.score.map(u64::from)), (step, mark.step)] {
            if let Some(number) = number {
                self.sheet.write_number_with_format(
                    self.row,
                    column(at)?,
                    number as f64,
                    &self.format,
                )?;
            }
        }
        Ok(())
    }

    pub fn bytes(mut self) -> io::Result<Vec<u8>> {
        self.sheet.set_autofit_max_width(WIDEST_COLUMN).autofit();
        let mut workbook = Workbook::new();
        workbook.push_worksheet(self.sheet);
        workbook.save_to_buffer().map_err(io::Error::other)
    }
}
