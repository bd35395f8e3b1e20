//! The columns of a table, and the values in them.

use std::borrow::Cow;

use super::read::CellType;
use crate::formats::read::Value;

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its name in the header.
    pub name: String,
    /// What it holds.
    pub holds: CellType,
    pub(super) purpose: Purpose,
    /// What a workbook says of it, in a note on its name.
    pub(super) hint: Option<&'static str>,
}

/// What a person does with a column, which a workbook is laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Data,
    Reading,
    Ticking,
}

impl Column {
    /// A column of this name and type.
    pub fn new(name: impl Into<String>, holds: CellType) -> Self {
        Self { name: name.into(), holds, purpose: Purpose::Data, hint: None }
    }

    /// A column of text.
    pub fn text(name: impl Into<String>) -> Self {
        Self::new(name, CellType::Text)
    }

    /// A column of text that a person is to read in full. A workbook shows its `{{mention}}` in bold.
    pub(crate) fn prose(name: &str, hint: &'static str) -> Self {
        Self { purpose: Purpose::Reading, hint: Some(hint), ..Self::text(name) }
    }

    /// A column in which a person is to put yes or no.
    pub(crate) fn ticks(name: &str, hint: &'static str) -> Self {
        Self { purpose: Purpose::Ticking, hint: Some(hint), ..Self::text(name) }
    }
}

/// A value in a table. An empty text is written as an empty cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cell<'a> {
    /// Nothing, which is null in Parquet.
    #[default]
    Empty,
    /// Text, which no spreadsheet will run as a formula.
    Text(Cow<'a, str>),
    /// A whole number.
    Integer(i64),
    /// Any number.
    Number(f64),
    /// True or false.
    Boolean(bool),
}

impl<'a> Cell<'a> {
    /// A record's value. A number is one only if it would be written with the same digits.
    pub(crate) fn of(value: &Value<'a>) -> Self {
        match *value {
            Value::Number(number) => number.into(),
            Value::Json(json) if !json.starts_with('"') => {
                let whole = json.parse().ok().map(Self::Integer).or_else(|| json.parse().ok().map(Self::Boolean));
                let typed = whole.or_else(|| json.parse().ok().map(Self::Number)).filter(|cell| cell.shown() == json);
                typed.unwrap_or_else(|| Self::Text(value.shown()))
            }
            _ => Self::Text(value.shown()),
        }
    }

    /// The same cell, which borrows nothing.
    pub fn into_owned(self) -> Cell<'static> {
        match self {
            Self::Empty => Cell::Empty,
            Self::Text(text) => text.into_owned().into(),
            Self::Integer(value) => Cell::Integer(value),
            Self::Number(value) => Cell::Number(value),
            Self::Boolean(value) => Cell::Boolean(value),
        }
    }

    /// How it reads in CSV.
    pub fn shown(&self) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) => Cow::Borrowed(text),
            Self::Integer(value) => value.to_string().into(),
            Self::Number(value) => value.to_string().into(),
            Self::Boolean(value) => value.to_string().into(),
        }
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Cell<'_> {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

impl From<bool> for Cell<'_> {
    fn from(value: bool) -> Self {
        Self::Boolean(value)
    }
}

impl From<f32> for Cell<'_> {
    /// Keeps its digits: widening alone would turn 0.8 into 0.800000011920929.
    fn from(value: f32) -> Self {
        Self::Number(value.to_string().parse().unwrap_or(value.into()))
    }
}

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
