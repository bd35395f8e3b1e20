//! The texts that a table's rows speak of: in a column of its own, or in notes that it names by their ids.

use rustc_hash::FxHashMap;

use super::ReviewOptions;
use super::grid::{Grid, filled};
use crate::Error;
use crate::formats::read::{Batches, Content};
use crate::review::Review;

struct Note {
    id: String,
    language: Option<String>,
    text: String,
    /// Its index among the review's texts, once a row has needed it.
    known: Option<usize>,
}

pub(super) struct Texts {
    id: Option<usize>,
    lang: Option<usize>,
    column: Option<usize>,
    /// By their [`loose`] ids.
    notes: FxHashMap<String, Vec<Note>>,
}

/// An id as it is after a spreadsheet has taken it for a number.
fn loose(id: &str) -> &str {
    let digits = id.trim().strip_suffix(".0").unwrap_or(id.trim());
    if digits.bytes().all(|byte| byte.is_ascii_digit()) { digits.trim_start_matches('0') } else { id.trim() }
}

impl Texts {
    /// The table's own texts, or else those of the notes that it names; unless there are neither.
    pub fn new(grid: &Grid, options: &ReviewOptions) -> Result<Option<Self>, Error> {
        let (id, column) = (grid.column(&["id"]), grid.texts(&options.read));
        let mut texts = Self { id, lang: grid.column(&["lang"]), column, notes: FxHashMap::default() };
        if column.is_some() || options.notes.is_empty() {
            return Ok(column.map(|_| texts));
        }
        let id =
            id.ok_or_else(|| Error::file(&grid.path, "there is no column `id` by which to find each row's note"))?;
        texts.notes.extend(grid.rows.iter().map(|(_, cells)| (loose(&cells[id]).to_owned(), Vec::new())));
        for batch in Batches::new(options.notes.clone(), &options.read) {
            let (mut failure, continues) = (None, matches!(&batch.content, Content::Part(part) if part.offset > 0));
            batch.records(&options.read, |record| {
                let Ok(record) = record.map_err(|rejected| failure = Some(rejected.flaw)) else { return false };
                let id = record.id.shown();
                let Some(notes) = texts.notes.get_mut(loose(&id)) else { return true };
                match notes.last_mut().filter(|_| continues) {
                    Some(note) => note.text += &record.text,
                    None => {
                        let (language, text) = (record.lang.map(Into::into), record.text.into());
                        notes.push(Note { id: id.trim().to_owned(), language, text, known: None });
                    }
                }
                true
            });
            if let Some(flaw) = failure {
                return Err(Error::Gold(flaw.of(batch.input.name()).to_string()));
            }
        }
        Ok(Some(texts))
    }

    /// The index of a row's text among the review's.
    pub fn of(&mut self, cells: &[String], review: &mut Review) -> Result<usize, String> {
        let language = filled(cells, self.lang).map(str::to_owned);
        if let Some(column) = self.column {
            return Ok(review.texts.insert_full((language, cells[column].clone())).0);
        }
        let id = self.id.map_or("", |column| cells[column].trim());
        let notes = self.notes.get_mut(loose(id)).map_or(&mut [][..], Vec::as_mut_slice);
        let is_exact = notes.iter().any(|note| note.id == id);
        let mut fitting = notes.iter_mut().filter(|note| !is_exact || note.id == id);
        match (fitting.next(), fitting.next()) {
            (Some(Note { language: own, text, known, .. }), None) => Ok(*known
                .get_or_insert_with(|| review.texts.insert_full((language.or(own.take()), std::mem::take(text))).0)),
            (Some(_), Some(_)) => Err("several notes have this row's `id`".to_owned()),
            (None, _) => Err("no note has this row's `id`; name the notes as they were named to `annotate`".to_owned()),
        }
    }
}
