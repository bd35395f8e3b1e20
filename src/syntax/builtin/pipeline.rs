//! Runs a model's stages over a sentence, a layer at a time.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

use super::alphabet::{Alphabet, Letter, Style};
use super::attacher::{self, Sums};
use super::clitics::{Clitics, Reading};
use super::kinship::Kinship;
use super::lattice::Atom;
use super::lexicon::Entry;
use super::model::{Model, ModelError};
use super::morphology::{Analysis, Edit, analysis_features};
use super::segmenter::{Segmenter, Token};
use super::tagger::{self, WIDE};
use super::transition::State;
use crate::syntax::pieces::LONGEST_PIECE;
use crate::syntax::signature::Signature;
use crate::syntax::tree::Details;
use crate::syntax::{Layer, ParseError, Parser, Relation, Tag, Tree, Word, pieces};

/// A tokeniser, tagger, dependency parser and lemmatiser for the language of its model.
pub struct BuiltinParser {
    model: Model,
    alphabet: Alphabet,
    clitics: Clitics,
    tags: [Tag; WIDE],
    labels: [Vec<(Relation, String)>; 2],
}

#[derive(Default)]
struct Scratch {
    letters: Vec<Letter>,
    respelt: Vec<Letter>,
    atoms: Vec<Atom>,
    tokens: Vec<Token>,
    state: State,
    sums: Sums,
    form: String,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl BuiltinParser {
    /// Loads a model that [`train`](crate::syntax::train) made. Borrowed bytes are not copied.
    ///
    /// # Errors
    /// Says whether the bytes are no model, are in another version of the format, or are damaged.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, ModelError> {
        let mut model = Model::from_bytes(bytes)?;
        let header = &model.header;
        let mut tags = [Tag::X; WIDE];
        for (tag, name) in tags.iter_mut().zip(&header.tags) {
            *tag = Tag::from_name(name).ok_or(ModelError::Corrupt)?;
        }
        let label = |label: &String| {
            let (name, subtype) = label.split_once(':').unwrap_or((label, ""));
            Some((Relation::from_name(name)?, subtype.to_owned()))
        };
        let labels = header.labels.each_ref().map(|side| {
            side.iter().map(label).collect::<Option<Vec<_>>>().filter(|side| (1..WIDE).contains(&side.len()))
        });
        let [Some(left), Some(right)] = labels else {
            return Err(ModelError::Corrupt);
        };
        let fit = |side: usize, count: usize| header.fitting[side].iter().all(|set| (1..1 << count).contains(set));
        if !fit(0, left.len()) || !fit(1, right.len()) {
            return Err(ModelError::Corrupt);
        }
        let alphabet = Alphabet::new(&header.spelling);
        let clitics = Clitics::new(&header.inventory, &alphabet);
        model.lexicon.kinship = header.thorough.as_ref().map(|stems| Kinship::new(stems, &alphabet));
        Ok(Self { model, alphabet, clitics, tags, labels: [left, right] })
    }

    fn parse_in_pieces(&self, sentence: &str, tree: &mut Tree) -> Result<(), ParseError> {
        let (mut piece, mut root) = (Tree::default(), None);
        tree.clear();
        for span in pieces(sentence, 0..sentence.len()) {
            piece.clear();
            self.parse(&sentence[span.clone()], Layer::Morphology, &mut piece)?;
            tree.append(&piece, span.start, &mut root);
        }
        tree.layer = Some(Layer::Morphology);
        Ok(())
    }

    /// [`Self::fill`] with wider vectors. All sums are of integers, so the result is the same.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi2")]
    fn fill_with_avx2(&self, sentence: &str, layer: Layer, scratch: &mut Scratch, tree: &mut Tree) {
        self.fill(sentence, layer, scratch, tree);
    }

    /// The same with the widest.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw,avx512vl,bmi2")]
    fn fill_with_avx512(&self, sentence: &str, layer: Layer, scratch: &mut Scratch, tree: &mut Tree) {
        self.fill(sentence, layer, scratch, tree);
    }

    /// Only what is inlined here gets the wider vectors, which is why the stages insist on it.
    #[inline(always)]
    fn fill(&self, sentence: &str, layer: Layer, scratch: &mut Scratch, tree: &mut Tree) {
        if tree.layer < Some(layer) && (tree.layer.is_none() || tree.signatures.len() != tree.words.len()) {
            tree.clear();
            self.find_words(sentence, scratch, tree);
        }
        if layer >= Layer::Heads && tree.layer < Some(Layer::Heads) {
            self.find_heads(&mut scratch.state, &mut scratch.sums, tree);
        }
        if layer >= Layer::Morphology && tree.layer < Some(Layer::Morphology) {
            self.find_morphology(sentence, &mut scratch.form, tree);
        }
    }

    #[inline(always)]
    fn find_words(&self, sentence: &str, scratch: &mut Scratch, tree: &mut Tree) {
        let Scratch { letters, respelt, atoms, tokens, .. } = scratch;
        let Model { lexicon, joiner, divider, .. } = &self.model;
        letters.clear();
        self.alphabet.read(sentence, letters);
        let style = Style::of(letters);
        Segmenter { lexicon, letters, style }.run(
            atoms,
            tokens,
            #[inline(always)]
            |_, features, further| joiner.scores_with(features, further)[0] > 0,
        );
        let bytes = |start: usize, end: usize| letters[start].start as usize..letters[end].start as usize;
        let word = |span| Word { span, tag: Tag::X, head: None, relation: Relation::Root };
        for (at, token) in tokens.iter().enumerate() {
            let (own, span) = (&letters[token.letters.clone()], bytes(token.letters.start, token.letters.end));
            let mut reading = Reading::Host(0, 0);
            if !Entry(token.signature.entry).has(Entry::WHOLE) {
                let readings = self.clitics.readings(own, &token.signature);
                if readings.len() > 1 {
                    let features = |&reading| self.clitics.features(reading, own, tokens, at, lexicon);
                    reading = readings[divider.rank(readings.iter().map(features))];
                }
            }
            if let Reading::Host(0, 0) = reading {
                tree.words.push(word(span));
                tree.details.push(Details::default());
                tree.signatures.push(token.signature);
                continue;
            }
            for (index, piece) in self.clitics.pieces(reading, own, &sentence[span]).into_iter().enumerate() {
                let (joined, first) = (index > 0, token.letters.start);
                tree.words.push(word(bytes(first + piece.letters.start, first + piece.letters.end)));
                let form = tree.strings.store(piece.form.as_deref().unwrap_or(""));
                tree.details.push(Details { form, joined, ..Details::default() });
                respelt.clear();
                let read = piece.form.map(|form| self.alphabet.read(&form, respelt));
                let spelt = read.map_or(&own[piece.letters], |read| &respelt[read]);
                tree.signatures.push(lexicon.sign(spelt, style, joined || token.signature.glued));
            }
        }
        let classes = self.model.header.tags.len().min(WIDE - 1);
        tagger::tag(
            &mut tree.signatures,
            style,
            lexicon.is_thorough(),
            #[inline(always)]
            |_, features, further| tagger::best_two(&self.model.tagger, features, further, classes),
        );
        for (word, signature) in tree.words.iter_mut().zip(&tree.signatures) {
            word.tag = self.tags[usize::from(signature.tag) % WIDE];
        }
    }

    #[inline(always)]
    fn find_heads(&self, state: &mut State, sums: &mut Sums, tree: &mut Tree) {
        state.start(&tree.signatures, &self.tags);
        if self.model.lexicon.is_thorough() {
            state.survey(&tree.signatures, &self.tags);
        }
        attacher::attach(&self.model, state, sums, |arc, label| {
            let (word, (relation, subtype)) = (&mut tree.words[arc.dependent], &self.labels[arc.side()][label]);
            (word.head, word.relation) = (Some(arc.head), *relation);
            if !subtype.is_empty() {
                tree.details[arc.dependent].subtype = tree.strings.store(subtype);
            }
        });
    }

    #[inline(always)]
    fn analysis(&self, words: &[Signature], at: usize) -> Option<&Analysis> {
        match self.model.header.paradigms.analyses(&self.model.analyses, &words[at]) {
            [] => None,
            [only] => Some(only),
            several => {
                let features = |(rank, &analysis)| analysis_features(words, at, rank, analysis);
                several.get(self.model.analyser.rank(several.iter().enumerate().map(features)))
            }
        }
    }

    #[inline(always)]
    fn bundle(&self, analysis: Option<&Analysis>) -> &str {
        let bundles = &self.model.header.paradigms.bundles;
        analysis.and_then(|&(bundle, _)| bundles.get(bundle as usize)).map_or("", String::as_str)
    }

    #[inline(always)]
    fn find_morphology(&self, sentence: &str, form: &mut String, tree: &mut Tree) {
        let paradigms = &self.model.header.paradigms;
        let unchanged = Edit::default();
        for at in 0..tree.words.len() {
            let analysis = self.analysis(&tree.signatures, at);
            let edit = analysis.and_then(|&(_, edit)| paradigms.edits.get(edit as usize)).unwrap_or(&unchanged);
            form.clear();
            self.alphabet.respell(tree.form(at, sentence), edit.0, form);
            edit.apply(form);
            tree.details[at].lemma = tree.strings.store(form);
            tree.details[at].features = tree.strings.store(self.bundle(analysis));
        }
    }
}

impl Parser for BuiltinParser {
    fn parse(&self, sentence: &str, layer: Layer, tree: &mut Tree) -> Result<(), ParseError> {
        if sentence.len() > LONGEST_PIECE && tree.layer < Some(layer) {
            return self.parse_in_pieces(sentence, tree);
        }
        SCRATCH.with_borrow_mut(|scratch| {
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("bmi2")
            {
                // SAFETY: the processor has just been seen to have the features that the function needs.
                #[allow(unsafe_code)]
                return unsafe { self.fill_with_avx512(sentence, layer, scratch, tree) };
            }
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
                // SAFETY: the processor has just been seen to have both features that the function needs.
                #[allow(unsafe_code)]
                return unsafe { self.fill_with_avx2(sentence, layer, scratch, tree) };
            }
            self.fill(sentence, layer, scratch, tree);
        });
        tree.layer = tree.layer.max(Some(layer));
        Ok(())
    }

    fn features_early(&self, tree: &Tree, word: usize) -> Option<&str> {
        (word < tree.signatures.len()).then(|| self.bundle(self.analysis(&tree.signatures, word)))
    }
}

impl fmt::Debug for BuiltinParser {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("BuiltinParser").finish_non_exhaustive()
    }
}
