//! Any table in a file, read by its header: a list of terms, a review sheet.

use std::path::{Path, PathBuf};

use super::decode::INVALID;
use super::record::same_name;
use super::table::{self, Table, Wanted};
use super::{Input, InputFormat, ReadOptions};
use crate::Error;
use crate::formats::problem::Flaw;

/// A table in a CSV, TSV, XLSX or Parquet file, whose cells are read as text.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("codes.csv");
/// std::fs::write(&path, "Our codes\n\nTerm;Code\nfever;R50.9\n")?;
/// let mut table = negspec::formats::plumbing::TableFile::open(&path, &["term"])?;
/// let (column, mut codes) = (table.column(&["code"]).ok_or("no codes")?, Vec::new());
/// table.rows(|_line, cells| Ok(codes.push(cells[column].to_owned())))?;
/// assert_eq!(codes, ["R50.9"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct TableFile {
    path: PathBuf,
    table: Box<dyn Table>,
    /// Words a flaw, by whether the user can name an encoding.
    error: fn(&Path, Flaw) -> Error,
}

impl TableFile {
    /// Whether a path's extension stands for a table.
    pub fn is_table(path: &Path) -> bool {
        matches!(
            Input::file(path).named_format(),
            Ok(Some(InputFormat::Csv | InputFormat::Xlsx | InputFormat::Parquet))
        )
    }

    /// Reads up to the header: the first row that names one of the `keys`, below any title.
    ///
    /// # Errors
    /// If the file cannot be read, or has no such header.
    pub fn open(path: &Path, keys: &[&str]) -> Result<Self, Error> {
        Self::opened(path, keys, &ReadOptions::default(), error)
    }

    /// The same, in the encoding that the options name.
    pub(crate) fn open_with(path: &Path, keys: &[&str], options: &ReadOptions) -> Result<Self, Error> {
        Self::opened(path, keys, options, located)
    }

    fn opened(
        path: &Path,
        keys: &[&str],
        options: &ReadOptions,
        error: fn(&Path, Flaw) -> Error,
    ) -> Result<Self, Error> {
        let (input, wanted) = (Input::file(path), Wanted::Any(keys.iter().map(|&key| key.to_owned()).collect()));
        let open = || {
            let format = input.named_format()?.filter(|_| Self::is_table(path)).unwrap_or(InputFormat::Csv);
            let opened = (format, input.open(options.encoding, Default::default())?);
            table::open(&input, opened, &wanted, options, Default::default())
        };
        Ok(Self { path: path.to_owned(), table: open().map_err(|flaw| error(path, flaw))?, error })
    }

    /// The names of the columns, trimmed. An empty file has none.
    pub fn header(&self) -> &[String] {
        self.table.header()
    }

    /// The first column with one of these names, whatever its case and however its words are joined.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        self.header().iter().position(|own| names.iter().any(|name| same_name(own, name)))
    }

    /// Whether it is CSV with its header in quotes, as R writes it.
    pub fn is_quoted(&self) -> bool {
        self.table.is_quoted()
    }

    /// Calls `each` with the line of every row that is not empty, and a cell for every column.
    ///
    /// # Errors
    /// If a row is bad or `each` gives a message, to which the file and the line are added.
    pub fn rows(&mut self, mut each: impl FnMut(usize, &[&str]) -> Result<(), String>) -> Result<(), Error> {
        let error = self.error;
        while let Some(rows) = self.table.next_rows().map_err(|flaw| error(&self.path, flaw))? {
            if rows.sheet().is_some() && rows.header() != self.header() {
                return Err(Error::file(
                    &self.path,
                    "its sheets have different headers; keep one sheet, or one header",
                ));
            }
            for (line, cells) in rows.iter() {
                let taken = cells.and_then(|cells| each(line, &cells));
                taken.map_err(|message| error(&self.path, Flaw::at(line, message)))?;
            }
        }
        Ok(())
    }
}

pub(super) fn error(path: &Path, Flaw { line, message }: Flaw) -> Error {
    let message = message.replace(INVALID, "not valid UTF-8; save the file in that encoding");
    located(path, Flaw { line, message })
}

fn located(path: &Path, Flaw { line, message }: Flaw) -> Error {
    Error::file(path, line.map_or(message.clone(), |line| format!("line {line}: {message}")))
}
