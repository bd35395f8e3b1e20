//! The built-in parser: linear models that segment, tag, attach and lemmatise.

pub(super) mod alphabet;
pub(super) mod attacher;
pub(super) mod clitics;
pub(super) mod kinship;
pub(super) mod lattice;
pub(super) mod lexicon;
pub(super) mod model;
pub(super) mod morphology;
pub(super) mod network;
mod pipeline;
pub(super) mod segmenter;
mod surroundings;
pub(super) mod table;
pub(super) mod tagger;
mod templates;
pub(super) mod transition;

pub use model::ModelError;
pub use pipeline::BuiltinParser;
