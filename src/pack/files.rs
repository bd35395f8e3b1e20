//! Where a pack's files are: on disk, or embedded in the crate under their paths in the repository.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::EMBEDDED;
use crate::diagnostic::Source;
use crate::error::Error;

/// The largest manifest, lexicon, rule file or suite, and the largest model, in MiB.
pub(crate) const MAX_SOURCE: u64 = 8;
const MAX_MODEL: u64 = 512;

/// A file or a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Location {
    Embedded(String),
    Disk(PathBuf),
}

impl Location {
    /// The folder of a built-in pack.
    pub fn built_in(name: &str) -> Self {
        Self::Embedded("languages".to_owned()).join(name)
    }

    /// The resolved file that a [`Source`] is, in a pack that was loaded by its absolute path.
    #[cfg(feature = "lsp")]
    pub fn of_source(path: &str) -> Self {
        if Path::new(path).is_absolute() { Self::Disk(path.into()).resolved() } else { Self::Embedded(path.to_owned()) }
    }

    pub fn join(&self, relative: &str) -> Self {
        match self {
            Self::Disk(path) => Self::Disk(path.join(relative)),
            Self::Embedded(path) => {
                let mut parts = Vec::new();
                for part in path.split('/').chain(relative.split('/')) {
                    match part {
                        "" | "." => {}
                        ".." => drop(parts.pop()),
                        _ => parts.push(part),
                    }
                }
                Self::Embedded(parts.join("/"))
            }
        }
    }

    /// The one spelling of it, without links or `..`, as far as its folders exist.
    pub fn resolved(&self) -> Self {
        let Self::Disk(path) = self else { return self.clone() };
        let existing = |above: &Path| Some((above.canonicalize().ok()?, path.strip_prefix(above).ok()?));
        let found = path.ancestors().find_map(existing);
        Self::Disk(found.map_or_else(|| path.clone(), |(above, rest)| above.iter().chain(rest).collect()))
    }

    /// Whether there is a file here.
    pub fn exists(&self) -> bool {
        match self {
            Self::Disk(path) => path.is_file(),
            Self::Embedded(path) => EMBEDDED.iter().any(|(name, _)| name == path),
        }
    }

    /// The sorted names in a folder, without hidden ones.
    pub fn children(&self) -> Vec<String> {
        let mut names: Vec<String> = match self {
            Self::Disk(path) => {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
            }
            Self::Embedded(path) => {
                let inside =
                    EMBEDDED.iter().filter_map(|(name, _)| name.strip_prefix(path.as_str())?.strip_prefix('/'));
                inside.filter_map(|rest| rest.split('/').next()).map(str::to_owned).collect()
            }
        };
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names.dedup();
        names
    }

    pub fn read_model(&self) -> Result<Cow<'static, [u8]>, Error> {
        self.read(MAX_MODEL)
    }

    /// Reads a text file in UTF-8, or in UTF-16 with a byte order mark.
    pub fn read_source(&self) -> Result<Source, Error> {
        let bytes = self.read(MAX_SOURCE)?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Ok(Source { path: self.to_string(), text: text.into_owned() }),
            _ => Err(Error::file(self.to_string(), "not valid UTF-8; save it in that encoding")),
        }
    }

    pub(super) fn too_large(&self, mebibytes: u64) -> Error {
        Error::file(self.to_string(), format!("larger than {mebibytes} MiB, the limit"))
    }

    /// Reads a file of at most so many MiB.
    pub fn read(&self, mebibytes: u64) -> Result<Cow<'static, [u8]>, Error> {
        match self {
            Self::Embedded(path) => {
                let found = EMBEDDED.iter().find(|(name, _)| name == path);
                found.map(|&(_, bytes)| Cow::Borrowed(bytes)).ok_or_else(|| Error::file(path, "no such built-in file"))
            }
            Self::Disk(path) => {
                let (limit, mut bytes) = (mebibytes << 20, Vec::new());
                let read = fs::File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
                match read.map_err(|error| Error::file(path, error))? as u64 > limit {
                    true => Err(self.too_large(mebibytes)),
                    false => Ok(Cow::Owned(bytes)),
                }
            }
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Embedded(path) => f.write_str(path),
            Self::Disk(path) => path.display().fmt(f),
        }
    }
}
