//! Tags words from left to right.

use super::alphabet::Style;
use super::lexicon::Entry;
use crate::linear::{Feature, SEED, Weights, extend, features};
use crate::syntax::signature::Signature;

/// The width of the tagger's and the labeller's rows, which leaves them 31 classes.
pub(in crate::syntax) const WIDE: usize = 32;
const FEATURES: usize = 26;
const FURTHER: usize = 14;

/// Sets each word's tag. `choose` is asked, with a word's index, unless the lexicon is sure.
#[inline(always)]
pub(in crate::syntax) fn tag(
    words: &mut [Signature],
    style: Style,
    thorough: bool,
    mut choose: impl FnMut(usize, &[Feature; FEATURES], Option<&[Feature; FURTHER]>) -> (usize, usize),
) {
    let outside = Signature { tag: 31, ..Signature::default() };
    let style = u32::from(style.shouted) + 2 * u32::from(style.plain);
    for at in 0..words.len() {
        let entry = Entry(words[at].entry);
        if entry.has(Entry::SURE) {
            words[at].tag = (entry.first_tag() as u8).saturating_sub(1);
            continue;
        }
        let near = |offset: isize| words.get(at.wrapping_add_signed(offset)).unwrap_or(&outside);
        let (far, previous, this, next, beyond) = (near(-2), near(-1), near(0), near(1), near(2));
        let (far_tag, previous_tag) = (u32::from(far.tag), u32::from(previous.tag));
        let (next_tag, beyond_tag) = (Entry(next.entry).first_tag(), Entry(beyond.entry).first_tag());
        let (tags, glue) = (entry.tags() << 16, u32::from(this.glued) + 2 * u32::from(next.glued));
        let features = features![
            [this.word],
            [tags],
            [this.shape, u32::from(at == 0), u32::from(tags == 0)],
            [this.word, style],
            [previous_tag, this.word],
            [next_tag, this.word],
            [this.suffixes[0], this.shape],
            [this.suffixes[1]],
            [this.suffixes[2]],
            [this.suffixes[3]],
            [this.prefixes[0], u32::from(this.length)],
            [this.prefixes[1]],
            [this.prefixes[2]],
            [previous_tag, far_tag],
            [previous_tag, this.class],
            [previous_tag, next_tag, entry.first_tag()],
            [next_tag, beyond_tag, entry.first_tag()],
            [previous.word],
            [far.word],
            [next.word],
            [next.class],
            [next.suffixes[1]],
            [beyond.word],
            [previous.word, this.word],
            [this.word, next.word],
            [previous.shape, this.shape, next.shape, glue],
        ];
        let (tag, rival) = choose(at, &features, thorough.then(|| further(previous, this, next)).as_ref());
        (words[at].tag, words[at].rival) = (tag as u8, rival as u8);
    }
}

/// A thorough model's further features.
fn further(previous: &Signature, this: &Signature, next: &Signature) -> [Feature; FURTHER] {
    let (entry, previous_tag) = (Entry(this.entry), u32::from(previous.tag));
    let (new, [one, other]) = (u32::from(entry.tags() == 0), this.kin.map(u32::from));
    let [next_one, next_other] = next.kin.map(|kin| u32::from(kin & 31));
    features![from 100;
        [new, extend(SEED, one)],
        [new, extend(SEED, other)],
        [one & 31, other & 31, entry.first_tag()],
        [one & 31, new, this.inflection],
        [other & 31, new, this.prefixes[0]],
        [one & 31, other & 31, previous_tag],
        [this.stem],
        [this.pattern],
        [this.pattern, this.inflection],
        [previous_tag, previous.inflection, this.inflection],
        [entry.first_tag(), this.inflection, next.inflection],
        [next_one, next_other, entry.first_tag()],
        [this.class, next.word],
        [this.class, previous.word],
    ]
}

/// The best of the first `classes` tags, and a [`Signature::rival`].
#[inline(always)]
pub(in crate::syntax) fn best_two(
    weights: &Weights<WIDE>,
    features: &[Feature; FEATURES],
    further: Option<&[Feature; FURTHER]>,
    classes: usize,
) -> (usize, usize) {
    /// A second tag this close is often the right one, which the parser can learn to allow for.
    const CLOSE: i16 = 28;
    let mut keys = weights.scores_with(features, further);
    // The class goes in the low bits, so that a maximum finds both it and its score.
    for (key, class) in keys.iter_mut().zip(0..) {
        let cap = if class < classes as i16 { 1000 } else { -1000 };
        *key = (*key).min(cap).max(-1000) * 32 + 31 - class;
    }
    let best = highest(&keys, i16::MAX);
    let second = highest(&keys, best);
    ((!best & 31) as usize, if second > best.saturating_sub(CLOSE * 32) { (!second & 31) as usize + 1 } else { 0 })
}

/// The highest key below a limit. Inlined, it would be unrolled before it is vectorised.
#[inline(never)]
fn highest(keys: &[i16; WIDE], limit: i16) -> i16 {
    keys.iter().fold(i16::MIN, |highest, &key| highest.max(if key < limit { key } else { i16::MIN }))
}
