//! Counts words and tokens into lexicons.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::course::class_of;
use super::gold::{FOLDS, Gold, Origin};
use super::settings::Restyling;
use super::word_list::Listed;
use super::written::Written;
use crate::linear::hash;
use crate::syntax::builtin::alphabet::{Alphabet, values};
use crate::syntax::builtin::kinship::Kinship;
use crate::syntax::builtin::lattice::LONGEST_MATCH;
use crate::syntax::builtin::lexicon::{Entry, Lexicon};
use crate::syntax::builtin::table::Table;

/// One sighting of a spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sighting {
    Word(u8, bool),
    /// As a word with this tag, but for its accents.
    Accented(u8),
    /// Of a word with this tag in the family.
    Relative(u8),
    Token {
        divided: bool,
    },
    Start,
}

type Counts = FxHashMap<(Sighting, usize), u32>;

/// The lexicon that is stored, and for each fold one that has not seen it.
pub(super) struct Lexicons {
    pub whole: Lexicon,
    pub without: Vec<Lexicon>,
}

/// The fold of a listed word, which every lexicon sees.
const LISTED: usize = FOLDS + 1;

/// The sightings of each spelling and of each family of words.
pub(super) struct Census<'a> {
    counts: FxHashMap<u32, Counts>,
    alphabet: &'a Alphabet,
    tags: &'a [String],
    kinship: Option<Kinship>,
    restyle: &'a Restyling,
}

impl<'a> Census<'a> {
    pub(super) fn new(
        alphabet: &'a Alphabet,
        tags: &'a [String],
        kinship: Option<Kinship>,
        restyle: &'a Restyling,
    ) -> Self {
        Self { counts: FxHashMap::default(), alphabet, tags, kinship, restyle }
    }

    pub(super) fn count(&mut self, gold: &Gold) {
        self.count_in(gold, gold.share.fold);
    }

    pub(super) fn list(&mut self, listed: &Listed) {
        for form in &listed.forms {
            self.count_in(&Gold::word(form, &listed.tag), LISTED);
        }
    }

    pub(super) fn lexicons(&self) -> Lexicons {
        let lexicon = |hidden: usize| {
            let entries = self.counts.iter().map(|(&key, counts)| (key, entry(counts, hidden, self.kinship.is_some())));
            let table = Table::new(&entries.filter(|&(_, entry)| entry != 0).collect::<BTreeMap<_, _>>());
            Lexicon { table, kinship: self.kinship.clone() }
        };
        Lexicons { whole: lexicon(FOLDS), without: (0..FOLDS).map(lexicon).collect() }
    }

    fn count_in(&mut self, gold: &Gold, fold: usize) {
        let mut see = |key, sighting| {
            let count = self.counts.entry(key).or_default().entry((sighting, fold)).or_default();
            *count += 1;
            *count
        };
        let (written, mut letters) = (Written::new(gold, self.alphabet), Vec::new());
        for token in written.tokens.iter().filter(|token| gold.words[token.words.start].origin != Origin::Copy) {
            let up_to = |end| hash(values(&written.letters[token.letters.start..end]));
            see(up_to(token.letters.end), Sighting::Token { divided: token.words.len() > 1 });
            for atom in written.atoms[token.atoms.start..token.atoms.end - 1].iter().take(LONGEST_MATCH) {
                see(up_to(atom.letters.end), Sighting::Start);
            }
            for word in &gold.words[token.words.clone()] {
                let Some(tag) = class_of(self.tags, &word.tag, '+').map(|tag| tag as u8) else {
                    continue;
                };
                let read = self.alphabet.read(&word.form, &mut letters);
                let letters = &letters[read];
                let count = see(hash(values(letters)), Sighting::Word(tag, word.origin == Origin::Treebank));
                // A family's tags are those of its different members, however common each is.
                if let Some(kinship) = self.kinship.as_ref().filter(|_| count == 1 && letters.len() > 1) {
                    for family in kinship.families(letters) {
                        see(family, Sighting::Relative(tag));
                    }
                }
                if !word.form.is_ascii()
                    && let bare = self.restyle.bare(&word.form)
                    && bare != word.form
                {
                    see(hash(self.alphabet.folded(&bare)), Sighting::Accented(tag));
                }
            }
        }
    }
}

fn entry(counts: &Counts, hidden: usize, thorough: bool) -> u32 {
    // An unaccented spelling is taken to be a tenth as likely as the right one.
    const FULL: u32 = 10;
    let (mut tags, mut flags) = ([0; 32], 0);
    let (mut in_treebanks, mut seen, mut whole, mut divided) = (0, 0, 0, 0);
    let (mut folds, mut in_all_folds) = (0_u32, 0);
    for (&(sighting, fold), &count) in counts {
        if matches!(sighting, Sighting::Word(..)) && fold != LISTED {
            folds |= 1 << fold;
            in_all_folds += count;
        }
        match sighting {
            _ if fold == hidden => {}
            Sighting::Word(tag, real) => {
                tags[usize::from(tag)] += count * FULL;
                seen += count;
                in_treebanks += if real { count } else { 0 };
            }
            Sighting::Accented(tag) => {
                tags[usize::from(tag)] += count;
                seen += count;
            }
            Sighting::Relative(tag) => tags[usize::from(tag)] += count,
            Sighting::Token { divided: true } => divided += count,
            Sighting::Token { divided: false } => whole += count,
            Sighting::Start => flags |= Entry::START,
        }
    }
    let total: u32 = tags.iter().sum();
    let mut ranked: Vec<_> = (1..).zip(tags).filter(|&(_, count)| count > 0 && count >= total / 50).collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let sure = in_treebanks >= 25 && ranked.first().is_some_and(|&(_, count)| total - count <= total / 300);
    for (flag, holds) in [
        (Entry::RARE, (1..=2).contains(&seen)),
        (Entry::COMMON, folds.count_ones() > 1 && in_all_folds >= 3),
        (Entry::SURE, sure),
        (Entry::WHOLE, whole >= 3 && divided == 0),
        (Entry::TOKEN, whole + divided > 0),
    ] {
        flags |= if holds { flag } else { 0 };
    }
    if thorough {
        flags |= (u32::BITS - seen.leading_zeros()).min(15) << Entry::FREQUENCY_SHIFT;
    }
    ranked.iter().zip([0, 5, 10]).fold(flags, |entry, (&(tag, _), shift)| entry | tag << shift)
}
