//! The fifth stage: runs a compiled pack's rules over a document, a sentence at a time.

mod details;
mod document;
mod doubt;
mod execute;
mod graph;
mod hits;
mod phases;
mod query;
mod revision;
mod search;
mod sentence_rules;
mod set;
mod targets;
#[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
pub(crate) mod trace;
mod tree_view;
mod window;

pub(crate) use document::{Buffers, Document, Syntax, run};
pub(crate) use doubt::Lookalike;
pub(crate) use revision::{Desk, MODEL, Proposal, Reviser};
pub(crate) use set::{WIDE, WordSet};
use tree_view::TreeView;
