//! Learns lemmas and features.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::course::{Course, Pupil};
use super::tagging::Signed;
use crate::linear::{Learner, Regime, Weights};
use crate::syntax::builtin::alphabet::Alphabet;
use crate::syntax::builtin::lexicon::Entry;
use crate::syntax::builtin::morphology::{Analysis, Edit, KEYS, Paradigms, analysis_features, key};
use crate::syntax::builtin::table::Table;
use crate::syntax::signature::Signature;

/// A sentence with the right tags and analyses.
struct Analysed {
    source: usize,
    words: Vec<Signature>,
    analyses: Vec<Analysis>,
}

struct Ranking<'a> {
    learner: Learner<2>,
    paradigms: &'a Paradigms,
    table: &'a Table,
}

impl Pupil<Analysed> for Ranking<'_> {
    fn study(&mut self, sentence: &Analysed, _: usize) {
        self.learner.set_source(sentence.source);
        for (at, &word) in sentence.words.iter().enumerate() {
            // Uncommon words stand in for new ones, which are known by their endings alone.
            let spelling = if Entry(word.entry).has(Entry::COMMON) { word.spelling } else { 0 };
            let choices = self.paradigms.analyses(self.table, &Signature { spelling, ..word });
            if choices.len() > 1 {
                let features = choices
                    .iter()
                    .enumerate()
                    .map(|(rank, &choice)| analysis_features(&sentence.words, at, rank, choice));
                self.learner.rank(features, |rank| choices[rank] == sentence.analyses[at]);
            }
        }
    }

    fn shrink(&mut self) {
        self.learner.shrink(1 << 15);
    }
}

pub(super) fn train(
    sentences: &[Signed],
    alphabet: &Alphabet,
    prefixing: bool,
    course: &mut Course,
) -> (Paradigms, Table, Weights<2>) {
    let (mut bundles, mut edits) = (IndexSet::new(), IndexSet::new());
    let analysed = sentences.iter().filter_map(|sentence| {
        let analyses = sentence.gold.words.iter().map(|word| {
            let (lemma, bundle) = word.morphology.as_ref()?;
            let edit = edit(&word.form, lemma, alphabet);
            Some((bundles.insert_full(bundle).0 as u32, edits.insert_full(edit).0 as u32))
        });
        let words = sentence
            .words
            .iter()
            .zip(&sentence.tags)
            .map(|(&word, tag)| Signature { tag: tag.unwrap_or(word.tag), ..word });
        Some(Analysed {
            source: sentence.gold.share.source,
            words: words.collect(),
            analyses: analyses.collect::<Option<_>>()?,
        })
    });
    let analysed: Vec<_> = analysed.collect();
    let (choices, table) = tabulate(&analysed, prefixing);
    let paradigms = Paradigms {
        prefixing,
        bundles: bundles.into_iter().cloned().collect(),
        edits: edits.into_iter().collect(),
        choices,
    };
    let learner = Learner::new(Regime { bits: 20, margin: 5.0, dropout: 0.05, patience: 20.0, by_source: 2 });
    let mut ranking = Ranking { learner, paradigms: &paradigms, table: &table };
    course.teach("morphology", 4, &analysed, &mut ranking);
    let weights = ranking.learner.finish(31);
    (paradigms, table, weights)
}

/// The likely analyses under each key, leaving out the keys that a shorter one answers as well.
fn tabulate(sentences: &[Analysed], prefixing: bool) -> (Vec<Vec<Analysis>>, Table) {
    const MOST_CHOICES: usize = 4;
    let (mut choices, mut table) = (IndexSet::<Vec<Analysis>>::new(), BTreeMap::new());
    for level in (0..KEYS).rev() {
        let mut seen = FxHashSet::default();
        let mut groups = BTreeMap::<u32, (Signature, BTreeMap<Analysis, usize>)>::new();
        for (word, &analysis) in sentences.iter().flat_map(|sentence| sentence.words.iter().zip(&sentence.analyses)) {
            // New words behave like the many rare ones, so an ending counts each word once.
            if level == 0 || seen.insert((word.spelling, word.tag, analysis)) {
                *groups
                    .entry(key(word, level, prefixing))
                    .or_insert((*word, BTreeMap::new()))
                    .1
                    .entry(analysis)
                    .or_default() += 1;
            }
        }
        for (own_key, (word, counts)) in groups {
            let total: usize = counts.values().sum();
            let mut ranked: Vec<_> = counts.into_iter().collect();
            ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            let likely = ranked
                .iter()
                .enumerate()
                .filter(|&(rank, &(_, count))| rank == 0 || (count * 12 >= total && (level == 0 || count > 1)));
            let list: Vec<_> = likely.take(MOST_CHOICES).map(|(_, &(analysis, _))| analysis).collect();
            let shorter = (level + 1..KEYS).find_map(|level| table.get(&key(&word, level, prefixing)));
            let differs = shorter.is_none_or(|&value| choices[value as usize - 1] != list);
            let wanted = match level {
                // A common word is worth a key that saves searching.
                0 => differs || Entry(word.entry).has(Entry::COMMON),
                _ => differs && (ranked[0].1 >= 2 || shorter.is_none()),
            };
            if wanted {
                table.insert(own_key, choices.insert_full(list).0 as u32 + 1);
            }
        }
    }
    (choices.into_iter().collect(), Table::new(&table))
}

/// The edit that keeps the longest stretch that `form` and `lemma` share.
fn edit(form: &str, lemma: &str, alphabet: &Alphabet) -> Edit {
    const LONGEST: usize = 48;
    let keep_capitals = lemma.chars().any(char::is_uppercase);
    let [form, lemma] = [form, lemma].map(|word| {
        let mut respelt = String::new();
        alphabet.respell(word, keep_capitals, &mut respelt);
        respelt.chars().collect::<Vec<_>>()
    });
    // All digits look alike to the model, so it must not rewrite them.
    if form == lemma || form.iter().any(|letter| letter.is_numeric()) || form.len().max(lemma.len()) > LONGEST {
        return Edit(keep_capitals, Default::default(), Default::default());
    }
    let (mut length, mut in_form, mut in_lemma) = (0, 0, 0);
    for (a, b) in (0..form.len()).flat_map(|a| (0..lemma.len()).map(move |b| (a, b))) {
        let shared = form[a..].iter().zip(&lemma[b..]).take_while(|(a, b)| a == b).count();
        if shared > length {
            (length, in_form, in_lemma) = (shared, a, b);
        }
    }
    let starts = [&form[..in_form], &lemma[..in_lemma]].map(String::from_iter);
    let ends = [&form[in_form + length..], &lemma[in_lemma + length..]].map(String::from_iter);
    Edit(keep_capitals, starts, ends)
}
