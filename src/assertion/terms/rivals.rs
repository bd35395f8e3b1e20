//! Decides between the phrases that were found in one place.

use std::cmp::Reverse;

use super::dictionary::{Dictionary, Sense};
use super::readings::Way;
use super::walk::Found;

impl Found {
    /// Whether it takes part in the rule that the leftmost and longest wins. The others may share words.
    fn is_plain(&self) -> bool {
        self.parts.len() == 1 && self.is_term() && self.affixed.is_none()
    }

    fn is_term(&self) -> bool {
        self.sense <= Sense::Pattern
    }

    fn holds_all_of(&self, other: &Self) -> bool {
        other.parts.iter().all(|part| self.holds(part))
    }

    fn words(&self) -> usize {
        self.parts.iter().map(ExactSizeIterator::len).sum()
    }
}

impl Dictionary {
    /// Keeps the mentions among some terms, absences and exclusions, in the order of the text.
    pub(super) fn choose(&self, found: &mut Vec<Found>) {
        if let [only] = &found[..]
            && only.sense != Sense::Exclusion
        {
            return;
        }
        let label = |own: &Found| self.groups[own.group as usize].label;
        let place = |own: &Found| (own.parts[0].start, Reverse(own.words()), own.tokens().end);
        found.sort_by_key(|own| (place(own), own.group, own.sense));
        let exclusions: Vec<_> = found.extract_if(.., |own| own.sense == Sense::Exclusion).collect();

        // An inflection gives way to a term that is spelt as the text has it.
        let mut lost = Vec::with_capacity(found.len());
        for alike in found.chunk_by(|a, b| a.parts == b.parts) {
            let is_spelt = alike.iter().any(|own| own.way == Way::Spelt && own.affixed.is_none());
            lost.extend(alike.iter().map(|own| is_spelt && own.way >= Way::Inflected));
        }
        drop_lost(found, lost);
        exclude(found, &exclusions);

        let mut last = 0..0;
        found.retain(|own| {
            let wins = !own.is_plain() || own.parts[0] == last || own.parts[0].start >= last.end;
            if wins && own.is_plain() {
                last = own.parts[0].clone();
            }
            wins
        });

        // One mention for each label.
        let mut seen = rustc_hash::FxHashSet::default();
        found.retain(|own| seen.insert((own.parts.clone(), label(own))));
        if found.iter().all(Found::is_plain) {
            return;
        }
        let beats = |winner: &Found, loser: &Found| match (winner.affixed, loser.affixed) {
            // A term that spells the word out, or has more words, needs no affix.
            (None, Some(token)) => winner.holds(&(token..token + 1)),
            // "Nonsmall cell cancer" denies the small cells, and leaves a cancer.
            (Some(_), None) => false,
            _ => {
                let competes = label(winner) == label(loser) || winner.is_term() && loser.parts.len() == 1;
                competes && winner.holds_all_of(loser) && winner.words() > loser.words()
            }
        };
        let mut lost = vec![false; found.len()];
        for (index, first) in found.iter().enumerate() {
            let overlapping =
                found.iter().enumerate().skip(index + 1).take_while(|(_, own)| own.parts[0].start < first.tokens().end);
            for (other, second) in overlapping {
                // Of two that are as long, such as "pain ~1 chest" and "pain chest", the first stands.
                let same =
                    label(first) == label(second) && first.span == second.span && first.words() == second.words();
                lost[other] |= same || beats(first, second);
                lost[index] |= beats(second, first);
            }
        }
        drop_lost(found, lost);
    }
}

fn drop_lost(found: &mut Vec<Found>, lost: Vec<bool>) {
    let mut lost = lost.into_iter();
    found.retain(|_| lost.next() != Some(true));
}

/// Drops the phrases that have a part within an exclusion of their group.
fn exclude(found: &mut Vec<Found>, exclusions: &[Found]) {
    let mut reaches: Vec<_> =
        exclusions.iter().map(|own| ((own.group, own.tokens().start), own.tokens().end)).collect();
    reaches.sort_unstable();
    // Each then ends where the furthest of its group does that starts no later.
    for at in 1..reaches.len() {
        let ((group, _), end) = reaches[at - 1];
        if group == reaches[at].0.0 {
            reaches[at].1 = reaches[at].1.max(end);
        }
    }
    found.retain(|own| {
        !own.parts.iter().any(|part| {
            let earlier = &reaches[..reaches.partition_point(|(start, _)| *start <= (own.group, part.start))];
            earlier.last().is_some_and(|&((group, _), end)| group == own.group && part.end <= end)
        })
    });
}
