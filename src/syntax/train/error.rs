//! Why a parser could not be trained.

/// Why a parser could not be trained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The settings are not valid.
    #[error("{0}")]
    Settings(String),
    /// There is nothing to learn from.
    #[error("the treebanks have no sentence with heads")]
    NoTrees,
}
