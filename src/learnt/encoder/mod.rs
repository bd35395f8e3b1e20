//! A fine-tuned transformer encoder, which has a share in some of a model's decisions.
//!
//! It answers two sorts of question with a score for each word piece. One is about a whole sentence: where its cues
//! are, whether it is hedged, and which of its words have a status. The other is about one cue: what lies in its
//! layers. The rules' answers are [marked](marks) on the pieces.

mod advice;
mod files;
pub(crate) mod kernels;
pub(crate) mod marks;
pub(crate) mod network;
pub(crate) mod pieces;
#[cfg(all(test, feature = "formats"))]
pub(crate) mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use candle_core::Tensor;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::scene::LAYERS;
use crate::{Error, Kind};
pub(crate) use advice::{Advice, Affix};
#[cfg(feature = "formats")]
pub(crate) use files::read_folder;
use network::{Network, TRUST};
use pieces::{Input, Splitter};

/// How many pieces, padding included, are taken through the network at a time.
pub(crate) const BATCH: usize = 384;
/// How many values of the lower half's states are kept for later questions: 2 GiB.
const REMEMBERED: usize = 1 << 29;

/// What a column of scores says of a piece.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) enum Question {
    /// It is part of a cue.
    Cue,
    /// It is in one of the marked cue's [`LAYERS`].
    Layer(usize),
    /// Its sentence is hedged.
    Hedge,
    /// A target that it is part of has the status.
    Status,
}

impl Question {
    fn is_known(self) -> bool {
        !matches!(self, Self::Layer(layer) if layer >= LAYERS.len())
    }
}

/// The encoder's part in one decision about one kind.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Head {
    pub kind: String,
    pub question: Question,
    pub column: usize,
    /// Its weight in the decision. The rest is the linear stage's, or else the rules'.
    pub share: f32,
    /// The slope and the intercept that made its log-odds true of the held-out texts.
    pub calibration: [f32; 2],
    /// How likely a word of a layer must be.
    pub threshold: f32,
}

/// What an encoder was trained to do.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Uses {
    /// The kinds whose cues and scopes are marked, in the order of their marks.
    pub kinds: Vec<String>,
    pub heads: Vec<Head>,
    pub affixes: Vec<Affix>,
}

/// What has been worked out already.
#[derive(Default)]
pub(crate) struct Memory(Mutex<Known>);

#[derive(Default)]
struct Known {
    states: FxHashMap<Arc<[u32]>, Tensor>,
    values: usize,
    scores: FxHashMap<Input, Arc<[f32]>>,
}

impl Memory {
    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The lower half's states for each input.
    pub fn states(&self, network: &Network, inputs: &[&Input]) -> candle_core::Result<Vec<Tensor>> {
        let recall = |input: &&Input| Some((input.ids.clone(), self.known().states.get(&input.ids)?.clone()));
        let mut states: FxHashMap<_, _> = inputs.iter().filter_map(recall).collect();
        let new = inputs.iter().map(|input| &*input.ids).filter(|ids| !states.contains_key(*ids));
        let new: Vec<&[u32]> = new.collect::<indexmap::IndexSet<_>>().into_iter().collect();
        if !new.is_empty() {
            let (found, mut known) = (network.lower(&new)?, self.known());
            for (ids, state) in new.into_iter().zip(found) {
                if known.values + state.elem_count() <= REMEMBERED {
                    known.values += state.elem_count();
                    known.states.insert(ids.into(), state.clone());
                }
                states.insert(ids.into(), state);
            }
        }
        Ok(inputs.iter().map(|input| states[&input.ids].clone()).collect())
    }
}

/// Clones share their weights.
#[derive(Clone)]
pub(crate) struct Encoder {
    splitter: Splitter,
    network: Network,
    /// The values of [`TRUST`].
    pub trust: Vec<f32>,
    pub uses: Uses,
    /// Training asks about the same sentences many times. Otherwise nothing outlives a sentence.
    pub memory: Option<Arc<Memory>>,
}

pub(crate) fn failure(error: impl ToString) -> Error {
    Error::Encoder(error.to_string())
}

impl Encoder {
    pub fn new(splitter: Splitter, network: Network, uses: Uses) -> candle_core::Result<Self> {
        Ok(Self { trust: network.weight(TRUST)?.to_vec1()?, splitter, network, uses, memory: None })
    }

    fn head(&self, kind: Kind, question: Question) -> Option<&Head> {
        self.uses.heads.iter().find(|head| head.question == question && head.kind == kind.name())
    }

    /// The names of the kinds that it decides something about.
    pub fn kinds(&self) -> impl Iterator<Item = &String> {
        self.uses.heads.iter().map(|head| &head.kind)
    }

    /// Whether it has something to say of a sentence without cues.
    pub fn reads_all(&self, has_targets: bool) -> bool {
        self.uses.heads.iter().any(|head| match head.question {
            Question::Cue | Question::Hedge => true,
            Question::Status => has_targets,
            Question::Layer(_) => false,
        })
    }

    /// The log-odds, before calibration, of the piece at some place in an input with these `scores`.
    pub fn odds(&self, scores: &[f32], place: usize, column: usize, by_rules: bool) -> f32 {
        scores[place * self.trust.len() + column] + if by_rules { self.trust[column] } else { -self.trust[column] }
    }

    /// Each input's scores, by piece and column.
    pub fn score(&self, inputs: &[&Input], memory: &Memory) -> Result<Vec<Arc<[f32]>>, Error> {
        let new: Vec<&Input> = inputs.iter().copied().filter(|own| !memory.known().scores.contains_key(own)).collect();
        let longest = new.iter().map(|input| input.ids.len()).max().unwrap_or(1);
        for batch in new.chunks(BATCH.div_ceil(longest)) {
            let marks: Vec<_> = batch.iter().map(|input| &input.marks[..]).collect();
            let scores =
                memory.states(&self.network, batch).and_then(|states| self.network.scores(&states, &marks, None));
            let scores = scores.and_then(|scores| kernels::values(&scores)).map_err(failure)?;
            if !scores.iter().all(|score| score.is_finite()) {
                return Err(failure("its scores are not numbers"));
            }
            let each = scores.chunks(scores.len() / batch.len());
            memory.known().scores.extend(batch.iter().zip(each).map(|(&input, own)| (input.clone(), own.into())));
        }
        let known = memory.known();
        Ok(inputs.iter().map(|&input| known.scores[input].clone()).collect())
    }
}
