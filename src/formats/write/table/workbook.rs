//! An Excel workbook of one sheet. Its rows wait in a temporary file without a name.

use std::borrow::Cow;
use std::io::{self, Seek, Write};

use rust_xlsxwriter::{DataValidation, DocProperties, Format, Note, Workbook, Worksheet, XlsxError};

use super::{Cell, CellType, Column, Encoder};
use crate::formats::Manifest;
use crate::formats::cell::Purpose;
use crate::formats::marks::OTHER;

// Excel's limits. Texts are measured in UTF-16.
const MAX_ROWS: u32 = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
const MAX_CELL: usize = 32_767;
const MAX_PROPERTY: usize = 255;
/// Excel shows 15 digits of a number, and puts zeros for the rest. From 12 on it shows an exponent.
const MAX_WHOLE: u64 = 100_000_000_000;
/// What ends a text that had no room.
const CUT: &str = "…[cut]";
/// Behind the names of the columns that a person is to fill in.
const PALE_YELLOW: u32 = 0xFF_F2_CC;

pub(super) struct WorkbookEncoder {
    workbook: Workbook,
    sheet: Worksheet,
    columns: Vec<Purpose>,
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
        columns.iter().zip(0..).try_for_each(|(column, at)| head(&mut sheet, column, at)).map_err(failed)?;
        Ok(Self { workbook, sheet, columns: columns.iter().map(|column| column.purpose).collect(), rows: 1 })
    }
}

/// Writes a column's name, and lays the column out.
fn head(sheet: &mut Worksheet, Column { name, holds, purpose, hint }: &Column, at: u16) -> Result<(), XlsxError> {
    let mut format = Format::new().set_bold();
    let mut least = if name.ends_with("sentence") { 60 } else { [8, 14][usize::from(*holds == CellType::Text)] };
    match purpose {
        Purpose::Data => {}
        Purpose::Reading => {
            sheet.set_column_format(at, &Format::new().set_text_wrap())?;
            least = least.max(30);
        }
        Purpose::Ticking => (format, least) = (format.set_background_color(PALE_YELLOW), 8),
    }
    if let Some(hint) = hint {
        sheet.insert_note(0, at, &Note::new(*hint).set_author("negspec").set_width(260).set_height(120))?;
    }
    sheet.set_column_width(at, (name.chars().count() + 4).clamp(least, 60) as f64)?;
    sheet.write_string_with_format(0, at, fitted(name, MAX_CELL), &format).map(drop)
}

/// Writes a text with its mention in bold.
fn write_prose<'a>(sheet: &'a mut Worksheet, row: u32, at: u16, text: &str) -> Result<&'a mut Worksheet, XlsxError> {
    let [open, close] = OTHER;
    let mention = text.find(open).and_then(|start| Some((start, start + text[start..].find(close)? + close.len())));
    // With formats, a cell's markup and escapes count towards its limit.
    let Some((start, end)) = mention.filter(|_| text.len() < MAX_CELL / 8) else {
        return sheet.write_string(row, at, text);
    };
    let (plain, bold) = (Format::new(), Format::new().set_bold());
    let mut pieces = vec![(&plain, &text[..start]), (&bold, &text[start..end]), (&plain, &text[end..])];
    pieces.retain(|(_, piece)| !piece.is_empty());
    sheet.write_rich_string_with_format(row, at, &pieces, &Format::new().set_text_wrap())
}

impl Encoder for WorkbookEncoder {
    fn row(&mut self, cells: &[Cell<'_>], _: &mut Vec<u8>) -> io::Result<()> {
        let (sheet, row) = (&mut self.sheet, self.rows);
        if row == MAX_ROWS {
            return Err(too_many(MAX_ROWS as usize, "rows"));
        }
        for ((cell, purpose), at) in cells.iter().zip(&self.columns).zip(0..) {
            let written = match *cell {
                Cell::Empty => continue,
                Cell::Integer(value) if value.unsigned_abs() < MAX_WHOLE => sheet.write_number(row, at, value as f64),
                Cell::Number(value) => sheet.write_number(row, at, value),
                Cell::Boolean(value) => sheet.write_boolean(row, at, value),
                Cell::Text(_) if *purpose == Purpose::Reading => {
                    write_prose(sheet, row, at, &fitted(&cell.shown(), MAX_CELL))
                }
                Cell::Text(_) | Cell::Integer(_) => sheet.write_string(row, at, fitted(&cell.shown(), MAX_CELL)),
            };
            written.map_err(failed)?;
        }
        self.rows += 1;
        Ok(())
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        let Self { mut workbook, mut sheet, columns, rows } = *self;
        sheet.autofilter(0, 0, rows - 1, columns.len().saturating_sub(1) as u16).map_err(failed)?;
        // The list only offers its words: other ways to say yes may be typed.
        let choices =
            DataValidation::new().allow_list_strings(&["yes", "no"]).map_err(failed)?.show_error_message(false);
        for (_, at) in columns.iter().zip(0..).filter(|(purpose, _)| **purpose == Purpose::Ticking && rows > 1) {
            sheet.add_data_validation(1, at, rows - 1, at, &choices).map_err(failed)?;
        }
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
