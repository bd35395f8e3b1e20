//! What must travel with a user's pack.

use std::path::{self, Path, PathBuf};

use crate::Error;
use crate::pack::Pack;

/// The absolute paths of the files on disk that the pack in `folder` is read from, those of the packs
/// that it extends among them.
///
/// # Errors
/// If the pack cannot be read.
pub fn pack_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let pack = Pack::folder(&path::absolute(folder).map_err(|error| Error::file(folder, error))?)?;
    let model = pack.parser_model()?.map(|(path, _)| path);
    let paths = pack.sources.into_iter().map(|source| source.path).chain(model).map(PathBuf::from);
    // Built-in files have relative paths.
    Ok(paths.filter(|path| path.is_absolute()).collect())
}
