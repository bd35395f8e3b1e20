//! Reads what was reviewed: sheets, `annotate`'s own tables, labels of whole documents, and gold with targets.

mod documents;
mod grid;
mod mentions;
mod notes;

use std::path::{Path, PathBuf};

use super::rows::{Mention, Review, Row};
use super::sheet::{CONTEXT, KEY, NOT_A_MENTION, Needs};
use crate::Error;
use crate::formats::{Detectors, Input, ReadOptions, TableFile, with_terms};
use crate::gold::{self, Record};
use grid::Grid;

/// How reviews are read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The text column and the encoding, of the tables and of the notes.
    pub read: ReadOptions,
    /// The notes, for tables that name them by their `id`.
    pub notes: Vec<Input>,
    /// The labels of the terms, which are what a document is labelled with.
    pub labels: Vec<String>,
}

impl ReviewOptions {
    /// Takes the labels from the terms of these detectors.
    #[must_use]
    pub fn with_labels_of(self, detectors: &Detectors) -> Self {
        let labels = with_terms(detectors).map(|detector| detector.labels().map(str::to_owned).collect());
        Self { labels: labels.unwrap_or_default(), ..self }
    }
}

/// Whether a file is a table, which only a [`Review`] reads. Columns of *SEM 2012 may also be named `.tsv`.
pub fn is_table(path: &Path) -> bool {
    let has_tabs = || path.to_string_lossy().to_lowercase().trim_end_matches(".gz").ends_with(".tsv");
    TableFile::is_table(path) && !(has_tabs() && gold::read(path).is_ok())
}

/// The records of files of gold, and then those of the reviewed tables among them. `note` is told what is left out.
///
/// # Errors
/// As for [`gold::read`], [`Review::read`] and [`Review::records`].
pub fn read_gold(paths: &[PathBuf], options: &ReviewOptions, mut note: impl FnMut(&str)) -> Result<Vec<Record>, Error> {
    let (tables, others): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| is_table(path));
    let mut records = Vec::new();
    for path in others {
        records.extend(gold::read_noting(&path, |own| note(&format!("{}: {own}", path.display())))?);
    }
    let review = Review::read(&tables, options)?;
    review.remarks().iter().for_each(|remark| note(remark));
    records.extend(review.records()?);
    Ok(records)
}

/// Whether a file is a sheet that is no longer as it was drawn.
pub(super) fn has_review(path: &Path) -> bool {
    let grid = path.is_file().then(|| Grid::of_table(path, &ReadOptions::default()).ok()).flatten();
    let Some(grid) = grid.filter(is_sheet) else {
        // It may have been saved in another encoding, below a header that can still be read.
        return path.is_file() && TableFile::open(path, &[KEY]).is_ok_and(|table| table.column(&[CONTEXT]).is_some());
    };
    let has_comment =
        grid.column(&["comment"]).is_some_and(|at| grid.rows.iter().any(|(_, cells)| !cells[at].is_empty()));
    let mut review = Review::default();
    has_comment || mentions::read(&grid, &ReviewOptions::default(), &mut review).is_err() || !review.rows.is_empty()
}

fn is_sheet(grid: &Grid) -> bool {
    grid.column(&[KEY]).is_some() && grid.column(&[CONTEXT]).is_some()
}

impl Review {
    /// Reads files that all judge mentions, or all judge whole documents. Rows that several have are one.
    ///
    /// # Errors
    /// If a file cannot be read, has a bad row or has none that is reviewed. The message gives the line.
    pub fn read(paths: &[PathBuf], options: &ReviewOptions) -> Result<Self, Error> {
        let mut review = Self::default();
        for path in paths {
            let before = review.rows.len();
            review.read_file(path, options)?;
            review.files.push(path.display().to_string());
            let Some(first) = review.rows.get(before) else {
                return Err(Error::file(
                    path,
                    "no row is reviewed; put yes under `reviewed` in each row that has been read",
                ));
            };
            if first.mention.is_some() != review.rows[0].mention.is_some() {
                return Err(Error::file(path, "mentions and whole documents are not scored together; give one sort"));
            }
        }
        Ok(review)
    }

    fn read_file(&mut self, path: &Path, options: &ReviewOptions) -> Result<(), Error> {
        if is_table(path) {
            let grid = Grid::of_table(path, &options.read)?;
            let has = |name: &str| grid.column(&[name]).is_some();
            if let Some(lost) =
                [KEY, CONTEXT].into_iter().find(|name| has(NOT_A_MENTION) && has("before") && !has(name))
            {
                let reason = format!("the sheet has lost its column `{lost}`; copy it from the sheet that was drawn");
                return Err(Error::file(path, reason));
            }
            let read = if is_sheet(&grid) || mentions::are_in(&grid) { mentions::read } else { documents::read };
            return read(&grid, options, self);
        }
        let records = gold::read_noting(path, |own| self.remarks.push(format!("{}: {own}", path.display())));
        let is_judged = |record: &Record| record.targets.iter().any(|status| !status.fields.is_empty());
        match records {
            Ok(records) if records.iter().any(is_judged) => {
                records.into_iter().zip(1..).for_each(|(own, number)| self.add(own, number))
            }
            other => {
                let nothing = || {
                    Error::file(
                        path,
                        "nothing to score: no record has `targets` with a status, or `labels`; nor `annotations`, where cues are scored",
                    )
                };
                let grid = Grid::of_json(path, options)?.ok_or_else(|| other.err().unwrap_or_else(nothing))?;
                documents::read(&grid, options, self)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, Record { id, language, text, targets, .. }: Record, line: usize) {
        let (file, text) = (self.files.len(), self.texts.insert_full((language, text)).0);
        for gold::Status { target, fields } in targets.into_iter().filter(|status| !status.fields.is_empty()) {
            let mention = Some(Mention { span: target.span, written: None, needs: Needs::Nothing });
            let truth = fields.into_iter().map(|(kind, holds)| (kind.field(), holds)).collect();
            self.rows.push(Row { file, text, line, id: id.clone(), label: target.label, mention, truth, drawn: None });
        }
    }
}
