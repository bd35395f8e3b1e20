//! What a word's relatives say of it, which is all that is known of a new word.
//!
//! Words are related by a stem or, in a script without spaces, by their first or last character.
//! The lexicon has an entry for each such family, with the tags of its members.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::alphabet::{Alphabet, Class, Letter, values};
use crate::linear::{SEED, extend, hash};

/// Taking off an affix never leaves fewer letters than this.
const SHORTEST_STEM: usize = 3;

/// How a language's words inflect.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::syntax) struct Stems {
    pub nouns: Affixes,
    pub verbs: Affixes,
    /// The letters that build words on a root. A word's pattern keeps these and blanks the others.
    pub pattern: String,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::syntax) struct Affixes {
    pub prefixes: Vec<String>,
    pub suffixes: Vec<String>,
}

/// [`Stems`] in folded letters.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct Kinship {
    /// The prefixes and suffixes of nouns, and of verbs.
    affixes: [[Vec<Vec<char>>; 2]; 2],
    pattern: Vec<char>,
}

impl Kinship {
    pub(in crate::syntax) fn new(stems: &Stems, alphabet: &Alphabet) -> Self {
        let list = |list: &[String]| {
            list.iter().map(|affix| alphabet.folded(affix)).filter(|affix| !affix.is_empty()).collect()
        };
        let affixes = [&stems.nouns, &stems.verbs].map(|affixes| [list(&affixes.prefixes), list(&affixes.suffixes)]);
        Self { affixes, pattern: alphabet.folded(&stems.pattern) }
    }

    /// The lexicon's keys for a word's two families.
    pub(in crate::syntax) fn families(&self, letters: &[Letter]) -> [u32; 2] {
        let shared = match letters.first().zip(letters.last()) {
            Some((first, last)) if last.class == Class::Unspaced => [first, last].map(std::slice::from_ref),
            _ => [0, 1].map(|kind| &letters[self.stem(kind, letters)]),
        };
        [0, 1].map(|kind| values(shared[kind]).map(u32::from).fold(extend(!SEED, kind as u32), extend))
    }

    /// The word without its root: `مكتوب` and `مفقود` have one pattern.
    pub(super) fn pattern(&self, letters: &[Letter]) -> u32 {
        hash(
            values(&letters[self.stem(0, letters)])
                .map(|letter| if self.pattern.contains(&letter) { letter } else { '_' }),
        )
    }

    /// What a noun has before and after its stem, which shows definiteness, gender and number.
    pub(super) fn inflection(&self, letters: &[Letter]) -> u32 {
        let stem = self.stem(0, letters);
        let (before, after) = (&letters[..stem.start.min(2)], &letters[stem.end..]);
        hash(values(before).chain(['*']).chain(values(after)))
    }

    /// Prefixes go one after another, so a word that only seems to have one keeps its family.
    fn stem(&self, kind: usize, word: &[Letter]) -> Range<usize> {
        let mut letters = word;
        let [prefixes, suffixes] = &self.affixes[kind];
        let spells = |part: &[Letter], affix: &[char]| values(part).eq(affix.iter().copied());
        let fits = |letters: &[Letter], affix: &[char]| letters.len() >= affix.len() + SHORTEST_STEM;
        while let Some(prefix) =
            prefixes.iter().find(|prefix| fits(letters, prefix) && spells(&letters[..prefix.len()], prefix))
        {
            letters = &letters[prefix.len()..];
        }
        let ends =
            |suffix: &&Vec<char>| fits(letters, suffix) && spells(&letters[letters.len() - suffix.len()..], suffix);
        word.len() - letters.len()..word.len() - suffixes.iter().find(ends).map_or(0, Vec::len)
    }
}
