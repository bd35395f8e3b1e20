//! The files that the editor has open, and the packs that they belong to.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use gen_lsp_types::Uri;
use indexmap::IndexSet;
use walkdir::{DirEntry, WalkDir};

use super::schema::Yaml;
use super::uri;
use crate::pack::{Contents, Location, MANIFEST, Pack, Unsaved};
use crate::workbench::suite;

/// How deep, and among how many files, a workspace is searched for packs.
const MAX_DEPTH: usize = 6;
const MAX_ENTRIES: usize = 50_000;
/// Folders that tools fill.
const SKIPPED: [&str; 2] = ["target", "node_modules"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Rules,
    Yaml(Yaml),
}

pub(super) struct Document {
    pub uri: Uri,
    pub version: i32,
    pub file: Location,
    /// Absent for YAML that is no pack's, of which the server says nothing.
    pub format: Option<Format>,
    /// The packs whose own file it is. For shared rules, those of the languages that test them follow.
    pub packs: Vec<Location>,
}

#[derive(Default)]
pub(super) struct Workspace {
    pub roots: Vec<PathBuf>,
    pub unsaved: Unsaved,
    /// By their URIs.
    pub documents: BTreeMap<String, Document>,
    /// The packs under the roots, once they have been looked for.
    found: OnceCell<Vec<Location>>,
}

impl Workspace {
    pub fn open(&mut self, uri: Uri, version: i32, text: &str) {
        let file = uri::path(&uri).map_or_else(|| Location::Disk(uri.0.clone().into()), |path| uri::location(&path));
        self.unsaved.0.insert(file.clone(), text.into());
        let (format, packs) = self.place(&uri, &file);
        self.documents.insert(uri.0.clone(), Document { uri, version, file, format, packs });
    }

    pub fn close(&mut self, uri: &Uri) -> Option<Document> {
        let closed = self.documents.remove(&uri.0)?;
        if self.documents.values().all(|other| other.file != closed.file) {
            self.unsaved.0.remove(&closed.file);
        }
        Some(closed)
    }

    /// Forgets which packs there are, after files have come or gone.
    pub fn forget_packs(&mut self) {
        self.found.take();
    }

    /// Finds each document's packs again, after a manifest has changed.
    pub fn place_documents(&mut self) {
        let places: Vec<_> = self.documents.values().map(|own| self.place(&own.uri, &own.file)).collect();
        self.documents.values_mut().zip(places).for_each(|(own, place)| (own.format, own.packs) = place);
    }

    /// A layer's files.
    pub fn files(&self, layer: &Contents) -> impl Iterator<Item = (Location, Format)> + use<> {
        let tests = layer.folder.join(suite::FOLDER);
        let suites = suite::names(self.unsaved.children(&tests)).into_iter().map(|name| tests.join(&name).resolved());
        let sorts = [
            (vec![layer.folder.join(MANIFEST).resolved()], Format::Yaml(Yaml::Manifest)),
            (layer.lexicons.clone(), Format::Yaml(Yaml::Lexicon)),
            (layer.rules.clone(), Format::Rules),
            (suites.collect(), Format::Yaml(Yaml::Suite)),
        ];
        sorts.into_iter().flat_map(|(files, format)| files.into_iter().map(move |file| (file, format)))
    }

    /// Whether a pack is, or extends, one of these.
    pub fn builds_on(&self, pack: &Location, bases: &[Location]) -> bool {
        Contents::layers(pack, &self.unsaved).iter().any(|layer| bases.contains(&layer.folder))
    }

    /// The packs of the open documents and then those under the roots.
    pub fn packs(&self) -> IndexSet<&Location> {
        self.documents.values().flat_map(|own| &own.packs).chain(self.under_roots()).collect()
    }

    fn under_roots(&self) -> &[Location] {
        self.found.get_or_init(|| {
            let is_searched = |entry: &DirEntry| {
                let name = entry.file_name().to_string_lossy();
                entry.depth() == 0 || !name.starts_with('.') && !SKIPPED.contains(&&*name)
            };
            let walk = |root| WalkDir::new(root).max_depth(MAX_DEPTH).into_iter().filter_entry(is_searched);
            let entries = self.roots.iter().flat_map(|root| walk(root).take(MAX_ENTRIES)).flatten();
            let manifests = entries.filter(|entry| entry.file_name() == MANIFEST);
            let mut packs = Vec::from_iter(manifests.filter_map(|entry| Some(uri::location(entry.path().parent()?))));
            packs.sort();
            packs
        })
    }

    /// A file's format and its packs. It is in the folder of its pack or below that, unless a manifest lists it from afar.
    fn place(&self, uri: &Uri, file: &Location) -> (Option<Format>, Vec<Location>) {
        let built_in: Vec<_> = match file {
            Location::Embedded(_) => Pack::bases().iter().map(|name| Location::built_in(name)).collect(),
            Location::Disk(_) => Vec::new(),
        };
        let everywhere = || if built_in.is_empty() { self.under_roots() } else { built_in.as_slice() };
        let owner = |folder: &Location| {
            let contents = Contents::of(folder, &self.unsaved);
            self.files(&contents).find(|(own, _)| own == file).map(|(_, format)| (contents, format))
        };
        let path = uri::path(uri).unwrap_or_default();
        let above = path.ancestors().skip(1).map(uri::location);
        let nearest = above.filter(|folder| self.unsaved.exists(&folder.join(MANIFEST))).find_map(|own| owner(&own));
        let owners = nearest.map_or_else(|| everywhere().iter().filter_map(owner).collect(), |own| vec![own]);
        let mut packs: Vec<_> = owners.iter().map(|(contents, _)| contents.folder.clone()).collect();
        match owners.first() {
            Some((shared, Format::Rules)) if !shared.has_language && shared.base.is_none() => {
                let tests_it = |own: &Contents| own.has_language && own.base.as_ref() == Some(&shared.folder);
                packs.extend(everywhere().iter().filter(|own| tests_it(&Contents::of(own, &self.unsaved))).cloned());
                (Some(Format::Rules), packs)
            }
            Some((_, format)) => (Some(*format), packs),
            None => (uri.0.to_lowercase().ends_with(".rules").then_some(Format::Rules), packs),
        }
    }
}
