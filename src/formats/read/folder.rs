//! The inputs in a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::input::{Input, InputFormat, extension};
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
            let message = "the folder has no .txt, .jsonl, .csv or .conllu file; --input reads any extension";
            return Err(Flaw::whole(message).of(&path.display().to_string()));
        }
        Ok(folder)
    }
}

fn cause(error: &walkdir::Error, file: &Path) -> String {
    match error.io_error() {
        Some(cause) if file.is_symlink() => format!("this link cannot be followed: {cause}"),
        Some(cause) => cause.to_string(),
        None => "this link leads back to a folder that holds it".to_owned(),
    }
}
