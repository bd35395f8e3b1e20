//! Counts words and tokens into lexicons.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::augment::unaccented;
use super::course::class_of;
use super::gold::{FOLDS, Gold, Origin};
use super::segmenting::Written;
use crate::linear::hash;
use crate::syntax::builtin::alphabet::{Alphabet, values};
use crate::syntax::builtin::lexicon::{Entry, Lexicon};
use crate::syntax::builtin::segmenter::LONGEST_MATCH;
use crate::syntax::builtin::table::Table;

/// One sighting of a spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sighting {
    Word(u8, bool),
    /// As a word with this tag, but for its accents.
    Accented(u8),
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

impl Lexicons {
    pub(super) fn new(sentences: &[Gold], alphabet: &Alphabet, tags: &[String], accents_optional: bool) -> Self {
        let mut counts = FxHashMap::<u32, Counts>::default();
        let spelling = |form: &str| {
            let mut letters = Vec::with_capacity(form.len() + 1);
            let read = alphabet.read(form, &mut letters);
            hash(values(&letters[read]))
        };
        for gold in sentences {
            let mut see = |spelling, sighting| {
                *counts.entry(spelling).or_default().entry((sighting, gold.share.fold)).or_default() += 1
            };
            let written = Written::new(gold, alphabet);
            for token in written.tokens.iter().filter(|token| gold.words[token.words.start].origin != Origin::Copy) {
                let up_to = |end| hash(values(&written.letters[token.letters.start..end]));
                see(up_to(token.letters.end), Sighting::Token { divided: token.words.len() > 1 });
                for atom in written.atoms[token.atoms.start..token.atoms.end - 1].iter().take(LONGEST_MATCH) {
                    see(up_to(atom.letters.end), Sighting::Start);
                }
                for word in &gold.words[token.words.clone()] {
                    let Some(tag) = class_of(tags, &word.tag, '+') else {
                        continue;
                    };
                    see(spelling(&word.form), Sighting::Word(tag as u8, word.origin == Origin::Treebank));
                    if accents_optional && !word.form.is_ascii() && unaccented(&word.form) != word.form {
                        see(spelling(&unaccented(&word.form)), Sighting::Accented(tag as u8));
                    }
                }
            }
        }
        let lexicon = |hidden: usize| {
            let entries = counts.iter().map(|(&spelling, counts)| (spelling, entry(counts, hidden)));
            Lexicon(Table::new(&entries.filter(|&(_, entry)| entry != 0).collect::<BTreeMap<_, _>>()))
        };
        Self { whole: lexicon(FOLDS), without: (0..FOLDS).map(lexicon).collect() }
    }
}

fn entry(counts: &Counts, hidden: usize) -> u32 {
    // An unaccented spelling is taken to be a tenth as likely as the right one.
    const FULL: u32 = 10;
    let (mut tags, mut flags) = ([0; 32], 0);
    let (mut in_treebanks, mut seen, mut whole, mut divided) = (0, 0, 0, 0);
    let (mut folds, mut in_all_folds) = (0_u32, 0);
    for (&(sighting, fold), &count) in counts {
        if let Sighting::Word(..) = sighting {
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
    ranked.iter().zip([0, 5, 10]).fold(flags, |entry, (&(tag, _), shift)| entry | tag << shift)
}
