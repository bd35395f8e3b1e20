//! The input of CheXpert's labeller: a table with one column and no header, which has a report in each row.

use std::io::{BufRead, Read};
use std::sync::Arc;

use super::header::{Header, NO_SEPARATOR};
use super::{Columns, Habits, Resemblance, Table, TableReader, Window, resemblance};
use crate::formats::problem::Flaw;
use crate::formats::read::ReadOptions;
use crate::formats::read::decode::{self, Stream};

/// How many bytes and lines are searched for a header below a title.
const START: u64 = 64 << 10;
const LINES: usize = 5;
/// No column's name has so many words.
const SENTENCE: usize = 3;

pub(in crate::formats::read) fn headless(stream: Stream, options: &ReadOptions) -> Box<dyn Table> {
    let names = vec![options.text_column.clone()];
    let columns = Arc::new(Columns::new(names.clone(), false, |_| true));
    let header =
        Header { names, separator: NO_SEPARATOR, spaced: false, quoted: false, row_names: false, next_line: 1 };
    let (window, habits) = (Window::new(stream, options.record_limit, 1), Habits::new(options.quotes, &header, 0));
    Box::new(TableReader {
        window,
        header,
        habits,
        columns,
        cells: Vec::new(),
        records: 0,
        failure: None,
        keeps_empty: true,
    })
}

/// Whether a table plainly starts with a report, and the table from its start. The first row is then one cell of prose,
/// and no header follows.
pub(in crate::formats::read) fn starts_with_report(
    mut stream: Stream,
    text_column: &str,
) -> Result<(bool, Stream), Flaw> {
    let (mut start, mut limited) = (Vec::new(), stream.by_ref().take(START));
    (0..LINES).try_for_each(|_| limited.read_until(b'\n', &mut start).map(drop))?;
    let first = crate::delimited::first_row(&start, b',');
    let is_prose = |row: csv::StringRecord| {
        let is_one_cell = row.len() == 1 && (start.starts_with(b"\"") || !row[0].contains(['\t', '|', ';']));
        is_one_cell && !row[0].starts_with('#') && row[0].split_whitespace().count() >= SENTENCE
    };
    let is_no_header = |line| matches!(resemblance(line, text_column), Resemblance::Prose);
    let is_report = is_prose(first) && String::from_utf8_lossy(&start).lines().all(is_no_header);
    Ok((is_report, decode::unread(start, stream)))
}
