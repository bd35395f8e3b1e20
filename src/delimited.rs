//! The rows of a table that is held in memory.

use csv::{ReaderBuilder, StringRecord};

/// Rows of any width, among them the header.
pub(crate) fn rows(table: &[u8], separator: u8) -> impl Iterator<Item = csv::Result<StringRecord>> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(table.len().clamp(1, 8 << 10));
    reader.from_reader(table).into_records()
}

/// The first of them, which has no cells if it cannot be read.
pub(crate) fn first_row(table: &[u8], separator: u8) -> StringRecord {
    rows(table, separator).next().and_then(Result::ok).unwrap_or_default()
}
