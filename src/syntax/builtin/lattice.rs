//! What all the ways to cover a text with known tokens say of each boundary in it.
//!
//! A token costs more the rarer it is. A boundary is as likely as the cheapest path through it is
//! cheaper than the cheapest path across it.

use std::ops::Range;

use super::lexicon::Entry;

/// The longest token, in atoms, that is searched for in the lexicon.
pub(in crate::syntax) const LONGEST_MATCH: usize = 7;

/// A run of letters, a run of digits or any other single character.
#[derive(Clone, Debug, Default)]
pub(in crate::syntax) struct Atom {
    pub letters: Range<usize>,
    pub spaced: bool,
    pub(super) spelling: u32,
    pub(super) entry: Entry,
    pub(super) shape: u32,
    /// The lengths in atoms of the longest known tokens that start with it, that end just before
    /// it, and that hold both it and the atom before.
    pub(super) starting: u8,
    pub(super) ending: u8,
    pub(super) crossing: u8,
    /// The entry of the first of those.
    pub(super) longest: Entry,
    /// For a thorough model: the likeliest tags of the words that start with it and that end with it.
    pub(super) kin: [u32; 2],
    pub(super) paths: Paths,
}

/// An atom's place in the lattice.
#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    /// The cost of the known token of each length that starts here, or 0.
    costs: [u8; LONGEST_MATCH],
    /// The cheapest paths from the start to here, from here to the end, and across the boundary before it.
    before: u32,
    after: u32,
    across: Option<u32>,
}

impl Paths {
    /// Records a token of `length` atoms that starts here.
    #[inline(always)]
    pub(super) fn add(&mut self, length: usize, entry: Entry) {
        /// About the bits that it takes to name an unseen word.
        const UNSEEN: u8 = 19;
        self.costs[length - 1] = UNSEEN - entry.frequency() as u8;
    }

    /// From 1 where the boundary before the atom is surely crossed to 9 where it is surely not; 0 if no token crosses it.
    #[inline(always)]
    pub(super) fn verdict(&self) -> u32 {
        let lead = |across| i64::from(across) - i64::from(self.before + self.after);
        self.across
            .map_or(0, |across| 1 + [-14, -9, -5, -2, 0, 1, 3, 6].partition_point(|&band| band <= lead(across)) as u32)
    }

    fn tokens(&self) -> impl Iterator<Item = (usize, u32)> + use<> {
        (1..).zip(self.costs.map(u32::from)).filter(|&(_, cost)| cost != 0)
    }
}

/// Finds the cheapest paths, once the tokens of several atoms have been added.
pub(super) fn weigh(atoms: &mut [Atom]) {
    for (at, atom) in atoms.iter_mut().enumerate() {
        atom.paths.add(1, atom.entry);
        atom.paths.before = if at == 0 { 0 } else { u32::MAX };
    }
    let after = |atoms: &[Atom], at: usize| atoms.get(at).map_or(0, |atom| atom.paths.after);
    for at in (0..atoms.len()).rev() {
        let paths = atoms[at].paths.tokens().map(|(length, cost)| cost + after(atoms, at + length));
        atoms[at].paths.after = paths.min().unwrap_or(0);
    }
    for at in 0..atoms.len() {
        for (length, cost) in atoms[at].paths.tokens() {
            let reached = atoms[at].paths.before + cost;
            let whole = reached + after(atoms, at + length);
            for inside in &mut atoms[at + 1..at + length] {
                inside.paths.across = Some(inside.paths.across.map_or(whole, |other| other.min(whole)));
            }
            if let Some(next) = atoms.get_mut(at + length) {
                next.paths.before = next.paths.before.min(reached);
            }
        }
    }
}
