//! For users with no entity recogniser: finds the mentions of terms, and sums up their status.

mod conclusion;
mod presence;
mod summary;
mod terms;
mod verdict;

pub use conclusion::{Conclusion, Id, Quote};
pub use presence::Presence;
pub use summary::Summary;
#[cfg(feature = "formats")]
pub use terms::TermTable;
#[cfg(feature = "formats")]
pub(crate) use terms::{LABEL, TERM};
pub(crate) use terms::{Mention, Pending, Terms};
pub use terms::{Term, TermSet};
pub use verdict::{Positive, Verdict};
