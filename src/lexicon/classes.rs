//! Merges the classes of a pack's lexicons.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Declaration;
use super::file::Accents;
use super::meaning::Meaning;
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem, Source};
use crate::kind::Kind;
use crate::text::Flags;

pub(crate) type ClassId = usize;
/// An index into a pack's kinds.
pub(crate) type KindId = usize;
/// For each ending of a lemma, the endings of its forms.
pub(crate) type Inflections = BTreeMap<String, Vec<String>>;

/// What a class's entries are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Role {
    /// Words that rules test for.
    #[default]
    Word,
    /// Words that are a cue only if a cue rule says so.
    Trigger,
    Cue(KindId),
    /// Phrases that hide the cues inside them.
    Pseudo,
}

impl Role {
    /// The cues of the first three kinds, which every pack has in the order of [`Kind::STANDARD`].
    pub const NEGATION: Self = Self::Cue(0);
    pub const SPECULATION: Self = Self::Cue(1);
    pub const HISTORICAL: Self = Self::Cue(2);
}

#[derive(Default)]
pub(super) struct Class<'a> {
    pub role: Role,
    pub group: Option<&'a str>,
    pub accents: Accents,
    pub layout: Flags,
    pub meaning: Meaning,
    /// With each lexicon's own `remove` in its turn.
    pub declarations: Vec<&'a Declaration>,
    /// A form quoted in a rule is a class of its own.
    pub quoted: Option<(String, Place)>,
}

/// A pack's classes, before their entries are expanded.
pub(crate) struct Classes<'a> {
    pub(super) classes: IndexMap<String, Class<'a>, FxBuildHasher>,
    pub(super) sources: &'a [Source],
    /// For each kind, as in [`Lexicon::tier`](super::Lexicon::tier).
    pub(super) tiers: Vec<usize>,
}

impl<'a> Classes<'a> {
    /// Merges `declarations`, given from the base pack upwards. One that is not `active` in the
    /// chosen profile still defines its class, but adds no entries.
    pub fn merge(
        declarations: impl Iterator<Item = &'a Declaration>,
        kinds: &[Kind],
        active: impl Fn(&Declaration) -> bool,
        sources: &'a [Source],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut classes = IndexMap::<_, Class, _>::default();
        let (mut first_file, mut tiers) = (None, vec![None; kinds.len()]);
        tiers.iter_mut().take(Kind::STANDARD.len()).for_each(|tier| *tier = Some(0));
        for declaration in declarations {
            if declaration.everywhere {
                classes.values_mut().for_each(|class| class.declarations.push(declaration));
                continue;
            }
            let tier = declaration.place.file.saturating_sub(*first_file.get_or_insert(declaration.place.file));
            let class = classes.entry(declaration.name.clone()).or_default();
            if let Some(name) = &declaration.kind {
                match kinds.iter().position(|kind| kind.name() == name) {
                    Some(kind) => {
                        class.role = Role::Cue(kind);
                        tiers[kind].get_or_insert(tier);
                    }
                    None if name == "pseudo" => class.role = Role::Pseudo,
                    None if problems.len() >= MAX_PROBLEMS => {}
                    None => {
                        let place = sources[declaration.place.file].locate(declaration.place, name);
                        let known = kinds.iter().map(|kind| kind.name()).chain(["pseudo"]);
                        problems.push(Problem::unknown(place, "kind", name, known));
                    }
                }
            }
            class.group = declaration.group.as_deref().or(class.group);
            class.accents = declaration.accents.unwrap_or(class.accents);
            class.layout |= declaration.layout.map_or(Flags::empty(), |hint| hint.flag());
            class.meaning.add(declaration, kinds, sources, problems);
            if active(declaration) {
                class.declarations.push(declaration);
            }
        }
        Self { classes, sources, tiers: tiers.into_iter().map(Option::unwrap_or_default).collect() }
    }

    pub fn len(&self) -> usize {
        self.classes.len()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Class<'a>> + Clone {
        self.classes.values()
    }

    pub fn find(&self, name: &str, place: Place) -> Result<ClassId, Problem> {
        self.classes.get_index_of(name).ok_or_else(|| {
            let named = self.classes.iter().filter(|(_, class)| class.quoted.is_none());
            Problem::unknown(place, "class", name, named.map(|(name, _)| name.as_str()))
        })
    }

    /// The class of a form that a rule quotes.
    pub fn quote(&mut self, form: &str, place: Place) -> ClassId {
        let entry = self.classes.entry(format!("\"{form}\""));
        let id = entry.index();
        entry.or_insert_with(|| Class { quoted: Some((form.to_owned(), place)), ..Class::default() });
        id
    }

    /// A class with no entries, for the cues that a rule finds by its pattern.
    pub fn unlisted(&mut self, rule: &str) -> ClassId {
        self.classes.insert_full(format!("({rule})"), Class::default()).0
    }

    /// Lets a class without a kind start cue rules.
    pub fn trigger(&mut self, class: ClassId) {
        if self.classes[class].role == Role::Word {
            self.classes[class].role = Role::Trigger;
        }
    }

    /// Empties the classes that only resemble cues.
    pub fn drop_lookalikes(&mut self) {
        let lookalikes = self.classes.values_mut().filter(|class| class.meaning.resembles.is_some());
        lookalikes.for_each(|class| class.declarations.clear());
    }

    /// Empties all classes but those, and what they include.
    pub fn keep_lookalikes(&mut self) {
        let mut kept: IndexSet<_> =
            (0..self.len()).filter(|&id| self.classes[id].meaning.resembles.is_some()).collect();
        let mut next = 0;
        while let Some(&id) = kept.get_index(next) {
            let included = self.classes[id].declarations.iter().flat_map(|own| &own.include);
            kept.extend(included.filter_map(|name| self.classes.get_index_of(name)));
            next += 1;
        }
        (0..self.len()).filter(|id| !kept.contains(id)).for_each(|id| self.disable(id));
    }

    /// Empties a class.
    pub fn disable(&mut self, class: ClassId) {
        self.classes[class].declarations.clear();
    }
}
