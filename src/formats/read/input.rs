//! Where records come from, and in which format.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use same_file::Handle;
use walkdir::WalkDir;

use super::decode::{self, Encoding, Stream};
use crate::formats::problem::{Flaw, Problem};

/// Files that people keep notes in, but that hold no plain text.
const NOT_TEXT: [&str; 9] = ["xlsx", "xls", "ods", "docx", "doc", "odt", "pdf", "parquet", "zip"];

/// How an input is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum InputFormat {
    /// Plain text: one document
    Text,
    /// JSON Lines: an object with a text on each line
    Jsonl,
    /// A table with a header, separated by commas, semicolons, tabs or bars
    #[cfg_attr(feature = "cli", value(alias = "tsv"))]
    Csv,
    /// CoNLL-U, whose trees are used: each `# newdoc`, or else each sentence, is a record
    Conllu,
}

impl InputFormat {
    fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "" | "txt" | "text" | "md" => Some(Self::Text),
            "jsonl" | "ndjson" | "json" => Some(Self::Jsonl),
            "csv" | "tsv" | "tab" | "psv" => Some(Self::Csv),
            "conllu" | "conllup" | "conll" => Some(Self::Conllu),
            _ => None,
        }
    }
}

/// A path's extension in lower case, looking past `.gz`.
fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
}

#[derive(Clone, Debug)]
enum Origin {
    File(PathBuf),
    Stdin,
    Text(String),
}

/// A file, standard input or a string, gzipped or not. It is opened when its turn comes.
#[derive(Clone, Debug)]
pub struct Input {
    name: String,
    origin: Origin,
    format: Option<InputFormat>,
}

impl Input {
    /// A file, in the format that its extension stands for, or else plain text.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { name: path.display().to_string(), origin: Origin::File(path), format: None }
    }

    /// Standard input, as plain text.
    pub fn stdin() -> Self {
        Self { name: "stdin".to_owned(), origin: Origin::Stdin, format: None }
    }

    /// A string, as plain text.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), origin: Origin::Text(text.into()), format: None }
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
            Origin::Text(text) => Some(text.len() as u64),
        }
    }

    /// Whether it reads this file, under whichever name.
    pub(crate) fn reads(&self, file: &Handle) -> bool {
        match &self.origin {
            // Opening a named pipe would wait for its writer.
            Origin::File(path) => path.is_file() && Handle::from_path(path).is_ok_and(|own| own == *file),
            Origin::Stdin => Handle::stdin().is_ok_and(|own| own == *file),
            Origin::Text(_) => false,
        }
    }

    pub(crate) fn format(&self) -> Result<InputFormat, Flaw> {
        let (None, Origin::File(path)) = (self.format, &self.origin) else {
            return Ok(self.format.unwrap_or(InputFormat::Text));
        };
        match extension(path) {
            other if NOT_TEXT.contains(&other.as_str()) => {
                Err(Flaw::whole(format!("a .{other} file cannot be read; save it as CSV or plain text")))
            }
            extension => Ok(InputFormat::of_extension(&extension).unwrap_or(InputFormat::Text)),
        }
    }

    /// Opens it as UTF-8, and adds the stored bytes to `progress` as they are read.
    pub(crate) fn open(&self, encoding: Option<Encoding>, progress: Arc<AtomicU64>) -> Result<Stream, Flaw> {
        let (source, encoding): (Box<dyn Read + Send>, _) = match &self.origin {
            Origin::File(path) => (Box::new(File::open(path)?), encoding),
            Origin::Stdin => (Box::new(io::stdin()), encoding),
            Origin::Text(text) => (Box::new(Cursor::new(text.clone())), None),
        };
        decode::decode(Box::new(Counted { source, progress }), encoding)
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

/// The files in a folder and its subfolders, in the order of their names, without hidden ones.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Folder {
    /// The files to read.
    pub inputs: Vec<Input>,
    /// The files whose extension stands for no format.
    pub skipped: Vec<PathBuf>,
}

impl Folder {
    /// Lists a folder. With a `format`, no file is skipped.
    ///
    /// # Errors
    /// If a subfolder cannot be read, or there is no file to read.
    pub fn list(path: &Path, format: Option<InputFormat>) -> Result<Self, Problem> {
        let failure = |message: String| Flaw::whole(message).of(&path.display().to_string());
        let mut folder = Self::default();
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
            let entry = entry.map_err(|error| failure(error.to_string()))?;
            if entry.file_type().is_file() {
                match format.or_else(|| InputFormat::of_extension(&extension(entry.path()))) {
                    Some(format) => folder.inputs.push(Input::file(entry.into_path()).with_format(format)),
                    None => folder.skipped.push(entry.into_path()),
                }
            }
        }
        if folder.inputs.is_empty() {
            return Err(failure(
                "the folder has no .txt, .jsonl, .csv or .conllu file; --input reads any extension".to_owned(),
            ));
        }
        Ok(folder)
    }
}
