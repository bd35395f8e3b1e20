//! A batch of a table's rows, and the records in them.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use super::python;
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
        Self { header, names, key, row_names, targets, lang }
    }
}

pub(super) struct Row {
    pub line: usize,
    pub number: usize,
    pub start: usize,
    /// Its share of [`Rows::ends`].
    pub cells: Range<usize>,
    /// What is wrong with its quotes.
    pub fault: Option<&'static str>,
    /// Its targets as JSON, if Python wrote them. The record borrows from this.
    pub targets: OnceCell<String>,
}

impl Row {
    fn targets<'a>(&'a self, cell: &'a str) -> serde_json::Result<Vec<GivenTarget<'a>>> {
        serde_json::from_str(cell).or_else(|_| serde_json::from_str(self.targets.get_or_init(|| python::to_json(cell))))
    }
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
        let Columns { header, names, targets, lang, .. } = &*self.columns;
        self.rows.iter().map(move |row| {
            let mut raw = Raw { line: row.line, number: row.number, ..Raw::default() };
            let cells = self.checked(row).map_err(|fault| raw.fault = Some(fault)).unwrap_or_default();
            for (column, cell) in cells.into_iter().enumerate() {
                if [targets, lang].contains(&&Some(column)) && MISSING.contains(&cell.trim()) {
                    continue;
                } else if Some(column) == *targets && cell.trim_start().starts_with(['[', '(']) {
                    raw.targets =
                        row.targets(cell).map_err(|_| raw.fault = Some(BAD_TARGETS.into())).unwrap_or_default();
                } else if !(cell.is_empty() && header[column].is_empty()) {
                    raw.fields.push(Field { name: names[column].as_str().into(), value: Value::Text(cell.into()) });
                }
            }
            raw
        })
    }
}
