//! Fits the network's upper half to lessons by AdamW.

use std::cell::RefCell;

use candle_core::backprop::GradStore;
use candle_core::{CpuStorage, Device, InplaceOp2, Layout, Result, Tensor, Var, bail};

use super::lessons::Lesson;
use crate::learnt::encoder::kernels::{slice, sum, values};
use crate::learnt::encoder::marks::FROM_RULES;
use crate::learnt::encoder::network::{ADDED, Marks, Network, TRUST};
use crate::learnt::encoder::{BATCH, Memory};
use crate::learnt::features::probability;
use crate::linear::Random;

/// The highest rate of the pretrained weights, for an encoder that is 768 wide. A narrower one takes larger steps.
const RATE: f32 = 1e-4;
/// That of the added weights, which start from nothing.
const ADDED_RATE: f32 = 1e-3;
/// The part of a course in which the rate climbs. It then falls to nothing.
const WARM_UP: f32 = 0.08;
const DECAY: f32 = 0.01;
/// How much of the gradient's running mean, and of its square's, outlasts a step.
const INERTIA: [f32; 2] = [0.9, 0.99];
/// No gradient counts for more than so many times the usual length.
const CLIP: f32 = 2.0;
/// The chance that a cue is shown without the rules' answer, so that the encoder learns to find its own.
const BLIND: f32 = 0.25;

/// Lessons of about one length, so that little is padding.
pub(super) type Batch<'a> = Vec<&'a Lesson>;

/// The batches of one pass over some lessons, in random order.
pub(super) fn batches<'a>(lessons: impl Iterator<Item = &'a Lesson>, random: &mut Random) -> Vec<Batch<'a>> {
    let mut lessons: Vec<&Lesson> = lessons.collect();
    random.shuffle(&mut lessons);
    lessons.sort_by_key(|lesson| lesson.input.ids.len());
    let mut batches: Vec<Batch> = Vec::new();
    for lesson in lessons {
        match batches.last_mut() {
            Some(last) if (last.len() + 1) * lesson.input.ids.len() <= BATCH => last.push(lesson),
            _ => batches.push(vec![lesson]),
        }
    }
    random.shuffle(&mut batches);
    batches
}

/// The part of the highest rate for one of so many steps.
pub(super) fn pace(step: usize, steps: usize) -> f32 {
    let done = (step as f32 + 0.5) / steps as f32;
    (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP))
}

/// One step for one weight, in place. Candle's own optimiser makes a dozen copies of each.
struct Update<'a> {
    means: RefCell<&'a mut [Vec<f32>; 2]>,
    rate: f32,
    decay: f32,
    /// The factor on the gradient, and those that make up for the means' start at 0.
    scale: f32,
    corrections: [f32; 2],
}

impl InplaceOp2 for Update<'_> {
    fn name(&self) -> &'static str {
        "adamw"
    }

    fn cpu_fwd(&self, weights: &mut CpuStorage, _: &Layout, slopes: &CpuStorage, layout: &Layout) -> Result<()> {
        let CpuStorage::F32(weights) = weights else { bail!("a weight is not of `f32`") };
        let Self { rate, decay, scale, corrections, .. } = *self;
        let [means, squares] = &mut **self.means.borrow_mut();
        for (((weight, slope), mean), square) in weights.iter_mut().zip(slice(slopes, layout)?).zip(means).zip(squares)
        {
            let slope = slope * scale;
            *mean += (1.0 - INERTIA[0]) * (slope - *mean);
            *square += (1.0 - INERTIA[1]) * (slope * slope - *square);
            *weight -= rate * (*mean * corrections[0] / ((*square * corrections[1]).sqrt() + 1e-8) + decay * *weight);
        }
        Ok(())
    }
}

pub(super) struct Descent {
    network: Network,
    /// Each trained weight's name and running means.
    means: Vec<(String, [Vec<f32>; 2])>,
    steps: i32,
    usual_length: Option<f32>,
    random: Random,
}

impl Descent {
    pub fn new(mut network: Network) -> Result<Self> {
        let mut means = Vec::new();
        for name in network.trained().collect::<Vec<_>>() {
            let weight = Var::from_tensor(network.weight(&name)?)?.into_inner();
            means.push((name.clone(), [(); 2].map(|()| vec![0.0; weight.elem_count()])));
            network.weights.insert(name, weight);
        }
        Ok(Self { network, means, steps: 0, usual_length: None, random: Random::new(2) })
    }

    /// The network, for answering. It shares the weights, so later steps change it.
    pub fn network(&self) -> Network {
        let weights = self.network.weights.iter().map(|(name, weight)| (name.clone(), weight.detach())).collect();
        Network { weights, ..self.network.clone() }
    }

    /// The gradient of the labels' weighted cross-entropy.
    fn gradient(&mut self, batch: &[&Lesson], memory: &Memory) -> Result<GradStore> {
        let is_blind: Vec<bool> = batch.iter().map(|own| own.is_about_cue && self.random.chance(BLIND)).collect();
        let shown = |(lesson, &is_blind): (&&Lesson, _)| {
            lesson.input.marks.iter().map(|marks| if is_blind { marks & !FROM_RULES } else { *marks }).collect()
        };
        let marks: Vec<Vec<Marks>> = batch.iter().zip(&is_blind).map(shown).collect();
        let states = memory.states(&self.network, &batch.iter().map(|lesson| &lesson.input).collect::<Vec<_>>())?;
        let marks: Vec<&[Marks]> = marks.iter().map(Vec::as_slice).collect();
        let (scores, trust) =
            (self.network.scores(&states, &marks, Some(&mut self.random))?, self.network.weight(TRUST)?);

        // The slope of the cross-entropy in the log-odds is the error in the probability.
        let ((_, longest, columns), odds, trusted) = (scores.dims3()?, values(&scores)?, values(trust)?);
        let (mut of_scores, mut of_trust) = (vec![0.0; odds.len()], vec![0.0; columns]);
        for (index, (lesson, is_blind)) in batch.iter().zip(is_blind).enumerate() {
            for label in &lesson.labels {
                let at = (index * longest + label.place) * columns + label.column;
                let sign = f32::from(!is_blind) * if label.by_rules { 1.0 } else { -1.0 };
                let error = probability(odds[at] + sign * trusted[label.column]) - f32::from(label.gold);
                of_scores[at] += label.weight * error;
                of_trust[label.column] += label.weight * error * sign;
            }
        }
        let along = |tensor: &Tensor, slopes: Vec<f32>| {
            (tensor * Tensor::from_vec(slopes, tensor.shape(), &Device::Cpu)?)?.sum_all()
        };
        (along(&scores, of_scores)? + along(trust, of_trust)?)?.backward()
    }

    /// Learns from a batch, at some part of the highest rate.
    pub fn step(&mut self, batch: &[&Lesson], pace: f32, memory: &Memory) -> Result<()> {
        let gradient = self.gradient(batch, memory)?;
        let (mut parts, mut squares) = (Vec::new(), 0.0);
        for (name, _) in &self.means {
            let weight = self.network.weight(name)?;
            let Some(slopes) = gradient.get(weight) else { bail!("`{name}` has no gradient") };
            if let (candle_core::Storage::Cpu(storage), layout) = (&*slopes.storage_and_layout().0, slopes.layout()) {
                squares += slice(storage, layout).map(|own| sum(own, own, |a, b| a * b))?;
            }
            parts.push((weight, slopes));
        }
        let length = squares.sqrt();
        if !length.is_finite() {
            bail!("training diverged")
        }
        let usual = self.usual_length.filter(|usual| *usual > 0.0).unwrap_or(length);
        let scale = (CLIP * usual / length).min(1.0);
        self.usual_length = Some(usual + 0.1 * (scale * length - usual));
        self.steps += 1;
        let corrections = INERTIA.map(|inertia| 1.0 / (1.0 - inertia.powi(self.steps)));
        let pretrained_rate = RATE * (768.0 / self.network.config.hidden_size as f32).min(ADDED_RATE / RATE);
        for ((name, means), (weight, slopes)) in self.means.iter_mut().zip(parts) {
            let rate = pace * if name.starts_with(ADDED) { ADDED_RATE } else { pretrained_rate };
            let decay = if weight.rank() > 1 { DECAY } else { 0.0 };
            weight.inplace_op2(slopes, &Update { means: RefCell::new(means), rate, decay, scale, corrections })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::lessons::Label;
    use super::*;
    use crate::learnt::encoder::pieces::Input;
    use crate::learnt::encoder::{read_folder, tests::tiny};

    #[test]
    fn every_trained_weight_gets_a_gradient_and_no_other_moves() {
        let mut network = read_folder(&tiny("roberta")).unwrap().1;
        network.frozen = 1;
        network.add_head(1, &mut Random::new(1)).unwrap();
        let labels = (1..4).map(|place| Label { place, column: 0, by_rules: true, gold: place > 1, weight: 1.0 });
        let input = Input { ids: [0, 7, 8, 9, 2].into(), marks: vec![0, 1, 0, 4, 0] };
        let lesson = Lesson { fold: 1, input, labels: labels.collect(), is_about_cue: false, period: 1 };
        let (mut descent, memory) = (Descent::new(network.clone()).unwrap(), Memory::default());
        let gradient = descent.gradient(&[&lesson], &memory).unwrap();
        descent.step(&[&lesson], 1.0, &memory).unwrap();
        let all = |tensor: &Tensor| values(&tensor.to_dtype(candle_core::DType::F32).unwrap()).unwrap();
        for (name, weight) in &descent.network.weights {
            let is_trained = (name.starts_with(ADDED) || name.contains("layer.1.")) && !name.ends_with("key.bias");
            let has_gradient = gradient.get(weight).is_some_and(|own| all(own).iter().any(|slope| slope.abs() > 1e-6));
            assert_eq!((has_gradient, all(weight) != all(&network.weights[name])), (is_trained, is_trained), "{name}");
        }
    }
}
