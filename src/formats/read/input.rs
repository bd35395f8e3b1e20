//! Where records come from, and in which format.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use same_file::Handle;

use super::decode::{self, Encoding, Stream};
use super::foreign::Foreign;
use super::stored::{self, Progress, Stored};
use super::{ReadOptions, sniff};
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

#[derive(Clone, Debug)]
enum Origin {
    File(PathBuf),
    Stdin,
    Text(String),
    /// Something in a folder, with why it cannot be opened.
    Unreadable(String),
}

/// A file, standard input or a string, gzipped or not. It is opened when its turn comes.
#[derive(Clone, Debug)]
pub struct Input {
    name: String,
    origin: Origin,
    format: Option<InputFormat>,
}

impl Input {
    /// A file, in the format that its extension stands for, or else that its first lines show.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { name: path.display().to_string(), origin: Origin::File(path), format: None }
    }

    /// Standard input, in the format that its first lines show.
    pub fn stdin() -> Self {
        Self { name: "stdin".to_owned(), origin: Origin::Stdin, format: None }
    }

    /// A string, as plain text.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), origin: Origin::Text(text.into()), format: None }
    }

    pub(super) fn unreadable(path: &Path, cause: String) -> Self {
        Self { origin: Origin::Unreadable(cause), ..Self::file(path) }
    }

    /// The same input in this format.
    #[must_use]
    pub fn with_format(self, format: InputFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// What messages call it, which is also the id of a plain text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its stored size in bytes, if that is known.
    pub fn size(&self) -> Option<u64> {
        match &self.origin {
            Origin::File(path) => path.metadata().ok().filter(|about| about.is_file()).map(|about| about.len()),
            Origin::Stdin => None,
            Origin::Unreadable(_) => Some(0),
            Origin::Text(text) => Some(text.len() as u64),
        }
    }

    /// Whether it reads this file, under whichever name.
    pub(crate) fn reads(&self, file: &Handle) -> bool {
        match &self.origin {
            // Opening a named pipe would wait for its writer.
            Origin::File(path) => path.is_file() && Handle::from_path(path).is_ok_and(|own| own == *file),
            Origin::Stdin => Handle::stdin().is_ok_and(|own| own == *file),
            Origin::Text(_) | Origin::Unreadable(_) => false,
        }
    }

    /// The format that was given or that its extension stands for. Plain text by its name may yet be something else.
    pub(super) fn named_format(&self) -> Result<Option<InputFormat>, Flaw> {
        match (self.format, &self.origin) {
            (Some(format), _) => Ok(Some(format)),
            (None, Origin::Text(_)) => Ok(Some(InputFormat::Text)),
            (None, Origin::File(path)) => match Foreign::of_path(path) {
                Some(foreign) => Err(Flaw::whole(foreign.refusal())),
                None => Ok(InputFormat::of_extension(&extension(path)).filter(|&own| own != InputFormat::Text)),
            },
            (None, Origin::Stdin | Origin::Unreadable(_)) => Ok(None),
        }
    }

    /// Like [`open`](Self::open), with the format that its name or else its first lines show.
    pub(super) fn open_in_format(
        &self,
        options: &ReadOptions,
        progress: Arc<AtomicU64>,
    ) -> Result<(InputFormat, Stream), Flaw> {
        let (named, stream) = (self.named_format()?, self.open(options.encoding, progress)?);
        match named {
            Some(format) => Ok((format, stream)),
            None => sniff::format(stream, &options.text_column),
        }
    }

    /// Whether it is known to be in a format that cannot name its language. Nothing is taken from a pipe to find out.
    #[cfg(feature = "cli")]
    pub(crate) fn lacks_language(&self, options: &ReadOptions) -> bool {
        let format = match (self.named_format(), &self.origin) {
            (Ok(None), Origin::File(path)) if path.is_file() => {
                self.open_in_format(options, Arc::default()).ok().map(|(format, _)| format)
            }
            (Ok(None), Origin::Stdin) => io::IsTerminal::is_terminal(&io::stdin()).then_some(InputFormat::Text),
            (named, _) => named.ok().flatten(),
        };
        use InputFormat::{Conllu, Docx, Html, Pdf, Text};
        matches!(format, Some(Text | Conllu | Pdf | Docx | Html))
    }

    /// Opens it as UTF-8, and adds the stored bytes to `progress` as they are read.
    pub(crate) fn open(&self, encoding: Option<Encoding>, progress: Arc<AtomicU64>) -> Result<Stream, Flaw> {
        let (source, encoding): (Box<dyn Read + Send>, _) = match &self.origin {
            Origin::File(path) => (Box::new(File::open(path)?), encoding),
            Origin::Stdin => (Box::new(io::stdin()), encoding),
            Origin::Text(text) => (Box::new(Cursor::new(text.clone())), None),
            Origin::Unreadable(cause) => return Err(Flaw::whole(cause)),
        };
        decode::decode(Box::new(Counted { source, progress }), encoding)
    }

    /// Its bytes in a file to seek in: its own or, for a pipe or a gzipped file, a copy of its `stream`.
    #[cfg_attr(not(any(feature = "xlsx", feature = "parquet")), allow(dead_code))]
    pub(super) fn stored(&self, stream: Stream, read: Arc<AtomicU64>) -> Result<Stored, Flaw> {
        if let (Origin::File(path), Some(size)) = (&self.origin, self.size()) {
            let (mut file, mut start) = (File::open(path)?, [0; 2]);
            if file.read_exact(&mut start).is_err() || start != decode::GZIP {
                file.rewind()?;
                return Ok(Stored { file, progress: Progress { read, size } });
            }
        }
        Ok(Stored { file: stored::spool(stream)?, progress: Progress { read, size: 0 } })
    }

    /// The same input, under a name that says which of its sheets is being read.
    pub(super) fn in_sheet(&self, number: usize) -> Self {
        Self { name: format!("{}, sheet {number}", self.name), ..self.clone() }
    }
}

struct Counted {
    source: Box<dyn Read + Send>,
    progress: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.source.read(buffer)?;
        self.progress.fetch_add(read as u64, Ordering::Relaxed);
        Ok(read)
    }
}
