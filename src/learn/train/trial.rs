//! Decides, on held-out texts, how far a stage may overrule the rules.

use crate::learnt::features::Prior;

/// By how many standard errors a stage must beat the rules in one of its figures. The best of several priors is
/// taken, so one would often be luck.
pub(super) const CAUTION: f64 = 2.0;
/// A smaller gain in F1 is not worth the time that a stage takes.
const MIN_GAIN: f64 = 0.0005;

/// Of an answer: how much is right, and how much is given.
pub(super) type Outcome = [usize; 2];

/// One F1 of the rules and of a model, over the same examples.
#[derive(Clone, Default)]
pub(super) struct Comparison {
    gold: f64,
    totals: [[f64; 2]; 2],
    /// For each example on which they differ, the model's outcome less the rules'.
    differences: Vec<[f64; 2]>,
}

impl Comparison {
    pub fn add(&mut self, gold: usize, rules: Outcome, model: Outcome) {
        self.add_weighted(1.0, gold, rules, model);
    }

    pub fn add_weighted(&mut self, weight: f64, gold: usize, rules: Outcome, model: Outcome) {
        self.gold += weight * gold as f64;
        for (total, own) in self.totals.iter_mut().zip([rules, model]) {
            *total = [0, 1].map(|at| total[at] + weight * own[at] as f64);
        }
        if rules != model {
            self.differences.push([0, 1].map(|at| weight * (model[at] as f64 - rules[at] as f64)));
        }
    }

    pub fn add_answer(&mut self, gold: bool, rules: bool, model: bool) {
        let [rules, model] = [rules, model].map(|yes| [usize::from(yes && gold), usize::from(yes)]);
        self.add(gold.into(), rules, model);
    }

    /// The F1 of the rules, and of the model.
    pub fn f1(&self) -> [f64; 2] {
        self.totals.map(|[right, given]| 2.0 * right / (self.gold + given).max(1.0))
    }

    /// The gain in F1, and its standard error.
    pub fn gain(&self) -> (f64, f64) {
        let [rules, model] = self.f1();
        let size = (self.gold + self.totals[1][1]).max(1.0);
        let effects = self.differences.iter().map(|[right, given]| (2.0 * right - rules * given) / size);
        (model - rules, effects.map(|effect| effect * effect).sum::<f64>().sqrt())
    }
}

/// A stage with one prior, by its main figure and by another that may fall only by chance, or by a tenth of the gain.
#[derive(Clone)]
pub(super) struct Trial {
    pub prior: Prior,
    pub main: Comparison,
    pub other: Comparison,
}

impl Trial {
    /// One for each prior that is tried.
    pub fn all() -> Vec<Self> {
        let trial = |odds| Self { prior: Prior(odds), main: Comparison::default(), other: Comparison::default() };
        [0.0, 0.5, 1.0, 2.0, 4.0].map(trial).into()
    }

    /// The gain that is left after allowing for chance, if any is.
    pub fn merit(&self) -> Option<f64> {
        let ((main, main_error), (other, other_error)) = (self.main.gain(), self.other.gain());
        let is_clear = main > CAUTION * main_error || other > CAUTION * other_error;
        let (main_at_least, other_at_least) = (main - main_error, other - other_error);
        let is_sound = main_at_least > MIN_GAIN && other >= -other_error - main / 10.0;
        (is_clear && is_sound).then_some(main_at_least + other_at_least / 2.0)
    }

    /// The index of the trial with the most merit, the first of equals, unless the rules are as good as any.
    pub fn best(trials: &[Self]) -> Option<usize> {
        let merits = trials.iter().enumerate().filter_map(|(index, trial)| Some((index, trial.merit()?)));
        merits.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub fn best_prior(trials: &[Self]) -> Prior {
        Self::best(trials).map_or(Prior::RULES, |best| trials[best].prior)
    }
}
