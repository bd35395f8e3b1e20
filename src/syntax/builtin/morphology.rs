//! Lemmas and features: the analyses seen with a word or its ending, ranked in context.

use serde::{Deserialize, Serialize};

use super::table::Table;
use crate::linear::{Feature, SEED, extend, features};
use crate::syntax::signature::Signature;

/// How a form becomes its lemma: whether it keeps its capitals, then what is taken off and put on
/// at its start, then the same at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(in crate::syntax) struct Edit(pub bool, pub [String; 2], pub [String; 2]);

impl Edit {
    /// Edits a form. An end that does not fit is left alone.
    #[inline(always)]
    pub(super) fn apply(&self, text: &mut String) {
        let Self(_, [old_start, new_start], [old_end, new_end]) = self;
        let leaves = |text: &str, old: &str, new: &str| old.len() + new.len() > 0 && text.len() + new.len() > old.len();
        if leaves(text, old_end, new_end) && text.ends_with(old_end) {
            text.truncate(text.len() - old_end.len());
            text.push_str(new_end);
        }
        if leaves(text, old_start, new_start) && text.starts_with(old_start) {
            text.replace_range(..old_start.len(), new_start);
        }
    }
}

/// The indices of a bundle of features and of an edit.
pub(in crate::syntax) type Analysis = (u32, u32);

/// The bundles and edits of a language.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(in crate::syntax) struct Paradigms {
    /// Whether words inflect at their start as well as at their end.
    pub prefixing: bool,
    pub bundles: Vec<String>,
    pub edits: Vec<Edit>,
    /// The lists of analyses that the table's values stand for, counted from 1.
    pub choices: Vec<Vec<Analysis>>,
}

impl Paradigms {
    /// The analyses under the most telling key that `table` has for a word.
    #[inline(always)]
    pub(in crate::syntax) fn analyses(&self, table: &Table, word: &Signature) -> &[Analysis] {
        for level in 0..KEYS {
            if let Some(index) = table.get(key(word, level, self.prefixing)).checked_sub(1) {
                return self.choices.get(index as usize).map_or(&[], Vec::as_slice);
            }
        }
        &[]
    }
}

/// How many keys a word has.
pub(in crate::syntax) const KEYS: usize = 6;

/// A word's tag with its spelling at level 0, less of it at each further level, and at last none.
#[inline(always)]
pub(in crate::syntax) fn key(word: &Signature, level: usize, prefixing: bool) -> u32 {
    let (start, end) = (&word.prefixes, &word.suffixes);
    let part = match (level, prefixing) {
        (0, _) => word.spelling,
        (1..=4, false) => end[4 - level],
        (1 | 2, true) => extend(start[1], end[2 - level]),
        (3, true) => extend(start[0], end[0]),
        (4, true) => start[0],
        _ => SEED,
    };
    extend(extend(part, level as u32), word.tag.into())
}

/// The features of the analysis at `rank` in the list for the word at `at`.
#[inline(always)]
pub(in crate::syntax) fn analysis_features(
    words: &[Signature],
    at: usize,
    rank: usize,
    (bundle, edit): Analysis,
) -> [Feature; 9] {
    let outside = Signature::default();
    let near = |offset: isize| words.get(at.wrapping_add_signed(offset)).unwrap_or(&outside);
    let (bundle, edit, this) = (extend(SEED, bundle), extend(SEED, edit), near(0));
    features![
        [rank as u32, this.tag.into()],
        [bundle, edit, this.word],
        [edit, this.shape, u32::from(at == 0)],
        [bundle, near(-1).word],
        [bundle, near(-2).word],
        [bundle, near(-1).suffixes[0], near(-1).tag.into()],
        [bundle, near(-1).tag.into(), near(-2).tag.into()],
        [bundle, near(1).suffixes[0], near(1).tag.into()],
        [bundle, near(1).prefixes[1]],
    ]
}
