//! Counts changes by rule and by sort, and keeps a few examples of each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Change, Sort};

/// Changes, grouped. Its size does not grow with their number.
///
/// It displays as the count of each sort of change, and then each rule with its changes and their examples.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Overview {
    /// The most rules that it displays, which are those with the most changes. By default there is no limit.
    pub limit: usize,
    examples: usize,
    rules: BTreeMap<String, BTreeMap<(Sort, String), Group>>,
}

#[derive(Clone, Debug, Default)]
struct Group {
    count: usize,
    /// Those with the lowest hashes, which are a sample of the whole input that has no text twice.
    examples: BTreeMap<u64, Change>,
}

impl Overview {
    /// An overview that keeps this many examples for each rule and sort of change.
    pub fn new(examples: usize) -> Self {
        Self { limit: usize::MAX, examples, rules: BTreeMap::new() }
    }

    /// Takes a change into account.
    pub fn add(&mut self, change: Change) {
        let group =
            self.rules.entry(change.rule.clone()).or_default().entry((change.sort, change.title())).or_default();
        group.count += 1;
        group.examples.entry(FxBuildHasher.hash_one((&change.before.marked, &change.after.marked))).or_insert(change);
        if group.examples.len() > self.examples {
            group.examples.pop_last();
        }
    }

    /// How many changes it has been given.
    pub fn count(&self) -> usize {
        self.rules.values().map(total).sum()
    }
}

fn total(groups: &BTreeMap<(Sort, String), Group>) -> usize {
    groups.values().map(|group| group.count).sum()
}

impl fmt::Display for Overview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorts = BTreeMap::<_, usize>::new();
        self.rules.values().flatten().for_each(|(key, group)| *sorts.entry(key).or_default() += group.count);
        let mut sorts = Vec::from_iter(sorts);
        sorts.sort_by_key(|((sort, _), count)| (*sort, Reverse(*count)));
        sorts.iter().try_for_each(|((_, title), count)| writeln!(f, "{count:7}  {title}"))?;

        let mut rules = Vec::from_iter(&self.rules);
        rules.sort_by_cached_key(|(_, groups)| Reverse(total(groups)));
        let rest = rules.split_off(self.limit.min(rules.len()));
        for (rule, groups) in rules {
            writeln!(f, "\n{rule}: {}", total(groups))?;
            let mut groups = Vec::from_iter(groups);
            groups.sort_by_key(|(_, group)| Reverse(group.count));
            for ((_, title), Group { count, examples }) in groups {
                writeln!(f, "  {title}: {count}")?;
                examples.values().try_for_each(|own| writeln!(f, "    {}", own.to_string().replace('\n', "\n    ")))?;
            }
        }
        match rest.iter().map(|(_, groups)| total(groups)).sum() {
            0_usize => Ok(()),
            changes => writeln!(f, "\nnot shown: {changes} changes by {} more rules", rest.len()),
        }
    }
}
