//! A file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// A file being written. It has no name until [`commit`](Self::commit), so a failure, an interrupt
/// or a kill leaves nothing behind, and an older file at its path stays as it was.
#[derive(Debug)]
pub struct OutputFile {
    file: File,
    /// None for a device or a pipe, which is written directly.
    path: Option<PathBuf>,
}

impl OutputFile {
    /// Starts a file for `path`, or for the file that `path` links to.
    ///
    /// # Errors
    /// If the folder is missing, or the folder or the file may not be written.
    pub fn create(path: &Path) -> io::Result<Self> {
        let Ok(older) = path.metadata() else {
            return Ok(Self { file: tempfile::tempfile_in(parent(path))?, path: Some(path.to_owned()) });
        };
        // Replacing a file needs no right to write it, so that right is tested here.
        let existing = File::options().write(true).open(path)?;
        if !older.is_file() {
            return Ok(Self { file: existing, path: None });
        }
        let path = fs::canonicalize(path)?;
        let file = tempfile::tempfile_in(parent(&path))?;
        file.set_permissions(older.permissions())?;
        Ok(Self { file, path: Some(path) })
    }

    /// Puts the file in its place.
    ///
    /// # Errors
    /// If the disk is full, or the folder has changed.
    pub fn commit(mut self) -> io::Result<()> {
        let Some(path) = self.path else { return Ok(()) };
        self.file.sync_data()?;
        let names = tempfile::Builder::new();
        #[cfg(target_os = "linux")]
        if let Ok(named) = names.make_in(parent(&path), |name| link(&self.file, name)) {
            return Ok(named.persist(&path)?);
        }
        // Other systems cannot give a name to a file that has none.
        let mut copy = names.tempfile_in(parent(&path))?;
        self.file.rewind()?;
        io::copy(&mut self.file, copy.as_file_mut())?;
        copy.as_file().set_permissions(self.file.metadata()?.permissions())?;
        copy.as_file().sync_data()?;
        copy.persist(&path)?;
        Ok(())
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let own = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    Ok(linkat(CWD, own, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
