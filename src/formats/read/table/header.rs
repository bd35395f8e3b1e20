//! Finds a table's header and its separator, below any title.

use std::io::BufRead;

use super::cells::{self, Cell, Form};
pub(super) use super::dialect::Header;
use super::window::{Stop, Window};
use crate::formats::problem::Flaw;
use crate::formats::read::decode::{self, INVALID, Stream};
use crate::formats::read::names::listed;
use crate::formats::read::record::{MAX_FIELDS, same_name};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The separator of a table with one column, whose cells need no quotes around a comma.
pub(super) const NO_SEPARATOR: u8 = 0xFE;
/// How many lines may come before the header.
pub(super) const MAX_TITLE: usize = 100;

impl Header {
    /// R's `write.table` starts each row with its name, and gives that column none. Adds it, if the first row shows it.
    ///
    /// A text with a bare separator in it makes a row one too long as well, and that must stay an error.
    pub fn add_row_names(&mut self, window: &mut Window, key: usize) -> Result<(), Stop> {
        let (stated, mut cells) = (self.separator, Vec::new());
        let separators = if self.quoted && stated == NO_SEPARATOR { &b" \t,;"[..] } else { &[stated] };
        for &separator in separators {
            self.separator = separator;
            if !self.names.is_empty() && window.reach_row()? {
                match cells::split(window, self, true, &mut cells) {
                    Ok(_) if self.starts_with_name(&cells, window.ahead(), key) => {
                        self.names.insert(0, String::new());
                        self.row_names = true;
                        return Ok(());
                    }
                    Ok(_) | Err(Stop::TooLarge) => {}
                    Err(failed) => return Err(failed),
                }
            }
        }
        self.separator = stated;
        Ok(())
    }

    fn starts_with_name(&self, cells: &[Cell], row: &[u8], key: usize) -> bool {
        if cells.len() != self.names.len() + 1 {
            return false;
        }
        let [name, unshifted, shifted] = [0, key, key + 1].map(|column| cells[column].bytes(row));
        let is_number = !name.is_empty() && name.iter().all(u8::is_ascii_digit);
        let is_code = !unshifted.contains(&b' ')
            && (unshifted.iter().any(u8::is_ascii_digit) || self.separator == b'\t' && shifted.contains(&b' '));
        let ends_filled = cells.last().is_some_and(|last| last.form != Form::Bare || !last.span.is_empty());
        match self.quoted && cells[0].form != Form::Bare {
            true => ends_filled && cells[key + 1].form != Form::Bare || shifted == b"NA",
            false => is_number && is_code && shifted.first().is_some_and(|&first| first != b' '),
        }
    }
}

/// How much a line looks like the header of a table with this text column.
pub(in crate::formats::read) enum Resemblance {
    Header,
    /// It is that column's name alone.
    Name,
    Prose,
}

pub(in crate::formats::read) fn resemblance(line: &str, text_column: &str) -> Resemblance {
    // Building a CSV parser takes longer than analysing a short note.
    let first_word = text_column.trim().split([' ', '_', '-']).next().unwrap_or("");
    if !line.to_lowercase().contains(&first_word.to_lowercase()) {
        return Resemblance::Prose;
    }
    let is_key = |name: &str| same_name(name, text_column);
    let (cells, _) = best_reading(line, is_key);
    let names = || cells.iter().map(|cell| name(cell));
    let is_id = |name: &str| name.rsplit(['_', ' ']).next().is_some_and(|last| last.eq_ignore_ascii_case("id"));
    let is_sentence = |name: &str| name.split_whitespace().count() > 5 || name.ends_with(['.', '!', '。']);
    // "Call, text, or write" has its spaces.
    let is_spaced = cells.iter().any(|cell| cell.starts_with(' ') && !cell.trim_start().starts_with('"'));
    match &cells[..] {
        [only] if name(only) == text_column => Resemblance::Name,
        [_, _, ..] if names().any(is_key) && (names().any(is_id) && !is_spaced || !names().any(is_sentence)) => {
            if is_spaced && !names().any(is_id) {
                Resemblance::Prose
            } else {
                Resemblance::Header
            }
        }
        _ => Resemblance::Prose,
    }
}

/// A row's cells by the separator that gives a key, or else the most.
fn best_reading(row: &str, is_key: impl Fn(&str) -> bool) -> (Vec<String>, u8) {
    // R separates quoted names by spaces, unless it is told otherwise.
    let space = (row.starts_with('"') && row.contains("\" \"")).then_some(&b' ');
    let readings =
        space.into_iter().chain(SEPARATORS.iter().rev()).map(|&separator| (cells(row, separator), separator));
    readings.max_by_key(|(cells, _)| (cells.iter().any(|cell| is_key(name(cell))), cells.len())).unwrap_or_default()
}

/// Reads up to the first row with a name that `is_key`. `missing` makes a message of the names that are there instead.
pub(super) fn find(
    stream: &mut Stream,
    limit: usize,
    is_key: impl Fn(&str) -> bool,
    missing: impl Fn(&str) -> String,
) -> Result<Header, Flaw> {
    let (mut line, mut widest) = (1, Vec::<String>::new());
    while line <= MAX_TITLE {
        let row = read_row(stream, limit, line)?;
        if row.is_empty() {
            break;
        }
        let row = String::from_utf8(row).map_err(|_| Flaw::at(line, INVALID))?;
        let first_line = line;
        line += decode::line_feeds(row.as_bytes()).max(1);
        let (cells, separator) = best_reading(&row, &is_key);
        if cells.iter().any(|cell| is_key(name(cell))) {
            // Below a row of names as wide as this one, the key is only a value.
            let is_name = |cell: &String| cell.starts_with(char::is_alphabetic);
            if cells.len() > 1 && widest.len() == cells.len() && widest.iter().all(is_name) {
                break;
            }
            let names: Vec<_> = cells.iter().map(|cell| name(cell).to_owned()).collect();
            let mut keys = names.iter().filter(|name| is_key(name));
            if let Some(first) = keys.next()
                && keys.any(|other| other == first)
            {
                return Err(Flaw::at(first_line, format!("the column `{first}` is there twice")));
            }
            let separator = if names.len() == 1 { NO_SEPARATOR } else { separator };
            let spaced = names.len() > 1 && cells[1..].iter().all(|cell| cell.starts_with(' '));
            let quoted = row.starts_with('"') && row.trim_end().ends_with('"');
            return Ok(Header { names, separator, spaced, quoted, row_names: false, next_line: line });
        }
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
        // Commas in the sentences of later rows do not make those the header.
        if filled(&cells) > filled(&widest) && (filled(&widest) < 2 || !cells.iter().any(|cell| cell.starts_with(' ')))
        {
            widest = cells;
        }
    }
    match widest.is_empty() && line <= MAX_TITLE {
        true => Ok(Header {
            names: Vec::new(),
            separator: NO_SEPARATOR,
            spaced: false,
            quoted: false,
            row_names: false,
            next_line: line,
        }),
        false => Err(Flaw::whole(missing(&listed(widest.iter().map(String::as_str))))),
    }
}

/// A header's cell without its padding, or the quotes that padding has kept from the parser.
fn name(cell: &str) -> &str {
    cell.trim().trim_matches('"')
}

/// Reads a line with its ending, and the lines that a quoted cell runs over.
fn read_row(stream: &mut Stream, limit: usize, line: usize) -> Result<Vec<u8>, Flaw> {
    let (mut row, mut quoted, mut can_open) = (Vec::new(), false, true);
    while let Some(&byte) = stream.fill_buf()?.first() {
        if !quoted && row.last() == Some(&b'\r') && byte != b'\n' {
            break;
        }
        stream.consume(1);
        row.push(byte);
        if row.len() > limit {
            return Err(Flaw::too_large(line, "row", limit));
        } else if byte == b'\n' && !quoted {
            break;
        }
        let toggles = byte == b'"' && (quoted || can_open);
        quoted ^= toggles;
        can_open = toggles || SEPARATORS.contains(&byte);
    }
    Ok(row)
}

fn cells(row: &str, separator: u8) -> Vec<String> {
    crate::delimited::first_row(row.as_bytes(), separator).iter().take(MAX_FIELDS + 1).map(str::to_owned).collect()
}
