//! A table of single words, for a look-up of every token.

use super::Tokens;
use super::chunk::{Spelling, padded};
use super::vocabulary::Vocabulary;

/// Maps folded words to values.
pub(crate) struct WordTable<T> {
    vocabulary: Vocabulary,
    entries: Vec<(String, T)>,
}

impl<T: Copy> WordTable<T> {
    /// The value of a token.
    #[inline]
    pub fn get(&self, tokens: &Tokens, token: usize) -> Option<T> {
        let likely = self.vocabulary.may_hold(tokens.list[token].hash);
        Some(self.entries[likely.then(|| self.vocabulary.number(tokens.padded(token)))?? as usize].1)
    }

    /// Whether any token has a value.
    pub fn holds_any(&self, tokens: &Tokens) -> bool {
        let mut likely = tokens.list.iter().enumerate().filter(|(_, token)| self.vocabulary.may_hold(token.hash));
        likely.any(|(token, _)| self.vocabulary.number(tokens.padded(token)).is_some())
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, T)> {
        self.entries.iter().map(|(word, value)| (word.as_str(), *value))
    }
}

impl<T> FromIterator<(String, T)> for WordTable<T> {
    /// The words are folded, and differ.
    fn from_iter<I: IntoIterator<Item = (String, T)>>(entries: I) -> Self {
        let (entries, mut vocabulary): (Vec<_>, _) = (entries.into_iter().collect(), Vocabulary::default());
        for (number, (word, _)) in (0..).zip(&entries) {
            vocabulary.insert(Spelling::new(&padded(word.as_bytes()), 0, word.len()), number);
        }
        Self { vocabulary, entries }
    }
}
