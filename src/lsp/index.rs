//! The outlines of all of a pack's files, and which declarations a name stands for.

use gen_lsp_types::{Position, Uri};
use rustc_hash::FxHashMap;

use super::lines::Lines;
use super::outline::{Act, Mention, Role, outline};
use super::schema::Yaml;
use super::workspace::{Document, Format, Workspace};
use crate::pack::{Contents, Location};

/// What a request is about.
pub(super) struct Question<'a> {
    pub workspace: &'a Workspace,
    pub document: &'a Document,
    pub format: Format,
    pub text: String,
    /// The byte of the cursor.
    pub at: usize,
}

impl<'a> Question<'a> {
    pub fn new(workspace: &'a Workspace, uri: &Uri, position: Position) -> Option<Self> {
        let document = workspace.documents.get(&uri.0)?;
        let (format, text) = (document.format?, workspace.unsaved.read_source(&document.file).ok()?.text);
        Some(Self { workspace, document, format, at: Lines::new(&text).byte(position), text })
    }

    /// The index of each of the document's packs, or else of the document alone.
    pub fn indexes(&self) -> impl Iterator<Item = Index> {
        let alone = self.document.packs.is_empty().then(|| self.index([(self.document.file.clone(), self.format, 0)]));
        self.document.packs.iter().map(|pack| self.index_of(pack, false)).chain(alone)
    }

    /// A suite declares nothing, so the others are read only if they are asked for.
    pub fn index_of(&self, pack: &Location, with_suites: bool) -> Index {
        let layers = Contents::layers(pack, &self.workspace.unsaved);
        let files = layers.iter().enumerate().flat_map(|(layer, contents)| {
            self.workspace.files(contents).map(move |(file, format)| (file, format, layer))
        });
        self.index(files.filter(|(file, format, _)| {
            with_suites || *format != Format::Yaml(Yaml::Suite) || *file == self.document.file
        }))
    }

    fn index(&self, files: impl IntoIterator<Item = (Location, Format, usize)>) -> Index {
        let read = |(location, format, layer)| {
            let text = self.workspace.unsaved.read_source(&location).ok()?.text;
            Some(File { mentions: outline(&text, format), location, text, layer })
        };
        let files: Vec<_> = files.into_iter().filter_map(read).collect();
        let mut declared = FxHashMap::<_, Vec<_>>::default();
        for (file, own) in files.iter().enumerate() {
            for (number, mention) in own.mentions.iter().enumerate().filter(|(_, own)| own.act != Act::Reads) {
                declared.entry(key(file, mention, mention.role)).or_default().push((file, number));
            }
        }
        Index { files, declared }
    }
}

pub(super) struct File {
    pub location: Location,
    pub text: String,
    pub mentions: Vec<Mention>,
    layer: usize,
}

/// A mention, by the number of its file and its own.
pub(super) type Id = (usize, usize);
/// A role and a name, with the file and the item for a name that is only known there.
type Key = (Role, String, Option<(usize, usize)>);

fn key(file: usize, mention: &Mention, role: Role) -> Key {
    let is_local = matches!(role, Role::Parameter | Role::Variable | Role::Capture);
    (role, mention.name.clone(), is_local.then_some((file, mention.item)))
}

pub(super) struct Index {
    /// From the base pack upwards.
    pub files: Vec<File>,
    declared: FxHashMap<Key, Vec<Id>>,
}

impl Index {
    pub fn number_of(&self, file: &Location) -> Option<usize> {
        self.files.iter().rposition(|own| own.location == *file)
    }

    pub fn mention(&self, (file, number): Id) -> &Mention {
        &self.files[file].mentions[number]
    }

    /// The last declaration of each name with this role.
    pub fn names(&self, role: Role) -> impl Iterator<Item = Id> {
        self.declared.iter().filter(move |(key, _)| key.0 == role).filter_map(|(_, ids)| ids.last().copied())
    }

    /// Where what a mention in this file names is declared: first, and then each addition or override.
    pub fn declarations(&self, file: usize, mention: &Mention) -> &[Id] {
        let declared = |role| self.declared.get(&key(file, mention, role)).map(Vec::as_slice);
        let part = declared(Role::Part).filter(|_| matches!(mention.role, Role::Name | Role::Variable));
        match (part, declared(mention.role), mention.role) {
            (Some(part), ..) => part,
            (_, Some(all), Role::Name | Role::Rule) => {
                // A name that a layer takes again without `override` is another thing, which only that layer and those
                // above it see. One that no layer so far has is supplied from above.
                let layer = |id: &Id| self.files[id.0].layer;
                let is_same =
                    |one: &Id, next: &Id| self.mention(*next).act == Act::Overrides || layer(one) == layer(next);
                let visible = all.chunk_by(is_same).rfind(|own| layer(&own[0]) <= self.files[file].layer);
                visible.or(all.chunk_by(is_same).next()).unwrap_or_default()
            }
            (_, all, _) => all.unwrap_or_default(),
        }
    }
}
