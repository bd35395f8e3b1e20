//! The ways in which a written token may be several words: contractions and clitics.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};
use unicode_normalization::char::decompose_canonical;

use super::alphabet::{Alphabet, Class, Letter, values};
use super::lexicon::{Entry, Lexicon};
use super::segmenter::Token;
use crate::linear::{Feature, SEED, extend, features, hash};
use crate::syntax::signature::Signature;

/// A language's clitics and contractions.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::syntax) struct Inventory {
    /// What may stand before a host. A sequence of clitics is written with spaces.
    pub proclitics: Vec<String>,
    /// What may stand after a host.
    pub enclitics: Vec<String>,
    /// Whether an acute accent on a host is there only because of its enclitics.
    pub unaccent_hosts: bool,
    /// Whole tokens, with their words separated by spaces.
    pub contractions: BTreeMap<String, String>,
}

/// A sequence of clitics.
#[derive(Clone, Debug, Default)]
struct Affix {
    letters: Vec<char>,
    lengths: Vec<usize>,
    key: u32,
}

#[derive(Clone, Debug)]
pub(in crate::syntax) struct Contraction {
    forms: Vec<String>,
    /// The number of letters in each form.
    lengths: Vec<usize>,
}

/// One way to read a token.
#[derive(Clone, Copy, Debug)]
pub(in crate::syntax) enum Reading<'a> {
    /// A host between the proclitics and enclitics at these indices, where 0 is none.
    Host(usize, usize),
    Contraction(&'a Contraction),
}

/// One word of a reading.
pub(in crate::syntax) struct Piece {
    /// Its letters in the token.
    pub letters: Range<usize>,
    /// Its form, where that is not what those letters spell.
    pub form: Option<String>,
}

/// An [`Inventory`] in folded letters.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct Clitics {
    before: Vec<Affix>,
    after: Vec<Affix>,
    unaccent_hosts: bool,
    contractions: FxHashMap<u32, Contraction>,
}

impl Clitics {
    pub(in crate::syntax) fn new(inventory: &Inventory, alphabet: &Alphabet) -> Self {
        let fold = |text: &str| alphabet.folded(text);
        let lengths = |words: &str| words.split_whitespace().map(|word| fold(word).len()).collect();
        // A word of nothing but ignored characters would have no place in its token.
        let is_spelt =
            |words: &&String| !words.trim().is_empty() && words.split_whitespace().all(|word| !fold(word).is_empty());
        let affixes = |list: &[String]| {
            let affix = |words: &String| Affix {
                letters: words.split_whitespace().flat_map(fold).collect(),
                lengths: lengths(words),
                key: hash(words.chars()),
            };
            [Affix::default()].into_iter().chain(list.iter().filter(is_spelt).map(affix)).collect()
        };
        let contractions = inventory.contractions.iter().filter(|(_, words)| is_spelt(words)).map(|(token, words)| {
            let forms = words.split_whitespace().map(String::from).collect();
            (hash(fold(token)), Contraction { forms, lengths: lengths(words) })
        });
        Self {
            before: affixes(&inventory.proclitics),
            after: affixes(&inventory.enclitics),
            unaccent_hosts: inventory.unaccent_hosts,
            contractions: contractions.collect(),
        }
    }

    /// The readings of a token, the first of which leaves it whole.
    pub(in crate::syntax) fn readings(&self, letters: &[Letter], signature: &Signature) -> SmallVec<[Reading<'_>; 8]> {
        let mut readings = smallvec![];
        for (first, before) in self.before.iter().enumerate() {
            let Some((start, rest)) = letters.split_at_checked(before.letters.len()) else {
                continue;
            };
            if !values(start).eq(before.letters.iter().copied()) {
                continue;
            }
            for (last, after) in self.after.iter().enumerate() {
                let length = after.letters.len();
                if length < rest.len() && values(rest).rev().zip(after.letters.iter().rev()).all(|(a, &b)| a == b) {
                    readings.push(Reading::Host(first, last));
                }
            }
        }
        readings.extend(self.contractions.get(&signature.spelling).map(Reading::Contraction));
        readings
    }

    /// The words of a reading of the token with these letters, which index `sentence`.
    pub(in crate::syntax) fn pieces(
        &self,
        reading: Reading,
        letters: &[Letter],
        written: &str,
    ) -> SmallVec<[Piece; 4]> {
        let mut end = 0;
        let mut take = |&length: &usize| {
            end += length;
            Piece { letters: end - length..end, form: None }
        };
        match reading {
            Reading::Host(first, last) => {
                let (before, after) = (&self.before[first], &self.after[last]);
                let host = letters.len() - before.letters.len() - after.letters.len();
                let mut pieces: SmallVec<[Piece; 4]> =
                    before.lengths.iter().chain([&host]).chain(&after.lengths).map(take).collect();
                if self.unaccent_hosts
                    && first == 0
                    && last > 0
                    && values(&letters[..host]).any(|letter| unaccent(letter) != letter)
                {
                    let bytes = (letters[host].start - letters[0].start) as usize;
                    pieces[0].form =
                        Some(written[..bytes].chars().map(unaccent).filter(|&mark| mark != '\u{301}').collect());
                }
                pieces
            }
            Reading::Contraction(contraction) if contraction.lengths.iter().sum::<usize>() == letters.len() => {
                contraction.lengths.iter().map(&mut take).collect()
            }
            Reading::Contraction(contraction) => {
                let capitals = letters.iter().take_while(|letter| letter.class == Class::Upper).count();
                let piece = |(index, form): (usize, &String)| {
                    let raised = if capitals > 1 {
                        usize::MAX
                    } else if index == 0 {
                        capitals
                    } else {
                        0
                    };
                    let form = form.chars().take(raised).flat_map(char::to_uppercase).chain(form.chars().skip(raised));
                    Piece { letters: 0..letters.len(), form: Some(form.collect()) }
                };
                contraction.forms.iter().enumerate().map(piece).collect()
            }
        }
    }

    /// The features of one reading of the token at `at`.
    pub(in crate::syntax) fn features(
        &self,
        reading: Reading,
        letters: &[Letter],
        tokens: &[Token],
        at: usize,
        lexicon: &Lexicon,
    ) -> SmallVec<[Feature; 36]> {
        let token = &tokens[at].signature;
        let near = |offset: isize| {
            tokens.get(at.wrapping_add_signed(offset)).map_or_else(Signature::default, |token| token.signature)
        };
        let (far, previous, next, beyond) = (near(-2), near(-1), near(1), near(2));
        let (before, after, host) = match reading {
            Reading::Host(first, last) => {
                let (before, after) = (&self.before[first], &self.after[last]);
                (before.key, after.key, &letters[before.letters.len()..letters.len() - after.letters.len()])
            }
            Reading::Contraction(_) => (token.spelling, token.spelling, &letters[..0]),
        };
        let written = hash(values(host));
        let spelling = if self.unaccent_hosts && after != 0 { hash(values(host).map(unaccent)) } else { written };
        let entry = lexicon.entry(spelling);
        let standing = u32::from(entry.tags() != 0) + u32::from(entry.has(Entry::RARE));
        let starts = [1, 2, 3].map(|count| hash(values(host).take(count)));
        let ends = [1, 2, 3, 4].map(|count| hash(values(host).rev().take(count)));
        // A host that is new may still be known with an article or ending less.
        let known = |part: Option<&[Letter]>| part.map_or(0, |part| lexicon.entry(hash(values(part))).first_tag());
        let (less_start, less_end) = (known(host.get(2..)), known(host.get(..host.len().wrapping_sub(1))));
        let (both, length) = (extend(extend(SEED, before), after), host.len().min(9) as u32);
        let (previous_tag, next_tag) = (Entry(previous.entry).first_tag(), Entry(next.entry).first_tag());
        let mut features = SmallVec::from_slice(&features![
            [both],
            [both, token.spelling],
            [before],
            [after],
            [spelling],
            [standing, length],
            [standing, both],
            [entry.first_tag(), before],
            [entry.first_tag(), after],
            [before, starts[0]],
            [before, starts[1]],
            [before, starts[2]],
            [after, ends[0]],
            [after, ends[1]],
            [after, ends[2]],
            [u32::from(after == 0), u32::from(written == spelling), ends[2]],
            [u32::from(after == 0), u32::from(written == spelling), ends[3]],
            [u32::from(after == 0), u32::from(before == 0), length, starts[0]],
            [less_start, standing, starts[1]],
            [less_end, standing, ends[0], u32::from(after == 0)],
            [both, length],
            [both, token.shape],
            [both, previous.word],
            [both, previous.class],
            [both, previous_tag],
            [both, previous.suffixes[1]],
            [both, previous_tag, Entry(far.entry).first_tag()],
            [both, previous_tag, far.word],
            [both, next.word],
            [both, next_tag, Entry(beyond.entry).first_tag()],
        ]);
        if lexicon.is_thorough() {
            let Signature { kin, pattern, inflection, .. } = lexicon.relate(host, Signature::default());
            let [noun, verb] = kin.map(|kin| u32::from(kin & 31));
            features.extend(features![from 100;
                [u32::from(noun == 0), u32::from(verb == 0), standing, length],
                [noun, before],
                [verb, before],
                [noun, after, inflection],
                [u32::from(after == 0), pattern],
                [entry.frequency(), length],
            ]);
        }
        features
    }
}

fn unaccent(letter: char) -> char {
    let (mut base, mut acute) = (None, false);
    decompose_canonical(letter, |part| {
        base = base.or(Some(part));
        acute = part == '\u{301}';
    });
    base.filter(|_| acute).unwrap_or(letter)
}
