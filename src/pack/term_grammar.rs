//! The manifest's `terms`: what a language's grammar lets a term of a user's list look like.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Each list adds to that of the pack which is extended.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TermGrammar {
    /// Groups of endings that make forms of one word.
    pub endings: Vec<Vec<String>>,
    /// The forms of a word that the endings get wrong, parted by spaces.
    pub words: Vec<String>,
    /// What a word of the text may have after it.
    pub enclitics: Vec<String>,
    /// What a word of a term may have before it.
    pub articles: Vec<String>,
    /// Phrases that say of the condition after them that it is over.
    pub ended_before: Vec<String>,
    /// The same for the condition before them.
    pub ended_after: Vec<String>,
    /// The lexicon's classes that show how far a statement reaches.
    pub classes: BTreeMap<WordSort, Vec<String>>,
}

/// What the words of a class are to a gap.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum WordSort {
    /// They start another statement: but, because.
    Stop,
    /// Commas and coordinators.
    Joint,
    /// Finite verbs and auxiliaries.
    Verb,
    /// They complete a statement: normal, stable.
    Predicate,
    Negator,
    /// They carry no finding: still, now, it.
    Filler,
    Preposition,
    /// The prepositions that bring another finding: with.
    Accompaniment,
    Relativizer,
    /// Negating affixes, also those that are written apart: non, free.
    Affix,
}

impl TermGrammar {
    pub(super) fn extend(&mut self, later: Self) {
        self.endings.extend(later.endings);
        self.words.extend(later.words);
        self.enclitics.extend(later.enclitics);
        self.articles.extend(later.articles);
        self.ended_before.extend(later.ended_before);
        self.ended_after.extend(later.ended_after);
        later.classes.into_iter().for_each(|(sort, names)| self.classes.entry(sort).or_default().extend(names));
    }

    /// How many endings, enclitics and articles it has.
    pub(super) fn affixes(&self) -> usize {
        self.endings.iter().chain([&self.enclitics, &self.articles]).map(Vec::len).sum()
    }
}
