//! Takes packed rows in their order, and stores them.

use std::io::{self, Write};

use super::{Cell, Column, Row, TableFormat};
use crate::formats::Manifest;

/// The head of a table whose rows come as packed cells.
pub(crate) struct Layout {
    pub format: TableFormat,
    pub columns: Vec<Column>,
    /// If the first column numbers the rows, its first number. The pages then leave that cell out.
    pub numbered: Option<i64>,
}

/// Stores rows, and gives `out` the bytes as they become ready.
pub(crate) trait Encoder {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()>;
    fn finish(self: Box<Self>, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// A caller's own use for a table's rows. It is given the columns with each.
pub(crate) type Taker<'a> = Box<dyn FnMut(&[Column], &[Cell<'_>]) -> io::Result<()> + 'a>;

impl Layout {
    /// Starts the table. `taker` gets its rows, which are then not stored.
    #[cfg_attr(not(any(feature = "xlsx", feature = "parquet")), allow(unused_variables))]
    pub(crate) fn encoder<'a>(
        self,
        manifest: Option<&Manifest>,
        taker: Option<Taker<'a>>,
        out: &mut Vec<u8>,
    ) -> io::Result<Box<dyn Encoder + 'a>> {
        let Self { format, columns, numbered } = self;
        let encoder: Box<dyn Encoder> = match (taker, format) {
            (Some(taker), _) => Box::new(Taken(columns, taker)),
            (_, TableFormat::Csv | TableFormat::Tsv) => {
                out.append(&mut format.head(columns).bytes);
                Box::new(format)
            }
            #[cfg(feature = "xlsx")]
            (_, TableFormat::Xlsx) => Box::new(super::workbook::WorkbookEncoder::new(&columns, manifest)?),
            #[cfg(not(feature = "xlsx"))]
            (_, TableFormat::Xlsx) => return Err(io::Error::other(crate::formats::problem::unbuilt("XLSX"))),
            #[cfg(feature = "parquet")]
            (_, TableFormat::Parquet) => Box::new(super::parquet::ParquetEncoder::new(columns, manifest)?),
            #[cfg(not(feature = "parquet"))]
            (_, TableFormat::Parquet) => return Err(io::Error::other(crate::formats::problem::unbuilt("Parquet"))),
        };
        Ok(match numbered {
            Some(next) => Box::new(Numbered { next, encoder }),
            None => encoder,
        })
    }
}

/// As separated text.
impl Encoder for TableFormat {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()> {
        cells.iter().fold(&mut Row::new(out, *self), Row::cell).end();
        Ok(())
    }
}

struct Taken<'a>(Vec<Column>, Taker<'a>);

impl Encoder for Taken<'_> {
    fn row(&mut self, cells: &[Cell<'_>], _: &mut Vec<u8>) -> io::Result<()> {
        (self.1)(&self.0, cells)
    }
}

struct Numbered<'a> {
    next: i64,
    encoder: Box<dyn Encoder + 'a>,
}

impl Encoder for Numbered<'_> {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()> {
        self.next += 1;
        self.encoder.row(&[&[Cell::Integer(self.next - 1)], cells].concat(), out)
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        self.encoder.finish(out)
    }
}
