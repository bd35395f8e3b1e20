//! Finds what a text denies or doubts.

#[cfg(feature = "cli")]
pub mod cli;
pub mod syntax;
