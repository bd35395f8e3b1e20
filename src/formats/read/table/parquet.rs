//! Apache Parquet, a few rows at a time.

use std::sync::Arc;

use parquet::basic::{Compression, ConvertedType, LogicalType, TimeUnit, Type as Physical};
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;
use parquet::record::reader::RowIter;
use parquet::schema::types::{Type, TypePtr};
use serde_json::Value as Json;

use super::rows::{Columns, Rows};
use super::{Table, Wanted};
use crate::formats::CellType;
use crate::formats::hex::hex;
use crate::formats::problem::Flaw;
use crate::formats::read::stored::{self, Progress, Stored};

const FORMAT: &str = "Parquet";
/// The values that are decoded at a time. Each keeps its whole page in memory.
const VALUES: usize = 32;

pub(super) struct ParquetReader {
    rows: RowIter<'static>,
    types: Vec<TypePtr>,
    columns: Arc<Columns>,
    limit: usize,
    read: usize,
    total: usize,
    progress: Progress,
}

impl ParquetReader {
    pub fn new(Stored { file, progress }: Stored, wanted: &Wanted, limit: usize) -> Result<Self, Flaw> {
        let file = stored::guarded(FORMAT, || SerializedFileReader::new(file).map_err(|_| stored::damaged(FORMAT)))?;
        let mut chunks = file.metadata().row_groups().iter().flat_map(|group| group.columns());
        if chunks.any(|chunk| matches!(chunk.compression(), Compression::BROTLI(_) | Compression::LZO)) {
            return Err(Flaw::whole("Brotli and LZO cannot be read; write the file with snappy, zstd, gzip or lz4"));
        }
        let about = file.metadata().file_metadata();
        let (types, total) = (about.schema().get_fields().to_vec(), about.num_rows() as usize);
        let header: Vec<_> = types.iter().map(|column| column.name().trim().to_owned()).collect();
        if !header.iter().any(|name| wanted.is_key(name)) {
            return Err(wanted.missing(header.iter().map(String::as_str)));
        }
        let mut columns = Columns::new(header, false, |name| wanted.is_key(name));
        columns.json = types.iter().map(|column| holds(column)).collect();
        let rows = RowIter::from_file_into(Box::new(file)).with_batch_size(VALUES);
        Ok(Self { rows, types, columns: Arc::new(columns), limit, read: 0, total, progress })
    }

    fn fill(&mut self, rows: &mut Rows) -> Result<(), Flaw> {
        while !rows.is_full()
            && let Some(row) = self.rows.next()
        {
            self.read += 1;
            let row = row.map_err(|_| Flaw { line: Some(self.read), ..stored::damaged(FORMAT) })?;
            let cells = row.into_columns().into_iter().zip(&self.types).zip(&self.columns.json).enumerate();
            let cells = cells.map(|(at, (((_, field), column), json))| match field {
                // Whether these are valid is tested with the row.
                Field::Bytes(bytes) if at == self.columns.key => bytes.data().to_vec(),
                field => match value(field, Some(column)) {
                    Json::Null => Vec::new(),
                    Json::String(text) if json.is_none() => text.into_bytes(),
                    other => other.to_string().into_bytes(),
                },
            });
            rows.push(self.read, self.read, &cells.collect::<Vec<_>>(), None, self.limit);
        }
        Ok(())
    }
}

impl Table for ParquetReader {
    fn header(&self) -> &[String] {
        self.columns.header()
    }

    fn next_rows(&mut self) -> Result<Option<Rows>, Flaw> {
        let mut rows = Rows::new(self.columns.clone());
        stored::guarded(FORMAT, || self.fill(&mut rows))?;
        self.progress.add(rows.rows.len(), self.total);
        Ok(Some(rows).filter(|rows| !rows.rows.is_empty()))
    }
}

/// What a column holds if its cells are JSON, and not text. Lists and structs are JSON that a table shows as text.
fn holds(column: &Type) -> Option<CellType> {
    use ConvertedType::{DATE, DECIMAL, TIME_MICROS, TIME_MILLIS, TIMESTAMP_MICROS, TIMESTAMP_MILLIS, UINT_64};
    let about = column.get_basic_info();
    if column.is_group() || about.converted_type() == UINT_64 {
        return Some(CellType::Text);
    }
    let is_time = matches!(about.logical_type_ref(), Some(LogicalType::Timestamp(_) | LogicalType::Time(_)));
    match (column.get_physical_type(), about.converted_type()) {
        (_, DATE | DECIMAL | TIME_MICROS | TIME_MILLIS | TIMESTAMP_MICROS | TIMESTAMP_MILLIS) => None,
        _ if is_time || about.logical_type_ref() == Some(&LogicalType::Unknown) => None,
        (Physical::BOOLEAN, _) => Some(CellType::Boolean),
        (Physical::INT32 | Physical::INT64, _) => Some(CellType::Integer),
        (Physical::FLOAT | Physical::DOUBLE, _) => Some(CellType::Number),
        _ => None,
    }
}

/// `column` is none inside a list or a struct.
fn value(field: Field, column: Option<&Type>) -> Json {
    let logical = column.and_then(|column| column.get_basic_info().logical_type_ref());
    let inner = |field: &Field| value(field.clone(), None);
    let utc = matches!(logical, Some(LogicalType::Timestamp(time)) if time.is_adjusted_to_u_t_c);
    match (field, logical) {
        (Field::Null, _) => Json::Null,
        (Field::Str(text), _) => text.into(),
        (Field::Bool(value), _) => value.into(),
        (Field::Long(count), Some(LogicalType::Timestamp(time))) => match time.unit {
            TimeUnit::MILLIS => moment(count.saturating_mul(1000), utc),
            TimeUnit::MICROS => moment(count, utc),
            TimeUnit::NANOS => moment(count.div_euclid(1000), utc),
        },
        (Field::TimestampMillis(count), _) => moment(count.saturating_mul(1000), utc),
        (Field::TimestampMicros(count), _) => moment(count, utc),
        (Field::Long(count), Some(LogicalType::Time(_))) => Field::TimeMicros(count / 1000).to_string().into(),
        (Field::Long(value), _) => value.into(),
        (Field::Int(value), _) => value.into(),
        (Field::Float(value), _) => number(&value.to_string()),
        (Field::Double(value), _) => number(&value.to_string()),
        (Field::Bytes(bytes), Some(LogicalType::Uuid)) if bytes.len() == 16 => {
            [0..4, 4..6, 6..8, 8..10, 10..16].map(|group| hex(&bytes.data()[group])).join("-").into()
        }
        (Field::Bytes(bytes), _) => bytes.as_utf8().map_or_else(|_| hex(bytes.data()), str::to_owned).into(),
        (Field::Group(row), _) => {
            // A struct has every field that any row needs.
            let fields = row.into_columns().into_iter().filter(|(_, field)| *field != Field::Null);
            Json::Object(fields.map(|(name, field)| (name, value(field, None))).collect())
        }
        (Field::ListInternal(list), _) => list.elements().iter().map(inner).collect(),
        (Field::MapInternal(map), _) => {
            let name = |key: &Field| inner(key).as_str().map_or_else(|| key.to_string(), str::to_owned);
            Json::Object(map.entries().iter().map(|(key, field)| (name(key), inner(field))).collect())
        }
        // A whole decimal, such as an id from Oracle, is printed with a point after it.
        (decimal @ Field::Decimal(_), _) => decimal.to_string().trim_end_matches('.').into(),
        (time @ (Field::Date(_) | Field::TimeMillis(_) | Field::TimeMicros(_)), _) => time.to_string().into(),
        (other, _) => number(&other.to_string()),
    }
}

/// pandas makes floats of the ids in a column with a gap, so a whole number has no `.0`. NaN is null.
fn number(digits: &str) -> Json {
    digits.parse().map_or(Json::Null, Json::Number)
}

/// Microseconds since 1970 in ISO 8601. A local midnight is only its date.
fn moment(microseconds: i64, utc: bool) -> Json {
    let printed = Field::TimestampMicros(microseconds).to_string();
    let mut parts = printed.split(' ');
    let (date, time) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
    match time.trim_end_matches('0').trim_end_matches('.') {
        time if utc => format!("{date}T{time}Z").into(),
        "00:00:00" => date.into(),
        time => format!("{date}T{time}").into(),
    }
}
