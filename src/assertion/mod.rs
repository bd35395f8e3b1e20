//! For users with no entity recogniser: finds the mentions of terms, and sums up their status.

mod summary;
mod terms;

pub use summary::{Presence, Summary};
pub use terms::Term;
pub(crate) use terms::Terms;
