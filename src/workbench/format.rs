//! The standard layout of rule files.

use crate::diagnostic::Source;
use crate::{Error, dsl};

/// The text of a `.rules` file in the standard layout. It keeps its comments and its line ending.
///
/// ```
/// let tidy = negspec::workbench::format("main.rules", "define ahead=after( cue )-punct")?;
/// assert_eq!(tidy, "define ahead = after(cue) - punct\n");
/// # Ok::<(), negspec::Error>(())
/// ```
///
/// # Errors
/// If it has a syntax error, which is shown in a file of this `path`.
pub fn format(path: &str, text: &str) -> Result<String, Error> {
    dsl::format::format(0, text)
        .map_err(|problem| Error::pack(vec![problem], &[Source { path: path.to_owned(), text: text.to_owned() }]))
}
