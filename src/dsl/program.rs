//! A compiled pack, and the index that finds the rules to try.

use serde::{Deserialize, Serialize};

use super::ast::Phase;
use super::code::{Code, Slot};
use super::ir::{Basis, Demand, Effects};
use crate::diagnostic::{Place, Problem};
use crate::kind::Kind;
use crate::lexicon::{ClassId, KindId, Lexicon};

/// What is kept of a statement, to explain and to check its rule.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Statement {
    /// Where its value is, once it has run.
    pub slot: Slot,
    #[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
    pub demand: Demand,
    pub place: Place,
    /// In a search, the name whose words it gives.
    pub capture: Option<&'static str>,
}

pub(crate) const NEEDS: usize = 3;
pub(crate) const CHOICES: usize = 4;

/// A rule can match only if, in each of these lists, one of the sets has a word.
pub(crate) type Needs = [[Slot; CHOICES]; NEEDS];

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Rule {
    pub name: &'static str,
    pub classes: Vec<ClassId>,
    /// A bit mask over kinds.
    pub kinds: u64,
    pub needs: Needs,
    /// It is a search's, and can match only where there is a tree.
    pub needs_tree: bool,
    /// What it reads.
    pub basis: Basis,
    pub reads_finding: bool,
    /// Its first operation.
    pub entry: usize,
    pub statements: Vec<Statement>,
    pub effects: Effects<Slot>,
}

/// One phase's rules in the order in which they are tried, indexed by what they are `on`.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct PhaseRules {
    pub rules: Vec<Rule>,
    /// For each 64 rules, a bit mask of them for each class, and then for each kind.
    index: Vec<Vec<u64>>,
    classes: usize,
}

impl PhaseRules {
    pub fn new(rules: Vec<Rule>, classes: usize, kinds: usize) -> Self {
        let index_of = |rules: &[Rule]| {
            let mut masks = vec![0; classes + kinds];
            for (bit, rule) in rules.iter().enumerate() {
                let kinds = (0..kinds).filter(|kind| rule.kinds >> kind & 1 == 1).map(|kind| classes + kind);
                rule.classes.iter().copied().chain(kinds).for_each(|subject| masks[subject] |= 1 << bit);
            }
            masks
        };
        Self { index: rules.chunks(64).map(index_of).collect(), rules, classes }
    }

    /// Whether any rule is on this class.
    #[inline]
    pub fn is_about(&self, class: ClassId) -> bool {
        self.index.iter().any(|masks| masks[class] != 0)
    }

    /// The rules that are about one of `classes` or about `kind`, from `from` to the end of its 64, as a bit mask.
    #[inline]
    pub fn about(&self, from: usize, classes: &[ClassId], kind: Option<KindId>) -> u64 {
        let masks = &self.index[from / 64];
        let by_kind = kind.map_or(0, |kind| masks[self.classes + kind]);
        classes.iter().fold(by_kind, |mask, &class| mask | masks[class]) & u64::MAX << (from % 64)
    }
}

/// A pack, compiled for one profile.
#[derive(Deserialize, Serialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Program {
    pub lexicon: Lexicon,
    pub kinds: Vec<Kind>,
    /// The names of the parts, the pack's own last.
    pub parts: Vec<&'static str>,
    pub phases: [PhaseRules; Phase::COUNT],
    pub code: Code,
    /// What loads, but cannot be what its author meant.
    #[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
    #[serde(skip)]
    pub warnings: Vec<Problem>,
}
