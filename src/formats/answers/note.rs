//! A record as its group takes it in. Any thread makes these.

use std::sync::LazyLock;

use regex::Regex;

use super::Grouping;
use super::dates::{self, Readings};
use crate::formats::read::MISSING;
use crate::{Error, Id, Summary};

/// A note's summary, with its group and its date.
#[derive(Clone, Debug)]
pub struct Note {
    pub(super) group: Id,
    pub(super) summary: Summary,
    pub(super) date: Option<Readings>,
    pub(super) line: usize,
}

impl Grouping {
    /// The group that a cell names.
    ///
    /// # Errors
    /// If the cell could stand for several patients: it is empty, says `NA` or the like, or is a rounded number.
    pub fn group(&self, cell: &str) -> Result<Id, Error> {
        static ROUNDED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"^[0-9]([.,][0-9]+)?[eE]\+[0-9]+$").expect("the pattern is valid"));
        let (column, cell) = (&self.column, filled(cell, &self.column, "group")?);
        if ROUNDED.is_match(cell) {
            return Err(Error::Options(format!(
                "`{column}` is a number with an exponent, whose last digits may be lost; export the column as text"
            )));
        }
        Ok(cell.into())
    }

    /// A note of a [`group`](Self::group). `date` is read if there is a date column, and `line` is for messages.
    ///
    /// # Errors
    /// If the date is missing or cannot be read.
    pub fn note(&self, group: Id, id: &Id, date: &str, mut summary: Summary, line: usize) -> Result<Note, Error> {
        let read = |column: &String| {
            let readings = dates::read(filled(date, column, "date")?, self.date_order);
            readings.map_err(|cause| Error::Options(format!("`{column}` {cause}")))
        };
        summary.cite(id);
        Ok(Note { group, summary, date: self.date_column.as_ref().map(read).transpose()?, line })
    }
}

fn filled<'a>(cell: &'a str, column: &str, need: &str) -> Result<&'a str, Error> {
    let cell = cell.trim();
    match MISSING.iter().chain(&["NaT"]).any(|missing| missing.eq_ignore_ascii_case(cell)) {
        true => Err(Error::Options(format!("`{column}` is empty or marked as missing, so the note has no {need}"))),
        false => Ok(cell),
    }
}
