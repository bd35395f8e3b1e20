//! Reads a polarity lexicon: a word and its value on each line.

use std::str::FromStr;

use super::Polarity;
use crate::Error;

/// The most lines of titles and headers.
const MAX_PREAMBLE: usize = 10;
/// What a header may call the two columns, the surest name first.
const WORD_COLUMNS: [&str; 7] = ["word", "words", "term", "phrase", "token", "lemma", "entry"];
const VALUE_COLUMNS: [&str; 7] = ["value", "score", "valence", "weight", "rating", "sentiment", "polarity"];

impl FromStr for Polarity {
    type Err = Error;

    /// Reads lines of a word or phrase and then its value, with a tab, a semicolon, a comma or a space between.
    /// Further columns, titles and lines that start with `# ` are passed over. A header may put the columns elsewhere.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(entries(text).map_err(Error::Options)?)
    }
}

pub(crate) fn entries(text: &str) -> Result<Vec<(String, f64)>, String> {
    let lines = text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r')).zip(1usize..);
    let lines = lines.filter(|(line, _)| !is_blank(line));
    let head: Vec<_> = lines.clone().take(MAX_PREAMBLE + 1).map(|(line, _)| line).collect();
    let table = Table::of(&head);
    let entry = |(line, number)| {
        table.entry(line).ok_or_else(|| {
            let hint = if table.width.is_none() { "; a header must name the columns `word` and `value`" } else { "" };
            format!("line {number} of the polarity lexicon is not a word and then a number{hint}")
        })
    };
    let entries = lines.skip(table.preamble).map(entry).collect::<Result<Vec<_>, _>>()?;
    if entries.is_empty() {
        return Err("the polarity lexicon is empty: no line has a word and then a number".to_owned());
    }
    Ok(entries)
}

fn is_blank(line: &str) -> bool {
    line.starts_with("# ") || line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

/// How all the lines of one file are read.
struct Table {
    separator: char,
    /// How many lines are titles and the header.
    preamble: usize,
    word: usize,
    value: usize,
    /// How many columns the header has, if there is one.
    width: Option<usize>,
}

impl Table {
    /// The table that starts with these lines.
    fn of(head: &[&str]) -> Self {
        let tabbed = head.iter().any(|line| line.trim().contains('\t'));
        let mut readings = [';', ',', ' '].into_iter().filter(|_| !tabbed).map(|own| Self::with(own, head));
        let fitting = readings.find(|table| head[table.preamble..].iter().any(|line| table.entry(line).is_some()));
        fitting.unwrap_or_else(|| Self::with(if tabbed { '\t' } else { ',' }, head))
    }

    fn with(separator: char, head: &[&str]) -> Self {
        let plain = Self { separator, preamble: 0, word: 0, value: 1, width: None };
        let header = |(line, preamble): (&&str, usize)| {
            let names = cells(line, separator);
            let column = |known: &[&str]| {
                known.iter().find_map(|known| names.iter().position(|name| name.eq_ignore_ascii_case(known)))
            };
            let (word, value) = match (column(&WORD_COLUMNS), column(&VALUE_COLUMNS)) {
                (None, None) => return None,
                (word, value) => {
                    let word = word.unwrap_or(usize::from(value == Some(0)));
                    (word, value.unwrap_or(word + 1))
                }
            };
            let named =
                [word, value].iter().all(|&at| names.get(at).is_some_and(|name| name.starts_with(char::is_alphabetic)));
            named.then_some(Self { separator, preamble, word, value, width: Some(names.len()) })
        };
        let before_entries = head.iter().take_while(|line| plain.entry(line).is_none());
        before_entries.zip(1..).filter_map(header).last().unwrap_or_else(|| {
            // An entry with a mistyped value is no title.
            let is_title = |line: &&&str| {
                if separator == ' ' { !line.contains(char::is_numeric) } else { !line.contains(separator) }
            };
            Self { preamble: head.iter().take(MAX_PREAMBLE).take_while(is_title).count(), ..plain }
        })
    }

    fn entry(&self, line: &str) -> Option<(String, f64)> {
        let mut cells = cells(line, self.separator);
        let value: f64 = cells.get(self.value)?.replace(',', ".").replace('−', "-").parse().ok()?;
        // In "good 1,5", and in "good,1,5" under two names, the comma belongs to the number.
        let ends_in_number =
            |phrase: &String| phrase.rsplit_once(' ').is_some_and(|(_, last)| last.parse::<i32>().is_ok());
        let cut_number = self.separator == ','
            && match self.width {
                Some(width) => cells.iter().skip(width).any(|cell| !cell.is_empty()),
                None => cells.first().is_some_and(ends_in_number),
            };
        let phrase = std::mem::take(cells.get_mut(self.word)?);
        (value.is_finite() && !phrase.is_empty() && !cut_number).then_some((phrase, value))
    }
}

/// A line's cells, trimmed and without their quotes. A space parts only the last word from the rest.
fn cells(line: &str, separator: char) -> Vec<String> {
    let bare = |cell: &str| {
        let cell = cell.trim();
        cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).to_owned()
    };
    match separator {
        ' ' => line.trim().rsplit_once(' ').map_or(Vec::new(), |(phrase, value)| vec![bare(phrase), bare(value)]),
        // An emoticon may hold a lone quote.
        _ if separator == '\t' || !line.contains('"') => line.split(separator).map(bare).collect(),
        _ => crate::delimited::first_row(line.trim().as_bytes(), separator as u8).iter().map(bare).collect(),
    }
}
