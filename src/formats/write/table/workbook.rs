//! An Excel workbook of one sheet. Its rows wait in a temporary file without a name.

use std::borrow::Cow;
use std::io::{self, Seek, Write};

use rust_xlsxwriter::{DocProperties, Format, Workbook, Worksheet, XlsxError};

use super::{Cell, CellType, Column, Encoder};
use crate::formats::Manifest;

// Excel's limits. Texts are measured in UTF-16.
const MAX_ROWS: u32 = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
const MAX_CELL: usize = 32_767;
const MAX_PROPERTY: usize = 255;
/// Excel shows 15 digits of a number, and puts zeros for the rest. From 12 on it shows an exponent.
const MAX_WHOLE: u64 = 100_000_000_000;
/// What ends a text that had no room.
const CUT: &str = "…[cut]";

pub(super) struct WorkbookEncoder {
    workbook: Workbook,
    sheet: Worksheet,
    columns: u16,
    rows: u32,
}

impl WorkbookEncoder {
    pub fn new(columns: &[Column], manifest: Option<&Manifest>) -> io::Result<Self> {
        if columns.len() > MAX_COLUMNS {
            return Err(too_many(MAX_COLUMNS, "columns"));
        }
        let mut workbook = Workbook::new();
        let add = |properties: DocProperties, (name, value): (String, String)| {
            properties.set_custom_property(format!("negspec.{name}"), &*fitted(&value, MAX_PROPERTY))
        };
        workbook.set_properties(&manifest.into_iter().flat_map(Manifest::entries).fold(DocProperties::new(), add));
        let mut sheet = workbook.new_worksheet_with_constant_memory().map_err(failed)?;
        sheet.set_name("negspec").and_then(|sheet| sheet.set_freeze_panes(1, 0)).map_err(failed)?;
        let bold = Format::new().set_bold();
        for (Column { name, holds }, at) in columns.iter().zip(0..) {
            let least = if name.ends_with("sentence") { 60 } else { [8, 14][usize::from(*holds == CellType::Text)] };
            sheet.set_column_width(at, (name.chars().count() + 4).clamp(least, 60) as f64).map_err(failed)?;
            sheet.write_string_with_format(0, at, fitted(name, MAX_CELL), &bold).map_err(failed)?;
        }
        Ok(Self { workbook, sheet, columns: columns.len() as u16, rows: 1 })
    }
}

impl Encoder for WorkbookEncoder {
    fn row(&mut self, cells: &[Cell<'_>], _: &mut Vec<u8>) -> io::Result<()> {
        let (sheet, row) = (&mut self.sheet, self.rows);
        if row == MAX_ROWS {
            return Err(too_many(MAX_ROWS as usize, "rows"));
        }
        for (cell, at) in cells.iter().zip(0..self.columns) {
            let written = match *cell {
                Cell::Empty => continue,
                Cell::Integer(value) if value.unsigned_abs() < MAX_WHOLE => sheet.write_number(row, at, value as f64),
                Cell::Number(value) => sheet.write_number(row, at, value),
                Cell::Boolean(value) => sheet.write_boolean(row, at, value),
                Cell::Text(_) | Cell::Integer(_) => sheet.write_string(row, at, fitted(&cell.shown(), MAX_CELL)),
            };
            written.map_err(failed)?;
        }
        self.rows += 1;
        Ok(())
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        let Self { mut workbook, mut sheet, columns, rows } = *self;
        sheet.autofilter(0, 0, rows - 1, columns.saturating_sub(1)).map_err(failed)?;
        workbook.push_worksheet(sheet);
        let mut file = tempfile::tempfile()?;
        workbook.save_to_writer(io::BufWriter::new(&file)).map_err(failed)?;
        file.rewind()?;
        io::copy(&mut io::BufReader::with_capacity(1 << 20, file), out).map(drop)
    }
}

/// The text or, if it is longer than `limit`, its start and a mark.
fn fitted(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit || text.encode_utf16().count() <= limit {
        return text.into();
    }
    let mut room = limit - CUT.chars().count();
    let fits = |c: &char| room.checked_sub(c.len_utf16()).inspect(|&rest| room = rest).is_some();
    text.chars().take_while(fits).chain(CUT.chars()).collect()
}

fn too_many(limit: usize, what: &str) -> io::Error {
    io::Error::other(format!("the table has more than {limit} {what}, which is Excel's limit; write CSV or Parquet"))
}

fn failed(error: XlsxError) -> io::Error {
    match error {
        XlsxError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_past_the_last_of_a_sheet_is_refused() {
        let mut encoder = WorkbookEncoder::new(&[Column::text("label")], None).unwrap();
        encoder.rows = MAX_ROWS - 1;
        encoder.row(&["fever".into()], &mut Vec::new()).unwrap();
        let refusal = encoder.row(&["cough".into()], &mut Vec::new()).unwrap_err();
        assert!(refusal.to_string().contains("more than 1048576 rows"));
    }
}
