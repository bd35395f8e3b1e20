//! The order of passes that every model is trained in.

use crate::linear::Random;

/// How far training has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The model being trained, such as `tagger`.
    pub stage: &'static str,
    /// The passes over the sentences that it has finished.
    pub done: usize,
    /// The passes that it takes.
    pub passes: usize,
}

/// Something that learns from examples of one kind.
pub(super) trait Pupil<E> {
    fn study(&mut self, example: &E, pass: usize);
    /// Drops the features that will not be stored.
    fn shrink(&mut self);
}

pub(super) struct Course<'a> {
    pub random: Random,
    pub report: &'a mut dyn FnMut(Progress),
}

impl Course<'_> {
    /// Shows the examples in a new order on each pass. A quarter of the way, the pupil is shrunk.
    pub(super) fn teach<'e, E: 'e>(
        &mut self,
        stage: &'static str,
        passes: usize,
        examples: impl IntoIterator<Item = &'e E>,
        pupil: &mut impl Pupil<E>,
    ) {
        let mut examples: Vec<_> = examples.into_iter().collect();
        (self.report)(Progress { stage, done: 0, passes });
        for pass in 0..passes {
            self.random.shuffle(&mut examples);
            for example in &examples {
                pupil.study(example, pass);
            }
            if pass == (passes - 1) / 4 {
                pupil.shrink();
            }
            (self.report)(Progress { stage, done: pass + 1, passes });
        }
    }
}

/// The `most` commonest names, the commonest first.
pub(super) fn commonest<'a>(names: impl Iterator<Item = &'a str>, most: usize) -> Vec<String> {
    let mut counts = std::collections::BTreeMap::<_, usize>::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ranked.into_iter().take(most).map(|(name, _)| name.to_owned()).collect()
}

/// The index of `name` among `names` or else, in turn, of what stands before each `separator`.
pub(super) fn class_of(names: &[String], name: &str, separator: char) -> Option<usize> {
    let mut plainer = std::iter::successors(Some(name), |name| Some(name.rsplit_once(separator)?.0));
    plainer.find_map(|name| names.iter().position(|known| known == name))
}
