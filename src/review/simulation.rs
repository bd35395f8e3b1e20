//! Draws many samples from mentions whose truth is known, and counts how often the intervals hold it.

use super::draw::{Draw, weights};
use super::figures::{Observation, figures};
use crate::linear::Random;

const STATUSES: [&str; 4] = ["affirmed", "negated", "uncertain", "historical"];

/// A label, with the true status and the detector's.
type Mention = (String, &'static str, &'static str);

/// Labels of very unlike frequency, each with its own share of statuses and of errors.
fn population(labels: usize, error: f32) -> Vec<Mention> {
    let mut random = Random::new(7);
    let mention = |_| {
        let label = random.below(labels) * random.below(labels + 1) / labels;
        let truth = if random.chance(0.1 + 0.15 * (label % 3) as f32) { [1, 1, 1, 2, 3][random.below(5)] } else { 0 };
        let is_wrong = random.chance(error * (1 + label % 4) as f32 / if truth == 0 { 4.0 } else { 1.0 });
        let given = if !is_wrong {
            truth
        } else if truth == 0 {
            1 + random.below(3)
        } else {
            0
        };
        (label.to_string(), STATUSES[truth], STATUSES[given])
    };
    (0..5000).map(mention).collect()
}

/// For each status's precision and recall: the truth, how many of 100 intervals hold it, and the mean of the estimates.
fn simulate(mentions: &[Mention], reviewed: usize) -> Vec<(f64, usize, f64)> {
    let count = |test: &dyn Fn(&Mention) -> bool| mentions.iter().filter(|own| test(own)).count() as f64;
    let truths = STATUSES.map(|status| {
        let hits = 100.0 * count(&|own| own.1 == status && own.2 == status);
        [hits / count(&|own| own.2 == status), hits / count(&|own| own.1 == status)]
    });
    let mut results: Vec<_> = truths.as_flattened().iter().map(|&truth| (truth, 0, 0.0)).collect();
    for seed in 0..100 {
        let mut draw = Draw::new(200, seed);
        for (number, (label, _, given)) in (0..).zip(mentions) {
            draw.offer((label, given), 0, || Ok(number)).unwrap();
        }
        let (numbers, places): (Vec<_>, Vec<_>) = draw.finish().into_iter().take(reviewed).unzip();
        let (weights, unseen) = weights(&places);
        let observe = |(number, weight): (u64, f64)| {
            let (_, truth, given) = mentions[number as usize];
            Observation { label: None, weight, calls: STATUSES.map(|own| (own, own == truth, own == given)).into() }
        };
        let figures = figures(&numbers.into_iter().zip(weights).map(observe).collect::<Vec<_>>(), unseen);
        let estimates = figures.iter().flat_map(|figure| [figure.precision, figure.recall]).map(Option::unwrap);
        for ((truth, covered, mean), estimate) in results.iter_mut().zip(estimates) {
            *covered += usize::from((estimate.low..=estimate.high).contains(truth));
            *mean += estimate.value / 100.0;
        }
    }
    results
}

#[test]
fn intervals_from_samples_of_200_hold_the_truth_at_least_90_times_in_100() {
    for (labels, error) in [(1, 0.02), (1, 0.2), (12, 0.01), (12, 0.08), (400, 0.05)] {
        for (truth, covered, mean) in simulate(&population(labels, error), 200) {
            assert!(covered >= 90, "{labels} labels, {error} wrong: {covered} intervals hold {truth}");
            assert!((mean - truth).abs() < 5.0, "{labels} labels, {error} wrong: {mean} for {truth}");
        }
    }
}

#[test]
fn so_do_those_from_a_sheet_that_is_half_reviewed() {
    for (truth, covered, _) in simulate(&population(12, 0.08), 100) {
        assert!(covered >= 90, "{covered} intervals hold {truth}");
    }
}
