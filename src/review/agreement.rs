//! How far reviewers agree, beyond chance.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::rows::{Item, Review, Row, Truth};

/// Two reviewers' agreement on the rows that both have judged. It is not weighted.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Agreement {
    /// Their files.
    pub files: [String; 2],
    /// The status, unless it is for all of a row's together.
    pub status: Option<&'static str>,
    /// The rows.
    pub rows: usize,
    /// Those on which they agree.
    pub agreed: usize,
    /// Cohen's kappa, unless both always say one and the same.
    pub kappa: Option<f64>,
}

/// For each two files with rows in common: their agreement on whole rows, and on each status that either has used.
pub(super) fn agreements(review: &Review, items: &[Item<'_>], truth: impl Fn(&Row) -> Truth) -> Vec<Agreement> {
    type Pairs = Vec<[Vec<&'static str>; 2]>;
    let mut by_files = BTreeMap::<[usize; 2], IndexMap<Option<&'static str>, Pairs>>::new();
    for Item { votes, .. } in items {
        for (one, other) in
            votes.iter().enumerate().flat_map(|(at, one)| votes[at + 1..].iter().map(move |other| (one, other)))
        {
            let (pairs, theirs) = (by_files.entry([one.file, other.file]).or_default(), truth(other));
            let mut whole = [Vec::new(), Vec::new()];
            pairs.entry(None).or_default();
            for (status, first) in truth(one) {
                let Some(&(_, second)) = theirs.iter().find(|(own, _)| *own == status) else { continue };
                let said = [first, second].map(|holds| Vec::from_iter(holds.then_some(status)));
                whole.iter_mut().zip(&said).for_each(|(all, own)| all.extend(own));
                pairs.entry(Some(status)).or_default().push(said);
            }
            pairs[0].push(whole);
        }
    }
    let mut agreements = Vec::new();
    for (files, statuses) in by_files {
        for (status, pairs) in statuses {
            let (agreed, kappa) = kappa(&pairs);
            let (files, rows) = (files.map(|file| review.files[file].clone()), pairs.len());
            agreements.extend((status.is_none() || kappa.is_some()).then_some(Agreement {
                files,
                status,
                rows,
                agreed,
                kappa,
            }));
        }
    }
    agreements
}

/// The pairs that agree, and Cohen's kappa.
fn kappa<T: Ord>(pairs: &[[T; 2]]) -> (usize, Option<f64>) {
    let mut uses = BTreeMap::<&T, [f64; 2]>::new();
    for (side, category) in pairs.iter().flat_map(|pair| pair.iter().enumerate()) {
        uses.entry(category).or_default()[side] += 1.0;
    }
    let (agreed, rows) = (pairs.iter().filter(|[one, other]| one == other).count(), pairs.len() as f64);
    let by_chance = uses.values().map(|[one, other]| one * other).sum::<f64>() / rows;
    (agreed, (uses.len() > 1).then(|| (agreed as f64 - by_chance) / (rows - by_chance)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kappa_is_cohens() {
        let pairs = [vec![[1, 1]; 20], vec![[1, 0]; 5], vec![[0, 1]; 10], vec![[0, 0]; 15]].concat();
        assert_eq!(kappa(&pairs), (35, Some(0.4)));
        assert_eq!(kappa(&pairs[..20]), (20, None));
    }
}
