//! The manifest's `terms`: what a language's grammar lets a term of a user's list look like.

use serde::Deserialize;

/// Each list adds to that of the pack which is extended.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TermGrammar {
    /// Groups of endings that make forms of one word.
    pub endings: Vec<Vec<String>>,
    /// The forms of a word that the endings get wrong, parted by spaces.
    pub words: Vec<String>,
    /// What a word of the text may have after it, and a word of a term before it.
    pub enclitics: Vec<String>,
    pub articles: Vec<String>,
    /// Phrases that say of the condition after them, or of that before them, that it is over.
    pub ended_before: Vec<String>,
    pub ended_after: Vec<String>,

    // The lexicon's classes that show where a statement ends.
    pub stops: Vec<String>,
    pub joints: Vec<String>,
    pub verbs: Vec<String>,
    pub predicates: Vec<String>,
    pub negators: Vec<String>,
    pub fillers: Vec<String>,
    pub prepositions: Vec<String>,
}

impl TermGrammar {
    pub(super) fn extend(&mut self, later: Self) {
        self.endings.extend(later.endings);
        self.words.extend(later.words);
        self.enclitics.extend(later.enclitics);
        self.articles.extend(later.articles);
        self.ended_before.extend(later.ended_before);
        self.ended_after.extend(later.ended_after);
        self.stops.extend(later.stops);
        self.joints.extend(later.joints);
        self.verbs.extend(later.verbs);
        self.predicates.extend(later.predicates);
        self.negators.extend(later.negators);
        self.fillers.extend(later.fillers);
        self.prepositions.extend(later.prepositions);
    }

    /// How many endings, enclitics and articles it has.
    pub(super) fn affixes(&self) -> usize {
        self.endings.iter().chain([&self.enclitics, &self.articles]).map(Vec::len).sum()
    }
}
