//! For users with no entity recogniser: finds the mentions of terms, and sums up their status.

mod conclusion;
mod summary;
mod terms;
mod verdict;

pub use conclusion::{Conclusion, Id, Quote};
pub use summary::{Presence, Summary};
#[cfg(feature = "formats")]
pub(crate) use terms::{LABEL, TERM};
pub(crate) use terms::{Mention, Pending, Terms};
pub use terms::{Term, TermSet, TermTable};
pub use verdict::{Positive, Verdict};
