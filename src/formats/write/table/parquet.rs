//! Apache Parquet, a group of rows at a time.

use std::io::{self, Write};
use std::sync::Arc;

use parquet::basic::{Compression, LogicalType, Repetition, Type as Physical};
use parquet::column::writer::ColumnWriter;
use parquet::data_type::ByteArray;
use parquet::errors::ParquetError;
use parquet::file::metadata::KeyValue;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::Type;

use super::{Cell, CellType, Column, Encoder};
use crate::formats::Manifest;

/// The bytes of cells in a group of rows, all of which are held until it is written.
const GROUP: usize = 32 << 20;
/// The values that are given to the library at a time.
const SLICE: usize = 1024;
/// The key of the manifest among the file's metadata.
const MANIFEST: &str = "negspec";

/// A column of the current group.
#[derive(Default)]
struct Values {
    /// For each row, 1 or else 0 for null.
    filled: Vec<i16>,
    /// The texts end to end, and where each ends.
    text: Vec<u8>,
    ends: Vec<usize>,
    integers: Vec<i64>,
    numbers: Vec<f64>,
    booleans: Vec<bool>,
}

pub(super) struct ParquetEncoder {
    file: SerializedFileWriter<Vec<u8>>,
    columns: Vec<(Column, Values)>,
    held: usize,
}

impl ParquetEncoder {
    pub fn new(columns: Vec<Column>, manifest: Option<&Manifest>) -> io::Result<Self> {
        let field = |column: &Column| {
            let (physical, logical) = match column.holds {
                CellType::Text => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
                CellType::Integer => (Physical::INT64, None),
                CellType::Number => (Physical::DOUBLE, None),
                CellType::Boolean => (Physical::BOOLEAN, None),
            };
            let field = Type::primitive_type_builder(&column.name, physical).with_logical_type(logical);
            field.with_repetition(Repetition::OPTIONAL).build().map(Arc::new)
        };
        let fields = columns.iter().map(field).collect::<Result<_, _>>()?;
        let schema = Type::group_type_builder("schema").with_fields(fields).build()?;
        let metadata = manifest.map(|manifest| vec![KeyValue::new(MANIFEST.to_owned(), manifest.to_json())]);
        let properties = WriterProperties::builder().set_compression(Compression::SNAPPY);
        let properties = Arc::new(properties.set_key_value_metadata(metadata).build());
        let file = SerializedFileWriter::new(Vec::new(), Arc::new(schema), properties)?;
        Ok(Self { file, columns: columns.into_iter().map(|column| (column, Values::default())).collect(), held: 0 })
    }

    fn write_group(&mut self) -> Result<(), ParquetError> {
        let mut group = self.file.next_row_group()?;
        for (_, values) in &mut self.columns {
            let (values, Some(mut column)) = (std::mem::take(values), group.next_column()?) else { break };
            let filled = Some(&values.filled[..]);
            match column.untyped() {
                ColumnWriter::Int64ColumnWriter(out) => _ = out.write_batch(&values.integers, filled, None)?,
                ColumnWriter::DoubleColumnWriter(out) => _ = out.write_batch(&values.numbers, filled, None)?,
                ColumnWriter::BoolColumnWriter(out) => _ = out.write_batch(&values.booleans, filled, None)?,
                ColumnWriter::ByteArrayColumnWriter(out) => {
                    let (all, mut start) = (ByteArray::from(values.text), 0);
                    let text = |&end: &usize| all.slice(start, end - std::mem::replace(&mut start, end));
                    let mut texts = values.ends.iter().map(text);
                    for filled in values.filled.chunks(SLICE) {
                        let texts: Vec<_> = texts.by_ref().take(filled.iter().sum::<i16>() as usize).collect();
                        out.write_batch(&texts, Some(filled), None)?;
                    }
                }
                _ => {}
            }
            column.close()?;
        }
        self.held = 0;
        group.close().map(drop)
    }
}

impl Encoder for ParquetEncoder {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()> {
        for ((column, values), cell) in self.columns.iter_mut().zip(cells) {
            values.filled.push((*cell != Cell::Empty).into());
            match (column.holds, cell) {
                (_, Cell::Empty) => {}
                (CellType::Text, cell) => {
                    let text = cell.shown();
                    values.text.extend_from_slice(text.as_bytes());
                    values.ends.push(values.text.len());
                    self.held += text.len();
                }
                (CellType::Integer, &Cell::Integer(value)) => values.integers.push(value),
                (CellType::Number, &Cell::Integer(value)) => values.numbers.push(value as f64),
                (CellType::Number, &Cell::Number(value)) => values.numbers.push(value),
                // With an exponent, it has come as it was written.
                (CellType::Number, Cell::Text(text)) if let Ok(value) = text.parse() => values.numbers.push(value),
                (CellType::Boolean, &Cell::Boolean(value)) => values.booleans.push(value),
                _ => {
                    let name = &column.name;
                    return Err(io::Error::other(format!("the inputs give the column `{name}` different types")));
                }
            }
            self.held += size_of::<i16>() + size_of::<i64>();
        }
        if self.held >= GROUP {
            self.write_group()?;
            out.append(self.file.inner_mut());
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        if self.held > 0 {
            self.write_group()?;
        }
        out.write_all(&self.file.into_inner()?)
    }
}
