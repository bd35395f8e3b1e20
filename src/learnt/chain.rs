//! Probabilities over a chain of words that are each inside or outside, starting from inside.
//!
//! A word has three scores: that it is inside, that the inside ends just short of it, and that
//! the inside starts again with it.

use smallvec::SmallVec;

use super::features::{Prior, WIDTH, exp};
use super::scene::WordSet;

pub(crate) const INSIDE: usize = 0;
pub(crate) const ENDS: usize = 1;
pub(crate) const RESUMES: usize = 2;

pub(crate) type Scores = [f32; WIDTH];

/// Probabilities by the label of the word before, then by the word's own.
type Joint = [[f64; 2]; 2];

/// What a word adds to a chain's score, by the label of the word before and its own.
pub(crate) fn step(scores: &Scores, was_in: bool, is_in: bool) -> f32 {
    match (was_in, is_in) {
        (true, true) => scores[INSIDE],
        (true, false) => scores[ENDS],
        (false, true) => scores[INSIDE] + scores[RESUMES],
        (false, false) => 0.0,
    }
}

/// Each word's [`Joint`], by the forward-backward algorithm.
pub(crate) fn joints(scores: &[Scores]) -> SmallVec<[Joint; 16]> {
    let odds = |scores: &Scores| {
        let [resumes, ends, goes_on] =
            [(false, true), (true, false), (true, true)].map(|(was, is)| step(scores, was, is));
        [[1.0, exp(resumes)], [exp(ends), exp(goes_on)]].map(|row| row.map(f64::from))
    };
    let mut joints: SmallVec<[Joint; 16]> = scores.iter().map(odds).collect();
    // Backwards, each row becomes the probabilities of a label given the one before.
    let mut rest = [1.0, 1.0];
    for joint in joints.iter_mut().rev() {
        let weights = joint.map(|[out, inside]| [out * rest[0], inside * rest[1]]);
        let sums = weights.map(|[out, inside]| out + inside);
        *joint = [0, 1].map(|was| weights[was].map(|weight| weight / sums[was]));
        rest = sums.map(|sum| sum / (sums[0] + sums[1]));
    }
    let mut before = [0.0, 1.0];
    for joint in &mut joints {
        *joint = [0, 1].map(|was| joint[was].map(|given| given * before[was]));
        before = [0, 1].map(|is| joint[0][is] + joint[1][is]);
    }
    joints
}

/// What a model believes of one chain.
pub(crate) struct Belief {
    /// Each word, the probability that it is inside, and whether the rules have it there.
    words: SmallVec<[(usize, f64, bool); 16]>,
    /// The probability that all of the rules' labels are right.
    in_rules: f64,
}

impl Belief {
    pub fn new(chain: &[usize], scores: &[Scores], by_rules: WordSet) -> Self {
        let (mut belief, mut was_in) = (Self { words: SmallVec::new(), in_rules: 1.0 }, true);
        for (&word, joint) in chain.iter().zip(joints(scores)) {
            let (is_in, row) = (by_rules.has(word), joint[usize::from(was_in)]);
            belief.in_rules *= row[usize::from(is_in)] / (row[0] + row[1]).max(f64::MIN_POSITIVE);
            belief.words.push((word, joint[0][1] + joint[1][1], is_in));
            was_in = is_in;
        }
        belief
    }

    fn gain(&self, prior: Prior) -> f64 {
        self.in_rules * f64::from(exp(prior.0) - 1.0)
    }

    /// Each word and its probability, once the rules' labels have gained the `prior`.
    pub fn chances(&self, prior: Prior) -> impl Iterator<Item = (usize, f32)> {
        let gain = self.gain(prior);
        let chance = move |inside: f64, by_rules: bool| (inside + gain * f64::from(by_rules)) / (1.0 + gain);
        self.words.iter().map(move |&(word, inside, by_rules)| (word, chance(inside, by_rules) as f32))
    }

    /// The words whose [`chances`](Self::chances) are above `threshold`.
    pub fn words(&self, prior: Prior, threshold: f32) -> WordSet {
        let gain = self.gain(prior);
        let likely = self.words.iter().filter(|&&(_, inside, by_rules)| {
            inside + gain * f64::from(by_rules) > f64::from(threshold) * (1.0 + gain)
        });
        likely.fold(WordSet::EMPTY, |words, &(word, ..)| words | WordSet::single(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prior_and_the_threshold_move_a_doubtful_word() {
        // The second word is inside with a probability of about 0.4, and the rules have it there.
        let belief = Belief::new(&[0, 1], &[[9.0, 0.0, -9.0, 0.0], [-0.4, 0.0, -9.0, 0.0]], WordSet::below(2));
        assert_eq!(belief.words(Prior(0.0), 0.5), WordSet::below(1));
        assert_eq!(belief.words(Prior(0.5), 0.5), WordSet::below(2));
        assert_eq!(belief.words(Prior(0.0), 0.35), WordSet::below(2));
    }
}
