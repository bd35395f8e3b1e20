//! Reads a polarity lexicon: a word and its value on each line.

use std::str::FromStr;

use super::Polarity;
use crate::Error;

/// The most lines of titles and headers.
const MAX_PREAMBLE: usize = 10;

/// Reads the entries of a lexicon from a file, gzipped or not, in the format of [`Polarity::from_str`].
///
/// # Errors
/// If the file cannot be read, is larger than 64 MiB, or has a line that is no entry.
#[cfg(feature = "formats")]
pub fn read_entries(path: &std::path::Path) -> Result<Vec<(String, f64)>, Error> {
    let text = crate::formats::read::whole_file(path, 64)?;
    let entries = entries(&text).map_err(|reason| Error::file(path, reason))?;
    Ok(entries.into_iter().map(|(phrase, value)| (phrase.to_owned(), value)).collect())
}

impl FromStr for Polarity {
    type Err = Error;

    /// Reads lines of a word or phrase and then its value, with a tab, a semicolon, a comma or a space between.
    /// Further columns, a header and lines that start with `# ` are passed over.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(entries(text).map_err(Error::Options)?)
    }
}

fn entries(text: &str) -> Result<Vec<(&str, f64)>, String> {
    let lines = text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r')).zip(1usize..);
    let rows: Vec<_> = lines.filter(|(line, _)| !is_blank(line)).map(|(line, number)| (row(line), number)).collect();
    // A first entry with a mistyped number is no heading.
    let is_heading = |(row, _): &(Result<_, &str>, _)| row.is_err_and(|line| !line.contains(char::is_numeric));
    let untabled = rows.iter().take(MAX_PREAMBLE).take_while(|(row, _)| row.is_err()).count();
    let start = rows[..untabled].iter().rposition(is_heading).map_or(0, |last| last + 1);
    if start == rows.len() {
        return Err("the polarity lexicon is empty: no line has a word and then a number".to_owned());
    }
    let refusal = |number| format!("line {number} of the polarity lexicon is not a word and then a number");
    rows[start..].iter().map(|&(row, number)| row.map_err(|_| refusal(number))).collect()
}

fn is_blank(line: &str) -> bool {
    line.starts_with("# ") || line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';'))
}

/// A line's phrase and value, or else the line.
fn row(line: &str) -> Result<(&str, f64), &str> {
    fn cell(cell: &str) -> &str {
        cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell.trim())
    }
    let columns = ['\t', ';', ','].into_iter().filter_map(|separator| {
        let (phrase, rest) = match line.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"')) {
            Some((quoted, rest)) if separator != '\t' => (quoted, rest.strip_prefix(separator)?),
            _ => line.split_once(separator)?,
        };
        let value =
            rest.trim_start().strip_prefix('"').map_or(rest.split(separator).next(), |rest| rest.split('"').next());
        Some((phrase, value?))
    });
    let entry = |(phrase, value)| {
        let value: f64 = cell(value).replace(',', ".").replace('−', "-").parse().ok()?;
        // In "good 1,5" the comma belongs to the number.
        let cut_number = cell(phrase).rsplit_once(' ').is_some_and(|(_, last)| last.parse::<i32>().is_ok())
            && !line.contains(['\t', ';']);
        (value.is_finite() && !cut_number).then_some((cell(phrase), value))
    };
    columns.chain(line.trim().rsplit_once(' ')).find_map(entry).ok_or(line)
}
