//! The integration tests, as one program because linking is slow. Each file here has a `mod` line.

mod layout;
mod properties;
mod reference;
mod sound;
