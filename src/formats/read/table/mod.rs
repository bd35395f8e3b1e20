//! Tables: CSV and its relatives here, and XLSX and Parquet in their own files.

mod cells;
mod dialect;
mod header;
mod headless;
#[cfg(feature = "parquet")]
mod parquet;
mod python;
mod quotes;
mod rows;
mod window;
#[cfg(feature = "xlsx")]
mod workbook;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use cells::{Cell, Form};
use header::Header;
pub(super) use header::{Resemblance, resemblance};
pub(super) use headless::{headless, starts_with_report};
use quotes::Habits;
pub use quotes::Quotes;
use rows::{Columns, Row};
pub(crate) use rows::{MISSING, Rows, with_targets};
use window::{Stop, Window};

use super::decode::Stream;
use super::names::listed;
use super::record::{no_text, same_name};
use super::{Content, Input, InputFormat, ReadOptions, Reader};
use crate::formats::problem::Flaw;

/// What shows a row to be the header.
#[derive(Clone)]
pub(super) enum Wanted {
    /// The column with the records' texts.
    Text(String),
    /// Any of these columns.
    Any(Vec<String>),
}

impl Wanted {
    fn is_key(&self, name: &str) -> bool {
        match self {
            Self::Text(column) => same_name(name, column),
            Self::Any(columns) => columns.iter().any(|column| same_name(name, column)),
        }
    }

    /// Says that there is no such header. `found` lists the names that there are.
    fn lacking(&self, found: &str) -> String {
        match self {
            Self::Text(column) => no_text("column", column, found) + ", in a header above the rows",
            Self::Any(columns) => {
                format!("there is no header with a column `{}`; found: {found}", columns.join("` or `"))
            }
        }
    }

    #[cfg_attr(not(any(feature = "xlsx", feature = "parquet")), allow(dead_code))]
    fn missing<'a>(&self, names: impl Iterator<Item = &'a str>) -> Flaw {
        Flaw::whole(self.lacking(&listed(names)))
    }
}

/// Reads an input, which has been opened in its format, up to its header.
#[cfg_attr(not(any(feature = "xlsx", feature = "parquet")), allow(unused_variables))]
pub(super) fn open(
    input: &Input,
    (format, stream): (InputFormat, Stream),
    wanted: &Wanted,
    options: &ReadOptions,
    progress: Arc<AtomicU64>,
) -> Result<Box<dyn Table>, Flaw> {
    let limit = options.record_limit;
    Ok(match format {
        #[cfg(feature = "xlsx")]
        InputFormat::Xlsx => {
            Box::new(workbook::WorkbookReader::new(input.stored(stream, progress)?, input.name(), wanted, options)?)
        }
        #[cfg(feature = "parquet")]
        InputFormat::Parquet => Box::new(parquet::ParquetReader::new(input.stored(stream, progress)?, wanted, limit)?),
        InputFormat::Csv => {
            let (is_key, missing) = (|name: &str| wanted.is_key(name), |found: &str| wanted.lacking(found));
            Box::new(TableReader::new(stream, limit, options.quotes, is_key, missing)?)
        }
        other => return Err(other.unbuilt()),
    })
}

/// The rows of a table below its header, in whichever format.
pub(super) trait Table: Send {
    /// The names of the columns.
    fn header(&self) -> &[String];
    /// Whether the header is in quotes.
    fn is_quoted(&self) -> bool {
        false
    }
    fn next_rows(&mut self) -> Result<Option<Rows>, Flaw>;
}

impl Table for TableReader {
    fn header(&self) -> &[String] {
        self.header()
    }

    fn is_quoted(&self) -> bool {
        self.is_quoted()
    }

    fn next_rows(&mut self) -> Result<Option<Rows>, Flaw> {
        self.next_rows()
    }
}

pub(super) struct TableReader {
    window: Window,
    header: Header,
    habits: Habits,
    columns: Arc<Columns>,
    /// Those of the last row.
    cells: Vec<Cell>,
    /// How many rows have been read that hold a record.
    records: usize,
    /// What ended the last batch, and is reported after it.
    failure: Option<Flaw>,
    /// Whether an empty cell in quotes is a record, as it is where rows are known only by their place.
    keeps_empty: bool,
}

impl TableReader {
    /// Reads up to the header, as [`header::find`] does.
    pub fn new(
        mut stream: Stream,
        limit: usize,
        quotes: Quotes,
        is_key: impl Fn(&str) -> bool,
        missing: impl Fn(&str) -> String,
    ) -> Result<Self, Flaw> {
        let mut header = header::find(&mut stream, limit, &is_key, missing)?;
        let mut window = Window::new(stream, limit, header.next_line);
        let key = header.names.iter().position(|name| is_key(name)).unwrap_or(0);
        header.add_row_names(&mut window, key).map_err(|stop| flaw(stop, &window))?;
        let columns = Arc::new(Columns::new(header.names.clone(), header.row_names, is_key));
        let habits = Habits::new(quotes, &header, columns.key);
        Ok(Self { window, header, habits, columns, cells: Vec::new(), records: 0, failure: None, keeps_empty: false })
    }

    /// The names of the columns.
    pub fn header(&self) -> &[String] {
        &self.header.names
    }

    /// Whether the header is in quotes.
    pub fn is_quoted(&self) -> bool {
        self.header.quoted
    }

    pub fn next_rows(&mut self) -> Result<Option<Rows>, Flaw> {
        let mut rows = Rows::new(self.columns.clone());
        while self.failure.is_none() {
            match self.read_row(&mut rows) {
                Ok(true) => {}
                Ok(false) => break,
                Err(stop) => self.failure = Some(flaw(stop, &self.window)),
            }
            if !rows.rows.is_empty() && (rows.is_full() || self.window.ahead().trim_ascii_start().is_empty()) {
                break;
            }
        }
        if rows.rows.is_empty() { self.failure.take().map_or(Ok(None), Err) } else { Ok(Some(rows)) }
    }

    /// Reads a row, and adds it unless it is empty or repeats the header. Gives false at the end.
    fn read_row(&mut self, rows: &mut Rows) -> Result<bool, Stop> {
        if !self.window.reach_row()? {
            return Ok(false);
        }
        let (length, fault) = self.habits.split(&mut self.window, &self.header, &mut self.cells)?;
        let (line, start, first_cell) = (self.window.line, rows.bytes.len(), rows.ends.len());
        for (column, cell) in self.cells.iter().enumerate() {
            // Where texts are quoted, R leaves a missing one bare.
            let is_missing =
                || self.header.quoted && cell.form == Form::Bare && cell.bytes(self.window.ahead()) == b"NA";
            if column != self.columns.key || !is_missing() {
                cell.append(self.window.ahead(), &mut rows.bytes);
            }
            rows.ends.push(rows.bytes.len() as u32);
        }
        self.window.pass(length);
        let cells = first_cell..rows.ends.len();
        let row = Row { line, number: self.records + 1, start, cells, fault, targets: Default::default() };
        let header = self.header.names.iter().skip(self.header.row_names.into()).map(String::as_bytes);
        let repeats = rows.cells(&row).map(<[u8]>::trim_ascii).eq(header);
        let is_kept = self.keeps_empty && self.cells.iter().any(|cell| cell.form != Form::Bare);
        if repeats || !is_kept && rows.bytes[start..].trim_ascii().is_empty() {
            rows.bytes.truncate(start);
            rows.ends.truncate(first_cell);
        } else {
            self.records += 1;
            rows.rows.push(row);
        }
        Ok(true)
    }
}

fn flaw(stop: Stop, window: &Window) -> Flaw {
    match stop {
        Stop::TooLarge => Flaw::too_large(window.line, "row", window.limit),
        Stop::Failed(error) => Flaw::at(window.line, error.to_string()),
    }
}

impl Reader for Box<dyn Table> {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        Ok(self.next_rows()?.map(Content::Rows))
    }
}
