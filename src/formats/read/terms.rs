//! Lists of terms: one on each line, or a table with labels and synonyms.

use std::path::Path;

use super::decode::{self, INVALID, Stream};
use super::names::listed;
use super::record::same_name;
use super::table::{Quotes, TableReader};
use super::{Input, InputFormat, ReadOptions};
use crate::formats::problem::Flaw;
use crate::{Error, Term};

const TERM: [&str; 5] = ["term", "terms", "phrase", "literal", "text"];
const LABEL: [&str; 3] = ["label", "labels", "category"];

/// Reads a list of terms, gzipped or not.
///
/// A `.csv` or `.tsv` file has a header with the columns `term`, `label` and `synonyms`, or some of them.
/// Any other file has a term on each line, which is its own label.
///
/// # Errors
/// If the file cannot be read, has a bad row or has no term.
pub fn read_terms(path: &Path) -> Result<Vec<Term>, Error> {
    let (input, limit) = (Input::file(path), ReadOptions::default().record_limit);
    let read = || match (input.named_format()?, input.open(None, Default::default())?) {
        (None, stream) => lines(stream, limit),
        (Some(InputFormat::Csv), stream) => table(stream, limit),
        _ => Err(Flaw::whole("a list of terms is plain text or CSV")),
    };
    match read() {
        Ok(terms) if terms.is_empty() => Err(Error::file(path, "there is no term in it")),
        Ok(terms) => Ok(terms),
        Err(Flaw { line, message }) => {
            let message = message.replace(INVALID, "not valid UTF-8; save the file in that encoding");
            Err(Error::file(path, line.map_or(message.clone(), |line| format!("line {line}: {message}"))))
        }
    }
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
        for term in text.split('\r').map(str::trim).filter(|term| !matches!(*term, "" | "#") && !term.starts_with("# "))
        {
            if term.contains('\t') {
                return Err(Flaw::at(line, "a term holds a tab; a table needs a header and the extension .tsv"));
            }
            terms.push(term.into());
        }
    }
    Ok(terms)
}

fn table(stream: Stream, limit: usize) -> Result<Vec<Term>, Flaw> {
    let among = |known: &[&str], name: &str| known.iter().any(|known| same_name(name, known));
    let is_key = |name: &str| among(&TERM, name) || among(&LABEL, name);
    let missing = |found: &str| format!("there is no header with a column `term` or `label`; found: {found}");
    let mut reader = TableReader::new(stream, limit, Quotes::Auto, is_key, missing)?;
    let header = reader.header().to_vec();
    let column = |known: &[&str]| header.iter().position(|name| among(known, name));
    let (term, label) = (column(&TERM), column(&LABEL));
    let synonyms: Vec<_> = (0..header.len()).filter(|&at| header[at].to_lowercase().starts_with("synonym")).collect();
    if term.is_none() && synonyms.is_empty() && header.len() > 1 {
        let found = listed(header.iter().map(String::as_str));
        return Err(Flaw::whole(format!("there is no column `term` or `synonyms`; found: {found}")));
    }
    // R writes `NA` for an empty cell. It is sodium only as a term, or as the synonym of just one.
    let (mut terms, mut maybe_sodium) = (Vec::new(), Vec::new());
    while let Some(rows) = reader.next_rows()? {
        for (line, cells) in rows.iter() {
            let cells = cells.map_err(|fault| Flaw::at(line, fault))?;
            let cell = |column: Option<usize>| column.map(|at| cells[at].trim()).filter(|cell| !cell.is_empty());
            // Without a term, the label is one.
            let name = cell(term).or(cell(label)).ok_or_else(|| Flaw::at(line, "the row has no term or label"))?;
            let label = cell(label).filter(|&label| label != "NA").unwrap_or(name);
            terms.push(Term::new(name, label));
            for cell in synonyms.iter().map(|&at| cells[at].trim()) {
                let list = if cell == "NA" { &mut maybe_sodium } else { &mut terms };
                list.extend(split_synonyms(cell).map(|text| Term::new(text, label)));
            }
        }
    }
    if maybe_sodium.len() == 1 && !reader.is_quoted() {
        terms.append(&mut maybe_sodium);
    }
    Ok(terms)
}

/// Cuts at bars, semicolons and line breaks or, in a cell with none, at commas outside numbers.
fn split_synonyms(cell: &str) -> impl Iterator<Item = &str> {
    let strong = |c: char| matches!(c, '|' | ';' | '；' | '؛' | '\n');
    let at_commas = !cell.trim().contains(strong);
    let mut following = cell.chars().skip(1);
    let separates = move |c: char| {
        let digit_follows = following.next().is_some_and(|next| next.is_ascii_digit());
        strong(c) || at_commas && matches!(c, ',' | '，' | '、' | '،') && !digit_follows
    };
    cell.split(separates).map(str::trim).filter(|synonym| !synonym.is_empty())
}
