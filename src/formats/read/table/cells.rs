//! Cuts a row into cells. The `csv` crate repairs a misplaced quote in silence, and here that is evidence.

use std::ops::Range;

use super::dialect::Header;
use super::window::{Stop, Window};
use crate::formats::read::record::MAX_FIELDS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// As it stands, with any quotes.
    Bare,
    /// Between quotes, with no other in it.
    Enclosed,
    /// Between quotes, with this byte before each quote in it.
    Escaped(u8),
}

pub(super) struct Cell {
    /// Its bytes in the window, without enclosing quotes.
    pub span: Range<usize>,
    pub form: Form,
}

impl Cell {
    pub fn bytes<'a>(&self, row: &'a [u8]) -> &'a [u8] {
        &row[self.span.clone()]
    }

    /// Appends what it stands for.
    pub fn append(&self, row: &[u8], out: &mut Vec<u8>) {
        let mut rest = self.bytes(row);
        while let Form::Escaped(escape) = self.form
            && let Some(quote) = memchr::memchr(b'"', rest)
        {
            let at = if escape == b'"' { quote } else { quote.saturating_sub(1) };
            out.extend_from_slice(&rest[..at]);
            rest = rest.get(at + 2..).unwrap_or_default();
            out.push(b'"');
        }
        out.extend_from_slice(rest);
    }
}

/// Fills `cells` with those of the row ahead, and gives its length. Unless quotes `enclose`, it is one line.
pub(super) fn split(window: &mut Window, header: &Header, enclose: bool, cells: &mut Vec<Cell>) -> Result<usize, Stop> {
    // R's `write.table` puts a backslash before a quote, where other writers double it.
    let escapes = if header.row_names || header.separator == b' ' { [b'\\', b'"'] } else { [b'"', b'\\'] };
    let mut start = 0;
    cells.clear();
    loop {
        let mut found = None;
        if enclose && window.get(start)? == Some(b'"') {
            for escape in escapes {
                found = enclosed(window, start + 1, header.separator, escape)?;
                if found.is_some() {
                    break;
                }
            }
        }
        let (cell, end) = match found {
            Some(found) => found,
            None => {
                let end = window.find(start, |bytes| memchr::memchr3(header.separator, b'\r', b'\n', bytes))?;
                (Cell { span: start..end, form: Form::Bare }, end)
            }
        };
        // Past the widest header, it only matters that some cell is filled.
        if cells.len() <= MAX_FIELDS + 1 || !cell.span.is_empty() && cells.pop().is_some() {
            cells.push(cell);
        }
        if end > window.limit {
            return Err(Stop::TooLarge);
        } else if window.get(end)? != Some(header.separator) {
            return Ok(end);
        }
        start = end + 1;
        while header.spaced && window.get(start)? == Some(b' ') {
            start += 1;
        }
    }
}

/// The cell whose content starts here, and its end, if a quote closes it just before a separator or the line's end.
fn enclosed(window: &mut Window, start: usize, separator: u8, escape: u8) -> Result<Option<(Cell, usize)>, Stop> {
    let (mut from, mut form) = (start, Form::Enclosed);
    let close = loop {
        let quote = window.find(from, |bytes| memchr::memchr(b'"', bytes))?;
        from = match escape {
            _ if quote == window.ahead().len() => return Ok(None),
            b'"' if window.get(quote + 1)? == Some(b'"') => quote + 2,
            b'\\' if window.ahead()[quote - 1] == b'\\' => quote + 1,
            _ => break quote,
        };
        form = Form::Escaped(escape);
    };
    let end = window.find(close + 1, |bytes| bytes.iter().position(|&byte| byte != b' ' || byte == separator))?;
    let ends = window.get(end)?.is_none_or(|next| [separator, b'\r', b'\n'].contains(&next));
    Ok(ends.then_some((Cell { span: start..close, form }, end)))
}
