//! What a column holds, in a table that is read or written.

/// What a column's cells hold, unless they are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellType {
    /// [`Cell::Text`](crate::formats::Cell::Text).
    Text,
    /// [`Cell::Integer`](crate::formats::Cell::Integer).
    Integer,
    /// [`Cell::Number`](crate::formats::Cell::Number).
    Number,
    /// [`Cell::Boolean`](crate::formats::Cell::Boolean).
    Boolean,
}
