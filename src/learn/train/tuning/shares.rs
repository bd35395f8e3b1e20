//! Decides, on the held-out records, what the encoder's scores mean and what share it has in each decision.

use super::descent::Batch;
use super::{HELD, figure};
use crate::gold::{Record, Scores};
use crate::learn::train::corpus::annotations;
use crate::learn::train::gate::Gate;
use crate::learn::train::trial::Comparison;
use crate::learn::train::{Groundwork, Training, fit, score};
use crate::learnt::encoder::{Encoder, Head, Memory, Uses};
use crate::learnt::model::Model;
use crate::{Detector, Error, Kind};

/// The shares that are tried.
const SHARES: [f32; 3] = [0.5, 0.75, 1.0];

/// Sets each head's calibration and threshold from the held-out lessons. It calls `advance` after each batch.
pub(super) fn calibrate(
    encoder: &mut Encoder,
    held_out: &[Batch],
    memory: &Memory,
    mut advance: impl FnMut(),
) -> Result<(), Error> {
    let mut outcomes = vec![Vec::new(); encoder.trust.len()];
    for batch in held_out {
        let inputs: Vec<_> = batch.iter().map(|lesson| &lesson.input).collect();
        for (lesson, scores) in batch.iter().zip(encoder.score(&inputs, memory)?) {
            for label in &lesson.labels {
                outcomes[label.column]
                    .push((encoder.odds(&scores, label.place, label.column, label.by_rules), label.gold));
            }
        }
        advance();
    }
    for head in &mut encoder.uses.heads {
        let (own, mut tally) = (&outcomes[head.column], Comparison::default());
        head.calibration = fit::calibrate(own);
        own.iter().for_each(|&(odds, gold)| tally.add_answer(gold, false, odds > 0.0));
        // A word raises the expected F1 if its probability is more than half of that F1.
        head.threshold = (tally.f1()[1] as f32 / 2.0).max(0.25);
    }
    Ok(())
}

/// Runs whole models on the held-out records.
pub(super) struct Bench<'a> {
    detector: Detector,
    linear: Model,
    held: Vec<&'a Record>,
    /// The kinds of the gold's cues.
    kinds: Vec<Kind>,
}

impl<'a> Bench<'a> {
    pub fn new(Groundwork { detector, linear, records, folds, .. }: Groundwork<'a>) -> Self {
        let held = records.iter().zip(folds).filter(|(_, fold)| *fold == HELD).map(|(record, _)| record).collect();
        Self { detector, linear, held, kinds: records.iter().flat_map(annotations).map(|gold| gold.kind).collect() }
    }

    /// Each record's scores.
    fn run(&mut self, model: Option<Model>) -> Result<Vec<Scores>, Error> {
        self.detector.model = model;
        self.held.iter().map(|record| score(&self.detector, record, &self.kinds)).collect()
    }

    fn compare(&self, before: &[Scores], after: &[Scores]) -> Gate {
        let mut gate = Gate::default();
        for ((record, before), after) in self.held.iter().zip(before).zip(after) {
            gate.add(record.weight.unwrap_or(1.0), before, after);
        }
        gate
    }

    fn total(&self, records: &[Scores]) -> Scores {
        let mut total = Scores::new(&self.kinds);
        records.iter().for_each(|own| total.merge(own));
        total
    }

    /// Gives each head in turn the share that does most for its figure, or drops it, and puts the outcome in `training`.
    pub fn share_out(mut self, mut encoder: Encoder, training: &mut Training) -> Result<Uses, Error> {
        let (rules, linear) = (self.run(None)?, self.run(Some(self.linear.clone()))?);
        let mut so_far = linear.clone();
        for head in std::mem::take(&mut encoder.uses.heads) {
            let name = figure(Kind::declared(&head.kind), head.question);
            let Some(decision) = training.decisions.iter_mut().find(|own| own.figure == name) else { continue };
            let mut best: Option<(f64, Head, Vec<Scores>)> = None;
            for head in SHARES.map(|share| Head { share, ..head.clone() }) {
                let mut tried = encoder.clone();
                tried.uses.heads.push(head.clone());
                let scores = self.run(Some(self.linear.with(tried)))?;
                let merit = self.compare(&so_far, &scores).merit(&name, decision.method.is_none());
                if let Some(merit) = merit.filter(|&merit| best.as_ref().is_none_or(|(most, ..)| merit > *most)) {
                    best = Some((merit, head, scores));
                }
            }
            if let Some((_, head, scores)) = best {
                decision.method =
                    Some(if head.share < 1.0 && decision.method.is_some() { "encoder and linear" } else { "encoder" });
                encoder.uses.heads.push(head);
                so_far = scores;
            }
        }
        training.held_out = self.held.len();
        (training.rules, training.learnt) = (self.total(&rules), self.total(&so_far));
        training.linear = Some(self.total(&linear));
        Ok(encoder.uses)
    }
}
