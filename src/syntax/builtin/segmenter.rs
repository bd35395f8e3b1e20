//! Finds the written tokens: cuts text into atoms, then decides which neighbours belong together.
//!
//! An atom is a run of letters, a run of digits or any other single character. So one classifier
//! keeps `e.g.` and `3.5` whole, cuts after `l'` and segments scripts that have no spaces.

use std::ops::Range;

use super::alphabet::{Class, Letter, Style, values};
use super::lattice::{self, Atom, LONGEST_MATCH};
use super::lexicon::{self, Entry, Lexicon};
use crate::linear::{Feature, SEED, extend, features};
use crate::syntax::signature::Signature;

const FEATURES: usize = 27;
const FURTHER: usize = 16;

/// A written token.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct Token {
    pub letters: Range<usize>,
    pub signature: Signature,
}

/// Cuts `letters`, which end with a space, into atoms.
pub(in crate::syntax) fn cut(letters: &[Letter], style: Style, atoms: &mut Vec<Atom>) {
    atoms.clear();
    /// More letters and digits in a row than this are no words, and stay together.
    const LONGEST_RUN: usize = 64;
    let (mut next, mut spaced, mut run) = (0, true, 0);
    while let Some(first) = letters.get(next) {
        let start = next;
        next += 1;
        let continuing = match first.class {
            Class::Space => {
                (spaced, run) = (true, next);
                continue;
            }
            Class::Lower | Class::Upper | Class::Digit if start - run > LONGEST_RUN => {
                Class::Lower as u8 | Class::Upper as u8 | Class::Digit as u8
            }
            Class::Lower | Class::Upper => Class::Lower as u8 | Class::Upper as u8,
            Class::Digit => Class::Digit as u8,
            _ => {
                run = next;
                0
            }
        };
        let (mut spelling, mut rest) = (extend(SEED, first.value.into()), 0);
        while let Some(letter) = letters.get(next).filter(|letter| letter.class as u8 & continuing != 0) {
            spelling = extend(spelling, letter.value.into());
            rest |= letter.class as u8;
            next += 1;
        }
        let shape = lexicon::shape_of(first.class, rest, style);
        atoms.push(Atom { letters: start..next, spaced, spelling, shape, ..Atom::default() });
        spaced = false;
    }
}

/// The segmenter's view of one sentence.
pub(in crate::syntax) struct Segmenter<'a> {
    pub lexicon: &'a Lexicon,
    pub letters: &'a [Letter],
    pub style: Style,
}

impl Segmenter<'_> {
    /// Fills `tokens`. `join` is asked, with the index of a letter, whether the token goes on there.
    #[inline(always)]
    pub(in crate::syntax) fn run(
        &self,
        atoms: &mut Vec<Atom>,
        tokens: &mut Vec<Token>,
        mut join: impl FnMut(usize, &[Feature; FEATURES], Option<&[Feature; FURTHER]>) -> bool,
    ) {
        cut(self.letters, self.style, atoms);
        self.look_up(atoms);
        tokens.clear();
        let mut next = 0;
        while let Some(first) = atoms.get(next) {
            let (mut token, mut length) = ((first.spelling, first.entry), 1);
            next += 1;
            while let Some(atom) =
                atoms.get(next).filter(|atom| !atom.spaced || self.groups_digits(&atoms[next - 1], atom))
            {
                let longer = self.grow(token.0, atoms[next - 1].letters.end..atom.letters.end);
                let before = tokens.last().map_or(0, |token| token.signature.word);
                let features = boundary(atoms, next, token, longer.1, length.min(6), before);
                let further =
                    self.lexicon.is_thorough().then(|| further(atoms, next, first, [token.1, longer.1], length.min(6)));
                if !join(atom.letters.start, &features, further.as_ref()) {
                    break;
                }
                (token, length, next) = (longer, length + 1, next + 1);
            }
            let span = first.letters.start..atoms[next - 1].letters.end;
            let letters = &self.letters[span.clone()];
            let shape = if length == 1 { first.shape } else { lexicon::shape(letters, self.style) };
            let signature = self.lexicon.relate(letters, lexicon::sign(letters, token, shape, !first.spaced));
            tokens.push(Token { letters: span, signature });
        }
    }

    /// Whether these could be the groups of a number such as `12 000`.
    #[inline(always)]
    fn groups_digits(&self, left: &Atom, right: &Atom) -> bool {
        let digits = |atom: &Atom| self.letters[atom.letters.start].class == Class::Digit;
        digits(right)
            && digits(left)
            && right.letters.len() == 3
            && left.letters.len() <= 3
            && left.letters.end + 1 == right.letters.start
    }

    #[inline(always)]
    fn grow(&self, spelling: u32, more: Range<usize>) -> (u32, Entry) {
        let spelling = values(&self.letters[more]).map(u32::from).fold(spelling, extend);
        (spelling, self.lexicon.entry(spelling))
    }

    #[inline(always)]
    fn look_up(&self, atoms: &mut [Atom]) {
        for atom in atoms.iter_mut() {
            atom.entry = self.lexicon.entry(atom.spelling);
            atom.longest = atom.entry;
        }
        for start in 0..atoms.len() {
            let mut token = (atoms[start].spelling, atoms[start].entry);
            for last in start + 1..atoms.len().min(start + LONGEST_MATCH) {
                if atoms[last].spaced || !token.1.has(Entry::START) {
                    break;
                }
                token = self.grow(token.0, atoms[last].letters.clone());
                if token.1.has(Entry::TOKEN) {
                    let length = (last + 1 - start) as u8;
                    (atoms[start].starting, atoms[start].longest) = (length, token.1);
                    atoms[start].paths.add(length.into(), token.1);
                    for inside in &mut atoms[start + 1..=last] {
                        inside.crossing = inside.crossing.max(length);
                    }
                    if let Some(after) = atoms.get_mut(last + 1) {
                        after.ending = after.ending.max(length);
                    }
                }
            }
        }
        if let Some(kinship) = &self.lexicon.kinship {
            lattice::weigh(atoms);
            for atom in atoms.iter_mut().filter(|atom| self.letters[atom.letters.start].class == Class::Unspaced) {
                atom.kin = kinship
                    .families(&self.letters[atom.letters.clone()])
                    .map(|family| self.lexicon.entry(family).0 & 0x3FF);
            }
        }
    }
}

/// A thorough model's further features of a boundary, in a token that starts with `first`.
fn further(atoms: &[Atom], at: usize, first: &Atom, [token, longer]: [Entry; 2], length: u32) -> [Feature; FURTHER] {
    let blank = Atom::default();
    let (left, right, beyond) = (&atoms[at - 1], &atoms[at], atoms.get(at + 1).unwrap_or(&blank));
    let [previous, verdict, next] = [left, right, beyond].map(|atom| atom.paths.verdict());
    let [opening, ending, starting, closing] =
        [first.kin[0], left.kin[1], right.kin[0], right.kin[1]].map(|kin| kin & 31);
    let [token_seen, longer_seen, left_seen, right_seen, longest_seen] =
        [token, longer, left.entry, right.entry, right.longest].map(|entry| entry.frequency().div_ceil(2));
    let far_left = at.checked_sub(2).map_or(0, |index| atoms[index].spelling);
    features![from 100;
        [verdict, right.shape],
        [verdict, next, length, right.shape],
        [previous, verdict, next, right.shape],
        [verdict, token_seen, longer_seen, right.shape],
        [verdict, left_seen, right_seen, length, right.shape],
        [token_seen, longest_seen, u32::from(right.starting), length, right.shape],
        [verdict, next, right.spelling],
        [previous, verdict, left.spelling],
        [opening, closing, length, u32::from(verdict == 0)],
        [ending, starting, closing, token.first_tag()],
        [opening, ending, closing, beyond.kin[1] & 31],
        [extend(SEED, left.kin[0]), extend(SEED, right.kin[1])],
        [token.first_tag(), closing, right.entry.first_tag(), u32::from(next == 0), length],
        [length, first.spelling],
        [closing, length, first.spelling],
        [u32::from(left.spelling == right.spelling), u32::from(far_left == right.spelling), u32::from(left.spelling == beyond.spelling), length, right.shape],
    ]
}

/// The features of the boundary before atom `at`, which the `token` so far may cross.
#[inline(always)]
fn boundary(
    atoms: &[Atom],
    at: usize,
    token: (u32, Entry),
    longer: Entry,
    length: u32,
    before: u32,
) -> [Feature; FEATURES] {
    let (left, right) = (&atoms[at - 1], &atoms[at]);
    let (far_left, far_left_shape) = match at.checked_sub(2) {
        Some(index) if !left.spaced => (atoms[index].spelling, atoms[index].shape),
        _ => (0, 0),
    };
    let (far_right, far_right_shape, crossing_next) = match atoms.get(at + 1) {
        Some(atom) if !atom.spaced => (atom.spelling, atom.shape, u32::from(atom.crossing)),
        Some(atom) => (1, !atom.shape, 0),
        None => (0, 0, 0),
    };
    // Digits across a space have nothing to learn from digits that touch something.
    let gap = if right.spaced { SEED } else { 0 };
    let (l, r, l_shape, r_shape) = (left.spelling ^ gap, right.spelling ^ gap, left.shape ^ gap, right.shape ^ gap);
    let [starting, ending, crossing] = [right.starting, right.ending, right.crossing].map(u32::from);
    let standing = |entry: Entry| {
        u32::from(entry.has(Entry::TOKEN))
            + 2 * u32::from(entry.has(Entry::START))
            + 4 * u32::from(entry.has(Entry::RARE))
    };
    let (so_far, with_next) = (standing(token.1), standing(longer));
    features![
        [l_shape, r_shape],
        [l],
        [r],
        [l, r],
        [far_left_shape, l, r_shape],
        [l_shape, r, far_right_shape],
        [length, so_far, with_next, r_shape],
        [far_left_shape, l_shape, r_shape, far_right_shape],
        [far_left, l_shape],
        [far_right, r_shape],
        [far_left, l],
        [r, far_right],
        [far_left, l, r],
        [l, r, far_right],
        [l, r, far_right_shape],
        [token.0, r_shape],
        [token.0, r],
        [length, so_far, r],
        [length, starting, l],
        [starting, ending, crossing, length, r_shape],
        [crossing, crossing_next, with_next, starting, r_shape],
        [starting, crossing, r],
        [ending, crossing, l],
        [token.1.first_tag(), right.longest.first_tag(), length, starting, r_shape],
        [token.1.first_tag(), length, r],
        [left.entry.first_tag(), right.entry.first_tag(), longer.first_tag(), r_shape],
        [before, length, l_shape],
    ]
}
