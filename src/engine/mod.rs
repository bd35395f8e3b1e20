//! The fifth stage: runs a compiled pack's rules over a document, a sentence at a time.

mod desk;
mod details;
mod document;
mod doubt;
mod execute;
mod graph;
mod hits;
mod machine;
mod phases;
mod query;
mod revision;
mod search;
mod sentence_rules;
mod set;
mod targets;
#[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
pub(crate) mod trace;
mod tracing;
mod tree_view;
mod walk;
mod window;

pub(crate) use document::{Document, Lookalike, Syntax};
pub(crate) use revision::{Desk, MODEL, Proposal, Reviser};
pub(crate) use set::{WIDE, WordSet};
use tree_view::TreeView;
pub(crate) use walk::{Buffers, run};
