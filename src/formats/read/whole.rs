//! A file that is needed all at once.

use std::io::Read;
use std::path::Path;

use super::Input;
use crate::Error;

/// The text of a file, gzipped or not, of at most this many MiB.
pub(crate) fn whole_file(path: &Path, mebibytes: usize) -> Result<String, Error> {
    let stream = Input::file(path).open(None, Default::default()).map_err(|flaw| Error::file(path, flaw.message))?;
    let (limit, mut bytes) = (mebibytes << 20, Vec::new());
    if stream.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| Error::file(path, error))? > limit {
        return Err(Error::file(path, format!("larger than {mebibytes} MiB, the limit; split it")));
    }
    String::from_utf8(bytes).map_err(|_| Error::file(path, "not valid UTF-8; save it in that encoding"))
}
