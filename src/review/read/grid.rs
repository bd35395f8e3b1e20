//! A reviewed table, held whole: it is read more than once.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use serde_json::{Map, Value};

use super::ReviewOptions;
use crate::Error;
use crate::formats::read::{MISSING, same_name, whole_file};
use crate::formats::{ReadOptions, TableFile};
use crate::gold::{CHECK_MARKS, MAX_FILE, TICKS, tick};
use crate::review::sheet::{CONTEXT, REVIEWED};

pub(super) struct Grid {
    pub path: PathBuf,
    pub header: Vec<String>,
    /// Each with its line, and a cell for every column.
    pub rows: Vec<(usize, Vec<String>)>,
}

/// The cell of a column that may not be there, unless it is empty or marked as missing.
pub(super) fn filled(cells: &[String], column: Option<usize>) -> Option<&str> {
    Some(cells[column?].trim()).filter(|cell| !MISSING.contains(cell))
}

impl Grid {
    pub fn of_table(path: &Path, options: &ReadOptions) -> Result<Self, Error> {
        let keys = [&options.text_column, "id", "sentence", CONTEXT, REVIEWED];
        let (mut table, mut rows, mut size) = (TableFile::open_with(path, &keys, options)?, Vec::new(), 0);
        table.rows(|line, cells| {
            size += cells.iter().map(|cell| cell.len() + size_of::<String>()).sum::<usize>();
            rows.push((line, cells.iter().map(|&cell| cell.to_owned()).collect()));
            if size >> 20 < MAX_FILE { Ok(()) } else { Err(format!("larger than {MAX_FILE} MiB, the limit; split it")) }
        })?;
        let has = |at: usize, marks: &[&str]| {
            rows.iter()
                .any(|(_, cells): &(_, Vec<String>)| marks.contains(&cells[at].trim().trim_end_matches('\u{fe0f}')))
        };
        let is_mixed = |(at, _): &(usize, &String)| has(*at, &["x", "X"]) && has(*at, &CHECK_MARKS);
        if let Some((_, name)) = table.header().iter().enumerate().find(is_mixed) {
            let name = name.escape_debug();
            return Err(Error::file(
                path,
                format!("the column `{name}` has both ✓ and x, which may mean no there; write yes and no"),
            ));
        } else if rows.is_empty() {
            return Err(Error::file(path, "it has no rows"));
        }
        Ok(Self { path: path.to_owned(), header: table.header().to_vec(), rows })
    }

    /// JSON records with `labels`, as a table with a column for each label; unless the file is something else.
    pub fn of_json(path: &Path, options: &ReviewOptions) -> Result<Option<Self>, Error> {
        let Ok(text) = whole_file(path, MAX_FILE) else { return Ok(None) };
        let Ok(values) = serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<Vec<Value>, _>>()
        else {
            return Ok(None);
        };
        let records =
            values.iter().flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        let shown = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let cell = |value: &Value| if value.is_null() { String::new() } else { shown(value) };
        let mut header = IndexSet::from(["id", "lang", &options.read.text_column].map(str::to_owned));
        let (own, mut rows) = (header.len(), Vec::new());
        for (record, number) in records.zip(1..) {
            let labels: Map<String, Value> = match record.get("labels").unwrap_or(&Value::Null) {
                Value::Null => continue,
                Value::Object(answers) => answers.clone(),
                // A list names all that are present.
                Value::Array(present) => {
                    let spelt =
                        |name: String| options.labels.iter().find(|own| same_name(own, &name)).cloned().unwrap_or(name);
                    let absent = options.labels.iter().map(|label| (label.clone(), false.into()));
                    absent.chain(present.iter().map(|label| (spelt(shown(label)), true.into()))).collect()
                }
                _ => return Err(Error::file(path, format!("record {number}: `labels` must be a list or an object"))),
            };
            let mut cells: Vec<_> =
                header.iter().take(own).map(|name| record.get(name).map(cell).unwrap_or_default()).collect();
            for (label, answer) in labels {
                let column = header.insert_full(label).0;
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = cell(&answer);
            }
            rows.push((number, cells));
            if (rows.len() * header.len() * size_of::<String>()) >> 20 >= MAX_FILE {
                return Err(Error::file(
                    path,
                    format!("its table of labels is larger than {MAX_FILE} MiB, the limit; split it"),
                ));
            }
        }
        rows.iter_mut().for_each(|(_, cells)| cells.resize(header.len(), String::new()));
        Ok((!rows.is_empty()).then(|| Self { path: path.to_owned(), header: header.into_iter().collect(), rows }))
    }

    /// The column with the first of these names that any has.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.header.iter().position(|own| same_name(own, name)))
    }

    /// The column of the texts, unless it is empty throughout.
    pub fn texts(&self, options: &ReadOptions) -> Option<usize> {
        self.column(&[&options.text_column]).filter(|&at| self.rows.iter().any(|(_, cells)| !cells[at].is_empty()))
    }

    /// A reviewer's yes or no, if there is one.
    pub fn tick(&self, cells: &[String], column: Option<usize>) -> Result<Option<bool>, String> {
        let read = |(cell, at): (&str, usize)| {
            tick(cell).ok_or_else(|| format!("the cell under `{}` is neither yes nor no; {TICKS}", self.header[at]))
        };
        filled(cells, column).zip(column).map(read).transpose()
    }

    /// Calls `each` on the rows, and adds the file and the line to its message.
    pub fn each(&self, mut each: impl FnMut(usize, &[String]) -> Result<(), String>) -> Result<(), Error> {
        let failed = |line, message| Error::file(&self.path, format!("line {line}: {message}"));
        self.rows.iter().try_for_each(|(line, cells)| each(*line, cells).map_err(|message| failed(line, message)))
    }
}
