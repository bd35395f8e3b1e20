//! The integration tests, as one program because linking is slow. Each file here has a `mod` line.

mod diagnostics;
mod docs;
mod gold;
mod layout;
mod packs;
mod properties;
mod reference;
mod sandbox;
mod sound;
mod workbench;
