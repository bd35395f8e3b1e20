//! CSV and its relatives.

use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use csv_core::ReadFieldResult;

use super::decode::{INVALID, Stream};
use super::json_lines::BAD_TARGETS;
use super::record::{Field, Raw, Value, same_name};
use super::{BATCH, Content, Reader, header};
use crate::formats::problem::Flaw;

struct Columns {
    /// As they are written.
    header: Vec<String>,
    /// The same, but each is distinct and none is empty.
    names: Vec<String>,
    /// The last column that a row cannot do without.
    key: usize,
    targets: Option<usize>,
}

impl Columns {
    fn new(header: Vec<String>, is_key: impl Fn(&str) -> bool) -> Self {
        let mut taken = rustc_hash::FxHashSet::default();
        let distinct = |(name, number): (&String, usize)| match name.as_str() {
            "" => format!("column_{number}"),
            name if taken.insert(name.to_owned()) => name.to_owned(),
            name => format!("{name}_{number}"),
        };
        let names = header.iter().zip(1..).map(distinct).collect();
        let key = header.iter().position(|name| is_key(name)).unwrap_or(0);
        let targets = header.iter().position(|name| same_name(name, "targets") && !is_key(name));
        Self { header, names, key, targets }
    }
}

pub(super) struct TableReader {
    stream: Stream,
    limit: usize,
    parser: Box<csv_core::Reader>,
    spaced: bool,
    columns: Arc<Columns>,
    line: usize,
    after_return: bool,
    /// How many rows have been read that hold a record.
    records: usize,
    /// What ended the last batch, and is reported after it.
    failure: Option<Flaw>,
}

impl TableReader {
    /// Reads up to the header, as [`header::find`] does.
    pub fn new(
        mut stream: Stream,
        limit: usize,
        is_key: impl Fn(&str) -> bool,
        missing: impl Fn(&str) -> String,
    ) -> Result<Self, Flaw> {
        let header::Header { names, separator, spaced, next_line } =
            header::find(&mut stream, limit, &is_key, missing)?;
        let parser = Box::new(csv_core::ReaderBuilder::new().delimiter(separator).build());
        let columns = Arc::new(Columns::new(names, is_key));
        Ok(Self {
            stream,
            limit,
            parser,
            spaced,
            columns,
            line: next_line,
            after_return: false,
            records: 0,
            failure: None,
        })
    }

    pub fn header(&self) -> &[String] {
        &self.columns.header
    }

    pub fn next_rows(&mut self) -> Result<Option<Rows>, Flaw> {
        let mut rows = Rows { columns: self.columns.clone(), bytes: Vec::new(), ends: Vec::new(), rows: Vec::new() };
        while self.failure.is_none() {
            match self.read_row(&mut rows) {
                Ok(true) => {}
                Ok(false) => break,
                Err(flaw) => self.failure = Some(flaw),
            }
            let full = rows.bytes.len() + rows.ends.len() >= BATCH;
            if !rows.rows.is_empty() && (full || self.stream.buffer().trim_ascii_start().is_empty()) {
                break;
            }
        }
        if rows.rows.is_empty() { self.failure.take().map_or(Ok(None), Err) } else { Ok(Some(rows)) }
    }

    /// Reads a row, and adds it unless it is empty or repeats the header. Gives false at the end.
    fn read_row(&mut self, rows: &mut Rows) -> Result<bool, Flaw> {
        while matches!(self.stream.fill_buf()?.first(), Some(b'\r' | b'\n')) {
            self.consume(1);
        }
        let (line, start, first_cell) = (self.line, rows.bytes.len(), rows.ends.len());
        let (mut size, mut quotes) = (0, 0);
        let (mut bytes, mut after_separator) = ([0; 1024], false);
        while size <= self.limit + 1 {
            let input = self.stream.fill_buf().map_err(|error| Flaw::at(line, error.to_string()))?;
            if after_separator && self.spaced && input.first() == Some(&b' ') {
                self.consume(1);
                size += 1;
                continue;
            }
            let (result, read, written) = self.parser.read_field(input, &mut bytes);
            rows.bytes.extend_from_slice(&bytes[..written]);
            quotes += self.consume(read);
            size += read;
            after_separator = result == ReadFieldResult::Field { record_end: false };
            match result {
                ReadFieldResult::Field { record_end } => {
                    rows.ends.push(rows.bytes.len() as u32);
                    if record_end {
                        break;
                    }
                }
                ReadFieldResult::End => return Ok(false),
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
        if size > self.limit + 1 {
            return Err(Flaw::too_large(line, "row", self.limit));
        }
        // The parser is lenient: a stray quote would swallow the rows after it.
        let unclosed = quotes % 2 == 1 && memchr::memchr2(b'\n', b'\r', &rows.bytes[start..]).is_some();
        let row = Row { line, number: self.records + 1, start, cells: first_cell..rows.ends.len(), unclosed };
        let header = self.columns.header.iter().map(String::as_bytes);
        let repeats = rows.cells(&row).map(<[u8]>::trim_ascii).eq(header);
        if repeats || rows.bytes[start..].trim_ascii().is_empty() {
            rows.bytes.truncate(start);
            rows.ends.truncate(first_cell);
        } else {
            self.records += 1;
            rows.rows.push(row);
        }
        Ok(true)
    }

    /// Passes over bytes, counting their lines, and gives how many quotes they hold.
    fn consume(&mut self, count: usize) -> usize {
        let (bytes, mut quotes) = (&self.stream.buffer()[..count], 0);
        for at in memchr::memchr3_iter(b'"', b'\r', b'\n', bytes) {
            let after_return = at.checked_sub(1).map_or(self.after_return, |before| bytes[before] == b'\r');
            match bytes[at] {
                b'"' => quotes += 1,
                b'\n' if after_return => {}
                _ => self.line += 1,
            }
        }
        self.after_return = bytes.last().map_or(self.after_return, |&last| last == b'\r');
        self.stream.consume(count);
        quotes
    }
}

impl Reader for TableReader {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        Ok(self.next_rows()?.map(Content::Rows))
    }
}

struct Row {
    line: usize,
    number: usize,
    start: usize,
    /// Its share of [`Rows::ends`].
    cells: Range<usize>,
    unclosed: bool,
}

/// Rows without their quotes and separators.
pub(crate) struct Rows {
    columns: Arc<Columns>,
    pub(super) bytes: Vec<u8>,
    /// Where each cell ends.
    ends: Vec<u32>,
    rows: Vec<Row>,
}

impl Rows {
    fn cells(&self, row: &Row) -> impl Iterator<Item = &[u8]> {
        let mut start = row.start;
        let ends = self.ends[row.cells.clone()].iter();
        ends.map(move |&end| &self.bytes[std::mem::replace(&mut start, end as usize)..end as usize])
    }

    /// A cell for each column. Empty cells at the end of a row may have been left out.
    fn checked(&self, row: &Row) -> Result<Vec<&str>, String> {
        let (found, wanted) = (row.cells.len(), self.columns.names.len());
        if row.unclosed {
            return Err("a quote opens in this row and does not close; a quote inside a cell must be doubled".into());
        } else if found <= self.columns.key || self.cells(row).skip(wanted).any(|cell| !cell.trim_ascii().is_empty()) {
            return Err(format!(
                "the header has {wanted} columns and this row has {found}; a cell with a separator or a line break needs quotes"
            ));
        }
        let cells = self.cells(row).chain(std::iter::repeat(&[][..])).take(wanted);
        cells.map(str::from_utf8).collect::<Result<_, _>>().map_err(|_| INVALID.to_owned())
    }

    /// Each row's line and cells.
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, Result<Vec<&str>, String>)> {
        self.rows.iter().map(|row| (row.line, self.checked(row)))
    }

    pub(super) fn records(&self) -> impl Iterator<Item = Raw<'_>> {
        self.rows.iter().map(|row| {
            let mut raw = Raw { line: row.line, number: row.number, ..Raw::default() };
            let cells = self.checked(row).map_err(|fault| raw.fault = Some(fault)).unwrap_or_default();
            for (column, cell) in cells.into_iter().enumerate() {
                if Some(column) == self.columns.targets
                    && cell.trim_start().bytes().next().is_none_or(|first| first == b'[')
                {
                    let targets = if cell.trim().is_empty() { Ok(Vec::new()) } else { serde_json::from_str(cell) };
                    raw.targets = targets.map_err(|_| raw.fault = Some(BAD_TARGETS.to_owned())).unwrap_or_default();
                } else if !(cell.is_empty() && self.columns.header[column].is_empty()) {
                    let name = self.columns.names[column].as_str().into();
                    raw.fields.push(Field { name, value: Value::Text(cell.into()) });
                }
            }
            raw
        })
    }
}
