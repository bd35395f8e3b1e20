//! Tables of typed cells, as CSV, TSV, XLSX or Parquet.
//!
//! Any thread lays rows out in a page. For CSV those bytes are the output. For the other formats they are packed
//! cells, which the one [`Encoder`] of the destination takes in order.

mod encoder;
mod layout;
#[cfg(feature = "parquet")]
mod parquet;
mod row;
#[cfg(feature = "xlsx")]
mod workbook;

use std::path::Path;

pub(super) use crate::formats::{Cell, CellType, Column};
pub(crate) use encoder::{Encoder, Taker};
pub(crate) use layout::Layout;
pub(crate) use row::{Row, unpack};

use super::{OutputFormat, Page};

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
