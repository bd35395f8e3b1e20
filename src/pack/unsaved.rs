//! Files that an editor has open, whose text counts in the place of what is on disk.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::{Location, MAX_SOURCE};
use crate::diagnostic::Source;
use crate::error::Error;

/// The text of each such file, by its [resolved](Location::resolved) location. It need not be on disk yet.
#[derive(Clone, Default)]
pub(crate) struct Unsaved(pub BTreeMap<Location, Arc<str>>);

impl Unsaved {
    fn text(&self, file: &Location) -> Option<&str> {
        Some(&self.0).filter(|texts| !texts.is_empty())?.get(&file.resolved()).map(|text| &**text)
    }

    /// As [`Location::exists`].
    pub fn exists(&self, file: &Location) -> bool {
        file.exists() || self.text(file).is_some()
    }

    /// As [`Location::children`].
    pub fn children(&self, folder: &Location) -> Vec<String> {
        let mut names = folder.children();
        if !self.0.is_empty()
            && let Location::Disk(folder) = folder.resolved()
        {
            let inside = self.0.keys().filter_map(|file| match file {
                Location::Disk(path) if path.parent() == Some(&folder) => path.file_name()?.to_str(),
                _ => None,
            });
            names.extend(inside.filter(|name| !name.starts_with('.')).map(str::to_owned));
            names.sort();
            names.dedup();
        }
        names
    }

    /// As [`Location::read_source`].
    pub fn read_source(&self, file: &Location) -> Result<Source, Error> {
        match self.text(file) {
            None => file.read_source(),
            Some(text) if text.len() as u64 > MAX_SOURCE << 20 => Err(file.too_large(MAX_SOURCE)),
            Some(text) => Ok(Source { path: file.to_string(), text: text.trim_start_matches('\u{FEFF}').to_owned() }),
        }
    }
}
