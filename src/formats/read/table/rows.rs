//! A batch of a table's rows, and the records in them.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use super::python;
use crate::formats::CellType;
use crate::formats::read::BATCH;
use crate::formats::read::decode::INVALID;
use crate::formats::read::json_lines::BAD_TARGETS;
use crate::formats::read::record::{Field, GivenTarget, Raw, Value, same_name};

/// What R, pandas and databases write for a missing value.
pub(crate) const MISSING: [&str; 10] = ["", "NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "None", "NULL", "\\N"];

pub(super) struct Columns {
    /// As they are written.
    header: Vec<String>,
    /// The same, but each is distinct and none is empty.
    names: Vec<String>,
    /// The last column that a row cannot do without.
    pub key: usize,
    /// Whether the first column is missing from the file's header.
    row_names: bool,
    targets: Option<usize>,
    lang: Option<usize>,
    /// If the columns have types: for each whose cells are JSON and not text, what it holds.
    pub json: Vec<Option<CellType>>,
    /// The number of its sheet, unless it is the first table of its file.
    pub sheet: Option<usize>,
}

impl Columns {
    pub fn new(header: Vec<String>, row_names: bool, is_key: impl Fn(&str) -> bool) -> Self {
        let mut taken = rustc_hash::FxHashSet::default();
        let distinct = |(name, number): (&String, usize)| match name.as_str() {
            "" => format!("column_{number}"),
            name if taken.insert(name.to_owned()) => name.to_owned(),
            name => format!("{name}_{number}"),
        };
        let names = header.iter().zip(1..).map(distinct).collect();
        let key = header.iter().position(|name| is_key(name)).unwrap_or(0);
        let [targets, lang] =
            ["targets", "lang"].map(|role| header.iter().position(|name| same_name(name, role) && !is_key(name)));
        Self { header, names, key, row_names, targets, lang, json: Vec::new(), sheet: None }
    }

    #[cfg(any(feature = "xlsx", feature = "parquet"))]
    pub fn header(&self) -> &[String] {
        &self.header
    }
}

pub(super) struct Row {
    pub line: usize,
    pub number: usize,
    pub start: usize,
    /// Its share of [`Rows::ends`].
    pub cells: Range<usize>,
    /// What is wrong with it, such as its quotes.
    pub fault: Option<&'static str>,
    /// Its targets as JSON, if Python wrote them. The record borrows from this.
    pub targets: OnceCell<String>,
}

/// Reads JSON or a list as Python prints it, whose JSON is kept in `converted`.
fn targets<'a>(cell: &'a str, converted: &'a OnceCell<String>) -> serde_json::Result<Vec<GivenTarget<'a>>> {
    serde_json::from_str(cell).or_else(|_| serde_json::from_str(converted.get_or_init(|| python::to_json(cell))))
}

/// Lends the targets in a cell of the column `targets`.
pub(crate) fn with_targets<T>(cell: &str, take: impl FnOnce(Vec<GivenTarget<'_>>) -> T) -> Result<T, &'static str> {
    targets(cell, &OnceCell::new()).map(take).map_err(|_| BAD_TARGETS)
}

/// Rows without their quotes and separators.
pub(crate) struct Rows {
    pub(super) columns: Arc<Columns>,
    pub(in crate::formats::read) bytes: Vec<u8>,
    /// Where each cell ends.
    pub(super) ends: Vec<u32>,
    pub(super) rows: Vec<Row>,
}

impl Rows {
    pub(super) fn new(columns: Arc<Columns>) -> Self {
        Self { columns, bytes: Vec::new(), ends: Vec::new(), rows: Vec::new() }
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes.len() + self.ends.len() >= BATCH
    }

    /// Adds a row whose cells a library has taken apart. One of more than `limit` bytes is a bad one.
    #[cfg(any(feature = "xlsx", feature = "parquet"))]
    pub(super) fn push(
        &mut self,
        line: usize,
        number: usize,
        cells: &[impl AsRef<[u8]>],
        fault: Option<&'static str>,
        limit: usize,
    ) {
        let fits = cells.iter().map(|cell| cell.as_ref().len()).sum::<usize>() <= limit;
        let (start, first_cell) = (self.bytes.len(), self.ends.len());
        for cell in cells.iter().filter(|_| fits) {
            self.bytes.extend_from_slice(cell.as_ref());
            self.ends.push(self.bytes.len() as u32);
        }
        let fault = if fits { fault } else { Some("the row is larger than the limit; --max-record-mib raises it") };
        self.rows.push(Row {
            line,
            number,
            start,
            cells: first_cell..self.ends.len(),
            fault,
            targets: OnceCell::new(),
        });
    }

    pub(in crate::formats::read) fn header(&self) -> &[String] {
        &self.columns.header
    }

    pub(in crate::formats::read) fn sheet(&self) -> Option<usize> {
        self.columns.sheet
    }

    pub(in crate::formats::read) fn holds(&self, column: &str) -> Option<CellType> {
        let names = &self.columns.names;
        let at = names.iter().position(|name| name == column);
        *self.columns.json.get(at.or_else(|| names.iter().position(|name| same_name(name, column)))?)?
    }

    pub(super) fn cells(&self, row: &Row) -> impl Iterator<Item = &[u8]> {
        let mut start = row.start;
        let ends = self.ends[row.cells.clone()].iter();
        ends.map(move |&end| &self.bytes[std::mem::replace(&mut start, end as usize)..end as usize])
    }

    /// A cell for each column. Empty cells at the end of a row may have been left out.
    fn checked(&self, row: &Row) -> Result<Vec<&str>, String> {
        let (found, wanted) = (row.cells.len(), self.columns.names.len());
        if let Some(fault) = row.fault {
            return Err(fault.to_owned());
        } else if self.columns.row_names && found != wanted {
            return Err(format!("the first row has {wanted} cells, with its row name, and this row has {found}"));
        } else if found <= self.columns.key || self.cells(row).skip(wanted).any(|cell| !cell.trim_ascii().is_empty()) {
            return Err(format!(
                "the header has {wanted} columns and this row has {found}; a cell with a separator or a line break needs quotes"
            ));
        }
        let cells = self.cells(row).chain(std::iter::repeat(&[][..])).take(wanted);
        cells.map(str::from_utf8).collect::<Result<_, _>>().map_err(|_| INVALID.to_owned())
    }

    /// Each row's line and cells.
    pub(in crate::formats::read) fn iter(&self) -> impl Iterator<Item = (usize, Result<Vec<&str>, String>)> {
        self.rows.iter().map(|row| (row.line, self.checked(row)))
    }

    pub(in crate::formats::read) fn records(&self) -> impl Iterator<Item = Raw<'_>> {
        let Columns { header, names, targets, lang, json, .. } = &*self.columns;
        self.rows.iter().map(move |row| {
            let mut raw = Raw { line: row.line, number: row.number, ..Raw::default() };
            let cells = self.checked(row).map_err(|fault| raw.fault = Some(fault)).unwrap_or_default();
            for (column, cell) in cells.into_iter().enumerate() {
                if [targets, lang].contains(&&Some(column)) && MISSING.contains(&cell.trim()) {
                    continue;
                } else if Some(column) == *targets && cell.trim_start().starts_with(['[', '(']) {
                    raw.targets = self::targets(cell, &row.targets)
                        .map_err(|_| raw.fault = Some(BAD_TARGETS.into()))
                        .unwrap_or_default();
                } else if !(cell.is_empty() && header[column].is_empty()) {
                    let value = match json.get(column) {
                        Some(Some(_)) => Value::Json(if cell.is_empty() { "null" } else { cell }),
                        _ => Value::Text(cell.into()),
                    };
                    raw.fields.push(Field { name: names[column].as_str().into(), value });
                }
            }
            raw
        })
    }
}
