//! A treebank's sentence as letters, atoms and tokens.

use std::ops::Range;

use super::gold::Gold;
use crate::syntax::builtin::alphabet::{Alphabet, Letter, Style};
use crate::syntax::builtin::clitics::{Clitics, Reading};
use crate::syntax::builtin::lattice::Atom;
use crate::syntax::builtin::segmenter;

/// A token of a treebank: a multiword token, or words that meet inside an atom, or one word.
pub(super) struct GoldToken {
    pub letters: Range<usize>,
    pub atoms: Range<usize>,
    pub words: Range<usize>,
}

/// A sentence as the segmenter should see it.
pub(super) struct Written {
    pub letters: Vec<Letter>,
    pub atoms: Vec<Atom>,
    pub tokens: Vec<GoldToken>,
}

impl Written {
    pub(super) fn new(gold: &Gold, alphabet: &Alphabet) -> Self {
        let (mut letters, mut atoms, mut tokens) =
            (Vec::with_capacity(gold.text.len() + 1), Vec::new(), Vec::<GoldToken>::new());
        alphabet.read(&gold.text, &mut letters);
        segmenter::cut(&letters, Style::default(), &mut atoms);
        let mut next_word = 0;
        for (at, atom) in atoms.iter().enumerate() {
            let bytes = letters[atom.letters.start].start as usize..letters[atom.letters.end].start as usize;
            let first_word = next_word;
            next_word += gold.words[next_word..].iter().take_while(|word| word.span.start < bytes.end).count();
            let starts = gold.words[first_word..next_word]
                .first()
                .is_some_and(|word| !word.joined && word.span.start <= bytes.start);
            match tokens.last_mut() {
                Some(token) if !starts => {
                    (token.letters.end, token.atoms.end, token.words.end) = (atom.letters.end, at + 1, next_word)
                }
                _ => tokens.push(GoldToken {
                    letters: atom.letters.clone(),
                    atoms: at..at + 1,
                    words: first_word..next_word,
                }),
            }
        }
        tokens.retain(|token| !token.words.is_empty());
        Self { letters, atoms, tokens }
    }

    pub(super) fn text<'a>(&self, gold: &'a Gold, letters: Range<usize>) -> &'a str {
        &gold.text[self.letters[letters.start].start as usize..self.letters[letters.end].start as usize]
    }

    /// Whether a reading cuts a token where the treebank does.
    pub(super) fn is_right(&self, gold: &Gold, token: &GoldToken, reading: Reading, clitics: &Clitics) -> bool {
        let letters = &self.letters[token.letters.clone()];
        let pieces = clitics.pieces(reading, letters, self.text(gold, token.letters.clone()));
        let starts = pieces.iter().map(|piece| self.letters[token.letters.start + piece.letters.start].start as usize);
        starts.eq(gold.words[token.words.clone()].iter().map(|word| word.span.start))
    }
}
