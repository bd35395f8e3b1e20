//! Universal Dependencies trees, and the parsers that make them.

mod builtin;
pub mod conllu;
mod cut;
mod given;
mod labels;
mod moved;
mod pieces;
mod signature;
pub mod train;
mod tree;
#[cfg(feature = "udpipe")]
mod udpipe;

pub use builtin::{BuiltinParser, ModelError};
pub use given::{GivenWord, TreeError};
pub use labels::{Relation, Tag};
pub(crate) use pieces::pieces;
pub(crate) use tree::has_feature;
pub use tree::{Layer, ParsedSentence, Tree, Word};
#[cfg(feature = "udpipe")]
pub use udpipe::UdpipeParser;

/// Why a parser failed. Its message should not quote the sentence.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Box<dyn std::error::Error + Send + Sync>);

impl ParseError {
    /// Wraps any error, or a message.
    pub fn new(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self(cause.into())
    }
}

impl From<ParseError> for crate::Error {
    fn from(error: ParseError) -> Self {
        Self::Parse(error.to_string())
    }
}

/// Anything that can parse one sentence.
pub trait Parser: Send + Sync {
    /// Fills `tree` up to `layer` at least, with spans that index `sentence`.
    ///
    /// `tree` is either cleared, or holds the earlier layers of this same sentence.
    ///
    /// # Errors
    /// Gives the reason when the sentence could not be parsed.
    fn parse(&self, sentence: &str, layer: Layer, tree: &mut Tree) -> Result<(), ParseError>;

    /// The [features](Tree::features) that a word of a tagged `tree` would get, if they can be told without parsing it.
    /// A rule that asks only for features then costs no parse.
    fn features_early(&self, _tree: &Tree, _word: usize) -> Option<&str> {
        None
    }
}
