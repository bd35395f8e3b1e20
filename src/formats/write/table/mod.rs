//! Tables of typed cells, as CSV, TSV, XLSX or Parquet.
//!
//! Any thread lays rows out in a page. For CSV those bytes are the output. For the other formats they are packed
//! cells, which the one [`Encoder`] of the destination takes in order.

mod cell;
mod encoder;
#[cfg(feature = "parquet")]
mod parquet;
mod row;
#[cfg(feature = "xlsx")]
mod workbook;

use std::io;
use std::path::Path;

pub use cell::{Cell, CellType, Column};
pub(crate) use encoder::{Encoder, Layout, Taker};
pub(crate) use row::{Row, unpack};

use super::{Destination, OutputFormat, Page};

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

    pub(super) fn is_binary(self) -> bool {
        self.separator().is_none()
    }

    /// What comes before the rows.
    pub(crate) fn head(self, columns: Vec<Column>) -> Page {
        let mut page = Page::default();
        if !self.is_binary() {
            columns.iter().fold(&mut Row::new(&mut page.bytes, self), |row, column| row.text(&column.name)).end();
        } else {
            page.table = Some(Layout { format: self, columns, numbered: None });
        }
        page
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
