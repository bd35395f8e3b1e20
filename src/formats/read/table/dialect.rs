//! What a header says of its table.

pub(super) struct Header {
    /// The names of the columns, trimmed. There are none in an empty file.
    pub names: Vec<String>,
    pub separator: u8,
    /// Whether a space follows each separator, which is then no part of the cell.
    pub spaced: bool,
    /// Whether its names are in quotes, as all texts then are.
    pub quoted: bool,
    /// Whether the first column is missing from the header as it was written.
    pub row_names: bool,
    /// The line after it.
    pub next_line: usize,
}
