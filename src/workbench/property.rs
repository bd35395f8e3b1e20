//! Searches for a failing text among the fillings of a template or the variations of an example, and shrinks it.

use std::hash::BuildHasher;

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseError, TestError, TestRng, TestRunner};
use rustc_hash::FxBuildHasher;

use super::claim::Claim;
use super::invariant::{Edit, Invariant};
use super::judge::Outcome;
use super::sample::Sample;
use super::subject::{Failed, Subject};
use super::template::Template;
use crate::Analysis;

/// A search whose choices depend only on the seed and on its own test.
pub(super) struct Search(TestRunner);

impl Search {
    pub fn new(seed: u64, text: &str) -> Self {
        let bytes = [seed.to_le_bytes(), (FxBuildHasher.hash_one(text) | 1).to_le_bytes()].concat();
        let config = Config { failure_persistence: None, max_shrink_iters: 2_000, ..Config::default() };
        Self(TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::XorShift, &bytes)))
    }

    /// Draws one value and, if it fails, gives the failure of the simplest value that does.
    fn draw<S: Strategy>(&mut self, strategy: &S, fails: impl Fn(S::Value) -> Option<Failed>) -> Option<Failed> {
        let drawn = strategy.new_tree(&mut self.0).ok()?;
        match self.0.run_one(drawn, |value| fails(value).map_or(Ok(()), |_| Err(TestCaseError::fail("")))) {
            Err(TestError::Fail(_, simplest)) => fails(simplest),
            _ => None,
        }
    }

    /// Tries every filling or, if there are more than `cases`, that many at random.
    pub fn fillings(&mut self, subject: Subject, template: &Template, cases: usize) -> Option<Failed> {
        let fails = |choice: Vec<usize>| match template.fill(&choice) {
            Ok(claim) => subject.judge(&claim).err().map(|failed| *failed),
            Err(reason) => Some(subject.failed(Claim::default(), vec![Outcome::Error.with(reason)])),
        };
        match template.sizes().try_fold(1, usize::checked_mul).filter(|&count| count <= cases) {
            Some(count) => (0..count).find_map(|mut number| {
                let digit = |size| {
                    let digit = number % size;
                    number /= size;
                    digit
                };
                fails(template.sizes().map(digit).collect())
            }),
            None => {
                let strategy: Vec<_> = template.sizes().map(|size| 0..size).collect();
                (0..cases).find_map(|_| self.draw(&strategy, fails))
            }
        }
    }

    /// Tries each variation in full, and with a random half of its edits. A failure is shrunk to
    /// the fewest sentences and edits.
    pub fn variations(
        &mut self,
        subject: Subject,
        invariant: Invariant,
        sample: &Sample,
        result: &Analysis,
    ) -> Option<Failed> {
        let starts = result.sentences.iter().skip(1).map(|sentence| sentence.start);
        let edges: Vec<_> = [0].into_iter().chain(starts).chain([sample.text.len()]).collect();
        let vary = |edits: &[Edit], (kept, made): (Vec<bool>, Vec<bool>)| {
            let cuts = edges.windows(2).zip(&kept).filter(|(_, kept)| !**kept).map(|(pair, _)| (pair[0]..pair[1], ""));
            let made =
                edits.iter().zip(made).filter(|(_, made)| *made).map(|((old, new), _)| (old.clone(), new.as_str()));
            let (original, varied) = (sample.edited(cuts.clone()), sample.edited(cuts.chain(made)));
            let known = Some(result).filter(|_| !kept.contains(&false));
            let failed = subject.compare(&original, known, &varied)?;
            match invariant.may_change_trees() && !subject.same_trees(&original.text, &varied.text) {
                true => subject.without_parser().compare(&original, None, &varied),
                false => Some(failed),
            }
        };
        invariant.variations(sample).iter().find_map(|edits| {
            let shares = &[1.0, 0.5][..if invariant.mixes() && edits.len() > 2 { 2 } else { 1 }];
            shares.iter().find_map(|&share| {
                let strategy = (vec(weighted(1.0), edges.len() - 1), vec(weighted(share), edits.len()));
                self.draw(&strategy, |choice| vary(edits, choice))
            })
        })
    }
}
