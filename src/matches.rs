//! What a search finds.

use std::ops::Range;

/// One way in which a pattern fits a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The bytes of the sentence.
    pub sentence: Range<usize>,
    /// The names that have words in this match, in the order in which the pattern gives them.
    pub captures: Vec<Capture>,
}

/// What a name of a pattern stands for in one match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// The name, without its `$`.
    pub name: &'static str,
    /// The bytes of its words.
    pub span: Range<usize>,
    /// Their lemmas with spaces between them, if the pattern [asks](Pattern::with_lemmas) for those.
    pub lemma: Option<String>,
}

impl Match {
    /// The capture of a name, which is written without its `$`.
    pub fn get(&self, name: &str) -> Option<&Capture> {
        self.captures.iter().find(|capture| capture.name == name)
    }

    /// Its sentence and its captures.
    pub(crate) fn spans_mut(&mut self) -> impl Iterator<Item = &mut Range<usize>> {
        self.captures.iter_mut().map(|capture| &mut capture.span).chain([&mut self.sentence])
    }
}
