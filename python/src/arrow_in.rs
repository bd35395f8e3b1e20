//! Reads texts and targets from Arrow columns, in the types that pandas, Polars, Parquet and Spark give them.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayRef, GenericListArray, OffsetSizeTrait, RecordBatch, downcast_integer_array};
use arrow_buffer::ArrowNativeType;
use arrow_schema::DataType;
use negspec::Target;

const BAD_TARGETS: &str = "`targets` must hold lists of [start, end], or of structs with `start` and `end` or `span`";

/// One row. A null text is an empty one.
pub struct Row<'a> {
    pub text: &'a str,
    pub lang: Option<&'a str>,
    /// In code points. None if an offset is missing or negative.
    pub targets: Option<Vec<Target>>,
    /// Why a cell of it could not be put into Arrow.
    pub refused: Option<&'a str>,
}

/// The rows of a batch whose first column is the text.
pub fn rows(batch: &RecordBatch) -> Result<Vec<Row<'_>>, String> {
    let count = batch.num_rows();
    let texts = strings(batch.columns().first().ok_or("there is no text column")?, "the text column")?;
    let (langs, refused) = (optional(batch, "lang")?, optional(batch, "refused")?);
    let targets = match batch.column_by_name("targets").filter(|column| !is_blank(column)) {
        Some(column) => targets(column)?,
        None => vec![Some(Vec::new()); count],
    };
    let rows = texts.into_iter().zip(langs).zip(targets).zip(refused).map(|(((text, lang), targets), refused)| Row {
        text: text.unwrap_or(""),
        lang: lang.filter(|lang| !lang.trim().is_empty()),
        targets,
        refused,
    });
    Ok(rows.collect())
}

/// The strings of a column, which are all null if the batch lacks it.
pub fn optional<'a>(batch: &'a RecordBatch, name: &str) -> Result<Vec<Option<&'a str>>, String> {
    batch.column_by_name(name).map_or(Ok(vec![None; batch.num_rows()]), |column| strings(column, &format!("`{name}`")))
}

/// Whether a column has no value, in which case its type is anyone's guess.
fn is_blank(column: &ArrayRef) -> bool {
    column.logical_null_count() == column.len()
}

fn strings<'a>(column: &'a ArrayRef, name: &str) -> Result<Vec<Option<&'a str>>, String> {
    match column.data_type() {
        _ if is_blank(column) => Ok(vec![None; column.len()]),
        DataType::Utf8 => Ok(column.as_string::<i32>().iter().collect()),
        DataType::LargeUtf8 => Ok(column.as_string::<i64>().iter().collect()),
        DataType::Utf8View => Ok(column.as_string_view().iter().collect()),
        DataType::Dictionary(..) => {
            let dictionary = column.as_any_dictionary();
            let (values, keys) = (strings(dictionary.values(), name)?, dictionary.normalized_keys().into_iter());
            Ok(keys.enumerate().map(|(row, key)| values[key].filter(|_| column.is_valid(row))).collect())
        }
        other => Err(format!("{name} must hold strings, not {other}")),
    }
}

fn offsets(column: &ArrayRef) -> Result<Vec<Option<usize>>, String> {
    let column = column.as_ref();
    downcast_integer_array!(
        column => Ok(column.iter().map(|offset| offset?.to_usize()).collect()),
        _ => Err(BAD_TARGETS.to_owned())
    )
}

/// The items of all the lists in a column, and each list's share of them.
fn lists(column: &ArrayRef) -> Result<(ArrayRef, Vec<Range<usize>>), String> {
    fn of<O: OffsetSizeTrait>(lists: &GenericListArray<O>) -> (ArrayRef, Vec<Range<usize>>) {
        // A slice of a table still holds the items of the whole.
        let edges = lists.offsets();
        let (first, last) = (edges[0].as_usize(), edges[lists.len()].as_usize());
        let share = |row: usize| edges[row].as_usize() - first..edges[row + 1].as_usize() - first;
        (lists.values().slice(first, last - first), (0..lists.len()).map(share).collect())
    }
    let (items, mut shares) = match *column.data_type() {
        DataType::List(_) => of(column.as_list::<i32>()),
        DataType::LargeList(_) => of(column.as_list::<i64>()),
        DataType::FixedSizeList(_, size) => {
            let share = |row: usize| row * size as usize..(row + 1) * size as usize;
            (column.as_fixed_size_list().values().clone(), (0..column.len()).map(share).collect())
        }
        _ => return Err(BAD_TARGETS.to_owned()),
    };
    (0..column.len()).filter(|&row| column.is_null(row)).for_each(|row| shares[row] = 0..0);
    Ok((items, shares))
}

fn spans(items: &ArrayRef) -> Result<Vec<Option<Range<usize>>>, String> {
    let Some(fields) = items.as_struct_opt() else {
        let (numbers, pairs) = lists(items)?;
        let numbers = offsets(&numbers)?;
        let span = |pair: Range<usize>| if let [start, end] = numbers[pair] { Some(start?..end?) } else { None };
        return Ok(pairs.into_iter().map(span).collect());
    };
    match ["span", "start", "end"].map(|name| fields.column_by_name(name)) {
        [Some(span), ..] => spans(span),
        [_, Some(starts), Some(ends)] => {
            Ok(offsets(starts)?.into_iter().zip(offsets(ends)?).map(|(start, end)| Some(start?..end?)).collect())
        }
        _ => Err(BAD_TARGETS.to_owned()),
    }
}

fn targets(column: &ArrayRef) -> Result<Vec<Option<Vec<Target>>>, String> {
    let (items, shares) = lists(column)?;
    let spans = if is_blank(&items) { vec![None; items.len()] } else { spans(&items)? };
    let labels = items.as_struct_opt().and_then(|fields| fields.column_by_name("label"));
    let labels = labels.map_or(Ok(vec![None; items.len()]), |labels| strings(labels, "`label`"))?;
    let target = |item: usize| {
        Some(Target {
            span: spans[item].clone().filter(|_| items.is_valid(item))?,
            label: labels[item].map(Into::into),
        })
    };
    Ok(shares.into_iter().map(|share| share.map(target).collect()).collect())
}
