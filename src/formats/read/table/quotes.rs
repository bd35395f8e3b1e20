//! Tells a quote that encloses a cell from one that is part of its text.
//!
//! Databases and scripts join cells with tabs or bars and quote nothing. So `"Feels fine` in one row and
//! `5 ft 10"` in a later one make a well-formed cell, which swallows the rows between.

use std::collections::BTreeSet;

use super::cells::{self, Cell, Form};
use super::header::Header;
use super::window::{Stop, Window};
use crate::formats::read::record::same_name;

const AMBIGUOUS: &str = "a quote opens in this row and closes on a later line, but those lines look like rows; \
    give --quotes literal if they are, or --quotes enclosing if they are one cell";
const SHIFTING: &str = "the text is in quotes that it does not need; \
    give --quotes literal if the targets count them, or --quotes enclosing if they do not";
const UNCLOSED: &str = "a quote opens in this row and does not close its cell; \
    a quote inside a cell must be doubled, unless you give --quotes literal";

/// What a quote at the start of a table's cell means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Quotes {
    /// As the file shows; a row that could be either is an error
    #[default]
    Auto,
    /// It encloses the cell, which may hold separators, line breaks and doubled quotes
    Enclosing,
    /// It is part of the text, and each line is a row
    Literal,
}

/// How much the lines of a quoted cell look like rows of their own.
enum Likeness {
    Rows,
    Unclear,
    Text,
}

/// What the rows so far have shown of the program that wrote them.
pub(super) struct Habits {
    asked: Quotes,
    /// The column that no row can do without.
    key: usize,
    /// It has enclosed a cell that needed it, or the header.
    encloses: bool,
    /// It has left a quote bare, which one that encloses cells would not.
    leaves_bare: bool,
}

impl Habits {
    pub fn new(asked: Quotes, header: &Header, key: usize) -> Self {
        Self { asked, key, encloses: header.quoted, leaves_bare: false }
    }

    /// Fills `cells` with those of the row ahead. Gives its length, and why it cannot be trusted.
    pub fn split(
        &mut self,
        window: &mut Window,
        header: &Header,
        cells: &mut Vec<Cell>,
    ) -> Result<(usize, Option<&'static str>), Stop> {
        let often_bare = self.asked == Quotes::Auto && matches!(header.separator, b'\t' | b'|');
        let length = match cells::split(window, header, self.asked != Quotes::Literal, cells) {
            Err(Stop::TooLarge) if often_bare && !self.encloses && self.rows_follow(window.ahead(), header) => {
                return self.split_literally(window, header, cells);
            }
            length => length?,
        };
        let row = &window.ahead()[..length];
        if self.asked == Quotes::Literal || memchr::memchr(b'"', row).is_none() {
            return Ok((length, None));
        }
        let bare = || cells.iter().filter(|cell| cell.form == Form::Bare).map(|cell| cell.bytes(row));
        if (!often_bare || self.encloses) && bare().any(is_unclosed) {
            return Ok((length, Some(UNCLOSED)));
        } else if self.asked == Quotes::Enclosing || header.quoted {
            return Ok((length, None));
        }
        self.leaves_bare |= bare().any(|cell| cell.contains(&b'"'));
        let escapes = cells.iter().any(|cell| matches!(cell.form, Form::Escaped(_)));
        let separates = cells.iter().any(|cell| cell.bytes(row).contains(&header.separator));
        let (breaks, encloses) = (memchr::memchr2(b'\r', b'\n', row).is_some(), self.encloses || escapes);
        let literal = match breaks.then(|| self.likeness(row, header)) {
            Some(Likeness::Rows) if often_bare && (!encloses || self.leaves_bare) => true,
            Some(Likeness::Rows) if often_bare || !encloses => return Ok((length, Some(AMBIGUOUS))),
            Some(Likeness::Unclear) if often_bare && !encloses && self.leaves_bare => true,
            Some(Likeness::Unclear) if often_bare && !encloses => return Ok((length, Some(AMBIGUOUS))),
            Some(_) => false,
            None if !often_bare || encloses => false,
            // Enclosed separators that leave the row short were needed to fill it.
            None if separates => row.split(|&byte| byte == header.separator).count() == header.names.len(),
            None if !self.leaves_bare && self.moves_targets(row, header, cells) => return Ok((length, Some(SHIFTING))),
            None => self.leaves_bare,
        };
        if literal {
            return self.split_literally(window, header, cells);
        }
        self.encloses = encloses || breaks || separates;
        Ok((length, None))
    }

    fn split_literally(
        &mut self,
        window: &mut Window,
        header: &Header,
        cells: &mut Vec<Cell>,
    ) -> Result<(usize, Option<&'static str>), Stop> {
        self.leaves_bare = true;
        Ok((cells::split(window, header, false, cells)?, None))
    }

    /// Whether the row has targets, and quotes around its text that no writer needed. Excel quotes a comma in any table.
    fn moves_targets(&self, row: &[u8], header: &Header, cells: &[Cell]) -> bool {
        let is_targets = |(name, cell): (&String, &Cell)| {
            same_name(name, "targets") && cell.bytes(row).iter().any(u8::is_ascii_digit)
        };
        cells.get(self.key).is_some_and(|text| text.form == Form::Enclosed && !text.bytes(row).contains(&b','))
            && header.names.iter().zip(cells).any(is_targets)
    }

    /// Whether the whole lines among these bytes are plainly rows.
    fn rows_follow(&self, bytes: &[u8], header: &Header) -> bool {
        let lines = &bytes[..memchr::memrchr2(b'\r', b'\n', bytes).unwrap_or(0)];
        matches!(self.likeness(lines, header), Likeness::Rows)
    }

    /// Each line must have a row's cells, and is then judged by its id or the like, against that of the first line.
    fn likeness(&self, row: &[u8], header: &Header) -> Likeness {
        let lines = || row.split(|byte| matches!(byte, b'\r' | b'\n')).filter(|line| !line.trim_ascii().is_empty());
        let cell = |line, column: usize| <[u8]>::split(line, |&byte| byte == header.separator).nth(column);
        let fits =
            |line| cell(line, self.key.max(1)).is_some() && cell(line, header.names.len()).is_none_or(<[u8]>::is_empty);
        let Some(first) = lines().next().filter(|_| lines().all(fits)) else { return Likeness::Text };
        let ids = header.names.iter().position(|name| same_name(name, "id"));
        let is_witness =
            |&column: &usize| column != self.key && cell(first, column).is_some_and(|own| !own.contains(&b'"'));
        let Some(witness) = ids.into_iter().chain(0..header.names.len()).find(is_witness) else {
            return Likeness::Text;
        };
        let values = || lines().map(|line| cell(line, witness).unwrap_or_default().trim_ascii());
        let own = shape(values().next().unwrap_or_default());
        if values().skip(1).all(|value| shape(value) != own) {
            Likeness::Text
        } else if values().zip(values().skip(1)).all(|(one, next)| follows(one, next)) {
            Likeness::Rows
        } else {
            Likeness::Unclear
        }
    }
}

/// Whether a bare cell was meant to be enclosed. `"Fine" he says.` was not.
fn is_unclosed(cell: &[u8]) -> bool {
    cell.starts_with(b"\"") && (cell.ends_with(b"\"") || memchr::memchr_iter(b'"', cell).count() % 2 == 1)
}

/// The sorts of character in a value: digits, letters, and each other one.
fn shape(value: &[u8]) -> BTreeSet<u8> {
    let sort = |&byte: &u8| match byte {
        b'0'..=b'9' => b'0',
        b'a'..=b'z' | b'A'..=b'Z' | 0x80.. => b'a',
        other => other,
    };
    value.iter().map(sort).collect()
}

/// Whether two values are ids of one series: numbers that count up, or codes of one pattern.
fn follows(one: &[u8], next: &[u8]) -> bool {
    let number = |value: &[u8]| str::from_utf8(value).ok()?.parse::<u64>().ok();
    match number(one).zip(number(next)) {
        Some((one, next)) => next.checked_sub(one) == Some(1) || one.min(next) >= 1000,
        None => shape(one).contains(&b'0') && shape(one) == shape(next) && one.len().abs_diff(next.len()) <= 1,
    }
}
