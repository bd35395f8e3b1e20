//! Decides between lexicon hits that overlap.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::mem::discriminant;
use std::ops::Range;

use super::set::{WIDE, WordSet};
use crate::lexicon::{Hit, Lexicon, Role};
use crate::pack::Overlap;

/// Puts into `kept` the indices of the cues, triggers and pseudo-cues that survive, in text order.
/// Hits with the same tokens survive together. All of `hits` start within `window`.
pub(super) fn select(hits: &[Hit], window: &Range<usize>, lexicon: &Lexicon, overlap: Overlap, kept: &mut Vec<usize>) {
    let competes = |hit: &Hit| lexicon.reading(hit).role != Role::Word && hit.tokens().end <= window.end;
    kept.clear();
    kept.extend((0..hits.len()).filter(|&hit| competes(&hits[hit])));
    if kept.len() < 2 || overlap == Overlap::All {
        return;
    }
    let group = |hit: &usize| lexicon.group(&hits[*hit]);
    if group(&kept[0]).is_none() && !lexicon.has_tiers() {
        return compete(hits, window, lexicon, overlap, kept);
    }
    let tier = |hit: &usize| lexicon.tier(&hits[*hit]);
    let mut all = std::mem::take(kept);
    all.sort_by_key(group);
    for rivals in all.chunk_by(|a, b| group(a) == group(b)) {
        // A kind that was added later can lose to the cues that were there before it, but never displaces one.
        for own in rivals.iter().map(tier).collect::<BTreeSet<_>>() {
            let mut rivals = rivals.iter().copied().filter(|hit| tier(hit) <= own).collect();
            compete(hits, window, lexicon, overlap, &mut rivals);
            kept.extend(rivals.into_iter().filter(|hit| tier(hit) == own));
        }
    }
    kept.sort_unstable();
}

/// Takes out of `kept`, which are hits of one group, those that lose to another.
fn compete(hits: &[Hit], window: &Range<usize>, lexicon: &Lexicon, overlap: Overlap, kept: &mut Vec<usize>) {
    let role = |hit: usize| lexicon.reading(&hits[hit]).role;
    let guessed = |hit: usize| {
        let reading = lexicon.reading(&hits[hit]);
        reading.guessed || reading.patterned && overlap != Overlap::Leftmost
    };
    let tokens = |hit: usize| hits[hit].tokens();
    if overlap == Overlap::Outermost {
        kept.sort_by_key(|&hit| (tokens(hit).start, Reverse(tokens(hit).end), guessed(hit)));
        let mut outer: Option<usize> = None;
        kept.retain(|&hit| match outer.filter(|&outer| tokens(hit).end <= tokens(outer).end) {
            Some(outer) => (tokens(outer), guessed(outer)) == (tokens(hit), guessed(hit)),
            None => {
                outer = Some(hit);
                true
            }
        });
        return kept.sort_unstable();
    }
    let pseudo: Vec<usize> = kept.iter().copied().filter(|&hit| role(hit) == Role::Pseudo).collect();
    kept.sort_by_key(|&hit| {
        let position = if overlap == Overlap::Leftmost { tokens(hit).start } else { 0 };
        (
            role(hit) == Role::Trigger,
            position,
            Reverse(tokens(hit).len()),
            tokens(hit).start,
            guessed(hit),
            role(hit) != Role::Pseudo,
        )
    });
    let hidden = |hit: usize| {
        pseudo.iter().any(|&over| {
            tokens(over).start <= tokens(hit).start
                && tokens(hit).end <= tokens(over).end
                && (guessed(hit) || !guessed(over))
        })
    };
    let mut taken = WordSet::<WIDE>::EMPTY;
    let mut winner: Option<usize> = None;
    kept.retain(|&hit| {
        let own = WordSet::range(tokens(hit).start - window.start..tokens(hit).end - window.start);
        let is_pseudo = role(hit) == Role::Pseudo;
        if overlap == Overlap::Leftmost && (is_pseudo || hidden(hit)) {
            return is_pseudo;
        }
        let alike = |other: usize| {
            (tokens(other), guessed(other), discriminant(&role(other)))
                == (tokens(hit), guessed(hit), discriminant(&role(hit)))
        };
        let survives = !taken.overlaps(own) || winner.is_some_and(alike);
        if survives {
            taken |= own;
            winner = Some(hit);
        }
        survives
    });
    kept.sort_unstable();
}
