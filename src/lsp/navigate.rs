//! Definitions and references, across packs.

use gen_lsp_types::{self as lsp, Range};
use indexmap::{IndexMap, IndexSet};

use super::index::{Index, Question};
use super::lines::Lines;
use super::outline::{self, Act, Mention, Role, outline};
use super::uri;
use crate::Error;
use crate::pack::{Location, MANIFEST, Pack};

/// Places by their file, each once.
#[derive(Default)]
struct Found(IndexMap<Location, IndexSet<Range>>);

impl Found {
    fn add<'a>(&mut self, index: &Index, file: usize, mentions: impl Iterator<Item = &'a Mention>) {
        let (file, mut lines) = (&index.files[file], None);
        for mention in mentions {
            let range = lines.get_or_insert_with(|| Lines::new(&file.text)).range(&mention.span);
            self.0.entry(file.location.clone()).or_default().insert(range);
        }
    }

    fn locations(self, question: &Question) -> Result<Vec<lsp::Location>, Error> {
        let mut locations = Vec::new();
        for (file, ranges) in self.0 {
            let open = question.workspace.documents.values().find(|own| own.file == file);
            let uri = open.map_or_else(|| uri::to_open(&file), |own| Ok(own.uri.clone()))?;
            locations.extend(ranges.into_iter().map(|range| lsp::Location { uri: uri.clone(), range }));
        }
        Ok(locations)
    }
}

pub(super) fn definitions(question: &Question) -> Result<Vec<lsp::Location>, Error> {
    let (mentions, mut found) = (outline(&question.text, question.format), Found::default());
    let Some(asked) = outline::at(&mentions, question.at) else { return Ok(Vec::new()) };
    if let (Role::File | Role::Pack, Some(folder)) = (asked.role, question.document.packs.first()) {
        let file = match asked.role {
            Role::Pack => Pack::find_base(folder, &asked.name).join(MANIFEST),
            _ => folder.join(&asked.name),
        };
        found.0.extend(question.workspace.unsaved.exists(&file).then(|| (file.resolved(), [Range::default()].into())));
        return found.locations(question);
    }
    for index in question.indexes() {
        let declarations = index.number_of(&question.document.file).map(|file| index.declarations(file, asked));
        for in_file in declarations.unwrap_or_default().chunk_by(|one, next| one.0 == next.0) {
            found.add(&index, in_file[0].0, in_file.iter().map(|&id| index.mention(id)));
        }
    }
    found.locations(question)
}

/// The mentions of a thing in the document's pack, in those that it extends, and in the workspace's that extend it.
pub(super) fn references(question: &Question, with_declarations: bool) -> Result<Vec<lsp::Location>, Error> {
    let Question { workspace, document, .. } = question;
    let (mentions, mut found) = (outline(&question.text, question.format), Found::default());
    let is_name = |own: &&Mention| !matches!(own.role, Role::Keyword(_) | Role::Comment | Role::Sentence);
    let Some(asked) = outline::at(&mentions, question.at).filter(is_name) else { return Ok(Vec::new()) };
    let packs = workspace.packs().into_iter().filter(|pack| workspace.builds_on(pack, &document.packs));
    let alone = question.indexes().take(usize::from(document.packs.is_empty()));
    for index in packs.map(|pack| question.index_of(pack, true)).chain(alone) {
        let Some(own_file) = index.number_of(&document.file) else { continue };
        // A built-in name has no declaration, and is known by its role.
        let meaning = |file, own: &Mention| index.declarations(file, own).first().ok_or(own.role);
        let wanted = meaning(own_file, asked);
        for (number, file) in index.files.iter().enumerate() {
            let named = file.mentions.iter().filter(|own| own.name == asked.name && meaning(number, own) == wanted);
            let is_wanted = |own: &&Mention| with_declarations || own.act != Act::Declares || is_use(own);
            found.add(&index, number, named.filter(is_wanted));
        }
    }
    found.locations(question)
}

/// A pattern both binds a name and reads it, and a `let` of a part is one of its uses.
fn is_use(declaration: &Mention) -> bool {
    matches!(declaration.role, Role::Capture | Role::Variable)
}
