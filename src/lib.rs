//! Finds what a text denies or doubts.

#[cfg(feature = "cli")]
pub mod cli;
mod linear;
pub mod syntax;
