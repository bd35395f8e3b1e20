//! Fine-tunes an encoder over a linear model, and gives it a share in the decisions that it improves.
//!
//! That takes too long to do for every fold. So one is held out, and a last pass takes it in.

mod descent;
mod lessons;
mod shares;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Decision, EncoderOptions, Groundwork, Progress, Training};
use crate::learnt::encoder::network::Network;
use crate::learnt::encoder::pieces::Splitter;
use crate::learnt::encoder::{Encoder, Head, Memory, Question, Uses, failure, read_folder};
use crate::learnt::scene::LAYERS;
use crate::linear::Random;
use crate::{Error, Kind};
use descent::{Batch, Descent};
use lessons::Lesson;
use shares::Bench;

/// The fold that is held out.
pub(super) const HELD: usize = 0;
/// The part of the highest rate that the last pass reaches.
const LAST_PACE: f32 = 0.4;

/// A pretrained encoder that is ready to be tuned.
pub(super) struct Tuner<'a> {
    splitter: Splitter,
    network: Network,
    passes: usize,
    progress: &'a mut dyn FnMut(Progress),
}

/// The figure that a head bears on.
fn figure(kind: Kind, question: Question) -> String {
    match question {
        Question::Cue => format!("{kind}.cue"),
        Question::Layer(layer) => format!("{kind}.{}", LAYERS[layer]),
        Question::Hedge => format!("{kind}.sentence"),
        Question::Status => format!("target.{}", kind.field()),
    }
}

/// A head for each decision that the gold has enough examples of, in the order in which they are made.
fn heads(kinds: &[Kind], decisions: &[Decision]) -> Vec<Head> {
    let layers = (0..LAYERS.len()).map(Question::Layer);
    let questions = [Question::Cue].into_iter().chain(layers).chain([Question::Hedge, Question::Status]);
    let all = questions.flat_map(|question| kinds.iter().map(move |&kind| (kind, question)));
    let asked = all.filter(|&(kind, question)| decisions.iter().any(|own| own.figure == figure(kind, question)));
    let head = |(column, (kind, question)): (usize, (Kind, _))| Head {
        kind: kind.name().to_owned(),
        question,
        column,
        share: 1.0,
        calibration: [1.0, 0.0],
        threshold: 0.5,
    };
    asked.enumerate().map(head).collect()
}

/// The batches of each part of training, drawn up beforehand so that the work that is left is known.
struct Plan<'a> {
    passes: Vec<Batch<'a>>,
    held_out: Vec<Batch<'a>>,
    last_pass: Vec<Batch<'a>>,
}

impl<'a> Plan<'a> {
    fn new(lessons: &'a [Lesson], passes: usize, random: &mut Random) -> Self {
        let (held, others): (Vec<&Lesson>, Vec<&Lesson>) = lessons.iter().partition(|lesson| lesson.fold == HELD);
        let due = |lessons: &[&'a Lesson], pass: usize| -> Vec<&'a Lesson> {
            let numbered = lessons.iter().copied().zip(pass..);
            numbered.filter(|(lesson, turn)| turn.is_multiple_of(lesson.period)).map(|(lesson, _)| lesson).collect()
        };
        // The last pass has the new lessons twice, among enough of the old ones that these are not forgotten.
        let last = [0, 1].map(|half| {
            let old = due(&others, passes + half).into_iter().filter(|_| random.chance(0.25)).collect();
            descent::batches([due(&held, half), old].into_iter().flatten(), random)
        });
        Self {
            passes: (0..passes).flat_map(|pass| descent::batches(due(&others, pass).into_iter(), random)).collect(),
            held_out: descent::batches(held.into_iter(), random),
            last_pass: last.concat(),
        }
    }

    /// The work of each batch in turn, in pieces times layers. Learning costs thrice what answering does.
    fn work(&self, network: &Network) -> Vec<u64> {
        let (upper, mut seen) = (network.config.num_hidden_layers - network.frozen, FxHashSet::default());
        let parts = [(&self.passes, 3), (&self.held_out, 1), (&self.last_pass, 3)];
        let batches = parts.into_iter().flat_map(|(part, cost)| part.iter().map(move |batch| (batch, cost)));
        let work = batches.map(|(batch, cost)| {
            let layers = |ids| cost * upper + if seen.insert(ids) { network.frozen } else { 0 };
            let ids = || batch.iter().map(|lesson| &lesson.input.ids);
            ids().map(layers).zip(ids()).map(|(layers, ids)| (layers * ids.len()) as u64).sum()
        });
        work.collect()
    }
}

impl<'a> Tuner<'a> {
    pub fn new(options: &EncoderOptions, progress: &'a mut dyn FnMut(Progress)) -> Result<Self, Error> {
        let (splitter, mut network) = read_folder(&options.folder)?;
        let all = network.config.num_hidden_layers;
        let trained = options.layers.map_or(all.div_ceil(2), usize::from);
        let too_many = || Error::Options(format!("{trained} layers cannot be trained: the encoder has {all}"));
        network.frozen = all.checked_sub(trained).ok_or_else(too_many)?;
        Ok(Self { splitter, network, passes: options.passes.get(), progress })
    }

    /// Adds the encoder to the `training` of a linear model.
    pub fn tune(self, mut training: Training, ground: Groundwork) -> Result<Training, Error> {
        let Self { splitter, mut network, passes, progress } = self;
        let heads = heads(ground.detector.kinds(), &training.decisions);
        let seen =
            ground.cleaned.iter().zip(&ground.folds).filter(|(_, fold)| **fold != HELD).map(|(record, _)| record);
        let uses = Uses {
            kinds: ground.detector.kinds().iter().map(|kind| kind.name().to_owned()).collect(),
            affixes: lessons::affixes(seen, &ground.detector.program.lexicon.folder),
            heads,
        };
        let lessons = lessons::all(&ground.corpus.samples, &ground.cleaned, &splitter, &uses)?;
        let mut random = Random::new(1);
        network.add_head(uses.heads.len(), &mut random).map_err(failure)?;
        let plan = Plan::new(&lessons, passes, &mut random);

        let work = plan.work(&network);
        let (total, mut done, mut work) = (work.iter().sum(), 0, work.into_iter());
        progress(Progress { stage: "training", done, total });
        let mut advance = |stage: &'static str| {
            done += work.next().unwrap_or(0);
            progress(Progress { stage, done, total });
        };
        let (mut descent, memory) = (Descent::new(network).map_err(failure)?, Arc::<Memory>::default());
        for (step, batch) in plan.passes.iter().enumerate() {
            descent.step(batch, descent::pace(step, plan.passes.len()), &memory).map_err(failure)?;
            advance("training");
        }

        let mut encoder = Encoder::new(splitter.clone(), descent.network(), uses).map_err(failure)?;
        encoder.memory = Some(memory.clone());
        shares::calibrate(&mut encoder, &plan.held_out, &memory, || advance("measuring"))?;
        let uses = Bench::new(ground).share_out(encoder, &mut training)?;
        if uses.heads.is_empty() {
            return Ok(training);
        }

        for (step, batch) in plan.last_pass.iter().enumerate() {
            descent.step(batch, LAST_PACE * descent::pace(step, plan.last_pass.len()), &memory).map_err(failure)?;
            advance("last pass");
        }
        training.model = training.model.with(Encoder::new(splitter, descent.network(), uses).map_err(failure)?);
        Ok(training)
    }
}
