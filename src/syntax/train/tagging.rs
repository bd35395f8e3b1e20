//! Learns tags, and gives every sentence those of a tagger that has not seen it.

use super::course::{Course, Pupil, class_of};
use super::gold::Gold;
use crate::linear::{Learner, Regime, Weights, joined};
use crate::syntax::builtin::alphabet::{Alphabet, Style};
use crate::syntax::builtin::attacher::MARGIN;
use crate::syntax::builtin::lexicon::Lexicon;
use crate::syntax::builtin::tagger::{self, WIDE};
use crate::syntax::signature::Signature;

/// A sentence as the tagger and the later models see it.
pub(super) struct Signed<'a> {
    pub gold: &'a Gold,
    pub words: Vec<Signature>,
    /// The right tags, where the model has them.
    pub tags: Vec<Option<u8>>,
    style: Style,
    pub thorough: bool,
}

impl<'a> Signed<'a> {
    pub(super) fn new(gold: &'a Gold, alphabet: &Alphabet, lexicon: &Lexicon, tags: &[String]) -> Self {
        let mut letters = Vec::new();
        alphabet.read(&gold.text, &mut letters);
        let style = Style::of(&letters);
        let words = gold.words.iter().enumerate().map(|(at, word)| {
            let read = alphabet.read(&word.form, &mut letters);
            lexicon.sign(&letters[read], style, gold.is_glued(at))
        });
        let tags = gold.words.iter().map(|word| class_of(tags, &word.tag, '+').map(|tag| tag as u8)).collect();
        Self { gold, words: words.collect(), tags, style, thorough: lexicon.is_thorough() }
    }
}

struct Tagging {
    learner: Learner<WIDE>,
    classes: u64,
    keep: usize,
}

impl Pupil<Signed<'_>> for Tagging {
    fn study(&mut self, sentence: &Signed, pass: usize) {
        if sentence.gold.share.sits_out(pass) {
            return;
        }
        self.learner.set_source(sentence.gold.share.source);
        tagger::tag(&mut sentence.words.clone(), sentence.style, sentence.thorough, |at, features, further| {
            (
                self.learner.classify(
                    &joined(features, further),
                    self.classes,
                    sentence.tags[at].map_or(0, |tag| 1 << tag),
                ),
                0,
            )
        });
    }

    fn shrink(&mut self) {
        self.learner.shrink(self.keep);
    }
}

/// Trains the tagger. The parser must learn to live with its mistakes, so each sentence is also
/// tagged by a tagger trained on the other parts of the data.
pub(super) fn train(
    sentences: &mut [Signed],
    classes: usize,
    keep: usize,
    passes: usize,
    course: &mut Course,
) -> Weights<WIDE> {
    const PARTS: usize = 4;
    let regime = Regime { bits: 22, margin: 30.0, dropout: 0.15, patience: 100.0, by_source: 3 };
    let mut tagger_without = |part: usize, sentences: &[Signed], stage, passes| {
        let mut pupil = Tagging { learner: Learner::new(regime), classes: (1 << classes) - 1, keep };
        course.teach(
            stage,
            passes,
            sentences.iter().filter(|sentence| sentence.gold.share.fold % PARTS != part),
            &mut pupil,
        );
        pupil.learner.finish_with_margin(MARGIN)
    };
    for part in 0..PARTS {
        let weights = tagger_without(part, sentences, "held-out tags", passes.div_ceil(4));
        for sentence in sentences.iter_mut().filter(|sentence| sentence.gold.share.fold % PARTS == part) {
            tagger::tag(&mut sentence.words, sentence.style, sentence.thorough, |_, features, further| {
                tagger::best_two(&weights, features, further, classes)
            });
        }
    }
    tagger_without(PARTS, sentences, "tagger", passes)
}
