//! Finds a table's header and its separator, below any title.

use std::io::BufRead;

use super::decode::{self, INVALID, Stream};
use super::record::{MAX_FIELDS, listed};
use crate::formats::problem::Flaw;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The separator of a table with one column, whose cells need no quotes around a comma.
const NO_SEPARATOR: u8 = 0xFE;
/// How many lines may come before the header.
const MAX_TITLE: usize = 100;

pub(super) struct Header {
    /// The names of the columns, trimmed. There are none in an empty file.
    pub names: Vec<String>,
    pub separator: u8,
    /// Whether a space follows each separator, which is then no part of the cell.
    pub spaced: bool,
    /// The line after it.
    pub next_line: usize,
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
        let readings = SEPARATORS.iter().rev().map(|&separator| (cells(&row, separator), separator));
        let keys = |cells: &[String]| cells.iter().filter(|cell| is_key(name(cell))).count();
        let (cells, separator) = readings.max_by_key(|(cells, _)| (keys(cells) > 0, cells.len())).unwrap_or_default();
        if keys(&cells) > 0 {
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
            return Ok(Header { names, separator, spaced, next_line: line });
        }
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
        // Commas in the sentences of later rows do not make those the header.
        if filled(&cells) > filled(&widest) && (filled(&widest) < 2 || !cells.iter().any(|cell| cell.starts_with(' ')))
        {
            widest = cells;
        }
    }
    match widest.is_empty() && line <= MAX_TITLE {
        true => Ok(Header { names: Vec::new(), separator: NO_SEPARATOR, spaced: false, next_line: line }),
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
    let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(row.as_bytes());
    let first = reader.records().next().and_then(Result::ok).unwrap_or_default();
    first.iter().take(MAX_FIELDS + 1).map(str::to_owned).collect()
}
