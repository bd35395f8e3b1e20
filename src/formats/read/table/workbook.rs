//! Excel's workbooks. Each visible sheet with the wanted header is a table, which is read row by row.

use std::fs::File;
use std::io::BufReader;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::header::MAX_TITLE;
use super::rows::{Columns, Rows};
use super::{Table, Wanted};
use crate::formats::problem::Flaw;
use crate::formats::read::ReadOptions;
use crate::formats::read::record::{MAX_FIELDS, same_name};
use crate::formats::read::stored::{self, Progress, Stored};

const FORMAT: &str = "XLSX";
/// A workbook may unpack to this many times the limit on a row.
const PACKING: usize = 16;
const ERROR: &str = "the cell shows one of Excel's errors, such as #NAME?; format it as text and enter it again";

/// The library's reader of cells borrows its workbook, so both live on a thread that sends the rows.
pub(super) struct WorkbookReader {
    batches: Receiver<Result<Rows, Flaw>>,
    /// Those of the first table.
    columns: Arc<Columns>,
}

impl WorkbookReader {
    pub fn new(stored: Stored, name: &str, wanted: &Wanted, options: &ReadOptions) -> Result<Self, Flaw> {
        let (sender, batches) = mpsc::sync_channel(1);
        let Stored { file, progress } = stored;
        let (name, wanted, options) = (name.to_owned(), wanted.clone(), options.clone());
        let mut sheets = Sheets { name, wanted, options, progress, sender, tables: 0, records: 0, widest: Vec::new() };
        thread::Builder::new().spawn(move || {
            if let Err(flaw) = stored::guarded(FORMAT, || sheets.read(file)) {
                let _ = sheets.sender.send(Err(flaw));
            }
        })?;
        let columns = batches.recv().map_err(|_| stored::damaged(FORMAT))??.columns;
        Ok(Self { batches, columns })
    }
}

impl Table for WorkbookReader {
    fn header(&self) -> &[String] {
        self.columns.header()
    }

    fn next_rows(&mut self) -> Result<Option<Rows>, Flaw> {
        self.batches.iter().find(|batch| !batch.as_ref().is_ok_and(|rows| rows.rows.is_empty())).transpose()
    }
}

struct Sheets {
    name: String,
    wanted: Wanted,
    options: ReadOptions,
    progress: Progress,
    /// Each table starts with a batch of no rows.
    sender: SyncSender<Result<Rows, Flaw>>,
    tables: usize,
    records: usize,
    /// The fullest row above any header.
    widest: Vec<String>,
}

/// A row as it is in its sheet.
#[derive(Default)]
struct Line {
    index: u32,
    cells: Vec<String>,
    /// The columns that show an error.
    errors: Vec<usize>,
}

/// A sheet that is being read.
#[derive(Default)]
struct Sheet {
    number: usize,
    /// The rows of the workbook, if its other sheets are like this one.
    total: usize,
    /// The rows so far that are not empty.
    lines: usize,
    /// The cells that reach over several rows and are still to come, the next one last.
    merged: Vec<Dimensions>,
    /// For the columns in which such a cell is open: its last row and its value.
    open: Vec<(usize, u32, String)>,
    /// None above the header.
    rows: Option<Rows>,
}

impl Sheets {
    fn read(&mut self, mut file: File) -> Result<(), Flaw> {
        stored::check_archive(&mut file, FORMAT, self.options.record_limit * PACKING)?;
        let mut workbook = Xlsx::new(BufReader::new(file)).map_err(|_| stored::damaged(FORMAT))?;
        let (all, chosen) = (workbook.sheets_metadata().to_vec(), self.options.sheet.clone());
        let by_name = chosen.as_ref().and_then(|chosen| all.iter().position(|sheet| same_name(&sheet.name, chosen)));
        let only = chosen.map(|chosen| by_name.map_or_else(|| chosen.parse().unwrap_or(0), |at| at + 1));
        if only.is_some_and(|number| !(1..=all.len()).contains(&number)) {
            return Err(Flaw::whole(format!("there is no such sheet; give a name, or a number up to {}", all.len())));
        }
        let mut skipped = Vec::new();
        for (about, number) in all.iter().zip(1..).filter(|(about, _)| about.typ == SheetType::WorkSheet) {
            if only.is_some_and(|only| only != number) {
                continue;
            } else if only.is_none() && about.visible != SheetVisible::Visible {
                skipped.push(format!("sheet {number} is hidden"));
                continue;
            }
            let mut sheet = Sheet { number, total: all.len(), ..Sheet::default() };
            self.sheet(&mut workbook, &about.name, &mut sheet)?;
            match sheet.rows {
                Some(rows) => self.send(rows)?,
                None => skipped.extend((sheet.lines > 0).then(|| format!("sheet {number} lacks the header"))),
            }
        }
        if self.tables == 0 {
            return Err(self.wanted.missing(self.widest.iter().map(String::as_str)));
        } else if !skipped.is_empty() {
            (self.options.warn)(&format!("{}: sheets skipped: {}; --sheet reads one", self.name, skipped.join(", ")));
        }
        Ok(())
    }

    fn sheet(&mut self, workbook: &mut Xlsx<BufReader<File>>, name: &str, sheet: &mut Sheet) -> Result<(), Flaw> {
        let damaged = |_| stored::damaged(FORMAT);
        sheet.merged = workbook.merge_cells_by_sheet_name(name).map_err(damaged)?;
        sheet.merged.retain(|cell| cell.end.0 > cell.start.0);
        sheet.merged.sort_by_key(|cell| std::cmp::Reverse(cell.start));
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        sheet.total *= cells.dimensions().end.0 as usize + 1;
        let mut line = Line::default();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let ((index, column), value) = (cell.get_position(), cell.get_value());
            if index != line.index {
                self.line(std::mem::replace(&mut line, Line { index, ..Line::default() }), sheet)?;
            }
            let (column, text) = (column as usize, shown(value, cells.styles().get(style)));
            if sheet.rows.is_none() && sheet.lines > MAX_TITLE {
                return Ok(());
            } else if column >= MAX_FIELDS {
                return Err(stored::damaged(FORMAT));
            } else if !text.is_empty() {
                line.errors.extend(matches!(value, DataRef::Error(_)).then_some(column));
                line.cells.resize(line.cells.len().max(column + 1), String::new());
                line.cells[column] = text;
            }
        }
        self.line(line, sheet)
    }

    fn line(&mut self, Line { index, mut cells, errors }: Line, sheet: &mut Sheet) -> Result<(), Flaw> {
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
        if filled(&cells) == 0 {
            return Ok(());
        }
        sheet.lines += 1;
        let Some(rows) = &mut sheet.rows else {
            if cells.iter().any(|cell| self.wanted.is_key(cell)) {
                let header = cells.iter().map(|cell| cell.trim().to_owned()).collect();
                let mut columns = Columns::new(header, false, |name| self.wanted.is_key(name));
                columns.sheet = (self.tables > 0).then_some(sheet.number);
                let columns = Arc::new(columns);
                (self.tables, sheet.rows) = (self.tables + 1, Some(Rows::new(columns.clone())));
                self.send(Rows::new(columns))?;
            } else if filled(&cells) > filled(&self.widest) {
                self.widest = cells;
            }
            return Ok(());
        };
        let (header, key) = (rows.columns.header(), rows.columns.key);
        if cells.iter().map(|cell| cell.trim()).eq(header) {
            return Ok(());
        }
        let is_wide = filled(cells.get(header.len()..).unwrap_or_default()) > 0;
        cells.resize(header.len(), String::new());
        // A patient's number that is merged over their notes belongs to each.
        sheet.open.retain(|&(_, last, _)| last >= index);
        sheet.open.iter().for_each(|(column, _, value)| cells[*column].clone_from(value));
        while let Some(Dimensions { start, end }) = sheet.merged.pop_if(|cell| cell.start.0 <= index) {
            let column = start.1 as usize;
            if start.0 == index && column != key && sheet.open.len() < cells.len() {
                sheet.open.extend(cells.get(column).map(|value| (column, end.0, value.clone())));
            }
        }
        let wide = is_wide.then_some("the row has a value to the right of the header; give that column a name");
        let fault = errors.contains(&key).then_some(ERROR).or(wide);
        self.records += 1;
        rows.push(index as usize + 1, self.records, &cells, fault, self.options.record_limit);
        if rows.is_full() {
            self.progress.add(rows.rows.len(), sheet.total);
            let next = Rows::new(rows.columns.clone());
            self.send(std::mem::replace(rows, next))?;
        }
        Ok(())
    }

    fn send(&self, rows: Rows) -> Result<(), Flaw> {
        self.sender.send(Ok(rows)).map_err(|_| Flaw::whole("the run has ended"))
    }
}

/// A cell as text, with dates in ISO 8601.
fn shown(value: &DataRef<'_>, style: Option<&Style>) -> String {
    // The format `000000` is how a record's number keeps its leading zeros.
    let format = style.and_then(|style| style.number_format.as_ref()).map_or("", |format| &format.format_code);
    let digits = if format.bytes().all(|byte| byte == b'0') { format.len().min(32) } else { 0 };
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Int(number) => format!("{number:0digits$}"),
        DataRef::Float(number) => format!("{number:0digits$}"),
        DataRef::Bool(value) => value.to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as i64;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
            }
        },
    }
}
