//! Where pages go: a stream, a file or, for brat, a folder.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use same_file::Handle;

use super::brat::{Piece, Role};
use super::interrupt::Interrupt;
use super::output_file::{OutputFile, parent};
use super::table::{self, Cell, Column, Encoder, Taker};
use super::{OutputFormat, Page};
use crate::formats::Manifest;
use crate::formats::problem::{Flaw, Problem, printable};
use crate::formats::read::Input;

enum Sink<'a> {
    Stream(Box<dyn Write + 'a>),
    /// Users' control characters must not reach it.
    Terminal(io::Stdout),
    File(OutputFile),
    /// The files of a folder, end to end in a file without a name until the run has succeeded.
    Folder {
        path: PathBuf,
        spool: File,
        pieces: Vec<Piece>,
    },
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match self {
            Self::Stream(out) => out.write_all(bytes).and_then(|()| out.flush()),
            Self::Terminal(out) => out.write_all(printable(&String::from_utf8_lossy(bytes)).as_bytes()),
            Self::File(file) => file.write_all(bytes),
            Self::Folder { spool, .. } => spool.write_all(bytes),
        };
        written.map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Where an [`Annotator`](crate::formats::Annotator) writes.
pub struct Destination<'a> {
    name: String,
    sink: Sink<'a>,
    /// The file that would be replaced or added to.
    existing: Option<Handle>,
    pub(crate) colour: bool,
    /// Written with the first page, so that a run that fails at once writes nothing.
    head: Option<Page>,
    /// Takes the rows of a table in a binary format.
    encoder: Option<Box<dyn Encoder + 'a>>,
    /// Takes them instead, once the table starts.
    taker: Option<Taker<'a>>,
    pub(crate) manifest: Option<Manifest>,
    documents: usize,
    /// Whether this may handle the signals of the process.
    #[cfg(feature = "cli")]
    holds_signals: bool,
}

impl<'a> Destination<'a> {
    fn new(name: impl ToString, sink: Sink<'a>, existing: Option<Handle>) -> Self {
        let existing = existing.filter(|handle| handle.as_file().metadata().is_ok_and(|about| about.is_file()));
        Self {
            name: name.to_string(),
            sink,
            existing,
            colour: false,
            head: None,
            encoder: None,
            taker: None,
            manifest: None,
            documents: 0,
            #[cfg(feature = "cli")]
            holds_signals: false,
        }
    }

    /// Any writer. It is flushed after each batch of records.
    pub fn stream(writer: impl Write + 'a) -> Self {
        Self::new("the output", Sink::Stream(Box::new(writer)), None)
    }

    /// Gives `each` the columns and the typed cells of every row, and stores nothing. It is for the formats
    /// [`Parquet`](OutputFormat::Parquet) and [`Xlsx`](OutputFormat::Xlsx), and needs neither's feature.
    #[doc(hidden)]
    pub fn rows(each: impl FnMut(&[Column], &[Cell<'_>]) -> io::Result<()> + 'a) -> Self {
        Self { taker: Some(Box::new(each)), ..Self::stream(io::sink()) }
    }

    /// What the formats that [have a place](OutputFormat::has_manifest) for it carry, instead of the
    /// manifest of the detectors alone.
    #[must_use]
    pub fn with_manifest(self, manifest: Option<Manifest>) -> Self {
        Self { manifest, ..self }
    }

    /// Standard output. `colour` is for the format [`Pretty`](OutputFormat::Pretty), and for no other.
    pub fn stdout(colour: bool) -> Self {
        let out = io::stdout();
        let sink = if out.is_terminal() && !colour { Sink::Terminal(out) } else { Sink::Stream(Box::new(out)) };
        Self { colour, ..Self::new("standard output", sink, Handle::stdout().ok()) }
    }

    /// An [`OutputFile`].
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn file(path: &Path) -> io::Result<Self> {
        let file = OutputFile::create(path).map_err(about(path.display()))?;
        let existing = path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        Ok(Self::new(path.display(), Sink::File(file), existing))
    }

    /// A new or empty folder, for the format [`Brat`](OutputFormat::Brat).
    ///
    /// # Errors
    /// If there is anything in it, which may be someone's corrections, or it cannot be written.
    pub fn folder(path: &Path) -> io::Result<Self> {
        let failed = about(path.display());
        if path.exists() && fs::read_dir(path).map_err(&failed)?.next().is_some() {
            return Err(failed(io::Error::other("the folder is not empty")));
        }
        let whole = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let spool = tempfile::tempfile_in(parent(&whole)).map_err(&failed)?;
        Ok(Self::new(path.display(), Sink::Folder { path: whole, spool, pieces: Vec::new() }, None))
    }

    /// The [`folder`](Self::folder) that brat needs unless the path names an `.ann` file, and else a [`file`](Self::file).
    ///
    /// # Errors
    /// As for those.
    pub fn at(path: &Path, format: OutputFormat) -> io::Result<Self> {
        let is_folder = format == OutputFormat::Brat && OutputFormat::of_path(path) != Some(format);
        if is_folder { Self::folder(path) } else { Self::file(path) }
    }

    /// Whether it would carry a manifest, and has been given none.
    pub(crate) fn lacks_manifest(&self, format: OutputFormat) -> bool {
        format.has_manifest() && self.manifest.is_none() && self.taker.is_none()
    }

    /// Makes an interrupt wait until no temporary file or folder is left.
    #[cfg(feature = "cli")]
    pub(crate) fn holding_signals(self) -> Self {
        Self { holds_signals: true, ..self }
    }

    /// Makes sure that writing leaves these inputs as they are.
    ///
    /// # Errors
    /// If one of them is the output, under whichever name.
    pub fn spare(&self, inputs: &[Input]) -> Result<(), Problem> {
        match self.existing.as_ref().and_then(|output| inputs.iter().find(|input| input.reads(output))) {
            Some(input) => Err(Flaw::whole("this input is also the output; write to another file").of(input.name())),
            None => Ok(()),
        }
    }

    pub(crate) fn begin(&mut self, head: Page) {
        self.head = Some(head);
    }

    pub(crate) fn write(&mut self, page: Page) -> io::Result<()> {
        if page.bytes.is_empty() && page.pieces.is_empty() {
            return Ok(());
        }
        self.head.take().into_iter().chain([page]).try_for_each(|page| self.put(page)).map_err(about(&self.name))
    }

    pub(crate) fn finish(mut self, tail: Page) -> io::Result<()> {
        self.head.take().into_iter().chain([tail]).try_for_each(|page| self.put(page)).map_err(about(&self.name))?;
        if let Some(encoder) = self.encoder.take() {
            encoder.finish(&mut self.sink).map_err(about(&self.name))?;
        }
        let interrupt = Interrupt::default();
        let publish = || match self.sink {
            Sink::File(file) => file.commit(),
            Sink::Folder { path, spool, pieces } => unpack(spool, pieces, &path, &interrupt),
            _ => Ok(()),
        };
        #[cfg(feature = "cli")]
        if self.holds_signals {
            return interrupt.hold(publish).map_err(about(&self.name));
        }
        publish().map_err(about(&self.name))
    }

    fn put(&mut self, page: Page) -> io::Result<()> {
        let mut ready = Vec::new();
        if let Some(layout) = page.table {
            if layout.format.is_binary() && matches!(self.sink, Sink::Terminal(_) | Sink::Folder { .. }) {
                return Err(io::Error::other("this format is binary; give a file with -o"));
            }
            self.encoder = Some(layout.encoder(self.manifest.as_ref(), self.taker.take(), &mut ready)?);
            return self.sink.write_all(&ready);
        } else if let Some(encoder) = &mut self.encoder {
            table::unpack(&page.bytes, |cells| encoder.row(cells, &mut ready))?;
            return self.sink.write_all(&ready);
        } else if let Sink::Folder { spool, pieces, .. } = &mut self.sink {
            if page.pieces.is_empty() && !page.bytes.is_empty() {
                return Err(io::Error::other("only brat is written to a folder"));
            }
            pieces.extend(page.pieces);
            return spool.write_all(&page.bytes);
        } else if page.pieces.is_empty() {
            return self.sink.write_all(&page.bytes);
        }
        // Outside a folder there is room for one document's annotations.
        let mut rest = &page.bytes[..];
        for Piece { role, length } in page.pieces {
            let content = rest.split_off(..length).unwrap_or_default();
            self.documents += usize::from(matches!(role, Role::Text(_)));
            if self.documents > 1 {
                return Err(io::Error::other("brat needs files of its own for each document; give a folder with -o"));
            } else if matches!(role, Role::Annotations) {
                self.sink.write_all(content)?;
            }
        }
        Ok(())
    }
}

/// Names the output in an error, and keeps its kind.
fn about(name: impl std::fmt::Display) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

fn unpack(mut spool: File, pieces: Vec<Piece>, path: &Path, interrupt: &Interrupt) -> io::Result<()> {
    // No program can clean up after a kill or a power cut, so the name is one that its owner will see.
    let staging = tempfile::Builder::new().prefix("negspec-unfinished-").tempdir_in(parent(path))?;
    let (mut stem, mut uses) = (String::new(), FxHashMap::<String, usize>::default());
    spool.rewind()?;
    for Piece { role, length } in pieces {
        interrupt.check()?;
        if let Role::Text(wanted) = &role {
            // No stem holds a stop, so a numbered one is unique.
            stem = match uses.entry(wanted.to_lowercase()).and_modify(|uses| *uses += 1).or_insert(1) {
                1 => wanted.clone(),
                number => format!("{wanted}.{number}"),
            };
        }
        let name = match role {
            Role::Configuration => "annotation.conf".to_owned(),
            Role::Text(_) | Role::MoreText => format!("{stem}.txt"),
            Role::Annotations => format!("{stem}.ann"),
        };
        let mut file = File::options().create(true).append(true).open(staging.path().join(name))?;
        io::copy(&mut (&mut spool).take(length as u64), &mut file)?;
    }
    if path.exists() {
        fs::set_permissions(staging.path(), path.metadata()?.permissions())?;
        fs::remove_dir(path)?;
    }
    fs::rename(staging.path(), path)?;
    let _ = staging.keep();
    Ok(())
}
