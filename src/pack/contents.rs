//! Which files a pack has, from its manifest alone.

use super::manifest::Manifest;
use super::{Location, MANIFEST, MAX_LAYERS, Pack, Unsaved};

/// One folder of a pack. All locations are [resolved](Location::resolved).
pub(crate) struct Contents {
    pub folder: Location,
    /// The pack that it extends.
    pub base: Option<Location>,
    /// Its manifest names a language.
    pub has_language: bool,
    pub lexicons: Vec<Location>,
    pub rules: Vec<Location>,
}

impl Contents {
    /// A manifest that has an error counts as it was saved, or else as an empty one.
    pub fn of(folder: &Location, unsaved: &Unsaved) -> Self {
        let read = |files: &Unsaved| Manifest::read(0, &files.read_source(&folder.join(MANIFEST)).ok()?).ok();
        let manifest = read(unsaved).or_else(|| read(&Unsaved::default())).unwrap_or_default();
        let present = unsaved.children(folder);
        let resolved = |names: Vec<String>| names.iter().map(|name| folder.join(name).resolved()).collect();
        Self {
            folder: folder.resolved(),
            base: manifest.extends.as_ref().map(|base| Pack::find_base(folder, base).resolved()),
            has_language: manifest.language.is_some(),
            lexicons: resolved(manifest.lexicons(&present)),
            rules: resolved(manifest.rules(&present)),
        }
    }

    /// A pack and those that it extends, from the base pack upwards.
    pub fn layers(folder: &Location, unsaved: &Unsaved) -> Vec<Self> {
        let below = |above: &Self| Some(Self::of(above.base.as_ref()?, unsaved));
        let mut layers = Vec::from_iter(std::iter::successors(Some(Self::of(folder, unsaved)), below).take(MAX_LAYERS));
        layers.reverse();
        layers
    }
}
