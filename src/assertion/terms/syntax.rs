//! Reads a term's stems and gaps. A `*` or a `~` anywhere else stands for itself, as in `HLA-B*57` and `T2*`.

use crate::text::{Flags, Tokens};

/// The most words in a gap. A greater number is a measure, as in "residual ~50 ml".
pub(super) const MAX_GAP: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// A token, which is a word or a symbol.
    Word(usize),
    Stem(usize),
    /// Up to so many words.
    Gap(usize),
}

/// The pieces of a term, without the hyphens between its words. A `literal` one has only words.
pub(super) fn pieces(tokens: &Tokens, literal: bool) -> impl Iterator<Item = Piece> {
    let mut next = 0;
    std::iter::from_fn(move || {
        next += usize::from(tokens.is_hyphen(next));
        let token = next;
        tokens.list.get(token)?;
        let special = if literal { None } else { gap(tokens, token).or_else(|| stem(tokens, token)) };
        next += if special.is_some() { 2 } else { 1 };
        Some(special.unwrap_or(Piece::Word(token)))
    })
}

fn stem(tokens: &Tokens, token: usize) -> Option<Piece> {
    (tokens.symbol(token + 1)? == b'*' && tokens.list[token + 1].is(Flags::GLUED)).then_some(())?;
    if tokens.list[token].is(Flags::IDEOGRAPH) {
        return Some(Piece::Word(token));
    }
    let mut letters = tokens.spelling(token).chars().rev();
    let is_stem = letters.next()?.is_alphabetic() && letters.next().is_some();
    (is_stem && tokens.list.get(token + 2).is_none_or(|next| !next.is(Flags::GLUED))).then_some(Piece::Stem(token))
}

fn gap(tokens: &Tokens, token: usize) -> Option<Piece> {
    (tokens.symbol(token)? == b'~').then_some(())?;
    let [before, mark, number, after] = tokens.list[token.checked_sub(1)?..].first_chunk()?;
    let width = tokens.spelling(token + 1).parse().ok().filter(|width| (1..=MAX_GAP).contains(width))?;
    let follows_word = !before.is(Flags::PUNCT) || token > 1 && stem(tokens, token - 2).is_some();
    // Ideographs need no spaces around it.
    let is_apart = (!mark.is(Flags::GLUED) || before.is(Flags::IDEOGRAPH))
        && (!after.is(Flags::GLUED) || after.is(Flags::IDEOGRAPH));
    let is_between = follows_word && !after.is(Flags::PUNCT);
    (is_between && is_apart && number.is(Flags::GLUED)).then_some(Piece::Gap(width))
}
