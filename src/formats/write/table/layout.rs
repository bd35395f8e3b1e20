//! Starts the encoder of a table's format.

use std::io;

use super::encoder::{Encoder, Numbered, Taken, Taker};
use super::{Column, TableFormat};
use crate::formats::Manifest;

/// The head of a table whose rows come as packed cells.
pub(crate) struct Layout {
    pub format: TableFormat,
    pub columns: Vec<Column>,
    /// If the first column numbers the rows, its first number. The pages then leave that cell out.
    pub numbered: Option<i64>,
}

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
