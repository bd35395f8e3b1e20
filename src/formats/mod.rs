//! Files in, files out: what the command and the Python package share.

mod detectors;
mod offsets;

pub use detectors::Detectors;
pub use offsets::CodePoints;
