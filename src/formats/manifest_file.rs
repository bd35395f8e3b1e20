//! A manifest in a file of its own.

use std::io;
use std::path::{self, Path};

use super::write::Page;
use super::{Destination, Input, Manifest, RunError};

/// A manifest's own file, which is opened before a run and appears after it.
pub struct ManifestFile(Destination<'static>);

impl ManifestFile {
    /// Starts the file of a run that reads `inputs` and writes `out`.
    ///
    /// # Errors
    /// If it cannot be written, or is one of those.
    pub fn create(path: &Path, out: Option<&Path>, inputs: &[Input]) -> Result<Self, RunError> {
        let place = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        if path.as_os_str() == "-" || out.is_some_and(|out| place(out) == place(path)) {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the manifest needs a file of its own").into());
        }
        let destination = Destination::file(path)?;
        destination.spare(inputs)?;
        Ok(Self(destination))
    }

    /// Writes the manifest, and puts the file in its place.
    ///
    /// # Errors
    /// If the disk is full, or the folder has changed.
    pub fn commit(self, manifest: &Manifest) -> io::Result<()> {
        self.0.finish(Page { bytes: manifest.to_json().into_bytes(), ..Page::default() })
    }
}
