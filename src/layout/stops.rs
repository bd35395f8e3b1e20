//! Whether a stop ends its sentence.

use crate::text::{Flags, Tokens};

pub(super) fn is_stop(tokens: &Tokens, at: usize) -> bool {
    matches!(tokens.symbol(at), Some(b'.' | b'!' | b'?'))
}

/// Whether a token is a closing bracket or quote that stays with the stop before it.
fn is_closer(tokens: &Tokens, at: usize) -> bool {
    tokens.list[at].is(Flags::GLUED) && matches!(tokens.symbol(at), Some(b')' | b']' | b'"' | b'\''))
}

/// Whether the unspaced stretch round a token is a web or mail address.
fn in_address(tokens: &Tokens, at: usize) -> bool {
    const MAX_SIDE: usize = 24;
    let glued = |token: &usize| tokens.list[*token].is(Flags::GLUED);
    let before = (1..=at).rev().take(MAX_SIDE).take_while(glued).map(|token| token - 1);
    let after = (at + 1..tokens.list.len()).take(MAX_SIDE).take_while(glued);
    before.chain(after).any(|token| match tokens.folded(token) {
        b"www" | b"@" => true,
        b"/" => tokens.symbol(token + 1) == Some(b'/'),
        _ => false,
    })
}

/// Whether the sentence that began at `start` ends with a stop just before token `at`.
pub(super) fn ends_before(tokens: &Tokens, start: usize, at: usize) -> bool {
    const MAX_CLOSERS: usize = 3;
    let Some(stop) = (start..at).rev().take(MAX_CLOSERS + 1).find(|&token| !is_closer(tokens, token)) else {
        return false;
    };
    if !is_stop(tokens, stop) || stop == start {
        return false;
    }
    let (before, own, next) = (&tokens.list[stop - 1], &tokens.list[stop], &tokens.list[at]);
    let trails = is_closer(tokens, at) || is_stop(tokens, at) || matches!(tokens.symbol(at), Some(b',' | b';' | b':'));
    if own.is(Flags::BULLET) || trails && !next.is(Flags::LINE_START) {
        return false;
    }
    let fresh = next.is(Flags::CAPITAL | Flags::LINE_START | Flags::IDEOGRAPH);
    if stop + 1 < at && !fresh {
        // An aside or a quotation has ended, and its sentence goes on.
        return next.is(Flags::CUE) && tokens.symbol(stop) == Some(b'.');
    }
    if next.is(Flags::GLUED) && !next.is(Flags::IDEOGRAPH) && in_address(tokens, stop) {
        return false;
    }
    if tokens.symbol(stop) != Some(b'.') {
        // In "?pneumonia" the mark belongs to what follows.
        return own.is(Flags::GLUED) && !before.is(Flags::PUNCT) || !next.is(Flags::GLUED) || before.is(Flags::GLUED);
    }
    if own.range().len() > 1 {
        // An ideographic stop, which no abbreviation uses, or an ellipsis.
        return true;
    }
    let starts_cue = next.is(Flags::CUE) && !next.is(Flags::CONTINUES);
    if is_stop(tokens, stop - 1) && own.is(Flags::GLUED) {
        // Dots that trail off end a sentence only if a new one plainly starts.
        return fresh || starts_cue || !tokens.folded(at).is_ascii();
    }
    if own.is(Flags::ABBREVIATION) {
        return !own.is(Flags::OPENS)
            && !next.is(Flags::BOUND)
            && (starts_cue || next.is(Flags::CAPITAL) && !next.is(Flags::UPPER));
    }
    let length = |token: usize| tokens.folded(token).len();
    let initial = length(stop - 1) == 1 && !before.is(Flags::NUMBER | Flags::PUNCT);
    if next.is(Flags::GLUED) {
        // A missing space, unless this is "p.o", a file name or the like.
        let word = !next.is(Flags::PUNCT | Flags::NUMBER) && length(at) > 1;
        let unspaced = word && !initial && (fresh || length(at) > 3);
        return starts_cue || unspaced || next.is(Flags::IDEOGRAPH);
    }
    !initial || fresh || starts_cue
}
