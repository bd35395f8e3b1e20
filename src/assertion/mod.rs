//! For users with no entity recogniser: finds the mentions of terms, and sums up their status.

mod conclusion;
mod summary;
mod terms;
mod verdict;

pub use conclusion::{Conclusion, Id, Quote};
pub use summary::{Presence, Summary};
pub use terms::Term;
pub(crate) use terms::Terms;
pub use verdict::{Positive, Verdict};
