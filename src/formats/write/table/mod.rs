//! Tables of typed cells, as CSV, TSV, XLSX or Parquet.
//!
//! Any thread lays rows out in a page. For CSV those bytes are the output. For the other formats they are packed
//! cells, which the one [`Encoder`] of the destination takes in order.

mod row;

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

pub(crate) use row::{Row, unpack};

use super::{Destination, OutputFormat, Page};
use crate::formats::problem::lacks_feature;

/// How a table is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// Separated by commas.
    Csv,
    /// Separated by tabs.
    Tsv,
    /// An Excel workbook. It needs the cargo feature `xlsx`.
    Xlsx,
    /// Apache Parquet. It needs the cargo feature `parquet`.
    Parquet,
}

impl TableFormat {
    /// The format that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        OutputFormat::of_path(path)?.table()
    }

    fn separator(self) -> Option<u8> {
        match self {
            Self::Csv => Some(b','),
            Self::Tsv => Some(b'\t'),
            Self::Xlsx | Self::Parquet => None,
        }
    }

    /// What comes before the rows.
    pub(crate) fn head(self, columns: Vec<Column>) -> Page {
        let mut page = Page::default();
        if self.separator().is_some() {
            columns.iter().fold(&mut Row::new(&mut page.bytes, self), |row, column| row.text(&column.name)).end();
        } else {
            page.table = Some(Layout { format: self, columns });
        }
        page
    }
}

/// What a column's cells hold, unless they are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellType {
    /// [`Cell::Text`].
    Text,
    /// [`Cell::Integer`].
    Integer,
    /// [`Cell::Number`].
    Number,
    /// [`Cell::Boolean`].
    Boolean,
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its name in the header.
    pub name: String,
    /// What it holds.
    pub holds: CellType,
}

impl Column {
    /// A column of this name and type.
    pub fn new(name: impl Into<String>, holds: CellType) -> Self {
        Self { name: name.into(), holds }
    }

    /// A column of text.
    pub fn text(name: impl Into<String>) -> Self {
        Self::new(name, CellType::Text)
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

/// The head of a table whose rows come as packed cells.
pub(crate) struct Layout {
    pub format: TableFormat,
    pub columns: Vec<Column>,
}

/// Stores rows in a binary format, and gives `out` the bytes as they become ready.
pub(super) trait Encoder {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut dyn Write) -> io::Result<()>;
    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()>;
}

impl Layout {
    pub(super) fn encoder(self) -> io::Result<Box<dyn Encoder>> {
        let _ = self.columns;
        match self.format {
            TableFormat::Xlsx => Err(io::Error::other(lacks_feature("XLSX", "xlsx"))),
            _ => Err(io::Error::other(lacks_feature("Parquet", "parquet"))),
        }
    }
}

/// Writes a table row by row. A file appears only once the table is [finished](Self::finish).
///
/// ```
/// use negspec::formats::{CellType, Column, Destination, TableFormat, TableWriter};
///
/// let (columns, mut output) = (vec![Column::text("label"), Column::new("notes", CellType::Integer)], Vec::new());
/// let mut table = TableWriter::new(Destination::stream(&mut output), TableFormat::Csv, columns);
/// table.row(["fever".into(), 3.into()])?;
/// table.finish()?;
/// assert_eq!(output, b"label,notes\nfever,3\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct TableWriter<'a> {
    destination: Destination<'a>,
    format: TableFormat,
    width: usize,
    page: Page,
}

impl<'a> TableWriter<'a> {
    /// The bytes that are handed on at a time.
    const PAGE: usize = 128 << 10;

    /// Starts a table.
    pub fn new(mut destination: Destination<'a>, format: TableFormat, columns: Vec<Column>) -> Self {
        let width = columns.len();
        destination.begin(format.head(columns));
        Self { destination, format, width, page: Page::default() }
    }

    /// Adds a row. The cells that it lacks at its end are empty.
    ///
    /// # Errors
    /// If the output cannot be written, or its format has no room for the row.
    pub fn row<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> io::Result<()> {
        let mut row = Row::new(&mut self.page.bytes, self.format);
        cells.into_iter().for_each(|cell| _ = row.cell(&cell));
        row.pad(self.width).end();
        if self.page.bytes.len() >= Self::PAGE {
            self.destination.write(std::mem::take(&mut self.page))?;
        }
        Ok(())
    }

    /// Completes the table.
    ///
    /// # Errors
    /// As for [`row`](Self::row).
    pub fn finish(self) -> io::Result<()> {
        self.destination.finish(self.page)
    }
}
