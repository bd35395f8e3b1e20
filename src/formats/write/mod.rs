//! Writes answers in each output format. Output grows in step with the input, whatever that holds.

mod brat;
mod chexpert;
mod clinical;
mod concordance;
mod conllu;
mod destination;
mod details;
mod flat;
pub(super) mod groups;
mod highlight;
mod html;
mod html_trees;
mod html_words;
mod interrupt;
mod json;
mod json_lines;
mod matches;
mod output_file;
mod pretty;
mod table;
mod table_writer;

use std::path::Path;

use super::answer::Answer;
pub(crate) use brat::Numbering;
pub use clinical::ClinicalOptions;
pub(super) use clinical::{Conditions, NoteNlp};
#[cfg(feature = "cli")]
pub(crate) use conllu::Trees;
pub use destination::Destination;
pub(super) use flat::Table;
pub(super) use html::Head;
pub use html::to_html;
pub(crate) use matches::Matches;
pub use matches::SearchFormat;
pub use output_file::OutputFile;
pub use table::TableFormat;
pub use table_writer::TableWriter;

use super::Analysed;
use super::Problem;
use super::answers::{Grouper, Notes};
use super::read::{Field, Foreign, Value};
use crate::suggest::Passage;
use crate::{Error, Kind};

/// How results are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum OutputFormat {
    /// Highlighted sentences, for a person to read
    Pretty,
    /// JSON Lines: an object for each record
    Jsonl,
    /// A row for each target or, without targets, for each finding
    Csv,
    /// The same rows, separated by tabs
    Tsv,
    /// The same rows, in an Excel workbook
    Xlsx,
    /// The same rows, in Apache Parquet
    Parquet,
    /// CheXpert's table for chest X-ray reports: 1, 0, -1 or nothing for each observation
    Chexpert,
    /// CoNLL-U, with cues and scopes in the MISC column
    Conllu,
    /// Standoff annotations for brat
    Brat,
    /// A report in one self-contained file
    Html,
    /// OMOP's table NOTE_NLP: a row for each target
    Omop,
    /// FHIR R4 Conditions, one on each line
    Fhir,
}

impl OutputFormat {
    /// The format that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "jsonl" | "ndjson" | "json" => Some(Self::Jsonl),
            "csv" => Some(Self::Csv),
            "tsv" | "tab" => Some(Self::Tsv),
            "xlsx" => Some(Self::Xlsx),
            "parquet" | "pq" => Some(Self::Parquet),
            "conllu" | "conll" => Some(Self::Conllu),
            "ann" => Some(Self::Brat),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }

    /// Whether a file in this format, or in one that nobody chose, would be what its extension promises.
    pub fn suits(format: Option<Self>, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (Self::of_path(path), format) {
            (Some(Self::Xlsx | Self::Parquet), Some(Self::Omop)) => true,
            (named @ Some(Self::Xlsx | Self::Parquet), _) => named == format,
            (Some(Self::Html), _) => format.is_some(),
            _ if matches!(&*extension, "gz" | "pdf" | "docx" | "docm" | "xlsm") => false,
            _ => Foreign::of_path(path).is_none_or(|foreign| foreign.is_text && format.is_some()),
        }
    }

    /// Whether it has a place for the run's [`Manifest`](super::Manifest).
    pub fn has_manifest(self) -> bool {
        matches!(self, Self::Xlsx | Self::Parquet | Self::Html | Self::Omop | Self::Fhir)
    }

    /// Whether it shows each document's answers without being asked to.
    pub(crate) fn sums_up(self) -> bool {
        matches!(self, Self::Html | Self::Chexpert)
    }

    /// How it stores a table, if it is one of the formats of the flat table.
    #[doc(hidden)]
    pub fn table(self) -> Option<TableFormat> {
        match self {
            Self::Csv => Some(TableFormat::Csv),
            Self::Tsv => Some(TableFormat::Tsv),
            Self::Xlsx => Some(TableFormat::Xlsx),
            Self::Parquet => Some(TableFormat::Parquet),
            _ => None,
        }
    }
}

/// The output of a batch.
#[derive(Default)]
pub(crate) struct Page {
    pub bytes: Vec<u8>,
    /// For brat, which has files for each document: what the bytes are, in order.
    pub pieces: Vec<brat::Piece>,
    pub numbering: Numbering,
    /// In the head of a table, if the bytes of the pages after it are packed cells.
    pub table: Option<table::Layout>,
    /// For a search: how many matches there are and, if they are to be counted, the words of each.
    pub matches: usize,
    pub counted: Vec<Vec<String>>,
    /// What is to be summed up by group.
    pub notes: Notes,
    /// For suggestions: each record's language and passages.
    pub passages: Vec<(Option<String>, Vec<Passage>)>,
    /// What a caller takes in the place of an output.
    pub analysed: Vec<Analysed>,
}

/// Writes one run's answers, on any thread.
pub(crate) enum Writer {
    Pretty { colour: bool },
    Jsonl,
    Table(flat::Table),
    Chexpert,
    Conllu,
    Brat(Vec<Kind>),
    Html(html::Head),
    Omop(clinical::NoteNlp),
    Fhir(clinical::Conditions),
    Matches(Matches),
    Groups(Grouper),
    Passages,
    Analysed,
}

impl Writer {
    /// What comes before the first answer.
    pub fn head(&self) -> Page {
        let mut page = Page::default();
        match self {
            Self::Table(table) => page = table.head(),
            Self::Chexpert => page = chexpert::head(),
            Self::Brat(kinds) => brat::configuration(kinds, &mut page),
            Self::Html(head) => head.write(&mut page.bytes),
            Self::Omop(table) => page = table.head(),
            Self::Matches(matches) => matches.head(&mut page.bytes),
            _ => {}
        }
        page
    }

    pub fn answer(&self, answer: &Answer<'_>, page: &mut Page) -> Result<(), Error> {
        match self {
            Self::Pretty { colour } => pretty::answer(answer, *colour, &mut page.bytes),
            Self::Jsonl => json::line(answer, &mut page.bytes),
            Self::Table(table) => table.answer(answer, &mut page.bytes)?,
            Self::Chexpert => chexpert::answer(answer, &mut page.bytes)?,
            Self::Conllu => conllu::answer(answer, &mut page.bytes)?,
            Self::Brat(_) => brat::answer(answer, page),
            Self::Html(_) => html::answer(answer, true, &mut page.bytes),
            Self::Omop(table) => table.answer(answer, &mut page.bytes)?,
            Self::Fhir(conditions) => conditions.answer(answer, &mut page.bytes)?,
            Self::Matches(matches) => matches.answer(answer, page)?,
            Self::Groups(grouper) => grouper.answer(answer, &mut page.notes)?,
            Self::Passages => {
                let Answer { detector, analysis, .. } = answer;
                let passages = Passage::read(detector, answer.text(), answer.start(), analysis)?;
                page.passages.push((detector.language().map(Into::into), passages));
            }
            Self::Analysed => page.analysed.extend(Analysed::of(answer)),
        }
        Ok(())
    }

    /// Writes what stands in the place of a bad record.
    pub fn failure(&self, id: Option<&Value<'_>>, fields: &[Field<'_>], problem: &Problem, page: &mut Page) {
        match self {
            Self::Pretty { colour } => pretty::failure(problem, *colour, &mut page.bytes),
            Self::Jsonl => json_lines::failure(id, problem, &mut page.bytes),
            Self::Table(table) => table.failure(id, problem, &mut page.bytes),
            Self::Chexpert => chexpert::failure(&mut page.bytes),
            // An empty file would say that nothing is denied.
            Self::Brat(_) | Self::Conllu | Self::Passages => {}
            // A clinical system takes nothing but mentions.
            Self::Omop(_) | Self::Fhir(_) | Self::Analysed => {}
            Self::Html(_) => html::failure(id, problem, &mut page.bytes),
            Self::Matches(matches) => matches.failure(id, problem, &mut page.bytes),
            Self::Groups(grouper) => grouper.failure(id, fields, problem, &mut page.notes),
        }
    }

    /// What comes after the last answer.
    pub fn tail(&self) -> Page {
        let tail = if matches!(self, Self::Html(_)) { html::TAIL } else { "" };
        Page { bytes: tail.into(), ..Page::default() }
    }
}
