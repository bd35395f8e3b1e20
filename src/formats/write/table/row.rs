//! One row of a table, laid out in a page: as CSV, or as packed cells.

use std::io;

use super::{Cell, TableFormat};

// A packed cell is one of these tags and, after the last three, eight bytes: its value or the length of its text.
const END: u8 = 0;
const EMPTY: u8 = 1;
const FALSE: u8 = 2;
const TRUE: u8 = 3;
const INTEGER: u8 = 4;
const NUMBER: u8 = 5;
const TEXT: u8 = 6;

pub(crate) struct Row<'a> {
    out: &'a mut Vec<u8>,
    /// None if the cells are packed.
    separator: Option<u8>,
    /// How many it has so far.
    pub cells: usize,
}

impl<'a> Row<'a> {
    pub fn new(out: &'a mut Vec<u8>, format: TableFormat) -> Self {
        Self { out, separator: format.separator(), cells: 0 }
    }

    /// A row for an [`Encoder`](super::Encoder), whatever its format.
    pub fn packed(out: &'a mut Vec<u8>) -> Self {
        Self { out, separator: None, cells: 0 }
    }

    /// Starts a cell, and gives whether it is to be packed.
    #[inline]
    fn start(&mut self) -> bool {
        if let Some(separator) = self.separator.filter(|_| self.cells > 0) {
            self.out.push(separator);
        }
        self.cells += 1;
        self.separator.is_none()
    }

    fn pack(&mut self, tag: u8, bytes: [u8; 8]) {
        self.out.push(tag);
        self.out.extend_from_slice(&bytes);
    }

    pub fn cell(&mut self, cell: &Cell<'_>) -> &mut Self {
        match *cell {
            Cell::Empty => self.empty(),
            Cell::Text(ref text) => self.text(text),
            Cell::Integer(value) => self.integer(value),
            Cell::Number(value) => self.number(value),
            Cell::Boolean(value) => self.boolean(value),
        }
    }

    #[inline]
    pub fn empty(&mut self) -> &mut Self {
        if self.start() {
            self.out.push(EMPTY);
        }
        self
    }

    pub fn text(&mut self, cell: &str) -> &mut Self {
        if cell.is_empty() {
            return self.empty();
        } else if self.start() {
            self.pack(TEXT, (cell.len() as u64).to_le_bytes());
            self.out.extend_from_slice(cell.as_bytes());
            return self;
        }
        // Some spreadsheets cut at semicolons and tabs too.
        let special = |byte: u8| (byte == b'"') | (byte == b',') | (byte == b';') | (byte < b' ');
        let quotes = if cell.bytes().fold(false, |any, byte| any | special(byte)) { "\"" } else { "" };
        self.out.extend_from_slice(quotes.as_bytes());
        if is_formula(cell) {
            self.out.push(b'\'');
        }
        let cell = if !quotes.is_empty() && cell.contains('"') { &cell.replace('"', "\"\"") } else { cell };
        self.out.extend_from_slice(cell.as_bytes());
        self.out.extend_from_slice(quotes.as_bytes());
        self
    }

    pub fn integer(&mut self, value: i64) -> &mut Self {
        match self.start() {
            true => self.pack(INTEGER, value.to_le_bytes()),
            false => self.out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes()),
        }
        self
    }

    pub fn number(&mut self, value: f64) -> &mut Self {
        match self.start() {
            true => self.pack(NUMBER, value.to_le_bytes()),
            false => self.out.extend_from_slice(value.to_string().as_bytes()),
        }
        self
    }

    pub fn boolean(&mut self, value: bool) -> &mut Self {
        match self.start() {
            true => self.out.push(if value { TRUE } else { FALSE }),
            false => self.out.extend_from_slice(if value { b"true" } else { b"false" }),
        }
        self
    }

    /// Adds empty cells until there are this many.
    pub fn pad(&mut self, cells: usize) -> &mut Self {
        (self.cells..cells).for_each(|_| _ = self.empty());
        self
    }

    pub fn end(&mut self) {
        self.out.push(if self.separator.is_some() { b'\n' } else { END });
    }
}

/// Calls `each` on the rows of a page of packed cells.
pub(crate) fn unpack(mut bytes: &[u8], mut each: impl FnMut(&[Cell<'_>]) -> io::Result<()>) -> io::Result<()> {
    let (mut cells, broken) = (Vec::new(), || io::Error::other("the page does not hold a table's rows"));
    while let Some(&tag) = bytes.split_off_first() {
        let mut value = || bytes.split_off(..8).and_then(|value| <[u8; 8]>::try_from(value).ok()).ok_or_else(broken);
        let cell = match tag {
            END => {
                each(&cells)?;
                cells.clear();
                continue;
            }
            EMPTY => Cell::Empty,
            FALSE | TRUE => Cell::Boolean(tag == TRUE),
            INTEGER => Cell::Integer(i64::from_le_bytes(value()?)),
            NUMBER => Cell::Number(f64::from_le_bytes(value()?)),
            _ => {
                let length = u64::from_le_bytes(value()?) as usize;
                let text = bytes.split_off(..length).and_then(|text| simdutf8::basic::from_utf8(text).ok());
                text.ok_or_else(broken)?.into()
            }
        };
        cells.push(cell);
    }
    Ok(())
}

/// Whether a spreadsheet would run the cell. A signed number is only a number.
fn is_formula(cell: &str) -> bool {
    match cell.trim_start().strip_prefix(['+', '-', '＋', '－']) {
        Some(rest) => !is_magnitude(rest.trim_end_matches(' ')),
        None => cell.trim_start().starts_with(['=', '@', '＝', '＠']) || cell.starts_with(['\t', '\r']),
    }
}

/// Whether this is a number without its sign, such as `1,5`, `1.5e-05`, `20%` or `Inf`, or is nothing.
fn is_magnitude(text: &str) -> bool {
    let digits = text.strip_suffix('%').unwrap_or(text).replace([',', '\u{a0}', '\u{202f}'], "");
    digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        || !digits.starts_with(['+', '-']) && digits.parse::<f64>().is_ok()
}
