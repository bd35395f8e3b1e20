//! The formats that are read, and the extensions that stand for them.

use std::path::Path;

use crate::formats::problem::{Flaw, unbuilt};

/// How an input is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum InputFormat {
    /// Plain text: one document
    Text,
    /// JSON objects with a text: one on each line, or in an array
    #[cfg_attr(feature = "cli", value(alias = "json"))]
    Jsonl,
    /// A table with a header, separated by commas, semicolons, tabs or bars
    #[cfg_attr(feature = "cli", value(alias = "tsv"))]
    Csv,
    /// CoNLL-U, whose trees are used: each `# newdoc`, or else each sentence, is a record
    Conllu,
    /// An Excel workbook: each visible sheet with the header is a table
    Xlsx,
    /// A table in Apache Parquet
    Parquet,
    /// A PDF that has text, and is no scan: one document
    Pdf,
    /// A Word document
    Docx,
    /// A web page: one document
    Html,
    /// CheXpert's input: CSV with a report in each row, and no header
    Chexpert,
}

impl InputFormat {
    pub(super) fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "" | "txt" | "text" | "md" => Some(Self::Text),
            "jsonl" | "ndjson" | "json" => Some(Self::Jsonl),
            "csv" | "tsv" | "tab" | "psv" => Some(Self::Csv),
            "conllu" | "conllup" | "conll" => Some(Self::Conllu),
            "xlsx" | "xlsm" => Some(Self::Xlsx),
            "parquet" | "pq" => Some(Self::Parquet),
            "pdf" => Some(Self::Pdf),
            "docx" | "docm" => Some(Self::Docx),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            _ => None,
        }
    }

    /// What messages call it.
    pub(super) fn name(self) -> &'static str {
        ["text", "JSON", "CSV", "CoNLL-U", "XLSX", "Parquet", "PDF", "DOCX", "HTML", "CSV"][self as usize]
    }

    /// The refusal of a build that lacks it.
    pub(super) fn unbuilt(self) -> Flaw {
        Flaw::whole(unbuilt(self.name()))
    }
}

/// A path's extension in lower case, looking past `.gz`.
pub(super) fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
}
