//! Named features, and the tables that score them in log-odds.
//!
//! A feature is hashed from names and spellings, never from positions in a pack, so that a stored
//! model keeps its meaning when the built-in packs change. Renaming a variable in a `note!`
//! changes its feature, and needs a new version of the model format.

use serde::{Deserialize, Serialize};

use crate::linear::{Feature, SEED, Weights, extend};

/// The width of a row: three classes and the check byte.
pub(crate) const WIDTH: usize = 4;
/// The weight that stands for log-odds of one.
pub(crate) const LEVELS: f32 = 40.0;

/// The hash of a name or a spelling.
pub(crate) const fn hash_of(text: &[u8]) -> u32 {
    let (mut hash, mut at) = (SEED, 0);
    while at < text.len() {
        hash = extend(hash, text[at] as u32);
        at += 1;
    }
    hash
}

/// Takes features, for scoring or for showing.
pub(crate) trait Sink {
    /// `describe` gives each feature's names and values.
    fn add(&mut self, features: &[Feature], describe: impl FnOnce() -> Vec<(&'static str, Vec<u32>)>);
}

impl Sink for Vec<Feature> {
    #[inline(always)]
    fn add(&mut self, features: &[Feature], _: impl FnOnce() -> Vec<(&'static str, Vec<u32>)>) {
        self.extend_from_slice(features);
    }
}

/// Gives a sink one feature for each bracketed list of variables: hashes, flags or numbers below 64.
macro_rules! note {
    ($sink:expr; $([$($value:ident),*]),* $(,)?) => {
        $sink.add(
            &[$($crate::linear::Feature::new(
                const { $crate::learnt::features::hash_of(concat!($(stringify!($value), " "),*).as_bytes()) },
                [$(u32::from($value)),*],
            )),*],
            || vec![$((concat!($(stringify!($value), " "),*), vec![$(u32::from($value)),*])),*],
        )
    };
}
pub(crate) use note;

/// A count, exact when it is small and ever coarser above.
pub(crate) fn coarse(count: usize) -> u32 {
    [1, 2, 3, 4, 6, 9, 14, 22].into_iter().map(|step| u32::from(step <= count)).sum()
}

/// `e^x` from multiplications alone: the platform's own may differ from machine to machine.
pub(crate) fn exp(x: f32) -> f32 {
    (0..12).fold(1.0 + f64::from(x.clamp(-30.0, 30.0)) / 4096.0, |power, _| power * power) as f32
}

/// The probability that has these log-odds.
pub(crate) fn probability(odds: f32) -> f32 {
    1.0 / (1.0 + exp(-odds))
}

/// A probability as it is reported.
pub(crate) fn rounded(probability: f32) -> f32 {
    (probability * 1000.0).round() / 1000.0
}

/// Trained weights.
#[derive(Clone, Debug)]
pub(crate) struct Table(pub Weights<WIDTH>);

impl Table {
    /// The first class's score.
    pub fn score(&self, features: &[Feature]) -> f32 {
        self.0.sums(features)[0] as f32 / LEVELS
    }

    /// Each class's score.
    pub fn scores(&self, features: &[Feature]) -> [f32; WIDTH] {
        let [first, second, third] = self.0.sums(features);
        [first, second, third, 0].map(|sum| sum as f32 / LEVELS)
    }
}

/// The log-odds by which a model must beat the rules' answer to overrule it.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Prior(pub f32);

impl Prior {
    /// The rules' answer always stands.
    pub const RULES: Self = Self(1000.0);

    /// The log-odds of yes, given the model's and the rules' answers.
    pub fn lean(self, odds: f32, rules_say_yes: bool) -> f32 {
        if rules_say_yes { odds + self.0 } else { odds - self.0 }
    }
}
