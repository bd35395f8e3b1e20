//! Where records come from, and in which format.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use same_file::Handle;

use super::decode::{self, Encoding, Stream};
use super::foreign::Foreign;
use super::format::{InputFormat, extension};
use super::stored::{self, Progress, Stored};
use crate::formats::problem::Flaw;

#[derive(Clone, Debug)]
pub(super) enum Origin {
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
    pub(super) origin: Origin,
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
