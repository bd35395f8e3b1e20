//! Lists of terms: one on each line, or a table with labels and synonyms.

use std::path::Path;

use super::decode::{self, INVALID, Stream};
use super::names::listed;
use super::{Input, ReadOptions, TableFile, table_file};
use crate::assertion::{LABEL, TERM, TermTable};
use crate::formats::problem::Flaw;
use crate::{Error, Term};

/// What stands around a list that was copied from Markdown.
const FENCE: &str = "```";

/// Reads a list of terms, gzipped or not.
///
/// A table has a header with the columns `term`, `label` and `synonyms`, or some of them. It may also have `regex`,
/// `exclude`, `absent_if`, `uncertain_if` and `chronic`. Its other columns, such as `code`, are the terms' fields.
/// Any other file has a term on each line, which is its own label.
///
/// # Errors
/// If the file cannot be read, has a bad row or has no term.
pub fn read_terms(path: &Path) -> Result<Vec<Term>, Error> {
    let input = Input::file(path);
    let plain = || match input.named_format()? {
        None => lines(input.open(None, Default::default())?, ReadOptions::default().record_limit),
        Some(_) => Err(Flaw::whole("a list of terms is plain text or a table")),
    };
    let terms =
        if TableFile::is_table(path) { table(path) } else { plain().map_err(|flaw| table_file::error(path, flaw)) }?;
    if terms.is_empty() { Err(Error::file(path, "there is no term in it")) } else { Ok(terms) }
}

fn lines(mut stream: Stream, limit: usize) -> Result<Vec<Term>, Flaw> {
    let (mut terms, mut bytes) = (Vec::new(), Vec::new());
    for line in 1.. {
        bytes.clear();
        match decode::read_line(&mut stream, &mut bytes, limit)? {
            0 => break,
            read if read > limit => return Err(Flaw::at(line, format!("longer than {} MiB, the limit", limit >> 20))),
            _ => {}
        }
        let text = str::from_utf8(&bytes).map_err(|_| Flaw::at(line, INVALID))?;
        // "#NOF" is a fracture, and "# " starts a comment.
        let is_term = |line: &&str| !matches!(*line, "" | "#") && !line.starts_with("# ") && !line.starts_with(FENCE);
        for term in text.split('\r').map(str::trim).filter(is_term) {
            if term.contains('\t') {
                return Err(Flaw::at(line, "a term holds a tab; a table needs a header and the extension .tsv"));
            }
            terms.push(term.into());
        }
    }
    Ok(terms)
}

fn table(path: &Path) -> Result<Vec<Term>, Error> {
    let mut file = TableFile::open(path, &[&TERM[..], &LABEL].concat())?;
    let mut terms = TermTable::new(file.header()).ok_or_else(|| {
        let found = listed(file.header().iter().map(String::as_str));
        Error::file(path, format!("there is no column `term` or `synonyms`; found: {found}"))
    })?;
    file.rows(|_, cells| if cells.first() == Some(&FENCE) { Ok(()) } else { terms.add(cells) })?;
    if file.is_quoted() {
        terms.drop_missing();
    }
    Ok(terms.finish())
}
