//! What a line looks like: where it ends, and its labels, dashes, rules and capitals.

use std::ops::Range;

use crate::text::{Flags, Tokens};

/// The most tokens in a header or in the label of a form field.
pub(super) const MAX_LABEL: usize = 10;

/// How far lines are measured, in tokens.
pub(super) const MAX_LINE: usize = 64;

/// The colon that ends a label starting at `at`, on the same line.
pub(super) fn label_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let line =
        (at + 1..tokens.list.len()).take(MAX_LABEL).take_while(|&token| !tokens.list[token].is(Flags::LINE_START));
    let mark = line.into_iter().find(|&token| matches!(tokens.symbol(token), Some(b':' | b'.' | b',' | b';')))?;
    let clock = tokens.list[mark - 1].is(Flags::NUMBER)
        && tokens.list.get(mark + 1).is_some_and(|next| next.flags.contains(Flags::NUMBER | Flags::GLUED));
    (tokens.symbol(mark) == Some(b':') && !clock).then_some(mark)
}

/// Whether a token is a dash after something on its line, and no hyphen or sign of a number.
pub(super) fn is_dash(tokens: &Tokens, at: usize) -> bool {
    let is_sign = || tokens.list.get(at + 1).is_some_and(|next| next.flags.contains(Flags::NUMBER | Flags::GLUED));
    tokens.symbol(at) == Some(b'-') && !ends_line(tokens, at) && !tokens.is_hyphen(at) && !is_sign()
}

/// Whether a ruled line starts at `at`: one mark, repeated without a gap from end to end.
pub(super) fn is_ruled(tokens: &Tokens, at: usize) -> bool {
    const MIN_MARKS: usize = 3;
    let is_mark = matches!(tokens.spelling(at), "_" | "-" | "=" | "*" | "~" | "─" | "━" | "═");
    is_mark && tokens.list[at].is(Flags::LINE_START) && {
        let mut rest = at + 1..line_of(tokens, at).end;
        rest.len() + 1 >= MIN_MARKS
            && rest.all(|token| tokens.list[token].is(Flags::GLUED) && tokens.folded(token) == tokens.folded(at))
    }
}

/// The line that holds `token`, as far as lines are measured.
pub(super) fn line_of(tokens: &Tokens, token: usize) -> Range<usize> {
    let start = (0..=token).rev().take(MAX_LINE).find(|&own| tokens.list[own].is(Flags::LINE_START));
    let end = (token + 1..).take(MAX_LINE).find(|&own| ends_line(tokens, own));
    start.unwrap_or(token.saturating_sub(MAX_LINE))..end.unwrap_or(token + MAX_LINE)
}

/// Whether a word has a capital that the text around it lacks. A single letter goes by the word after it.
pub(super) fn is_title_case(tokens: &Tokens, at: usize) -> bool {
    let among_capitals = || {
        let next = tokens.list[at + 1..].iter().take(2).find(|token| !token.is(Flags::PUNCT));
        tokens.folded(at).len() == 1 && next.is_some_and(|next| next.is(Flags::UPPER))
    };
    tokens.list[at].is(Flags::CAPITAL) && !tokens.list[at].is(Flags::UPPER) && !among_capitals()
}

pub(super) fn ends_line(tokens: &Tokens, end: usize) -> bool {
    tokens.list.get(end).is_none_or(|token| token.is(Flags::LINE_START))
}
