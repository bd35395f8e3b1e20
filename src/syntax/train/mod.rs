//! Trains a [`BuiltinParser`](super::BuiltinParser) on UD treebanks.
//!
//! The same treebanks and settings always give the same bytes.

mod attaching;
mod augment;
mod course;
mod descent;
mod frames;
mod gold;
mod inflecting;
mod score;
mod segmenting;
mod settings;
mod tagging;
mod trainer;
mod vocabulary;
mod word_list;

pub use course::Progress;
pub use score::Scores;
pub use settings::Settings;
pub use trainer::{Error, Trainer};
