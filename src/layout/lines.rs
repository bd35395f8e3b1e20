//! What the shape of a line says: a bullet, a header, or a wrap in the middle of a sentence.

use std::ops::Range;

use super::stops::is_stop;
use crate::text::{Flags, Tokens};

/// The most tokens in a header or in the label of a form field.
const MAX_LABEL: usize = 10;
/// No text is wrapped at fewer columns than this.
const MIN_WRAP: usize = 32;
/// How far lines are measured, in tokens.
const MAX_LINE: usize = 64;

/// Flags the bullet or the number of a list item that starts at `at`.
pub(super) fn flag_bullet(tokens: &mut Tokens, at: usize) {
    let on_line = |token: usize| tokens.list.get(token).is_some_and(|token| !token.is(Flags::LINE_START));
    let counter = |token: usize| {
        let own = tokens.list.get(token).filter(|own| !own.is(Flags::PUNCT));
        own.is_some_and(|own| tokens.folded(token).len() <= if own.is(Flags::NUMBER) { 2 } else { 1 })
    };
    let first = tokens.list[at];
    let length = match tokens.symbol(at) {
        Some(b'-' | b'*' | b'+' | b'>' | b'#') if first.is(Flags::LINE_START) => 1,
        Some(b'(') if counter(at + 1) && tokens.symbol(at + 2) == Some(b')') => 3,
        None if first.is(Flags::PUNCT) => {
            let symbol = tokens.spelling(at).chars().next();
            usize::from(matches!(symbol, Some('·' | '•' | '‣' | '⁃' | '→' | '▪'..='◦' | '➢' | '★' | '\u{F0B7}')))
        }
        None if counter(at) && on_line(at + 1) => match tokens.symbol(at + 1) {
            Some(b')') => 2,
            Some(b'.') if first.is(Flags::NUMBER) => 2,
            _ if first.is(Flags::NUMBER) && tokens.folded(at + 1) == "、".as_bytes() => 2,
            _ => 0,
        },
        _ => 0,
    };
    if on_line(at + length) {
        tokens.list[at..at + length].iter_mut().for_each(|token| token.flags |= Flags::BULLET);
    }
}

/// Whether a numbered item starts at `at` in the middle of a line: a `1.` after a colon with a `2.` to
/// come, or the successor of the item that starts at `start`.
pub(super) fn starts_inline_item(tokens: &Tokens, start: usize, at: usize) -> bool {
    let number = |token: usize| {
        let mark = tokens.list.get(token + 1).map(|_| tokens.folded(token + 1));
        let marked =
            tokens.list[token].is(Flags::NUMBER) && [".", ")", "、"].iter().any(|own| mark == Some(own.as_bytes()));
        marked.then(|| tokens.spelling(token).parse::<u8>().ok())?
    };
    let after_colon = |token: usize| tokens.symbol(token - 1) == Some(b':');
    let on_line = |token: &usize| !ends_line(tokens, *token);
    match number(at).filter(|_| on_line(&(at + 2)) && tokens.symbol(at - 1) != Some(b'(')) {
        Some(1) => {
            let mut line = (at + 3..).take(MAX_LINE).take_while(on_line);
            after_colon(at) && line.any(|token| number(token) == Some(2) && !after_colon(token))
        }
        Some(own) => {
            tokens.list[start].is(Flags::BULLET)
                && number(start) == own.checked_sub(1)
                && tokens.list[at - 1].is(Flags::PUNCT)
                && !after_colon(at)
        }
        None => false,
    }
}

/// The colon that ends a label starting at `at`, on the same line.
pub(super) fn label_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let line =
        (at + 1..tokens.list.len()).take(MAX_LABEL).take_while(|&token| !tokens.list[token].is(Flags::LINE_START));
    let mark = line.into_iter().find(|&token| matches!(tokens.symbol(token), Some(b':' | b'.' | b',' | b';')))?;
    let clock = tokens.list[mark - 1].is(Flags::NUMBER)
        && tokens.list.get(mark + 1).is_some_and(|next| next.flags.contains(Flags::NUMBER | Flags::GLUED));
    (tokens.symbol(mark) == Some(b':') && !clock).then_some(mark)
}

/// Whether the line break before `at` is a wrap inside the sentence that began at `start`.
pub(super) fn wraps(text: &str, tokens: &Tokens, start: usize, at: usize) -> bool {
    let (last, next) = (&tokens.list[at - 1], &tokens.list[at]);
    if next.is(Flags::PARAGRAPH_START | Flags::BULLET) || tokens.symbol(at - 1) == Some(b':') {
        return false;
    }
    let last_entry = (start..at)
        .rev()
        .take(MAX_LABEL)
        .find(|&token| !tokens.list[token].flags.contains(Flags::BOUND | Flags::ANSWER));
    let answers_field = last_entry.is_some_and(|first| first > 0 && tokens.symbol(first - 1) == Some(b':'));
    let is_header = section_name_end(tokens, start) == Some(at)
        || section_name_end(tokens, at).is_some_and(|end| ends_line(tokens, end));
    if label_end(tokens, at).is_some() && (!last.is(Flags::OPENS) || last.is(Flags::PUNCT) || answers_field)
        || is_header
    {
        return false;
    }
    if last.is(Flags::OPENS) && !answers_field
        || next.is(Flags::BOUND | Flags::CONTINUES) && !(answers_field && last.is(Flags::ANSWER))
    {
        return true;
    }
    let title_case = |flags: Flags| flags.contains(Flags::CAPITAL) && !flags.contains(Flags::UPPER);
    if title_case(next.flags) || next.is(Flags::PUNCT) && tokens.symbol(at) != Some(b'(') {
        return false;
    }
    let line_start = (0..at).rev().take(MAX_LINE).find(|&token| tokens.list[token].is(Flags::LINE_START));
    let line = line_start.unwrap_or(at.saturating_sub(MAX_LINE))..at;
    let following = at..(at + 1..tokens.list.len())
        .take(MAX_LINE)
        .find(|&token| ends_line(tokens, token))
        .unwrap_or(tokens.list.len().min(at + MAX_LINE));
    let width = |line: &Range<usize>| -> usize {
        text[tokens.span(line)].chars().map(|c| if c >= '\u{2E80}' { 2 } else { 1 }).sum()
    };
    let (own, other) = (width(&line), width(&following));
    // A wrapped line is about as full as the next one can be; a list of findings is ragged.
    let full = own >= MIN_WRAP && 10 * (own + width(&(at..at + 1))) >= 8 * other;
    let prose = following.clone().any(|token| is_stop(tokens, token));
    let lower_case = text[next.range()].starts_with(char::is_lowercase);
    let runs_on = lower_case && title_case(tokens.list[start].flags);
    if runs_on {
        full || prose && !next.is(Flags::CUE)
    } else {
        full && (prose
            || own >= 2 * MIN_WRAP && !next.is(Flags::UPPER)
            || other >= own * 8 / 10 && own >= 3 * MIN_WRAP / 2)
    }
}

/// Whether a bare answer starts at `at`, after a label or a question: it belongs in that sentence.
pub(super) fn answers(tokens: &Tokens, at: usize) -> bool {
    let first = &tokens.list[at];
    if !first.is(Flags::ANSWER) || first.is(Flags::PARAGRAPH_START) {
        return false;
    }
    let end = (at + 1..tokens.list.len()).find(|&token| !tokens.list[token].is(Flags::BOUND));
    let bare = end.is_none_or(|end| tokens.list[end].is(Flags::LINE_START | Flags::SPACED) || is_stop(tokens, end));
    bare && matches!(tokens.symbol(at - 1), Some(b':' | b'?'))
}

fn ends_line(tokens: &Tokens, end: usize) -> bool {
    tokens.list.get(end).is_none_or(|token| token.is(Flags::LINE_START))
}

/// The end of the known section name that starts at `at`, on the same line.
fn section_name_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let named =
        |token: &usize| tokens.list[*token].is(Flags::SECTION_NAME) && (*token == at || !ends_line(tokens, *token));
    (at..tokens.list.len()).take(MAX_LABEL).take_while(named).last().map(|last| last + 1)
}

/// Whether a known header starts at `at` in the middle of a line, set off by a gap or by capitals.
pub(super) fn starts_inline_header(tokens: &Tokens, start: usize, at: usize) -> bool {
    let (last, first) = (&tokens.list[at - 1], &tokens.list[at]);
    let set_off = first.is(Flags::SPACED)
        || first.is(Flags::UPPER) && !last.is(Flags::UPPER)
        || first.is(Flags::IDEOGRAPH) && !first.is(Flags::GLUED);
    set_off
        && !last.is(Flags::SECTION_NAME | Flags::BULLET | Flags::OPENS | Flags::CUE)
        && !(at == start + 1 && last.is(Flags::PUNCT))
        && section_name_end(tokens, at).is_some_and(|end| tokens.symbol(end) == Some(b':'))
}

/// Flags the header that a sentence starts with, if it has one.
pub(super) fn flag_header(tokens: &mut Tokens, sentence: &Range<usize>) {
    let decoration = |token: &usize| tokens.list[*token].is(Flags::PUNCT | Flags::BULLET);
    let Some(first) = sentence.clone().find(|token| !decoration(token)) else { return };
    let opening = tokens.list[sentence.start];
    let closes = |end: usize| {
        let alone = opening.is(Flags::LINE_START)
            && ends_line(tokens, sentence.end)
            && (end..sentence.end).all(|token| decoration(&token));
        alone
            || tokens.symbol(end) == Some(b':')
            || first > sentence.start && end < sentence.end && tokens.folded(end) == "】".as_bytes()
    };
    let known = section_name_end(tokens, first).filter(|&end| closes(end));
    let by_shape = || {
        if !opening.is(Flags::LINE_START) || opening.is(Flags::BULLET) && !opening.is(Flags::NUMBER) {
            return None;
        }
        if tokens.folded(sentence.start) == "【".as_bytes() {
            return sentence.clone().take(MAX_LABEL).find(|&token| tokens.folded(token) == "】".as_bytes());
        }
        // A short word in capitals before a colon is more often a finding ("HTN: yes") than a header.
        let capitals = |end: usize| {
            let label = first..end;
            tokens.span(&label).len() > 5
                && tokens.list[label].iter().all(|token| token.is(Flags::UPPER | Flags::PUNCT))
        };
        match label_end(tokens, first) {
            Some(colon) => {
                (ends_line(tokens, colon + 1) || opening.is(Flags::PARAGRAPH_START) || capitals(colon)).then_some(colon)
            }
            None => {
                let alone = opening.is(Flags::PARAGRAPH_START)
                    && sentence.len() <= MAX_LABEL / 2
                    && ends_line(tokens, sentence.end);
                (alone && capitals(sentence.end)).then_some(sentence.end)
            }
        }
    };
    if let Some(end) = known.or_else(by_shape) {
        tokens.list[sentence.start..end.min(sentence.end)].iter_mut().for_each(|token| token.flags |= Flags::HEADING);
    }
}
