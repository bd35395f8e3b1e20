//! A learnt [`Model`] at work: it revises the rules' answers, window by window. [`learn`](crate::learn) makes one.

pub(crate) mod chain;
pub(crate) mod cues;
#[cfg_attr(not(feature = "neural"), path = "no_encoder.rs")]
pub(crate) mod encoder;
pub(crate) mod features;
pub(crate) mod forms;
pub(crate) mod labelling;
pub(crate) mod model;
mod reasons;
mod revise;
pub(crate) mod scene;
pub(crate) mod status;
mod vote;

pub(crate) use model::Origin;
pub use model::{LoadError, Model};
