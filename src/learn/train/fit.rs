//! Fits a table by the gradient of the log-likelihood, so that its scores are log-odds.

use std::ops::Range;

use crate::learnt::chain::{ENDS, INSIDE, RESUMES, Scores, joints};
use crate::learnt::features::{LEVELS, Table, WIDTH, probability};
use crate::learnt::labelling::FROM_RULES;
use crate::linear::{Feature, Learner, Random, Regime};

/// The most features in a stored table. Larger ones fall out of the processor's cache.
const KEPT: usize = 1 << 15;
/// The last passes, in which those features make up for the others.
const REFITS: usize = 3;
/// A missed yes costs so many false ones: cues are rare, and each brings a scope.
const COST_OF_MISS: f32 = 1.5;
/// The log-odds by which a chain's gold labels must win, for each word.
const MARGIN: f32 = 0.5;
/// The chance that a feature is hidden from an example.
const DROPOUT: f32 = 0.1;
/// The chance that a chain is shown without the rules' answer. Rules are often tuned on the very
/// gold, and are then less right elsewhere than they seem, so the other features must do without them.
const BLIND: f32 = 0.3;

/// How the parts of an example make its answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// One part: yes or no.
    Answer,
    /// Each part is a word, inside or outside.
    Chain,
}

/// Examples, each a run of parts that have features and a gold mark.
pub(super) struct Examples {
    shape: Shape,
    pub features: Vec<Feature>,
    parts: Vec<(Range<usize>, bool)>,
    /// Each example's fold and parts.
    list: Vec<(usize, Range<usize>)>,
}

impl Examples {
    pub fn new(shape: Shape) -> Self {
        Self { shape, features: Vec::new(), parts: Vec::new(), list: Vec::new() }
    }

    /// Shares out the features that are new among one new part for each of `gold`.
    pub fn end_parts(&mut self, gold: impl ExactSizeIterator<Item = bool>) {
        let start = self.parts.last().map_or(0, |(last, _)| last.end);
        let each = (self.features.len() - start) / gold.len().max(1);
        self.parts.extend(gold.zip(0..).map(|(gold, part)| (start + part * each..start + (part + 1) * each, gold)));
    }

    /// Makes an example of the parts that are new, and gives its number.
    pub fn end(&mut self, fold: usize) -> usize {
        self.list.push((fold, self.list.last().map_or(0, |(_, last)| last.end)..self.parts.len()));
        self.list.len() - 1
    }

    /// The features of each of an example's parts.
    pub fn parts(&self, example: usize) -> impl Iterator<Item = &[Feature]> {
        self.parts[self.list[example].1.clone()].iter().map(|(features, _)| &self.features[features.clone()])
    }

    /// Trains on all but one fold.
    pub fn fit(&self, without: Option<usize>) -> Table {
        let (rate, passes, patience) = match self.shape {
            Shape::Answer => (0.1, 10, 2.0),
            Shape::Chain => (0.04, 8, 4.0),
        };
        let bits = (self.features.len().max(1).ilog2() + 1).clamp(12, 20);
        let mut learner =
            Learner::<WIDTH>::new(Regime { bits, margin: 1.0 / rate, dropout: DROPOUT, patience, by_source: 0 });
        let mut order: Vec<usize> =
            (0..self.list.len()).filter(|&example| Some(self.list[example].0) != without).collect();
        let mut random = Random::new(1);
        for pass in 0..passes {
            if pass + REFITS == passes {
                learner.shrink(KEPT);
            }
            random.shuffle(&mut order);
            for &example in &order {
                let gold = &self.parts[self.list[example].1.clone()];
                let hidden = if self.shape == Shape::Chain && random.chance(BLIND) { FROM_RULES } else { 0 };
                learner.ascend(self.parts(example).map(|features| &features[hidden..]), |parts| match self.shape {
                    Shape::Answer => {
                        let yes = probability(parts[0][0]);
                        parts[0] = [if gold[0].1 { COST_OF_MISS * (1.0 - yes) } else { -yes }, 0.0, 0.0, 0.0];
                    }
                    Shape::Chain => {
                        for (part, &(_, is_in)) in parts.iter_mut().zip(gold) {
                            part[INSIDE] += if is_in { -MARGIN } else { MARGIN };
                        }
                        chain_gradient(parts, |part| gold[part].1);
                    }
                });
            }
        }
        Table(learner.finish_with_margin(LEVELS * (1.0 - DROPOUT)))
    }
}

/// Turns the scores of a chain into their gradient.
fn chain_gradient(parts: &mut [Scores], gold: impl Fn(usize) -> bool) {
    for (index, joint) in joints(parts).into_iter().enumerate() {
        let wanted = (usize::from(index == 0 || gold(index - 1)), usize::from(gold(index)));
        let error = |was: usize, is: usize| (f64::from((was, is) == wanted) - joint[was][is]) as f32;
        parts[index][INSIDE] = error(0, 1) + error(1, 1);
        parts[index][ENDS] = error(1, 0);
        parts[index][RESUMES] = error(0, 1);
    }
}

/// Platt's scaling: the slope and the intercept that fit held-out log-odds to what was true.
pub(super) fn calibrate(outcomes: &[(f32, bool)]) -> [f32; 2] {
    let (mut slope, mut intercept) = (0.5_f64, 0.0_f64);
    for _ in 0..50 {
        // Newton's method, with a weak pull towards leaving the log-odds as they are.
        let (mut gradient, mut curvature) = ([1.0 - slope, -intercept], [1.0, 0.0, 1.0]);
        for &(odds, truth) in outcomes {
            let odds = f64::from(odds);
            let yes = f64::from(probability((slope * odds + intercept) as f32));
            let (error, weight) = (f64::from(truth) - yes, yes * (1.0 - yes));
            gradient = [gradient[0] + error * odds, gradient[1] + error];
            curvature = [curvature[0] + weight * odds * odds, curvature[1] + weight * odds, curvature[2] + weight];
        }
        let determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
        slope += ((curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant).clamp(-0.2, 0.2);
        intercept += ((curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant).clamp(-0.2, 0.2);
    }
    [slope as f32, intercept as f32]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learnt::chain::step;

    #[test]
    fn the_chain_gradient_is_that_of_enumeration() {
        let scores = [[0.5, -1.0, 0.3, 0.0], [-0.7, 0.2, -1.5, 0.0], [1.1, 0.4, -0.2, 0.0]];
        let likelihood = |scores: &[Scores; 3]| {
            let weight = |labels: usize| {
                let label = |word: usize| (labels << 1 | 1) >> word & 1 == 1;
                (0..3).map(|word| f64::from(step(&scores[word], label(word), label(word + 1)))).sum::<f64>().exp()
            };
            (weight(0b101) / (0..8).map(weight).sum::<f64>()).ln()
        };
        let mut gradient = scores;
        chain_gradient(&mut gradient, |word| word != 1);
        for (word, class) in (0..3).flat_map(|word| (0..3).map(move |class| (word, class))) {
            let mut moved = scores;
            moved[word][class] += 0.001;
            let slope = (likelihood(&moved) - likelihood(&scores)) / 0.001;
            assert!((slope - f64::from(gradient[word][class])).abs() < 0.005, "word {word}, class {class}");
        }
    }

    #[test]
    fn calibration_tempers_overconfident_odds() {
        let outcomes: Vec<_> =
            (0..1000).map(|at| (if at % 2 == 0 { 6.0 } else { -6.0 }, (at % 2 == 0) != (at < 100))).collect();
        let [slope, intercept] = calibrate(&outcomes);
        assert!((probability(6.0 * slope + intercept) - 0.9).abs() < 0.01);
    }
}
