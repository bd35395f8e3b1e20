//! Says which finding or target of one side is which of the other.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Finding;
use crate::formats::paired::Side;

/// An index into each side's list. At least one is there.
pub(super) type Pair = [Option<usize>; 2];

pub(super) fn located<'a>(side: &'a Side<'_>, spans: &'a [Range<usize>]) -> impl Iterator<Item = Range<usize>> + 'a {
    spans.iter().map(|span| side.locate(span))
}

/// Findings are paired if their cues overlap: first those with equal cues, and of each lot first those of one kind.
pub(super) fn findings([before, after]: &[Side<'_>; 2]) -> Vec<Pair> {
    let (old, new) = (&before.analysis.findings, &after.analysis.findings);
    let mut at_point = FxHashMap::<usize, SmallVec<[usize; 2]>>::default();
    for (index, finding) in new.iter().enumerate() {
        located(after, &finding.cue).flatten().for_each(|point| at_point.entry(point).or_default().push(index));
    }
    let (mut partners, mut taken) = (vec![None; old.len()], vec![false; new.len()]);
    for (same_cue, same_kind) in [(true, true), (true, false), (false, true), (false, false)] {
        for (finding, partner) in old.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
            let fits = |other: &Finding| {
                (!same_kind || other.kind == finding.kind)
                    && (!same_cue || located(before, &finding.cue).eq(located(after, &other.cue)))
            };
            let mut near = located(before, &finding.cue).flatten().filter_map(|point| at_point.get(&point)).flatten();
            *partner = near.find(|&&other| !taken[other] && fits(&new[other])).copied();
            partner.iter().for_each(|&other| taken[other] = true);
        }
    }
    let mut pairs = complete(partners, &taken);
    pairs.sort_by_cached_key(|pair| {
        let cue = pair[1].map_or_else(|| Some((before, &old[pair[0]?].cue)), |index| Some((after, &new[index].cue)));
        cue.and_then(|(side, cue)| Some(side.locate(cue.first()?).start))
    });
    pairs
}

/// Targets are paired if they have the same span and label.
pub(super) fn targets(sides: &[Side<'_>; 2]) -> Vec<Pair> {
    let [old, new] =
        sides.each_ref().map(|side| side.analysis.targets.iter().map(|own| (side.locate(&own.span), &own.label)));
    if old.clone().eq(new.clone()) {
        return (0..old.len()).map(|index| [Some(index); 2]).collect();
    }
    let (mut waiting, mut taken) = (FxHashMap::<_, VecDeque<_>>::default(), vec![false; new.len()]);
    new.enumerate().for_each(|(index, key)| waiting.entry(key).or_default().push_back(index));
    let partners = old.map(|key| waiting.get_mut(&key)?.pop_front().inspect(|&other| taken[other] = true)).collect();
    complete(partners, &taken)
}

/// The pairs of the first side's items, then those of the second that no one has `taken`.
fn complete(partners: Vec<Option<usize>>, taken: &[bool]) -> Vec<Pair> {
    let alone = (0..taken.len()).filter(|&index| !taken[index]).map(|index| [None, Some(index)]);
    partners.into_iter().enumerate().map(|(index, partner)| [Some(index), partner]).chain(alone).collect()
}
