//! Writes a starter pack.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::pack::{MANIFEST, bare_language};

/// Writes a small working pack into a folder, and gives the paths of its files. It extends the
/// built-in pack of the language or, for a new language, the shared rules, whose classes its lexicon then lists.
///
/// # Errors
/// If the code is not a language's, the folder already has one of the files, or they cannot be written.
pub fn init(folder: &Path, language: &str) -> Result<Vec<PathBuf>, Error> {
    let code = bare_language(language);
    if !(2..=3).contains(&code.len()) || !code.bytes().all(|letter| letter.is_ascii_lowercase()) || code == "ud" {
        let shown = language.escape_debug();
        return Err(Error::Options(format!(
            "`{shown}` is not a language code of two or three letters, such as en or de"
        )));
    }
    let (base, lexicon, rules, suite) = match crate::languages().contains(&code) {
        true => {
            let lexicon = include_str!("starter/lexicon.yaml").to_owned();
            (&*code, lexicon, include_str!("starter/main.rules"), include_str!("starter/suite.yaml"))
        }
        false => {
            let lexicon = super::skeleton::lexicon()?;
            ("ud", lexicon, include_str!("starter/new_language.rules"), include_str!("starter/new_language.yaml"))
        }
    };
    let files = [
        (MANIFEST, &*format!("format: 2\nlanguage: {code}\nextends: {base}\n")),
        ("lexicon.yaml", &lexicon),
        ("main.rules", rules),
        ("tests/suite.yaml", suite),
    ]
    .map(|(name, text)| (folder.join(name), text.to_owned()));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        return Err(Error::file(path, "it already exists; choose another folder"));
    }
    fs::create_dir_all(folder.join(super::suite::FOLDER)).map_err(|error| Error::file(folder, error))?;
    let write = |(path, text): (PathBuf, String)| match fs::write(&path, text) {
        Ok(()) => Ok(path),
        Err(error) => Err(Error::file(path, error)),
    };
    files.into_iter().map(write).collect()
}
