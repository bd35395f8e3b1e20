//! The last word on a model: the figures that `eval` would give it on the held-out records.
//!
//! A stage is developed on its own question, and that is not what it costs in the end. A dropped cue is one mistake to
//! the cue stage, and takes a whole scope with it. So the whole model is run, and stages give way until no figure suffers.

use std::collections::{BTreeMap, BTreeSet};

use super::stages::Developed;
use super::trial::Comparison;
use crate::Kind;
use crate::gold::{Scores, Tally};
use crate::learnt::features::Prior;
use crate::learnt::model::{Setting, Task};
use crate::learnt::scene::{LAYERS, SCOPE};

/// A figure's kind, or `target`, and its metric.
type Name = (&'static str, &'static str);

/// By how many standard errors the whole model must beat the rules in a figure that one of its stages decides.
const CAUTION: f64 = 1.0;
/// A smaller loss of F1 does not show in a figure.
const UNSEEN: f64 = 0.0005;

/// The figures of the rules and of a model, record by record: as they are, and with each record counted as often as
/// it stands for. A review sheet has few of the commonest mentions.
#[derive(Default)]
pub(super) struct Gate(BTreeMap<Name, [Comparison; 2]>);

impl Gate {
    /// Takes in what both scored on one record.
    pub fn add(&mut self, weight: f64, rules: &Scores, learnt: &Scores) {
        let names: BTreeSet<Name> = rules.tallies().keys().chain(learnt.tallies().keys()).copied().collect();
        for name in names {
            let [rules, learnt] = [rules, learnt].map(|own| own.tallies().get(&name).copied().unwrap_or_default());
            let [before, after] = [rules, learnt].map(|Tally { right, predicted, .. }| [right, predicted]);
            let [plain, weighted] = self.0.entry(name).or_default();
            plain.add(rules.gold, before, after);
            weighted.add_weighted(weight, rules.gold, before, after);
        }
    }

    /// What a change to a model gains in the figure that it aims at, less half its standard error, if that figure rises
    /// and no other clearly falls. The first stage to overrule the rules there must do so clearly, like any.
    #[cfg(feature = "neural")]
    pub fn merit(&self, aim: &str, is_first: bool) -> Option<f64> {
        use super::trial::CAUTION as CLEAR;
        let (_, [plain, weighted]) = self.0.iter().find(|(name, _)| aim.split_once('.') == Some(**name))?;
        let (gain, error) = plain.gain();
        let rises = gain > if is_first { CLEAR * error } else { UNSEEN } && weighted.gain().0 > 0.0;
        let mut others = self.0.iter().filter(|(name, _)| counts(**name)).map(|(_, [plain, _])| plain.gain());
        (rises && others.all(|(gain, error)| gain >= -CLEAR * error)).then_some(gain - error / 2.0)
    }

    /// Makes the stage behind each figure that is not safe overrule the rules less, and tells whether there was any.
    pub fn restrain(&self, stages: &mut Vec<Developed>) -> bool {
        let blame = |(&name, [plain, weighted]): (&Name, &[Comparison; 2])| {
            let ((stage, decides), (gain, error)) = (behind(name, stages)?, plain.gain());
            let least = if decides { CAUTION * error } else { -UNSEEN };
            (gain < least || weighted.gain().0 < -UNSEEN).then_some(stage)
        };
        let blamed: BTreeSet<usize> = self.0.iter().filter_map(blame).collect();
        for &index in blamed.iter().rev() {
            let Setting { task, prior, .. } = &mut stages[index].setting;
            *prior = if prior.0 < 4.0 { Prior((2.0 * prior.0).max(1.0)) } else { Prior::RULES };
            // The others still give confidences.
            if *prior == Prior::RULES && matches!(task, Task::Label(_) | Task::Hedge) {
                stages.remove(index);
            }
        }
        !blamed.is_empty()
    }
}

/// The figure that a stage decides.
pub(super) fn decided(Setting { kind, task, .. }: &Setting) -> Name {
    let kind = Kind::declared(kind);
    match task {
        Task::Cues => (kind.name(), "cue"),
        Task::Label(how) => (kind.name(), LAYERS[how.layer]),
        Task::Hedge => (kind.name(), "sentence"),
        Task::Status => ("target", kind.field()),
    }
}

/// Two sorts of figure fall whenever more cues are found, however right those are on the whole.
fn counts(name: Name) -> bool {
    !matches!(name, ("quiet", _) | (_, "scope_found"))
}

/// The stage that bears most directly on a figure, of those that overrule the rules, and whether it decides it.
fn behind(name: Name, stages: &[Developed]) -> Option<(usize, bool)> {
    if !counts(name) {
        return None;
    }
    let distance = |setting: &Setting| {
        let kind = Kind::declared(&setting.kind);
        let is_own_kind = name.0 == kind.name() || name == ("target", kind.field());
        match setting.task {
            _ if decided(setting) == name => Some(0),
            Task::Label(how) if how.layer != SCOPE || matches!(name.1, "cue" | "sentence") => None,
            Task::Status if name == ("target", "lines") => Some(1),
            _ if !is_own_kind => Some(5),
            Task::Label(_) => Some(1),
            Task::Hedge => Some(2),
            Task::Cues => Some(3),
            Task::Status => Some(4),
        }
    };
    let overruling = stages.iter().enumerate().filter(|(_, stage)| stage.setting.prior != Prior::RULES);
    let (distance, index) = overruling.filter_map(|(index, stage)| Some((distance(&stage.setting)?, index))).min()?;
    Some((index, distance == 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::train::fit::{Examples, Shape};

    fn stage(task: Task) -> Developed {
        let setting = Setting { kind: "negation".to_owned(), task, prior: Prior(0.0), calibration: [1.0, 0.0] };
        Developed { setting, folds: Vec::new(), whole: Examples::new(Shape::Answer).fit(None) }
    }

    /// A figure in which the model finds so many more instances, and so many fewer that each have a weight.
    fn figure(gained: usize, (lost, weight): (usize, f64)) -> [Comparison; 2] {
        [1.0, weight].map(|weight| {
            let mut comparison = Comparison::default();
            (0..gained).for_each(|_| comparison.add_answer(true, false, true));
            (0..lost).for_each(|_| comparison.add_weighted(weight, 1, [1, 1], [0, 0]));
            comparison
        })
    }

    fn prior_after(task: Task, figures: Vec<(Name, [Comparison; 2])>) -> Prior {
        let (gate, mut stages) = (Gate(figures.into_iter().collect()), vec![stage(task)]);
        while gate.restrain(&mut stages) {}
        stages[0].setting.prior
    }

    #[test]
    fn a_stage_gives_way_if_a_figure_that_it_does_not_decide_falls() {
        let cues = || (("negation", "cue"), figure(30, (2, 1.0)));
        assert_eq!(prior_after(Task::Cues, vec![cues()]), Prior(0.0));
        assert_eq!(prior_after(Task::Cues, vec![cues(), (("negation", "scope"), figure(0, (9, 1.0)))]), Prior::RULES);
    }

    #[test]
    fn a_few_losses_count_for_all_that_they_stand_for() {
        let status = |weight| prior_after(Task::Status, vec![(("target", "negated"), figure(30, (2, weight)))]);
        assert_eq!([status(1.0), status(100.0)], [Prior(0.0), Prior::RULES]);
    }
}
