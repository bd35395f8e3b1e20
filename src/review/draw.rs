//! A stratified sample of a stream, and the weights that undo the strata.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::io;

use indexmap::{IndexMap, IndexSet};

use crate::linear::Random;

/// The rows that a stratum gets on average, at the least. Labels that would make more strata share one for each status.
const ROWS_EACH: usize = 4;

/// Where a row was drawn from. Each pair is a number and how many mentions have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub stratum: [usize; 2],
    /// The strata of one status.
    pub status: [usize; 2],
    /// All the mentions.
    pub total: usize,
    /// How many strata they were put in. Draws from the same mentions with as many have the same strata.
    pub strata: usize,
}

/// Mentions, of which those with the lowest lots are kept. The lowest of several such pools are again a random sample.
#[derive(Default)]
struct Pool {
    count: usize,
    /// Each lot with the caller's number for its mention.
    kept: BinaryHeap<(u64, u64)>,
}

/// A sample that is being drawn. It holds numbers alone, so the mentions may wait on disk.
pub(super) struct Draw {
    size: usize,
    random: Random,
    statuses: IndexSet<&'static str>,
    /// By label, and by the index of the status.
    labels: IndexMap<String, BTreeMap<usize, Pool>>,
}

impl Draw {
    pub fn new(size: usize, seed: u64) -> Self {
        // A larger draw must not just repeat a smaller one, as the two may be scored together.
        let random = Random::new(seed ^ (size as u64) << 40);
        Self { size, random, statuses: IndexSet::new(), labels: IndexMap::new() }
    }

    /// Counts a mention, and calls `keep` for its number if it may be drawn. A lower `rank` goes before any chance.
    pub fn offer(
        &mut self,
        (label, status): (&str, &'static str),
        rank: u32,
        keep: impl FnOnce() -> io::Result<u64>,
    ) -> io::Result<()> {
        let lot = u64::from(rank) << 32 | self.random.below(u32::MAX as usize) as u64;
        let at = self.labels.get_index_of(label);
        let at = at.unwrap_or_else(|| self.labels.insert_full(label.to_owned(), BTreeMap::new()).0);
        let pool = self.labels[at].entry(self.statuses.insert_full(status).0).or_default();
        pool.count += 1;
        if pool.kept.len() < self.size || pool.kept.peek().is_some_and(|&(highest, _)| lot < highest) {
            pool.kept.push((lot, keep()?));
        }
        if pool.kept.len() > self.size {
            pool.kept.pop();
        }
        Ok(())
    }

    /// The numbers of the mentions that are drawn, in random order, so that the first of them are a sample too.
    pub fn finish(self) -> Vec<(u64, Place)> {
        let Self { size, mut random, statuses, labels } = self;
        let strata = strata(labels.into_values().collect(), statuses.len(), size / ROWS_EACH);
        let mut by_status = vec![0; statuses.len()];
        strata.iter().for_each(|(status, pool)| by_status[*status] += pool.count);
        let (quotas, total) = (quotas(&strata, size), by_status.iter().sum());
        let (mut drawn, count) = (Vec::new(), strata.len());
        for (number, ((status, pool), quota)) in strata.into_iter().zip(quotas).enumerate() {
            let place =
                Place { stratum: [number, pool.count], status: [status, by_status[status]], total, strata: count };
            drawn.extend(pool.kept.into_sorted_vec().into_iter().take(quota).map(|(_, own)| (own, place)));
        }
        random.shuffle(&mut drawn);
        drawn
    }
}

/// Each stratum's status and mentions. The commonest labels have their own, for as long as there is `room`.
fn strata(mut labels: Vec<BTreeMap<usize, Pool>>, statuses: usize, room: usize) -> Vec<(usize, Pool)> {
    labels.sort_by_key(|pools| Reverse(pools.values().map(|pool| pool.count).sum::<usize>()));
    let all_fit = labels.iter().map(BTreeMap::len).sum::<usize>() <= room;
    let (mut strata, mut shared) = (Vec::new(), BTreeMap::<usize, Pool>::new());
    for pools in labels {
        if all_fit || shared.is_empty() && strata.len() + pools.len() + statuses <= room {
            strata.extend(pools);
            continue;
        }
        for (status, pool) in pools {
            let rest = shared.entry(status).or_default();
            rest.count += pool.count;
            rest.kept.extend(pool.kept);
        }
    }
    strata.extend(shared);
    strata
}

/// Shares out the rows: two for each stratum, and then by the square root of its size. Equal shares would suit the
/// precision of each status, and shares by size the recall, which rests on the many mentions that are affirmed.
fn quotas(strata: &[(usize, Pool)], size: usize) -> Vec<usize> {
    let claim = |stratum: usize, has: usize| {
        let quotient = strata[stratum].1.count as f64 / (2.0 * has as f64 + 1.0).powi(2);
        // Positive floats are in the order of their bits.
        (Reverse(has.min(2)), quotient.to_bits(), Reverse(stratum))
    };
    let (mut quotas, mut claims) = (vec![0; strata.len()], BinaryHeap::new());
    claims.extend((0..strata.len()).map(|stratum| claim(stratum, 0)));
    for _ in 0..size {
        let Some((.., Reverse(stratum))) = claims.pop() else { break };
        quotas[stratum] += 1;
        claims.extend((quotas[stratum] < strata[stratum].1.count).then(|| claim(stratum, quotas[stratum])));
    }
    quotas
}

/// How many mentions each of the reviewed rows of one draw stands for, and how many no row does.
///
/// The rows of a stratum share its mentions, and those of the strata of the same status that have no row.
pub(super) fn weights(places: &[Place]) -> (Vec<f64>, f64) {
    let mut rows = BTreeMap::<([usize; 2], [usize; 2]), f64>::new();
    places.iter().for_each(|place| *rows.entry((place.status, place.stratum)).or_default() += 1.0);
    let mut covered = BTreeMap::<[usize; 2], f64>::new();
    rows.keys().for_each(|&(status, [_, size])| *covered.entry(status).or_default() += size as f64);
    let weight = |&Place { stratum, status, .. }: &Place| {
        stratum[1] as f64 / rows[&(status, stratum)] * status[1] as f64 / covered[&status]
    };
    let total = places.first().map_or(0.0, |place| place.total as f64);
    (places.iter().map(weight).collect(), covered.keys().fold(total, |rest, [_, size]| rest - *size as f64).max(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(size: usize, counts: &[(&str, &'static str, usize)]) -> Vec<(u64, Place)> {
        let mut draw = Draw::new(size, 1);
        for (number, &(label, status, count)) in (0..).zip(counts) {
            (0..count).for_each(|_| draw.offer((label, status), 0, || Ok(number)).unwrap());
        }
        draw.finish()
    }

    #[test]
    fn strata_get_rows_by_the_root_of_their_size_and_weights_add_up() {
        let rows = drawn(41, &[("a", "yes", 900), ("a", "no", 100), ("b", "no", 1)]);
        assert_eq!([0, 1, 2].map(|cell| rows.iter().filter(|(own, _)| *own == cell).count()), [30, 10, 1]);
        let (weights, unseen) = weights(&rows.iter().map(|(_, place)| *place).collect::<Vec<_>>());
        assert_eq!((weights.iter().sum::<f64>(), unseen), (1001.0, 0.0));
    }

    #[test]
    fn rare_labels_share_a_stratum() {
        let labels: Vec<String> = (0..500).map(|number| number.to_string()).collect();
        let counts: Vec<_> = labels.iter().zip(1..).map(|(label, rank)| (&**label, "yes", 1 + 500 / rank)).collect();
        let rows = drawn(40, &counts);
        assert_eq!((rows.len(), rows.iter().map(|(_, place)| place.stratum[0]).max()), (40, Some(9)));
    }

    #[test]
    fn a_stratum_with_no_row_goes_to_its_status_and_a_status_with_none_is_unseen() {
        let rows = drawn(40, &[("a", "yes", 900), ("a", "no", 100), ("b", "no", 50)]);
        let places: Vec<_> = rows.iter().filter(|(cell, _)| *cell == 1).map(|(_, place)| *place).take(5).collect();
        assert_eq!(weights(&places), (vec![30.0; 5], 900.0));
    }
}
