//! How an encoder's answer is weighed with that of the linear stage or the rules: as a mean of probabilities.

use super::features::{probability, rounded};
use super::scene::WordSet;

/// The log-odds that stand for the linear stage's view of a cue that only the encoder proposes.
pub(crate) const UNLISTED: f32 = -1.0;

fn mean(share: f32, own: f32, other: f32) -> f32 {
    share * own + (1.0 - share) * other
}

/// An encoder's log-odds of yes, and its weight in the decision.
#[derive(Clone, Copy)]
pub(crate) struct Vote {
    pub share: f32,
    pub odds: f32,
}

impl Vote {
    /// The log-odds of yes, given those without a vote.
    pub fn lean(vote: Option<Self>, odds: f32) -> f32 {
        vote.map_or(odds, |own| {
            let [yes, no] =
                [1.0, -1.0].map(|sign| mean(own.share, probability(sign * own.odds), probability(sign * odds)));
            (yes / no).ln()
        })
    }

    /// The probability that an answer is right, given the linear stage's if there is one.
    pub fn confidence(vote: Option<Self>, yes: bool, linear: Option<f32>) -> f32 {
        let Some(Self { share, odds }) = vote else { return linear.unwrap_or_default() };
        let own = probability(if yes { odds } else { -odds });
        rounded(linear.map_or(own, |linear| mean(share, own, linear)))
    }

    /// A note's heading, with a line on the vote.
    pub fn under(vote: Option<Self>, yes: bool, heading: String) -> String {
        let Some(Self { share, odds }) = vote else { return heading };
        format!(
            "{heading}\n      {:+.2} from the encoder, which has a share of {share}",
            if yes { odds } else { -odds }
        )
    }
}

/// An encoder's probability that each word is in a layer.
pub(crate) struct LayerVotes {
    pub share: f32,
    pub threshold: f32,
    pub chances: Vec<f32>,
}

impl LayerVotes {
    /// Those of some `words` that are in the layer, given each word's probability without the votes.
    pub fn choose(&self, words: WordSet, others: &[f32]) -> WordSet {
        words.filter(|word| mean(self.share, self.chances[word], others[word]) > self.threshold)
    }

    /// The mean vote for `words` as the layer, on the words where it differs from the rules'.
    pub fn on_change(&self, words: WordSet, ruled: WordSet) -> Vote {
        let changed = (words - ruled) | (ruled - words);
        let right = |word: usize| if words.has(word) { self.chances[word] } else { 1.0 - self.chances[word] };
        let chance = (changed.iter().map(right).sum::<f32>() / changed.len().max(1) as f32).clamp(1e-6, 1.0 - 1e-6);
        Vote { share: self.share, odds: (chance / (1.0 - chance)).ln() }
    }
}
