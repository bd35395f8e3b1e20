//! The encoder's votes on one sentence.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::marks::{self, Marked};
use super::pieces::Pieces;
use super::{Encoder, Head, Memory, Question, failure};
use crate::learnt::cues::{Candidate, Survey};
use crate::learnt::features::{Prior, hash_of, probability};
use crate::learnt::scene::{Cue, LAYERS, Scene, WordSet};
use crate::learnt::status::Mention;
use crate::learnt::vote::{LayerVotes, Vote};
use crate::{Error, Kind, Spans};

/// A beginning or an ending that the gold has as a cue in several words.
#[derive(Clone, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub(crate) struct Affix {
    kind: String,
    is_prefix: bool,
    bytes: usize,
    hash: u32,
}

impl Affix {
    pub fn new(kind: &str, is_prefix: bool, spelling: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            is_prefix,
            bytes: spelling.len(),
            hash: hash_of(spelling.to_lowercase().as_bytes()),
        }
    }

    /// Its place in a longer word.
    fn find(&self, text: &str, word: &Range<usize>) -> Option<Range<usize>> {
        let rest = word.len().checked_sub(self.bytes).filter(|&rest| rest > 0)?;
        let span = if self.is_prefix { word.start..word.end - rest } else { word.start + rest..word.end };
        (!span.is_empty() && *self == Self::new(&self.kind, self.is_prefix, text.get(span.clone())?)).then_some(span)
    }
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// Matrix products run on the current rayon pool. Outside one, they get a single thread for this call alone: the global
/// pool would take every core, and its threads would be missing after a fork.
fn on_callers_threads<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    match rayon::current_thread_index() {
        Some(_) => work(),
        None => rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(failure)?.install(work),
    }
}

/// The scores of one question, for each window.
type Answer = Vec<Arc<[f32]>>;

pub(crate) struct Advice<'a> {
    encoder: &'a Encoder,
    memory: Arc<Memory>,
    pieces: Pieces,
    /// It is empty if no decision needs it.
    sentence: Answer,
}

impl Encoder {
    /// Reads the sentence of a survey.
    pub fn advise(&self, text: &str, survey: &Survey, has_targets: bool) -> Result<Advice<'_>, Error> {
        let pieces = self.splitter.split(text, &survey.scene).map_err(failure)?;
        let memory = self.memory.clone().unwrap_or_default();
        let mut advice = Advice { encoder: self, memory, pieces, sentence: Vec::new() };
        if self.reads_all(has_targets) {
            advice.sentence = advice.ask(&survey.scene, &[marks::sentence(&self.uses.kinds, survey)])?.concat();
        }
        Ok(advice)
    }
}

impl Advice<'_> {
    fn ask(&self, scene: &Scene, questions: &[Marked]) -> Result<Vec<Answer>, Error> {
        let inputs: Vec<_> = questions.iter().map(|marked| self.pieces.inputs(scene, marked)).collect();
        let score = || self.encoder.score(&inputs.iter().flatten().collect::<Vec<_>>(), &self.memory);
        let is_training = self.encoder.memory.is_some();
        let mut scores =
            if is_training || inputs.is_empty() { score() } else { on_callers_threads(score) }?.into_iter();
        Ok(inputs.iter().map(|windows| scores.by_ref().take(windows.len()).collect()).collect())
    }

    /// The mean log-odds of some words, of which the rules say yes to those that are `ruled`.
    fn odds(&self, answer: &Answer, head: &Head, scene: &Scene, words: WordSet, ruled: WordSet) -> f32 {
        let of_word = |word: usize| {
            let places = self.pieces.of(&scene.words[word].span).map(|piece| self.pieces.place(piece));
            mean(places.map(|(window, place)| self.encoder.odds(&answer[window], place, head.column, ruled.has(word))))
        };
        let [slope, intercept] = head.calibration;
        // A tokenizer may drop a word, such as a control character. The rules' answer then stands.
        let unread = if words.overlaps(ruled) { Prior::RULES.0 } else { -Prior::RULES.0 };
        mean(words.iter().filter_map(of_word)).map_or(unread, |odds| slope * odds + intercept)
    }

    /// The head for a question about the whole sentence, if that was asked.
    fn head(&self, kind: Kind, question: Question) -> Option<&Head> {
        self.encoder.head(kind, question).filter(|_| !self.sentence.is_empty())
    }

    /// On words that the rules say yes or no to as a whole.
    fn vote(&self, head: &Head, scene: &Scene, words: WordSet, by_rules: bool) -> Vote {
        let ruled = if by_rules { words } else { WordSet::EMPTY };
        Vote { share: head.share, odds: self.odds(&self.sentence, head, scene, words, ruled) }
    }

    /// The cues that are no candidates, since neither the lexicon nor the gold lists them: runs of likely words, or the
    /// affix of one.
    pub fn unlisted(&self, text: &str, survey: &Survey) -> Vec<(Kind, Spans)> {
        let (scene, mut found) = (&survey.scene, Vec::new());
        let listed = survey.candidates.iter().fold(WordSet::EMPTY, |words, own| words | own.words);
        let mut free = scene.content - self.pieces.sharing(scene, listed);
        for head in self.encoder.uses.heads.iter().filter(|head| head.question == Question::Cue) {
            let likely = free.filter(|word| self.vote(head, scene, WordSet::single(word), false).odds > 0.0);
            free = free - likely;
            for run in likely.runs() {
                let span = scene.words[run.start].span.start..scene.words[run.end - 1].span.end;
                let affixes = self.encoder.uses.affixes.iter().filter(|own| own.kind == head.kind && run.len() == 1);
                let affix = affixes.filter_map(|affix| affix.find(text, &span)).max_by_key(Range::len);
                found.push((Kind::declared(&head.kind), [affix.unwrap_or(span)].into_iter().collect()));
            }
        }
        found
    }

    /// On one of `all` the candidates. Each of its words must be part of a cue, and the further words of a rival not.
    pub fn cue(&self, survey: &Survey, own: &Candidate, all: &[&Candidate]) -> Option<Vote> {
        let (head, scene) = (self.head(own.kind, Question::Cue)?, &survey.scene);
        let ruled = marks::ruled_cues(survey, own.kind);
        let odds = |words: WordSet| self.odds(&self.sentence, head, scene, words, ruled);
        let rivals = all.iter().filter(|other| other.kind == own.kind && own.rivals(other));
        let shared = self.pieces.sharing(scene, own.words);
        let further = rivals.map(|other| other.words - shared).filter(|words| !words.is_empty());
        let needs = own.words.iter().map(|word| odds(WordSet::single(word))).chain(further.map(|words| -odds(words)));
        Some(Vote { share: head.share, odds: needs.reduce(f32::min)? })
    }

    /// On the layers of each of the `cues`.
    pub fn layers(&self, scene: &Scene, cues: &[&Cue]) -> Result<Vec<[Option<LayerVotes>; LAYERS.len()]>, Error> {
        let heads = |cue: &Cue| std::array::from_fn(|layer| self.encoder.head(cue.kind, Question::Layer(layer)));
        let heads: Vec<[Option<&Head>; LAYERS.len()]> = cues.iter().map(|cue| heads(cue)).collect();
        let is_asked = |heads: &[Option<&Head>]| heads.iter().any(Option::is_some);
        let asked = cues.iter().zip(&heads).filter(|(_, heads)| is_asked(*heads));
        let marked = asked.map(|(cue, _)| marks::cue(&self.encoder.uses.kinds, scene, cue, cues.iter().copied()));
        let mut answers = self.ask(scene, &marked.collect::<Vec<_>>())?.into_iter();
        let votes = |(cue, heads): (&&Cue, &[Option<&Head>; LAYERS.len()])| {
            let answer = if is_asked(heads) { answers.next() } else { None };
            std::array::from_fn(|layer| {
                let (answer, head) = answer.as_ref().zip(heads[layer])?;
                let chance =
                    |word| probability(self.odds(answer, head, scene, WordSet::single(word), cue.layers[layer]));
                let chances = (0..scene.words.len()).map(chance).collect();
                Some(LayerVotes { share: head.share, threshold: head.threshold, chances })
            })
        };
        Ok(cues.iter().zip(&heads).map(votes).collect())
    }

    /// On whether the sentence is hedged, with the word that says so most.
    pub fn hedge(&self, survey: &Survey) -> Option<(Vote, usize)> {
        let (head, scene) = (self.head(Kind::SPECULATION, Question::Hedge)?, &survey.scene);
        let by_rules = !marks::ruled_cues(survey, Kind::SPECULATION).is_empty();
        let telling = self.head(Kind::SPECULATION, Question::Cue).unwrap_or(head);
        let weight = |word: usize| self.vote(telling, scene, WordSet::single(word), false).odds;
        let word = scene.content.iter().max_by(|&a, &b| weight(a).total_cmp(&weight(b)))?;
        Some((self.vote(head, scene, scene.content, by_rules), word))
    }

    /// On whether a target has a kind.
    pub fn status(&self, scene: &Scene, mention: &Mention, kind: Kind) -> Option<Vote> {
        Some(self.vote(self.head(kind, Question::Status)?, scene, mention.words, mention.reason(kind).is_some()))
    }
}
