//! Universal Dependencies trees, and the parsers that make them.

mod labels;
mod tree;

pub use labels::{Relation, Tag};
pub use tree::{Layer, Tree, Word};

/// Anything that can parse one sentence.
pub trait Parser: Send + Sync {
    /// Fills `tree` up to `layer` at least, with spans that index `sentence`.
    ///
    /// `tree` is either cleared, or holds the earlier layers of this same sentence.
    ///
    /// # Errors
    /// Gives the reason when the sentence could not be parsed.
    fn parse(&self, sentence: &str, layer: Layer, tree: &mut Tree) -> Result<(), String>;
}
