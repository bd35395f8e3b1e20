//! Whether a stop ends its sentence.

use super::shapes::{is_title_case, label_end};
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

/// Whether the question mark at `mark` belongs to what follows it, as in "Fever, ?pneumonia".
fn opens_query(tokens: &Tokens, start: usize, mark: usize) -> bool {
    const MAX_MARKS: usize = 3;
    let marks = (start..=mark).rev().take(MAX_MARKS).take_while(|&token| tokens.symbol(token) == Some(b'?'));
    let first = marks.last().unwrap_or(mark);
    let (own, next) = (&tokens.list[first], &tokens.list[mark + 1]);
    // Nothing before the mark can be what it asks about.
    let leads = first == start
        || own.is(Flags::LINE_START)
        || tokens.list[first - 1].is(Flags::BULLET)
        || matches!(tokens.symbol(first - 1), Some(b',' | b';' | b':' | b'-' | b'(' | b'/' | b'=' | b'>'));
    let in_field = first > start && tokens.symbol(first - 1) == Some(b':');
    let title_case = is_title_case(tokens, mark + 1);
    if next.is(Flags::GLUED) {
        leads || !(own.is(Flags::GLUED) || title_case && next.is(Flags::CUE))
    } else if next.is(Flags::PARAGRAPH_START)
        || in_field && next.is(Flags::SPACED)
        || label_end(tokens, mark + 1).is_some()
    {
        // The mark is the value of a field.
        false
    } else if next.is(Flags::LINE_START) {
        leads && !in_field && !next.is(Flags::CAPITAL | Flags::PUNCT)
    } else {
        // Some languages set a space before the mark that closes a question.
        leads || own.is(Flags::OPENS) && !(own.is(Flags::GLUED) || title_case || next.is(Flags::CUE))
    }
}

/// Whether a leader, the row of dots or underscores that joins a label to its value, ends before `at`.
pub(super) fn follows_leader(tokens: &Tokens, at: usize) -> bool {
    let is_fill = |token: &usize| matches!(tokens.symbol(*token), Some(b'.' | b'_'));
    let fill = (0..at).rev().take(3).take_while(is_fill);
    !tokens.list[at].is(Flags::LINE_START) && fill.map(|token| tokens.folded(token).len()).sum::<usize>() >= 3
}

/// Whether a check box, a tick or a sign in brackets starts at `at`.
pub(super) fn starts_box(tokens: &Tokens, at: usize) -> bool {
    match tokens.symbol(at) {
        Some(b'[' | b'(') => (at + 1..=at + 2).any(|token| matches!(tokens.symbol(token), Some(b']' | b')'))),
        _ => tokens.spelling(at).starts_with(|c| ('■'..='✘').contains(&c)),
    }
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
    if follows_leader(tokens, at) && starts_box(tokens, at) {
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
    match tokens.symbol(stop) {
        Some(b'?') => return stop + 1 < at || !opens_query(tokens, start, stop),
        Some(b'!') => return own.is(Flags::GLUED) || !next.is(Flags::GLUED),
        _ => {}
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
