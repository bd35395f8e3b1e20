//! Writes a table that is not an analysis's.

use std::io;

use super::table::{Row, TableFormat};
use super::{Destination, Page};
use crate::formats::{Cell, Column};

/// Writes a table row by row. A file appears only once the table is [finished](Self::finish).
///
/// ```
/// use negspec::formats::plumbing::{CellType, Column, TableFormat, TableWriter};
/// use negspec::formats::Destination;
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
