//! Counts the markers in a stretch of text.

use std::ops::Range;

use super::markers::{Language, MAX, known, marker};
use super::script::Script;
use crate::text::{Flags, Token, Tokens};

/// What a word weighs that is in a language's `clause` or `sure` list. One in its `weak` list weighs 1.
pub(super) const SURE: u32 = 2;

/// What the words of a stretch say for each language.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    weights: [u32; MAX],
    sure: [u32; MAX],
    clause: u16,
    /// The words that only a language with no pack has, and the sure ones that such a language has too.
    pub alien: u32,
    pub shared: u32,
}

impl Tally {
    pub fn of(tokens: &Tokens, range: Range<usize>) -> Self {
        let small = |token: &Token| !token.is(Flags::CAPITAL | Flags::PUNCT | Flags::NUMBER | Flags::IDEOGRAPH);
        let (mut tally, mut has_small_letters) = (Self::default(), None);
        for token in range.clone() {
            let Some(marker) = marker(tokens, token) else { continue };
            // Capitals among small letters are an abbreviation, and `No. 5` is a number.
            let is_acronym = tokens.list[token].is(Flags::UPPER)
                && *has_small_letters.get_or_insert_with(|| tokens.list[range.clone()].iter().any(small));
            let next = token + 1 + usize::from(tokens.symbol(token + 1) == Some(b'.'));
            let numbers = tokens.folded(token).len() == 2
                && marker.clause != 0
                && next < range.end
                && tokens.list[next].is(Flags::NUMBER);
            if is_acronym || numbers {
                continue;
            }
            for language in known().filter(|language| language.is_in(marker.listed)) {
                let sure = language.is_in(marker.sure);
                tally.weights[language.index()] += if sure { SURE } else { 1 };
                tally.sure[language.index()] += u32::from(sure);
            }
            tally.clause |= marker.clause;
            tally.alien += u32::from(marker.abroad && marker.listed == 0);
            tally.shared += u32::from(marker.abroad && marker.sure != 0);
        }
        tally
    }

    /// Adds what the letters and endings of a text's words say.
    pub fn add_spelling(&mut self, text: &str, tokens: &Tokens) {
        for (at, token) in tokens.list.iter().enumerate().filter(|(_, token)| !token.is(Flags::NUMBER)) {
            for language in known() {
                self.weights[language.index()] += language.spelling_weight(&text[token.range()], tokens.folded(at));
            }
        }
    }

    /// Adds the weights and the sure words of another stretch.
    pub fn add(&mut self, other: &Self) {
        self.weights.iter_mut().zip(other.weights).for_each(|(own, more)| *own += more);
        self.sure.iter_mut().zip(other.sure).for_each(|(own, more)| *own += more);
    }

    pub fn weight(&self, language: Language) -> u32 {
        self.weights[language.index()]
    }

    /// How many of the words are sure of a language.
    pub fn sure(&self, language: Language) -> u32 {
        self.sure[language.index()]
    }

    /// Whether a word makes a clause of a language.
    pub fn has_clause(&self, language: Language) -> bool {
        language.is_in(self.clause)
    }

    /// The language in Latin script with the most weight, and by how much. Of equals, it is `preferred` or else the first.
    pub fn leader(&self, preferred: Option<Language>) -> Option<(Language, u32)> {
        let latin = known().filter(|language| language.script() == Script::Latin);
        let rank = |&own: &Language| (std::cmp::Reverse(self.weight(own)), Some(own) != preferred);
        let best = latin.clone().min_by_key(rank)?;
        let second = latin.filter(|&other| other != best).map(|other| self.weight(other)).max();
        Some((best, self.weight(best) - second.unwrap_or(0)))
    }
}
