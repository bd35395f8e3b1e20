//! How a sheet is drawn.

/// Which mentions are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Order {
    /// At random from each label and status, to measure
    #[default]
    Strata,
    /// The most doubtful first, to find mistakes
    Doubt,
}

/// How a sheet is drawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SampleOptions {
    /// How many rows it has, if there are so many mentions: from 1 to [`MAX_SIZE`](Self::MAX_SIZE).
    pub size: usize,
    /// Which mentions. For their doubt, the detectors must [give that](crate::Builder::doubt).
    pub order: Order,
    /// The same seed draws the same rows from the same input, on any number of threads.
    pub seed: u64,
    /// Whether the detector's answers are left out.
    pub blind: bool,
}

impl SampleOptions {
    /// The most rows.
    pub const MAX_SIZE: usize = 100_000;
}

impl Default for SampleOptions {
    fn default() -> Self {
        Self { size: 200, order: Order::Strata, seed: 0, blind: false }
    }
}
