//! Learns where tokens end and which of them are several words.

use std::collections::{BTreeMap, BTreeSet};

use super::course::Pupil;
use super::gold::{Gold, Origin};
use super::vocabulary::Lexicons;
use super::written::{GoldToken, Written};
use crate::linear::{Learner, Regime, joined};
use crate::syntax::builtin::alphabet::{Alphabet, Style};
use crate::syntax::builtin::clitics::{Clitics, Inventory};
use crate::syntax::builtin::lexicon::Entry;
use crate::syntax::builtin::segmenter::Segmenter;
use crate::syntax::signature::Signature;

/// Is shown a token of several words, with their forms.
type Visitor<'a> = &'a mut dyn FnMut(&Gold, &Written, &GoldToken, Vec<String>);

/// Completes `inventory` from the treebanks: with the clitics of many hosts if it lists none, and
/// then with the divided tokens that clitics do not explain.
pub(super) fn complete(mut inventory: Inventory, sentences: &[Gold], alphabet: &Alphabet) -> Inventory {
    const HOSTS_OF_A_CLITIC: usize = 10;
    let each_divided = |visit: Visitor| {
        for gold in sentences.iter().filter(|gold| gold.words.iter().all(|word| word.origin == Origin::Treebank)) {
            let written = Written::new(gold, alphabet);
            for token in written.tokens.iter().filter(|token| token.words.len() > 1) {
                visit(
                    gold,
                    &written,
                    token,
                    gold.words[token.words.clone()].iter().map(|word| word.form.to_lowercase()).collect(),
                );
            }
        }
    };
    if inventory.proclitics.is_empty() && inventory.enclitics.is_empty() {
        let mut hosts: [BTreeMap<String, BTreeSet<String>>; 2] = Default::default();
        each_divided(&mut |_, _, _, forms| {
            let host = (0..forms.len()).max_by_key(|&at| forms[at].chars().count()).unwrap_or(0);
            for (hosts, clitics) in hosts.iter_mut().zip([&forms[..host], &forms[host + 1..]]) {
                hosts.entry(clitics.join(" ")).or_default().insert(forms[host].clone());
            }
        });
        [inventory.proclitics, inventory.enclitics] = hosts.map(|hosts| {
            let productive =
                hosts.into_iter().filter(|(clitics, hosts)| !clitics.is_empty() && hosts.len() >= HOSTS_OF_A_CLITIC);
            productive.map(|(clitics, _)| clitics).collect()
        });
    }
    let clitics = Clitics::new(&inventory, alphabet);
    let mut unexplained = BTreeMap::<(String, String), usize>::new();
    each_divided(&mut |gold, written, token, forms| {
        let readings = clitics.readings(&written.letters[token.letters.clone()], &Signature::default());
        if !readings.iter().any(|&reading| written.is_right(gold, token, reading, &clitics)) {
            *unexplained
                .entry((written.text(gold, token.letters.clone()).to_lowercase(), forms.join(" ")))
                .or_default() += 1;
        }
    });
    let mut ranked: Vec<_> = unexplained.into_iter().filter(|&(_, count)| count > 1).collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for ((token, words), _) in ranked {
        inventory.contractions.entry(token).or_insert(words);
    }
    inventory
}

pub(super) struct Segmenting<'a> {
    pub joiner: Learner<2>,
    pub divider: Learner<2>,
    alphabet: &'a Alphabet,
    clitics: &'a Clitics,
    lexicons: &'a Lexicons,
    keep: usize,
}

impl<'a> Segmenting<'a> {
    pub(super) fn new(alphabet: &'a Alphabet, clitics: &'a Clitics, lexicons: &'a Lexicons, keep: usize) -> Self {
        let regime = Regime { bits: 22, margin: 24.0, dropout: 0.1, patience: 20.0, by_source: 7 };
        let divider = Learner::new(Regime { bits: 20, by_source: 2, ..regime });
        Self { joiner: Learner::new(regime), divider, alphabet, clitics, lexicons, keep }
    }
}

impl Pupil<Gold> for Segmenting<'_> {
    fn study(&mut self, gold: &Gold, pass: usize) {
        if gold.share.sits_out(pass) {
            return;
        }
        self.joiner.set_source(gold.share.source);
        self.divider.set_source(gold.share.source);
        let written = Written::new(gold, self.alphabet);
        let (letters, lexicon) = (&written.letters, &self.lexicons.without[gold.share.fold]);
        let starting = |letter: usize| written.tokens.binary_search_by_key(&letter, |token| token.letters.start);
        let mut tokens = Vec::new();
        Segmenter { lexicon, letters, style: Style::of(letters) }.run(
            &mut Vec::new(),
            &mut tokens,
            |letter, features, further| {
                let join = starting(letter).is_err();
                self.joiner.decide(&joined(features, further), join);
                join
            },
        );
        for (at, token) in
            tokens.iter().enumerate().filter(|(_, token)| !Entry(token.signature.entry).has(Entry::WHOLE))
        {
            let own = &letters[token.letters.clone()];
            let readings = self.clitics.readings(own, &token.signature);
            let found = starting(token.letters.start).ok().map(|index| &written.tokens[index]);
            if let Some(right) = found.filter(|right| readings.len() > 1 && right.letters == token.letters) {
                let features =
                    readings.iter().map(|&reading| self.clitics.features(reading, own, &tokens, at, lexicon));
                self.divider.rank(features, |index| written.is_right(gold, right, readings[index], self.clitics));
            }
        }
    }

    fn shrink(&mut self) {
        self.joiner.shrink(self.keep);
        self.divider.shrink(self.keep);
    }
}
