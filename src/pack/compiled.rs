//! The built-in packs in their default profile, which the build script compiles so that they load in a millisecond.

use std::borrow::Cow;

use super::{Location, Pack, Settings};
use crate::dsl::Program;

/// Where they are among the embedded files.
pub(crate) const FOLDER: &str = "compiled";

impl Pack {
    /// A built-in pack without its sources, and its program, if the name is that of one.
    pub fn precompiled(name: &str) -> Option<(Self, Program)> {
        let Ok(Cow::Borrowed(bytes)) = Location::Embedded(format!("{FOLDER}/{name}")).read_model() else { return None };
        let (settings, program): (Settings, _) = postcard::from_bytes(bytes).expect("the build script wrote it");
        Some((Self { settings, ..Self::default() }, program))
    }
}
