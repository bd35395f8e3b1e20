//! The review sheet as it is stored: the names of its columns, and the two cells that only the program reads.
//!
//! Spreadsheets turn numbers into dates, rewrite line breaks and drop spaces. So all that is read back, apart from the
//! reviewer's marks, is in cells that can only be text of one line.

use std::fmt;
use std::ops::Range;

use super::draw::Place;
use crate::Kind;
use crate::formats::marks::OTHER;

const FORMAT: u32 = 1;

pub(super) const ANSWER: &str = "answer";
pub(super) const REVIEWED: &str = "reviewed";
pub(super) const NOT_A_MENTION: &str = "not_a_mention";
pub(super) const CONTEXT: &str = "context";
pub(super) const KEY: &str = "key";
/// The status of a mention that has no other.
pub(super) const AFFIRMED: &str = "affirmed";

/// What a row's answer rests on besides the text that the row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    /// The term list, as for a phrase that states an absence.
    Terms,
    /// More of its note, or the trees that came with that.
    Note,
}

/// How a row came about.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Key {
    /// A checksum of all the mentions that it was drawn from, and its number among them.
    pub source: u32,
    pub number: usize,
    /// None if it was drawn for its doubt.
    pub place: Option<Place>,
    /// The sheet's kinds, each with the detector's answer.
    pub answer: Vec<(Kind, bool)>,
    pub needs: Needs,
    pub is_blind: bool,
    /// The [`checksum`] of the context.
    pub check: u32,
}

/// The version, numbers in hexadecimal that tell a blind reviewer nothing, and the names of the pack's own kinds.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { stratum, status, total, strata } = self.place.unwrap_or_default();
        let answer = self.answer.iter().rev().fold(0_u128, |bits, &(_, holds)| bits << 1 | u128::from(holds));
        write!(f, "v{FORMAT}-{:x}-{:x}-{answer:x}", self.source, self.check)?;
        let numbers =
            [&[self.number, total, strata][..], &stratum, &status, &[self.needs as usize, self.is_blind.into()]]
                .concat();
        numbers.iter().try_for_each(|number| write!(f, "-{number:x}"))?;
        self.answer.iter().skip(Kind::STANDARD.len()).try_for_each(|(kind, _)| write!(f, "/{kind}"))
    }
}

impl Key {
    pub fn parse(cell: &str) -> Result<Self, String> {
        let damaged = || format!("`{KEY}` is not as `negspec sample` wrote it; copy it from the sheet that was drawn");
        let (version, rest) =
            cell.trim().strip_prefix(['v', 'V']).and_then(|own| own.split_once('-')).ok_or_else(damaged)?;
        match version.parse::<u32>().map_err(|_| damaged())? {
            FORMAT => Self::fields(rest).ok_or_else(damaged),
            other => Err(format!("this sheet has format {other}, and this negspec reads format {FORMAT}; upgrade it")),
        }
    }

    fn fields(written: &str) -> Option<Self> {
        let mut parts = written.split('/');
        let numbers: Vec<u128> =
            parts.next()?.split('-').map(|own| u128::from_str_radix(own, 16).ok()).collect::<Option<_>>()?;
        let (&[source, check, answer], rest) = numbers.split_first_chunk()?;
        let rest: Vec<usize> = rest.iter().map(|&own| own.try_into().ok()).collect::<Option<_>>()?;
        let [number, total, strata, stratum, size, status, all, needs, blind] = rest.try_into().ok()?;
        let kinds = Kind::STANDARD.into_iter().chain(parts.map(Kind::declared));
        (total == 0 || (1..=all).contains(&size) && all <= total).then_some(Self {
            source: source.try_into().ok()?,
            number,
            place: (total > 0).then_some(Place { stratum: [stratum, size], status: [status, all], total, strata }),
            answer: kinds.zip(0..u128::BITS).map(|(kind, bit)| (kind, answer >> bit & 1 == 1)).collect(),
            needs: *[Needs::Nothing, Needs::Terms, Needs::Note].get(needs)?,
            is_blind: blind == 1,
            check: check.try_into().ok()?,
        })
    }
}

/// A status in words, such as `negated, historical`.
pub(super) fn words(fields: impl Iterator<Item = (&'static str, bool)>) -> String {
    let held: Vec<_> = fields.filter_map(|(name, holds)| holds.then_some(name)).collect();
    if held.is_empty() { AFFIRMED.to_owned() } else { held.join(", ") }
}

/// Shows whether a cell has lost letters, as it does when it is saved in an encoding that lacks them.
pub(super) fn checksum(cell: &str) -> u32 {
    let mut sum = flate2::Crc::new();
    cell.split_whitespace().for_each(|word| sum.update(word.as_bytes()));
    sum.sum()
}

/// A text on one line, with its mention in braces and a backslash before all that could be taken for something else.
pub(super) fn write_context(text: &str, mention: &Range<usize>) -> String {
    let mut cell = String::new();
    for (piece, mark) in [(0..mention.start, OTHER[0]), (mention.clone(), OTHER[1]), (mention.end..text.len(), "")] {
        for c in text[piece].chars() {
            match c {
                '\n' => cell += "\\n",
                _ if c.is_control() => cell += &format!("\\x{:02x}", u32::from(c)),
                '\\' | '{' | '}' => cell.extend(['\\', c]),
                _ if cell.is_empty() && !c.is_alphanumeric() => cell.extend(['\\', c]),
                _ => cell.push(c),
            }
        }
        cell += mark;
    }
    cell
}

/// The text and the mention that [`write_context`] was given.
pub(super) fn read_context(cell: &str) -> Option<(String, Range<usize>)> {
    let (mut text, mut mention, mut chars) = (String::new(), 0..0, cell.trim().chars());
    while let Some(c) = chars.next() {
        match c {
            '{' => mention.start = text.len(),
            '}' => mention.end = text.len(),
            '\\' => text.push(match chars.next()? {
                'n' => '\n',
                'x' => u8::from_str_radix(&chars.by_ref().take(2).collect::<String>(), 16).ok()?.into(),
                other => other,
            }),
            _ => text.push(c),
        }
    }
    (!mention.is_empty()).then_some((text, mention))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_context_is_one_line_that_no_spreadsheet_runs_and_comes_back_whole() {
        let text = "=1+{{2}}\r\n\tNo fièvre\u{85}\\n 没有";
        let cell = write_context(text, &(14..21));
        assert_eq!(cell, r"\=1+\{\{2\}\}\x0d\n\x09No {{fièvre}}\x85\\n 没有");
        assert_eq!(read_context(&cell), Some((text.to_owned(), 14..21)));
    }

    #[test]
    fn a_stored_key_still_reads() {
        let written = "v1-9f3a01bc-1f-21-7-2328-c-3-d48-1-1388-1-0/planned";
        let key = Key::parse(written).unwrap();
        assert_eq!(key.place, Some(Place { stratum: [3, 3400], status: [1, 5000], total: 9000, strata: 12 }));
        assert_eq!(words(key.answer.iter().map(|&(kind, holds)| (kind.field(), holds))), "negated, planned");
        assert_eq!((key.number, key.needs, key.to_string()), (7, Needs::Terms, written.to_owned()));
        assert!(Key::parse("v2-0").unwrap_err().contains("format 2"));
    }
}
