//! Reads and writes [CoNLL-U](https://universaldependencies.org/format.html).
//!
//! ```
//! use negspec::syntax::conllu::Reader;
//!
//! let file = "1\tNo\tno\tDET\t_\t_\t2\tdet\t_\t_\n2\tfever\tfever\tNOUN\t_\t_\t0\troot\t_\t_\n";
//! let sentence = Reader::new(file.as_bytes()).next().unwrap()?;
//! assert_eq!(sentence.text(), "No fever");
//! assert_eq!(sentence.tree().words()[0].head, Some(1));
//! # Ok::<(), negspec::syntax::conllu::Error>(())
//! ```

mod align;
mod enhanced;
mod error;
mod plus;
mod read;
mod row;
mod sentence;
mod spacing;
mod write;

#[cfg(feature = "udpipe")]
pub(super) use align::divide;
pub use error::Error;
pub use read::Reader;
pub use sentence::Sentence;
pub(super) use write::is_composed;
pub use write::{write_tree, write_tree_with};
