//! The inputs in a folder.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::format::{InputFormat, extension};
use super::input::Input;
use crate::formats::problem::{Flaw, Problem};

/// The files in a folder and its subfolders, in the order of their names, without hidden ones.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Folder {
    /// The files to read. A link that leads nowhere, or a subfolder that cannot be listed, fails in its turn.
    pub inputs: Vec<Input>,
    /// The files whose extension stands for no format.
    pub skipped: Vec<PathBuf>,
}

impl Folder {
    /// Lists a folder. With a `format`, no file is skipped.
    ///
    /// # Errors
    /// If there is no file to read.
    pub fn list(path: &Path, format: Option<InputFormat>) -> Result<Self, Problem> {
        let mut folder = Self::default();
        let is_wanted = |file: &Path| format.is_some() || InputFormat::of_extension(&extension(file)).is_some();
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
            match entry {
                Ok(entry) if !entry.file_type().is_file() => {}
                Ok(entry) if is_leftover(entry.path()) => {}
                Ok(entry) if !is_wanted(entry.path()) => folder.skipped.push(entry.into_path()),
                Ok(entry) => folder.inputs.push(format.into_iter().fold(Input::file(entry.path()), Input::with_format)),
                Err(error) => match error.path().unwrap_or(path) {
                    // Editors lock a file with a hidden link to nothing.
                    file if file != path && file.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.') => {
                    }
                    file if !file.is_dir() && !is_wanted(file) => folder.skipped.push(file.to_owned()),
                    file => folder.inputs.push(Input::unreadable(file, cause(&error, file))),
                },
            }
        }
        if folder.inputs.is_empty() {
            let message =
                "the folder has no file with a known extension, such as .txt or .csv; --input reads any extension";
            return Err(Flaw::whole(message).of(&path.display().to_string()));
        }
        Ok(folder)
    }

    /// The input that a file is, or those in a folder. `warn` is told if any are skipped.
    ///
    /// # Errors
    /// As for [`list`](Self::list).
    pub fn inputs(path: &Path, format: Option<InputFormat>, warn: fn(&str)) -> Result<Vec<Input>, Problem> {
        if !path.is_dir() {
            return Ok(vec![format.into_iter().fold(Input::file(path), Input::with_format)]);
        }
        let Self { inputs, skipped } = Self::list(path, format)?;
        if let Some(first) = skipped.first() {
            let (count, first) = (skipped.len(), first.to_string_lossy());
            warn(&format!("files skipped for their extension: {count}, such as {first}; --input reads them"));
        }
        Ok(inputs)
    }
}

/// Whether a program has left the file beside the records: Office's lock, Spark's marker, or negspec's own report.
fn is_leftover(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_report = || {
        let mut start = Vec::new();
        File::open(file).and_then(|file| file.take(512).read_to_end(&mut start)).is_ok()
            && memchr::memmem::find(&start, b"<title>negspec report</title>").is_some()
    };
    let is_marker = matches!(&*name, "_SUCCESS" | "_metadata" | "_common_metadata");
    is_marker
        || ["~$", "_started_", "_committed_"].iter().any(|prefix| name.starts_with(prefix))
        || InputFormat::of_extension(&extension(file)) == Some(InputFormat::Html) && is_report()
}

fn cause(error: &walkdir::Error, file: &Path) -> String {
    match error.io_error() {
        Some(cause) if file.is_symlink() => format!("this link cannot be followed: {cause}"),
        Some(cause) => cause.to_string(),
        None => "this link leads back to a folder that holds it".to_owned(),
    }
}
