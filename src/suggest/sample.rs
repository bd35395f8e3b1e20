//! Holds a language's passages: all of them or, once they are too many, an even draw.

use super::Passage;
use crate::linear::Random;

/// The most that is held for one language, in bytes: about two million words.
const MAX_SIZE: usize = 80 << 20;

pub(crate) struct Sample {
    pub(super) passages: Vec<Passage>,
    /// One in so many passages is held.
    pub(super) one_in: usize,
    /// The tokens of all that were offered.
    pub(super) tokens: usize,
    size: usize,
    max_size: usize,
    random: Random,
}

impl Default for Sample {
    fn default() -> Self {
        Self::holding(MAX_SIZE)
    }
}

impl Sample {
    pub(super) fn holding(max_size: usize) -> Self {
        Self { passages: Vec::new(), one_in: 1, tokens: 0, size: 0, max_size, random: Random::new(1) }
    }

    /// Every passage that has been offered is as likely to be held as any other.
    pub fn offer(&mut self, passage: Passage) {
        self.tokens += passage.words.len();
        if self.random.below(self.one_in) > 0 {
            return;
        }
        self.size += passage.size();
        self.passages.push(passage);
        if self.size > self.max_size {
            self.one_in *= 2;
            self.passages.retain(|_| self.random.chance(0.5));
            self.size = self.passages.iter().map(Passage::size).sum();
        }
    }
}

#[cfg(all(test, feature = "en"))]
mod tests {
    use super::*;
    use crate::Detector;

    #[test]
    fn a_full_sample_stays_within_its_size_and_estimates_counts() {
        let (detector, text) =
            (Detector::new("en").unwrap(), "Alpha is here. Beta is here. Beta is here. ".repeat(4000));
        let mut sample = Sample::holding(300_000);
        let passages = Passage::read(&detector, &text, 0, &detector.analyze(&text).unwrap()).unwrap();
        passages.into_iter().for_each(|passage| sample.offer(passage));
        let alphas = sample.passages.iter().filter(|passage| passage.text(0..1) == "Alpha").count();
        assert!(sample.one_in > 2 && sample.size <= 300_000 && sample.tokens == 48_000);
        assert!((3400..4600).contains(&(alphas * sample.one_in)), "{alphas} in {}", sample.one_in);
    }
}
