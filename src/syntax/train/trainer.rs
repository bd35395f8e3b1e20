//! Gathers treebanks and trains each of the parser's models in turn.

use super::attaching::{self, Attaching};
use super::course::{Course, Progress, commonest};
use super::gold::{FOLDS, Gold, Share, universal};
use super::segmenting::{self, Segmenting};
use super::tagging::{self, Signed};
use super::vocabulary::Census;
use super::word_list::{self, Listed};
use super::{Error, Settings, augment, inflecting};
use crate::linear::Random;
use crate::syntax::Tag;
use crate::syntax::builtin::alphabet::Alphabet;
use crate::syntax::builtin::attacher::MARGIN;
use crate::syntax::builtin::clitics::Clitics;
use crate::syntax::builtin::kinship::Kinship;
use crate::syntax::builtin::model::{Header, Model};
use crate::syntax::builtin::tagger::WIDE;
use crate::syntax::conllu::Sentence;

/// Trains a model for [`BuiltinParser`](crate::syntax::BuiltinParser).
#[derive(Debug)]
pub struct Trainer {
    settings: Settings,
    sentences: Vec<Gold>,
    treebanks: usize,
    listed: Vec<Listed>,
}

impl Trainer {
    /// A trainer with no treebanks yet.
    pub fn new(settings: Settings) -> Self {
        Self { settings, sentences: Vec::new(), treebanks: 0, listed: Vec::new() }
    }

    /// Adds a treebank. Where treebanks annotate differently, the model follows the first.
    pub fn add_treebank(&mut self, sentences: &[Sentence]) {
        // Neighbours share their rare words, so they go into one fold.
        let run = (sentences.len() / (4 * FOLDS)).clamp(1, 50);
        let words: usize = sentences.iter().map(|sentence| sentence.tree().words().len()).sum();
        let period = if self.treebanks == 0 { 1 } else { words.div_ceil(self.settings.words_per_pass.get()) };
        let gold = |(at, sentence)| {
            let share = Share { source: self.treebanks, fold: at / run % FOLDS, turn: at, period };
            Gold::new(sentence, share, &self.settings)
        };
        self.sentences.extend(sentences.iter().enumerate().map(gold));
        self.treebanks += 1;
    }

    /// Adds a word list, in the YAML that `docs/parser.md` describes.
    ///
    /// # Errors
    /// Names what is wrong with it.
    pub fn add_words(&mut self, yaml: &str) -> Result<(), Error> {
        for listed in word_list::read(yaml)? {
            self.settings.fragments.add_words(&listed);
            self.listed.push(listed);
        }
        Ok(())
    }

    /// Gives the bytes of the model, calling `report` after each pass.
    ///
    /// # Errors
    /// Fails if no sentence has heads, or a frame in the settings is malformed.
    pub fn train(self, mut report: impl FnMut(Progress)) -> Result<Vec<u8>, Error> {
        let Self { settings, mut sentences, listed, .. } = self;
        if !sentences.iter().any(|gold| gold.parsed) {
            return Err(Error::NoTrees);
        }
        let mut course = Course { random: Random::new(0), report: &mut report };
        let alphabet = Alphabet::new(&settings.spelling);
        let inventory = segmenting::complete(settings.words, &sentences, &alphabet);
        let (tags, labels) = (tag_set(&sentences), attaching::labels(&sentences));
        let fragments = settings.fragments.sentences(&sentences, &mut course.random);
        sentences.extend(fragments.map_err(|problem| Error::Settings(format!("fragments: {problem}")))?);
        let thorough = settings.thorough.then_some(settings.stems);
        let kinship = thorough.as_ref().map(|stems| Kinship::new(stems, &alphabet));
        let mut census = Census::new(&alphabet, &tags, kinship, &settings.restyle);
        sentences.iter().for_each(|gold| census.count(gold));
        listed.iter().for_each(|listed| census.list(listed));
        let lexicons = census.lexicons();
        let run_on = augment::run_on(&sentences, &settings.restyle, settings.fragments.unspaced, &mut course.random);
        sentences.extend(augment::restyled(&sentences, &settings.restyle, &mut course.random));
        sentences.extend(run_on);

        let (passes, sizes) = (settings.passes, settings.features);
        let clitics = Clitics::new(&inventory, &alphabet);
        let mut segmenting = Segmenting::new(&alphabet, &clitics, &lexicons, sizes.segmenter);
        course.teach("segmenter", passes.div_ceil(2), &sentences, &mut segmenting);
        let (joiner, divider) = (segmenting.joiner.finish(63), segmenting.divider.finish(63));

        let sign = |gold| Signed::new(gold, &alphabet, &lexicons.without[gold.share.fold], &tags);
        let mut signed: Vec<_> = sentences.iter().map(sign).collect();
        let tagger = tagging::train(&mut signed, tags.len(), sizes.tagger, (2 * passes).div_ceil(3), &mut course);

        let universal_tags =
            std::array::from_fn(|at| tags.get(at).and_then(|tag| Tag::from_name(universal(tag))).unwrap_or(Tag::X));
        let fitting = attaching::fitting(&signed, &labels);
        let mut attaching = Attaching::new(universal_tags, &labels, fitting, sizes, passes);
        course.teach("parser", passes, signed.iter().filter(|sentence| sentence.gold.parsed), &mut attaching);
        let (mover, labeller) =
            (attaching.mover.finish_with_margin(MARGIN), attaching.labeller.finish_with_margin(MARGIN));
        let network = attaching.network.finish();

        let (paradigms, analyses, analyser) = inflecting::train(&signed, &alphabet, settings.prefixing, &mut course);
        let tags = tags.iter().map(|tag| universal(tag).to_owned()).collect();
        let header = Header { spelling: settings.spelling, inventory, tags, labels, fitting, paradigms, thorough };
        Ok(Model {
            header,
            lexicon: lexicons.whole,
            analyses,
            joiner,
            divider,
            tagger,
            network,
            mover,
            labeller,
            analyser,
        }
        .to_bytes())
    }
}

/// As many of the finer tags as leave room for every other word's universal tag.
fn tag_set(sentences: &[Gold]) -> Vec<String> {
    let mut tags = commonest(sentences.iter().flat_map(|gold| &gold.words).map(|word| word.tag.as_str()), usize::MAX);
    while tags.len() >= WIDE
        && let Some(rarest) = tags.iter().rposition(|tag| tag.contains('+'))
    {
        let plain = universal(&tags.remove(rarest)).to_owned();
        if !tags.contains(&plain) {
            tags.push(plain);
        }
    }
    tags
}
