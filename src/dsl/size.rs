//! Counts the parts of a planned pattern, which holds copies of what was written once.

use super::ir::{Expr, Path, Query, Step, Test};

pub(super) trait Size {
    fn size(&self) -> usize;
}

impl<T: Size> Size for [T] {
    fn size(&self) -> usize {
        self.iter().map(Size::size).sum()
    }
}

impl Size for Step {
    fn size(&self) -> usize {
        match self {
            Self::Bind(_, set, _) | Self::Collect(_, set) => set.size(),
            Self::Each(_, set, steps) => set.size() + steps.size(),
            Self::Matched => 1,
        }
    }
}

impl Size for Expr {
    fn size(&self) -> usize {
        1 + match self {
            Self::Apply(_, set) => set.size(),
            Self::Bind(bound, body) => bound.iter().map(|(_, set)| set.size()).sum::<usize>() + body.size(),
            Self::Walk(start, path) => start.size() + path.size(),
            Self::Intersection(sets) | Self::Else(sets) => sets.size(),
            Self::Sum(terms) => terms.iter().map(|(_, set)| set.size()).sum(),
            Self::If { value, condition, .. } => value.size() + condition.size(),
            Self::Match(plan) => plan.alternatives.iter().map(|steps| steps.size()).sum(),
            _ => 0,
        }
    }
}

impl Size for Path {
    fn size(&self) -> usize {
        1 + match self {
            Self::Filter(test) | Self::Run { test, .. } => test.size(),
            Self::Sequence(paths) | Self::Either(paths) => paths.size(),
            Self::Optional(path) | Self::Star(path) => path.size(),
            Self::Edge(Query::Link { relations, .. }) => relations.subtypes.len(),
            Self::Edge(_) | Self::Next | Self::Prev => 0,
        }
    }
}

impl Size for Test {
    fn size(&self) -> usize {
        match self {
            Self::Member(set) => set.size(),
            Self::Ask(Query::Lemma(lemmas)) => lemmas.len(),
            Self::Ask(_) => 1,
            Self::Has(path) => path.size(),
            Self::Not(test) => test.size(),
            Self::All(tests) | Self::Any(tests) => tests.size(),
        }
    }
}
