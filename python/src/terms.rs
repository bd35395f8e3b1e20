//! The `terms` of a detector, in each shape that Python may give them.

use std::path::PathBuf;

use negspec::Term;
use negspec::formats::plumbing::TermTable;
use negspec::formats::read_terms;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyMapping, PyString, PyTuple};

use crate::errors::{OptionError, building};

/// Reads a file, a mapping from labels to lists, or a list of terms or of a table's rows.
pub fn extract(terms: &Bound<'_, PyAny>) -> PyResult<Vec<Term>> {
    if let Ok(path) = terms.extract::<PathBuf>() {
        return terms.py().detach(|| read_terms(&path)).map_err(building);
    }
    let mut all = Vec::new();
    if let Ok(by_label) = terms.cast::<PyMapping>() {
        for item in by_label.items()? {
            let (label, list): (String, Bound<'_, PyAny>) = item.extract()?;
            all.extend(strings(&list)?.into_iter().map(|term| Term::new(term, &label)));
        }
        return Ok(all);
    }
    for (item, number) in terms.try_iter()?.zip(0..) {
        let item = item?;
        match item.cast::<PyMapping>() {
            Ok(cells) => {
                all.extend(row(cells)?.ok_or_else(|| OptionError::new_err(format!("row {number} has no `term`")))?)
            }
            Err(_) => all.push(item.cast::<PyString>()?.to_str()?.into()),
        }
    }
    Ok(all)
}

fn strings(list: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    if list.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("each label maps to a list of its terms"));
    }
    list.try_iter()?.map(|term| term?.extract()).collect()
}

/// The terms of a mapping from columns to cells, unless it has none.
fn row(cells: &Bound<'_, PyMapping>) -> PyResult<Option<Vec<Term>>> {
    let header: Vec<String> = cells.keys()?.extract()?;
    let cells: Vec<String> = cells.values()?.iter().map(|value| cell(&value)).collect::<PyResult<_>>()?;
    Ok(TermTable::new(&header).and_then(|mut table| {
        table.add(&Vec::from_iter(cells.iter().map(String::as_str))).ok()?;
        Some(table.finish())
    }))
}

/// A value as a file would have it. pandas has NaN for a missing one, and makes floats of the codes around that.
fn cell(value: &Bound<'_, PyAny>) -> PyResult<String> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return Ok(strings(value)?.into_iter().map(|phrase| phrase + "|").collect());
    }
    Ok(match value.cast::<PyFloat>().map(|number| number.value()) {
        Ok(number) if number.is_nan() => String::new(),
        Ok(number) => number.to_string(),
        Err(_) if value.is_none() => String::new(),
        Err(_) => Some(value.str()?.to_string()).filter(|text| text != "<NA>").unwrap_or_default(),
    })
}
